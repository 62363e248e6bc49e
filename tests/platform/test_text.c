/* Mathematical signs in each font. */
#include "base/memory.h"
#include "platform/sdl/raster.h"
#include "support/check.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 160, HEIGHT = 60, SIZE = 24 };

typedef struct {
    uint8_t ink[HEIGHT][WIDTH];
    double width;
} Print;

static Print printed(Rasteriser *rasteriser, Font font, double left, const char *text) {
    Canvas canvas = {0};
    canvas_begin(&canvas, WIDTH, HEIGHT, 1, rasteriser_measurer(rasteriser));
    Print print = {.width = canvas_text(&canvas, (Point){left, 30}, ALIGN_LEFT,
                                        (TextStyle){font, SIZE, {255, 255, 255, 255}}, text)};
    const Image image = image_for(&canvas);
    rasteriser_draw(rasteriser, &canvas, &image);
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        print.ink[i / WIDTH][i % WIDTH] = (uint8_t)image.pixels[i];
    free(image.pixels);
    canvas_free(&canvas);
    return print;
}

static bool look_alike(const Print *a, const Print *b) {
    return memcmp(a->ink, b->ink, sizeof a->ink) == 0;
}

TEST(each_sign_has_a_glyph_in_each_font) {
    static const uint32_t ranges[][2] = {
        {0x2200, 0x22ff},                                       /* operators */
        {0x2190, 0x21ae},   {0x21b0, 0x21e5}, {0x27f5, 0x27ff}, /* arrows */
        {0x2308, 0x230b},   {0x27e6, 0x27eb},                   /* brackets */
        {0x2102, 0x2102},   {0x210d, 0x210d}, {0x2115, 0x2115},
        {0x2119, 0x211a}, /* ℂ ℍ ℕ ℙ ℚ */
        {0x211d, 0x211d},   {0x2124, 0x2124}, {0x1d53b, 0x1d53e},
        {0x1d552, 0x1d56b}, /* ℝ ℤ, and more */
    };
    Rasteriser *rasteriser = rasteriser_new(&(Buffer){0});
    for (Font font = 0; font < FONT_COUNT; font++) {
        const Print missing = printed(rasteriser, font, 10, "中"), blank = {0};
        for (size_t i = 0; i < COUNT_OF(ranges); i++)
            for (uint32_t code = ranges[i][0]; code <= ranges[i][1]; code++) {
                const uint32_t wide[] = {SDL_SwapLE32(code), 0};
                char *text = SDL_iconv_string("UTF-8", "UTF-32LE", (const char *)wide, sizeof wide);
                const Print sign = printed(rasteriser, font, 10, text);
                SDL_free(text);
                if (look_alike(&sign, &missing) || look_alike(&sign, &blank))
                    fail_msg("font %d has no U+%X", font, code);
            }
    }
    rasteriser_free(rasteriser);
}

TEST(a_borrowed_sign_takes_its_place_between_letters) {
    static const char *const parts[] = {"P", "⊾", "Q"};
    Rasteriser *rasteriser = rasteriser_new(&(Buffer){0});
    for (Font font = 0; font < FONT_COUNT; font++) {
        const Print whole = printed(rasteriser, font, 10, "P⊾Q");
        Print joined = {0};
        for (size_t i = 0; i < COUNT_OF(parts); i++) {
            const Print part = printed(rasteriser, font, 10 + joined.width, parts[i]);
            joined.width += part.width;
            for (int y = 0; y < HEIGHT; y++)
                for (int x = 0; x < WIDTH; x++)
                    joined.ink[y][x] |= part.ink[y][x];
        }
        assert_true(whole.width == joined.width && look_alike(&whole, &joined));
    }
    rasteriser_free(rasteriser);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_sign_has_a_glyph_in_each_font),
        cmocka_unit_test(a_borrowed_sign_takes_its_place_between_letters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
