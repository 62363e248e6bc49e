/* The Camera view: from a shape in space to its pixels and their values. Its three tabs are three
 * exhibits with one kind of state. camera.c works that out, picture.c draws it, panel.c says it,
 * and lessons.c has the words for lessons. */
#ifndef EXHIBITS_CAMERA_CAMERA_H
#define EXHIBITS_CAMERA_CAMERA_H

#include "exhibits/clip/clip.h"
#include "explain/screen.h"

/* A fan of more triangles would be slow to fill, and too fine to see. */
enum { MOST_CORNERS_PROJECTED = 40 };

typedef enum { CAMERA_CLIP, CAMERA_PROJECT, CAMERA_VALUES } CameraTab;

/* What the eye sees of the shape in focus. */
typedef struct {
    Clip clip; /* first, so that the Clip exhibit's functions can take this state for their own */
    CameraTab tab;
    const Shape *shape; /* NULL if there is nothing to clip */
    bool skips_clip;
    ScreenFacts screen;
    Trace trace;        /* of the projection or of the blend */
    size_t corners_due; /* how much of the projection is done at this step */
    size_t triangles_due;

    /* A covered pixel: the one that is pointed at, or else the one that is kept. The Values tab
     * always needs one, and takes the middle one if it must. */
    bool has_pixel, is_pointed_at, is_kept;
    int x, y;
    Sample sample;
    Phrase value_name;
    Blend blend;
} Sight;

/* ---- camera.c ---- */

extern const Term SKIP_OPTION, PIXEL_OPTION;

Sight sight_of_page(Arena *arena, const Scene *scene);
/* The value at a corner that a checkerboard goes by: u for axis 0 and v for axis 1, or if there is
 * no such value, the first or the second weight. */
Number sight_texture(Arena *arena, const Sight *sight, Corner corner, int axis);
void camera_keep_pixel(Change *change, int unused);
void camera_go_wrong(Change *change, int unused);
void camera_open_example(Change *change, int number);

/* ---- picture.c ---- */

/* The world's part of the picture. The Values tab shows no world, and takes it all. */
Box camera_arrange(const Display *display, Box picture);
void camera_aim(const Display *display, Viewport *viewport);
/* Looks at the screen, whose units are pixels. The Values tab has a second at the left. */
Camera camera_of_screen(const Display *display, bool is_left);
/* A point of the world, with the ray from the eye to it. */
void camera_mark_point(const Drawing *drawing, Vector point, const char *name);
void camera_picture(const Drawing *drawing);

/* ---- panel.c ---- */

void camera_explain(const Drawing *drawing, Blocks *out);
void camera_narrate(const Drawing *drawing, Narration *out);
size_t camera_buttons(const Drawing *drawing, Button *out);

/* ---- lessons.c ---- */

extern const Condition CAMERA_CONDITIONS[];
extern const Quantity CAMERA_QUANTITIES[];
extern const Sketch CAMERA_SKETCHES[];

/* ---- Tabs ---- */

static const Topic CAMERA_TOPICS[] = {
    {"clip", "Clip"}, {"project", "Project"}, {"values", "Values"}, {NULL, NULL}};

static inline CameraTab camera_tab(const Display *display) {
    return (CameraTab)topic_shown(CAMERA_TOPICS, display);
}

#endif
