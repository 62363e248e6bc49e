#include "editor/state.h"

#include "editor/files.h"
#include "shell/presenter.h"
#include "shell/shell.h"

enum { NOTICE_MILLISECONDS = 4000 };

void editor_say(Editor *editor, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_clear(&editor->shell.notice);
    buffer_format_list(&editor->shell.notice, format, arguments);
    va_end(arguments);
    editor->shell.notice_is_error = false;
    editor->notice_ends = editor->now + NOTICE_MILLISECONDS;
}

void editor_complain(Editor *editor, Buffer *error) {
    if (error->length) {
        editor_say(editor, "%s", error->bytes);
        editor->shell.notice_is_error = true;
        editor->notice_ends = NEVER;
    }
    buffer_free(error);
}

void editor_clear_notice(Editor *editor) {
    buffer_clear(&editor->shell.notice);
    editor->shell.notice_is_error = false;
    editor->notice_ends = NEVER;
}

void editor_revert(Editor *editor) {
    scene_free(&editor->display->scene);
    editor->display->scene = scene_copy(&history_current(&editor->document->history)->scene);
}

bool editor_commit(Editor *editor) {
    History *history = &editor->document->history;
    if (scene_same_geometry(&editor->display->scene, &history_current(history)->scene))
        return true;
    if (!scene_can_be_saved(&editor->display->scene)) {
        editor_revert(editor);
        probe_show(editor->display, history_current(history)->probe);
        editor_say(editor, "Declined: the scene's file would pass the limit of 16 MiB.");
        return false;
    }
    history_push(history, &editor->display->scene, editor->display->probe);
    editor->document->after = NULL;
    editor->document->needs_keeping = true;
    return true;
}

const char *edit_result_text(EditResult result) {
    switch (result) {
    case EDIT_DONE: break;
    case EDIT_NOTHING_TO_CUT: return "Nothing is cut in two, so there is no cut to keep.";
    case EDIT_TOO_MANY_POINTS: return "Declined: a scene holds at most 100,000 points.";
    case EDIT_TOO_MANY_LINES: return "Declined: a scene holds at most 16 lines.";
    case EDIT_NO_DIRECTION: return "Declined: Q and R must be different points.";
    case EDIT_OUT_OF_RANGE: return "Declined: a number would be too large or too small to save.";
    case EDIT_TOO_LONG: return "Declined: a number would be longer than 1,000 characters.";
    }
    return "";
}

bool editor_commit_edit(Editor *editor, EditResult result) {
    if (result != EDIT_DONE)
        editor_say(editor, "%s", edit_result_text(result));
    return result == EDIT_DONE && editor_commit(editor);
}

/* What was scrolled to the end may since have become shorter. */
static bool limit_scrolls(Editor *editor) {
    bool changed = false;
    for (int i = 0; i < SCROLL_COUNT; i++)
        if (editor->shell.scrolls[i] > editor->frame.scrolls[i].limit) {
            editor->shell.scrolls[i] = editor->frame.scrolls[i].limit;
            changed = true;
        }
    return changed;
}

double editor_scale(const Editor *editor) {
    return editor->shell.is_presenting ? presenter_scale(editor->pixels)
                                       : editor->density * editor->text_scale;
}

void editor_arrange(Editor *editor) {
    Shell *shell = &editor->shell;
    shell->scale = editor_scale(editor);
    shell->width = editor->pixels.x / shell->scale;
    shell->height = editor->pixels.y / shell->scale;
    /* The picture must not move under a drag that happens to end the stepping. */
    const Page *page = display_page(editor->display);
    if (editor->gesture.kind == GESTURE_NONE)
        shell->shows_code = (editor->display->step && !editor->display->setup.hidden) ||
                            (page && page_shows(page, SHOW_CODE));
    shell_arrange(shell, editor->display);
}

const Frame *editor_draw(Editor *editor) {
    for (; editor->freshness != FRAME_FRESH;
         editor->freshness = limit_scrolls(editor) ? FRAME_STALE : FRAME_FRESH) {
        editor_arrange(editor);
        shell_draw(&editor->shell, editor->display,
                   editor->exhibit_states[table_row(editor->display)], editor->host.measurer,
                   &editor->frame);
    }
    return &editor->frame;
}
