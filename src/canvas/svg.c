/* The display list as SVG, with real text. */
#include "canvas/canvas.h"

#include <string.h>

static void write_paint(Buffer *out, const char *property, Color color) {
    buffer_format(out, " %s=\"#%02x%02x%02x\"", property, color.red, color.green, color.blue);
    if (color.alpha != 255)
        buffer_format(out, " %s-opacity=\"%.3f\"", property, color.alpha / 255.0);
}

static void open_box(Buffer *out, const char *element, Box box) {
    buffer_format(out, "<%s x=\"%.7g\" y=\"%.7g\" width=\"%.7g\" height=\"%.7g\"", element, box.x,
                  box.y, fmax(0, box.width), fmax(0, box.height));
}

static void write_rounded_box(Buffer *out, const Item *item) {
    open_box(out, "rect", item->box);
    buffer_format(out, " rx=\"%.4g\"", item->size);
    write_paint(out, "fill", item->color);
    buffer_add(out, "/>\n");
}

static void write_shape(Buffer *out, const Item *item, const Point *points) {
    const Box box = item->box;
    if (item->kind == ITEM_BOX)
        buffer_format(out, "M%.7g %.7gh%.7gv%.7gH%.7gz", box.x, box.y, box.width, box.height,
                      box.x);
    for (size_t i = 0; i < item->count; i++)
        buffer_format(out, "%s%.2f,%.2f",
                      i                           ? " "
                      : item->path == PATH_CLOSED ? ""
                                                  : "M",
                      points[item->first + i].x, points[item->first + i].y);
}

/* Takes in the following items that join it, such as a grid's lines. Returns the last. */
static const Item *write_path(Buffer *out, const Canvas *canvas, const Item *item) {
    buffer_add(out, item->path == PATH_CLOSED ? "<polygon points=\"" : "<path d=\"");
    write_shape(out, item, canvas->points);
    while (item + 1 < canvas->items + canvas->item_count && items_join(item, item + 1))
        write_shape(out, ++item, canvas->points);
    buffer_add(out, "\"");
    write_paint(out, item->kind == ITEM_STROKE ? "stroke" : "fill", item->color);
    if (item->kind == ITEM_STROKE)
        buffer_format(out, " stroke-width=\"%.3g\"", item->size);
    if (item->path == PATH_DASHED)
        buffer_format(out, " stroke-dasharray=\"%d %d\" stroke-linecap=\"butt\"", DASH_LENGTH,
                      DASH_GAP);
    buffer_add(out, "/>\n");
    return item;
}

/* One rectangle for each run of a colour along a row. Smoothed edges would show as seams. */
static void write_cells(Buffer *out, const Item *item, const Color *cells) {
    buffer_format(
        out,
        "<g transform=\"translate(%.7g %.7g) scale(%.7g %.7g)\" shape-rendering=\"crispEdges\">\n",
        item->box.x, item->box.y, item->box.width / item->columns, item->box.height / item->rows);
    for (int row = 0; row < item->rows; row++, cells += item->columns)
        for (int first = 0, end = 0; first < item->columns; first = end) {
            while (end < item->columns && !memcmp(&cells[end], &cells[first], sizeof *cells))
                end++;
            buffer_format(out, "<path d=\"M%d %dH%dv1H%dz\"", first, row, end, first);
            write_paint(out, "fill", cells[first]);
            buffer_add(out, "/>\n");
        }
    buffer_add(out, "</g>\n");
}

static void write_escaped(Buffer *out, const char *text) {
    for (; *text; text++) {
        /* XML has no way to write control characters, U+FFFE or U+FFFF. */
        if (!strncmp(text, "\xEF\xBF\xBE", 3) || !strncmp(text, "\xEF\xBF\xBF", 3))
            text += 2;
        else if ((unsigned char)*text < ' ')
            buffer_add(out, " ");
        else if (strchr("<>&", *text))
            buffer_add(out, *text == '<' ? "&lt;" : *text == '>' ? "&gt;" : "&amp;");
        else
            buffer_append(out, text, 1);
    }
}

static void write_text(Buffer *out, const Item *item, const char *text) {
    static const char *const fonts[] = {"", " font-weight=\"600\"",
                                        " font-family=\"'JetBrains Mono', monospace\""};
    static const char *const anchors[] = {"start", "middle", "end"};
    /* Anchored as it was aligned, so that it keeps its place in a substitute font. */
    buffer_format(out, "<text%s x=\"%.2f\" y=\"%.2f\" font-size=\"%.4g\" text-anchor=\"%s\"",
                  fonts[item->font], item->box.x + item->box.width * (int)item->align / 2,
                  item_baseline(item), item->size, anchors[item->align]);
    write_paint(out, "fill", item->color);
    buffer_add(out, ">");
    write_escaped(out, text);
    buffer_add(out, "</text>\n");
}

void svg_write(const Canvas *canvas, Buffer *out) {
    /* Arial is as narrow as Inter. Where sans-serif means DejaVu, text would run off the edge. */
    buffer_format(out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                  "viewBox=\"0 0 %.7g %.7g\" fill=\"none\" stroke-linejoin=\"round\" "
                  "stroke-linecap=\"round\" font-family=\"Inter, Arial, sans-serif\" "
                  "xml:space=\"preserve\">\n",
                  canvas_pixels(canvas, canvas->width), canvas_pixels(canvas, canvas->height),
                  canvas->width, canvas->height);
    buffer_add(out, "<style>text { font-variant-ligatures: none; white-space: pre }</style>\n");
    const char *end_of_clip = "";
    for (const Item *item = canvas->items; item < canvas->items + canvas->item_count; item++) {
        const Box box = item->box;
        if (item->kind == ITEM_CLIP) {
            /* An inner svg clips what it holds, and unlike a clipPath it needs no id. */
            buffer_add(out, end_of_clip);
            open_box(out, "svg", box);
            buffer_format(out, " viewBox=\"%.7g %.7g %.7g %.7g\">\n", box.x, box.y,
                          fmax(0, box.width), fmax(0, box.height));
            end_of_clip = "</svg>\n";
        } else if (item->kind == ITEM_TEXT) {
            write_text(out, item, canvas->text.bytes + item->first);
        } else if (item->kind == ITEM_CELLS) {
            write_cells(out, item, canvas->cells + item->first);
        } else if (item->kind == ITEM_BOX && item->size > 0) {
            write_rounded_box(out, item);
        } else {
            item = write_path(out, canvas, item);
        }
    }
    buffer_format(out, "%s</svg>\n", end_of_clip);
}
