/* Steps through inside, clip and visit as the demo does, by running each again for every step. */
#include <string.h>

#include "clipping.h"
#include "library/listing.h"
#include "library/literal.h"
#include "support/check.h"

static const char *const ROWS[HP_TRACE_KINDS] = {[HP_INSIDE_START] = "on_edge = false",
                                                 [HP_INSIDE_LAP] = "for",
                                                 [HP_INSIDE_EDGE] = "Point a",
                                                 [HP_INSIDE_SIDE] = "int s",
                                                 [HP_INSIDE_LEFT] = "s > 0",
                                                 [HP_INSIDE_RIGHT] = "s < 0",
                                                 [HP_INSIDE_BETWEEN] = "between",
                                                 [HP_INSIDE_SAME] = "same",
                                                 [HP_INSIDE_OPPOSITE] = "left && right",
                                                 [HP_INSIDE_ON_VERTEX] = "ON_VERTEX",
                                                 [HP_INSIDE_ON_EDGE] = "ON_EDGE",
                                                 [HP_INSIDE_REST] = "INSIDE",
                                                 [HP_CLIP_LINE_LAP] = "k < m",
                                                 [HP_CLIP_EMPTY] = "count = 0",
                                                 [HP_CLIP_LINE] = "lines[k]",
                                                 [HP_CLIP_EDGE_LAP] = "i < n",
                                                 [HP_CLIP_EDGE] = "Point a",
                                                 [HP_CLIP_SIDE_A] = "int sa",
                                                 [HP_CLIP_SIDE_B] = "int sb",
                                                 [HP_CLIP_KEEP] = "sa >= 0",
                                                 [HP_CLIP_CROSS] = "crossing",
                                                 [HP_CLIP_CLOSE] = "close_along",
                                                 [HP_CLIP_SWAP] = "exchange",
                                                 [HP_CLIP_DONE] = "}",
                                                 [HP_VISIT_NODE] = "Node node",
                                                 [HP_VISIT_IS_CELL] = "is_cell",
                                                 [HP_VISIT_NUMBER] = "numbers",
                                                 [HP_VISIT_SIDE] = "int s",
                                                 [HP_VISIT_NEAR] = "near =",
                                                 [HP_VISIT_FAR] = "far =",
                                                 [HP_VISIT_GO_FAR] = "tree, far",
                                                 [HP_VISIT_GO_NEAR] = "tree, near"};

/* Every value on show is beside its own row, and none is below the step. */
static void assert_rows(const hp_listing *listing, const hp_tracer *trace) {
    for (int kind = 0; kind < HP_TRACE_KINDS; kind++) {
        const hp_trace_step *step = hp_tracer_find(trace, (hp_trace_kind)kind);
        if (step) {
            const char *row = listing->rows[hp_listing_row(listing, step)].text;
            assert_true(ROWS[kind] && strstr(row, ROWS[kind]));
            assert_true(step->line <= trace->step.line);
        }
    }
}

static Figure short_figure(Source *source) {
    for (;;) {
        const Figure figure = hard_figure(source, 4);
        if (figure.count < 12)
            return figure;
    }
}

TEST(inside_takes_each_edge_in_six_steps) {
    Source source = {.random = {120}};
    for (int trial = 0; trial < 100; trial++) {
        const Figure figure = short_figure(&source);
        const hp_vec2 *v = figure.vertices, p = figure.lines[0].q;
        hp_tracer trace = {0};
        const hp_place place = hp_literal_inside(v, figure.count, p, &trace);
        bool left = false;
        while (trace.wanted++ < trace.count) {
            hp_literal_inside(v, figure.count, p, &trace);
            assert_rows(&HP_LISTING_INSIDE, &trace);
            const hp_trace_step *step = &trace.step;
            const size_t i = (trace.wanted - 2) / 6;
            if (i >= figure.count)
                continue;
            assert_int_equal(step->kind, HP_INSIDE_EDGE + (trace.wanted - 2) % 6);
            for (int kind = HP_INSIDE_LAP; kind <= (int)step->kind; kind++)
                assert_int_equal(hp_tracer_find(&trace, (hp_trace_kind)kind)->number, i);
            const int side = oracle_side(v[i], v[(i + 1) % figure.count], p);
            assert_true(step->kind != HP_INSIDE_SIDE || step->sign == side);
            left |= step->kind == HP_INSIDE_LEFT && side > 0;
            assert_int_equal(step->seen.left, left);
        }
        assert_int_equal(trace.step.place, place);
    }
}

static void assert_list(const hp_list *list, const hp_point *points, size_t count) {
    assert_int_equal(list->count, count);
    for (size_t i = 0; i < count; i++)
        assert_true(same_bits(list->points[i].at, points[i].at));
}

TEST(the_clips_lists_are_as_its_steps_have_made_them) {
    Source source = {.random = {121}};
    for (int trial = 0; trial < 60; trial++) {
        const Figure f = short_figure(&source);
        hp_point rooms[2][16], going_in[16], come_out[16];
        hp_list in = {rooms[0], 0}, out = {rooms[1], 0};
        hp_literal_clip(f.vertices, f.count, f.lines, 0, &in, &out, NULL);
        size_t in_count = in.count, out_count = 0, lap = 0;
        memcpy(going_in, in.points, in.count * sizeof *in.points);
        hp_tracer trace = {.count = 1};
        while (trace.wanted++ < trace.count) {
            assert_true(
                hp_literal_clip(f.vertices, f.count, f.lines, f.line_count, &in, &out, &trace));
            assert_rows(&HP_LISTING_CLIP, &trace);
            const hp_trace_step *step = &trace.step;
            assert_true(step->kind == HP_CLIP_DONE || step->lap == lap);
            if (step->kind >= HP_CLIP_EDGE && step->kind <= HP_CLIP_CROSS) {
                assert_memory_equal(&step->a, &in.points[step->number], sizeof step->a);
                assert_memory_equal(&step->b, &in.points[(step->number + 1) % in.count],
                                    sizeof step->b);
                assert_int_equal(hp_tracer_find(&trace, HP_CLIP_EDGE_LAP)->number, step->number);
            }
            if (step->kind == HP_CLIP_KEEP && step->sides[0] >= 0)
                come_out[out_count++] = step->a;
            if (step->kind == HP_CLIP_CROSS && step->sides[0] * step->sides[1] < 0)
                come_out[out_count++] = step->x;
            if (step->kind == HP_CLIP_CLOSE && !step->truth)
                out_count = 0;
            if (step->kind == HP_CLIP_SWAP) {
                memcpy(going_in, come_out, out_count * sizeof *come_out);
                in_count = out_count;
                out_count = 0;
                lap++;
            }
            assert_list(&in, going_in, in_count);
            assert_list(&out, come_out, out_count);
        }
        assert_true(trace.step.kind == HP_CLIP_DONE && lap == f.line_count);
    }
}

TEST(the_visit_numbers_one_cell_after_another) {
    Source source = {.random = {122}};
    for (int trial = 0; trial < 100; trial++) {
        const Figure figure = short_figure(&source);
        hp_tree tree;
        hp_order order;
        hp_tree_build(&tree, figure.vertices, figure.count, figure.lines, figure.line_count);
        hp_tracer trace = {.count = 1};
        size_t numbered = 0;
        while (trace.wanted++ < trace.count) {
            hp_literal_visit(&tree, figure.vertices[0], &order, &trace);
            assert_rows(&HP_LISTING_VISIT, &trace);
            if (trace.step.kind == HP_VISIT_NUMBER)
                assert_int_equal(order.numbers[tree.nodes[trace.step.node].cell], ++numbered);
            assert_int_equal(trace.step.numbered, numbered);
            const hp_trace_step *asked = hp_tracer_find(&trace, HP_VISIT_IS_CELL);
            assert_true(!asked || asked->truth == tree.nodes[trace.step.node].is_cell);
        }
        assert_true(numbered == tree.cell_count && trace.step.node == tree.cells[order.cell].node);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(inside_takes_each_edge_in_six_steps),
        cmocka_unit_test(the_clips_lists_are_as_its_steps_have_made_them),
        cmocka_unit_test(the_visit_numbers_one_cell_after_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
