/* The display list as SVG, with real text. */
#include "canvas/canvas.h"

#include <string.h>

static void write_paint(Buffer *out, const char *property, Color color) {
    buffer_format(out, " %s=\"#%02x%02x%02x\"", property, color.red, color.green, color.blue);
    if (color.alpha != 255)
        buffer_format(out, " %s-opacity=\"%.3f\"", property, color.alpha / 255.0);
}

static void open_rect(Buffer *out, Box box) {
    buffer_format(out, "<rect x=\"%.7g\" y=\"%.7g\" width=\"%.7g\" height=\"%.7g\"", box.x, box.y,
                  box.width, box.height);
}

static void write_box(Buffer *out, const Item *item) {
    open_rect(out, item->box);
    if (item->size > 0)
        buffer_format(out, " rx=\"%.4g\"", item->size);
    write_paint(out, "fill", item->color);
    buffer_add(out, "/>\n");
}

static void write_path(Buffer *out, const Item *item, const Point *points) {
    buffer_add(out, item->path == PATH_CLOSED ? "<polygon points=\"" : "<polyline points=\"");
    for (size_t i = 0; i < item->count; i++)
        buffer_format(out, "%s%.2f,%.2f", i ? " " : "", points[i].x, points[i].y);
    buffer_add(out, "\"");
    write_paint(out, item->kind == ITEM_FILL ? "fill" : "stroke", item->color);
    if (item->kind == ITEM_STROKE)
        buffer_format(out, " stroke-width=\"%.3g\"", item->size);
    if (item->path == PATH_DASHED)
        buffer_format(out, " stroke-dasharray=\"%d %d\" stroke-linecap=\"butt\"", DASH_LENGTH,
                      DASH_GAP);
    buffer_add(out, "/>\n");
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
    static const char *const classes[] = {"text", "bold", "mono"};
    static const char *const anchors[] = {"start", "middle", "end"};
    /* Anchored as it was aligned, so that it keeps its place in a substitute font. */
    buffer_format(out,
                  "<text class=\"%s\" x=\"%.2f\" y=\"%.2f\" font-size=\"%.4g\" text-anchor=\"%s\"",
                  classes[item->font], item->box.x + item->box.width * (int)item->align / 2,
                  item_baseline(item), item->size, anchors[item->align]);
    write_paint(out, "fill", item->color);
    buffer_add(out, ">");
    write_escaped(out, text);
    buffer_add(out, "</text>\n");
}

void svg_write(const Canvas *canvas, Buffer *out) {
    buffer_format(out,
                  "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                  "viewBox=\"0 0 %.7g %.7g\" fill=\"none\" stroke-linejoin=\"round\" "
                  "stroke-linecap=\"round\" xml:space=\"preserve\">\n",
                  canvas_pixels(canvas, canvas->width), canvas_pixels(canvas, canvas->height),
                  canvas->width, canvas->height);
    /* Arial is as narrow as Inter. Where sans-serif means DejaVu, text would run off the edge. */
    buffer_add(out, "<style>\n"
                    "text { font-variant-ligatures: none; white-space: pre }\n"
                    ".text, .bold { font-family: Inter, Arial, sans-serif }\n"
                    ".bold { font-weight: 600 }\n"
                    ".mono { font-family: 'JetBrains Mono', monospace }\n"
                    "</style>\n<g>\n");
    for (size_t i = 0; i < canvas->item_count; i++) {
        const Item *item = &canvas->items[i];
        switch (item->kind) {
        case ITEM_CLIP:
            buffer_format(out, "</g>\n<clipPath id=\"clip%zu\">", i);
            open_rect(out, item->box);
            buffer_format(out, "/></clipPath>\n<g clip-path=\"url(#clip%zu)\">\n", i);
            break;
        case ITEM_BOX: write_box(out, item); break;
        case ITEM_FILL:
        case ITEM_STROKE: write_path(out, item, canvas->points + item->first); break;
        case ITEM_CELLS: write_cells(out, item, canvas->cells + item->first); break;
        case ITEM_TEXT: write_text(out, item, canvas->text.bytes + item->first); break;
        }
    }
    buffer_add(out, "</g>\n</svg>\n");
}
