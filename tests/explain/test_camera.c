/* Seeded triangles and frustums as typed text, against GMP. The oracle clips in clip coordinates,
 * covers the clipped polygon whole and not by a fan, and finds a pixel's values by a ray. */
#include "explain/pixels.h"
#include "explain/report.h"
#include "json_reading.h"
#include "truth.h"

#include <stdlib.h>
#include <string.h>

enum { ROUNDS = 400, MOST_CORNERS = 9 };

typedef struct {
    Triple at;
    Q u;
} Vertex;

typedef struct {
    Q l, r, b, t, n, f;
    int width, height;
    Vertex given[3], left[MOST_CORNERS];
    Triple places[MOST_CORNERS];
    size_t count;
} Truth;

/* ---- The oracle ---- */

/* x', y' or z'. */
static Q clip_coordinate(const Truth *s, Triple p, int axis) {
    const Q z = p.at[2], twice_near = MUL(q(2), s->n);
    if (axis == 2)
        return DIV(ADD(MUL(ADD(s->f, s->n), z), MUL(twice_near, s->f)), SUB(s->n, s->f));
    const Q low = axis ? s->b : s->l, high = axis ? s->t : s->r;
    return DIV(ADD(MUL(twice_near, p.at[axis]), MUL(ADD(high, low), z)), SUB(high, low));
}

static Q height(const Truth *s, Triple p, int side) {
    return SUB(MUL(q(side % 2 ? -1 : 1), clip_coordinate(s, p, (side / 2 + 2) % 3)), p.at[2]);
}

static bool has_area(const Vertex *v, size_t count) {
    for (size_t i = 2; i < count; i++) {
        const Triple normal = cross(v[0].at, v[i - 1].at, v[i].at);
        if (mpq_sgn(dot(normal, normal)))
            return true;
    }
    return false;
}

static bool is_less(Triple a, Triple b) {
    for (int axis = 0; axis < 3; axis++)
        if (!mpq_equal(a.at[axis], b.at[axis]))
            return mpq_cmp(a.at[axis], b.at[axis]) < 0;
    return false;
}

static void clip_and_project(Truth *s) {
    Vertex in[MOST_CORNERS] = {s->given[0], s->given[1], s->given[2]}, out[MOST_CORNERS];
    s->count = 3;
    for (int side = 0; side < 6; side++) {
        size_t kept = 0;
        for (size_t i = 0; i < s->count; i++) {
            const Vertex a = in[i], b = in[(i + 1) % s->count];
            const Q ha = height(s, a.at, side), hb = height(s, b.at, side);
            if (mpq_sgn(ha) >= 0)
                out[kept++] = a;
            if (mpq_sgn(ha) * mpq_sgn(hb) >= 0)
                continue;
            const Q t = DIV(ha, SUB(ha, hb));
            out[kept++] =
                (Vertex){moved(a.at, t, difference(b.at, a.at)), ADD(a.u, MUL(t, SUB(b.u, a.u)))};
        }
        s->count = has_area(out, kept) ? kept : 0;
        memcpy(in, out, s->count * sizeof *in);
    }
    size_t least = 0;
    for (size_t i = 0; i < s->count; i++)
        least = is_less(in[i].at, in[least].at) ? i : least;
    for (size_t i = 0; i < s->count; i++) {
        const Triple p = (s->left[i] = in[(least + i) % s->count]).at;
        s->places[i].at[2] = q(0);
        for (int axis = 0; axis < 2; axis++)
            s->places[i].at[axis] = MUL(SUB(q(1), DIV(clip_coordinate(s, p, axis), p.at[2])),
                                        q((axis ? s->height : s->width) / 2.0));
    }
}

/* A centre on an edge counts as it would a hair to the right, or else a hair lower. */
static bool covers(const Truth *s, int x, int y) {
    const Triple centre = {{q(x + 0.5), q(y + 0.5), q(0)}};
    bool seen[3] = {false};
    for (size_t i = 0; i < s->count; i++) {
        const Triple a = s->places[i], b = s->places[(i + 1) % s->count], back = difference(a, b);
        const int sign = mpq_sgn(cross(a, b, centre).at[2]);
        seen[1 + (sign ? sign : mpq_sgn(back.at[mpq_sgn(back.at[1]) != 0]))] = true;
    }
    return seen[0] != seen[2];
}

/* A corner's weight is the volume that the ray makes with the opposite edge. */
static Q value_on_ray(const Truth *s, int x, int y) {
    const Triple eye = {{q(0), q(0), q(0)}};
    const Triple ray = {{ADD(s->l, MUL(SUB(s->r, s->l), DIV(q(x + 0.5), q(s->width)))),
                         ADD(s->b, MUL(SUB(s->t, s->b), DIV(q(y + 0.5), q(s->height)))),
                         SUB(q(0), s->n)}};
    Q top = q(0), bottom = q(0);
    for (int i = 0; i < 3; i++) {
        const Q weight = dot(ray, cross(eye, s->given[(i + 1) % 3].at, s->given[(i + 2) % 3].at));
        top = ADD(top, MUL(weight, s->given[i].u));
        bottom = ADD(bottom, weight);
    }
    return DIV(top, bottom);
}

/* ---- Scenes ---- */

static Q random_number(Random *random, int low, int high, int parts) {
    return DIV(q(random_int(random, low * parts, high * parts)), q(parts));
}

/* Often at the eye or level with it, on one plane, or on three. */
static Triple random_corner(Random *random, const Truth *s, int parts) {
    const int roll = random_int(random, 0, 15);
    Triple p;
    for (int axis = 0; axis < 3; axis++)
        p.at[axis] =
            roll == 0 ? q(0) : random_number(random, axis == 2 ? -9 : -6, axis == 2 ? 2 : 6, parts);
    if (roll == 1)
        p.at[2] = q(0);
    if (roll >= 2 && roll <= 6)
        p.at[2] = SUB(q(0), roll % 2 ? s->n : s->f);
    if (roll >= 4 && roll <= 8)
        p.at[0] = DIV(MUL(random_int(random, 0, 1) ? s->l : s->r, p.at[2]), SUB(q(0), s->n));
    if (roll >= 4 && roll <= 6)
        p.at[1] = DIV(MUL(random_int(random, 0, 1) ? s->b : s->t, p.at[2]), SUB(q(0), s->n));
    return p;
}

static Truth random_truth(Random *random, int parts, Buffer *text) {
    Truth s = {0};
    s.l = random_number(random, -3, 0, parts);
    s.r = ADD(s.l, random_number(random, 1, 5, parts));
    s.b = random_number(random, -3, 0, parts);
    s.t = ADD(s.b, random_number(random, 1, 5, parts));
    s.n = random_number(random, 1, 2, parts);
    s.f = ADD(s.n, random_number(random, 1, 7, parts));
    s.width = random_int(random, 1, 12);
    s.height = random_int(random, 1, 12);
    do
        for (int i = 0; i < 3; i++) {
            s.given[i].at = random_corner(random, &s, parts);
            s.given[i].u = random_number(random, -4, 4, parts);
        }
    while (!has_area(s.given, 3));
    type_statement("triangle", (Triple[]){s.given[0].at, s.given[1].at, s.given[2].at}, 3, true,
                   text);
    const Q numbers[] = {s.given[0].u, s.given[1].u, s.given[2].u, s.l, s.r, s.b, s.t, s.n, s.f};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        buffer_add(text, i == 0 ? "\nvalues u" : i == 3 ? "\nfrustum" : "");
        type_number(numbers[i], text);
    }
    buffer_format(text, "\noption screen %d %d\n", s.width, s.height);
    return s;
}

/* The caller frees it. */
static char *report_with_pixels(const Scene *scene, bool as_json) {
    Arena arena = {0};
    PixelFacts pixels;
    assert_true(pixel_facts(&arena, scene, &pixels, &(Buffer){0}));
    char *text = NULL;
    size_t length = 0;
    FILE *file = open_memstream(&text, &length);
    (as_json ? report_print_json : report_print_text)(scene, "camera", &pixels, file);
    fclose(file);
    arena_free(&arena);
    return text;
}

static void check_corners(const Truth *s, const Scene *scene, const char *json) {
    const char *shape = item(member(json, "\"cut_triangles\":"), 0);
    const char *clipped = member(shape, "\"clipped\":"), *places = member(shape, "\"screen\":");
    const char *values = member(member(shape, "\"clipped_values\":"), "\"u\":");
    Arena arena = {0};
    const ScreenFacts screen = shape_on_screen(&arena, scene, scene->shapes[0]);
    assert_int_equal(length_of(clipped), s->count);
    assert_int_equal(length_of(places), s->count);
    for (size_t i = 0; i < s->count; i++) {
        assert_true(same_point(point_of(screen.places[i]), s->places[i]));
        assert_nearest(item(values, i), s->left[i].u);
        for (size_t axis = 0; axis < 3; axis++)
            assert_nearest(item(item(clipped, i), axis), s->left[i].at.at[axis]);
        for (size_t axis = 0; axis < 2; axis++)
            assert_nearest(item(item(places, i), axis), s->places[i].at[axis]);
        assert_working(working_place("V", screen.points[i], screen.size, screen.places[i]),
                       s->places[i].at);
    }
    assert_int_equal(screen.doubled, 0);
    arena_free(&arena);
}

static size_t check_pixels(const Truth *s, const char *json) {
    const char *pixels = item(member(json, "\"pixels\":"), 0);
    size_t count = 0;
    for (int y = 0; y < s->height; y++)
        for (int x = 0; x < s->width; x++) {
            if (!covers(s, x, y))
                continue;
            const char *pixel = item(pixels, count++);
            assert_non_null(pixel);
            assert_nearest(member(pixel, "\"x\":"), q(x));
            assert_nearest(member(pixel, "\"y\":"), q(y));
            assert_nearest(member(member(pixel, "\"values\":"), "\"u\":"), value_on_ray(s, x, y));
        }
    assert_int_equal(length_of(pixels), count);
    return count;
}

TEST(corners_values_places_and_pixels_agree_with_gmp) {
    static const int PARTS[] = {1, 1, 1, 2, 10, 3, 1000003};
    Random random = {23};
    size_t pixels = 0, many_cornered = 0, edge_on = 0;
    for (size_t round = 0; round < ROUNDS; round++) {
        Buffer text = {0};
        Truth truth = random_truth(&random, PARTS[round % COUNT_OF(PARTS)], &text);
        clip_and_project(&truth);
        Scene scene = parsed(text.bytes);
        char *json = report_with_pixels(&scene, true);
        check_corners(&truth, &scene, json);
        pixels += check_pixels(&truth, json);
        many_cornered += truth.count > 4;
        edge_on +=
            truth.count && !mpq_sgn(cross(truth.places[0], truth.places[1], truth.places[2]).at[2]);
        free(json);
        scene_free(&scene);
        buffer_free(&text);
        end_round();
    }
    assert_true(pixels > 1000 && many_cornered > 20 && edge_on > 10);
}

#define FRUSTUM "frustum -2 2 -2 2 2 10\n"

static void assert_report_has(const char *text, const char *const *parts) {
    Scene scene = parsed(text);
    char *report = report_with_pixels(&scene, false);
    for (; *parts; parts++)
        if (!strstr(report, *parts))
            fail_msg("\"%s\" is not in\n%s", *parts, report);
    free(report);
    scene_free(&scene);
}

static void assert_json_has(const char *text, const char *key, const char *expected) {
    Scene scene = parsed(text);
    char *json = report_with_pixels(&scene, true);
    assert_true(same_value(member(item(member(json, "\"cut_triangles\":"), 0), key), expected));
    free(json);
    scene_free(&scene);
}

TEST(a_corner_behind_the_eye_gives_the_answers_from_paper) {
    const char *text =
        "triangle (-6,-4,-8) (0,6,-8) (3,-1,1)\nvalues u 0 0 1\nvalues v 0 1 0\n" FRUSTUM;
    assert_json_has(text, "\"clipped\":",
                    "[[-6, -4, -8], [0, 6, -8], [2, 1.3333333333333333, -2], [0, -2, -2]]");
    assert_json_has(text, "\"screen\":", "[[3, 6], [12, 21], [24, 20], [12, 0]]");
    assert_report_has(text, (const char *[]){"At BC∩near: u = 2/3, v = 1/3", "(2, 4/3, -2, 2)",
                                             "= (24, 20)", "Triangle 1 covers 220.",
                                             "(14, 12) in A BC∩near CA∩near: weights (25/63,",
                                             "= 304/531", "= 85/354", NULL});
}

TEST(so_do_two_corners_that_lie_on_three_planes_each) {
    const char *text =
        "triangle (-9,-2,-6) (9,-2,-6) (0,-2,3)\nvalues u 0 1 0\noption screen 8 8\n" FRUSTUM;
    assert_json_has(text, "\"clipped\":", "[[-6, -2, -6], [6, -2, -6], [2, -2, -2], [-2, -2, -2]]");
    assert_report_has(text, (const char *[]){"At AB∩left: u = 1/6", "At AB∩right: u = 5/6",
                                             "At near∩right: u = 7/18", "At near∩left: u = 1/6",
                                             "Triangle 1 covers 24.",
                                             "(0, 0) in AB∩left near∩right near∩left:", NULL});
}

TEST(a_frustum_is_saved_as_one_and_a_bad_one_is_refused) {
    Scene scene = parsed("frustum(-1, 1/3, -0.5, 2, 0.1, 100) # wide\noption screen 256 1");
    assert_saves_as(&scene,
                    "halfplane 3\nfrustum -1 1/3 -0.5 2 0.1 100 # wide\noption screen 256 1\n");
    const HalfSpace flipped = half_space_flipped(&scene.half_spaces[3]);
    scene_set_half_space(&scene, 3, &flipped);
    assert_false(scene_has_frustum(&scene));
    scene_free(&scene);
    static const char *const FAULTS[][2] = {
        {"frustum -2 2 -2 2 2", "six numbers"},
        {"frustum -2 2 -2 2 -2 -10", "near is not above 0"},
        {"frustum -2 2 -2 2 0 10", "near is not above 0"},
        {"frustum 2 2 -2 2 2 10", "left is not less than its right"},
        {"frustum -2 2 2 -2 2 10", "bottom is not less than its top"},
        {"frustum -2 2 -2 2 10 2", "near is not less than its far"},
        {"frustum -1e-300 1e-300 -2 2 1e300 2e300", "out of range"},
        {FRUSTUM FRUSTUM, "expected it alone"},
        {"plane z = 1\n" FRUSTUM, "expected it alone"},
        {FRUSTUM "line x = 1", "expected the frustum alone"},
        {"option screen 257 4", "256"}};
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++)
        assert_text_refused(FAULTS[i][0], FAULTS[i][1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(corners_values_places_and_pixels_agree_with_gmp),
        cmocka_unit_test(a_corner_behind_the_eye_gives_the_answers_from_paper),
        cmocka_unit_test(so_do_two_corners_that_lie_on_three_planes_each),
        cmocka_unit_test(a_frustum_is_saved_as_one_and_a_bad_one_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
