#include "exhibits/split/results.h"

#include "ui/marks.h"

static void learn(SplitResults *polygon, const hp_step *step) {
    switch (step->kind) {
    case HP_STEP_HEIGHT: polygon->heights_known++; break;
    case HP_STEP_HIGHEST:
        polygon->run_sign = step->sign;
        polygon->run_first = step->from;
        polygon->run_length = 1;
        break;
    case HP_STEP_WALK_BACK:
        polygon->run_first = step->to;
        polygon->run_length++;
        break;
    case HP_STEP_WALK_ON: polygon->run_length++; break;
    case HP_STEP_CUT:
    case HP_STEP_SHARE: polygon->ends[polygon->ends[0] != NULL] = step; break;
    case HP_STEP_REST: polygon->rest = step; break;
    default: break;
    }
}

void split_release(void *state) {
    SplitResults *results = state;
    if (results->shape)
        shape_release(results->shape);
    polygon_answer_free(&results->answer);
}

Steps split_compute(SplitResults *results, const Display *display, Cutter cutter) {
    if (results->shape != focused_shape(display) || !cutter_equal(results->cutter, cutter)) {
        split_release(results);
        results->shape = shape_share(display->scene.shapes[display->setup.focus - 1]);
        polygon_answer_traced(&results->answer, results->shape, cutter);
        results->areas = polygon_areas(results->shape, &results->answer);
    }
    *results = (SplitResults){.shape = results->shape,
                              .cutter = cutter,
                              .answer = results->answer,
                              .areas = results->areas};
    const Steps steps = steps_of(display, results->answer.trace.count);
    results->current = steps.is_stepping ? &results->answer.trace.steps[steps.shown - 1] : NULL;
    for (size_t i = 0; i < steps.shown; i++)
        learn(results, &results->answer.trace.steps[i]);
    return steps;
}

int vertex_sign(const SplitResults *results, size_t vertex) {
    return vertex < results->heights_known ? results->answer.trace.steps[vertex].sign
                                           : SIGN_UNKNOWN;
}

size_t current_vertex(const SplitResults *results) {
    if (!results->current)
        return SIZE_MAX;
    switch (results->current->kind) {
    case HP_STEP_HEIGHT:
    case HP_STEP_HIGHEST:
    case HP_STEP_SHARE: return results->current->from;
    case HP_STEP_WALK_BACK:
    case HP_STEP_STOP_BACK:
    case HP_STEP_WALK_ON:
    case HP_STEP_STOP_ON: return results->current->to;
    default: return SIZE_MAX;
    }
}
