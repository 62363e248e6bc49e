/* Each of the library's results is the taught algorithm's, rounded once. The two share no code. */
#include "exact.h"
#include "library/outcome.h"
#include "support/check.h"

static void assert_same_location(hp_location a, hp_location b) {
    assert_int_equal(a.place, b.place);
    assert_int_equal(a.index, b.index);
    assert_int_equal(a.degenerate, b.degenerate);
    assert_memory_equal(a.signs, b.signs, sizeof a.signs);
}

TEST(locate_contains_owns_and_the_shortcut) {
    Source source = {.random = {50}};
    int seen[2][4] = {{0}}, boundary[2] = {0}, fooled = 0;
    for (int trial = 0; trial < 15000; trial++) {
        Arena arena = {0};
        hp_vec2 at;
        const hp_triangle triangle = hard_triangle(&source, &at);
        const Vector *corners = exact_points(&arena, triangle.corners, 3);
        const Vector p = exact_point(&arena, at);
        hp_location location;
        bool contains = false, owns = false;
        assert_int_equal(hp_triangle_locate(&triangle, at, &location), HP_OK);
        assert_int_equal(hp_triangle_contains(&triangle, at, &contains), HP_OK);
        assert_int_equal(hp_triangle_owns(&triangle, at, &owns), HP_OK);
        const bool classic = hp_triangle_classic(&triangle, at);
        assert_same_location(triangle_locate(corners, p, NULL), location);
        assert_int_equal(triangle_owns(corners, p, false, NULL), owns);
        assert_int_equal(triangle_shortcut(corners, p, NULL), classic);
        assert_int_equal(triangle_covers(corners, p, RULE_CLASSIC), classic);
        assert_int_equal(triangle_covers(corners, p, RULE_STRICT), location.place == HP_INSIDE);
        assert_int_equal(triangle_covers(corners, p, RULE_INCLUSIVE), contains);
        assert_int_equal(triangle_covers(corners, p, RULE_TOP_LEFT), owns);
        seen[location.degenerate][location.place]++;
        boundary[owns] += location.place == HP_ON_EDGE;
        fooled += classic != contains;
        arena_free(&arena);
    }
    assert_true(seen[true][HP_OUTSIDE] > 20 && seen[true][HP_ON_EDGE] > 20);
    assert_true(seen[true][HP_ON_VERTEX] > 20 && boundary[false] > 20 && boundary[true] > 20);
    assert_true(fooled > 500);
}

TEST(owning_with_y_down_is_owning_the_mirror_image) {
    Source source = {.random = {54}};
    for (int trial = 0; trial < 5000; trial++) {
        Arena arena = {0};
        hp_vec2 at;
        hp_triangle triangle = hard_triangle(&source, &at);
        const Vector *corners = exact_points(&arena, triangle.corners, 3);
        const Vector p = exact_point(&arena, at);
        for (int i = 0; i < 3; i++)
            triangle.corners[i].y *= -1;
        bool owns = false;
        assert_int_equal(hp_triangle_owns(&triangle, (hp_vec2){at.x, -at.y}, &owns), HP_OK);
        assert_int_equal(triangle_owns(corners, p, true, NULL), owns);
        assert_int_equal(triangle_covers(corners, p, RULE_TOP_LEFT_Y_DOWN), owns);
        arena_free(&arena);
    }
}

TEST(the_weights) {
    Source source = {.random = {55}};
    for (int trial = 0; trial < 3000; trial++) {
        Arena arena = {0};
        hp_vec2 p;
        const hp_triangle triangle = hard_triangle(&source, &p);
        double rounded[3];
        Number w[3];
        const bool has_area = triangle_weights(&arena, exact_points(&arena, triangle.corners, 3),
                                               exact_point(&arena, p), w, NULL);
        assert_int_equal(hp_triangle_weights(&triangle, p, rounded),
                         has_area ? HP_OK : HP_ERROR_NO_AREA);
        for (int i = 0; i < 3 && has_area; i++)
            assert_int_equal(bits_of(rounded[i]), bits_of(w[i].nearest));
        arena_free(&arena);
    }
}

TEST(a_point_in_a_polygon) {
    Source source = {.random = {90}};
    int seen[4] = {0};
    for (int trial = 0; trial < 3000; trial++) {
        Arena arena = {0};
        Polygon polygon = convex_polygon(&source);
        const hp_vec2 p = hard_line(&source, &polygon).q;
        hp_vec2 v[POLYGON_ROOM];
        flatten(&polygon, v);
        if (one_in(&source, 8))
            polygon.count = (size_t)random_int(&source.random, 0, 2);
        size_t index = 0;
        hp_place place = HP_OUTSIDE;
        assert_int_equal(hp_polygon2_locate(v, polygon.count, p, &place, &index), HP_OK);
        const PolygonPlace taught = polygon_inside(exact_vertices(&arena, &polygon), polygon.count,
                                                   exact_point(&arena, p), NULL);
        assert_int_equal(taught.place, place);
        assert_true(place == HP_INSIDE || place == HP_OUTSIDE || taught.index == index);
        seen[place]++;
        arena_free(&arena);
    }
    for (int place = 0; place < 4; place++)
        assert_true(seen[place] > 100);
}

static void assert_rounds_to(Outline exact, const Polygon *piece) {
    const Polygon rounded = rounded_piece(exact);
    assert_int_equal(rounded.count, piece->count);
    for (size_t i = 0; i < rounded.count; i++)
        assert_true(same_point(rounded.at[i], piece->at[i]));
}

static void assert_walk_gives(const Outcome *outcome, const Polygon *polygon, hp_plane plane) {
    Arena arena = {0};
    Plane exact;
    const bool has_normal = exact_plane(&arena, plane, &exact);
    assert_int_equal(outcome->status, has_normal ? HP_OK : HP_ERROR_ZERO_NORMAL);
    if (has_normal) {
        const Pieces pieces = polygon_walk(&arena, exact_outline(&arena, polygon), &exact, NULL);
        assert_rounds_to(pieces.positive, &outcome->positive);
        assert_rounds_to(pieces.negative, &outcome->negative);
    }
    arena_free(&arena);
}

TEST(the_split_in_space) {
    Source source = {.random = {51}};
    int irregular = 0;
    for (int trial = 0; trial < 3000; trial++) {
        Polygon polygon;
        const hp_plane plane = hard_problem(&source, &polygon);
        const Outcome outcome = split_in_3d(&polygon, &plane);
        assert_walk_gives(&outcome, &polygon, plane);
        irregular += outcome.irregular;
    }
    assert_true(irregular > 100);
}

TEST(the_split_in_2d) {
    Source source = {.random = {52}};
    for (int trial = 0; trial < 2000; trial++) {
        const Polygon polygon = trial % 4 ? convex_polygon(&source) : scribble(&source, true);
        const hp_line line = hard_line(&source, &polygon);
        const Outcome outcome = split_in_2d(&polygon, line);
        assert_walk_gives(&outcome, &polygon, hp_plane_from_line(line));
    }
}

TEST(the_clip) {
    Source source = {.random = {82}};
    int empty = 0;
    for (int trial = 0; trial < 1500; trial++) {
        Arena arena = {0};
        const Figure figure = figure_with_a_remainder(&source, 8);
        const Clipped taught = rounded_clip(figure_clip(&arena, &figure, NULL));
        const Clipped clipped = clip_of(&figure);
        assert_same_points(&taught, &clipped);
        empty += clipped.count == 0;
        arena_free(&arena);
    }
    assert_in_range(empty, 100, 900);
}

static Polygon polygon_to_check(Source *source) {
    if (one_in(source, 2))
        return one_in(source, 2) ? convex_polygon(source) : tilted_polygon(source);
    if (one_in(source, 8)) { /* twice round */
        Polygon twice = convex_polygon(source);
        const size_t count = twice.count;
        for (size_t i = 0; i < count && 2 * count <= POLYGON_ROOM; i++)
            twice.at[twice.count++] = twice.at[i];
        return twice;
    }
    Polygon polygon = scribble(source, !one_in(source, 3));
    if (one_in(source, 8)) /* all on one line */
        for (size_t i = 0; i < polygon.count; i++)
            polygon.at[i].y = polygon.at[i].z = polygon.at[i].x;
    if (one_in(source, 3))
        polygon.count = (size_t)random_int(&source->random, 0, 3);
    return polygon;
}

TEST(the_check) {
    Source source = {.random = {56}};
    int seen[HP_DEFECT_WINDS_AGAIN + 1] = {0};
    for (int trial = 0; trial < 6000; trial++) {
        Arena arena = {0};
        const Polygon polygon = polygon_to_check(&source);
        hp_check check;
        assert_int_equal(hp_polygon3_check(polygon.at, polygon.count, &check), HP_OK);
        const hp_check taught = polygon_check(exact_vertices(&arena, &polygon), polygon.count);
        assert_int_equal(taught.defect, check.defect);
        assert_int_equal(taught.vertex, check.vertex);
        seen[check.defect]++;
        arena_free(&arena);
    }
    for (int defect = 0; defect <= HP_DEFECT_WINDS_AGAIN; defect++)
        assert_true(seen[defect] > 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(locate_contains_owns_and_the_shortcut),
        cmocka_unit_test(owning_with_y_down_is_owning_the_mirror_image),
        cmocka_unit_test(the_weights),
        cmocka_unit_test(a_point_in_a_polygon),
        cmocka_unit_test(the_split_in_space),
        cmocka_unit_test(the_split_in_2d),
        cmocka_unit_test(the_clip),
        cmocka_unit_test(the_check),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
