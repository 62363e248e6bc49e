#include "exhibits/triangle/results.h"

#include "ui/marks.h"

const char *const RULE_WORDS[] = {[RULE_CLASSIC] = "classic",
                                  [RULE_STRICT] = "strict",
                                  [RULE_INCLUSIVE] = "inclusive",
                                  [RULE_TOP_LEFT] = "top-left",
                                  NULL};
const Term RULE_OPTION = {"rule", {{.kind = ARGUMENT_CHOICE, .name = "rule", .words = RULE_WORDS}}};

void triangle_release(void *results) {
    lattice_free(&((TriangleResults *)results)->lattice);
    scene_free(&((TriangleResults *)results)->sampled);
}

/* Too slow for every frame of a large scene, so it is kept while nothing changes. */
static void sample_owners(TriangleResults *results, const Display *display) {
    const Camera *camera = &display_viewport(display)->camera;
    const Rule rule = (Rule)setup_value(&display->setup, &RULE_OPTION);
    hp_vec2 low, high;
    camera_window(camera, camera->box, &low, &high);
    if (results->lattice.samples && results->rule == rule && point_equal(results->low, low) &&
        point_equal(results->high, high) && scene_same_geometry(&results->sampled, &display->scene))
        return;
    triangle_release(results);
    results->sampled = scene_copy(&display->scene);
    results->rule = rule;
    results->low = low;
    results->high = high;
    const double apart = fmax(7, fmax(camera->box.width, camera->box.height) / 160);
    results->lattice =
        lattice_sample(&display->scene, rule, low, high, camera_binary_step(camera, apart));
}

Steps triangle_compute(TriangleResults *results, const Display *display, TriangleTab tab) {
    const hp_vec2 *corners = results->corners.corners;
    results->tab = tab;
    results->corners = shape_triangle(focused_shape(display));
    results->winding = side_of(corners[0], corners[1], corners[2]);
    if (tab == TAB_OWNERS)
        sample_owners(results, display);
    results->trace = (hp_trace){results->steps, 0};
    results->shortcut = tab == TAB_SHORTCUT;
    hp_triangle_locate_traced(&results->corners, display->probe, &results->location,
                              &results->trace);
    if (results->shortcut)
        results->shortcut_says_inside =
            hp_triangle_classic_traced(&results->corners, display->probe, &results->trace);
    const Steps steps = steps_of(display, results->trace.count);
    results->current = steps.is_stepping ? &results->steps[steps.shown - 1] : NULL;
    results->sides[0] = results->sides[1] = results->sides[2] = NULL;
    for (const hp_step *step = results->steps; step < results->steps + steps.shown; step++)
        if (step->kind == HP_STEP_SIDE)
            results->sides[step->to == (step->from + 1) % 3 ? step->from : step->to] = step;
    return steps;
}

int edge_sign(const TriangleResults *results, int edge) {
    const hp_step *side = results->sides[edge];
    return side ? side->sign : SIGN_UNKNOWN;
}
