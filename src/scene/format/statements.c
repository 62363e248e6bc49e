/* From a keyword and its points or equation, to a shape, a line, a plane or a probe.
 *
 * This file checks that the points suit the keyword: three for a triangle, all 2D or all 3D. For
 * text with no keyword, the number of points in each list says which was meant. */
#include "scene/format/reader.h"

#include "base/memory.h"
#include "number/text.h"

#include <stdlib.h>
#include <string.h>

/* ---- Keywords ---- */

/* In the order of the Keyword enum. */
const char *const KEYWORDS[] = {
    "triangle", "polygon", "line",   "window",   "plane",     "probe",   "values",
    "frustum",  "view",    "option", "claimed",  "halfplane", "title",   "text",
    "task",     "explain", "goal",   "chapter",  "page",      "formula", "hint",
    "recap",    "predict", "ask",    "choose",   "right",     "wrong",   "draw",
    "reveal",   "drag",    "show",   "exercise", "solution",  NULL};
_Static_assert(COUNT_OF(KEYWORDS) == KEYWORD_COUNT + 1, "a word for each keyword");

bool scan_keyword(Scanner *scanner, const char *what, Keyword end, Keyword *keyword) {
    const char *words[COUNT_OF(KEYWORDS)] = {NULL};
    memcpy(words, KEYWORDS, end * sizeof *words);
    int choice = 0;
    const bool is_known = scan_choice(scanner, what, words, &choice);
    *keyword = (Keyword)choice;
    return is_known;
}

static Keyword keyword_of_word(Span word) {
    for (Keyword keyword = TRIANGLE; span_length(word) > 2 && keyword < KEYWORD_COUNT; keyword++)
        if (lower_case(*word.start) == *KEYWORDS[keyword] && span_is(word, KEYWORDS[keyword]))
            return keyword;
    return span_is(word, "point") ? PROBE : span_is(word, "linestring") ? LINE : NO_KEYWORD;
}

Keyword geometry_keyword(Span word) {
    const Keyword keyword = keyword_of_word(word);
    return keyword <= PROBE ? keyword : NO_KEYWORD;
}

Keyword take_keyword(Scanner *scanner) {
    Scanner after = *scanner;
    scanner_peek(&after);
    const char *start = after.at;
    while (is_letter(next_byte(&after)))
        after.at++;
    const Keyword keyword = keyword_of_word((Span){start, after.at});
    /* Point2f and line_1 are other words. */
    if (keyword == NO_KEYWORD || (keyword <= PROBE && take_all(&after, "0123456789_")))
        return NO_KEYWORD;
    if (keyword <= PROBE)
        scanner_accept(&after, "=|:");
    *scanner = after;
    return keyword;
}

Keyword keyword_of_line(Scanner line, bool has_types) {
    if (has_types && scanner_peek(&line) && line.end - line.at >= 5 && !memcmp(line.at, "Point", 5))
        return NO_KEYWORD;
    const Keyword keyword = take_keyword(&line);
    /* It may name a point or a row, as in `right = (4, 0)`. But in version 1 anything may follow
     * title, text, task and explain. */
    const bool may_be_name = keyword >= LESSON_GOAL || keyword == VALUES || keyword == FRUSTUM;
    const bool is_row = next_byte(&line) == '\t' && scanner_sees_number(line);
    return may_be_name && (is_row || scanner_sees(line, "=|:|,|;")) ? NO_KEYWORD : keyword;
}

bool starts_like_geometry(Scanner line) {
    Scanner rest = scanner_between(&line, line.at, scanner_line_end(&line));
    Token token = take_token(&rest);
    if (token.kind == TOKEN_WORD && is_letter_name(token.text)) {
        token = take_token(&rest);
        token =
            token.kind == TOKEN_ASSIGNMENT || token.kind == TOKEN_MARK ? take_token(&rest) : token;
    }
    return token.kind == TOKEN_NUMBER || token.kind == TOKEN_OPEN || sees_equation(line);
}

/* ---- Counting points and coordinates ---- */

/* Where commas separate the coordinates, a decimal comma shows up as one coordinate too many. So
 * the messages about counts look for one first. */

/* A comma with nothing but digits on both sides, as in 1,5 but not 0.1,5. */
static bool has_comma_among_digits(const Tuple *tuple) {
    for (const char *comma = tuple->text.start + 1; comma + 1 < tuple->text.end; comma++) {
        if (*comma != ',' || !is_digit(comma[-1]) || !is_digit(comma[1]))
            continue;
        const char *left = comma - 1, *right = comma + 1;
        while (left > tuple->text.start && is_digit(*left))
            left--;
        while (right + 1 < tuple->text.end && is_digit(*right))
            right++;
        if (*left != '.' && *right != '.')
            return true;
    }
    return false;
}

/* (1,5, 2) but not (1,5,2): commas that are spaced in two ways probably mean two things. */
static bool looks_like_decimal_comma(const Tuple *tuple) {
    for (const char *at = tuple->text.start; at < tuple->text.end; at++) {
        Scanner rest = {.at = at + 1, .end = tuple->text.end};
        if (*at == ',' && scanner_peek(&rest) && rest.at != at + 1)
            return has_comma_among_digits(tuple);
    }
    return false;
}

static bool fail_decimal_comma(Scanner *scanner, const Tuple *tuple) {
    buffer_add(scanner->error, "a decimal comma in ");
    scanner_quote(back_to(scanner, tuple->text.start), tuple->text);
    return scanner_fail(scanner, "; expected decimal points, as in (1.5, 2.5)%s",
                        tuple->count > 4 ? ", and brackets round each point" : "");
}

static bool fail_coordinate_count(Scanner *scanner, const Tuple *tuple, size_t most,
                                  const char *expected) {
    const bool too_many = tuple->count > most;
    if (too_many && looks_like_decimal_comma(tuple))
        return fail_decimal_comma(scanner, tuple);
    scanner_quote(back_to(scanner, tuple->text.start), tuple->text);
    return scanner_fail(scanner, " has %zu coordinate%s; expected %s%s", tuple->count,
                        tuple->count == 1 ? "" : "s", expected,
                        too_many && has_comma_among_digits(tuple) ? ", and no decimal comma" : "");
}

/* Every point must be (x, y), or every point (x, y, z). */
static bool check_dimensions(Scanner *scanner, const char *what, const Tuples *tuples) {
    const Tuple *in_2d = NULL, *in_3d = NULL;
    bool all_doubtful = true;
    for (size_t i = 0; i < tuples->count; i++) {
        const Tuple *tuple = &tuples->items[i], **first = tuple->count == 2 ? &in_2d : &in_3d;
        if (tuple->count != 2 && tuple->count != 3)
            return fail_coordinate_count(scanner, tuple, 3, "(x, y) or (x, y, z)");
        *first = *first ? *first : tuple;
        all_doubtful = all_doubtful && (tuple->count == 2 || looks_like_decimal_comma(tuple));
    }
    if (in_3d && all_doubtful && !in_2d)
        return scanner_fail_at(
            scanner, in_3d->text,
            "may be a decimal comma, or a 3D point; expected a decimal point, as in "
            "(1.5, 2), or evenly spaced commas, as in (1, 5, 2)");
    if (!in_2d || !in_3d)
        return true;
    if (all_doubtful)
        return fail_decimal_comma(scanner, in_3d);
    scanner->at = in_2d > in_3d ? in_2d->text.start : in_3d->text.start;
    buffer_format(scanner->error, "the %s mixes 2D and 3D points, ", what);
    scanner_quote(scanner, in_2d->text);
    buffer_add(scanner->error, " and ");
    scanner_quote(scanner, in_3d->text);
    return scanner_fail(scanner, "; expected all (x, y) or all (x, y, z)%s",
                        has_comma_among_digits(in_3d) ? ", and no decimal comma" : "");
}

/* A `count` of 0 stands for any number but none. */
static bool has_points(Scanner *scanner, const char *what, const Tuples *tuples, size_t count) {
    if (count ? tuples->count == count : tuples->count > 0)
        return true;
    if (!count)
        return scanner_fail(scanner, "the %s has no points; expected some, such as (1, 2)", what);
    const bool is_doubtful =
        count == 1 && tuples->count > 1 && has_comma_among_digits(tuples->items);
    return scanner_fail(scanner, "the %s has %zu point%s; expected %zu%s", what, tuples->count,
                        tuples->count == 1 ? "" : "s", count,
                        is_doubtful ? ", and no decimal comma" : "");
}

static bool has_exactly(Scanner *scanner, const char *what, const Tuples *tuples, size_t count,
                        size_t coordinates) {
    for (size_t i = 0; i < tuples->count; i++)
        if (tuples->items[i].count != coordinates)
            return fail_coordinate_count(scanner, &tuples->items[i], coordinates,
                                         coordinates == 2 ? "2, as in (x, y)"
                                                          : "3, as in (x, y, z)");
    return has_points(scanner, what, tuples, count);
}

/* ---- Shapes, lines and planes ---- */

static Thing *add_thing(Scanner *scanner, Things *things, Keyword keyword, const char *start) {
    things->items =
        memory_reserve(things->items, &things->capacity, things->count + 1, sizeof(Thing));
    Thing *thing = &things->items[things->count++];
    *thing = (Thing){keyword, start, .cutter = NULL};
    if (keyword == LINE || keyword == PLANE)
        thing->cutter = arena_new(scanner->numerals->arena, 1, sizeof(HalfSpace));
    return thing;
}

/* Only one plain word is kept, since it must read back as a name when the scene is saved. */
static Name name_of(Span text) {
    Scanner scanner = scanner_on(text);
    const Token word = text.start ? take_token(&scanner) : (Token){0};
    bool is_plain = word.kind == TOKEN_WORD && *text.start != '_' &&
                    span_length(word.text) == span_length(text) &&
                    !span_is(text, "and|srid|dtype|xs|ys|zs|coordinates");
    for (const char *at = text.start; is_plain && at < text.end; at++)
        is_plain = !strchr(".:<!\\%@", *at);
    return is_plain ? name_from(text.start, span_length(text)) : (Name){0};
}

Shape *shape_of_thing(Arena *arena, const Thing *thing, size_t line) {
    const Tuples *tuples = &thing->points;
    const bool has_z = tuples->items->count == 3;
    if (thing->keyword == PROBE)
        return shape_of_point(tuples->items->point, has_z);
    Vector *points = arena_new(arena, tuples->count, sizeof *points);
    Name *names = tuples->items->name.start ? arena_new(arena, tuples->count, sizeof *names) : NULL;
    for (size_t i = 0; i < tuples->count; i++) {
        points[i] = tuples->items[i].point;
        if (names)
            names[i] = name_of(tuples->items[i].name);
    }
    const ShapeKeyword keyword = thing->keyword == TRIANGLE ? KEYWORD_TRIANGLE : KEYWORD_POLYGON;
    Shape *shape = shape_new((Written){keyword, has_z, .line = line}, points, tuples->count);
    shape_set_names(shape, names);
    return shape;
}

static bool make_line(Scanner *scanner, const Tuples *tuples, HalfSpace *line) {
    if (!has_exactly(scanner, "line", tuples, 2, 2))
        return false;
    *line = half_space_of_line(scanner->numerals->arena, tuples->items[0].point,
                               tuples->items[1].point);
    return half_space_is_valid(line) ||
           scanner_fail(scanner, "a line through one point; expected two different points");
}

static bool make_plane(Scanner *scanner, const Tuples *tuples, HalfSpace *plane) {
    const Tuple *points = tuples->items;
    if (!has_exactly(scanner, "plane", tuples, 3, 3))
        return tuples->count == 2 &&
               scanner_fail(scanner, ", or words that say which is the point and which the normal: "
                                     "plane through (1, 0, 0) normal (1, 0, -1)");
    *plane = half_space_of_points(scanner->numerals->arena, points[0].point, points[1].point,
                                  points[2].point);
    return half_space_is_valid(plane) ||
           scanner_fail(scanner, "the plane's points lie on one line, which gives a zero normal; "
                                 "expected three that make a triangle");
}

static bool add_points(Scanner *scanner, Things *things, Keyword keyword, Tuples tuples) {
    const char *what = KEYWORDS[keyword];
    Thing *thing =
        add_thing(scanner, things, keyword, tuples.count ? tuples.items->text.start : scanner->at);
    thing->points = tuples;
    if (thing->cutter)
        return (keyword == LINE ? make_line : make_plane)(scanner, &tuples, thing->cutter);
    if (!check_dimensions(scanner, what, &tuples))
        return false;
    tuples.count -= keyword == TRIANGLE && tuples.count == 4 && is_ring(tuples.items, 4);
    thing->points = tuples;
    return has_points(scanner, what, &tuples, keyword == TRIANGLE ? 3 : keyword == PROBE);
}

/* A plane's N and c become numbers of the scene, so they are doubles if its others are. */
static bool make_plane_of_normal(Scanner *scanner, Vector n, Number constant, HalfSpace *plane) {
    const Vector normal = {scanner_round_if_asked(scanner, n.x),
                           scanner_round_if_asked(scanner, n.y),
                           scanner_round_if_asked(scanner, n.z)};
    if (!number_can_be_saved(constant))
        return scanner_fail(scanner,
                            "the plane is out of range; expected a c that doubles can hold");
    *plane = half_space_of_normal(normal, scanner_round_if_asked(scanner, constant));
    return half_space_is_valid(plane) ||
           scanner_fail(scanner, "a zero normal; expected a direction, such as (0, 0, 1)");
}

static bool add_equations(Scanner *scanner, Things *things, Keyword keyword) {
    const char *start = scanner->at;
    Equations equations;
    if (!read_equations(scanner, &equations))
        return false;
    keyword = keyword == PLANE || (keyword == NO_KEYWORD && equations.names_z) ? PLANE : LINE;
    things->has_inequality = equations.are_inequalities;
    for (const Equation *each = equations.items; each < equations.items + equations.count; each++) {
        HalfSpace *cutter = add_thing(scanner, things, keyword, start)->cutter;
        if (keyword == PLANE &&
            !make_plane_of_normal(scanner, each->normal, each->constant, cutter))
            return false;
        if (keyword == LINE && number_sign(each->normal.z) != 0)
            return scanner_fail(scanner, "the line's equation has z; expected x and y, or a plane");
        if (keyword == LINE)
            *cutter = equation_line(scanner->numerals->arena, each);
        if (!half_space_is_valid(cutter))
            return scanner_fail(scanner, "the line is out of range; expected points that doubles "
                                         "can hold, of at most 1,000 characters");
        cutter->name = name_of(equations.count == 1 ? equations.name : (Span){0});
    }
    if (things->count)
        things->items->name = equations.name;
    return true;
}

/* For LINE, two points in 2D, and for PLANE one in 3D. */
static bool find_exactly(Scanner *scanner, const Node *root, Keyword keyword, const char *what,
                         Vector *points) {
    const size_t count = keyword == LINE ? 2 : 1;
    Tuples tuples = {0};
    const bool read = find_points(scanner, root, keyword, &tuples) &&
                      has_exactly(scanner, what, &tuples, count, keyword == LINE ? 2 : 3);
    for (size_t i = 0; read && i < count; i++)
        points[i] = tuples.items[i].point;
    free(tuples.items);
    return read;
}

/* One bracket of a plane's statement, without the word that says which it is. */
static bool read_vector(Scanner *scanner, Node node, const char *what, Vector *vector) {
    node.next = NULL;
    if (node.odd == node.word.start && !node.has_operator && span_is(node.word, "normal"))
        node.odd = NULL;
    return find_exactly(scanner, &(Node){.first = &node, .text = node.text, .brackets = 1}, PLANE,
                        what, vector);
}

static bool is_normal(const Node *node) {
    return node->kind == NODE_BRACKET &&
           (span_is(node->word, "normal") || span_is(node->name, "normal"));
}

/* Whether a plane is given by its normal, with a constant or with one point. */
static bool has_normal(const Node *root) {
    const Node *first = root->first, *second = first ? first->next : NULL;
    if (!first || first->kind != NODE_BRACKET || first->most_numbers > 3)
        return false;
    return second ? second->kind == NODE_NUMBER ||
                        (!second->next && is_normal(first) != is_normal(second))
                  : first->first->kind == NODE_NUMBER;
}

static bool add_plane_of_normal(Scanner *scanner, Things *things, const Node *root) {
    const Node *first = root->first, *second = first->next;
    const bool has_point = second && second->kind != NODE_NUMBER,
               is_last = has_point && is_normal(second);
    Vector normal = {0}, point = {0};
    Number constant = {0};
    if (!read_vector(scanner, is_last ? *second : *first, "plane's normal", &normal) ||
        (has_point && !read_vector(scanner, is_last ? *first : *second, "plane", &point)))
        return false;
    if (!second)
        return scanner_expected(scanner, "the constant c, or two more points");
    Scanner rest =
        scanner_between(scanner, second->lead ? second->lead : second->text.start, root->text.end);
    if (has_point)
        constant = vector_dot(scanner->numerals->arena, normal, point);
    else if (!scan_lone_number(&rest, &constant) || !scan_end(&rest))
        return !scanner_go_to(scanner, rest);
    scanner->at = root->text.end;
    return make_plane_of_normal(scanner, normal, constant,
                                add_thing(scanner, things, PLANE, root->text.start)->cutter);
}

/* ---- Text with no keyword ---- */

/* Rows of exactly three points each are triangles. */
static bool is_rows_of_three(Tuples list) {
    for (size_t i = 1; i < list.count; i++)
        if (list.items[i].starts_row != (i % 3 == 0))
            return false;
    return list.count % 3 == 0 && !list.items->is_enclosed;
}

/* A, B, C and P are a triangle and a probe, while P, Q, R, S or M, N, O, P are corners. */
static bool add_four_points(Scanner *scanner, Things *things, Tuples list) {
    size_t named = 0, probes = 0, place = 0;
    for (size_t i = 0; i < 4; i++) {
        const Span name = list.items[i].name;
        named += name.start != NULL;
        probes += span_is(name, "p|probe") ? 1 : span_is(name, "o|q") ? 2 : 0;
        place = span_is(name, "p|probe") ? i : place;
    }
    /* A P before the first, where no other has a name, is the name of the list. */
    const bool has_probe = probes == 1 && (place > 0 || named > 1) && named != 3;
    if (!has_probe && (named != 3 || is_ring(list.items, 4)))
        return add_points(scanner, things, is_ring(list.items, 4) ? TRIANGLE : POLYGON, list);
    if (!has_probe)
        return scanner_fail(scanner, "four points with three names may be a polygon, or a triangle "
                                     "and a probe; expected a fourth name, such as D or P");
    const Tuple probe = list.items[place];
    memmove(&list.items[place], &list.items[place + 1], (3 - place) * sizeof probe);
    list.items[3] = probe;
    return add_points(scanner, things, TRIANGLE, (Tuples){list.items, 3, 0}) &&
           add_points(scanner, things, PROBE, (Tuples){list.items + 3, 1, 0});
}

static bool add_by_count(Scanner *scanner, Things *things, Tuples list) {
    const size_t size = is_rows_of_three(list) ? 3 : list.count;
    const Keyword keyword = size == 1 ? PROBE : size == 2 ? LINE : size == 3 ? TRIANGLE : POLYGON;
    if (size == 4)
        return add_four_points(scanner, things, list);
    bool added = true;
    for (size_t i = 0; added && i < list.count; i += size)
        added = add_points(scanner, things, keyword, (Tuples){list.items + i, size, 0});
    return added;
}

/* ---- A whole statement ---- */

static bool add_lists(Scanner *scanner, Things *things, Keyword keyword) {
    const Tuples all = things->all;
    for (size_t first = 0, end = 1; first < all.count; first = end++) {
        while (end < all.count && !all.items[end].starts_list)
            end++;
        const Tuples list = {all.items + first, end - first, 0};
        if (keyword != NO_KEYWORD && end < all.count)
            return scanner_fail_at(scanner, all.items[end].text, SECOND_LIST);
        const Keyword own = keyword == NO_KEYWORD ? list.items->keyword : keyword;
        if (!(own == NO_KEYWORD ? add_by_count(scanner, things, list)
                                : add_points(scanner, things, own, list)))
            return false;
    }
    return all.count || add_points(scanner, things, keyword == NO_KEYWORD ? POLYGON : keyword, all);
}

bool read_things(Scanner *scanner, Opening opening, Things *things) {
    const Keyword keyword = opening.keyword;
    Scanner first = *scanner;
    if (opening.header)
        return read_table(back_to(scanner, opening.header), &things->all) &&
               add_lists(scanner, things, keyword);
    if (opening.has_rows)
        scanner_skip_lines(&first);
    if ((keyword == LINE || keyword == PLANE || keyword == NO_KEYWORD) && sees_equation(first) &&
        !(opening.has_rows && !opening.follows_equation && sees_coordinates(first))) {
        keep_comments(scanner, first.at);
        return add_equations(scanner, things, keyword);
    }
    const Node *root = read_tree(scanner, opening);
    if (!root || !(keyword == PLANE && has_normal(root)
                       ? add_plane_of_normal(scanner, things, root)
                       : find_points(scanner, root, keyword, &things->all) &&
                             add_lists(scanner, things, keyword)))
        return false;
    /* In `line near: (0, 0) (4, 1)` the name is the line's, and not its first point's. */
    const Node *named = root->first;
    if ((keyword == LINE || keyword == PLANE) && named->is_assigned &&
        !(named->next && named->next->name.start) && !span_is(named->name, "y|z") &&
        !(has_normal(root) && span_is(named->name, "normal|point")))
        things->items->cutter->name = name_of(things->items->name = named->name);
    return true;
}

void things_free(Things *things) {
    free(things->items);
    free(things->all.items);
}

bool read_two_2d_points(Scanner *scanner, const char *what, Vector points[2]) {
    const Node *root = read_tree(scanner, (Opening){.keyword = LINE});
    return root && find_exactly(scanner, root, LINE, what, points);
}
