/* The desktop's Host. It needs no display, so exports and tests use it too. */
#ifndef PLATFORM_SDL_HOST_H
#define PLATFORM_SDL_HOST_H

#include "platform/host.h"
#include "platform/sdl/raster.h"

typedef struct {
    Host host;
    Rasteriser *rasteriser;
    char *current_folder, *private_folder;
    char run_name[48];
    int runs; /* the file in which each running window holds a lock, or -1 */
} Desktop;

/* NULL, with the cause in `error`, on failure. An export has no private folder. */
Desktop *desktop_new(bool has_private_folder, Buffer *error);
void desktop_free(Desktop *desktop);

#endif
