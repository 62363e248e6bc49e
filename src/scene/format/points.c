/* A comma parts coordinates, so a decimal comma first shows as some other fault: a coordinate too
 * many, or a space or semicolon where a comma should be. Those faults look for it before they
 * report themselves. */
#include "scene/format/points.h"

#include "base/memory.h"
#include "scene/format/decimal.h"
#include "scene/shape.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    hp_vec3 point;
    size_t count;            /* of coordinates; those after the third are dropped */
    const char *start, *end; /* its text */
} Tuple;

typedef struct {
    Tuple *items;
    size_t count, capacity;
} Tuples;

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
    buffer_add(scanner->error, "a decimal comma in ");
    scanner_quote(scanner, tuple->start, tuple->end);
    return scanner_fail(scanner, "; expected decimal points, as in (1.5, 2.5)");
}

static bool fail_ambiguous(Scanner *scanner, const Tuple *tuple) {
    scanner_quote(scanner, tuple->start, tuple->end);
    return scanner_fail(scanner, " may have a decimal comma; expected a decimal point, as in "
                                 "(1.5, 2), or evenly spaced commas, as in (1, 5, 2)");
}

static bool fail_coordinate_count(Scanner *scanner, const Tuple *tuple, size_t most,
                                  const char *expected) {
    const bool too_many = tuple->count > most;
    if (too_many && looks_like_decimal_comma(tuple))
        return fail_decimal_comma(scanner, tuple);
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

static bool read_coordinates(Scanner *scanner, Tuple *tuple) {
    double values[3] = {0, 0, 0};
    do {
        double value = 0;
        if (!scan_number(scanner, &value))
            return false;
        if (tuple->count < 3)
            values[tuple->count] = value;
        tuple->count++;
    } while (scanner_accept(scanner, ","));
    tuple->point = (hp_vec3){values[0], values[1], values[2]};
    tuple->end = scanner->at;
    if (scanner_peek(scanner) != ';' && !scanner_sees_number(scanner))
        return true;
    const char *bracket = memchr(scanner->at, ')', (size_t)(scanner->end - scanner->at));
    tuple->end = bracket ? bracket + 1 : scanner->end;
    if (has_comma_among_digits(tuple))
        return fail_decimal_comma(scanner, tuple);
    return scanner_expected(scanner, "a comma between coordinates, as in (1.5, 2)");
}

static bool read_tuple(Scanner *scanner, Tuple *tuple) {
    const bool bare = scanner_sees_number(scanner);
    *tuple = (Tuple){.start = scanner->at, .end = scanner->at};
    if (bare)
        return scanner_fail(scanner, "a point without brackets; expected one such as (1, 2)");
    if (!scanner_accept(scanner, "("))
        return scanner_expected(scanner, "a point in round brackets, such as (1, 2)");
    if (!read_coordinates(scanner, tuple))
        return false;
    if (!scanner_accept(scanner, ")"))
        return scanner_expected(scanner, "a comma or a closing bracket");
    tuple->end = scanner->at;
    return true;
}

/* Reads to the end of the line, or to one more than `limit`. */
static bool read_tuples(Scanner *scanner, Tuples *tuples, size_t limit) {
    while (scanner_peek(scanner) && tuples->count <= limit) {
        tuples->items =
            memory_reserve(tuples->items, &tuples->capacity, tuples->count + 1, sizeof(Tuple));
        if (!read_tuple(scanner, &tuples->items[tuples->count++]))
            return false;
        scanner_accept(scanner, ",");
    }
    return true;
}

static bool has_room(Scanner *scanner, size_t count, size_t room) {
    _Static_assert(SCENE_POINT_LIMIT == 100000, "the message names the limit");
    return count <= room ||
           scanner_fail(scanner, "too many points; expected at most the limit of 100,000");
}

static bool fail_point_count(Scanner *scanner, const char *what, size_t found, size_t count) {
    return scanner_fail(scanner, "the %s has %zu point%s; expected %zu", what, found,
                        found == 1 ? "" : "s", count);
}

static bool read_exactly(Scanner *scanner, const char *what, size_t count, size_t coordinates,
                         hp_vec3 *points) {
    size_t found = 0;
    for (; scanner_peek(scanner); found++) {
        Tuple tuple;
        if (!has_room(scanner, found + 1, SCENE_POINT_LIMIT) || !read_tuple(scanner, &tuple) ||
            !has_coordinates(scanner, &tuple, coordinates))
            return false;
        if (found < count)
            points[found] = tuple.point;
        scanner_accept(scanner, ",");
    }
    return found == count || fail_point_count(scanner, what, found, count);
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
    buffer_format(scanner->error, "the %s mixes 2D and 3D points, ", what);
    scanner_quote(scanner, flat->start, flat->end);
    buffer_add(scanner->error, " and ");
    scanner_quote(scanner, spatial->start, spatial->end);
    return scanner_fail(scanner, "; expected all (x, y) or all (x, y, z)%s",
                        has_comma_among_digits(spatial) ? ", and no decimal comma" : "");
}

/* Flat or in space. A `count` of 0 stands for any number but none. */
static Shape *read_points(Scanner *scanner, const char *what, size_t count, size_t room) {
    Tuples tuples = {0};
    Shape *shape = NULL;
    if (read_tuples(scanner, &tuples, room) && has_room(scanner, tuples.count, room) &&
        check_dimensions(scanner, what, &tuples)) {
        if (count ? tuples.count == count : tuples.count > 0)
            shape = shape_new(SHAPE_POLYGON, tuples.count);
        else if (count)
            fail_point_count(scanner, what, tuples.count, count);
        else
            scanner_fail(scanner, "the %s has no points; expected some, such as (1, 2)", what);
    }
    for (size_t i = 0; shape && i < tuples.count; i++) {
        shape->points[i] = tuples.items[i].point;
        shape->spatial = tuples.items[i].count == 3;
    }
    free(tuples.items);
    return shape;
}

Shape *read_shape(Scanner *scanner, ShapeKind kind, size_t room) {
    Shape *shape = kind == SHAPE_TRIANGLE ? read_points(scanner, "triangle", 3, room)
                                          : read_points(scanner, "polygon", 0, room);
    if (shape)
        shape->kind = kind;
    return shape;
}

bool read_probe(Scanner *scanner, Scene *scene) {
    Shape *point = read_points(scanner, "probe", 1, SCENE_POINT_LIMIT);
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

bool read_line(Scanner *scanner, Cutter *cutter) {
    hp_vec2 points[2];
    if (!read_flat_points(scanner, "line", 2, points))
        return false;
    *cutter = (Cutter){.kind = CUTTER_LINE, .line = {points[0], points[1]}};
    return cutter_is_valid(*cutter) ||
           scanner_fail(scanner, "a line through one point; expected two different points");
}

static bool read_plane_of_points(Scanner *scanner, Cutter *cutter) {
    hp_vec3 points[3] = {{0, 0, 0}};
    if (!read_exactly(scanner, "plane", 3, 3, points))
        return false;
    cutter->plane = hp_plane_from_points(points[0], points[1], points[2]);
    return cutter_is_valid(*cutter) ||
           scanner_fail(scanner, "the plane's points lie on one line, which gives a zero normal; "
                                 "expected three that make a triangle");
}

bool read_plane(Scanner *scanner, Cutter *cutter) {
    *cutter = (Cutter){.kind = CUTTER_PLANE};
    Scanner from_start = *scanner;
    Tuple normal;
    if (!read_tuple(scanner, &normal) || !has_coordinates(scanner, &normal, 3))
        return false;
    scanner_accept(scanner, ",");
    if (scanner_peek(scanner) == '(') {
        *scanner = from_start;
        return read_plane_of_points(scanner, cutter);
    }
    if (!scanner_peek(scanner))
        return scanner_expected(scanner, "the constant c, or two more points");
    double constant = 0;
    if (!scan_lone_number(scanner, &constant))
        return false;
    cutter->plane = hp_plane_from_normal(normal.point, constant);
    return cutter_is_valid(*cutter) ||
           scanner_fail(scanner, "a zero normal; expected a direction, such as (0, 0, 1)");
}

/* A prompt has no comments, so there a # is one more thing left over. */
static bool scan_end_of_prompt(Scanner *scanner) {
    return scan_end(scanner) && (scanner->at == scanner->end ||
                                 scanner_fail(scanner, "found \"#\"; expected nothing more"));
}

int scene_parse_point(const char *text, hp_vec3 *point, Buffer *error) {
    Scanner scanner = {text, text + strlen(text), error};
    Tuple tuple = {.start = text, .end = text};
    const bool read = scanner_peek(&scanner) == '(' ? read_tuple(&scanner, &tuple)
                                                    : read_coordinates(&scanner, &tuple);
    if (!read || !scan_end_of_prompt(&scanner) || !is_flat_or_spatial(&scanner, &tuple))
        return 0;
    if (looks_like_decimal_comma(&tuple)) {
        fail_ambiguous(&scanner, &tuple);
        return 0;
    }
    *point = tuple.point;
    return (int)tuple.count;
}

bool scene_parse_plane(const char *text, hp_plane *plane, Buffer *error) {
    Scanner scanner = {text, text + strlen(text), error};
    Cutter cutter;
    if (!read_plane(&scanner, &cutter) || !scan_end_of_prompt(&scanner))
        return false;
    *plane = cutter.plane;
    return true;
}

void write_points_by(NumberWriter write, const hp_vec3 *points, size_t count, bool spatial,
                     Buffer *text) {
    for (size_t i = 0; i < count; i++) {
        const double coordinates[] = {points[i].x, points[i].y, points[i].z};
        for (int axis = 0; axis < (spatial ? 3 : 2); axis++) {
            buffer_add(text, axis ? ", " : i ? " (" : "(");
            write(coordinates[axis], text);
        }
        buffer_add(text, ")");
    }
}

void write_points(const hp_vec3 *points, size_t count, bool spatial, Buffer *text) {
    write_points_by(decimal_write, points, count, spatial, text);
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
