#include "platform/web/paint.h"

#include "base/assets.h"
#include "base/memory.h"
#include "platform/web/browser.h"

void paint_load_fonts(void) {
    /* In the order of Font. The last has the signs that the others lack. */
    static const char *const files[] = {"fonts/Inter-Regular", "fonts/Inter-SemiBold",
                                        "fonts/JetBrainsMono-Regular",
                                        "fonts/NotoSansMath-Regular"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        const Asset *asset = asset_find(files[i], 0);
        painter_add_font((int)i, asset->bytes, asset->size);
    }
}

static int measure(void *context, Font font, int pixel_size, const char *text) {
    (void)context;
    return painter_measure(font, pixel_size, text);
}

TextMeasurer paint_measurer(void) {
    return (TextMeasurer){measure, NULL};
}

static uint32_t packed(Color color) {
    return (uint32_t)color.red << 24 | (uint32_t)color.green << 16 | (uint32_t)color.blue << 8 |
           color.alpha;
}

static void paint_item(const Canvas *canvas, const Item *item) {
    const double scale = canvas->scale, dashes = item->path == PATH_DASHED ? scale : 0;
    const Box box = {item->box.x * scale, item->box.y * scale, item->box.width * scale,
                     item->box.height * scale};
    const uint32_t color = packed(item->color);
    switch (item->kind) {
    case ITEM_CLIP:
        painter_clip(round(box.x), round(box.y), round(box.width), round(box.height));
        break;
    case ITEM_BOX:
        painter_box(box.x, box.y, box.width, box.height, item->size * scale, color);
        break;
    case ITEM_FILL:
        painter_trace(canvas->points + item->first, item->count, scale);
        painter_fill(color);
        break;
    case ITEM_STROKE:
        painter_trace(canvas->points + item->first, item->count, scale);
        painter_stroke(item->path == PATH_CLOSED, item->size * scale, DASH_LENGTH * dashes,
                       DASH_GAP * dashes, color);
        break;
    case ITEM_TEXT:
        painter_text(canvas_pixels(canvas, item->box.x), canvas_pixels(canvas, item_baseline(item)),
                     item->font, canvas_pixels(canvas, item->size),
                     canvas->text.bytes + item->first, color);
        break;
    case ITEM_CELLS:
        painter_cells(box.x, box.y, box.width, box.height, canvas->cells + item->first,
                      item->columns, item->rows);
        break;
    }
}

static void paint_all(const Canvas *canvas, bool is_for_export) {
    painter_begin(is_for_export, canvas_pixels(canvas, canvas->width),
                  canvas_pixels(canvas, canvas->height));
    for (size_t i = 0; i < canvas->item_count; i++)
        paint_item(canvas, &canvas->items[i]);
}

void paint_page(const Canvas *canvas) {
    paint_all(canvas, false);
}

bool paint_png(const Canvas *canvas, Buffer *png) {
    paint_all(canvas, true);
    return painter_encode(png);
}
