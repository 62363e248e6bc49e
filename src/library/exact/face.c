/* The corners of a flat polygon in space: in doubles if they leave no doubt, else in big numbers.
 */
#include "library/exact/face.h"

HP_INLINE hp_vec2 shadow(const hp_face *face, hp_vec3 p) {
    return hp_project(p, face->axis);
}

HP_INLINE hp_line edge_shadow(const hp_face *face, size_t edge) {
    return (hp_line){shadow(face, hp_ring_at(face->ring, edge)),
                     shadow(face, hp_ring_at(face->ring, hp_ring_next(face->ring, edge)))};
}

/* ---- In big numbers ---- */

static void trace_exactly(hp_big trace[3], const hp_face *face, size_t border) {
    const hp_vec3 *base = face->base.points;
    if (border < face->ring.count) {
        const hp_line edge = edge_shadow(face, border);
        for (int i = 0; i < 3; i++)
            hp_exact_cross(&trace[i], edge.q, edge.r, shadow(face, base[i]));
        return;
    }
    hp_exact_plane plane;
    hp_exact_plane_set(&plane, &face->planes[border - face->ring.count]);
    for (int i = 0; i < 3; i++)
        hp_exact_height(&trace[i], &plane, base[i]);
}

/* The corner's weights are these over their total. Each is a product of up to six doubles. */
static void weigh_exactly(hp_big weights[3], hp_big *total, const hp_face *face, hp_corner corner) {
    hp_big p[3], q[3], right;
    trace_exactly(p, face, corner.arriving);
    trace_exactly(q, face, corner.leaving);
    hp_big_set(total, 0);
    for (int i = 0; i < 3; i++) {
        hp_big_multiply(&weights[i], &p[(i + 1) % 3], &q[(i + 2) % 3]);
        hp_big_multiply(&right, &p[(i + 2) % 3], &q[(i + 1) % 3]);
        hp_big_subtract(&weights[i], &weights[i], &right);
        hp_big_add(total, total, &weights[i]);
    }
}

int hp_face_side_exactly(hp_face *face, hp_corner corner) {
    hp_big weights[3], total, term, height;
    weigh_exactly(weights, &total, face, corner);
    hp_big_set(&height, 0);
    for (int i = 0; i < 3; i++) {
        hp_exact_height(&term, hp_heights_exact(&face->heights), face->base.points[i]);
        hp_big_multiply(&term, &term, &weights[i]);
        hp_big_add(&height, &height, &term);
    }
    return height.sign * total.sign;
}

HP_RARE static hp_vec3 point_exactly(const hp_face *face, hp_corner corner) {
    hp_big weights[3], total, point[3];
    weigh_exactly(weights, &total, face, corner);
    hp_exact_blend(point, weights, face->base.points);
    return (hp_vec3){hp_big_quotient(&point[0], &total), hp_big_quotient(&point[1], &total),
                     hp_big_quotient(&point[2], &total)};
}

/* ---- In doubles ---- */

HP_INLINE hp_trace plane_trace(const hp_face *face, const hp_rough_plane *plane) {
    const hp_rough_height a = hp_height_roughly(plane, face->base.points[0], 3),
                          b = hp_height_roughly(plane, face->base.points[1], 3),
                          c = hp_height_roughly(plane, face->base.points[2], 3);
    return (hp_trace){a.value, b.value, c.value, a.size + b.size + c.size + HP_UNDERFLOW};
}

hp_trace hp_face_trace(const hp_face *face, size_t border) {
    if (border >= face->ring.count) {
        const hp_rough_plane plane = hp_plane_roughly(&face->planes[border - face->ring.count]);
        return plane_trace(face, &plane);
    }
    const hp_line edge = edge_shadow(face, border);
    const hp_rough_cross a = hp_cross_roughly(edge.q, edge.r, shadow(face, face->base.points[0])),
                         b = hp_cross_roughly(edge.q, edge.r, shadow(face, face->base.points[1])),
                         c = hp_cross_roughly(edge.q, edge.r, shadow(face, face->base.points[2]));
    return (hp_trace){a.value, b.value, c.value, a.size + b.size + c.size + HP_UNDERFLOW};
}

hp_vec3 hp_face_point(hp_face *face, size_t arriving, size_t leaving) {
    const hp_corner corner = {arriving, leaving};
    const size_t count = face->ring.count;
    const size_t first = corner.arriving < corner.leaving ? corner.arriving : corner.leaving;
    const hp_plane *plane = &face->planes[corner.arriving + corner.leaving - first - count];
    if (first < count) {
        hp_heights_start(&face->heights, plane);
        return hp_crossing(&face->heights, &face->ring, first, hp_ring_next(face->ring, first));
    }
    hp_vec3 point;
    if (hp_meet3_quickly(face->base.points, &face->planes[first - count], plane, &point))
        return point;
    return point_exactly(face, corner);
}

/* ---- Starting ---- */

/* Vertices that are far apart make a wide base, with which doubles settle more of the signs. */
static bool find_base(hp_face *face) {
    const hp_ring ring = face->ring;
    hp_vec3 *base = face->base.points;
    size_t b = ring.count / 3, c = 2 * b;
    base[0] = hp_ring_at(ring, 0);
    for (size_t i = 0; i < ring.count && hp_same3(base[0], hp_ring_at(ring, b)); i++)
        b = hp_ring_next(ring, b);
    base[1] = hp_ring_at(ring, b);
    for (size_t i = 0; i < ring.count; i++, c = hp_ring_next(ring, c)) {
        base[2] = hp_ring_at(ring, c);
        for (face->axis = 0; face->axis < 3; face->axis++)
            if (hp_turn(shadow(face, base[0]), shadow(face, base[1]), shadow(face, base[2])) != 0)
                return true;
    }
    return false;
}

bool hp_face_init(hp_face *face, const hp_vec3 *vertices, size_t count) {
    face->ring = (hp_ring){vertices, count, 3};
    face->base.form = HP_PLANE_POINTS;
    if (count < 3 || !find_base(face))
        return false;
    /* A triangle is its own base, and only one of its corners is off each edge. */
    static const hp_trace OWN_EDGES[3] = {{0, 0, 1, 1}, {1, 0, 0, 1}, {0, 1, 0, 1}};
    static const hp_trace OWN_CORNERS[3] = {{1, 0, 0, 1}, {0, 1, 0, 1}, {0, 0, 1, 1}};
    memcpy(face->traces, OWN_EDGES, sizeof OWN_EDGES);
    memcpy(face->weights, OWN_CORNERS, sizeof OWN_CORNERS);
    for (size_t edge = 0; count > 3 && edge < count && edge < HP_KEPT_TRACES; edge++)
        face->traces[edge] = hp_face_trace(face, edge);
    return true;
}

bool hp_face_is_flat(hp_face *face) {
    const hp_vec3 *base = face->base.points;
    if (face->ring.count == 3)
        return true;
    hp_heights_start(&face->heights, &face->base);
    for (size_t i = 1; i < face->ring.count; i++) {
        const hp_vec3 p = hp_ring_at(face->ring, i);
        if (!hp_same3(p, base[1]) && !hp_same3(p, base[2]) &&
            hp_heights_sign_exactly(&face->heights, p) != 0)
            return false;
    }
    return true;
}

HP_INLINE double sum_of_sizes(hp_vec3 v) {
    return fabs(v.x) + fabs(v.y) + fabs(v.z);
}

/* Returns whether the plane surely has a normal. One that is given by its normal has its origin at
 * 0, so the three sizes add up to |normal| . reach + 3 |constant|, which is less work. */
HP_INLINE bool find_trace(hp_trace *trace, const hp_face *face, const hp_plane *plane,
                          hp_vec3 reach) {
    if (plane->form == HP_PLANE_NORMAL) {
        const hp_rough_plane rough = hp_plane_roughly(plane);
        *trace = plane_trace(face, &rough);
        trace->size =
            hp_height_roughly(&rough, reach, 3).size + (2 * fabs(rough.constant) + HP_UNDERFLOW);
        return sum_of_sizes(rough.normal) > 0;
    }
    const hp_rough_plane rough = hp_plane_roughly(plane);
    *trace = plane_trace(face, &rough);
    return hp_has_sure_sign(
        (hp_rough_cross){sum_of_sizes(rough.normal), sum_of_sizes(rough.sizes)});
}

/* NaN and infinity would spread to a trace's size, so most planes are valid at a glance. */
hp_status hp_face_add_planes(hp_face *face, const hp_plane *planes, size_t count) {
    const hp_vec3 *v = face->base.points;
    const hp_vec3 reach = {fabs(v[0].x) + fabs(v[1].x) + fabs(v[2].x),
                           fabs(v[0].y) + fabs(v[1].y) + fabs(v[2].y),
                           fabs(v[0].z) + fabs(v[1].z) + fabs(v[2].z)};
    hp_status status = HP_OK;
    face->planes = planes;
    face->heights.plane = NULL; /* they are prepared only when a side is in doubt */
    for (size_t k = 0; k < count && status == HP_OK; k++) {
        hp_trace trace;
        const bool has_normal = find_trace(&trace, face, &planes[k], reach);
        if (face->ring.count + k < HP_KEPT_TRACES)
            face->traces[face->ring.count + k] = trace;
        if (!HP_USUALLY(has_normal && isfinite(trace.size)))
            status = hp_heights_init_any(&face->heights, &planes[k]);
    }
    return status;
}
