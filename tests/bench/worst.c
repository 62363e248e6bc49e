/* Writes the largest scenes that the limits allow, and large ones in tenths. */
#include "worst.h"

#include "base/memory.h"
#include "support/crowds.h"

#include <limits.h>
#include <math.h>
#include <stdlib.h>

enum { TEXT_BYTES = 16000000 };

/* The text is shared among all the statements that can have any. */
static void write_long_text(Buffer *text, int word_length, double scale) {
    static const char *const starts[] = {"title ", "text ", "task ", "explain ", "# "};
    const size_t count = COUNT_OF(starts) + 12;
    for (size_t i = 0; i < count; i++) {
        buffer_add(text, i < COUNT_OF(starts) ? starts[i] : "goal flipped : ");
        crowd_words(text, TEXT_BYTES / count - i, word_length);
        buffer_add(text, "\n");
    }
    crowd_large_triangles(text, 1, scale);
}

static void write_long_label(Buffer *text, int word_length, double scale) {
    buffer_add(text, "goal flipped : ");
    crowd_words(text, TEXT_BYTES, word_length);
    buffer_add(text, "\n");
    crowd_large_triangles(text, 1, scale);
}

static void write_long_title(Buffer *text, int word_length, double scale) {
    buffer_add(text, "title ");
    crowd_words(text, TEXT_BYTES, word_length);
    buffer_add(text, "\n");
    crowd_large_triangles(text, 1, scale);
}

/* In rows of 60, each overlapping its neighbours. */
static void write_small_triangles(Buffer *text, int count, double scale) {
    const double pitch = scale / 3;
    for (int i = 0; i < count; i++) {
        const double x = i % 60 * pitch, y = floor(i / 60.0) * pitch;
        buffer_format(text, "triangle (%g, %g) (%g, %g) (%g, %g)\n", x, y, x + 1.5 * pitch,
                      y + pitch / 4, x + pitch / 2, y + 1.5 * pitch);
    }
}

/* The largest are a few points under the limit, so that T and G can add theirs. */
const WorstScene WORST_SCENES[] = {
    {"tenths, 10 large triangles", crowd_large_triangles, 10, 100, IN_TENTHS, false},
    {"tenths, 100 large triangles", crowd_large_triangles, 100, 100, IN_TENTHS, false},
    {"tenths, 3,333 large triangles", crowd_large_triangles, 3333, 100, IN_TENTHS, false},
    {"tenths, 3,333 small triangles", write_small_triangles, 3333, 100, IN_TENTHS, false},
    {"tenths, 250 large polygons", crowd_large_polygons, 250, 100, IN_TENTHS, false},
    {"tenths, 2,500 small polygons", crowd_small_polygons, 2500, 100, IN_TENTHS, false},
    {"tenths, scribble of 200", crowd_scribble, 200, 100, IN_TENTHS, false},
    {"33,330 large triangles", crowd_large_triangles, 33330, 1, AS_DOUBLES, false},
    {"33,330 large triangles, goals", crowd_large_triangles, 33330, 1, AS_DOUBLES, true},
    {"33,330 large triangles, 1e300", crowd_large_triangles, 33330, 1e300, AS_DOUBLES, false},
    {"33,330 large triangles, 1e-300", crowd_large_triangles, 33330, 1e-300, AS_DOUBLES, false},
    {"33,330 triangles, typed 1e300", crowd_large_triangles, 33330, 1e300, AS_DECIMALS, false},
    {"33,330 triangles, typed 1e-300", crowd_large_triangles, 33330, 1e-300, AS_DECIMALS, false},
    {"33,330 slivers", crowd_slivers, 33330, 1, AS_DOUBLES, false},
    {"33,330 identical triangles", crowd_identical_triangles, 33330, 1, AS_DOUBLES, false},
    {"33,330 flat triangles", crowd_flat_triangles, 33330, 1, AS_DOUBLES, false},
    {"33,330 flat triangles, 1e300", crowd_flat_triangles, 33330, 1e300, AS_DOUBLES, false},
    {"33,330 small polygons", crowd_small_polygons, 33330, 1, AS_DOUBLES, false},
    {"33,330 small polygons, goals", crowd_small_polygons, 33330, 1, AS_DOUBLES, true},
    {"33,330 small polygons, 1e300", crowd_small_polygons, 33330, 1e300, AS_DOUBLES, false},
    {"33,330 polygons, typed 1e-300", crowd_small_polygons, 33330, 1e-300, AS_DECIMALS, false},
    {"2,499 large polygons", crowd_large_polygons, 2499, 1, AS_DOUBLES, false},
    {"33,330 large polygons", crowd_large_polygons, 33330, 1, AS_DOUBLES, false},
    {"99,990-gon", crowd_circle, 99990, 1, AS_DOUBLES, false},
    {"99,990-gon, goals", crowd_circle, 99990, 1, AS_DOUBLES, true},
    {"99,990-gon, 1e300", crowd_circle, 99990, 1e300, AS_DOUBLES, false},
    {"99,990-gon, typed 1e-300", crowd_circle, 99990, 1e-300, AS_DECIMALS, false},
    {"99,990-gon, not flat", crowd_crown, 99990, 1, AS_DOUBLES, false},
    {"99,990-gon, leaning", crowd_leaning_circle, 99990, 1, AS_DOUBLES, false},
    {"99,990-gon, leaning, 1e300", crowd_leaning_circle, 99990, 1e300, AS_DOUBLES, false},
    {"99,990-gon, leaning awkwardly", crowd_awkward_circle, 99990, 1, AS_DOUBLES, false},
    {"scribble of 99,990", crowd_scribble, 99990, 1, AS_DOUBLES, false},
    {"16 MB of text, in words", write_long_text, 6, 1, AS_DOUBLES, false},
    {"16 MB of text, no spaces", write_long_text, INT_MAX, 1, AS_DOUBLES, false},
    {"16 MB goal label", write_long_label, 6, 1, AS_DOUBLES, false},
    {"16 MB title, one word", write_long_title, INT_MAX, 1, AS_DOUBLES, false},
    {0},
};

/* Every number of these scenes follows a bracket or a comma. */
static void rewrite_numbers(const char *from, Writing writing, Buffer *text) {
    while (*from) {
        buffer_append(text, from, 1);
        const bool starts_number = *from == '(' || *from == ',';
        from++;
        if (starts_number) {
            char *end = NULL;
            const double number = strtod(from, &end);
            buffer_format(text, writing == IN_TENTHS ? "%.1f" : "%.15g", number);
            from = end;
        }
    }
}

void worst_scene_write(const WorstScene *scene, Buffer *text) {
    Buffer doubles = {0};
    scene->write(scene->writing == AS_DOUBLES ? text : &doubles, scene->count, scene->scale);
    rewrite_numbers(buffer_text(&doubles), scene->writing, text);
    buffer_free(&doubles);
    if (scene->has_goals)
        crowd_goals(text);
}
