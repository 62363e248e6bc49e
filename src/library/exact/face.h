/* A flat polygon in space, and the corners that planes cut in it.
 *
 * Three of its vertices are its base. Each border is a plane: for an edge, the wall that stands on
 * it along an axis. A border's trace is the base's three heights over it. A point with weights w in
 * the base has the height w . trace, so two borders meet at the cross product of their traces. */
#ifndef LIBRARY_EXACT_FACE_H
#define LIBRARY_EXACT_FACE_H

#include "library/exact/heights.h"

/* In doubles, with the sum of the three heights' sizes. */
typedef struct hp_trace {
    double a, b, c, size;
} hp_trace;

enum { HP_KEPT_TRACES = 32 };

typedef struct hp_face {
    hp_ring ring;
    const hp_plane *planes;
    hp_plane base;
    int axis;                         /* along which its shadow has an area */
    hp_heights heights;               /* over the plane that is cutting */
    hp_trace cutting;                 /* and that plane's trace */
    hp_trace traces[HP_KEPT_TRACES];  /* those of further borders are worked out when needed */
    hp_trace weights[HP_KEPT_TRACES]; /* of the corner where each border starts */
} hp_face;

/* The vertices must be finite. False if they are all on one line. */
bool hp_face_init(hp_face *face, const hp_vec3 *vertices, size_t count);
bool hp_face_is_flat(hp_face *face);

/* The rest are only for a face that is flat, and this comes first. */
hp_status hp_face_add_planes(hp_face *face, const hp_plane *planes, size_t count);

/* These two are for a corner that is not a vertex. The point is correctly rounded. Its borders come
 * apart, since GCC would pass a pair of them through memory. */
hp_vec3 hp_face_point(hp_face *face, size_t arriving, size_t leaving);
int hp_face_side_exactly(hp_face *face, hp_corner corner);

hp_trace hp_face_trace(const hp_face *face, size_t border);

HP_INLINE hp_trace hp_face_kept_trace(const hp_face *face, size_t border) {
    return HP_USUALLY(border < HP_KEPT_TRACES) ? face->traces[border] : hp_face_trace(face, border);
}

/* Makes plane k the one that is cutting. False if it is surely below the whole of a triangle. */
HP_INLINE bool hp_face_take_plane(hp_face *face, size_t k) {
    const hp_trace trace = hp_face_kept_trace(face, face->ring.count + k);
    const double error = hp_height_error((hp_rough_height){0, trace.size});
    if ((face->ring.count == 3) & (trace.a > error) & (trace.b > error) & (trace.c > error))
        return false;
    face->cutting = trace;
    return true;
}

/* A corner's weights, times some positive number. A trace is within 8u of its size, so their total
 * is within 20u of the product of two sizes, and a height within 29u of that of all three. The 4
 * widens hp_has_sure_sign's 16u to cover them. If the total's sign is in doubt, the size is
 * infinite, and then no height is sure. */
HP_INLINE hp_trace hp_face_weigh(const hp_face *face, hp_corner corner) {
    const hp_trace p = hp_face_kept_trace(face, corner.arriving),
                   q = hp_face_kept_trace(face, corner.leaving);
    const double a = p.b * q.c - p.c * q.b, b = p.c * q.a - p.a * q.c, c = p.a * q.b - p.b * q.a;
    const hp_rough_cross total = {a + b + c, 4 * p.size * q.size + HP_UNDERFLOW};
    const double sign = copysign(1, total.value);
    return (hp_trace){sign * a, sign * b, sign * c,
                      HP_USUALLY(hp_has_sure_sign(total)) ? total.size : (double)INFINITY};
}

/* A cut's two new corners are weighed once, for all the planes that follow. */
HP_INLINE void hp_face_keep_corner(hp_face *face, hp_corner corner) {
    if (HP_USUALLY(corner.leaving < HP_KEPT_TRACES))
        face->weights[corner.leaving] = hp_face_weigh(face, corner);
}

/* A corner's side of the cutting plane, or 0 if doubles cannot tell. Of vertices, only a triangle's
 * have weights. */
HP_INLINE int hp_face_side_roughly(const hp_face *face, hp_corner corner) {
    const hp_trace w = HP_USUALLY(corner.leaving < HP_KEPT_TRACES) ? face->weights[corner.leaving]
                                                                   : hp_face_weigh(face, corner);
    const hp_trace cutting = face->cutting;
    const hp_rough_cross height = {w.a * cutting.a + w.b * cutting.b + w.c * cutting.c,
                                   w.size * cutting.size};
    return HP_USUALLY(hp_has_sure_sign(height)) ? hp_nonzero_sign(height.value) : 0;
}

#endif
