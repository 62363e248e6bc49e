/* What most of the editor's files need: telling the user something, ending an edit, and drawing. */
#include "editor/state.h"

#include "shell/presenter.h"
#include "shell/shell.h"

enum { NOTICE_MILLISECONDS = 4000 };

void editor_say(Editor *editor, const char *format, ...) {
    editor_clear_notice(editor);
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&editor->shell.notice, format, arguments);
    va_end(arguments);
    editor->clock.notice_ends = editor->clock.now + NOTICE_MILLISECONDS;
}

void editor_complain(Editor *editor, Buffer *error) {
    if (error->length) {
        editor_clear_notice(editor);
        buffer_add(&editor->shell.notice, error->bytes);
        editor->shell.notice_is_error = true;
    }
    buffer_free(error);
}

void editor_clear_notice(Editor *editor) {
    buffer_clear(&editor->shell.notice);
    editor->shell.notice_is_error = false;
    editor->clock.notice_ends = NEVER;
}

void editor_open_overlay(Editor *editor, Overlay overlay) {
    /* P must not follow the pointer under a menu or a dialog. */
    hover_leave(&editor->pointer.hover, editor->display);
    editor->shell.overlay = overlay;
    editor->shell.menu_row = -1;
    editor->shell.scrolls[SCROLL_OVERLAY] = 0;
}

bool editor_commit(Editor *editor, EditResult result) {
    if (result != EDIT_DONE)
        editor_say(editor, "%s", edit_result_text(result));
    else if (!document_commit(editor->documents.shown))
        editor_say(editor, "Declined: the scene's file would pass the limit of 16 MiB.");
    else
        return true;
    return false;
}

/* ---- Drawing ---- */

double window_scale(const Window *window, const Shell *shell) {
    return shell->is_presenting ? presenter_scale(window->pixels)
                                : window->density * window->text_scale;
}

void editor_arrange(Editor *editor) {
    Shell *shell = &editor->shell;
    Display *display = editor->display;
    shell->scale = window_scale(&editor->window, shell);
    shell->width = editor->window.pixels.x / shell->scale;
    shell->height = editor->window.pixels.y / shell->scale;
    /* Code widens the panel. The picture must not move under a drag that ends the stepping. */
    const Page *page = display_page(display);
    if (!gesture_is_under_way(&editor->pointer))
        shell->shows_code =
            (display->step && !display->setup.hidden) || (page && page_shows(page, SHOW_CODE));
    shell_arrange(shell, display);
}

/* What was scrolled to its end may since have become shorter. Returns whether any was. */
static bool limit_scrolls(Shell *shell, const Frame *frame) {
    bool changed = false;
    for (int i = 0; i < SCROLL_COUNT; i++)
        if (shell->scrolls[i] > frame->scrolls[i].limit) {
            shell->scrolls[i] = frame->scrolls[i].limit;
            changed = true;
        }
    return changed;
}

const Frame *editor_draw(Editor *editor) {
    Window *window = &editor->window;
    while (window->freshness != FRAME_FRESH) {
        editor_arrange(editor);
        shell_draw(&editor->shell, editor->display,
                   exhibit_state(&editor->exhibits, editor->display), editor->host.measurer,
                   &window->frame);
        window->freshness =
            limit_scrolls(&editor->shell, &window->frame) ? FRAME_STALE : FRAME_FRESH;
    }
    return &window->frame;
}
