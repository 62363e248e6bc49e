/* A triangle drawn pixel by pixel, with three additions for each. A copy of the listing gets its
 * helpers from plain/triangle.h. */
#include "algorithms/fill.h"

#include "algorithms/margin.h"
#include "algorithms/triangle_names.h"

typedef struct {
    unsigned char *pixels;
    size_t columns, filled;
} Image;

Vector grid_centre(Arena *arena, const Grid *grid, size_t column, size_t row) {
    const Number across = number_multiply(arena, grid->side, number_whole((int32_t)column));
    const Number down = number_multiply(arena, grid->side, number_whole((int32_t)row));
    return (Vector){.x = number_add(arena, grid->first.x, across),
                    .y = (grid->y_down ? number_add : number_subtract)(arena, grid->first.y, down)};
}

/* It starts one pixel up and left of the grid, so that every pixel is reached by a step. */
Edge grid_edge(Arena *arena, const Grid *grid, Vector a, Vector b) {
    const Vector step = vector_scale(arena, vector_subtract(arena, a, b), grid->side);
    const Number right = step.y, down = grid->y_down ? number_negate(step.x) : step.x;
    const Number start = number_subtract(arena, cross_product(arena, a, b, grid->first),
                                         number_add(arena, right, down));
    return (Edge){start, start, right, down};
}

bool grid_covers(const Grid *grid, const Vector corners[3], Vector p) {
    const bool is_mirrored = grid->rule == RULE_TOP_LEFT && grid->y_down;
    return triangle_covers(corners, p, is_mirrored ? RULE_TOP_LEFT_Y_DOWN : grid->rule);
}

/* The exact rules differ only where a sign is 0, so everywhere else the signs decide. */
bool grid_covers_pixel(Arena *arena, const Grid *grid, const Vector corners[3], size_t column,
                       size_t row, const int signs[3]) {
    if (grid->rule != RULE_CLASSIC && signs[0] != 0 && signs[1] != 0 && signs[2] != 0)
        return signs[0] == signs[1] && signs[1] == signs[2];
    return grid_covers(grid, corners, grid_centre(arena, grid, column, row));
}

static void plot(Image *image, size_t x, size_t y) {
    image->filled++;
    if (image->pixels)
        image->pixels[y * image->columns + x]++;
}

/* These pass on what the listing leaves out: the arena, and what a boundary rule needs. */
#define edge(a, b, grid) grid_edge(arena, grid, a, b)
#define plus(a, b) number_add(arena, a, b)
#define covers(ab, bc, ca)                                                                         \
    grid_covers_pixel(                                                                             \
        arena, grid, (const Vector[]){a, b, c}, x, y,                                              \
        (const int[]){number_sign((ab).value), number_sign((bc).value), number_sign((ca).value)})

// clang-format off
/* An edge's cross product changes by the same amount with each step right, and with each step down.
 * The three start one pixel up and left of the grid. */
LISTED void fill(Point a, Point b, Point c, const Grid *grid, Image *image,
                 Arena *arena, Trace *trace) {
    Edge ab = edge(a, b, grid);                                 NOTE(FILL_AB, 0);
    Edge bc = edge(b, c, grid);                                 NOTE(FILL_BC, 0);
    Edge ca = edge(c, a, grid);                                 NOTE(FILL_CA, 0);
    for (size_t y = 0; y < grid->rows; y++) {                   NOTE(FILL_ROW, y);
        ab.value = ab.start = plus(ab.start, ab.down);          NOTE(FILL_DOWN_AB, 0);
        bc.value = bc.start = plus(bc.start, bc.down);          NOTE(FILL_DOWN_BC, 0);
        ca.value = ca.start = plus(ca.start, ca.down);          NOTE(FILL_DOWN_CA, 0);
        for (size_t x = 0; x < grid->columns; x++) {            NOTE(FILL_COLUMN, x);
            ab.value = plus(ab.value, ab.right);                NOTE(FILL_RIGHT_AB, 0);
            bc.value = plus(bc.value, bc.right);                NOTE(FILL_RIGHT_BC, 0);
            ca.value = plus(ca.value, ca.right);                NOTE(FILL_RIGHT_CA, 0);
            if (covers(ab, bc, ca)) plot(image, x, y);          STEP(FILL_PIXEL, image->filled);
        }
    }
}
// clang-format on

size_t triangle_fill(Arena *arena, const Vector corners[3], const Grid *grid, unsigned char *pixels,
                     Trace *trace) {
    Image image = {.columns = grid->columns};
    image.pixels = pixels;
    trace_start(trace);
    fill(corners[A], corners[B], corners[C], grid, &image, arena, trace);
    return image.filled;
}
