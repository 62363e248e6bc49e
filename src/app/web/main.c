/* The editor joined to a browser. The page's JavaScript calls these, with places in pixels. */
#include "base/memory.h"
#include "editor/editor.h"
#include "platform/web/browser.h"
#include "platform/web/host.h"
#include "platform/web/keys.h"
#include "platform/web/paint.h"
#include "scene/scene.h"

#include <string.h>

/* Declares an export, and begins its definition. */
#define EXPORTED(type, name, ...)                                                                  \
    __attribute__((export_name(#name))) type name(__VA_ARGS__);                                    \
    type name(__VA_ARGS__)

_Static_assert(SHIFT == 1 && CTRL == 2 && ALT == 4, "keyboard.js has these numbers");

typedef struct {
    Editor *editor;
    WindowState window; /* as the browser was last told */
    uint64_t kept_backdrop;
} Page;

/* At once, since a browser grants some things only while it handles a key or a click. */
static void tell_browser(Page *page) {
    const WindowState was = page->window, now = page->window = editor_window(page->editor);
    if (now.needs_frame)
        tab_request_frame();
    if (strcmp(now.title, was.title) != 0)
        tab_set_title(now.title);
    if (now.is_full_screen != was.is_full_screen)
        tab_set_full_screen(now.is_full_screen);
}

static void send(Page *page, Event event) {
    event.time = (uint64_t)tab_now();
    const uint64_t due = editor_handle(page->editor, &event);
    tab_wake_after(due == NEVER ? INFINITY : (double)due - (double)event.time);
    tell_browser(page);
}

/* It lasts as long as the page. `private_folder` may be NULL. */
EXPORTED(Page *, page_new, const char *private_folder, const char *run_name) {
    Page *page = memory_new(1, sizeof *page);
    const Host host = web_host(private_folder ? memory_copy_text(private_folder) : NULL,
                               memory_copy_text(run_name));
    page->editor = editor_new(&host, NULL, &(Buffer){0});
    return page;
}

/* Reading so much of a file is enough to know that it is too large. */
EXPORTED(size_t, page_file_limit, void) {
    return (size_t)SCENE_BYTE_LIMIT + 1;
}

EXPORTED(void, page_paint, Page *page) {
    paint_page(&editor_frame(page->editor)->canvas, &page->kept_backdrop);
}

EXPORTED(void, page_wake, Page *page) {
    send(page, (Event){.kind = EVENT_TIME});
}

EXPORTED(void, page_resize, Page *page, double width, double height, double density) {
    send(page, (Event){.kind = EVENT_RESIZE, .at = {width, height}, .amount = density});
}

EXPORTED(void, page_move, Page *page, double x, double y, unsigned modifiers) {
    send(page, (Event){.kind = EVENT_MOVE, .at = {x, y}, .modifiers = modifiers});
}

EXPORTED(void, page_button, Page *page, double x, double y, unsigned modifiers, bool is_down,
         bool is_secondary, bool is_twice) {
    send(page, (Event){.kind = is_down ? EVENT_PRESS : EVENT_RELEASE,
                       .at = {x, y},
                       .modifiers = modifiers,
                       .secondary = is_secondary,
                       .twice = is_twice});
}

EXPORTED(void, page_wheel, Page *page, double x, double y, unsigned modifiers, double away,
         double sideways) {
    send(page, (Event){.kind = EVENT_WHEEL,
                       .at = {x, y},
                       .modifiers = modifiers,
                       .amount = away,
                       .sideways = sideways});
}

EXPORTED(void, page_leave, Page *page) {
    send(page, (Event){.kind = EVENT_LEAVE});
}

EXPORTED(void, page_type, Page *page, const char *text) {
    send(page, (Event){.kind = EVENT_TEXT, .text = text});
}

/* Returns false for a key that is left to the browser. */
EXPORTED(bool, page_key, Page *page, const char *name, const char *place, unsigned modifiers,
         bool repeats) {
    const Keystroke stroke = keystroke_of(name, place, modifiers);
    if (modifiers & CTRL && stroke.key < KEY_LEFT && !strchr("aeosyz", stroke.key))
        return false;
    if (stroke.key)
        send(page,
             (Event){
                 .kind = EVENT_KEY, .key = stroke.key, .modifiers = modifiers, .repeats = repeats});
    if (stroke.text)
        page_type(page, stroke.text);
    return stroke.key || stroke.text;
}

EXPORTED(void, page_paste, Page *page, const char *text) {
    send(page, (Event){.kind = EVENT_PASTE, .text = text});
}

EXPORTED(void, page_open, Page *page, const char *path) {
    send(page, (Event){.kind = EVENT_DROP, .text = path});
}
