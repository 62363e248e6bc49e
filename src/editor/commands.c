/* The table of commands.
 *
 * A command is one row: its name, its menu, label and keys, when it is enabled, and what it does.
 * Buttons name a row in their Action. The menus, the help and the keyboard all work from the list
 * of entries that commands_offer makes of the rows. So to add a command, write its function in this
 * file and give it a row in COMMANDS, at the place where its menu should list it.
 *
 * A command that belongs to one exhibit goes in that exhibit's own list instead. */
#include "editor/commands.h"

#include "base/memory.h"
#include "course/study.h"
#include "editor/dialogs.h"
#include "editor/edits.h"
#include "editor/files.h"
#include "editor/lessons.h"
#include "editor/opening.h"
#include "editor/presenting.h"
#include "editor/progress.h"
#include "editor/saving.h"
#include "editor/stepping.h"
#include "editor/view.h"
#include "scene/format/read.h"
#include "scene/frustum.h"
#include "scene/window.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* Rules that several commands share. */
enum {
    NOT_IN_LESSONS = 1 << 0, /* a guided page's scene is as its author made it */
    GIVES_AWAY = 1 << 1,     /* so it is disabled while a lesson's question is open */
    NOT_PRESENTING = 1 << 2, /* the presenter has its own way through a page */
    REPEATS = 1 << 3,        /* while its key is held down */
    OPENS_MENU = 1 << 4,     /* any other command closes the menu that is open */
    DESKTOP_ONLY = 1 << 5,   /* elsewhere, these three are not even listed */
    BROWSER_ONLY = 1 << 6,
    NEEDS_FULL_SCREEN = 1 << 7,
    BROWSER_HAS_KEY = 1 << 8, /* so in a browser it is in its menu with no key */
    CLICKS_AGAIN = 1 << 9     /* its button stays put, and is meant to be clicked quickly */
};

typedef struct {
    const char *name;
    Menu menu; /* MENU_NONE for one that only buttons run */
    const char *label;
    Shortcut keys[2];                         /* the first is the one shown */
    bool (*is_enabled)(const Editor *editor); /* NULL for always */
    /* One of these two. `run_with` is given the row's argument, or if that is 0 the button's. */
    void (*run)(Editor *editor);
    void (*run_with)(Editor *editor, int argument);
    int argument;
    unsigned rules;
} Command;

/* ---- The course and its lessons ---- */

static bool is_guided(const Editor *editor) {
    return scene_is_guided(&editor->display->scene);
}

static bool is_in_course(const Editor *editor) {
    return editor->display->lesson;
}

static bool shows_built_in(const Editor *editor) {
    return document_is_built_in(editor->documents.shown);
}

static bool has_teachers_course(const Editor *editor) {
    return editor->shell.course.folder;
}

static bool has_progress(const Editor *editor) {
    return editor->shell.course.current;
}

static bool has_next_page(const Editor *editor) {
    return editor->shell.is_presenting || !is_guided(editor) ||
           study_has_next_page(editor->display);
}

static bool has_previous_page(const Editor *editor) {
    return editor->shell.is_presenting ? presentation_can_go_back(editor)
                                       : is_in_course(editor) || editor->display->study.page > 0;
}

static bool has_question(const Editor *editor) {
    return question_is_open(editor->display);
}

static bool has_hint(const Editor *editor) {
    const Display *display = editor->display;
    return study_is_at_work(display) && !display->study.shows_hint &&
           (display_page(display)->hint.length || *editor->shell.key.hint.text);
}

static bool has_solution(const Editor *editor) {
    const Display *display = editor->display;
    return study_is_at_work(display) &&
           (question_is_open(display) || display_page(display)->move_count);
}

static bool has_more_working(const Editor *editor) {
    const Display *display = editor->display;
    const Page *page = display_page(display);
    if (editor->shell.is_presenting)
        return !question_is_open(display) || page_shows(page, SHOW_PANEL);
    return is_guided(editor) && page_is_done(display) && !page_shows(page, SHOW_PANEL) &&
           !page_shows(page, SHOW_CODE) && !study_working_spoils(display);
}

static void toggle_menu(Editor *editor, int menu) {
    Shell *shell = &editor->shell;
    const bool is_open = shell->overlay == OVERLAY_MENU && shell->menu == (Menu)menu;
    editor_open_overlay(editor, is_open ? OVERLAY_NONE : OVERLAY_MENU);
    shell->menu = (Menu)menu;
    if (menu == MENU_COURSE && !is_open) {
        reread_faulty_lessons(&editor->host, &shell->course);
        progress_refresh(editor);
    }
}

static void show_own_scene(Editor *editor) {
    show_document(editor, editor->documents.own);
}

static void list_built_in_course(Editor *editor) {
    use_built_in_course(editor);
    toggle_menu(editor, MENU_COURSE);
}

static void open_lesson(Editor *editor, int number) {
    lesson_open(editor, number, AT_LAST_PLACE);
}

static void go_to_page(Editor *editor, int page) {
    if (!lesson_go_to_page(editor, (size_t)page, 1) || editor->display->study.page != (size_t)page)
        editor_say(editor, "Page %d has nothing to ask about this figure.", page + 1);
}

/* A clicker sends Page Down and Page Up, or the arrows, so in a presentation all of them go on and
 * go back. */
static void turn_page(Editor *editor, int by) {
    if (editor->shell.is_presenting)
        presentation_go(editor, by);
    else
        lesson_turn_page(editor, by);
}

static void turn_lesson(Editor *editor, int by) {
    if (editor->shell.is_presenting)
        presentation_turn_lesson(editor, by);
    else
        lesson_turn(editor, by);
}

static void check(Editor *editor) {
    if (editor->shell.is_presenting)
        presentation_go(editor, 1);
    else
        lesson_check(editor);
}

static void type_answer(Editor *editor) {
    editor->shell.is_answering = true;
}

/* ---- The File menu ---- */

static bool has_file(const Editor *editor) {
    return editor->documents.shown->path;
}

static bool can_recover(const Editor *editor) {
    return editor->autosave.recoverable;
}

static void new_scene(Editor *editor) {
    open_scene(editor, (Scene){0}, 0, 0);
}

static void choose_file(Editor *editor) {
    if (editor->host.browser)
        editor->host.browser->choose_files(editor->host.context);
    else
        dialog_open(editor, DIALOG_OPEN);
}

/* ---- The Edit menu ---- */

static bool can_undo(const Editor *editor) {
    const Document *document = editor->documents.shown;
    return document->history.cursor > 0 || document->before;
}

static bool can_redo(const Editor *editor) {
    const Document *document = editor->documents.shown;
    return document->history.cursor + 1 < document->history.count || document->after;
}

static bool has_shape(const Editor *editor) {
    return focused_shape(editor->display);
}

static bool has_polygon(const Editor *editor) {
    const Shape *shape = focused_shape(editor->display);
    return shape && shape->written.keyword == KEYWORD_POLYGON;
}

static bool shows_cutter(const Editor *editor) {
    return scene_cutter(&editor->display->scene) && view_has_lines(display_view(editor->display));
}

static bool shows_several_lines(const Editor *editor) {
    return shows_cutter(editor) && editor->display->scene.half_space_count > 1;
}

static bool has_other_shape(const Editor *editor) {
    return scene_suggests_window(&editor->display->scene) && focused_shape(editor->display);
}

static bool can_flip(const Editor *editor) {
    return shows_cutter(editor) && study_may_drag(editor->display, (Handle){HANDLE_LINE, 0, 0});
}

static bool can_reverse(const Editor *editor) {
    return focused_shape(editor->display) &&
           (!is_guided(editor) || display_page(editor->display)->drags >> DRAG_CORNERS & 1);
}

static bool has_target(const Editor *editor) {
    return selection_target(editor->display).kind != HANDLE_NONE;
}

static bool can_type(const Editor *editor) {
    return has_target(editor) &&
           !(is_guided(editor) && selection_target(editor->display).kind == HANDLE_GRIP);
}

static bool can_select(const Editor *editor) {
    const Page *page = display_page(editor->display);
    return !is_guided(editor) || page->drags || page->goal_count;
}

/* This is the menu's Paste. Its key arrives as an EVENT_PASTE, with the text. */
static void paste(Editor *editor) {
    const Host *host = &editor->host;
    if (host->browser)
        host->browser->request_paste(host->context);
    if (!host->read_clipboard) {
        if (editor->shell.is_touched)
            editor_say(editor, "To paste, the browser must let this page read the clipboard.");
        else
            editor_say(editor, "Press %s to paste.", shortcut_name((Shortcut){'v', CTRL}).text);
        return;
    }
    Buffer text = {0};
    host->read_clipboard(host->context, &text);
    edit_paste(editor, buffer_text(&text));
    buffer_free(&text);
}

static void add_line(Editor *editor) {
    edit_add_line(editor, place_for_new_line(editor->display));
}

static void add_another_line(Editor *editor) {
    edit_add_line(editor, editor->display->scene.half_space_count);
}

static void move_line_earlier(Editor *editor, int number) {
    edit_move_line(editor, number, -1);
}

static void move_line_later(Editor *editor, int number) {
    edit_move_line(editor, number, 1);
}

static void reverse_shape(Editor *editor) {
    scene_reverse_shape(&editor->display->scene, editor->display->setup.focus - 1);
    editor_commit(editor, EDIT_DONE);
}

static void select_along(Editor *editor, int by) {
    selection_cycle(editor->display, &editor->window.frame, by);
}

static void reset(Editor *editor) {
    Study *study = &editor->display->study;
    if (editor->shell.is_presenting) {
        presentation_restart_page(editor);
    } else if (is_guided(editor)) {
        study->pages_done &= ~(1u << study->page);
        lesson_go_to_page(editor, study->page, 1);
    } else {
        reset_document(editor);
    }
}

/* ---- The Explain menu ---- */

static bool has_steps(const Editor *editor) {
    return stepping_is_possible(editor->display) && !has_question(editor);
}

static bool is_stepping(const Editor *editor) {
    return editor->display->step && stepping_is_possible(editor->display);
}

static bool can_step_on(const Editor *editor) {
    return editor->shell.is_presenting || has_steps(editor);
}

static bool can_step_back(const Editor *editor) {
    return editor->shell.is_presenting ? presentation_can_go_back(editor) : is_stepping(editor);
}

static bool can_stage_on(const Editor *editor) {
    return editor->shell.is_presenting ||
           (has_steps(editor) && display_exhibit(editor->display)->stage);
}

static bool can_stage_back(const Editor *editor) {
    return is_stepping(editor) && display_exhibit(editor->display)->stage;
}

static bool has_probe(const Editor *editor) {
    return view_has_free_probe(display_view(editor->display)) ||
           display_exhibit(editor->display)->uses_probe;
}

static bool has_tabs(const Editor *editor) {
    return focused_shape(editor->display) && display_exhibit(editor->display)->topics;
}

static void step(Editor *editor, int by) {
    if (editor->shell.is_presenting)
        presentation_go(editor, by);
    else
        stepping_step(editor, by);
}

/* In a presentation that is not in the middle of a stage, it skips to the next page. */
static void stage_on(Editor *editor) {
    const Display *display = editor->display;
    if (editor->shell.is_presenting && !(display->step && display_exhibit(display)->stage))
        presentation_turn_page(editor, 1);
    else
        stepping_stage(editor, 1);
}

static void copy_code(Editor *editor) {
    const Steps steps = stepping_run(&editor->exhibits, editor->display);
    editor->host.copy_text(editor->host.context, steps.listing->program);
    editor_say(editor, "Copied the code, with helpers in plain doubles.");
}

static void toggle_pin(Editor *editor) {
    Display *display = editor->display;
    const bool is_spatial = display_view(display)->is_spatial;
    if (display->probe && is_spatial) {
        editor_say(editor, "Here P stays pinned. Drag it, or free it on the %s.",
                   table_view(overhead_view())->label);
        return;
    }
    if (probe_has_z(&display->scene) &&
        editor_commit(editor, probe_place(display, probe_on_floor(display), false)))
        editor_say(editor, "P is back on the floor.");
    display->setup.pinned = !display->setup.pinned;
    probe_ensure(display);
    if (is_spatial)
        view_fit(display);
    if (display->setup.pinned)
        return;
    display->step = 0;
    selection_set(display, (Handle){0});
    if (editor->pointer.hover.is_in_picture)
        hover_move(&editor->pointer.hover, display, display->pointer, true, editor->clock.now);
}

static bool has_answers(const Editor *editor) {
    return focused_shape(editor->display) || shows_cutter(editor) || editor->display->setup.hidden;
}

static void toggle_answers(Editor *editor) {
    editor->display->setup.hidden ^= true;
}

static void next_tab(Editor *editor) {
    tab_open_at(editor, table_tabs(editor->display).shown + 1);
}

/* Runs an exhibit's own function, and then does what that asked for. */
static void run_handler(Editor *editor, Action action) {
    Display *display = editor->display;
    Change change = {.display = display,
                     .setup = &display->setup,
                     .state = exhibit_state(&editor->exhibits, display)};
    action.handler(&change, action.argument);
    tab_open(editor, change.topic, true);
    const Vocabulary vocabulary = table_vocabulary();
    Buffer *text = &change.example_text, error = {0};
    Scene scene;
    if (change.example &&
        scene_parse(&vocabulary, "example", text->bytes, text->length, &scene, &error))
        open_scene(editor, scene, 0, change.example);
    if (change.notice)
        editor_say(editor, "%s", change.notice);
    editor_complain(editor, &error);
    buffer_free(text);
}

/* ---- The View menu ---- */

static const double TEXT_SIZES[] = {0.75, 1, 1.25, 1.5, 1.75, 2, 2.5, 3, 4};

static bool is_flat(const Editor *editor) {
    return !display_view(editor->display)->is_spatial;
}

static void show_view(Editor *editor, int view) {
    Display *display = editor->display;
    const Handler open_frustum = table_view(view)->open_frustum;
    if (open_frustum && !scene_has_frustum(&display->scene) && !is_guided(editor)) {
        run_handler(editor, exhibit_action(open_frustum, 1));
        return;
    }
    display->setup.view = view;
    editor->shell.scrolls[SCROLL_PANEL] = 0;
    selection_forget(display);
    focus_mend(display);
    if (!display_viewport(display)->is_moved)
        view_catch_up(display);
}

static void fit(Editor *editor) {
    view_fit(editor->display);
}

static void zoom(Editor *editor, int by) {
    Display *display = editor->display;
    view_zoom(display, box_centre(display_camera(display)->box), by > 0 ? 1.25 : 0.8);
}

static void flip_y(Editor *editor) {
    editor->display->setup.y_down ^= true;
}

static void switch_theme(Editor *editor) {
    editor->shell.light ^= true;
    editor->shell.prints = false;
    private_write(&editor->host, "theme", editor->shell.light ? "light\n" : "dark\n");
}

/* To the next size that way. The command line may have set one between two of them. */
static void resize_text(Editor *editor, int by) {
    double *scale = &editor->window.text_scale;
    for (size_t i = 0; i < COUNT_OF(TEXT_SIZES); i++) {
        const double size = TEXT_SIZES[by > 0 ? i : COUNT_OF(TEXT_SIZES) - 1 - i];
        if (by > 0 ? size > *scale : size < *scale) {
            *scale = size;
            private_write(&editor->host, "text-size", phrase_of("%g\n", size).text);
            return;
        }
    }
}

void preferences_read(const Host *host, Shell *shell, Window *window) {
    Buffer theme = {0}, size = {0};
    private_read(host, "theme", &theme);
    private_read(host, "text-size", &size);
    shell->light = !strncmp(buffer_text(&theme), "light", strlen("light"));
    for (size_t i = 0; i < COUNT_OF(TEXT_SIZES); i++)
        if (strtod(buffer_text(&size), NULL) == TEXT_SIZES[i])
            window->text_scale = TEXT_SIZES[i];
    buffer_free(&theme);
    buffer_free(&size);
}

static void toggle_full_screen(Editor *editor) {
    editor->window.is_full_screen ^= true;
}

static void toggle_help(Editor *editor) {
    editor_open_overlay(editor,
                        editor->shell.overlay == OVERLAY_HELP ? OVERLAY_NONE : OVERLAY_HELP);
}

/* ---- The table ---- */

// clang-format off
static const Command COMMANDS[] = {
    {"continue", MENU_COURSE, "Continue the course", {{0}},
     .run = lesson_continue},
    {"own-scene", MENU_COURSE, "Back to my scene", {{KEY_HOME, 0}},
     .is_enabled = shows_built_in, .run = show_own_scene},
    {"built-in-course", MENU_COURSE, "The built-in course", {{0}},
     .is_enabled = has_teachers_course, .run = list_built_in_course},
    {"save-record", MENU_COURSE, "Save my record…", {{0}},
     .is_enabled = has_progress, .run_with = dialog_open, .argument = DIALOG_SAVE_RECORD},
    {"clear-progress", MENU_COURSE, "Clear progress…", {{0}},
     .is_enabled = has_progress, .run_with = dialog_open, .argument = DIALOG_CLEAR_PROGRESS},

    {"course", MENU_LESSON, "All lessons", {{'k', 0}},
     .run_with = toggle_menu, .argument = MENU_COURSE, .rules = OPENS_MENU},
    {"next-page", MENU_LESSON, "Next page", {{KEY_PAGE_DOWN, 0}},
     .is_enabled = has_next_page, .run_with = turn_page, .argument = 1},
    {"previous-page", MENU_LESSON, "Previous page", {{KEY_PAGE_UP, 0}},
     .is_enabled = has_previous_page, .run_with = turn_page, .argument = -1},
    {"next-lesson", MENU_LESSON, "Next lesson", {{KEY_PAGE_DOWN, SHIFT}},
     .is_enabled = is_in_course, .run_with = turn_lesson, .argument = 1},
    {"previous-lesson", MENU_LESSON, "Previous lesson", {{KEY_PAGE_UP, SHIFT}},
     .is_enabled = is_in_course, .run_with = turn_lesson, .argument = -1},
    {"check", MENU_LESSON, "Check, or go on", {{KEY_ENTER, 0}},
     .is_enabled = is_guided, .run = check},
    {"hint", MENU_LESSON, "Hint", {{'i', 0}},
     .is_enabled = has_hint, .run = lesson_show_hint, .rules = NOT_PRESENTING},
    {"show-me", MENU_LESSON, "Show me", {{KEY_ENTER, SHIFT}},
     .is_enabled = has_solution, .run = lesson_show_me, .rules = NOT_PRESENTING},
    {"full-working", MENU_LESSON, "Full working", {{'u', 0}},
     .is_enabled = has_more_working, .run = lesson_toggle_working},

    {"new", MENU_FILE, "New empty scene", {{'n', CTRL}},
     .run = new_scene, .rules = BROWSER_HAS_KEY},
    {"open", MENU_FILE, "Open…", {{'o', CTRL}},
     .run = choose_file},
    {"reload", MENU_FILE, "Reload the file", {{'r', CTRL}},
     .is_enabled = has_file, .run = reload_document, .rules = DESKTOP_ONLY},
    {"save", MENU_FILE, "Save", {{'s', CTRL}},
     .run = save_or_ask},
    {"save-as", MENU_FILE, "Save as…", {{'s', CTRL | SHIFT}},
     .run_with = dialog_open, .argument = DIALOG_SAVE_AS},
    {"export", MENU_FILE, "Export window…", {{'e', CTRL}},
     .run_with = dialog_open, .argument = DIALOG_EXPORT_WINDOW},
    {"export-picture", MENU_FILE, "Export picture only…", {{'e', CTRL | SHIFT}},
     .run_with = dialog_open, .argument = DIALOG_EXPORT_PICTURE},
    {"copy-link", MENU_FILE, "Copy link", {{0}},
     .run = link_copy, .rules = BROWSER_ONLY},
    {"restore", MENU_FILE, "Restore unsaved scene", {{'o', CTRL | SHIFT}},
     .is_enabled = can_recover, .run = recovery_restore},
    {"discard-recovered", MENU_FILE, "Discard unsaved scene…", {{0}},
     .is_enabled = can_recover, .run_with = dialog_open, .argument = DIALOG_DISCARD},
    {"quit", MENU_FILE, "Quit", {{'q', CTRL}},
     .run = close_or_ask, .rules = DESKTOP_ONLY},

    {"undo", MENU_EDIT, "Undo", {{'z', CTRL}},
     .is_enabled = can_undo, .run_with = undo_or_redo, .argument = -1, .rules = REPEATS},
    {"redo", MENU_EDIT, "Redo", {{'y', CTRL}, {'z', CTRL | SHIFT}},
     .is_enabled = can_redo, .run_with = undo_or_redo, .argument = 1, .rules = REPEATS},
    {"copy", MENU_EDIT, "Copy the shape or scene", {{'c', CTRL}},
     .run = edit_copy},
    {"paste", MENU_EDIT, "Paste points or a line", {{'v', CTRL}},
     .run = paste},
    {"add-triangle", MENU_EDIT, "Add a triangle", {{'t', 0}},
     .run_with = edit_add_shape, .argument = KEYWORD_TRIANGLE, .rules = NOT_IN_LESSONS},
    {"add-polygon", MENU_EDIT, "Add a polygon", {{'g', 0}},
     .run_with = edit_add_shape, .argument = KEYWORD_POLYGON, .rules = NOT_IN_LESSONS},
    {"add-vertex", MENU_EDIT, "Add a polygon vertex", {{'v', 0}},
     .is_enabled = has_polygon, .run = edit_add_vertex, .rules = NOT_IN_LESSONS},
    {"add-line", MENU_EDIT, "New line", {{'l', 0}},
     .run = add_line, .rules = NOT_IN_LESSONS},
    {"add-another-line", MENU_EDIT, "Add another line", {{'a', 0}},
     .run = add_another_line, .rules = NOT_IN_LESSONS | CLICKS_AGAIN},
    {"add-plane", MENU_EDIT, "Add a plane", {{'l', SHIFT}},
     .run = edit_add_plane, .rules = NOT_IN_LESSONS | CLICKS_AGAIN},
    {"add-window", MENU_EDIT, "Add a window", {{'a', SHIFT}},
     .run = edit_add_window, .rules = NOT_IN_LESSONS},
    {"clip-to-other", MENU_EDIT, "Clip to the other shape", {{0}},
     .is_enabled = has_other_shape, .run = edit_clip_to_other, .rules = NOT_IN_LESSONS},
    {"keep-cut", MENU_EDIT, "Keep the cut", {{KEY_ENTER, 0}},
     .is_enabled = shows_cutter, .run = edit_keep_cut, .rules = NOT_IN_LESSONS},
    {"flip", MENU_EDIT, "Flip N", {{'f', 0}},
     .is_enabled = can_flip, .run_with = edit_flip, .rules = CLICKS_AGAIN},
    {"line-earlier", MENU_EDIT, "Move the line earlier", {{'<', 0}},
     .is_enabled = shows_several_lines, .run_with = move_line_earlier, .rules = NOT_IN_LESSONS},
    {"line-later", MENU_EDIT, "Move the line later", {{'>', 0}},
     .is_enabled = shows_several_lines, .run_with = move_line_later, .rules = NOT_IN_LESSONS},
    {"reverse", MENU_EDIT, "Reverse the winding", {{'w', 0}},
     .is_enabled = can_reverse, .run = reverse_shape},
    {"type", MENU_EDIT, "Type coordinates…", {{'e', 0}},
     .is_enabled = can_type, .run_with = dialog_open, .argument = DIALOG_COORDINATES},
    {"type-values", MENU_EDIT, "Type values at vertices…", {{'v', SHIFT}},
     .is_enabled = has_shape, .run_with = dialog_open, .argument = DIALOG_VALUES,
     .rules = NOT_IN_LESSONS},
    {"delete", MENU_EDIT, "Delete", {{KEY_DELETE, 0}, {KEY_BACKSPACE, 0}},
     .is_enabled = has_target, .run = edit_delete, .rules = NOT_IN_LESSONS},
    {"select-next", MENU_EDIT, "Select next", {{KEY_TAB, 0}},
     .is_enabled = can_select, .run_with = select_along, .argument = 1, .rules = REPEATS},
    {"select-previous", MENU_EDIT, "Select previous", {{KEY_TAB, SHIFT}},
     .is_enabled = can_select, .run_with = select_along, .argument = -1, .rules = REPEATS},
    {"reset", MENU_EDIT, "Reset to as opened", {{'r', 0}},
     .run = reset},

    {"step-on", MENU_EXPLAIN, "Next step", {{KEY_RIGHT, 0}},
     .is_enabled = can_step_on, .run_with = step, .argument = 1, .rules = CLICKS_AGAIN},
    {"step-back", MENU_EXPLAIN, "Step back", {{KEY_LEFT, 0}},
     .is_enabled = can_step_back, .run_with = step, .argument = -1, .rules = CLICKS_AGAIN},
    {"stage-on", MENU_EXPLAIN, "Next row or line", {{KEY_RIGHT, SHIFT}},
     .is_enabled = can_stage_on, .run = stage_on, .rules = CLICKS_AGAIN},
    {"stage-back", MENU_EXPLAIN, "Back a row or line", {{KEY_LEFT, SHIFT}},
     .is_enabled = can_stage_back, .run_with = stepping_stage, .argument = -1},
    {"play", MENU_EXPLAIN, "Play or pause", {{'p', 0}},
     .is_enabled = has_steps, .run = stepping_toggle_play},
    {"copy-code", MENU_EXPLAIN, "Copy the code", {{'c', 0}},
     .is_enabled = has_steps, .run = copy_code},
    {"pin", MENU_EXPLAIN, "Pin or free P", {{' ', 0}},
     .is_enabled = has_probe, .run = toggle_pin, .rules = NOT_IN_LESSONS},
    {"hide", MENU_EXPLAIN, "Hide or reveal answers", {{'h', 0}, {'.', 0}},
     .is_enabled = has_answers, .run = toggle_answers, .rules = NOT_IN_LESSONS},
    {"next-topic", MENU_EXPLAIN, "Next tab", {{'m', 0}},
     .is_enabled = has_tabs, .run = next_tab, .rules = NOT_IN_LESSONS},

    {"fit", MENU_VIEW, "Fit to scene", {{'0', 0}},
     .run = fit},
    {"zoom-in", MENU_VIEW, "Zoom in", {{'+', 0}, {'=', 0}},
     .run_with = zoom, .argument = 1},
    {"zoom-out", MENU_VIEW, "Zoom out", {{'-', 0}},
     .run_with = zoom, .argument = -1},
    {"flip-y", MENU_VIEW, "Flip the y axis", {{'y', 0}},
     .is_enabled = is_flat, .run = flip_y, .rules = GIVES_AWAY},
    {"theme", MENU_VIEW, "Dark or light", {{'d', 0}},
     .run = switch_theme},
    {"larger-text", MENU_VIEW, "Larger text", {{'+', CTRL}, {'=', CTRL}},
     .run_with = resize_text, .argument = 1, .rules = BROWSER_HAS_KEY},
    {"smaller-text", MENU_VIEW, "Smaller text", {{'-', CTRL}},
     .run_with = resize_text, .argument = -1, .rules = BROWSER_HAS_KEY},
    {"full-screen", MENU_VIEW, "Full screen", {{KEY_F11, 0}},
     .run = toggle_full_screen, .rules = NEEDS_FULL_SCREEN | BROWSER_HAS_KEY},
    {"present", MENU_VIEW, "Present", {{KEY_F5, 0}},
     .run = presentation_toggle, .rules = BROWSER_HAS_KEY},
    {"all-menus", MENU_VIEW, "All menus", {{KEY_F10, 0}},
     .run_with = toggle_menu, .argument = MENU_ALL, .rules = OPENS_MENU},
    {"help", MENU_VIEW, "Help", {{'?', 0}, {KEY_F1, 0}},
     .run = toggle_help},

    /* These are in no menu. Their buttons say which menu, lesson, page and so on. */
    {"menu", .run_with = toggle_menu, .rules = OPENS_MENU},
    {"lesson", .run_with = open_lesson},
    {"page", .run_with = go_to_page},
    {"pick", .is_enabled = has_question, .run_with = lesson_pick, .rules = NOT_PRESENTING},
    {"type-answer", .run = type_answer},
    {"view", .run_with = show_view, .rules = GIVES_AWAY},
    {"topic", .run_with = tab_open_at},
    {"delete-line", .run_with = edit_delete_line, .rules = NOT_IN_LESSONS},
    {"stop-stepping", .run = stepping_stop},
    {"open-row", .run_with = dialog_open_row},
    {"export-prints", .run_with = dialog_set_prints},
    {"export-hides-grid", .run_with = dialog_set_hides_grid},
    {"answer", .run_with = dialog_answer},
    {"exhibit", .rules = GIVES_AWAY | CLICKS_AGAIN}, /* its action brings the function to run */
};
// clang-format on

/* ---- Using the table ---- */

static const Command *find_command(Action action) {
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        if (action_is(action, COMMANDS[i].name))
            return &COMMANDS[i];
    return NULL;
}

static bool is_offered(const Command *command, const Browser *browser) {
    if (!browser)
        return !(command->rules & BROWSER_ONLY);
    return !(command->rules & DESKTOP_ONLY) &&
           (browser->can_fill_screen || !(command->rules & NEEDS_FULL_SCREEN));
}

static bool is_enabled(const Command *command, const Editor *editor) {
    if ((command->rules & NOT_IN_LESSONS && is_guided(editor)) ||
        (command->rules & GIVES_AWAY && has_question(editor)) ||
        (command->rules & NOT_PRESENTING && editor->shell.is_presenting))
        return false;
    return is_offered(command, editor->host.browser) &&
           (!command->is_enabled || command->is_enabled(editor));
}

bool command_repeats(Action action) {
    const Command *command = find_command(action);
    return command && command->rules & REPEATS;
}

bool command_clicks_again(const Editor *editor, Action action) {
    const Command *command = find_command(action);
    /* In a presentation, turning the page is only a step. */
    return command && (command->rules & CLICKS_AGAIN ||
                       (editor->shell.is_presenting && command->run_with == turn_page));
}

void command_run(Editor *editor, Action action) {
    static const Command nothing = {0};
    const Command *command = action.command ? find_command(action) : &nothing;
    if (!command || !is_enabled(command, editor))
        return;
    editor->autosave.is_passed_over |= action.command != NULL;
    /* Commands that pan, zoom or add rely on the cameras being in step with the window. */
    editor_arrange(editor);
    if (editor->shell.overlay == OVERLAY_MENU && !(command->rules & OPENS_MENU))
        editor->shell.overlay = OVERLAY_NONE;
    if (command->run)
        command->run(editor);
    else if (command->run_with)
        command->run_with(editor, command->argument ? command->argument : action.argument);
    else if (action.handler)
        run_handler(editor, action);
    hover_keep(&editor->pointer.hover, editor->display);
}

/* It is lit only if command_run would run it. */
static void add_entry(Editor *editor, const Command *command, Entry entry) {
    Shell *shell = &editor->shell;
    assert(shell->entry_count < ENTRY_LIMIT);
    entry.is_available &= is_enabled(command, editor);
    shell->entries[shell->entry_count++] = entry;
}

static void offer_views(Editor *editor) {
    const Command *command = find_command((Action){.command = "view"});
    for (int i = 0; table_view(i); i++)
        add_entry(editor, command,
                  (Entry){MENU_VIEW,
                          table_view(i)->label,
                          {{table_view(i)->key, 0}},
                          .action = {"view", i, NULL},
                          .is_available = true});
}

static void offer_rows(Editor *editor, Menu menu) {
    for (const Command *row = COMMANDS; row < COMMANDS + COUNT_OF(COMMANDS); row++) {
        if (row->menu != menu || !is_offered(row, editor->host.browser))
            continue;
        Entry entry = {menu, row->label, .action = {.command = row->name}, .is_available = true};
        if (!(editor->host.browser && row->rules & BROWSER_HAS_KEY))
            memcpy(entry.shortcuts, row->keys, sizeof row->keys);
        add_entry(editor, row, entry);
    }
}

static void offer_exhibit(Editor *editor, const Exhibit *exhibit) {
    const Display *display = editor->display;
    const bool is_here = exhibit->view == display_view(display);
    const Command *command = find_command(exhibit_action(NULL, 0));
    for (const ExhibitCommand *row = exhibit->commands; row && row->run; row++)
        if (row->label)
            add_entry(editor, command,
                      (Entry){MENU_EXPLAIN,
                              row->label,
                              {{row->key, 0}},
                              .action = exhibit_action(row->run, row->argument),
                              .view = exhibit->view,
                              .is_available = is_here && (!row->applies || row->applies(display))});
}

void commands_offer(Editor *editor) {
    Shell *shell = &editor->shell;
    shell->entry_count = 0;
    for (Menu menu = MENU_NONE; menu < MENU_COUNT; menu++) {
        if (menu == MENU_VIEW)
            offer_views(editor);
        offer_rows(editor, menu);
        for (size_t i = 0; menu == MENU_EXPLAIN && EXHIBITS[i]; i++)
            offer_exhibit(editor, EXHIBITS[i]);
    }
    /* The bottom line offers recovery, or the course, to someone who has only just started. */
    const Document *document = editor->documents.shown;
    shell->offers_recovery =
        can_recover(editor) && !document->display.example &&
        (is_guided(editor) ? !editor->autosave.is_passed_over : !document->history.cursor);
    shell->invites = !has_progress(editor) && !has_teachers_course(editor) && !document->source &&
                     !document->before && !is_in_course(editor);
}
