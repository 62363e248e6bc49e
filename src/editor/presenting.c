/* Presenting to a class with a clicker.
 *
 * course/script.c breaks a page into cues, each of which is one caption. After the cues come the
 * algorithm's steps, then any tab that follows on, the next page and the next lesson. Going back
 * replays the page from its start, so the same click always shows the same thing. None of it counts
 * as progress. */
#include "editor/presenting.h"

#include "course/goals.h"
#include "course/study.h"
#include "editor/lessons.h"
#include "editor/opening.h"
#include "editor/stepping.h"

enum { MOST_SINGLE_STEPS = 12 };

/* ---- Cues ---- */

static Cue current_cue(const Shell *shell) {
    return shell->script.cues[shell->cue];
}

static void restart_page(Editor *editor, size_t page) {
    editor->display->study.pages_done &= ~(1u << page);
    open_page(editor, page);
}

/* Makes the solution's moves that lie between the two cues, and reveals the answer if it is due. */
static void play_page(Editor *editor, Cue from, Cue to) {
    Display *display = editor->display;
    if (to.moves < from.moves ||
        (from.is_revealed && !to.is_revealed && display_page(display)->question.line)) {
        restart_page(editor, display->study.page);
        from.moves = 0;
    }
    for (size_t move = from.moves + 1; move <= to.moves; move++) {
        display->study.next_move = move;
        lesson_make_move(editor);
    }
    display->study.next_move = 0;
    if (to.is_revealed)
        display->study.pages_done |= 1u << display->study.page;
    lesson_follow(editor);
}

static void show_cue(Editor *editor, size_t index) {
    const Cue from = current_cue(&editor->shell);
    editor->shell.cue = index;
    if (scene_is_guided(&editor->display->scene))
        play_page(editor, from, current_cue(&editor->shell));
    else
        editor->display->setup.hidden = !current_cue(&editor->shell).is_revealed;
}

/* At the page's first cue, with nothing answered, whatever a student has done there. */
static void arrive(Editor *editor, size_t page) {
    Presentation *talk = &editor->presentation;
    const Document *document = editor->documents.shown;
    const bool is_guided = scene_is_guided(&editor->display->scene);
    if (is_guided)
        restart_page(editor, page);
    const bool asks = talk->always_asks || document->opened.setup.hidden;
    talk->rounds = talk->document == document ? talk->rounds : 0;
    talk->document = document;
    talk->page = page;
    script_write(&editor->shell.script, display_page(editor->display), &editor->shell.key,
                 is_guided, asks);
    editor->display->step = editor->shell.cue = 0;
    show_cue(editor, 0);
}

/* ---- Steps ---- */

/* Of the run that is on show, or else of the one that follows the cues. */
static size_t count_steps(Exhibits *exhibits, const Display *display) {
    const bool is_wanted = display->step || !scene_is_guided(&display->scene) ||
                           page_shows(display_page(display), SHOW_STEPS);
    return stepping_is_possible(display) && is_wanted ? stepping_run(exhibits, display).count : 0;
}

/* The first edge, line or row is shown step by step, and each of the others takes one click. */
static size_t count_single_steps(Exhibits *exhibits, Display display) {
    const Exhibit *exhibit = display_exhibit(&display);
    if (!exhibit->step_after_stage)
        return SIZE_MAX;
    display.step = 1;
    stepping_run(exhibits, &display);
    const size_t end = exhibit->step_after_stage(exhibit_state(exhibits, &display), &display, true);
    return end < MOST_SINGLE_STEPS ? end : MOST_SINGLE_STEPS;
}

static void take_step(Editor *editor, int by) {
    Display *display = editor->display;
    const size_t singles = count_single_steps(&editor->exhibits, *display);
    if (display->step + (by > 0) <= singles) {
        stepping_step(editor, by);
        return;
    }
    stepping_stage(editor, by);
    display->step = display->step < singles ? singles : display->step;
}

/* The page's last cue, and its last step if it has steps. */
static void show_end(Editor *editor) {
    show_cue(editor, editor->shell.script.count - 1);
    if (count_steps(&editor->exhibits, editor->display)) {
        stepping_step(editor, 1);
        editor->display->step = count_steps(&editor->exhibits, editor->display);
    }
}

/* ---- Pages and scenes ---- */

/* To the first page that applies, from `page` on in the direction `by`, if there is one. */
static bool turn_to(Editor *editor, size_t page, int by) {
    const bool is_found =
        study_find_page(&editor->documents.shown->saved, &editor->display->study, by, &page);
    if (is_found)
        arrive(editor, page);
    return is_found;
}

/* The tab that a talk comes to in that direction, or NULL. A lesson's page keeps to its own. */
static const char *next_tab(const Display *display, int by) {
    const Tabs tabs = table_tabs(display);
    const bool turns = display_view(display)->tabs_are_stages && focused_shape(display) &&
                       !scene_is_guided(&display->scene) && tabs.shown + by >= 0;
    return turns ? tabs.topics[tabs.shown + by].word : NULL;
}

static bool turn_tab(Editor *editor, int by) {
    const char *word = next_tab(editor->display, by);
    if (word) {
        table_choose(editor->display, word);
        arrive(editor, editor->display->study.page);
    }
    return word;
}

/* The built-in course follows the opening scene, but nothing follows a lecturer's own file. */
static bool own_scene_leads_in(const Editor *editor) {
    const Document *own = editor->documents.own;
    return !editor->shell.course.folder && !own->source && !own->path;
}

bool presentation_can_go_back(const Editor *editor) {
    const Display *display = editor->display;
    return display->step || editor->shell.cue || display->study.page ||
           editor->presentation.rounds || next_tab(display, -1) ||
           (display->lesson && (own_scene_leads_in(editor) ||
                                course_neighbour(&editor->shell.course, display->lesson, -1)));
}

static bool turn_scene(Editor *editor, int by) {
    const Course *course = &editor->shell.course;
    const Document *left = editor->documents.shown;
    Document *own = editor->documents.own;
    const bool own_leads_in = own_scene_leads_in(editor);
    const int number = course_neighbour(course, left->display.lesson, by);
    if (number && (left->display.lesson || (own_leads_in && left == own)))
        lesson_open(editor, number, AT_FIRST_PAGE);
    else if (by < 0 && own_leads_in && left->display.lesson)
        show_document(editor, own);
    return editor->documents.shown != left;
}

/* If practice is the last lesson, going on keeps making new exercises. */
static bool turn_round(Editor *editor, int by) {
    Display *display = editor->display;
    if (!scene_is_guided(&display->scene) || !lesson_has_exercises(scene_lesson(&display->scene)) ||
        (by < 0 && editor->presentation.rounds == 0))
        return false;
    editor->presentation.rounds += (unsigned)by;
    display->study.round += (uint64_t)by;
    if (by > 0)
        editor_say(editor, "A new round.");
    return true;
}

bool presentation_turn_page(Editor *editor, int by) {
    if (turn_to(editor, editor->display->study.page + (size_t)by, by))
        return true;
    const bool turns = by > 0 ? turn_scene(editor, by) || turn_round(editor, by)
                              : turn_round(editor, by) || turn_scene(editor, by);
    const size_t last = study_page_count(&editor->display->scene) - 1;
    return turns && turn_to(editor, by > 0 ? 0 : last, by);
}

void presentation_turn_lesson(Editor *editor, int by) {
    turn_scene(editor, by);
    turn_to(editor, 0, 1);
}

void presentation_restart_page(Editor *editor) {
    if (!scene_is_guided(&editor->display->scene))
        reset_document(editor);
    arrive(editor, editor->display->study.page);
}

static void go_on(Editor *editor) {
    Display *display = editor->display;
    const Shell *shell = &editor->shell;
    if (!scene_is_guided(&display->scene) && display->setup.hidden &&
        current_cue(shell).is_revealed)
        display->setup.hidden = false;
    else if (!display->step && shell->cue + 1 < shell->script.count)
        show_cue(editor, shell->cue + 1);
    else if (display->step < count_steps(&editor->exhibits, display))
        take_step(editor, 1);
    else if (!turn_tab(editor, 1) && !presentation_turn_page(editor, 1) && !shell->notice_is_error)
        editor_say(editor, "That is the end.");
}

void presentation_go(Editor *editor, int by) {
    Display *display = editor->display;
    if (by > 0)
        go_on(editor);
    else if (display->step > 1)
        take_step(editor, -1);
    else if (display->step)
        display->step = 0;
    else if (editor->shell.cue > 0)
        show_cue(editor, editor->shell.cue - 1);
    else if (turn_tab(editor, -1) || presentation_turn_page(editor, -1))
        show_end(editor);
}

/* ---- Beginning and ending ---- */

static void begin(Editor *editor) {
    Display *display = editor->display;
    const size_t step = display->step;
    editor->presentation =
        (Presentation){.was_full_screen = editor->window.is_full_screen,
                       .always_asks = !scene_is_guided(&display->scene) && display->setup.hidden &&
                                      !editor->documents.shown->opened.setup.hidden};
    editor->shell.is_presenting = editor->window.is_full_screen = true;
    selection_set(display, (Handle){0});
    arrive(editor, display->study.page);
    if (step && !editor->presentation.always_asks) {
        show_cue(editor, editor->shell.script.count - 1);
        display->step = step;
    }
}

/* The pages that were shown lose their ticks again. The one that is open stays so, but only what
 * the student goes on to do there counts as progress. */
static void end(Editor *editor) {
    Course *course = &editor->shell.course;
    Display *display = editor->display;
    editor->shell.is_presenting = false;
    editor->window.is_full_screen &= editor->presentation.was_full_screen;
    for (Document *document = editor->documents.newest; document; document = document->older)
        if (document->display.lesson) {
            document->display.study.pages_done =
                course->lessons[document->display.lesson - 1].pages_done;
            document->display.study.mark = PAGE_NOT_DONE;
        }
    if (scene_is_guided(&display->scene))
        lesson_go_to_page(editor, display->study.page, 1);
    goals_check(display, &editor->documents.shown->opened);
    lesson_follow(editor);
    display->study.mark = PAGE_NOT_DONE;
    if (display->lesson)
        course_move_to(course, display->lesson, study_place(display));
}

void presentation_toggle(Editor *editor) {
    if (editor->shell.is_presenting)
        end(editor);
    else
        begin(editor);
}

void presentation_follow(Editor *editor) {
    const Presentation *talk = &editor->presentation;
    if (!editor->shell.is_presenting)
        return;
    const bool has_moved =
        editor->documents.shown != talk->document || editor->display->study.page != talk->page;
    if (has_moved && !turn_to(editor, 0, 1))
        arrive(editor, 0);
    editor->shell.is_answering = false;
}
