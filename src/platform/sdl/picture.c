#include "platform/sdl/picture.h"

#include "base/memory.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

static size_t pixel_count(const Image *image) {
    return (size_t)image->width * (size_t)image->height;
}

static Image painted_on(Rasteriser *rasteriser, const Canvas *canvas, uint8_t grey) {
    const Image image = image_for(canvas);
    memset(image.pixels, grey, pixel_count(&image) * sizeof *image.pixels);
    rasteriser_draw(rasteriser, canvas, &image);
    return image;
}

static int channel_of(uint32_t pixel, int channel) {
    return (int)(pixel >> (16 - 8 * channel) & 0xff);
}

/* The image becomes bytes of red, green and blue. Three fit where four were. */
static void pack_opaque(const Image *image) {
    uint8_t *bytes = (uint8_t *)image->pixels;
    for (size_t i = 0; i < pixel_count(image); i++) {
        const uint32_t pixel = image->pixels[i];
        for (int channel = 0; channel < 3; channel++)
            *bytes++ = (uint8_t)channel_of(pixel, channel);
    }
}

/* The rasteriser knows only opaque images. But what a pixel gains from a white ground over a black
 * one is just what it lets through, and on black it is its own colour times its opacity. */
static void pack_with_alpha(const Image *on_black, const Image *on_white) {
    uint8_t *bytes = (uint8_t *)on_black->pixels;
    for (size_t i = 0; i < pixel_count(on_black); i++) {
        const uint32_t pixel = on_black->pixels[i];
        const int alpha = 255 - (channel_of(on_white->pixels[i], 1) - channel_of(pixel, 1));
        for (int channel = 0; channel < 3; channel++)
            *bytes++ =
                (uint8_t)(alpha ? lesser(255, 255.0 * channel_of(pixel, channel) / alpha + 0.5)
                                : 0);
        *bytes++ = (uint8_t)alpha;
    }
}

bool picture_encode(Rasteriser *rasteriser, const Canvas *canvas, Buffer *out, Buffer *error) {
    const Image image = painted_on(rasteriser, canvas, 0);
    if (canvas->is_transparent) {
        const Image on_white = painted_on(rasteriser, canvas, 255);
        pack_with_alpha(&image, &on_white);
        free(on_white.pixels);
    } else {
        pack_opaque(&image);
    }
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)image.width,
                     .height = (png_uint_32)image.height,
                     .format = canvas->is_transparent ? PNG_FORMAT_RGBA : PNG_FORMAT_RGB};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    void *encoded = memory_new(size, 1);
    const bool done = png_image_write_to_memory(&png, encoded, &size, 0, image.pixels, 0, NULL);
    if (done)
        buffer_append(out, encoded, size);
    else
        buffer_format(error, "cannot encode the picture: %s", png.message);
    free(encoded);
    free(image.pixels);
    return done;
}
