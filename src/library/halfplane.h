/* libhalfplane: point in triangle, and convex polygon against a point, lines or planes.
 *
 * Every sign is exact for every finite double, and every cut point is the double nearest the true
 * one. y points up. Nothing here allocates, keeps state or does I/O. Results are valid only when
 * the status is HP_OK. */
#ifndef HALFPLANE_H
#define HALFPLANE_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum hp_status {
    HP_OK,
    HP_ERROR_NAN,
    HP_ERROR_INFINITY,
    HP_ERROR_ZERO_NORMAL, /* also a line through one point, or a plane through collinear points */
    HP_ERROR_BUFFER_TOO_SMALL,
    HP_ERROR_NO_AREA /* weights or a foot in a degenerate triangle, or a piece that collapsed */
} hp_status;

typedef struct hp_vec2 {
    double x, y;
} hp_vec2;

typedef struct hp_vec3 {
    double x, y, z;
} hp_vec3;

/* The sign of (b - a) x (p - a): +1 when p is left of a->b, -1 when right, 0 when on it. */
hp_status hp_side(hp_vec2 a, hp_vec2 b, hp_vec2 p, int *sign);

/* ---- Point in triangle ---- */

/* A, B and C, in either winding. Edge i runs from corner i to the next: AB, BC, CA. */
typedef struct hp_triangle {
    hp_vec2 corners[3];
} hp_triangle;

typedef enum hp_place { HP_OUTSIDE, HP_INSIDE, HP_ON_EDGE, HP_ON_VERTEX } hp_place;

typedef struct hp_location {
    hp_place place;
    int index;       /* which edge or corner (the first, if several); otherwise -1 */
    int signs[3];    /* hp_side for AB, BC and CA */
    bool degenerate; /* no area: the triangle counts as its segment or point, and has no inside */
} hp_location;

hp_status hp_triangle_locate(const hp_triangle *triangle, hp_vec2 p, hp_location *location);

/* Anything but outside. */
hp_status hp_triangle_contains(const hp_triangle *triangle, hp_vec2 p, bool *contains);

/* The top-left rule: in a mesh, exactly one triangle owns each interior point. */
hp_status hp_triangle_owns(const hp_triangle *triangle, hp_vec2 p, bool *owns);

/* The barycentric coordinates of p, for A, B and C, each correctly rounded. */
hp_status hp_triangle_weights(const hp_triangle *triangle, hp_vec2 p, double weights[3]);

/* For comparison only: these two use plain doubles and are sometimes wrong. The first is the
 * classic shortcut. The second takes the cross products for AB, BC and CA, counts those within
 * epsilon of 0 as 0, and accepts p unless two have opposite signs. */
bool hp_triangle_classic(const hp_triangle *triangle, hp_vec2 p);
bool hp_triangle_epsilon(const hp_triangle *triangle, hp_vec2 p, double epsilon);

/* ---- Point and triangle in space ---- */

/* Its normal N is AB x AC. A point's foot is the nearest point of the triangle's plane. */
typedef struct hp_triangle3 {
    hp_vec3 corners[3];
} hp_triangle3;

/* With no area there is no plane: every sign is 0, and `foot` locates p itself. */
typedef struct hp_location3 {
    hp_place place;   /* the foot's if the side is 0, and otherwise outside */
    int side;         /* the sign of N . AP */
    hp_location foot; /* its signs are those of (AB x AP) . N, (BC x BP) . N and (CA x CP) . N */
} hp_location3;

hp_status hp_triangle3_locate(const hp_triangle3 *triangle, hp_vec3 p, hp_location3 *location);

/* The foot and its barycentric coordinates. Each number is correctly rounded. */
hp_status hp_triangle3_foot(const hp_triangle3 *triangle, hp_vec3 p, hp_vec3 *foot);
hp_status hp_triangle3_weights(const hp_triangle3 *triangle, hp_vec3 p, double weights[3]);

/* ---- Point in convex polygon ---- */

/* Edge i runs from vertex i to the next. `index` gets the edge or vertex that p is on (the first,
 * if several), and otherwise `count`. A polygon of no area counts as its segment or point. */
hp_status hp_polygon2_locate(const hp_vec2 *vertices, size_t count, hp_vec2 p, hp_place *place,
                             size_t *index);

/* ---- Convex polygon and plane ---- */

/* The line from q to r. Its left is positive. */
typedef struct hp_line {
    hp_vec2 q, r;
} hp_line;

typedef enum hp_plane_form { HP_PLANE_NORMAL, HP_PLANE_POINTS } hp_plane_form;

/* A plane keeps the numbers it was given, because converting them would round. */
typedef struct hp_plane {
    hp_plane_form form;
    hp_vec3 normal; /* HP_PLANE_NORMAL: normal . X = constant */
    double constant;
    hp_vec3 points[3]; /* HP_PLANE_POINTS: P, Q, R, with normal (Q - P) x (R - P) */
} hp_plane;

hp_plane hp_plane_from_normal(hp_vec3 normal, double constant);
hp_plane hp_plane_from_points(hp_vec3 p, hp_vec3 q, hp_vec3 r);
/* The upright plane with normal (q.y - r.y, r.x - q.x, 0). */
hp_plane hp_plane_from_line(hp_line line);

/* The sign of p's height, N . p - c. */
hp_status hp_plane_side(const hp_plane *plane, hp_vec3 p, int *sign);

typedef enum hp_configuration {
    HP_SPLIT_BY_PLANE,
    HP_POSITIVE_SIDE_STRICT,
    HP_POSITIVE_SIDE_VERTEX,
    HP_POSITIVE_SIDE_EDGE,
    HP_NEGATIVE_SIDE_STRICT,
    HP_NEGATIVE_SIDE_VERTEX,
    HP_NEGATIVE_SIDE_EDGE,
    HP_COINCIDENT_WITH_PLANE,
    HP_INVALID_POLYGON
} hp_configuration;

/* "SPLIT_BY_PLANE" and so on. */
const char *hp_configuration_name(hp_configuration configuration);

typedef struct hp_split {
    hp_configuration configuration;
    bool intersects;
    bool irregular; /* no flat convex polygon has this pattern of signs */
    size_t positive_count, negative_count;
    /* A touching point, or a segment's two ends; z is 0 in 2D. When the polygon is coincident with
     * the plane the intersection is the polygon itself, and the count is 0. */
    size_t intersection_count;
    hp_vec3 intersection[2];
} hp_split;

/* Classify and split trust that the polygon is convex, and are memory-safe when it is not. */
hp_status hp_polygon2_classify(const hp_vec2 *vertices, size_t count, const hp_line *line,
                               hp_configuration *configuration);
hp_status hp_polygon3_classify(const hp_vec3 *vertices, size_t count, const hp_plane *plane,
                               hp_configuration *configuration);

/* `positive` and `negative` each hold `capacity` points, which must be at least count + 1, and
 * overlap neither each other nor the input. Beyond a piece's count, its buffer is scratch space. */
hp_status hp_polygon2_split(const hp_vec2 *vertices, size_t count, const hp_line *line,
                            hp_vec2 *positive, hp_vec2 *negative, size_t capacity, hp_split *split);
hp_status hp_polygon3_split(const hp_vec3 *vertices, size_t count, const hp_plane *plane,
                            hp_vec3 *positive, hp_vec3 *negative, size_t capacity, hp_split *split);

/* The fraction t of the way from vertex `edge` to the next. For the vertex itself, t is 0. */
typedef struct hp_origin {
    size_t edge;
    double t; /* correctly rounded */
} hp_origin;

/* Where the split of the same input gets its points: one origin for each, in the same order. The
 * rules for the buffers are the split's. */
hp_status hp_polygon2_origins(const hp_vec2 *vertices, size_t count, const hp_line *line,
                              hp_origin *positive, hp_origin *negative, size_t capacity);
hp_status hp_polygon3_origins(const hp_vec3 *vertices, size_t count, const hp_plane *plane,
                              hp_origin *positive, hp_origin *negative, size_t capacity);

/* ---- Convex polygon and several lines or planes ---- */

/* The borders along which a boundary arrives at a corner and leaves it. Border i is edge i of the
 * polygon, and border count + k is line k. If both are edges, the corner is vertex `leaving`. */
typedef struct hp_corner {
    size_t arriving, leaving;
} hp_corner;

/* Keeps what is on the positive side of every line, starting from its least point by x, then y.
 * What has no area is empty. `clipped`, and `corners` unless it is NULL, hold `capacity` items,
 * which must be at least count + line_count, and overlap neither each other nor the input. Like
 * the split, this trusts that the polygon is convex, and uses the whole buffer as scratch space. */
hp_status hp_polygon2_clip(const hp_vec2 *vertices, size_t count, const hp_line *lines,
                           size_t line_count, hp_vec2 *clipped, hp_corner *corners, size_t capacity,
                           size_t *clipped_count);

/* The same in space, starting from the least point by x, y and z. A plane keeps a polygon that lies
 * in it. A polygon that is not exactly flat is cut by one plane after another, in their order, and
 * rounded after each. It may need more room than count + plane_count, which the status then says.
 */
hp_status hp_polygon3_clip(const hp_vec3 *vertices, size_t count, const hp_plane *planes,
                           size_t plane_count, hp_vec3 *clipped, size_t capacity,
                           size_t *clipped_count);

/* ---- Convexity ---- */

typedef enum hp_defect {
    HP_DEFECT_NONE,
    HP_DEFECT_TOO_FEW_POINTS,
    HP_DEFECT_NO_AREA,
    HP_DEFECT_REFLEX_CORNER,
    HP_DEFECT_DOUBLES_BACK,
    HP_DEFECT_WINDS_AGAIN
} hp_defect;

typedef struct hp_check {
    hp_defect defect;
    size_t vertex; /* where it shows; 0 for a defect of the whole */
} hp_check;

/* Says why a polygon is not convex, in linear time. A 3D polygon need not be exactly flat: it is
 * judged in the coordinate plane where its shadow is largest. */
hp_status hp_polygon2_check(const hp_vec2 *vertices, size_t count, hp_check *check);
hp_status hp_polygon3_check(const hp_vec3 *vertices, size_t count, hp_check *check);

/* Drops, in place, the vertices that rounding has dented, so that the polygon passes the check.
 * The rest keep their order, and a valid polygon loses only repeated points. HP_ERROR_NO_AREA means
 * that it collapsed, and the vertices are then of no further use. */
hp_status hp_polygon2_tidy(hp_vec2 *vertices, size_t *count);
hp_status hp_polygon3_tidy(hp_vec3 *vertices, size_t *count);

#ifdef __cplusplus
}
#endif

#endif
