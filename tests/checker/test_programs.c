/* A table of right and wrong programs, each checked on ten seeds. They are functions here, so that
 * no process is started, but they read and print text as a real one does. */
#include "base/memory.h"
#include "checker/mistakes.h"
#include "checker/write.h"
#include "support/check.h"
#include "support/scratch.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SEEDS = 10 };

/* A bit for each way of writing a program: first the right ones, then the slips. */
// clang-format off
typedef uint64_t How;
enum {
    BY_WEIGHTS = 1 << 0, BY_DOTS = 1 << 1, BY_AREAS = 1 << 2, TINY_SLACK = 1 << 3,
    TWO_SIGNS = 1 << 4, BY_LINES = 1 << 5, STRICT = 1 << 6, TOP_LEFT = 1 << 7, Y_DOWN = 1 << 8,
    INT_POINTS = 1 << 9, INT_CROSSES = 1 << 10, SWAPS_XY = 1 << 11, SLACK = 1 << 12,
    HUGE_SLACK = 1 << 13, ONE_WINDING = 1 << 14, ZERO_HITS = 1 << 15, SKIPS_LAST = 1 << 16,
    REORDERS = 1 << 17, ABSOLUTE = 1 << 18, NEGATES = 1 << 19, UNDIVIDED = 1 << 20,
    HALVES = 1 << 21, T_FAR = 1 << 22, T_SUM = 1 << 23, T_INT = 1 << 24, T_HALF = 1 << 25,
    OPEN_WINDOW = 1 << 26, STARTS_AGAIN = 1 << 27, NO_EXIT = 1 << 28, END_FIRST = 1 << 29,
    TWO_DECIMALS = 1 << 30
};
#define ONE_DECIMAL ((How)1 << 31)
#define BOXED ((How)1 << 32)
// clang-format on

typedef struct {
    size_t count;
    double at[PIECE_POINT_LIMIT][2];
} Polygon;

static void add(Polygon *polygon, double x, double y) {
    assert_true(polygon->count < PIECE_POINT_LIMIT);
    polygon->at[polygon->count][0] = x;
    polygon->at[polygon->count++][1] = y;
}

static Polygon polygon_at(const double *in) {
    Polygon polygon = {.count = (size_t)in[0]};
    memcpy(polygon.at, in + 1, polygon.count * sizeof *polygon.at);
    return polygon;
}

static void print(Polygon polygon, Buffer *out) {
    buffer_format(out, " %zu", polygon.count);
    for (size_t i = 0; i < polygon.count; i++)
        buffer_format(out, " %.3f %.3f", polygon.at[i][0], polygon.at[i][1]);
}

#define Real float
#define NAMED(name) name##_in_floats
#include "methods.h"
#define Real double
#define NAMED(name) name##_in_doubles
#include "methods.h"

/* ---- Programs with slips ---- */

static double slipped_cross(const double *a, const double *b, const double *p, How how) {
    const double swapped[] = {p[1], p[0]};
    const double cross = side_in_doubles(a, b, how & SWAPS_XY ? swapped : p);
    const double slack = how & SLACK ? 0.001 : how & HUGE_SLACK ? 0.9 : 0;
    return fabs(cross) < slack ? 0 : how & INT_CROSSES ? trunc(cross) : cross;
}

static void slipped_triangle(const double *in, How how, Buffer *out) {
    bool sides[2] = {true, !(how & ONE_WINDING)}, has_zero = false;
    for (size_t i = 0; i < (how & SKIPS_LAST ? 2u : 3u); i++) {
        const double *a = in + 2 * i, *b = in + 2 * ((i + 1) % 3);
        const double cross = slipped_cross(a, b, in + 6, how);
        const bool is_top_left =
            b[1] < a[1] || (b[1] == a[1] && (how & Y_DOWN ? b[0] > a[0] : b[0] < a[0]));
        sides[0] &= cross != 0 ? cross > 0 : how & TOP_LEFT ? is_top_left : !(how & STRICT);
        sides[1] &= cross != 0 ? cross < 0 : how & TOP_LEFT ? !is_top_left : !(how & STRICT);
        has_zero |= cross == 0;
    }
    buffer_format(out, "%d", sides[0] || sides[1] || (how & ZERO_HITS && has_zero));
}

/* With ABSOLUTE two weights are divided by the area's size, and SKIPS_LAST has only each of the two
 * between 0 and 1. */
static void slipped_barycentric(const double *in, How how, Buffer *out) {
    const double area = side_in_doubles(in, in + 2, in + 4),
                 whole = how & ABSOLUTE ? fabs(area) : area;
    const double u = side_in_doubles(in + 2, in + 4, in + 6) / whole,
                 v = side_in_doubles(in + 4, in, in + 6) / whole;
    const bool is_inside = u >= 0 && v >= 0 && (how & SKIPS_LAST ? fmax(u, v) : u + v) <= 1;
    buffer_format(out, "%d", how & NEGATES ? !is_inside : is_inside);
}

static Polygon box_round(Polygon polygon) {
    double left = 9, right = -9, low = 9, high = -9;
    for (size_t i = 0; i < polygon.count; i++) {
        left = fmin(left, polygon.at[i][0]);
        right = fmax(right, polygon.at[i][0]);
        low = fmin(low, polygon.at[i][1]);
        high = fmax(high, polygon.at[i][1]);
    }
    return (Polygon){4, {{left, low}, {right, low}, {right, high}, {left, high}}};
}

static void boxed_triangle(const double *in, How how, Buffer *out) {
    (void)how;
    const Polygon box = box_round((Polygon){3, {{in[0], in[1]}, {in[2], in[3]}, {in[4], in[5]}}});
    buffer_format(out, "%d",
                  box.at[0][0] <= in[6] && in[6] <= box.at[2][0] && box.at[0][1] <= in[7] &&
                      in[7] <= box.at[2][1]);
}

static int decimals(How how) {
    return how & ONE_DECIMAL ? 1 : how & TWO_DECIMALS ? 2 : 4;
}

static void slipped_weights(const double *in, How how, Buffer *out) {
    double whole = slipped_cross(in, in + 2, in + 4, how & INT_CROSSES);
    whole = how & UNDIVIDED ? 1 : how & (ABSOLUTE | ONE_WINDING) ? fabs(whole) : whole;
    for (size_t i = 0; i < 3; i++) {
        const size_t edge = how & REORDERS ? i : i + 1;
        double part = slipped_cross(in + 2 * (edge % 3), in + 2 * ((edge + 1) % 3), in + 6, how);
        part = how & ABSOLUTE ? fabs(part) : how & NEGATES ? -part : how & HALVES ? part / 2 : part;
        buffer_format(out, " %.*f", decimals(how), whole != 0 ? part / whole : NAN);
    }
}

static Polygon slipped_cut(Polygon polygon, const double *q, const double *r, How how) {
    Polygon kept = {0};
    for (size_t i = 0; i + !!(how & SKIPS_LAST) < polygon.count; i++) {
        const double *a = polygon.at[i], *b = polygon.at[(i + 1) % polygon.count];
        const double ha = slipped_cross(q, r, a, how), hb = slipped_cross(q, r, b, how);
        if (how & END_FIRST && hb >= 0)
            add(&kept, b[0], b[1]);
        else if (!(how & END_FIRST) && (how & STRICT ? ha > 0 : ha >= 0))
            add(&kept, a[0], a[1]);
        if (!(ha * hb < 0) || (how & NO_EXIT && hb < 0))
            continue;
        const double change = how & T_SUM ? ha + hb : ha - hb,
                     share = change != 0 ? ha / change : NAN;
        const double t = how & T_FAR ? 1 - share : how & T_INT ? 0 : how & T_HALF ? 0.5 : share;
        add(&kept, a[0] + t * (b[0] - a[0]), a[1] + t * (b[1] - a[1]));
    }
    for (size_t i = 0; decimals(how) < 4 && i < 2 * kept.count; i++)
        kept.at[i / 2][i % 2] =
            strtod(phrase_of("%.*f", decimals(how), kept.at[i / 2][i % 2]).text, NULL);
    return kept;
}

static void slipped_split(const double *in, How how, Buffer *out) {
    const double *q = how & REORDERS ? in + 2 : in, *r = how & REORDERS ? in : in + 2;
    print(slipped_cut(polygon_at(in + 4), q, r, how), out);
    print(slipped_cut(polygon_at(in + 4), r, q, how), out);
}

static void slipped_clip(const double *in, How how, Buffer *out) {
    Polygon polygon = polygon_at(in);
    const Polygon given = polygon_at(in + 1 + 2 * polygon.count),
                  window = how & BOXED ? box_round(given) : given;
    for (size_t i = 0; i + !!(how & OPEN_WINDOW) < window.count; i++) {
        const double *q = window.at[i], *r = window.at[(i + 1) % window.count];
        polygon = slipped_cut(how & STARTS_AGAIN ? polygon_at(in) : polygon, q, r, how);
    }
    print(polygon, out);
}

/* ---- Checking them ---- */

typedef void Function(const double *in, How how, Buffer *out);

typedef struct {
    Function *function;
    How how;
    const char *expected; /* "Passed.", or each mistake with a full stop, then any other rule */
} Program;

static Outcome run_function(const void *context, const Buffer *input, int time_limit) {
    (void)time_limit;
    const Program *program = context;
    Outcome outcome = {.milliseconds = 2000}; /* which cuts shrinking short */
    for (char *at = input->bytes; at && *at; at++) {
        double in[2 * CASE_POINT_LIMIT + 2];
        for (size_t i = 0; *at != '\n'; i++) {
            in[i] = strtod(at, &at);
            in[i] = program->how & INT_POINTS ? trunc(in[i]) : in[i];
        }
        program->function(in, program->how, &outcome.output);
        buffer_add(&outcome.output, "\n");
    }
    return outcome;
}

static void expect(Check check, const Program *program, uint64_t seed) {
    Verdict verdict = check_program(&(Runner){program, run_function}, check);
    Buffer names = {0}, text = {0};
    buffer_add(&names, verdict.failed == NO_FAMILY ? "Passed." : "");
    for (MistakeId id = 0; id < MISTAKE_COUNT; id++)
        if (verdict.mistakes & 1u << id)
            buffer_format(&names, "%s.", MISTAKES[id].name);
    buffer_add(&names, verdict.other_rule ? verdict.other_rule : "");
    verdict_write(&verdict, &text);
    if (strcmp(buffer_text(&names), program->expected) != 0)
        fail_msg("%#llx on seed %d: expected \"%s\", not:\n%s", (unsigned long long)program->how,
                 (int)seed, program->expected, text.bytes);
    buffer_free(&names);
    buffer_free(&text);
    verdict_free(&verdict);
}

/* The families that count only under --strict are left out, for speed. */
static void expect_table(Problem problem, Rule rule, bool y_down, const Program *programs) {
    Check check = {.problem = &problem, .rule = rule, .y_down = y_down};
    while (problem.families[problem.family_count - 1].is_strict)
        problem.family_count--;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        check_draw_cases(&check, seed);
        for (const Program *program = programs; program->function; program++)
            expect(check, program, seed);
        check_free_cases(&check);
    }
}

// clang-format off
#define TABLE(problem, rule, y_down, ...) expect_table(problem, rule, y_down, (Program[]){__VA_ARGS__, {0}})
#define RIGHT(name, how) {name##_in_floats, how, "Passed."}, {name##_in_doubles, how, "Passed."}

TEST(right_triangle_tests_pass_and_each_wrong_one_has_its_own_name) {
    TABLE(TRIANGLE_PROBLEM, RULE_INCLUSIVE, false,
        RIGHT(triangle, 0), RIGHT(triangle, TINY_SLACK),
        RIGHT(triangle, BY_WEIGHTS),
        RIGHT(triangle, BY_DOTS), RIGHT(triangle, BY_DOTS | TINY_SLACK),
        RIGHT(triangle, BY_AREAS), RIGHT(triangle, BY_AREAS | TINY_SLACK),
        RIGHT(slopes, 0), RIGHT(slopes, BY_LINES), {heron_in_doubles, 0, "Passed."},
        {heron_in_floats, 0, "rounding, or a condition too many."},
        {slipped_barycentric, ABSOLUTE, "one winding assumed."},
        {slipped_barycentric, SKIPS_LAST, "one edge never tested."},
        {slipped_barycentric, NEGATES, "inside and outside swapped."},
        {boxed_triangle, 0, "only the bounding box used."},
        {slipped_triangle, INT_POINTS, "coordinates cut to whole numbers."},
        {slipped_triangle, INT_CROSSES, "cross products cut to whole numbers."},
        {slipped_triangle, SWAPS_XY, "x and y swapped."},
        {slipped_triangle, SLACK, "a tolerance that is too large."},
        {slipped_triangle, HUGE_SLACK, "a tolerance that is too large."},
        {slipped_triangle, ONE_WINDING, "one winding assumed."},
        {slipped_triangle, ONE_WINDING | STRICT, "one winding assumed.the boundary left out."},
        {slipped_triangle, ZERO_HITS, "a zero taken for a hit."},
        {slipped_triangle, STRICT, "the boundary left out.--rule strict"},
        {slipped_triangle, TOP_LEFT, "the boundary left out.--rule top-left, with y up"},
        {slipped_triangle, SKIPS_LAST, "one edge never tested."});
}

TEST(each_rule_passes_its_own_programs_and_names_those_of_the_others) {
    TABLE(TRIANGLE_PROBLEM, RULE_STRICT, false,
        RIGHT(triangle, STRICT | BY_DOTS),
        {slipped_triangle, 0, "the boundary counted in.--rule inclusive"},
        {slipped_triangle, TOP_LEFT | Y_DOWN, "the boundary counted in.--rule top-left --y-down"},
        {slipped_triangle, STRICT | SLACK, "a tolerance that is too large."});
    TABLE(TRIANGLE_PROBLEM, RULE_TOP_LEFT, false,
        {slipped_triangle, TOP_LEFT, "Passed."},
        {slipped_triangle, TOP_LEFT | Y_DOWN, "another boundary rule.--rule top-left --y-down"});
    TABLE(TRIANGLE_PROBLEM, RULE_TOP_LEFT, true,
        {slipped_triangle, TOP_LEFT | Y_DOWN, "Passed."},
        {slipped_triangle, TOP_LEFT | Y_DOWN | INT_CROSSES, "cross products cut to whole numbers."});
}

TEST(the_same_for_weights) {
    TABLE(WEIGHTS_PROBLEM, RULE_INCLUSIVE, false,
        RIGHT(weights, 0), RIGHT(weights, BY_DOTS),
        {slipped_weights, INT_POINTS, "coordinates cut to whole numbers."},
        {slipped_weights, INT_CROSSES, "cross products cut to whole numbers."},
        {slipped_weights, SWAPS_XY, "x and y swapped."},
        {slipped_weights, ONE_WINDING, "one winding assumed."},
        {slipped_weights, REORDERS, "the weights in the wrong order."},
        {slipped_weights, ABSOLUTE, "areas without their signs."},
        {slipped_weights, NEGATES, "the signs reversed."},
        {slipped_weights, UNDIVIDED, "the areas not divided by the whole."},
        {slipped_weights, ONE_DECIMAL, "the answer rounded too far."},
        {slipped_weights, TWO_DECIMALS, "the answer rounded too far."},
        {slipped_weights, HALVES, "areas mixed with doubled areas."});
}

TEST(the_same_for_splits) {
    TABLE(SPLIT_PROBLEM, RULE_INCLUSIVE, false,
        RIGHT(split, 0), RIGHT(split, TWO_SIGNS | BY_LINES),
        {slipped_split, INT_POINTS, "coordinates cut to whole numbers."},
        {slipped_split, INT_CROSSES, "cross products cut to whole numbers."},
        {slipped_split, HUGE_SLACK, "a tolerance that is too large."},
        {slipped_split, SKIPS_LAST, "the closing edge forgotten."},
        {slipped_split, STRICT, "a vertex on the line dropped."},
        {slipped_split, T_FAR, "t taken from the wrong end."},
        {slipped_split, T_SUM, "the heights added in t."},
        {slipped_split, ONE_DECIMAL, "the answer rounded too far."},
        {slipped_split, TWO_DECIMALS, "the answer rounded too far."},
        {slipped_split, T_INT, "t always 0."},
        {slipped_split, REORDERS, "the pieces swapped."},
        {slipped_split, SKIPS_LAST | T_FAR | REORDERS,
            "the closing edge forgotten.t taken from the wrong end.the pieces swapped."},
        {slipped_split, T_HALF, ""});
}

TEST(the_same_for_clips) {
    TABLE(CLIP_PROBLEM, RULE_INCLUSIVE, false,
        RIGHT(clip, 0), RIGHT(clip, TWO_SIGNS | BY_LINES),
        {slipped_clip, INT_POINTS, "coordinates cut to whole numbers."},
        {slipped_clip, INT_CROSSES, "cross products cut to whole numbers."},
        {slipped_clip, HUGE_SLACK, "a tolerance that is too large."},
        {slipped_clip, SKIPS_LAST, "the closing edge forgotten."},
        {slipped_clip, STRICT, "a vertex on the line dropped."},
        {slipped_clip, T_FAR, "t taken from the wrong end."},
        {slipped_clip, NO_EXIT, "a cut point left out."},
        {slipped_clip, END_FIRST, "a cut point out of order."},
        {slipped_clip, BOXED, "only the bounding box used."},
        {slipped_clip, OPEN_WINDOW, "the window's closing edge forgotten."},
        {slipped_clip, STARTS_AGAIN, "only one edge of the window used."});
}
// clang-format on

/* A right program that says it takes 50 ms for each case. */
static Outcome run_slowly(const void *context, const Buffer *input, int time_limit) {
    int time = 0;
    for (size_t i = 0; i < input->length; i++)
        time += input->bytes[i] == '\n' ? 50 : 0;
    return time > time_limit ? (Outcome){.ending = ENDED_LATE, .code = time_limit}
                             : run_function(context, input, time_limit);
}

static void expect_slowly(Check check, int time_limit, const char *words) {
    check.time_limit = time_limit;
    Verdict verdict =
        check_program(&(Runner){&(Program){.function = weights_in_doubles}, run_slowly}, check);
    Buffer text = {0};
    verdict_write(&verdict, &text);
    assert_contains(text.bytes, words);
    buffer_free(&text);
    verdict_free(&verdict);
}

TEST(a_slow_program_is_told_that_its_cases_share_the_time) {
    Check check = {.problem = &WEIGHTS_PROBLEM};
    check_draw_cases(&check, 0);
    expect_slowly(check, 4000, "The 100 cases of a run share that time");
    expect_slowly(check, 5000, "Passed.");
    check_free_cases(&check);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(right_triangle_tests_pass_and_each_wrong_one_has_its_own_name),
        cmocka_unit_test(each_rule_passes_its_own_programs_and_names_those_of_the_others),
        cmocka_unit_test(the_same_for_weights),
        cmocka_unit_test(the_same_for_splits),
        cmocka_unit_test(the_same_for_clips),
        cmocka_unit_test(a_slow_program_is_told_that_its_cases_share_the_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
