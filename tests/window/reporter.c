/* Opens a bare window, and writes each event that it gets to a file for the test to read. */
#include "reporter.h"

#include "platform/sdl/window.h"

#include <SDL.h>
#include <stdio.h>

static void write_key(FILE *file, const Event *event) {
    fprintf(file, "key %s%s", event->modifiers & CTRL ? "ctrl " : "",
            event->modifiers & SHIFT ? "shift " : "");
    if (event->key < KEY_LEFT)
        fprintf(file, "%c, ", event->key);
    else
        fputs(event->key == KEY_END ? "End, " : "other, ", file);
}

static void write_event(FILE *file, const Event *event) {
    switch (event->kind) {
    case EVENT_MOVE: fprintf(file, "move %g %g, ", event->at.x, event->at.y); break;
    case EVENT_PRESS:
    case EVENT_RELEASE:
        fprintf(file, "%s%s %g %g, ", event->secondary ? "right " : "",
                event->kind == EVENT_PRESS ? "press" : "release", event->at.x, event->at.y);
        break;
    case EVENT_WHEEL: fprintf(file, "wheel %g %g, ", event->sideways + 0, event->amount + 0); break;
    case EVENT_KEY: write_key(file, event); break;
    case EVENT_TEXT: fprintf(file, "text %s, ", event->text); break;
    case EVENT_CLOSE: fputs("close, ", file); break;
    case EVENT_TERMINATE: fputs("terminate, ", file); break;
    default: break;
    }
    fflush(file);
}

static void paint(Window *window, Rasteriser *rasteriser, const Event *resize) {
    Canvas canvas = {0};
    canvas_begin(&canvas, resize->at.x, resize->at.y, 1, rasteriser_measurer(rasteriser));
    canvas_box(&canvas, canvas.clip, 0, (Color){255, 0, 255, 255});
    window_show(window, &canvas, &(Buffer){0});
    canvas_free(&canvas);
    FILE *file = fopen("size", "w");
    if (file) {
        fprintf(file, "%gx%g at %g", resize->at.x, resize->at.y, resize->amount);
        fclose(file);
    }
}

int reporter_run(int width, int height) {
    Rasteriser *rasteriser = rasteriser_new(&(Buffer){0});
    Window *window = window_open(rasteriser, width, height, &(Buffer){0});
    FILE *file = window ? fopen("events", "a") : NULL;
    if (!file)
        return 1;
    for (Event event = {0}; event.kind != EVENT_TERMINATE;) {
        window_next_event(window, UINT64_MAX, &event);
        write_event(file, &event);
        if (event.kind == EVENT_RESIZE)
            paint(window, rasteriser, &event);
        if (event.kind == EVENT_KEY && event.key == KEY_F10)
            SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    }
    fclose(file);
    window_close(window);
    rasteriser_free(rasteriser);
    return 0;
}
