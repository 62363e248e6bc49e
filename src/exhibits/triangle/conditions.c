/* The goals that a lesson can set about P and the triangles. */
#include "exhibits/triangle/conditions.h"

#include "exhibits/common/panel.h"

/* Goals are put to every triangle of a scene, so most of these do without the other facts. */
static hp_location locate(const Attempt *attempt) {
    return triangle_locate(attempt->shape->points, attempt->p, NULL);
}

static bool is_at(const Attempt *attempt, const Number *place) {
    return locate(attempt).place == place->nearest;
}

static bool has_signs(const Attempt *attempt, const Number *signs) {
    const hp_location at = locate(attempt);
    return at.signs[0] == number_sign(signs[0]) && at.signs[1] == number_sign(signs[1]) &&
           at.signs[2] == number_sign(signs[2]);
}

static bool is_y_down(const Attempt *attempt, const Number *none) {
    (void)none;
    return attempt->setup->y_down;
}

static bool exits_at(const Attempt *attempt, StepKind kind) {
    Trace trace = {.wanted = SIZE_MAX};
    triangle_shortcut(attempt->shape->points, attempt->p, &trace);
    return trace.step.kind == kind;
}

static bool exits_early(const Attempt *attempt, const Number *none) {
    (void)none;
    return exits_at(attempt, SHORTCUT_FIRST_EXIT);
}

static bool exits_late(const Attempt *attempt, const Number *none) {
    (void)none;
    return exits_at(attempt, SHORTCUT_SECOND_EXIT);
}

static bool has_weight(const Attempt *attempt, const Number *values) {
    Number weights[3];
    return triangle_weights(attempt->arena, attempt->shape->points, attempt->p, weights, NULL) &&
           number_equal(weights[(int)values[0].nearest], values[1]);
}

static size_t count_owners(const Attempt *attempt, Rule rule) {
    return scene_find_owners(attempt->arena, attempt->scene, rule, attempt->p).count;
}

static bool is_shared(const Attempt *attempt, const Number *none) {
    (void)none;
    return count_owners(attempt, RULE_INCLUSIVE) >= count_owners(attempt, RULE_STRICT) + 2;
}

static bool has_owners(const Attempt *attempt, const Number *count) {
    return count_owners(attempt, rule_in_force(attempt->setup)) == (size_t)count->nearest;
}

static bool has_rule(const Attempt *attempt, const Number *rule) {
    return setup_value(attempt->setup, &RULE_OPTION) == rule->nearest;
}

static bool is_degenerate(const Attempt *attempt, const Number *none) {
    (void)none;
    return locate(attempt).degenerate;
}

static const char *const CORNERS[] = {"A", "B", "C", NULL};

const Condition TRIANGLE_CONDITIONS[] = {
    {{"probe", {{.kind = ARGUMENT_CHOICE, .name = "place", .words = PLACE_WORDS}}},
     ABOUT_ANY_TRIANGLE,
     is_at,
     true},
    {{"signs", {{.kind = ARGUMENT_SIGN}, {.kind = ARGUMENT_SIGN}, {.kind = ARGUMENT_SIGN}}},
     ABOUT_ANY_TRIANGLE,
     has_signs,
     true},
    {{.word = "y-down"}, ABOUT_SCENE, is_y_down, false},
    {{.word = "early-exit"}, ABOUT_ANY_TRIANGLE, exits_early, true},
    {{.word = "late-exit"}, ABOUT_ANY_TRIANGLE, exits_late, true},
    {{"weight",
      {{.kind = ARGUMENT_CHOICE, .name = "corner", .words = CORNERS}, {.kind = ARGUMENT_NUMBER}}},
     ABOUT_ANY_TRIANGLE,
     has_weight,
     true},
    {{.word = "shared"}, ABOUT_SCENE, is_shared, true},
    {{"owners",
      {{.kind = ARGUMENT_WHOLE, .name = "the count of owners", .high = SCENE_POINT_LIMIT}}},
     ABOUT_SCENE,
     has_owners,
     true},
    {{"rule", {{.kind = ARGUMENT_CHOICE, .name = "rule", .words = RULE_WORDS}}},
     ABOUT_SCENE,
     has_rule,
     false},
    {{.word = "degenerate"}, ABOUT_ANY_TRIANGLE, is_degenerate, false},
    {.holds = NULL}};
