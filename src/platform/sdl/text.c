/* Shaping and rendering a line is slow, and most lines are those of the frame before. So each is
 * kept, in a small table where a new line takes the place of the longer unused of two. */
#include "platform/sdl/text.h"

#include "base/assets.h"
#include "base/memory.h"

#include <SDL_ttf.h>
#include <stdlib.h>
#include <string.h>

enum { LINE_SLOTS = 2048, LARGEST_SIZE = 255 };

typedef struct {
    char *text;
    const TTF_Font *face;
    uint64_t last_used;
    int width;
    uint8_t *coverage; /* NULL until the line is first drawn */
    int columns, rows;
} Line;

struct Typesetter {
    /* One for each size, because resizing a face empties its cache of glyphs. */
    TTF_Font *faces[FONT_COUNT][LARGEST_SIZE + 1];
    Line lines[LINE_SLOTS];
    uint64_t clock;
};

Typesetter *typesetter_new(Buffer *error) {
    if (TTF_Init() != 0) {
        buffer_format(error, "cannot start SDL_ttf: %s", TTF_GetError());
        return NULL;
    }
    return memory_new(1, sizeof(Typesetter));
}

static void line_free(Line *line) {
    free(line->text);
    free(line->coverage);
}

void typesetter_free(Typesetter *typesetter) {
    for (size_t i = 0; i < LINE_SLOTS; i++)
        line_free(&typesetter->lines[i]);
    for (int font = 0; font < FONT_COUNT; font++)
        for (int size = 0; size <= LARGEST_SIZE; size++)
            TTF_CloseFont(typesetter->faces[font][size]);
    free(typesetter);
    TTF_Quit();
}

static TTF_Font *find_face(Typesetter *typesetter, Font font, int size) {
    static const char *const files[] = {"fonts/Inter-Regular", "fonts/Inter-SemiBold",
                                        "fonts/JetBrainsMono-Regular"};
    size = (int)clamp(size, 1, LARGEST_SIZE);
    TTF_Font **face = &typesetter->faces[font][size];
    if (!*face) {
        const Asset *asset = asset_find(files[font], 0);
        *face = TTF_OpenFontRW(SDL_RWFromConstMem(asset->bytes, (int)asset->size), 1, size);
        /* Prose needs glyphs between pixels to be evenly spaced. Live numbers need speed. */
        if (*face)
            TTF_SetFontHinting(*face,
                               font == FONT_MONO ? TTF_HINTING_LIGHT : TTF_HINTING_LIGHT_SUBPIXEL);
    }
    return *face;
}

static Line *find_line(Typesetter *typesetter, TTF_Font *face, const char *text) {
    uint64_t hash = (uintptr_t)face;
    for (const char *c = text; *c; c++)
        hash = (hash ^ (uint8_t)*c) * 0x9e3779b97f4a7c15u;
    Line *pair = &typesetter->lines[(hash >> 40) % (LINE_SLOTS / 2) * 2];
    Line *line = pair[0].last_used < pair[1].last_used ? &pair[0] : &pair[1];
    bool found = false;
    for (int i = 0; i < 2 && !found; i++)
        if (pair[i].text && pair[i].face == face && !strcmp(pair[i].text, text)) {
            line = &pair[i];
            found = true;
        }
    if (!found) {
        line_free(line);
        *line = (Line){.text = memory_copy_text(text), .face = face};
        TTF_SizeUTF8(face, text, &line->width, NULL);
    }
    line->last_used = ++typesetter->clock;
    return line;
}

static int measure(void *context, Font font, int pixel_size, const char *text) {
    return find_line(context, find_face(context, font, pixel_size), text)->width;
}

TextMeasurer typesetter_measurer(Typesetter *typesetter) {
    return (TextMeasurer){measure, typesetter};
}

static void render(Line *line, TTF_Font *face) {
    /* Shaded white on black, a pixel's palette index is its coverage. */
    SDL_Surface *surface = TTF_RenderUTF8_Shaded(face, line->text, (SDL_Color){255, 255, 255, 255},
                                                 (SDL_Color){0, 0, 0, 255});
    if (!surface)
        return;
    line->columns = surface->w;
    line->rows = surface->h;
    line->coverage = memory_new((size_t)surface->w, (size_t)surface->h);
    for (ptrdiff_t y = 0; y < surface->h; y++)
        memcpy(line->coverage + y * surface->w,
               (const uint8_t *)surface->pixels + y * surface->pitch, (size_t)surface->w);
    SDL_FreeSurface(surface);
}

void typesetter_draw(Typesetter *typesetter, const Image *image, PixelBox clip,
                     const Canvas *canvas, const Item *text) {
    TTF_Font *face = find_face(typesetter, text->font, canvas_pixels(canvas, text->size));
    Line *line = find_line(typesetter, face, canvas->text.bytes + text->first);
    if (!line->coverage)
        render(line, face);
    if (!line->coverage)
        return;
    const int left = canvas_pixels(canvas, text->box.x);
    const int top = canvas_pixels(canvas, item_baseline(text)) - TTF_FontAscent(face);
    const int right = SDL_min(clip.right, left + line->columns);
    const uint32_t color = pixel_of(text->color);
    for (ptrdiff_t y = SDL_max(clip.top, top); y < SDL_min(clip.bottom, top + line->rows); y++) {
        uint32_t *row = image->pixels + y * image->stride;
        const uint8_t *coverage = line->coverage + (y - top) * line->columns;
        for (int x = SDL_max(clip.left, left); x < right; x++)
            if (coverage[x - left])
                row[x] =
                    pixel_blend(row[x], color, pixel_weight(text->color.alpha, coverage[x - left]));
    }
}
