/* Each condition of a goal, in a scene that meets it and in one that does not. */
#include "support/scenes.h"

#include "course/goals.h"

#define TRIANGLE "triangle (0, 0) (4, 0) (0, 4)\n"
#define TWO_TRIANGLES TRIANGLE "triangle (4, 4) (4, 0) (0, 4)\n"
#define SQUARE "polygon (0, 0) (4, 0) (4, 4) (0, 4)\n"
#define OPENING_LINE "line (1, 0) (1, 2)\n"
#define ROUGH "triangle (-11.7, -9) (10.1, 7.6) (-6, 8)\nprobe (1.8, 1.5)\n"
#define TENTHS "triangle (0.1, 0.1) (0.9, 0.3) (0.3, 0.7)\n"

static bool is_met(const char *conditions, const char *statements) {
    Buffer text = {0};
    buffer_format(&text, "goal %s: label\n%s", conditions, statements);
    Scene scene = parsed(buffer_text(&text)), opened = parsed(OPENING_LINE);
    Display display = {.scene = scene,
                       .setup = scene.setup,
                       .is_probe_placed = scene.probe != NULL,
                       .probe = scene.probe};
    goals_check(&display, &opened);
    const bool met = display.goals_met == all_goals(&display);
    scene_free(&scene);
    scene_free(&opened);
    buffer_free(&text);
    return met;
}

TEST(each_condition_can_hold_and_fail) {
    static const struct {
        const char *conditions, *met, *unmet;
    } GOALS[] = {
        {"side +", OPENING_LINE "probe (0, 9)", OPENING_LINE "probe (1, 9)"},
        {"side -", OPENING_LINE "probe (2, 9)", OPENING_LINE "probe (0, 9)"},
        {"side 0", OPENING_LINE "probe (1, 9)", "probe (1, 9)"},
        {"probe inside", TWO_TRIANGLES "probe (3, 3)", TWO_TRIANGLES "probe (2, 2)"},
        {"probe edge", TRIANGLE "probe (2, 2)", TRIANGLE "probe (4, 0)"},
        {"probe vertex", TRIANGLE "probe (4, 0)", SQUARE "probe (4, 0)"},
        {"probe outside", TRIANGLE "probe (3, 3)", TRIANGLE "probe (1, 1)"},
        {"signs 0 - +", TRIANGLE "probe (5, 0)", TRIANGLE "probe (-1, 0)"},
        {"y-down", "option y-down", ""},
        {"early-exit", TRIANGLE "probe (1, -1)", TRIANGLE "probe (3, 3)"},
        {"late-exit", TRIANGLE "probe (3, 3)", TRIANGLE "probe (1, -1)"},
        {"late-exit", TRIANGLE "probe (-1, -1)", TRIANGLE "probe (1, 1)"},
        {"weight C 0.5", TRIANGLE "probe (1, 2)", TRIANGLE "probe (2, 1)"},
        {"weight A 0", TRIANGLE "probe (2, 2)", "triangle (0, 0) (1, 1) (2, 2)"},
        {"sign-of-weight C -", TRIANGLE "probe (-1, -1)", TRIANGLE "probe (-1, 0)"},
        {"sign-of-weight A 0", TRIANGLE "probe (2, 2)",
         "triangle (0, 0) (1, 1) (2, 2)\nprobe (1, 1)"},
        {"touches vertex", SQUARE "line (0, 0) (1, -1)", SQUARE "line (0, 0) (1, 1)"},
        {"touches edge", SQUARE "line (1, 0) (0, 0)", SQUARE "line (0, 0) (4, 4)"},
        {"touches nothing", SQUARE "line (5, 0) (5, 1)", SQUARE},
        {"dented", "polygon (0, 0) (4, 0) (1, 1) (0, 4)", "polygon (4,0) (0,9) (5,6) (2,1)"},
        {"shared", TWO_TRIANGLES "probe (2, 2)", TWO_TRIANGLES "probe (2, 0)"},
        {"owners 2", TWO_TRIANGLES "probe (2, 2)\noption rule inclusive",
         TWO_TRIANGLES "probe (2, 2)\noption rule top-left"},
        {"rule strict", "option rule strict", ""},
        {"degenerate", "triangle (0, 0) (1, 1) (2, 2)", TRIANGLE},
        {"halved 1%", SQUARE "line (2.03, 0) (2.03, 1)", SQUARE "line (2.05, 0) (2.05, 1)"},
        {"touches nothing", TRIANGLE "line (5, 0) (5, 1)",
         TRIANGLE "polygon (4, 0) (8, 0) (8, 4) (4, 4)\nline (5, 0) (5, 1)"},
        {"probe outside", "polygon (0, 0) (1, 0) (0, 1)\nprobe (1, 1)",
         TRIANGLE "polygon (0, 0) (1, 0) (0, 1)\nprobe (1, 1)"},
        {"halved 50", SQUARE OPENING_LINE, SQUARE "line (0, 0) (0, 1)"},
        {"longer-normal 2", "line (1, 1) (1, 5)", "line (1, 0) (1, 3.9)"},
        {"longer-normal 2", "line (1, 5) (1, 1)", "line (2, 0) (2, 9)"},
        {"flipped", "line (1, 7) (1, 6)", OPENING_LINE},
        {"flipped", "line (1, 2) (1, 0)", "line (1, 2) (1.5, 0)"},
        {"configuration split_by_plane", SQUARE OPENING_LINE, SQUARE},
        {"configuration COINCIDENT_WITH_PLANE", SQUARE OPENING_LINE "option tilt 90\nview 3d",
         SQUARE OPENING_LINE "option tilt 90"},
        {"dented", "polygon (0, 0) (4, 0) (1, 1) (0, 4)", SQUARE "polygon (0, 0)"},
        {"none-reversed", ROUGH "option epsilon 1e-13", ROUGH "option epsilon 1e-16"},
        {"none-reversed", ROUGH "option epsilon 1e-12", TRIANGLE "probe (1, 1)"},
        {"probe edge", TENTHS "probe (0.5, 0.2)", TENTHS "probe (0.5, 0.20000000000000001)"},
        {"side 0", "line (0, 0) (0.3, 0.9)\nprobe (0.1, 0.3)",
         "line (0, 0) (0.3, 0.9)\nprobe (0.1, 0.300000000000001)"},
        {"weight C 1/3", TRIANGLE "probe (1, 4/3)", TRIANGLE "probe (1, 1.3333333333333333)"},
        {"weight C 0.1", TRIANGLE "probe (1, 0.4)", TRIANGLE "probe (1, 0.40000000000000002)"},
        {"degenerate", "triangle (0, 0) (0.1, 0.3) (0.3, 0.9)", TENTHS},
        {"halved 1%", SQUARE "line (2.04, 0) (2.04, 1)",
         SQUARE "line (2.04000000000001, 0) (2.04000000000001, 1)"},
        {"probe vertex", "polygon (0, 0) (4, 0) (0, 4)\nprobe (4, 0)", SQUARE "probe (4, 0)"},
        {"configuration split_by_plane", TRIANGLE OPENING_LINE, TRIANGLE "line (5, 0) (5, 1)"},
        {"y-down and probe inside", TRIANGLE "probe (1, 1)\noption y-down",
         TRIANGLE "probe (1, 1)"},
    };
    for (size_t i = 0; i < COUNT_OF(GOALS); i++) {
        if (!is_met(GOALS[i].conditions, GOALS[i].met))
            fail_msg("\"%s\" should hold for\n%s", GOALS[i].conditions, GOALS[i].met);
        if (is_met(GOALS[i].conditions, GOALS[i].unmet))
            fail_msg("\"%s\" should not hold for\n%s", GOALS[i].conditions, GOALS[i].unmet);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_condition_can_hold_and_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
