/* Blocks that several exhibits' panels share. */
#ifndef EXHIBITS_COMMON_PANEL_H
#define EXHIBITS_COMMON_PANEL_H

#include "exhibits/exhibit.h"
#include "explain/facts.h"
#include "explain/pixels.h"
#include "number/print.h"
#include "ui/marks.h"

/* ---- The answer, P and lists ---- */

/* The headline that gives the answer, in the colour of `sign`. While the answers are hidden, a
 * question takes its place. The sentence has room for `lines` lines. */
void add_answer(const Drawing *drawing, Blocks *out, int sign, const char *title,
                const char *sentence, int lines);
/* A quiet line that says where doubles would put P, and opens the Magnifier. "" adds nothing. */
void add_doubles_remark(const Drawing *drawing, Blocks *out, const char *remark);
void add_probe(const Drawing *drawing, Blocks *out);
/* A list with blank rows, for only those of its `total` that are in view. Until the user scrolls,
 * row `wanted` is among them. */
Table list_in_view(const Drawing *drawing, size_t total, size_t wanted);

/* These stand in for a panel that has nothing to explain yet. */
void explain_no_probe(Blocks *out);
void explain_in_space(const Drawing *drawing, Blocks *out, const char *title);
void explain_no_shape(const Drawing *drawing, Blocks *out, const char *title, const char *sentence);

/* ---- For the exhibits that need a convex polygon in 2D ---- */

static inline bool flat_is_usable(const Shape *shape) {
    return shape->is_2d && shape_is_convex(shape);
}

/* Returns whether the shape in focus is unusable, and then the panel has said why. */
bool flat_explain_unusable(const Drawing *drawing, Blocks *out);
/* The same for an exhibit that works in space too. */
bool explain_not_convex(const Drawing *drawing, Blocks *out);

/* A P above the floor is tested by its foot. */
static inline const char *flat_probe_name(const Drawing *drawing) {
    return number_sign(scene_probe(drawing->scene).z) ? "P's foot" : probe_subject(drawing->shape);
}

/* V0, V1 and so on, unless there are too many. */
void flat_label_vertices(const Drawing *drawing);

/* ---- The scene's lines, each with its buttons ---- */

extern const Button ADD_LINE_BUTTON, ADD_PLANE_BUTTON;

void lines_list(const Drawing *drawing, Blocks *out);
/* A sentence that says how to find that line's Q and R in the picture, or gives a plane's
 * N and c. */
Phrase line_ends_remark(const Scene *scene, size_t index);
/* Returns whether there are none, and then the panel has said how to get some. */
bool lines_explain_none(const Drawing *drawing, Blocks *out);

/* ---- Values ---- */

/* Those of the corners, if there are any, and then their blend at P, unless `facts` is NULL. */
void add_triangle_values(const Shape *shape, const TriangleFacts *facts, Blocks *out);
/* `names` are the crossing's, and those of its edge's ends. */
void add_crossing_values(Blocks *out, const Shape *shape, Corner crossing, const Phrase names[3]);

/* ---- The values beside a listing ---- */

/* Asks `value_of` about each line that has run in this pass of its loop. */
static inline void values_fill(const Drawing *drawing, Narration *narration,
                               LineValue (*value_of)(const Drawing *, const Step *)) {
    for (StepKind kind = 0; kind < STEP_KINDS; kind++) {
        const Step *step = trace_find(drawing->steps.trace, kind);
        if (step)
            narration->values[listing_row(drawing->steps.listing, kind)] = value_of(drawing, step);
    }
}

/* ---- The boundary rule, which the Board and the Pixels view share ---- */

enum { RULE_WORD_COUNT = 4 };

/* "Top" means on the screen, so it depends on which way y points. */
Rule rule_in_force(const Setup *setup);

/* Even the choice of Classic is recorded, since the Pixels view has another default. */
static inline void rule_choose(Setup *setup, int rule) {
    *setup_add(setup, &RULE_OPTION) = rule % RULE_WORD_COUNT;
}

#endif
