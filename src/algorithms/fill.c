/* A triangle drawn pixel by pixel, with three additions for each. */
#include "library/exact/formulas.h"
#include "library/exact/triangle.h"
#include "library/literal.h"

typedef hp_grid Grid;

typedef struct {
    unsigned char *pixels;
    size_t columns, filled;
} Image;

/* A running sum that counts its steps, so that the exact test can find its pixel. */
typedef struct {
    double sum;
    size_t rights, downs;
} Number;

typedef struct {
    Point from, to;
    const Grid *grid;
    Number start, value, right, down;
    double error; /* of any sum in the whole scan; infinite or NaN if one may overflow */
} Edge;

HP_INLINE Number plus(Number a, Number b) {
    return (Number){a.sum + b.sum, a.rights + b.rights, a.downs + b.downs};
}

/* It starts one pixel up and left of the grid, so that every pixel is reached by a step. */
HP_INLINE Edge edge(Point a, Point b, const Grid *grid) {
    const double right = (a.y - b.y) * grid->side;
    const double down = (grid->y_down ? b.x - a.x : a.x - b.x) * grid->side;
    const Number start = {hp_cross_roughly(a, b, grid->first).value - right - down, 0, 0};

    /* No sum is beyond `size`, and each step, like each rounding before them, adds u of it. */
    const double steps = (double)grid->columns + (double)grid->rows + 16,
                 reach = steps * grid->side;
    const double size = fabs(b.x - a.x) * (fabs(a.y) + fabs(grid->first.y) + reach) +
                        fabs(b.y - a.y) * (fabs(a.x) + fabs(grid->first.x) + reach);
    const double error = 2 * size * HP_U * steps + HP_UNDERFLOW;
    return (Edge){a, b, grid, start, start, {right, 1, 0}, {down, 0, 1}, error};
}

HP_INLINE bool is_sure(Edge e) {
    return fabs(e.value.sum) > e.error;
}

/* The exact rules differ only on the boundary, so well away from it the sums decide. */
HP_INLINE bool covers(Edge ab, Edge bc, Edge ca) {
    const Grid *grid = ab.grid;
    if (grid->rule != HP_RULE_CLASSIC && is_sure(ab) && is_sure(bc) && is_sure(ca))
        return (ab.value.sum > 0) == (bc.value.sum > 0) && (bc.value.sum > 0) == (ca.value.sum > 0);
    const hp_triangle triangle = {{ab.from, bc.from, ca.from}};
    return hp_grid_covers(&triangle, grid,
                          hp_grid_centre(grid, ab.value.rights - 1, ab.value.downs - 1));
}

HP_INLINE void plot(Image *image, size_t x, size_t y) {
    image->filled++;
    if (image->pixels)
        image->pixels[y * image->columns + x]++;
}

/* The rest are only for the trace, which shows true values in place of the sums. */
static void exact_step(hp_big *result, double to, double from, const Grid *grid) {
    hp_exact_difference(result, to, from);
    hp_big_scale(result, result, ilogb(grid->side));
}

/* What the sum would be after so many steps, if nothing rounded. */
static hp_value true_value(Point a, Point b, const Grid *grid, size_t rights, size_t downs) {
    hp_big value, step;
    hp_exact_cross(&value, a, b, hp_grid_centre(grid, rights - (rights > 0), downs - (downs > 0)));
    if (rights == 0) {
        exact_step(&step, a.y, b.y, grid);
        hp_big_subtract(&value, &value, &step);
    }
    if (downs == 0) {
        exact_step(&step, b.x, a.x, grid);
        (grid->y_down ? hp_big_subtract : hp_big_add)(&value, &value, &step);
    }
    return hp_big_value(&value);
}

static hp_pixel pixel_at(hp_triangle triangle, const Grid *grid, size_t x, size_t y,
                         size_t filled) {
    hp_pixel pixel = {.column = x, .row = y, .filled = filled};
    pixel.covered = hp_grid_covers(&triangle, grid, hp_grid_centre(grid, x, y));
    for (int i = 0; i < 3; i++) {
        const Point a = triangle.corners[i], b = triangle.corners[(i + 1) % 3];
        hp_big step;
        exact_step(&step, a.y, b.y, grid);
        pixel.before[i] = true_value(a, b, grid, x, y + 1);
        pixel.step[i] = hp_big_value(&step);
        pixel.here[i] = true_value(a, b, grid, x + 1, y + 1);
        pixel.signs[i] = hp_value_sign(pixel.here[i]);
    }
    return pixel;
}

#define VALUE(e) .value = true_value((e).from, (e).to, grid, (e).value.rights, (e).value.downs)
#define PIXEL .pixel = pixel_at((hp_triangle){{a, b, c}}, grid, x, y, image->filled)

// clang-format off
/* An edge's cross product changes by the same amount with each step right, and with each step down.
 * The three start one pixel up and left of the grid-> */
LISTED void fill(Point a, Point b, Point c, const Grid *grid, Image *image, hp_tracer *trace) {
    Edge ab = edge(a, b, grid);
    STEP_UNCOUNTED(HP_FILL_AB, VALUE(ab));
    Edge bc = edge(b, c, grid);
    STEP_UNCOUNTED(HP_FILL_BC, VALUE(bc));
    Edge ca = edge(c, a, grid);
    STEP_UNCOUNTED(HP_FILL_CA, VALUE(ca));
    for (size_t y = 0; y < grid->rows; y++) {
        STEP_UNCOUNTED(HP_FILL_ROW, .lap = y);
        ab.value = ab.start = plus(ab.start, ab.down);
        STEP_UNCOUNTED(HP_FILL_DOWN_AB, VALUE(ab));
        bc.value = bc.start = plus(bc.start, bc.down);
        STEP_UNCOUNTED(HP_FILL_DOWN_BC, VALUE(bc));
        ca.value = ca.start = plus(ca.start, ca.down);
        STEP_UNCOUNTED(HP_FILL_DOWN_CA, VALUE(ca));
        for (size_t x = 0; x < grid->columns; x++) {
            STEP_UNCOUNTED(HP_FILL_COLUMN, .number = x);
            ab.value = plus(ab.value, ab.right);
            STEP_UNCOUNTED(HP_FILL_RIGHT_AB, VALUE(ab));
            bc.value = plus(bc.value, bc.right);
            STEP_UNCOUNTED(HP_FILL_RIGHT_BC, VALUE(bc));
            ca.value = plus(ca.value, ca.right);
            STEP_UNCOUNTED(HP_FILL_RIGHT_CA, VALUE(ca));
            if (covers(ab, bc, ca)) plot(image, x, y);
            STEP(HP_FILL_PIXEL, PIXEL);
        }
    }
}
// clang-format on

size_t hp_literal_fill(const hp_triangle *triangle, const hp_grid *grid, unsigned char *pixels,
                       hp_tracer *trace) {
    hp_tracer_start(trace, NULL, NULL);
    if (!hp_grid_is_usable(grid))
        return 0;
    Image image = {.columns = grid->columns};
    image.pixels = pixels;
    fill(triangle->corners[A], triangle->corners[B], triangle->corners[C], grid, &image, trace);
    return image.filled;
}
