/* Rewrites a picture's display list for paper. An exhibit tints a piece in its sign's colour, and
 * knows nothing of hatching. Nor does a painter, since it gets the hatching as plain lines. */
#include "ui/finish.h"

#include <stdlib.h>
#include <string.h>

/* A tint that is fainter than this stays, as a pale grey. */
enum { LEAST_HATCHED_ALPHA = 32 };

/* Where a line of hatching crosses the outline, or enters or leaves a label. */
typedef struct {
    double x;
    int labels; /* 1 on entering one, -1 on leaving, and 0 at the outline */
} Stop;

static int compare_stops(const void *first, const void *second) {
    const double a = ((const Stop *)first)->x, b = ((const Stop *)second)->x;
    return (a > b) - (a < b);
}

/* The line is x + sign * y = level, which on the screen rises for + and falls for -. */
static size_t find_stops(const Canvas *old, const Item *fill, int sign, double level, Stop *stops) {
    const Point *points = old->points + fill->first;
    size_t count = 0;
    for (size_t i = 0; i < fill->count; i++) {
        const Point a = points[i], b = points[(i + 1) % fill->count];
        const double from = a.x + sign * a.y - level, to = b.x + sign * b.y - level;
        if ((from < 0) != (to < 0))
            stops[count++] = (Stop){point_between(a, b, from / (from - to)).x, 0};
    }
    for (const Item *item = old->items; count && item < old->items + old->item_count; item++) {
        if (item->kind != ITEM_TEXT)
            continue;
        const Box box = box_grown(item->box, 2);
        const double top = level - sign * box.y, bottom = level - sign * box_bottom(box);
        const double left = fmax(box.x, fmin(top, bottom));
        const double right = fmin(box_right(box), fmax(top, bottom));
        if (left < right) {
            stops[count++] = (Stop){left, 1};
            stops[count++] = (Stop){right, -1};
        }
    }
    qsort(stops, count, sizeof *stops, compare_stops);
    return count;
}

/* A stronger tint gets closer lines. */
static void hatch(Frame *frame, const Canvas *old, const Item *fill, int sign) {
    Stop *stops = memory_new(fill->count + 2 * old->item_count, sizeof *stops);
    const double spacing = clamp(round(640.0 / fill->color.alpha), 8, 16);
    const double least = sign > 0 ? 0 : -old->height;
    for (int line = 1; line * spacing < old->width + old->height; line++) {
        const double level = least + line * spacing;
        const size_t count = find_stops(old, fill, sign, level, stops);
        int crossings = 0, labels = 0;
        for (size_t i = 0; i + 1 < count; i++) {
            const double from = stops[i].x, to = stops[i + 1].x;
            crossings += !stops[i].labels;
            labels += stops[i].labels;
            if (crossings % 2 && !labels)
                canvas_line(&frame->canvas, (Point){from, sign * (level - from)},
                            (Point){to, sign * (level - to)}, 0.7, frame->theme->dim);
        }
    }
    free(stops);
}

/* Adds an axis with a gap at each label from `first` on. */
// NOLINTNEXTLINE(misc-no-recursion): it goes one deeper for each label on the axis.
static void add_axis(Canvas *canvas, const Canvas *old, Item axis, const Item *first) {
    for (const Item *label = first; label < old->items + old->item_count; label++) {
        if (label->kind != ITEM_TEXT || !box_overlaps(label->box, axis.box))
            continue;
        const Box gap = box_grown(label->box, 3), whole = axis.box;
        Item before = axis;
        if (whole.width > whole.height) {
            before.box.width = gap.x - whole.x;
            axis.box.x = box_right(gap);
            axis.box.width = box_right(whole) - axis.box.x;
        } else {
            before.box.height = gap.y - whole.y;
            axis.box.y = box_bottom(gap);
            axis.box.height = box_bottom(whole) - axis.box.y;
        }
        add_axis(canvas, old, before, label + 1);
    }
    if (axis.box.width > 0 && axis.box.height > 0)
        canvas_add(canvas, axis);
}

static bool is_tint(const Item *item, Color color) {
    return item->kind == ITEM_FILL && item->color.alpha < 255 &&
           !memcmp(&item->color, &color, offsetof(Color, alpha));
}

static int sign_of_tint(const Theme *theme, const Item *item) {
    return is_tint(item, theme->positive) - is_tint(item, theme->negative);
}

static bool is_under_note(const Frame *frame, const Canvas *old, const Item *label) {
    for (const Item *item = label + 1; item < old->items + old->item_count; item++)
        if (item->kind == ITEM_BOX && !memcmp(&item->color, &frame->theme->card, sizeof(Color)) &&
            box_overlaps(item->box, label->box))
            return true;
    return false;
}

/* With the weights by which video gets brightness from red, green and blue. */
static Color grey_of(Color color) {
    const uint8_t level = (uint8_t)((77 * color.red + 150 * color.green + 29 * color.blue) / 256);
    return (Color){level, level, level, color.alpha};
}

void frame_finish_picture(Frame *frame) {
    const bool prints = frame->theme == &THEME_PRINT;
    Canvas *canvas = &frame->canvas, old = *canvas;
    if (!prints && !frame->is_figure)
        return;
    canvas->items = NULL;
    canvas->item_count = canvas->item_capacity = 0;
    /* Adding lines may move the points. */
    old.points = arena_new(&frame->arena, old.point_count + 1, sizeof *old.points);
    for (size_t i = 0; i < old.point_count; i++)
        old.points[i] = canvas->points[i];
    for (const Item *item = old.items; item < old.items + old.item_count; item++) {
        const int sign = prints ? sign_of_tint(frame->theme, item) : 0;
        if (sign && item->color.alpha >= LEAST_HATCHED_ALPHA)
            hatch(frame, &old, item, sign);
        else if (frame_is_axis(frame, item))
            add_axis(canvas, &old, *item, item);
        else if (item->kind == ITEM_TEXT ? !is_under_note(frame, &old, item)
                                         : !prints || !is_tint(item, frame->theme->shape))
            canvas_add(canvas, *item);
    }
    for (size_t i = 0; prints && i < canvas->cell_count; i++)
        canvas->cells[i] = grey_of(canvas->cells[i]);
    free(old.items);
}
