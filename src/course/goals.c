/* Tests each of a page's goals against the scene, after every event. */
#include "course/goals.h"

#include "exhibits/table.h"

/* Whether the attempt's shape meets the goal's condition of that index. Where the lesson joins
 * conditions, the same shape must also meet the goal's others of that scope. */
static bool shape_meets(const Goal *goal, size_t index, const Attempt *attempt) {
    const ConditionScope scope = goal->conditions[index]->scope;
    const bool applies = scope == ABOUT_ANY_TRIANGLE
                             ? scene_tests_on_floor(attempt->scene, attempt->shape)
                             : attempt->shape->kind == SHAPE_POLYGON;
    const bool joins = scene_lesson(attempt->scene)->joins_conditions;
    for (size_t i = 0; applies && i < goal->condition_count; i++)
        if ((i == index || (joins && goal->conditions[i]->scope == scope)) &&
            !goal->conditions[i]->holds(attempt, goal->values[i]))
            return false;
    return applies;
}

static bool condition_holds(const Goal *goal, size_t index, Attempt attempt) {
    if (goal->conditions[index]->scope == ABOUT_SCENE)
        return goal->conditions[index]->holds(&attempt, goal->values[index]);
    for (size_t i = 0; i < attempt.scene->shape_count; i++) {
        attempt.shape = attempt.scene->shapes[i];
        if (shape_meets(goal, index, &attempt))
            return true;
    }
    return false;
}

static bool goal_is_met(const Goal *goal, Attempt attempt, bool has_probe) {
    for (size_t i = 0; i < goal->condition_count; i++)
        if ((goal->conditions[i]->needs_probe && !has_probe) || !condition_holds(goal, i, attempt))
            return false;
    return true;
}

unsigned all_goals(const Display *display) {
    const Page *page = display_page(display);
    return page ? (1u << page->goal_count) - 1 : 0;
}

void goals_check(Display *display, const Scene *opened) {
    const Page *page = display_page(display);
    /* A tick would give a hidden answer away. */
    if (!page || display->setup.hidden)
        return;
    const Cutter cutter = view_cutter(display_view(display), &display->scene, &display->setup);
    const Attempt attempt = {&display->scene, opened,  &display->setup,
                             display->probe,  &cutter, NULL};
    const bool has_probe = display->has_probe && display->is_probe_placed;
    for (size_t i = 0; i < page->goal_count; i++)
        if (!(display->goals_met >> i & 1) && goal_is_met(&page->goals[i], attempt, has_probe))
            display->goals_met |= 1u << i;
}
