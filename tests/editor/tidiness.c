/* Compares the boxes of the texts in the display list with each other, and with their clips. */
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

/* ---- Nothing is left out ---- */

/* Adds the text without its spaces, so that it does not matter where its lines were broken. */
static void add_squeezed(Buffer *out, const char *text) {
    for (; *text; text++)
        if (*text != ' ' && *text != '\n')
            buffer_append(out, text, 1);
}

static void assert_painted(const char *painted, const char *text, const char *state) {
    Buffer squeezed = {0};
    add_squeezed(&squeezed, text ? text : "");
    if (!strstr(painted, buffer_text(&squeezed)))
        fail_msg("%s: \"%s\" is not painted", state, text);
    buffer_free(&squeezed);
}

// NOLINTNEXTLINE(misc-no-recursion): it goes only as deep as cards are nested.
static void assert_each_painted(const char *painted, const Blocks *blocks, const char *state) {
    for (const Block *block = blocks->first; block; block = block->next) {
        /* A diagram's text and a group's name are only for those who cannot see them. */
        if (block->kind != BLOCK_DIAGRAM && block->kind != BLOCK_BUTTONS &&
            !block_is(block, "menu") && !block_is(block, "course-map"))
            assert_painted(painted, block->text, state);
        if (block->kind != BLOCK_PAGES)
            assert_painted(painted, block->detail, state);
        /* Pages are painted as dots, and of the choices only the right one stays once it is found.
         */
        for (size_t i = 0; i < block->button_count && block->kind != BLOCK_PAGES; i++)
            if (block->kind != BLOCK_CHOICES || !block->is_done ||
                block->buttons[i].look == BUTTON_CHOSEN)
                assert_painted(painted, block->buttons[i].label, state);
        if (block->working) {
            const char *numbers = block->working->numbers.text;
            assert_painted(painted, block->working->name.text, state);
            /* Arithmetic that would have to wrap is left out. */
            if (strlen(numbers) <= 36)
                assert_painted(painted, numbers + (*numbers == '='), state);
            assert_painted(painted, block->working->result.text, state);
        }
        for (size_t i = 0; i < block->table.count; i++) {
            assert_painted(painted, block->table.rows[i].name, state);
            for (int column = 0; column < TABLE_COLUMNS; column++)
                assert_painted(painted, block->table.rows[i].cells[column], state);
        }
        for (size_t i = 0; i < block->line_count; i++)
            if (block->lines[i].is_current)
                assert_painted(painted, block->lines[i].value, state);
        assert_each_painted(painted, &block->inside, state);
    }
}

void assert_blocks_painted(User *user, const char *state) {
    const Frame *frame = look(user);
    Buffer painted = {0};
    for (size_t i = 0; i < frame->canvas.item_count; i++)
        add_squeezed(&painted, text_of(&frame->canvas, &frame->canvas.items[i]));
    for (Region region = 0; region < REGION_COUNT; region++)
        assert_each_painted(buffer_text(&painted), &frame->blocks[region], state);
    buffer_free(&painted);
}
