/* Everything that a frame is drawn from. The editor changes it; views only read it. */
#ifndef VIEWS_STATE_H
#define VIEWS_STATE_H

#include "canvas/camera.h"
#include "scene/scene.h"
#include "ui/field.h"

enum { VIEW_COUNT = 3, LESSON_LIMIT = 40, TILT_STEP = 5, TILT_STEPS = 90 / TILT_STEP };

/* A part that is not shown has no height. */
typedef struct {
    Box top, bottom, panel;
    Box lesson; /* above the picture; when there is no room there, the panel holds the lesson */
    Box picture;
    Box tilt, gallery; /* within the picture of the 3D view */
    Box maps;          /* within the Magnifier's */
} Layout;

typedef enum { OVERLAY_NONE, OVERLAY_MENU, OVERLAY_HELP, OVERLAY_DIALOG } Overlay;

typedef struct {
    const char *title;
    Buffer detail;
    bool failed; /* the detail says what was wrong */
    bool has_field;
    Field field;
    const char *yes, *discard; /* the buttons besides Cancel; `discard` may be NULL */
} Dialog;

typedef struct {
    const Scene *scene;
    Setup setup;
    double width, height, scale;
    bool light;
    bool bare; /* the picture alone */
    Layout layout;
    Camera cameras[VIEW_COUNT];
    struct {
        hp_vec3 centre;
        double radius;
    } stage; /* what the 3D view's floor and plane are sized to */

    bool has_probe;
    hp_vec2 probe;
    size_t step; /* from 1; 0 shows the finished answer */
    int cell_x, cell_y;

    Point pointer;
    Handle hot, selected;
    bool dragging;
    bool nudging;                 /* the selection was made with Tab, so the arrows move it */
    double scrolls[SCROLL_COUNT]; /* a negative one follows the step or the chosen row */

    Overlay overlay;
    Menu menu;
    int menu_row; /* chosen with the arrows, or -1 */
    Dialog dialog;
    Buffer notice;
    bool notice_is_error;

    int lesson; /* from 1; 0 outside the course */
    int lesson_count;
    char *lesson_titles[LESSON_LIMIT];
    unsigned goals_met; /* a bit for each */
    bool offers_recovery;
    bool unavailable[COMMAND_COUNT];
} ViewState;

/* The line or plane as this view shows it. */
static inline Cutter shown_cutter(const ViewState *state) {
    return cutter_tilted(scene_cutter(state->scene), setup_tilt(&state->setup));
}

/* Whether P stays where it is when the pointer moves. */
static inline bool probe_is_held(const ViewState *state) {
    return state->setup.pinned || state->selected.kind == HANDLE_PROBE;
}

/* The shape that the panel explains, or NULL. */
static inline const Shape *focused_shape(const ViewState *state) {
    return state->setup.focus ? state->scene->shapes[state->setup.focus - 1] : NULL;
}

/* The 3D view has no triangles, and the Magnifier nothing else. */
static inline bool view_shows(ViewKind view, const Shape *shape) {
    return view != (shape->kind == SHAPE_TRIANGLE ? VIEW_3D : VIEW_MAGNIFIER);
}

#endif
