/* Where commas part coordinates, a decimal comma first shows as a coordinate too many. That fault
 * looks for it before it reports itself. */
#include "scene/format/points.h"

#include "scene/format/decimal.h"
#include "scene/format/equation.h"
#include "scene/format/list.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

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
        Scanner rest = {at + 1, tuple->end, NULL};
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

static bool is_flat_or_spatial(Scanner *scanner, const Tuple *tuple) {
    return tuple->count == 2 || tuple->count == 3 ||
           fail_coordinate_count(scanner, tuple, 3, "(x, y) or (x, y, z)");
}

/* Every point must be (x, y), or every point (x, y, z). */
static bool check_dimensions(Scanner *scanner, const char *what, const Tuples *tuples) {
    const Tuple *flat = NULL, *spatial = NULL;
    bool all_doubtful = true;
    for (size_t i = 0; i < tuples->count; i++) {
        const Tuple *tuple = &tuples->items[i];
        if (!is_flat_or_spatial(scanner, tuple))
            return false;
        if (tuple->count == 2 && !flat)
            flat = tuple;
        if (tuple->count == 3 && !spatial)
            spatial = tuple;
        if (tuple->count == 3 && !looks_like_decimal_comma(tuple))
            all_doubtful = false;
    }
    if (spatial && all_doubtful)
        return flat ? fail_decimal_comma(scanner, spatial) : fail_ambiguous(scanner, spatial);
    if (!flat || !spatial)
        return true;
    scanner->at = flat > spatial ? flat->start : spatial->start;
    buffer_format(scanner->error, "the %s mixes 2D and 3D points, ", what);
    scanner_quote(scanner, flat->start, flat->end);
    buffer_add(scanner->error, " and ");
    scanner_quote(scanner, spatial->start, spatial->end);
    return scanner_fail(scanner, "; expected all (x, y) or all (x, y, z)%s",
                        has_comma_among_digits(spatial) ? ", and no decimal comma" : "");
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

static bool read_exactly(Scanner *scanner, const char *what, size_t count, size_t coordinates,
                         hp_vec3 *points) {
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
    return tuples->count == 4 && points_equal(&tuples->items[0].point, &tuples->items[3].point, 1);
}

Shape *read_points(Scanner *scanner, const char *what, size_t count) {
    Tuples tuples = {0};
    Shape *shape = NULL;
    if (read_list(scanner, count == 1, &tuples) && check_dimensions(scanner, what, &tuples)) {
        tuples.count -= count == 3 && is_closed_triangle(&tuples);
        if (has_points(scanner, what, &tuples, count))
            shape = shape_new(SHAPE_POLYGON, tuples.count);
    }
    for (size_t i = 0; shape && i < tuples.count; i++) {
        shape->points[i] = tuples.items[i].point;
        shape->spatial = tuples.items[i].count == 3;
    }
    free(tuples.items);
    return shape;
}

Shape *read_shape(Scanner *scanner, ShapeKind kind, size_t room) {
    Shape *shape = kind == SHAPE_TRIANGLE ? read_points(scanner, "triangle", 3)
                                          : read_points(scanner, "polygon", 0);
    if (shape && shape->count > room) {
        shape_release(shape);
        fail_too_many_points(scanner);
        return NULL;
    }
    if (shape)
        shape->kind = kind;
    return shape;
}

bool read_probe(Scanner *scanner, Scene *scene) {
    Shape *point = read_points(scanner, "probe", 1);
    if (!point)
        return false;
    scene->has_probe = true;
    scene->probe = point_flat(point->points[0]);
    scene->probe_z = point->points[0].z;
    scene->probe_is_spatial = point->spatial;
    shape_release(point);
    return true;
}

bool read_flat_points(Scanner *scanner, const char *what, size_t count, hp_vec2 *points) {
    hp_vec3 raised[2] = {{0, 0, 0}};
    const bool read = read_exactly(scanner, what, count, 2, raised);
    for (size_t i = 0; i < count; i++)
        points[i] = point_flat(raised[i]);
    return read;
}

static bool read_line_of_equation(Scanner *scanner, Cutter *cutter, const char **remark) {
    Equation equation;
    if (!read_equation(scanner, &equation))
        return false;
    if (equation.normal.z != 0)
        return scanner_fail(scanner, "the line's equation has z; expected x and y, or a plane");
    *cutter = cutter_of_line(equation_line(&equation, remark));
    return cutter_is_valid(*cutter) ||
           scanner_fail(scanner, "the line is out of range; expected points that doubles can hold");
}

bool read_line(Scanner *scanner, Cutter *cutter, const char **remark) {
    hp_vec2 points[2];
    if (sees_equation(*scanner))
        return read_line_of_equation(scanner, cutter, remark);
    if (!read_flat_points(scanner, "line", 2, points))
        return false;
    *cutter = (Cutter){.kind = CUTTER_LINE, .line = {points[0], points[1]}};
    return cutter_is_valid(*cutter) ||
           scanner_fail(scanner, "a line through one point; expected two different points");
}

static bool read_plane_of_points(Scanner *scanner, hp_plane *plane) {
    hp_vec3 points[3] = {{0, 0, 0}};
    if (!read_exactly(scanner, "plane", 3, 3, points))
        return false;
    *plane = hp_plane_from_points(points[0], points[1], points[2]);
    return cutter_is_valid((Cutter){.kind = CUTTER_PLANE, .plane = *plane}) ||
           scanner_fail(scanner, "the plane's points lie on one line, which gives a zero normal; "
                                 "expected three that make a triangle");
}

static bool read_plane_of_equation(Scanner *scanner, hp_plane *plane) {
    Equation equation;
    if (!read_equation(scanner, &equation))
        return false;
    *plane = equation_plane(&equation);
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

static bool read_plane_of_normal(Scanner *scanner, const char *end_of_normal, hp_plane *plane) {
    Scanner first = {scanner->at, end_of_normal, scanner->error};
    hp_vec3 normal = {0, 0, 0};
    double constant = 0;
    if (!read_exactly(&first, "plane's normal", 1, 3, &normal))
        return false;
    scanner->at = end_of_normal;
    scanner_accept(scanner, ",");
    if (!scanner_peek(scanner))
        return scanner_expected(scanner, "the constant c, or two more points");
    if (!scan_lone_number(scanner, &constant))
        return false;
    *plane = hp_plane_from_normal(normal, constant);
    return cutter_is_valid((Cutter){.kind = CUTTER_PLANE, .plane = *plane}) ||
           scanner_fail(scanner, "a zero normal; expected a direction, such as (0, 0, 1)");
}

bool read_plane(Scanner *scanner, Cutter *cutter) {
    *cutter = (Cutter){.kind = CUTTER_PLANE};
    if (sees_equation(*scanner))
        return read_plane_of_equation(scanner, &cutter->plane);
    const char *end_of_normal = find_end_of_normal(*scanner);
    return end_of_normal ? read_plane_of_normal(scanner, end_of_normal, &cutter->plane)
                         : read_plane_of_points(scanner, &cutter->plane);
}

/* Whether that letter, in either case, is a word of its own between these places. */
static bool has_name(const char *start, const char *end, char letter) {
    for (const char *at = start; at < end; at++)
        if (tolower((unsigned char)*at) == letter && (at == start || !is_letter(at[-1])) &&
            (at + 1 == end || !(is_letter(at[1]) || is_digit(at[1]) || at[1] == '_')))
            return true;
    return false;
}

/* A, B, C and P are a question, while P, Q, R and S or M, N, O and P are corners. */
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

bool identify_thing(Scanner *scanner, Thing *thing) {
    static const Thing BY_COUNT[] = {THING_PROBE, THING_PROBE, THING_LINE, THING_TRIANGLE};
    Scanner ahead = *scanner;
    Equation equation = {0};
    Tuples tuples = {0};
    const bool is_equation = sees_equation(ahead);
    const bool read =
        is_equation ? read_equation(&ahead, &equation)
                    : read_list(&ahead, false, &tuples) && check_no_probe_among(scanner, &tuples);
    if (is_equation)
        *thing = equation.names_z ? THING_PLANE : THING_LINE;
    else
        *thing = tuples.count > 3 ? THING_POLYGON : BY_COUNT[tuples.count];
    free(tuples.items);
    if (!read && !is_equation &&
        sees_equation((Scanner){scanner->at, scanner_line_end(scanner), NULL}))
        scanner_fail(scanner, ", or the word line before each of several equations");
    scanner->at = read ? scanner->at : ahead.at;
    return read;
}

void write_points(const hp_vec3 *points, size_t count, bool spatial, Buffer *text) {
    for (size_t i = 0; i < count; i++) {
        const double coordinates[] = {points[i].x, points[i].y, points[i].z};
        for (int axis = 0; axis < (spatial ? 3 : 2); axis++) {
            buffer_add(text, axis ? ", " : i ? " (" : "(");
            decimal_write(coordinates[axis], text);
        }
        buffer_add(text, ")");
    }
}

void write_plane(const hp_plane *plane, Buffer *text) {
    if (plane->form == HP_PLANE_POINTS) {
        write_points(plane->points, 3, true, text);
    } else {
        write_points(&plane->normal, 1, true, text);
        buffer_add(text, " ");
        decimal_write(plane->constant, text);
    }
}
