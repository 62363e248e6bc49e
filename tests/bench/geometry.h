/* What the geometry benchmark compares the library with. Each is in another file than the loop that
 * times it, so that all pay for a call, as the library does. */
#ifndef BENCH_GEOMETRY_H
#define BENCH_GEOMETRY_H

#include "library/halfplane.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
    hp_triangle triangle;
    hp_vec2 p;
} Probe;

/* CGAL's own objects, made before the clock starts. Its loop is inlined, which favours it. */
typedef struct CgalProbes CgalProbes;
CgalProbes *cgal_prepare(const Probe *probes, size_t count);
size_t cgal_count_contained(const CgalProbes *probes);
void cgal_free(CgalProbes *probes);

/* How many points are left of the triangles in the cube from -1 to 1. CGAL is not asked to round
 * them, so it can leave them as intervals. */
typedef struct CgalTriangles CgalTriangles;
CgalTriangles *cgal_prepare_triangles(const hp_triangle3 *triangles, size_t count);
size_t cgal_count_clipped(const CgalTriangles *triangles);
void cgal_free_triangles(CgalTriangles *triangles);

/* The limits: plain doubles, with no care for rounding or for special cases. */
bool plain_contains(const hp_triangle *triangle, hp_vec2 p);
/* Returns how many points the two pieces have together. */
size_t plain_split(const hp_vec2 *vertices, size_t count, const hp_line *line, hp_vec2 *positive,
                   hp_vec2 *negative);
/* Sutherland and Hodgman. Both buffers have room for count + line_count points. Returns how many
 * are left. */
size_t plain_clip(const hp_vec2 *vertices, size_t count, const hp_line *lines, size_t line_count,
                  hp_vec2 *clipped, hp_vec2 *spare);
/* The same in space, for planes that were made from normals. */
size_t plain_clip3(const hp_vec3 *vertices, size_t count, const hp_plane *planes,
                   size_t plane_count, hp_vec3 *clipped, hp_vec3 *spare);

#ifdef __cplusplus
}
#endif

#endif
