/* Heights over a plane: in doubles with an error bound, and exactly when the bound leaves the
 * answer open. A dimension of 2 means that the plane came from a line and that z is 0. */
#ifndef LIBRARY_EXACT_HEIGHTS_H
#define LIBRARY_EXACT_HEIGHTS_H

#include "library/exact/big.h"
#include "library/exact/side.h"

/* The axis along which a vector mostly points, and which way. The sign rule asks this of a plane's
 * normal, and the convexity check of a polygon's. */
typedef struct hp_direction {
    int axis; /* of the component of largest magnitude; the first, on a tie */
    int sign; /* of that component */
} hp_direction;

/* The components' errors add up to at most `error`. The sign is 0 if that leaves any doubt. */
hp_direction hp_direction_roughly(hp_vec3 vector, double error);
hp_direction hp_direction_exactly(const hp_big vector[3]);

/* The height of X is about normal . (X - origin) - constant. */
typedef struct hp_rough_plane {
    hp_vec3 origin, normal;
    double constant;
    hp_vec3 sizes; /* what the normal's components would be if nothing in them cancelled */
} hp_rough_plane;

HP_INLINE hp_rough_cross hp_normal_component(const hp_vec3 points[3], int axis) {
    hp_rough_cross cross = hp_cross_roughly(
        hp_project(points[0], axis), hp_project(points[1], axis), hp_project(points[2], axis));
    cross.size += HP_UNDERFLOW; /* a far point magnifies what an underflow lost */
    return cross;
}

HP_INLINE hp_rough_plane hp_plane_roughly(const hp_plane *plane) {
    if (plane->form == HP_PLANE_NORMAL) {
        const hp_vec3 n = plane->normal;
        return (hp_rough_plane){{0, 0, 0}, n, plane->constant, {fabs(n.x), fabs(n.y), fabs(n.z)}};
    }
    const hp_rough_cross x = hp_normal_component(plane->points, 0);
    const hp_rough_cross y = hp_normal_component(plane->points, 1);
    const hp_rough_cross z = hp_normal_component(plane->points, 2);
    return (hp_rough_plane){
        plane->points[0], {x.value, y.value, z.value}, 0, {x.size, y.size, z.size}};
}

/* A height in doubles, and what it would be if nothing in it cancelled. */
typedef struct hp_rough_height {
    double value, size;
} hp_rough_height;

HP_INLINE hp_rough_height hp_height_roughly(const hp_rough_plane *plane, hp_vec3 p, int dimension) {
    const double x = p.x - plane->origin.x, y = p.y - plane->origin.y, z = p.z - plane->origin.z;
    const hp_vec3 n = plane->normal, sizes = plane->sizes;
    if (dimension == 2) /* nothing cancels in a line's normal, and it has no constant */
        return (hp_rough_height){n.x * x + n.y * y, fabs(n.x * x) + fabs(n.y * y)};
    return (hp_rough_height){(n.x * x + n.y * y) + (n.z * z - plane->constant),
                             (sizes.x * fabs(x) + sizes.y * fabs(y)) +
                                 (sizes.z * fabs(z) + fabs(plane->constant))};
}

/* A term of the height is rounded at most eight times: four in the normal, then in the offset, the
 * product and two sums. So 16u of the size is a safe bound. After an overflow it is infinite or
 * NaN, and nothing is beyond it. */
HP_INLINE double hp_height_error(hp_rough_height height) {
    return 16 * HP_U * height.size + HP_UNDERFLOW;
}

/* A plane, prepared for taking many heights. */
typedef struct hp_heights {
    const hp_plane *plane;  /* which must outlive this struct */
    hp_direction direction; /* of the true normal */
    hp_rough_plane rough;
    bool has_scaled; /* a second try for vast or tiny numbers, also filled in on first use */
    hp_vec3 scales;
    hp_rough_plane scaled;
    bool has_exact; /* `exact` is slow and rarely needed, so it is filled in on first use */
    hp_exact_plane exact;
} hp_heights;

/* A third point one unit below q gives the line's normal without computing, and so rounding, it. */
HP_INLINE hp_plane hp_upright(hp_line line) {
    const hp_vec3 below = {line.q.x, line.q.y, -1};
    return (hp_plane){HP_PLANE_POINTS, {0, 0, 0}, 0, {hp_lift(line.q), hp_lift(line.r), below}};
}

/* All but the direction, for a plane that is known to be valid. */
HP_INLINE void hp_heights_start(hp_heights *heights, const hp_plane *plane) {
    heights->plane = plane;
    heights->rough = hp_plane_roughly(plane);
    heights->has_scaled = heights->has_exact = false;
}

hp_status hp_heights_init_any(hp_heights *heights, const hp_plane *plane);

/* Prepares a plane. A line needs less care than hp_heights_init_any takes: rounding can make two
 * sizes equal, but cannot change which is larger. */
HP_INLINE hp_status hp_heights_init(hp_heights *heights, const hp_plane *plane, int dimension) {
    const hp_vec3 q = plane->points[0], r = plane->points[1];
    const double normal[2] = {q.y - r.y, r.x - q.x};
    const double lead = fabs(normal[1]) - fabs(normal[0]);
    if (dimension == 3 || lead == 0 || !isfinite(lead))
        return hp_heights_init_any(heights, plane);
    heights->plane = plane;
    heights->direction = (hp_direction){lead > 0, hp_nonzero_sign(normal[lead > 0])};
    heights->rough =
        (hp_rough_plane){q, {normal[0], normal[1], 0}, 0, {fabs(normal[0]), fabs(normal[1]), 0}};
    heights->has_scaled = heights->has_exact = false;
    return HP_OK;
}

const hp_exact_plane *hp_heights_exact(hp_heights *heights);

/* The points given to these two must be finite. */
int hp_heights_sign_exactly(hp_heights *heights, hp_vec3 p);
/* The sign of a's height less b's. */
int hp_heights_compare(hp_heights *heights, hp_vec3 a, hp_vec3 b);

/* NaN and infinity never pass the test of the bound, so only the slow path has to look for them. */
HP_INLINE hp_status hp_heights_sign(hp_heights *heights, hp_vec3 p, int dimension, int *sign) {
    const hp_rough_height height = hp_height_roughly(&heights->rough, p, dimension);
    if (HP_USUALLY(fabs(height.value) > hp_height_error(height))) {
        *sign = hp_nonzero_sign(height.value);
        return HP_OK;
    }
    const hp_status status = hp_point_status(p);
    if (status == HP_OK)
        *sign = hp_heights_sign_exactly(heights, p);
    return status;
}

/* ---- crossing.c: where an edge meets a plane, a line a line, and a plane two others ---- */

/* The correctly rounded point of height 0 between two finite vertices on different sides. */
hp_vec3 hp_crossing(hp_heights *heights, const hp_ring *ring, size_t from, size_t to);
/* Its t, from a, correctly rounded. */
double hp_crossing_fraction(hp_heights *heights, hp_vec3 a, hp_vec3 b);

/* The correctly rounded point on both lines. False if only big numbers can tell. */
bool hp_meet_quickly(const hp_line *a, const hp_line *b, hp_vec2 *point);
/* The same for the point on two planes and on the plane through three points. */
bool hp_meet3_quickly(const hp_vec3 base[3], const hp_plane *a, const hp_plane *b, hp_vec3 *point);

#endif
