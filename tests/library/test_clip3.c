/* The clip in space, against Sutherland and Hodgman's on rational points. */
#include <float.h>
#include <math.h>
#include <string.h>

#include "clipping.h"
#include "support/check.h"

enum { MOST_PLANES = 8, ROOM = 160 };

typedef struct {
    size_t count;
    hp_vec3 at[ROOM];
} Points;

typedef struct {
    Points polygon;
    size_t plane_count;
    hp_plane planes[MOST_PLANES];
} Problem;

/* ---- The oracle ---- */

typedef struct {
    mpq_t at[3];
    int planes;            /* how many it is on */
    bool is_new, is_inner; /* not a vertex; not on an edge either */
    bool leaves_by_plane;
} Exact;

typedef struct {
    int bent, empty, inner, vertices_on_planes, on_three_planes, in_a_plane;
} Seen;

static void init_at(Exact *p, hp_vec3 at) {
    *p = (Exact){0};
    for (int axis = 0; axis < 3; axis++) {
        mpq_init(p->at[axis]);
        mpq_set_d(p->at[axis], component(at, axis));
    }
}

static void clear(Exact *p) {
    mpq_clears(p->at[0], p->at[1], p->at[2], NULL);
}

static hp_vec3 nearest(const Exact *p) {
    return (hp_vec3){oracle_nearest(p->at[0]), oracle_nearest(p->at[1]), oracle_nearest(p->at[2])};
}

static void height(mpq_t result, const OraclePlane *plane, const Exact *p) {
    mpq_t term;
    mpq_init(term);
    mpq_neg(result, plane->constant);
    for (int axis = 0; axis < 3; axis++) {
        mpq_mul(term, plane->normal[axis], p->at[axis]);
        mpq_add(result, result, term);
    }
    mpq_clear(term);
}

static Exact crossing(const Exact *a, const Exact *b, const mpq_t h0, const mpq_t h1) {
    Exact p;
    mpq_t t;
    init_at(&p, (hp_vec3){0, 0, 0});
    mpq_init(t);
    mpq_sub(t, h0, h1);
    mpq_div(t, h0, t);
    for (int axis = 0; axis < 3; axis++) {
        mpq_sub(p.at[axis], b->at[axis], a->at[axis]);
        mpq_mul(p.at[axis], p.at[axis], t);
        mpq_add(p.at[axis], p.at[axis], a->at[axis]);
    }
    mpq_clear(t);
    p.is_new = true;
    p.is_inner = a->leaves_by_plane;
    p.planes = 1 + p.is_inner;
    p.leaves_by_plane = p.is_inner || mpq_sgn(h1) < 0;
    return p;
}

static size_t clip_once(Exact *points, size_t count, const hp_plane *given, Seen *seen) {
    OraclePlane plane;
    Exact kept[ROOM];
    mpq_t heights[ROOM];
    size_t n = 0, on_plane = 0;
    oracle_plane_init(&plane, given);
    for (size_t i = 0; i < count; i++) {
        mpq_init(heights[i]);
        height(heights[i], &plane, &points[i]);
        points[i].planes += mpq_sgn(heights[i]) == 0;
        on_plane += mpq_sgn(heights[i]) == 0;
    }
    for (size_t i = 0; i < count; i++) {
        const size_t next = (i + 1) % count;
        assert_true(n + 2 <= ROOM);
        if (mpq_sgn(heights[i]) >= 0)
            kept[n++] = points[i];
        if (mpq_sgn(heights[i]) * mpq_sgn(heights[next]) < 0)
            kept[n++] = crossing(&points[i], &points[next], heights[i], heights[next]);
    }
    for (size_t i = 0; i < count; i++) {
        if (mpq_sgn(heights[i]) < 0)
            clear(&points[i]);
        mpq_clear(heights[i]);
    }
    oracle_plane_clear(&plane);
    seen->in_a_plane += count > 0 && on_plane == count;
    memcpy(points, kept, n * sizeof *kept);
    return n;
}

/* Whether the first point and any two others make a turn, as seen along some axis. */
static bool has_area(const Exact *points, size_t count) {
    mpq_t products[2], factor;
    mpq_inits(products[0], products[1], factor, NULL);
    bool turns = false;
    for (size_t i = 1; i < count && !turns; i++)
        for (size_t j = 1; j < i && !turns; j++)
            for (int axis = 0; axis < 3; axis++) {
                for (int side = 0; side < 2; side++) {
                    const int x = (axis + side) % 3, y = (axis + 1 - side) % 3;
                    mpq_sub(products[side], points[i].at[x], points[0].at[x]);
                    mpq_sub(factor, points[j].at[y], points[0].at[y]);
                    mpq_mul(products[side], products[side], factor);
                }
                turns |= !mpq_equal(products[0], products[1]);
            }
    mpq_clears(products[0], products[1], factor, NULL);
    return turns;
}

/* Drops repeats, and takes the least of all rotations. */
static Points normalised(const Points *all) {
    Points kept = {0}, result;
    for (size_t i = 0; i < all->count; i++)
        if (!same_point(all->at[i], all->at[(i + 1) % all->count]))
            kept.at[kept.count++] = all->at[i];
    if (kept.count == 0 && all->count > 0)
        kept.at[kept.count++] = all->at[0];
    size_t start = 0;
    for (size_t i = 1; i < kept.count; i++) {
        int order = 0;
        for (size_t j = 0; j < kept.count && order == 0; j++)
            order =
                compare_points(&kept.at[(i + j) % kept.count], &kept.at[(start + j) % kept.count]);
        start = order < 0 ? i : start;
    }
    for (result.count = 0; result.count < kept.count; result.count++)
        result.at[result.count] = kept.at[(start + result.count) % kept.count];
    return result;
}

/* Exact throughout, and rounded at the end. */
static Points exact_clip(const Points *polygon, const hp_plane *planes, size_t plane_count,
                         Seen *seen) {
    Exact points[ROOM];
    Points rounded = {.count = polygon->count};
    for (size_t i = 0; i < polygon->count; i++)
        init_at(&points[i], polygon->at[i]);
    for (size_t k = 0; k < plane_count; k++)
        rounded.count = clip_once(points, rounded.count, &planes[k], seen);
    const bool is_empty = !has_area(points, rounded.count);
    for (size_t i = 0; i < rounded.count; i++) {
        rounded.at[i] = nearest(&points[i]);
        seen->inner += !is_empty && points[i].is_inner;
        seen->vertices_on_planes += !is_empty && !points[i].is_new && points[i].planes > 0;
        seen->on_three_planes += !is_empty && points[i].is_new && points[i].planes >= 3;
        clear(&points[i]);
    }
    seen->empty += is_empty;
    rounded.count = is_empty ? 0 : rounded.count;
    return normalised(&rounded);
}

static bool has_normal(const hp_plane *plane) {
    OraclePlane exact;
    oracle_plane_init(&exact, plane);
    const bool has =
        mpq_sgn(exact.normal[0]) || mpq_sgn(exact.normal[1]) || mpq_sgn(exact.normal[2]);
    oracle_plane_clear(&exact);
    return has;
}

static int side_of(const hp_plane *plane, hp_vec3 p) {
    OraclePlane exact;
    mpq_t h;
    mpq_init(h);
    oracle_plane_init(&exact, plane);
    oracle_height(h, &exact, p);
    const int side = mpq_sgn(h);
    oracle_plane_clear(&exact);
    mpq_clear(h);
    return side;
}

static bool is_flat(const Points *polygon) {
    const hp_vec3 *v = polygon->at;
    for (size_t i = 2; i < polygon->count; i++) {
        const hp_plane plane = hp_plane_from_points(v[0], v[i - 1], v[i]);
        if (!has_normal(&plane))
            continue;
        for (size_t j = 1; j < polygon->count; j++)
            if (side_of(&plane, v[j]) != 0)
                return false;
        break;
    }
    return true;
}

/* A polygon that is not flat is rounded after each plane. */
static Points expected_clip(const Problem *problem, Seen *seen) {
    if (is_flat(&problem->polygon))
        return exact_clip(&problem->polygon, problem->planes, problem->plane_count, seen);
    Seen ignored = {0};
    Points piece = problem->polygon;
    for (size_t k = 0; k < problem->plane_count; k++)
        piece = exact_clip(&piece, &problem->planes[k], 1, &ignored);
    seen->bent++;
    return exact_clip(&piece, NULL, 0, &ignored);
}

/* ---- Hard input ---- */

static Polygon hard_polygon(Source *source) {
    if (one_in(source, 2)) {
        Polygon triangle = scribble(source, false);
        triangle.count = 3;
        return triangle;
    }
    if (one_in(source, 2))
        return tilted_polygon(source);
    Polygon polygon = convex_polygon(source); /* leant over exactly, at any scale */
    const double level = hard_number(source);
    const bool leans = !one_in(source, 3);
    for (size_t i = 0; i < polygon.count; i++)
        polygon.at[i] =
            (hp_vec3){polygon.at[i].y, leans ? -polygon.at[i].x : level, polygon.at[i].x};
    return polygon;
}

/* It is rounded, and so is exactly in the polygon's plane only when the numbers are short. */
static hp_vec3 point_within(const Polygon *polygon) {
    const hp_vec3 a = polygon->at[0], b = polygon->at[polygon->count / 3],
                  c = polygon->at[polygon->count * 2 / 3];
    return (hp_vec3){a.x / 2 + b.x / 4 + c.x / 4, a.y / 2 + b.y / 4 + c.y / 4,
                     a.z / 2 + b.z / 4 + c.z / 4};
}

/* Many planes share the line through two hubs, and so meet the polygon at one point. */
static hp_plane next_plane(Source *source, const Polygon *polygon, const Problem *problem,
                           const hp_vec3 hubs[2]) {
    const hp_vec3 p = hard_point3(source);
    const size_t earlier = random_bits(&source->random) % MOST_PLANES;
    switch (random_int(&source->random, 0, 7)) {
    case 0: return problem->planes[earlier];
    case 1: return hp_plane_from_normal((hp_vec3){0, 0, 1}, p.z);
    case 2: return hp_plane_from_points(hubs[0], p, hard_point3(source));
    case 3:
    case 4:
    case 5: return hp_plane_from_points(hubs[0], hubs[1], p);
    default: return hard_plane(source, polygon);
    }
}

/* Most planes are turned to keep one point, or a clip would leave little. */
static Problem problem_for(Source *source, const Polygon *polygon) {
    Problem problem = {.polygon.count = polygon->count};
    memcpy(problem.polygon.at, polygon->at, polygon->count * sizeof *polygon->at);
    const hp_vec3 hubs[2] = {point_within(polygon), hard_point3(source)};
    const size_t wanted = (size_t)random_int(&source->random, 0, MOST_PLANES);
    while (problem.plane_count < wanted) {
        hp_plane plane = next_plane(source, polygon, &problem, hubs);
        if (side_of(&plane, polygon->at[1]) < 0 && !one_in(source, 20))
            plane = flipped(&plane);
        if (has_normal(&plane))
            problem.planes[problem.plane_count++] = plane;
    }
    return problem;
}

/* ---- The tests ---- */

/* In a buffer of exactly that size, which cmocka guards against overruns. */
static hp_status clip_in(const Problem *problem, size_t room, Points *clipped) {
    hp_vec3 *buffer = test_malloc(room * sizeof *buffer);
    clipped->count = 0;
    const hp_status status =
        hp_polygon3_clip(problem->polygon.at, problem->polygon.count, problem->planes,
                         problem->plane_count, buffer, room, &clipped->count);
    assert_true(clipped->count <= room);
    memcpy(clipped->at, buffer, clipped->count * sizeof *buffer);
    test_free(buffer);
    return status;
}

static void assert_clips_to(const Problem *problem, const Points *expected) {
    Points clipped;
    hp_status status = clip_in(problem, problem->polygon.count + problem->plane_count, &clipped);
    if (status == HP_ERROR_BUFFER_TOO_SMALL && !is_flat(&problem->polygon))
        status = clip_in(problem, ROOM, &clipped);
    assert_int_equal(status, HP_OK);
    assert_int_equal(clipped.count, expected->count);
    for (size_t i = 0; i < clipped.count; i++)
        assert_true(same_bits(clipped.at[i], expected->at[i]));
}

static void assert_clips_when_shuffled(Random *random, Problem *problem, const Points *expected) {
    for (size_t k = problem->plane_count; k > 0; k--) {
        const size_t other = random_bits(random) % k;
        const hp_plane plane = problem->planes[other];
        problem->planes[other] = problem->planes[k - 1];
        problem->planes[k - 1] = plane;
    }
    assert_clips_to(problem, expected);
}

TEST(a_clip_is_the_oracles_and_if_flat_in_any_order) {
    Source source = {.random = {87}};
    Seen seen = {0};
    for (int trial = 0; trial < 700; trial++) {
        const Polygon polygon = hard_polygon(&source);
        Problem problem = problem_for(&source, &polygon);
        const Points expected = expected_clip(&problem, &seen);
        assert_clips_to(&problem, &expected);
        if (is_flat(&problem.polygon))
            assert_clips_when_shuffled(&source.random, &problem, &expected);
    }
    assert_true(seen.bent > 50 && seen.empty > 50 && seen.inner > 100 && seen.in_a_plane > 50);
    assert_true(seen.vertices_on_planes > 100 && seen.on_three_planes > 50);
}

static Problem in_a_frustum(hp_vec3 a, hp_vec3 b, hp_vec3 c, int scale) {
    static const hp_vec3 normals[] = {{0, 0, -1},  {0, 0, 1},  {1, 0, -1},
                                      {-1, 0, -1}, {0, 1, -1}, {0, -1, -1}};
    static const double constants[6] = {2, -10};
    Problem problem = {{3, {a, b, c}}, 6, {{0}}};
    for (int k = 0; k < 6; k++)
        problem.planes[k] = hp_plane_from_normal(normals[k], ldexp(constants[k], scale));
    return problem;
}

static void scale_points(Points *points, int scale) {
    for (hp_vec3 *p = points->at; p < points->at + points->count; p++)
        *p = (hp_vec3){ldexp(p->x, scale), ldexp(p->y, scale), ldexp(p->z, scale)};
}

TEST(a_floor_with_corners_on_three_planes_is_the_same_at_every_scale) {
    Random random = {88};
    for (int scale = -1074; scale <= 1020; scale += 6) {
        Problem problem =
            in_a_frustum((hp_vec3){-9, -2, -6}, (hp_vec3){9, -2, -6}, (hp_vec3){0, -2, 3}, scale);
        Points expected = {4, {{-6, -2, -6}, {6, -2, -6}, {2, -2, -2}, {-2, -2, -2}}};
        scale_points(&problem.polygon, scale);
        scale_points(&expected, scale);
        assert_clips_when_shuffled(&random, &problem, &expected);
    }
}

TEST(a_corner_behind_the_eye_is_cut_off) {
    const Problem problem =
        in_a_frustum((hp_vec3){-6, -4, -8}, (hp_vec3){0, 6, -8}, (hp_vec3){3, -1, 1}, 0);
    assert_clips_to(&problem,
                    &(Points){4, {{-6, -4, -8}, {0, 6, -8}, {2, 4.0 / 3, -2}, {0, -2, -2}}});
}

/* The largest and smallest doubles in every plane make the longest big numbers that there can be.
 */
TEST(the_longest_numbers_fit) {
    Source source = {.random = {89}};
    Seen seen = {0};
    for (int trial = 0; trial < 12; trial++) {
        hp_vec3 points[12];
        for (int i = 0; i < 12; i++) {
            double xyz[3];
            for (int axis = 0; axis < 3; axis++)
                xyz[axis] = DBL_MAX * random_real(&source.random, -1, 1);
            xyz[i % 3] = DBL_TRUE_MIN * random_int(&source.random, 1, 99);
            points[i] = (hp_vec3){xyz[0], xyz[1], xyz[2]};
        }
        Problem problem = {{3, {points[0], points[1], points[2]}}, 0, {{0}}};
        for (const hp_vec3 *p = points + 3; p < points + 12; p += 3)
            problem.planes[problem.plane_count++] = hp_plane_from_points(p[0], p[1], p[2]);
        const Points expected = expected_clip(&problem, &seen);
        assert_clips_when_shuffled(&source.random, &problem, &expected);
    }
    assert_true(seen.inner > 0);
}

/* These have more borders than the library keeps traces for. */
TEST(upright_planes_clip_a_long_level_polygon_as_lines_do) {
    Source source = {.random = {83}};
    for (int done = 0; done < 30;) {
        const Figure figure = figure_with_a_remainder(&source, MOST_PLANES);
        if (figure.count < 28 || figure.count + MOST_PLANES > ROOM)
            continue;
        const Clipped flat = clip_of(&figure);
        Problem problem = {.polygon.count = figure.count, .plane_count = figure.line_count};
        Points expected = {.count = flat.count};
        for (size_t i = 0; i < figure.count; i++)
            problem.polygon.at[i] = raised(figure.vertices[i]);
        for (size_t k = 0; k < figure.line_count; k++)
            problem.planes[k] = hp_plane_from_line(figure.lines[k]);
        for (size_t i = 0; i < flat.count; i++)
            expected.at[i] = raised(flat.points[i]);
        assert_clips_to(&problem, &expected);
        done++;
    }
}

TEST(no_area_is_empty) {
    Problem problem = {{4, {{1, 1, 1}, {1, 1, 1}, {3, 3, 3}, {2, 2, 2}}},
                       0,
                       {hp_plane_from_normal((hp_vec3){1, 0, 0}, 0)}};
    for (problem.plane_count = 0; problem.plane_count < 2; problem.plane_count++)
        for (problem.polygon.count = 0; problem.polygon.count <= 4; problem.polygon.count++)
            assert_clips_to(&problem, &(Points){0});
}

TEST(a_saddle_that_dips_twice_asks_for_more_room) {
    const Problem problem = {{4, {{0, 0, 1}, {2, 0, -1}, {2, 2, 1}, {0, 2, -1}}},
                             1,
                             {hp_plane_from_normal((hp_vec3){0, 0, 1}, 0)}};
    Points clipped;
    assert_int_equal(clip_in(&problem, 5, &clipped), HP_ERROR_BUFFER_TOO_SMALL);
    assert_clips_to(
        &problem, &(Points){6, {{0, 0, 1}, {1, 0, 0}, {2, 1, 0}, {2, 2, 1}, {1, 2, 0}, {0, 1, 0}}});
}

TEST(bad_input_is_refused_even_after_nothing_is_left) {
    for (size_t count = 2; count <= 4; count++) { /* no area, flat, and bent */
        Problem problem =
            in_a_frustum((hp_vec3){0, 0, 1}, (hp_vec3){1, 0, 1}, (hp_vec3){1, 1, 1}, 0);
        Points clipped;
        problem.polygon.count = count;
        assert_int_equal(clip_in(&problem, count + 5, &clipped), HP_ERROR_BUFFER_TOO_SMALL);
        assert_int_equal(clip_in(&problem, 1, &clipped), HP_ERROR_BUFFER_TOO_SMALL);
        problem.planes[5].normal = (hp_vec3){0, 0, 0};
        assert_int_equal(clip_in(&problem, ROOM, &clipped), HP_ERROR_ZERO_NORMAL);
        problem.planes[5].constant = INFINITY;
        assert_int_equal(clip_in(&problem, ROOM, &clipped), HP_ERROR_INFINITY);
        problem.polygon.at[1].z = NAN;
        assert_int_equal(clip_in(&problem, ROOM, &clipped), HP_ERROR_NAN);
    }
}

TEST(a_polygon_that_is_not_convex_stays_within_the_buffer) {
    Source source = {.random = {84}};
    for (int trial = 0; trial < 150; trial++) {
        const Polygon polygon = scribble(&source, trial % 2 == 0);
        const Problem problem = problem_for(&source, &polygon);
        Points clipped;
        const hp_status status = clip_in(&problem, polygon.count + problem.plane_count, &clipped);
        assert_true(status == HP_OK || (trial % 2 && status == HP_ERROR_BUFFER_TOO_SMALL));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clip_is_the_oracles_and_if_flat_in_any_order),
        cmocka_unit_test(a_floor_with_corners_on_three_planes_is_the_same_at_every_scale),
        cmocka_unit_test(a_corner_behind_the_eye_is_cut_off),
        cmocka_unit_test(the_longest_numbers_fit),
        cmocka_unit_test(upright_planes_clip_a_long_level_polygon_as_lines_do),
        cmocka_unit_test(no_area_is_empty),
        cmocka_unit_test(a_saddle_that_dips_twice_asks_for_more_room),
        cmocka_unit_test(bad_input_is_refused_even_after_nothing_is_left),
        cmocka_unit_test(a_polygon_that_is_not_convex_stays_within_the_buffer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
