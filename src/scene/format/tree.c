/* The reader's second stage: from tokens to a tree of brackets.
 *
 * Points that come from a program are wrapped in its syntax, as in `const Vec2 a = Vec2(1, 2)`.
 * The tree knows no language. Its nodes are the values, which are numbers and brackets, and the
 * words before each are only summed up: what is its name, and is any word odd? points.c then
 * decides where an odd word matters, so that `FromPolar(1, 30)` is refused rather than misread. */
#include "scene/format/reader.h"

#include <string.h>

/* ---- Kinds of word ---- */

bool is_letter_name(Span word) {
    const char *at = word.start + utf8_length(word.start, span_length(word));
    /* Primes and subscripts are the only characters of a word that start with this byte. */
    while (at < word.end && (is_digit(*at) || strchr("_'\xE2", *at)))
        at += *at == '\xE2' ? 3 : 1;
    return at >= word.end && (is_letter(*word.start) || !is_ascii(*word.start));
}

/* Whether it names a type of point: any prefix, a stem and an ending, as in sf::Vector2f. */
static bool is_type(Span word) {
    enum { LONGEST_TYPE = 64 };
    static const char ENDINGS[] = "2|3|f|d|2f|3f|2d|3d|2i|3i|_2|_3|2int|3int|!|"
                                  "::new|2::new|3::new|2.new|3.new|2d.double|2d.float";
    for (const char *at = word.start; span_length(word) <= LONGEST_TYPE && at != word.end; at++) {
        Scanner rest = scanner_on((Span){at, word.end});
        if (take(&rest, "vec|vector|point|coord|coordinate|vertex|array|tensor|float") &&
            (rest.at == word.end || span_is((Span){rest.at, word.end}, ENDINGS)))
            return !span_is((Span){word.start, at}, "multi|polar");
    }
    return false;
}

static bool is_declaration(Span word) {
    return span_is(word, "new|const|static|let|var|auto|struct|double|int|through|with") ||
           is_type(word);
}

/* ---- Leads ---- */

/* The reading of one bracket, or of what is outside all. */
typedef struct Level {
    struct Level *top; /* the outermost, which alone keeps the next two */
    Opening opening;
    size_t nodes, idle; /* how many nodes there are, and tokens since the last number */
    Scanner *scanner;
    int depth;
    Node *parent;
    size_t number_count;
    Node next;              /* whose lead is being read */
    size_t words;           /* of that lead, since its last assignment */
    char assignment;        /* the first character of that, or '\0' */
    const char *end;        /* of the last token */
    bool has_value;         /* since the last mark. If not, one more is a fault… */
    const char *extra_mark; /* …unless the row ends, as it does after a spreadsheet's empty cells */
} Level;

/* Adds a value with its lead, unless it is one of those that never matter. */
static void add_node(Level *level, Node node, NodeKind kind, Span text) {
    Node *parent = level->parent, *last = parent->last;
    level->next = (Node){.axis = NO_AXIS};
    level->words = 0;
    level->assignment = '\0';
    if (node.is_assigned && span_is(node.name, "srid|dtype"))
        return;
    level->top->nodes++;
    level->top->idle = kind == NODE_NUMBER ? 0 : level->top->idle;
    node.kind = kind == NODE_BRACKET && span_is(node.word, ".reshape") ? NODE_RESHAPE : kind;
    node.text = text;
    node.is_tight = last && last->text.end + 1 == text.start && text.start[-1] == ',' &&
                    is_digit(text.start[-2]) && is_digit(*text.start);
    node.is_coordinates =
        node.has_coordinates || (node.is_assigned && span_is(node.name, "coordinates"));
    parent->has_coordinates |= node.is_coordinates && parent->bracket;
    parent->geojson_type = span_is(node.name, "type") ? node.word : parent->geojson_type;
    parent->has_measure |= !last && !parent->bracket && node.has_measure;
    parent->has_axes |= kind == NODE_NUMBER && node.axis != NO_AXIS;
    parent->gaps |= last ? 1u << node.gap : 0;
    parent->has_tight_comma |= node.is_tight;
    parent->brackets += node.kind == NODE_BRACKET;
    level->number_count += kind == NODE_NUMBER;
    const size_t most = kind == NODE_BRACKET ? node.most_numbers : level->number_count;
    parent->most_numbers = most > parent->most_numbers ? most : parent->most_numbers;
    parent->last = *(last ? &last->next : &parent->first) =
        arena_new(level->scanner->numerals->arena, 1, sizeof node);
    *parent->last = node;
}

/* No value has come for the lead, if there is one. */
static void end_lead(Level *level) {
    if (level->next.lead)
        add_node(level, level->next, NODE_WORDS, (Span){level->next.lead, level->end});
}

static void add_word(Level *level, Token token) {
    Node *next = &level->next;
    const Span word = word_of(token);
    const bool is_declared = is_declaration(word);
    const bool is_first = level->depth == 0 && !level->parent->first && !next->lead;
    const Keyword before = is_first ? level->top->opening.keyword : geometry_keyword(next->word);
    next->has_measure =
        span_is(word, before == NO_KEYWORD ? "pointm|linestringm|polygonm|trianglem" : "m|zm");
    if (span_length(word) && !is_declared && !next->name.start &&
        (is_letter_name(word) || is_type(next->word)))
        next->name = word;
    else if (!is_declared && !next->has_measure && !next->odd)
        next->odd = token.text.start;
    next->has_operator |= token.kind == TOKEN_INEQUALITY ||
                          (token.kind == TOKEN_SYMBOL && !span_is(token.text, "&|?"));
    next->lead = next->lead ? next->lead : token.text.start;
    next->word = word.start ? word : token.text;
    next->type = span_is(word, "z|m|zm") ? next->type : next->word;
    level->words++;
}

/* Whether a number comes just before the lead, with no mark or line break between them. */
static bool follows_number(const Level *level) {
    const Node *last = level->parent->last;
    return last && last->kind == NODE_NUMBER && level->next.gap <= GAP_TAB;
}

/* The word before an equals sign or a colon is the name, and what came before it is forgotten. */
static void add_assignment(Level *level, char assignment) {
    Node *next = &level->next;
    Span word = next->word, name = {word.end, word.end};
    while (name.start != word.start && name.start[-1] != '.') /* the x of p.x */
        name.start--;
    const int axis = span_length(name) == 1 ? axis_of(*name.start) : NO_AXIS;
    /* In `a: Point = …` the word is a type. But in `a = none b = …` and in `x = 2π y = …`, the
     * words before it must not vanish. */
    const bool is_typed = level->assignment == ':' && assignment == '=' && axis == NO_AXIS;
    if ((level->assignment || follows_number(level)) && level->words > 1 && !is_typed) {
        next->odd = next->odd == word.start ? NULL : next->odd;
        end_lead(level);
        next->lead = word.start;
    }
    if (!is_typed && (axis == NO_AXIS || !next->name.start || !is_letter_name(next->name)))
        next->name = name;
    /* -x = 1 does not name a number, but YAML's `- x: 1` does. */
    next->axis = next->has_operator && assignment == '=' ? NO_AXIS : is_typed ? next->axis : axis;
    next->is_assigned = true;
    next->has_operator = next->has_measure = false;
    next->odd = NULL;
    next->word = next->type = (Span){0};
    level->assignment = assignment;
    level->words = 0;
}

/* ---- Brackets and quotes ---- */

static bool read_level(Level *level);

/* NOLINTBEGIN(misc-no-recursion): brackets nest, to a limit */
static bool read_inside(Level *outer, Scanner *scanner, Node *inside, char bracket) {
    inside->bracket = bracket;
    inside->has_measure |= outer->parent->has_measure;
    if (outer->depth == BRACKET_LIMIT)
        return scanner_fail(scanner, "too many brackets; expected at most %d deep", BRACKET_LIMIT);
    return read_level(&(Level){outer->top, .scanner = scanner, outer->depth + 1, inside});
}

/* Quotes hold a number, or a list as in SVG's points="0,0 4,0", or else just a word. */
static void read_quoted(Level *level, Token token) {
    Buffer ignored = {0};
    const Span text = token.text;
    Scanner scanner = {text.start + 1, text.end - 1, &ignored, level->scanner->numerals, NULL};
    Node inside = level->next;
    const bool is_value = !scanner_sees(*level->scanner, "=|:") &&
                          read_inside(level, &scanner, &inside, '"') && scanner.at == scanner.end;
    buffer_free(&ignored);
    const Node *only = is_value && inside.first == inside.last ? inside.first : NULL;
    if (only && only->kind == NODE_NUMBER && !only->lead)
        add_node(level, level->next, NODE_NUMBER, only->text);
    else if (is_value && inside.most_numbers > 1)
        add_node(level, inside, NODE_BRACKET, token.text);
    else
        add_word(level, token);
}

/* A bracket that holds no pair of numbers may be part of a lead: v[3], (Vec2), [0] =. */
static bool read_bracket(Level *level, Token token) {
    Scanner *scanner = level->scanner;
    Node *next = &level->next, inside = *next;
    const char *start = token.text.start;
    const char closing[] = {(char)(*start == '(' ? ')' : *start + 2), '\0'};
    if (!read_inside(level, scanner, &inside, *start))
        return false;
    if (!scanner_accept(scanner, closing))
        return scanner_expected(scanner, phrase_of("a closing bracket, %s", closing).text);
    token.text.end = scanner->at;
    const bool has_pair = inside.most_numbers > 1, is_before_list = scanner_sees(*scanner, "{");
    const bool touches = next->word.end && start == level->end;
    const bool is_single = inside.first && !inside.first->next;
    const bool is_index = is_before_list && is_single && inside.most_numbers == 1;
    const bool is_size = touches && (!has_pair || (is_before_list && is_declaration(next->word)));
    const bool is_cast = is_single && !inside.most_numbers && is_type(inside.first->word);
    if (*start == '[' ? is_size || is_index : *start == '(' && is_cast)
        next->lead = next->lead ? next->lead : start;
    else if (has_pair || (inside.most_numbers && !scanner_sees(*scanner, "=|:")))
        add_node(level, inside, NODE_BRACKET, token.text);
    else
        add_word(level, token);
    return true;
}

/* ---- Rows ---- */

/* Goes to the next row, if the statement does. */
static bool take_line_break(Level *level) {
    Scanner *scanner = level->scanner, row = *scanner;
    const Node *last = level->parent->last;
    const bool is_open = level->depth > 0, is_named = !last || last->axis != NO_AXIS;
    if (!(is_open || level->top->opening.has_rows) || !scanner_skip_lines(&row) ||
        !scanner_peek(&row) ||
        keyword_of_line(row, is_open || level->top->opening.has_types) != NO_KEYWORD ||
        (!is_open && sees_equation(row) && !(is_named && axis_of_row(row) != NO_AXIS)))
        return false;
    keep_comments(scanner, row.at);
    return true;
}

/* Words at the end of a row are a lead only if a bracket starts the next. */
static void start_row(Level *level) {
    if (level->words > 0 && !scanner_sees(*level->scanner, "(|[|{"))
        end_lead(level);
    level->next.starts_row = true;
    level->next.gap = level->next.gap < GAP_LINE ? GAP_LINE : level->next.gap;
    level->has_value = level->depth == 0 || level->parent->last;
    level->extra_mark = NULL;
}

static void add_mark(Level *level, const char *mark) {
    const Node *next = &level->next;
    /* The A of A,0,0 names its row. */
    if (level->depth > 0 || !next->starts_row || !next->name.start ||
        level->words != !next->is_assigned || next->axis != NO_AXIS || !level->has_value) {
        end_lead(level);
        level->next.gap = *mark == ',' ? GAP_COMMA : *mark == ';' ? GAP_SEMICOLON : GAP_BAR;
    }
    level->extra_mark = level->has_value ? NULL : mark;
    level->has_value = false;
}

static bool read_token(Level *level, Token token) {
    Scanner *scanner = level->scanner;
    /* Angle brackets are skipped, but not where they compare numbers. */
    const bool is_after_number =
        follows_number(level) && level->parent->last->text.end == level->end;
    if (span_is(token.text, is_after_number ? "and" : "and|<") ||
        (span_is(token.text, ">") && !scanner_sees_number(*scanner)))
        return true;
    if (level->extra_mark)
        return scanner_expected(back_to(scanner, level->extra_mark), "a number between separators");
    level->has_value = true;
    if (token.kind == TOKEN_OPEN_QUOTE)
        return scanner_expected(back_to(scanner, token.text.start), "a closing quote");
    if (token.kind == TOKEN_OPEN)
        return read_bracket(level, token);
    if (token.kind == TOKEN_QUOTED)
        read_quoted(level, token);
    else if (token.kind == TOKEN_ASSIGNMENT && level->words > 0 &&
             !span_is(level->next.word, "+|-|*|/"))
        add_assignment(level, span_is(token.text, ":") ? ':' : '=');
    else if (token.kind == TOKEN_NUMBER && !scanner_sees(*scanner, "=|:"))
        add_node(level, level->next, NODE_NUMBER, token.text);
    else
        add_word(level, token);
    return true;
}

/* Reads up to a closing bracket, or to the end of the statement. */
static bool read_level(Level *level) {
    enum { NODE_LIMIT = 12 * SCENE_POINT_LIMIT, IDLE_LIMIT = 100000 };
    Scanner *scanner = level->scanner;
    Node *next = &level->next;
    for (*next = (Node){.starts_row = true, .axis = NO_AXIS}; level->top->nodes <= NODE_LIMIT;) {
        if (++level->top->idle > IDLE_LIMIT)
            return scanner_fail(scanner, "too much text without a number; expected points");
        const char *before = scanner->at;
        const Token token = take_token(scanner);
        if (token.kind == TOKEN_CLOSE || (token.kind == TOKEN_END && !take_line_break(level))) {
            scanner->at = token.text.start;
            end_lead(level);
            return true;
        }
        if (!next->lead && !next->gap && memchr(before, '\t', (size_t)(token.text.start - before)))
            next->gap = GAP_TAB;
        if (token.kind == TOKEN_END)
            start_row(level);
        else if (token.kind == TOKEN_MARK)
            add_mark(level, token.text.start);
        else if (!read_token(level, token))
            return false;
        level->end = token.kind == TOKEN_END ? level->end : scanner->at;
    }
    return fail_too_many_points(scanner);
}
/* NOLINTEND(misc-no-recursion) */

const Node *read_tree(Scanner *scanner, Opening opening) {
    Node *root = arena_new(scanner->numerals->arena, 1, sizeof *root);
    Level level = {&level, opening, .scanner = scanner, .parent = root};
    root->text.start = scanner->at;
    const bool read = read_level(&level) && (scanner_at_line_end(scanner) ||
                                             scanner_expected(scanner, "no more closing brackets"));
    root->text.end = scanner->at;
    return read ? root : NULL;
}
