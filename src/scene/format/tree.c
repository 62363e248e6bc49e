/* The reader's second stage: from tokens to a tree of brackets.
 *
 * Points that come from a program are wrapped in its syntax, as in `const Vec2 a = Vec2(1, 2)`.
 * The tree knows no language. Its nodes are the values, which are numbers and brackets, and the
 * words before each are only summed up: what is its name, and is any word odd? points.c then
 * decides where an odd word matters, so that `FromPolar(1, 30)` is refused rather than misread. */
#include "scene/format/reader.h"

#include "base/memory.h"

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
    static const char *const STEMS[] = {"vec",    "vector", "point",  "coordinate", "coord",
                                        "vertex", "array",  "tensor", "float"};
    enum { LONGEST_TYPE = 64 };
    if (!word.start)
        return false;
    const char *arguments = memchr(word.start, '<', span_length(word));
    word.end = arguments ? arguments : word.end;
    for (const char *at = word.start; span_length(word) <= LONGEST_TYPE && at != word.end; at++)
        for (size_t i = 0; i < COUNT_OF(STEMS); i++) {
            const size_t length = strlen(STEMS[i]);
            if ((*at | ' ') == *STEMS[i] && length <= (size_t)(word.end - at) &&
                SPAN_IS(((Span){at, at + length}), STEMS[i]) &&
                SPAN_IS(((Span){at + length, word.end}), "", "2", "3", "f", "d", "2f", "3f", "2d",
                        "3d", "2i", "3i", "_2", "_3", "2int", "3int", "2::new", "3::new", "2.new",
                        "3.new", "::new", "2d.double", "2d.float", "!"))
                return !SPAN_IS(((Span){word.start, at}), "multi", "polar");
        }
    return false;
}

static bool is_declaration(Span word) {
    return SPAN_IS(word, "new", "const", "static", "let", "var", "auto", "struct", "double", "int",
                   "through", "with") ||
           is_type(word);
}

/* The x of p.x, or the float64 of np.float64. */
static Span last_part(Span word) {
    const char *start = word.end;
    while (start != word.start && start[-1] != '.')
        start--;
    return (Span){start, word.end};
}

/* ---- Leads ---- */

typedef struct {
    Scanner *scanner;
    Opening opening;
    size_t *node_count;
    int depth;
    Node *parent, *last;
    size_t number_count;
    Node next;       /* whose lead is being read */
    size_t words;    /* of that lead, since its last assignment */
    char assignment; /* the first character of that, or '\0' */
    const char *end; /* of the last token */
    bool follows_keyword;
    bool has_mark;          /* no value may be missing, so one more mark is a fault… */
    const char *extra_mark; /* …unless the row ends, as it does after a spreadsheet's empty cells */
} Level;

/* Adds the next node, unless it is one of those that never matter. */
static bool add_node(Level *level, NodeKind kind, Span text) {
    enum { NODE_LIMIT = 12 * SCENE_POINT_LIMIT };
    Node *parent = level->parent, node = level->next;
    level->next = (Node){.axis = NO_AXIS};
    level->words = 0;
    level->assignment = '\0';
    level->follows_keyword = false;
    if (node.is_assigned && SPAN_IS(node.name, "srid", "dtype"))
        return true;
    if (++*level->node_count > NODE_LIMIT)
        return fail_too_many_points(level->scanner);
    node.kind = kind;
    node.text = text;
    node.has_coordinates |= node.is_assigned && SPAN_IS(node.name, "coordinates");
    parent->has_coordinates |= node.has_coordinates;
    level->number_count += kind == NODE_NUMBER;
    const size_t most = kind == NODE_BRACKET ? node.most_numbers : level->number_count;
    parent->most_numbers = most > parent->most_numbers ? most : parent->most_numbers;
    Node *added = arena_new(level->scanner->numerals->arena, 1, sizeof *added);
    *added = node;
    level->last = *(level->last ? &level->last->next : &parent->first) = added;
    return true;
}

/* No value has come for the lead, if there is one. */
static bool end_lead(Level *level) {
    return !level->next.lead || add_node(level, NODE_WORDS, (Span){level->next.lead, level->end});
}

static void add_word(Level *level, Token token) {
    Node *next = &level->next;
    const Span word = token.kind == TOKEN_QUOTED ? span_inside(token.text) : token.text;
    const bool is_word =
        (token.kind == TOKEN_WORD || token.kind == TOKEN_QUOTED) && span_length(word);
    next->has_measure = level->follows_keyword
                            ? SPAN_IS(word, "m", "zm")
                            : is_word && (word.end[-1] | ' ') == 'm' &&
                                  geometry_keyword((Span){word.start, word.end - 1}) != NO_KEYWORD;
    const bool is_declared = is_word && is_declaration(word);
    if (is_word && !is_declared && !next->name.start &&
        (is_letter_name(word) || is_type(next->word)))
        next->name = word;
    else if (!is_declared && !next->has_measure && !next->odd)
        next->odd = token.text.start;
    next->has_operator |= token.kind == TOKEN_INEQUALITY ||
                          (token.kind == TOKEN_SYMBOL && !strchr("&?", *word.start));
    next->lead = next->lead ? next->lead : token.text.start;
    next->word = word;
    level->follows_keyword = is_word && geometry_keyword(word) != NO_KEYWORD;
    level->words++;
}

/* The word before an equals sign or a colon is the name, and what came before it is forgotten. */
static bool add_assignment(Level *level, char assignment) {
    Node *next = &level->next;
    const Span word = next->word, name = last_part(word);
    const int axis = span_length(name) == 1 ? axis_of(*name.start) : NO_AXIS;
    /* In `a: Point = …` the word is a type. But in `a = none b = …` and in `x = 2π y = …`, the
     * words before it must not vanish. */
    const bool follows_number =
        level->last && level->last->kind == NODE_NUMBER && next->gap <= GAP_TAB;
    const bool is_typed = level->assignment == ':' && assignment == '=' && axis == NO_AXIS;
    if ((level->assignment || follows_number) && level->words > 1 && !is_typed) {
        next->odd = next->odd == word.start ? NULL : next->odd;
        if (!end_lead(level))
            return false;
        next->lead = word.start;
    }
    if (!is_typed && (axis == NO_AXIS || !next->name.start || !is_letter_name(next->name)))
        next->name = name;
    /* -x = 1 does not name a number, but YAML's `- x: 1` does. */
    next->axis = next->has_operator && assignment == '=' ? NO_AXIS : is_typed ? next->axis : axis;
    next->is_assigned = true;
    next->has_operator = next->has_measure = level->follows_keyword = false;
    next->odd = NULL;
    next->word = (Span){0};
    level->assignment = assignment;
    level->words = 0;
    return true;
}

/* ---- Brackets and quotes ---- */

static bool read_level(Level *level);

/* NOLINTBEGIN(misc-no-recursion): brackets nest, to a limit */
static bool read_inside(Level *outer, Scanner *scanner, Node *inside) {
    if (outer->depth == BRACKET_LIMIT)
        return scanner_fail(scanner, "too many brackets; expected at most %d deep", BRACKET_LIMIT);
    return read_level(&(Level){scanner, outer->opening, outer->node_count, outer->depth + 1, inside,
                               .has_mark = true});
}

/* The number in "4" or np.float64(4), or NULL. */
static const Node *lone_number(const Node *inside) {
    const Node *only = inside->first;
    return only && !only->next && !only->lead && only->kind == NODE_NUMBER ? only : NULL;
}

static bool add_bracket(Level *level, const Node *inside, Span text) {
    level->next.first = inside->first;
    level->next.bracket = inside->bracket;
    level->next.most_numbers = inside->most_numbers;
    level->next.has_coordinates = inside->has_coordinates;
    return add_node(level, NODE_BRACKET, text);
}

/* Quotes hold a number, or a list as in SVG's points="0,0 4,0", or else just a word. */
static bool read_quoted(Level *level, Token token) {
    Buffer ignored = {0};
    const Span text = span_inside(token.text);
    Scanner scanner = {text.start, text.end, &ignored, level->scanner->numerals, NULL};
    Node inside = {.bracket = '"'};
    const bool is_value = !scanner_sees_one_of((Scanner[]){*level->scanner}, "=:") &&
                          read_inside(level, &scanner, &inside) && scanner.at == text.end;
    buffer_free(&ignored);
    if (is_value && lone_number(&inside))
        return add_node(level, NODE_NUMBER, inside.first->text);
    if (is_value && inside.most_numbers > 1)
        return add_bracket(level, &inside, token.text);
    add_word(level, token);
    return true;
}

/* A bracket that holds no pair of numbers may be part of a lead: v[3], (Vec2), [0] =. */
static bool read_bracket(Level *level, const char *start) {
    Scanner *scanner = level->scanner;
    Node *next = &level->next, inside = {.bracket = *start};
    const char closing[] = {(char)(*start == '(' ? ')' : *start + 2), '\0'};
    if (!read_inside(level, scanner, &inside))
        return false;
    if (!scanner_accept(scanner, closing))
        return scanner_expected(scanner, phrase_of("a closing bracket, %s", closing).text);
    const Token token = {TOKEN_OPEN, {start, scanner->at}};
    Scanner after = *scanner;
    const char follower = scanner_peek(&after);
    const Node *number = lone_number(&inside);
    const Span type = last_part(next->word);
    if (number && *start == '(' &&
        (SPAN_IS(type, "float", "float16", "float32", "float64", "double", "decimal") ||
         (SPAN_IS(type, "int32", "int64") && !memchr(start, '.', span_length(token.text))))) {
        next->lead = next->lead == next->word.start ? NULL : next->lead;
        next->odd = next->odd == next->word.start ? NULL : next->odd;
        return add_node(level, NODE_NUMBER, number->text);
    }
    const bool has_pair = inside.most_numbers > 1;
    const bool is_size = *start == '[' && next->word.end && start == level->end &&
                         (!has_pair || (follower == '{' && is_declaration(next->word)));
    const bool is_cast = *start == '(' && !inside.most_numbers && inside.first &&
                         !inside.first->next && is_type(inside.first->word);
    if (is_size || is_cast || (*start == '[' && number && follower == '{'))
        next->lead = next->lead ? next->lead : start;
    else if (!inside.most_numbers || (!has_pair && follower && strchr("=:", follower)))
        add_word(level, token);
    else
        return add_bracket(level, &inside, token.text);
    return true;
}

/* ---- Rows ---- */

/* Goes to the next row, if the statement does. */
static bool take_line_break(Level *level) {
    Scanner *scanner = level->scanner, row = *scanner;
    const bool is_open = level->depth > 0, is_named = !level->last || level->last->axis != NO_AXIS;
    if (!(is_open || level->opening.has_rows) || !scanner_skip_lines(&row) || !scanner_peek(&row) ||
        keyword_of_line(row, is_open || level->opening.has_types) != NO_KEYWORD ||
        (!is_open && sees_equation(row) && !(is_named && axis_of_row(row) != NO_AXIS)))
        return false;
    keep_comments(scanner, row.at);
    return true;
}

/* Angle brackets are skipped, but not where they compare numbers. */
static bool is_angle_bracket(const Level *level, Token token) {
    const bool follows_number = level->last && level->last->kind == NODE_NUMBER &&
                                level->last->text.end == level->end && !level->next.starts_row;
    return SPAN_IS(token.text, "<")
               ? !follows_number
               : SPAN_IS(token.text, ">") && !scanner_sees_number((Scanner[]){*level->scanner});
}

static bool read_mark(Level *level, const char *mark) {
    const Node *next = &level->next;
    /* The A of A,0,0 names its row. */
    if (level->depth == 0 && next->starts_row && next->name.start &&
        level->words == !next->is_assigned && next->axis == NO_AXIS && !level->has_mark) {
        level->has_mark = true;
        return true;
    }
    if (!end_lead(level))
        return false;
    level->next.gap = *mark == ',' ? GAP_COMMA : *mark == ';' ? GAP_SEMICOLON : GAP_BAR;
    level->extra_mark = level->has_mark ? mark : NULL;
    level->has_mark = true;
    return true;
}

static bool read_token(Level *level, Token token) {
    Scanner *scanner = level->scanner;
    if (level->extra_mark || token.kind == TOKEN_OPEN_QUOTE) {
        scanner->at = level->extra_mark ? level->extra_mark : token.text.start;
        return scanner_expected(scanner, level->extra_mark ? "a number between two separators"
                                                           : "a closing quote");
    }
    level->has_mark = false;
    if (token.kind == TOKEN_OPEN)
        return read_bracket(level, token.text.start);
    if (token.kind == TOKEN_QUOTED)
        return read_quoted(level, token);
    if (token.kind == TOKEN_ASSIGNMENT && level->words > 0 &&
        !SPAN_IS(level->next.word, "+", "-", "*", "/"))
        return add_assignment(level, SPAN_IS(token.text, ":") ? ':' : '=');
    if (token.kind == TOKEN_NUMBER && !scanner_sees_one_of((Scanner[]){*scanner}, "=:"))
        return add_node(level, NODE_NUMBER, token.text);
    add_word(level, token);
    return true;
}

/* Reads up to a closing bracket, or to the end of the statement. */
static bool read_level(Level *level) {
    Scanner *scanner = level->scanner;
    Node *next = &level->next;
    *next = (Node){.starts_row = true, .axis = NO_AXIS};
    for (;;) {
        const char *before = scanner->at;
        const Token token = take_token(scanner);
        if (token.kind == TOKEN_CLOSE || (token.kind == TOKEN_END && !take_line_break(level))) {
            scanner->at = token.text.start;
            return end_lead(level);
        }
        if (!next->lead && !next->gap && memchr(before, '\t', (size_t)(token.text.start - before)))
            next->gap = GAP_TAB;
        if (token.kind == TOKEN_END) {
            if (level->words > 0 && !scanner_sees_one_of(scanner, "([{") && !end_lead(level))
                return false;
            next->starts_row = true;
            next->gap = next->gap < GAP_LINE ? GAP_LINE : next->gap;
            level->has_mark = level->depth > 0 && !level->last;
            level->extra_mark = NULL;
        } else if (!(token.kind == TOKEN_WORD && SPAN_IS(token.text, "and")) &&
                   !(token.kind == TOKEN_INEQUALITY && is_angle_bracket(level, token))) {
            if (!(token.kind == TOKEN_MARK ? read_mark(level, token.text.start)
                                           : read_token(level, token)))
                return false;
        }
        level->end = token.kind == TOKEN_END ? level->end : scanner->at;
    }
}
/* NOLINTEND(misc-no-recursion) */

const Node *read_tree(Scanner *scanner, Opening opening) {
    size_t node_count = 0;
    Node *root = arena_new(scanner->numerals->arena, 1, sizeof *root);
    Level level = {scanner,          opening,
                   &node_count,      .parent = root,
                   .has_mark = true, .follows_keyword = opening.keyword != NO_KEYWORD};
    root->text.start = scanner->at;
    const bool read = read_level(&level) && (scanner_at_line_end(scanner) ||
                                             scanner_expected(scanner, "no more closing brackets"));
    root->text.end = scanner->at;
    return read ? root : NULL;
}
