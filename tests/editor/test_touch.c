/* Touch: taps, swipes and pinches, and the on-screen keyboard. A finger lands some way from what it
 * aims at, and these do too. */
#include "student.h"

#include "support/scratch.h"

#include <string.h>

static Point at(User *user, double x, double y) {
    return screen_of(user, (hp_vec3){x, y, 0});
}

static Point beside(Point place, double right, double down) {
    return (Point){place.x + right, place.y + down};
}

static void touch(User *user, int fingers, Point first, Point second) {
    send_event(user,
               (Event){.kind = EVENT_TOUCH, .fingers = fingers, .at = first, .second = second});
}

static void slide_finger(User *user, Point from, Point to) {
    for (int i = 0; i <= 4; i++)
        touch(user, 1, point_between(from, to, i / 4.0), NOWHERE);
}

static void lift(User *user) {
    touch(user, 0, NOWHERE, NOWHERE);
}

static void swipe(User *user, Point from, Point to) {
    slide_finger(user, from, to);
    lift(user);
}

static void tap(User *user, Point place) {
    swipe(user, place, beside(place, 3, -2));
}

static void tap_on(User *user, const char *label) {
    tap(user, box_centre(labelled(user, label)->box));
}

USER_TEST(a_finger_leaves_p_where_it_lifts) {
    swipe(user, at(user, -7, 4), at(user, -3, 8));
    wait_for(user, 1000);
    assert_probe(user, -3, 8);
    tap(user, at(user, -8, 6));
    assert_probe(user, -8, 6);
    assert_false(can_undo(user));
}

USER_TEST(a_corner_is_taken_from_22_points_away_and_does_not_jump) {
    swipe(user, beside(at(user, -11, 1), -22, 0), beside(at(user, -11, -1), -22, 0));
    assert_point(vertex_of(user, 0, 0), -11, -1);
    assert_int_equal(count_undos(user), 1);
}

USER_TEST(a_drag_across_a_polygon_cuts_it) {
    restart(user, "polygon (0, 0) (8, 0) (8, 8) (0, 8)\n");
    swipe(user, at(user, -1, 2), at(user, 9, 2));
    assert_non_null(strstr(saved_text(user), "line (-1, 2) (9, 2)"));
}

USER_TEST(a_second_finger_or_the_system_takes_back_a_drag) {
    const Point corner = at(user, -11, 1), moved = at(user, -11, -1);
    slide_finger(user, corner, moved);
    touch(user, FINGERS_LOST, NOWHERE, NOWHERE);
    slide_finger(user, corner, moved);
    touch(user, 2, moved, at(user, 0, 0));
    slide_finger(user, moved, at(user, -9, -3));
    lift(user);
    assert_point(vertex_of(user, 0, 0), -11, 1);
    assert_false(can_undo(user));
}

USER_TEST(what_is_under_two_fingers_stays_under_them) {
    const Point left = at(user, -2, 0), right = at(user, 2, 0);
    const Point new_left = beside(left, -20, 50), new_right = beside(right, 100, 50);
    touch(user, 2, left, right);
    touch(user, 2, new_left, new_right);
    lift(user);
    assert_true(point_distance(at(user, -2, 0), new_left) < 0.5);
    assert_true(point_distance(at(user, 2, 0), new_right) < 0.5);
}

USER_TEST(two_taps_ask_for_coordinates) {
    tap(user, at(user, -11, 1));
    assert_false(has_overlay(user));
    tap(user, beside(at(user, -11, 1), 10, 0));
    assert_string_equal(dialog_text(user), "(-11, 1)");
    assert_true(editor_window(user->editor).is_typing);
}

USER_TEST(a_swipe_scrolls_a_menu_and_presses_nothing) {
    resize(user, 1280, 500);
    tap_on(user, "Edit");
    const Point row = box_centre(labelled(user, "Add a polygon")->box);
    swipe(user, row, beside(row, 0, -60));
    assert_true(fabs(box_centre(labelled(user, "Add a polygon")->box).y - (row.y - 60)) <= 1);
    tap_on(user, "Add a polygon");
    assert_int_equal(count_undos(user), 1);
}

static Box answer_field(User *user) {
    const Area *area = area_of(user, AREA_BUTTON, 0);
    for (int i = 1; !action_is(area->action, "type-answer"); i++)
        area = area_of(user, AREA_BUTTON, i);
    return area->visible;
}

USER_TEST(the_keyboard_waits_for_a_tap_on_the_field_and_does_not_hide_it) {
    tap_on(user, "Course");
    tap_on(user, "Which side?");
    assert_false(editor_window(user->editor).is_typing);
    const Box field = answer_field(user);
    tap(user, box_centre(field));
    assert_true(editor_window(user->editor).is_typing);
    resize(user, 1280, 330);
    assert_true(answer_field(user).height == field.height);
}

USER_TEST(neither_a_link_nor_a_swipe_to_its_question_brings_up_the_keyboard) {
    resize(user, 390, 600);
    for (int i = 0; i < 2; i++) {
        send_event(user, (Event){.kind = EVENT_LINK, .text = i ? "lesson=2" : "lesson=1"});
        lift(user);
        assert_says(user, "bottom-line", "Scroll down to answer.");
        swipe(user, (Point){200, 480}, (Point){200, 100});
        assert_says(user, "bottom-line", "Tap the field to answer.");
        assert_false(editor_window(user->editor).is_typing);
    }
}

static void open_on_a_phone(User *user, const char *link) {
    resize(user, 390, 750);
    lift(user);
    send_event(user, (Event){.kind = EVENT_LINK, .text = link});
}

USER_TEST(a_wrong_answer_puts_the_keyboard_away_and_shows_its_reply) {
    open_on_a_phone(user, "lesson=which-side");
    swipe(user, (Point){200, 600}, (Point){200, 400});
    tap(user, box_centre(answer_field(user)));
    resize(user, 390, 420);
    type_and_enter(user, "-5, -1");
    assert_false(editor_window(user->editor).is_typing);
    assert_says(user, "verdict", "Not yet");
    assert_true(is_painted(user, "Not yet"));
}

USER_TEST(the_reply_under_nine_choices_comes_into_view) {
    open_on_a_phone(user, "lesson=nine-configurations");
    swipe(user, (Point){200, 600}, (Point){200, 450});
    tap_on(user, "split in two");
    assert_says(user, "verdict", "Not yet");
    assert_true(is_painted(user, "Not yet"));
}

USER_TEST(a_button_that_types_brings_its_field_into_view) {
    open_on_a_phone(user, "lesson=edge-by-edge");
    tap_on(user, "V0");
    assert_true(answer_field(user).height == 36);
}

USER_TEST(a_phone_is_invited_to_the_course) {
    open_on_a_phone(user, "");
    tap_on(user, "Take the course →");
    assert_int_equal(lesson_shown(user), 1);
}

/* Adds each line on show that speaks of a mouse or a keyboard, unless it is there already. */
static void gather_words_for_a_desk(User *user, Buffer *found) {
    static const char *const words[] = {"Ctrl",    "Shift",    "Esc",   "Enter ", "Space ",
                                        "pointer", "mouse",    "wheel", "hover",  "click",
                                        "Click",   "Point at", "Press", "press "};
    lift(user);
    for (const char *line = all_words(user); *line; line += *line == '\n') {
        const size_t length = strcspn(line, "\n");
        const Phrase said = phrase_of("%.*s", (int)length, line);
        /* The course names picking by a click as a use of the triangle test. */
        const bool is_subject = strstr(said.text, "a click hit") || strstr(said.text, "for clicks");
        for (size_t i = 0; i < COUNT_OF(words) && !is_subject; i++)
            if (strstr(said.text, words[i]) && !strstr(buffer_text(found), said.text))
                buffer_format(found, "%s\n", said.text);
        line += length;
    }
}

static void ignore_request(void *context) {
    (void)context;
}

/* Keys stand in for taps on the menus. */
USER_TEST(a_finger_is_told_of_no_mouse_and_no_key) {
    static const Browser browser = {.address = "", .request_paste = ignore_request};
    static const char *const scenes[] = {NULL, "", "triangle (0, 0) (4, 0) (0, 4)",
                                         "polygon (0, 0) (4, 0) (4, 4) (0, 4)",
                                         "line (0, 0) (1, 1)"};
    Buffer found = {0};
    user->host->host.browser = &browser;
    user->host->host.read_clipboard = NULL;
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        for (const char *view = "1234"; *view; view++) {
            restart(user, scenes[i]);
            resize(user, 390, 750);
            press(user, *view, 0);
            gather_words_for_a_desk(user, &found);
            editor_act(user->editor, (Action){.command = "paste"});
            gather_words_for_a_desk(user, &found);
            for (const char *key = "  hhtglfecv"; *key; key++) {
                press(user, *key, 0);
                gather_words_for_a_desk(user, &found);
                press(user, KEY_ESCAPE, 0);
            }
        }
    }
    restart(user, NULL);
    resize(user, 390, 750);
    for (press(user, KEY_PAGE_DOWN, 0); lesson_shown(user) && lesson_shown(user) < count_lessons();
         skip_page(user, lesson_shown(user) + 1))
        for (int i = 0; i < 3; i++) { /* as it opens, with its hint, and solved */
            gather_words_for_a_desk(user, &found);
            editor_act(user->editor, (Action){.command = i ? "show-me" : "hint"});
        }
    assert_string_equal(buffer_text(&found), "");

    hover(user, 0, 0);
    editor_act(user->editor, (Action){.command = "paste"});
    gather_words_for_a_desk(user, &found);
    assert_contains(buffer_text(&found), "+V to paste");
    buffer_free(&found);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_USER(a_finger_leaves_p_where_it_lifts),
        WITH_USER(a_corner_is_taken_from_22_points_away_and_does_not_jump),
        WITH_USER(a_drag_across_a_polygon_cuts_it),
        WITH_USER(a_second_finger_or_the_system_takes_back_a_drag),
        WITH_USER(what_is_under_two_fingers_stays_under_them),
        WITH_USER(two_taps_ask_for_coordinates),
        WITH_USER(a_swipe_scrolls_a_menu_and_presses_nothing),
        WITH_USER(the_keyboard_waits_for_a_tap_on_the_field_and_does_not_hide_it),
        WITH_USER(neither_a_link_nor_a_swipe_to_its_question_brings_up_the_keyboard),
        WITH_USER(a_wrong_answer_puts_the_keyboard_away_and_shows_its_reply),
        WITH_USER(the_reply_under_nine_choices_comes_into_view),
        WITH_USER(a_button_that_types_brings_its_field_into_view),
        WITH_USER(a_finger_is_told_of_no_mouse_and_no_key),
        WITH_USER(a_phone_is_invited_to_the_course)};
    return RUN_USER_TESTS(tests);
}
