/* Times a pointer event through the editor, the views and the rasteriser. After each frame the same
 * buffer is merely filled and copied, which is the least that a frame could cost. Then it tours the
 * worst scenes. An argument keeps the rounds and scenes with that in their names, and lists each
 * stage of a tour. */
#include "base/assets.h"
#include "base/memory.h"
#include "editor/editor.h"
#include "support/memory_host.h"
#include "support/random.h"
#include "timing.h"
#include "tour.h"

#include <stdio.h>
#include <string.h>

enum { MOST_FRAMES = 200 };

typedef enum { HOVER, DRAG, PAN } Gesture;

typedef struct {
    const char *name;
    const char *keys; /* pressed first */
    Gesture gesture;
    hp_vec2 start; /* where in the scene the pointer starts */
} Motion;

static const Motion BOARD_HOVER = {"Board, hover", "1", HOVER, {-7, 4}};
static const Motion BOARD_OWNERS = {"Board, hover on owners", "1o", HOVER, {-7, 4}};
static const Motion BOARD_LINE = {"Board, drag the line", "1", DRAG, {10, 8}};
static const Motion BOARD_CORNER = {"Board, drag a corner", "1", DRAG, {-3, 3}};
static const Motion BOARD_PAN = {"Board, pan", "1", PAN, {0, 0}};
static const Motion SPACE_HOVER = {"3D, hover", "2", HOVER, {7, 0}};
static const Motion SPACE_ORBIT = {"3D, orbit", "2", DRAG, {14, -6}};
static const Motion SPACE_LINE = {"3D, drag the line", "2", DRAG, {10, 8}};
static const Motion MAPS_HOVER = {"Magnifier, hover", "3", HOVER, {-7, 4}};
static const Motion MAPS_CORNER = {"Magnifier, drag a corner", "3", DRAG, {-3, 3}};
static const Motion PIXELS_CORNER = {"Pixels, drag a corner", "4", DRAG, {-3, 3}};
static const Motion FINE_FILL = {"Fill, drag a corner", "4[[[[[[[[", DRAG, {9, -5}};
static const Motion FINE_COLOURS = {"Colours, drag a corner", "4[[[[[[[[m", DRAG, {9, -5}};
static const Motion FINE_OWNERS = {"Owners, drag a corner", "4[[[[[[[[mm", DRAG, {9, -5}};
static const Motion TREE_LINE = {"Tree, drag one of 16 lines", "1", DRAG, {12, 0}};

static void write_opening(Buffer *text) {
    const Asset *opening = asset_find("scenes/opening", 0);
    buffer_append(text, opening->bytes, opening->size);
}

/* Fills the Board with small triangles, to 10,000 in all, and leaves the view as it was. */
static void write_crowd(Buffer *text) {
    Random random = {1};
    write_opening(text);
    buffer_add(text, "option frame (-12, -8) (12, 9)\noption focus 1\n");
    for (int i = 3; i < 10000; i++) {
        const double x = -12 + 0.24 * (i % 100), y = -9 + 0.19 * floor(i / 100.0);
        const double width = random_real(&random, 0.15, 0.3),
                     height = random_real(&random, 0.15, 0.3);
        buffer_format(text, "triangle (%.17g, %.17g) (%.17g, %.17g) (%.17g, %.17g)\n", x, y,
                      x + width, y + 0.05, x + 0.1, y + height);
    }
}

/* Two that fill the picture, at a size where its finest pixels are as small as they ever get. */
static void write_large_pair(Buffer *text) {
    buffer_add(text,
               "triangle (-11, -9) (9, -5) (12.5, 9)\ntriangle (-11, -9) (12.5, 9) (-11, 9)\n");
}

/* They all cross one another inside the polygon, so they make the most cells that there can be. */
static void write_sixteen_lines(Buffer *text) {
    buffer_add(text, "option topic tree\npolygon (-10, -10) (10, -10) (10, 10) (-10, 10)\n");
    for (int i = 0; i < 16; i++) {
        const double x = cos(i * M_PI / 16), y = sin(i * M_PI / 16),
                     aside = i ? 0.6 * sin(i * i) : 0;
        buffer_format(text, "line (%.3f, %.3f) (%.3f, %.3f)\n", -12 * x - aside * y,
                      -12 * y + aside * x, 12 * x - aside * y, 12 * y + aside * x);
    }
}

typedef struct {
    const char *heading;
    void (*write_scene)(Buffer *text);
    double scale;
    size_t frame_count;
    double median_limit, slow_limit; /* in milliseconds */
    const Motion *motions[12];       /* up to the first NULL */
} Round;

#define ALL_MOTIONS                                                                                \
    &BOARD_HOVER, &BOARD_OWNERS, &BOARD_LINE, &BOARD_CORNER, &BOARD_PAN, &SPACE_HOVER,             \
        &SPACE_ORBIT, &SPACE_LINE, &MAPS_HOVER, &MAPS_CORNER, &PIXELS_CORNER

static const Round ROUNDS[] = {
    {"1280x800", write_opening, 1, MOST_FRAMES, 6, 16, {ALL_MOTIONS}},
    {"2560x1600", write_opening, 2, 100, 16, INFINITY, {ALL_MOTIONS}},
    {"1280x800, 10,000 triangles",
     write_crowd,
     1,
     100,
     100,
     100,
     {&BOARD_HOVER, &BOARD_OWNERS, &BOARD_LINE, &BOARD_CORNER, &BOARD_PAN, &SPACE_ORBIT,
      &MAPS_HOVER, &PIXELS_CORNER}},
    {"1280x800, the finest pixels",
     write_large_pair,
     1,
     MOST_FRAMES,
     16,
     16,
     {&FINE_FILL, &FINE_COLOURS, &FINE_OWNERS}},
    {"1280x800, 16 lines", write_sixteen_lines, 1, MOST_FRAMES, 16, 16, {&TREE_LINE}},
};

static Editor *prepare(MemoryHost *host, const Round *round, const Motion *motion) {
    Buffer text = {0}, error = {0};
    round->write_scene(&text);
    memory_host_put(host, "bench.scene", buffer_text(&text));
    buffer_free(&text);
    Editor *editor = editor_new(memory_host_next_run(host), "bench.scene", &error);
    if (!editor) {
        fprintf(stderr, "%s\n", buffer_text(&error));
        exit(1);
    }
    const double scale = round->scale;
    editor_handle(
        editor, &(Event){.kind = EVENT_RESIZE, .at = {1280 * scale, 800 * scale}, .amount = scale});
    for (const char *key = motion->keys; *key; key++)
        editor_handle(editor, *key >= 'a'
                                  ? &(Event){.kind = EVENT_KEY, .key = *key}
                                  : &(Event){.kind = EVENT_TEXT, .text = (char[]){*key, '\0'}});
    return editor;
}

static void measure(MemoryHost *host, const Round *round, const Motion *motion) {
    Rasteriser *rasteriser = host->desktop->rasteriser;
    Editor *editor = prepare(host, round, motion);
    const Frame *first = editor_frame(editor);
    const Image image = image_for(&first->canvas), copy = image_for(&first->canvas);
    const size_t bytes = sizeof(uint32_t) * (size_t)image.width * (size_t)image.height;
    const double scale = round->scale;
    const Point start =
        camera_project(&first->camera, (hp_vec3){motion->start.x, motion->start.y, 0});
    Event event = {.kind = motion->gesture == HOVER ? EVENT_MOVE : EVENT_PRESS,
                   .at = {start.x * scale, start.y * scale},
                   .secondary = motion->gesture == PAN};
    editor_handle(editor, &event);

    double frames[MOST_FRAMES], floors[MOST_FRAMES];
    const size_t count = round->frame_count;
    for (int i = 0; i < (int)count; i++) {
        /* A path that never repeats, so that the numbers to be set are always new. */
        event.kind = EVENT_MOVE;
        event.time += 8;
        event.at = (Point){(start.x + 100 * sin(i * 0.071)) * scale,
                           (start.y + 100 * sin(i * 0.053)) * scale};
        const double began = milliseconds_worked();
        editor_handle(editor, &event);
        rasteriser_draw(rasteriser, &editor_frame(editor)->canvas, &image);
        const double drawn = milliseconds_worked();
        memset(image.pixels, i, bytes);
        memcpy(copy.pixels, image.pixels, bytes);
        floors[i] = milliseconds_worked() - drawn;
        frames[i] = drawn - began;
    }
    const double median = percentile(frames, count, 50), slow = percentile(frames, count, 99);
    const bool met = median <= round->median_limit && slow <= round->slow_limit;
    /* Reading the copy keeps the compiler from leaving it out. */
    if (copy.pixels[0] == image.pixels[0])
        printf("  %-26s %7.2f %7.2f %9.1f%s\n", motion->name, median, slow,
               median / percentile(floors, count, 50), met ? "" : "  MISSED");
    free(image.pixels);
    free(copy.pixels);
    editor_free(editor);
}

int main(int argc, char **argv) {
    const char *wanted = argc > 1 ? argv[1] : "";
    MemoryHost *host = memory_host_new(&(Buffer){0});
    if (!host)
        return 1;
    for (const Round *round = ROUNDS; round < ROUNDS + COUNT_OF(ROUNDS); round++) {
        if (!strstr(round->heading, wanted))
            continue;
        printf("%-28s %7s %7s %9s\n", round->heading, "ms, 50%", "ms, 99%", "/ floor");
        for (size_t i = 0; i < COUNT_OF(round->motions) && round->motions[i]; i++)
            measure(host, round, round->motions[i]);
    }
    tour_worst_scenes(host, wanted);
    memory_host_free(host);
    return 0;
}
