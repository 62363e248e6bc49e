/* The wording of both reports, on scenes whose answers are known. */
#include "support/scenes.h"

#include "explain/report.h"

#include <stdlib.h>
#include <string.h>

/* Looks in the text report and in the JSON. */
static void assert_reports_have(const char *text, bool as_doubles, const char *part) {
    Scene scene;
    Buffer report = {0};
    if (!scene_parse_as(VOCABULARY, "a.scene", text, strlen(text), as_doubles, &scene, &report))
        fail_msg("%s", report.bytes);
    report_write_text(&scene, "a.scene", &report);
    report_write_json(&scene, "a.scene", &report);
    assert_contains(buffer_text(&report), part);
    buffer_free(&report);
    scene_free(&scene);
}

static void assert_report_has(const char *text, const char *part) {
    assert_reports_have(text, false, part);
}

static void assert_doubles_give(const char *text, const char *part) {
    assert_reports_have(text, true, part);
}

static void assert_json_is(const char *text, const char *name, const char *expected) {
    Scene scene = parsed(text);
    Buffer report = {0};
    report_write_json(&scene, name, &report);
    assert_string_equal(buffer_text(&report), expected);
    buffer_free(&report);
    scene_free(&scene);
}

TEST(a_triangle_is_worked_out) {
    assert_report_has("title 100%s\ntriangle (0, 0) (4, 0) (0, 4)\nprobe (1, 2)",
                      "a.scene: 100%s\n\n"
                      "Probe P = (1, 2)\n\n"
                      "Triangle 1: A = (0, 0), B = (4, 0), C = (0, 4)\n"
                      "  AB×AP = 4·2 - 0·1 = +8\n"
                      "  BC×BP = (-4)·2 - 4·(-3) = +4\n"
                      "  CA×CP = 0·(-2) - (-4)·1 = +4\n"
                      "  P is inside: the three signs agree.\n"
                      "  The three add up to AB×AC = +16.\n"
                      "  weight of A = (BC×BP) / (AB×AC) = 4 / 16 = 1/4\n"
                      "  weight of B = (CA×CP) / (AB×AC) = 4 / 16 = 1/4\n"
                      "  weight of C = (AB×AP) / (AB×AC) = 8 / 16 = 1/2\n{");
}

TEST(the_rule_and_the_shortcut_are_mentioned_only_where_they_matter) {
    assert_report_has("triangle (0, 0) (4, 0) (0, 4)\nprobe (0, 2)",
                      "  By the top-left rule this triangle owns P.\n"
                      "  The classic shortcut, in plain doubles, answers ");
    assert_report_has("triangle (0, 0) (4, 0) (0, 4)\nprobe (4, 4)", "= 16 / 16 = 1\n{");
    /* P is inside, but the shortcut's products underflow. */
    assert_report_has("triangle (0, 0) (4e-200, 0) (0, 4e-200)\nprobe (1e-200, 1e-200)",
                      "The classic shortcut, in plain doubles, answers false.");
}

TEST(a_triangle_is_cut) {
#define CUT_TRIANGLE "triangle (0,0) (6,0) (0,6)\nline x = 2\n"
    assert_report_has(CUT_TRIANGLE, "Positive piece: (2, 0) (6, 0) (2, 4)\n");
    assert_report_has(CUT_TRIANGLE "probe (1, 1)", "Triangle 1, cut as a polygon");
    assert_report_has(CUT_TRIANGLE "polygon (0,0) (1,0) (0,1)", "Triangle 1, cut as a polygon");
    /* With a polygon and a probe, the text ends with the polygon. */
    assert_report_has(CUT_TRIANGLE "polygon (0,0) (1,0) (0,1)\nprobe (1, 1)", "line last: 0\n{");
    assert_report_has(CUT_TRIANGLE, "\"cut_triangles\": [{\"configuration\": \"SPLIT_BY_PLANE\"");
    assert_report_has(CUT_TRIANGLE, "\"positive\": [[2, 0], [6, 0], [2, 4]]");
    assert_report_has("triangle (0,0) (1,1) (2,2)\nline x = 1",
                      "\"cut_triangles\": [{\"configuration\": \"INVALID_POLYGON\"");
}

TEST(p_has_a_cell_and_the_cells_an_order) {
#define FOUR_CELLS "polygon (0,0) (8,0) (8,8) (0,8)\nline (0,1) (8,5)\nline (3,0) (5,8)\n"
    assert_report_has(FOUR_CELLS "probe (1,6)", "\"cell\": 0, \"order\": [3, 2, 1, 0]}");
    assert_report_has(
        FOUR_CELLS "probe (1,6)",
        "P is in cell 0.\n  From far to near, with P's side of each line last: 3, 2, 1, 0\n");
    assert_report_has(FOUR_CELLS "probe (8,0)", "\"cell\": 3, \"order\": [0, 1, 2, 3]}");
    assert_report_has(FOUR_CELLS "probe (-1,6)", "\"cell\": null, \"order\": [3, 2, 1, 0]}");
    assert_report_has(FOUR_CELLS "probe (1,6,1)", "\"cell\": null, \"order\": [3, 2, 1, 0]}");
    assert_report_has(FOUR_CELLS "probe (3,0)", "\"cell\": null, \"order\": null}");
    assert_report_has(FOUR_CELLS "probe (3,0)", "P is on L2, so it has no one cell");
    assert_report_has(FOUR_CELLS "line y = 9\nline x = 1", "L3 removes the last of it");
}

TEST(a_window_clips) {
#define SUBJECT "polygon (1,1) (9,2) (4,8)\n"
    assert_report_has(SUBJECT "window (3,0) (7,5)",
                      "\"clipped\": [[3, 1.25], [7, 1.75], [7, 4.4], [6.5, 5], [3, 5]], "
                      "\"clipped_area\": 13.85");
    assert_report_has(SUBJECT "window (3,0) (7,5)",
                      "\nPolygon 1\n  Clipping keeps the positive side of each line in turn.\n"
                      "  The heights h = QR×QV over the left line are:\n");
    assert_report_has(
        SUBJECT "window (3,0) (7,5)",
        "Clipped: X0 = V0V1∩left = (3, 1.25), X1 = V0V1∩right = (7, 1.75), "
        "X2 = V1V2∩right = (7, 4.4), X3 = V1V2∩top = (6.5, 5), X4 = left∩top = (3, 5)\n");
    assert_report_has(SUBJECT "window (3,0) (7,5)\nline top: y = 2", "V1V2∩L4");
    assert_report_has(SUBJECT SUBJECT, "write \"window\" before the other's points");
    assert_text_refused("window (0,0) (8,0) (2,2) (0,8)", "the corner at V2 is reflex");
    assert_text_refused("window (0,0) (2,0) (0,2) (2,2)", "the edges V1V2 and V3V0 cross");
    assert_text_refused("window (0,0) (0,5)", "the window has no area");
    assert_text_refused("window (1,1) (1,1)", "the window has no area");
    assert_text_refused("window (1,1)", "under 3 distinct points");
    assert_text_refused("window (0,0,0) (1,1,1)", "the window is in space");
#define BOX "window (0,0) (1,1)\n"
    assert_report_has(BOX BOX BOX BOX, "L13 to L16");
    assert_text_refused(BOX BOX BOX "line x = 1\n" BOX, "17 lines in all");
}

static void assert_pixels_give(const char *text, const char *part) {
    Scene scene = parsed(text);
    Arena arena = {0};
    Buffer error = {0};
    PixelFacts pixels;
    char *printed;
    size_t length;
    FILE *file = open_memstream(&printed, &length);
    assert_non_null(file);
    if (pixel_facts(&arena, &scene, &pixels, &error)) {
        report_print_text(&scene, "a", &pixels, file);
        report_print_json(&scene, "a", &pixels, file);
    }
    assert_int_equal(fclose(file), 0);
    assert_contains(error.length ? error.bytes : printed, part);
    free(printed);
    buffer_free(&error);
    arena_free(&arena);
    scene_free(&scene);
}

TEST(pixels_follow_the_options) {
    assert_pixels_give("triangle (1,2) (8,4) (3,2)\noption y-down",
                       "\"pixels\": [[{\"x\": 3, \"y\": 2}, {\"x\": 6, \"y\": 3}]]}");
#define ON_CENTRES "triangle (-0.5,-0.5) (1.5,-0.5) (-0.5,1.5)\n"
    assert_pixels_give(ON_CENTRES, "covers 1.\n    y = 0: x = -1\n{");
    assert_pixels_give(ON_CENTRES "option y-down",
                       "3.\n    y = -1: x = -1 to 0\n    y = 0: x = -1\n");
    assert_pixels_give(ON_CENTRES "option rule inclusive", "covers 6.");
    assert_pixels_give(ON_CENTRES "option rule strict", "\"pixels\": [[]]");
    assert_pixels_give("triangle (0,0) (5,0) (0,2)\noption pixel-side 2", "1.\n    y = 0: x = 0\n");
    assert_pixels_give("polygon (0,0) (1,0) (0,1)\ntriangle (0,0,1) (4,0,0) (0,4,0)",
                       "\"pixels\": [null]");
    assert_pixels_give("triangle (1e20,0) (100000000000000000002/1,0) (100000000000000000002/1,1)",
                       "[[{\"x\": 100000000000000000001, \"y\": 0}]]");
}

TEST(a_million_pixels_are_the_most) {
#define MILLION "triangle (0,0) (1000,0) (0,1000)\ntriangle (1000,1000) (1000,0) (0,1000)\n"
    Scene scene = parsed(MILLION);
    Arena arena = {0};
    PixelFacts pixels;
    assert_true(pixel_facts(&arena, &scene, &pixels, NULL));
    assert_int_equal(pixels.shapes[0].count + pixels.shapes[1].count, 1000000);
    arena_free(&arena);
    scene_free(&scene);
    assert_pixels_give(MILLION "triangle (0,0) (2,0) (0,1)", "the triangles cover more.");
    assert_pixels_give("triangle (0,0) (1e300,0) (0,1e300)", "more than a million rows");
}

TEST(every_verdict_has_words) {
    assert_report_has("triangle (0, 0) (4, 0) (0, 4)\nprobe (0, 2)", "P is on edge CA.");
    assert_report_has("triangle (0, 0) (4, 0) (0, 4)\nprobe (4, 0)", "P is on vertex B.");
    assert_report_has("triangle (0, 0) (4, 0) (0, 4)\nprobe (5, 0)", "P is outside");
    assert_report_has("triangle (0, 0) (4, 0) (2, 0)\nprobe (5, 0)", "has no area");
    assert_report_has("triangle (0, 0) (1e300, 0) (0, 1e300)\nprobe (1, 1)", "= +1e600");
}

TEST(a_cut_is_worked_out) {
    assert_report_has("polygon (0, 0) (4, 0) (1, 2)\nline (1, 1) (1, -1)",
                      "Line from Q = (1, 1) to R = (1, -1)\n"
                      "  N = (Q.y - R.y, R.x - Q.x, 0) = (1 - (-1), 1 - 1, 0) = (2, 0, 0)\n"
                      "  c = N·Q = 2·1 + 0·1 = 2\n"
                      "  The height of a vertex V is h = N·V - c.\n\n"
                      "Polygon 1\n"
                      "  V0 = (0, 0): h0 = 2·0 + 0·0 - 2 = -2\n"
                      "  V1 = (4, 0): h1 = 2·4 + 0·0 - 2 = +6\n"
                      "  V2 = (1, 2): h2 = 2·1 + 0·2 - 2 = 0\n"
                      "  Configuration: SPLIT_BY_PLANE\n"
                      "  X0 is V2, which has height 0 and joins both pieces.\n"
                      "  The edge from a = V0 to b = V1 is cut:\n"
                      "    t = ha / (ha - hb) = -2 / (-2 - 6) = 1/4\n"
                      "    X1 = a + t·(b - a) = (0, 0) + 1/4·(4, 0) = (1, 0)\n"
                      "  Intersection: (1, 2) (1, 0)\n"
                      "  Positive piece: (1, 0) (4, 0) (1, 2)\n"
                      "  Negative piece: (1, 2) (0, 0) (1, 0)\n"
                      "  Area: 4, of which 3 is positive and 1 negative\n");
    assert_report_has("polygon (0, 0) (4, 0) (1, 2)\nplane (0, 0, 0) (2, 0, 0) (0, 3, 0)",
                      "N = (Q - P)×(R - P) = (2, 0, 0)×(0, 3, 0) = (0, 0, 6)");
}

TEST(small_fractions_are_fractions) {
    const char *cut = "polygon (-5, -4) (3, -3) (6, 1) (3, 4) (-4, 3)\nline (0, 0) (1, 2)";
    assert_report_has(cut, "= -2 / (-2 - 11) = 2/13\n");
    assert_report_has(cut, "= (3, 4) + 2/13·(-7, -1) = (25/13, 50/13)\n");
    assert_report_has(cut, "Area: 62.5, of which 2046/65 is positive and 4033/130 negative");
    assert_report_has("triangle (0, 0) (22, 0) (0, 1)\nprobe (-25, 0)", "= -25/22\n");
    /* The weight rounds to the same double as 1/3 does. */
    assert_report_has("triangle (1e-30, 0) (3, 0) (0, 1)\nprobe (1, 0)", "≈ 0.3333\n");
}

TEST(tenths_mean_tenths) {
    const char *edge = "triangle (0.1,0.1) (0.9,0.3) (0.3,0.7)\nprobe (0.5, 0.2)";
    assert_report_has(edge, "  AB×AP = 0.8·0.1 - 0.2·0.4 = 0\n"
                            "  BC×BP = (-0.6)·(-0.1) - 0.4·(-0.4) = +0.22\n"
                            "  CA×CP = (-0.2)·(-0.5) - (-0.6)·0.2 = +0.22\n"
                            "  P is on edge AB.\n"
                            "  In doubles, P would be just inside. The Magnifier shows why.\n");
    assert_report_has(edge, "\"location\": \"edge\", \"signs\": [0, 1, 1]");
    assert_report_has(edge, "\"crosses\": [0, 0.22, 0.22]");
    assert_doubles_give(edge, "Probe P = (0.5, 0.20000000000000001)\n");
    assert_doubles_give(edge, "  P is inside: the three signs agree.\n  The three add up");
    assert_doubles_give(edge, "\"location\": \"inside\", \"signs\": [1, 1, 1]");
}

TEST(fractions_mean_fractions) {
    const char *edge = "triangle (0, 1/10) (3/10, 2/5) (1, 0)\nprobe (1/10, 1/5)";
    assert_report_has(edge, "P is on edge AB.\n");
    assert_report_has(edge, "  weight of A = (BC×BP) / (AB×AC) = (-0.22) / (-0.33) = 2/3\n"
                            "  weight of B = (CA×CP) / (AB×AC) = (-0.11) / (-0.33) = 1/3\n"
                            "  weight of C = (AB×AP) / (AB×AC) = 0 / (-0.33) = 0\n");
    assert_report_has(edge, "\"weights\": [0.6666666666666666, 0.3333333333333333, 0]");
    assert_doubles_give(edge, "\"location\": \"inside\"");
}

TEST(a_collinear_vertex_in_tenths_is_no_dent) {
    const char *cut = "polygon (0,0) (0.1,0.3) (0.3,0.9) (1,0)\nline 3x = 1";
    assert_report_has(cut, "= (3, 0, 0)\n");
    assert_report_has(cut, "  Intersection: (1/3, 0) (1/3, 6/7)\n"
                           "  Positive piece: (1/3, 6/7) (1, 0) (1/3, 0)\n"
                           "  Negative piece: (1/3, 0) (0, 0) (0.1, 0.3) (0.3, 0.9) (1/3, 6/7)\n");
    assert_report_has(cut, "\"heights\": [-1, -0.7, -0.1, 2]");
}

TEST(a_long_decimal_means_its_double) {
    assert_report_has("triangle (0, 0) (3, 1) (0, 1)\nprobe (1, 0.3333333333333333)",
                      "  AB×AP ≈ -5.551e-17\n");
}

TEST(how_a_shape_is_written_decides_how_it_is_reported) {
    assert_report_has("triangle (0, 0, 0) (4, 0, 0) (0, 4, 0)\nprobe (1, 1)",
                      "\"side\": 0, \"foot\": \"inside\", \"foot_point\": [1, 1, 0]");
    assert_report_has("triangle (0, 0) (4, 0) (0, 4)\nprobe (1, 1, 0)",
                      "\"foot_point\": [1, 1, 0]");
    assert_report_has("polygon (0, 0, 0) (4, 0, 0) (0, 4, 0)\nline (0, 1) (1, 1)",
                      "\"clipped\": [[0, 1, 0], [3, 1, 0], [0, 4, 0]]");
}

TEST(map_coordinates_differ) {
    assert_report_has("polygon (465621.2, 4495146.4) (465639.9, 4495175.1) (465706.1, 4495129.3) "
                      "(465684.1, 4495102.3)\nline (465650, 4495000) (465661, 4495200)",
                      "Intersection: (≈465658.91, ≈4495161.95) (≈465656.68, ≈4495121.52)\n");
}

TEST(areas_come_from_the_exact_pieces) {
    assert_doubles_give(
        "polygon (1, 2) (9, 0) (9, 5)\nline (0.1, 1.1) (0.3, 1.3)",
        "Area: 20, of which ≈6.933e-34 is positive and ≈19.999999…(24)…9993 negative");
    /* A number that loses its middle must keep its decimal point. */
    assert_report_has("polygon (0, 0) (4e9, 0) (0, 1)\nline (1e-30, 0) (1e-30, 1)",
                      "1999999999.9…(");
    assert_report_has("polygon (1e15, 1e15) (1000000000000003, 1e15) (1e15, 1000000000000001)\n"
                      "line (1e15, 1e15) (1000000000000001, 1000000000000002)",
                      "Area: 1.5, of which 3/14 is positive and 9/7 negative");
    assert_report_has("polygon (0, 0, 0) (4, 0, 3) (4, 1, 3) (0, 1, 0)\nline (1, 0) (2, 3)",
                      "Area: 5, of which 35/24 is positive and 85/24 negative");
}

TEST(only_a_flat_polygon_has_a_plain_area) {
    assert_report_has("polygon (0, 0, 0) (4, 0, 0) (4, 4, 1e-9) (0, 4, 0)\nline (9, 0) (9, 1)",
                      "The polygon is not flat, so it has no one area.\n{");
    const char *flat =
        "polygon (0, 0, 0.1) (1, 0, 0.2) (1, 1, 0.5) (0, 1, 0.4)\nline (9, 0) (9, 1)";
    assert_report_has(flat, "  Negative piece: none\n  Area: ≈1.049\n");
    assert_doubles_give(flat, "measured as if flat.\n  Area: ≈1.049\n");
}

TEST(a_triangle_in_space_is_worked_out) {
    assert_report_has(
        "triangle (0, 0) (4, 0) (0, 4)\nprobe (1, 0, -2)",
        "  N·AP = (0, 0, 16)·(1, 0, -2) = -32\n"
        "  P is outside: it is on the negative side of the plane. Its foot there is F.\n"
        "  F = P - (N·AP / N·N)·N = (1, 0, -2) - (-0.125)·(0, 0, 16) = (1, 0, 0)\n");
    assert_report_has("triangle (1, 0, 0) (0, 1, 0) (0, 0, 1)\nprobe (0.1, 0.1, 0.8)",
                      "= 0\n  P is on the plane, so it is its own foot.\n");
    assert_report_has("triangle (1, 1) (3, 3.5) (3, 1)\nprobe (2.6, 3, 1)", "F is on edge AB.");
    assert_report_has("triangle (0, 0, 0) (2, 2, 2) (4, 4, 4)\nprobe (1, 1, 1)",
                      "P is on edge AB.");
}

TEST(a_probe_is_placed_in_a_polygon) {
    assert_report_has("polygon (0, 0) (4, 0) (0, 4)\nprobe (0, 1)",
                      "  V2 = (0, 4): V2V0×V2P = 0·(-3) - (-4)·0 = 0\n  P is on edge V2V0.\n");
    assert_report_has("polygon (1, 1) (3, 3.5) (3, 1)\nprobe (2.6, 3)", "P is on edge V0V1.");
    assert_json_is("polygon (0, 0) (4, 0) (0, 4)\npolygon (0, 0)\npolygon (0, 0, 1) (4, 0, 1) (0, "
                   "4, 1)\nprobe (4, 0)",
                   "a",
                   "{\"file\": \"a\", \"triangles\": [], \"polygons\": [], \"polygon_locations\": "
                   "[\"vertex\", null, null]}\n");
}

TEST(several_lines_are_worked_out) {
    const char *medians =
        "polygon (0, 0) (0, 2) (4, 2)\nline (0, 0) (2, 2)\nline (0, 2) (2, 1)\nline (4, 2) (0, 1)";
    assert_report_has(medians, "    L1∩L2 = (4/3, 4/3): h = (-4)·(-2/3) - (-1)·(-8/3) = 0\n"
                               "  Clipped: none\n"
                               "  L3 removes the last of it, so the area is 0.\n"
                               "  Cells: 6, each with its side of every line\n"
                               "    + + - : V1 = (0, 2), V1V2∩L1 = (2, 2), L1∩L2 = (4/3, 4/3)\n");
}

TEST(points_that_round_to_one_are_listed_once_in_json) {
    const char *tip = "polygon (1, 1) (9, 0) (9, 5)\nline (1, 0) "
                      "(100000000000000000001/100000000000000000000, 1)";
    assert_report_has(tip, "\"positive\": [[1, 1]], ");
    assert_report_has(tip, "\"clipped\": [[1, 1]], ");
    /* The least true point is the upper one, but the two have the same x as doubles. */
    assert_report_has("polygon (100000000000000000001/100000000000000000000, 0) (4, 0) (1, "
                      "3)\nline (0, -1) (1, -1)",
                      "\"clipped\": [[1, 0], [4, 0], [1, 3]], ");
}

TEST(a_file_gets_the_same_reports_as_a_buffer) {
    Scene scene = parsed("triangle (0, 0) (4, 0) (0, 4)\npolygon (0, 0) (4, 0) (0, 4)\n"
                         "polygon (0, 0)\nprobe (1, 1)\nline (1, 0) (1, 1)\nline (0, 1) (1, 1)");
    Buffer whole = {0};
    report_write_text(&scene, "a", &whole);
    report_write_json(&scene, "a", &whole);
    char *printed;
    size_t length;
    FILE *file = open_memstream(&printed, &length);
    assert_non_null(file);
    report_print_text(&scene, "a", NULL, file);
    report_print_json(&scene, "a", NULL, file);
    assert_int_equal(fclose(file), 0);
    assert_string_equal(printed, whole.bytes);
    free(printed);
    buffer_free(&whole);
    scene_free(&scene);
}

TEST(a_large_scene_says_what_is_left_out) {
    Buffer text = {0};
    for (int k = 0; k < HALF_SPACE_LIMIT; k++)
        buffer_format(&text, "line (%d, 0) (%d, 1)\n", k, k);
    buffer_add(&text, "polygon");
    for (int x = 0; x < 700; x++)
        buffer_format(&text, " (%d, %d)", x, x * x);
    assert_report_has(buffer_text(&text), "  V2 = (2, 4): h2 is -2\n");
    assert_report_has(buffer_text(&text), "  Cells: 16\n\nThe scene is large");
    buffer_free(&text);
}

TEST(what_is_missing_is_said) {
    assert_report_has("", "There is nothing to answer");
    assert_report_has("triangle (0, 0) (4, 0) (0, 4)", "There is no probe");
    assert_report_has("polygon (0, 0) (4, 0) (0, 4)", "There is no line or plane");
    assert_report_has("probe (0, 0)", "There is no triangle");
    assert_report_has("line (0, 0) (1, 1)", "There is no polygon");
    assert_report_has("polygon (0, 0) (4, 0) (1, 1) (0, 4)\nline (0, 0) (1, 1)",
                      "It is not cut, because the corner at V2 is reflex.");
}

TEST(the_owner_of_a_level_edge_follows_y_down) {
#define ON_AB "triangle (0,0) (5,0) (5,5)\nprobe (2,0)\n"
    assert_report_has(ON_AB, "this triangle does not own P");
    assert_report_has(ON_AB, "\"owns\": false");
    assert_report_has(ON_AB "option y-down", "with y down, this triangle owns P");
    assert_report_has(ON_AB "option y-down", "\"owns\": true");
}

TEST(edges_that_run_into_each_other_are_named) {
    static const char *const cases[][2] = {
        {"(4,0) (0,9) (5,6) (2,1)", "the edges V0V1 and V2V3 cross"},
        {"(0,0) (2,0) (0,2) (2,2)", "the edges V1V2 and V3V0 cross"},
        {"(0,0,0) (0,1,1) (0,1,0) (0,0,1)", "the edges V0V1 and V2V3 cross"},
        {"(0,0) (1,1) (2,2) (2,0) (1,1) (0,2)", "the edges V1V2 and V4V5 meet"},
        {"(0,0) (4,0) (4,4) (2,0) (0,4)", "the edges V0V1 and V3V4 meet"},
        {"(0,0) (2,0) (4,0) (4,0) (1,1) (0,4) (0,0)", "the corner at V4 is reflex"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Phrase text = phrase_of("polygon %s\nline (0, 0) (1, 2)", cases[i][0]);
        assert_report_has(text.text, phrase_of("because %s.", cases[i][1]).text);
        assert_report_has(text.text, phrase_of("\"reason\": \"%s\"", cases[i][1]).text);
    }
    /* With too many edges to pair, no dent is claimed. */
    Buffer text = {0};
    buffer_add(&text, "line (0, 0) (1, 2)\npolygon");
    for (int x = 0; x < 100; x++)
        buffer_format(&text, " (%d, %d)", x, x * x);
    buffer_add(&text, " (50, 0)");
    assert_report_has(text.bytes, "the boundary turns the other way at V");
    buffer_free(&text);
}

TEST(json_is_valid_for_any_name) {
    assert_json_is("triangle (0, 0) (4, 0) (0, 4)\npolygon (0, 0)", "a\"\\\n\xe9é",
                   "{\"file\": \"a\\\"\\\\\\u000a\\ufffdé\", \"triangles\": [], "
                   "\"polygons\": []}\n");
}

TEST(an_invalid_polygon_has_only_a_reason) {
    assert_json_is("polygon (0, 0)\nline (0, 0) (1, 1)", "a",
                   "{\"file\": \"a\", \"triangles\": [], \"polygons\": [{\"configuration\": "
                   "\"INVALID_POLYGON\", \"intersects\": false, \"reason\": "
                   "\"it has under 3 distinct points\"}], \"cut_triangles\": []}\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_triangle_is_worked_out),
        cmocka_unit_test(the_rule_and_the_shortcut_are_mentioned_only_where_they_matter),
        cmocka_unit_test(a_triangle_is_cut),
        cmocka_unit_test(p_has_a_cell_and_the_cells_an_order),
        cmocka_unit_test(a_window_clips),
        cmocka_unit_test(pixels_follow_the_options),
        cmocka_unit_test(a_million_pixels_are_the_most),
        cmocka_unit_test(every_verdict_has_words),
        cmocka_unit_test(a_cut_is_worked_out),
        cmocka_unit_test(small_fractions_are_fractions),
        cmocka_unit_test(tenths_mean_tenths),
        cmocka_unit_test(fractions_mean_fractions),
        cmocka_unit_test(a_collinear_vertex_in_tenths_is_no_dent),
        cmocka_unit_test(a_long_decimal_means_its_double),
        cmocka_unit_test(how_a_shape_is_written_decides_how_it_is_reported),
        cmocka_unit_test(map_coordinates_differ),
        cmocka_unit_test(areas_come_from_the_exact_pieces),
        cmocka_unit_test(only_a_flat_polygon_has_a_plain_area),
        cmocka_unit_test(a_triangle_in_space_is_worked_out),
        cmocka_unit_test(a_probe_is_placed_in_a_polygon),
        cmocka_unit_test(several_lines_are_worked_out),
        cmocka_unit_test(points_that_round_to_one_are_listed_once_in_json),
        cmocka_unit_test(a_file_gets_the_same_reports_as_a_buffer),
        cmocka_unit_test(a_large_scene_says_what_is_left_out),
        cmocka_unit_test(what_is_missing_is_said),
        cmocka_unit_test(the_owner_of_a_level_edge_follows_y_down),
        cmocka_unit_test(edges_that_run_into_each_other_are_named),
        cmocka_unit_test(json_is_valid_for_any_name),
        cmocka_unit_test(an_invalid_polygon_has_only_a_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
