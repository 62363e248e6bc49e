/* A page's figure, and what its `show` and `drag` statements allow. */
#include "course/study.h"

#include "course/exercise.h"
#include "exhibits/table.h"
#include "scene/scene.h"

Scene study_figure(const Scene *file, const Study *study) {
    const int exercise = scene_lesson(file)->pages[study->page].exercise;
    Scene figure = page_scene(file, study->page);
    if (exercise) {
        Scene fresh = exercise_scene((ExerciseKind)(exercise - 1), study->round);
        fresh.setup = figure.setup;
        scene_apply_change(&figure, &fresh);
        scene_free(&fresh);
    }
    figure.setup.pinned = figure.probe != NULL;
    return figure;
}

bool page_applies(const Page *page, const Scene *figure) {
    return !page->question.quantity ||
           !page->question.quantity->lacks(figure, page->question.values);
}

bool lesson_has_exercises(const Lesson *lesson) {
    for (size_t i = 0; lesson && i < lesson->page_count; i++)
        if (lesson->pages[i].exercise)
            return true;
    return false;
}

bool study_has_next_page(const Display *display) {
    const Lesson *lesson = scene_lesson(&display->scene);
    return display->lesson || lesson_has_exercises(lesson) ||
           (lesson && display->study.page + 1 < lesson->page_count);
}

bool study_shows_sketch(const Display *display) {
    const Page *page = display_page(display);
    return page && page->layer_count && display_view(display)->sketch && !display->step &&
           !display->study.shows_panel && !(page_shows(page, SHOW_ANSWER) && page_is_done(display));
}

bool study_shows_panel(const Display *display) {
    return !scene_is_guided(&display->scene) || display->study.shows_panel ||
           page_shows(display_page(display), SHOW_PANEL);
}

static unsigned drags_of(const Scene *scene, Handle handle) {
    switch (handle_owner(handle).kind) {
    case HANDLE_PROBE: return 1u << DRAG_P;
    case HANDLE_Q: return 1u << DRAG_LINE | 1u << DRAG_Q;
    case HANDLE_R: return 1u << DRAG_LINE | 1u << DRAG_R;
    case HANDLE_GRIP: return 0;
    case HANDLE_CORNER: break;
    default: return 1u << DRAG_LINE;
    }
    const Shape *shape = handle.index < scene->shape_count ? scene->shapes[handle.index] : NULL;
    if (!shape || shape != scene_subject(scene, shape->written.keyword))
        return 0;
    const size_t named =
        (shape->written.keyword == KEYWORD_TRIANGLE ? DRAG_A : DRAG_V0) + handle.vertex;
    return 1u << DRAG_CORNERS | (named < 32 ? 1u << named : 0);
}

bool study_may_drag(const Display *display, Handle handle) {
    if (!scene_is_guided(&display->scene) || handle.kind == HANDLE_NONE)
        return true;
    if (handle.kind == HANDLE_CONTROL)
        return !question_is_open(display);
    const Page *page = display_page(display);
    const unsigned allowed = page->drags ? page->drags : page->goal_count ? ~0u : 0;
    return (handle.kind != HANDLE_PROBE || display->scene.probe) &&
           (allowed & drags_of(&display->scene, handle));
}
