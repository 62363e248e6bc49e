#include "platform/sdl/hairline.h"

/* Heights are counted in 256ths of a pixel. While one is stepped along, it has FINE_BITS more. */
enum { PIXEL = 256, FINE_BITS = 24 };

static int64_t fine(double pixels) {
    return (int64_t)(clamp(pixels, -1e6, 1e6) * PIXEL * (1 << FINE_BITS));
}

/* Goes along the line a column at a time, and shares its thickness there among the pixels that it
 * lies across. A steep line is the same with x and y swapped. */
void hairline_draw(const Image *image, PixelBox clip, Point a, Point b, double width, Color color) {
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
    const int64_t step = fine(slope);
    int64_t edge = fine(a.y + (first + 0.5 - a.x) * slope - half);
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
