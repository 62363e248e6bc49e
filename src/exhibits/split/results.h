/* The facts about the shape in focus, and how much of them the current step has reached. */
#ifndef EXHIBITS_SPLIT_RESULTS_H
#define EXHIBITS_SPLIT_RESULTS_H

#include "exhibits/exhibit.h"

typedef enum { TAB_CUT, TAB_WALK } SplitTab;
extern const Topic SPLIT_TOPICS[];

/* Edge by edge there can be many, but only where the polygon is not flat. */
enum { MOST_CROSSINGS_SHOWN = 12 };

typedef struct {
    SplitFacts facts;
    SplitTab tab;
    bool has_run; /* a convex shape and a cutter were there to run the algorithm on */
    Trace trace;  /* empty if the shape has too many vertices to step through */

    /* At the current step. */
    Outline lists[2]; /* positive and negative */
    size_t signs_known;
    bool is_flipped; /* the sign rule has the line turned round */
    SplitFacts seen; /* the facts as the code sees them, so for the flipped line if it is */
    const Crossing *found[MOST_CROSSINGS_SHOWN]; /* in the order in which the code finds them */
    size_t found_count;
} SplitResults;

/* For the cutter as the view shows it. */
Steps split_compute(SplitResults *results, const Display *display, const View *view, Arena *arena);

/* As the code sees it at this step: SIGN_UNKNOWN until it has been worked out. */
int vertex_sign(const SplitResults *results, size_t vertex);
/* The names in both lists so far. */
void add_pieces(const SplitResults *results, Blocks *out);

/* What a line of code is about. */
typedef struct {
    size_t a, b;   /* an edge, in the code's order, which is backwards when the walk goes back */
    size_t vertex; /* whichever of the two the line looks at */
    const Crossing *crossing; /* on that edge, if the line makes or uses one */
} StepSubject;

StepSubject step_subject(const SplitResults *results, const Step *step);

static inline bool split_shows_answer(const SplitResults *results, Steps steps) {
    return results->has_run && steps.is_complete;
}

static inline const SplitResults *split_results(const Drawing *drawing) {
    return drawing->state;
}

#endif
