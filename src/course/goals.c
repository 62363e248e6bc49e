/* Tests each of a page's goals against the scene, after every event. */
#include "course/goals.h"

#include "exhibits/table.h"

/* Whether the attempt's shape meets the goal's condition of that index. Where the lesson joins
 * conditions, the same shape must also meet the goal's others of that scope. */
static bool shape_meets(const Goal *goal, size_t index, const Attempt *attempt) {
    const ConditionScope scope = goal->conditions[index]->scope;
    if (scope == ABOUT_ANY_TRIANGLE && !scene_tests_on_floor(attempt->scene, attempt->shape))
        return false;
    const bool joins = scene_lesson(attempt->scene)->joins_conditions;
    for (size_t i = 0; i < goal->condition_count; i++)
        if ((i == index || (joins && goal->conditions[i]->scope == scope)) &&
            !goal->conditions[i]->holds(attempt, goal->values[i]))
            return false;
    return true;
}

/* A condition is about the shapes written with its keyword, so that a triangle which stands by does
 * not meet a goal for the polygon. If there is none, it is about the shape in focus. */
static bool condition_holds(const Goal *goal, size_t index, Attempt attempt) {
    const Condition *condition = goal->conditions[index];
    const ShapeKeyword keyword =
        condition->scope == ABOUT_ANY_TRIANGLE ? KEYWORD_TRIANGLE : KEYWORD_POLYGON;
    const bool has_keyword = scene_first_written(attempt.scene, keyword) != 0;
    const size_t focus = attempt.setup->focus ? attempt.setup->focus - 1 : 0;
    Arena arena = {0};
    attempt.arena = &arena;
    bool holds = condition->scope == ABOUT_SCENE && condition->holds(&attempt, goal->values[index]);
    for (size_t i = 0; condition->scope != ABOUT_SCENE && i < attempt.scene->shape_count && !holds;
         i++) {
        arena_free(&arena);
        attempt.shape = attempt.scene->shapes[i];
        holds = (has_keyword ? attempt.shape->written.keyword == keyword : i == focus) &&
                shape_meets(goal, index, &attempt);
    }
    arena_free(&arena);
    return holds;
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
    Arena arena = {0};
    const Attempt attempt = {
        .scene = &display->scene,
        .opened = opened,
        .setup = &display->setup,
        .p = probe_on_floor(display),
        .cutter = view_cutter(&arena, display_view(display), &display->scene, &display->setup)};
    const bool has_probe = display->probe && display->is_probe_placed;
    for (size_t i = 0; i < page->goal_count; i++)
        if (!(display->goals_met >> i & 1) && goal_is_met(&page->goals[i], attempt, has_probe))
            display->goals_met |= 1u << i;
    arena_free(&arena);
}
