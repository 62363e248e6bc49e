/* The 3D view: a point against a triangle in space, the axes, and drags that keep things flat. */
#include "driver.h"
#include "support/scratch.h"

#include <stdio.h>
#include <string.h>

/* Its plane is z = y, and N is (0, -64, 64). */
#define RAMP "triangle (0, 0, 0) (8, 0, 0) (0, 8, 8)\n"

static void open_ramp(User *user, const char *probe) {
    char text[160];
    snprintf(text, sizeof text, RAMP "probe %s", probe);
    restart(user, text);
}

static void drag_in_space(User *user, hp_vec3 from, hp_vec3 to) {
    drag_on_screen(user, screen_of(user, from), screen_of(user, to));
}

/* Leaves the button down. */
static void hold_height(User *user, HandleKind kind, double rise) {
    const Point from = handle_point(user, kind);
    const Point by =
        point_minus(screen_of(user, (hp_vec3){0, 0, rise}), screen_of(user, (hp_vec3){0}));
    hold_on_screen(user, from, point_step(from, by, 1));
}

USER_TEST(the_panel_gives_the_side_the_signs_and_the_weights) {
    open_ramp(user, "(2, 1, 5)");
    assert_headline(user, "P is off ABC's plane");
    assert_says(user, "answer", "positive side");
    assert_says(user, "answer", "Its foot F is inside");
    assert_contains(region_words(user, REGION_PANEL),
                    "N = AB×AC = (8, 0, 0)×(0, 8, 8) = (0, -64, 64)");
    assert_value(user, "N·AP", 1, "= +256");
    assert_true(picture_has(user, "N"));
    assert_value(user, "(AB×AP)·N", 1, "= (0, -40, 8)·(0, -64, 64) = +3072");
    assert_value(user, "(BC×BP)·N", 1, "= +3072");
    assert_value(user, "(CA×CP)·N", 1, "= +2048");
    const Point f = box_centre(labelled(user, "F")->box);
    assert_true(point_distance(f, screen_of(user, (hp_vec3){2, 3, 3})) < 45);
    click_on(user, "Weights");
    assert_contains(region_words(user, REGION_PANEL), "= (2, 3, 3)");
    assert_value(user, "Weight of A", 1, "= 3/8");
    assert_value(user, "Weight of B", 1, "= 1/4");
}

USER_TEST(each_place_is_named_and_only_p_itself_lights_the_triangle) {
    static const struct {
        const char *probe, *title, *reason;
        int lit;
    } cases[] = {{"(2, 2, 2)", "P is inside", "its own foot", 1},
                 {"(4, 4, 4)", "P is on edge BC", "one sign is 0", 1},
                 {"(0, 8, 8)", "P is on corner C", "two signs are 0", 1},
                 {"(8, 8, 8)", "P is outside", "is negative", 0},
                 {"(2, 3, 1)", "negative side", "foot F is inside", 0},
                 {"(4, -1, 1)", "positive side", "foot F is on edge AB", 0},
                 {"(2, 2)", "negative side", "foot F is inside", 0}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        open_ramp(user, cases[i].probe);
        assert_says(user, "answer", cases[i].title);
        assert_says(user, "answer", cases[i].reason);
        assert_int_equal(count_fills(user, look(user)->theme->positive), cases[i].lit);
    }
    assert_words(user, "p", "P = (2, 2, 0)");
}

USER_TEST(no_area_hidden_answers_and_no_p_give_no_foot) {
    restart(user, "triangle (0, 0, 0) (2, 2, 2) (4, 4, 4)\nprobe (1, 1, 1)");
    assert_headline(user, "P is on edge AB");
    assert_says(user, "answer", "no area");
    assert_false(picture_has(user, "N") || picture_has(user, "F") || mentions(user, "N·AP"));

    open_ramp(user, "(2, 1, 5)");
    press(user, 'h', 0);
    assert_true(has_block(user, "hidden-answer"));
    assert_value(user, "N·AP", SIGN_UNKNOWN, "= ?");
    assert_false(picture_has(user, "F") || mentions(user, "64") || mentions(user, "positive"));

    restart(user, RAMP);
    assert_false(picture_has(user, "P") || picture_has(user, "F"));
    click_on(user, "Add P");
    assert_true(picture_has(user, "P") && picture_has(user, "F"));
    restart(user, RAMP);
    press(user, 'e', 0);
    type_and_enter(user, "2, 2, 2");
    assert_headline(user, "P is inside");
}

USER_TEST(views_from_above_give_no_answer_and_lead_to_3d) {
    static const char *const keys = "13";
    for (const char *key = keys; *key; key++) {
        restart(user, "triangle (0, 0) (8, 0) (0, 8)\nprobe (1, 1, 5)");
        press(user, *key, 0);
        hover(user, 2, 2);
        assert_contains(headline_of(user)->text, "is in space");
        assert_false(has_block(user, "answer") || mentions(user, "inside"));
        assert_int_equal(count_fills(user, look(user)->theme->positive), 0);
        click_on(user, "Open the 3D view");
        assert_words(user, "p", "P = (1, 1, 5)");
    }
    restart(user, RAMP);
    assert_true(look(user)->camera.orbits);
    /* Writing z does not take a triangle off the floor. */
    restart(user, "triangle (0, 0, 0) (8, 0, 0) (0, 8, 0)");
    hover(user, 2, 2);
    assert_headline(user, "P is inside");
}

USER_TEST(a_shadow_is_no_owner_and_meets_no_goal) {
    restart(user, RAMP
            "triangle (-1, -1) (9, -1) (-1, 9)\nprobe (1, 1)\noption pinned\noption topic owners");
    press(user, '1', 0);
    click(user, -0.5, 4);
    assert_headline(user, "P has 1 owner");
    click_on(user, "Signs");
    assert_int_equal(count_fills(user, look(user)->theme->positive), 1);
    restart(user, RAMP "probe (1, 1)\ngoal probe inside : in");
    assert_false(is_solved(user));
    restart(user, "triangle (0, 0) (8, 0) (0, 8)\nprobe (1, 1)\ngoal probe inside : in");
    assert_true(is_solved(user));
}

USER_TEST(flat_triangles_stay_out_of_3d_until_t_adds_one_in_space) {
    press(user, '2', 0);
    const size_t shapes = scene_of(user)->shape_count;
    const Frame *frame = look(user);
    const size_t handles = frame->handle_count;
    for (size_t i = 0; i < handles; i++)
        assert_true(frame->handles[i].handle.kind != HANDLE_PROBE);
    assert_int_equal(count_fills(user, frame->theme->shape), 2); /* the floor's two sides */
    press(user, 't', 0);
    assert_true(look(user)->camera.orbits && picture_has(user, "A"));
    assert_false(scene_of(user)->shapes[shapes]->is_2d);
}

USER_TEST(p_keeps_its_height_through_drags_esc_undo_and_saving) {
    open_ramp(user, "(2, 1, 5)");
    drag_in_space(user, (hp_vec3){2, 1, 5}, (hp_vec3){5, 2, 5});
    assert_non_null(strstr(saved_text(user), "probe (5, 2, 5)"));
    assert_null(strstr(saved_text(user), "pinned"));
    hold_height(user, HANDLE_PROBE_HEIGHT, 2);
    assert_words(user, "p", "P = (5, 2, 7)");
    press(user, KEY_ESCAPE, 0);
    let_go(user);
    assert_words(user, "p", "P = (5, 2, 5)");
    hold_height(user, HANDLE_PROBE_HEIGHT, -1);
    let_go(user);
    assert_words(user, "p", "P = (5, 2, 4)");
    press(user, 'z', CTRL);
    assert_words(user, "p", "P = (5, 2, 5)");
    press(user, 'z', CTRL);
    assert_words(user, "p", "P = (2, 1, 5)");
}

USER_TEST(the_plane_catches_p_and_holds_it) {
    open_ramp(user, "(2, 3, 6)");
    hold_height(user, HANDLE_PROBE_HEIGHT, -3);
    let_go(user);
    assert_headline(user, "P is inside");
    drag_in_space(user, (hp_vec3){2, 3, 3}, (hp_vec3){3.02, 5.01, 5.01});
    assert_headline(user, "P is on edge BC");
    assert_words(user, "p", "P = (3, 5, 5)");

    /* Here the plane passes between two heights of the grid. */
    open_ramp(user, "(2, 3.25, 6)");
    hold_height(user, HANDLE_PROBE_HEIGHT, -2.7);
    assert_headline(user, "P is inside");
}

USER_TEST(keys_and_typing_raise_p_and_corners) {
    restart(user, "triangle (0, 0) (8, 0) (0, 8)\nprobe (1, 1)");
    press(user, 'e', 0);
    type_and_enter(user, "1, 2, 3");
    assert_headline(user, "This triangle is in space");
    press(user, '2', 0);
    press(user, KEY_TAB, 0);
    press(user, KEY_UP, CTRL);
    assert_true(scene_probe(scene_of(user)).z.nearest > 3);
    press(user, 'e', 0);
    type_and_enter(user, "1, 2");
    assert_non_null(strstr(saved_text(user), "probe (1, 2)\n"));

    open_ramp(user, "(2, 1, 5)");
    hold_height(user, HANDLE_CORNER_HEIGHT, 2);
    let_go(user);
    assert_non_null(strstr(saved_text(user), "triangle (0, 0, 2) "));
    for (int i = 0; i < 3; i++)
        press(user, KEY_TAB, 0);
    press(user, KEY_DOWN, CTRL);
    assert_true(scene_of(user)->shapes[0]->nearest[0].z < 2);
    press(user, 'e', 0);
    type_and_enter(user, "0, 0, -7");
    assert_non_null(strstr(saved_text(user), "triangle (0, 0, -7) "));
}

USER_TEST(deleting_p_brings_its_triangles_back_from_space) {
    restart(user, "triangle (0, 0) (8, 0) (0, 8)\nprobe (1, 1, 5)");
    press(user, KEY_TAB, 0);
    press(user, KEY_DELETE, 0);
    press(user, '1', 0);
    hover(user, 2, 2);
    assert_headline(user, "P is inside");
    press(user, 'z', CTRL);
    press(user, '2', 0);
    assert_words(user, "p", "P = (1, 1, 5)");
}

static bool is_exactly_flat(const Shape *polygon) {
    const Vector *points = polygon->points;
    Arena arena = {0};
    const HalfSpace rest = half_space_of_points(&arena, points[1], points[2], points[3]);
    const bool is_flat = plane_side(&rest.plane, points[0]) == 0;
    arena_free(&arena);
    return is_flat;
}

USER_TEST(a_dragged_vertex_follows_the_pointer_and_keeps_its_polygon_flat) {
    static const char *const polygons[] = {
        "polygon (0, 0, 0) (6, 0, 2) (6, 7, 3) (0, 7, 1)",               /* thirds and sevenths */
        "polygon (0, 0, 0) (7, 3, 0) (7, 3, 5) (0, 0, 5)",               /* upright */
        "polygon (0.3, 0.1, 0) (0.3, 5.7, 0) (0.3, 5, 4.9) (0.3, 0, 5)", /* upright, in decimals */
        /* No double near its first vertex is in the plane of the others. */
        "polygon (3.1, 0.7, 1.3) (-0.9, 2.3, 0.7) (-3.1, -0.7, -1.3) (0.9, -2.3, -0.7)",
        "polygon (0, 0, 2) (6, 0, 2) (6, 6, 2) (0, 6, 2)"};
    for (size_t i = 0; i < COUNT_OF(polygons); i++)
        for (int turn = 0; turn < 12; turn++) {
            restart(user, polygons[i]);
            user->held = turn % 2 ? SHIFT : 0;
            const Point from = screen_of(user, scene_of(user)->shapes[0]->nearest[0]);
            const Point to = point_step(from, (Point){cos(turn), sin(turn)}, 47);
            drag_on_screen(user, from, to);
            const Shape *polygon = scene_of(user)->shapes[0];
            assert_true(is_exactly_flat(polygon));
            assert_true(point_distance(screen_of(user, polygon->nearest[0]), to) < 10);
        }
}

USER_TEST(axes_are_named_and_numbered_and_no_text_overlaps) {
    open_ramp(user, "(2, 1, 5)");
    assert_true(picture_has(user, "x") && picture_has(user, "y") && picture_has(user, "z"));
    for (int turn = 0; turn < 48; turn++) {
        press(user, turn % 8 ? KEY_LEFT : KEY_UP, ALT);
        const Frame *frame = look(user);
        const Canvas *canvas = &frame->canvas;
        int numbers = 0;
        for (const Item *a = canvas->items; a < canvas->items + canvas->item_count; a++) {
            if (a->kind != ITEM_TEXT || a->font != FONT_MONO ||
                !box_encloses(frame->camera.box, a->box))
                continue;
            numbers++;
            for (const Item *b = canvas->items; b < canvas->items + canvas->item_count; b++)
                assert_true(b == a || b->kind != ITEM_TEXT || !box_overlaps(a->box, b->box));
        }
        assert_in_range(numbers, 2, 24);
    }
}

USER_TEST(a_raised_p_can_be_put_back_on_the_floor) {
    restart(user, "triangle (0, 0) (8, 0) (0, 8)\nprobe (1, 1, 3)\n");
    press(user, '1', 0);
    click_on(user, "Put P on the floor");
    assert_headline(user, "P is inside");
    assert_false(is_pinned(user));
    press(user, 'z', CTRL);
    assert_true(scene_probe(scene_of(user)).z.nearest == 3);
}

USER_TEST(ticks_in_tenths_are_numbered_exactly) {
    restart(user, "triangle (0.1, 0.1, 0) (0.9, 0.1, 0.1) (0.1, 0.9, 0.7)");
    assert_true(picture_has(user, "0.6"));
    const char *words = all_words(user);
    assert_false(strstr(words, "0000") || strstr(words, "9999"));
}

USER_TEST(each_of_the_nine_cases_is_the_one_that_it_shows) {
    press(user, '2', 0);
    for (int configuration = 0; configuration <= HP_INVALID_POLYGON; configuration++) {
        press(user, 'x', 0);
        assert_int_equal(configuration_shown(user), configuration);
    }
}

USER_TEST(no_tilt_takes_the_plane_off_an_edge_in_tenths) {
    restart(user, "polygon (0.1, 0.1) (0.9, 0.3) (0.8, 0.8) (0.3, 0.7)\n"
                  "line (-0.3, 0) (1.3, 0.4)\nview 3d");
    for (int tilt = 0; tilt < 90; tilt += 5) {
        assert_int_equal(configuration_shown(user), HP_POSITIVE_SIDE_EDGE);
        press(user, ']', 0);
    }
    assert_int_equal(configuration_shown(user), HP_COINCIDENT_WITH_PLANE);
}

USER_TEST(a_triangle_in_space_is_cut_by_a_plane) {
    restart(user, RAMP "plane (0, 0, 2) (1, 0, 2) (0, 1, 2)");
    click_on(user, "Cut");
    assert_says(user, "crossing", "X0 = (0, 2, 2)");
    assert_says(user, "crossing", "X1 = (6, 2, 2)");
    press(user, KEY_ENTER, 0);
    assert_int_equal(scene_of(user)->shape_count, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_USER(the_panel_gives_the_side_the_signs_and_the_weights),
        WITH_USER(each_place_is_named_and_only_p_itself_lights_the_triangle),
        WITH_USER(no_area_hidden_answers_and_no_p_give_no_foot),
        WITH_USER(views_from_above_give_no_answer_and_lead_to_3d),
        WITH_USER(a_shadow_is_no_owner_and_meets_no_goal),
        WITH_USER(flat_triangles_stay_out_of_3d_until_t_adds_one_in_space),
        WITH_USER(p_keeps_its_height_through_drags_esc_undo_and_saving),
        WITH_USER(the_plane_catches_p_and_holds_it),
        WITH_USER(keys_and_typing_raise_p_and_corners),
        WITH_USER(deleting_p_brings_its_triangles_back_from_space),
        WITH_USER(a_dragged_vertex_follows_the_pointer_and_keeps_its_polygon_flat),
        WITH_USER(axes_are_named_and_numbered_and_no_text_overlaps),
        WITH_USER(a_raised_p_can_be_put_back_on_the_floor),
        WITH_USER(ticks_in_tenths_are_numbered_exactly),
        WITH_USER(each_of_the_nine_cases_is_the_one_that_it_shows),
        WITH_USER(no_tilt_takes_the_plane_off_an_edge_in_tenths),
        WITH_USER(a_triangle_in_space_is_cut_by_a_plane),
    };
    return RUN_USER_TESTS(tests);
}
