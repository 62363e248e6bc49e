/* Times a pointer event through the editor, the views and the rasteriser. After each frame the same
 * buffer is merely filled and copied, which is the least that a frame could cost. */
#include "base/memory.h"
#include "editor/editor.h"
#include "platform/sdl/raster.h"
#include "scene/edit.h"
#include "support/random.h"
#include "timing.h"

#include <stdio.h>
#include <string.h>

enum { FRAMES = 600 };

typedef enum { HOVER, DRAG, PAN } Motion;

typedef struct {
    const char *name;
    ViewKind view;
    Topic topic;
    Motion motion;
    hp_vec2 start; /* where in the opening scene the pointer starts */
    bool crowded_too;
} Work;

static const Work WORK[] = {
    {"Board, hover", VIEW_BOARD, TOPIC_SIGNS, HOVER, {-7, 4}, true},
    {"Board, hover on owners", VIEW_BOARD, TOPIC_OWNERS, HOVER, {-7, 4}, true},
    {"Board, drag the line", VIEW_BOARD, TOPIC_SIGNS, DRAG, {10, 8}, true},
    {"Board, drag a corner", VIEW_BOARD, TOPIC_SIGNS, DRAG, {-3, 3}, true},
    {"Board, pan", VIEW_BOARD, TOPIC_SIGNS, PAN, {0, 0}, true},
    {"3D, hover", VIEW_3D, TOPIC_SIGNS, HOVER, {7, 0}, false},
    {"3D, orbit", VIEW_3D, TOPIC_SIGNS, DRAG, {14, -6}, true},
    {"3D, drag the line", VIEW_3D, TOPIC_SIGNS, DRAG, {10, 8}, false},
    {"Magnifier, hover", VIEW_MAGNIFIER, TOPIC_SIGNS, HOVER, {-7, 4}, true},
    {"Magnifier, drag a corner", VIEW_MAGNIFIER, TOPIC_SIGNS, DRAG, {-3, 3}, false},
};

/* Fills the Board with small triangles, to 10,000 in all. */
static void crowd(Editor *editor) {
    Random random = {1};
    for (int i = 3; i < 10000; i++) {
        const hp_vec3 at = {-12 + 0.24 * (i % 100), -9 + 0.19 * floor(i / 100.0), 0};
        const hp_vec3 corners[] = {at,
                                   {at.x + random_real(&random, 0.15, 0.3), at.y + 0.05, 0},
                                   {at.x + 0.1, at.y + random_real(&random, 0.15, 0.3), 0}};
        scene_add_shape(&editor->scene, SHAPE_TRIANGLE, corners, 3);
    }
    history_push(&editor->history, &editor->scene, 0, editor->view.probe);
}

static Editor *prepare(Rasteriser *rasteriser, const Work *work, double scale, bool crowded) {
    Editor *editor =
        editor_new((Host){.measurer = rasteriser_measurer(rasteriser)}, NULL, &(Buffer){0});
    if (crowded)
        crowd(editor);
    editor_handle(
        editor, &(Event){.kind = EVENT_RESIZE, .at = {1280 * scale, 800 * scale}, .amount = scale});
    editor_run(editor, (Action){COMMAND_TOPIC, (int)work->topic});
    editor_run(editor, (Action){COMMAND_BOARD + work->view, 0});
    return editor;
}

static void measure(Rasteriser *rasteriser, const Work *work, double scale, bool crowded) {
    Editor *editor = prepare(rasteriser, work, scale, crowded);
    const Image image = image_for(&editor_frame(editor)->canvas),
                copy = image_for(&editor->frame.canvas);
    const size_t bytes = sizeof(uint32_t) * (size_t)image.width * (size_t)image.height;
    const Point start =
        camera_project(&editor->view.cameras[work->view], point_on_floor(work->start));
    Event event = {.kind = work->motion == HOVER ? EVENT_MOVE : EVENT_PRESS,
                   .at = {start.x * scale, start.y * scale},
                   .secondary = work->motion == PAN};
    editor_handle(editor, &event);

    double frames[FRAMES], floors[FRAMES];
    for (int i = 0; i < FRAMES; i++) {
        /* A path that never repeats, so that the numbers to be set are always new. */
        event.kind = EVENT_MOVE;
        event.time += 8;
        event.at = (Point){(start.x + 100 * sin(i * 0.071)) * scale,
                           (start.y + 100 * sin(i * 0.053)) * scale};
        const double began = milliseconds_now();
        editor_handle(editor, &event);
        rasteriser_draw(rasteriser, &editor_frame(editor)->canvas, &image);
        const double drawn = milliseconds_now();
        memset(image.pixels, i, bytes);
        memcpy(copy.pixels, image.pixels, bytes);
        floors[i] = milliseconds_now() - drawn;
        frames[i] = drawn - began;
    }
    const double median = percentile(frames, FRAMES, 50), slow = percentile(frames, FRAMES, 99);
    const bool met = scale == 1 && !crowded ? median <= 6 && slow <= 16 : median <= 16;
    /* Reading the copy keeps the compiler from leaving it out. */
    if (copy.pixels[0] == image.pixels[0])
        printf("  %-26s %7.2f %7.2f %9.1f%s\n", work->name, median, slow,
               median / percentile(floors, FRAMES, 50), met ? "" : "  MISSED");
    free(image.pixels);
    free(copy.pixels);
    editor_free(editor);
}

int main(void) {
    static const char *const headings[] = {"1280x800", "2560x1600", "1280x800, 10,000 triangles"};
    Rasteriser *rasteriser = rasteriser_new(&(Buffer){0});
    if (!rasteriser)
        return 1;
    for (int round = 0; round < 3; round++) {
        printf("%-28s %7s %7s %9s\n", headings[round], "ms, 50%", "ms, 99%", "/ floor");
        for (size_t i = 0; i < COUNT_OF(WORK); i++)
            if (round < 2 || WORK[i].crowded_too)
                measure(rasteriser, &WORK[i], round == 1 ? 2 : 1, round == 2);
    }
    rasteriser_free(rasteriser);
    return 0;
}
