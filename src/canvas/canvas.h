/* The display list: six primitives that become pixels, SVG or TikZ.
 *
 * Lengths are in points, with y down; `scale` pixels make a point. */
#ifndef CANVAS_CANVAS_H
#define CANVAS_CANVAS_H

#include "base/text.h"
#include "canvas/vector.h"

#include <stdint.h>

typedef struct {
    uint8_t red, green, blue, alpha;
} Color;

Color color_faded(Color color, double opacity);
Color color_mixed(Color from, Color to, double t);

typedef enum { FONT_TEXT, FONT_BOLD, FONT_MONO, FONT_COUNT } Font;
/* As numbers, these are how many halves of the text's width lie left of its anchor. */
typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    Font font;
    double size;
    Color color;
} TextStyle;

/* Gives a line's width in pixels. Widths do not scale linearly, hence the real pixel size. */
typedef struct {
    int (*width)(void *context, Font font, int pixel_size, const char *text);
    void *context;
} TextMeasurer;

typedef enum { PATH_OPEN, PATH_CLOSED, PATH_DASHED } PathStyle;
enum { DASH_LENGTH = 5, DASH_GAP = 4, PATH_POINT_LIMIT = 16000 };

/* The widest stroke that the rasteriser has a quick way to paint. */
#define THIN_LINE 1.25

typedef enum { ITEM_CLIP, ITEM_BOX, ITEM_FILL, ITEM_STROKE, ITEM_TEXT, ITEM_CELLS } ItemKind;

typedef struct {
    ItemKind kind;
    Color color;
    Box box;             /* CLIP, BOX, TEXT and CELLS */
    double size;         /* a BOX's corner radius, a STROKE's width, or the height of TEXT */
    size_t first, count; /* in `points`, or for TEXT in `text`. CELLS start at `first` in `cells` */
    uint16_t columns, rows; /* of CELLS */
    PathStyle path;
    Font font;
    Align align;
} Item;

/* Start from {0}. */
typedef struct {
    double width, height, scale;
    bool is_transparent; /* the items may leave pixels bare */
    TextMeasurer measurer;
    Item *items;
    size_t item_count, item_capacity;
    Point *points;
    size_t point_count, point_capacity;
    Color *cells;
    size_t cell_count, cell_capacity;
    Buffer text;
    Box clip;
} Canvas;

/* Empties the list for a new frame, and keeps its memory. */
void canvas_begin(Canvas *canvas, double width, double height, double scale, TextMeasurer measurer);
void canvas_free(Canvas *canvas);
/* A length in points as the nearest whole number of pixels. */
int canvas_pixels(const Canvas *canvas, double points);

/* Appends an item whose points or text the canvas already holds. */
void canvas_add(Canvas *canvas, Item item);
/* Replaces the clip. */
void canvas_clip(Canvas *canvas, Box box);
/* With square corners it lands on whole pixels. */
void canvas_box(Canvas *canvas, Box box, double radius, Color color);
void canvas_disc(Canvas *canvas, Point centre, double radius, Color color);
/* Points must lie near the canvas: plot.h clips those that may not. */
void canvas_fill(Canvas *canvas, const Point *points, size_t count, Color color);
void canvas_stroke(Canvas *canvas, const Point *points, size_t count, PathStyle path, double width,
                   Color color);
void canvas_line(Canvas *canvas, Point a, Point b, double width, Color color);
/* Divides the box into opaque cells. Returns their colours, row by row, for the caller to fill in
 * before it adds any more. */
Color *canvas_cells(Canvas *canvas, Box box, size_t columns, size_t rows);

double canvas_text_width(const Canvas *canvas, TextStyle style, const char *text);
/* `at.y` is the middle of the capitals. Returns the width. */
double canvas_text(Canvas *canvas, Point at, Align align, TextStyle style, const char *text);
/* The y on which a TEXT item's letters stand. */
double item_baseline(const Item *text);
/* Whether they are square boxes or open lines that look the same when painted as one path. */
bool items_join(const Item *a, const Item *b);

/* ---- svg.c and tikz.c ---- */

/* It has no id and no class, so that several can stand in one HTML file. */
void svg_write(const Canvas *canvas, Buffer *out);
/* Fails if the picture is more than TeX can hold. */
bool tikz_write(const Canvas *canvas, Buffer *out);

#endif
