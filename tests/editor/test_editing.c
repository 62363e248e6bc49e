/* Adding, deleting, typing, nudging, keeping cuts, and undoing it all. */
#include "driver.h"

static hp_vec2 vertex(const User *user, size_t shape, size_t index) {
    return point_flat(user->editor->scene.shapes[shape]->points[index]);
}

USER_TEST(shapes_and_vertices_are_added_and_deleted_with_the_mouse_alone) {
    const Scene *scene = &user->editor->scene;
    click_on(user, "File");
    click_on(user, "New empty scene");
    click_on(user, "Add a polygon");
    click_on(user, "Add");
    click_on(user, "Polygon vertex");
    assert_int_equal(scene->shapes[0]->count, 6);
    assert_int_equal(polygon_check(scene->shapes[0]).defect, HP_DEFECT_NONE);
    click_on(user, "Edit");
    click_on(user, "Delete");
    assert_int_equal(scene->shapes[0]->count, 5);
    click_on(user, "Add");
    click_on(user, "New line");
    assert_true(shows(user, "Split in two"));
    click_on(user, "Add");
    click_on(user, "Triangle");
    assert_int_equal(scene->shape_count, 2);
    click_on(user, "Edit");
    click_on(user, "Delete");
    assert_true(scene->shape_count == 1 && scene->shapes[0]->kind == SHAPE_POLYGON);
}

USER_TEST(the_grip_moves_a_shape_and_w_reverses_it) {
    hover(user, -7, 5);
    const Point grip = handle_point(user, HANDLE_GRIP);
    drag_on_screen(user, grip, (Point){grip.x + 66, grip.y - 30});
    assert_point(vertex(user, 0, 0), -9, 2);
    assert_point(vertex(user, 0, 2), -6, 10);
    hover(user, -6, 5);
    press(user, 'w', 0);
    assert_true(shows(user, "P is right of every edge"));
}

USER_TEST(tab_selects_arrows_nudge_and_e_types) {
    for (int i = 0; i < 6; i++)
        press(user, KEY_TAB, 0);
    press(user, KEY_RIGHT, 0);
    press(user, KEY_UP, ALT);
    assert_point(vertex(user, 0, 0), -10, 1.125);
    press(user, KEY_TAB, 0);
    press(user, 'e', 0);
    assert_string_equal(user->view->dialog.field.text, "(-3, 3)");
    type_and_enter(user, "0.1, 1e-3");
    assert_point(vertex(user, 0, 1), 0.1, 1e-3);
    press(user, KEY_TAB, SHIFT);
    assert_int_equal(user->view->selected.vertex, 0);
    assert_false(user->view->setup.pinned);
}

USER_TEST(a_mistyped_point_says_why_and_keeps_the_text) {
    const Point r = handle_point(user, HANDLE_R);
    drag_on_screen(user, r, r);
    send_event(user, (Event){.kind = EVENT_PRESS, .at = r, .twice = true});
    send_event(user, (Event){.kind = EVENT_RELEASE, .at = r, .twice = true});
    type_and_enter(user, "4, -8");
    assert_true(shows(user, "Q and R must be different points"));
    press(user, KEY_BACKSPACE, 0);
    type_and_enter(user, "x");
    assert_string_equal(user->view->dialog.field.text, "4, -x");
    assert_true(user->view->dialog.failed);
    press(user, KEY_BACKSPACE, 0);
    type_and_enter(user, "7");
    assert_point(user->editor->scene.cutter.line.r, 4, -7);
}

USER_TEST(a_dent_is_allowed_and_explained) {
    drag(user, 12, 1, 8, 1);
    assert_point(vertex(user, 3, 2), 8, 1);
    assert_true(shows(user, "INVALID_POLYGON: the corner at V2 is reflex"));
    press(user, KEY_ENTER, 0);
    assert_true(shows(user, "no cut to keep"));
}

USER_TEST(kept_halves_ease_apart_and_can_be_cut_again) {
    const Scene *scene = &user->editor->scene;
    press(user, KEY_ENTER, 0);
    const hp_vec3 early = shape_centre(scene->shapes[3]);
    wait_for(user, 1000);
    assert_true(shape_centre(scene->shapes[3]).x < early.x);
    assert_int_equal(configuration_of(user, 3), HP_POSITIVE_SIDE_STRICT);
    assert_int_equal(configuration_of(user, 4), HP_NEGATIVE_SIDE_STRICT);
    drag(user, 0, -1, 13, -1);
    click_on(user, "Keep cut");
    assert_int_equal(scene->shape_count, 7);
    press(user, 'z', CTRL);
    assert_int_equal(scene->shape_count, 5);
}

USER_TEST(undo_goes_hundreds_deep_and_reset_is_one_more_step) {
    click(user, -8, 9);
    for (int i = 0; i < 300; i++)
        press(user, KEY_UP, SHIFT);
    press(user, 'r', 0);
    assert_point(vertex(user, 0, 2), -8, 9);
    press(user, 'z', CTRL);
    assert_point(vertex(user, 0, 2), -8, 309);
    for (int i = 0; i < 300; i++)
        press(user, 'z', CTRL);
    assert_point(vertex(user, 0, 2), -8, 9);
    press(user, 'y', CTRL);
    press(user, 'z', CTRL | SHIFT);
    assert_point(vertex(user, 0, 2), -8, 11);
}

USER_TEST(the_menus_work_from_the_keyboard) {
    press(user, KEY_F10, 0);
    press(user, KEY_RIGHT, 0);
    press(user, KEY_UP, 0);
    press(user, KEY_ENTER, 0);
    assert_int_equal(user->view->lesson, user->view->lesson_count);
}

USER_TEST(every_key_has_one_command_and_is_in_the_help_and_a_menu) {
    press(user, '?', 0);
    for (int command = 0; command < COMMAND_COUNT; command++)
        for (int i = 0; i < 2 && COMMANDS[command].shortcuts[i].key; i++) {
            const Shortcut shortcut = COMMANDS[command].shortcuts[i];
            assert_int_equal(command_for_key(shortcut.key, shortcut.modifiers), command);
            assert_int_not_equal(COMMANDS[command].menu, MENU_NONE);
            assert_true(shows(user, COMMANDS[command].label) &&
                        shows(user, shortcut_name(shortcut).text));
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_USER(shapes_and_vertices_are_added_and_deleted_with_the_mouse_alone),
        WITH_USER(the_grip_moves_a_shape_and_w_reverses_it),
        WITH_USER(tab_selects_arrows_nudge_and_e_types),
        WITH_USER(a_mistyped_point_says_why_and_keeps_the_text),
        WITH_USER(a_dent_is_allowed_and_explained),
        WITH_USER(kept_halves_ease_apart_and_can_be_cut_again),
        WITH_USER(undo_goes_hundreds_deep_and_reset_is_one_more_step),
        WITH_USER(the_menus_work_from_the_keyboard),
        WITH_USER(every_key_has_one_command_and_is_in_the_help_and_a_menu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
