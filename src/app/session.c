#include "app/session.h"

#include "editor/editor.h"
#include "platform/export.h"
#include "platform/window.h"

#include <stdio.h>

Status fail_in_file(const Buffer *error) {
    fprintf(stderr, "%s\n", buffer_text(error));
    return STATUS_FAILED;
}

Status fail(Status status, const Buffer *error) {
    fprintf(stderr, "halfplane: %s\n%s", buffer_text(error),
            status == STATUS_WRONG_CALL ? "See halfplane --help.\n" : "");
    return status;
}

static bool export_for_editor(void *rasteriser, const Canvas *canvas, const char *path,
                              Buffer *error) {
    return export_canvas(rasteriser, canvas, path, error);
}

static bool apply_options(Editor *editor, const Options *options, Buffer *error) {
    editor->text_scale = options->scale;
    editor->view.light = options->light;
    editor->view.bare = options->no_panel;
    editor_handle(
        editor,
        &(Event){.kind = EVENT_RESIZE, .at = {options->width, options->height}, .amount = 1});
    if (options->lesson > editor->view.lesson_count) {
        buffer_format(error, "there is no lesson %d: the last is %d", options->lesson,
                      editor->view.lesson_count);
        return false;
    }
    if (options->lesson)
        editor_run(editor, (Action){COMMAND_LESSON, options->lesson});
    if (options->has_view)
        editor_run(editor, (Action){COMMAND_BOARD + options->view, 0});
    return (!options->focus || editor_focus_on(editor, (size_t)options->focus, error)) &&
           (!options->step || editor_go_to_step(editor, (size_t)options->step, error));
}

static bool show(Window *window, Editor *editor, Rasteriser *rasteriser, Buffer *error) {
    Buffer title = {0};
    editor_title(editor, &title);
    window_set_title(window, buffer_text(&title));
    buffer_free(&title);
    window_set_full_screen(window, editor->full_screen);
    editor->needs_showing = false;
    return window_show(window, rasteriser, &editor_frame(editor)->canvas, error);
}

/* Sleeps until something happens, takes all that has, and then draws once. */
static Status run_window(Editor *editor, Rasteriser *rasteriser, const Options *options,
                         Buffer *error) {
    Window *window = window_open(options->width, options->height, error);
    if (!window)
        return fail(STATUS_FAILED, error);
    while (!editor->is_done) {
        Event event;
        bool more = window_next_event(window, editor_deadline(editor), &event);
        editor_handle(editor, &event);
        while (more && !editor->is_done) {
            more = window_next_event(window, 0, &event);
            if (more)
                editor_handle(editor, &event);
        }
        if (!editor->is_done && editor->needs_showing && !show(window, editor, rasteriser, error))
            editor_handle(editor, &(Event){.kind = EVENT_TERMINATE, .time = event.time});
    }
    window_close(window);
    if (editor->view.notice_is_error)
        return fail_in_file(&editor->view.notice);
    return error->length ? fail(STATUS_FAILED, error) : STATUS_DONE;
}

static Status run_task(Editor *editor, Rasteriser *rasteriser, const Options *options,
                       Buffer *error) {
    if (options->task == TASK_LIST_LESSONS) {
        for (int i = 0; i < editor->view.lesson_count; i++)
            printf("%d. %s\n", i + 1, editor->view.lesson_titles[i]);
        return STATUS_DONE;
    }
    if (!apply_options(editor, options, error))
        return fail(STATUS_WRONG_CALL, error);
    if (options->task == TASK_WINDOW)
        return run_window(editor, rasteriser, options, error);
    return export_canvas(rasteriser, &editor_frame(editor)->canvas, options->export_path, error)
               ? STATUS_DONE
               : fail_in_file(error);
}

Status session_run(const Options *options) {
    Buffer error = {0}, folder = {0};
    Status status;
    Rasteriser *rasteriser = rasteriser_new(&error);
    if (rasteriser) {
        if (options->task == TASK_WINDOW)
            window_private_folder(&folder);
        const Host host = {rasteriser_measurer(rasteriser), export_for_editor, rasteriser,
                           folder.bytes};
        Editor *editor = editor_new(host, options->scene_count ? options->scenes[0] : NULL, &error);
        status = editor ? run_task(editor, rasteriser, options, &error) : fail_in_file(&error);
        if (editor)
            editor_free(editor);
        rasteriser_free(rasteriser);
    } else {
        status = fail(STATUS_FAILED, &error);
    }
    buffer_free(&error);
    buffer_free(&folder);
    return status;
}
