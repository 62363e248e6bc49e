/* What the triangle's files share: triangle.c runs the test and explains it, picture.c draws it,
 * and lessons.c has its words for lessons. Other exhibits that show a triangle borrow from here. */
#ifndef EXHIBITS_TRIANGLE_TRIANGLE_H
#define EXHIBITS_TRIANGLE_TRIANGLE_H

#include "exhibits/exhibit.h"

typedef enum { TAB_SIGNS, TAB_SHORTCUT, TAB_WEIGHTS, TAB_OWNERS } TriangleTab;

/* An edge's cross product with P. */
typedef struct {
    int from, to;     /* corners */
    const Step *step; /* that worked it out, or NULL if the algorithm has not got that far */
    int sign;         /* SIGN_UNKNOWN without a step */
} EdgeTest;

/* One algorithm's run on the triangle in focus, as far as the current step. */
typedef struct {
    TriangleTab tab;
    Rule rule;
    TriangleFacts facts;
    Trace trace;
    bool is_shortcut;        /* the shortcut ran, for its own tab or as the Classic rule */
    bool accepts;            /* the algorithm says that P is in the triangle */
    EdgeTest edges[3];       /* AB, BC, and CA or the shortcut's AC */
    const EdgeTest *current; /* the one that the current step works out, or NULL */
    ShapeList owners;        /* for TAB_OWNERS */
} TriangleTest;

/* ---- triangle.c ---- */

Steps triangle_test(TriangleTest *test, TriangleTab tab, const Vector corners[3], Vector p,
                    const Display *display, Arena *arena);
/* "P is on edge AB" */
Phrase triangle_place_title(const TriangleFacts *facts);
/* Names the edges that have P on their far side, and returns how many there are. */
int triangle_rejecting_edges(const TriangleFacts *facts, Phrase names[3]);
/* A heading, and a tab for each boundary rule. */
void triangle_add_rules(Blocks *out, Rule chosen);

/* ---- picture.c ---- */

void triangle_picture(const Drawing *drawing);
/* The triangle alone, in two layers. The tint goes under the grid. */
void triangle_draw_tint(const Drawing *drawing, const TriangleTest *test);
void triangle_draw_test(const Drawing *drawing, const TriangleTest *test);
/* An arrow with a badge for its sign, which keeps clear of `p`. */
void triangle_draw_edge(const Drawing *drawing, hp_vec3 from, hp_vec3 to, int sign, hp_vec3 p);
/* The first draws a knob at each corner, and then calls the second for the letters. */
/* At the corners of the triangle in focus, if it has values, and unless `facts` is NULL at P or its
 * foot. */
void triangle_label_values(const Drawing *drawing, const TriangleFacts *facts);
void triangle_draw_corners(const Drawing *drawing, const Shape *shape);
void triangle_label_corners(const Drawing *drawing, const Shape *shape);

/* ---- lessons.c ---- */

extern const Condition TRIANGLE_CONDITIONS[];
extern const Quantity TRIANGLE_QUANTITIES[];
extern const Sketch TRIANGLE_SKETCHES[];

#endif
