/* A list of points, which scenes share. It never changes: an edit makes a new one.
 *
 * What can be asked of a shape follows from its points. Three corners can be tested as a triangle,
 * any shape can be cut, and one whose z are all 0 is in 2D. How it was written decides only how it
 * is saved and reported, and which tab it opens on. The plane z = 0 is called the floor. */
#ifndef SCENE_SHAPE_H
#define SCENE_SHAPE_H

#include "algorithms/outline.h"
#include "scene/name.h"

typedef enum { KEYWORD_TRIANGLE, KEYWORD_POLYGON } ShapeKeyword;

static inline const char *keyword_name(ShapeKeyword keyword) {
    return keyword == KEYWORD_TRIANGLE ? "triangle" : "polygon";
}

/* How a shape was written in its file. */
typedef struct {
    ShapeKeyword keyword;
    bool has_z;  /* its points are (x, y, z) */
    size_t line; /* where it, or the shape that it was cut from, stood in the file; otherwise 0 */
    bool hides_names; /* it is in a lesson, whose questions and replies go by position */
} Written;

typedef struct Shape {
    size_t references;
    Written written;
    const Vector *points;
    size_t count;            /* at least 1 */
    const Name *names;       /* one for each point, or NULL */
    const Values *values;    /* the same */
    const Name *value_names; /* such as "u" and "v" */
    size_t value_count;

    /* These follow from the points. */
    const hp_vec3 *nearest; /* for drawing */
    bool is_2d;
    hp_check check; /* why it is not convex */
    Tangle tangle;  /* looked for only if the check finds a reflex corner */

    Arena memory; /* holds the lists, and the digits of long numbers */
} Shape;

/* It has one reference, and its own copy of the points. One that is not in 2D gets `has_z`. */
Shape *shape_new(Written written, const Vector *points, size_t count);
/* For a shape that has just been made. It copies a name for each point, unless one is missing or
 * repeated. `names` may be NULL. */
void shape_set_names(Shape *shape, const Name *names);
/* A shape of those corners, with their values, and each with the name that it has in `old`. A
 * corner that is none of its vertices gets a new name that starts with `letter`. */
Shape *shape_from(const Shape *old, Written written, Outline corners, char letter);
/* A copy with one more value, of which there is a number for each vertex. It must have room. */
Shape *shape_with_value(const Shape *old, Name name, const Number *numbers);
/* The index of the value with that name, or value_count. */
size_t shape_find_value(const Shape *shape, const char *name);
static inline Corner shape_corner(const Shape *shape, size_t vertex) {
    return (Corner){shape->points[vertex], vertex,
                    .values = shape->values ? &shape->values[vertex] : NULL};
}
/* For the algorithms, which carry the values along. A point that is repeated has the values of its
 * first listing, whichever listing an algorithm keeps. */
Outline shape_outline(Arena *arena, const Shape *shape);
/* A shape of one point is how P is kept, in a scene and in the editor. */
Shape *shape_of_point(Vector point, bool has_z);
/* Sharing adds a reference and releasing drops one. Replacing releases the shape in `place`, and
 * takes over the caller's reference to the new one. Any of these shapes may be NULL. */
Shape *shape_share(Shape *shape);
void shape_release(Shape *shape);
void shape_replace(Shape **place, Shape *shape);

/* Three corners, perhaps with the first repeated to close the ring. */
static inline bool shape_is_triangle(const Shape *shape) {
    return shape->count == 3 ||
           (shape->count == 4 && vector_equal(shape->points[0], shape->points[3]));
}

static inline bool shape_is_convex(const Shape *shape) {
    return shape->check.defect == HP_DEFECT_NONE;
}

bool shape_lies_in(const Shape *shape, const Plane *plane);

static inline bool shape_is_tangled(const Shape *shape) {
    return shape->tangle.kind >= TANGLE_TOUCHES;
}

/* The user's name for a vertex, or else "V2", or "C" if it is written as a triangle. As a corner
 * in the triangle test it is "C" in either case. Counting goes on round the shape, so the one after
 * the last is the first. */
Phrase vertex_name(const Shape *shape, size_t vertex);
Phrase corner_name(const Shape *shape, size_t corner);
/* The text with the corners' names in each word that is made of A, B, C and P alone, as in
 * "AB × AP". So it must not have "A" as an article. Here and in corner_name, `shape` may be NULL.
 */
Phrase with_corner_names(const Shape *shape, const char *text);
bool shape_has_name(const Shape *shape, const char *name);
/* For formulas: "P", or "probe" beside a vertex that has taken that name. */
const char *probe_name(const Shape *shape);
/* The same, to begin a sentence: "P" or "The probe". */
const char *probe_subject(const Shape *shape);
/* "V2V3", of the edge that starts at that vertex. */
Phrase edge_name(const Shape *shape, size_t edge);

/* The vertex at fault, or NO_VERTEX if the fault is not one vertex's. */
size_t defect_vertex(const Shape *shape);
/* Such as "the corner at V3 is reflex". */
Phrase defect_text(const Shape *shape);

/* The mean of its points, for drawing. */
hp_vec3 shape_centre(const Shape *shape);
/* Compares the points, their names and values, the keyword and `has_z`. Either shape may be NULL.
 */
bool shapes_equal(const Shape *a, const Shape *b);
size_t shape_bytes(const Shape *shape);

#endif
