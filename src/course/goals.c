#include "course/goals.h"

#include "exhibits/table.h"

/* Vertices to test in one call, which is a few milliseconds' work. */
enum { WORK_LIMIT = 10000 };

/* The shape in focus comes first, since that is the one being worked on. */
static bool holds(const Goal *goal, size_t index, Attempt attempt, size_t shapes_tried) {
    const Scene *scene = attempt.scene;
    const Condition *condition = goal->conditions[index];
    if (condition->scope == ABOUT_SCENE) {
        *attempt.work += scene->shape_count;
        return condition->holds(&attempt, goal->values[index]);
    }
    if (scene->shape_count == 0)
        return false;
    const size_t first = attempt.setup->focus ? attempt.setup->focus - 1 : 0;
    const Shape *shape = attempt.shape = scene->shapes[(first + shapes_tried) % scene->shape_count];
    const bool applies = condition->scope == ABOUT_ANY_TRIANGLE ? scene_tests_on_floor(scene, shape)
                                                                : shape->kind == SHAPE_POLYGON;
    *attempt.work += applies ? shape->count * points_effort(shape->points, shape->count) : 1;
    const bool joins = scene_lesson(scene)->joins_conditions;
    for (size_t i = 0; applies && i < goal->condition_count; i++)
        if ((i == index || (joins && goal->conditions[i]->scope == condition->scope)) &&
            !goal->conditions[i]->holds(&attempt, goal->values[i]))
            return false;
    return applies;
}

/* Tries one condition on one shape. */
static void take_turn(Display *display, size_t index, Attempt attempt) {
    const Goal *goal = &display_page(display)->goals[index];
    size_t *held = &display->goal_search.goals[index].conditions_held;
    size_t *tried = &display->goal_search.goals[index].shapes_tried;
    const Condition *condition = goal->conditions[*held];
    bool has_failed = false;
    if (condition->needs_probe && !(display->has_probe && display->is_probe_placed)) {
        has_failed = true;
    } else if (holds(goal, *held, attempt, *tried)) {
        ++*held;
        *tried = 0;
    } else {
        has_failed = condition->scope == ABOUT_SCENE || ++*tried >= display->scene.shape_count;
    }
    if (*held == goal->condition_count)
        display->goals_met |= 1u << index;
    if (*held == goal->condition_count || has_failed)
        display->goal_search.undecided &= ~(1u << index);
}

unsigned all_goals(const Display *display) {
    const Page *page = display_page(display);
    return page ? (1u << page->goal_count) - 1 : 0;
}

void goals_check(Display *display, const Scene *opened) {
    /* A tick would give a hidden answer away. */
    const unsigned all = display->setup.hidden ? 0 : all_goals(display);
    /* The turn is kept, so that a stream of events starves no goal. */
    display->goal_search =
        (GoalSearch){.undecided = all & ~display->goals_met, .turn = display->goal_search.turn};
    if (all && scene_point_count(&display->scene) <= WORK_LIMIT)
        goals_check_more(display, opened);
}

void goals_check_more(Display *display, const Scene *opened) {
    GoalSearch *search = &display->goal_search;
    const Cutter cutter = view_cutter(display_view(display), &display->scene, &display->setup);
    size_t work = 0;
    const Attempt attempt = {
        &display->scene, opened, &display->setup, display->probe, &cutter, NULL, &work};
    for (; search->undecided && work < WORK_LIMIT;
         search->turn = (search->turn + 1) % LESSON_GOAL_LIMIT)
        if (search->undecided >> search->turn & 1)
            take_turn(display, search->turn, attempt);
}

bool goals_are_undecided(const Display *display) {
    return display->goal_search.undecided != 0;
}
