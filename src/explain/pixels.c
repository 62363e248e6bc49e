/* Finds the pixels of a whole scene for the reports, with the scan that the Pixels view uses. */
#include "explain/pixels.h"

#include "explain/facts.h"

#include <math.h>

/* ---- The grid ---- */

const Term PIXEL_SIDE_OPTION = {"pixel-side", {{.kind = ARGUMENT_POSITIVE, .name = "the side"}}};

const char *const RULE_WORDS[] = {[RULE_CLASSIC] = "classic",
                                  [RULE_STRICT] = "strict",
                                  [RULE_INCLUSIVE] = "inclusive",
                                  [RULE_TOP_LEFT] = "top-left",
                                  NULL};
const Term RULE_OPTION = {"rule", {{.kind = ARGUMENT_CHOICE, .name = "rule", .words = RULE_WORDS}}};

Rule pixel_rule(const Setup *setup) {
    return setup_find(setup, &RULE_OPTION) ? (Rule)setup_value(setup, &RULE_OPTION) : RULE_TOP_LEFT;
}

Number index_holding(Arena *arena, Number coordinate, Number side) {
    return number_floor(arena, number_divide(arena, coordinate, side));
}

Vector pixel_holding(Arena *arena, Vector p, Number side) {
    return (Vector){.x = index_holding(arena, p.x, side), .y = index_holding(arena, p.y, side)};
}

Vector pixel_centre(Arena *arena, Vector pixel, Number side) {
    const Number half = number_fraction(1, 2);
    return vector_scale(arena, vector_add(arena, pixel, (Vector){.x = half, .y = half}), side);
}

Reach box_reach(Arena *arena, const Vector corners[3], Number side, int axis) {
    Number least = vector_at(corners[0], axis), greatest = least;
    for (int i = 1; i < 3; i++) {
        const Number at = vector_at(corners[i], axis);
        least = number_compare(at, least) < 0 ? at : least;
        greatest = number_compare(at, greatest) > 0 ? at : greatest;
    }
    /* This is the ceiling less 1, since a box that ends on a border stays out of the next pixel. */
    const Number high = number_subtract(arena, number_whole(-1),
                                        index_holding(arena, number_negate(greatest), side));
    const Number low = index_holding(arena, least, side);
    return (Reach){low, number_compare(high, low) > 0 ? high : low};
}

/* ---- Every pixel of every triangle ---- */

/* A sliver may cover few pixels and still take long to scan, so its box is limited too. */
enum { MOST_PIXELS = 1000000, MOST_ROWS = 1000000, MOST_COLUMNS = 1000000000 };

/* How many columns, or rows, the box has. */
static double box_size(const Shape *triangle, Number side, int axis) {
    Arena arena = {0};
    const Reach reach = box_reach(&arena, triangle->points, side, axis);
    const double size = number_subtract(&arena, reach.high, reach.low).nearest + 1;
    arena_free(&arena);
    return size;
}

/* Goes a row at a time, so that it can stop as soon as it has found more than `most`. */
static Covered find_covered(Arena *arena, const Shape *triangle, Grid grid, size_t most) {
    const size_t rows = (size_t)box_size(triangle, grid.side, 1);
    Covered covered = {{.x = box_reach(arena, triangle->points, grid.side, 0).low,
                        .y = box_reach(arena, triangle->points, grid.side, 1).low},
                       .spans.items = arena_new(arena, 2 * rows, sizeof(Span))};
    grid.columns = (size_t)box_size(triangle, grid.side, 0);
    for (size_t row = 0; row < rows && covered.count <= most; row++) {
        Arena scratch = {0};
        const Vector first = vector_add(&scratch, covered.origin, vector_whole(0, (int32_t)row, 0));
        grid.first = pixel_centre(&scratch, first, grid.side);
        const Spans spans = triangle_spans(&scratch, triangle->points, &grid);
        for (const Span *span = spans.items; span < spans.items + spans.count; span++) {
            covered.spans.items[covered.spans.count++] = (Span){row, span->first, span->end};
            covered.count += span->end - span->first;
        }
        arena_free(&scratch);
    }
    return covered;
}

ScreenFacts shape_on_screen(Arena *arena, const Scene *scene, const Shape *shape) {
    const Outline clipped = shape_is_convex(shape)
                                ? clip_facts(arena, shape, scene, FRUSTUM_SIDES, false).clipped
                                : (Outline){0};
    ScreenFacts screen = screen_facts(arena, scene, &scene->setup, clipped, NULL);
    screen_fill(arena, &screen, pixel_rule(&scene->setup), screen.fan_count);
    return screen;
}

/* Adds the rows that it scanned to `rows`. */
static Covered find_seen(Arena *arena, const Scene *scene, const Shape *triangle, double *rows) {
    Arena scratch = {0};
    const ScreenFacts screen = shape_on_screen(&scratch, scene, triangle);
    Covered covered = {.spans.items = arena_new(arena, screen.covered, sizeof(Span)),
                       .count = screen.covered};
    for (int y = screen.top + 1 - (int)screen.grid.rows; y <= screen.top; y++)
        for (int x = screen.left; x < screen.left + (int)screen.grid.columns; x++) {
            if (!screen_hits(&screen, x, y))
                continue;
            if (!screen_hits(&screen, x - 1, y))
                covered.spans.items[covered.spans.count++] = (Span){(size_t)y, (size_t)x, 0};
            covered.spans.items[covered.spans.count - 1].end = (size_t)x + 1;
        }
    *rows += (double)screen.grid.rows;
    arena_free(&scratch);
    return covered;
}

bool pixel_facts(Arena *arena, const Scene *scene, PixelFacts *facts, Buffer *error) {
    const double *wanted = setup_find(&scene->setup, &PIXEL_SIDE_OPTION);
    const Number side = number_of_double(arena, wanted ? exp2(logb(*wanted)) : 1);
    const Grid row = {
        .side = side, .rows = 1, .y_down = scene->setup.y_down, .rule = pixel_rule(&scene->setup)};
    *facts = (PixelFacts){side, arena_new(arena, scene->shape_count, sizeof(Covered))};
    const bool is_seen = scene_has_frustum(scene);
    const char *excess = NULL;
    double rows = 0;
    for (size_t i = 0, total = 0; i < scene->shape_count && !excess; i++) {
        const Shape *shape = scene->shapes[i];
        if (shape->written.keyword != KEYWORD_TRIANGLE || !(is_seen || shape->is_2d))
            continue;
        rows += is_seen ? 0 : box_size(shape, side, 1);
        if (rows > MOST_ROWS || (!is_seen && box_size(shape, side, 0) > MOST_COLUMNS)) {
            excess = "span more than a million rows in all, or a billion columns";
            break;
        }
        facts->shapes[i] = is_seen ? find_seen(arena, scene, shape, &rows)
                                   : find_covered(arena, shape, row, MOST_PIXELS - total);
        total += facts->shapes[i].count;
        excess = total > MOST_PIXELS ? "cover more" : NULL;
    }
    if (excess)
        buffer_format(error,
                      "--pixels lists up to a million pixels, and the triangles %s. Make the "
                      "pixels larger with \"option %s\"",
                      excess, is_seen ? SCREEN_OPTION.word : PIXEL_SIDE_OPTION.word);
    return !excess;
}

void pixel_index_write(Number origin, size_t offset, Buffer *out) {
    Arena arena = {0};
    const Number index = number_add(&arena, origin, number_whole((int32_t)offset));
    buffer_add(out, number_sign(index) < 0 ? "-" : "");
    buffer_add(out, natural_text(&arena, number_numerator(&arena, index)));
    arena_free(&arena);
}
