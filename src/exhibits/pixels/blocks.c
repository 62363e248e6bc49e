/* Which pixel holds a point, which pixels are in view, and which are in a triangle's box. */
#include "exhibits/pixels/blocks.h"

#include "exhibits/pixels/settings.h"

/* The i or j of the pixel that holds a coordinate. */
static Number index_holding(Arena *arena, Number coordinate, Number side) {
    return number_floor(arena, number_divide(arena, coordinate, side));
}

Vector pixel_holding(Arena *arena, Vector p, Number side) {
    return (Vector){.x = index_holding(arena, p.x, side), .y = index_holding(arena, p.y, side)};
}

Vector pixel_centre(Arena *arena, Vector pixel, Number side) {
    const Number half = number_fraction(1, 2);
    return vector_scale(arena, vector_add(arena, pixel, (Vector){.x = half, .y = half}), side);
}

Grid grid_in_view(Arena *arena, const Display *display) {
    const Camera *camera = &display_viewport(display)->camera;
    const Number side = number_of_double(arena, pixel_side(display));
    hp_vec2 window[2];
    camera_window(camera, camera->box, &window[0], &window[1]);
    const Vector low =
        pixel_holding(arena, vector_of_doubles(arena, point_on_floor(window[0])), side);
    const Vector high =
        pixel_holding(arena, vector_of_doubles(arena, point_on_floor(window[1])), side);
    const Vector top_left = {.x = low.x, .y = camera->y_down ? low.y : high.y};
    const hp_vec2 size = vector_nearest_xy(vector_subtract(arena, high, low));
    return (Grid){.first = pixel_centre(arena, top_left, side),
                  .side = side,
                  .columns = (size_t)size.x + 1,
                  .rows = (size_t)size.y + 1,
                  .y_down = camera->y_down,
                  .rule = pixel_rule(&display->setup)};
}

/* The least and the greatest i, or j, of the pixels that a bounding box reaches into. */
typedef struct {
    Number low, high;
} Reach;

static Reach box_reach(Arena *arena, const Vector corners[3], Number side, int axis) {
    Number least = vector_at(corners[0], axis), greatest = least;
    for (int i = 1; i < 3; i++) {
        const Number at = vector_at(corners[i], axis);
        least = number_compare(at, least) < 0 ? at : least;
        greatest = number_compare(at, greatest) > 0 ? at : greatest;
    }
    /* A box that ends on a border does not reach into the next pixel: this is the ceiling, less 1.
     */
    const Number high = number_subtract(arena, number_whole(-1),
                                        index_holding(arena, number_negate(greatest), side));
    const Number low = index_holding(arena, least, side);
    return (Reach){low, number_compare(high, low) > 0 ? high : low};
}

/* Some of the view's columns, or rows. `end` is the one after the last. */
typedef struct {
    size_t first, end;
} Range;

static Range range_in_view(Arena *arena, const Grid *view, const Vector corners[3], int axis) {
    const Reach reach = box_reach(arena, corners, view->side, axis);
    const Number first = index_holding(arena, vector_at(view->first, axis), view->side);
    /* A whole number's nearest double is exact, unless it is far outside the view. */
    const double low = number_subtract(arena, reach.low, first).nearest;
    const double high = number_subtract(arena, reach.high, first).nearest;
    const double count = (double)(axis == 0 ? view->columns : view->rows);
    const bool counts_down = axis == 1 && !view->y_down;
    return (Range){(size_t)clamp(counts_down ? -high : low, 0, count),
                   (size_t)clamp((counts_down ? -low : high) + 1, 0, count)};
}

Tile block_around(Arena *arena, const Grid *view, const Vector corners[3]) {
    const Range columns = range_in_view(arena, view, corners, 0);
    const Range rows = range_in_view(arena, view, corners, 1);
    Tile block = {*view, columns.first, rows.first};
    block.grid.first = grid_centre(arena, view, columns.first, rows.first);
    block.grid.columns = columns.end - columns.first;
    block.grid.rows = block.grid.columns ? rows.end - rows.first : 0;
    return block;
}

bool box_has_pixel(const Vector corners[3], Number side, Vector pixel) {
    Arena arena = {0};
    bool has = true;
    for (int axis = 0; axis < 2 && has; axis++) {
        const Reach reach = box_reach(&arena, corners, side, axis);
        const Number index = vector_at(pixel, axis);
        has = number_compare(reach.low, index) <= 0 && number_compare(index, reach.high) <= 0;
    }
    arena_free(&arena);
    return has;
}
