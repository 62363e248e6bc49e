/* The editor from outside: events come in here, and frames go out.
 *
 * editor_handle passes each event to the file that deals with its kind: pointer.c, keys.c and so
 * on. They change the scene and how it is shown, and draw nothing. Then `settle` puts right
 * whatever depends on that, so that no command has to remember to. When the host wants a frame,
 * editor_draw in state.c has the shell draw all of it afresh. */
#include "editor/editor.h"

#include "base/memory.h"
#include "course/goals.h"
#include "editor/commands.h"
#include "editor/dialogs.h"
#include "editor/edits.h"
#include "editor/keys.h"
#include "editor/lessons.h"
#include "editor/opening.h"
#include "editor/pointer.h"
#include "editor/presenting.h"
#include "editor/progress.h"
#include "editor/saving.h"
#include "editor/stepping.h"
#include "editor/view.h"
#include "shell/description.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Restores what must hold between events. */
static void settle(Editor *editor) {
    presentation_follow(editor);
    Document *document = editor->documents.shown;
    Display *display = editor->display;
    if (editor->autosave.recoverable && editor->autosave.found_for != document)
        recovery_find(editor);
    focus_mend(display);
    /* A list that was scrolled by hand for one shape follows the step again for the next. */
    if (editor->exhibits.listed_focus != display->setup.focus)
        editor->shell.scrolls[SCROLL_LIST] = -1;
    editor->exhibits.listed_focus = display->setup.focus;
    if (!handle_exists(display, &editor->window.frame, display->selected))
        selection_set(display, (Handle){0});
    if (!handle_exists(display, &editor->window.frame, display->hot))
        display->hot = (Handle){0};
    if (!display_exhibit(display)->narrate)
        display->step = 0;
    if (!gesture_is_under_way(&editor->pointer)) {
        document_note_probe(document);
        goals_check(display, &document->opened);
    }
    lesson_follow(editor);
    progress_follow(editor);
    editor->shell.is_playing &= display->step > 0;
    documents_trim(&editor->documents);
    /* Whether a command is enabled may depend on the zoom, and so on the layout. */
    editor_arrange(editor);
    commands_offer(editor);
    editor->window.needs_showing = true;
}

/* It has no course and no document yet. */
static Editor *blank_editor(const Host *host) {
    Editor *editor = memory_new(1, sizeof *editor);
    editor->host = *host;
    editor->shell.is_in_browser = host->browser != NULL;
    editor->window = (Window){.pixels = {1280, 800}, .density = 1, .text_scale = 1};
    editor->pointer.hover.pause_due = editor->clock.notice_ends = editor->autosave.due = NEVER;
    for (size_t i = 0; EXHIBITS[i]; i++)
        editor->exhibits.states[i] = memory_new(1, EXHIBITS[i]->state_size + 1);
    return editor;
}

Editor *editor_new(const Host *host, const char *path, Buffer *error) {
    Editor *editor = blank_editor(host);
    preferences_read(host, &editor->shell, &editor->window);
    use_built_in_course(editor);
    if (!path) {
        open_sample(editor, error);
    } else if (!open_path(editor, path, error)) {
        editor_free(editor);
        return NULL;
    }
    recovery_find(editor);
    settle(editor);
    return editor;
}

void editor_free(Editor *editor) {
    documents_free(&editor->documents);
    for (size_t i = 0; EXHIBITS[i]; i++)
        free(editor->exhibits.states[i]);
    arena_free(&editor->exhibits.memory);
    arena_free(&editor->key_memory);
    shape_release(editor->pointer.hover.probe);
    frame_free(&editor->window.frame);
    buffer_free(&editor->shell.notice);
    buffer_free(&editor->shell.dialog.detail);
    file_list_free(&editor->shell.files);
    course_free(&editor->shell.course);
    free(editor->autosave.recoverable);
    free(editor->autosave.shown_stem);
    free(editor);
}

/* ---- Time ---- */

static uint64_t sooner(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static uint64_t step_due(const Editor *editor) {
    return editor->shell.is_playing ? editor->clock.step_due : NEVER;
}

/* Show me waits while the student is dragging. */
static uint64_t move_due(const Editor *editor) {
    return editor->display->study.next_move && !gesture_is_under_way(&editor->pointer)
               ? editor->clock.move_due
               : NEVER;
}

/* Does what has come due, and returns whether anything changed. */
static bool pass_time(Editor *editor, uint64_t now) {
    Hover *hover = &editor->pointer.hover;
    const size_t focus = editor->display->setup.focus;
    editor->clock.is_running = true;
    editor->clock.now = now;
    if (now >= hover->pause_due && gesture_is_under_way(&editor->pointer))
        hover->pause_due = NEVER;
    else if (now >= hover->pause_due)
        hover_pause(hover, editor->display);
    bool changed = focus != editor->display->setup.focus;
    if (now >= step_due(editor)) {
        stepping_play_on(editor);
        changed = true;
    }
    if (now >= move_due(editor)) {
        lesson_make_move(editor);
        changed = true;
    }
    if (now >= editor->clock.notice_ends) {
        editor_clear_notice(editor);
        changed = true;
    }
    return changed;
}

/* ---- Events ---- */

static void receive_paste(Editor *editor, const Event *event) {
    if (editor->shell.overlay == OVERLAY_DIALOG) {
        dialog_paste(&editor->shell, event->text);
    } else if (!gesture_is_under_way(&editor->pointer) && !event->repeats) {
        editor->shell.overlay = OVERLAY_NONE;
        edit_paste(editor, event->text);
    }
}

/* A dropped file, or a link. */
static void receive_document(Editor *editor, const Event *event) {
    Buffer error = {0};
    gesture_cancel(&editor->pointer.gesture, editor->documents.shown);
    editor->shell.overlay = OVERLAY_NONE;
    if (event->kind == EVENT_LINK)
        link_open(editor, event->text);
    else
        open_path(editor, event->text, &error);
    editor_complain(editor, &error);
    /* If it asks a question, a finger gets the keyboard only by tapping the field. */
    editor->shell.is_answering &= !editor->shell.is_touched;
}

static void autosave_all(Editor *editor) {
    Buffer error = {0};
    editor->autosave.has_failed =
        !autosave_finish(&editor->autosave, &editor->host, &editor->documents, NULL, &error);
    copy_for_reload(editor);
    editor_complain(editor, &error);
}

/* A browser takes the Esc that ends full screen, but that key is to end a presentation too. */
static void leave_full_screen(Editor *editor) {
    if (editor->window.is_full_screen && editor->shell.is_presenting) {
        gesture_cancel(&editor->pointer.gesture, editor->documents.shown);
        presentation_toggle(editor);
    }
    editor->window.is_full_screen = false;
}

static void dispatch(Editor *editor, const Event *event) {
    editor->shell.is_touched &= event->kind != EVENT_MOVE;
    switch (event->kind) {
    case EVENT_TIME: break;
    case EVENT_MOVE:
    case EVENT_PRESS:
    case EVENT_RELEASE:
    case EVENT_WHEEL:
    case EVENT_LEAVE: pointer_handle(editor, event); break;
    case EVENT_TOUCH: touch_handle(editor, event); break;
    case EVENT_KEY:
    case EVENT_TEXT: keys_handle(editor, event); break;
    case EVENT_PASTE: receive_paste(editor, event); break;
    case EVENT_DROP:
    case EVENT_LINK: receive_document(editor, event); break;
    case EVENT_RESIZE:
        editor->window.pixels = event->at;
        editor->window.density = event->amount;
        /* An on-screen keyboard has come up. */
        if (editor->shell.is_touched && editor->shell.is_answering)
            lesson_scroll_to_field(editor);
        break;
    case EVENT_WINDOWED: leave_full_screen(editor); break;
    case EVENT_SUSPEND: autosave_all(editor); break;
    case EVENT_RESUME: recovery_resume(editor, event->text); break;
    case EVENT_COURSE: resume_course(editor, event->text); break;
    case EVENT_CLOSE:
        gesture_cancel(&editor->pointer.gesture, editor->documents.shown);
        editor_clear_notice(editor);
        close_or_ask(editor);
        break;
    case EVENT_TERMINATE:
        editor_clear_notice(editor);
        autosave_all(editor);
        editor->window.is_closed = true;
        break;
    }
}

uint64_t editor_handle(Editor *editor, const Event *event) {
    Window *window = &editor->window;
    if (window->is_closed)
        return NEVER;
    if (pass_time(editor, event->time)) {
        window->freshness = FRAME_STALE;
        settle(editor);
    }
    if ((event->kind == EVENT_KEY && !event->repeats) || event->kind == EVENT_PRESS)
        editor_clear_notice(editor);
    if (event->kind != EVENT_TIME) {
        dispatch(editor, event);
        const bool is_hover = event->kind == EVENT_MOVE && window->freshness != FRAME_STALE;
        window->freshness = is_hover ? FRAME_ONLY_HOVERED : FRAME_STALE;
        settle(editor);
    }
    if (!window->is_closed)
        autosave_follow(editor);
    const uint64_t due = sooner(editor->pointer.hover.pause_due, editor->clock.notice_ends);
    return sooner(sooner(due, editor->autosave.due), sooner(step_due(editor), move_due(editor)));
}

void editor_act(Editor *editor, Action action) {
    gesture_cancel(&editor->pointer.gesture, editor->documents.shown);
    editor_clear_notice(editor);
    command_run(editor, action);
    editor->window.freshness = FRAME_STALE;
    settle(editor);
}

/* ---- What the host asks for ---- */

bool editor_record(const Host *host, const char *folder, Buffer *csv, Buffer *error) {
    return course_record(host, folder, csv, error);
}

const Frame *editor_frame(Editor *editor) {
    editor->window.needs_showing = false;
    return editor_draw(editor);
}

const Frame *editor_described_frame(Editor *editor) {
    editor_draw(editor);
    picture_describe(&editor->shell, editor->display, &editor->window.frame);
    return &editor->window.frame;
}

bool editor_export(Editor *editor, const char *path, Buffer *error) {
    return export_canvas(&editor->host, &editor->documents, &editor_draw(editor)->canvas, path,
                         error);
}

bool editor_takes_key(const Editor *editor, int key, unsigned modifiers) {
    if (!(modifiers & (CTRL | ALT)))
        return true;
    /* A browser hands over the clipboard only if it gets to handle the paste key itself. */
    if (key == 'v')
        return false;
    /* Unless they move a selection, Alt+← and Cmd+← are the browser's Back. */
    if (key_is_arrow(key))
        return editor->display->selected.kind != HANDLE_NONE;
    for (int i = 0; i < editor->shell.entry_count; i++)
        if (entry_has_key(&editor->shell.entries[i], key, modifiers))
            return true;
    return key == 'a' && modifiers == CTRL; /* a field's Select all */
}

static void write_title(const Document *document, char *title, size_t size) {
    Buffer name = {0};
    if (document->path)
        utf8_add_path(&name, path_name(document->path));
    else if (document->display.lesson)
        buffer_format(&name, "Lesson %d", document->display.lesson);
    snprintf(title, size, "%s%.*s%shalfplane", document_is_unsaved(document) ? "* " : "",
             (int)(name.length > 255 ? utf8_floor(name.bytes, 255) : name.length),
             buffer_text(&name), name.length ? " - " : "");
    buffer_free(&name);
}

WindowState editor_window(const Editor *editor) {
    const Shell *shell = &editor->shell;
    const Document *shown = editor->documents.shown, *front = document_in_front(&editor->documents);
    WindowState state = {
        .needs_frame = editor->window.needs_showing,
        .is_full_screen = editor->window.is_full_screen,
        .is_closed = editor->window.is_closed,
        .is_typing = shell->overlay == OVERLAY_DIALOG
                         ? shell->dialog.has_field
                         : shell->overlay == OVERLAY_NONE && shell->is_answering,
        .reopens = front == shown ? NULL : shell->course.folder,
        .document = shown,
        .course = shell->course.folder,
        .kept_work = front->recovery ? front->recovery : editor->autosave.shown_stem,
        .risks_work = editor->autosave.has_failed,
        .failure = editor->window.is_closed && shell->notice_is_error ? shell->notice.bytes : NULL};
    snprintf(state.lesson, sizeof state.lesson, "%s",
             course_built_in_name(&shell->course, editor->display->lesson));
    write_title(shown, state.title, sizeof state.title);
    return state;
}

/* ---- Starting where the command line asks, as if the user had gone there ---- */

static void run(Editor *editor, const char *command, int argument) {
    command_run(editor, (Action){command, argument, NULL});
    settle(editor);
}

/* What a command would do afterwards, for a change that was made without one. */
static void finish_change(Editor *editor) {
    hover_keep(&editor->pointer.hover, editor->display);
    settle(editor);
}

static bool start_on_shape(Editor *editor, size_t shape, Buffer *error) {
    Display *display = editor->display;
    const Scene *scene = &display->scene;
    if (shape > scene->shape_count)
        buffer_format(error, "there is no shape %zu: the scene has %zu", shape, scene->shape_count);
    else if (!display_shows(display, scene->shapes[shape - 1]))
        buffer_format(error, "this view does not show shape %zu", shape);
    else
        focus_set(display, shape);
    if (!view_has_lines(display_view(display)))
        view_fit(display);
    finish_change(editor);
    return !error->length;
}

static bool start_on_topic(Editor *editor, const Start *start, Buffer *error) {
    const bool opens = tab_open(editor, start->topic, start->focus != 0) &&
                       (!start->focus || editor->display->setup.focus == (size_t)start->focus);
    if (!opens)
        buffer_format(error, "%s has no %s tab in this view",
                      start->focus ? "that shape" : "the scene", start->topic);
    finish_change(editor);
    return opens;
}

static bool start_at_step(Editor *editor, size_t step, Buffer *error) {
    run(editor, "step-on", 0);
    const size_t count =
        editor->display->step ? stepping_run(&editor->exhibits, editor->display).count : 0;
    /* Lessons change from release to release, and a step that one had must not become an error. */
    if (step > count && editor->display->lesson)
        step = count;
    if (step > count)
        buffer_format(error, "there is no step %zu: the shape in focus has %zu in this view", step,
                      count);
    editor->display->step = step;
    return step <= count;
}

static bool start_on_lesson(Editor *editor, const char *wanted, Buffer *error) {
    const Course *course = &editor->shell.course;
    const int number = course_find(course, wanted);
    if (number && !course->lessons[number - 1].fault) {
        lesson_open(editor, number, AT_FIRST_PAGE);
        finish_change(editor);
        return true;
    }
    if (number) {
        buffer_add(error, course->lessons[number - 1].fault);
        return false;
    }
    buffer_add(error, "there is no lesson ");
    utf8_add_printable(error, wanted, strlen(wanted), 40);
    buffer_format(error, ": the last is %d", course->count);
    for (int i = 0; i < course->count && !isdigit((unsigned char)*wanted); i++)
        buffer_format(error, "%s%s", i ? ", " : ", and their names are ", course->lessons[i].name);
    return false;
}

/* Paper takes dark ink. Only a transparent figure, perhaps for a dark slide, may have light ink. */
static bool start_in_colours(Shell *shell, const Start *start, Buffer *error) {
    if (start->background)
        shell->background =
            strcmp(start->background, "white") ? BACKGROUND_TRANSPARENT : BACKGROUND_WHITE;
    if (start->theme || start->background)
        shell->light = !start->theme || strcmp(start->theme, "dark") != 0;
    shell->prints = start->theme && !strcmp(start->theme, "print");
    const bool is_legible = shell->light || shell->background != BACKGROUND_WHITE;
    if (!is_legible)
        buffer_add(error, "the dark theme's ink cannot be read on a white background");
    return is_legible;
}

bool editor_start(Editor *editor, const Start *start, Buffer *error) {
    if (start->text_scale > 0)
        editor->window.text_scale = start->text_scale;
    if (start->width)
        editor->window.pixels = (Point){start->width, start->height};
    editor->window.freshness = FRAME_STALE;
    editor_arrange(editor);
    if (!start_in_colours(&editor->shell, start, error))
        return false;
    if (start->hides_answers && start->step) {
        buffer_add(error, "--hide-answers and --step cannot be used together");
        return false;
    }
    if (start->lesson && !start_on_lesson(editor, start->lesson, error))
        return false;
    /* A talk starts at the beginning, wherever a student left off. */
    if (start->presents && !start->lesson && editor->display->lesson)
        lesson_open(editor, course_neighbour(&editor->shell.course, 0, 1), AT_FIRST_PAGE);
    if (start->view || start->topic || start->step) {
        /* An open question would keep these from showing. */
        if (question_is_open(editor->display))
            run(editor, "show-me", 0);
        finish_change(editor);
    }
    /* The view comes first, since it may open an example in the scene's place. */
    for (int i = 0; table_view(i); i++)
        if (start->view ? !strcmp(start->view, table_view(i)->word)
                        : i == FRUSTUM_VIEW && i == editor->display->setup.view)
            run(editor, "view", i);
    editor->display->picture_only = start->picture_only;
    editor->display->shows_coordinates = start->shows_coordinates;
    editor->display->is_beside_text = start->is_beside_text;
    editor->display->hides_title = start->hides_title;
    editor->display->hides_grid = start->hides_grid;
    if (start->hides_answers && !editor->display->setup.hidden)
        run(editor, "hide", 0);
    const bool starts = (!start->focus || start_on_shape(editor, (size_t)start->focus, error)) &&
                        (!start->topic || start_on_topic(editor, start, error)) &&
                        (!start->step || start_at_step(editor, (size_t)start->step, error));
    if (starts && start->presents)
        run(editor, "present", 0);
    return starts;
}

bool figure_svg(TextMeasurer measurer, const Scene *scene, Start start, Buffer *svg,
                Buffer *error) {
    Editor *editor = blank_editor(&(Host){.measurer = measurer});
    open_scene(editor, scene_copy(scene), 0, 0);
    settle(editor);
    start.picture_only = true;
    const bool starts = editor_start(editor, &start, error);
    if (starts)
        svg_write(&editor_draw(editor)->canvas, svg);
    editor_free(editor);
    return starts;
}
