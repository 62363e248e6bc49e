/* Finds the polygon that a page is about, and says what a figure lacks for a question on it. */
#include "exhibits/split/subject.h"

#include "scene/scene.h"

SplitFacts subject_facts(Arena *arena, const Scene *figure) {
    return split_facts(arena, scene_subject(figure, KEYWORD_POLYGON), scene_cutter(figure));
}

const Crossing *crossing_named(const SplitFacts *facts, double edge) {
    if (edge >= 0)
        return split_crossing_on(facts, (size_t)edge);
    for (size_t i = 0; i < facts->crossing_count; i++)
        if (facts->crossings[i].number == (size_t)(-1 - edge))
            return &facts->crossings[i];
    return NULL;
}

const char *lacks_subject(const Scene *figure, const double *values) {
    (void)values;
    const Shape *polygon = scene_subject(figure, KEYWORD_POLYGON);
    if (!polygon || polygon->count < 3 || polygon->count > MOST_ASKED_VERTICES)
        return "a polygon of 3 to 9 vertices";
    return scene_cutter(figure) ? NULL : "a line or a plane";
}

const char *lacks_vertex(const Scene *figure, const double *values) {
    const char *lack = lacks_subject(figure, values);
    return lack || (size_t)*values < scene_subject(figure, KEYWORD_POLYGON)->count
               ? lack
               : "a polygon with that vertex";
}

const char *lacks_crossed_edge(const Scene *figure, const double *values) {
    const char *lack = lacks_subject(figure, values);
    if (lack)
        return lack;
    Arena arena = {0};
    const SplitFacts facts = subject_facts(&arena, figure);
    const bool is_crossed = crossing_named(&facts, *values);
    arena_free(&arena);
    return is_crossed ? NULL
                      : "an edge whose ends have opposite signs, or X0 for the first that has";
}

const char *lacks_split(const Scene *figure, const double *values) {
    const char *lack = lacks_subject(figure, values);
    if (lack)
        return lack;
    Arena arena = {0};
    const bool is_split = subject_facts(&arena, figure).configuration == HP_SPLIT_BY_PLANE;
    arena_free(&arena);
    return is_split ? NULL : "a convex polygon that is split in two";
}
