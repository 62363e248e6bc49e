/* The built-in course, taken as a student would. */
#include "course/course.h"
#include "course/study.h"
#include "scene/scene.h"
#include "student.h"

#include <string.h>

/* The start of a text's first line, which is enough to tell it from any other. */
static Phrase start_of(const char *text) {
    const size_t length = strcspn(text, "\n\t");
    size_t cut = length < 28 ? length : 28;
    while (cut < length && text[cut] != ' ')
        cut++;
    return phrase_of("%.*s", (int)cut, text);
}

static bool same_value(const Value *a, const Value *b) {
    size_t same = 0;
    while (same < a->count && number_equal(a->items[same], b->items[same]))
        same++;
    return same == a->count && same == b->count;
}

/* The first slip that is not also the right answer gets its own reply. */
static void slip_up(User *user, const AnswerKey *key, Means means) {
    for (const Slip *slip = key->slips; slip < key->slips + key->slip_count; slip++) {
        if (same_value(&slip->value, &key->right) || !slip->value.count)
            continue;
        give_answer(user, key, &slip->value, means);
        if (page_looks_done(user) || !says(user, "verdict", "Not yet") ||
            !says(user, "advice", start_of(slip->reply.text).text))
            fail_msg("lesson %d has no reply to %s", lesson_shown(user),
                     value_text(key, &slip->value).text);
        return;
    }
}

static void take_page(User *user, size_t number, uint64_t rounds, Means means) {
    Assignment *assignment = assignment_new(user, number, rounds);
    const Page *page = assignment->page;
    const char *explanation = buffer_text(&page->explanation);
    if (!page_applies(page, &assignment->scene)) {
        assignment_free(assignment);
        return;
    }
    if ((page->question.line || page->goal_count) &&
        (page_looks_done(user) || (*explanation && mentions(user, start_of(explanation).text))))
        fail_msg("lesson %d, page %zu opens solved", lesson_shown(user), number + 1);
    slip_up(user, &assignment->key, means);
    solve_page(user, assignment, means);
    if (!page_looks_done(user) ||
        (*explanation && !says(user, "explanation", start_of(explanation).text)) ||
        (page->question.line && !says(user, "verdict", "Right.")))
        fail_msg("lesson %d, page %zu is not solved", lesson_shown(user), number + 1);
    assignment_free(assignment);
    turn_page(user, means);
}

static void take_course(User *user, Means means) {
    for (int lesson = 1; lesson <= count_lessons(); lesson++)
        for (size_t page = 0; page < count_pages(lesson); page++) {
            assert_int_equal(lesson_shown(user), lesson);
            take_page(user, page, 0, means);
            if (lesson == PRACTICE_LESSON && page + 1 == count_pages(lesson))
                press(user, KEY_PAGE_DOWN, SHIFT);
        }
    assert_says(user, "menus", phrase_of("%d of %d", count_lessons(), count_lessons()).text);
}

USER_TEST(every_page_opens_unsolved_and_is_solved_with_the_mouse) {
    click_on(user, "Course");
    click_on(user, "Start with lesson 1 →");
    take_course(user, BY_MOUSE);
}

USER_TEST(and_from_the_keyboard) {
    press(user, KEY_PAGE_DOWN, 0);
    take_course(user, BY_KEYBOARD);
}

static void go_to(User *user, int lesson, size_t page) {
    press(user, KEY_PAGE_DOWN, 0);
    while (lesson_shown(user) < lesson)
        press(user, KEY_PAGE_DOWN, SHIFT);
    for (; page > 1; page--)
        press(user, KEY_PAGE_DOWN, 0);
}

USER_TEST(show_me_finishes_every_page_and_restart_opens_it_again) {
    go_to(user, 1, 1);
    for (int lesson = 1; lesson <= count_lessons(); lesson++)
        for (size_t page = 0; page < count_pages(lesson); page++) {
            const bool is_only_words = page_looks_done(user);
            press(user, KEY_ENTER, SHIFT);
            for (int move = 0; move < MOVE_LIMIT; move++)
                wait_for(user, 2000);
            assert_true(page_looks_done(user));
            click_on(user, "Restart");
            assert_int_equal(page_looks_done(user), is_only_words);
            skip_page(user, lesson + (page + 1 == count_pages(lesson)));
        }
}

USER_TEST(practice_has_a_new_scene_in_every_round) {
    go_to(user, PRACTICE_LESSON, 1);
    int changes = 0;
    double last = 0;
    for (uint64_t round = 0; round < 12; round++) {
        Assignment *first = assignment_new(user, 0, round);
        changes += first->key.right.items[0].nearest != last;
        last = first->key.right.items[0].nearest;
        assignment_free(first);
        for (size_t page = 0; page < count_pages(PRACTICE_LESSON); page++)
            take_page(user, page, round, BY_KEYBOARD);
    }
    assert_true(changes >= 9 && lesson_shown(user) == PRACTICE_LESSON);
    while (!button_for(user, "next-lesson")) {
        press(user, KEY_PAGE_DOWN, 0);
        press(user, KEY_ENTER, SHIFT);
    }
    editor_act(user->editor, button_for(user, "next-lesson")->action);
    assert_int_equal(lesson_shown(user), PRACTICE_LESSON + 1);
}

USER_TEST(a_miss_gets_the_hint_and_the_next_one_the_working) {
    go_to(user, 1, 2);
    type_and_enter(user, "seven");
    assert_words(user, "verdict", "That cannot be read.");
    assert_false(has_block(user, "hint"));
    type_and_enter(user, "99");
    assert_says(user, "verdict", "it is not 99");
    assert_says(user, "hint", "The arrows are QR = (5, 1)");
    assert_false(page_looks_done(user) || mentions(user, "18"));
    type_and_enter(user, "98");
    assert_says(user, "verdict", "Here is how it goes");
    assert_says(user, "working", "+18");
    assert_true(page_looks_done(user));
}

USER_TEST(typing_replaces_an_answer_that_was_close) {
    go_to(user, 5, 2);
    type_and_enter(user, "0.4");
    assert_words(user, "verdict", "Close.");
    type_and_enter(user, "3/8");
    assert_words(user, "verdict", "Right.");
}

USER_TEST(a_dent_is_explained_wherever_it_is) {
    go_to(user, 11, 1);
    drag(user, 0, 4, -6, 5);
    assert_says(user, "explanation", "turns both ways");
    assert_null(strstr(words_of(user, "explanation"), "V4"));
}

static void click_on_page(User *user, int number) {
    const Area *area = area_of(user, AREA_BUTTON, 0);
    for (int i = 1; !area->action.command || strcmp(area->action.command, "page") != 0 ||
                    area->action.argument != number - 1;
         i++)
        assert_non_null(area = area_of(user, AREA_BUTTON, i));
    const Point middle = box_centre(area->box);
    wait_for(user, 1000);
    drag_on_screen(user, middle, middle);
}

USER_TEST(practice_never_opens_a_page_that_has_nothing_to_ask) {
    go_to(user, PRACTICE_LESSON, 1);
    for (uint64_t round = 0;; round++) {
        assert_true(round < 40);
        Assignment *last = assignment_new(user, 4, round);
        const bool is_cut = page_applies(last->page, &last->scene);
        assignment_free(last);
        if (!is_cut)
            break;
        click_on_page(user, 5);
        press(user, KEY_PAGE_DOWN, 0);
    }
    click_on_page(user, 4);
    assert_says(user, "prompt", "What is AB × AP?");
    assert_true(mentions(user, "Page 4 has nothing to ask"));
}

USER_TEST(a_sketch_that_shows_the_answer_waits_for_it) {
    static const char *const cases[][4] = {
        /* the sketch, the question, its answer, and what the picture then says */
        {"area AB", "cross AB", "26", "+26"},
        {"parts", "cross AB", "26", "+26"},
        {"legs AB", "arrow AB", "13 2", "13"},
        {"height 1", "height 1", "-77", "h1 = -77"},
        {"similar 0", "height 1", "-77", "h1 = -77"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Phrase lesson = phrase_of(
            "%s\npage\ndraw %s\npredict %s: What is it?\n",
            strstr(cases[i][1], "AB") ? "triangle (-6, -3) (7, -1) (0, 6)\nprobe (-6, -1)"
                                      : "polygon (-6, -3) (7, -1) (0, 6)\nline (0, -5) (0, 6)",
            cases[i][0], cases[i][1]);
        restart(user, lesson.text);
        assert_false(picture_has(user, cases[i][3]));
        type_and_enter(user, cases[i][2]);
        assert_true(picture_has(user, cases[i][3]));
        restart(user, phrase_of("%sshow picture", lesson.text).text);
        assert_true(picture_has(user, cases[i][3]));
    }
    restart(user, "triangle (-6, -3) (7, -1) (0, 6)\nprobe (-6, -1)\n"
                  "page\ndraw area AB\npredict cross BC: What is it?");
    assert_true(picture_has(user, "+26"));
}

USER_TEST(the_full_working_waits_for_later_questions_on_its_figure) {
    go_to(user, 1, 1);
    type_and_enter(user, "x=5, y=1");
    press(user, 'u', 0);
    assert_false(button_for(user, "full-working") || mentions(user, "18"));
    press(user, KEY_PAGE_DOWN, 0);
    type_and_enter(user, "18");
    press(user, KEY_PAGE_UP, 0);
    assert_non_null(button_for(user, "full-working"));
    press(user, 'u', 0);
    assert_true(mentions(user, "18"));
}

USER_TEST(cells_keep_their_letters_beside_their_order) {
    go_to(user, 16, 2);
    type_and_enter(user, "d c a b");
    assert_true(picture_has(user, "d: 1") && picture_has(user, "c: 2") &&
                picture_has(user, "a: 3") && picture_has(user, "b: 4"));
}

USER_TEST(an_open_question_cannot_be_got_round) {
    assert_headline(user, "P is inside");
    press(user, KEY_RIGHT, 0);
    assert_true(is_stepping(user));
    restart(user, NULL);
    go_to(user, 2, 1);
    press(user, KEY_ESCAPE, 0);
    for (const char *key = "uhmcp"; *key; key++)
        press(user, *key, 0);
    press(user, KEY_RIGHT, 0);
    click_on(user, "Magnifier");
    drag(user, 3, 2, 0, 0);
    assert_false(is_stepping(user) || has_block(user, "answer") || mentions(user, "outside") ||
                 mentions(user, "inside"));
    type_and_enter(user, "-8");
    assert_words(user, "verdict", "Right.");
    click_on(user, "Full working");
    assert_says(user, "answer", "P is outside");
}

USER_TEST(only_what_a_page_is_about_can_be_dragged_and_its_numbers_stay_whole) {
    go_to(user, 2, 3);
    const Point corner = screen_of(user, (hp_vec3){4, -1, 0});
    drag(user, 4, -1, 0.3, 0.2);
    const Point p = handle_point(user, HANDLE_PROBE), origin = screen_of(user, (hp_vec3){0, 0, 0});
    assert_true(p.x == origin.x && p.y == origin.y && look(user)->handle_count == 1);
    assert_true(screen_of(user, (hp_vec3){4, -1, 0}).x == corner.x);
    assert_int_equal(pixel_of(labelled(user, "inside")->color), pixel_of(THEME_DARK.ink));
    assert_int_equal(pixel_of(labelled(user, "on an edge")->color), pixel_of(THEME_DARK.dim));
}

USER_TEST(a_sketch_in_space_takes_the_place_of_the_demos_answer) {
    go_to(user, 14, 1);
    type_and_enter(user, "4");
    const Canvas *canvas = &look(user)->canvas;
    int crossings = 0;
    for (size_t i = 0; i < canvas->item_count; i++)
        crossings += text_of(canvas, &canvas->items[i])[0] == 'X';
    assert_int_equal(crossings, 4);
}

USER_TEST(lessons_never_lose_the_users_own_scene) {
    press(user, 't', 0);
    click_on(user, "Course");
    click_on(user, "How high is a vertex?");
    press(user, KEY_PAGE_UP, 0);
    press(user, 'g', 0);
    assert_int_equal(lesson_shown(user), 7);
    click_on(user, "×");
    assert_true(lesson_shown(user) == 0 && scene_of(user)->shape_count == 5);
}

USER_TEST(undo_stays_within_a_page) {
    go_to(user, 1, 3);
    const Point start = handle_point(user, HANDLE_PROBE);
    drag(user, -3, 2, -1, 3);
    assert_int_equal(undo_all(user), 1);
    assert_true(lesson_shown(user) == 1 && handle_point(user, HANDLE_PROBE).x == start.x);
    drag(user, -3, 2, -1, 3);
    press(user, KEY_PAGE_DOWN, SHIFT);
    assert_int_equal(undo_all(user), 0);
    assert_int_equal(lesson_shown(user), 2);
}

USER_TEST(a_lesson_of_the_first_format_is_one_page) {
    restart(user, "halfplane 1\ntitle Mine\ntask Touch an edge.\ngoal probe edge: on it\n"
                  "explain Well done.\ntriangle (0, 0) (8, 0) (0, 8)");
    assert_false(mentions(user, "Well done."));
    hover(user, 4, 4);
    assert_words(user, "explanation", "Well done.");
}

USER_TEST(a_point_on_an_edge_in_tenths_has_a_cross_product_of_0) {
    restart(user, "triangle (0, 0) (0.3, 0.9) (1, 0)\nprobe (0.1, 0.3)\n"
                  "page\npredict cross AB: What is it?\n");
    type_and_enter(user, "0");
    assert_words(user, "verdict", "Right.");
    assert_words(user, "right-answer", "AB×AP = 0");
    assert_false(mentions(user, "≈"));
    /* A longer number is rounded, and marked so. */
    restart(user, "triangle (0, 0) (0.3, 0.9) (1, 0)\nprobe (1/3000001, 0.3)");
    assert_true(mentions(user, "≈"));
}

/* These lessons quote values that are true only of exactly these doubles. */
TEST(the_lessons_on_rounding_keep_their_doubles) {
    static const hp_vec2 points[] = {{-11.7, -9}, {10.1, 7.6}, {-6, 8}, {1.8, 1.2798165137614679}};
    for (int lesson = 17; lesson <= 18; lesson++) {
        Scene file = built_in_lesson(lesson, &(Buffer){0});
        for (size_t page = 0; page < count_pages(lesson); page++) {
            Scene scene = page_scene(&file, page);
            const double scale = lesson == 18 && page == 1 ? 1024 : 1;
            for (size_t i = 0; i < COUNT_OF(points); i++) {
                const Vector p = i < 3 ? scene.shapes[0]->points[i] : scene_probe(&scene);
                assert_true(number_is_double(p.x) && p.x.nearest == scale * points[i].x);
                assert_true(number_is_double(p.y) && p.y.nearest == scale * points[i].y);
            }
            scene_free(&scene);
        }
        scene_free(&file);
    }
}

USER_TEST(a_goal_about_p_waits_until_there_is_one) {
    static const char *const extras[] = {"", "option pinned", "view magnifier"};
    for (size_t i = 0; i < COUNT_OF(extras); i++) {
        restart(
            user,
            phrase_of("goal probe inside: in\ntriangle (0, 0) (8, 0) (0, 8)\n%s", extras[i]).text);
        assert_false(is_solved(user));
        press(user, 'e', 0);
        type_and_enter(user, "1, 1");
        assert_true(is_solved(user));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_USER(every_page_opens_unsolved_and_is_solved_with_the_mouse),
        WITH_USER(and_from_the_keyboard),
        WITH_USER(show_me_finishes_every_page_and_restart_opens_it_again),
        WITH_USER(practice_has_a_new_scene_in_every_round),
        WITH_USER(a_miss_gets_the_hint_and_the_next_one_the_working),
        WITH_USER(typing_replaces_an_answer_that_was_close),
        WITH_USER(a_dent_is_explained_wherever_it_is),
        WITH_USER(practice_never_opens_a_page_that_has_nothing_to_ask),
        WITH_USER(a_sketch_that_shows_the_answer_waits_for_it),
        WITH_USER(the_full_working_waits_for_later_questions_on_its_figure),
        WITH_USER(cells_keep_their_letters_beside_their_order),
        WITH_USER(an_open_question_cannot_be_got_round),
        WITH_USER(only_what_a_page_is_about_can_be_dragged_and_its_numbers_stay_whole),
        WITH_USER(a_sketch_in_space_takes_the_place_of_the_demos_answer),
        WITH_USER(lessons_never_lose_the_users_own_scene),
        WITH_USER(undo_stays_within_a_page),
        WITH_USER(a_lesson_of_the_first_format_is_one_page),
        WITH_USER(a_point_on_an_edge_in_tenths_has_a_cross_product_of_0),
        cmocka_unit_test(the_lessons_on_rounding_keep_their_doubles),
        WITH_USER(a_goal_about_p_waits_until_there_is_one),
    };
    return RUN_USER_TESTS(tests);
}
