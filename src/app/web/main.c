/* The editor joined to a browser. The page's JavaScript calls these, with places in pixels. */
#include "base/memory.h"
#include "editor/editor.h"
#include "editor/link.h"
#include "explain/html.h"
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
_Static_assert(FINGERS_LOST == -1, "pointer.js has this number");

typedef struct {
    Browser browser;
    Editor *editor;
    WindowState window;                /* as the browser was last told */
    Buffer kept_work, reopens, course; /* the same, since the window's do not last */
} WebPage;

/* The address follows the course, so that a reload or a bookmark comes back to the lesson. */
static void show_lesson(const char *lesson) {
    Buffer name = {0}, fragment = {0};
    buffer_add(&name, lesson);
    if (*lesson)
        link_write(LINK_LESSON, &name, &fragment, NULL);
    address_set_fragment(buffer_text(&fragment));
    buffer_free(&name);
    buffer_free(&fragment);
}

/* Returns whether that changed it. */
static bool replace_text(Buffer *buffer, const char *text) {
    const bool differs = strcmp(buffer_text(buffer), text ? text : "") != 0;
    buffer_clear(buffer);
    buffer_add(buffer, text ? text : "");
    return differs;
}

static void note_for_reload(WebPage *page, bool is_new_entry) {
    const bool has_other_work = replace_text(&page->kept_work, page->window.kept_work);
    const bool has_other_course = replace_text(&page->course, page->window.course);
    if (replace_text(&page->reopens, page->window.reopens) || has_other_work || has_other_course ||
        is_new_entry)
        address_note(buffer_text(&page->kept_work), buffer_text(&page->reopens),
                     buffer_text(&page->course));
}

/* At once, since a browser grants some things only while it handles a key or a click. */
static void tell_browser(WebPage *page, const Event *event) {
    const WindowState was = page->window, now = page->window = editor_window(page->editor);
    if (now.needs_frame)
        tab_request_frame();
    if (strcmp(now.title, was.title) != 0)
        tab_set_title(now.title);
    if (now.is_full_screen != was.is_full_screen)
        tab_set_full_screen(now.is_full_screen);
    /* A link leaves the address when its scene leaves the screen. */
    const bool has_left =
        was.document && now.document != was.document && event->kind != EVENT_RESUME;
    if ((has_left || strcmp(now.lesson, was.lesson) != 0) && event->kind != EVENT_LINK)
        show_lesson(now.lesson);
    /* A link may have made a new entry in the tab's history. */
    note_for_reload(page, event->kind == EVENT_LINK);
    /* A click takes the focus away from the field, and a keyboard may have been put away. */
    const bool ends_click =
        event->kind == EVENT_RELEASE || (event->kind == EVENT_TOUCH && !event->fingers);
    if (now.is_typing != was.is_typing || ends_click)
        keyboard_set_typing(now.is_typing);
}

static void send(WebPage *page, Event event) {
    event.time = (uint64_t)tab_now();
    const uint64_t due = editor_handle(page->editor, &event);
    tab_wake_after(due == NEVER ? INFINITY : (double)due - (double)event.time);
    tell_browser(page, &event);
}

/* It lasts as long as the page. `private_folder` may be NULL. */
EXPORTED(WebPage *, page_new, const char *private_folder, const char *run_name, const char *address,
         bool can_fill_screen) {
    WebPage *page = memory_new(1, sizeof *page);
    page->browser = web_browser(memory_copy_text(address), can_fill_screen);
    const Host host =
        web_host(&page->browser, private_folder ? memory_copy_text(private_folder) : NULL,
                 memory_copy_text(run_name));
    page->editor = editor_new(&host, NULL, &(Buffer){0});
    return page;
}

/* Reading so much of a file is enough to know that it is too large. */
EXPORTED(size_t, page_file_limit, void) {
    return (size_t)SCENE_BYTE_LIMIT + 1;
}

EXPORTED(void, page_paint, WebPage *page) {
    paint_page(&editor_frame(page->editor)->canvas);
}

EXPORTED(void, page_wake, WebPage *page) {
    send(page, (Event){.kind = EVENT_TIME});
}

EXPORTED(void, page_resize, WebPage *page, double width, double height, double density) {
    send(page, (Event){.kind = EVENT_RESIZE, .at = {width, height}, .amount = density});
}

EXPORTED(void, page_move, WebPage *page, double x, double y, unsigned modifiers) {
    send(page, (Event){.kind = EVENT_MOVE, .at = {x, y}, .modifiers = modifiers});
}

EXPORTED(void, page_button, WebPage *page, double x, double y, unsigned modifiers, bool is_down,
         bool is_secondary, bool is_twice) {
    send(page, (Event){.kind = is_down ? EVENT_PRESS : EVENT_RELEASE,
                       .at = {x, y},
                       .modifiers = modifiers,
                       .secondary = is_secondary,
                       .twice = is_twice});
}

EXPORTED(void, page_wheel, WebPage *page, double x, double y, unsigned modifiers, double away,
         double sideways) {
    send(page, (Event){.kind = EVENT_WHEEL,
                       .at = {x, y},
                       .modifiers = modifiers,
                       .amount = away,
                       .sideways = sideways});
}

EXPORTED(void, page_leave, WebPage *page) {
    send(page, (Event){.kind = EVENT_LEAVE});
}

EXPORTED(void, page_touch, WebPage *page, int fingers, double x, double y, double second_x,
         double second_y) {
    send(page, (Event){.kind = EVENT_TOUCH,
                       .fingers = fingers,
                       .at = {x, y},
                       .second = {second_x, second_y}});
}

EXPORTED(void, page_type, WebPage *page, const char *text) {
    send(page, (Event){.kind = EVENT_TEXT, .text = text});
}

/* Returns false for a key that is left to the browser. */
EXPORTED(bool, page_key, WebPage *page, const char *name, const char *place, unsigned modifiers,
         bool repeats) {
    const Keystroke stroke = keystroke_of(name, place, modifiers);
    if (stroke.key && !editor_takes_key(page->editor, stroke.key, modifiers))
        return false;
    if (stroke.key)
        send(page,
             (Event){
                 .kind = EVENT_KEY, .key = stroke.key, .modifiers = modifiers, .repeats = repeats});
    if (stroke.text)
        page_type(page, stroke.text);
    return stroke.key || stroke.text;
}

EXPORTED(void, page_paste, WebPage *page, const char *text) {
    send(page, (Event){.kind = EVENT_PASTE, .text = text});
}

EXPORTED(void, page_open, WebPage *page, const char *path) {
    send(page, (Event){.kind = EVENT_DROP, .text = path});
}

EXPORTED(void, page_follow_link, WebPage *page, const char *fragment) {
    send(page, (Event){.kind = EVENT_LINK, .text = fragment});
}

/* Returns whether work would be lost if the page went now. */
EXPORTED(bool, page_suspend, WebPage *page) {
    send(page, (Event){.kind = EVENT_SUSPEND});
    return page->window.risks_work;
}

/* The user's scene comes back in front of one that a link opened, but behind a lesson. */
EXPORTED(void, page_resume, WebPage *page, const char *fragment, const char *kept_work,
         const char *path, const char *course) {
    if (*course)
        send(page, (Event){.kind = EVENT_COURSE, .text = course});
    page_follow_link(page, fragment);
    const bool is_in_lesson = *page->window.lesson;
    if (*kept_work)
        send(page, (Event){.kind = EVENT_RESUME, .text = kept_work});
    if (*path)
        page_open(page, path);
    if (is_in_lesson && !*page->window.lesson) {
        page_follow_link(page, fragment);
        show_lesson(page->window.lesson);
    }
}

EXPORTED(void, page_leave_full_screen, WebPage *page) {
    send(page, (Event){.kind = EVENT_WINDOWED});
}

/* ---- The HTML for screen readers ---- */

/* As on the canvas, a menu leaves the top bar in reach, and a dialog does not. */
static bool is_covered(const Frame *frame, Region region) {
    const Block *title = frame->blocks[REGION_OVERLAY].first;
    if (!title || region == REGION_OVERLAY || region == REGION_NOTICE)
        return false;
    return region != REGION_BAR || !(block_is(title, "menu") || block_is(title, "course-map"));
}

EXPORTED(void, page_describe, WebPage *page) {
    const Frame *frame = editor_described_frame(page->editor);
    for (Region region = 0; region < REGION_COUNT; region++) {
        Buffer html = {0};
        blocks_write_html(&frame->blocks[region], &html);
        reader_show((int)region, buffer_text(&html), is_covered(frame, region));
        buffer_free(&html);
    }
}

/* Runs a control's action, with another argument if one is given. The HTML may be a moment behind
 * the frame, so this returns false, and does nothing, if the frame has no such control. */
static bool use_control(WebPage *page, const char *name, const int *argument) {
    page_wake(page);
    const Frame *frame = editor_described_frame(page->editor);
    const Action *found = NULL;
    for (Region region = 0; region < REGION_COUNT && !found; region++)
        found = is_covered(frame, region) ? NULL : html_find_action(&frame->blocks[region], name);
    if (!found)
        return false;
    editor_act(page->editor,
               (Action){found->command, argument ? *argument : found->argument, found->handler});
    page_wake(page);
    return true;
}

EXPORTED(void, page_press, WebPage *page, const char *action) {
    use_control(page, action, NULL);
}

EXPORTED(void, page_slide, WebPage *page, const char *action, int value) {
    use_control(page, action, &value);
}

/* A field's action gives it the keyboard. Then its text is replaced as a user would replace it. */
EXPORTED(void, page_fill, WebPage *page, const char *action, const char *text) {
    if (!use_control(page, action, NULL))
        return;
    send(page, (Event){.kind = EVENT_KEY, .key = 'a', .modifiers = CTRL});
    page_type(page, text);
}
