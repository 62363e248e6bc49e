/* A scene and how it is being looked at. The editor changes this, and drawing only reads it. */
#ifndef EXHIBITS_DISPLAY_H
#define EXHIBITS_DISPLAY_H

#include "base/text.h"
#include "scene/scene.h"
#include "ui/frame.h"

/* Places in the table of views. The home view looks down on the whole scene, and shapes are added
 * there. The orbiting view shows it in 3D, the magnifying view what doubles make of it, and the
 * frustum's view what an eye sees of it. */
enum { HOME_VIEW = 0, ORBITING_VIEW = 1, MAGNIFYING_VIEW = 2, FRUSTUM_VIEW = 4, VIEW_LIMIT = 6 };

/* How far the student has got with a lesson's pages. */
typedef struct {
    size_t page;
    unsigned pages_done; /* a bit for each */
    uint64_t round;      /* the seed of its exercises */
    /* The rest starts afresh on every page. */
    int misses;
    uint64_t last_try;       /* a hash of what was typed */
    unsigned choices_missed; /* a bit for each */
    Phrase verdict, reply;   /* to the last answer */
    bool shows_hint, shows_panel;
    bool was_shown;   /* the answer or the solution */
    PageMark mark;    /* once this visit has done the page */
    size_t next_move; /* from 1 while Show me plays the solution, and otherwise 0 */
} Study;

typedef struct {
    Scene scene; /* during a drag it runs ahead of the history */
    Setup setup; /* the scene's own is how its file opens */
    /* For each keyword, the tab that its shapes of three corners have taken from the other kind,
     * such as a triangle's Walk or a polygon's Signs, or NULL. */
    const char *borrowed_topics[2];
    Box picture; /* which a view may share between its camera and other things */
    Viewport viewports[VIEW_LIMIT];
    bool is_probe_placed;     /* by its file or the user, and not only stood in for */
    bool is_pinned_for_steps; /* and so is freed when they end */
    Shape *probe;    /* P now, or NULL; the scene's probe is where a file or an edit put it */
    Shape *stand_in; /* until there is a P, the middle of the shape in focus, or NULL */
    size_t step;     /* from 1; 0 shows the finished answer */

    Point pointer;
    Handle hot, selected;
    bool dragging;
    bool nudging;      /* the selection was made with Tab, so the arrows move it */
    bool picture_only; /* a figure: it has no panel, controls or handles */
    bool shows_coordinates, hides_title, hides_grid;
    bool is_beside_text; /* which gives the numbers and signs, so the figure shows fewer */

    int lesson, example; /* which of the course's, or of the program's examples, from 1; or 0 */
    Study study;
    unsigned goals_met; /* a bit for each */
} Display;

static inline const Viewport *display_viewport(const Display *display) {
    return &display->viewports[display->setup.view];
}

static inline bool display_is_no_lesson(const Display *display) {
    return !scene_lesson(&display->scene);
}

/* NULL unless the scene is a lesson. */
static inline const Page *display_page(const Display *display) {
    const Lesson *lesson = scene_lesson(&display->scene);
    return lesson ? &lesson->pages[display->study.page] : NULL;
}

static inline bool page_is_done(const Display *display) {
    return display->study.pages_done >> display->study.page & 1;
}

/* Until it is answered, nothing on screen may give the answer away. */
static inline bool question_is_open(const Display *display) {
    return scene_is_guided(&display->scene) && display_page(display)->question.line &&
           !page_is_done(display);
}

/* With a z of 0. It is the origin if there is neither a P nor anything to stand in for it. */
static inline Vector probe_on_floor(const Display *display) {
    const Shape *probe = display->probe ? display->probe : display->stand_in;
    return probe ? vector_shadow(probe->points[0], 2) : (Vector){0};
}

/* Only an edit changes P's height, so that is always the scene's. */
static inline Vector probe_in_space(const Display *display) {
    Vector p = probe_on_floor(display);
    p.z = scene_probe(&display->scene).z;
    return p;
}

/* Whether P stays where it is when the pointer moves. */
static inline bool probe_is_held(const Display *display) {
    return display->setup.pinned || (display->nudging && display->selected.kind == HANDLE_PROBE) ||
           scene_is_guided(&display->scene);
}

/* The shape that the panel explains, or NULL. */
static inline const Shape *focused_shape(const Display *display) {
    return display->setup.focus ? display->scene.shapes[display->setup.focus - 1] : NULL;
}

/* Of that shape, or NULL. */
static inline const char *borrowed_topic(const Display *display) {
    const Shape *shape = focused_shape(display);
    return shape && shape_is_triangle(shape) ? display->borrowed_topics[shape->written.keyword]
                                             : NULL;
}

#endif
