/* The goals that a lesson can set about a line and the polygons, all checked exactly. */
#include "exhibits/split/conditions.h"

#include "explain/facts.h"

static bool is_halved(const Attempt *attempt, const Number *percent) {
    Arena *arena = attempt->arena;
    const SplitFacts facts = split_facts(arena, attempt->shape, attempt->cutter);
    if (facts.configuration != HP_SPLIT_BY_PLANE)
        return false;
    const Areas areas = split_areas(arena, &facts);
    const Number off_half = number_subtract(
        arena, number_multiply(arena, areas.share, number_whole(100)), number_whole(50));
    return areas.are_known && number_compare(number_abs(off_half), *percent) <= 0;
}

bool page_is_about_area(const Page *page) {
    for (size_t i = 0; page && i < page->goal_count; i++)
        for (size_t j = 0; j < page->goals[i].condition_count; j++)
            if (page->goals[i].conditions[j]->holds == is_halved)
                return true;
    return false;
}

static bool has_configuration(const Attempt *attempt, const Number *wanted) {
    const SplitFacts facts = split_facts(attempt->arena, attempt->shape, attempt->cutter);
    return attempt->cutter && number_equal(number_whole((int32_t)facts.configuration), *wanted);
}

static bool is_dented(const Attempt *attempt, const Number *none) {
    (void)none;
    return attempt->shape->check.defect == HP_DEFECT_REFLEX_CORNER;
}

/* The k for which N is k times the opened line's N, or 0 if the two are not the same line. */
static Number stretch_of_line(const Attempt *attempt) {
    const HalfSpace *is = scene_cutter(attempt->scene), *was = scene_cutter(attempt->opened);
    if (!half_space_is_line(is) || !half_space_is_line(was) ||
        plane_side(&was->plane, is->q) != 0 || plane_side(&was->plane, is->r) != 0)
        return number_whole(0);
    const int axis = vector_main_axis(was->plane.normal);
    return number_divide(attempt->arena, vector_at(is->plane.normal, axis),
                         vector_at(was->plane.normal, axis));
}

static bool has_longer_normal(const Attempt *attempt, const Number *factor) {
    return number_compare(number_abs(stretch_of_line(attempt)), *factor) >= 0;
}

static bool is_flipped(const Attempt *attempt, const Number *none) {
    (void)none;
    return number_sign(stretch_of_line(attempt)) < 0;
}

/* As hp_configuration numbers them, which halfplane.h keeps for good. */
static const char *const CONFIGURATIONS[] = {"SPLIT_BY_PLANE",       "POSITIVE_SIDE_STRICT",
                                             "POSITIVE_SIDE_VERTEX", "POSITIVE_SIDE_EDGE",
                                             "NEGATIVE_SIDE_STRICT", "NEGATIVE_SIDE_VERTEX",
                                             "NEGATIVE_SIDE_EDGE",   "COINCIDENT_WITH_PLANE",
                                             "INVALID_POLYGON",      NULL};

const Condition SPLIT_CONDITIONS[] = {
    {{"halved", {{.kind = ARGUMENT_PERCENT, .name = "the percentage"}}},
     ABOUT_ANY_POLYGON,
     is_halved,
     false},
    {{"longer-normal", {{.kind = ARGUMENT_POSITIVE, .name = "the factor"}}},
     ABOUT_SCENE,
     has_longer_normal,
     false},
    {{.word = "flipped"}, ABOUT_SCENE, is_flipped, false},
    {{"configuration",
      {{.kind = ARGUMENT_CHOICE, .name = "configuration", .words = CONFIGURATIONS}}},
     ABOUT_ANY_POLYGON,
     has_configuration,
     false},
    {{.word = "dented"}, ABOUT_ANY_POLYGON, is_dented, false},
    {.holds = NULL}};
