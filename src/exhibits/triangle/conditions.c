#include "exhibits/triangle/conditions.h"

#include "exhibits/triangle/results.h"
#include "library/literal.h"

static bool is_at(const Attempt *attempt, const double *place) {
    return (int)triangle_locate(attempt->shape, attempt->p).place == (int)*place;
}

static bool has_signs(const Attempt *attempt, const double *signs) {
    const hp_location at = triangle_locate(attempt->shape, attempt->p);
    return at.signs[0] == signs[0] && at.signs[1] == signs[1] && at.signs[2] == signs[2];
}

static bool is_y_down(const Attempt *attempt, const double *none) {
    (void)none;
    return attempt->setup->y_down;
}

static bool exits_at(const Attempt *attempt, int kind) {
    const hp_triangle corners = shape_triangle(attempt->shape);
    hp_tracer trace = {.wanted = SIZE_MAX};
    hp_literal_shortcut(&corners, attempt->p, &trace);
    return (int)trace.step.kind == kind;
}

static bool exits_early(const Attempt *attempt, const double *none) {
    (void)none;
    return exits_at(attempt, HP_SHORTCUT_FIRST_EXIT);
}

static bool exits_late(const Attempt *attempt, const double *none) {
    (void)none;
    return exits_at(attempt, HP_SHORTCUT_SECOND_EXIT);
}

static bool has_weight(const Attempt *attempt, const double *values) {
    const hp_triangle corners = shape_triangle(attempt->shape);
    double weights[3];
    return hp_triangle_weights(&corners, attempt->p, weights) == HP_OK &&
           weights[(int)values[0]] == values[1];
}

static bool is_shared(const Attempt *attempt, const double *none) {
    (void)none;
    return scene_count_owners(attempt->scene, RULE_INCLUSIVE, attempt->p) >=
           scene_count_owners(attempt->scene, RULE_STRICT, attempt->p) + 2;
}

static bool has_owners(const Attempt *attempt, const double *count) {
    const Rule rule = rule_in_force(attempt->setup);
    return scene_count_owners(attempt->scene, rule, attempt->p) == (size_t)*count;
}

static bool has_rule(const Attempt *attempt, const double *rule) {
    return setup_value(attempt->setup, &RULE_OPTION) == *rule;
}

static bool is_degenerate(const Attempt *attempt, const double *none) {
    (void)none;
    return triangle_locate(attempt->shape, attempt->p).degenerate;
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
