/* The rasteriser: it paints the display list's items in order, on the CPU.
 *
 * Anti-aliasing is by coverage: a pixel takes an item's colour in proportion to how much of it the
 * item covers. FreeType works that out for fills, wide strokes and rounded boxes, and text.c for
 * text. Thin lines, dots and square boxes are by far the most numerous, so they are drawn directly.
 */
#include "platform/sdl/raster.h"

#include "base/memory.h"
#include "platform/sdl/text.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H
#include FT_STROKER_H
#include <stdlib.h>
#include <string.h>

/* FreeType's outline holds 32,767 points, and a round join takes up to about 14. So a long stroke
 * is painted in chunks. */
enum { OUTLINE_POINTS = 32000, OUTLINE_CONTOURS = 2, STROKE_CHUNK = 1000 };

struct Rasteriser {
    Typesetter *typesetter;
    FT_Library library;
    FT_Stroker stroker;
    FT_Outline outline;
};

/* The column `right` and the row `bottom` are the first ones outside it. */
typedef struct {
    int left, top, right, bottom;
} PixelBox;

/* The item being drawn, and where. */
typedef struct {
    Rasteriser *rasteriser;
    const Image *image;
    PixelBox clip;
    double scale;
    uint32_t color, alpha;
} Brush;

static long least(long a, long b) {
    return a < b ? a : b;
}

static long most(long a, long b) {
    return a > b ? a : b;
}

/* ---- Blending ---- */

/* A colour's alpha times a coverage, each out of 255, as a weight out of 256. */
static inline uint32_t pixel_weight(uint32_t alpha, uint32_t coverage) {
    return (alpha * coverage * 258 + 32768) >> 16;
}

/* Mixes two pixels. The bits of red and blue are far enough apart to share one multiplication. */
static inline uint32_t pixel_blend(uint32_t under, uint32_t over, uint32_t weight) {
    const uint32_t rest = 256 - weight;
    const uint32_t red_blue = (under & 0xff00ff) * rest + (over & 0xff00ff) * weight + 0x800080;
    const uint32_t green = (under & 0xff00) * rest + (over & 0xff00) * weight + 0x8000;
    return 0xff000000u | (red_blue >> 8 & 0xff00ff) | (green >> 8 & 0xff00);
}

/* Loops of a fixed length over bytes are what compilers vectorise without being asked. */
enum { BLOCK_PIXELS = 4, BLOCK_BYTES = 4 * BLOCK_PIXELS };

static void blend_run(uint32_t *run, int length, uint32_t over, uint32_t weight) {
    const uint32_t block[BLOCK_PIXELS] = {over, over, over, over};
    int done = 0;
    if (weight == 256) {
        for (; done + BLOCK_PIXELS <= length; done += BLOCK_PIXELS)
            memcpy(run + done, block, BLOCK_BYTES);
    } else {
        const uint16_t rest = (uint16_t)(256 - weight);
        uint8_t source[BLOCK_BYTES];
        memcpy(source, block, BLOCK_BYTES);
        uint16_t added[BLOCK_BYTES];
        for (int i = 0; i < BLOCK_BYTES; i++)
            added[i] = (uint16_t)(source[i] * weight + 128);
        for (; done + BLOCK_PIXELS <= length; done += BLOCK_PIXELS) {
            uint8_t *bytes = (uint8_t *)(run + done);
            for (int i = 0; i < BLOCK_BYTES; i++)
                bytes[i] = (uint8_t)((uint16_t)(bytes[i] * rest + added[i]) >> 8);
        }
    }
    for (; done < length; done++)
        run[done] = pixel_blend(run[done], over, weight);
}

/* ---- Fills, rounded boxes and wide strokes, by FreeType ---- */

static void blend_spans(int y, int count, const FT_Span *spans, void *user) {
    const Brush *brush = user;
    uint32_t *row = brush->image->pixels + y * brush->image->stride;
    for (const FT_Span *span = spans; span < spans + count; span++) {
        const uint32_t weight = pixel_weight(brush->alpha, span->coverage);
        if (span->len == 1)
            row[span->x] = pixel_blend(row[span->x], brush->color, weight);
        else
            blend_run(row + span->x, span->len, brush->color, weight);
    }
}

/* Paints the outline gathered so far, and empties it. */
static void paint(Brush *brush) {
    FT_Outline *outline = &brush->rasteriser->outline;
    /* FreeType sweeps every row of the clip box, so give it no more than the outline's. */
    FT_BBox bounds;
    FT_Outline_Get_CBox(outline, &bounds);
    const PixelBox clip = brush->clip;
    FT_Raster_Params parameters = {
        .flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP,
        .gray_spans = blend_spans,
        .user = brush,
        .clip_box = {most(clip.left, bounds.xMin / 64), most(clip.top, bounds.yMin / 64),
                     least(clip.right, bounds.xMax / 64 + 1),
                     least(clip.bottom, bounds.yMax / 64 + 1)}};
    FT_Outline_Render(brush->rasteriser->library, outline, &parameters);
    outline->n_points = outline->n_contours = 0;
}

/* FreeType counts in 64ths of a pixel. */
static FT_Vector to_fixed(const Brush *brush, Point p) {
    return (FT_Vector){(FT_Pos)(p.x * brush->scale * 64 + 0.5),
                       (FT_Pos)(p.y * brush->scale * 64 + 0.5)};
}

static void add_point(Brush *brush, Point p, bool is_control) {
    FT_Outline *outline = &brush->rasteriser->outline;
    outline->points[outline->n_points] = to_fixed(brush, p);
    outline->tags[outline->n_points++] = is_control ? FT_CURVE_TAG_CUBIC : FT_CURVE_TAG_ON;
}

static void end_contour(Brush *brush) {
    FT_Outline *outline = &brush->rasteriser->outline;
    outline->contours[outline->n_contours++] = (short)(outline->n_points - 1);
}

static void draw_polygon(Brush *brush, const Point *points, size_t count) {
    for (size_t i = 0; i < count; i++)
        add_point(brush, points[i], false);
    end_contour(brush);
    paint(brush);
}

static void draw_rounded_box(Brush *brush, Box box, double radius) {
    /* Control points this far from the corner make a cubic curve nearest to a quarter circle. */
    const double control = radius * 0.4477;
    const Point corners[] = {{box.x, box.y},
                             {box_right(box), box.y},
                             {box_right(box), box_bottom(box)},
                             {box.x, box_bottom(box)}};
    Point in = {0, -1};
    for (int i = 0; i < 4; i++) {
        const Point out = point_turned(in);
        add_point(brush, point_step(corners[i], in, -radius), false);
        add_point(brush, point_step(corners[i], in, -control), true);
        add_point(brush, point_step(corners[i], out, control), true);
        add_point(brush, point_step(corners[i], out, radius), false);
        in = out;
    }
    end_contour(brush);
    paint(brush);
}

static void draw_stroke(Brush *brush, const Item *item, const Point *points) {
    FT_Stroker stroker = brush->rasteriser->stroker;
    const size_t last = item->path == PATH_CLOSED ? item->count : item->count - 1;
    for (size_t start = 0; start < last; start += STROKE_CHUNK) {
        FT_Stroker_Set(stroker, (FT_Fixed)(item->size * brush->scale * 32),
                       FT_STROKER_LINECAP_ROUND, FT_STROKER_LINEJOIN_ROUND, 0);
        FT_Vector to = to_fixed(brush, points[start]);
        FT_Stroker_BeginSubPath(stroker, &to, item->path != PATH_CLOSED || last > STROKE_CHUNK);
        for (size_t i = start + 1; i <= last && i <= start + STROKE_CHUNK; i++) {
            to = to_fixed(brush, points[i % item->count]);
            FT_Stroker_LineTo(stroker, &to);
        }
        FT_UInt point_count, contour_count;
        if (FT_Stroker_EndSubPath(stroker) ||
            FT_Stroker_GetCounts(stroker, &point_count, &contour_count) ||
            point_count > OUTLINE_POINTS || contour_count > OUTLINE_CONTOURS)
            return;
        FT_Stroker_Export(stroker, &brush->rasteriser->outline);
        paint(brush);
    }
}

/* ---- Dots and square boxes ---- */

/* A picture may have thousands of dots, and FreeType takes five times as long. A pixel's coverage
 * is taken from how far its centre lies inside the rim. */
static void draw_dot(const Brush *brush, Box box) {
    const double radius = box.width / 2 * brush->scale;
    const Point centre = {box_centre(box).x * brush->scale, box_centre(box).y * brush->scale};
    const long left = most(brush->clip.left, (long)(centre.x - radius));
    const long right = least(brush->clip.right, (long)(centre.x + radius) + 1);
    const long bottom = least(brush->clip.bottom, (long)(centre.y + radius) + 1);
    const double strength = pixel_weight(brush->alpha, 255);
    for (long y = most(brush->clip.top, (long)(centre.y - radius)); y < bottom; y++) {
        uint32_t *row = brush->image->pixels + y * brush->image->stride;
        for (long x = left; x < right; x++) {
            const Point offset = {(double)x + 0.5 - centre.x, (double)y + 0.5 - centre.y};
            /* Near the rim, this is the distance from it. */
            const double depth = (radius * radius - point_dot(offset, offset)) * (0.5 / radius);
            row[x] = pixel_blend(row[x], brush->color,
                                 (uint32_t)(clamp(depth + 0.5, 0, 1) * strength + 0.5));
        }
    }
}

static bool is_dot(const Item *item) {
    return item->size >= 3 && item->size <= 6 && item->box.width == 2 * item->size &&
           item->box.height == item->box.width;
}

static void draw_square_box(const Brush *brush, const Canvas *canvas, Box box) {
    const long left = most(brush->clip.left, canvas_pixels(canvas, box.x));
    const long right = least(brush->clip.right, canvas_pixels(canvas, box_right(box)));
    const long bottom = least(brush->clip.bottom, canvas_pixels(canvas, box_bottom(box)));
    for (long y = most(brush->clip.top, canvas_pixels(canvas, box.y)); y < bottom && left < right;
         y++)
        blend_run(brush->image->pixels + y * brush->image->stride + left, (int)(right - left),
                  brush->color, pixel_weight(brush->alpha, 255));
}

/* ---- Thin lines ---- */

/* Heights are counted in 256ths of a pixel. While one is stepped along, it has FINE_BITS more. */
enum { PIXEL = 256, FINE_BITS = 24 };

static int64_t to_fine(double pixels) {
    return (int64_t)(clamp(pixels, -1e6, 1e6) * PIXEL * (1 << FINE_BITS));
}

/* Goes along the line a column at a time, and shares its thickness there among the pixels that it
 * lies across. A steep line is the same with x and y swapped. The ends and joins of so thin a line
 * cannot be seen, so it has none. All lengths are in pixels. */
static void draw_hairline(const Image *image, PixelBox clip, Point a, Point b, double width,
                          Color color) {
    ptrdiff_t column_stride = 1, row_stride = image->stride;
    if (fabs(b.y - a.y) > fabs(b.x - a.x)) {
        a = (Point){a.y, a.x};
        b = (Point){b.y, b.x};
        clip = (PixelBox){clip.top, clip.left, clip.bottom, clip.right};
        column_stride = image->stride;
        row_stride = 1;
    }
    if (a.x == b.x || greater(a.y, b.y) + width + 1 < clip.top ||
        lesser(a.y, b.y) - width - 1 > clip.bottom)
        return;
    const double slope = (b.y - a.y) / (b.x - a.x), half = width / 2 * sqrt(1 + slope * slope);
    const double left = clamp(lesser(a.x, b.x), clip.left, clip.right);
    const double right = clamp(greater(a.x, b.x), clip.left, clip.right);
    const uint32_t over = pixel_of(color);
    const int first = (int)left, last = (int)right - ((int)right == right);
    const int thickness = (int)(2 * half * PIXEL + 0.5);
    const int highest = clip.top * PIXEL, lowest = clip.bottom * PIXEL;
    const uint32_t full = pixel_weight(color.alpha, 255);
    const int64_t step = to_fine(slope);
    int64_t edge = to_fine(a.y + (first + 0.5 - a.x) * slope - half);
    for (int x = first; x <= last; x++, edge += step) {
        const uint32_t strength =
            x == first || x == last
                ? (uint32_t)((lesser(x + 1, right) - greater(x, left)) * full + 0.5)
                : full;
        int top = (int)(edge >> FINE_BITS), bottom = top + thickness;
        top = top > highest ? top : highest;
        bottom = bottom < lowest ? bottom : lowest;
        if (top >= bottom)
            continue;
        uint32_t *pixel = image->pixels + x * column_stride + top / PIXEL * row_stride;
        for (int next = (top / PIXEL + 1) * PIXEL; next < bottom; top = next, next += PIXEL) {
            *pixel = pixel_blend(*pixel, over, ((uint32_t)(next - top) * strength + 128) / PIXEL);
            pixel += row_stride;
        }
        *pixel = pixel_blend(*pixel, over, ((uint32_t)(bottom - top) * strength + 128) / PIXEL);
    }
}

static void draw_hairlines(const Brush *brush, const Item *item, const Point *points) {
    const size_t segments = item->path == PATH_CLOSED ? item->count : item->count - 1;
    const double scale = brush->scale, width = item->size * scale;
    for (size_t i = 0; i < segments; i++) {
        const Point from = points[i], to = points[i + 1 < item->count ? i + 1 : 0];
        const Point a = {from.x * scale, from.y * scale}, b = {to.x * scale, to.y * scale};
        if (item->path != PATH_DASHED) {
            draw_hairline(brush->image, brush->clip, a, b, width, item->color);
            continue;
        }
        const double length = point_distance(from, to);
        for (int start = 0; start < length; start += DASH_LENGTH + DASH_GAP)
            draw_hairline(brush->image, brush->clip, point_between(a, b, start / length),
                          point_between(a, b, fmin((start + DASH_LENGTH) / length, 1)), width,
                          item->color);
    }
}

/* ---- Grids of cells, and text ---- */

/* The cell that holds the middle of a pixel. */
static int cell_at(int pixel, double scale, double start, double length, int count) {
    return (int)clamp(((pixel + 0.5) / scale - start) / length * count, 0, count - 1);
}

/* Each cell's edges land on whole pixels. */
static void draw_cells(const Image *image, PixelBox clip, const Canvas *canvas, const Item *item) {
    const Box box = item->box;
    const int left = (int)greater(clip.left, canvas_pixels(canvas, box.x));
    const int width = (int)lesser(clip.right, canvas_pixels(canvas, box_right(box))) - left;
    const int top = (int)greater(clip.top, canvas_pixels(canvas, box.y));
    const int bottom = (int)lesser(clip.bottom, canvas_pixels(canvas, box_bottom(box)));
    if (width <= 0)
        return;
    int *columns = memory_new((size_t)width, sizeof *columns);
    for (int x = 0; x < width; x++)
        columns[x] = cell_at(left + x, canvas->scale, box.x, box.width, item->columns);
    for (int y = top, row_above = -1; y < bottom; y++) {
        const int row = cell_at(y, canvas->scale, box.y, box.height, item->rows);
        const Color *cells = canvas->cells + item->first + (size_t)row * item->columns;
        uint32_t *pixels = image->pixels + y * image->stride + left;
        if (row == row_above)
            memcpy(pixels, pixels - image->stride, (size_t)width * sizeof *pixels);
        else
            for (int x = 0; x < width; x++)
                pixels[x] = pixel_of(cells[columns[x]]);
        row_above = row;
    }
    free(columns);
}

static void draw_mask(const Brush *brush, TextMask mask, int left, int top) {
    const long right = least(brush->clip.right, left + mask.columns);
    const long bottom = least(brush->clip.bottom, top + mask.rows);
    const uint32_t color = brush->color, alpha = brush->alpha;
    for (long y = most(brush->clip.top, top); y < bottom; y++) {
        uint32_t *row = brush->image->pixels + y * brush->image->stride;
        const uint8_t *coverage = mask.coverage + (y - top) * mask.columns;
        for (long x = most(brush->clip.left, left); x < right; x++)
            if (coverage[x - left])
                row[x] = pixel_blend(row[x], color, pixel_weight(alpha, coverage[x - left]));
    }
}

static void draw_text(const Brush *brush, const Canvas *canvas, const Item *item) {
    const int size = canvas_pixels(canvas, item->size);
    const int baseline = canvas_pixels(canvas, item_baseline(item));
    int left = canvas_pixels(canvas, item->box.x);
    for (const char *rest = canvas->text.bytes + item->first; *rest;) {
        const TextMask mask =
            typesetter_next_mask(brush->rasteriser->typesetter, item->font, size, &rest);
        draw_mask(brush, mask, left, baseline - mask.ascent);
        left += mask.advance;
    }
}

/* ---- The display list ---- */

static PixelBox to_pixels(const Canvas *canvas, const Image *image, Box box) {
    return (PixelBox){(int)clamp(canvas_pixels(canvas, box.x), 0, image->width),
                      (int)clamp(canvas_pixels(canvas, box.y), 0, image->height),
                      (int)clamp(canvas_pixels(canvas, box_right(box)), 0, image->width),
                      (int)clamp(canvas_pixels(canvas, box_bottom(box)), 0, image->height)};
}

static void draw_item(Brush *brush, const Canvas *canvas, const Item *item) {
    brush->color = pixel_of(item->color);
    brush->alpha = item->color.alpha;
    switch (item->kind) {
    case ITEM_CLIP: brush->clip = to_pixels(canvas, brush->image, item->box); break;
    case ITEM_BOX:
        if (item->size == 0)
            draw_square_box(brush, canvas, item->box);
        else if (is_dot(item))
            draw_dot(brush, item->box);
        else
            draw_rounded_box(brush, item->box, item->size);
        break;
    case ITEM_FILL: draw_polygon(brush, canvas->points + item->first, item->count); break;
    case ITEM_STROKE:
        if (item->path == PATH_DASHED || item->size <= THIN_LINE)
            draw_hairlines(brush, item, canvas->points + item->first);
        else
            draw_stroke(brush, item, canvas->points + item->first);
        break;
    case ITEM_TEXT: draw_text(brush, canvas, item); break;
    case ITEM_CELLS: draw_cells(brush->image, brush->clip, canvas, item); break;
    }
}

void rasteriser_draw(Rasteriser *rasteriser, const Canvas *canvas, const Image *image) {
    Brush brush = {rasteriser, image, {0, 0, image->width, image->height}, .scale = canvas->scale};
    for (size_t i = 0; i < canvas->item_count; i++)
        draw_item(&brush, canvas, &canvas->items[i]);
}

Rasteriser *rasteriser_new(Buffer *error) {
    Typesetter *typesetter = typesetter_new(error);
    if (!typesetter)
        return NULL;
    Rasteriser *rasteriser = memory_new(1, sizeof *rasteriser);
    rasteriser->typesetter = typesetter;
    if (FT_Init_FreeType(&rasteriser->library) ||
        FT_Stroker_New(rasteriser->library, &rasteriser->stroker) ||
        FT_Outline_New(rasteriser->library, OUTLINE_POINTS, OUTLINE_CONTOURS,
                       &rasteriser->outline)) {
        buffer_add(error, "cannot start FreeType");
        rasteriser_free(rasteriser);
        return NULL;
    }
    rasteriser->outline.n_points = rasteriser->outline.n_contours = 0;
    return rasteriser;
}

void rasteriser_free(Rasteriser *rasteriser) {
    typesetter_free(rasteriser->typesetter);
    FT_Outline_Done(rasteriser->library, &rasteriser->outline);
    FT_Stroker_Done(rasteriser->stroker);
    FT_Done_FreeType(rasteriser->library);
    free(rasteriser);
}

TextMeasurer rasteriser_measurer(Rasteriser *rasteriser) {
    return typesetter_measurer(rasteriser->typesetter);
}

Image image_for(const Canvas *canvas) {
    const int width = canvas_pixels(canvas, canvas->width);
    const int height = canvas_pixels(canvas, canvas->height);
    return (Image){memory_new((size_t)width * (size_t)height, 4), width, height, width};
}
