/* What the numbers of a file mean, and that saving keeps each the same number. */
#include "support/scenes.h"

#include "platform/sdl/files.h"
#include "scene/format/reader.h"
#include "scene/scene.h"

#include <float.h>
#include <string.h>

static Scene parsed_as_doubles(const char *text) {
    Scene scene = {0};
    Buffer error = {0};
    if (!scene_parse_as(VOCABULARY, "a", text, strlen(text), true, &scene, &error))
        fail_msg("%s", buffer_text(&error));
    return scene;
}

static void assert_fraction(Number number, int top, int bottom) {
    assert_true(number_equal(number, number_fraction(top, bottom)));
}

static void assert_double(Number number, double value) {
    assert_true(number_is_double(number) && number.nearest == value);
}

TEST(a_number_means_what_it_says_unless_a_program_printed_it) {
    Scene scene = parsed("polygon (0.1, 1/3) (-2.5e-1, 0.1/0.3) (0.100000000000000, 0x1.8p-1)\n"
                         "polygon (0.1000000000000000, 0.30000000000000004)\n"
                         "probe (1.0000000000000000001/10, 0)");
    const Vector *points = scene.shapes[0]->points;
    assert_fraction(points[0].x, 1, 10);
    assert_fraction(points[0].y, 1, 3);
    assert_fraction(points[1].x, -1, 4);
    assert_fraction(points[1].y, 1, 3);
    assert_fraction(points[2].x, 1, 10);
    assert_fraction(points[2].y, 3, 4);
    assert_double(scene.shapes[1]->points->x, 0.1);
    assert_double(scene.shapes[1]->points->y, 0.1 + 0.2);
    assert_int_equal(number_compare(scene_probe(&scene).x, number_fraction(1, 10)), 1);
    assert_false(number_is_double(scene_probe(&scene).x));
    scene_free(&scene);
}

TEST(collinear_vertices_in_tenths_are_convex) {
    Random random = {7};
    for (int round = 0; round < 500; round++) {
        const int x = random_int(&random, -99, 99), y = random_int(&random, -99, 99);
        const int dx = random_int(&random, 1, 30), dy = random_int(&random, -30, 30);
        const int far = random_int(&random, 2, 5);
        Buffer text = {0};
        buffer_format(&text, "polygon (%.1f, %.1f) (%.1f, %.1f) (%.1f, %.1f) (%.1f, 50)", x / 10.0,
                      y / 10.0, (x + dx) / 10.0, (y + dy) / 10.0, (x + far * dx) / 10.0,
                      (y + far * dy) / 10.0, x / 10.0);
        Scene scene = parsed(text.bytes);
        const Vector *points = scene.shapes[0]->points;
        assert_true(shape_is_convex(scene.shapes[0]));
        assert_int_equal(cross_sign(points[0], points[2], points[1]), 0);
        scene_free(&scene);
        buffer_free(&text);
    }
}

TEST(doubles_can_be_asked_for) {
    Scene scene = parsed_as_doubles("halfplane 3\npolygon (0.1, 1/3)\nline y = 0.1x + 1/3");
    assert_double(scene.shapes[0]->points->x, 0.1);
    assert_double(scene.shapes[0]->points->y, 1.0 / 3);
    assert_double(scene.half_spaces->plane.normal.x, -0.1);
    assert_double(scene.half_spaces->plane.constant, 1.0 / 3);
    scene_free(&scene);
    scene = parsed_as_doubles("plane x/3 + z = 0.1");
    assert_saves_as(&scene, "halfplane 3\nplane (0.33333333333333331, 0, 1) 0.10000000000000001\n");
    scene_free(&scene);
}

TEST(an_old_file_is_doubles_only_if_a_program_wrote_it) {
    static const struct {
        const char *version, *rest;
        bool is_doubles;
    } CASES[] = {{"halfplane 1", "", false},
                 {"halfplane 2", "polygon (0.123456789012345, 1/12345678901234567)", false},
                 {"halfplane 2", "# 0.30000000000000004\ntext 0x1p3 0.30000000000000004", false},
                 {"halfplane 1", "polygon (0, 0.30000000000000004)", true},
                 {"halfplane 2", "polygon (0, 0x1p3)", true},
                 {"halfplane 2", "option frame (0, 0) (1, 1.000000000000000)", true},
                 {"halfplane 2", "page\nsolution probe (0x1p3, 0)", true},
                 /* It has always opened, though on paper its plane is none. */
                 {"halfplane 2", "plane (0, 0, 0) (0.1, 0.3, 0) (0.3, 0.9, 0)", true},
                 {"halfplane 3", "polygon (0x1p3, 0.30000000000000004)", false},
                 {"", "polygon (0x1p3, 0.30000000000000004)", false}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Buffer text = {0};
        buffer_format(&text, "%s\nprobe (0.1, 0)\n%s", CASES[i].version, CASES[i].rest);
        Scene scene = parsed(text.bytes);
        if (CASES[i].is_doubles)
            assert_double(scene_probe(&scene).x, 0.1);
        else
            assert_fraction(scene_probe(&scene).x, 1, 10);
        scene_free(&scene);
        buffer_free(&text);
    }
}

TEST(a_recovery_file_in_hex_floats_has_the_same_doubles) {
    Scene scene = parsed("halfplane 1\n"
                         "polygon (0x1999999999999ap-56, -0x18000000000000p-51)"
                         " (0x00000000000000p-53, -0x00000000000000p-53)"
                         " (0x10000000000000p-1126, 0x1fffffffffffffp+971)\n"
                         "probe (0.7, 1)");
    const Vector *points = scene.shapes[0]->points;
    assert_double(points[0].x, 0.1);
    assert_double(points[0].y, -3);
    assert_true(vector_is_zero(points[1]));
    assert_double(points[2].x, DBL_TRUE_MIN);
    assert_double(points[2].y, DBL_MAX);
    assert_double(scene_probe(&scene).x, 0.7);
    scene_free(&scene);
}

TEST(a_page_that_was_read_as_doubles_is_saved_as_doubles) {
    Scene scene = parsed("halfplane 2\nprobe (0x1p0, 1)\npage\n"
                         "text 0.1 stays\n"
                         "triangle [(0,1; 0), # A\n (4; 0), (0; 4)] # all\n"
                         "polygon 0 0, 0.5 0, 0 1\n"
                         "line y = 0.1\n"
                         "option epsilon 0.1\n"
                         "goal signs + 0 - and weight B 0.1 and halved 2%: 0.1: a tenth # why\n"
                         "solution probe (0.7, 1)\n"
                         "solution option epsilon 0.3\n");
    static const char SAVED[] =
        "halfplane 3\nprobe (1, 1)\npage\n"
        "text 0.1 stays\n"
        "# A\ntriangle (0.10000000000000001, 0) (4, 0) (0, 4) # all\n"
        "polygon 0 0, 0.5 0, 0 1\n"
        "line (0, 0.10000000000000001) (1, 0.10000000000000001)\n"
        "option epsilon 0.1\n"
        "goal signs + 0 - and weight B 0.10000000000000001 and halved 2: 0.1: a tenth # why\n"
        "solution probe (0.69999999999999996, 1)\n"
        "solution option epsilon 0.3\n";
    assert_saves_as(&scene, SAVED);
    Scene again = parsed(SAVED);
    const Page *before = scene_lesson(&scene)->pages, *after = scene_lesson(&again)->pages;
    assert_true(scene_same_geometry(before->change, after->change));
    assert_true(scene_same_geometry(before->moves[0], after->moves[0]));
    assert_double(before->goals->values[1][1], 0.1);
    assert_double(after->goals->values[1][1], 0.1);
    scene_free(&scene);
    scene_free(&again);
}

TEST(version_3_always_opens) {
    static const char PATH[] = "tests/scene/fixtures/version-3.scene";
    Buffer text = {0}, error = {0}, start = {0};
    assert_true(file_read(NULL, PATH, SCENE_BYTE_LIMIT, &text, &error));
    for (const char *const *word = KEYWORDS; *word; word++) {
        buffer_clear(&start);
        buffer_format(&start, "\n%s", *word);
        assert_contains(text.bytes, start.bytes);
    }
    Scene scene = fixture_that_saves_unchanged(PATH), second = page_scene(&scene, 1);
    assert_fraction(scene.shapes[0]->points[1].x, 9, 10);
    assert_fraction(scene.shapes[1]->points[0].y, -2, 7);
    assert_false(number_is_double(scene.shapes[1]->points[1].x));
    assert_double(scene.shapes[3]->points[0].y, 1.8);
    assert_double(scene.shapes[3]->points[1].x, DBL_TRUE_MIN);
    assert_true(scene_has_claim(&scene, CLAIM_INSIDE) && scene_has_claim(&scene, CLAIM_POSITIVE));
    assert_true(vector_equal(second.shapes[0]->points[2], vector_whole(0, 3, 0)));
    assert_fraction(second.half_spaces->q.x, 1, 3);
    const Goal *goals = scene_lesson(&scene)->pages[1].goals;
    assert_fraction(goals[0].values[0][1], 1, 3);
    assert_int_equal(number_compare(goals[1].values[0][1], number_fraction(1, 10)), 1);
    scene_free(&second);
    scene_free(&scene);
    buffer_free(&text);
    buffer_free(&start);
}

TEST(the_magnifiers_examples_keep_their_doubles) {
    Scene scene = loaded("assets/scenes/rough-edge.scene");
    Scene expected =
        parsed_as_doubles("triangle (-11.7, -9) (10.1, 7.6) (-6, 8)\nprobe (1.8, 1.5)");
    assert_true(scene_same_geometry(&scene, &expected));
    scene_free(&scene);
    scene_free(&expected);
}

static void write_long_probe(Buffer *text, size_t zeros) {
    buffer_clear(text);
    buffer_add(text, "probe (0, 1.");
    for (size_t i = 0; i < zeros; i++)
        buffer_append(text, "0", 1);
    buffer_add(text, ")");
}

TEST(the_limit_on_a_numbers_length_is_exact) {
    Buffer text = {0};
    write_long_probe(&text, 998);
    Scene scene = parsed(text.bytes);
    assert_fraction(scene_probe(&scene).y, 1, 1);
    write_long_probe(&text, 999);
    assert_text_refused(text.bytes, "the limit of 1,000 characters");
    write_long_probe(&text, 1 << 20);
    assert_text_refused(text.bytes, "the limit of 1,000 characters");
    scene_free(&scene);
    buffer_free(&text);
}

TEST(long_fractions_count_towards_a_files_size) {
    Arena arena = {0};
    const Number bottom = number_power(&arena, 7, 560);
    const Number x = number_divide(&arena, number_add(&arena, bottom, number_whole(1)), bottom);
    Shape *shape = shape_new((Written){.keyword = KEYWORD_POLYGON}, &(Vector){x, x, x}, 1);
    Scene scene = {0};
    Buffer text = {0};
    for (int i = 0; i < 100; i++)
        scene_append(&scene, shape_share(shape));
    scene_write(VOCABULARY, &scene, &text);
    assert_true(text.length > 280000);
    assert_true(scene_fits_file(VOCABULARY, &scene, SCENE_BYTE_LIMIT - text.length));
    assert_false(scene_fits_file(VOCABULARY, &scene, SCENE_BYTE_LIMIT - text.length + 1));
    shape_release(shape);
    scene_free(&scene);
    buffer_free(&text);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_number_means_what_it_says_unless_a_program_printed_it),
        cmocka_unit_test(collinear_vertices_in_tenths_are_convex),
        cmocka_unit_test(doubles_can_be_asked_for),
        cmocka_unit_test(an_old_file_is_doubles_only_if_a_program_wrote_it),
        cmocka_unit_test(a_recovery_file_in_hex_floats_has_the_same_doubles),
        cmocka_unit_test(a_page_that_was_read_as_doubles_is_saved_as_doubles),
        cmocka_unit_test(version_3_always_opens),
        cmocka_unit_test(the_magnifiers_examples_keep_their_doubles),
        cmocka_unit_test(the_limit_on_a_numbers_length_is_exact),
        cmocka_unit_test(long_fractions_count_towards_a_files_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
