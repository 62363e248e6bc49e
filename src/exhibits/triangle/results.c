#include "exhibits/triangle/results.h"

#include "library/literal.h"
#include "ui/marks.h"

#include <stdlib.h>

void triangle_release(void *state) {
    TriangleResults *results = state;
    free(results->owners.indices);
    scene_free(&results->searched);
}

/* Too slow for every frame of a large scene, so they are kept while they stay true. */
static void find_owners(TriangleResults *results, const Display *display) {
    const Scene *scene = &display->scene;
    const Rule rule = rule_in_force(&display->setup);
    const bool is_same = results->rule == rule && scene_same_geometry(&results->searched, scene);
    if (!is_same) {
        scene_free(&results->searched);
        results->searched = scene_copy(scene);
        results->rule = rule;
    }
    if (!is_same || !point_equal(results->owned, display->probe)) {
        free(results->owners.indices);
        results->owned = display->probe;
        results->owners = scene_find_owners(scene, rule, display->probe);
    }
}

typedef struct {
    const hp_listing *listing;
    hp_trace_kind edges[3];
} Algorithm;

static Algorithm run(TriangleResults *results, hp_vec2 p) {
    const bool by_rule = results->tab == TAB_OWNERS;
    hp_tracer *trace = &results->trace;
    results->is_shortcut =
        results->tab == TAB_SHORTCUT || (by_rule && results->rule == RULE_CLASSIC);
    results->is_mirrored = by_rule && results->rule == RULE_TOP_LEFT_Y_DOWN;
    if (results->is_shortcut) {
        results->accepts = hp_literal_shortcut(&results->corners, p, trace);
        return (Algorithm){&HP_LISTING_SHORTCUT, {HP_SHORTCUT_AB, HP_SHORTCUT_BC, HP_SHORTCUT_AC}};
    }
    if (results->tab == TAB_WEIGHTS) {
        results->accepts = hp_literal_weights(&results->corners, p, (double[3]){0}, trace);
        return (Algorithm){&HP_LISTING_WEIGHTS, {HP_WEIGHTS_AB, HP_WEIGHTS_BC, HP_WEIGHTS_CA}};
    }
    if (results->is_mirrored || (by_rule && results->rule == RULE_TOP_LEFT)) {
        const hp_triangle seen =
            results->is_mirrored ? triangle_mirrored(results->corners) : results->corners;
        results->accepts =
            hp_literal_owns(&seen, (hp_vec2){p.x, results->is_mirrored ? -p.y : p.y}, trace);
        return (Algorithm){&HP_LISTING_OWNS, {HP_OWNS_AB, HP_OWNS_BC, HP_OWNS_CA}};
    }
    const hp_place place = hp_literal_locate(&results->corners, p, trace);
    results->accepts =
        by_rule && results->rule == RULE_STRICT ? place == HP_INSIDE : place != HP_OUTSIDE;
    return (Algorithm){&HP_LISTING_LOCATE, {HP_LOCATE_AB, HP_LOCATE_BC, HP_LOCATE_CA}};
}

Steps triangle_compute(TriangleResults *results, const Display *display, TriangleTab tab) {
    const hp_vec2 *corners = results->corners.corners;
    results->tab = tab;
    results->corners = shape_triangle(focused_shape(display));
    results->winding = side_of(corners[0], corners[1], corners[2]);
    results->location = triangle_locate(focused_shape(display), display->probe);
    if (tab == TAB_OWNERS)
        find_owners(results, display);
    results->trace.wanted = step_wanted(display);
    const Algorithm algorithm = run(results, display->probe);
    for (int i = 0; i < 3; i++) {
        const hp_trace_step *step =
            display->setup.hidden ? NULL : hp_tracer_find(&results->trace, algorithm.edges[i]);
        const bool is_ac = i == 2 && results->is_shortcut;
        results->edges[i] = (EdgeTest){is_ac ? 0 : i, is_ac ? 2 : (i + 1) % 3,
                                       !step                  ? SIGN_UNKNOWN
                                       : results->is_mirrored ? -step->sign
                                                              : step->sign,
                                       step};
    }
    /* Owners has one step more, which counts them over the whole scene. */
    return steps_of(display, algorithm.listing, &results->trace,
                    results->trace.count + (tab == TAB_OWNERS));
}

const EdgeTest *current_edge(const Drawing *drawing) {
    const TriangleResults *results = triangle_results(drawing);
    for (int i = 0; i < 3 && drawing->steps.is_stepping; i++)
        if (results->edges[i].step && results->edges[i].step->kind == results->trace.step.kind)
            return &results->edges[i];
    return NULL;
}
