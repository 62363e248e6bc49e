/* Reading untidy text, refusing faulty text with its cause, the limits, and prompts. */
#include "support/scenes.h"

#include "scene/format/read.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *text, *message;
} Refusal;

static void assert_bytes_refused(const char *text, size_t length, const char *message) {
    Scene scene = {.setup.pinned = true};
    Buffer error = {0};
    if (scene_parse(VOCABULARY, "a.scene", text, length, &scene, &error))
        fail_msg("accepted: %.100s", text);
    assert_true(scene.setup.pinned && scene.shape_count == 0 && !scene.notes);
    assert_contains(buffer_text(&error), message);
    assert_contains(buffer_text(&error), "; expected ");
    assert_int_equal(strncmp(buffer_text(&error), "a.scene:", 8), 0);
    assert_utf8(buffer_text(&error));
    assert_in_range(error.length, 1, 400);
    buffer_free(&error);
}

static void assert_refused(const Refusal *refusals, size_t count) {
    for (size_t i = 0; i < count; i++)
        assert_bytes_refused(refusals[i].text, strlen(refusals[i].text), refusals[i].message);
}

TEST(untidy_files_read_as_the_clean_one) {
    static const char *const FORMS[] = {
        "halfplane 1\ntitle A cut\nline (0.5, -2) (1000, 4)\n",
        "title A cut\r\nline (0.5, -2) (1000, 4)\r\n",
        "title A cut\rline (0.5, -2) (1000, 4)\r",
        "\uFEFFhalfplane 1\ntitle A cut\nline (0.5, -2) (1000, 4)\n",
        "HalfPlane 1\nTITLE A cut\nLine (0.5, -2) (1000, 4)\n",
        "halfplane1\ntitle A cut\nline(0.5,-2)(1000,4)\n",
        "  title \t A   cut  \n\tline  ( 0.5 , - 2 )  ( 1000 ,4 )  \n",
        "title\u00A0A\u00A0cut\nline\u00A0(0.5,\u00A0-2)\u202F(1000, 4)\n",
        "\n\ntitle A cut\n \n\nline (0.5, -2) (1000, 4)\n\n",
        "# first\ntitle A cut # why\nline (0.5, -2) (1000, 4)# (1, 1)\n",
        "title A cut\nline (0.5, -2), (1000, 4)\n",
        "title A cut\nline (0.5, \u22122) (1000, 4)\n",
        "title A cut\nline (+.5, -2.) (1E3, 400e\u22122)\n",
        "title A cut\nline (000.500, -2) (1e+3, 4)",
    };
    Arena arena = {0};
    const Vector q = {.x = number_fraction(1, 2), .y = number_whole(-2)};
    const Scene clean = {.half_spaces = {half_space_of_line(&arena, q, vector_whole(1000, 4, 0))},
                         .half_space_count = 1};
    for (size_t i = 0; i < COUNT_OF(FORMS); i++) {
        Scene scene = parsed(FORMS[i]);
        assert_true(scene_same_geometry(&scene, &clean));
        assert_string_equal(scene_title(&scene), "A cut");
        scene_free(&scene);
    }
    arena_free(&arena);
}

TEST(version_1_may_use_later_statements) {
    Scene scene = parsed("halfplane 1\nprobe (0, 0, 1)\nline x = 1\nline x = 2\npage");
    assert_true(scene_is_spatial(&scene) && scene_line_count(&scene) == 2);
    assert_true(scene_is_guided(&scene));
    scene_free(&scene);
}

TEST(an_empty_file_is_an_empty_scene) {
    Scene scene = parsed("");
    assert_true(scene_same_geometry(&scene, &(Scene){0}));
    assert_string_equal(scene_title(&scene), "");
    assert_null(scene_lesson(&scene));
    scene_free(&scene);
}

TEST(polygons_that_cannot_be_cut_still_load) {
    Scene scene = parsed("polygon (1, 2)\npolygon (0, 0) (1, 1) (1, 0) (0, 1)");
    assert_int_equal(scene.shape_count, 2);
    assert_int_equal(scene_point_count(&scene), 5);
    scene_free(&scene);
}

TEST(spatial_points_may_be_spaced_carelessly) {
    Scene scene = parsed("polygon (0,0, 1) (1,0,1) (0, 1, 1)\nplane(0,0, 1),2");
    assert_true(scene.shapes[0]->written.has_z && scene.shapes[0]->nearest[0].z == 1);
    const Plane *plane = &scene_cutter(&scene)->plane;
    assert_true(plane->normal.z.nearest == 1 && plane->constant.nearest == 2);
    scene_free(&scene);
}

TEST(only_a_lone_hash_ends_words) {
    Scene scene = parsed("title Exercise #3 in C# # not this\ntext a #\ntext\ntext b");
    assert_string_equal(scene_title(&scene), "Exercise #3 in C#");
    assert_string_equal(scene_lesson(&scene)->pages->text.bytes, "a b");
    assert_int_equal(scene_lesson(&scene)->pages->task.length, 0);
    scene_free(&scene);
}

TEST(a_decimal_comma_is_named) {
    static const Refusal REFUSALS[] = {
        {"probe (1,5, 2,5)", ":1: a decimal comma in \"(1,5, 2,5)\""},
        {"probe (1,5 2,5)", "\"1,5 2,5\" has a decimal comma"},
        {"probe (1,5, 2)", "\"(1,5, 2)\" may be a decimal comma"},
        {"halfplane 1\nprobe (1,5, 2)", "\"(1,5, 2)\" may be a decimal comma"},
        {"triangle (0, 0) (1,5, 2) (0, 3)", "a decimal comma in \"(1,5, 2)\""},
        {"triangle (0,0) (1,5,2) (0,3)", "and no decimal comma"},
        {"triangle (1,5, 2) (3, 0,5) (0,5, 3)", "\"(1,5, 2)\" may be a decimal comma"},
        {"probe (1,5,2,5)",
         "has 4 coordinates; expected (x, y) or (x, y, z), and no decimal comma"},
        {"polygon (0, 0) (1,5, 2) (0, 3)", "a decimal comma in \"(1,5, 2)\""},
        {"polygon (1,5, 2) (0, 0) (0, 3)", "a decimal comma in \"(1,5, 2)\""},
        {"polygon (1,5, 2) (3, 0,5) (0,5, 3)", "\"(1,5, 2)\" may be a decimal comma"},
        {"polygon (1,5, 2, 0) (0, 0, 0)", "a decimal comma in \"(1,5, 2, 0)\""},
        {"plane (1, 0, 0) 0,5", "a decimal comma"},
        {"option epsilon 0,001", "a decimal comma"},
    };
    assert_refused(REFUSALS, COUNT_OF(REFUSALS));
}

TEST(faulty_points_are_refused_with_their_cause) {
    static const Refusal REFUSALS[] = {
        {"triangle 0 0 1 0 0 1 1", "has 7 coordinates"},
        {"probe (1, 2", "the line ends too soon; expected a closing bracket"},
        {"probe (1, x)", "unknown word \"x\"; expected a number"},
        {"probe (0x1p9999, 1)", "is not finite"},
        {"probe (0xep-9999, 1)", "is too small"},
        {"probe (0x1.2.3p0, 1)", "\"0x1.2.3p0\" is not a number"},
        {"probe (0x10, 1)", "unknown word \"x10\""},
        {"probe (1e, 1)", "unknown word \"e\""},
        {"probe (\u20131, 2)", "not a dash"},
        {"probe (1)", "has 1 coordinate; expected (x, y) or"},
        {"probe (1, 2) (3, 4)", "the probe has 2 points; expected 1"},
        {"triangle (0, 0) (1, 1)", "the triangle has 2 points; expected 3"},
        {"triangle (0, 0) (1, 1, 1) (2, 0)", "the triangle mixes 2D and 3D"},
        {"line (0, 0)", "the line has 1 point; expected 2"},
        {"polygon", "the polygon has no points"},
        {"polygon (0, 0) (1, 1, 1)", "mixes 2D and 3D points, \"(0, 0)\" and \"(1, 1, 1)\""},
        {"polygon (0, 0)\n(1, 1)", ":2: a point starts the line"},
        {"probe (NaN, 0)", "\"NaN\" is not finite"},
        {"probe (-inf, 0)", "\"-inf\" is not finite"},
        {"probe (1e309, 0)", "\"1e309\" is not finite"},
        {"probe (1e99999999999999999999, 0)", "is not finite"},
        {"probe (1e-400, 0)", "\"1e-400\" is too small"},
        {"line (1, 2) (1, 2)", "a line through one point"},
        {"plane (0, 0, 0) 1", "a zero normal"},
        {"plane (0, 0, 0) (1, 1, 1) (2, 2, 2)", "lie on one line"},
        {"plane (0, 0, 1)", "expected the constant c"},
        {"plane (0, 0, 1) (1, 0, 0)", "the plane has 2 points; expected 3"},
        {"plane (0, 1) 2", "has 2 coordinates; expected 3"},
        {"plane (0, 0, 1) 2 3", "found \"3\"; expected the end of the line"},
    };
    assert_refused(REFUSALS, COUNT_OF(REFUSALS));
}

TEST(faulty_statements_are_refused_with_their_line) {
    static const Refusal REFUSALS[] = {
        {"\r\n# two\r\ncircle (0, 0) 1", "a.scene:3: unknown word \"circle\"; expected triangle,"},
        {"texture x", "unknown word \"texture\""},
        {"%s%n", "unknown word \"%s%n\""},
        {"ééééééééééééééééééééééééééééééééééééééééé", "é…\""},
        {"halfplane 4\ncircle", ":1: format version 4 needs a newer halfplane"},
        {"halfplane 0", "the format version is \"0\""},
        {"probe (0, 0)\nhalfplane 1", ":2: the version follows another statement"},
        {"probe (0, 0)\nprobe (1, 1)", ":2: a second probe"},
        {"title a\ntitle b", ":2: a second title"},
        {"view 3d\nview board", ":2: a second view"},
        {"option float\noption float", ":2: a second setting"},
        {"view side", "unknown view \"side\"; expected board, 3d, magnifier, pixels or camera"},
        {"option", "the option is missing"},
        {"option rule fair", "unknown rule \"fair\""},
        {"option pinned no", "found \"no\""},
        {"option epsilon 0", "epsilon is too low"},
        {"option tilt 91", "the tilt is \"91\"; expected a whole number from -90 to 90"},
        {"option tilt 4.5", "the tilt is \"4.5\""},
        {"option focus 2\npolygon (0, 0)", ":1: the focus is on shape 2; expected at most 1"},
        {"claimed right", "unknown claim \"right\""},
        {"claimed inside\nclaimed inside", ":2: a second claim"},
        {"claimed inside\nclaimed outside", "both inside and outside"},
        {"triangle (0, 0) (1, 0) (0, 1)\nclaimed inside", ":2: a claim about nothing"},
        {"claimed negative\npolygon (0, 0)", ":1: a claim about nothing"},
        {"claimed positive (0, 0, 1)", "a claimed piece in 3D"},
        {"goal happy: x", "unknown condition \"happy\""},
        {"goal dented", "a colon and the goal's label"},
        {"goal dented:", "the goal's label"},
        {"goal signs + +: x", "expected a sign"},
        {"goal weight D 1: x", "unknown corner \"D\"; expected A, B or C"},
        {"goal configuration SPLIT: x", "unknown configuration"},
        {"goal dented and shared and flipped and y-down: x", "the limit of 3"},
    };
    assert_refused(REFUSALS, COUNT_OF(REFUSALS));
}

TEST(other_encodings_are_named) {
    static const Refusal REFUSALS[] = {
        {"\ntitle caf\xe9", ":2: the byte 0xE9 is not UTF-8, perhaps Latin-1"},
        {"# \xc0\xaf", "not UTF-8"},
        {"# \xe0\x80\xaf", "not UTF-8"},
        {"# \xed\xa0\x80", "not UTF-8"},
        {"# \xf4\x90\x80\x80", "not UTF-8"},
        {"# \xe2\x88", "not UTF-8"},
        {"title \x1b[31m", "the control character U+001B"},
    };
    assert_refused(REFUSALS, COUNT_OF(REFUSALS));
    assert_bytes_refused("\xff\xfel\0i\0", 6, ":1: the file is UTF-16");
    assert_bytes_refused("\0l\0i\0n", 6, ":1: the file is UTF-16");
    assert_bytes_refused("\x89PNG\r\n\x1a\n\0\0\0\r", 12, ":1: this is a binary file");
}

TEST(the_limit_on_points_is_exact) {
    Buffer text = {0};
    buffer_add(&text, "line (0, 0) (1, 1)\ntriangle (0, 0) (1, 0) (0, 1)\npolygon");
    for (int i = 3; i < SCENE_POINT_LIMIT; i++)
        buffer_add(&text, "(1,2)");
    Scene scene = parsed(buffer_text(&text));
    assert_int_equal(scene_point_count(&scene), SCENE_POINT_LIMIT);
    buffer_add(&text, "(1,2)");
    assert_bytes_refused(text.bytes, text.length,
                         ":3: too many points; expected at most the limit of 100,000");
    scene_free(&scene);
    buffer_free(&text);
}

TEST(the_limit_on_bytes_is_exact) {
    char *text = memory_new(SCENE_BYTE_LIMIT + 1, 1);
    memset(text, '#', SCENE_BYTE_LIMIT);
    Scene scene = parsed(text);
    text[SCENE_BYTE_LIMIT] = '#';
    assert_bytes_refused(text, SCENE_BYTE_LIMIT + 1, "the limit of 16 MiB");

    /* The version line would take this one past the limit. */
    const Path folder = folder_new();
    Buffer error = {0};
    assert_false(scene_save(&DISK, &scene, folder_path(&folder, "a.scene").text, NULL, &error));
    assert_contains(buffer_text(&error), "larger than the limit of 16 MiB");
    folder_remove(&folder);
    buffer_free(&error);
    scene_free(&scene);
    free(text);
}

TEST(the_goals_are_limited) {
    Buffer text = {0};
    for (int i = 0; i <= LESSON_GOAL_LIMIT; i++)
        buffer_add(&text, "goal dented: x\n");
    assert_bytes_refused(text.bytes, text.length, ":13: too many goals");
    buffer_free(&text);
}

TEST(prompts_take_points_and_planes) {
    Buffer error = {0};
    Arena arena = {0};
    Vector p = {0};
    assert_int_equal(scene_parse_point(&arena, " (0.1, -1e30) ", &p, &error), 2);
    assert_true(number_equal(p.x, number_fraction(1, 10)) && number_sign(p.z) == 0);
    assert_true(number_equal(number_negate(p.y), number_power(&arena, 10, 30)));
    assert_int_equal(scene_parse_point(&arena, "1,2,3", &p, &error), 3);
    assert_true(vector_equal(p, vector_whole(1, 2, 3)));
    HalfSpace plane;
    assert_true(scene_parse_plane(&arena, "(0, 0, 2) 5", &plane, &error));
    assert_true(plane.given == GIVEN_BY_NORMAL && plane.plane.constant.nearest == 5);
    assert_int_equal(error.length, 0);

    static const Refusal REFUSALS[] = {{"", "has 0 points"},        {"1", "1 coordinate"},
                                       {"1,5, 2", "decimal comma"}, {"1,5 2", "decimal comma"},
                                       {"1, 2)", "found \")\""},    {"1, 2 # 3", "found \"#\""}};
    for (size_t i = 0; i < COUNT_OF(REFUSALS); i++) {
        buffer_clear(&error);
        assert_int_equal(scene_parse_point(&arena, REFUSALS[i].text, &p, &error), 0);
        assert_contains(buffer_text(&error), REFUSALS[i].message);
    }
    assert_false(scene_parse_plane(&arena, "(0, 0, 0) 5", &plane, &error));
    assert_true(p.z.nearest == 3 && plane.plane.normal.z.nearest == 2);
    arena_free(&arena);
    buffer_free(&error);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(untidy_files_read_as_the_clean_one),
        cmocka_unit_test(version_1_may_use_later_statements),
        cmocka_unit_test(an_empty_file_is_an_empty_scene),
        cmocka_unit_test(polygons_that_cannot_be_cut_still_load),
        cmocka_unit_test(spatial_points_may_be_spaced_carelessly),
        cmocka_unit_test(only_a_lone_hash_ends_words),
        cmocka_unit_test(a_decimal_comma_is_named),
        cmocka_unit_test(faulty_points_are_refused_with_their_cause),
        cmocka_unit_test(faulty_statements_are_refused_with_their_line),
        cmocka_unit_test(other_encodings_are_named),
        cmocka_unit_test(the_limit_on_points_is_exact),
        cmocka_unit_test(the_limit_on_bytes_is_exact),
        cmocka_unit_test(the_goals_are_limited),
        cmocka_unit_test(prompts_take_points_and_planes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
