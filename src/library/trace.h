/* Watches a literal algorithm run, and keeps what was known at one chosen step. To show another
 * step, run it again: the memory needed does not grow with the input. */
#ifndef LIBRARY_TRACE_H
#define LIBRARY_TRACE_H

#include "library/explain.h"
#include "library/list.h"

/* One kind for each line of a listing, with the fields that it fills. */
typedef enum hp_trace_kind {
    HP_LOCATE_AB, /* these three: sign, and value is the cross product */
    HP_LOCATE_BC,
    HP_LOCATE_CA,
    HP_LOCATE_OPPOSITE, /* truth */
    HP_LOCATE_OUTSIDE,  /* place */
    HP_LOCATE_ZEROS,    /* number */
    HP_LOCATE_INSIDE,   /* these three: truth, and the place that is returned if it is true */
    HP_LOCATE_ON_EDGE,
    HP_LOCATE_ON_VERTEX,
    HP_LOCATE_NO_AREA, /* place */

    HP_SHORTCUT_AB, /* these three: truth; sign and value from doubles, perhaps not finite */
    HP_SHORTCUT_AC,
    HP_SHORTCUT_BC,
    HP_SHORTCUT_FIRST_EXIT, /* these two: truth */
    HP_SHORTCUT_SECOND_EXIT,
    HP_SHORTCUT_INSIDE,

    HP_WEIGHTS_AB, /* these four: sign, value */
    HP_WEIGHTS_BC,
    HP_WEIGHTS_CA,
    HP_WEIGHTS_WHOLE,
    HP_WEIGHTS_NO_AREA, /* truth */
    HP_WEIGHTS_A,       /* these three: value */
    HP_WEIGHTS_B,
    HP_WEIGHTS_C,
    HP_WEIGHTS_DONE,

    HP_OWNS_AB, /* these three: sign, and value is the cross product */
    HP_OWNS_BC,
    HP_OWNS_CA,
    HP_OWNS_NUDGE_AB, /* these three: truth, and the sign afterwards */
    HP_OWNS_NUDGE_BC,
    HP_OWNS_NUDGE_CA,
    HP_OWNS_AGREE,

    HP_CUT_LAP,    /* number is i. Shown, but never a step */
    HP_CUT_EDGE,   /* a, b */
    HP_CUT_SIDE_A, /* these two: the vertex a, its sign, and value is its height */
    HP_CUT_SIDE_B,
    HP_CUT_VERTEX_POSITIVE, /* these two: truth, and the vertex a */
    HP_CUT_VERTEX_NEGATIVE,
    HP_CUT_SIGN_CHANGE,       /* truth */
    HP_CUT_CROSSING,          /* x on the edge from a to b, and value is t */
    HP_CUT_CROSSING_POSITIVE, /* these two: x */
    HP_CUT_CROSSING_NEGATIVE,
    HP_CUT_DONE,

    HP_WALK_START,
    HP_WALK_LAP,   /* number is k. Shown, but never a step */
    HP_WALK_SIDE,  /* the vertex a, its sign, and value is its height */
    HP_WALK_ABOVE, /* these two: truth */
    HP_WALK_BELOW,
    HP_WALK_KEEP_WHOLE, /* truth */
    HP_WALK_NOT_SPLIT,  /* truth */
    HP_WALK_SIGN_RULE,  /* truth, and number is the axis of the normal's largest component */
    HP_WALK_FLIP,       /* from here on, signs and heights are for the flipped line */
    HP_WALK_SWAP,       /* from here on, the run is the negative list */
    HP_WALK_HIGHEST,    /* the vertex a, its sign, and value is its height */
    HP_WALK_LOOK_BACK,  /* these two: truth; the end a; its neighbour b, with sign and value */
    HP_WALK_LOOK_ON,
    HP_WALK_BACK, /* these two: the run's new end a */
    HP_WALK_ON,
    HP_WALK_IN, /* these two: x on the edge from the end a to b, and value is t; x may be a */
    HP_WALK_OUT,
    HP_WALK_FILL_RUN,
    HP_WALK_FILL_REST,

    HP_INSIDE_START,
    HP_INSIDE_LAP, /* shown, but never a step. These seven: number is i, and the edge a, b */
    HP_INSIDE_EDGE,
    HP_INSIDE_SIDE, /* sign */
    HP_INSIDE_LEFT, /* these four: truth */
    HP_INSIDE_RIGHT,
    HP_INSIDE_BETWEEN,
    HP_INSIDE_SAME,
    HP_INSIDE_OPPOSITE, /* these four: truth, and the place that is returned if it is true */
    HP_INSIDE_ON_VERTEX,
    HP_INSIDE_ON_EDGE,
    HP_INSIDE_REST, /* this one returns its place either way. All twelve: seen */

    HP_CLIP_LINE_LAP, /* these two are shown, but never steps. All but the last: lap is k */
    HP_CLIP_EMPTY,
    HP_CLIP_LINE,
    HP_CLIP_EDGE_LAP, /* never a step. These six: number is i, the edge a, b, and sides */
    HP_CLIP_EDGE,
    HP_CLIP_SIDE_A, /* these two: sign */
    HP_CLIP_SIDE_B,
    HP_CLIP_KEEP,  /* truth */
    HP_CLIP_CROSS, /* truth, and x if it is true */
    HP_CLIP_CLOSE, /* truth says that some area is left */
    HP_CLIP_SWAP,
    HP_CLIP_DONE,

    HP_VISIT_NODE,    /* shown, but never a step. All eight: node and numbered */
    HP_VISIT_IS_CELL, /* truth */
    HP_VISIT_NUMBER,  /* number is the cell's */
    HP_VISIT_SIDE,    /* these five: sign */
    HP_VISIT_NEAR,    /* shown, but never steps. These four: number is that child */
    HP_VISIT_FAR,
    HP_VISIT_GO_FAR,
    HP_VISIT_GO_NEAR,

    HP_FILL_AB, /* only the last kind is ever a step. These three: value, up and left of the grid */
    HP_FILL_BC,
    HP_FILL_CA,
    HP_FILL_ROW,     /* lap is y */
    HP_FILL_DOWN_AB, /* these three: value, left of the row */
    HP_FILL_DOWN_BC,
    HP_FILL_DOWN_CA,
    HP_FILL_COLUMN,   /* number is x */
    HP_FILL_RIGHT_AB, /* these three: value */
    HP_FILL_RIGHT_BC,
    HP_FILL_RIGHT_CA,
    HP_FILL_PIXEL, /* pixel */

    HP_TRACE_KINDS
} hp_trace_kind;

/* For AB, BC and CA: the value one pixel to the left, even in column 0, what a step right adds,
 * and the value here. Each is the true one, rounded once. */
typedef struct hp_pixel {
    size_t column, row;
    hp_value before[3], step[3], here[3];
    int signs[3];
    bool covered;
    size_t filled; /* so far, with this one */
} hp_pixel;

/* What the edges so far have said of P. */
typedef struct hp_seen {
    bool left, right, edge, vertex;
} hp_seen;

typedef struct hp_trace_step {
    hp_trace_kind kind;
    int line; /* in the source, for hp_listing_row */
    bool truth;
    int sign;
    size_t number, lap;
    hp_value value;
    union {
        struct {
            hp_point a, b, x;
            int sides[2];
            hp_seen seen;
        };
        struct {
            size_t node, numbered; /* the cells with numbers up to this have been visited */
        };
        hp_pixel pixel;
    };
    /* In a run's last step: what locate returns, and what the shortcut, weights or owns returns. */
    hp_place place;
    bool result;
    /* Cut and walk only add to their lists, so this many of the final points are there by now.
     * For a clip, the first is the length of `out`. */
    size_t positive_count, negative_count;
} hp_trace_step;

typedef struct hp_tracer {
    size_t wanted;      /* the caller sets it. From 1, and beyond the end means the last */
    size_t count;       /* of the whole run's steps */
    hp_trace_step step; /* the wanted one */
    /* Private. */
    hp_trace_step latest[HP_TRACE_KINDS];
    const hp_list *positive, *negative;
} hp_tracer;

/* The latest step of a kind, up to the wanted one. NULL if its line has not run in this lap. */
const hp_trace_step *hp_tracer_find(const hp_tracer *trace, hp_trace_kind kind);

/* ---- For the algorithms, whose `trace` may be NULL ---- */

/* The lists are NULL except for a split. */
void hp_tracer_start(hp_tracer *trace, const hp_list *positive, const hp_list *negative);
void hp_tracer_record(hp_tracer *trace, int line, hp_trace_step step);

/* Marks a function for src/build/listings.sh, which also drops every line that starts with STEP.
 * Inlining it lets a call without a trace cost nothing extra. */
#define LISTED HP_INLINE
#define LISTED_RECURSIVE static

/* Reports the line above. */
#define STEP(...) HP_TRACE(trace->count++, __LINE__, __VA_ARGS__)
/* Reports the line below, which may jump or return before a STEP after it could run. */
#define STEP_AHEAD(...) HP_TRACE(trace->count++, __LINE__ + 1, __VA_ARGS__)
/* Gives the line above a value without making it a step. */
#define STEP_UNCOUNTED(...) HP_TRACE(trace->count, __LINE__, __VA_ARGS__)

#define HP_TRACE(steps_before, line, ...)                                                          \
    (trace && (steps_before) < trace->wanted                                                       \
         ? hp_tracer_record(trace, line, (hp_trace_step){.kind = __VA_ARGS__})                     \
         : (void)0)

#endif
