/* Watches an algorithm run, and keeps what was known at one chosen step. To show another step, run
 * it again.
 *
 * Each line of an algorithm reports its kind and one whole number, by a marker from margin.h. */
#ifndef ALGORITHMS_TRACE_H
#define ALGORITHMS_TRACE_H

#include "algorithms/outline.h"

/* One kind for each line, in the order of the lines, with the value that it reports. A line with a
 * condition reports whether that held, unless something else is said. A note reports a value
 * without being a step of its own, and a LAP is the start of an iteration. */
typedef enum {
    LOCATE_AB, /* these three: the sign */
    LOCATE_BC,
    LOCATE_CA,
    LOCATE_OPPOSITE,
    LOCATE_OUTSIDE,
    LOCATE_ZEROS, /* how many */
    LOCATE_INSIDE,
    LOCATE_ON_EDGE,
    LOCATE_ON_VERTEX,
    LOCATE_NO_AREA,

    SHORTCUT_AB, /* these two and BC: whether the cross product, in doubles, is above 0 */
    SHORTCUT_AC,
    SHORTCUT_FIRST_EXIT,
    SHORTCUT_BC,
    SHORTCUT_SECOND_EXIT,
    SHORTCUT_INSIDE,

    WEIGHTS_AB, /* these four: the sign */
    WEIGHTS_BC,
    WEIGHTS_CA,
    WEIGHTS_WHOLE,
    WEIGHTS_NO_AREA,
    WEIGHTS_A, /* these three: the sign */
    WEIGHTS_B,
    WEIGHTS_C,
    WEIGHTS_DONE,

    OWNS_AB, /* these six: the sign after the line */
    OWNS_BC,
    OWNS_CA,
    OWNS_NUDGE_AB,
    OWNS_NUDGE_BC,
    OWNS_NUDGE_CA,
    OWNS_AGREE,

    CUT_LAP, /* a note. These two: i */
    CUT_EDGE,
    CUT_SIDE_A, /* these two: the sign */
    CUT_SIDE_B,
    CUT_VERTEX_POSITIVE,
    CUT_VERTEX_NEGATIVE,
    CUT_SIGN_CHANGE,
    CUT_CROSSING, /* these three: i, which is the crossing's edge */
    CUT_CROSSING_POSITIVE,
    CUT_CROSSING_NEGATIVE,
    CUT_DONE,

    WALK_START,
    WALK_LAP,  /* a note: k */
    WALK_SIDE, /* the sign */
    WALK_ABOVE,
    WALK_BELOW,
    WALK_KEEP_WHOLE,
    WALK_NOT_SPLIT,
    WALK_SIGN_RULE,
    WALK_FLIP,
    WALK_SWAP,
    WALK_HIGHEST,   /* i */
    WALK_LOOK_BACK, /* these two: i. The loop goes on if the vertex before it is not below */
    WALK_BACK,
    WALK_LOOK_ON, /* these two: j */
    WALK_ON,
    WALK_IN,  /* i */
    WALK_OUT, /* j */
    WALK_FILL_RUN,
    WALK_FILL_REST,

    INSIDE_START,
    INSIDE_LAP, /* a note. These two: i */
    INSIDE_EDGE,
    INSIDE_SIDE, /* the sign */
    INSIDE_LEFT, /* these four: the variable after the line */
    INSIDE_RIGHT,
    INSIDE_BETWEEN,
    INSIDE_SAME,
    INSIDE_OPPOSITE,
    INSIDE_ON_VERTEX,
    INSIDE_ON_EDGE,
    INSIDE_REST,

    CLIP_LINE_LAP, /* these two are notes. These three: k */
    CLIP_EMPTY,
    CLIP_LINE,
    CLIP_EDGE_LAP, /* a note. These two: i */
    CLIP_EDGE,
    CLIP_SIDE_A, /* these two: the sign */
    CLIP_SIDE_B,
    CLIP_KEEP,
    CLIP_CROSS,
    CLIP_AREA, /* whether some area is left */
    CLIP_SWAP, /* k */
    CLIP_DONE,

    VISIT_NODE, /* a note. All eight: the node i. Ignore any that is not about the step's node */
    VISIT_IS_CELL,
    VISIT_NUMBER,
    VISIT_SIDE,
    VISIT_NEAR, /* these two are notes */
    VISIT_FAR,
    VISIT_GO_FAR,
    VISIT_GO_NEAR,

    FILL_AB, /* all but the last are notes */
    FILL_BC,
    FILL_CA,
    FILL_ROW, /* y */
    FILL_DOWN_AB,
    FILL_DOWN_BC,
    FILL_DOWN_CA,
    FILL_COLUMN, /* x */
    FILL_RIGHT_AB,
    FILL_RIGHT_BC,
    FILL_RIGHT_CA,
    FILL_PIXEL, /* how many pixels are filled so far, with this one */

    PROJECT_LAP, /* the two laps are notes. All seven: i */
    PROJECT_X,
    PROJECT_Y,
    PROJECT_ACROSS,
    PROJECT_UP,
    PROJECT_FAN_LAP,
    PROJECT_TRIANGLE,

    BLEND_START, /* these two are notes */
    BLEND_LAP,   /* these four: i */
    BLEND_SHARE,
    BLEND_TOP,
    BLEND_BOTTOM,
    BLEND_DONE,

    STEP_KINDS
} StepKind;

typedef struct {
    StepKind kind;
    int value;
    bool has_run;
} Step;

/* Set `wanted`, and pass it to an algorithm. Every algorithm also takes NULL. */
typedef struct {
    size_t wanted; /* from 1. Past the end means the last */
    size_t count;  /* of the whole run's steps */
    Step step;     /* the wanted one */
    /* As they were then: a split's positive and negative list, or a clip's `in` and `out`. */
    Outline lists[2];

    /* Private. */
    Step latest[STEP_KINDS];
    StepKind last_kept, last_run;
    const Outline *watched[2];
    Arena *arena;
} Trace;

/* The latest step of a kind, up to the wanted one. NULL if its line has not run in this iteration.
 */
const Step *trace_find(const Trace *trace, StepKind kind);

/* ---- For the algorithms themselves ---- */

void trace_start(Trace *trace);
/* Call after trace_start. At the wanted step, the two lists are copied into the arena. */
void trace_watch(Trace *trace, Arena *arena, const Outline *first, const Outline *second);
/* What the markers call. It returns the trace, so that a marker can stand as an argument. */
Trace *trace_report(Trace *trace, StepKind kind, int value, bool is_step);
/* A line that returns never reaches its marker. After a run that ended so, this reports it: it is
 * the line after the last one that was reported. */
void trace_return(Trace *trace, int value);

/* ---- The algorithms as text ---- */

typedef struct {
    const char *text;
    StepKind kind; /* or STEP_KINDS, if the line has no marker */
} ListingRow;

typedef struct {
    const char *name;
    const ListingRow *rows; /* the function's body */
    size_t count;
    const char *program; /* the whole function after its helpers in plain doubles. It compiles */
} Listing;

extern const Listing LISTING_LOCATE, LISTING_SHORTCUT, LISTING_WEIGHTS, LISTING_OWNS, LISTING_CUT,
    LISTING_WALK, LISTING_INSIDE, LISTING_CLIP, LISTING_VISIT, LISTING_FILL, LISTING_PROJECT,
    LISTING_BLEND;

/* The index of the row that reports this kind. */
size_t listing_row(const Listing *listing, StepKind kind);

#endif
