/* The answer for the shape in focus, and how much of it the current step has reached. The picture
 * and the panel both draw from this, so they cannot disagree. */
#ifndef VIEWS_STUDY_H
#define VIEWS_STUDY_H

#include "scene/magnifier.h"
#include "views/memo.h"

typedef enum { SUBJECT_NOTHING, SUBJECT_LINE, SUBJECT_TRIANGLE, SUBJECT_POLYGON } Subject;

typedef struct {
    hp_triangle corners;
    hp_location location;
    int winding;
    bool shortcut, shortcut_says_inside;
    const hp_step *sides[3]; /* for AB, BC and CA (or AC); NULL while unknown */
    const Lattice *lattice;  /* for TOPIC_OWNERS */
    Magnifier *magnifier;    /* in its view, if the triangle can be magnified */
} TriangleStudy;

typedef struct {
    const PolygonAnswer *answer;
    const PolygonResult *result;
    size_t heights_known;
    int run_sign; /* 0 until the walk starts */
    size_t run_first, run_length;
    const hp_step *ends[2]; /* where the run is cut, back and on; NULL while unknown */
    const hp_step *rest;
} PolygonStudy;

typedef struct {
    Subject subject;
    const Shape *shape;
    size_t index;
    Cutter cutter;
    hp_trace trace;
    const hp_step *current; /* NULL unless stepping */
    bool complete;          /* the answer may be shown */
    TriangleStudy triangle;
    PolygonStudy polygon;
} Study;

/* It borrows from the memo, until that is next used. */
Study study_make(const ViewState *state, Memo *memo);
void study_free(Study *study);

/* SIGN_UNKNOWN until its step. */
int study_edge_sign(const Study *study, int edge);
int study_vertex_sign(const Study *study, size_t vertex);
/* The vertex that the current step is about, or SIZE_MAX. */
size_t study_current_vertex(const Study *study);

/* The sign that a containing triangle's edges share; 0 if it has no area. */
int shared_sign(const hp_location *location);

/* What every part of a view is handed. */
typedef struct {
    Frame *frame;
    Canvas *canvas;
    const Theme *theme;
    const ViewState *state;
    const Scene *scene;
    const Camera *camera;
    const Study *study;
} View;

#endif
