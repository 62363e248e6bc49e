#include "report/cuts.h"

#include "library/exact/direction.h"
#include "explain/facts.h"

static size_t after(const Shape *polygon, size_t vertex) {
    return (vertex + 1) % polygon->count;
}

hp_exact_plane cut_plane(Cutter cutter) {
    const hp_plane plane = cutter_plane(cutter);
    hp_exact_plane exact;
    hp_exact_plane_set(&exact, &plane);
    return exact;
}

/* With the library's tie-break, so that the same run is chosen from several. */
static size_t highest_vertex(const Shape *polygon, const hp_exact_plane *plane, int up) {
    size_t highest = 0;
    hp_big peak, height;
    hp_exact_height(&peak, plane, polygon->points[0]);
    for (size_t i = 1; i < polygon->count; i++) {
        hp_exact_height(&height, plane, polygon->points[i]);
        hp_big_subtract(&height, &height, &peak);
        const int order = up * height.sign;
        if (order > 0 ||
            (order == 0 && hp_order3(polygon->points[i], polygon->points[highest]) > 0)) {
            hp_big_add(&peak, &peak, &height);
            highest = i;
        }
    }
    return highest;
}

Cuts cuts_of(const Shape *polygon, Cutter cutter, const hp_split *split) {
    if (split->configuration != HP_SPLIT_BY_PLANE)
        return (Cuts){0};
    const hp_plane plane = cutter_plane(cutter);
    const hp_exact_plane exact = cut_plane(cutter);
    const int up = hp_direction_exactly(exact.normal).sign;
    size_t start = split->irregular ? highest_vertex(polygon, &exact, up) : 0;
    while (side_of_plane(&plane, polygon->points[start]) != up)
        start++;

    Cuts cuts = {.count = 2};
    for (int back = 0; back < 2; back++) {
        size_t last, next = start;
        do {
            last = next;
            next = back ? (last ? last : polygon->count) - 1 : after(polygon, last);
        } while (side_of_plane(&plane, polygon->points[next]) != -up);
        const bool at_vertex = side_of_plane(&plane, polygon->points[last]) == 0;
        cuts.at[back == (up > 0)] = (Cut){back ? next : last, back ? last : next, at_vertex, last};
    }
    return cuts;
}

static Ratio height_over(const hp_exact_plane *plane, hp_vec3 point) {
    hp_big height;
    hp_exact_height(&height, plane, point);
    return ratio_of_big(&height);
}

Ratio cut_height(Cutter cutter, hp_vec3 point) {
    const hp_exact_plane plane = cut_plane(cutter);
    return height_over(&plane, point);
}

bool cut_crosses(const Shape *polygon, const hp_plane *plane, size_t from) {
    return side_of_plane(plane, polygon->points[from]) *
               side_of_plane(plane, polygon->points[after(polygon, from)]) <
           0;
}

Ratio cut_t(const Shape *polygon, Cutter cutter, size_t from) {
    const Ratio ha = cut_height(cutter, polygon->points[from]);
    const Ratio hb = cut_height(cutter, polygon->points[after(polygon, from)]);
    return ratio_divide(ha, ratio_subtract(ha, hb));
}

static Ratio coordinate_at(const Shape *polygon, size_t from, Ratio t, int axis) {
    const Ratio a = ratio_of(hp_coordinate(polygon->points[from], axis));
    const Ratio b = ratio_of(hp_coordinate(polygon->points[after(polygon, from)], axis));
    return ratio_add(a, ratio_multiply(t, ratio_subtract(b, a)));
}

Phrase cut_text(const Shape *polygon, Cutter cutter, size_t from, const Neighbours *points) {
    const Ratio t = cut_t(polygon, cutter, from);
    Phrase items[3];
    for (int axis = 0; axis < 2 + polygon->spatial; axis++)
        items[axis] = figure_text(coordinate_at(polygon, from, t, axis), FIGURE_PLAIN, points);
    return phrase_tuple(items, 2 + polygon->spatial);
}

Neighbours neighbours_of_points(const Shape *polygon, size_t first, size_t end, Cutter cutter,
                                const Cuts *cuts) {
    Neighbours set = {0};
    for (size_t i = first; i < end; i++)
        neighbours_add_point(&set, polygon->points[i]);
    for (size_t i = 0; i < cuts->count; i++) {
        const Ratio t = cut_t(polygon, cutter, cuts->at[i].from);
        neighbours_add(&set, t);
        neighbours_add(&set, ratio_of(1)); /* a t of ≈1 would look like the vertex */
        for (int axis = 0; axis < 2 + polygon->spatial; axis++)
            neighbours_add(&set, coordinate_at(polygon, cuts->at[i].from, t, axis));
    }
    neighbours_sort(&set);
    return set;
}

Neighbours neighbours_of_heights(const Shape *polygon, size_t first, size_t end, Cutter cutter) {
    const hp_exact_plane plane = cut_plane(cutter);
    Neighbours set = {0};
    for (size_t i = first; i < end; i++)
        neighbours_add(&set, height_over(&plane, polygon->points[i]));
    neighbours_sort(&set);
    return set;
}
