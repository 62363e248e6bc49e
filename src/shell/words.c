#include "shell/words.h"

#include "shell/menu.h"
#include "shell/shell.h"

/* Enough for any panel that could be listened to. */
static const double PANEL_HEIGHT = 2000, PANEL_WIDTH = 544;

/* The text of the items from `first` on that lie in the box, a row to a line. */
static void add_rows(const Canvas *canvas, size_t first, Box box, Buffer *words) {
    const Item *last = NULL;
    for (const Item *item = canvas->items + first; item < canvas->items + canvas->item_count;
         item++) {
        if (item->kind != ITEM_TEXT || !box_contains(box, box_centre(item->box)))
            continue;
        if (last)
            buffer_add(words, fabs(item_baseline(item) - item_baseline(last)) > item->size / 2
                                  ? "\n"
                                  : " ");
        buffer_add(words, canvas->text.bytes + item->first);
        last = item;
    }
    buffer_add(words, last ? "\n" : "");
}

static void add_overlay(const Shell *shell, const Display *display, const Frame *shown,
                        Buffer *words) {
    if (shell->overlay == OVERLAY_MENU && shell->menu_row >= 0) {
        Entry rows[ENTRY_LIMIT];
        menu_rows(shell, display, rows);
        buffer_format(words, "%s%s\n", rows[shell->menu_row].info.label,
                      rows[shell->menu_row].is_available ? "" : ", not available");
        return;
    }
    /* An overlay is drawn last, inside a clip of its own. */
    size_t first = shown->canvas.item_count;
    while (first > 0 && shown->canvas.items[first - 1].kind != ITEM_CLIP)
        first--;
    add_rows(&shown->canvas, first, shown->scrolls[SCROLL_OVERLAY].box, words);
}

/* The panel, or a presentation's caption, is drawn once more: tall, and below the window where no
 * other text is. */
static void add_panel(const Shell *shell, const Display *display, void *state,
                      TextMeasurer measurer, Buffer *words) {
    Shell taller = *shell;
    Frame frame = {0};
    taller.notice = (Buffer){0};
    taller.scrolls[SCROLL_PANEL] = 0;
    const Box below = {0, shell->height + PANEL_HEIGHT, PANEL_WIDTH, PANEL_HEIGHT};
    *(shell->is_presenting ? &taller.layout.bottom : &taller.layout.panel) = below;
    taller.width = fmax(shell->width, PANEL_WIDTH);
    taller.height = box_bottom(below);
    shell_draw(&taller, display, state, measurer, &frame);
    add_rows(&frame.canvas, 0, below, words);
    frame_free(&frame);
}

void shell_words(const Shell *shell, const Display *display, void *state, const Frame *shown,
                 Buffer *words) {
    buffer_format(words, "%s\n", buffer_text(&shell->notice));
    if (shell->overlay == OVERLAY_NONE)
        add_panel(shell, display, state, shown->canvas.measurer, words);
    else
        add_overlay(shell, display, shown, words);
}
