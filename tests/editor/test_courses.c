/* Progress through a course, which lasts from one run to the next, and a teacher's folder opened as
 * a course. */
#include "base/text.h"
#include "course/course.h"
#include "driver.h"

#include <string.h>

/* The button that opens the course counts the lessons done, if there are any. */
static void assert_lessons_done(User *user, int done, int total) {
    const Phrase expected =
        done ? phrase_of("Course  %d of %d done", done, total) : (Phrase){"Course"};
    assert_string_equal(block_of(user, "menus")->buttons[0].label, expected.text);
}

static bool is_invited(User *user) {
    return button_for(user, "continue") != NULL;
}

static void finish_lesson_1(User *user) {
    press(user, KEY_PAGE_DOWN, 0);
    while (lesson_shown(user) == 1) {
        press(user, KEY_ENTER, SHIFT);
        for (int move = 0; move < MOVE_LIMIT; move++)
            wait_for(user, 2000);
        press(user, KEY_PAGE_DOWN, 0);
    }
}

USER_TEST(the_course_goes_on_after_a_restart_until_it_is_cleared) {
    assert_true(is_invited(user));
    finish_lesson_1(user);
    type_and_enter(user, "-8");
    press(user, KEY_ENTER, 0);
    restart(user, NULL);
    assert_lessons_done(user, 1, 24);
    assert_false(is_invited(user));
    click_on(user, "Course  1 of 24 done");
    click_on(user, "Continue with lesson 2 →");
    assert_says(user, "text", "Three edges give three signs");
    click_on(user, "← Back");
    assert_words(user, "right-answer", "BC×BP = -8");

    press(user, 'k', 0);
    click_on(user, "Clear progress…");
    press(user, KEY_ESCAPE, 0);
    assert_lessons_done(user, 1, 24);
    press(user, 'k', 0);
    click_on(user, "Clear progress…");
    press(user, KEY_ENTER, 0);
    restart(user, NULL);
    assert_lessons_done(user, 0, 24);
    assert_true(is_invited(user));
}

USER_TEST(a_lesson_with_a_skipped_page_has_no_tick_and_goes_on_there) {
    for (int page = 0; page < 4; page++) {
        press(user, KEY_PAGE_DOWN, 0);
        if (page != 2)
            press(user, KEY_ENTER, SHIFT);
    }
    restart(user, NULL);
    press(user, KEY_PAGE_DOWN, 0);
    assert_says(user, "prompt", "Make the area negative.");
    assert_lessons_done(user, 0, 24);
}

USER_TEST(damaged_progress_is_passed_over) {
    memory_host_put(user->host, "private/progress",
                    "\xff\n1 0\n1 0 0 no-such-lesson\n1 0 0 weights\n0 99 -16 crossing\n1 1");
    restart(user, NULL);
    assert_lessons_done(user, 1, 24);
    press(user, KEY_PAGE_DOWN, 0);
    assert_true(lesson_shown(user) == 9);
    assert_says(user, "prompt", "What is t?");
}

/* The text is as the release before exact numbers wrote it. */
USER_TEST(progress_from_an_earlier_release_still_loads) {
    memory_host_put(user->host, "private/progress",
                    "1 3 15 which-side\n0 0 1 three-sides\n0 0 1 filling\n0 2 3 doubles\n");
    restart(user, NULL);
    click_on(user, "Course  1 of 24 done");
    click_on(user, "Continue with lesson 17 →");
    assert_words(user, "prompt", "What does the shortcut return, in doubles?");
    click_on(user, "← Back");
    assert_says(user, "explanation", "The left map is in plain doubles");
}

static void drop(User *user, const char *path) {
    send_event(user, (Event){.kind = EVENT_DROP, .text = path});
}

static void put_week(User *user) {
    memory_host_put(user->host, "week/10-last.scene", "title Last\ntriangle (0, 0) (4, 0) (0, 4)");
    memory_host_put(user->host, "week/3-broken.scene", "title Broken\ntriangle (0, 0) (4, 0)");
    memory_host_put(user->host, "week/notes.txt", "not a scene");
    memory_host_put(user->host, "week/2-first.scene",
                    "title First\ntriangle (0, 0) (4, 0) (0, 4)\nprobe (1, 3)\n"
                    "page\npredict cross AB: How much?\nexplain Twice the area.");
}

USER_TEST(a_folder_opens_in_name_order_and_a_faulty_file_is_named_with_its_line) {
    put_week(user);
    drop(user, "week");
    assert_words(user, "prompt", "How much?");
    assert_says(user, "notice", "3-broken.scene:2");
    type_and_enter(user, "12");
    assert_words(user, "explanation", "Twice the area.");
    press(user, KEY_PAGE_DOWN, 0);
    assert_says(user, "pages", "SCENE 3");
    assert_words(user, "title", "Last");
    press(user, 'k', 0);
    const char *map = region_words(user, REGION_OVERLAY);
    assert_non_null(strstr(map, "\n1 "));
    assert_string_equal(strstr(map, "\n1 "),
                        "\n1 ● [First]\n2 [Faulty: 3-broken.scene]\n3 ✓ [Last]");
}

USER_TEST(each_course_has_its_own_progress) {
    finish_lesson_1(user);
    put_week(user);
    drop(user, "week");
    assert_lessons_done(user, 0, 3);
    type_and_enter(user, "12");
    restart(user, NULL);
    assert_lessons_done(user, 1, 24);
    drop(user, "week/");
    assert_lessons_done(user, 2, 3);
    assert_words(user, "title", "Last");
    press(user, 'k', 0);
    click_on(user, "The built-in course");
    assert_lessons_done(user, 1, 24);
}

USER_TEST(a_folder_with_no_scenes_or_too_many_says_so) {
    memory_host_put(user->host, "empty/notes.txt", "");
    drop(user, "empty");
    assert_says(user, "notice", "has 0 files that end in .scene");
    for (int i = 0; i <= LESSON_LIMIT; i++)
        memory_host_put(user->host, phrase_of("many/%d.scene", i).text, "probe (0, 0)");
    drop(user, "many");
    assert_says(user, "notice", "has 101 files");
    assert_true(lesson_shown(user) == 0);
}

USER_TEST(a_file_that_has_been_put_right_is_no_longer_passed_over) {
    put_week(user);
    drop(user, "week");
    memory_host_put(user->host, "week/3-broken.scene", "title Mended");
    press(user, KEY_PAGE_DOWN, 0);
    assert_says(user, "pages", "SCENE 2");
    assert_words(user, "title", "Mended");
}

USER_TEST(where_no_file_opens_each_fault_is_named) {
    memory_host_put(user->host, "draft/1.scene", "probe");
    memory_host_put(user->host, "draft/2.scene", "\nprobe");
    drop(user, "draft");
    assert_says(user, "notice", "1.scene:1");
    assert_says(user, "notice", "2.scene:2");
}

USER_TEST(show_me_ticks_no_goal_that_is_not_met) {
    static const char PAGE[] = "triangle (0, 0) (4, 0) (0, 4)\nprobe (1, 1)\n"
                               "page\ngoal probe outside: P is outside\n";
    restart(user, PAGE);
    press(user, KEY_ENTER, SHIFT);
    assert_false(button_for(user, "show-me") || block_of(user, "goal")->is_done || is_solved(user));
    restart(user, phrase_of("%ssolution probe (1, 2)", PAGE).text);
    assert_non_null(button_for(user, "show-me"));
    click_on(user, "Show me");
    assert_says(user, "notice", "leaves a goal unmet");
    assert_false(block_of(user, "goal")->is_done || is_solved(user));
    restart(user, phrase_of("%ssolution probe (5, 5)", PAGE).text);
    click_on(user, "Show me");
    assert_true(block_of(user, "goal")->is_done && is_solved(user));
}

USER_TEST(the_same_miss_twice_is_one_try_and_home_leaves_an_empty_field) {
    press(user, KEY_PAGE_DOWN, 0);
    type_and_enter(user, "77, 99");
    press(user, KEY_ENTER, 0);
    press(user, KEY_HOME, 0);
    assert_true(lesson_shown(user) == 1 && !has_block(user, "explanation") &&
                has_block(user, "answer-field"));
    click_on(user, "Restart");
    press(user, KEY_HOME, 0);
    assert_int_equal(lesson_shown(user), 0);
}

USER_TEST(a_vertex_may_be_named_as_the_picture_labels_it) {
    restart(user,
            "polygon (0, 0) (4, 0) (0, 4)\nline (1, 0) (1, 1)\n"
            "page\npredict height V1: h?\nexplain First.\npage\npredict t V1: t?\nexplain Second.");
    type_and_enter(user, "-3");
    assert_words(user, "explanation", "First.");
    press(user, KEY_PAGE_DOWN, 0);
    type_and_enter(user, "3/4");
    assert_words(user, "explanation", "Second.");
}

USER_TEST(each_name_that_an_answer_needs_is_in_the_picture_once) {
#define CUT "polygon (0, 0) (6, 0) (7, 4) (1, 5)\nline x = 2.5\n"
    static const char *const cases[][4] = {
        {CUT, "piece +", "X0", "X1"},
        {CUT "view 3d\n", "piece +", "X0", "X1"},
        {CUT "triangle (9, 0) (12, 0) (9, 3)\nprobe (10, 1)\n", "piece -", "X0", "V3"},
        {CUT "line y = 2\nprobe (1, 1)\n", "order", "a", "d"},
        {CUT "line y = 2\nprobe (1, 1)\noption topic tree\n", "order", "a", "d"},
        {CUT "line y = 2\nprobe (1, 1)\n", "path", "L1", "L2"},
        {"triangle (20, 20) (24, 20) (20, 24)\ntriangle (24, 20) (24, 24) (20, 24)\nprobe (22, "
         "22)\n"
         "option rule top-left\n",
         "owner", "1", "2"}};
    static const char *const drawings[] = {"", "draw figure\n", "show picture\n"};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        for (size_t j = 0; j < COUNT_OF(drawings); j++) {
            restart(user, phrase_of("%spage\n%spredict %s: Which?\n", cases[i][0], drawings[j],
                                    cases[i][1])
                              .text);
            const Frame *frame = look(user);
            const Canvas *canvas = &frame->canvas;
            for (int name = 2; name < 4; name++) {
                int count = 0;
                for (const Item *item = canvas->items; item < canvas->items + canvas->item_count;
                     item++) {
                    const char *text = text_of(canvas, item);
                    count += !strcmp(phrase_of("%.*s", (int)strcspn(text, ":"), text).text,
                                     cases[i][name]) &&
                             box_overlaps(frame->camera.box, item->box);
                }
                if (count != 1)
                    fail_msg("case %zu with \"%s\" has %s %d times", i, drawings[j], cases[i][name],
                             count);
            }
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_USER(the_course_goes_on_after_a_restart_until_it_is_cleared),
        WITH_USER(a_lesson_with_a_skipped_page_has_no_tick_and_goes_on_there),
        WITH_USER(damaged_progress_is_passed_over),
        WITH_USER(progress_from_an_earlier_release_still_loads),
        WITH_USER(a_folder_opens_in_name_order_and_a_faulty_file_is_named_with_its_line),
        WITH_USER(each_course_has_its_own_progress),
        WITH_USER(a_folder_with_no_scenes_or_too_many_says_so),
        WITH_USER(a_file_that_has_been_put_right_is_no_longer_passed_over),
        WITH_USER(where_no_file_opens_each_fault_is_named),
        WITH_USER(show_me_ticks_no_goal_that_is_not_met),
        WITH_USER(the_same_miss_twice_is_one_try_and_home_leaves_an_empty_field),
        WITH_USER(a_vertex_may_be_named_as_the_picture_labels_it),
        WITH_USER(each_name_that_an_answer_needs_is_in_the_picture_once),
    };
    return RUN_USER_TESTS(tests);
}
