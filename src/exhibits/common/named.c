/* Finds the points that a lesson names, and says what its figure is missing. */
#include "exhibits/common/named.h"

const char *const ARROW_WORDS[] = {"AB", "BC", "CA", "AC", "QR", "AP", "BP", "CP", "QP", NULL};
const char *const EDGE_WORDS[] = {"AB", "BC", "CA", "AC", "QR", NULL};

Vector point_named(const Scene *figure, char name) {
    switch (name) {
    case 'P': return vector_shadow(scene_probe(figure), 2);
    case 'Q': return figure->half_spaces[0].q;
    case 'R': return figure->half_spaces[0].r;
    default: return triangle_named(figure)->points[name - 'A'];
    }
}

Arrow arrow_named(const Scene *figure, double word) {
    const char *name = ARROW_WORDS[(int)word];
    return (Arrow){name, point_named(figure, name[0]), point_named(figure, name[1]),
                   point_named(figure, 'P')};
}

TriangleFacts facts_named(Arena *arena, const Scene *figure) {
    return triangle_facts(arena, triangle_named(figure)->points, scene_probe(figure), false);
}

const char *lacks_nothing(const Scene *figure, const double *values) {
    (void)figure, (void)values;
    return NULL;
}

const char *lacks_line(const Scene *figure, const double *values) {
    (void)values;
    return scene_line_count(figure) ? NULL : "a line";
}

const char *lacks_triangle(const Scene *figure, const double *values) {
    (void)values;
    const Shape *triangle = triangle_named(figure);
    return triangle && scene_tests_on_floor(figure, triangle) ? NULL : "a 2D triangle";
}

static const char *lacks_probe(const Scene *figure, const char *earlier) {
    return earlier ? earlier : figure->probe && figure->probe->is_2d ? NULL : "a 2D probe";
}

const char *lacks_triangle_or_probe(const Scene *figure, const double *values) {
    return lacks_probe(figure, lacks_triangle(figure, values));
}

const char *lacks_arrow(const Scene *figure, const double *values) {
    const char *name = ARROW_WORDS[(int)*values];
    const char *lack = (name[0] == 'Q' ? lacks_line : lacks_triangle)(figure, values);
    return name[1] == 'P' ? lacks_probe(figure, lack) : lack;
}

const char *lacks_arrow_or_probe(const Scene *figure, const double *values) {
    return lacks_probe(figure, lacks_arrow(figure, values));
}

const char *lacks_flat_cut(const Scene *figure, const double *values) {
    const Shape *polygon = scene_subject(figure, KEYWORD_POLYGON);
    return !polygon || !polygon->is_2d || !shape_is_convex(polygon) ? "a convex 2D polygon"
                                                                    : lacks_line(figure, values);
}
