/* Steps through each literal algorithm as the demo does, by running it again for every step. The
 * oracle says which step must come next, what it must hold, and on which row of the listing. */
#include <math.h>
#include <string.h>

#include "library/listing.h"
#include "oracle.h"
#include "reference.h"
#include "support/check.h"

typedef struct {
    const hp_listing *listing;
    hp_triangle triangle;
    hp_vec2 p;
    Polygon polygon;
    hp_plane plane;
    OraclePlane exact;
    int facing;
    size_t positive_count, negative_count;
    hp_tracer trace;
    mpq_t number;
} Replay;

typedef struct {
    hp_place place;
    bool result;
    double weights[3];
    Lists lists;
} Answer;

static Answer run(const Replay *r, hp_tracer *trace) {
    Answer answer = {0};
    if (r->listing == &HP_LISTING_LOCATE)
        answer.place = hp_literal_locate(&r->triangle, r->p, trace);
    else if (r->listing == &HP_LISTING_SHORTCUT)
        answer.result = hp_literal_shortcut(&r->triangle, r->p, trace);
    else if (r->listing == &HP_LISTING_WEIGHTS)
        answer.result = hp_literal_weights(&r->triangle, r->p, answer.weights, trace);
    else if (r->listing == &HP_LISTING_OWNS)
        answer.result = hp_literal_owns(&r->triangle, r->p, trace);
    else
        answer.lists = split_literally(r->listing == &HP_LISTING_CUT ? CUT : WALK, &r->polygon,
                                       &r->plane, trace);
    return answer;
}

static void assert_row(const Replay *r, const hp_trace_step *step, const char *text) {
    const char *row = r->listing->rows[hp_listing_row(r->listing, step)].text;
    if (!strstr(row, text))
        fail_msg("expected \"%s\" in \"%s\"", text, row);
}

static hp_trace_step take(Replay *r, hp_trace_kind kind, const char *text) {
    r->trace.wanted++;
    run(r, &r->trace);
    const hp_trace_step step = r->trace.step;
    assert_true(r->trace.wanted <= r->trace.count);
    assert_int_equal(step.kind, kind);
    assert_row(r, &step, text);
    assert_int_equal(step.positive_count, r->positive_count);
    assert_int_equal(step.negative_count, r->negative_count);
    assert_non_null(hp_tracer_find(&r->trace, kind));
    for (int other = 0; other < HP_TRACE_KINDS; other++) {
        const hp_trace_step *held = hp_tracer_find(&r->trace, (hp_trace_kind)other);
        assert_true(!held || held->kind == kind ||
                    hp_listing_row(r->listing, held) < hp_listing_row(r->listing, &step));
    }
    return step;
}

static bool take_if(Replay *r, hp_trace_kind kind, const char *text, bool truth) {
    assert_int_equal(take(r, kind, text).truth, truth);
    return truth;
}

/* The step's sign and value must be those of r->number. */
static int assert_number(const Replay *r, hp_trace_step step) {
    assert_value(step.value, r->number);
    assert_int_equal(step.sign, mpq_sgn(r->number));
    return step.sign;
}

static bool same_origin(hp_point a, hp_point b) {
    return same_bits(a.at, b.at) && a.from == b.from && a.to == b.to;
}

/* No step is left, a step beyond the end is the last, and tracing has changed no answer. */
static void finish(Replay *r, size_t least_count) {
    assert_int_equal(r->trace.count, r->trace.wanted);
    assert_true(r->trace.count >= least_count);
    const hp_trace_step last = r->trace.step;
    r->trace.wanted = SIZE_MAX;
    const Answer traced = run(r, &r->trace), plain = run(r, NULL);
    assert_int_equal(r->trace.step.kind, last.kind);
    assert_true(traced.place == plain.place && last.place == plain.place);
    assert_true(traced.result == plain.result && last.result == plain.result);
    assert_memory_equal(traced.weights, plain.weights, sizeof plain.weights);
    assert_int_equal(last.positive_count, plain.lists.positive_count);
    assert_int_equal(last.negative_count, plain.lists.negative_count);
    for (size_t i = 0; i < last.positive_count; i++)
        assert_true(same_origin(traced.lists.positive[i], plain.lists.positive[i]));
    for (size_t i = 0; i < last.negative_count; i++)
        assert_true(same_origin(traced.lists.negative[i], plain.lists.negative[i]));
}

/* ---- Triangles ---- */

static int take_cross(Replay *r, hp_trace_kind kind, const char *text, int edge) {
    oracle_cross(r->number, r->triangle.corners[edge], r->triangle.corners[(edge + 1) % 3], r->p);
    return assert_number(r, take(r, kind, text));
}

static void replay_locate(Replay *r) {
    const int ab = take_cross(r, HP_LOCATE_AB, "ab = side(a, b, p)", 0);
    const int bc = take_cross(r, HP_LOCATE_BC, "bc = side(b, c, p)", 1);
    const int ca = take_cross(r, HP_LOCATE_CA, "ca = side(c, a, p)", 2);
    const int left = (ab > 0) + (bc > 0) + (ca > 0), right = (ab < 0) + (bc < 0) + (ca < 0);
    if (take_if(r, HP_LOCATE_OPPOSITE, "if (ab * bc < 0", left > 0 && right > 0)) {
        take(r, HP_LOCATE_OUTSIDE, "return OUTSIDE");
        return;
    }
    const int zeros = 3 - left - right;
    assert_int_equal(take(r, HP_LOCATE_ZEROS, "zeros = !").number, zeros);
    if (!take_if(r, HP_LOCATE_INSIDE, "INSIDE", zeros == 0) &&
        !take_if(r, HP_LOCATE_ON_EDGE, "ON_EDGE", zeros == 1) &&
        !take_if(r, HP_LOCATE_ON_VERTEX, "ON_VERTEX", zeros == 2))
        take(r, HP_LOCATE_NO_AREA, "without_area");
}

static bool take_plain_cross(Replay *r, hp_trace_kind kind, const char *text, int from, int to) {
    const hp_vec2 *corners = r->triangle.corners;
    const double cross = hp_cross_in_doubles(corners[from], corners[to], r->p).value;
    const hp_trace_step step = take(r, kind, text);
    assert_true(step.truth == (cross > 0) && step.sign == hp_epsilon_sign(cross, 0));
    assert_true(isnan(cross) ? isnan(step.value.fraction)
                             : ldexp(step.value.fraction, step.value.exponent) == cross);
    return step.truth;
}

static void replay_shortcut(Replay *r) {
    const bool ab = take_plain_cross(r, HP_SHORTCUT_AB, "ab = cross(a, b, p)", 0, 1);
    const bool ac = take_plain_cross(r, HP_SHORTCUT_AC, "ac = cross(a, c, p)", 0, 2);
    if (take_if(r, HP_SHORTCUT_FIRST_EXIT, "ab == ac", ab == ac))
        return;
    const bool bc = take_plain_cross(r, HP_SHORTCUT_BC, "bc = cross(b, c, p)", 1, 2);
    if (!take_if(r, HP_SHORTCUT_SECOND_EXIT, "bc != ab", bc != ab))
        take(r, HP_SHORTCUT_INSIDE, "return true");
}

static void take_weight(Replay *r, hp_trace_kind kind, const char *text, int corner) {
    const hp_vec2 *corners = r->triangle.corners;
    mpq_t part;
    mpq_init(part);
    oracle_cross(part, corners[(corner + 1) % 3], corners[(corner + 2) % 3], r->p);
    mpq_div(part, part, r->number);
    assert_value(take(r, kind, text).value, part);
    mpq_clear(part);
}

static void replay_weights(Replay *r) {
    take_cross(r, HP_WEIGHTS_AB, "ab = cross(a, b, p)", 0);
    take_cross(r, HP_WEIGHTS_BC, "bc = cross(b, c, p)", 1);
    take_cross(r, HP_WEIGHTS_CA, "ca = cross(c, a, p)", 2);
    oracle_cross(r->number, r->triangle.corners[0], r->triangle.corners[1], r->triangle.corners[2]);
    const int winding = assert_number(r, take(r, HP_WEIGHTS_WHOLE, "whole = "));
    if (take_if(r, HP_WEIGHTS_NO_AREA, "return false", winding == 0))
        return;
    take_weight(r, HP_WEIGHTS_A, "w[A]", 0);
    take_weight(r, HP_WEIGHTS_B, "w[B]", 1);
    take_weight(r, HP_WEIGHTS_C, "w[C]", 2);
    take(r, HP_WEIGHTS_DONE, "return true");
}

/* A move by (1, 0) adds a.y - b.y to the cross product, and one by (0, -1) adds a.x - b.x. */
static void take_nudge(Replay *r, hp_trace_kind kind, const char *text, int edge, int sign) {
    const hp_vec2 a = r->triangle.corners[edge], b = r->triangle.corners[(edge + 1) % 3];
    if (take_if(r, kind, text, sign == 0))
        sign = hp_epsilon_sign(a.y != b.y ? a.y - b.y : a.x - b.x, 0);
    assert_int_equal(r->trace.step.sign, sign);
}

static void replay_owns(Replay *r) {
    const int ab = take_cross(r, HP_OWNS_AB, "ab = side(a, b, p)", 0);
    const int bc = take_cross(r, HP_OWNS_BC, "bc = side(b, c, p)", 1);
    const int ca = take_cross(r, HP_OWNS_CA, "ca = side(c, a, p)", 2);
    take_nudge(r, HP_OWNS_NUDGE_AB, "ab == 0", 0, ab);
    take_nudge(r, HP_OWNS_NUDGE_BC, "bc == 0", 1, bc);
    take_nudge(r, HP_OWNS_NUDGE_CA, "ca == 0", 2, ca);
    take(r, HP_OWNS_AGREE, "return");
}

static void replay_triangles(const hp_listing *listing, void (*replay)(Replay *), size_t least) {
    Source source = {.random = {60}};
    for (int trial = 0; trial < 1500; trial++) {
        Replay r = {.listing = listing};
        r.triangle = hard_triangle(&source, &r.p);
        mpq_init(r.number);
        replay(&r);
        finish(&r, least);
        mpq_clear(r.number);
    }
}

TEST(the_triangle_tests_report_every_line_truly) {
    replay_triangles(&HP_LISTING_LOCATE, replay_locate, 4);
    replay_triangles(&HP_LISTING_SHORTCUT, replay_shortcut, 3);
    replay_triangles(&HP_LISTING_WEIGHTS, replay_weights, 4);
    replay_triangles(&HP_LISTING_OWNS, replay_owns, 4);
}

/* ---- Polygons ---- */

static hp_point vertex(const Replay *r, size_t i) {
    return (hp_point){r->polygon.at[i], i, i};
}

static int assert_height(Replay *r, hp_trace_step step, size_t i) {
    oracle_height(r->number, &r->exact, r->polygon.at[i]);
    if (r->facing < 0)
        mpq_neg(r->number, r->number);
    return assert_number(r, step);
}

static int take_side(Replay *r, hp_trace_kind kind, const char *text, size_t i) {
    const hp_trace_step step = take(r, kind, text);
    assert_true(same_origin(step.a, vertex(r, i)));
    return assert_height(r, step, i);
}

static hp_trace_step take_edge(Replay *r, hp_trace_kind kind, const char *text, size_t from,
                               size_t to) {
    const hp_trace_step step = take(r, kind, text);
    assert_true(same_origin(step.a, vertex(r, from)) && same_origin(step.b, vertex(r, to)));
    return step;
}

static hp_point take_crossing(Replay *r, hp_trace_kind kind, const char *text, size_t from,
                              size_t to) {
    const hp_trace_step step = take_edge(r, kind, text, from, to);
    const hp_point x = {oracle_cut(r->number, &r->exact, step.a.at, step.b.at), from, to};
    assert_value(step.value, r->number);
    assert_true(same_origin(step.x, mpq_sgn(r->number) == 0 ? step.a : x));
    return step.x;
}

static void assert_lap(const Replay *r, hp_trace_kind kind, size_t i) {
    const hp_trace_step *lap = hp_tracer_find(&r->trace, kind);
    assert_true(lap && lap->number == i);
    assert_row(r, lap, "for (");
}

static void replay_cut(Replay *r) {
    for (size_t i = 0; i < r->polygon.count; i++) {
        const size_t j = (i + 1) % r->polygon.count;
        take_edge(r, HP_CUT_EDGE, "Point a = ", i, j);
        const int sa = take_side(r, HP_CUT_SIDE_A, "sa = ", i);
        const int sb = take_side(r, HP_CUT_SIDE_B, "sb = ", j);
        r->positive_count += sa >= 0;
        take_if(r, HP_CUT_VERTEX_POSITIVE, "add(positive, a)", sa >= 0);
        r->negative_count += sa <= 0;
        take_if(r, HP_CUT_VERTEX_NEGATIVE, "add(negative, a)", sa <= 0);
        if (take_if(r, HP_CUT_SIGN_CHANGE, "sa * sb", sa != 0 && sb == -sa)) {
            const hp_point x = take_crossing(r, HP_CUT_CROSSING, "crossing", i, j);
            r->positive_count++;
            assert_true(same_origin(take(r, HP_CUT_CROSSING_POSITIVE, "(positive, x)").x, x));
            r->negative_count++;
            assert_true(same_origin(take(r, HP_CUT_CROSSING_NEGATIVE, "(negative, x)").x, x));
        }
        assert_lap(r, HP_CUT_LAP, i);
    }
    take(r, HP_CUT_DONE, "}");
    assert_int_equal(hp_listing_row(r->listing, &r->trace.step), r->listing->count - 1);
}

/* Returns the step that ends the loop. */
static hp_trace_step replay_while(Replay *r, size_t i, bool back) {
    for (const size_t n = r->polygon.count;;) {
        const size_t to = (back ? i + n - 1 : i + 1) % n;
        const hp_trace_step look = take_edge(r, back ? HP_WALK_LOOK_BACK : HP_WALK_LOOK_ON,
                                             back ? "prev(i, n)]) >=" : "next(j, n)]) >=", i, to);
        assert_int_equal(look.truth, assert_height(r, look, to) >= 0);
        if (!look.truth)
            return look;
        i = to;
        const hp_trace_step move =
            take(r, back ? HP_WALK_BACK : HP_WALK_ON, back ? "i = " : "j = ");
        assert_true(same_origin(move.a, vertex(r, i)));
    }
}

static void replay_walk(Replay *r) {
    const Reference reference = reference_split(&r->polygon, &r->plane);
    const size_t n = r->polygon.count;
    const size_t positives = reference.outcome.positive.count;
    const size_t negatives = reference.outcome.negative.count;
    take(r, HP_WALK_START, "above = false");
    for (size_t k = 0; k < n; k++) {
        const int sign = take_side(r, HP_WALK_SIDE, "s = side", k);
        take_if(r, HP_WALK_ABOVE, "above = true", sign > 0);
        take_if(r, HP_WALK_BELOW, "below = true", sign < 0);
        assert_lap(r, HP_WALK_LAP, k);
    }
    const bool splits = reference.outcome.configuration == HP_SPLIT_BY_PLANE;
    r->positive_count = splits ? 0 : positives;
    r->negative_count = splits ? 0 : negatives;
    take_if(r, HP_WALK_KEEP_WHOLE, "keep", !splits && positives + negatives > 0);
    if (take_if(r, HP_WALK_NOT_SPLIT, "return", !splits))
        return;

    const bool flips = take_if(r, HP_WALK_SIGN_RULE, "faces_backward", reference.up < 0);
    assert_int_equal(r->trace.step.number, reference.axis);
    if (flips) {
        take(r, HP_WALK_FLIP, "flip");
        take(r, HP_WALK_SWAP, "swap");
        r->facing = -1;
    }
    take_side(r, HP_WALK_HIGHEST, "highest", reference.highest);
    const hp_trace_step back = replay_while(r, reference.highest, true);
    const hp_trace_step on = replay_while(r, reference.highest, false);
    take_crossing(r, HP_WALK_IN, "in = ", back.a.from, back.b.from);
    take_crossing(r, HP_WALK_OUT, "out = ", on.a.from, on.b.from);
    r->positive_count = flips ? 0 : positives;
    r->negative_count = flips ? negatives : 0;
    take(r, HP_WALK_FILL_RUN, "fill(run");
    r->positive_count = positives;
    r->negative_count = negatives;
    take(r, HP_WALK_FILL_REST, "fill(rest");
}

static void replay_polygons(const hp_listing *listing, void (*replay)(Replay *), size_t extra) {
    Source source = {.random = {61}};
    for (int trial = 0; trial < 300; trial++) {
        Replay r = {.listing = listing, .facing = +1};
        r.plane = hard_problem(&source, &r.polygon);
        if (!run(&r, &r.trace).lists.ran) {
            assert_int_equal(r.trace.count, 0);
            continue;
        }
        mpq_init(r.number);
        oracle_plane_init(&r.exact, &r.plane);
        replay(&r);
        finish(&r, 2 * r.polygon.count + extra);
        oracle_plane_clear(&r.exact);
        mpq_clear(r.number);
    }
}

TEST(the_splits_report_every_line_truly) {
    replay_polygons(&HP_LISTING_CUT, replay_cut, 8);
    replay_polygons(&HP_LISTING_WALK, replay_walk, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_triangle_tests_report_every_line_truly),
        cmocka_unit_test(the_splits_report_every_line_truly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
