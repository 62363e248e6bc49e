#include "editor/editor.h"

#include "base/memory.h"
#include "editor/parts.h"
#include "scene/words.h"
#include "views/view.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NOTICE_MILLISECONDS = 4000, EASING_FRAME_MILLISECONDS = 12 };

/* Restores what must hold between events. */
static void settle(Editor *editor) {
    ViewState *view = &editor->view;
    if (!handle_exists(editor, view->selected))
        selection_set(editor, (Handle){0});
    if (!handle_exists(editor, view->hot))
        view->hot = (Handle){0};
    focus_mend(editor);
    if (editor->gesture.kind == GESTURE_NONE) {
        editor->probe_before = view->probe;
        lesson_check_goals(editor);
    }
    commands_update_availability(editor);
    editor->needs_showing = true;
}

Editor *editor_new(const Host *host, const char *path, Buffer *error) {
    Editor *editor = memory_new(1, sizeof *editor);
    editor->host = *host;
    editor->view.scene = &editor->scene;
    editor->view.pointer = NOWHERE;
    editor->pixels = (Point){1280, 800};
    editor->density = editor->text_scale = 1;
    editor->pause.due = editor->notice_ends = editor->easing.started = NEVER;
    lessons_list(&editor->view);
    if (!path) {
        document_open_asset(editor, "scenes/opening", 0, false);
    } else if (!document_open_file(editor, path, error)) {
        editor_free(editor);
        return NULL;
    }
    recovery_find(editor);
    settle(editor);
    return editor;
}

void editor_free(Editor *editor) {
    history_free(&editor->history);
    scene_free(&editor->scene);
    memo_free(&editor->memo);
    frame_free(&editor->frame);
    buffer_free(&editor->view.notice);
    buffer_free(&editor->view.dialog.detail);
    for (int i = 0; i < editor->view.lesson_count; i++)
        free(editor->view.lesson_titles[i]);
    free(editor->recoverable);
    free(editor);
}

void editor_say(Editor *editor, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_clear(&editor->view.notice);
    buffer_format_list(&editor->view.notice, format, arguments);
    va_end(arguments);
    editor->view.notice_is_error = false;
    editor->notice_ends = editor->now + NOTICE_MILLISECONDS;
}

void editor_complain(Editor *editor, const char *text) {
    editor_say(editor, "%s", text);
    editor->view.notice_is_error = true;
    editor->notice_ends = NEVER;
}

static void clear_notice(Editor *editor) {
    buffer_clear(&editor->view.notice);
    editor->view.notice_is_error = false;
    editor->notice_ends = NEVER;
}

void editor_revert(Editor *editor) {
    scene_free(&editor->scene);
    editor->scene = scene_copy(&history_current(&editor->history)->scene);
}

void editor_commit(Editor *editor) {
    const Revision *current = history_current(&editor->history);
    if (!scene_same_geometry(&editor->scene, &current->scene))
        history_push(&editor->history, &editor->scene, current->document, editor->probe_before);
}

bool editor_commit_edit(Editor *editor, EditResult result) {
    static const char *const reasons[] = {
        [EDIT_NOTHING_TO_CUT] = "The line splits no polygon, so there is no cut to keep.",
        [EDIT_WOULD_COLLAPSE] = "Declined: a piece would be too thin for doubles to hold.",
        [EDIT_TOO_MANY_POINTS] = "Declined: a scene holds at most 100,000 points.",
        [EDIT_OUT_OF_RANGE] = "Declined: doubles cannot hold the result."};
    if (result == EDIT_DONE)
        editor_commit(editor);
    else
        editor_say(editor, "%s", reasons[result]);
    return result == EDIT_DONE;
}

EditResult editor_set_cutter(Editor *editor, Cutter cutter) {
    if (!cutter_is_valid(cutter))
        return EDIT_OUT_OF_RANGE;
    scene_set_cutter(&editor->scene, cutter);
    return EDIT_DONE;
}

static uint64_t editor_deadline(const Editor *editor) {
    if (editor->easing.started != NEVER)
        return editor->now + EASING_FRAME_MILLISECONDS;
    return editor->pause.due < editor->notice_ends ? editor->pause.due : editor->notice_ends;
}

/* Returns whether anything changed. */
static bool pass_time(Editor *editor, const Event *event) {
    bool changed = editor->easing.started != NEVER;
    editor->now = event->time;
    if (changed)
        edit_ease(editor, event->kind != EVENT_TIME && event->kind != EVENT_MOVE &&
                              event->kind != EVENT_RELEASE);
    if (editor->now >= editor->pause.due) {
        const size_t focus = editor->view.setup.focus;
        hover_pause(editor);
        changed |= focus != editor->view.setup.focus;
    }
    if (editor->now >= editor->notice_ends) {
        clear_notice(editor);
        changed = true;
    }
    return changed;
}

static void open_dropped(Editor *editor, const char *path) {
    Buffer error = {0};
    gesture_cancel(editor);
    editor->view.overlay = OVERLAY_NONE;
    if (!document_open_file(editor, path, &error))
        editor_complain(editor, buffer_text(&error));
    buffer_free(&error);
}

static void terminate(Editor *editor) {
    Buffer error = {0};
    clear_notice(editor);
    if (!recovery_write(editor, true, &error))
        editor_complain(editor, buffer_text(&error));
    buffer_free(&error);
    editor->is_done = true;
}

static void dispatch(Editor *editor, const Event *event) {
    switch (event->kind) {
    case EVENT_TIME: break;
    case EVENT_MOVE:
    case EVENT_PRESS:
    case EVENT_RELEASE:
    case EVENT_WHEEL:
    case EVENT_LEAVE: pointer_handle(editor, event); break;
    case EVENT_KEY:
    case EVENT_TEXT:
    case EVENT_PASTE: keys_handle(editor, event); break;
    case EVENT_DROP: open_dropped(editor, event->text); break;
    case EVENT_RESIZE:
        editor->pixels = event->at;
        editor->density = event->amount;
        break;
    case EVENT_CLOSE:
        gesture_cancel(editor);
        clear_notice(editor);
        question_close_window(editor);
        break;
    case EVENT_TERMINATE: terminate(editor); break;
    }
}

uint64_t editor_handle(Editor *editor, const Event *event) {
    if (pass_time(editor, event)) {
        editor->freshness = FRAME_STALE;
        settle(editor);
    }
    if (event->kind == EVENT_TIME || editor->is_done)
        return editor_deadline(editor);
    if ((event->kind == EVENT_KEY && !event->repeats) || event->kind == EVENT_PRESS)
        clear_notice(editor);
    dispatch(editor, event);
    /* Moves come in bursts, and the next can be tested against the frame that there is. */
    const bool is_hover = event->kind == EVENT_MOVE && editor->freshness != FRAME_STALE;
    editor->freshness = is_hover ? FRAME_ONLY_HOVERED : FRAME_STALE;
    settle(editor);
    return editor_deadline(editor);
}

void editor_run(Editor *editor, Action action) {
    edit_ease(editor, true);
    command_run(editor, action);
    editor->freshness = FRAME_STALE;
    settle(editor);
}

/* What was scrolled to the end may since have become shorter. */
static bool limit_scrolls(Editor *editor) {
    bool changed = false;
    for (int i = 0; i < SCROLL_COUNT; i++)
        if (editor->view.scrolls[i] > editor->frame.scrolls[i].limit) {
            editor->view.scrolls[i] = editor->frame.scrolls[i].limit;
            changed = true;
        }
    return changed;
}

const Frame *editor_frame(Editor *editor) {
    if (editor->freshness != FRAME_FRESH) {
        framing_arrange(editor);
        view_draw(&editor->view, &editor->memo, editor->host.measurer, &editor->frame);
        if (limit_scrolls(editor))
            view_draw(&editor->view, &editor->memo, editor->host.measurer, &editor->frame);
        editor->freshness = FRAME_FRESH;
        editor->needs_showing = false;
        editor->frame.camera = *editor_camera(editor);
    }
    return &editor->frame;
}

static void editor_title(const Editor *editor, Buffer *title) {
    const Document *document = history_document(&editor->history);
    if (history_is_unsaved(&editor->history, history_current(&editor->history)))
        buffer_add(title, "* ");
    if (document->path) {
        const char *slash = strrchr(document->path, '/');
        buffer_format(title, "%s - ", slash ? slash + 1 : document->path);
    } else if (document->lesson) {
        buffer_format(title, "Lesson %d - ", document->lesson);
    }
    buffer_add(title, "halfplane");
}

static bool editor_focus_on(Editor *editor, size_t shape, Buffer *error) {
    if (shape > editor->scene.shape_count) {
        buffer_format(error, "there is no shape %zu: the scene has %zu", shape,
                      editor->scene.shape_count);
        return false;
    }
    if (!view_shows(editor->view.setup.view, editor->scene.shapes[shape - 1])) {
        buffer_format(error, "this view does not show shape %zu", shape);
        return false;
    }
    focus_set(editor, shape - 1);
    hover_keep(editor);
    framing_fit(editor, VIEW_MAGNIFIER);
    editor_run(editor, (Action){0});
    return true;
}

static bool editor_go_to_step(Editor *editor, size_t step, Buffer *error) {
    editor_run(editor, (Action){COMMAND_STEP_ON, 0});
    const size_t count = editor->view.step ? step_count(editor) : 0;
    if (step > count) {
        buffer_format(error, "there is no step %zu: the shape in focus has %zu in this view", step,
                      count);
        return false;
    }
    editor->view.step = step;
    return true;
}

WindowState editor_window(const Editor *editor) {
    WindowState window = {.needs_frame = editor->needs_showing,
                          .is_full_screen = editor->full_screen,
                          .is_closed = editor->is_done,
                          .failure = editor->is_done && editor->view.notice_is_error
                                         ? editor->view.notice.bytes
                                         : NULL};
    Buffer title = {0};
    editor_title(editor, &title);
    snprintf(window.title, sizeof window.title, "%s", title.bytes);
    buffer_free(&title);
    return window;
}

bool editor_export(Editor *editor, const char *path, Buffer *error) {
    return picture_write(&editor->host, &editor_frame(editor)->canvas, path, error);
}

bool editor_start(Editor *editor, const Start *start, Buffer *error) {
    if (start->text_scale > 0)
        editor->text_scale = start->text_scale;
    editor->view.light = start->theme && !strcmp(start->theme, "light");
    editor->view.bare = start->picture_only;
    if (start->width)
        editor_handle(
            editor,
            &(Event){.kind = EVENT_RESIZE, .at = {start->width, start->height}, .amount = 1});
    if (start->lesson > editor->view.lesson_count) {
        buffer_format(error, "there is no lesson %d: the last is %d", start->lesson,
                      editor->view.lesson_count);
        return false;
    }
    if (start->lesson)
        editor_run(editor, (Action){COMMAND_LESSON, start->lesson});
    for (unsigned i = 0; start->view && VIEW_WORDS[i]; i++)
        if (!strcmp(start->view, VIEW_WORDS[i]))
            editor_run(editor, (Action){COMMAND_BOARD + i, 0});
    return (!start->focus || editor_focus_on(editor, (size_t)start->focus, error)) &&
           (!start->step || editor_go_to_step(editor, (size_t)start->step, error));
}
