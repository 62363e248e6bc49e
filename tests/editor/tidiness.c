#include "tidiness.h"

#include <stdlib.h>
#include <string.h>

static bool is_hidden_between(const Item *under, const Item *over, Box place) {
    for (const Item *item = under + 1; item < over; item++)
        if (item->kind == ITEM_BOX && item->color.alpha == 255 &&
            box_encloses(box_grown(item->box, 0.5), place))
            return true;
    return false;
}

static bool scrolls(const Frame *frame, Box clip) {
    for (int i = 0; i < SCROLL_COUNT; i++)
        if (frame->scrolls[i].limit > 0 && box_encloses(box_grown(frame->scrolls[i].box, 1), clip))
            return true;
    return false;
}

static bool is_bottom_line(const Canvas *canvas, Box clip) {
    return clip.width > canvas->width - 1 && box_bottom(clip) > canvas->height - 1 &&
           clip.height < 48;
}

void assert_tidy(User *user, const char *state) {
    const Frame *frame = look(user);
    const Canvas *canvas = &frame->canvas;
    Box *seen = memory_new(canvas->item_count, sizeof *seen), clip = {0};
    for (size_t i = 0; i < canvas->item_count; i++) {
        const Item *item = &canvas->items[i];
        if (item->kind == ITEM_CLIP)
            clip = item->box;
        if (item->kind != ITEM_TEXT)
            continue;
        const char *text = text_of(canvas, item), *fault = NULL;
        const char *ellipsis = strstr(text, "…");
        seen[i] = box_common(item->box, clip);
        if (seen[i].width < item->box.width - 0.5 ||
            (seen[i].height < item->box.height - 0.5 && !scrolls(frame, clip)))
            fault = "is clipped";
        /* The bottom line has only one line, and "…" also ends the names of commands that ask. */
        if (ellipsis && !has_overlay(user) && !is_bottom_line(canvas, clip))
            fault = "is cut short";
        for (size_t j = 0; j < i && !fault; j++)
            if (seen[j].height > 0 && seen[i].height > 0 && box_overlaps(seen[i], seen[j]) &&
                !is_hidden_between(&canvas->items[j], item, box_common(seen[i], seen[j])))
                fault = text_of(canvas, &canvas->items[j]);
        if (fault)
            fail_msg("%gx%g, lesson %d, %s: \"%s\": %s", canvas->width, canvas->height,
                     lesson_shown(user), state, text, fault);
    }
    free(seen);
}

void assert_tidy_when_scrolled(User *user, const char *state) {
    assert_tidy(user, state);
    const int scroller = has_overlay(user) ? SCROLL_OVERLAY : SCROLL_PANEL;
    /* In the margin, where the wheel cannot be meant for a list within. */
    const Box box = look(user)->scrolls[scroller].box;
    const Point at = {box.x + 4, box_centre(box).y};
    if (look(user)->scrolls[scroller].offset > 0)
        turn_wheel(user, at, 1000);
    while (look(user)->scrolls[scroller].offset < look(user)->scrolls[scroller].limit) {
        const double offset = look(user)->scrolls[scroller].offset;
        turn_wheel(user, at, -2.7);
        assert_true(look(user)->scrolls[scroller].offset > offset);
        assert_tidy(user, state);
    }
}
