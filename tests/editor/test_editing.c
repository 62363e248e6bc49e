/* Adding, deleting, typing, nudging, keeping cuts, and undoing it all. */
#include "student.h"

#include <stdio.h>
#include <string.h>

USER_TEST(shapes_and_vertices_are_added_and_deleted_with_the_mouse_alone) {
    click_on(user, "File");
    click_on(user, "New empty scene");
    click_on(user, "Add a polygon");
    click_on(user, "Edit");
    click_on(user, "Add a polygon vertex");
    const Shape *polygon = scene_of(user)->shapes[0];
    assert_int_equal(polygon->count, 6);
    assert_true(shape_is_convex(polygon));
    click_on(user, "Edit");
    click_on(user, "Delete");
    assert_int_equal(scene_of(user)->shapes[0]->count, 5);
    click_on(user, "Edit");
    click_on(user, "New line");
    assert_int_equal(configuration_shown(user), HP_SPLIT_BY_PLANE);
    click_on(user, "Edit");
    click_on(user, "Add a triangle");
    assert_int_equal(scene_of(user)->shape_count, 2);
    click_on(user, "Edit");
    click_on(user, "Delete");
    assert_true(scene_of(user)->shape_count == 1 &&
                scene_of(user)->shapes[0]->written.keyword == KEYWORD_POLYGON);
}

USER_TEST(the_grip_moves_a_shape_and_w_reverses_it) {
    hover(user, -7, 5);
    const Point grip = handle_point(user, HANDLE_GRIP);
    drag_on_screen(user, grip, (Point){grip.x + 66, grip.y - 30});
    assert_point(vertex_of(user, 0, 0), -9, 2);
    assert_point(vertex_of(user, 0, 2), -6, 10);
    hover(user, -6, 5);
    press(user, 'w', 0);
    assert_says(user, "answer", "P is right of every edge");
}

USER_TEST(tab_selects_arrows_nudge_and_e_types) {
    for (int i = 0; i < 6; i++)
        press(user, KEY_TAB, 0);
    press(user, KEY_RIGHT, 0);
    press(user, KEY_UP, ALT);
    assert_point(vertex_of(user, 0, 0), -10, 1.1);
    press(user, KEY_TAB, 0);
    press(user, 'e', 0);
    assert_string_equal(dialog_text(user), "(-3, 3)");
    type_and_enter(user, "0.1, 1e-3");
    assert_point(vertex_of(user, 0, 1), 0.1, 1e-3);
    press(user, KEY_TAB, SHIFT);
    press(user, 'e', 0);
    assert_string_equal(dialog_text(user), "(-10, 1.1)");
    press(user, KEY_ESCAPE, 0);
    assert_false(is_pinned(user));
}

USER_TEST(a_mistyped_point_says_why_and_keeps_the_text) {
    const Point r = handle_point(user, HANDLE_R);
    drag_on_screen(user, r, r);
    send_event(user, (Event){.kind = EVENT_PRESS, .at = r, .twice = true});
    send_event(user, (Event){.kind = EVENT_RELEASE, .at = r, .twice = true});
    type_and_enter(user, "4, -8");
    assert_says(user, "dialog-detail", "Q and R must be different points");
    press(user, KEY_BACKSPACE, 0);
    type_and_enter(user, "x");
    assert_string_equal(dialog_text(user), "4, -x");
    assert_says(user, "dialog-detail", "expected a number");
    assert_false(mentions(user, "must be different"));
    press(user, KEY_BACKSPACE, 0);
    type_and_enter(user, "7");
    assert_exactly(scene_cutter(scene_of(user))->r, "(4, -7)");
}

USER_TEST(a_dent_is_allowed_and_explained) {
    drag(user, 12, 1, 8, 1);
    assert_int_equal(configuration_shown(user), HP_INVALID_POLYGON);
    assert_says(user, "answer", "the corner at V2 is reflex");
    assert_point(vertex_of(user, 3, 2), 8, 1);
    press(user, KEY_ENTER, 0);
    assert_says(user, "notice", "no cut to keep");
}

USER_TEST(kept_halves_stay_where_they_are_and_can_be_cut_again) {
    restart(user, "polygon (0, 0) (4, 0) (4, 4) (0, 4)\nline (2, -1) (2, 5)");
    press(user, KEY_ENTER, 0);
    assert_string_equal(
        saved_text(user),
        "halfplane 3\npolygon (2, 4) (0, 4) (0, 0) (2, 0)\npolygon (2, 0) (4, 0) (4, 4) (2, 4)\n");
    drag(user, -0.5, 1, 4.5, 1);
    click_on(user, "Keep cut");
    assert_int_equal(scene_of(user)->shape_count, 4);
    press(user, 'z', CTRL);
    assert_true(scene_of(user)->shape_count == 2 && scene_line_count(scene_of(user)) == 1);
}

USER_TEST(undo_goes_hundreds_deep_and_reset_is_one_more_step) {
    click(user, -8, 9);
    start_nudging(user);
    for (int i = 0; i < 300; i++)
        press(user, KEY_UP, 0);
    press(user, 'r', 0);
    assert_point(vertex_of(user, 0, 2), -8, 9);
    press(user, 'z', CTRL);
    assert_point(vertex_of(user, 0, 2), -8, 309);
    for (int i = 0; i < 300; i++)
        press(user, 'z', CTRL);
    assert_point(vertex_of(user, 0, 2), -8, 9);
    press(user, 'y', CTRL);
    press(user, 'z', CTRL | SHIFT);
    assert_point(vertex_of(user, 0, 2), -8, 11);
}

USER_TEST(the_menus_work_from_the_keyboard) {
    press(user, KEY_F10, 0);
    press(user, KEY_RIGHT, 0);
    press(user, KEY_UP, 0);
    press(user, KEY_ENTER, 0);
    assert_int_equal(lesson_shown(user), count_lessons());
}

typedef struct {
    struct {
        char key[32], label[64];
        bool is_second; /* after "or" in the help; a menu has room for one key only */
    } rows[128];
    size_t count;
} Keys;

static size_t find_key(const Keys *keys, const char *key) {
    size_t i = 0;
    while (i < keys->count && strcmp(keys->rows[i].key, key) != 0)
        i++;
    return i;
}

static void add_key(Keys *keys, const char *name, size_t length, const char *label,
                    bool is_second) {
    char key[32];
    /* A key that works in one view only is known by its command too. */
    const bool is_local = strchr("[]XNOP", *name) && length == 1;
    snprintf(key, sizeof key, "%.*s%.9s", (int)length, name, is_local ? label : "");
    const size_t i = find_key(keys, key);
    if (i < keys->count) {
        /* Two views may have the same command. */
        assert_memory_equal(keys->rows[i].label, label, strcspn(label, "(") + !strchr(label, '('));
        return;
    }
    assert_true(keys->count++ < COUNT_OF(keys->rows));
    snprintf(keys->rows[i].key, sizeof keys->rows[i].key, "%s", key);
    snprintf(keys->rows[i].label, sizeof keys->rows[i].label, "%s", label);
    keys->rows[i].is_second = is_second;
}

/* `names` is one key, or two with "or" between them. */
static void add_keys(Keys *keys, const char *names, const char *label) {
    const char *second = strstr(names, " or ");
    assert_true(*label);
    if (*names)
        add_key(keys, names, second ? (size_t)(second - names) : strlen(names), label, false);
    if (second)
        add_key(keys, second + 4, strlen(second + 4), label, true);
}

/* Only these parts of the help list the menus' commands. The course's keys have buttons on its
 * pages, which test_lessons.c clicks. */
static bool lists_commands(const char *heading) {
    return strcmp(heading, "POINTER") != 0 && strcmp(heading, "ARROWS") != 0 &&
           strcmp(heading, "PRESENTING") != 0 && strcmp(heading, "COURSE") != 0;
}

/* Reads the help's tables or a menu's rows, and closes the overlay. */
static void gather_keys(User *user, Keys *keys) {
    const char *heading = "";
    assert_true(has_overlay(user));
    for (const Block *card = look(user)->blocks[REGION_OVERLAY].first; card; card = card->next)
        for (const Block *block = card->inside.first; block; block = block->next) {
            if (block->kind == BLOCK_HEADING)
                heading = block->text;
            if (block->kind == BLOCK_BUTTONS)
                add_keys(keys, block->detail, block->buttons->label);
            for (size_t i = 0; i < block->table.count && lists_commands(heading); i++)
                add_keys(keys, block->table.rows[i].cells[0], block->table.rows[i].name);
        }
    press(user, KEY_ESCAPE, 0);
}

USER_TEST(every_key_has_one_command_and_is_in_the_help_and_a_menu) {
    static const char *const names[] = {"File", "Edit", "Explain", "View"};
    Keys help = {0}, menus = {0};
    for (int view = '1'; view <= '5'; view++) {
        press(user, view, 0);
        press(user, '?', 0);
        gather_keys(user, &help);
        for (size_t i = 0; i < COUNT_OF(names); i++) {
            click_on(user, names[i]);
            gather_keys(user, &menus);
        }
    }
    size_t commands = 0;
    for (size_t i = 0; i < help.count; i++) {
        if (help.rows[i].is_second)
            continue;
        const size_t row = find_key(&menus, help.rows[i].key);
        const char *label = help.rows[i].label;
        if (row == menus.count || strncmp(menus.rows[row].label, label,
                                          strcspn(label, "(") - (strchr(label, '(') != NULL)) != 0)
            fail_msg("no menu has %s for \"%s\"", help.rows[i].key, label);
        commands++;
    }
    assert_int_equal(menus.count, commands);
    assert_true(commands >= 49 && help.count >= commands + 6);
}

USER_TEST(a_corner_goes_to_the_grid_only_from_near_it) {
    restart(user, "polygon (0, 0) (20, 0) (22, 6) (16, 9) (1, 5)\n");
    drag_on_screen(user, screen_of(user, (hp_vec3){16, 9, 0}),
                   screen_of(user, (hp_vec3){16.41, 8.52, 0}));
    assert_point(vertex_of(user, 0, 3), 16.4, 8.5);
    drag_on_screen(user, screen_of(user, (hp_vec3){16.4, 8.5, 0}),
                   screen_of(user, (hp_vec3){17.1, 8.9, 0}));
    assert_point(vertex_of(user, 0, 3), 17, 9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_USER(shapes_and_vertices_are_added_and_deleted_with_the_mouse_alone),
        WITH_USER(the_grip_moves_a_shape_and_w_reverses_it),
        WITH_USER(tab_selects_arrows_nudge_and_e_types),
        WITH_USER(a_mistyped_point_says_why_and_keeps_the_text),
        WITH_USER(a_dent_is_allowed_and_explained),
        WITH_USER(kept_halves_stay_where_they_are_and_can_be_cut_again),
        WITH_USER(undo_goes_hundreds_deep_and_reset_is_one_more_step),
        WITH_USER(the_menus_work_from_the_keyboard),
        WITH_USER(every_key_has_one_command_and_is_in_the_help_and_a_menu),
        WITH_USER(a_corner_goes_to_the_grid_only_from_near_it),
    };
    return RUN_USER_TESTS(tests);
}
