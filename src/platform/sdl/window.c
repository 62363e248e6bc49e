/* The SDL window: opening it, turning its events into ours, and showing finished pixels.
 *
 * One of SDL's events may become two of ours, and some of ours have no SDL event behind them. Those
 * are noted as pending, and window_next_event returns them before it waits for more.
 * ../README.md lists the quirks of desktops that are handled here. */
#include "platform/sdl/window.h"

#include "base/memory.h"
#include "platform/sdl/input.h"

#include <SDL.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* ---- The screen ---- */

/* Room left for the title bar, borders and the desktop's panels, in points. Their true size is
 * known only once the window shows. */
enum { FRAME_WIDTH = 16, FRAME_HEIGHT = 64, PANEL_HEIGHT = 40 };

static bool driver_is(const char *name) {
    return strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

/* False if there is no display. SDL_Quit must follow either way. */
static bool screen_start(void) {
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

/* SDL's units in a point. It is 1 except on X11, which leaves scaling to each program. */
static double screen_scale(void) {
    void *xlib = driver_is("x11") ? SDL_LoadObject("libX11.so.6") : NULL;
    if (!xlib)
        return 1;
    const double dpi = dpi_from(xlib);
    SDL_UnloadObject(xlib);
    /* In eighths, so that a measured 97 dpi does not blur every edge. */
    return dpi > 96 ? fmin(round(dpi / 12) / 8, 4) : 1;
}

/* In SDL's units, for a window of that many points, or as many as fit. */
static SDL_Rect screen_place(int width, int height, double scale) {
    SDL_Rect room, place = {SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                            (int)lround(width * scale), (int)lround(height * scale)};
    if (SDL_GetDisplayUsableBounds(0, &room) != 0)
        return place;
    /* Wayland does not say what its panels take. */
    const int kept_height = FRAME_HEIGHT + (driver_is("wayland") ? PANEL_HEIGHT : 0);
    place.w = (int)fmin(place.w, fmax(room.w - FRAME_WIDTH * scale, 1));
    place.h = (int)fmin(place.h, fmax(room.h - kept_height * scale, 1));
    place.x = room.x + (room.w - place.w) / 2;
    place.y = room.y + (room.h - place.h) / 2;
    return place;
}

/* ---- The icon: assets/desktop/halfplane.svg, drawn on a canvas ---- */

enum { ICON_SIDE = 128 };

static const Box TILE = {4, 4, 120, 120};
static const double TILE_RADIUS = 26;

static void draw_piece(Canvas *canvas, const Point *points, size_t count, Color color) {
    canvas_fill(canvas, points, count, color);
    canvas_stroke(canvas, points, count, PATH_CLOSED, 3, color);
}

static void draw_icon(Canvas *canvas) {
    static const Point left[] = {{58, 24}, {19, 52.5}, {34, 98}, {44, 98}, {73.2, 35.1}};
    static const Point right[] = {{85, 40.6}, {109, 58}, {94, 103.5}, {55.8, 103.5}};
    canvas_box(canvas, canvas->clip, 0, (Color){0x12, 0x15, 0x1c, 255});
    draw_piece(canvas, left, COUNT_OF(left), (Color){0x5a, 0xb4, 0xff, 255});
    draw_piece(canvas, right, COUNT_OF(right), (Color){0xff, 0xa6, 0x4d, 255});
    canvas_line(canvas, (Point){43.9, 113.7}, (Point){89.1, 16.3}, 3.5,
                (Color){0xe9, 0xed, 0xf5, 255});
}

/* The rasteriser knows no transparency, so that is a second image. */
static void draw_opacity(Canvas *canvas) {
    canvas_box(canvas, TILE, TILE_RADIUS, (Color){255, 255, 255, 255});
}

static Image image_of(Rasteriser *rasteriser, void (*draw)(Canvas *)) {
    Canvas canvas = {0};
    canvas_begin(&canvas, ICON_SIDE, ICON_SIDE, 1, rasteriser_measurer(rasteriser));
    draw(&canvas);
    const Image image = image_for(&canvas);
    rasteriser_draw(rasteriser, &canvas, &image);
    canvas_free(&canvas);
    return image;
}

static void set_icon(SDL_Window *window, Rasteriser *rasteriser) {
    const Image icon = image_of(rasteriser, draw_icon);
    const Image opacity = image_of(rasteriser, draw_opacity);
    for (int i = 0; i < ICON_SIDE * ICON_SIDE; i++)
        icon.pixels[i] = opacity.pixels[i] << 24 | (icon.pixels[i] & 0xffffff);
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(
        icon.pixels, ICON_SIDE, ICON_SIDE, 32, ICON_SIDE * 4, SDL_PIXELFORMAT_ARGB8888);
    SDL_SetWindowIcon(window, surface);
    SDL_FreeSurface(surface);
    free(icon.pixels);
    free(opacity.pixels);
}

/* ---- Signals ---- */

/* SIGTERM, SIGINT and SIGHUP become SDL events. SDL's own handler only sets a flag, which SDL can
 * go to sleep without seeing. So the signals are blocked, and stay pending until a thread takes
 * them. */
enum { SIGNAL_EVENT = SDL_USEREVENT };

typedef struct {
    sigset_t blocked;
    SDL_Thread *thread;
    SDL_atomic_t is_stopping;
} Signals;

/* nohup and a shell's background jobs ask for a signal to be ignored. */
static void add_unless_ignored(sigset_t *set, int number) {
    struct sigaction action;
    if (sigaction(number, NULL, &action) == 0 && action.sa_handler != SIG_IGN)
        sigaddset(set, number);
}

/* Before SDL_Init, whose threads must inherit the block. It lasts until the process ends, so that a
 * second signal cannot cut short what the first began. */
static void signals_block(Signals *signals) {
    SDL_SetHintWithPriority(SDL_HINT_NO_SIGNAL_HANDLERS, "1", SDL_HINT_OVERRIDE);
    sigemptyset(&signals->blocked);
    sigaddset(&signals->blocked, SIGTERM);
    add_unless_ignored(&signals->blocked, SIGINT);
    add_unless_ignored(&signals->blocked, SIGHUP);
    sigprocmask(SIG_BLOCK, &signals->blocked, NULL);
    signal(SIGTERM, SIG_DFL); /* never ignored: signals_stop needs it */
}

static int forward(void *context) {
    Signals *signals = context;
    int number;
    while (!SDL_AtomicGet(&signals->is_stopping) && sigwait(&signals->blocked, &number) == 0)
        while (!SDL_AtomicGet(&signals->is_stopping) &&
               SDL_PushEvent(&(SDL_Event){.type = SIGNAL_EVENT}) < 0)
            SDL_Delay(10); /* the queue is full */
    return 0;
}

static bool signals_listen(Signals *signals) {
    signals->thread = SDL_CreateThread(forward, "signals", signals);
    return signals->thread != NULL;
}

/* Before SDL_Quit. It wakes the thread with one last signal. */
static void signals_stop(Signals *signals) {
    if (!signals->thread)
        return;
    SDL_AtomicSet(&signals->is_stopping, 1);
    kill(getpid(), SIGTERM);
    SDL_WaitThread(signals->thread, NULL);
}

/* ---- Opening and closing ---- */

struct Window {
    Rasteriser *rasteriser;
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    int texture_width, texture_height;
    double scale;   /* SDL's units in a point */
    double density; /* pixels in a point */
    Signals signals;
    Pointer pointer;
    SDL_KeyboardEvent last_key; /* the key that the next text comes from, or zeros */
    Buffer text;
    SDL_Event postponed; /* held back behind an event that we made up, or zeros */
    bool size_is_pending, releases_are_pending;
    bool is_full_screen;
};

static bool create(Window *window, int width, int height) {
    window->scale = screen_scale();
    window->size_is_pending = true;
    const SDL_Rect place = screen_place(width, height, window->scale);
    window->window = SDL_CreateWindow("halfplane", place.x, place.y, place.w, place.h,
                                      SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!window->window)
        return false;
    set_icon(window->window, window->rasteriser);
    window->renderer = SDL_CreateRenderer(window->window, -1, 0);
    return window->renderer && signals_listen(&window->signals);
}

Window *window_open(Rasteriser *rasteriser, int width, int height, Buffer *error) {
    Window *window = memory_new(1, sizeof *window);
    window->rasteriser = rasteriser;
    signals_block(&window->signals);
    if (!screen_start())
        buffer_add(error,
                   "there is no display to open a window on; --export and --report need none");
    else if (!create(window, width, height))
        buffer_format(error, "cannot open a window: %s", SDL_GetError());
    else
        return window;
    window_close(window);
    return NULL;
}

void window_close(Window *window) {
    signals_stop(&window->signals);
    /* SDL wakes itself with a message to the window, over a second connection to X11. A busy server
     * must have time to deliver the last one, or it answers with a fatal error. */
    if (window->window) {
        SDL_HideWindow(window->window);
        SDL_Delay(100);
    }
    if (window->renderer)
        SDL_DestroyRenderer(window->renderer);
    if (window->window)
        SDL_DestroyWindow(window->window);
    buffer_free(&window->text);
    free(window);
    SDL_Quit();
}

/* ---- Events ---- */

static void describe_size(Window *window, Event *event) {
    int width, height, units;
    SDL_RenderSetLogicalSize(window->renderer, 0, 0);
    SDL_GetRendererOutputSize(window->renderer, &width, &height);
    /* With a logical size, every version of SDL gives the pointer in pixels. */
    SDL_RenderSetLogicalSize(window->renderer, width, height);
    SDL_GetWindowSize(window->window, &units, NULL);
    window->density = window->scale * width / units;
    window->size_is_pending = false;
    event->kind = EVENT_RESIZE;
    event->at = (Point){width, height};
    event->amount = window->density;
}

static void describe_text(Window *window, EventKind kind, const char *text, Event *event) {
    buffer_clear(&window->text);
    buffer_add(&window->text, text);
    event->kind = kind;
    event->text = buffer_text(&window->text);
}

static void describe_key(Window *window, const SDL_KeyboardEvent *from, Event *event) {
    window->last_key = *from;
    event->repeats = from->repeat;
    event->key = keyboard_key(from->keysym);
    event->modifiers = keyboard_modifiers(from->keysym.mod);
    event->kind = event->key ? EVENT_KEY : EVENT_TIME;
    if (event->key == 'v' && event->modifiers == CTRL) {
        char *clipboard = SDL_GetClipboardText();
        describe_text(window, EVENT_PASTE, clipboard, event);
        SDL_free(clipboard);
    }
}

static void describe_typing(Window *window, const SDL_Event *from, Event *event) {
    const SDL_KeyboardEvent last_key = window->last_key;
    window->last_key = (SDL_KeyboardEvent){0};
    /* X11 sends Ctrl and + as the text "+" too. */
    if ((keyboard_modifiers(last_key.keysym.mod) & (CTRL | ALT)) == CTRL)
        return;
    /* A key that counts by its place comes twice, as a letter does: as a key, and then as text. */
    event->key = keyboard_key_behind(last_key.keysym, from->text.text);
    if (event->key) {
        event->kind = EVENT_KEY;
        event->modifiers = 0;
        event->repeats = last_key.repeat;
        window->postponed = *from;
    } else {
        describe_text(window, EVENT_TEXT, from->text.text, event);
    }
}

static void describe_pointer(Window *window, const SDL_Event *from, Event *event) {
    if (pointer_find_press(&window->pointer, from, event))
        window->postponed = *from;
    else
        pointer_describe(&window->pointer, from, window->density, event);
}

static void drop_texture(Window *window) {
    if (window->texture)
        SDL_DestroyTexture(window->texture);
    window->texture = NULL;
}

static void describe_window_event(Window *window, const SDL_Event *from, Event *event) {
    switch (from->window.event) {
    case SDL_WINDOWEVENT_CLOSE:
        SDL_FlushEvent(SDL_QUIT); /* before 2.0.22, SDL says it twice */
        event->kind = EVENT_CLOSE;
        break;
    case SDL_WINDOWEVENT_SIZE_CHANGED:
    case SDL_WINDOWEVENT_EXPOSED: describe_size(window, event); break;
    /* The release of a drag will go to another window. */
    case SDL_WINDOWEVENT_FOCUS_LOST:
    case SDL_WINDOWEVENT_MINIMIZED:
    case SDL_WINDOWEVENT_HIDDEN: window->releases_are_pending = true; break;
    default: describe_pointer(window, from, event); break;
    }
}

/* An event that means nothing to the editor stays EVENT_TIME. */
static void describe(Window *window, const SDL_Event *from, Event *event) {
    switch (from->type) {
    case SIGNAL_EVENT: event->kind = EVENT_TERMINATE; break;
    /* On Wayland it means that the compositor has gone, and nobody could answer a dialog. */
    case SDL_QUIT: event->kind = driver_is("wayland") ? EVENT_TERMINATE : EVENT_CLOSE; break;
    case SDL_WINDOWEVENT: describe_window_event(window, from, event); break;
    case SDL_KEYDOWN: describe_key(window, &from->key, event); break;
    /* A composed character comes with no key of its own, and must not be put down to this one. */
    case SDL_KEYUP: window->last_key = (SDL_KeyboardEvent){0}; break;
    case SDL_TEXTINPUT: describe_typing(window, from, event); break;
    case SDL_DROPFILE:
        describe_text(window, EVENT_DROP, from->drop.file, event);
        SDL_free(from->drop.file);
        break;
    case SDL_DROPTEXT: SDL_free(from->drop.file); break;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
        drop_texture(window);
        describe_size(window, event);
        break;
    default: describe_pointer(window, from, event); break;
    }
}

static bool describe_pending(Window *window, Event *event) {
    if (window->size_is_pending) {
        describe_size(window, event);
    } else if (window->postponed.type) {
        const SDL_Event from = window->postponed;
        window->postponed.type = 0;
        describe(window, &from, event);
    } else if (window->releases_are_pending) {
        window->releases_are_pending = pointer_let_go(&window->pointer, event);
    }
    return event->kind != EVENT_TIME;
}

static Event passing_time(const Window *window) {
    return (Event){.time = SDL_GetTicks64(),
                   .at = window->pointer.at,
                   .modifiers = keyboard_modifiers(SDL_GetModState())};
}

bool window_next_event(Window *window, uint64_t deadline, Event *event) {
    *event = passing_time(window);
    if (describe_pending(window, event))
        return true;
    const uint64_t now = event->time;
    const int wait = deadline == UINT64_MAX ? -1 : deadline > now ? (int)(deadline - now) : 0;
    SDL_Event from;
    const bool arrived = SDL_WaitEventTimeout(&from, wait);
    *event = passing_time(window);
    if (arrived)
        describe(window, &from, event);
    return arrived;
}

/* ---- Showing ---- */

bool window_show(Window *window, const Canvas *canvas, Buffer *error) {
    const int width = canvas_pixels(canvas, canvas->width);
    const int height = canvas_pixels(canvas, canvas->height);
    if (!window->texture || width != window->texture_width || height != window->texture_height) {
        drop_texture(window);
        window->texture = SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888,
                                            SDL_TEXTUREACCESS_STREAMING, width, height);
        window->texture_width = width;
        window->texture_height = height;
    }
    void *pixels;
    int pitch;
    if (!window->texture || SDL_LockTexture(window->texture, NULL, &pixels, &pitch) != 0) {
        buffer_format(error, "cannot draw in the window: %s", SDL_GetError());
        return false;
    }
    rasteriser_draw(window->rasteriser, canvas, &(Image){pixels, width, height, pitch / 4});
    SDL_UnlockTexture(window->texture);
    SDL_RenderCopy(window->renderer, window->texture, NULL, NULL);
    SDL_RenderPresent(window->renderer);
    return true;
}

void window_set_title(Window *window, const char *title) {
    if (strcmp(title, SDL_GetWindowTitle(window->window)) != 0)
        SDL_SetWindowTitle(window->window, title);
}

void window_set_full_screen(Window *window, bool full_screen) {
    if (full_screen != window->is_full_screen)
        SDL_SetWindowFullscreen(window->window, full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window->is_full_screen = full_screen;
}
