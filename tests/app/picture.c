/* Reads PNG files with libpng, and compares them tile by tile. */
#include "picture.h"

#include <stdlib.h>

Picture read_as(png_uint_32 format, const Path *folder, const char *name) {
    Picture picture = {.header.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&picture.header, folder_path(folder, name).text));
    picture.header.format = format;
    picture.bytes = memory_new((size_t)picture.header.width * picture.header.height, 4);
    assert_true(png_image_finish_read(&picture.header, NULL, picture.bytes, 0, NULL));
    return picture;
}

Picture read_picture(const Path *folder, const char *name) {
    return read_as(PNG_FORMAT_RGB, folder, name);
}

size_t worst_tile(const Picture *a, const Picture *b) {
    const size_t width = a->header.width, side = 20;
    size_t worst = 0;
    for (size_t top = 0; top + side <= a->header.height; top += side)
        for (size_t left = 0; left + side <= width; left += side)
            for (size_t channel = 0; channel < 3; channel++) {
                long sum = 0;
                for (size_t i = 0; i < side * side; i++) {
                    const size_t at = ((top + i / side) * width + left + i % side) * 3 + channel;
                    sum += a->bytes[at] - b->bytes[at];
                }
                const size_t mean = (size_t)labs(sum) / (side * side);
                worst = mean > worst ? mean : worst;
            }
    return worst;
}
