#include "support/scenes.h"

#include "course/goals.h"

#define TRIANGLE "triangle (0, 0) (4, 0) (0, 4)\n"
#define TWO_TRIANGLES TRIANGLE "triangle (4, 4) (4, 0) (0, 4)\n"
#define SQUARE "polygon (0, 0) (4, 0) (4, 4) (0, 4)\n"
#define OPENING_LINE "line (1, 0) (1, 2)\n"
#define ROUGH "triangle (-11.7, -9) (10.1, 7.6) (-6, 8)\nprobe (1.8, 1.5)\n"

static bool is_met(const char *conditions, const char *statements) {
    Buffer text = {0};
    buffer_format(&text, "goal %s: label\n%s", conditions, statements);
    Scene scene = parsed(buffer_text(&text)), opened = parsed(OPENING_LINE);
    Display display = {.scene = scene,
                       .setup = scene.setup,
                       .has_probe = scene.has_probe,
                       .is_probe_placed = scene.has_probe,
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
        {"weight C 0.5", TRIANGLE "probe (1, 2)", TRIANGLE "probe (2, 1)"},
        {"weight A 0", TRIANGLE "probe (2, 2)", "triangle (0, 0) (1, 1) (2, 2)"},
        {"shared", TWO_TRIANGLES "probe (2, 2)", TWO_TRIANGLES "probe (2, 0)"},
        {"owners 2", TWO_TRIANGLES "probe (2, 2)\noption rule inclusive",
         TWO_TRIANGLES "probe (2, 2)\noption rule top-left"},
        {"rule strict", "option rule strict", ""},
        {"degenerate", "triangle (0, 0) (1, 1) (2, 2)", TRIANGLE},
        {"halved 1%", SQUARE "line (2.03, 0) (2.03, 1)", SQUARE "line (2.05, 0) (2.05, 1)"},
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
