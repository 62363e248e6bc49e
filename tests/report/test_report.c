#include "support/scenes.h"

#include "report/report.h"

static void assert_report_has(const char *text, const char *part) {
    Scene scene = parsed(text);
    Buffer report = {0};
    report_write_text(&scene, "a.scene", &report);
    assert_contains(buffer_text(&report), part);
    buffer_free(&report);
    scene_free(&scene);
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
                      "  weight of A = (BC×BP) / (AB×AC) = 4 / 16 = 0.25\n"
                      "  weight of B = (CA×CP) / (AB×AC) = 4 / 16 = 0.25\n"
                      "  weight of C = (AB×AP) / (AB×AC) = 8 / 16 = 0.5\n"
                      "  By the top-left rule this triangle owns P.\n");
}

TEST(every_verdict_has_words) {
    assert_report_has("triangle (0, 0) (4, 0) (0, 4)\nprobe (0, 2)", "P is on edge CA.");
    assert_report_has("triangle (0, 0) (4, 0) (0, 4)\nprobe (4, 0)", "P is on vertex B.");
    assert_report_has("triangle (0, 0) (4, 0) (0, 4)\nprobe (5, 0)", "P is outside");
    assert_report_has("triangle (0, 0) (4, 0) (2, 0)\nprobe (5, 0)", "has no area");
    assert_report_has("triangle (0, 0) (1e300, 0) (0, 1e300)\nprobe (1, 1)", "= ≈+1e600");
}

TEST(a_cut_is_worked_out) {
    assert_report_has("polygon (0, 0) (4, 0) (1, 2)\nline (1, 1) (1, -1)",
                      "Line from Q = (1, 1) to R = (1, -1)\n"
                      "  N = (Q.y - R.y, R.x - Q.x, 0) = (2, 0, 0)\n"
                      "  c = N·Q = 2·1 + 0·1 = 2\n"
                      "  The height of a vertex V is h = N·V - c.\n\n"
                      "Polygon 1\n"
                      "  V0 = (0, 0): h0 = 2·0 + 0·0 - 2 = -2\n"
                      "  V1 = (4, 0): h1 = 2·4 + 0·0 - 2 = +6\n"
                      "  V2 = (1, 2): h2 = 2·1 + 0·2 - 2 = 0\n"
                      "  Configuration: SPLIT_BY_PLANE\n"
                      "  Edge V1→V0 is cut at t = h1 / (h1 - h0) = 6 / (6 - (-2)) = 0.75\n"
                      "    V1 + t·(V0 - V1) = (1, 0)\n"
                      "  V2 has height 0, and joins both pieces.\n"
                      "  Intersection: (1, 0) (1, 2)\n"
                      "  Positive piece: (1, 0) (4, 0) (1, 2)\n"
                      "  Negative piece: (1, 2) (0, 0) (1, 0)\n"
                      "  Area: 4, of which 3 is positive and 1 negative\n");
    assert_report_has("polygon (0, 0) (4, 0) (1, 2)\nplane (0, 0, 0) (2, 0, 0) (0, 3, 0)",
                      "N = (Q - P)×(R - P) = (0, 0, 6)");
}

TEST(what_is_missing_is_said) {
    assert_report_has("", "There is no probe");
    assert_report_has("", "There is no line or plane");
    assert_report_has("probe (0, 0)", "There is no triangle");
    assert_report_has("line (0, 0) (1, 1)", "There is no polygon");
    assert_report_has("polygon (0, 0) (4, 0) (1, 1) (0, 4)\nline (0, 0) (1, 1)",
                      "It is not cut, because the corner at V2 is reflex.");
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
                   "\"it has under 3 distinct points\"}]}\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_triangle_is_worked_out),
        cmocka_unit_test(every_verdict_has_words),
        cmocka_unit_test(a_cut_is_worked_out),
        cmocka_unit_test(what_is_missing_is_said),
        cmocka_unit_test(json_is_valid_for_any_name),
        cmocka_unit_test(an_invalid_polygon_has_only_a_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
