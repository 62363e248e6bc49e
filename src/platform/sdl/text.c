/* Measures and renders text with SDL_ttf and the compiled-in fonts.
 *
 * Rendering a line is slow, and most lines are those of the frame before, so they are cached. A
 * line's hash chooses a pair of slots, and a new line replaces the less recently used of the two.
 */
#include "platform/sdl/text.h"

#include "base/assets.h"
#include "base/memory.h"
#include "base/text.h"

#include <SDL_ttf.h>
#include <stdlib.h>
#include <string.h>

enum { LINE_SLOTS = 2048, LARGEST_SIZE = 255 };
/* A fourth font has the mathematical signs that the three lack. */
enum { FONT_SIGNS = FONT_COUNT, FACE_COUNT };

typedef struct {
    char *text;
    size_t length;
    TTF_Font *face;
    uint64_t last_used;
    int width;
    uint8_t *coverage; /* NULL until the line is first drawn */
    int columns, rows;
} Line;

struct Typesetter {
    /* One for each size, because resizing a face empties its cache of glyphs. */
    TTF_Font *faces[FACE_COUNT][LARGEST_SIZE + 1];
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
    for (int font = 0; font < FACE_COUNT; font++)
        for (int size = 0; size <= LARGEST_SIZE; size++)
            TTF_CloseFont(typesetter->faces[font][size]);
    free(typesetter);
    TTF_Quit();
}

static TTF_Font *find_face(Typesetter *typesetter, int font, int size) {
    static const char *const files[] = {"fonts/Inter-Regular", "fonts/Inter-SemiBold",
                                        "fonts/JetBrainsMono-Regular",
                                        "fonts/NotoSansMath-Regular"};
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

static Line *find_line(Typesetter *typesetter, TTF_Font *face, const char *text, size_t length) {
    uint64_t hash = (uintptr_t)face;
    for (const char *c = text; c < text + length; c++)
        hash = (hash ^ (uint8_t)*c) * 0x9e3779b97f4a7c15u;
    Line *pair = &typesetter->lines[(hash >> 40) % (LINE_SLOTS / 2) * 2];
    Line *line = pair[0].last_used < pair[1].last_used ? &pair[0] : &pair[1];
    bool found = false;
    for (int i = 0; i < 2 && !found; i++)
        if (pair[i].text && pair[i].face == face && pair[i].length == length &&
            !memcmp(pair[i].text, text, length)) {
            line = &pair[i];
            found = true;
        }
    if (!found) {
        line_free(line);
        *line = (Line){.text = memory_new(length + 1, 1), .length = length, .face = face};
        memcpy(line->text, text, length);
        TTF_SizeUTF8(face, line->text, &line->width, NULL);
    }
    line->last_used = ++typesetter->clock;
    return line;
}

/* The length in bytes of the first character, if only the font of signs has it. Otherwise 0. */
static size_t fallback_length(Typesetter *typesetter, TTF_Font *face, int size, const char *text) {
    /* Every such sign has three or four bytes. */
    const size_t length = (uint8_t)*text >= 0xe2 ? utf8_length(text, strnlen(text, 4)) : 0;
    if (!length)
        return 0;
    uint32_t code = (uint8_t)*text & 0x0f;
    for (size_t i = 1; i < length; i++)
        code = code << 6 | ((uint8_t)text[i] & 0x3f);
    const bool needs_fallback =
        !TTF_GlyphIsProvided32(face, code) &&
        TTF_GlyphIsProvided32(find_face(typesetter, FONT_SIGNS, size), code);
    return needs_fallback ? length : 0;
}

/* Takes from the start of `*text` a run in one face: one sign, or all up to the next sign. */
static Line *take_run(Typesetter *typesetter, Font font, int size, const char **text) {
    TTF_Font *face = find_face(typesetter, (int)font, size);
    const char *start = *text;
    size_t length = fallback_length(typesetter, face, size, start);
    if (length)
        face = find_face(typesetter, FONT_SIGNS, size);
    else
        while (start[length] && !fallback_length(typesetter, face, size, start + length))
            length++;
    *text += length;
    return find_line(typesetter, face, start, length);
}

static int measure(void *context, Font font, int pixel_size, const char *text) {
    int width = 0;
    while (*text)
        width += take_run(context, font, pixel_size, &text)->width;
    return width;
}

TextMeasurer typesetter_measurer(Typesetter *typesetter) {
    return (TextMeasurer){measure, typesetter};
}

static void render(Line *line) {
    /* Shaded white on black, a pixel's palette index is its coverage. */
    SDL_Surface *surface = TTF_RenderUTF8_Shaded(
        line->face, line->text, (SDL_Color){255, 255, 255, 255}, (SDL_Color){0, 0, 0, 255});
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

TextMask typesetter_next_mask(Typesetter *typesetter, Font font, int pixel_size,
                              const char **text) {
    Line *line = take_run(typesetter, font, pixel_size, text);
    if (!line->coverage)
        render(line);
    return (TextMask){line->coverage, line->columns, line->rows,
                      line->coverage ? TTF_FontAscent(line->face) : 0, line->width};
}
