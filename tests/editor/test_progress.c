/* Whose progress is whose: two windows, courses that look alike, lessons that a teacher changes,
 * and what earlier releases stored. The browser is a mock, and a restart is its reload. */
#include "base/text.h"
#include "driver.h"

#include <math.h>
#include <string.h>

/* What the page calls the files 1.scene and 2.scene, wherever they came from. */
#define CHOSEN "1 and 1 more"

static const Browser BROWSER = {.address = "https://school.example/halfplane.html"};

static void use_browser(User *user) {
    user->host->host.browser = &BROWSER;
    user->host->host.current_folder = NULL;
    restart(user, NULL);
}

static void drop(User *user, const char *path) {
    send_event(user, (Event){.kind = EVENT_DROP, .text = path});
}

/* It has three pages. */
static void put_lesson(User *user, const char *path, const char *title, int x, const char *words) {
    Buffer text = {0};
    buffer_format(&text, "title %s\ntriangle (0, 0) (%d, 0) (0, 4)\nprobe (1, 1)\n", title, x);
    for (const char *edge = "ABBCCA"; *edge; edge += 2)
        buffer_format(&text, "page\npredict cross %.2s: %s %.2s?\n", edge, words, edge);
    memory_host_put(user->host, path, text.bytes);
    buffer_free(&text);
}

static void put_week_3(User *user) {
    put_lesson(user, CHOSEN "/1.scene", "Three a", 3, "What about");
    put_lesson(user, CHOSEN "/2.scene", "Three b", 5, "What about");
}

static void do_pages(User *user, int count) {
    for (int i = 0; i < count; i++) {
        press(user, KEY_ENTER, SHIFT);
        press(user, KEY_PAGE_DOWN, 0);
    }
}

/* A + for each lesson that has a tick in the Course menu, and a - for each that has none. */
static Phrase ticks(User *user) {
    Phrase found = {""};
    click_on(user, block_of(user, "menus")->buttons[0].label);
    for (const Block *row = block_of(user, "course-map"); row; row = row->next)
        if (row->button_count == 1 && !strcmp(row->buttons->action.command, "lesson"))
            phrase_add(&found, row->is_done ? "+" : "-");
    press(user, KEY_ESCAPE, 0);
    return found;
}

#define assert_ticks(user, expected) assert_string_equal(ticks(user).text, expected)

/* ---- Two windows ---- */

/* Both open `path`. One does two pages, then the other does the first, and the program restarts. */
static void work_in_two_windows(User *user, const char *path) {
    drop(user, path);
    Editor *other = user->editor;
    user->editor = NULL;
    restart(user, NULL);
    drop(user, path);
    do_pages(user, 2);
    editor_free(user->editor);
    user->editor = other;
    do_pages(user, 1);
    restart(user, NULL);
    drop(user, path);
}

USER_TEST(two_windows_lose_no_page) {
    put_week_3(user);
    work_in_two_windows(user, CHOSEN);
    assert_words(user, "prompt", "What about CA?");
}

USER_TEST(two_tabs_lose_no_page_of_a_course_or_of_a_lesson_alone) {
    use_browser(user);
    put_week_3(user);
    work_in_two_windows(user, CHOSEN);
    assert_words(user, "prompt", "What about CA?");
    put_lesson(user, "alone.scene", "Alone", 7, "And");
    work_in_two_windows(user, "alone.scene");
    assert_words(user, "prompt", "And CA?");
}

USER_TEST(a_page_that_is_begun_again_opens_undone_and_still_counts_for_the_tick) {
    put_week_3(user);
    drop(user, CHOSEN);
    press(user, KEY_ENTER, SHIFT);
    click_on(user, "Restart");
    restart(user, NULL);
    drop(user, CHOSEN);
    assert_words(user, "prompt", "What about AB?");
    press(user, KEY_PAGE_DOWN, 0);
    do_pages(user, 2);
    assert_ticks(user, "+-");
}

/* ---- Which lesson is which ---- */

USER_TEST(in_a_browser_courses_with_the_same_file_names_keep_their_own_ticks) {
    use_browser(user);
    put_week_3(user);
    drop(user, CHOSEN);
    do_pages(user, 6);
    /* One has only other numbers, and the other only other words. */
    put_lesson(user, CHOSEN "/1.scene", "Three a", 6, "What about");
    put_lesson(user, CHOSEN "/2.scene", "Four b", 5, "How large is");
    drop(user, CHOSEN);
    assert_ticks(user, "--");
    do_pages(user, 3);
    click_on(user, "Course  1 of 2 done");
    click_on(user, "Clear progress…");
    press(user, KEY_ENTER, 0);
    drop(user, CHOSEN);
    assert_ticks(user, "--");
    put_week_3(user);
    drop(user, CHOSEN);
    assert_ticks(user, "++");
}

USER_TEST(in_a_browser_ticks_outlast_an_added_file_and_mended_typos) {
    use_browser(user);
    put_week_3(user);
    drop(user, CHOSEN);
    do_pages(user, 6);
    put_lesson(user, "1 and 2 more/1.scene", "New", 9, "What about");
    put_lesson(user, "1 and 2 more/2.scene", "Three A", 3, "What about");
    put_lesson(user, "1 and 2 more/3.scene", "Three b", 5, "And what about");
    drop(user, "1 and 2 more");
    assert_ticks(user, "-++");
}

USER_TEST(in_a_folder_ticks_outlast_added_files_new_numbers_and_an_absence) {
    put_week_3(user);
    drop(user, CHOSEN);
    do_pages(user, 6);
    put_lesson(user, CHOSEN "/0.scene", "New", 9, "What about");
    put_lesson(user, CHOSEN "/1.scene", "Rewritten", 8, "How large is");
    Buffer error = {0};
    assert_true(user->host->host.remove_file(user->host, CHOSEN "/2.scene", &error));
    drop(user, CHOSEN);
    do_pages(user, 1);
    put_lesson(user, CHOSEN "/7.scene", "Three b", 5, "What about");
    drop(user, CHOSEN);
    assert_ticks(user, "-++");
}

/* ---- Skipped pages ---- */

USER_TEST(a_lesson_says_which_pages_keep_it_from_its_tick) {
    put_week_3(user);
    drop(user, CHOSEN);
    press(user, KEY_PAGE_DOWN, 0);
    press(user, KEY_PAGE_DOWN, 0);
    press(user, KEY_ENTER, SHIFT);
    assert_words(user, "no-tick", "Lesson 1 gets its tick once you have done pages 1 and 2.");
    press(user, KEY_PAGE_DOWN, 0);
    assert_says(user, "notice", "Lesson 1 gets its tick once you have done pages 1 and 2.");
    do_pages(user, 2);
    press(user, KEY_PAGE_DOWN, 0);
    assert_says(user, "notice", "0 of 2. Lesson 2 gets its tick once you have done page 3.");
    drop(user, CHOSEN);
    press(user, KEY_ENTER, SHIFT);
    assert_false(has_block(user, "no-tick"));
    assert_ticks(user, "-+");
}

/* ---- A task that is half done ---- */

static void reload(User *user, const char *path) {
    restart(user, NULL);
    drop(user, path);
}

static void assert_p_is_at(User *user, double x, double y) {
    const Point p = handle_point(user, HANDLE_PROBE), wanted = screen_of(user, (hp_vec3){x, y, 0});
    assert_true(hypot(p.x - wanted.x, p.y - wanted.y) < 1);
}

USER_TEST(a_reload_keeps_the_goals_and_the_figure_until_the_task_is_begun_again) {
    use_browser(user);
    static const char *const paths[] = {"course", "alone.scene"};
    for (int i = 0; i < 2; i++) {
        memory_host_put(user->host, i ? paths[i] : "course/1.scene",
                        phrase_of("option frame (-6, -6) (6, 6)\ntriangle (0, 0) (4, 0) (0, %d)\n"
                                  "probe (-2, 2)\npage\ngoal probe inside: in\n"
                                  "goal probe vertex: on a corner",
                                  4 + i)
                            .text);
        drop(user, paths[i]);
        drag(user, -2, 2, 1, 1);
        drag(user, 1, 1, -3, 1);
        drag(user, 4, 0, 5, -1);
        reload(user, paths[i]);
        assert_true(block_of(user, "goal")->is_done);
        assert_p_is_at(user, -3, 1);
        click_on(user, "Restart");
        reload(user, paths[i]);
        assert_false(block_of(user, "goal")->is_done);
        assert_p_is_at(user, -2, 2);
        drag(user, 4, 0, 5, -1);
        drag(user, -2, 2, 1, 1);
        reload(user, paths[i]);
        drag(user, 1, 1, 5, -1);
        assert_true(is_solved(user));
    }
}

/* ---- What is stored ---- */

/* Copied from the storage of the first page that was released. Its desktop wrote the same lines. */
static void put_what_the_first_page_stored(User *user) {
    memory_host_put(user->host, "private/progress", "1 3 15 which-side\n0 1 1 three-sides\n");
    memory_host_put(user->host, "private/progress-ff9868b1f92361e9", "1 2 7 1\n0 1 1 2\n");
    memory_host_put(user->host, "private/place-3d539b73e66dbddc", "2 3");
    put_week_3(user);
    put_lesson(user, "alone.scene", "Alone", 7, "What about");
}

static void assert_week_3_is_half_done(User *user) {
    reload(user, CHOSEN);
    assert_words(user, "title", "Three b");
    assert_words(user, "prompt", "What about BC?");
    assert_ticks(user, "+-");
}

USER_TEST(a_folders_progress_without_marks_opens_whole) {
    put_what_the_first_page_stored(user);
    user->host->host.current_folder = NULL;
    assert_week_3_is_half_done(user);
    do_pages(user, 2);
    reload(user, CHOSEN);
    assert_ticks(user, "++");
}

USER_TEST(a_browsers_progress_without_marks_opens_whole_and_goes_to_one_course) {
    put_what_the_first_page_stored(user);
    use_browser(user);
    assert_memory_equal(ticks(user).text, "+--", 3);
    user->host->write_failure = "the browser's storage is full";
    assert_week_3_is_half_done(user);
    user->host->write_failure = NULL;
    for (int i = 0; i < 2; i++) {
        assert_week_3_is_half_done(user);
        reload(user, "alone.scene");
        assert_words(user, "prompt", "What about CA?");
    }
    put_lesson(user, CHOSEN "/1.scene", "Four a", 6, "What about");
    reload(user, CHOSEN);
    assert_ticks(user, "--");
}

/* The hashes must stay as they are, or every browser's ticks are lost. */
USER_TEST(marks_merge_by_taking_the_best) {
    use_browser(user);
    put_week_3(user);
    memory_host_put(user->host, "private/progress-by-likeness",
                    "420000000000 3f9ea35430f75268 33414fcc0c8c0b20 3b8575a1e1cc77f4 0 1 1 1\n"
                    "130000000000 3f9ea35430f75268 33414fcc0c8c0b20 3b8575a1e1cc77f4 0 1 3 1\n");
    drop(user, CHOSEN);
    press(user, KEY_ENTER, SHIFT);
    assert_string_equal(
        memory_host_text(user->host, "private/progress-by-likeness"),
        "432000000000 3f9ea35430f75268 33414fcc0c8c0b20 3b8575a1e1cc77f4 1 2 7 1\n");
}

/* ---- The record ---- */

#define COLUMNS "lesson,title,pages,first_try,later,shown,done\n"

static void assert_record(User *user, const char *rows) {
    click_on(user, block_of(user, "menus")->buttons[0].label);
    click_on(user, "Save my record…");
    press(user, KEY_ENTER, 0);
    if (has_overlay(user))
        click_on(user, "Replace");
    assert_string_equal(memory_host_text(user->host, "my-record.csv"),
                        phrase_of(COLUMNS "%s", rows).text);
}

static void answer(User *user, const char *first, const char *second) {
    type_and_enter(user, first);
    if (second)
        type_and_enter(user, second);
    press(user, KEY_PAGE_DOWN, 0);
}

USER_TEST(the_record_tells_how_each_page_was_done_and_only_improves) {
    memory_host_put(user->host, "week/1.scene",
                    "title =1+1, \"sums\"\npage\nask 1: A?\npage\nask 2: B?\npage\nask 3: C?\n"
                    "page\nask 4: D?\npage\ntext The end.\npage\nask 5: E?\n");
    drop(user, "week");
    answer(user, "one", "1");
    answer(user, "7", "2");
    answer(user, "7", "8");
    do_pages(user, 1);
    for (int i = 0; i < 3; i++)
        press(user, KEY_PAGE_UP, 0);
    assert_record(user, "1,\"'=1+1, \"\"sums\"\"\",6,1,1,2,1\n");
    click_on(user, block_of(user, "menus")->buttons[0].label);
    assert_true(is_painted(user, "●○△△✓·"));
    press(user, KEY_ESCAPE, 0);

    click_on(user, "Restart");
    do_pages(user, 1);
    click_on(user, "Restart");
    answer(user, "3", NULL);
    restart(user, NULL);
    drop(user, "week");
    assert_record(user, "1,\"'=1+1, \"\"sums\"\"\",6,2,1,1,1\n");
}

USER_TEST(wrong_answers_with_replies_give_nothing_away) {
    memory_host_put(user->host, "week/1.scene",
                    "title T\npage\nask 1: A?\nwrong 2: No.\nwrong 3: Nor that.\n");
    drop(user, "week");
    type_and_enter(user, "2");
    answer(user, "3", "1");
    assert_record(user, "1,T,1,0,1,0,0\n");
}

USER_TEST(a_task_is_marked_as_solved_or_shown_and_a_presentation_earns_nothing) {
    use_browser(user);
    for (int i = 1; i <= 3; i++)
        memory_host_put(user->host, phrase_of("week/%d.scene", i).text,
                        phrase_of("title T\ntriangle (0, 0) (%d, 0) (0, 8)\nprobe (6, 6)\npage\n"
                                  "goal probe inside: in\nsolution probe (1, 1)\n",
                                  5 + i)
                            .text);
    drop(user, "week");
    drag(user, 6, 6, 2, 2);
    press(user, KEY_PAGE_DOWN, 0);
    do_pages(user, 1);
    editor_act(user->editor, (Action){.command = "present"});
    press(user, KEY_PAGE_DOWN, 0);
    press(user, KEY_ESCAPE, 0);
    assert_record(user, "1,T,1,1,0,0,0\n2,T,1,0,0,1,0\n3,T,1,0,0,0,0\n");
}

USER_TEST(the_course_menu_shows_another_windows_work_and_undoes_none_of_it) {
    put_week_3(user);
    drop(user, CHOSEN);
    Editor *other = user->editor;
    user->editor = NULL;
    restart(user, NULL);
    drop(user, CHOSEN);
    do_pages(user, 3);
    editor_free(user->editor);
    user->editor = other;
    assert_ticks(user, "+-");
    assert_words(user, "prompt", "What about AB?");
    assert_record(user, "1,Three a,3,0,0,3,0\n2,Three b,3,0,0,0,0\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_USER(two_windows_lose_no_page),
        WITH_USER(two_tabs_lose_no_page_of_a_course_or_of_a_lesson_alone),
        WITH_USER(a_page_that_is_begun_again_opens_undone_and_still_counts_for_the_tick),
        WITH_USER(in_a_browser_courses_with_the_same_file_names_keep_their_own_ticks),
        WITH_USER(in_a_browser_ticks_outlast_an_added_file_and_mended_typos),
        WITH_USER(in_a_folder_ticks_outlast_added_files_new_numbers_and_an_absence),
        WITH_USER(a_lesson_says_which_pages_keep_it_from_its_tick),
        WITH_USER(a_reload_keeps_the_goals_and_the_figure_until_the_task_is_begun_again),
        WITH_USER(a_folders_progress_without_marks_opens_whole),
        WITH_USER(a_browsers_progress_without_marks_opens_whole_and_goes_to_one_course),
        WITH_USER(marks_merge_by_taking_the_best),
        WITH_USER(the_record_tells_how_each_page_was_done_and_only_improves),
        WITH_USER(wrong_answers_with_replies_give_nothing_away),
        WITH_USER(a_task_is_marked_as_solved_or_shown_and_a_presentation_earns_nothing),
        WITH_USER(the_course_menu_shows_another_windows_work_and_undoes_none_of_it),
    };
    return RUN_USER_TESTS(tests);
}
