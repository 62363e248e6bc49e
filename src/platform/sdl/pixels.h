/* An opaque image, and the blending of one colour into it. */
#ifndef PLATFORM_SDL_PIXELS_H
#define PLATFORM_SDL_PIXELS_H

#include "canvas/canvas.h"

/* Each pixel is 0xAARRGGBB, of which the alpha means nothing. */
typedef struct {
    uint32_t *pixels;
    int width, height;
    ptrdiff_t stride; /* in pixels */
} Image;

/* Right and bottom are just outside. */
typedef struct {
    int left, top, right, bottom;
} PixelBox;

static inline uint32_t pixel_of(Color color) {
    return 0xff000000u | (uint32_t)color.red << 16 | (uint32_t)color.green << 8 | color.blue;
}

/* A colour's alpha times a coverage, each of 255, as a weight out of 256. */
static inline uint32_t pixel_weight(uint32_t alpha, uint32_t coverage) {
    return (alpha * coverage * 258 + 32768) >> 16;
}

/* Red and blue are far enough apart to share one multiplication. */
static inline uint32_t pixel_blend(uint32_t under, uint32_t over, uint32_t weight) {
    const uint32_t rest = 256 - weight;
    const uint32_t red_blue = (under & 0xff00ff) * rest + (over & 0xff00ff) * weight + 0x800080;
    const uint32_t green = (under & 0xff00) * rest + (over & 0xff00) * weight + 0x8000;
    return 0xff000000u | (red_blue >> 8 & 0xff00ff) | (green >> 8 & 0xff00);
}

void pixels_blend_run(uint32_t *run, int length, uint32_t over, uint32_t weight);

#endif
