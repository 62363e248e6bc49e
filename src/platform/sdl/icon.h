/* The window's icon: assets/desktop/halfplane.svg, drawn on a canvas. */
#ifndef PLATFORM_SDL_ICON_H
#define PLATFORM_SDL_ICON_H

#include <SDL_video.h>

void icon_set(SDL_Window *window);

#endif
