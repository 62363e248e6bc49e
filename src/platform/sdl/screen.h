/* SDL's video, and what the screen asks of a window: its scale and its place. */
#ifndef PLATFORM_SDL_SCREEN_H
#define PLATFORM_SDL_SCREEN_H

#include <SDL_rect.h>
#include <stdbool.h>

/* False if there is no display. SDL_Quit must follow either way. */
bool screen_start(void);
bool screen_is_wayland(void);
/* SDL's units in a point. It is 1 except on X11, which leaves scaling to each program. */
double screen_scale(void);
/* In SDL's units, for a window of that many points, or as many as fit. */
SDL_Rect screen_place(int width, int height, double scale);

#endif
