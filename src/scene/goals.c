#include "scene/goals.h"

#include "scene/answer.h"
#include "scene/lattice.h"
#include "scene/magnifier.h"

#include <math.h>
#include <string.h>

static bool shortcut_exits_early(const Shape *triangle, hp_vec2 p) {
    const hp_triangle corners = shape_triangle(triangle);
    hp_step steps[HP_TRIANGLE_STEPS];
    hp_trace trace = {steps, 0};
    hp_triangle_classic_traced(&corners, p, &trace);
    for (size_t i = 0; i < trace.count; i++)
        if (steps[i].kind == HP_STEP_COMPARE && steps[i].from == 0)
            return steps[i].sign == 1;
    return false;
}

static bool has_weight(const Shape *triangle, hp_vec2 p, int corner, double weight) {
    const hp_triangle corners = shape_triangle(triangle);
    double weights[3];
    return hp_triangle_weights(&corners, p, weights) == HP_OK && weights[corner] == weight;
}

static bool none_is_reversed(const Shape *triangle, hp_vec2 p, const Setup *setup) {
    Magnifier magnifier;
    return magnifier_compute(&magnifier, triangle, p, setup) && magnifier.reversed[MAP_PLAIN] > 0 &&
           magnifier.reversed[MAP_EPSILON] == 0;
}

static bool holds_for_triangle(const Condition *condition, const Shape *triangle,
                               const Setup *setup, hp_vec2 p) {
    const hp_location location = triangle_locate(triangle, p);
    switch (condition->kind) {
    case CONDITION_PLACE: return (int)location.place == condition->choice;
    case CONDITION_SIGNS:
        return memcmp(location.signs, condition->signs, sizeof location.signs) == 0;
    case CONDITION_DEGENERATE: return location.degenerate;
    case CONDITION_EARLY_EXIT: return shortcut_exits_early(triangle, p);
    case CONDITION_WEIGHT: return has_weight(triangle, p, condition->choice, condition->amount);
    case CONDITION_NONE_REVERSED: return none_is_reversed(triangle, p, setup);
    default: return false;
    }
}

static bool is_halved(const Shape *polygon, const PolygonAnswer *answer, double percent) {
    if (answer->split.configuration != HP_SPLIT_BY_PLANE)
        return false;
    const hp_value piece = hp_area_value(answer->positive, answer->split.positive_count);
    const hp_value whole = hp_area_value(polygon->points, polygon->count);
    return fabs(100 * hp_value_ratio(piece, whole) - 50) <= percent;
}

static bool holds_for_polygon(const Condition *condition, const Shape *polygon, Cutter cutter) {
    if (condition->kind == CONDITION_DENTED)
        return polygon_check(polygon).defect == HP_DEFECT_REFLEX_CORNER;
    const bool about_cut =
        condition->kind == CONDITION_HALVED || condition->kind == CONDITION_CONFIGURATION;
    if (!about_cut || cutter.kind == CUTTER_NONE)
        return false;
    PolygonAnswer answer = {0};
    polygon_answer(&answer, polygon, cutter);
    const bool holds = condition->kind == CONDITION_HALVED
                           ? is_halved(polygon, &answer, condition->amount)
                           : (int)answer.split.configuration == condition->choice;
    polygon_answer_free(&answer);
    return holds;
}

static bool holds_for_a_shape(const Condition *condition, const Scene *scene, const Setup *setup,
                              hp_vec2 p) {
    const Cutter cutter = cutter_tilted(scene_cutter(scene), setup_tilt(setup));
    for (size_t i = 0; i < scene->shape_count; i++) {
        const Shape *shape = scene->shapes[i];
        if (shape->kind == SHAPE_TRIANGLE ? holds_for_triangle(condition, shape, setup, p)
                                          : holds_for_polygon(condition, shape, cutter))
            return true;
    }
    return false;
}

static bool is_on_side(Cutter cutter, hp_vec2 p, int sign) {
    const hp_plane plane = cutter_plane(cutter);
    return cutter.kind != CUTTER_NONE && side_of_plane(&plane, point_on_floor(p)) == sign;
}

static size_t count_boundaries_through(const Scene *scene, hp_vec2 p) {
    return scene_count_owners(scene, RULE_INCLUSIVE, p) - scene_count_owners(scene, RULE_STRICT, p);
}

/* The k for which N is k times the opened line's N, or 0 if the two are not the same line. */
static double stretch_of_line(Cutter now, Cutter opened) {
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

static bool holds(const Condition *condition, const Scene *scene, const Scene *opened,
                  const Setup *setup, hp_vec2 p) {
    switch (condition->kind) {
    case CONDITION_SIDE: return is_on_side(scene_cutter(scene), p, condition->choice);
    case CONDITION_Y_DOWN: return setup->y_down;
    case CONDITION_RULE: return (int)setup->rule == condition->choice;
    case CONDITION_SHARED: return count_boundaries_through(scene, p) >= 2;
    case CONDITION_OWNERS:
        return scene_count_owners(scene, setup->rule, p) == (size_t)condition->choice;
    case CONDITION_LONGER_NORMAL:
        return fabs(stretch_of_line(scene_cutter(scene), scene_cutter(opened))) >=
               condition->amount;
    case CONDITION_FLIPPED: return stretch_of_line(scene_cutter(scene), scene_cutter(opened)) < 0;
    default: return holds_for_a_shape(condition, scene, setup, p);
    }
}

bool goal_is_met(const Goal *goal, const Scene *scene, const Scene *opened, const Setup *setup,
                 hp_vec2 p) {
    for (size_t i = 0; i < goal->condition_count; i++)
        if (!holds(&goal->conditions[i], scene, opened, setup, p))
            return false;
    return true;
}
