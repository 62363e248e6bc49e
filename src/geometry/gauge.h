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

/* Every point given to a gauge must be finite. */
int hp_gauge_sign_exactly(hp_gauge *gauge, hp_vec3 p);
int hp_gauge_compare_exactly(hp_gauge *gauge, hp_vec3 a, hp_vec3 b);
hp_value hp_gauge_value(hp_gauge *gauge, hp_vec3 p);
/* The correctly rounded point of height 0 on an edge that reaches the plane; in cut.c. */
hp_vec3 hp_gauge_cut(hp_gauge *gauge, hp_vec3 a, hp_vec3 b);

/* The true height is within `error` of `value`. */
typedef struct hp_height {
    double value, error;
} hp_height;

/* What p's height would be if nothing in it cancelled. A line has no z term and no constant. */
HP_INLINE double hp_gauge_size(const hp_gauge *gauge, hp_vec3 p, int dimension) {
    const double x = p.x - gauge->origin.x, y = p.y - gauge->origin.y, z = p.z - gauge->origin.z;
    const double size = gauge->sizes[0] * fabs(x) + gauge->sizes[1] * fabs(y);
    return dimension == 2 ? size : size + (gauge->sizes[2] * fabs(z) + fabs(gauge->constant));
}

/* A term of the height is rounded at most eight times: four in the normal, then in the offset, the
 * product and two sums. So 16u of the size is a safe bound. After an overflow it is infinite or
 * NaN, and decides nothing. */
HP_INLINE hp_height hp_gauge_height(const hp_gauge *gauge, hp_vec3 p, int dimension) {
    const double x = p.x - gauge->origin.x, y = p.y - gauge->origin.y, z = p.z - gauge->origin.z;
    const double value = gauge->normal[0] * x + gauge->normal[1] * y;
    return (hp_height){dimension == 2 ? value : value + (gauge->normal[2] * z - gauge->constant),
                       16 * HP_U * hp_gauge_size(gauge, p, dimension) + HP_UNDERFLOW};
}

HP_INLINE int hp_gauge_sign(hp_gauge *gauge, hp_vec3 p, hp_height height) {
    if (fabs(height.value) > height.error)
        return signbit(height.value) ? -1 : 1;
    return hp_gauge_sign_exactly(gauge, p);
}

#endif
