/* What only the taught algorithms do: the cut edge by edge, areas, and the tree of cells. */
#include "exact.h"
#include "support/check.h"

static Vector area_of(Arena *arena, Outline outline) {
    bool is_exact = true;
    const Vector area =
        polygon_area_vector(arena, outline_vectors(arena, outline), outline.count, &is_exact);
    assert_true(is_exact);
    return area;
}

static void assert_same_outline(Arena *arena, Outline a, Outline b) {
    outline_drop_repeats(&a);
    outline_drop_repeats(&b);
    a = outline_from_least(arena, a);
    b = outline_from_least(arena, b);
    assert_int_equal(a.count, b.count);
    for (size_t i = 0; i < a.count; i++)
        assert_true(vector_equal(a.points[i].at, b.points[i].at));
}

TEST(an_area_is_the_oracles) {
    Source source = {.random = {57}};
    mpq_t expected;
    mpq_init(expected);
    for (int trial = 0; trial < 1000; trial++) {
        Arena arena = {0};
        Polygon polygon = scribble(&source, trial % 2);
        polygon.count = (size_t)trial % (polygon.count + 1);
        const Vector area = area_of(&arena, exact_outline(&arena, &polygon));
        for (int axis = 0; axis < 3; axis++) {
            oracle_shadow(expected, polygon.at, polygon.count, axis);
            assert_number(vector_at(area, axis), expected);
        }
        arena_free(&arena);
    }
    mpq_clear(expected);
}

TEST(an_area_with_thousands_of_denominators_is_rounded_and_says_so) {
    enum { COUNT = 3000 };
    Arena arena = {0};
    Vector *vertices = arena_new(&arena, COUNT, sizeof *vertices);
    mpq_t sum, term;
    mpq_inits(sum, term, NULL);
    for (int i = 0; i < COUNT; i++)
        vertices[i] = (Vector){.x = number_whole(i), .y = number_fraction(1, 1000003 + 2 * i)};
    for (int i = 0; i < COUNT; i++) {
        set_rational(term,
                     cross_product(&arena, (Vector){0}, vertices[i], vertices[(i + 1) % COUNT]));
        mpq_add(sum, sum, term);
    }
    bool is_exact = true;
    const Vector area = polygon_area_vector(&arena, vertices, COUNT, &is_exact);
    assert_false(is_exact);
    assert_true(area.z.nearest == oracle_nearest(sum));
    mpq_clears(sum, term, NULL);
    arena_free(&arena);
}

TEST(cut_and_walk_split_a_flat_convex_polygon_alike) {
    Source source = {.random = {53}};
    int splits = 0;
    for (int trial = 0; trial < 2000; trial++) {
        Arena arena = {0};
        const Polygon polygon = convex_polygon(&source);
        const Outline whole = exact_outline(&arena, &polygon);
        Plane plane;
        if (exact_plane(&arena, hard_plane(&source, &polygon), &plane)) {
            const Pieces cut = polygon_cut(&arena, whole, &plane, NULL);
            const Pieces walk = polygon_walk(&arena, whole, &plane, NULL);
            if (walk.positive.count > 0 && walk.negative.count > 0) {
                assert_same_outline(&arena, cut.positive, walk.positive);
                assert_same_outline(&arena, cut.negative, walk.negative);
                splits++;
            }
        }
        arena_free(&arena);
    }
    assert_true(splits > 300);
}

static int crossings_in(Outline outline) {
    int crossings = 0;
    for (size_t i = 0; i < outline.count; i++)
        crossings += outline.points[i].vertex == NO_VERTEX;
    return crossings;
}

TEST(alternating_signs_give_the_cut_four_crossings_and_the_walk_two) {
    Arena arena = {0};
    const Outline saddle =
        exact_outline(&arena, &(Polygon){4, {{0, 0, 1}, {4, 0, -1}, {4, 4, 3}, {0, 4, -1}}});
    const Plane floor = plane_of(vector_whole(0, 0, 1), number_whole(0));
    assert_int_equal(crossings_in(polygon_cut(&arena, saddle, &floor, NULL).positive), 4);
    assert_int_equal(crossings_in(polygon_walk(&arena, saddle, &floor, NULL).positive), 2);
    arena_free(&arena);
}

/* ---- Trees ---- */

static void assert_sound_node(const Tree *tree, size_t i) {
    const TreeNode *node = &tree->nodes[i];
    if (node->is_cell) {
        assert_true(node->cell_count == 1 && tree->cells[node->cell].node == i);
        return;
    }
    const TreeNode *positive = &tree->nodes[node->positive],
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
    Arena arena = {0};
    const Tree *tree = figure_tree(&arena, figure);
    const size_t count = tree->cell_count;
    assert_int_equal(tree->node_count, 2 * count - 1);
    for (size_t i = 0; i < tree->node_count; i++)
        assert_sound_node(tree, i);

    mpq_t sum, whole;
    mpq_inits(sum, whole, NULL);
    Figure facing = *figure;
    for (const TreeCell *cell = tree->cells; cell < tree->cells + count; cell++) {
        for (size_t k = 0; k < figure->line_count; k++)
            facing.lines[k] = cell->signs[k] > 0 ? figure->lines[k] : turned(figure->lines[k]);
        const Clipped own = rounded_clip(cell->outline), expected = oracle_clip(&facing, sum);
        assert_true(own.count > 0);
        assert_same_points(&own, &expected);
        for (size_t i = 1; i < cell->outline.count; i++)
            assert_true(vector_order(cell->outline.points[0].at, cell->outline.points[i].at) < 0);
    }
    facing.line_count = 0;
    oracle_clip(&facing, whole);
    assert_true(mpq_equal(sum, whole));
    mpq_clears(sum, whole, NULL);
    arena_free(&arena);
    return count;
}

TEST(cells_are_the_oracles_and_their_areas_add_up) {
    Source source = {.random = {83}};
    size_t cells = 0;
    for (int trial = 0; trial < 240; trial++) {
        const Figure figure = hard_figure(&source, trial % 30 ? 6 : TREE_LINE_LIMIT);
        cells += assert_true_cells(&figure);
    }
    assert_in_range(cells, 600, SIZE_MAX);
}

TEST(sixteen_lines_can_make_137_cells) {
    Figure figure = {
        4, TREE_LINE_LIMIT, {{-99, -999}, {99, -999}, {99, 999}, {-99, 999}}, {{{0, 0}, {0, 0}}}};
    for (int k = 0; k < TREE_LINE_LIMIT; k++) /* tangents of a parabola */
        figure.lines[k] = (hp_line){{k, k * k}, {k + 1, k * k + 2 * k}};
    assert_int_equal(assert_true_cells(&figure), TREE_CELL_LIMIT);
}

/* In doubles the three would seldom meet in a point, and would leave a seventh cell. */
TEST(three_medians_in_tenths_give_six_triangles_of_one_area) {
    Random random = {84};
    for (int trial = 0; trial < 500; trial++) {
        Arena arena = {0};
        Vector v[3] = {0};
        for (int i = 0; cross_sign(v[0], v[1], v[2]) == 0 || i < 3; i++) {
            v[i % 3].x = number_fraction(random_int(&random, -99, 99), 10);
            v[i % 3].y = number_fraction(random_int(&random, -99, 99), 10);
        }
        Plane medians[3];
        for (int k = 0; k < 3; k++) {
            const Vector middle =
                vector_between(&arena, v[(k + 1) % 3], v[(k + 2) % 3], number_fraction(1, 2));
            const Vector along = vector_subtract(&arena, middle, v[k]);
            medians[k] =
                plane_through(&arena, v[k], vector_cross(&arena, vector_whole(0, 0, 1), along));
        }
        const Tree *tree = tree_build(&arena, outline_of(&arena, v, 3), medians, 3);
        const Number sixth =
            number_divide(&arena, cross_product(&arena, v[0], v[1], v[2]), number_whole(6));
        assert_int_equal(tree->cell_count, 6);
        for (size_t cell = 0; cell < 6; cell++) {
            assert_int_equal(tree->cells[cell].outline.count, 3);
            assert_true(number_equal(area_of(&arena, tree->cells[cell].outline).z, sixth));
        }
        arena_free(&arena);
    }
}

/* The first line that parts two cells has the later one on p's side. */
static void assert_back_to_front(const Tree *tree, const TreeOrder *order, const int *sides) {
    for (size_t a = 0; a < tree->cell_count; a++)
        for (size_t b = 0; b < a; b++) {
            size_t k = 0;
            while (tree->cells[a].signs[k] == tree->cells[b].signs[k])
                k++;
            assert_int_equal(order->numbers[a] > order->numbers[b],
                             tree->cells[a].signs[k] == sides[k]);
        }
}

TEST(cells_are_numbered_back_to_front) {
    Source source = {.random = {85}};
    for (int trial = 0; trial < 300; trial++) {
        Arena arena = {0};
        const Figure figure = hard_figure(&source, 8);
        const hp_vec2 p = point_near(&source, figure.lines[0].q, figure.lines[1].r);
        const Tree *tree = figure_tree(&arena, &figure);
        const TreeOrder order = tree_visit(tree, exact_point(&arena, p), NULL);
        assert_true(order.count == tree->cell_count && order.numbers[order.cell] == order.count);
        assert_true(order.path[0] == 0 &&
                    order.path[order.path_length - 1] == tree->cells[order.cell].node);
        int sides[TREE_LINE_LIMIT] = {0};
        for (size_t k = 0; k < figure.line_count; k++)
            sides[k] = oracle_side(figure.lines[k].q, figure.lines[k].r, p) < 0 ? -1 : 1;
        for (size_t i = 0; i + 1 < order.path_length; i++) {
            const TreeNode *node = &tree->nodes[order.path[i]];
            assert_int_equal(order.path[i + 1],
                             sides[node->line] > 0 ? node->positive : node->negative);
        }
        assert_back_to_front(tree, &order, sides);
        arena_free(&arena);
    }
}

/* A polygon in space that is not flat counts as convex, though a line may cross it many times. */
TEST(a_polygon_that_is_not_convex_has_room_for_all_its_crossings) {
    Source source = {.random = {86}};
    for (int trial = 0; trial < 200; trial++) {
        Arena arena = {0};
        Figure figure = hard_figure(&source, 4);
        figure.count = (size_t)random_int(&source.random, 3, 30);
        for (size_t i = 0; i < figure.count; i++)
            figure.vertices[i] = hard_point(&source);
        const Plane *lines = exact_lines(&arena, figure.lines, figure.line_count);
        const Outline clipped = figure_clip(&arena, &figure, NULL);
        for (size_t k = 0; k < figure.line_count; k++) {
            for (size_t i = 0; i < clipped.count; i++)
                assert_true(plane_side(&lines[k], clipped.points[i].at) >= 0);
            const Pieces cut =
                polygon_cut(&arena, figure_outline(&arena, &figure), &lines[k], NULL);
            for (size_t i = 0; i < cut.positive.count; i++)
                assert_true(plane_side(&lines[k], cut.positive.points[i].at) >= 0);
            for (size_t i = 0; i < cut.negative.count; i++)
                assert_true(plane_side(&lines[k], cut.negative.points[i].at) <= 0);
        }
        arena_free(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_area_is_the_oracles),
        cmocka_unit_test(an_area_with_thousands_of_denominators_is_rounded_and_says_so),
        cmocka_unit_test(cut_and_walk_split_a_flat_convex_polygon_alike),
        cmocka_unit_test(alternating_signs_give_the_cut_four_crossings_and_the_walk_two),
        cmocka_unit_test(cells_are_the_oracles_and_their_areas_add_up),
        cmocka_unit_test(sixteen_lines_can_make_137_cells),
        cmocka_unit_test(three_medians_in_tenths_give_six_triangles_of_one_area),
        cmocka_unit_test(cells_are_numbered_back_to_front),
        cmocka_unit_test(a_polygon_that_is_not_convex_has_room_for_all_its_crossings),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
