#include "views/study.h"

#include "base/memory.h"
#include "ui/marks.h"

#include <stdlib.h>

/* Returns how many steps are known. */
static size_t follow_trace(Study *study, const ViewState *state) {
    const size_t count = study->trace.count;
    if (state->setup.hidden)
        return 0;
    const size_t known = state->step && state->step < count ? state->step : count;
    study->complete = known == count;
    study->current = state->step && count ? &study->trace.steps[known - 1] : NULL;
    return known;
}

static void magnify(Study *study, const ViewState *state) {
    Magnifier *magnifier = memory_new(1, sizeof *magnifier);
    if (magnifier_compute(magnifier, study->shape, state->probe, &state->setup))
        study->triangle.magnifier = magnifier;
    else
        free(magnifier);
}

static void study_triangle(Study *study, const ViewState *state, Memo *memo) {
    TriangleStudy *triangle = &study->triangle;
    const bool on_board = state->setup.view == VIEW_BOARD;
    triangle->corners = shape_triangle(study->shape);
    const hp_vec2 *corners = triangle->corners.corners;
    triangle->winding = side_of(corners[0], corners[1], corners[2]);
    if (!on_board)
        magnify(study, state);
    else if (state->setup.topic == TOPIC_OWNERS)
        triangle->lattice = memo_lattice(memo, state);
    if (on_board && !state->has_probe)
        return;

    study->trace.steps = memory_new(HP_TRIANGLE_STEPS, sizeof(hp_step));
    hp_triangle_locate_traced(&triangle->corners, state->probe, &triangle->location, &study->trace);
    triangle->shortcut = on_board && state->setup.topic == TOPIC_SHORTCUT;
    if (triangle->shortcut) {
        study->trace.count = 0;
        triangle->shortcut_says_inside =
            hp_triangle_classic_traced(&triangle->corners, state->probe, &study->trace);
    }
    const size_t known = follow_trace(study, state);
    for (const hp_step *step = study->trace.steps; step < study->trace.steps + known; step++)
        if (step->kind == HP_STEP_SIDE)
            triangle->sides[step->to == (step->from + 1) % 3 ? step->from : step->to] = step;
}

static void learn(PolygonStudy *polygon, const hp_step *step) {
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

static void study_polygon(Study *study, const ViewState *state, Memo *memo) {
    study->polygon.result = memo_polygon(memo, state);
    study->polygon.answer = &study->polygon.result->answer;
    study->trace = study->polygon.answer->trace;
    const size_t known = follow_trace(study, state);
    for (size_t i = 0; i < known; i++)
        learn(&study->polygon, &study->trace.steps[i]);
}

Study study_make(const ViewState *state, Memo *memo) {
    Study study = {.shape = focused_shape(state),
                   .index = state->setup.focus - 1,
                   .cutter = shown_cutter(state)};
    if (!study.shape) {
        if (study.cutter.kind == CUTTER_LINE && state->setup.view == VIEW_BOARD)
            study.subject = SUBJECT_LINE;
    } else if (study.shape->kind == SHAPE_TRIANGLE) {
        study.subject = SUBJECT_TRIANGLE;
        study_triangle(&study, state, memo);
    } else {
        study.subject = SUBJECT_POLYGON;
        study_polygon(&study, state, memo);
    }
    return study;
}

void study_free(Study *study) {
    if (study->subject == SUBJECT_TRIANGLE)
        free(study->trace.steps);

    free(study->triangle.magnifier);
}

int study_edge_sign(const Study *study, int edge) {
    const hp_step *side = study->triangle.sides[edge];
    return side ? side->sign : SIGN_UNKNOWN;
}

int study_vertex_sign(const Study *study, size_t vertex) {
    return vertex < study->polygon.heights_known ? study->trace.steps[vertex].sign : SIGN_UNKNOWN;
}

size_t study_current_vertex(const Study *study) {
    if (!study->current)
        return SIZE_MAX;
    switch (study->current->kind) {
    case HP_STEP_HEIGHT:
    case HP_STEP_HIGHEST:
    case HP_STEP_SHARE: return study->current->from;
    case HP_STEP_WALK_BACK:
    case HP_STEP_STOP_BACK:
    case HP_STEP_WALK_ON:
    case HP_STEP_STOP_ON: return study->current->to;
    default: return SIZE_MAX;
    }
}

int shared_sign(const hp_location *location) {
    const int sum = location->signs[0] + location->signs[1] + location->signs[2];
    return (sum > 0) - (sum < 0);
}
