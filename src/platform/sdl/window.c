#include "platform/sdl/window.h"

#include "base/memory.h"
#include "platform/sdl/keyboard.h"

#include <SDL.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

struct Window {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    int texture_width, texture_height;
    double density; /* pixels for each unit of the pointer's position */
    Point pointer;
    SDL_Point pointer_at_start; /* on the desktop */
    bool pointer_has_moved;
    bool key_was_shortcut; /* X11 sends Ctrl and + as the text "+" too */
    bool has_reported_size, is_full_screen;
    Buffer text;
};

/* SDL makes an event of SIGTERM, but not of the signal that a closed terminal sends. */
static void on_hangup(int number) {
    (void)number;
    raise(SIGTERM);
}

static bool start_video(Buffer *error) {
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    /* By name, because older headers lack these two. The second leaves SDL_QUIT to signals. */
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint("SDL_QUIT_ON_LAST_WINDOW_CLOSE", "0");
    /* With no display SDL settles for a driver that shows nothing. */
    const char *driver = SDL_Init(SDL_INIT_VIDEO) == 0 ? SDL_GetCurrentVideoDriver() : NULL;
    if (!driver || !strcmp(driver, "offscreen") || !strcmp(driver, "dummy")) {
        buffer_add(error,
                   "there is no display to open a window on; --export and --report need none");
        return false;
    }
    if (signal(SIGHUP, on_hangup) == SIG_IGN)
        signal(SIGHUP, SIG_IGN);
    /* Loading OpenGL only to show finished pixels costs 80 ms and 90 MB. */
    if (!strcmp(driver, "x11")) {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    return true;
}

Window *window_open(int width, int height, Buffer *error) {
    Window *window = memory_new(1, sizeof *window);
    if (start_video(error)) {
        SDL_GetGlobalMouseState(&window->pointer_at_start.x, &window->pointer_at_start.y);
        SDL_Rect room;
        if (SDL_GetDisplayUsableBounds(0, &room) == 0) {
            width = SDL_min(width, room.w);
            height = SDL_min(height, room.h);
        }
        window->window =
            SDL_CreateWindow("halfplane", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                             height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
        window->renderer = window->window ? SDL_CreateRenderer(window->window, -1, 0) : NULL;
        if (window->renderer)
            return window;
        buffer_format(error, "cannot open a window: %s", SDL_GetError());
    }
    window_close(window);
    return NULL;
}

void window_close(Window *window) {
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

uint64_t window_time(void) {
    return SDL_GetTicks64();
}

static void describe_size(Window *window, Event *event) {
    int width, height, points;
    SDL_GetRendererOutputSize(window->renderer, &width, &height);
    SDL_GetWindowSize(window->window, &points, NULL);
    window->density = (double)width / points;
    window->has_reported_size = true;
    event->kind = EVENT_RESIZE;
    event->at = (Point){width, height};
    event->amount = window->density;
}

static void describe_pointer(Window *window, EventKind kind, int x, int y, Event *event) {
    event->kind = kind;
    event->at = window->pointer = (Point){x * window->density, y * window->density};
}

/* A window that opens under a resting pointer is told of a move, which would take P from the place
 * that its file gives. */
static bool is_real_move(Window *window, int x, int y) {
    int left, top;
    SDL_GetWindowPosition(window->window, &left, &top);
    window->pointer_has_moved |=
        left + x != window->pointer_at_start.x || top + y != window->pointer_at_start.y;
    return window->pointer_has_moved;
}

static void describe_text(Window *window, EventKind kind, const char *text, Event *event) {
    buffer_clear(&window->text);
    buffer_add(&window->text, text);
    event->kind = kind;
    event->text = buffer_text(&window->text);
}

static void describe_key(Window *window, const SDL_KeyboardEvent *from, Event *event) {
    const SDL_Keysym symbol = from->keysym;
    event->repeats = from->repeat;
    event->key = keyboard_key(symbol);
    event->modifiers = keyboard_modifiers(symbol.mod);
    event->kind = event->key ? EVENT_KEY : EVENT_TIME;
    window->key_was_shortcut = (event->modifiers & (CTRL | ALT)) == CTRL;
    if (event->key == 'v' && event->modifiers == CTRL) {
        char *clipboard = SDL_GetClipboardText();
        describe_text(window, EVENT_PASTE, clipboard, event);
        SDL_free(clipboard);
    }
}

static void drop_texture(Window *window) {
    if (window->texture)
        SDL_DestroyTexture(window->texture);
    window->texture = NULL;
}

static void describe_window_event(Window *window, unsigned what, Event *event) {
    if (what == SDL_WINDOWEVENT_CLOSE)
        event->kind = EVENT_CLOSE;
    else if (what == SDL_WINDOWEVENT_LEAVE)
        event->kind = EVENT_LEAVE;
    else if (what == SDL_WINDOWEVENT_SIZE_CHANGED || what == SDL_WINDOWEVENT_EXPOSED)
        describe_size(window, event);
}

/* What means nothing here stays EVENT_TIME. */
static void describe(Window *window, const SDL_Event *from, Event *event) {
    switch (from->type) {
    case SDL_QUIT: event->kind = EVENT_TERMINATE; break;
    case SDL_WINDOWEVENT: describe_window_event(window, from->window.event, event); break;
    case SDL_KEYDOWN: describe_key(window, &from->key, event); break;
    case SDL_TEXTINPUT:
        if (!window->key_was_shortcut)
            describe_text(window, EVENT_TEXT, from->text.text, event);
        break;
    case SDL_MOUSEMOTION:
        if (is_real_move(window, from->motion.x, from->motion.y))
            describe_pointer(window, EVENT_MOVE, from->motion.x, from->motion.y, event);
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        describe_pointer(window, from->button.state == SDL_PRESSED ? EVENT_PRESS : EVENT_RELEASE,
                         from->button.x, from->button.y, event);
        event->secondary = from->button.button != SDL_BUTTON_LEFT;
        event->twice = from->button.clicks == 2;
        break;
    case SDL_MOUSEWHEEL:
        event->kind = EVENT_WHEEL;
        event->amount = from->wheel.preciseY;
        break;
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
    default: break;
    }
}

bool window_next_event(Window *window, uint64_t deadline, Event *event) {
    const uint64_t now = window_time();
    const int wait = deadline == UINT64_MAX ? -1 : deadline > now ? (int)(deadline - now) : 0;
    SDL_Event from = {0};
    const bool arrived = !window->has_reported_size || SDL_WaitEventTimeout(&from, wait);
    *event = (Event){.time = window_time(),
                     .at = window->pointer,
                     .modifiers = keyboard_modifiers(SDL_GetModState())};
    if (!window->has_reported_size)
        describe_size(window, event);
    else if (arrived)
        describe(window, &from, event);
    return arrived;
}

bool window_show(Window *window, Rasteriser *rasteriser, const Canvas *canvas, Buffer *error) {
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
    rasteriser_draw(rasteriser, canvas, &(Image){pixels, width, height, pitch / 4});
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
