/* The triangle's exhibit, with its four tabs and the key for the boundary rule. */
#include "exhibits/triangle/triangle.h"

#include "exhibits/common/board.h"
#include "exhibits/triangle/conditions.h"
#include "exhibits/triangle/narration.h"
#include "exhibits/triangle/panel.h"
#include "exhibits/triangle/picture.h"
#include "exhibits/triangle/questions.h"
#include "exhibits/triangle/sketches.h"

static const Topic TOPICS[] = {[TAB_SIGNS] = {"signs", "Signs"},
                               [TAB_SHORTCUT] = {"shortcut", "Shortcut"},
                               [TAB_WEIGHTS] = {"weights", "Weights"},
                               [TAB_OWNERS] = {"owners", "Owners"},
                               {NULL, NULL}};

static Steps compute(void *state, const Display *display, Arena *arena) {
    Display shown = *display;
    shown.setup.hidden |= !display->probe;
    const TriangleFacts facts =
        triangle_facts(arena, focused_shape(display)->points, probe_on_floor(display), false);
    return triangle_compute(state, &facts, &shown, (TriangleTab)topic_shown(TOPICS, display),
                            arena);
}

static void next_rule(Change *change, int by) {
    const int rule = (int)setup_value(change->setup, &RULE_OPTION);
    if (topic_shown(TOPICS, change->display) == TAB_OWNERS)
        rule_choose(change->setup, rule + by);
    change->topic = TOPICS[TAB_OWNERS].word;
}

static const char *hint(const Drawing *drawing) {
    if (!drawing->setup->pinned)
        return "Move over a triangle to test it.\tDrag a corner to reshape it.\tDrag across a "
               "polygon to cut it.\tSpace pins P.";
    return "P is pinned: drag it, or press Space to free it.\t→ steps through the test.";
}

const Exhibit TRIANGLE_EXHIBIT = {
    .view = &BOARD,
    .can_explain = explains_triangle,
    .uses_probe = true,
    .topics = TOPICS,
    .options = (const Term *const[]){&RULE_OPTION, NULL},
    .commands = (const ExhibitCommand[]){{"Next boundary rule", 'o', next_rule, 1, NULL}, {0}},
    .conditions = TRIANGLE_CONDITIONS,
    .quantities = TRIANGLE_QUANTITIES,
    .sketches = TRIANGLE_SKETCHES,
    .state_size = sizeof(TriangleResults),
    .compute = compute,
    .picture = triangle_picture,
    .explain = triangle_panel,
    .narrate = triangle_narrate,
    .hint = hint};
