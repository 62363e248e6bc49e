#include "app/session.h"

#include "editor/editor.h"
#include "platform/sdl/host.h"
#include "platform/sdl/window.h"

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

static bool show(Window *window, Editor *editor, Rasteriser *rasteriser, Buffer *error) {
    const WindowState state = editor_window(editor);
    if (state.is_closed || !state.needs_frame)
        return true;
    window_set_title(window, state.title);
    window_set_full_screen(window, state.is_full_screen);
    return window_show(window, rasteriser, &editor_frame(editor)->canvas, error);
}

/* Sleeps until something happens, takes all that has, and then draws once. */
static Status run_window(Editor *editor, Rasteriser *rasteriser, const Start *start,
                         Buffer *error) {
    Window *window = window_open(start->width, start->height, error);
    if (!window)
        return fail(STATUS_FAILED, error);
    for (uint64_t deadline = NEVER; !editor_window(editor).is_closed;) {
        Event event;
        window_next_event(window, deadline, &event);
        do
            deadline = editor_handle(editor, &event);
        while (window_next_event(window, 0, &event));
        if (!show(window, editor, rasteriser, error))
            editor_handle(editor, &(Event){.kind = EVENT_TERMINATE, .time = event.time});
    }
    window_close(window);
    if (editor_window(editor).failure)
        buffer_add(error, editor_window(editor).failure);
    return error->length ? fail(STATUS_FAILED, error) : STATUS_DONE;
}

static Status run_task(Editor *editor, Rasteriser *rasteriser, const Options *options,
                       Buffer *error) {
    if (!editor_start(editor, &options->start, error))
        return fail(STATUS_WRONG_CALL, error);
    if (options->task == TASK_WINDOW)
        return run_window(editor, rasteriser, &options->start, error);
    return editor_export(editor, options->export_path, error) ? STATUS_DONE : fail_in_file(error);
}

Status session_run(const Options *options) {
    Buffer error = {0};
    Desktop *desktop = desktop_new(options->task == TASK_WINDOW, &error);
    if (desktop)
        desktop->host.reads_doubles = options->doubles;
    const char *path = options->operands[0];
    Editor *editor = desktop ? editor_new(&desktop->host, path, &error) : NULL;
    const Status status = editor    ? run_task(editor, desktop->rasteriser, options, &error)
                          : desktop ? fail_in_file(&error)
                                    : fail(STATUS_FAILED, &error);
    if (editor)
        editor_free(editor);
    if (desktop)
        desktop_free(desktop);
    buffer_free(&error);
    return status;
}
