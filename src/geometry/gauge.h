/* A gauge measures heights over a plane: in doubles with an error bound, and exactly when the
 * bound leaves the answer open. */
#ifndef GEOMETRY_GAUGE_H
#define GEOMETRY_GAUGE_H

#include "direction.h"
#include "exact.h"

typedef struct hp_gauge {
    const hp_plane *plane;
    hp_direction direction; /* of the true normal */
    /* The height is about normal . (X - origin) - constant. */
    hp_vec3 origin;
    double normal[3], constant;
    double sizes[3]; /* what the normal's components would be if nothing in them cancelled */
    bool has_exact;  /* most gauges never need it, so it is filled in on first use */
    hp_exact_plane exact;
} hp_gauge;

/* The plane must outlive the gauge. */
hp_status hp_gauge_init(hp_gauge *gauge, const hp_plane *plane);
const hp_exact_plane *hp_gauge_exact(hp_gauge *gauge);

/* The points given to these four must be finite. */
int hp_gauge_sign_exactly(hp_gauge *gauge, hp_vec3 p);
/* The sign of a's height less b's. */
int hp_gauge_compare(hp_gauge *gauge, hp_vec3 a, hp_vec3 b);
hp_value hp_gauge_value(hp_gauge *gauge, hp_vec3 p);
/* The correctly rounded point of height 0 on an edge that reaches the plane; in cut.c. */
hp_vec3 hp_gauge_cut(hp_gauge *gauge, const hp_ring *ring, size_t from, size_t to);

/* A height in doubles, and what it would be if nothing in it cancelled. */
typedef struct hp_height {
    double value, size;
} hp_height;

HP_INLINE hp_height hp_gauge_height(const hp_gauge *gauge, hp_vec3 p, int dimension) {
    const double x = p.x - gauge->origin.x, y = p.y - gauge->origin.y, z = p.z - gauge->origin.z;
    const double *normal = gauge->normal, *sizes = gauge->sizes;
    if (dimension == 2) /* nothing cancels in a line's normal, and it has no constant */
        return (hp_height){normal[0] * x + normal[1] * y,
                           fabs(normal[0] * x) + fabs(normal[1] * y)};
    return (hp_height){(normal[0] * x + normal[1] * y) + (normal[2] * z - gauge->constant),
                       (sizes[0] * fabs(x) + sizes[1] * fabs(y)) +
                           (sizes[2] * fabs(z) + fabs(gauge->constant))};
}

/* A term of the height is rounded at most eight times: four in the normal, then in the offset, the
 * product and two sums. So 16u of the size is a safe bound. After an overflow it is infinite or
 * NaN, and nothing is beyond it. */
HP_INLINE double hp_height_error(hp_height height) {
    return 16 * HP_U * height.size + HP_UNDERFLOW;
}

/* NaN and infinity never pass the filter, so only the slow path has to look for them. */
HP_INLINE hp_status hp_gauge_sign(hp_gauge *gauge, hp_vec3 p, int dimension, int *sign) {
    const hp_height height = hp_gauge_height(gauge, p, dimension);
    if (HP_USUALLY(fabs(height.value) > hp_height_error(height))) {
        *sign = hp_nonzero_sign(height.value);
        return HP_OK;
    }
    const hp_status status = hp_point_status(p);
    if (status == HP_OK)
        *sign = hp_gauge_sign_exactly(gauge, p);
    return status;
}

#endif
