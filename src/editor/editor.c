#include "editor/editor.h"

#include "base/memory.h"
#include "base/text.h"
#include "course/goals.h"
#include "editor/availability.h"
#include "editor/browser.h"
#include "editor/browsing.h"
#include "editor/cameras.h"
#include "editor/clipboard.h"
#include "editor/courses.h"
#include "editor/focus.h"
#include "editor/keys.h"
#include "editor/opening.h"
#include "editor/pointer.h"
#include "editor/preferences.h"
#include "editor/presenting.h"
#include "editor/questions.h"
#include "editor/recovery.h"
#include "editor/run.h"
#include "editor/saving.h"
#include "editor/selection.h"
#include "editor/stepping.h"
#include "editor/studying.h"
#include "editor/tabs.h"
#include "editor/touch.h"
#include "shell/description.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Restores what must hold between events. */
static void settle(Editor *editor) {
    presentation_follow(editor);
    Display *display = editor->display;
    focus_mend(editor);
    if (!handle_exists(editor, display->selected))
        selection_set(editor, (Handle){0});
    if (!handle_exists(editor, display->hot))
        display->hot = (Handle){0};
    if (!display_exhibit(display)->narrate)
        display->step = 0;
    if (editor->gesture.kind == GESTURE_NONE) {
        Revision *revision = history_current(&editor->document->history);
        shape_replace(&revision->probe, shape_share(display->probe));
        revision->is_pinned = display->setup.pinned;
        goals_check(display, &editor->document->opened);
    }
    study_follow(editor);
    progress_follow(editor);
    browser_follow_place(editor);
    editor->shell.is_playing &= display->step > 0;
    documents_trim(editor);
    commands_update_availability(editor);
    if (editor->shell.is_presenting)
        presentation_limit(editor);
    editor->needs_showing = true;
}

Editor *editor_new(const Host *host, const char *path, Buffer *error) {
    Editor *editor = memory_new(1, sizeof *editor);
    editor->host = *host;
    editor->shell.is_in_browser = host->browser != NULL;
    editor->shell.can_fill_screen = !host->browser || host->browser->can_fill_screen;
    for (size_t i = 0; EXHIBITS[i]; i++)
        editor->exhibit_states[i] = memory_new(1, EXHIBITS[i]->state_size + 1);
    editor->pixels = (Point){1280, 800};
    editor->density = editor->text_scale = 1;
    editor->pause.due = editor->notice_ends = editor->recovery_due = NEVER;
    preferences_read(editor);
    course_use_built_in(editor);
    if (!path) {
        open_scene(editor, asset_scene("scenes/opening", 0, error), 0);
    } else if (!open_path(editor, path, error)) {
        editor_free(editor);
        return NULL;
    }
    recovery_find(editor);
    settle(editor);
    return editor;
}

void editor_free(Editor *editor) {
    documents_close(editor);
    for (size_t i = 0; EXHIBITS[i]; i++)
        free(editor->exhibit_states[i]);
    arena_free(&editor->key_memory);
    arena_free(&editor->steps_memory);
    shape_release(editor->pause.probe);
    frame_free(&editor->frame);
    buffer_free(&editor->shell.notice);
    buffer_free(&editor->shell.dialog.detail);
    browsing_free(editor);
    course_free(&editor->shell.course);
    free(editor->recoverable);
    free(editor);
}

static uint64_t sooner(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static uint64_t move_due(const Editor *editor) {
    return editor->display->study.next_move && editor->gesture.kind == GESTURE_NONE
               ? editor->move_due
               : NEVER;
}

/* Returns whether anything changed. */
static bool pass_time(Editor *editor, const Event *event) {
    bool changed = false;
    editor->now = event->time;
    if (editor->now >= editor->pause.due) {
        const size_t focus = editor->display->setup.focus;
        hover_pause(editor);
        changed |= focus != editor->display->setup.focus;
    }
    if (editor->shell.is_playing && editor->now >= editor->play_due) {
        stepping_play_on(editor);
        changed = true;
    }
    if (editor->now >= move_due(editor)) {
        study_make_move(editor);
        changed = true;
    }
    if (editor->now >= editor->notice_ends) {
        editor_clear_notice(editor);
        changed = true;
    }
    return changed;
}

static void open_dropped(Editor *editor, const char *path) {
    Buffer error = {0};
    gesture_cancel(editor);
    editor->shell.overlay = OVERLAY_NONE;
    open_path(editor, path, &error);
    editor_complain(editor, &error);
}

static void keep_work(Editor *editor) {
    Buffer error = {0};
    editor->failed_to_keep = !recovery_finish(editor, true, &error);
    editor_complain(editor, &error);
}

static void terminate(Editor *editor) {
    editor_clear_notice(editor);
    keep_work(editor);
    editor->is_done = true;
}

/* A browser keeps the Esc that ends full screen, and that key ends a presentation too. */
static void leave_full_screen(Editor *editor) {
    if (editor->full_screen && editor->shell.is_presenting) {
        gesture_cancel(editor);
        presentation_toggle(editor);
    }
    editor->full_screen = false;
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
    case EVENT_KEY:
    case EVENT_TEXT: keys_handle(editor, event); break;
    case EVENT_PASTE: clipboard_receive(editor, event); break;
    case EVENT_DROP: open_dropped(editor, event->text); break;
    case EVENT_RESIZE:
        editor->pixels = event->at;
        editor->density = event->amount;
        /* An on-screen keyboard has come up. */
        if (editor->shell.is_touched && editor->shell.is_answering)
            study_scroll_to_field(editor);
        break;
    case EVENT_TOUCH: touch_handle(editor, event); break;
    case EVENT_LINK:
        gesture_cancel(editor);
        browser_open_link(editor, event->text);
        break;
    case EVENT_SUSPEND: keep_work(editor); break;
    case EVENT_RESUME: recovery_resume(editor, event->text); break;
    case EVENT_WINDOWED: leave_full_screen(editor); break;
    case EVENT_CLOSE:
        gesture_cancel(editor);
        editor_clear_notice(editor);
        question_close_window(editor);
        break;
    case EVENT_TERMINATE: terminate(editor); break;
    }
    if (event->kind == EVENT_DROP || event->kind == EVENT_LINK)
        touch_put_keyboard_away(editor);
}

uint64_t editor_handle(Editor *editor, const Event *event) {
    if (editor->is_done)
        return NEVER;
    editor->has_begun = true;
    if (pass_time(editor, event)) {
        editor->freshness = FRAME_STALE;
        settle(editor);
    }
    if ((event->kind == EVENT_KEY && !event->repeats) || event->kind == EVENT_PRESS)
        editor_clear_notice(editor);
    if (event->kind != EVENT_TIME) {
        dispatch(editor, event);
        /* Moves come in bursts, and the next can be tested against the frame that there is. */
        const bool is_hover = event->kind == EVENT_MOVE && editor->freshness != FRAME_STALE;
        editor->freshness = is_hover ? FRAME_ONLY_HOVERED : FRAME_STALE;
        settle(editor);
    }
    if (!editor->is_done)
        recovery_follow(editor);
    const uint64_t play_due = editor->shell.is_playing ? editor->play_due : NEVER;
    return sooner(sooner(sooner(editor->pause.due, editor->notice_ends), play_due),
                  sooner(editor->recovery_due, move_due(editor)));
}

const Frame *editor_frame(Editor *editor) {
    editor->needs_showing = false;
    return editor_draw(editor);
}

bool editor_export(Editor *editor, const char *path, Buffer *error) {
    return document_export_canvas(editor, &editor_draw(editor)->canvas, path, error);
}

const Frame *editor_described_frame(Editor *editor) {
    editor_draw(editor);
    picture_describe(&editor->shell, editor->display, &editor->frame);
    return &editor->frame;
}

void editor_act(Editor *editor, Action action) {
    gesture_cancel(editor);
    editor_clear_notice(editor);
    command_run(editor, action);
    editor->freshness = FRAME_STALE;
    settle(editor);
}

bool editor_takes_key(const Editor *editor, int key, unsigned modifiers) {
    return browser_takes_key(editor, key, modifiers);
}

WindowState editor_window(const Editor *editor) {
    WindowState window = {
        .needs_frame = editor->needs_showing,
        .is_full_screen = editor->full_screen,
        .is_closed = editor->is_done,
        .is_typing = editor->shell.overlay == OVERLAY_DIALOG
                         ? editor->shell.dialog.has_field
                         : editor->shell.overlay == OVERLAY_NONE && editor->shell.is_answering,
        .reopens = browser_path_to_reopen(editor),
        .kept_work = editor->own->recovery,
        .risks_work = editor->failed_to_keep,
        .failure =
            editor->is_done && editor->shell.notice_is_error ? editor->shell.notice.bytes : NULL};
    snprintf(window.lesson, sizeof window.lesson, "%s", browser_lesson_name(editor));
    const char *path = editor->document->path;
    Buffer name = {0};
    if (path)
        utf8_add_path(&name, path_name(path));
    else if (editor->display->lesson)
        buffer_format(&name, "Lesson %d", editor->display->lesson);
    snprintf(window.title, sizeof window.title, "%s%.*s%shalfplane",
             document_is_unsaved(editor->document) ? "* " : "",
             (int)(name.length > 255 ? utf8_floor(name.bytes, 255) : name.length),
             buffer_text(&name), name.length ? " - " : "");
    buffer_free(&name);
    return window;
}

static void run(Editor *editor, Command command, int argument) {
    command_run(editor, (Action){command_name(command), argument, NULL});
    settle(editor);
}

static bool start_on_shape(Editor *editor, size_t shape, Buffer *error) {
    const Scene *scene = &editor->display->scene;
    if (shape > scene->shape_count)
        buffer_format(error, "there is no shape %zu: the scene has %zu", shape, scene->shape_count);
    else if (!display_shows(editor->display, scene->shapes[shape - 1]))
        buffer_format(error, "this view does not show shape %zu", shape);
    else
        focus_set(editor, shape - 1);
    if (!view_has_lines(display_view(editor->display)))
        cameras_fit(editor);
    run(editor, COMMAND_NONE, 0);
    return !error->length;
}

static bool start_on_topic(Editor *editor, const Start *start, Buffer *error) {
    const bool opens = topic_open(editor, start->topic, start->focus != 0) &&
                       (!start->focus || editor->display->setup.focus == (size_t)start->focus);
    if (!opens)
        buffer_format(error, "%s has no %s tab in this view",
                      start->focus ? "that shape" : "the scene", start->topic);
    run(editor, COMMAND_NONE, 0);
    return opens;
}

static bool start_at_step(Editor *editor, size_t step, Buffer *error) {
    run(editor, COMMAND_STEP_ON, 0);
    const size_t count = editor->display->step ? editor_steps(editor).count : 0;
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
        course_open_lesson(editor, number, AT_FIRST_PAGE);
        run(editor, COMMAND_NONE, 0);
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
        shell->light = !start->theme || !strcmp(start->theme, "light");
    const bool is_legible = shell->light || shell->background != BACKGROUND_WHITE;
    if (!is_legible)
        buffer_add(error, "the dark theme's ink cannot be read on a white background");
    return is_legible;
}

bool editor_start(Editor *editor, const Start *start, Buffer *error) {
    editor->text_scale = start->text_scale > 0 ? start->text_scale : editor->text_scale;
    editor->pixels = start->width ? (Point){start->width, start->height} : editor->pixels;
    editor->freshness = FRAME_STALE;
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
        course_open_lesson(editor, course_neighbour(&editor->shell.course, 0, 1), AT_FIRST_PAGE);
    /* A question would keep these from showing. */
    if (start->view || start->topic || start->step)
        run(editor, question_is_open(editor->display) ? COMMAND_SHOW_ME : COMMAND_NONE, 0);
    editor->display->picture_only = start->picture_only;
    editor->display->shows_coordinates = start->shows_coordinates;
    editor->display->hides_title = start->hides_title;
    if (start->hides_answers && !editor->display->setup.hidden)
        run(editor, COMMAND_HIDE, 0);
    for (int i = 0; start->view && table_view(i); i++)
        if (!strcmp(start->view, table_view(i)->word))
            run(editor, COMMAND_VIEW, i);
    const bool starts = (!start->focus || start_on_shape(editor, (size_t)start->focus, error)) &&
                        (!start->topic || start_on_topic(editor, start, error)) &&
                        (!start->step || start_at_step(editor, (size_t)start->step, error));
    if (starts && start->presents)
        run(editor, COMMAND_PRESENT, 0);
    return starts;
}
