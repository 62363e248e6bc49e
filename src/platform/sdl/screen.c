#include "platform/sdl/screen.h"

#include "canvas/vector.h"

#include <SDL.h>
#include <string.h>

/* In points. A frame's true size is known only once its window shows. */
enum { FRAME_WIDTH = 16, FRAME_HEIGHT = 64, PANEL_HEIGHT = 40 };

static bool driver_is(const char *name) {
    return strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

bool screen_start(void) {
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    /* By name, because older headers lack these. */
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint("SDL_QUIT_ON_LAST_WINDOW_CLOSE", "0");
    /* sdl2-compat turns this on, which hides the scale and so halves the window. */
    SDL_SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", SDL_HINT_OVERRIDE);
    /* With no display SDL settles for a driver that shows nothing. */
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || driver_is("offscreen") || driver_is("dummy"))
        return false;
    /* Loading OpenGL only to show finished pixels costs 80 ms and 90 MB. */
    if (driver_is("x11")) {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    return true;
}

bool screen_is_wayland(void) {
    return driver_is("wayland");
}

static double dpi_among(const char *resources) {
    static const char name[] = "Xft.dpi:";
    for (const char *line = resources; line; line = strchr(line, '\n')) {
        line += *line == '\n';
        if (strncmp(line, name, strlen(name)) == 0)
            return SDL_strtod(line + strlen(name), NULL);
    }
    return 0;
}

/* SDL2 does not tell Xft.dpi. It has loaded Xlib, though, so we can ask without linking to it. */
static double dpi_from(void *xlib) {
    void *(*connect)(const char *) =
        (void *(*)(const char *))SDL_LoadFunction(xlib, "XOpenDisplay");
    char *(*resources)(void *) =
        (char *(*)(void *))SDL_LoadFunction(xlib, "XResourceManagerString");
    int (*disconnect)(void *) = (int (*)(void *))SDL_LoadFunction(xlib, "XCloseDisplay");
    void *display = connect && resources && disconnect ? connect(NULL) : NULL;
    if (!display)
        return 0;
    const double dpi = dpi_among(resources(display));
    disconnect(display);
    return dpi;
}

double screen_scale(void) {
    void *xlib = driver_is("x11") ? SDL_LoadObject("libX11.so.6") : NULL;
    if (!xlib)
        return 1;
    const double dpi = dpi_from(xlib);
    SDL_UnloadObject(xlib);
    /* In eighths, so that a measured 97 dpi does not blur every edge. */
    return dpi > 96 ? fmin(round(dpi / 12) / 8, 4) : 1;
}

SDL_Rect screen_place(int width, int height, double scale) {
    SDL_Rect room, place = {SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                            (int)lround(width * scale), (int)lround(height * scale)};
    if (SDL_GetDisplayUsableBounds(0, &room) != 0)
        return place;
    /* Wayland does not say what its panels take. */
    const int kept_height = FRAME_HEIGHT + (screen_is_wayland() ? PANEL_HEIGHT : 0);
    place.w = (int)fmin(place.w, fmax(room.w - FRAME_WIDTH * scale, 1));
    place.h = (int)fmin(place.h, fmax(room.h - kept_height * scale, 1));
    place.x = room.x + (room.w - place.w) / 2;
    place.y = room.y + (room.h - place.h) / 2;
    return place;
}
