/* Reads exported pictures, and compares them. */
#ifndef TESTS_APP_PICTURE_H
#define TESTS_APP_PICTURE_H

#include "program.h"

#include <png.h>

typedef struct {
    png_image header;
    uint8_t *bytes;
} Picture;

Picture read_as(png_uint_32 format, const Path *folder, const char *name);
/* In three bytes a pixel. */
Picture read_picture(const Path *folder, const char *name);
/* The largest difference in the mean of any channel over a tile. Tiles forgive a letter that is
 * half a pixel off, but not a missing shape or word. */
size_t worst_tile(const Picture *a, const Picture *b);

#endif
