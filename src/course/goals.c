#include "course/goals.h"

#include "exhibits/table.h"

static bool holds(const Condition *condition, const double *values, Attempt attempt) {
    if (condition->scope == ABOUT_SCENE)
        return condition->holds(&attempt, values);
    const ShapeKind kind = condition->scope == ABOUT_ANY_TRIANGLE ? SHAPE_TRIANGLE : SHAPE_POLYGON;
    for (size_t i = 0; i < attempt.scene->shape_count; i++) {
        attempt.shape = attempt.scene->shapes[i];
        if (attempt.shape->kind == kind && condition->holds(&attempt, values))
            return true;
    }
    return false;
}

void goals_check(Display *display, const Scene *opened) {
    const Lesson *lesson = scene_lesson(&display->scene);
    const Cutter cutter = view_cutter(display_view(display), &display->scene, &display->setup);
    const Attempt attempt = {&display->scene, opened,  &display->setup,
                             display->probe,  &cutter, NULL};
    /* A tick would give a hidden answer away. */
    for (size_t i = 0; lesson && !display->setup.hidden && i < lesson->goal_count; i++) {
        const Goal *goal = &lesson->goals[i];
        bool is_newly_met = !(display->goals_met >> i & 1);
        for (size_t j = 0; j < goal->condition_count && is_newly_met; j++)
            is_newly_met = (!goal->conditions[j]->needs_probe ||
                            (display->has_probe && display->is_probe_placed)) &&
                           holds(goal->conditions[j], goal->values[j], attempt);
        if (is_newly_met)
            display->goals_met |= 1u << i;
    }
}

bool lesson_is_solved(const Display *display) {
    const Lesson *lesson = scene_lesson(&display->scene);
    return lesson && display->goals_met == (1u << lesson->goal_count) - 1;
}
