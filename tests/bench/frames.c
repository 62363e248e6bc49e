/* Times a pointer event through the editor, the views and the rasteriser. After each frame the same
 * buffer is merely filled and copied, which is the least that a frame could cost. Then it tours the
 * worst scenes. An argument keeps the rounds and scenes with that in their names, and lists each
 * stage of a tour. */
#include "base/assets.h"
#include "base/memory.h"
#include "editor/editor.h"
#include "exhibits/table.h"
#include "scene/edit.h"
#include "scene/format/write.h"
#include "support/memory_host.h"
#include "support/random.h"
#include "timing.h"
#include "tour.h"

#include <stdio.h>
#include <string.h>

enum { USUAL_FRAMES = 200, PAGE_FRAMES = 40, MOST_FRAMES = LESSON_PAGE_LIMIT * PAGE_FRAMES };
/* In milliseconds, for the median frame and the 99th percentile of the scenes that people teach
 * with. */
enum { MEDIAN_LIMIT = 6, SLOW_LIMIT = 16 };

typedef enum { HOVER, DRAG, PAN } Gesture;

typedef struct {
    const char *name;
    const char *keys; /* pressed first */
    Gesture gesture;
    hp_vec3 start; /* where in the scene the pointer starts */
} Motion;

static const Motion BOARD_HOVER = {"Board, hover", "1", HOVER, {-7, 4, 0}};
static const Motion BOARD_OWNERS = {"Board, hover on owners", "1o", HOVER, {-7, 4, 0}};
static const Motion BOARD_LINE = {"Board, drag the line", "1", DRAG, {10, 8, 0}};
static const Motion BOARD_CORNER = {"Board, drag a corner", "1", DRAG, {-3, 3, 0}};
static const Motion BOARD_PAN = {"Board, pan", "1", PAN, {0, 0, 0}};
static const Motion SPACE_HOVER = {"3D, hover", "2", HOVER, {7, 0, 0}};
static const Motion SPACE_ORBIT = {"3D, orbit", "2", DRAG, {14, -6, 0}};
static const Motion SPACE_LINE = {"3D, drag the line", "2", DRAG, {10, 8, 0}};
static const Motion MAPS_HOVER = {"Magnifier, hover", "3", HOVER, {-7, 4, 0}};
static const Motion MAPS_CORNER = {"Magnifier, drag a corner", "3", DRAG, {-3, 3, 0}};
static const Motion PIXELS_CORNER = {"Pixels, drag a corner", "4", DRAG, {-3, 3, 0}};
static const Motion FINE_FILL = {"Fill, drag a corner", "4[[[[[[[[", DRAG, {9, -5, 0}};
static const Motion FINE_COLOURS = {"Colours, drag a corner", "4[[[[[[[[m", DRAG, {9, -5, 0}};
static const Motion FINE_OWNERS = {"Owners, drag a corner", "4[[[[[[[[mm", DRAG, {9, -5, 0}};
static const Motion TREE_HOVER = {"Tree, hover", "1", HOVER, {-3, 2, 0}};
static const Motion TREE_LINE = {"Tree, drag one of 16 lines", "1", DRAG, {12, 0, 0}};

static const Motion EYE_CLIP = {"Clip, drag a corner", "", DRAG, {3, -1, 1}};
static const Motion EYE_PROJECT = {"Project, drag a corner", "m", DRAG, {0, 6, -8}};
static const Motion EYE_ORBIT = {"Clip, orbit", "", DRAG, {0, 9, -2}};
static const Motion EYE_VALUES = {"Values, hover", "mm", HOVER, {0, 0, -6}};

static void write_camera(Buffer *text) {
    const Asset *example = asset_find("scenes/camera", 0);
    buffer_append(text, example->bytes, example->size);
}

static void write_fine_camera(Buffer *text) {
    write_camera(text);
    buffer_add(text, "option screen 256 256\n");
}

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
        buffer_format(text, "triangle (%.2f, %.2f) (%.2f, %.2f) (%.2f, %.2f)\n", x, y, x + width,
                      y + 0.05, x + 0.1, y + height);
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

/* A pentagon, cut and kept by lines in tenths, with one more line to drag across the pieces. */
static void write_kept_pieces(Buffer *text) {
    const Vector pentagon[] = {vector_whole(-7, -8, 0), vector_whole(8, -9, 0),
                               vector_whole(12, 2, 0), vector_whole(1, 9, 0),
                               vector_whole(-11, 3, 0)};
    Random random = {2};
    Arena arena = {0};
    Scene scene = {0};
    scene_add_shape(&scene, KEYWORD_POLYGON, pentagon, COUNT_OF(pentagon));
    while (scene.shape_count < 100) {
        Number at[4];
        for (int i = 0; i < 4; i++)
            at[i] = number_fraction(random_int(&random, -90, 90), 10);
        const HalfSpace line = half_space_of_line(&arena, (Vector){.x = at[0], .y = at[1]},
                                                  (Vector){.x = at[2], .y = at[3]});
        if (scene_put_half_space(&scene, 0, &line) == EDIT_DONE)
            scene_keep_cut(&scene, &line, NULL);
    }
    const Vocabulary vocabulary = table_vocabulary();
    scene_write(&vocabulary, &scene, text);
    buffer_add(text, "line (4, -8) (10, 8)\n");
    scene_free(&scene);
    arena_free(&arena);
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
    {"1280x800, the opening scene",
     write_opening,
     1,
     USUAL_FRAMES,
     MEDIAN_LIMIT,
     SLOW_LIMIT,
     {ALL_MOTIONS}},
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
     USUAL_FRAMES,
     16,
     16,
     {&FINE_FILL, &FINE_COLOURS, &FINE_OWNERS}},
    {"1280x800, the Camera",
     write_camera,
     1,
     USUAL_FRAMES,
     MEDIAN_LIMIT,
     SLOW_LIMIT,
     {&EYE_CLIP, &EYE_PROJECT, &EYE_ORBIT, &EYE_VALUES}},
    {"1280x800, the Camera, 256x256",
     write_fine_camera,
     1,
     USUAL_FRAMES,
     16,
     16,
     {&EYE_CLIP, &EYE_PROJECT, &EYE_ORBIT, &EYE_VALUES}},
    {"1280x800, 16 lines",
     write_sixteen_lines,
     1,
     USUAL_FRAMES,
     MEDIAN_LIMIT,
     SLOW_LIMIT,
     {&TREE_HOVER, &TREE_LINE}},
    {"1280x800, 100 kept pieces",
     write_kept_pieces,
     1,
     USUAL_FRAMES,
     MEDIAN_LIMIT,
     SLOW_LIMIT,
     {&BOARD_HOVER, &BOARD_LINE, &BOARD_PAN, &SPACE_ORBIT, &SPACE_LINE}},
};

static const Round LESSONS = {
    "1280x800, lessons (pages)", write_opening, 1, PAGE_FRAMES, MEDIAN_LIMIT, SLOW_LIMIT, {NULL}};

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

typedef struct {
    double frames[MOST_FRAMES], floors[MOST_FRAMES];
    size_t count;
} Samples;

/* Sends the event, and then moves the pointer about the place of that. Adds the frames' times to
 * the samples, and returns their median. */
static double wander(MemoryHost *host, Editor *editor, Event event, double scale, size_t count,
                     Samples *samples) {
    const Canvas *canvas = &editor_frame(editor)->canvas;
    const Image image = image_for(canvas), copy = image_for(canvas);
    const size_t bytes = sizeof(uint32_t) * (size_t)image.width * (size_t)image.height;
    const Point start = event.at;
    editor_handle(editor, &event);
    for (int i = 0; i < (int)count; i++) {
        /* A path that never repeats, so that the numbers to be set are always new. */
        event.kind = EVENT_MOVE;
        event.time += 8;
        event.at =
            (Point){start.x + 100 * sin(i * 0.071) * scale, start.y + 100 * sin(i * 0.053) * scale};
        const double began = milliseconds_worked();
        editor_handle(editor, &event);
        rasteriser_draw(host->desktop->rasteriser, &editor_frame(editor)->canvas, &image);
        const double drawn = milliseconds_worked();
        memset(image.pixels, i, bytes);
        memcpy(copy.pixels, image.pixels, bytes);
        samples->floors[samples->count] = milliseconds_worked() - drawn;
        samples->frames[samples->count++] = drawn - began;
        /* Reading the copy keeps the compiler from leaving it out. */
        if (copy.pixels[0] != image.pixels[0])
            abort();
    }
    free(image.pixels);
    free(copy.pixels);
    return percentile(samples->frames + samples->count - count, count, 50);
}

static void print_heading(const Round *round) {
    printf("%-28s %7s %7s %9s\n", round->heading, "ms, 50%", "ms, 99%", "/ floor");
    printf("  %-26s %7.0f", "target", round->median_limit);
    if (isfinite(round->slow_limit))
        printf(" %7.0f", round->slow_limit);
    printf("\n");
}

static void print_row(const Round *round, const char *name, double median, Samples *samples) {
    const double slow = percentile(samples->frames, samples->count, 99);
    printf("  %-26s %7.2f %7.2f %9.1f%s\n", name, median, slow,
           median / percentile(samples->floors, samples->count, 50),
           median <= round->median_limit && slow <= round->slow_limit ? "" : "  MISSED");
    fflush(stdout);
}

static void measure(MemoryHost *host, const Round *round, const Motion *motion) {
    Editor *editor = prepare(host, round, motion);
    const Point start = camera_project(&editor_frame(editor)->camera, motion->start);
    const Event event = {.kind = motion->gesture == HOVER ? EVENT_MOVE : EVENT_PRESS,
                         .at = {start.x * round->scale, start.y * round->scale},
                         .secondary = motion->gesture == PAN};
    Samples samples = {0};
    const double median = wander(host, editor, event, round->scale, round->frame_count, &samples);
    print_row(round, motion->name, median, &samples);
    editor_free(editor);
}

/* On each page it drags the last handle, or hovers if there is none. The median is that of the
 * slowest page. */
static void measure_lesson(MemoryHost *host, int number) {
    Editor *editor = prepare(host, &LESSONS, &BOARD_HOVER);
    Buffer error = {0};
    if (!editor_start(editor, &(Start){.lesson = phrase_of("%d", number).text}, &error)) {
        fprintf(stderr, "%s\n", buffer_text(&error));
        exit(1);
    }
    const WindowState first = editor_window(editor);
    Samples samples = {0};
    double median = 0;
    for (int page = 0; page < LESSON_PAGE_LIMIT; page++) {
        if (strcmp(editor_window(editor).lesson, first.lesson) != 0)
            break;
        const Frame *frame = editor_frame(editor);
        Event event = {.kind = EVENT_MOVE, .at = box_centre(frame->camera.box)};
        if (frame->handle_count > 0)
            event = (Event){.kind = EVENT_PRESS, .at = frame->handles[frame->handle_count - 1].a};
        median = fmax(median, wander(host, editor, event, 1, LESSONS.frame_count, &samples));
        editor_handle(editor, &(Event){.kind = EVENT_RELEASE, .at = event.at});
        editor_handle(editor, &(Event){.kind = EVENT_KEY, .key = KEY_PAGE_DOWN});
    }
    print_row(&LESSONS, phrase_of("%s (%zu)", first.lesson, samples.count / PAGE_FRAMES).text,
              median, &samples);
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
        print_heading(round);
        for (size_t i = 0; i < COUNT_OF(round->motions) && round->motions[i]; i++)
            measure(host, round, round->motions[i]);
    }
    if (strstr(LESSONS.heading, wanted)) {
        print_heading(&LESSONS);
        for (size_t i = 0; asset_find("lessons/", i); i++)
            measure_lesson(host, (int)i + 1);
    }
    tour_worst_scenes(host, wanted);
    memory_host_free(host);
    return 0;
}
