#include "platform/sdl/shapes.h"

#include "base/memory.h"
#include "platform/sdl/hairline.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include FT_OUTLINE_H
#include FT_STROKER_H
#include <stdlib.h>

/* A round join takes at most about 14 points, and an outline holds 32,767. */
enum { OUTLINE_POINTS = 32000, OUTLINE_CONTOURS = 2, STROKE_CHUNK = 1000 };

struct Shaper {
    FT_Library library;
    FT_Stroker stroker;
    FT_Outline outline;
};

/* The item being drawn, and where. */
typedef struct {
    Shaper *shaper;
    const Image *image;
    PixelBox clip;
    double scale;
    uint32_t color, alpha;
} Brush;

Shaper *shaper_new(Buffer *error) {
    Shaper *shaper = memory_new(1, sizeof *shaper);
    if (FT_Init_FreeType(&shaper->library) || FT_Stroker_New(shaper->library, &shaper->stroker) ||
        FT_Outline_New(shaper->library, OUTLINE_POINTS, OUTLINE_CONTOURS, &shaper->outline)) {
        buffer_add(error, "cannot start FreeType");
        shaper_free(shaper);
        return NULL;
    }
    shaper->outline.n_points = shaper->outline.n_contours = 0;
    return shaper;
}

void shaper_free(Shaper *shaper) {
    FT_Outline_Done(shaper->library, &shaper->outline);
    FT_Stroker_Done(shaper->stroker);
    FT_Done_FreeType(shaper->library);
    free(shaper);
}

static void blend_spans(int y, int count, const FT_Span *spans, void *user) {
    const Brush *brush = user;
    uint32_t *row = brush->image->pixels + y * brush->image->stride;
    for (const FT_Span *span = spans; span < spans + count; span++) {
        const uint32_t weight = pixel_weight(brush->alpha, span->coverage);
        if (span->len == 1)
            row[span->x] = pixel_blend(row[span->x], brush->color, weight);
        else
            pixels_blend_run(row + span->x, span->len, brush->color, weight);
    }
}

static long least(long a, long b) {
    return a < b ? a : b;
}

static long most(long a, long b) {
    return a > b ? a : b;
}

/* Paints the outline gathered so far, and empties it. */
static void paint(Brush *brush) {
    FT_Outline *outline = &brush->shaper->outline;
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
    FT_Outline_Render(brush->shaper->library, outline, &parameters);
    outline->n_points = outline->n_contours = 0;
}

/* FreeType counts in 64ths of a pixel. */
static FT_Vector to_fixed(const Brush *brush, Point p) {
    return (FT_Vector){(FT_Pos)(p.x * brush->scale * 64 + 0.5),
                       (FT_Pos)(p.y * brush->scale * 64 + 0.5)};
}

static void add_point(Brush *brush, Point p, bool is_control) {
    FT_Outline *outline = &brush->shaper->outline;
    outline->points[outline->n_points] = to_fixed(brush, p);
    outline->tags[outline->n_points++] = is_control ? FT_CURVE_TAG_CUBIC : FT_CURVE_TAG_ON;
}

static void end_contour(Brush *brush) {
    FT_Outline *outline = &brush->shaper->outline;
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

/* There may be ten thousand of these, and FreeType takes five times as long. A pixel is covered by
 * as much as its centre lies inside the rim. */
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
        pixels_blend_run(brush->image->pixels + y * brush->image->stride + left,
                         (int)(right - left), brush->color, pixel_weight(brush->alpha, 255));
}

static void draw_hairlines(const Brush *brush, const Item *item, const Point *points) {
    const size_t segments = item->path == PATH_CLOSED ? item->count : item->count - 1;
    const double scale = brush->scale, width = item->size * scale;
    for (size_t i = 0; i < segments; i++) {
        const Point from = points[i], to = points[i + 1 < item->count ? i + 1 : 0];
        const Point a = {from.x * scale, from.y * scale}, b = {to.x * scale, to.y * scale};
        if (item->path != PATH_DASHED) {
            hairline_draw(brush->image, brush->clip, a, b, width, item->color);
            continue;
        }
        const double length = point_distance(from, to);
        for (int start = 0; start < length; start += DASH_LENGTH + DASH_GAP)
            hairline_draw(brush->image, brush->clip, point_between(a, b, start / length),
                          point_between(a, b, fmin((start + DASH_LENGTH) / length, 1)), width,
                          item->color);
    }
}

static void draw_stroke(Brush *brush, const Item *item, const Point *points) {
    FT_Stroker stroker = brush->shaper->stroker;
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
        FT_Stroker_Export(stroker, &brush->shaper->outline);
        paint(brush);
    }
}

void shaper_draw(Shaper *shaper, const Image *image, PixelBox clip, const Canvas *canvas,
                 const Item *item) {
    Brush brush = {shaper, image, clip, canvas->scale, pixel_of(item->color), item->color.alpha};
    if (item->kind == ITEM_BOX && item->size == 0) {
        draw_square_box(&brush, canvas, item->box);
    } else if (item->kind == ITEM_BOX && is_dot(item)) {
        draw_dot(&brush, item->box);
    } else if (item->kind == ITEM_BOX) {
        draw_rounded_box(&brush, item->box, item->size);
    } else if (item->kind == ITEM_FILL) {
        draw_polygon(&brush, canvas->points + item->first, item->count);
    } else if (item->path == PATH_DASHED || item->size <= THIN_LINE) {
        draw_hairlines(&brush, item, canvas->points + item->first);
    } else {
        draw_stroke(&brush, item, canvas->points + item->first);
    }
}
