#include "views/memo.h"

void memo_free(Memo *memo) {
    scene_free(&memo->scene);
    polygon_answer_free(&memo->polygon.answer);
    lattice_free(&memo->lattice);
    *memo = (Memo){0};
}

static void follow_scene(Memo *memo, const Scene *scene) {
    if (scene_same_geometry(&memo->scene, scene))
        return;
    memo_free(memo);
    memo->scene = scene_copy(scene);
}

const PolygonResult *memo_polygon(Memo *memo, const ViewState *state) {
    follow_scene(memo, state->scene);
    PolygonResult *result = &memo->polygon;
    if (memo->focus == state->setup.focus && memo->tilt == setup_tilt(&state->setup))
        return result;
    memo->focus = state->setup.focus;
    memo->tilt = setup_tilt(&state->setup);

    const Shape *shape = focused_shape(state);
    const Cutter cutter = shown_cutter(state);
    polygon_answer_traced(&result->answer, shape, cutter);
    result->areas = polygon_areas(shape, &result->answer);
    return result;
}

const Lattice *memo_lattice(Memo *memo, const ViewState *state) {
    follow_scene(memo, state->scene);
    const Camera *camera = &state->cameras[VIEW_BOARD];
    hp_vec2 low, high;
    camera_window(camera, camera->box, &low, &high);
    if (memo->lattice.samples && memo->rule == state->setup.rule && point_equal(memo->low, low) &&
        point_equal(memo->high, high))
        return &memo->lattice;
    memo->rule = state->setup.rule;
    memo->low = low;
    memo->high = high;

    const double apart = fmax(7, fmax(camera->box.width, camera->box.height) / 160);
    lattice_free(&memo->lattice);
    memo->lattice =
        lattice_sample(state->scene, memo->rule, low, high, camera_binary_step(camera, apart));
    return &memo->lattice;
}
