/* Replays the trace of a split, step by step, against the oracle. */
#include "oracle.h"
#include "reference.h"
#include "support/check.h"

typedef struct {
    Polygon polygon;
    OraclePlane plane;
    Reference reference;
    hp_trace trace;
    size_t position;
    mpq_t scratch;
} Replay;

static hp_step take(Replay *replay, hp_step_kind kind) {
    assert_true(replay->position < replay->trace.count);
    const hp_step step = replay->trace.steps[replay->position++];
    assert_int_equal(step.kind, kind);
    return step;
}

static void replay_heights(Replay *replay) {
    for (size_t i = 0; i < replay->polygon.count; i++) {
        const hp_step step = take(replay, HP_STEP_HEIGHT);
        oracle_height(replay->scratch, &replay->plane, replay->polygon.at[i]);
        assert_true(step.from == i && step.sign == replay->reference.signs[i]);
        assert_value(step.value, replay->scratch);
    }
    take(replay, HP_STEP_CLASSIFY);
}

/* Returns the step that stops the walk. */
static hp_step replay_walk(Replay *replay, size_t stride, hp_step_kind walk, hp_step_kind stop) {
    for (size_t from = replay->reference.highest;;) {
        const size_t to = (from + stride) % replay->polygon.count;
        const int sign = replay->reference.signs[to];
        const hp_step step = take(replay, sign == -replay->reference.up ? stop : walk);
        assert_true(step.from == from && step.to == to && step.sign == sign);
        if (step.kind == stop)
            return step;
        from = to;
    }
}

static hp_vec3 replay_end(Replay *replay, hp_step stop) {
    const hp_vec3 a = replay->polygon.at[stop.from], b = replay->polygon.at[stop.to];
    const bool shared = replay->reference.signs[stop.from] == 0;
    const hp_step step = take(replay, shared ? HP_STEP_SHARE : HP_STEP_CUT);
    const hp_vec3 cut = oracle_cut(replay->scratch, &replay->plane, a, b);
    assert_true(step.from == stop.from && step.to == stop.to);
    assert_true(same_bits(step.point, shared ? a : cut));
    assert_value(step.value, replay->scratch);
    return step.point;
}

static void replay_cut(Replay *replay, const Outcome *outcome) {
    const Reference *reference = &replay->reference;
    if (reference->up < 0)
        assert_int_equal(take(replay, HP_STEP_SIGN_RULE).from, reference->axis);
    const hp_step highest = take(replay, HP_STEP_HIGHEST);
    assert_true(highest.from == reference->highest && highest.sign == reference->up);

    const hp_step back =
        replay_walk(replay, replay->polygon.count - 1, HP_STEP_WALK_BACK, HP_STEP_STOP_BACK);
    const hp_step on = replay_walk(replay, 1, HP_STEP_WALK_ON, HP_STEP_STOP_ON);
    assert_true(same_bits(replay_end(replay, back), outcome->intersection.at[0]));
    assert_true(same_bits(replay_end(replay, on), outcome->intersection.at[1]));
    const hp_step rest = take(replay, HP_STEP_REST);
    assert_true(rest.from == on.to && rest.to == back.to);
}

TEST(the_trace_tells_the_truth_and_changes_nothing) {
    Source source = {.random = {40}};
    hp_step steps[HP_SPLIT_STEPS(POLYGON_ROOM)];
    for (int trial = 0; trial < 2500; trial++) {
        Replay replay = {.trace = {steps, 99}};
        const hp_plane plane = hard_problem(&source, &replay.polygon);
        const Outcome traced = split_in_3d(&replay.polygon, &plane, &replay.trace);
        const Outcome plain = split_in_3d(&replay.polygon, &plane, NULL);
        assert_identical(&traced, &plain);
        assert_true(replay.trace.count <= HP_SPLIT_STEPS(replay.polygon.count));

        replay.reference = reference_split(&replay.polygon, &plane);
        oracle_plane_init(&replay.plane, &plane);
        mpq_init(replay.scratch);
        if (plain.status == HP_OK)
            replay_heights(&replay);
        if (plain.status == HP_OK && plain.configuration == HP_SPLIT_BY_PLANE)
            replay_cut(&replay, &plain);
        assert_int_equal(replay.position, replay.trace.count);
        mpq_clear(replay.scratch);
        oracle_plane_clear(&replay.plane);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_trace_tells_the_truth_and_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
