#ifndef PLATFORM_EXPORT_H
#define PLATFORM_EXPORT_H

#include "platform/raster.h"

/* Whether the name ends in .png or .svg, in any letter case. */
bool export_knows_format(const char *path);

/* Writes the format that the name asks for, atomically. */
bool export_canvas(Rasteriser *rasteriser, const Canvas *canvas, const char *path, Buffer *error);

#endif
