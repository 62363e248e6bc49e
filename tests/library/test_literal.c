/* The literal algorithms against the tuned ones, and against each other. */
#include "outcome.h"
#include "support/check.h"

TEST(locate_and_owns_equal_the_tuned_ones) {
    Source source = {.random = {50}};
    int seen[2][4] = {{0}}, boundary[2] = {0};
    for (int trial = 0; trial < 30000; trial++) {
        hp_vec2 p;
        const hp_triangle triangle = hard_triangle(&source, &p);
        hp_location location;
        bool owns = false;
        assert_int_equal(hp_triangle_locate(&triangle, p, &location), HP_OK);
        assert_int_equal(hp_triangle_owns(&triangle, p, &owns), HP_OK);
        assert_int_equal(hp_literal_locate(&triangle, p, NULL), location.place);
        assert_int_equal(hp_literal_owns(&triangle, p, NULL), owns);
        seen[location.degenerate][location.place]++;
        boundary[owns] += location.place == HP_ON_EDGE;
    }
    assert_true(seen[true][HP_OUTSIDE] > 20 && seen[true][HP_ON_EDGE] > 20);
    assert_true(seen[true][HP_ON_VERTEX] > 20 && boundary[false] > 20 && boundary[true] > 20);
}

TEST(a_mirrored_triangle_owns_the_edge_at_the_top_of_the_screen) {
    const hp_triangle y_up = {{{0, 0}, {8, 0}, {0, 6}}}, y_down = {{{0, 0}, {8, 0}, {0, -6}}};
    assert_false(hp_literal_owns(&y_up, (hp_vec2){3, 0}, NULL));
    assert_true(hp_literal_owns(&y_down, (hp_vec2){3, 0}, NULL));
}

static Polygon polygon_from(const hp_point *points, size_t count) {
    Polygon polygon = {.count = count};
    assert_true(count <= POLYGON_ROOM);
    for (size_t i = 0; i < count; i++)
        polygon.at[i] = points[i].at;
    return polygon;
}

static void assert_walk_gives(const Outcome *tuned, const Polygon *polygon, const hp_plane *plane) {
    const Lists lists = split_literally(WALK, polygon, plane, NULL);
    assert_int_equal(lists.ran, tuned->status == HP_OK && polygon->count >= 3);
    Outcome literal = *tuned;
    literal.positive = polygon_from(lists.positive, lists.positive_count);
    literal.negative = polygon_from(lists.negative, lists.negative_count);
    assert_identical(&literal, tuned);
}

TEST(the_walk_equals_the_tuned_split_in_space) {
    Source source = {.random = {51}};
    int irregular = 0;
    for (int trial = 0; trial < 6000; trial++) {
        Polygon polygon;
        const hp_plane plane = hard_problem(&source, &polygon);
        if (one_in(&source, 100))
            polygon.count = 2;
        const Outcome tuned = split_in_3d(&polygon, &plane);
        assert_walk_gives(&tuned, &polygon, &plane);
        irregular += tuned.irregular;
    }
    assert_true(irregular > 100);
}

TEST(the_walk_equals_the_tuned_split_in_2d) {
    Source source = {.random = {52}};
    for (int trial = 0; trial < 4000; trial++) {
        const Polygon polygon = trial % 4 ? convex_polygon(&source) : scribble(&source, true);
        const hp_line line = hard_line(&source, &polygon);
        const hp_plane plane = hp_plane_from_line(line);
        const Outcome tuned = split_in_2d(&polygon, line);
        assert_walk_gives(&tuned, &polygon, &plane);
    }
}

static void assert_same_piece(Polygon cut, Polygon walked) {
    cut = without_repeats(&cut);
    assert_true(same_cycle(&cut, &walked));
}

TEST(cut_and_walk_split_a_flat_convex_polygon_alike) {
    Source source = {.random = {53}};
    int splits = 0;
    for (int trial = 0; trial < 3000; trial++) {
        const Polygon polygon = convex_polygon(&source);
        const hp_plane plane = hard_plane(&source, &polygon);
        const Lists cut = split_literally(CUT, &polygon, &plane, NULL);
        const Lists walk = split_literally(WALK, &polygon, &plane, NULL);
        if (walk.positive_count == 0 || walk.negative_count == 0)
            continue;
        assert_same_piece(polygon_from(cut.positive, cut.positive_count),
                          polygon_from(walk.positive, walk.positive_count));
        assert_same_piece(polygon_from(cut.negative, cut.negative_count),
                          polygon_from(walk.negative, walk.negative_count));
        splits++;
    }
    assert_true(splits > 500);
}

static int crossings_in(const hp_point *points, size_t count) {
    int crossings = 0;
    for (size_t i = 0; i < count; i++)
        crossings += points[i].from != points[i].to;
    return crossings;
}

TEST(alternating_signs_give_the_cut_four_crossings_and_the_walk_two) {
    const Polygon saddle = {4, {{0, 0, 1}, {4, 0, -1}, {4, 4, 3}, {0, 4, -1}}};
    const hp_plane floor = hp_plane_from_normal((hp_vec3){0, 0, 1}, 0);
    const Lists cut = split_literally(CUT, &saddle, &floor, NULL);
    const Lists walk = split_literally(WALK, &saddle, &floor, NULL);
    assert_int_equal(crossings_in(cut.positive, cut.positive_count), 4);
    assert_int_equal(crossings_in(walk.positive, walk.positive_count), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(locate_and_owns_equal_the_tuned_ones),
        cmocka_unit_test(a_mirrored_triangle_owns_the_edge_at_the_top_of_the_screen),
        cmocka_unit_test(the_walk_equals_the_tuned_split_in_space),
        cmocka_unit_test(the_walk_equals_the_tuned_split_in_2d),
        cmocka_unit_test(cut_and_walk_split_a_flat_convex_polygon_alike),
        cmocka_unit_test(alternating_signs_give_the_cut_four_crossings_and_the_walk_two),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
