#include "platform/sdl/icon.h"

#include "base/memory.h"
#include "platform/sdl/raster.h"

#include <stdlib.h>

enum { SIDE = 128 };

static const Box TILE = {4, 4, 120, 120};
static const double TILE_RADIUS = 26;

static void draw_piece(Canvas *canvas, const Point *points, size_t count, Color color) {
    canvas_fill(canvas, points, count, color);
    canvas_stroke(canvas, points, count, PATH_CLOSED, 3, color);
}

static void draw_picture(Canvas *canvas) {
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
    canvas_begin(&canvas, SIDE, SIDE, 1, rasteriser_measurer(rasteriser));
    draw(&canvas);
    const Image image = image_for(&canvas);
    rasteriser_draw(rasteriser, &canvas, &image);
    canvas_free(&canvas);
    return image;
}

static void set_with(Rasteriser *rasteriser, SDL_Window *window) {
    const Image icon = image_of(rasteriser, draw_picture);
    const Image opacity = image_of(rasteriser, draw_opacity);
    for (int i = 0; i < SIDE * SIDE; i++)
        icon.pixels[i] = opacity.pixels[i] << 24 | (icon.pixels[i] & 0xffffff);
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormatFrom(icon.pixels, SIDE, SIDE, 32, SIDE * 4,
                                                              SDL_PIXELFORMAT_ARGB8888);
    SDL_SetWindowIcon(window, surface);
    SDL_FreeSurface(surface);
    free(icon.pixels);
    free(opacity.pixels);
}

void icon_set(SDL_Window *window) {
    Buffer error = {0};
    Rasteriser *rasteriser = rasteriser_new(&error);
    if (rasteriser) {
        set_with(rasteriser, window);
        rasteriser_free(rasteriser);
    }
    buffer_free(&error);
}
