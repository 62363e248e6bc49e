/* Steps through each algorithm as the demo does, by running it again for every step. The oracle
 * says which step must come next, what it must report, and on which row of the listing. */
#include "algorithms/triangle.h"
#include "exact.h"
#include "library/reference.h"
#include "support/check.h"

#include <string.h>

typedef struct {
    const Listing *listing;
    Arena arena;
    Trace trace;
    /* The input, in doubles for the oracle and in fractions for the algorithm. */
    Polygon polygon;
    hp_vec2 at;
    Outline outline;
    Vector p, *vertices;
    Plane *planes;
    size_t plane_count;
    const Tree *tree;
    /* What the trace's two lists must hold by now. */
    Outline lists[2];
} Replay;

typedef struct {
    int result;
    Outline lists[2];
} Answer;

static Answer run(Replay *r, Trace *trace) {
    const Listing *listing = r->listing;
    Number weights[3];
    if (listing == &LISTING_LOCATE)
        return (Answer){.result = (int)triangle_locate(r->vertices, r->p, trace).place};
    if (listing == &LISTING_SHORTCUT)
        return (Answer){.result = triangle_shortcut(r->vertices, r->p, trace)};
    if (listing == &LISTING_WEIGHTS)
        return (Answer){.result = triangle_weights(&r->arena, r->vertices, r->p, weights, trace)};
    if (listing == &LISTING_OWNS)
        return (Answer){.result = triangle_owns(r->vertices, r->p, false, trace)};
    if (listing == &LISTING_INSIDE)
        return (Answer){.result =
                            (int)polygon_inside(r->vertices, r->polygon.count, r->p, trace).place};
    if (listing == &LISTING_VISIT)
        return (Answer){.result = (int)tree_visit(r->tree, r->p, trace).cell};
    if (listing == &LISTING_CLIP)
        return (Answer){
            .lists = {polygon_clip(&r->arena, r->outline, r->planes, r->plane_count, trace)}};
    const Pieces pieces = (listing == &LISTING_CUT ? polygon_cut : polygon_walk)(
        &r->arena, r->outline, r->planes, trace);
    return (Answer){.lists = {pieces.positive, pieces.negative}};
}

static void assert_same_lists(const Outline a[2], const Outline b[2]) {
    for (int list = 0; list < 2; list++) {
        assert_int_equal(a[list].count, b[list].count);
        for (size_t i = 0; i < a[list].count; i++) {
            assert_true(vector_equal(a[list].points[i].at, b[list].points[i].at));
            assert_int_equal(a[list].points[i].vertex, b[list].points[i].vertex);
        }
    }
}

/* The line of this kind has that text, and has reported that value in this lap. */
static void assert_line(const Replay *r, StepKind kind, const char *text, int value) {
    const char *row = r->listing->rows[listing_row(r->listing, kind)].text;
    if (!strstr(row, text))
        fail_msg("expected \"%s\" in \"%s\"", text, row);
    const Step *step = trace_find(&r->trace, kind);
    if (!step || step->value != value)
        fail_msg("\"%s\" should have reported %d", row, value);
}

static void advance(Replay *r, StepKind kind) {
    r->trace.wanted++;
    run(r, &r->trace);
    assert_true(r->trace.wanted <= r->trace.count);
    assert_int_equal(r->trace.step.kind, kind);
    assert_same_lists(r->trace.lists, r->lists);
    /* No value is on show below the step. */
    for (int other = 0; other < STEP_KINDS; other++)
        assert_true(!trace_find(&r->trace, (StepKind)other) ||
                    listing_row(r->listing, (StepKind)other) <= listing_row(r->listing, kind));
}

static int take(Replay *r, StepKind kind, const char *text, int value) {
    advance(r, kind);
    assert_line(r, kind, text, value);
    assert_int_equal(r->trace.step.value, value);
    return value;
}

/* For a line that has nothing to report. */
static void pass(Replay *r, StepKind kind, const char *text) {
    advance(r, kind);
    assert_line(r, kind, text, r->trace.step.value);
}

static Replay start(const Listing *listing, const Polygon *polygon, hp_vec2 p) {
    Replay r = {.listing = listing, .polygon = *polygon, .at = p};
    r.vertices = exact_vertices(&r.arena, polygon);
    r.outline = outline_of(&r.arena, r.vertices, polygon->count);
    r.p = exact_point(&r.arena, p);
    for (int list = 0; list < 2; list++)
        r.lists[list] = outline_empty(&r.arena, 2 * (size_t)POLYGON_ROOM);
    return r;
}

/* No step is left, a step beyond the end is the last, and tracing has changed no answer. */
static void finish(Replay *r) {
    assert_int_equal(r->trace.count, r->trace.wanted);
    const Step last = r->trace.step;
    r->trace.wanted = SIZE_MAX;
    const Answer traced = run(r, &r->trace), plain = run(r, NULL);
    assert_true(r->trace.step.kind == last.kind && r->trace.step.value == last.value);
    assert_int_equal(traced.result, plain.result);
    assert_same_lists(traced.lists, plain.lists);
    assert_same_lists(r->trace.lists, r->lists);
    arena_free(&r->arena);
}

static hp_vec2 vertex(const Replay *r, size_t i) {
    return lowered(r->polygon.at[i % r->polygon.count]);
}

static int edge_side(const Replay *r, size_t edge) {
    return oracle_side(vertex(r, edge), vertex(r, edge + 1), r->at);
}

/* ---- Triangles ---- */

static void replay_locate(Replay *r) {
    const int ab = take(r, LOCATE_AB, "ab = side(a, b, p)", edge_side(r, 0));
    const int bc = take(r, LOCATE_BC, "bc = side(b, c, p)", edge_side(r, 1));
    const int ca = take(r, LOCATE_CA, "ca = side(c, a, p)", edge_side(r, 2));
    const int left = (ab > 0) + (bc > 0) + (ca > 0), right = (ab < 0) + (bc < 0) + (ca < 0);
    if (take(r, LOCATE_OPPOSITE, "if (ab * bc < 0", left > 0 && right > 0)) {
        pass(r, LOCATE_OUTSIDE, "return OUTSIDE");
        return;
    }
    const int zeros = take(r, LOCATE_ZEROS, "zeros = !", 3 - left - right);
    if (!take(r, LOCATE_INSIDE, "INSIDE", zeros == 0) &&
        !take(r, LOCATE_ON_EDGE, "ON_EDGE", zeros == 1) &&
        !take(r, LOCATE_ON_VERTEX, "ON_VERTEX", zeros == 2))
        pass(r, LOCATE_NO_AREA, "without_area");
}

static bool is_left_in_doubles(const Replay *r, size_t from, size_t to) {
    return cross_in_doubles(vertex(r, from), vertex(r, to), r->at).value > 0;
}

static void replay_shortcut(Replay *r) {
    const int ab = take(r, SHORTCUT_AB, "ab = cross(a, b, p)", is_left_in_doubles(r, 0, 1));
    const int ac = take(r, SHORTCUT_AC, "ac = cross(a, c, p)", is_left_in_doubles(r, 0, 2));
    if (take(r, SHORTCUT_FIRST_EXIT, "ab == ac", ab == ac))
        return;
    const int bc = take(r, SHORTCUT_BC, "bc = cross(b, c, p)", is_left_in_doubles(r, 1, 2));
    if (!take(r, SHORTCUT_SECOND_EXIT, "bc != ab", bc != ab))
        pass(r, SHORTCUT_INSIDE, "return true");
}

static void replay_weights(Replay *r) {
    const int ab = take(r, WEIGHTS_AB, "ab = cross(a, b, p)", edge_side(r, 0));
    const int bc = take(r, WEIGHTS_BC, "bc = cross(b, c, p)", edge_side(r, 1));
    const int ca = take(r, WEIGHTS_CA, "ca = cross(c, a, p)", edge_side(r, 2));
    const int winding =
        take(r, WEIGHTS_WHOLE, "whole = ", oracle_side(vertex(r, 0), vertex(r, 1), vertex(r, 2)));
    if (take(r, WEIGHTS_NO_AREA, "return false", winding == 0))
        return;
    take(r, WEIGHTS_A, "w[A]", bc * winding);
    take(r, WEIGHTS_B, "w[B]", ca * winding);
    take(r, WEIGHTS_C, "w[C]", ab * winding);
    pass(r, WEIGHTS_DONE, "return true");
}

/* A move by (1, 0) adds a.y - b.y to the cross product, and one by (0, -1) adds a.x - b.x. */
static int nudged_side(const Replay *r, size_t edge) {
    const hp_vec2 a = vertex(r, edge), b = vertex(r, edge + 1);
    const int side = edge_side(r, edge);
    return side ? side : epsilon_sign(a.y != b.y ? a.y - b.y : a.x - b.x, 0);
}

static void replay_owns(Replay *r) {
    take(r, OWNS_AB, "ab = side(a, b, p)", edge_side(r, 0));
    take(r, OWNS_BC, "bc = side(b, c, p)", edge_side(r, 1));
    take(r, OWNS_CA, "ca = side(c, a, p)", edge_side(r, 2));
    take(r, OWNS_NUDGE_AB, "ab == 0", nudged_side(r, 0));
    take(r, OWNS_NUDGE_BC, "bc == 0", nudged_side(r, 1));
    take(r, OWNS_NUDGE_CA, "ca == 0", nudged_side(r, 2));
    pass(r, OWNS_AGREE, "return");
}

static void replay_triangles(const Listing *listing, void (*replay)(Replay *)) {
    Source source = {.random = {60}};
    for (int trial = 0; trial < 1000; trial++) {
        hp_vec2 p;
        const hp_triangle triangle = hard_triangle(&source, &p);
        const Polygon polygon = polygon_of(triangle.corners, 3);
        Replay r = start(listing, &polygon, p);
        replay(&r);
        finish(&r);
    }
}

TEST(the_triangle_tests_report_every_line_truly) {
    replay_triangles(&LISTING_LOCATE, replay_locate);
    replay_triangles(&LISTING_SHORTCUT, replay_shortcut);
    replay_triangles(&LISTING_WEIGHTS, replay_weights);
    replay_triangles(&LISTING_OWNS, replay_owns);
}

/* ---- Splits ---- */

static void add(Outline *list, Corner corner) {
    list->points[list->count++] = corner;
}

static Corner crossing(Replay *r, const Plane *plane, Corner a, Corner b) {
    return (Corner){plane_crossing(&r->arena, plane, a.at, b.at), .vertex = NO_VERTEX};
}

static void replay_cut(Replay *r, const Reference *reference) {
    const int n = (int)r->polygon.count;
    for (int i = 0; i < n; i++) {
        const Corner a = r->outline.points[i], b = r->outline.points[(i + 1) % n];
        take(r, CUT_EDGE, "Point a = ", i);
        const int sa = take(r, CUT_SIDE_A, "sa = ", reference->signs[i]);
        const int sb = take(r, CUT_SIDE_B, "sb = ", reference->signs[(i + 1) % n]);
        if (sa >= 0)
            add(&r->lists[0], a);
        take(r, CUT_VERTEX_POSITIVE, "add(positive, a)", sa >= 0);
        if (sa <= 0)
            add(&r->lists[1], a);
        take(r, CUT_VERTEX_NEGATIVE, "add(negative, a)", sa <= 0);
        if (take(r, CUT_SIGN_CHANGE, "sa * sb", sa != 0 && sb == -sa)) {
            take(r, CUT_CROSSING, "crossing", i);
            add(&r->lists[0], crossing(r, r->planes, a, b));
            take(r, CUT_CROSSING_POSITIVE, "(positive, x)", i);
            add(&r->lists[1], crossing(r, r->planes, a, b));
            take(r, CUT_CROSSING_NEGATIVE, "(negative, x)", i);
        }
        assert_line(r, CUT_LAP, "for (", i);
    }
    pass(r, CUT_DONE, "}");
    assert_int_equal(listing_row(r->listing, CUT_DONE), r->listing->count - 1);
}

/* Returns the vertex at which the loop ends. */
static int replay_while(Replay *r, const Reference *reference, bool back) {
    const int n = (int)r->polygon.count;
    for (int i = (int)reference->highest;;) {
        take(r, back ? WALK_LOOK_BACK : WALK_LOOK_ON,
             back ? "prev(i, n)]) >=" : "next(j, n)]) >=", i);
        const int to = (back ? i + n - 1 : i + 1) % n;
        if (reference->signs[to] == -reference->up)
            return i;
        i = take(r, back ? WALK_BACK : WALK_ON, back ? "i = " : "j = ", to);
    }
}

static void replay_walk(Replay *r, const Reference *reference) {
    const Answer pieces = run(r, NULL);
    pass(r, WALK_START, "above = false");
    for (int k = 0; k < (int)r->polygon.count; k++) {
        const int sign = take(r, WALK_SIDE, "s = side", reference->signs[k]);
        take(r, WALK_ABOVE, "above = true", sign > 0);
        take(r, WALK_BELOW, "below = true", sign < 0);
        assert_line(r, WALK_LAP, "for (", k);
    }
    const hp_configuration configuration = reference->outcome.configuration;
    const bool splits = configuration == HP_SPLIT_BY_PLANE;
    if (!splits)
        memcpy(r->lists, pieces.lists, sizeof r->lists);
    take(r, WALK_KEEP_WHOLE, "keep", !splits && configuration != HP_COINCIDENT_WITH_PLANE);
    if (take(r, WALK_NOT_SPLIT, "return", !splits))
        return;

    const int flips = take(r, WALK_SIGN_RULE, "faces_backward", reference->up < 0);
    if (flips) {
        pass(r, WALK_FLIP, "flip");
        pass(r, WALK_SWAP, "swap");
    }
    take(r, WALK_HIGHEST, "highest", (int)reference->highest);
    const int i = replay_while(r, reference, true), j = replay_while(r, reference, false);
    take(r, WALK_IN, "in = ", i);
    take(r, WALK_OUT, "out = ", j);
    r->lists[flips] = pieces.lists[flips];
    pass(r, WALK_FILL_RUN, "fill(run");
    r->lists[!flips] = pieces.lists[!flips];
    pass(r, WALK_FILL_REST, "fill(rest");
}

static void replay_splits(const Listing *listing, void (*replay)(Replay *, const Reference *)) {
    Source source = {.random = {61}};
    for (int trial = 0; trial < 200; trial++) {
        Polygon polygon;
        const hp_plane plane = hard_problem(&source, &polygon);
        const Reference reference = reference_split(&polygon, &plane);
        if (reference.outcome.status != HP_OK)
            continue;
        Replay r = start(listing, &polygon, (hp_vec2){0, 0});
        r.planes = arena_new(&r.arena, 1, sizeof *r.planes);
        assert_true(exact_plane(&r.arena, plane, r.planes));
        replay(&r, &reference);
        finish(&r);
    }
}

TEST(the_splits_report_every_line_truly) {
    replay_splits(&LISTING_CUT, replay_cut);
    replay_splits(&LISTING_WALK, replay_walk);
}

/* ---- Inside, the clip and the tree ---- */

static void replay_inside(Replay *r) {
    bool left = false, right = false, on_edge = false, on_vertex = false;
    pass(r, INSIDE_START, "on_edge = false");
    for (size_t i = 0; i < r->polygon.count; i++) {
        const bool at_a = same_point(r->polygon.at[i], raised(r->at));
        const bool at_b = same_point(raised(vertex(r, i + 1)), raised(r->at));
        take(r, INSIDE_EDGE, "Point a", (int)i);
        const int side = take(r, INSIDE_SIDE, "int s", edge_side(r, i));
        left = take(r, INSIDE_LEFT, "s > 0", left || side > 0);
        right = take(r, INSIDE_RIGHT, "s < 0", right || side < 0);
        on_edge |= !at_a && !at_b && oracle_on_segment(vertex(r, i), vertex(r, i + 1), r->at);
        take(r, INSIDE_BETWEEN, "between", on_edge);
        on_vertex = take(r, INSIDE_SAME, "same", on_vertex || at_a);
        assert_line(r, INSIDE_LAP, "for (", (int)i);
    }
    if (!take(r, INSIDE_OPPOSITE, "left && right", left && right) &&
        !take(r, INSIDE_ON_VERTEX, "ON_VERTEX", on_vertex) &&
        !take(r, INSIDE_ON_EDGE, "ON_EDGE", on_edge))
        pass(r, INSIDE_REST, "INSIDE");
}

static void replay_clip_lap(Replay *r, int k) {
    const Plane *plane = &r->planes[k];
    Outline *in = &r->lists[0], *out = &r->lists[1];
    bool has_area = false;
    out->count = 0;
    take(r, CLIP_LINE, "lines[k]", k);
    for (size_t i = 0; i < in->count; i++) {
        const Corner a = in->points[i], b = in->points[(i + 1) % in->count];
        take(r, CLIP_EDGE, "Point a", (int)i);
        const int sa = take(r, CLIP_SIDE_A, "int sa", plane_side(plane, a.at));
        const int sb = take(r, CLIP_SIDE_B, "int sb", plane_side(plane, b.at));
        if (sa >= 0)
            add(out, a);
        take(r, CLIP_KEEP, "sa >= 0", sa >= 0);
        if (sa * sb < 0)
            add(out, crossing(r, plane, a, b));
        take(r, CLIP_CROSS, "crossing", sa * sb < 0);
        assert_line(r, CLIP_EDGE_LAP, "i < n", (int)i);
        has_area |= sa > 0;
    }
    if (!has_area)
        out->count = 0;
    take(r, CLIP_AREA, "out", has_area);
    const Outline taken = *in;
    *in = *out;
    *out = taken;
    take(r, CLIP_SWAP, "exchange", k);
    assert_line(r, CLIP_LINE_LAP, "k < m", k);
}

static void replay_clip(Replay *r) {
    r->lists[0].count = 0;
    for (size_t i = 0; i < r->outline.count; i++)
        add(&r->lists[0], r->outline.points[i]);
    outline_drop_repeats(&r->lists[0]);
    for (int k = 0; k < (int)r->plane_count; k++)
        replay_clip_lap(r, k);
    pass(r, CLIP_DONE, "}");
}

// NOLINTNEXTLINE(misc-no-recursion): it goes no deeper than there are lines
static void replay_node(Replay *r, size_t i) {
    const TreeNode *node = &r->tree->nodes[i];
    take(r, VISIT_IS_CELL, "is_cell", (int)i);
    assert_line(r, VISIT_NODE, "Node node", (int)i);
    if (node->is_cell) {
        take(r, VISIT_NUMBER, "numbers", (int)i);
        return;
    }
    const bool is_positive = plane_side(&r->planes[node->line], r->p) >= 0;
    take(r, VISIT_SIDE, "int s", (int)i);
    take(r, VISIT_GO_FAR, "tree, far", (int)i);
    assert_line(r, VISIT_NEAR, "near =", (int)i);
    assert_line(r, VISIT_FAR, "far =", (int)i);
    replay_node(r, is_positive ? node->negative : node->positive);
    take(r, VISIT_GO_NEAR, "tree, near", (int)i);
    replay_node(r, is_positive ? node->positive : node->negative);
}

static void replay_visit(Replay *r) {
    r->tree = tree_build(&r->arena, r->outline, r->planes, r->plane_count);
    replay_node(r, 0);
}

static void replay_figures(const Listing *listing, void (*replay)(Replay *), int trials) {
    Source source = {.random = {120}};
    while (trials > 0) {
        const Figure figure = hard_figure(&source, 4);
        if (figure.count >= 12)
            continue;
        const Polygon polygon = polygon_of(figure.vertices, figure.count);
        Replay r = start(listing, &polygon, figure.lines[0].q);
        r.planes = exact_lines(&r.arena, figure.lines, figure.line_count);
        r.plane_count = figure.line_count;
        replay(&r);
        finish(&r);
        trials--;
    }
}

TEST(inside_takes_each_edge_in_six_steps) {
    replay_figures(&LISTING_INSIDE, replay_inside, 200);
}

TEST(the_clips_lists_are_as_its_steps_have_made_them) {
    replay_figures(&LISTING_CLIP, replay_clip, 60);
}

TEST(the_visit_goes_to_the_far_side_of_each_node_first) {
    replay_figures(&LISTING_VISIT, replay_visit, 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_triangle_tests_report_every_line_truly),
        cmocka_unit_test(the_splits_report_every_line_truly),
        cmocka_unit_test(inside_takes_each_edge_in_six_steps),
        cmocka_unit_test(the_clips_lists_are_as_its_steps_have_made_them),
        cmocka_unit_test(the_visit_goes_to_the_far_side_of_each_node_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
