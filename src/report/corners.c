#include "report/corners.h"

#include "report/operands.h"

Phrase corner_name(const hp_figure *figure, hp_corner corner) {
    if (hp_corner_is_vertex(figure, corner))
        return phrase_of("V%zu", corner.leaving);
    const size_t count = figure->count;
    const size_t low = corner.arriving < corner.leaving ? corner.arriving : corner.leaving;
    const size_t line = corner.arriving + corner.leaving - low - count + 1;
    return low < count ? phrase_of("V%zuV%zu∩L%zu", low, (low + 1) % count, line)
                       : phrase_of("L%zu∩L%zu", low - count + 1, line);
}

static void set_corner(Ratio at[2], const hp_figure *figure, hp_corner corner) {
    hp_big exact[3];
    hp_corner_exactly(exact, figure, corner);
    for (int axis = 0; axis < 2; axis++)
        at[axis] = (Ratio){exact[axis], exact[2], true};
}

Neighbours neighbours_of_corners(const hp_figure *figure, const hp_corner *corners, size_t count) {
    Neighbours set = {0};
    for (size_t i = 0; i < count; i++) {
        if (hp_corner_is_vertex(figure, corners[i])) {
            neighbours_add_point(&set, hp_lift(figure->vertices[corners[i].leaving]));
        } else {
            Ratio at[2];
            set_corner(at, figure, corners[i]);
            neighbours_add(&set, at[0]);
            neighbours_add(&set, at[1]);
        }
    }
    neighbours_sort(&set);
    return set;
}

Phrase corner_text(const hp_figure *figure, hp_corner corner, const Neighbours *set) {
    if (hp_corner_is_vertex(figure, corner))
        return figure_point(hp_lift(figure->vertices[corner.leaving]), false, set);
    Ratio at[2];
    set_corner(at, figure, corner);
    return phrase_tuple(
        (Phrase[]){figure_text(at[0], FIGURE_PLAIN, set), figure_text(at[1], FIGURE_PLAIN, set)},
        2);
}

Working working_corner_side(const hp_figure *figure, hp_corner corner, size_t line) {
    const hp_vec2 q = figure->lines[line].q, r = figure->lines[line].r;
    Working working = {.name = {"h"}, .formula = {"QR×QV"}};
    Ratio at[2];
    set_corner(at, figure, corner);
    const Ratio in[] = {ratio_difference(r.x, q.x), ratio_subtract(at[1], ratio_of(q.y)),
                        ratio_difference(r.y, q.y), ratio_subtract(at[0], ratio_of(q.x))};
    line_write(&working, (Formula){"A·B - C·D", operands_determinant, 4, 1, FIGURE_SIGNED}, in,
               NULL, NULL);
    return working;
}
