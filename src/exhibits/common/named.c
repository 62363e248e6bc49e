#include "exhibits/common/named.h"

#include "explain/facts.h"

const char *const ARROW_WORDS[] = {"AB", "BC", "CA", "AC", "QR", "AP", "BP", "CP", "QP", NULL};
const char *const EDGE_WORDS[] = {"AB", "BC", "CA", "AC", "QR", NULL};

hp_vec2 point_named(const Scene *figure, char name) {
    switch (name) {
    case 'P': return figure->probe;
    case 'Q': return figure->lines[0].q;
    case 'R': return figure->lines[0].r;
    default: return point_flat(figure_subject(figure, SHAPE_TRIANGLE)->points[name - 'A']);
    }
}

Arrow arrow_named(const Scene *figure, double word) {
    const char *name = ARROW_WORDS[(int)word];
    return (Arrow){name, point_named(figure, name[0]), point_named(figure, name[1]), figure->probe};
}

const char *lacks_nothing(const Scene *figure, const double *values) {
    (void)figure, (void)values;
    return NULL;
}

const char *lacks_line(const Scene *figure, const double *values) {
    (void)values;
    return figure->line_count ? NULL : "a line";
}

const char *lacks_triangle(const Scene *figure, const double *values) {
    (void)values;
    const Shape *triangle = figure_subject(figure, SHAPE_TRIANGLE);
    return triangle && scene_tests_on_floor(figure, triangle) ? NULL : "a 2D triangle";
}

static const char *lacks_probe(const Scene *figure, const char *earlier) {
    return earlier ? earlier : figure->has_probe && !figure->probe_is_spatial ? NULL : "a 2D probe";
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
    const Shape *polygon = figure_subject(figure, SHAPE_POLYGON);
    return !polygon || polygon->spatial || polygon_check(polygon).defect != HP_DEFECT_NONE
               ? "a convex 2D polygon"
               : lacks_line(figure, values);
}
