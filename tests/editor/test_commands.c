/* The table of commands, over a tour of the views and the lessons: every button names a row of it,
 * and a key never has two meanings by accident. */
#include "editor/state.h"
#include "student.h"

static bool is_a_command(const Shell *shell, Action action) {
    for (int i = 0; i < shell->entry_count; i++)
        if (action_is(action, shell->entries[i].action.command))
            return action_is(action, "exhibit") == (action.handler != NULL);
    return false;
}

/* Returns how many there were. */
static size_t check_buttons(User *user) {
    const Frame *frame = look(user);
    size_t count = 0;
    for (const Area *area = frame->areas; area < frame->areas + frame->area_count; area++) {
        if (area->kind != AREA_BUTTON && area->kind != AREA_SLIDER)
            continue;
        if (!is_a_command(&user->editor->shell, area->action))
            fail_msg("a button names \"%s\"", area->action.command ? area->action.command : "");
        count++;
    }
    return count;
}

static bool share_a_key(const Entry *a, const Entry *b) {
    for (int i = 0; i < 2; i++)
        if (a->shortcuts[i].key && entry_has_key(b, a->shortcuts[i].key, a->shortcuts[i].modifiers))
            return true;
    return false;
}

static void check_keys(const Shell *shell) {
    const Entry *end = shell->entries + shell->entry_count;
    for (const Entry *a = shell->entries; a < end; a++)
        for (const Entry *b = a + 1; b < end; b++)
            if (a->is_available && b->is_available && share_a_key(a, b))
                fail_msg("\"%s\" and \"%s\" share a key", a->label, b->label);
}

static void check(User *user) {
    assert_true(check_buttons(user) > 0);
    check_keys(&user->editor->shell);
}

static void press_and_check(User *user, int key, unsigned modifiers) {
    press(user, key, modifiers);
    check(user);
}

static void tour_views(User *user, const char *scene) {
    for (int view = 0; table_view(view); view++) {
        restart(user, scene);
        press_and_check(user, table_view(view)->key, 0);
        assert_int_equal(user->editor->display->setup.view, view);
        for (int tab = 0; tab < TAB_LIMIT; tab++) {
            press_and_check(user, KEY_RIGHT, 0);
            press(user, KEY_ESCAPE, 0);
            press_and_check(user, 'm', 0);
        }
    }
}

USER_TEST(in_every_view_and_tab) {
    tour_views(user, NULL);
    tour_views(user, "");
    tour_views(user, "polygon (0,0) (6,0) (7,5) (1,6)\nline (1,-1) (5,8)\nline (-1,2) (8,3)\n");
    tour_views(user, "polygon (0,0,0) (6,0,1) (6,6,1) (0,6,0)\nplane (1,0,0) 3\n");
    tour_views(user, "triangle (0,0,1) (6,0,1) (0,6,3)\nprobe (1,1,4)\n");
}

/* If this fails, move the new view to the end of EXHIBITS. */
TEST(the_views_that_are_named_by_place_keep_their_places) {
    assert_string_equal(table_view(HOME_VIEW)->word, "board");
    assert_string_equal(table_view(ORBITING_VIEW)->word, "3d");
    assert_string_equal(table_view(FRUSTUM_VIEW)->word, "camera");
    assert_string_equal(table_view(MAGNIFYING_VIEW)->word, "magnifier");
}

USER_TEST(in_menus_dialogs_and_the_help) {
    press_and_check(user, KEY_F10, 0);
    for (int menu = 1; menu < MENU_ALL; menu++)
        press_and_check(user, KEY_RIGHT, 0);
    press(user, KEY_ESCAPE, 0);
    static const Shortcut openers[] = {{'?', 0}, {'e', 0}, {'o', CTRL}, {'s', CTRL}, {'e', CTRL}};
    for (size_t i = 0; i < COUNT_OF(openers); i++) {
        press_and_check(user, openers[i].key, openers[i].modifiers);
        assert_int_not_equal(user->editor->shell.overlay, OVERLAY_NONE);
        press(user, KEY_ESCAPE, 0);
    }
}

USER_TEST(on_every_page_before_and_after_it_is_solved) {
    press(user, KEY_PAGE_DOWN, 0);
    for (int lesson = 1; lesson <= count_lessons(); lesson++) {
        assert_int_equal(user->editor->display->lesson, lesson);
        for (size_t page = 0; page < count_pages(lesson); page++) {
            editor_act(user->editor, (Action){"page", (int)page, NULL});
            check(user);
            press_and_check(user, KEY_ENTER, SHIFT);
        }
        press(user, KEY_PAGE_DOWN, SHIFT);
    }
}

USER_TEST(in_a_presentation) {
    press(user, KEY_F5, 0);
    size_t buttons = 0;
    while (user->editor->display->lesson < 3) {
        move_on_screen(user, (Point){20, 20});
        buttons += check_buttons(user);
        check_keys(&user->editor->shell);
        press(user, KEY_PAGE_DOWN, 0);
    }
    assert_true(buttons > 0);
}

USER_TEST(no_two_rows_have_one_name) {
    const Shell *shell = &user->editor->shell;
    const Entry *end = shell->entries + shell->entry_count;
    for (const Entry *a = shell->entries; a < end; a++)
        for (const Entry *b = a + 1; b < end; b++)
            /* Each view, and each command of an exhibit, has an entry that runs a shared row. */
            if (!action_is(a->action, "view") && !action_is(a->action, "exhibit"))
                assert_string_not_equal(a->action.command, b->action.command);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_USER(in_every_view_and_tab),
        cmocka_unit_test(the_views_that_are_named_by_place_keep_their_places),
        WITH_USER(in_menus_dialogs_and_the_help),
        WITH_USER(on_every_page_before_and_after_it_is_solved),
        WITH_USER(in_a_presentation),
        WITH_USER(no_two_rows_have_one_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
