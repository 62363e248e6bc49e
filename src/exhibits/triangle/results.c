/* Chooses the algorithm that a tab steps through, and notes which edges it has reached. */
#include "exhibits/triangle/results.h"

#include "ui/marks.h"

typedef struct {
    const Listing *listing;
    StepKind edges[3];
} Algorithm;

static Algorithm run(TriangleResults *results, Arena *arena) {
    const bool by_rule = results->tab == TAB_OWNERS;
    const Vector *corners = results->facts.corners, p = results->facts.p;
    Trace *trace = &results->trace;
    results->is_shortcut =
        results->tab == TAB_SHORTCUT || (by_rule && results->rule == RULE_CLASSIC);
    results->is_mirrored = by_rule && results->rule == RULE_TOP_LEFT_Y_DOWN;
    if (results->is_shortcut) {
        results->accepts = triangle_shortcut(corners, p, trace);
        return (Algorithm){&LISTING_SHORTCUT, {SHORTCUT_AB, SHORTCUT_BC, SHORTCUT_AC}};
    }
    if (results->tab == TAB_WEIGHTS) {
        Number weights[3];
        results->accepts = triangle_weights(arena, corners, p, weights, trace);
        return (Algorithm){&LISTING_WEIGHTS, {WEIGHTS_AB, WEIGHTS_BC, WEIGHTS_CA}};
    }
    if (results->is_mirrored || (by_rule && results->rule == RULE_TOP_LEFT)) {
        results->accepts = triangle_owns(corners, p, results->is_mirrored, trace);
        return (Algorithm){&LISTING_OWNS, {OWNS_AB, OWNS_BC, OWNS_CA}};
    }
    const hp_place place = triangle_locate(corners, p, trace).place;
    results->accepts =
        by_rule && results->rule == RULE_STRICT ? place == HP_INSIDE : place != HP_OUTSIDE;
    return (Algorithm){&LISTING_LOCATE, {LOCATE_AB, LOCATE_BC, LOCATE_CA}};
}

PlainCross edge_in_doubles(const TriangleResults *results, const EdgeTest *edge) {
    const TriangleFacts *facts = &results->facts;
    return cross_in_doubles(vector_nearest_xy(facts->corners[edge->from]),
                            vector_nearest_xy(facts->corners[edge->to]),
                            vector_nearest_xy(facts->p));
}

Steps triangle_compute(TriangleResults *results, const TriangleFacts *facts, const Display *display,
                       TriangleTab tab, Arena *arena) {
    *results = (TriangleResults){.tab = tab,
                                 .rule = rule_in_force(&display->setup),
                                 .facts = *facts,
                                 .trace.wanted = step_wanted(display)};
    if (tab == TAB_OWNERS)
        results->owners = scene_find_owners(arena, &display->scene, results->rule, facts->p);
    const Algorithm algorithm = run(results, arena);
    for (int i = 0; i < 3; i++) {
        EdgeTest *edge = &results->edges[i];
        const bool is_ac = i == 2 && results->is_shortcut;
        *edge = (EdgeTest){is_ac ? 0 : i, is_ac ? 2 : (i + 1) % 3, SIGN_UNKNOWN, NULL};
        if (!display->setup.hidden)
            edge->step = trace_find(&results->trace, algorithm.edges[i]);
        if (edge->step)
            edge->sign = results->is_shortcut
                             ? epsilon_sign(edge_in_doubles(results, edge).value, 0)
                             : facts->location.signs[i];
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
