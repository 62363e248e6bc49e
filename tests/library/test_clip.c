/* The clip and the tree of cells, against rational arithmetic. */
#include <math.h>
#include <string.h>

#include "clipping.h"
#include "library/literal.h"
#include "support/check.h"

static const Figure MEDIANS = {
    3, 3, {{0, 0}, {0, 2}, {4, 2}}, {{{0, 0}, {2, 2}}, {{0, 2}, {2, 1}}, {{4, 2}, {0, 1}}}};

static hp_line turned(hp_line line) {
    return (hp_line){line.r, line.q};
}

/* Most lines are turned to keep one point, or little would be left. */
static Figure figure_with_a_remainder(Source *source, int most_lines) {
    Figure figure = hard_figure(source, most_lines);
    const hp_vec2 p = point_near(source, figure.vertices[0], figure.vertices[figure.count / 2]);
    for (size_t k = 0; k < figure.line_count; k++)
        if (oracle_side(figure.lines[k].q, figure.lines[k].r, p) < 0 && !one_in(source, 10))
            figure.lines[k] = turned(figure.lines[k]);
    return figure;
}

static void assert_true_corner(const Figure *figure, hp_corner corner, hp_vec2 point) {
    const hp_figure view = figure_view(figure);
    hp_big exact[3];
    mpq_t x, y;
    mpq_inits(x, y, NULL);
    oracle_corner(x, y, figure, corner);
    assert_true(same_bits(raised(point), (hp_vec3){oracle_nearest(x), oracle_nearest(y), 0}));
    hp_corner_exactly(exact, &view, corner);
    assert_quotient(&exact[0], &exact[2], x);
    assert_quotient(&exact[1], &exact[2], y);
    mpq_clears(x, y, NULL);
}

TEST(a_clip_is_the_oracles_and_its_corners_are_true) {
    Source source = {.random = {80}};
    int empty = 0, meetings = 0, slivers = 0;
    for (int trial = 0; trial < 1500; trial++) {
        const Figure figure = figure_with_a_remainder(&source, 6);
        const Clipped clipped = clip_of(&figure), expected = oracle_clip(&figure, NULL);
        assert_same_points(&clipped, &expected);
        for (size_t i = 0; i < clipped.count; i++) {
            const hp_corner corner = clipped.corners[i];
            assert_true_corner(&figure, corner, clipped.points[i]);
            meetings += corner.arriving >= figure.count && corner.leaving >= figure.count;
        }
        empty += clipped.count == 0;
        slivers += clipped.count == 1 || clipped.count == 2;
    }
    assert_true(empty > 100 && meetings > 200 && slivers > 10);
}

TEST(the_order_of_the_lines_does_not_matter_nor_do_the_corners) {
    Source source = {.random = {81}};
    for (int trial = 0; trial < 4000; trial++) {
        Figure figure = figure_with_a_remainder(&source, 8);
        const Clipped clipped = clip_of(&figure);
        for (size_t k = figure.line_count; k > 1; k--) {
            const size_t other = random_bits(&source.random) % k;
            const hp_line line = figure.lines[other];
            figure.lines[other] = figure.lines[k - 1];
            figure.lines[k - 1] = line;
        }
        Clipped again;
        assert_int_equal(hp_polygon2_clip(figure.vertices, figure.count, figure.lines,
                                          figure.line_count, again.points, NULL, CLIP_ROOM,
                                          &again.count),
                         HP_OK);
        assert_same_points(&clipped, &again);
    }
}

static void assert_same_corners(const Clipped *a, const Clipped *b) {
    assert_same_points(a, b);
    if (a->count > 1) /* any corner may stand for a single point */
        assert_memory_equal(a->corners, b->corners, a->count * sizeof *a->corners);
}

TEST(the_literal_clip_equals_the_tuned_one) {
    Source source = {.random = {82}};
    for (int trial = 0; trial < 4000; trial++) {
        const Figure figure = figure_with_a_remainder(&source, 8);
        const size_t size = (figure.count + figure.line_count) * sizeof(hp_point);
        hp_list in = {test_malloc(size), 0}, out = {test_malloc(size), 0};
        assert_true(hp_literal_clip(figure.vertices, figure.count, figure.lines, figure.line_count,
                                    &in, &out, NULL));
        Clipped literal = {.count = in.count};
        for (size_t i = 0; i < in.count; i++) {
            literal.points[i] = lowered(in.points[i].at);
            literal.corners[i] = (hp_corner){in.points[i].from, in.points[i].to};
            assert_int_equal(in.points[i].to, in.points[(i + 1) % in.count].from);
        }
        normalise(&literal);
        const Clipped tuned = clip_of(&figure);
        assert_same_corners(&literal, &tuned);
        test_free(in.points);
        test_free(out.points);
    }
}

static void build(hp_tree *tree, const Figure *figure) {
    assert_int_equal(
        hp_tree_build(tree, figure->vertices, figure->count, figure->lines, figure->line_count),
        HP_OK);
}

static Clipped cell_of(const hp_tree *tree, size_t cell) {
    Clipped clipped;
    clipped.count = hp_tree_cell(tree, cell, clipped.points, clipped.corners);
    return clipped;
}

static void assert_sound_node(const hp_tree *tree, size_t i) {
    const hp_node *node = &tree->nodes[i];
    if (node->is_cell) {
        assert_true(node->cell_count == 1 && tree->cells[node->cell].node == i);
        return;
    }
    const hp_node *positive = &tree->nodes[node->positive],
                  *negative = &tree->nodes[node->negative];
    assert_true(positive->cell == node->cell &&
                negative->cell == node->cell + positive->cell_count);
    assert_int_equal(node->cell_count, positive->cell_count + negative->cell_count);
    for (size_t cell = node->cell; cell < node->cell + node->cell_count; cell++) {
        const int *signs = tree->cells[cell].signs;
        assert_int_equal(signs[node->line], cell < negative->cell ? 1 : -1);
        assert_memory_equal(signs, tree->cells[node->cell].signs, node->line * sizeof *signs);
    }
}

static size_t assert_true_cells(const Figure *figure) {
    hp_tree tree;
    build(&tree, figure);
    assert_int_equal(tree.node_count, 2 * tree.cell_count - 1);
    for (size_t i = 0; i < tree.node_count; i++)
        assert_sound_node(&tree, i);

    mpq_t sum, whole;
    mpq_inits(sum, whole, NULL);
    Figure facing = *figure;
    size_t points = 0;
    for (size_t cell = 0; cell < tree.cell_count; cell++) {
        for (size_t k = 0; k < figure->line_count; k++)
            facing.lines[k] =
                tree.cells[cell].signs[k] > 0 ? figure->lines[k] : turned(figure->lines[k]);
        const Clipped own = cell_of(&tree, cell), clipped = clip_of(&facing);
        const Clipped expected = oracle_clip(&facing, sum);
        assert_true(own.count > 0);
        assert_same_points(&own, &expected);
        assert_same_corners(&own, &clipped);
        points += own.count;
    }
    assert_true(points <= figure->count + 4 * tree.cell_count);
    facing.line_count = 0;
    oracle_clip(&facing, whole);
    assert_true(mpq_equal(sum, whole));
    mpq_clears(sum, whole, NULL);
    return tree.cell_count;
}

TEST(cells_are_the_oracles_and_their_areas_add_up) {
    Source source = {.random = {83}};
    size_t cells = 0;
    for (int trial = 0; trial < 240; trial++) {
        const Figure figure = hard_figure(&source, trial % 30 ? 6 : HP_MOST_LINES);
        cells += assert_true_cells(&figure);
    }
    assert_in_range(cells, 600, SIZE_MAX);
}

TEST(sixteen_lines_can_make_137_cells) {
    Figure figure = {
        4, HP_MOST_LINES, {{-99, -999}, {99, -999}, {99, 999}, {-99, 999}}, {{{0, 0}, {0, 0}}}};
    for (int k = 0; k < HP_MOST_LINES; k++) /* tangents of a parabola */
        figure.lines[k] = (hp_line){{k, k * k}, {k + 1, k * k + 2 * k}};
    assert_int_equal(assert_true_cells(&figure), HP_MOST_CELLS);
}

TEST(three_medians_give_six_triangles) {
    Source source = {.random = {84}, .style = STYLE_GRID};
    Figure figure = MEDIANS;
    for (int trial = 0; trial < 1000; trial++) {
        hp_vec2 *v = figure.vertices;
        hp_tree tree;
        build(&tree, &figure);
        assert_int_equal(tree.cell_count, 6);
        for (size_t cell = 0; cell < 6; cell++)
            assert_int_equal(cell_of(&tree, cell).count, 3);
        do
            v[trial % 3] = hard_point(&source);
        while (oracle_side(v[0], v[1], v[2]) == 0);
        for (int k = 0; k < 3; k++) {
            const hp_vec2 a = v[(k + 1) % 3], b = v[(k + 2) % 3];
            figure.lines[k] = (hp_line){v[k], {(a.x + b.x) / 2, (a.y + b.y) / 2}};
        }
    }
}

TEST(cells_are_numbered_back_to_front) {
    Source source = {.random = {85}};
    for (int trial = 0; trial < 500; trial++) {
        const Figure figure = hard_figure(&source, 8);
        const hp_vec2 p = point_near(&source, figure.lines[0].q, figure.lines[1].r);
        hp_tree tree;
        hp_order order;
        build(&tree, &figure);
        hp_literal_visit(&tree, p, &order, NULL);
        assert_true(order.count == tree.cell_count && order.numbers[order.cell] == order.count);
        assert_true(order.path[0] == 0 &&
                    order.path[order.path_length - 1] == tree.cells[order.cell].node);
        int sides[HP_MOST_LINES] = {0};
        for (size_t k = 0; k < figure.line_count; k++)
            sides[k] = oracle_side(figure.lines[k].q, figure.lines[k].r, p) < 0 ? -1 : 1;
        for (size_t i = 0; i + 1 < order.path_length; i++) {
            const hp_node *node = &tree.nodes[order.path[i]];
            assert_int_equal(order.path[i + 1],
                             sides[node->line] > 0 ? node->positive : node->negative);
        }
        /* The first line that parts two cells has the later one on p's side. */
        for (size_t a = 0; a < tree.cell_count; a++)
            for (size_t b = 0; b < a; b++) {
                size_t k = 0;
                while (tree.cells[a].signs[k] == tree.cells[b].signs[k])
                    k++;
                assert_int_equal(order.numbers[a] > order.numbers[b],
                                 tree.cells[a].signs[k] == sides[k]);
            }
    }
}

TEST(any_number_of_lines_may_clip) {
    enum { LINES = 500 };
    const hp_vec2 box[] = {{-999, -1}, {999, -1}, {999, 1e6}, {-999, 1e6}};
    hp_line lines[LINES];
    hp_vec2 points[4 + LINES];
    size_t count = 0;
    for (int k = 0; k < LINES; k++)
        lines[k * 7 % LINES] = (hp_line){{k, k * k}, {k + 1, k * k + 2 * k}};
    assert_int_equal(hp_polygon2_clip(box, 4, lines, LINES, points, NULL, 4 + LINES, &count),
                     HP_OK);
    assert_int_equal(count, 3 + LINES);
    for (int k = 1; k < LINES; k++)
        assert_true(points[k].x == k - 0.5 && points[k].y == k * (k - 1));
}

TEST(no_area_is_empty) {
    Figure figure = {4, 0, {{1, 1}, {1, 1}, {3, 3}, {2, 2}}, {{{0, 0}, {1, 0}}}};
    hp_tree tree;
    for (figure.line_count = 0; figure.line_count < 2; figure.line_count++)
        for (figure.count = 0; figure.count <= 4; figure.count++) {
            assert_int_equal(clip_of(&figure).count, 0);
            build(&tree, &figure);
            assert_int_equal(tree.node_count, 0);
        }
}

static void assert_refused(const Figure *figure, size_t room, hp_status status) {
    Clipped clipped;
    assert_int_equal(hp_polygon2_clip(figure->vertices, figure->count, figure->lines,
                                      figure->line_count, clipped.points, NULL, room,
                                      &clipped.count),
                     status);
}

TEST(bad_input_is_refused_even_after_nothing_is_left) {
    Figure figure = MEDIANS;
    figure.lines[1] = turned(figure.lines[0]);
    assert_refused(&figure, 5, HP_ERROR_BUFFER_TOO_SMALL);
    assert_refused(&figure, 2, HP_ERROR_BUFFER_TOO_SMALL);
    figure.lines[2].q = figure.lines[2].r;
    assert_refused(&figure, 6, HP_ERROR_ZERO_NORMAL);
    figure.lines[2].q.y = INFINITY;
    assert_refused(&figure, 6, HP_ERROR_INFINITY);
    figure.vertices[2].x = NAN;
    assert_refused(&figure, 6, HP_ERROR_NAN);
    hp_tree tree;
    assert_int_equal(hp_tree_build(&tree, figure.vertices, 3, figure.lines, 3), HP_ERROR_NAN);
    assert_int_equal(hp_tree_build(&tree, figure.vertices, 3, figure.lines, HP_MOST_LINES + 1),
                     HP_ERROR_BUFFER_TOO_SMALL);
    assert_int_equal(tree.node_count, 0);
}

TEST(a_polygon_that_is_not_convex_stays_within_the_buffers) {
    Source source = {.random = {86}};
    for (int trial = 0; trial < 600; trial++) {
        Figure figure = hard_figure(&source, HP_MOST_LINES);
        figure.count = (size_t)random_int(&source.random, 3, trial % 4 ? 20 : 200);
        for (size_t i = 0; i < figure.count; i++)
            figure.vertices[i] = hard_point(&source);
        hp_tree tree;
        build(&tree, &figure);
        for (size_t cell = 0; cell < tree.cell_count; cell++)
            assert_true(cell_of(&tree, cell).count <= figure.count + figure.line_count);
        figure.line_count /= 4;
        clip_of(&figure);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clip_is_the_oracles_and_its_corners_are_true),
        cmocka_unit_test(the_order_of_the_lines_does_not_matter_nor_do_the_corners),
        cmocka_unit_test(the_literal_clip_equals_the_tuned_one),
        cmocka_unit_test(cells_are_the_oracles_and_their_areas_add_up),
        cmocka_unit_test(sixteen_lines_can_make_137_cells),
        cmocka_unit_test(three_medians_give_six_triangles),
        cmocka_unit_test(cells_are_numbered_back_to_front),
        cmocka_unit_test(any_number_of_lines_may_clip),
        cmocka_unit_test(no_area_is_empty),
        cmocka_unit_test(bad_input_is_refused_even_after_nothing_is_left),
        cmocka_unit_test(a_polygon_that_is_not_convex_stays_within_the_buffers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
