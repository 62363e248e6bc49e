/* The answer for the polygon in focus, and how much of it the current step has reached. */
#ifndef EXHIBITS_SPLIT_RESULTS_H
#define EXHIBITS_SPLIT_RESULTS_H

#include "exhibits/exhibit.h"
#include "explain/facts.h"

typedef enum { TAB_CUT, TAB_WALK } SplitTab;
extern const Topic SPLIT_TOPICS[];

/* Edge by edge there can be many, but only where the polygon is not flat. */
enum { CROSSING_LIMIT = 12 };

typedef struct {
    hp_vec3 at;
    size_t edge; /* its first vertex */
    size_t name; /* even where the boundary goes from + to -, and odd where it comes back */
    bool is_known;
} Crossing;

typedef struct {
    /* What was run. Nothing is run again while these stay the same. */
    Shape *shape;
    Cutter cutter;
    SplitTab tab;

    PolygonAnswer answer; /* the library's */
    bool has_run;         /* a valid polygon and a cutter were there to run the algorithm on */
    hp_tracer trace;      /* empty if the polygon has too many vertices to step through */
    hp_point *points;     /* one block for the vertices and both lists, kept from run to run */
    size_t point_capacity;
    hp_list lists[2]; /* positive and negative, as the whole run leaves them */
    Crossing crossings[CROSSING_LIMIT];
    size_t crossing_count;

    /* At the current step. */
    size_t signs_known, listed[2];
    int facing; /* -1 while the sign rule has the line turned round */
} SplitResults;

Steps split_compute(SplitResults *results, const Display *display, Cutter cutter);
void split_release(void *state);

/* As the code sees it at this step: SIGN_UNKNOWN until it has been worked out. */
int vertex_sign(const SplitResults *results, size_t vertex);
/* NULL for a vertex, and past the limit. */
const Crossing *crossing_of(const SplitResults *results, hp_point point);
/* "V3" or "X1". */
Phrase point_name(const SplitResults *results, hp_point point);
/* The names in both lists so far. */
void name_pieces(const SplitResults *results, Buffer names[2]);

static inline bool split_shows_answer(const SplitResults *results, Steps steps) {
    return results->has_run && steps.is_complete;
}

static inline const SplitResults *split_results(const Drawing *drawing) {
    return drawing->state;
}

#endif
