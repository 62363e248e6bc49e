/* Times the library against CGAL, GEOS and plain doubles. The contestants of a race take turns on
 * the same input, round after round, and each is given its best round: other work on the machine
 * can only add time. They must all get the same answer. */
#include <geos_c.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "geometry.h"
#include "support/random.h"
#include "timing.h"

/* Enough different input that the processor cannot learn its branches. */
enum { ROUNDS = 41, PROBES = 1 << 16, ALL_VERTICES = 1 << 15, MOST_VERTICES = 1024 };

typedef struct {
    const char *name;
    size_t (*run)(const void *input); /* returns a sum of its answers */
    double target;                    /* the least time allowed it, over ours; 0 for a limit */
} Contestant;

static void require(bool condition, const char *complaint) {
    if (condition)
        return;
    fprintf(stderr, "bench-geometry: %s\n", complaint);
    exit(EXIT_FAILURE);
}

/* The first contestant is ours. The clock counts only this thread's work: on a busy machine a slow
 * contestant would otherwise be interrupted in every round, and a quick one not. */
static void race(const char *work, const void *input, size_t items, const Contestant *contestants,
                 size_t count) {
    const size_t answer = contestants[0].run(input);
    double best[4] = {INFINITY, INFINITY, INFINITY, INFINITY};
    for (int round = 0; round < ROUNDS; round++)
        for (size_t i = 0; i < count; i++) {
            const double start = milliseconds_worked();
            require(contestants[i].run(input) == answer, "the contestants disagree");
            best[i] = fmin(best[i], 1e6 * (milliseconds_worked() - start) / (double)items);
        }

    printf("\n%s\n", work);
    for (size_t i = 0; i < count; i++) {
        const double ratio = best[i] / best[0], target = contestants[i].target;
        printf("  %-28s %10.1f ns %8.2f x", contestants[i].name, best[i], ratio);
        if (target > 0)
            printf("   target %.3g: %s", target, ratio >= target ? "met" : "MISSED");
        printf("\n");
    }
}

/* ---- Point in triangle ---- */

typedef struct {
    Probe list[PROBES];
    CgalProbes *cgal;
} Probes;

static size_t run_locate(const void *input) {
    const Probe *list = ((const Probes *)input)->list;
    size_t contained = 0;
    for (size_t i = 0; i < PROBES; i++) {
        hp_location location;
        hp_triangle_locate(&list[i].triangle, list[i].p, &location);
        contained += location.place != HP_OUTSIDE;
    }
    return contained;
}

static size_t run_cgal(const void *input) {
    return cgal_count_contained(((const Probes *)input)->cgal);
}

static size_t run_classic(const void *input) {
    const Probe *list = ((const Probes *)input)->list;
    size_t contained = 0;
    for (size_t i = 0; i < PROBES; i++)
        contained += hp_triangle_classic(&list[i].triangle, list[i].p);
    return contained;
}

static size_t run_branch_free(const void *input) {
    const Probe *list = ((const Probes *)input)->list;
    size_t contained = 0;
    for (size_t i = 0; i < PROBES; i++)
        contained += plain_contains(&list[i].triangle, list[i].p);
    return contained;
}

static hp_vec2 random_point(Random *random, double reach) {
    const double x = random_real(random, -reach, reach);
    return (hp_vec2){x, random_real(random, -reach, reach)};
}

static Probe random_probe(Random *random) {
    Probe probe = {.p = random_point(random, 1)};
    for (int i = 0; i < 3; i++)
        probe.triangle.corners[i] = random_point(random, 1);
    return probe;
}

/* The corners are multiples of 8, so a point some eighths along an edge is exactly on it. */
static Probe edge_probe(Random *random) {
    Probe probe;
    hp_vec2 *corners = probe.triangle.corners;
    for (hp_location at = {.degenerate = true}; at.degenerate;) { /* which CGAL does not allow */
        for (int i = 0; i < 3; i++) {
            const hp_vec2 p = random_point(random, 1000);
            corners[i] = (hp_vec2){8 * round(p.x), 8 * round(p.y)};
        }
        hp_triangle_locate(&probe.triangle, corners[0], &at);
    }
    const int edge = random_int(random, 0, 2);
    const hp_vec2 a = corners[edge], b = corners[(edge + 1) % 3];
    const double t = random_int(random, 1, 7) / 8.0;
    probe.p = (hp_vec2){a.x + t * (b.x - a.x), a.y + t * (b.y - a.y)};
    return probe;
}

static void race_probes(const char *work, Probe (*make)(Random *), const Contestant *contestants,
                        size_t count) {
    Random random = {1};
    Probes *probes = malloc(sizeof *probes);
    require(probes != NULL, "out of memory");
    for (size_t i = 0; i < PROBES; i++)
        probes->list[i] = make(&random);
    probes->cgal = cgal_prepare(probes->list, PROBES);
    race(work, probes, PROBES, contestants, count);
    cgal_free(probes->cgal);
    free(probes);
}

/* ---- Split ---- */

/* GEOS has no half-planes, so it gets a rectangle on each side of the line. */
typedef struct {
    const hp_vec2 *vertices;
    hp_line line;
    GEOSGeometry *polygon, *sides[2];
} Cut;

typedef struct {
    size_t count, vertex_count;
    GEOSContextHandle_t geos;
    Cut list[ALL_VERTICES / 3];
    hp_vec2 vertices[ALL_VERTICES];
} Cuts;

static size_t run_split(const void *input) {
    const Cuts *cuts = input;
    hp_vec2 positive[MOST_VERTICES + 1], negative[MOST_VERTICES + 1];
    size_t points = 0;
    for (const Cut *cut = cuts->list; cut < cuts->list + cuts->count; cut++) {
        hp_split split;
        hp_polygon2_split(cut->vertices, cuts->vertex_count, &cut->line, positive, negative,
                          MOST_VERTICES + 1, &split);
        points += split.positive_count + split.negative_count;
    }
    return points;
}

static size_t run_plain_split(const void *input) {
    const Cuts *cuts = input;
    hp_vec2 positive[MOST_VERTICES + 1], negative[MOST_VERTICES + 1];
    size_t points = 0;
    for (const Cut *cut = cuts->list; cut < cuts->list + cuts->count; cut++)
        points += plain_split(cut->vertices, cuts->vertex_count, &cut->line, positive, negative);
    return points;
}

static size_t run_geos(const void *input) {
    const Cuts *cuts = input;
    size_t points = 0;
    for (const Cut *cut = cuts->list; cut < cuts->list + cuts->count; cut++)
        for (int side = 0; side < 2; side++) {
            GEOSGeometry *piece = GEOSIntersection_r(cuts->geos, cut->polygon, cut->sides[side]);
            require(piece != NULL, "GEOS failed");
            points += (size_t)GEOSGetNumCoordinates_r(cuts->geos, piece) - 1;
            GEOSGeom_destroy_r(cuts->geos, piece);
        }
    return points;
}

static GEOSGeometry *geos_polygon(GEOSContextHandle_t geos, const hp_vec2 *points, size_t count) {
    GEOSCoordSequence *ring = GEOSCoordSeq_create_r(geos, (unsigned)count + 1, 2);
    for (unsigned i = 0; i <= count; i++)
        GEOSCoordSeq_setXY_r(geos, ring, i, points[i < count ? i : 0].x,
                             points[i < count ? i : 0].y);
    return GEOSGeom_createPolygon_r(geos, GEOSGeom_createLinearRing_r(geos, ring), NULL, 0);
}

/* Uneven steps round the unit circle, from any angle. */
static void random_polygon(Random *random, hp_vec2 *vertices, size_t count) {
    const double start = random_real(random, 0, 2 * M_PI), step = 2 * M_PI / (double)count;
    for (size_t i = 0; i < count; i++) {
        const double angle = start + step * ((double)i + random_real(random, 0, 0.9));
        vertices[i] = (hp_vec2){cos(angle), sin(angle)};
    }
}

/* The line passes near the polygon's centre. */
static Cut random_cut(Random *random, GEOSContextHandle_t geos, hp_vec2 *vertices, size_t count) {
    random_polygon(random, vertices, count);
    const hp_vec2 centre = random_point(random, 0.5);
    const double angle = random_real(random, 0, 2 * M_PI);
    const double dx = 2 * cos(angle), dy = 2 * sin(angle);
    const hp_vec2 q = {centre.x - dx, centre.y - dy}, r = {centre.x + dx, centre.y + dy};
    const hp_vec2 left[] = {q, r, {r.x - dy, r.y + dx}, {q.x - dy, q.y + dx}};
    const hp_vec2 right[] = {r, q, {q.x + dy, q.y - dx}, {r.x + dy, r.y - dx}};
    return (Cut){vertices,
                 {q, r},
                 geos_polygon(geos, vertices, count),
                 {geos_polygon(geos, left, 4), geos_polygon(geos, right, 4)}};
}

static void race_cuts(const char *work, size_t vertex_count, double target) {
    Random random = {2};
    Cuts *cuts = malloc(sizeof *cuts);
    require(cuts != NULL, "out of memory");
    cuts->count = ALL_VERTICES / vertex_count;
    cuts->vertex_count = vertex_count;
    cuts->geos = GEOS_init_r();
    for (size_t i = 0; i < cuts->count; i++)
        cuts->list[i] =
            random_cut(&random, cuts->geos, &cuts->vertices[i * vertex_count], vertex_count);

    const Contestant contestants[] = {{"hp_polygon2_split", run_split, 0},
                                      {"GEOS, two intersections", run_geos, target},
                                      {"plain doubles", run_plain_split, 0}};
    race(work, cuts, cuts->count, contestants, 3);

    for (size_t i = 0; i < cuts->count; i++) {
        GEOSGeom_destroy_r(cuts->geos, cuts->list[i].polygon);
        GEOSGeom_destroy_r(cuts->geos, cuts->list[i].sides[0]);
        GEOSGeom_destroy_r(cuts->geos, cuts->list[i].sides[1]);
    }
    GEOS_finish_r(cuts->geos);
    free(cuts);
}

/* ---- Clip ---- */

enum { CLIPS = 2048, CLIP_VERTICES = 8, CLIP_LINES = 4, CLIP_ROOM = CLIP_VERTICES + CLIP_LINES };

typedef struct {
    hp_vec2 vertices[CLIP_VERTICES];
    hp_line lines[CLIP_LINES];
    GEOSGeometry *polygon, *sides[CLIP_LINES];
} Clip;

typedef struct {
    GEOSContextHandle_t geos;
    Clip list[CLIPS];
} Clips;

static size_t run_clip(const void *input) {
    const Clips *clips = input;
    hp_vec2 clipped[CLIP_ROOM];
    size_t points = 0;
    for (const Clip *clip = clips->list; clip < clips->list + CLIPS; clip++) {
        size_t count = 0;
        hp_polygon2_clip(clip->vertices, CLIP_VERTICES, clip->lines, CLIP_LINES, clipped, NULL,
                         CLIP_ROOM, &count);
        points += count;
    }
    return points;
}

static size_t run_plain_clip(const void *input) {
    const Clips *clips = input;
    hp_vec2 clipped[CLIP_ROOM], spare[CLIP_ROOM];
    size_t points = 0;
    for (const Clip *clip = clips->list; clip < clips->list + CLIPS; clip++)
        points +=
            plain_clip(clip->vertices, CLIP_VERTICES, clip->lines, CLIP_LINES, clipped, spare);
    return points;
}

static size_t run_geos_clip(const void *input) {
    const Clips *clips = input;
    size_t points = 0;
    for (const Clip *clip = clips->list; clip < clips->list + CLIPS; clip++) {
        GEOSGeometry *piece = clip->polygon;
        for (int k = 0; k < CLIP_LINES; k++) {
            GEOSGeometry *whole = piece;
            piece = GEOSIntersection_r(clips->geos, whole, clip->sides[k]);
            require(piece != NULL, "GEOS failed");
            if (k > 0)
                GEOSGeom_destroy_r(clips->geos, whole);
        }
        points += (size_t)GEOSGetNumCoordinates_r(clips->geos, piece) - 1;
        GEOSGeom_destroy_r(clips->geos, piece);
    }
    return points;
}

/* A crooked window round the polygon's centre, which nearly always cuts it with all four lines. */
static void random_clip(Random *random, GEOSContextHandle_t geos, Clip *clip) {
    random_polygon(random, clip->vertices, CLIP_VERTICES);
    clip->polygon = geos_polygon(geos, clip->vertices, CLIP_VERTICES);
    const double start = random_real(random, 0, 2 * M_PI);
    for (int k = 0; k < CLIP_LINES; k++) {
        const double angle = start + M_PI / 2 * (k + random_real(random, 0, 0.5));
        const double dx = cos(angle), dy = sin(angle), away = random_real(random, 0.4, 0.8);
        const hp_vec2 q = {away * dy - 2 * dx, -away * dx - 2 * dy},
                      r = {q.x + 4 * dx, q.y + 4 * dy};
        const hp_vec2 left[] = {q, r, {r.x - 2 * dy, r.y + 2 * dx}, {q.x - 2 * dy, q.y + 2 * dx}};
        clip->lines[k] = (hp_line){q, r};
        clip->sides[k] = geos_polygon(geos, left, 4);
    }
}

static void race_clips(const char *work) {
    Random random = {3};
    Clips *clips = malloc(sizeof *clips);
    require(clips != NULL, "out of memory");
    clips->geos = GEOS_init_r();
    for (size_t i = 0; i < CLIPS; i++)
        random_clip(&random, clips->geos, &clips->list[i]);

    const Contestant contestants[] = {{"hp_polygon2_clip", run_clip, 0},
                                      {"GEOS, four intersections", run_geos_clip, 50},
                                      {"plain doubles", run_plain_clip, 0}};
    race(work, clips, CLIPS, contestants, 3);

    for (size_t i = 0; i < CLIPS; i++) {
        GEOSGeom_destroy_r(clips->geos, clips->list[i].polygon);
        for (int k = 0; k < CLIP_LINES; k++)
            GEOSGeom_destroy_r(clips->geos, clips->list[i].sides[k]);
    }
    GEOS_finish_r(clips->geos);
    free(clips);
}

/* ---- Clip in space ---- */

enum { TRIANGLES = 4096, CUBE_SIDES = 6, CUBE_ROOM = 3 + CUBE_SIDES };

typedef struct {
    hp_plane cube[CUBE_SIDES];
    hp_triangle3 list[TRIANGLES];
    CgalTriangles *cgal;
} Triangles;

static size_t run_clip3(const void *input) {
    const Triangles *triangles = input;
    hp_vec3 clipped[CUBE_ROOM];
    size_t points = 0;
    for (size_t i = 0; i < TRIANGLES; i++) {
        size_t count = 0;
        hp_polygon3_clip(triangles->list[i].corners, 3, triangles->cube, CUBE_SIDES, clipped,
                         CUBE_ROOM, &count);
        points += count;
    }
    return points;
}

static size_t run_cgal_clip3(const void *input) {
    return cgal_count_clipped(((const Triangles *)input)->cgal);
}

static size_t run_plain_clip3(const void *input) {
    const Triangles *triangles = input;
    hp_vec3 clipped[CUBE_ROOM], spare[CUBE_ROOM];
    size_t points = 0;
    for (size_t i = 0; i < TRIANGLES; i++)
        points +=
            plain_clip3(triangles->list[i].corners, 3, triangles->cube, CUBE_SIDES, clipped, spare);
    return points;
}

static void race_triangles(const char *work) {
    static const hp_vec3 inward[CUBE_SIDES] = {{1, 0, 0},  {-1, 0, 0}, {0, 1, 0},
                                               {0, -1, 0}, {0, 0, 1},  {0, 0, -1}};
    Random random = {4};
    Triangles *triangles = malloc(sizeof *triangles);
    require(triangles != NULL, "out of memory");
    for (int k = 0; k < CUBE_SIDES; k++)
        triangles->cube[k] = hp_plane_from_normal(inward[k], -1);
    for (size_t i = 0; i < TRIANGLES; i++)
        for (int corner = 0; corner < 3; corner++) {
            const hp_vec2 p = random_point(&random, 2);
            triangles->list[i].corners[corner] = (hp_vec3){p.x, p.y, random_real(&random, -2, 2)};
        }
    triangles->cgal = cgal_prepare_triangles(triangles->list, TRIANGLES);

    const Contestant contestants[] = {{"hp_polygon3_clip", run_clip3, 0},
                                      {"CGAL Epeck intersection", run_cgal_clip3, 5},
                                      {"plain doubles", run_plain_clip3, 0}};
    race(work, triangles, TRIANGLES, contestants, 3);
    cgal_free_triangles(triangles->cgal);
    free(triangles);
}

/* ---- The races ---- */

static void race_anywhere(const char *work) {
    const Contestant contestants[] = {{"hp_triangle_locate", run_locate, 0},
                                      {"CGAL Epick bounded_side", run_cgal, 10},
                                      {"classic shortcut", run_classic, 1},
                                      {"branch-free plain doubles", run_branch_free, 0}};
    race_probes(work, random_probe, contestants, 4);
}

static void race_on_edges(const char *work) {
    const Contestant contestants[] = {{"hp_triangle_locate", run_locate, 0},
                                      {"CGAL Epick bounded_side", run_cgal, 1.5}};
    race_probes(work, edge_probe, contestants, 2);
}

static void race_small_cuts(const char *work) {
    race_cuts(work, 8, 200);
}

static void race_large_cuts(const char *work) {
    race_cuts(work, MOST_VERTICES, 100);
}

static const struct {
    const char *work;
    void (*run)(const char *work);
} RACES[] = {{"Locate, random input", race_anywhere},
             {"Locate, exactly on integer edges", race_on_edges},
             {"Split, 8 vertices", race_small_cuts},
             {"Split, 1,024 vertices", race_large_cuts},
             {"Clip, 8 vertices by 4 lines", race_clips},
             {"Clip, a triangle to a cube", race_triangles}};

/* With an argument, runs only the races whose names contain it. */
int main(int argc, char **argv) {
    printf("Time for one query, best of %d rounds, and as a multiple of ours.\n", ROUNDS);
    bool found = false;
    for (size_t i = 0; i < sizeof RACES / sizeof *RACES; i++)
        if (argc < 2 || strstr(RACES[i].work, argv[1])) {
            RACES[i].run(RACES[i].work);
            found = true;
        }
    require(found, "no race has that in its name; try Locate, Split or Clip");
    return 0;
}
