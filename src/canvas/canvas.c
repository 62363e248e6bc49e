/* Adds items to the display list. What cannot be seen is dropped here, and boxes and text are put
 * on whole pixels, so that every painter shows the same picture. */
#include "canvas/canvas.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

Color color_faded(Color color, double opacity) {
    color.alpha = (uint8_t)lround(color.alpha * clamp(opacity, 0, 1));
    return color;
}

static uint8_t mixed(uint8_t from, uint8_t to, double t) {
    return (uint8_t)lround(from + (to - from) * t);
}

Color color_mixed(Color from, Color to, double t) {
    return (Color){mixed(from.red, to.red, t), mixed(from.green, to.green, t),
                   mixed(from.blue, to.blue, t), mixed(from.alpha, to.alpha, t)};
}

void canvas_begin(Canvas *canvas, double width, double height, double scale,
                  TextMeasurer measurer) {
    canvas->width = width;
    canvas->height = height;
    canvas->scale = scale;
    canvas->measurer = measurer;
    canvas->item_count = canvas->point_count = canvas->cell_count = 0;
    canvas->clip = (Box){0, 0, width, height};
    buffer_clear(&canvas->text);
}

void canvas_free(Canvas *canvas) {
    free(canvas->items);
    free(canvas->points);
    free(canvas->cells);
    buffer_free(&canvas->text);
    *canvas = (Canvas){0};
}

int canvas_pixels(const Canvas *canvas, double points) {
    return (int)floor(points * canvas->scale + 0.5);
}

void canvas_add(Canvas *canvas, Item item) {
    canvas->items =
        memory_reserve(canvas->items, &canvas->item_capacity, canvas->item_count + 1, sizeof item);
    canvas->items[canvas->item_count++] = item;
}

static Box on_pixels(const Canvas *canvas, Box box) {
    const int left = canvas_pixels(canvas, box.x), top = canvas_pixels(canvas, box.y);
    const int right = canvas_pixels(canvas, box_right(box));
    const int bottom = canvas_pixels(canvas, box_bottom(box));
    return (Box){left / canvas->scale, top / canvas->scale, (right - left) / canvas->scale,
                 (bottom - top) / canvas->scale};
}

void canvas_clip(Canvas *canvas, Box box) {
    canvas->clip = box_common(box, (Box){0, 0, canvas->width, canvas->height});
    canvas_add(canvas, (Item){.kind = ITEM_CLIP, .box = on_pixels(canvas, canvas->clip)});
}

void canvas_box(Canvas *canvas, Box box, double radius, Color color) {
    if (box.width <= 0 || box.height <= 0 || !box_overlaps(box, canvas->clip))
        return;
    if (radius == 0) {
        /* A hairline must not round away. */
        box.width = fmax(box.width, 1 / canvas->scale);
        box.height = fmax(box.height, 1 / canvas->scale);
        box = on_pixels(canvas, box);
    }
    radius = fmin(radius, fmin(box.width, box.height) / 2);
    canvas_add(canvas, (Item){.kind = ITEM_BOX, .color = color, .box = box, .size = radius});
}

void canvas_disc(Canvas *canvas, Point centre, double radius, Color color) {
    canvas_box(canvas, box_around(centre, radius), radius, color);
}

/* Copies the points that are more than `apart` from the last one kept. */
static size_t thin_out(const Point *points, size_t count, double apart, Point *kept) {
    size_t length = 1;
    kept[0] = points[0];
    for (size_t i = 1; i < count; i++)
        if (fabs(points[i].x - kept[length - 1].x) + fabs(points[i].y - kept[length - 1].y) > apart)
            kept[length++] = points[i];
    return length;
}

static void add_path(Canvas *canvas, Item item, const Point *points, size_t count) {
    if (count == 0)
        return;
    canvas->points = memory_reserve(canvas->points, &canvas->point_capacity,
                                    canvas->point_count + count, sizeof *points);
    item.first = canvas->point_count;
    /* A polygon may have far more vertices than its outline has pixels. */
    Point *kept = canvas->points + item.first;
    item.count = thin_out(points, count, count > PATH_POINT_LIMIT ? 0.5 : 0.125, kept);
    if (item.count > PATH_POINT_LIMIT) {
        /* Only a scribble or a vast curve is still this long, and a sample of it looks the same. */
        for (size_t i = 1; i < PATH_POINT_LIMIT; i++)
            kept[i] = kept[i * (item.count - 1) / (PATH_POINT_LIMIT - 1)];
        item.count = PATH_POINT_LIMIT;
    }
    canvas->point_count += item.count;
    /* An outline that has shrunk to one point is still shown, as a dot. */
    if (item.count >= 2)
        canvas_add(canvas, item);
    else if (item.kind == ITEM_STROKE && item.path == PATH_CLOSED)
        canvas_disc(canvas, points[0], fmax(2, item.size), item.color);
}

void canvas_fill(Canvas *canvas, const Point *points, size_t count, Color color) {
    add_path(canvas, (Item){.kind = ITEM_FILL, .color = color, .path = PATH_CLOSED}, points, count);
}

void canvas_stroke(Canvas *canvas, const Point *points, size_t count, PathStyle path, double width,
                   Color color) {
    add_path(canvas, (Item){.kind = ITEM_STROKE, .color = color, .size = width, .path = path},
             points, count);
}

void canvas_line(Canvas *canvas, Point a, Point b, double width, Color color) {
    canvas_stroke(canvas, (Point[]){a, b}, 2, PATH_OPEN, width, color);
}

Color *canvas_cells(Canvas *canvas, Box box, size_t columns, size_t rows) {
    const size_t first = canvas->cell_count;
    canvas->cell_count += columns * rows;
    canvas->cells = memory_reserve(canvas->cells, &canvas->cell_capacity, canvas->cell_count,
                                   sizeof *canvas->cells);
    canvas_add(canvas, (Item){.kind = ITEM_CELLS,
                              .box = box,
                              .first = first,
                              .columns = (uint16_t)columns,
                              .rows = (uint16_t)rows});
    return canvas->cells + first;
}

double canvas_text_width(const Canvas *canvas, TextStyle style, const char *text) {
    const TextMeasurer *measurer = &canvas->measurer;
    return measurer->width(measurer->context, style.font, canvas_pixels(canvas, style.size), text) /
           canvas->scale;
}

double canvas_text(Canvas *canvas, Point at, Align align, TextStyle style, const char *text) {
    const double width = canvas_text_width(canvas, style, text);
    const double size = canvas_pixels(canvas, style.size) / canvas->scale;
    const Box box = {at.x - width * (int)align / 2, at.y - size / 2, width, size};
    if (*text && box_overlaps(box_grown(box, size / 4), canvas->clip)) {
        canvas_add(canvas, (Item){.kind = ITEM_TEXT,
                                  .color = style.color,
                                  .box = box,
                                  .size = size,
                                  .first = canvas->text.length,
                                  .count = strlen(text),
                                  .font = style.font,
                                  .align = align});
        buffer_append(&canvas->text, text, strlen(text) + 1);
    }
    return width;
}

double item_baseline(const Item *text) {
    /* The capitals of both typefaces are 0.73 of the size tall. */
    return box_centre(text->box).y + 0.365 * text->size;
}

bool items_join(const Item *a, const Item *b) {
    const bool is_plain =
        a->kind == ITEM_BOX ? a->size == 0 : a->kind == ITEM_STROKE && a->path != PATH_CLOSED;
    return is_plain && a->kind == b->kind && a->path == b->path && a->size == b->size &&
           a->color.alpha == 255 && !memcmp(&a->color, &b->color, sizeof a->color);
}
