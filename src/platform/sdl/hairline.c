#include "platform/sdl/hairline.h"

static double lesser(double a, double b) {
    return a < b ? a : b;
}

static double greater(double a, double b) {
    return a > b ? a : b;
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
    if (a.x == b.x)
        return;
    const double slope = (b.y - a.y) / (b.x - a.x), half = width / 2 * sqrt(1 + slope * slope);
    const double left = clamp(lesser(a.x, b.x), clip.left, clip.right);
    const double right = clamp(greater(a.x, b.x), clip.left, clip.right);
    const uint32_t over = pixel_of(color);
    for (int x = (int)left; x < right; x++) {
        const double strength =
            (lesser(x + 1, right) - greater(x, left)) * color.alpha * (256 / 255.0);
        const double middle = a.y + (x + 0.5 - a.x) * slope;
        const double top = clamp(middle - half, clip.top, clip.bottom);
        const double bottom = clamp(middle + half, clip.top, clip.bottom);
        for (int y = (int)top; y < bottom; y++) {
            uint32_t *pixel = image->pixels + x * column_stride + y * row_stride;
            const double covered = lesser(y + 1, bottom) - greater(y, top);
            *pixel = pixel_blend(*pixel, over, (uint32_t)(covered * strength + 0.5));
        }
    }
}
