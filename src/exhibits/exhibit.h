/* An exhibit is one subject, such as the triangle test or clipping, in a folder of its own. This is
 * all that the shell, the editor and the course know of it.
 *
 * For each frame the shell calls `compute`, which runs the algorithm, then `picture`, which draws,
 * and then `explain` or `narrate`, which say what happened. What an exhibit does not need stays
 * NULL, and each of its lists ends with an empty row. */
#ifndef EXHIBITS_EXHIBIT_H
#define EXHIBITS_EXHIBIT_H

#include "algorithms/trace.h"
#include "exhibits/crowd.h"
#include "exhibits/display.h"
#include "explain/working.h"
#include "scene/edit.h"
#include "ui/column.h"
#include "ui/widgets.h"

/* ---- What an exhibit says about one step ---- */

enum { LISTING_ROW_LIMIT = 32, WORKING_LIMIT = 2 };

/* What a line of the listing holds. The sign colours it. */
typedef struct {
    Phrase phrase;
    int sign;
} LineValue;

typedef struct {
    Phrase title;    /* a few words on what happens */
    Phrase progress; /* in place of "Step 3 of 8" */
    LineValue values[LISTING_ROW_LIMIT];
    Working workings[WORKING_LIMIT]; /* those that have a name */
    Buffer remark;
    Table table;  /* in place of the workings, if it has rows */
    Blocks after; /* what is shown under all that, such as the pieces so far */
} Narration;

void narration_free(Narration *narration);

LineValue value_of_sign(int sign);
LineValue value_of_truth(bool truth);

/* ---- Views, and what a frame is drawn with ---- */

struct Drawing;

/* A way of looking at the scene, with a button in the top bar. Exhibits may share one. */
typedef struct {
    const char *word, *label, *hint;
    int key;
    bool (*shows)(const Scene *scene, const Shape *shape);
    bool is_spatial;      /* its camera orbits, and planes can be seen */
    bool tabs_are_stages; /* each takes up what the one before leaves, so a talk visits them all */
    /* A view that has this needs a frustum, and has no P. With 1 it opens a scene that has one. */
    Handler open_frustum;
    /* The camera's part of the picture. */
    Box (*arrange)(const Display *display, Box picture);
    void (*aim)(const Display *display, Viewport *viewport);
    /* The line or plane as it is shown, or NULL. A view without this shows no lines. */
    const HalfSpace *(*cutter)(Arena *arena, const Scene *scene, const Setup *setup);
    /* The line has been flipped, and the cutter must stay where it is. */
    void (*flip)(Setup *setup);
    /* The side of the cells to whose centres P and the corners snap, in place of the grid. */
    double (*cell_side)(const Display *display);
    /* The bare scene with a page's sketches, in place of the exhibit's picture. */
    void (*sketch)(const struct Drawing *drawing);
} View;

typedef struct {
    const Listing *listing; /* of the algorithm that ran */
    const Trace *trace;
    size_t count;
    size_t shown;     /* how many of them: none while the answers are hidden */
    bool is_stepping; /* the last one shown is being explained */
    bool is_complete; /* the answer may be shown */
} Steps;

/* What every part of a frame is drawn with. */
typedef struct Drawing {
    Frame *frame;
    Arena *arena; /* for whatever is worked out for this frame */
    Canvas *canvas;
    const Theme *theme;
    const Display *display;
    const Scene *scene;
    const Setup *setup;
    const Camera *camera;
    const struct Exhibit *exhibit;
    const Shape *shape; /* in focus, or NULL */
    size_t index;
    const HalfSpace *cutter; /* as the view shows it, or NULL */
    const Crowd *crowd;      /* the shapes to draw */
    const void *state;       /* the exhibit's own, as `compute` left it */
    Steps steps;
    bool flips_normal; /* the step has turned the line round */
    Box picture;
    double list_scroll;  /* a negative one follows the step */
    double spare_height; /* in the panel, for a long list to grow into */
} Drawing;

/* ---- The exhibit ---- */

/* What an exhibit's command may change, and what it may ask of the editor. */
typedef struct Change {
    const Display *display;
    Setup *setup;
    void *state;
    const char *topic; /* a tab to open */
    int example;       /* from 1, to open the scene that is written in `example_text` */
    Buffer example_text;
    const char *notice; /* to say afterwards */
} Change;

/* Gestures that an exhibit may take over, given in the place of a command's key. */
enum {
    ON_WHEEL = -1,       /* in place of zooming. The argument is the number of notches */
    ON_SHIFT_ARROW = -2, /* in place of moving the camera. The argument is the key */
    ON_CONTROL_DRAG = -3 /* the exhibit's HANDLE_CONTROL is following the pointer */
};

/* A row of the Explain menu, in the exhibit's view. A gesture has no label, and is in no menu. */
typedef struct {
    const char *label;
    int key;
    Handler run;
    int argument;
    bool (*applies)(const Display *display);
} ExhibitCommand;

typedef struct {
    const char *word, *label;
} Topic;

typedef struct Exhibit {
    const View *view;
    /* Whether it has something to say about the shape, which is NULL if none is in focus. */
    bool (*can_explain)(const Scene *scene, const Shape *shape);
    bool uses_probe, uses_lines; /* dragging what it uses does not move the focus */
    bool uses_all_lines;         /* if not, a new line replaces the first */
    const Topic *topics;         /* its tabs, which table.c sets in a row with others' */
    const Term *const *options;
    const ExhibitCommand *commands;
    const Condition *conditions; /* these three are words for lessons */
    const Quantity *quantities;
    const Sketch *sketches;

    size_t state_size; /* it starts as zeros for each document */
    /* Runs the algorithm. What it leaves in the state may point into the arena. */
    Steps (*compute)(void *state, const Display *display, Arena *arena);

    void (*picture)(const Drawing *drawing);
    /* Adds what the panel says, which starts with a headline. */
    void (*explain)(const Drawing *drawing, Blocks *out);
    /* For those who cannot see it, what the picture shows besides the scene and its signs. */
    void (*describe)(const Display *display, Arena *arena, Blocks *out);
    /* While stepping, this is called in place of `explain`. */
    void (*narrate)(const Drawing *drawing, Narration *narration);
    /* A stretch of steps that can be taken at once, such as a "row", and the step that ends the
     * next one or the one before. A stage without a name has no button, and only a clicker takes
     * it. */
    const char *stage;
    size_t (*step_after_stage)(const void *state, const Display *display, bool forwards);
    /* Fills in up to two buttons, to stand beside "Step through". Returns how many. */
    size_t (*buttons)(const Drawing *drawing, Button *buttons);
    /* What the pointer can do in the picture. Sentences are separated by \t, the most useful first.
     */
    const char *(*hint)(const Drawing *drawing);

    /* Replaces the shape by its pieces. Without this, Enter cuts every polygon by one line. */
    EditResult (*keep)(Scene *scene, size_t shape);
} Exhibit;

static inline Action exhibit_action(Handler run, int argument) {
    return (Action){"exhibit", argument, run};
}

/* The function that the exhibit has for ON_WHEEL or another gesture, or NULL. */
Handler exhibit_handler(const Exhibit *exhibit, int gesture);

/* For `can_explain`. A triangle is any shape with three corners. */
bool explains_no_shape(const Scene *scene, const Shape *shape);
bool explains_any_shape(const Scene *scene, const Shape *shape);
bool explains_any_shape_or_none(const Scene *scene, const Shape *shape);
bool explains_triangle(const Scene *scene, const Shape *shape); /* on the floor, with P */
bool explains_triangle_or_none(const Scene *scene, const Shape *shape);
bool explains_triangle_in_space(const Scene *scene, const Shape *shape);
/* Whether the exhibit has one of those last three. */
bool exhibit_is_for_triangles(const Exhibit *exhibit);

/* For a command's `applies`. */
static inline bool display_has_focus(const Display *display) {
    return focused_shape(display);
}

/* For `shows`. The last leaves out the shapes that are written as triangles and tested in 2D,
 * unless there is a plane to cut them. */
bool shows_any_shape(const Scene *scene, const Shape *shape);
bool shows_flat_triangle(const Scene *scene, const Shape *shape);
bool shows_in_space(const Scene *scene, const Shape *shape);

static inline bool view_shows(const View *view, const Scene *scene, const Shape *shape) {
    return view->shows(scene, shape);
}

/* Whether P follows the pointer, unless it is held. */
static inline bool view_has_free_probe(const View *view) {
    return !view->is_spatial;
}

static inline bool view_has_lines(const View *view) {
    return view->cutter;
}

bool view_shows_probe(const View *view, const Scene *scene);

/* The scene's own, in a view that shows no lines. It may be NULL. */
const HalfSpace *view_cutter(Arena *arena, const View *view, const Scene *scene,
                             const Setup *setup);
/* Also those that the page has yet to reveal, so that the picture stands still when it does. */
void bounds_add_sketches(Bounds *bounds, const Display *display);
/* Round all that the view shows, or with `only` just that shape and P. */
Bounds view_bounds(const View *view, const Display *display, const Shape *only);

/* The place of `word` among the topics, or -1. */
int topic_index(const Topic *topics, const char *word);
/* Which of an exhibit's own topics is open. To open one, see table_choose. */
int topic_shown(const Topic *topics, const Display *display);

/* The step to ask a tracer for, and how far the display has got through its run. */
size_t step_wanted(const Display *display);
Steps steps_of(const Display *display, const Listing *listing, const Trace *trace, size_t count);

/* A sketch waits until its page is done if the page says so, or if it would show the answer. A drag
 * may also take away what it is about. */
bool layer_is_shown(const Display *display, const Layer *layer);

#endif
