/* The Camera view, as it is used. */
#include "editor/state.h"
#include "exhibits/camera/camera.h"
#include "tidiness.h"

#include <stdlib.h>
#include <string.h>

#define FRUSTUM "frustum -2 2 -2 2 2 10\n"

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
    assert_headline(user, "A is on the positive side of near");
    assert_says(user, "working", "w + z' = +15");
    click_on(user, "Next plane");
    assert_headline(user, "What near left goes in next");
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
        WITH_USER(awkward_scenes_are_drawn_tidily_in_every_tab),
    };
    return RUN_USER_TESTS(tests);
}
