/* Sends a fixed series of events to the editor for each of the worst scenes, and times each with
 * its frame. */
#include "tour.h"

#include "editor/editor.h"
#include "timing.h"
#include "worst.h"

#include <ctype.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

/* In milliseconds. A scene of up to 10,000 points in tenths has the shorter limit for an event. */
enum { OPENING_LIMIT = 5000, EVENT_LIMIT = 2000, MODEST_EVENT_LIMIT = 100 };
enum { TRIES = 3, STAGE_LIMIT = 128, MOVES = 2 };

typedef struct {
    Editor *editor;
    Rasteriser *rasteriser;
    Image image;
    uint64_t time;
    double slowest_in_stage, slowest;
    char slowest_stage[48];
    bool lists_stages;
    double *best; /* of each stage, in the tries so far */
    size_t stage;
} Tour;

static void send(Tour *tour, Event event) {
    event.time = tour->time += 8;
    const double began = milliseconds_worked();
    editor_handle(tour->editor, &event);
    if (editor_window(tour->editor).needs_frame)
        rasteriser_draw(tour->rasteriser, &editor_frame(tour->editor)->canvas, &tour->image);
    tour->slowest_in_stage = fmax(tour->slowest_in_stage, milliseconds_worked() - began);
}

static void end_stage(Tour *tour, const char *view, const char *stage) {
    double *best = &tour->best[tour->stage++];
    tour->slowest_in_stage = *best =
        *best > 0 ? fmin(*best, tour->slowest_in_stage) : tour->slowest_in_stage;
    if (tour->lists_stages)
        printf("    %7.1f  %s, %s\n", tour->slowest_in_stage, view, stage);
    if (tour->slowest_in_stage > tour->slowest) {
        tour->slowest = tour->slowest_in_stage;
        snprintf(tour->slowest_stage, sizeof tour->slowest_stage, "%s, %s", view, stage);
    }
    tour->slowest_in_stage = 0;
}

static void press(Tour *tour, int key, unsigned modifiers) {
    const char text[] = {(char)key, '\0'};
    send(tour, key < KEY_LEFT && (isdigit(key) || ispunct(key))
                   ? (Event){.kind = EVENT_TEXT, .text = text}
                   : (Event){.kind = EVENT_KEY, .key = key, .modifiers = modifiers});
}

static Point middle(Tour *tour) {
    return box_centre(editor_frame(tour->editor)->camera.box);
}

static void move_from(Tour *tour, Point start) {
    for (int i = 0; i < MOVES; i++)
        send(tour, (Event){.kind = EVENT_MOVE, .at = {start.x + 11 * i, start.y - 7 * i}});
}

/* Cancelled, so that the next stage finds the same scene. */
static void drag_from(Tour *tour, Point start, bool secondary) {
    send(tour, (Event){.kind = EVENT_PRESS, .at = start, .secondary = secondary});
    move_from(tour, start);
    press(tour, KEY_ESCAPE, 0);
}

static void drag_handle(Tour *tour, HandleKind kind) {
    const Frame *frame = editor_frame(tour->editor);
    for (size_t i = frame->handle_count; i-- > 0;)
        if (frame->handles[i].handle.kind == kind) {
            drag_from(tour, point_between(frame->handles[i].a, frame->handles[i].b, 0.2), false);
            return;
        }
}

static void drag_line(Tour *tour) {
    drag_handle(tour, HANDLE_LINE);
    drag_handle(tour, HANDLE_Q);
}

static void tour_camera(Tour *tour, const char *view) {
    drag_from(tour, middle(tour), true);
    drag_from(tour, (Point){30, middle(tour).y}, false);
    end_stage(tour, view, "pan or orbit");
    for (int i = 0; i < 5; i++)
        send(tour, (Event){.kind = EVENT_WHEEL, .at = middle(tour), .amount = i ? 8 : -8});
    move_from(tour, middle(tour));
    press(tour, '0', 0);
    end_stage(tour, view, "zoom");
}

static void tour_steps(Tour *tour, const char *view) {
    press(tour, KEY_RIGHT, 0);
    press(tour, KEY_RIGHT, 0);
    end_stage(tour, view, "first steps");
    /* Too far to press, and past the end means the last. */
    Buffer error = {0};
    editor_start(tour->editor, &(Start){.step = INT_MAX}, &error);
    buffer_free(&error);
    press(tour, KEY_LEFT, 0);
    drag_handle(tour, HANDLE_Q);
    press(tour, KEY_ESCAPE, 0);
    end_stage(tour, view, "last steps");
}

static void tour_view(Tour *tour, const char *view, int key, int tab_count) {
    press(tour, key, 0);
    end_stage(tour, view, "open");
    for (int tab = 1; tab <= tab_count; tab++) {
        char place[32];
        snprintf(place, sizeof place, "%s tab %d", view, tab);
        move_from(tour, middle(tour));
        for (int i = 0; i < MOVES; i++)
            send(tour, (Event){.kind = EVENT_TIME});
        end_stage(tour, place, "hover");
        if (tab == tab_count) {
            drag_handle(tour, HANDLE_CORNER);
            drag_handle(tour, HANDLE_PROBE);
            drag_line(tour);
            end_stage(tour, place, "drag");
            tour_camera(tour, place);
        }
        if (tab_count > 1) /* the Magnifier has neither tabs nor steps */
            tour_steps(tour, place);
        press(tour, 'm', 0);
    }
    press(tour, KEY_TAB, SHIFT);
    press(tour, KEY_TAB, 0);
    press(tour, KEY_ESCAPE, 0);
    end_stage(tour, view, "Tab");
}

static void tour_pixels(Tour *tour) {
    tour_view(tour, "Pixels", '4', 3);
    send(tour, (Event){.kind = EVENT_WHEEL, .at = middle(tour), .amount = -20});
    tour_view(tour, "Fine pixels", '4', 3);
}

static void tour_edits(Tour *tour) {
    press(tour, '1', 0);
    for (int rule = 0; rule < 4; rule++)
        press(tour, 'o', 0);
    end_stage(tour, "key", "O");
    for (const char *key = "tgfwl"; *key; key++) {
        press(tour, *key, 0);
        press(tour, 'z', CTRL);
        end_stage(tour, "key", (char[]){(char)toupper(*key), '\0'});
    }
}

static void tour_recovery(Tour *tour) {
    press(tour, 'w', 0);
    tour->time += 2000;
    send(tour, (Event){.kind = EVENT_TIME});
    end_stage(tour, "edit", "recovery file");
}

/* Prints its row and returns true, unless it misses and may be tried again. */
static bool tour_scene(MemoryHost *host, const WorstScene *scene, bool lists_stages, double *best,
                       bool is_last) {
    Buffer text = {0}, error = {0};
    worst_scene_write(scene, &text);
    memory_host_put(host, "bench.scene", buffer_text(&text));
    const bool has_polygons = !strncmp(buffer_text(&text), "polygon", strlen("polygon"));
    buffer_free(&text);

    const double began = milliseconds_worked();
    Tour tour = {.editor = editor_new(memory_host_next_run(host), "bench.scene", &error),
                 .rasteriser = host->desktop->rasteriser,
                 .lists_stages = lists_stages};
    tour.best = best;
    if (!tour.editor) {
        fprintf(stderr, "%s\n", buffer_text(&error));
        exit(1);
    }
    tour.image = image_for(&editor_frame(tour.editor)->canvas);
    rasteriser_draw(tour.rasteriser, &editor_frame(tour.editor)->canvas, &tour.image);
    const double opening = milliseconds_worked() - began;

    tour_view(&tour, "Board", '1', 5);
    if (has_polygons)
        tour_view(&tour, "3D", '2', 2);
    else
        tour_view(&tour, "Magnifier", '3', 1);
    if (!has_polygons)
        tour_pixels(&tour);
    tour_edits(&tour);
    tour_recovery(&tour);
    const int limit = scene->writing == IN_TENTHS ? MODEST_EVENT_LIMIT : EVENT_LIMIT;
    const bool is_met = opening <= OPENING_LIMIT && tour.slowest <= limit;
    if (is_met || is_last)
        printf("  %-32s %7.0f %7d %7.1f %7d  %s%s\n", scene->name, opening, OPENING_LIMIT,
               tour.slowest, limit, tour.slowest_stage, is_met ? "" : "  MISSED");
    fflush(stdout);
    free(tour.image.pixels);
    editor_free(tour.editor);
    return is_met || is_last;
}

void tour_worst_scenes(MemoryHost *host, const char *wanted) {
    printf("%-34s %7s %7s %7s %7s\n", "1280x800, worst scenes, ms", "opening", "target", "slowest",
           "target");
    for (const WorstScene *scene = WORST_SCENES; scene->name; scene++) {
        /* One event in hundreds meets a hiccup of the machine, which another try tells apart. */
        double best[STAGE_LIMIT] = {0};
        bool is_done = !strstr(scene->name, wanted);
        for (int tries = 1; !is_done; tries++)
            is_done = tour_scene(host, scene, *wanted, best, tries == TRIES);
    }
}
