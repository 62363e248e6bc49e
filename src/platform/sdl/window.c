#include "platform/sdl/window.h"

#include "base/memory.h"
#include "platform/sdl/icon.h"
#include "platform/sdl/keyboard.h"
#include "platform/sdl/pointer.h"
#include "platform/sdl/screen.h"
#include "platform/sdl/signals.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

struct Window {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    int texture_width, texture_height;
    double scale;   /* SDL's units in a point */
    double density; /* pixels in a point */
    Signals signals;
    Pointer pointer;
    SDL_KeyboardEvent typist; /* the key that the next text comes from, or zeros */
    Buffer text;
    SDL_Event postponed; /* until what had to be told before it has been, or zeros */
    bool owes_size, owes_releases;
    bool is_full_screen;
};

static bool create(Window *window, int width, int height) {
    window->scale = screen_scale();
    window->owes_size = true;
    const SDL_Rect place = screen_place(width, height, window->scale);
    window->window = SDL_CreateWindow("halfplane", place.x, place.y, place.w, place.h,
                                      SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!window->window)
        return false;
    icon_set(window->window);
    window->renderer = SDL_CreateRenderer(window->window, -1, 0);
    return window->renderer && signals_listen(&window->signals);
}

Window *window_open(int width, int height, Buffer *error) {
    Window *window = memory_new(1, sizeof *window);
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

uint64_t window_time(void) {
    return SDL_GetTicks64();
}

static void describe_size(Window *window, Event *event) {
    int width, height, units;
    SDL_RenderSetLogicalSize(window->renderer, 0, 0);
    SDL_GetRendererOutputSize(window->renderer, &width, &height);
    /* With this every SDL gives the pointer in pixels. Without it, only sdl2-compat after 2.32.70.
     */
    SDL_RenderSetLogicalSize(window->renderer, width, height);
    SDL_GetWindowSize(window->window, &units, NULL);
    window->density = window->scale * width / units;
    window->owes_size = false;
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
    window->typist = *from;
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
    const SDL_KeyboardEvent typist = window->typist;
    window->typist = (SDL_KeyboardEvent){0};
    /* X11 sends Ctrl and + as the text "+" too. */
    if ((keyboard_modifiers(typist.keysym.mod) & (CTRL | ALT)) == CTRL)
        return;
    /* Like a letter, such a key comes first as a key and then as text. */
    event->key = keyboard_key_behind(typist.keysym, from->text.text);
    if (event->key) {
        event->kind = EVENT_KEY;
        event->modifiers = 0;
        event->repeats = typist.repeat;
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
    case SDL_WINDOWEVENT_HIDDEN: window->owes_releases = true; break;
    default: describe_pointer(window, from, event); break;
    }
}

/* What means nothing here stays EVENT_TIME. */
static void describe(Window *window, const SDL_Event *from, Event *event) {
    switch (from->type) {
    case SIGNAL_EVENT: event->kind = EVENT_TERMINATE; break;
    /* On Wayland it means that the compositor has gone, and nobody could answer a question. */
    case SDL_QUIT: event->kind = screen_is_wayland() ? EVENT_TERMINATE : EVENT_CLOSE; break;
    case SDL_WINDOWEVENT: describe_window_event(window, from, event); break;
    case SDL_KEYDOWN: describe_key(window, &from->key, event); break;
    /* A composed character comes with no key of its own, and must not be put down to this one. */
    case SDL_KEYUP: window->typist = (SDL_KeyboardEvent){0}; break;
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

static bool describe_what_is_owed(Window *window, Event *event) {
    if (window->owes_size) {
        describe_size(window, event);
    } else if (window->postponed.type) {
        const SDL_Event from = window->postponed;
        window->postponed.type = 0;
        describe(window, &from, event);
    } else if (window->owes_releases) {
        window->owes_releases = pointer_let_go(&window->pointer, event);
    }
    return event->kind != EVENT_TIME;
}

static Event passing_time(const Window *window) {
    return (Event){.time = window_time(),
                   .at = window->pointer.at,
                   .modifiers = keyboard_modifiers(SDL_GetModState())};
}

bool window_next_event(Window *window, uint64_t deadline, Event *event) {
    *event = passing_time(window);
    if (describe_what_is_owed(window, event))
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
