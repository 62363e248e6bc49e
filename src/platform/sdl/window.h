/* The SDL window: pixels out, plain events in. */
#ifndef PLATFORM_SDL_WINDOW_H
#define PLATFORM_SDL_WINDOW_H

#include "platform/sdl/raster.h"
#include "ui/input.h"

typedef struct Window Window;

/* The size is in points, and shrinks to fit the screen; the first event gives it in pixels. NULL,
 * with the cause in `error`, when there is no display. From now on SIGTERM, SIGINT and SIGHUP come
 * only as EVENT_TERMINATE, so no other thread may have been started yet. */
Window *window_open(Rasteriser *rasteriser, int width, int height, Buffer *error);
void window_close(Window *window);

/* Sleeps until an event comes. At `deadline` it gives EVENT_TIME instead, and returns false.
 * UINT64_MAX waits for ever. The event's text lasts until the next call. */
bool window_next_event(Window *window, uint64_t deadline, Event *event);

bool window_show(Window *window, const Canvas *canvas, Buffer *error);
void window_set_title(Window *window, const char *title);
void window_set_full_screen(Window *window, bool full_screen);

#endif
