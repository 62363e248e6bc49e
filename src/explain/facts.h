/* Everything that the program says about a question, worked out once by the taught algorithms.
 *
 * The panel, the picture, both reports, the lessons and the checker all read these structs, so they
 * cannot disagree. What a struct points to is in the arena that it was made with, and it shares the
 * digits of the shape, which must outlive it. */
#ifndef EXPLAIN_FACTS_H
#define EXPLAIN_FACTS_H

#include "algorithms/polygon.h"
#include "algorithms/triangle.h"
#include "base/text.h"
#include "scene/scene.h"

/* ---- A triangle and a point ---- */

typedef struct {
    Vector corners[3], p;
    const Shape *shape; /* for the corners' names. It is NULL until the caller sets it */
    bool in_space;
    hp_place place; /* of P itself, also in space */

    /* In space, these are about P's foot on the triangle's plane. With no area there is no plane,
     * and `location` is then about P itself. */
    hp_location location;
    Number crosses[3]; /* AB×AP, BC×BP and CA×CP. In space, each is dotted with N */
    Number whole;      /* their sum: AB×AC, or in space N·N */
    Number weights[3]; /* for A, B and C, unless the location is degenerate */

    /* In 2D. */
    bool owns[2];            /* by the top-left rule: with y up, and with y down */
    bool shortcut;           /* what the classic shortcut answers */
    hp_location for_doubles; /* the exact answer for the nearest doubles */

    /* In space. */
    Vector normal; /* N = AB×AC */
    Number height; /* N·AP */
    Vector foot;
} TriangleFacts;

/* Unless `in_space`, every z must be 0. */
TriangleFacts triangle_facts(Arena *arena, const Vector corners[3], Vector p, bool in_space);

/* The shape's values at P, or in space at its foot. False if there are no values or no weights. */
bool triangle_values(Arena *arena, const TriangleFacts *facts, Values *values);

/* "AB", "BC" or "CA", in the user's names. */
Phrase triangle_edge_name(const TriangleFacts *facts, int edge);
/* "In doubles, P would be just inside.", or "" if they would leave it where it is. */
Phrase triangle_doubles_remark(const TriangleFacts *facts);

/* ---- A shape and one plane ---- */

/* Where an edge whose ends have opposite signs meets the plane. */
typedef struct {
    size_t edge;   /* its first vertex */
    size_t number; /* as in X0: even where the boundary goes from + to -, odd where it returns */
    Number heights[2], t; /* the heights of the edge's ends, and t from the first */
    Vector at;
    const Shape *shape;
    Corner corner; /* the same point, with its values */
} Crossing;

typedef struct {
    const Shape *shape;
    const HalfSpace *cutter;
    hp_configuration configuration; /* HP_INVALID_POLYGON unless the shape is convex */
    bool intersects;
    bool irregular; /* no flat convex polygon has this pattern of signs */

    /* Signs and crossings are found even if the shape is not convex. The crossings are in the order
     * of their edges, and there are more than two only if the signs are irregular. */
    const signed char *signs;
    const Crossing *crossings;
    size_t crossing_count;

    Pieces pieces; /* by the walk */
    /* A touching point, or a segment's two ends, in the library's order. A shape that lies in the
     * plane has none. */
    Corner intersection[2];
    size_t intersection_count;
} SplitFacts;

/* With a NULL cutter there are no signs, crossings or pieces, and the configuration is invalid. */
SplitFacts split_facts(Arena *arena, const Shape *shape, const HalfSpace *cutter);

/* What is known of a corner that has an origin, but for its edge and its number. */
Crossing crossing_of(Arena *arena, const Shape *shape, Corner corner);
Number split_height(Arena *arena, const SplitFacts *facts, size_t vertex);
/* These two return NULL if there is none. The second takes a corner of any algorithm's list. */
const Crossing *split_crossing_on(const SplitFacts *facts, size_t edge);
const Crossing *split_crossing_at(const SplitFacts *facts, Corner corner);
/* Of a shape that is split: end 0 of the cut is where the boundary goes from + to -, and end 1 is
 * where it returns. Each is a vertex or a crossing. */
Corner split_end(const SplitFacts *facts, int end);
/* "X1", with a prime if a vertex has that name, as one of a kept piece may. */
Phrase x_name(const Shape *shape, size_t number);
Phrase crossing_name(const Crossing *crossing);
/* "V3" or "X1". */
Phrase split_name(const SplitFacts *facts, Corner corner);

typedef struct {
    bool are_known; /* a shape that is not flat has no one area */
    bool are_exact; /* a square root may be no fraction */
    Number whole, positive, negative;
    Number share;       /* of the whole that is positive */
    const char *remark; /* a sentence about flatness, or "" if the shape is exactly flat */
} Areas;

/* The shape must be convex. The cutter may be NULL. */
Areas split_areas(Arena *arena, const SplitFacts *facts);

/* ---- A shape and several planes ---- */

typedef struct {
    const Shape *shape;
    const Scene *scene; /* for the planes' names */
    const Plane *planes;
    size_t plane_count;
    Outline clipped; /* on the positive side of them all, from its least point. It has the values */
    size_t emptied_by; /* if that is empty, the plane that removed the last of it */
    bool is_cut;       /* some vertex is on the negative side of some plane */
    const Tree *tree;  /* NULL unless the cells were asked for */
} ClipFacts;

/* Clips by the first `count` of the scene's half-spaces. The shape must be convex. For cells, it
 * must also be in 2D, and the half-spaces must be lines. */
ClipFacts clip_facts(Arena *arena, const Shape *shape, const Scene *scene, size_t count,
                     bool with_cells);

/* The area of what is left is their `whole`. */
Areas clip_areas(Arena *arena, const ClipFacts *facts);

/* Where P is among the cells. */
typedef struct {
    size_t on_line; /* the first line through P, or SIZE_MAX. With one, the rest means nothing */
    size_t order[TREE_CELL_LIMIT]; /* the cells from far to near */
    bool is_held;                  /* by the last of them. Otherwise P is outside the shape */
} CellFacts;

/* The facts must have cells. */
CellFacts cell_facts(const ClipFacts *facts, Vector p);

/* Names a corner of the clip or of a cell by what meets there: "V2", "V1V2∩L3" or "L1∩L3". */
Phrase clip_meeting_name(const ClipFacts *facts, Corner corner);
/* "V2" or "X3". The answer's crossings are numbered in its order. One that a later line cuts
 * away is a Y, and each line has two numbers for those: the first has Y0 and Y1.
 * The corner must come from a clip by the facts' own `planes`. */
Phrase clip_name(const ClipFacts *facts, Corner corner);

/* ---- Points and the shapes of a scene ---- */

/* What files and reports call each hp_place. It ends with NULL. */
extern const char *const PLACE_WORDS[];

/* Some of a scene's shapes, in its order. */
typedef struct {
    size_t *indices, count;
} ShapeList;

/* Empty, with room for them all. */
ShapeList shape_list_new(Arena *arena, const Scene *scene);
/* The triangles in 2D that own p under the rule. */
ShapeList scene_find_owners(Arena *arena, const Scene *scene, Rule rule, Vector p);

#endif
