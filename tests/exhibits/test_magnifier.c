/* The Magnifier's maps, against GMP and against the arithmetic done again, and its panel. */
#include "support/scenes.h"

#include "exhibits/magnifier/maps.h"
#include "exhibits/table.h"
#include "scene/edit.h"

#include <gmp.h>
#include <math.h>
#include <string.h>

/* (a - b)(c - d) */
static void product_of_differences(mpq_t result, double a, double b, double c, double d) {
    mpq_t left, right;
    mpq_inits(left, right, NULL);
    mpq_set_d(left, a);
    mpq_set_d(right, b);
    mpq_sub(result, left, right);
    mpq_set_d(left, c);
    mpq_set_d(right, d);
    mpq_sub(left, left, right);
    mpq_mul(result, result, left);
    mpq_clears(left, right, NULL);
}

static int true_side(hp_vec2 a, hp_vec2 b, hp_vec2 p) {
    mpq_t left, right;
    mpq_inits(left, right, NULL);
    product_of_differences(left, b.x, a.x, p.y, a.y);
    product_of_differences(right, b.y, a.y, p.x, a.x);
    const int order = mpq_cmp(left, right);
    mpq_clears(left, right, NULL);
    return (order > 0) - (order < 0);
}

static double plain_cross(hp_vec2 a, hp_vec2 b, hp_vec2 p, bool in_floats) {
    if (!in_floats)
        return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
    return ((float)b.x - (float)a.x) * ((float)p.y - (float)a.y) -
           ((float)b.y - (float)a.y) * ((float)p.x - (float)a.x);
}

static void assert_consecutive(const double *axis, bool in_floats) {
    for (int i = 1; i < MAGNIFIER_SIZE; i++)
        assert_true(axis[i] == (in_floats ? nextafterf((float)axis[i - 1], INFINITY)
                                          : nextafter(axis[i - 1], INFINITY)));
}

static void assert_matches_oracle(const Magnifier *magnifier, double epsilon) {
    size_t wrong[MAP_COUNT] = {0}, reversed[MAP_COUNT] = {0}, sides[3] = {0};
    assert_consecutive(magnifier->xs, magnifier->in_floats);
    assert_consecutive(magnifier->ys, magnifier->in_floats);
    for (int y = 0; y < MAGNIFIER_SIZE; y++) {
        for (int x = 0; x < MAGNIFIER_SIZE; x++) {
            const hp_vec2 p = {magnifier->xs[x], magnifier->ys[y]};
            const double plain =
                magnifier->from_p
                    ? plain_cross(p, magnifier->a, magnifier->b, magnifier->in_floats)
                    : plain_cross(magnifier->a, magnifier->b, p, magnifier->in_floats);
            const int exact = true_side(magnifier->a, magnifier->b, p);
            const int signs[] = {isnan(plain) ? SIGN_NAN : (plain > 0) - (plain < 0),
                                 isnan(plain) ? SIGN_NAN : (plain > epsilon) - (plain < -epsilon),
                                 exact};
            sides[exact + 1]++;
            for (int map = 0; map < MAP_COUNT; map++) {
                assert_true(magnifier->signs[map][y][x] == signs[map]);
                wrong[map] += signs[map] != exact;
                reversed[map] += signs[map] != 0 && signs[map] == -exact;
            }
        }
    }
    assert_memory_equal(magnifier->wrong, wrong, sizeof wrong);
    assert_memory_equal(magnifier->reversed, reversed, sizeof reversed);
    assert_true(sides[0] > 0 && sides[2] > 0); /* the edge crosses the grid */
}

static bool magnify(Magnifier *magnifier, const char *text) {
    Scene scene = parsed(text);
    const bool computed =
        magnifier_compute(magnifier, scene.shapes[0], scene_probe(&scene), &scene.setup);
    if (computed)
        assert_matches_oracle(magnifier, magnifier_epsilon(&scene.setup));
    scene_free(&scene);
    return computed;
}

TEST(random_triangles_match_the_oracle) {
    Random random = {7};
    Magnifier magnifier;
    for (int round = 0; round < 24; round++) {
        Setup setup = {0};
        setup_set(&setup, &FLOAT_OPTION, round % 2);
        const double scale = round < 16 ? 1 : pow(round % 2 ? 1e8 : 1e70, round - 20);
        Arena arena = {0};
        Vector points[4] = {0};
        for (int i = 0; i < 4; i++) {
            points[i].x = number_of_double(&arena, random_int(&random, -120, 120) / 10.0 * scale);
            points[i].y = number_of_double(&arena, random_int(&random, -120, 120) / 10.0 * scale);
        }
        Scene scene = {0};
        assert_int_equal(scene_add_shape(&scene, KEYWORD_TRIANGLE, points, 3), EDIT_DONE);
        assert_true(magnifier_compute(&magnifier, scene.shapes[0], points[3], &setup));
        assert_matches_oracle(&magnifier, magnifier_epsilon(&setup));
        scene_free(&scene);
        arena_free(&arena);
    }
}

TEST(the_spot_is_p_on_the_line_of_an_edge) {
    Magnifier magnifier;
    assert_true(magnify(&magnifier, "triangle (12, 12) (24, 24) (12, 24)\nprobe (0.5, 0.5)"));
    assert_true(magnifier.edge == 0 && magnifier.xs[MIDDLE] == 0.5 && magnifier.ys[MIDDLE] == 0.5);
    assert_true(magnifier.wrong[MAP_PLAIN] > 1000);
    assert_true(magnifier_arithmetic(&magnifier, MIDDLE, MIDDLE + 1).offset.y == -11.5);
    assert_true(magnify(&magnifier, "triangle (0, 5) (-1, -1) (1, 1)\nprobe (0, 0)"));
    assert_true(magnifier.edge == 1 && magnifier.xs[MIDDLE] == 0);
}

TEST(otherwise_the_spot_is_the_nearest_point) {
    Magnifier magnifier;
    assert_true(magnify(&magnifier, "triangle (0, 0) (8, 0) (0, 8)\nprobe (1, 3)"));
    assert_true(magnifier.edge == 2 && magnifier.xs[MIDDLE] == 0 && magnifier.ys[MIDDLE] == 3);
    assert_true(magnify(&magnifier, "triangle (0, 0) (0, 0) (1, 8)\nprobe (1, 30)"));
    assert_true(magnifier.edge == 1 && magnifier.xs[MIDDLE] == 1 && magnifier.ys[MIDDLE] == 8);
    assert_true(
        magnify(&magnifier, "triangle (0, 0) (8, 1) (1, 8)\nprobe (1e300, 1)\noption float"));
}

TEST(floats_round_the_edge_too) {
    Magnifier magnifier;
    assert_true(
        magnify(&magnifier, "triangle (0.1, 0.2) (8, 1) (1, 8)\nprobe (4, 0)\noption float"));
    assert_true(magnifier.a.x == 0.1f && magnifier.a.y == 0.2f);
}

TEST(what_cannot_be_magnified_is_declined) {
    Magnifier magnifier;
    assert_false(magnify(&magnifier, "triangle (1, 1) (1, 1) (1, 1)"));
    assert_false(magnify(&magnifier, "triangle (0, 0) (1e300, 0) (0, 1)\noption float"));
    assert_false(magnify(&magnifier, "triangle (0, 0) (1e-300, 0) (0, 1e-300)\noption float"));
    assert_false(magnify(&magnifier, "triangle (0, 0) (1, 0) (0, 1)\n"
                                     "probe (1.7976931348623157e308, 0)"));
}

TEST(epsilon_trades_reversed_cells_for_more_wrong_ones) {
    Scene scene = loaded("assets/lessons/18-epsilon.scene");
    Magnifier magnifier;
    assert_true(magnifier_compute(&magnifier, scene.shapes[0], scene_probe(&scene), &scene.setup));
    assert_matches_oracle(&magnifier, 1e-16);
    assert_true(magnifier.reversed[MAP_EPSILON] > 400);
    setup_set(&scene.setup, &EPSILON_OPTION, 1e-13);
    assert_true(magnifier_compute(&magnifier, scene.shapes[0], scene_probe(&scene), &scene.setup));
    assert_int_equal(magnifier.reversed[MAP_EPSILON], 0);
    assert_true(magnifier.wrong[MAP_EPSILON] > 2 * magnifier.wrong[MAP_PLAIN]);
    scene_free(&scene);
}

TEST(kettners_example_reverses_signs_by_their_formula) {
    Scene scene = loaded("assets/scenes/kettner.scene");
    Magnifier magnifier;
    assert_true(magnifier_compute(&magnifier, scene.shapes[0], scene_probe(&scene), &scene.setup));
    assert_true(magnifier.from_p && magnifier.xs[0] == 0.5 && magnifier.ys[0] == 0.5);
    assert_matches_oracle(&magnifier, 1e-14);
    assert_int_equal(magnifier.reversed[MAP_PLAIN], 112);
    scene_free(&scene);
}

/* The exact product of the rounded arrows is reversed already, so the products are not to blame. */
TEST(it_is_the_rounded_arrows_that_reverse_a_sign_as_the_lesson_says) {
    Scene scene = loaded("assets/lessons/17-doubles.scene");
    assert_contains(buffer_text(&scene_lesson(&scene)->pages[0].explanation),
                    "Rounding the arrows can make the wrong one larger");
    Magnifier maps;
    assert_true(magnifier_compute(&maps, scene.shapes[0], scene_probe(&scene), &scene.setup));
    assert_true(maps.reversed[MAP_PLAIN] > 0);
    for (int y = 0; y < MAGNIFIER_SIZE; y++)
        for (int x = 0; x < MAGNIFIER_SIZE; x++) {
            const PlainCross cross = magnifier_arithmetic(&maps, x, y);
            assert_true(cross.value == 0 ||
                        maps.signs[MAP_PLAIN][y][x] ==
                            true_side((hp_vec2){0, 0}, cross.edge, cross.offset));
        }
    scene_free(&scene);
}

/* The panel's sentence about rounding the scene's points, or "" if it has none. */
static Phrase rounding_remark(const char *text) {
    Display display = {.scene = parsed(phrase_of("view magnifier\n%s", text).text)};
    display.setup = display.scene.setup;
    display.setup.focus = 1;
    display.probe = display.scene.probe;
    const Exhibit *exhibit = EXHIBITS[table_row(&display)];
    Arena arena = {0};
    void *state = arena_new(&arena, 1, exhibit->state_size);
    exhibit->compute(state, &display, &arena);
    const Drawing drawing = {.arena = &arena,
                             .display = &display,
                             .scene = &display.scene,
                             .setup = &display.setup,
                             .shape = focused_shape(&display),
                             .state = state};
    Blocks blocks = {.arena = &arena};
    exhibit->explain(&drawing, &blocks);
    assert_non_null(blocks_find(&blocks, "cell"));
    const Block *block = blocks_find(&blocks, "rounded");
    assert_true(!block || block->tone == TONE_QUIET);
    const Phrase remark = phrase_of("%s", block ? block->text : "");
    arena_free(&arena);
    scene_free(&display.scene);
    return remark;
}

TEST(the_panel_says_when_the_edge_or_p_was_rounded) {
    static const char *const cases[][2] = {
        {"triangle (1/3, 0) (2, 1/3) (2/3, 5/3)\nprobe (4/3, 1)", "doubles"},
        {"triangle (0.1, 0) (8, 0) (0, 8)\nprobe (4, 0)", "doubles"},
        {"triangle (0, 0) (8, 0.1) (0, 8)\nprobe (4, 0)", "doubles"},
        {"triangle (0, 0) (8, 0) (0, 8)\nprobe (4/3, 0)", "doubles"},
        {"triangle (0, 0) (16777217, 0) (0, 8)\nprobe (4, 0)\noption float", "floats"},
        {"triangle (0, 0) (16777217, 0) (0, 8)\nprobe (4, 0)", NULL},
        {"triangle (0, 0) (8, 0) (1/3, 8)\nprobe (4.5, 0)\noption float", NULL}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Phrase remark = rounding_remark(cases[i][0]);
        if (cases[i][1])
            assert_non_null(strstr(remark.text, cases[i][1]));
        else
            assert_string_equal(remark.text, "");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_triangles_match_the_oracle),
        cmocka_unit_test(the_spot_is_p_on_the_line_of_an_edge),
        cmocka_unit_test(otherwise_the_spot_is_the_nearest_point),
        cmocka_unit_test(floats_round_the_edge_too),
        cmocka_unit_test(what_cannot_be_magnified_is_declined),
        cmocka_unit_test(epsilon_trades_reversed_cells_for_more_wrong_ones),
        cmocka_unit_test(kettners_example_reverses_signs_by_their_formula),
        cmocka_unit_test(it_is_the_rounded_arrows_that_reverse_a_sign_as_the_lesson_says),
        cmocka_unit_test(the_panel_says_when_the_edge_or_p_was_rounded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
