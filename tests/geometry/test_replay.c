/* A run that is rehearsed and replayed leaves the trace that a single pass does. */
#include "geometry/literal.h"
#include "support/check.h"

#include <math.h>

enum { COUNT = 9 };

static void run(bool walks, hp_line line, hp_tracer *trace) {
    hp_point vertices[COUNT], room[2][HP_LIST_ROOM(COUNT)];
    hp_list positive = {room[0], 0}, negative = {room[1], 0};
    const hp_plane plane = hp_plane_from_line(line);
    for (size_t i = 0; i < COUNT; i++)
        vertices[i] = (hp_point){{cos(0.69 * (double)i), sin(0.69 * (double)i), 0}, i, i};
    (walks ? hp_literal_walk : hp_literal_cut)(vertices, COUNT, &plane, &positive, &negative,
                                               trace);
}

static void assert_same_step(const hp_trace_step *a, const hp_trace_step *b) {
    assert_true(!a == !b);
    assert_true(!a || !b ||
                (a->kind == b->kind && a->line == b->line && a->number == b->number &&
                 a->a.from == b->a.from && a->truth == b->truth &&
                 a->positive_count == b->positive_count));
}

TEST(a_replay_agrees_at_every_step) {
    for (int round = 0; round < 80; round++) {
        const hp_line line = {{0.2 * (round % 7), 0}, {2 * cos(round), 2 * sin(round)}};
        for (size_t wanted = 1; wanted < 80; wanted++) {
            hp_tracer once = {.wanted = wanted},
                      twice = {.wanted = wanted, .pass = HP_PASS_REHEARSAL};
            run(round % 2, line, &once);
            run(round % 2, line, &twice);
            twice.pass = HP_PASS_REPLAY;
            run(round % 2, line, &twice);
            assert_int_equal(once.count, twice.count);
            assert_same_step(&once.step, &twice.step);
            for (hp_trace_kind kind = 0; kind < HP_TRACE_KINDS; kind++)
                assert_same_step(hp_tracer_find(&once, kind), hp_tracer_find(&twice, kind));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_replay_agrees_at_every_step)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
