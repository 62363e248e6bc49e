/* fill.c, tuned. Along a row each sign that a rule looks at only rises or only falls, even in
 * rounded arithmetic. So two pixels with the same signs have the same answer as all between. */
#include "library/exact/side.h"
#include "library/grid.h"

/* The signs at p, as the digits of one number. */
HP_INLINE int signs_at(const hp_triangle *triangle, hp_rule rule, hp_vec2 p) {
    const hp_vec2 a = triangle->corners[0], b = triangle->corners[1], c = triangle->corners[2];
    if (rule == HP_RULE_CLASSIC)
        return 4 * (hp_cross_roughly(a, b, p).value > 0) +
               2 * (hp_cross_roughly(a, c, p).value > 0) + (hp_cross_roughly(b, c, p).value > 0);
    const int sides = 9 * hp_turn(a, b, p) + 3 * hp_turn(b, c, p) + hp_turn(c, a, p);
    if (sides != 0)
        return sides;
    /* The triangle has no area and p is on its line, where the order along it decides. */
    return 27 * (9 * hp_order2(p, a) + 3 * hp_order2(p, b) + hp_order2(p, c));
}

/* The first column after `first` whose signs differ from its own. */
static size_t end_of_stretch(const hp_triangle *triangle, const hp_grid *grid, size_t row,
                             size_t first) {
    const int signs = signs_at(triangle, grid->rule, hp_grid_centre(grid, first, row));
    size_t last = first, end = grid->columns;
    while (end - last > 1) {
        const size_t middle = last + (end - last) / 2;
        if (signs_at(triangle, grid->rule, hp_grid_centre(grid, middle, row)) == signs)
            last = middle;
        else
            end = middle;
    }
    return end;
}

size_t hp_grid_spans(const hp_triangle *triangle, const hp_grid *grid, size_t row,
                     hp_span spans[2]) {
    if (row >= grid->rows || !hp_grid_is_usable(grid))
        return 0;
    size_t count = 0;
    for (size_t first = 0, end = 0; first < grid->columns; first = end) {
        end = end_of_stretch(triangle, grid, row, first);
        if (!hp_grid_covers(triangle, grid, hp_grid_centre(grid, first, row)))
            continue;
        if (count > 0 && spans[count - 1].end == first)
            spans[count - 1].end = end;
        else if (count < 2)
            spans[count++] = (hp_span){first, end};
    }
    return count;
}
