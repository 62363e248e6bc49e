#include "support/scenes.h"

#include "exhibits/magnifier/maps.h"
#include "exhibits/space/stage.h"
#include "exhibits/triangle/results.h"
#include "scene/edit.h"
#include "scene/format/decimal.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

static hp_vec3 random_point(Random *random, bool spatial) {
    hp_vec3 p = {0, 0, 0};
    p.x = random_double(random);
    p.y = random_double(random);
    p.z = spatial ? random_double(random) : 0;
    return p;
}

static Cutter random_cutter(Random *random) {
    hp_vec3 p[3];
    for (int i = 0; i < 3; i++)
        p[i] = random_point(random, true);
    Cutter cutter = {.kind = (CutterKind)random_int(random, CUTTER_NONE, CUTTER_PLANE),
                     .line = {point_flat(p[0]), point_flat(p[1])}};
    cutter.plane = random_int(random, 0, 1) ? hp_plane_from_normal(p[0], p[1].x)
                                            : hp_plane_from_points(p[0], p[1], p[2]);
    return cutter_is_valid(cutter) ? cutter : (Cutter){0};
}

static void add_random_shape(Scene *scene, Random *random) {
    const ShapeKind kind = (ShapeKind)random_int(random, SHAPE_TRIANGLE, SHAPE_POLYGON);
    const bool spatial = random_int(random, 0, 1);
    const size_t count = kind == SHAPE_TRIANGLE ? 3 : (size_t)random_int(random, 1, 6);
    hp_vec3 points[6];
    for (size_t i = 0; i < count; i++)
        points[i] = random_point(random, spatial);
    assert_int_equal(scene_add_shape(scene, kind, points, count), EDIT_DONE);
}

static void change_at_random(Scene *scene, Random *random) {
    for (int i = random_int(random, 0, 3); i > 0; i--)
        add_random_shape(scene, random);
    while (scene->shape_count > 0 && random_int(random, 0, (int)scene->shape_count) > 1)
        scene_delete_shape(scene, (size_t)random_int(random, 0, (int)scene->shape_count - 1));
    scene_set_cutter(scene, random_cutter(random));
    scene_keep_cut(scene, scene_cutter(scene), NULL);
    scene->has_probe = random_int(random, 0, 1);
    scene->probe = point_flat(random_point(random, false));

    Setup *setup = &scene->setup;
    setup->view = random_int(random, 0, 2);
    setup->topics[0] = VOCABULARY->topics[random_int(random, 0, 6)];
    setup_set(setup, &RULE_OPTION, random_int(random, 0, RULE_WORD_COUNT - 1));
    setup->pinned = random_int(random, 0, 1);
    setup->y_down = random_int(random, 0, 1);
    setup->hidden = random_int(random, 0, 1);
    setup_set(setup, &FLOAT_OPTION, random_int(random, 0, 1));
    setup_set(setup, &EPSILON_OPTION, random_int(random, 0, 1) ? random_real(random, 0, 1e-9) : 0);
    setup_set(setup, &TILT_OPTION, random_int(random, 0, 90));
    setup->has_viewpoint = random_int(random, 0, 1);
    setup->yaw = random_int(random, 0, 359);
    setup->pitch = random_int(random, LEAST_PITCH, 90);
    setup->has_extent = random_int(random, 0, 1);
    setup->extent[1] = point_flat(random_point(random, false));
    setup->focus = (size_t)random_int(random, 0, (int)scene->shape_count);
}

static void assert_same_setup(const Setup *a, const Setup *b) {
    assert_true(a->view == b->view && !a->topics[0] == !b->topics[0]);
    assert_true(a->pinned == b->pinned && a->y_down == b->y_down && a->hidden == b->hidden);
    if (a->topics[0] && b->topics[0])
        assert_string_equal(a->topics[0], b->topics[0]);
    assert_int_equal(magnifier_in_floats(a), magnifier_in_floats(b));
    assert_true(setup_value(a, &RULE_OPTION) == setup_value(b, &RULE_OPTION));
    assert_true(setup_value(a, &EPSILON_OPTION) == setup_value(b, &EPSILON_OPTION));
    assert_true(tilt_of(a) == tilt_of(b) && a->focus == b->focus && a->has_extent == b->has_extent);
    assert_int_equal(a->has_viewpoint, b->has_viewpoint);
    assert_true(!a->has_viewpoint || (a->yaw == b->yaw && a->pitch == b->pitch));
    if (a->has_extent)
        assert_memory_equal(a->extent, b->extent, sizeof a->extent);
}

TEST(saving_then_loading_is_the_identity) {
    Random random = {1};
    Scene scene = loaded("tests/scene/fixtures/version-1.scene");
    Buffer text = {0};
    for (int round = 0; round < 1000; round++) {
        change_at_random(&scene, &random);
        buffer_clear(&text);
        scene_write(VOCABULARY, &scene, &text);
        Scene again = parsed(buffer_text(&text));
        assert_true(scene_same_geometry(&scene, &again));
        assert_same_setup(&scene.setup, &again.setup);
        assert_string_equal(scene_title(&again), "Exercise #3: every statement");
        assert_int_equal(scene_lesson(&again)->pages->goal_count, 6);
        assert_contains(buffer_text(&text), "# counter-clockwise\n");
        assert_saves_as(&again, buffer_text(&text));
        scene_free(&scene);
        scene = again;
    }
    scene_free(&scene);
    buffer_free(&text);
}

TEST(decimals_are_plain_and_short) {
    static const struct {
        double number;
        const char *text;
    } DECIMALS[] = {{0, "0"},
                    {-0.0, "-0"},
                    {100, "100"},
                    {-0.025, "-0.025"},
                    {0.0001, "0.0001"},
                    {0.00001, "1e-5"},
                    {1e9, "1000000000"},
                    {1e10, "1e10"},
                    {1e23, "1e23"},
                    {0x1p53, "9007199254740992"},
                    {0.1 + 0.2, "0.30000000000000004"},
                    {0x1p-44, "5.684341886080802e-14"},
                    {DBL_TRUE_MIN, "5e-324"},
                    {-DBL_MAX, "-1.7976931348623157e308"}};
    for (size_t i = 0; i < COUNT_OF(DECIMALS); i++)
        assert_string_equal(decimal_text(decimal_shortest(DECIMALS[i].number)).text,
                            DECIMALS[i].text);
}

TEST(hex_floats_read_back_bit_for_bit) {
    Random random = {3};
    static const double EDGES[] = {0, DBL_TRUE_MIN, DBL_MIN, -DBL_MAX, 1};
    for (size_t round = 0; round < 2000; round++) {
        const double x = round < COUNT_OF(EDGES) ? EDGES[round] : random_double(&random);
        Buffer text = {0}, error = {0};
        buffer_format(&text, "probe (0X1.8P1, %a)", x);
        Scene scene;
        assert_true(scene_parse(VOCABULARY, "hex", text.bytes, text.length, &scene, &error));
        assert_true(scene.probe.x == 3 && scene.probe.y == x);
        scene_free(&scene);
        buffer_free(&text);
    }
}

TEST(no_shorter_decimal_reads_back) {
    Random random = {2};
    for (int round = 0; round < 20000; round++) {
        const double x = random_double(&random);
        const Decimal decimal = decimal_shortest(x);
        assert_true(strtod(decimal_text(decimal).text, NULL) == x);
        for (uint64_t up = 0; up < 2 && decimal.digits >= 10; up++) {
            const Decimal shorter = {decimal.negative, decimal.digits / 10 + up,
                                     decimal.exponent + 1};
            assert_true(strtod(decimal_text(shorter).text, NULL) != x);
        }
    }
}

TEST(comments_keep_their_places_through_edits) {
    Scene scene = parsed("# top\r\n"
                         "TITLE  Two shapes\r\n"
                         "option pinned # for the lecture\r\n"
                         "\r\n"
                         "# about the triangle\r\n"
                         "triangle(0,0)(1,0)(0,1)   # doomed\r\n"
                         "polygon (0, 0) (2, 0) (2, 2) (0, 2) # the square\r\n"
                         "line (1, 0) (1, 1) # upright\r\n"
                         "# bottom");
    scene_delete_shape(&scene, 0);
    assert_int_equal(scene_keep_cut(&scene, scene_cutter(&scene), NULL), EDIT_DONE);
    assert_int_equal(scene_add_shape(&scene, SHAPE_POLYGON, &(hp_vec3){1, 2, 3}, 1), EDIT_DONE);
    scene_set_cutter(&scene, cutter_of_line((hp_line){{1, 1}, {1, 0}}));
    scene.setup = (Setup){.view = 1, .focus = 9};
    assert_saves_as(&scene, "halfplane 1\n"
                            "# top\n"
                            "title Two shapes\n"
                            "# for the lecture\n"
                            "\n"
                            "# about the triangle\n"
                            "# doomed\n"
                            "polygon (1, 2) (0, 2) (0, 0) (1, 0)\n"
                            "polygon (1, 0) (2, 0) (2, 2) (1, 2) # the square\n"
                            "line (1, 1) (1, 0) # upright\n"
                            "# bottom\n"
                            "view 3d\n"
                            "polygon (1, 2, 3)\n");
    scene_free(&scene);
}

TEST(an_empty_scene_saves_its_version) {
    assert_saves_as(&(Scene){0}, "halfplane 1\n");
}

TEST(version_1_always_opens) {
    Scene scene = fixture_that_saves_unchanged("tests/scene/fixtures/version-1.scene");
    assert_same_setup(&scene.setup, &(Setup){.view = 2,
                                             .topics = {"weights"},
                                             .pinned = true,
                                             .y_down = true,
                                             .hidden = true,
                                             .focus = 2,
                                             .has_extent = true,
                                             .extent = {{-12, -9}, {12, 9.5}},
                                             .has_viewpoint = true,
                                             .yaw = 300,
                                             .pitch = 35,
                                             .settings = {{&RULE_OPTION, {RULE_TOP_LEFT}},
                                                          {&FLOAT_OPTION, {0}},
                                                          {&EPSILON_OPTION, {1e-7}},
                                                          {&TILT_OPTION, {30}}}});
    assert_int_equal(scene.shape_count, 3);
    assert_true(scene.shapes[0]->kind == SHAPE_TRIANGLE && scene.shapes[0]->points[2].y == 9.5);
    assert_true(scene.shapes[2]->spatial && scene.shapes[2]->points[2].y == DBL_TRUE_MIN);
    assert_true(scene.lines[0].r.x == 10 && scene.probe.y == 0.1 + 0.2);
    assert_true(scene_lesson(&scene)->page_count == 1 && !scene_is_guided(&scene));
    const Page *page = scene_lesson(&scene)->pages;
    assert_string_equal(page->text.bytes, "A lesson's text may take several lines.");
    assert_string_equal(page->task.bytes, "Move P.");
    assert_string_equal(page->explanation.bytes, "Signs decide.");
    assert_string_equal(page->goals[4].label.bytes, "Flip it");
    assert_int_equal(page->goals[4].values[1][0], HP_NEGATIVE_SIDE_EDGE);
    scene_free(&scene);

    scene = fixture_that_saves_unchanged("tests/scene/fixtures/version-1-normal.scene");
    assert_true(scene.plane.normal.z == 0.5 && scene.plane.constant == -0.25);
    scene_free(&scene);
    scene = fixture_that_saves_unchanged("tests/scene/fixtures/version-1-points.scene");
    assert_true(scene.plane.form == HP_PLANE_POINTS && scene_is_spatial(&scene));
    scene_free(&scene);
}

TEST(version_2_always_opens) {
    Scene scene = fixture_that_saves_unchanged("tests/scene/fixtures/version-2.scene");
    assert_true(scene.line_count == 2 && scene.lines[1].r.x == 2);
    assert_true(scene.shapes[1]->spatial && scene.shapes[1]->points[1].z == 2);
    assert_true(scene_has_claim(&scene, CLAIM_OUTSIDE) && !scene_has_claim(&scene, CLAIM_INSIDE));
    assert_true(scene_has_claim(&scene, CLAIM_NEGATIVE) && !scene.claim.negative);
    assert_true(scene.claim.positive->count == 3 && scene.claim.positive->points[1].x == 2.5);
    scene_free(&scene);
}

TEST(version_2_is_written_only_when_needed) {
    Scene scene = parsed("halfplane 2\ntriangle (0, 1, 0) (0, 0, 2) (-2, 2, 2)\n"
                         "line (0, 0) (2, 2) # first\nline (0, 2) (2, 1)\n"
                         "line (4, 2) (0, 1) # last\nprobe (-0.5, 1, 1)\n");
    for (size_t i = 3; i <= SCENE_LINE_LIMIT; i++)
        assert_int_equal(scene_put_line(&scene, i, (hp_line){{0, 0}, {1, (double)i}}),
                         i < SCENE_LINE_LIMIT ? EDIT_DONE : EDIT_TOO_MANY_LINES);
    Buffer text = {0}, error = {0};
    scene_write(VOCABULARY, &scene, &text);
    Scene again = parsed(text.bytes);
    assert_true(scene_same_geometry(&scene, &again));
    scene_free(&again);
    buffer_add(&text, "line (0, 0) (1, 1)");
    assert_false(scene_parse(VOCABULARY, "a", text.bytes, text.length, &again, &error));
    assert_contains(error.bytes, "too many lines");

    scene_delete_shape(&scene, 0);
    scene.has_probe = false;
    while (scene.line_count > 1)
        scene_delete_cutter(&scene, 0);
    buffer_clear(&text);
    scene_write(VOCABULARY, &scene, &text);
    assert_contains(text.bytes, "halfplane 1\n");
    assert_contains(text.bytes, "line (0, 0) (1, 15) # first\n# last\n");
    buffer_free(&text);
    buffer_free(&error);
    scene_free(&scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saving_then_loading_is_the_identity),
        cmocka_unit_test(decimals_are_plain_and_short),
        cmocka_unit_test(hex_floats_read_back_bit_for_bit),
        cmocka_unit_test(no_shorter_decimal_reads_back),
        cmocka_unit_test(comments_keep_their_places_through_edits),
        cmocka_unit_test(an_empty_scene_saves_its_version),
        cmocka_unit_test(version_1_always_opens),
        cmocka_unit_test(version_2_always_opens),
        cmocka_unit_test(version_2_is_written_only_when_needed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
