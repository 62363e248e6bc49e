/* What the demo needs to show the library's work: true values to print, and traces to step through.
 * This header is not installed and may change. Every coordinate passed here must be finite. */
#ifndef GEOMETRY_EXPLAIN_H
#define GEOMETRY_EXPLAIN_H

#include "geometry/halfplane.h"

/* fraction * 2^exponent. Products of doubles overflow and underflow a double, but not this. */
typedef struct hp_value {
    double fraction; /* 0, or of magnitude in [0.5, 1); its sign is always the true one */
    int exponent;
    bool exact; /* nothing was rounded away */
} hp_value;

hp_value hp_value_of(double number);
int hp_value_sign(hp_value value);
/* a / b as a double, which may overflow or underflow; 0 when b is 0. */
double hp_value_ratio(hp_value a, hp_value b);

hp_value hp_difference_value(double a, double b);
/* (b - a) x (p - a) */
hp_value hp_cross_value(hp_vec2 a, hp_vec2 b, hp_vec2 p);
hp_value hp_height_value(const hp_plane *plane, hp_vec3 p);
void hp_plane_values(const hp_plane *plane, hp_value normal[3], hp_value *constant);
/* Never negative. Correctly rounded like the rest, except that a polygon at a slant needs a square
 * root: its area is within two ulps, and never `exact`. */
hp_value hp_area_value(const hp_vec3 *vertices, size_t count);

/* The correctly rounded point where the line through a and b meets `line`. The two points must not
 * be on the same side of it, nor both on it. */
hp_vec2 hp_edge_crossing(hp_vec2 a, hp_vec2 b, const hp_line *line);

/* (b - a) x (p - a) as plain arithmetic computes it, with every intermediate result. */
typedef struct hp_plain_cross {
    hp_vec2 edge, offset; /* b - a and p - a */
    double left, right;   /* edge.x * offset.y and edge.y * offset.x */
    double value;
} hp_plain_cross;

hp_plain_cross hp_cross_in_doubles(hp_vec2 a, hp_vec2 b, hp_vec2 p);
/* The coordinates must be representable as floats. */
hp_plain_cross hp_cross_in_floats(hp_vec2 a, hp_vec2 b, hp_vec2 p);
/* The sign of a plain value, with |value| <= epsilon, and NaN, taken as 0. */
int hp_epsilon_sign(double value, double epsilon);

/* Indices count the vertices as given. Signs and heights are for the caller's plane, also after
 * the sign rule has turned it round. */
typedef enum hp_step_kind {
    /* Triangle. */
    HP_STEP_SIDE,    /* the edge from -> to: `sign`, and `value` is its cross product with P */
    HP_STEP_COMPARE, /* the shortcut's test number `from` (0 or 1); `sign` is 1 if it exits */
    HP_STEP_VERDICT, /* last, unless the shortcut exited; `sign` is 0 for outside, otherwise 1 */
    /* Split, in this order. Only SPLIT_BY_PLANE goes on past CLASSIFY. */
    HP_STEP_HEIGHT,    /* one for each vertex `from`: `sign`, and `value` is its height */
    HP_STEP_CLASSIFY,  /* the configuration is known */
    HP_STEP_SIGN_RULE, /* only when it applies; `from` is the axis of N's largest component */
    HP_STEP_HIGHEST,   /* the run starts at vertex `from`; `sign` is the side that it is on */
    HP_STEP_WALK_BACK, /* the run grows from its end `from` to the neighbour `to` */
    HP_STEP_STOP_BACK, /* it ends at `from`, because the neighbour `to` is on the other side */
    HP_STEP_WALK_ON,
    HP_STEP_STOP_ON,
    /* Two of the next two kinds: the back end of the run, then the other. */
    HP_STEP_CUT,   /* `point` is at t = `value` on the edge from (in the run) -> to */
    HP_STEP_SHARE, /* `point` is the vertex `from`, at height 0, and joins both pieces */
    HP_STEP_REST   /* the vertices from, from + 1, ... to make the other piece */
} hp_step_kind;

typedef struct hp_step {
    hp_step_kind kind;
    int sign;
    size_t from, to;
    hp_value value;
    hp_vec3 point;
} hp_step;

typedef struct hp_trace {
    hp_step *steps; /* the caller's, with room for HP_..._STEPS */
    size_t count;
} hp_trace;

#define HP_TRIANGLE_STEPS 6
#define HP_SPLIT_STEPS(vertex_count) (2 * (vertex_count) + 8)

/* The very code behind the functions of halfplane.h, recording from steps[0] on. The shortcut's
 * steps carry the values and signs that plain doubles gave; one that overflowed has a fraction of
 * infinity or NaN. */
hp_status hp_triangle_locate_traced(const hp_triangle *triangle, hp_vec2 p, hp_location *location,
                                    hp_trace *trace);
bool hp_triangle_classic_traced(const hp_triangle *triangle, hp_vec2 p, hp_trace *trace);
hp_status hp_polygon3_split_traced(const hp_vec3 *vertices, size_t count, const hp_plane *plane,
                                   hp_vec3 *positive, hp_vec3 *negative, size_t capacity,
                                   hp_split *split, hp_trace *trace);

#endif
