/* A scene and how it is being looked at. The editor changes this, and drawing only reads it. */
#ifndef EXHIBITS_DISPLAY_H
#define EXHIBITS_DISPLAY_H

#include "scene/scene.h"
#include "ui/frame.h"

/* The first view looks down on the whole scene, and shapes are added there. The second orbits it.
 */
enum { HOME_VIEW = 0, ORBITING_VIEW = 1, VIEW_LIMIT = 6 };

/* How far the checking of a lesson's goals has got since the last change. */
typedef struct {
    unsigned undecided; /* a bit for each goal */
    size_t turn;        /* whose it is */
    struct {
        size_t conditions_held, shapes_tried;
    } goals[LESSON_GOAL_LIMIT];
} GoalSearch;

typedef struct {
    Scene scene; /* during a drag it runs ahead of the history */
    Setup setup; /* the scene's own is how its file opens */
    Viewport viewports[VIEW_LIMIT];
    bool has_probe;
    bool is_probe_placed; /* by its file or the user, and not only stood in for */
    hp_vec2 probe;        /* P now; the scene's probe is where a file or an edit put it */
    size_t step;          /* from 1; 0 shows the finished answer */

    Point pointer;
    Handle hot, selected;
    bool dragging;
    bool nudging;      /* the selection was made with Tab, so the arrows move it */
    bool picture_only; /* with no panel and no controls */
    bool shows_coordinates, hides_title;

    int lesson, example; /* which of the program's own this is, from 1, or 0 */
    unsigned goals_met;  /* a bit for each */
    GoalSearch goal_search;
} Display;

static inline const Viewport *display_viewport(const Display *display) {
    return &display->viewports[display->setup.view];
}

static inline bool display_is_no_lesson(const Display *display) {
    return !scene_lesson(&display->scene);
}

/* Only an edit changes P's height, so that is always the scene's. */
static inline hp_vec3 probe_in_space(const Display *display) {
    return (hp_vec3){display->probe.x, display->probe.y, display->scene.probe_z};
}

/* Whether P stays where it is when the pointer moves. */
static inline bool probe_is_held(const Display *display) {
    return display->setup.pinned || display->selected.kind == HANDLE_PROBE;
}

/* The shape that the panel explains, or NULL. */
static inline const Shape *focused_shape(const Display *display) {
    return display->setup.focus ? display->scene.shapes[display->setup.focus - 1] : NULL;
}

#endif
