/* The pixels that fill.c covers, found quickly enough for a picture of a million of them.
 *
 * Along a row, each sign that a rule looks at only rises or only falls, even in rounded arithmetic.
 * So two pixels with the same signs have the same answer as all between, and bisection finds where
 * each such stretch ends. */
#include "algorithms/fill.h"

#include "algorithms/triangle.h"

typedef struct {
    Arena *arena; /* for the row in hand */
    const Vector *corners;
    const Grid *grid;
    Plane edges[3]; /* the height of the point (column, row) is the edge's value at that pixel */
    size_t row;
} Scan;

/* Everything that a rule's answer for a pixel depends on. */
typedef struct {
    int sides[3];
    int order; /* against each corner, where all three sides are 0 */
} Signs;

static Plane plane_of_edge(Arena *arena, Edge edge) {
    const Number first = number_add(arena, edge.start, number_add(arena, edge.right, edge.down));
    return plane_of((Vector){.x = edge.right, .y = edge.down}, number_negate(first));
}

static Signs classic_signs(const Vector corners[3], Vector centre) {
    const hp_vec2 a = vector_nearest_xy(corners[0]), b = vector_nearest_xy(corners[1]);
    const hp_vec2 c = vector_nearest_xy(corners[2]), p = vector_nearest_xy(centre);
    return (Signs){.sides = {cross_in_doubles(a, b, p).value > 0,
                             cross_in_doubles(a, c, p).value > 0,
                             cross_in_doubles(b, c, p).value > 0}};
}

static Signs signs_at(const Scan *scan, size_t column) {
    if (scan->grid->rule == RULE_CLASSIC)
        return classic_signs(scan->corners,
                             grid_centre(scan->arena, scan->grid, column, scan->row));
    const Vector pixel = vector_whole((int32_t)column, (int32_t)scan->row, 0);
    Signs signs = {0};
    for (int i = 0; i < 3; i++)
        signs.sides[i] = plane_side(&scan->edges[i], pixel);
    if (signs.sides[0] != 0 || signs.sides[1] != 0 || signs.sides[2] != 0)
        return signs;
    /* The triangle has no area and the centre is on its line, where the order along it decides. */
    const Vector centre = grid_centre(scan->arena, scan->grid, column, scan->row);
    for (int i = 0; i < 3; i++)
        signs.order = 3 * signs.order + vector_order(centre, scan->corners[i]);
    return signs;
}

static bool has_signs(const Scan *scan, size_t column, Signs wanted) {
    const Signs signs = signs_at(scan, column);
    return signs.sides[0] == wanted.sides[0] && signs.sides[1] == wanted.sides[1] &&
           signs.sides[2] == wanted.sides[2] && signs.order == wanted.order;
}

/* The first column after `first` that does not have its signs. */
static size_t end_of_stretch(const Scan *scan, size_t first, Signs signs) {
    size_t last = first, end = scan->grid->columns - 1;
    if (has_signs(scan, end, signs))
        return end + 1;
    while (end - last > 1) {
        const size_t middle = last + (end - last) / 2;
        if (has_signs(scan, middle, signs))
            last = middle;
        else
            end = middle;
    }
    return end;
}

static void add_row(const Scan *scan, Spans *spans) {
    Span *found = spans->items + spans->count;
    size_t count = 0;
    for (size_t first = 0, end = 0; first < scan->grid->columns; first = end) {
        const Signs signs = signs_at(scan, first);
        end = end_of_stretch(scan, first, signs);
        if (!grid_covers_pixel(scan->arena, scan->grid, scan->corners, first, scan->row,
                               signs.sides))
            continue;
        if (count > 0 && found[count - 1].end == first)
            found[count - 1].end = end;
        else if (count < 2)
            found[count++] = (Span){scan->row, first, end};
    }
    spans->count += count;
}

Spans triangle_spans(Arena *arena, const Vector corners[3], const Grid *grid) {
    Spans spans = {arena_new(arena, 2 * grid->rows, sizeof(Span)), 0};
    Arena scratch = {0};
    Scan scan = {.arena = &scratch, .corners = corners, .grid = grid};
    for (int i = 0; i < 3; i++)
        scan.edges[i] =
            plane_of_edge(arena, grid_edge(arena, grid, corners[i], corners[(i + 1) % 3]));
    for (; scan.row < grid->rows; scan.row++) {
        add_row(&scan, &spans);
        arena_free(&scratch);
    }
    return spans;
}
