/* Windows: reading, dragging, saving and removing them, and making one of a shape. */
#include "driver.h"
#include "support/scratch.h"

#include <string.h>

#define SUBJECT "polygon (1, 1) (9, 2) (4, 8)\n"
#define BOX "window (3, 0) (7, 5)\n"

static void assert_saved(User *user, const char *statements) {
    assert_string_equal(saved_text(user), phrase_of("halfplane 3\n%s", statements).text);
}

USER_TEST(a_window_opens_on_clip_and_is_saved_as_one) {
    restart(user, SUBJECT "window (7, 0) (3, 5) # the screen\n");
    assert_headline(user, "5 corners are left");
    assert_words(user, "area", "area = 13.85");
    assert_null(strstr(region_words(user, REGION_PANEL), "Add a window"));
    assert_saved(user, SUBJECT "window (3, 0) (7, 5) # the screen\n");
    click_on(user, "Cut");
    assert_saved(user, SUBJECT "window (3, 0) (7, 5) # the screen\noption topic cut\n");
    restart(user, "triangle (1, 1) (9, 2) (4, 8)\nwindow (20, 0) (21, 5)\n");
    assert_says(user, "answer", "The left line removes the last of it");
}

USER_TEST(so_does_an_inequality_even_if_it_is_pasted) {
#define SQUARE "polygon (0, 0) (6, 0) (6, 6) (0, 6)\n"
    restart(user, SQUARE "line 3x + y <= 9");
    assert_words(user, "area", "area = 12");
    restart(user, SQUARE);
    buffer_add(&user->host->clipboard, "3x + y <= 9");
    press(user, 'v', CTRL);
    assert_words(user, "area", "area = 12");
    assert_contains(region_words(user, REGION_PANEL), "3x + y ≤ 9");
    restart(user, SQUARE "line 3x + y <= 5");
    assert_words(user, "area", "area = 25/6");
    restart(user, SQUARE "line 7x + 3y <= 17");
    assert_words(user, "area", "area = 289/42 ≈ 6.881");
}

USER_TEST(a_box_stays_a_box) {
    restart(user, SUBJECT BOX);
    drag(user, 7, 0, 8, 1);
    assert_saved(user, SUBJECT "window (3, 1) (8, 5)\n");
    drag(user, 3, 5, 2, 6);
    assert_saved(user, SUBJECT "window (2, 1) (8, 6)\n");
    drag(user, 7, 6, 8, 7);
    assert_saved(user, SUBJECT "window (3, 2) (9, 7)\n");
    assert_int_equal(undo_all(user), 3);
    assert_saved(user, SUBJECT BOX);
}

USER_TEST(a_corner_stops_before_it_spoils_the_window) {
    static const char *const cases[][2] = {
        {"window (0, 0) (6, 0) (7, 6) (0, 6)\n", "window (0, 0) (6, 0) (6, 7) (0, 6)\n"},
        {"window (0, 0) (0, 6) (7, 6) (6, 0)\n", "window (0, 0) (0, 6) (6, 7) (6, 0)\n"},
        {"window (3, 3) (7, 6)\n", "window (3, 3) (6, 7)\n"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        restart(user, phrase_of(SUBJECT "%s", cases[i][0]).text);
        hold_on_screen(user, screen_of(user, (hp_vec3){7, 6, 0}),
                       screen_of(user, (hp_vec3){6, 7, 0}));
        move_on_screen(user, screen_of(user, (hp_vec3){2, 2, 0}));
        assert_says(user, "notice", "stays convex");
        let_go(user);
        assert_saved(user, phrase_of(SUBJECT "%s", cases[i][1]).text);
    }
}

USER_TEST(delete_removes_the_whole_window) {
    restart(user, SUBJECT "line (0, 3) (1, 3)\n" BOX "line (0, 7) (-1, 7)\n");
    click(user, 7, 0);
    press(user, KEY_DELETE, 0);
    assert_says(user, "notice", "Deleted the window");
    assert_saved(user, SUBJECT "line (0, 3) (1, 3)\nline (0, 7) (-1, 7)\noption topic clip\n");
    assert_int_equal(undo_all(user), 1);
    assert_contains(saved_text(user), BOX);
}

USER_TEST(a_window_with_a_flipped_line_is_saved_as_lines) {
    restart(user, SUBJECT "window (0, 0) (6, 0) (0, 6)\n");
    click(user, 4, 0);
    press(user, 'f', 0);
    assert_contains(saved_text(user),
                    "line (6, 0) (0, 0)\nline (6, 0) (0, 6)\nline (0, 6) (0, 0)\n");
    press(user, 'f', 0);
    assert_contains(saved_text(user), "window (0, 0) (6, 0) (0, 6)\n");
}

USER_TEST(one_of_two_shapes_is_clipped_to_the_other) {
    restart(user, SUBJECT "polygon (3, 0) (7, 0) (7, 5) (3, 5) (3, 0)\n");
    click_on(user, "Clip to the other");
    assert_words(user, "area", "area = 13.85");
    assert_saved(user, SUBJECT "window (3, 0) (7, 0) (7, 5) (3, 5)\n");
    assert_null(button_for(user, "clip-to-other"));
    assert_int_equal(undo_all(user), 1);
    assert_non_null(button_for(user, "clip-to-other"));

    restart(user, "triangle (0, 0) (4, 0) (0, 4)\ntriangle (0, 0) (4, 4) (4, 0)\noption focus 2\n");
    click_on(user, "Clip to the other");
    assert_words(user, "area", "area = 4");
    assert_contains(saved_text(user), "window (0, 0) (4, 0) (0, 4)\n");

    restart(user, SUBJECT "polygon (0, 0) (8, 0) (2, 2) (0, 8)\n");
    click_on(user, "Clip to the other");
    assert_says(user, "notice", "the corner at V2 is reflex");
    assert_false(can_undo(user));
}

USER_TEST(a_closed_ring_of_three_has_a_triangles_tabs) {
    restart(user,
            "halfplane 3\npolygon (0, 0) (8, 0) (0, 8) (0, 0)\nprobe (4, 0)\noption pinned\n");
    click_on(user, "Signs");
    assert_headline(user, "P is on edge AB");
    drag(user, 0, 0, 1, 1);
    press(user, 'w', 0);
    assert_contains(saved_text(user), "polygon (1, 1) (0, 8) (8, 0) (1, 1)\n");
    assert_headline(user, "P is outside");
}

USER_TEST(undo_leads_back_to_the_tab_that_an_edit_left_and_pieces_are_not_clipped) {
    restart(user, "polygon (0, 0) (20, 0) (22, 6) (16, 9) (1, 5)\n");
    send_event(user, (Event){.kind = EVENT_PASTE, .text = "x = 10"});
    send_event(user, (Event){.kind = EVENT_PASTE, .text = "y = 3"});
    assert_says(user, "notice", "The panel has turned to Clip");
    press(user, 'z', CTRL);
    press(user, 'y', CTRL);
    assert_contains(saved_text(user), "option topic clip");
    press(user, 'z', CTRL);
    press(user, KEY_ENTER, 0);
    assert_int_equal(scene_of(user)->shape_count, 2);
    assert_null(button_for(user, "clip-to-other"));
    /* The piece that the panel lists has five corners, and the stronger fill. */
    assert_contains(region_words(user, REGION_PANEL), "(22, 6)");
    const Canvas *canvas = &look(user)->canvas;
    int alphas[6] = {0}; /* by the number of corners */
    for (const Item *item = canvas->items; item < canvas->items + canvas->item_count; item++)
        if (item->kind == ITEM_FILL && item->count < COUNT_OF(alphas) && item->color.alpha < 255)
            alphas[item->count] = item->color.alpha;
    assert_true(alphas[4] > 0 && alphas[5] > 2 * alphas[4]);

    /* A tab that the user chose stays. */
    press(user, 'z', CTRL);
    click_on(user, "Walk");
    press(user, 'z', CTRL);
    assert_contains(saved_text(user), "option topic walk");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_USER(a_window_opens_on_clip_and_is_saved_as_one),
        WITH_USER(so_does_an_inequality_even_if_it_is_pasted),
        WITH_USER(a_box_stays_a_box),
        WITH_USER(a_corner_stops_before_it_spoils_the_window),
        WITH_USER(delete_removes_the_whole_window),
        WITH_USER(a_window_with_a_flipped_line_is_saved_as_lines),
        WITH_USER(one_of_two_shapes_is_clipped_to_the_other),
        WITH_USER(a_closed_ring_of_three_has_a_triangles_tabs),
        WITH_USER(undo_leads_back_to_the_tab_that_an_edit_left_and_pieces_are_not_clipped),
    };
    return RUN_USER_TESTS(tests);
}
