#include "report/corners.h"

#include "report/operands.h"

static hp_corner in_order(hp_corner corner) {
    return corner.arriving < corner.leaving ? corner : (hp_corner){corner.leaving, corner.arriving};
}

/* Two edges meet at a vertex, and so do an edge and a line through one of its ends. */
static bool is_vertex(const hp_figure *figure, hp_corner corner, size_t *vertex) {
    *vertex = corner.leaving;
    if (hp_corner_is_vertex(figure, corner))
        return true;
    corner = in_order(corner);
    const hp_line line = hp_figure_border(figure, corner.leaving);
    for (size_t end = 0; end < 2 && corner.arriving < figure->count; end++) {
        *vertex = (corner.arriving + end) % figure->count;
        if (hp_turn(line.q, line.r, figure->vertices[*vertex]) == 0)
            return true;
    }
    return false;
}

Phrase corner_name(const hp_figure *figure, hp_corner corner) {
    size_t vertex;
    if (is_vertex(figure, corner, &vertex))
        return phrase_of("V%zu", vertex);
    const size_t count = figure->count, low = in_order(corner).arriving;
    const size_t line = in_order(corner).leaving - count + 1;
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
    size_t vertex;
    if (is_vertex(figure, corner, &vertex))
        return figure_point(hp_lift(figure->vertices[vertex]), false, set);
    Ratio at[2];
    set_corner(at, figure, corner);
    return phrase_tuple(
        (Phrase[]){figure_text(at[0], FIGURE_PLAIN, set), figure_text(at[1], FIGURE_PLAIN, set)},
        2);
}

static void set_side(Ratio in[4], const hp_figure *figure, hp_corner corner, size_t line) {
    const hp_vec2 q = figure->lines[line].q, r = figure->lines[line].r;
    Ratio at[2];
    set_corner(at, figure, corner);
    in[0] = ratio_difference(r.x, q.x);
    in[1] = ratio_subtract(at[1], ratio_of(q.y));
    in[2] = ratio_difference(r.y, q.y);
    in[3] = ratio_subtract(at[0], ratio_of(q.x));
}

Neighbours neighbours_of_corner_sides(const hp_figure *figure, const hp_corner *corners,
                                      size_t count, size_t line) {
    Neighbours set = {0};
    for (size_t i = 0; i < count; i++) {
        Ratio in[4];
        set_side(in, figure, corners[i], line);
        neighbours_add(&set, operands_determinant(in, 0));
    }
    neighbours_sort(&set);
    return set;
}

Working working_corner_height(const hp_figure *figure, hp_corner corner, size_t line,
                              const Neighbours *heights) {
    Working working = {.name = {"h"}, .formula = {"QR×QV"}};
    Ratio in[4];
    set_side(in, figure, corner, line);
    line_write(&working, (Formula){"A·B - C·D", operands_determinant, 4, 1, FIGURE_SIGNED}, in,
               NULL, heights);
    return working;
}

Working working_corner_side(const hp_figure *figure, hp_corner corner, size_t line) {
    return working_corner_height(figure, corner, line, NULL);
}
