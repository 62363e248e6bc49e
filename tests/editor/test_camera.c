/* The Camera view, as it is used. */
#include "editor/lessons.h"
#include "editor/state.h"
#include "exhibits/camera/camera.h"
#include "student.h"
#include "tidiness.h"

#include <stdlib.h>
#include <string.h>

#define FRUSTUM "frustum -2 2 -2 2 2 10\n"
#define CUT_BY_FOUR                                                                                \
    "triangle (-4,-1,-5) (7,2,-14) (1,3,2)\nvalues u 0 1 1/4\nvalues v 0 0.2 1\n"                  \
    "frustum -1 3 -1 2 1.5 12\noption screen 32 24\n"

static Point on_pixel(User *user, int x, int y) {
    look(user);
    const Camera camera = camera_of_screen(user->editor->display, false);
    return camera_project(&camera, (hp_vec3){x + 0.5, y + 0.5, 0});
}

/* It misses by a little, as a hand does. */
static void drag_corner(User *user, hp_vec3 from, hp_vec3 to) {
    drag_on_screen(user, screen_of(user, from), point_step(screen_of(user, to), (Point){3, -2}, 1));
}

USER_TEST(without_a_frustum_it_opens_its_example_and_leaves_the_scene_as_it_was) {
    char *before = memory_copy_text(saved_text(user));
    press(user, '5', 0);
    assert_headline(user, "4 corners are left");
    assert_row(user, "near", "C", -1, "(3, -1, -6.5, -1) -7.5");
    assert_says(user, "crossing", "= (2, 4/3, -2, 2)");
    click_on(user, "Back to my scene");
    assert_string_equal(saved_text(user), before);
    free(before);
}

USER_TEST(a_corner_is_dragged_behind_the_eye_in_whole_numbers_on_a_desk_and_a_phone) {
    for (int is_phone = 0; is_phone < 2; is_phone++) {
        restart(user, "triangle (-6,-4,-8) (0,6,-8) (3,0,-5)\n" FRUSTUM);
        resize(user, is_phone ? 390 : 1280, 800);
        assert_headline(user, "Nothing is cut away");
        drag_corner(user, (hp_vec3){3, 0, -5}, (hp_vec3){3, -1, 2});
        assert_exactly(scene_of(user)->shapes[0]->points[2], "(3, -1, 2)");
        click_on(user, "Skip clipping");
        assert_headline(user, "C lands on the wrong side");
        assert_says(user, "landing", "= (-6, 18)");
        drag_corner(user, (hp_vec3){3, -1, 2}, (hp_vec3){3, -1, 0});
        assert_headline(user, "C lands nowhere");
        press(user, 'z', CTRL);
        assert_headline(user, "C lands on the wrong side");
    }
}

USER_TEST(a_drag_elsewhere_orbits_and_a_polygon_stays_flat) {
    restart(user, "polygon (-2,-2,-5) (2,-2,-5) (2,2,-5) (-2,2,-5)\n" FRUSTUM);
    drag_on_screen(user, (Point){200, 100}, (Point){320, 100});
    assert_non_null(strstr(saved_text(user), "option viewpoint 11 13"));
    drag_corner(user, (hp_vec3){2, 2, -5}, (hp_vec3){3, 4, -5});
    assert_exactly(scene_of(user)->shapes[0]->points[2], "(3, 4, -5)");
}

USER_TEST(pointing_at_a_pixel_gives_both_workings_and_a_click_keeps_it) {
    press(user, '5', 0);
    press(user, 'm', 0);
    assert_headline(user, "220 pixels are filled");
    assert_false(picture_has(user, "P"));
    move_on_screen(user, on_pixel(user, 14, 12));
    assert_true(picture_has(user, "P") && is_painted(user, "-168/59)"));
    press(user, 'm', 0);
    drag_on_screen(user, on_pixel(user, 14, 12), on_pixel(user, 14, 12));
    move_on_screen(user, on_pixel(user, 12, 4));
    assert_says(user, "pixel", "(12, 4)");
    click_on(user, "Values");
    assert_headline(user, "u is ≈0.573, not ≈0.402");
    assert_says(user, "flat", "= 76/189");
    assert_says(user, "right", "= 304/531");
    assert_says(user, "other-value", "v is 85/354");
    for (int step = 0; step < 10; step++)
        press(user, KEY_RIGHT, 0);
    assert_string_equal(code_value(user, "return"), "304/531");
    press(user, ']', 0);
    assert_non_null(strstr(saved_text(user), "option pixel 15 12"));
}

USER_TEST(another_rule_fills_the_seam_twice_or_not_at_all) {
    for (const char *key = "5mx"; *key; key++)
        press(user, *key, 0);
    assert_headline(user, "19 pixels are filled twice");
    click_on(user, "See it go wrong");
    assert_headline(user, "19 pixels are missed");
    click_on(user, "Top-left");
    assert_non_null(strstr(headline_of(user)->text, "pixels are filled"));
    assert_null(strstr(headline_of(user)->text, "twice"));
}

USER_TEST(each_tab_steps_through_its_own_code) {
    press(user, '5', 0);
    for (int step = 0; step < 3; step++)
        press(user, KEY_RIGHT, 0);
    assert_headline(user, "A is on the positive side of the near plane");
    assert_says(user, "working", "w + z' = +15");
    click_on(user, "Next plane");
    assert_headline(user, "What the near plane keeps goes in next");
    click_on(user, "Project");
    assert_string_equal(code_value(user, "v[i].x"), "-3/4");
    for (int step = 0; step < 17; step++)
        press(user, KEY_RIGHT, 0);
    assert_headline(user, "The fan gets the triangle A X0 X1");
    assert_says(user, "remark", "220 pixels");
}

USER_TEST(a_pasted_frustum_replaces_the_lines_and_a_new_triangle_is_in_view) {
    restart(user, "line x = 1");
    send_event(user, (Event){.kind = EVENT_PASTE, .text = FRUSTUM});
    assert_headline(user, "Nothing to see");
    click_on(user, "Add a triangle");
    assert_headline(user, "Nothing is cut away");
    press(user, 'z', CTRL);
    press(user, 'z', CTRL);
    assert_headline(user, "No frustum");
}

USER_TEST(a_corner_has_one_name_in_every_view_and_one_that_is_cut_away_is_a_y) {
    restart(user, CUT_BY_FOUR);
    assert_says(user, "crossing", "Y0 = B + t·(C - B)");
    for (const char *key = "m2"; *key; key++) {
        press(user, *key, 0);
        assert_true(picture_has(user, "B") && picture_has(user, "X1"));
        assert_string_equal(row_of(user, *key == 'm' ? "places" : "corners", "X1")->cells[2],
                            *key == 'm' ? "(113/9, 28/3)" : "(41/9, 4/3, -12)");
    }
    assert_row(user, "corners", "X0", 0, "AB∩left (-182/51, -15/17, -91/17)");
}

USER_TEST(a_pasted_screen_is_used_and_long_fractions_are_shown_in_full) {
    press(user, '5', 0);
    send_event(user, (Event){.kind = EVENT_PASTE, .text = CUT_BY_FOUR});
    click_on(user, "Project");
    assert_headline(user, "248 pixels are filled");
    assert_true(is_painted(user, "(-91/17, ") && is_painted(user, "= (((-91/17)/(91/17) + 1)·16"));
}

static void page_down_to(User *user, const char *headline) {
    for (int clicks = 0; clicks < 40 && strcmp(headline_of(user)->text, headline) != 0; clicks++)
        press(user, KEY_PAGE_DOWN, 0);
    assert_headline(user, headline);
}

USER_TEST(a_clicker_shows_the_values_at_a_crossing_and_goes_through_all_three_tabs) {
    restart(user, CUT_BY_FOUR);
    press(user, KEY_F5, 0);
    page_down_to(user, "The edge crosses the near plane at Y0");
    assert_true(is_painted(user, "t = 25/32") && is_painted(user, "= 0.4140625"));
    page_down_to(user, "What the left plane keeps goes in next");
    assert_false(is_painted(user, "nothing"));
    page_down_to(user, "248 pixels are filled");
    press(user, KEY_PAGE_UP, 0);
    assert_headline(user, "6 corners are left");
    page_down_to(user, "Divide the weight of X0 by its w");
}

USER_TEST(a_talk_on_weights_ends_with_the_blend_and_the_values_at_p_say_whose_they_are) {
    restart(user,
            "triangle (0,0) (6,0) (1,5)\nvalues u 0 1 0.5\nprobe (2,1)\noption topic weights");
    press(user, KEY_F5, 0);
    assert_true(picture_has(user, "at P"));
    page_down_to(user, "The weights blend the values at P");
    assert_says(user, "value", "= 0.4");
}

USER_TEST(another_rule_is_shown_on_the_users_shape_or_else_an_example_is_announced) {
    restart(user,
            "polygon (-2,-2,-4) (2,-2,-4) (2,2,-4) (-2,2,-4)\noption topic project\n" FRUSTUM);
    press(user, 'x', 0);
    assert_headline(user, "12 pixels are filled twice");
    restart(user, "option topic project\n" CUT_BY_FOUR);
    press(user, 'x', 0);
    assert_true(is_painted(user, "This is an example"));
    press(user, 'z', CTRL);
    assert_headline(user, "248 pixels are filled");
}

USER_TEST(every_page_of_practice_leads_to_the_camera_where_w_of_0_is_marked) {
    lesson_open(user->editor, PRACTICE_LESSON - 1, AT_FIRST_PAGE);
    for (size_t page = 1; page < count_pages(PRACTICE_LESSON - 1); page++)
        press(user, KEY_PAGE_DOWN, 0);
    assert_true(is_painted(user, "camera."));
    for (size_t page = 0; page < count_pages(PRACTICE_LESSON); page++) {
        press(user, KEY_PAGE_DOWN, 0);
        assert_true(is_painted(user, "Next chapter: The camera"));
    }
    click_on(user, "Next chapter: The camera →");
    assert_int_equal(lesson_shown(user), PRACTICE_LESSON + 1);
    assert_true(picture_has(user, "w = 0"));
}

USER_TEST(the_course_says_why_to_divide_by_w) {
    lesson_open(user->editor, 24, AT_FIRST_PAGE);
    press(user, KEY_PAGE_DOWN, 0);
    click_on(user, "Twice as much as b");
    assert_says(user, "explanation", "multiplies each weight by its corner's w");
    press(user, KEY_PAGE_DOWN, 0);
    click_on(user, "Show me");
    assert_says(user, "working", "(0.5/wC) / (0.5/wB + 0.5/wC)");
}

USER_TEST(awkward_scenes_are_drawn_tidily_in_every_tab) {
    static const char *const SCENES[] = {
        "triangle (0,0,0) (4,0,-6) (0,4,-6)\noption skip-clipping\n" FRUSTUM,
        "triangle (1,1,3) (4,0,6) (0,4,6)\ntriangle (0,0,-3) (4,0,-6) (0,4,-6)\n" FRUSTUM,
        "polygon (0,0,-4) (4,0,-4) (1,1,-4) (0,4,-4)\n" FRUSTUM,
        "polygon (-3,-3,-4) (3,-3,-9) (3,3,-4) (-3,3,-9)\nvalues k 1 1 1 1\n" FRUSTUM,
        "triangle (-90,-40,-30) (70,-50,9) (3,80,1)\noption screen 256 3\n" FRUSTUM,
        "triangle (-6e300,-4e300,-8e300) (0,6e300,-8e300) (3e300,1,1e-300)\noption skip-clipping\n"
        "values u -1e308 1e308 0\nfrustum -2e300 2e300 -2e300 2e300 2e300 1e301",
        "triangle (-6,-4,-8) (0,6,-8) (3,-1,1)\nfrustum -1e-100 1e-100 -1e-100 1e-100 1e-100 "
        "1e100"};
    for (size_t i = 0; i < COUNT_OF(SCENES); i++) {
        restart(user, SCENES[i]);
        for (const char *key = "]>>>>m>>>>m>>>>"; *key; key++) {
            press(user, *key == '>' ? KEY_RIGHT : *key, 0);
            if (*key == 'm')
                press(user, KEY_ESCAPE, 0);
            assert_null(strstr(all_words(user), "nan"));
            if (i < 5)
                assert_tidy(user, SCENES[i]);
            const Canvas *canvas = &look(user)->canvas;
            for (size_t j = 0; j < canvas->point_count; j++)
                assert_true(box_contains((Box){-2000, -2000, 6000, 6000}, canvas->points[j]));
        }
        rasterise(user);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_USER(without_a_frustum_it_opens_its_example_and_leaves_the_scene_as_it_was),
        WITH_USER(a_corner_is_dragged_behind_the_eye_in_whole_numbers_on_a_desk_and_a_phone),
        WITH_USER(a_drag_elsewhere_orbits_and_a_polygon_stays_flat),
        WITH_USER(pointing_at_a_pixel_gives_both_workings_and_a_click_keeps_it),
        WITH_USER(another_rule_fills_the_seam_twice_or_not_at_all),
        WITH_USER(each_tab_steps_through_its_own_code),
        WITH_USER(a_pasted_frustum_replaces_the_lines_and_a_new_triangle_is_in_view),
        WITH_USER(a_corner_has_one_name_in_every_view_and_one_that_is_cut_away_is_a_y),
        WITH_USER(a_pasted_screen_is_used_and_long_fractions_are_shown_in_full),
        WITH_USER(a_clicker_shows_the_values_at_a_crossing_and_goes_through_all_three_tabs),
        WITH_USER(a_talk_on_weights_ends_with_the_blend_and_the_values_at_p_say_whose_they_are),
        WITH_USER(another_rule_is_shown_on_the_users_shape_or_else_an_example_is_announced),
        WITH_USER(every_page_of_practice_leads_to_the_camera_where_w_of_0_is_marked),
        WITH_USER(the_course_says_why_to_divide_by_w),
        WITH_USER(awkward_scenes_are_drawn_tidily_in_every_tab),
    };
    return RUN_USER_TESTS(tests);
}
