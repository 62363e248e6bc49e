/* The rules of a lesson's pages. These change only the Display, so the editor's lessons.c is left
 * with opening documents, scrolling and storing. */
#include "course/study.h"

#include "base/memory.h"
#include "course/exercise.h"
#include "course/goals.h"
#include "exhibits/table.h"
#include "explain/facts.h"

#include <string.h>

/* ---- From page to page ---- */

/* A line through a vertex may cross just one edge. Pages ask for X0, so the line is made to face
 * the way that gives that crossing this name. */
static void face_lone_crossing(Scene *exercise) {
    Arena arena = {0};
    const HalfSpace *line = scene_cutter(exercise);
    const SplitFacts facts = split_facts(&arena, exercise->shapes[0], line);
    if (facts.crossing_count == 1 && facts.crossings[0].number == 1) {
        const HalfSpace turned = half_space_of_line(&arena, line->r, line->q);
        scene_set_half_space(exercise, 0, &turned);
    }
    arena_free(&arena);
}

/* Only the shape in focus has its vertices named, and beside a triangle that must be the polygon if
 * the triangle alone would not do for the question. */
static void focus_on_question(Scene *scene, const LessonQuestion *question) {
    const size_t triangle = scene_first_written(scene, KEYWORD_TRIANGLE);
    if (scene->setup.focus || !triangle || !question->quantity)
        return;
    Scene alone = *scene;
    alone.shapes += triangle - 1;
    alone.shape_count = 1;
    if (question->quantity->lacks(&alone, question->values))
        scene->setup.focus = scene_first_written(scene, KEYWORD_POLYGON);
}

Scene study_scene(const Scene *file, const Study *study) {
    const int exercise = scene_lesson(file)->pages[study->page].exercise;
    Scene scene = page_scene(file, study->page);
    if (exercise) {
        Scene fresh = exercise_scene((ExerciseKind)(exercise - 1), study->round);
        face_lone_crossing(&fresh);
        fresh.setup = scene.setup;
        scene_apply_change(&scene, &fresh);
        scene_free(&fresh);
    }
    scene.setup.pinned = scene.probe != NULL;
    focus_on_question(&scene, &scene_lesson(file)->pages[study->page].question);
    return scene;
}

bool page_applies(const Page *page, const Scene *scene) {
    return !page->question.quantity ||
           !page->question.quantity->lacks(scene, page->question.values);
}

size_t study_page_count(const Scene *file) {
    return scene_is_guided(file) ? scene_lesson(file)->page_count : 1;
}

bool study_find_page(const Scene *file, const Study *study, int by, size_t *page) {
    if (!scene_is_guided(file))
        return *page == 0;
    /* Going back from page 0 wraps round to a huge number, which ends the loop too. */
    for (; *page < study_page_count(file); *page += (size_t)by) {
        Scene scene = study_scene(file, &(Study){.page = *page, .round = study->round});
        const bool applies = page_applies(&scene_lesson(file)->pages[*page], &scene);
        scene_free(&scene);
        if (applies)
            return true;
    }
    return false;
}

bool study_pass_to_page(const Scene *file, Study *study, int by, size_t *page) {
    size_t passed = *page;
    const bool is_found = study_find_page(file, study, by, page);
    for (; passed != *page; passed += (size_t)by)
        study->pages_done |= 1u << passed;
    return is_found;
}

Beyond study_beyond_pages(const Display *display, int by) {
    if (by > 0 && lesson_has_exercises(scene_lesson(&display->scene)))
        return BEYOND_NEW_ROUND;
    if (display->lesson)
        return BEYOND_NEIGHBOUR;
    return scene_is_guided(&display->scene) ? BEYOND_NOTHING : BEYOND_COURSE;
}

bool study_has_next_page(const Display *display) {
    const Lesson *lesson = scene_lesson(&display->scene);
    return display->lesson || lesson_has_exercises(lesson) ||
           (lesson && display->study.page + 1 < lesson->page_count);
}

/* ---- Doing a page ---- */

bool study_is_at_work(const Display *display) {
    return scene_is_guided(&display->scene) && !page_is_done(display);
}

static PageMark mark_earned(const Study *study, const Page *page) {
    if (!page || (!page->question.line && !page->goal_count))
        return PAGE_DONE;
    return study->was_shown ? PAGE_SHOWN : study->misses ? PAGE_LATER : PAGE_FIRST_TRY;
}

void study_finish_page(Display *display) {
    /* Turning back to a page that is done earns nothing. */
    if (!page_is_done(display))
        display->study.mark = mark_earned(&display->study, display_page(display));
    display->study.pages_done |= 1u << display->study.page;
    display->goals_met = all_goals(display);
    display->setup.hidden &= !scene_is_guided(&display->scene);
}

/* A wrong answer that is not a known slip gets the hint, and the next one the working. */
void study_take_marking(Display *display, const AnswerKey *key, Marking marking) {
    Study *study = &display->study;
    const bool gives_up = marking.mark == MARK_WRONG && study->shows_hint && study->misses > 0 &&
                          key->form != FORM_CHOICE;
    study->verdict = gives_up ? (Phrase){"Not quite. Here is how it goes."} : marking.verdict;
    study->reply = marking.reply;
    study->misses += marking.mark == MARK_WRONG || marking.mark == MARK_SLIP;
    study->shows_hint |= marking.mark == MARK_WRONG;
    study->was_shown |= gives_up;
    if (marking.mark == MARK_RIGHT || gives_up)
        study_finish_page(display);
}

void study_show_moves(Display *display, const Scene *opened, size_t count) {
    const Page *page = display_page(display);
    scene_free(&display->scene);
    display->scene = scene_copy(opened);
    for (size_t i = 0; i < count; i++)
        scene_apply_change(&display->scene, page->moves[i]);
    /* A move may set options, but the view and the focus stay the student's. */
    Setup setup = display->scene.setup;
    setup.view = display->setup.view;
    setup.focus = display->setup.focus;
    setup.pinned = display->is_probe_placed = display->scene.probe != NULL;
    display->setup = setup;
    shape_replace(&display->probe, shape_share(display->scene.probe));
}

/* ---- What a page shows and allows ---- */

bool study_shows_sketch(const Display *display) {
    const Page *page = display_page(display);
    return page && page->layer_count && display_view(display)->sketch && !display->step &&
           !display->study.shows_panel && !(page_shows(page, SHOW_ANSWER) && page_is_done(display));
}

/* The quantities that are answered in names, the sketch that has those names, and the tab whose own
 * picture has them unless the answers are hidden. */
static const struct {
    const char *quantity, *sketch, *topic;
} NAMES[] = {{"piece", "crossings", "cut"}, {"order", "cells", "tree"}, {"owner", "numbers", ""}};

const Sketch *study_missing_names(const Display *display) {
    const Page *page = display_page(display);
    const bool is_sketch = study_shows_sketch(display);
    if (!page || !page->question.quantity || !(is_sketch || question_is_open(display)))
        return NULL;
    size_t row = 0;
    while (strcmp(NAMES[row].quantity, page->question.quantity->term.word) != 0)
        if (++row == COUNT_OF(NAMES))
            return NULL;
    if (!is_sketch && !display->setup.hidden &&
        topic_index(display_exhibit(display)->topics, NAMES[row].topic) >= 0)
        return NULL;
    const Vocabulary vocabulary = table_vocabulary();
    const Sketch *const *sketch = vocabulary.sketches;
    while (strcmp((*sketch)->term.word, NAMES[row].sketch) != 0)
        sketch++;
    for (size_t i = 0; is_sketch && i < page->layer_count; i++)
        if (page->layers[i].sketch == *sketch && layer_is_shown(display, &page->layers[i]))
            return NULL;
    return (*sketch)->lacks(&display->scene, NULL) ? NULL : *sketch;
}

bool study_shows_panel(const Display *display) {
    return !scene_is_guided(&display->scene) || display->study.shows_panel ||
           page_shows(display_page(display), SHOW_PANEL);
}

bool study_working_spoils(const Display *display) {
    static const Scene unchanged;
    const Lesson *lesson = scene_lesson(&display->scene);
    const Page *page = display_page(display);
    for (size_t i = display->study.page + 1; i < lesson->page_count; i++) {
        const Page *later = &lesson->pages[i];
        if (question_is_worked_out(&later->question) && !(display->study.pages_done >> i & 1) &&
            later->exercise == page->exercise && page_applies(later, &display->scene) &&
            scene_same_geometry(page->change ? page->change : &unchanged,
                                later->change ? later->change : &unchanged))
            return true;
    }
    return false;
}

/* The bits of a page's `drag` statement, any of which lets that handle move. */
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
