#include "editor/presenting.h"

#include "course/goals.h"
#include "course/study.h"
#include "editor/courses.h"
#include "editor/opening.h"
#include "editor/selection.h"
#include "editor/stepping.h"
#include "editor/studying.h"

/* A longer run shows its first steps singly, and the rest a stage at a time if it has stages. */
enum { SHORT_RUN = 40, SINGLE_STEPS = 12 };

static bool is_guided(const Editor *editor) {
    return scene_is_guided(&editor->display->scene);
}

/* ---- Cues ---- */

static const Cue *current_cue(const Editor *editor) {
    return &editor->shell.script.cues[editor->shell.cue];
}

static void restart_page(Editor *editor, size_t page) {
    editor->display->study.pages_done &= ~(1u << page);
    document_begin_page(editor, page);
}

static void play_page(Editor *editor, Cue from, Cue to) {
    Display *display = editor->display;
    if (to.moves < from.moves ||
        (from.is_revealed && !to.is_revealed && display_page(display)->question.line)) {
        restart_page(editor, display->study.page);
        from.moves = 0;
    }
    for (size_t move = from.moves + 1; move <= to.moves; move++) {
        display->study.next_move = move;
        study_make_move(editor);
    }
    display->study.next_move = 0;
    if (to.is_revealed)
        display->study.pages_done |= 1u << display->study.page;
    study_follow(editor);
}

static void show_cue(Editor *editor, size_t index) {
    const Cue from = *current_cue(editor);
    editor->shell.cue = index;
    if (is_guided(editor))
        play_page(editor, from, *current_cue(editor));
    else
        editor->display->setup.hidden = !current_cue(editor)->is_revealed;
}

/* At the first cue, with nothing answered, whatever the student has done there. */
static void arrive(Editor *editor, size_t page) {
    Talk *talk = &editor->talk;
    if (is_guided(editor))
        restart_page(editor, page);
    talk->rounds = talk->document == editor->document ? talk->rounds : 0;
    talk->document = editor->document;
    talk->page = page;
    script_write(&editor->shell.script, display_page(editor->display), &editor->shell.key,
                 is_guided(editor), talk->always_asks || editor->document->opened.setup.hidden);
    editor->display->step = editor->shell.cue = 0;
    show_cue(editor, 0);
}

/* ---- Steps ---- */

/* Of the run that is on show, or else of the one that follows the cues. */
static size_t count_steps(Editor *editor) {
    const Display *display = editor->display;
    const Exhibit *exhibit = display_exhibit(display);
    const bool has_run = focused_shape(display) && exhibit->narrate &&
                         (!exhibit->uses_lines || scene_cutter(&display->scene));
    const bool is_wanted =
        display->step || !is_guided(editor) || page_shows(display_page(display), SHOW_STEPS);
    return has_run && is_wanted ? editor_steps(editor).count : 0;
}

static void take_step(Editor *editor, bool forwards) {
    Display *display = editor->display;
    if (!display_exhibit(display)->stage || count_steps(editor) <= SHORT_RUN ||
        display->step + forwards <= SINGLE_STEPS) {
        stepping_step(editor, forwards);
        return;
    }
    stepping_stage(editor, forwards);
    display->step = display->step < SINGLE_STEPS ? SINGLE_STEPS : display->step;
}

static void show_end(Editor *editor) {
    show_cue(editor, editor->shell.script.count - 1);
    if (count_steps(editor)) {
        stepping_step(editor, true);
        editor->display->step = count_steps(editor);
    }
}

/* ---- Pages and scenes ---- */

static size_t count_pages(const Editor *editor) {
    return is_guided(editor) ? scene_lesson(&editor->display->scene)->page_count : 1;
}

/* From `page` on, `by` 1 or -1. An exercise may lack what a page asks about. */
static bool turn_to(Editor *editor, size_t page, int by) {
    for (; page < count_pages(editor); page += (size_t)by) {
        Study study = editor->display->study;
        study.page = page;
        bool applies = true;
        if (is_guided(editor)) {
            Scene figure = study_figure(&editor->document->saved, &study);
            applies = page_applies(&scene_lesson(&figure)->pages[page], &figure);
            scene_free(&figure);
        }
        if (applies) {
            arrive(editor, page);
            return true;
        }
    }
    return false;
}

/* The built-in course follows the opening scene, but nothing follows a lecturer's own file. */
static bool turn_scene(Editor *editor, int by) {
    const Course *course = &editor->shell.course;
    const Document *left = editor->document;
    const bool own_leads_in = !course->folder && !editor->own->source && !editor->own->path;
    const int number = course_neighbour(course, left->display.lesson, by);
    if (number && (left->display.lesson || (own_leads_in && left == editor->own)))
        course_open_lesson(editor, number, AT_FIRST_PAGE);
    else if (by < 0 && own_leads_in && left->display.lesson)
        document_show(editor, editor->own);
    return editor->document != left;
}

/* Practice that nothing follows has no last round. */
static bool turn_round(Editor *editor, int by) {
    Display *display = editor->display;
    if (!is_guided(editor) || !lesson_has_exercises(scene_lesson(&display->scene)) ||
        (by < 0 && editor->talk.rounds == 0))
        return false;
    editor->talk.rounds += (unsigned)by;
    display->study.round += (uint64_t)by;
    if (by > 0)
        editor_say(editor, "A new round.");
    return true;
}

static bool turn_page(Editor *editor, int by) {
    if (turn_to(editor, editor->display->study.page + (size_t)by, by))
        return true;
    const bool turns = by > 0 ? turn_scene(editor, by) || turn_round(editor, by)
                              : turn_round(editor, by) || turn_scene(editor, by);
    return turns && turn_to(editor, by > 0 ? 0 : count_pages(editor) - 1, by);
}

static void go_on(Editor *editor) {
    Display *display = editor->display;
    const Shell *shell = &editor->shell;
    if (!is_guided(editor) && display->setup.hidden && current_cue(editor)->is_revealed)
        display->setup.hidden = false;
    else if (!display->step && shell->cue + 1 < shell->script.count)
        show_cue(editor, shell->cue + 1);
    else if (display->step < count_steps(editor))
        take_step(editor, true);
    else if (!turn_page(editor, 1) && !shell->notice_is_error)
        editor_say(editor, "That is the end.");
}

static void go_back(Editor *editor) {
    Display *display = editor->display;
    if (display->step > 1)
        take_step(editor, false);
    else if (display->step)
        display->step = 0;
    else if (editor->shell.cue > 0)
        show_cue(editor, editor->shell.cue - 1);
    else if (turn_page(editor, -1))
        show_end(editor);
}

bool presentation_run(Editor *editor, Command command) {
    if (!editor->shell.is_presenting)
        return false;
    switch (command) {
    case COMMAND_NEXT_PAGE:
    case COMMAND_STEP_ON:
    case COMMAND_CHECK: go_on(editor); break;
    case COMMAND_STAGE_ON:
        if (editor->display->step && display_exhibit(editor->display)->stage)
            return false;
        turn_page(editor, 1);
        break;
    case COMMAND_PREVIOUS_PAGE:
    case COMMAND_STEP_BACK: go_back(editor); break;
    case COMMAND_NEXT_LESSON:
    case COMMAND_PREVIOUS_LESSON:
        turn_scene(editor, command == COMMAND_NEXT_LESSON ? 1 : -1);
        turn_to(editor, 0, 1);
        break;
    case COMMAND_RESET:
        if (!is_guided(editor))
            document_reset(editor);
        arrive(editor, editor->display->study.page);
        break;
    default: return false;
    }
    return true;
}

/* ---- Beginning and ending ---- */

static void begin(Editor *editor) {
    const size_t step = editor->display->step;
    editor->talk = (Talk){.was_full_screen = editor->full_screen,
                          .always_asks = !is_guided(editor) && editor->display->setup.hidden &&
                                         !editor->document->opened.setup.hidden};
    editor->shell.is_presenting = editor->full_screen = true;
    selection_set(editor, (Handle){0});
    arrive(editor, editor->display->study.page);
    if (step && !editor->talk.always_asks) {
        show_cue(editor, editor->shell.script.count - 1);
        editor->display->step = step;
    }
}

/* What was shown has not been done. The page stays open, but only what the student goes on to do
 * there counts as progress. */
static void end(Editor *editor) {
    Course *course = &editor->shell.course;
    Display *display = editor->display;
    editor->shell.is_presenting = false;
    editor->full_screen &= editor->talk.was_full_screen;
    for (Document *document = editor->newest; document; document = document->older)
        if (document->display.lesson)
            document->display.study.pages_done =
                course->lessons[document->display.lesson - 1].pages_done;
    if (is_guided(editor))
        study_turn_to(editor, display->study.page, 1);
    goals_check(display, &editor->document->opened);
    study_follow(editor);
    if (display->lesson) {
        course->current = display->lesson;
        course->lessons[display->lesson - 1].page = display->study.page;
        course->lessons[display->lesson - 1].pages_done = display->study.pages_done;
    }
}

void presentation_toggle(Editor *editor) {
    (editor->shell.is_presenting ? end : begin)(editor);
}

void presentation_follow(Editor *editor) {
    if (!editor->shell.is_presenting)
        return;
    if (editor->document != editor->talk.document ||
        editor->display->study.page != editor->talk.page)
        if (!turn_to(editor, 0, 1))
            arrive(editor, 0);
    editor->shell.is_answering = false;
}

void presentation_limit(Editor *editor) {
    const Display *display = editor->display;
    bool *off = editor->shell.unavailable;
    off[COMMAND_NEXT_PAGE] = off[COMMAND_PREVIOUS_PAGE] = false;
    off[COMMAND_STEP_ON] = off[COMMAND_STEP_BACK] = off[COMMAND_STAGE_ON] = false;
    off[COMMAND_PICK] = off[COMMAND_HINT] = off[COMMAND_SHOW_ME] = true;
    off[COMMAND_FULL_WORKING] =
        question_is_open(display) && !page_shows(display_page(display), SHOW_PANEL);
}
