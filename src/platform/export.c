#include "platform/export.h"

#include "base/files.h"
#include "base/memory.h"
#include "canvas/svg.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool ends_in(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && !strcasecmp(dot, extension);
}

bool export_knows_format(const char *path) {
    return ends_in(path, ".png") || ends_in(path, ".svg");
}

static bool encode_png(Rasteriser *rasteriser, const Canvas *canvas, Buffer *out, Buffer *error) {
    const Image image = image_for(canvas);
    rasteriser_draw(rasteriser, canvas, &image);
    /* Three bytes a pixel fit where four were. */
    uint8_t *bytes = (uint8_t *)image.pixels;
    for (size_t i = 0; i < (size_t)image.width * (size_t)image.height; i++) {
        const uint32_t pixel = image.pixels[i];
        memcpy(bytes + 3 * i,
               (uint8_t[]){(uint8_t)(pixel >> 16), (uint8_t)(pixel >> 8), (uint8_t)pixel}, 3);
    }
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)image.width,
                     .height = (png_uint_32)image.height,
                     .format = PNG_FORMAT_RGB};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    void *encoded = memory_new(size, 1);
    const bool done = png_image_write_to_memory(&png, encoded, &size, 0, bytes, 0, NULL);
    if (done)
        buffer_append(out, encoded, size);
    else
        buffer_format(error, "cannot encode the picture: %s", png.message);
    free(encoded);
    free(image.pixels);
    return done;
}

bool export_canvas(Rasteriser *rasteriser, const Canvas *canvas, const char *path, Buffer *error) {
    Buffer contents = {0};
    bool done = export_knows_format(path);
    if (!done)
        buffer_format(error, "%s: the name must end in .png or .svg", path);
    else if (ends_in(path, ".svg"))
        svg_write(canvas, &contents);
    else
        done = encode_png(rasteriser, canvas, &contents, error);
    done = done && file_write(path, &contents, error);
    buffer_free(&contents);
    return done;
}
