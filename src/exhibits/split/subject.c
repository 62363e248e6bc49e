#include "exhibits/split/subject.h"

#include "explain/facts.h"
#include "scene/pages.h"

Subject subject_of(const Scene *figure) {
    Subject subject = {.polygon = figure_subject(figure, SHAPE_POLYGON),
                       .cutter = scene_cutter(figure)};
    subject.count = subject.polygon->count;
    subject.plane = cutter_plane(subject.cutter);
    for (size_t i = 0; i < subject.count; i++)
        subject.signs[i] = side_of_plane(&subject.plane, subject.polygon->points[i]);
    for (size_t i = 0; i < subject.count; i++)
        subject.crossing_count += edge_is_crossed(&subject, i);
    return subject;
}

bool edge_is_crossed(const Subject *subject, size_t edge) {
    return edge < subject->count &&
           subject->signs[edge] * subject->signs[(edge + 1) % subject->count] < 0;
}

size_t crossed_edge(const Subject *subject, double edge) {
    for (size_t i = 0; i < subject->count; i++)
        if (edge_is_crossed(subject, i) &&
            edge == (edge < 0 ? -1 - (double)crossing_number(subject, i) : (double)i))
            return i;
    return SIZE_MAX;
}

size_t crossing_number(const Subject *subject, size_t edge) {
    size_t number = subject->signs[edge] < 0;
    for (size_t i = 0; i < edge; i++)
        number += edge_is_crossed(subject, i) && subject->signs[i] == subject->signs[edge] ? 2 : 0;
    return number;
}

typedef bool (*Splitter)(const hp_point *, size_t, const hp_plane *, hp_list *, hp_list *,
                         hp_tracer *);

static Lists run(const Subject *subject, Splitter split, hp_tracer *trace) {
    hp_point vertices[MOST_ASKED_VERTICES];
    for (size_t i = 0; i < subject->count; i++)
        vertices[i] = (hp_point){subject->polygon->points[i], i, i};
    Lists lists = {0};
    hp_list positive = {lists.points[0], 0}, negative = {lists.points[1], 0};
    split(vertices, subject->count, &subject->plane, &positive, &negative, trace);
    lists.counts[0] = positive.count;
    lists.counts[1] = negative.count;
    return lists;
}

Lists subject_cut(const Subject *subject) {
    return run(subject, hp_literal_cut, NULL);
}

void subject_walk(const Subject *subject, hp_tracer *trace) {
    *trace = (hp_tracer){.wanted = SIZE_MAX};
    run(subject, hp_literal_walk, trace);
}

hp_vec3 crossing_point(const Subject *subject, size_t edge) {
    const Lists lists = subject_cut(subject);
    const hp_point *point = lists.points[0];
    while (point->from != edge || point->to == edge)
        point++;
    return point->at;
}

const char *lacks_subject(const Scene *figure, const double *values) {
    (void)values;
    const Shape *polygon = figure_subject(figure, SHAPE_POLYGON);
    if (!polygon || polygon->count < 3 || polygon->count > MOST_ASKED_VERTICES)
        return "a polygon of 3 to 9 vertices";
    return scene_cutter(figure).kind == CUTTER_NONE ? "a line or a plane" : NULL;
}

const char *lacks_vertex(const Scene *figure, const double *values) {
    const char *lack = lacks_subject(figure, values);
    return lack || (size_t)*values < subject_of(figure).count ? lack : "a polygon with that vertex";
}

const char *lacks_crossed_edge(const Scene *figure, const double *values) {
    const char *lack = lacks_subject(figure, values);
    if (lack)
        return lack;
    const Subject subject = subject_of(figure);
    return crossed_edge(&subject, *values) == SIZE_MAX
               ? "an edge whose ends have opposite signs, or X0 for the first that has"
               : NULL;
}

const char *lacks_split(const Scene *figure, const double *values) {
    const char *lack = lacks_subject(figure, values);
    if (lack)
        return lack;
    PolygonAnswer answer = {0};
    polygon_answer(&answer, figure_subject(figure, SHAPE_POLYGON), scene_cutter(figure));
    const bool is_split = answer.split.configuration == HP_SPLIT_BY_PLANE;
    polygon_answer_free(&answer);
    return is_split ? NULL : "a convex polygon that is split in two";
}
