/* The clip, against rational arithmetic. */
#include <math.h>

#include "clipping.h"
#include "support/check.h"

static const Figure MEDIANS = {
    3, 3, {{0, 0}, {0, 2}, {4, 2}}, {{{0, 0}, {2, 2}}, {{0, 2}, {2, 1}}, {{4, 2}, {0, 1}}}};

static void assert_true_corner(const Figure *figure, hp_corner corner, hp_vec2 point) {
    mpq_t x, y;
    mpq_inits(x, y, NULL);
    oracle_corner(x, y, figure, corner);
    assert_true(same_bits(raised(point), (hp_vec3){oracle_nearest(x), oracle_nearest(y), 0}));
    mpq_clears(x, y, NULL);
}

TEST(a_clip_is_the_oracles_and_its_corners_are_true) {
    Source source = {.random = {80}};
    int empty = 0, meetings = 0, slivers = 0;
    for (int trial = 0; trial < 1500; trial++) {
        const Figure figure = figure_with_a_remainder(&source, 6);
        const Clipped clipped = clip_of(&figure), expected = oracle_clip(&figure, NULL);
        assert_same_points(&clipped, &expected);
        for (size_t i = 0; i < clipped.count; i++) {
            const hp_corner corner = clipped.corners[i];
            assert_true_corner(&figure, corner, clipped.points[i]);
            meetings += corner.arriving >= figure.count && corner.leaving >= figure.count;
        }
        empty += clipped.count == 0;
        slivers += clipped.count == 1 || clipped.count == 2;
    }
    assert_true(empty > 100 && meetings > 200 && slivers > 10);
}

TEST(the_order_of_the_lines_does_not_matter_nor_do_the_corners) {
    Source source = {.random = {81}};
    for (int trial = 0; trial < 4000; trial++) {
        Figure figure = figure_with_a_remainder(&source, 8);
        const Clipped clipped = clip_of(&figure);
        for (size_t k = figure.line_count; k > 1; k--) {
            const size_t other = random_bits(&source.random) % k;
            const hp_line line = figure.lines[other];
            figure.lines[other] = figure.lines[k - 1];
            figure.lines[k - 1] = line;
        }
        Clipped again;
        assert_int_equal(hp_polygon2_clip(figure.vertices, figure.count, figure.lines,
                                          figure.line_count, again.points, NULL, CLIP_ROOM,
                                          &again.count),
                         HP_OK);
        assert_same_points(&clipped, &again);
    }
}

/* An edge or line that lies along a border, and so has both its points on it. */
static bool lies_along(hp_line a, hp_line b) {
    return !same_point(raised(a.q), raised(a.r)) && oracle_side(b.q, b.r, a.q) == 0 &&
           oracle_side(b.q, b.r, a.r) == 0;
}

TEST(of_lines_along_one_another_the_first_is_named) {
    Source source = {.random = {82}};
    int repeats = 0;
    for (int trial = 0; trial < 1500; trial++) {
        const Figure figure = figure_with_a_remainder(&source, 8);
        const Clipped clipped = clip_of(&figure);
        for (size_t i = 0; i < clipped.count; i++) {
            const size_t named = clipped.corners[i].leaving;
            for (size_t other = 0; other < figure.count + figure.line_count; other++)
                if (named >= figure.count && other != named &&
                    lies_along(figure_border(&figure, other), figure_border(&figure, named))) {
                    assert_true(other > named);
                    repeats++;
                }
        }
    }
    assert_true(repeats > 50);
}

TEST(three_medians_give_six_triangles) {
    int triangles = 0;
    for (unsigned turns = 0; turns < 8; turns++) {
        Figure figure = MEDIANS;
        for (unsigned k = 0; k < 3; k++)
            if (turns >> k & 1)
                figure.lines[k] = turned(figure.lines[k]);
        const size_t count = clip_of(&figure).count;
        assert_true(count == 0 || count == 3);
        triangles += count == 3;
    }
    assert_int_equal(triangles, 6);
}

TEST(any_number_of_lines_may_clip) {
    enum { LINES = 500 };
    const hp_vec2 box[] = {{-999, -1}, {999, -1}, {999, 1e6}, {-999, 1e6}};
    hp_line lines[LINES];
    hp_vec2 points[4 + LINES];
    size_t count = 0;
    for (int k = 0; k < LINES; k++)
        lines[k * 7 % LINES] = (hp_line){{k, k * k}, {k + 1, k * k + 2 * k}};
    assert_int_equal(hp_polygon2_clip(box, 4, lines, LINES, points, NULL, 4 + LINES, &count),
                     HP_OK);
    assert_int_equal(count, 3 + LINES);
    for (int k = 1; k < LINES; k++)
        assert_true(points[k].x == k - 0.5 && points[k].y == k * (k - 1));
}

TEST(no_area_is_empty) {
    Figure figure = {4, 0, {{1, 1}, {1, 1}, {3, 3}, {2, 2}}, {{{0, 0}, {1, 0}}}};
    for (figure.line_count = 0; figure.line_count < 2; figure.line_count++)
        for (figure.count = 0; figure.count <= 4; figure.count++)
            assert_int_equal(clip_of(&figure).count, 0);
}

static void assert_refused(const Figure *figure, size_t room, hp_status status) {
    Clipped clipped;
    assert_int_equal(hp_polygon2_clip(figure->vertices, figure->count, figure->lines,
                                      figure->line_count, clipped.points, NULL, room,
                                      &clipped.count),
                     status);
}

TEST(bad_input_is_refused_even_after_nothing_is_left) {
    Figure figure = MEDIANS;
    figure.lines[1] = turned(figure.lines[0]);
    assert_refused(&figure, 5, HP_ERROR_BUFFER_TOO_SMALL);
    assert_refused(&figure, 2, HP_ERROR_BUFFER_TOO_SMALL);
    figure.lines[2].q = figure.lines[2].r;
    assert_refused(&figure, 6, HP_ERROR_ZERO_NORMAL);
    figure.lines[2].q.y = INFINITY;
    assert_refused(&figure, 6, HP_ERROR_INFINITY);
    figure.vertices[2].x = NAN;
    assert_refused(&figure, 6, HP_ERROR_NAN);
}

TEST(a_polygon_that_is_not_convex_stays_within_the_buffers) {
    Source source = {.random = {86}};
    for (int trial = 0; trial < 600; trial++) {
        Figure figure = hard_figure(&source, MOST_LINES);
        figure.count = (size_t)random_int(&source.random, 3, trial % 4 ? 20 : 200);
        for (size_t i = 0; i < figure.count; i++)
            figure.vertices[i] = hard_point(&source);
        clip_of(&figure);
        figure.line_count /= 4;
        clip_of(&figure);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clip_is_the_oracles_and_its_corners_are_true),
        cmocka_unit_test(the_order_of_the_lines_does_not_matter_nor_do_the_corners),
        cmocka_unit_test(of_lines_along_one_another_the_first_is_named),
        cmocka_unit_test(three_medians_give_six_triangles),
        cmocka_unit_test(any_number_of_lines_may_clip),
        cmocka_unit_test(no_area_is_empty),
        cmocka_unit_test(bad_input_is_refused_even_after_nothing_is_left),
        cmocka_unit_test(a_polygon_that_is_not_convex_stays_within_the_buffers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
