#include "exhibits/split/conditions.h"

#include "explain/facts.h"

#include <math.h>

static bool is_halved(const Attempt *attempt, const double *percent) {
    PolygonAnswer answer = {0};
    polygon_answer(&answer, attempt->shape, *attempt->cutter);
    const hp_value piece = hp_area_value(answer.positive, answer.split.positive_count);
    const hp_value whole = hp_area_value(attempt->shape->points, attempt->shape->count);
    const bool is_split = answer.split.configuration == HP_SPLIT_BY_PLANE;
    polygon_answer_free(&answer);
    return is_split && fabs(100 * hp_value_ratio(piece, whole) - 50) <= *percent;
}

bool page_is_about_area(const Page *page) {
    for (size_t i = 0; page && i < page->goal_count; i++)
        for (size_t j = 0; j < page->goals[i].condition_count; j++)
            if (page->goals[i].conditions[j]->holds == is_halved)
                return true;
    return false;
}

static bool has_configuration(const Attempt *attempt, const double *wanted) {
    PolygonAnswer answer = {0};
    polygon_answer(&answer, attempt->shape, *attempt->cutter);
    const bool holds =
        attempt->cutter->kind != CUTTER_NONE && (int)answer.split.configuration == (int)*wanted;
    polygon_answer_free(&answer);
    return holds;
}

static bool is_dented(const Attempt *attempt, const double *none) {
    (void)none;
    return polygon_check(attempt->shape).defect == HP_DEFECT_REFLEX_CORNER;
}

/* The k for which N is k times the opened line's N, or 0 if the two are not the same line. */
static double stretch_of_line(const Attempt *attempt) {
    const Cutter now = scene_cutter(attempt->scene), opened = scene_cutter(attempt->opened);
    if (now.kind != CUTTER_LINE || opened.kind != CUTTER_LINE)
        return 0;
    const hp_line is = now.line, was = opened.line;
    if (side_of(was.q, was.r, is.q) != 0 || side_of(was.q, was.r, is.r) != 0)
        return 0;
    if (was.q.x != was.r.x)
        return hp_value_ratio(hp_difference_value(is.r.x, is.q.x),
                              hp_difference_value(was.r.x, was.q.x));
    return hp_value_ratio(hp_difference_value(is.r.y, is.q.y),
                          hp_difference_value(was.r.y, was.q.y));
}

static bool has_longer_normal(const Attempt *attempt, const double *factor) {
    return fabs(stretch_of_line(attempt)) >= *factor;
}

static bool is_flipped(const Attempt *attempt, const double *none) {
    (void)none;
    return stretch_of_line(attempt) < 0;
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
