/* A convex polygon split by a line or a plane: the Cut and Walk tabs. The Board and the 3D view are
 * two exhibits that share all of this.
 *
 * split.c runs the algorithms and fills the panel, picture.c draws, and lessons.c has the words
 * that lessons can use. */
#ifndef EXHIBITS_SPLIT_SPLIT_H
#define EXHIBITS_SPLIT_SPLIT_H

#include "exhibits/exhibit.h"

typedef enum { TAB_CUT, TAB_WALK } SplitTab;

/* A flat convex polygon has two at most, but one that is not flat can have many. */
enum { MOST_CROSSINGS_SHOWN = 12 };

/* The exhibit's state: the facts, and how much of them the algorithm knows at the current step. */
typedef struct {
    SplitTab tab;
    SplitFacts facts;
    Trace trace; /* empty if the shape has too many vertices to step through */

    Pieces pieces;
    size_t signs_known; /* of so many vertices, from V0 on */
    bool is_flipped;    /* the walk's sign rule has the line turned round */
    SplitFacts seen;    /* the facts for the line as the code has it, turned or not */
    const Crossing *found[MOST_CROSSINGS_SHOWN]; /* in the order in which the code finds them */
    size_t found_count;
} Split;

static inline int split_known_sign(const Split *split, size_t vertex) {
    return vertex < split->signs_known ? split->seen.signs[vertex] : SIGN_UNKNOWN;
}

/* What a line of code is about. */
typedef struct {
    size_t a, b;   /* an edge, in the code's order, which is backwards when the walk goes back */
    size_t vertex; /* whichever of the two the line looks at */
    const Crossing *crossing; /* on that edge, if the line makes or uses one */
} StepSubject;

/* ---- split.c ---- */

extern const Topic SPLIT_TOPICS[];

/* It takes the view because the 3D view may tilt the plane. */
Steps split_compute(Split *split, const Display *display, const View *view, Arena *arena);
StepSubject split_subject(const Split *split, const Step *step);
size_t split_step_after_lap(const void *state, const Display *display, bool forwards);
void split_explain(const Drawing *drawing, Blocks *out);
void split_narrate(const Drawing *drawing, Narration *out);
size_t split_buttons(const Drawing *drawing, Button *out);

/* ---- picture.c ---- */

void split_picture(const Drawing *drawing);
/* Its parts. Side 1 or -1 draws what is on that side of the plane, and 0 all the rest. */
void split_draw_side(const Drawing *drawing, int side);
void split_draw_marks(const Drawing *drawing, int side);
void split_draw_labels(const Drawing *drawing);
/* A copy of the drawing in which N points the way that the code has it at this step. */
Drawing split_drawing(const Drawing *drawing);

/* ---- lessons.c ---- */

extern const Condition SPLIT_CONDITIONS[];
extern const Quantity SPLIT_QUANTITIES[];
extern const Sketch SPLIT_SKETCHES[];

/* Whether one of its goals is. The page may be NULL. */
bool page_is_about_area(const Page *page);

#endif
