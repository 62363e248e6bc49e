/* The reader's third stage: from a list of points, or an equation, to a statement of geometry.
 *
 * Pasted text does not keep to one line, and may have no keyword at all. So this file finds where a
 * statement begins and ends, checks that its points suit it (three for a triangle, all 2D or all
 * 3D), and makes the shape, line or plane. For text with no keyword, the number of points says
 * which statement was meant. */
#include "scene/format/reader.h"

#include "base/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* ---- Keywords ---- */

/* In the order of the Keyword enum. */
const char *const KEYWORDS[] = {
    "triangle", "polygon", "line",      "window", "plane", "probe",    "values",   "view",
    "option",   "claimed", "halfplane", "title",  "text",  "task",     "explain",  "goal",
    "chapter",  "page",    "formula",   "hint",   "recap", "predict",  "choose",   "right",
    "wrong",    "draw",    "reveal",    "drag",   "show",  "exercise", "solution", NULL};
_Static_assert(COUNT_OF(KEYWORDS) == KEYWORD_COUNT + 1, "a word for each keyword");

bool scan_keyword(Scanner *scanner, const char *what, Keyword end, Keyword *keyword) {
    const char *words[COUNT_OF(KEYWORDS)] = {NULL};
    memcpy(words, KEYWORDS, end * sizeof *words);
    int choice = 0;
    const bool is_known = scan_choice(scanner, what, words, &choice);
    *keyword = (Keyword)choice;
    return is_known;
}

static bool follows_a_name(Scanner after) {
    const bool has_tab = after.at < after.end && *after.at == '\t';
    return (has_tab && scanner_sees_number(&after)) || scanner_sees_one_of(&after, "=:,;");
}

/* Takes a keyword, unless it is the name of a point or a row, as in `right = (4, 0)`. */
static bool take_keyword(Scanner *scanner, Keyword *keyword) {
    for (int i = 0; KEYWORDS[i]; i++) {
        Scanner after = *scanner;
        if (!scanner_accept(&after, KEYWORDS[i]))
            continue;
        /* In version 1 anything may follow title, text, task and explain. */
        if ((i >= LESSON_GOAL || i == VALUES) && follows_a_name(after))
            return false;
        *scanner = after;
        *keyword = (Keyword)i;
        return true;
    }
    return false;
}

bool take_geometry_keyword(Scanner *scanner, Keyword *keyword) {
    static const struct {
        const char *word;
        Keyword keyword;
    } WORDS[] = {{"triangle", TRIANGLE}, {"polygon", POLYGON}, {"line", LINE},
                 {"linestring", LINE},   {"plane", PLANE},     {"probe", PROBE},
                 {"point", PROBE},       {"window", WINDOW}};
    for (size_t i = 0; i < COUNT_OF(WORDS); i++) {
        Scanner after = *scanner;
        if (!scanner_accept(&after, WORDS[i].word))
            continue;
        /* Point2f and line_1 are other words. */
        if (after.at < after.end && (is_digit(*after.at) || *after.at == '_'))
            return false;
        (void)(scanner_accept(&after, "=") || scanner_accept(&after, ":"));
        *scanner = after;
        *keyword = WORDS[i].keyword;
        return true;
    }
    return false;
}

/* ---- Where a statement begins and ends ---- */

/* Whether the line starts with a keyword. With `may_be_type`, "Point" with that capital is taken
 * for the name of a type. A table's row may be named by any keyword but one of geometry. */
static bool starts_statement(Scanner line, bool may_be_type, bool is_row) {
    Keyword keyword;
    scanner_peek(&line);
    if (may_be_type && line.end - line.at >= 5 && !memcmp(line.at, "Point", 5))
        return false;
    return take_geometry_keyword(&line, &keyword) || (!is_row && take_keyword(&line, &keyword));
}

/* Goes to the next line that says anything, and returns whether there is one. */
static bool next_line(Scanner *text) {
    text->at = scanner_line_end(text);
    scanner_skip_lines(text);
    return scanner_peek(text);
}

bool is_bare_geometry(Scanner text) {
    Scanner line = text, heading = text;
    const bool has_header = sees_header(text);
    const bool heads_points = has_header && scanner_accept(&heading, "point");
    if (!heads_points && starts_statement(line, true, false))
        return false;
    while (next_line(&line))
        if (starts_statement(line, true, has_header))
            return false;
    return sees_list(text) || sees_equation(text);
}

const char *find_end_of_statement(Scanner text) {
    const bool stands_alone = !scanner_peek(&text) || is_line_break(*text.at);
    for (long depth = 0;;) {
        for (; text.at < text.end && !is_line_break(*text.at) && *text.at != '#'; text.at++) {
            const char next = *text.at;
            depth += (next == '(' || next == '[' || next == '{') -
                     (next == ')' || next == ']' || next == '}');
        }
        const char *end = scanner_line_end(&text);
        if ((depth <= 0 && !stands_alone) || !next_line(&text) ||
            starts_statement(text, depth > 0, false))
            return end;
    }
}

const char *find_end_of_text(Scanner text) {
    const char *end = scanner_line_end(&text);
    while (next_line(&text))
        end = scanner_line_end(&text);
    return end;
}

bool check_wkt(Scanner *scanner) {
    Scanner after = *scanner;
    Keyword keyword;
    if (scanner_accept(&after, "srid"))
        return scanner_fail(scanner, "WKT with an SRID; expected only what follows its semicolon");
    if (scanner_accept(&after, "multipolygon"))
        return scanner_fail(scanner, "a multi-polygon; expected one POLYGON at a time");
    /* In POINT M (1 2 3) the third number is a measure, and would be misread as z. */
    const bool has_measures = take_geometry_keyword(&after, &keyword) && scanner->at[1] < 'a' &&
                              scanner_peek(&after) == 'M' && scanner_accept(&after, "M (");
    return !has_measures || scanner_fail(scanner, "WKT with measures, M; expected x y, or x y z");
}

bool check_no_error_cell(Scanner *scanner, Scanner text) {
    for (const char *mark; (mark = memchr(text.at, '#', (size_t)(text.end - text.at)));) {
        text.at = mark + 1;
        while (text.at < text.end &&
               ((*text.at >= 'A' && *text.at <= 'Z') || *text.at == '/' || *text.at == '0'))
            text.at++;
        const bool is_marked = text.at < text.end && (*text.at == '!' || *text.at == '?');
        if (text.at - mark >= 4 && (is_marked || !memcmp(mark, "#N/A", 4)))
            return scanner_fail_at(scanner, mark, text.at + is_marked,
                                   "is a spreadsheet's error; expected a number");
    }
    return true;
}

bool check_not_stray(Scanner *scanner) {
    return !(scanner_sees_number(scanner) || scanner_sees_one_of(scanner, "([{")) ||
           scanner_fail(scanner, "a point starts the line; expected a word such as polygon, with "
                                 "all of its points beside it or all below it");
}

/* ---- Counting points and coordinates ---- */

/* Where commas separate the coordinates, a decimal comma shows up as one coordinate too many. So
 * the messages about counts look for one first. */

/* A comma with nothing but digits on both sides, as in 1,5 but not 0.1,5. */
static bool has_comma_among_digits(const Tuple *tuple) {
    for (const char *comma = tuple->start + 1; comma + 1 < tuple->end; comma++) {
        if (*comma != ',' || !is_digit(comma[-1]) || !is_digit(comma[1]))
            continue;
        const char *left = comma - 1, *right = comma + 1;
        while (left > tuple->start && is_digit(*left))
            left--;
        while (right + 1 < tuple->end && is_digit(*right))
            right++;
        if (*left != '.' && *right != '.')
            return true;
    }
    return false;
}

/* (1,5, 2) but not (1,5,2): commas that are spaced in two ways probably mean two things. */
static bool looks_like_decimal_comma(const Tuple *tuple) {
    for (const char *at = tuple->start; at < tuple->end; at++) {
        Scanner rest = {.at = at + 1, .end = tuple->end};
        if (*at == ',' && scanner_peek(&rest) && rest.at != at + 1)
            return has_comma_among_digits(tuple);
    }
    return false;
}

static bool fail_decimal_comma(Scanner *scanner, const Tuple *tuple) {
    scanner->at = tuple->start;
    buffer_add(scanner->error, "a decimal comma in ");
    scanner_quote(scanner, tuple->start, tuple->end);
    return scanner_fail(scanner, "; expected decimal points, as in (1.5, 2.5)%s",
                        tuple->count > 4 ? ", and brackets round each point" : "");
}

static bool fail_ambiguous(Scanner *scanner, const Tuple *tuple) {
    return scanner_fail_at(scanner, tuple->start, tuple->end,
                           "may be a decimal comma, or a 3D point; expected a decimal point, as in "
                           "(1.5, 2), or evenly spaced commas, as in (1, 5, 2)");
}

static bool fail_coordinate_count(Scanner *scanner, const Tuple *tuple, size_t most,
                                  const char *expected) {
    const bool too_many = tuple->count > most;
    if (too_many && looks_like_decimal_comma(tuple))
        return fail_decimal_comma(scanner, tuple);
    scanner->at = tuple->start;
    scanner_quote(scanner, tuple->start, tuple->end);
    return scanner_fail(scanner, " has %zu coordinate%s; expected %s%s", tuple->count,
                        tuple->count == 1 ? "" : "s", expected,
                        too_many && has_comma_among_digits(tuple) ? ", and no decimal comma" : "");
}

static bool has_coordinates(Scanner *scanner, const Tuple *tuple, size_t count) {
    return tuple->count == count ||
           fail_coordinate_count(scanner, tuple, count,
                                 count == 2 ? "2, as in (x, y)" : "3, as in (x, y, z)");
}

static bool is_2d_or_3d(Scanner *scanner, const Tuple *tuple) {
    return tuple->count == 2 || tuple->count == 3 ||
           fail_coordinate_count(scanner, tuple, 3, "(x, y) or (x, y, z)");
}

/* Every point must be (x, y), or every point (x, y, z). */
static bool check_dimensions(Scanner *scanner, const char *what, const Tuples *tuples) {
    const Tuple *in_2d = NULL, *in_3d = NULL;
    bool all_doubtful = true;
    for (size_t i = 0; i < tuples->count; i++) {
        const Tuple *tuple = &tuples->items[i];
        if (!is_2d_or_3d(scanner, tuple))
            return false;
        if (tuple->count == 2 && !in_2d)
            in_2d = tuple;
        if (tuple->count == 3 && !in_3d)
            in_3d = tuple;
        if (tuple->count == 3 && !looks_like_decimal_comma(tuple))
            all_doubtful = false;
    }
    if (in_3d && all_doubtful)
        return in_2d ? fail_decimal_comma(scanner, in_3d) : fail_ambiguous(scanner, in_3d);
    if (!in_2d || !in_3d)
        return true;
    scanner->at = in_2d > in_3d ? in_2d->start : in_3d->start;
    buffer_format(scanner->error, "the %s mixes 2D and 3D points, ", what);
    scanner_quote(scanner, in_2d->start, in_2d->end);
    buffer_add(scanner->error, " and ");
    scanner_quote(scanner, in_3d->start, in_3d->end);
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

/* ---- Shapes, lines and planes ---- */

static bool read_exactly(Scanner *scanner, const char *what, size_t count, size_t coordinates,
                         Vector *points) {
    Tuples tuples = {0};
    bool read = read_list(scanner, false, &tuples);
    for (size_t i = 0; read && i < tuples.count; i++)
        read = has_coordinates(scanner, &tuples.items[i], coordinates);
    read = read && has_points(scanner, what, &tuples, count);
    for (size_t i = 0; read && i < count; i++)
        points[i] = tuples.items[i].point;
    free(tuples.items);
    return read;
}

static bool is_closed_triangle(const Tuples *tuples) {
    return tuples->count == 4 && vector_equal(tuples->items[0].point, tuples->items[3].point);
}

/* Reads `count` points, or any number if that is 0. They must be all 2D or all 3D. */
static bool read_points(Scanner *scanner, const char *what, size_t count, Tuples *tuples) {
    if (!read_list(scanner, count == 1, tuples) || !check_dimensions(scanner, what, tuples))
        return false;
    tuples->count -= count == 3 && is_closed_triangle(tuples);
    return has_points(scanner, what, tuples, count);
}

Shape *read_shape(Scanner *scanner, ShapeKeyword keyword, size_t line, size_t room) {
    Tuples tuples = {0};
    Shape *shape = NULL;
    const bool read = keyword == KEYWORD_TRIANGLE ? read_points(scanner, "triangle", 3, &tuples)
                                                  : read_points(scanner, "polygon", 0, &tuples);
    if (read && (tuples.count <= room || fail_too_many_points(scanner))) {
        Vector *points = arena_new(scanner->numerals->arena, tuples.count, sizeof *points);
        for (size_t i = 0; i < tuples.count; i++)
            points[i] = tuples.items[i].point;
        shape = shape_new((Written){keyword, tuples.items->count == 3, .line = line}, points,
                          tuples.count);
    }
    free(tuples.items);
    return shape;
}

Shape *read_point(Scanner *scanner, const char *what) {
    Tuples tuples = {0};
    Shape *point = read_points(scanner, what, 1, &tuples)
                       ? shape_of_point(tuples.items->point, tuples.items->count == 3)
                       : NULL;
    free(tuples.items);
    return point;
}

bool read_two_2d_points(Scanner *scanner, const char *what, Vector points[2]) {
    return read_exactly(scanner, what, 2, 2, points);
}

static bool read_line_of_equation(Scanner *scanner, HalfSpace *line) {
    Equation equation;
    if (!read_equation(scanner, &equation))
        return false;
    if (number_sign(equation.normal.z) != 0)
        return scanner_fail(scanner, "the line's equation has z; expected x and y, or a plane");
    *line = equation_line(scanner->numerals->arena, &equation);
    return half_space_is_valid(line) ||
           scanner_fail(scanner, "the line is out of range; expected points that doubles can hold, "
                                 "of at most 1,000 characters");
}

bool read_line(Scanner *scanner, HalfSpace *line) {
    if (sees_equation(*scanner))
        return read_line_of_equation(scanner, line);
    Vector points[2] = {0};
    if (!read_two_2d_points(scanner, "line", points))
        return false;
    *line = half_space_of_line(scanner->numerals->arena, points[0], points[1]);
    return half_space_is_valid(line) ||
           scanner_fail(scanner, "a line through one point; expected two different points");
}

static bool read_plane_of_points(Scanner *scanner, HalfSpace *plane) {
    Vector points[3] = {0};
    if (!read_exactly(scanner, "plane", 3, 3, points))
        return false;
    *plane = half_space_of_points(scanner->numerals->arena, points[0], points[1], points[2]);
    return half_space_is_valid(plane) ||
           scanner_fail(scanner, "the plane's points lie on one line, which gives a zero normal; "
                                 "expected three that make a triangle");
}

/* The coefficients become numbers of the scene, so they are doubles if its others are. */
static bool read_plane_of_equation(Scanner *scanner, HalfSpace *plane) {
    Equation equation;
    if (!read_equation(scanner, &equation))
        return false;
    const Vector n = equation.normal;
    const Vector normal = {scanner_round_if_asked(scanner, n.x),
                           scanner_round_if_asked(scanner, n.y),
                           scanner_round_if_asked(scanner, n.z)};
    *plane = half_space_of_normal(normal, scanner_round_if_asked(scanner, equation.constant));
    return true;
}

/* Where the first closing bracket ends, if a number or nothing follows it. Otherwise NULL. */
static const char *find_end_of_normal(Scanner scanner) {
    while (scanner_peek(&scanner) && !strchr(")]}", *scanner.at))
        scanner.at++;
    if (!scanner_peek(&scanner))
        return NULL;
    const char *end = ++scanner.at;
    scanner_accept(&scanner, ",");
    return scanner_sees_number(&scanner) || !scanner_peek(&scanner) ? end : NULL;
}

static bool read_plane_of_normal(Scanner *scanner, const char *end_of_normal, HalfSpace *plane) {
    Scanner first = scanner_between(scanner, scanner->at, end_of_normal);
    Vector normal = {0};
    Number constant = {0};
    if (!read_exactly(&first, "plane's normal", 1, 3, &normal))
        return false;
    scanner->at = end_of_normal;
    scanner_accept(scanner, ",");
    if (!scanner_peek(scanner))
        return scanner_expected(scanner, "the constant c, or two more points");
    if (!scan_lone_number(scanner, &constant))
        return false;
    *plane = half_space_of_normal(normal, constant);
    return half_space_is_valid(plane) ||
           scanner_fail(scanner, "a zero normal; expected a direction, such as (0, 0, 1)");
}

bool read_plane(Scanner *scanner, HalfSpace *plane) {
    if (sees_equation(*scanner))
        return read_plane_of_equation(scanner, plane);
    const char *end_of_normal = find_end_of_normal(*scanner);
    return end_of_normal ? read_plane_of_normal(scanner, end_of_normal, plane)
                         : read_plane_of_points(scanner, plane);
}

/* ---- Text with no keyword ---- */

/* Whether that letter, in either case, is a word of its own between these places. */
static bool has_name(const char *start, const char *end, char letter) {
    for (const char *at = start; at < end; at++)
        if (tolower((unsigned char)*at) == letter && (at == start || !is_letter(at[-1])) &&
            (at + 1 == end || !(is_letter(at[1]) || is_digit(at[1]) || at[1] == '_')))
            return true;
    return false;
}

/* A, B, C and P are probably a triangle and a probe, while P, Q, R, S or M, N, O, P are corners. */
static bool check_no_probe_among(Scanner *scanner, const Tuples *tuples) {
    const char *start = scanner->at, *end = scanner->end;
    if (tuples->count != 4 || has_name(start, end, 'q') || has_name(start, end, 'o'))
        return true;
    /* Unless the others have letters too, a P before the first may be the name of the list. */
    return !has_name(has_name(start, end, 'b') ? start : tuples->items[0].end, end, 'p') ||
           scanner_fail(scanner,
                        "four points with a P may be a triangle and a probe, or a polygon; "
                        "expected \"triangle\" before three and \"probe\" before P, or "
                        "\"polygon\" before all");
}

bool guess_keyword(Scanner *scanner, Keyword *keyword) {
    static const Keyword BY_COUNT[] = {PROBE, PROBE, LINE, TRIANGLE};
    Scanner ahead = *scanner;
    Equation equation = {0};
    Tuples tuples = {0};
    const bool is_equation = sees_equation(ahead);
    const bool read =
        is_equation ? read_equation(&ahead, &equation)
                    : read_list(&ahead, false, &tuples) && check_no_probe_among(scanner, &tuples);
    if (is_equation)
        *keyword = equation.names_z ? PLANE : LINE;
    else
        *keyword = tuples.count > 3 ? POLYGON : BY_COUNT[tuples.count];
    free(tuples.items);
    if (!read && !is_equation &&
        sees_equation(scanner_between(scanner, scanner->at, scanner_line_end(scanner))))
        scanner_fail(scanner, ", or the word line before each of several equations");
    scanner->at = read ? scanner->at : ahead.at;
    return read;
}
