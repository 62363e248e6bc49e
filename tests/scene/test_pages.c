/* The statements that make a scene a lesson. */
#include "support/scenes.h"

#include "scene/format/reader.h"
#include "scene/scene.h"

#include <glob.h>
#include <string.h>

#define SCENE "triangle (0, 0) (4, 0) (0, 4)\nprobe (1, 1)\n"

static const char FIXTURE[] = "tests/scene/fixtures/version-2.scene";

TEST(the_fixture_has_every_statement) {
    Scene scene = loaded("tests/scene/fixtures/version-3.scene");
    Buffer text = {0}, start = {0};
    scene_write(VOCABULARY, &scene, &text);
    for (const char *const *word = KEYWORDS; *word; word++) {
        buffer_clear(&start);
        buffer_format(&start, "\n%s", *word);
        assert_contains(text.bytes, start.bytes);
    }
    buffer_free(&text);
    buffer_free(&start);
    scene_free(&scene);
}

TEST(pages_hold_what_they_say) {
    Scene scene = loaded(FIXTURE);
    const Lesson *lesson = scene_lesson(&scene);
    assert_true(lesson->is_guided && lesson->page_count == 4);
    assert_string_equal(lesson->chapter.bytes, "Fixtures");
    const Page *page = lesson->pages;
    assert_string_equal(page->text.bytes,
                        "Two lines make a paragraph.\n\tAB × AP\nAnother follows.");
    assert_string_equal(page->explanation.bytes, "It is positive.\n\t6 > 0\n");
    assert_string_equal(page->hint.bytes, "Start at B.");
    assert_string_equal(page->question.quantity->term.word, "cross");
    assert_string_equal(page->question.words.bytes, "What is BC × BP?");
    assert_true(page->layer_count == 3 && !page->layers[1].waits && page->layers[2].waits);
    assert_int_equal(page->shows, 1u << SHOW_STEPS | 1u << SHOW_CODE);

    page++;
    assert_int_equal(page->drags, 1u << DRAG_P | 1u << (DRAG_A + 2));
    assert_true(page->goal_count == 1 && page->goals->condition_count == 2);
    assert_true(page->move_count == 2 && scene_probe(page->moves[1]).x.nearest == 2);

    const Choice *choices = (++page)->question.choices;
    assert_true(page->question.choice_count == 2 && !choices[0].is_right && choices[1].is_right);
    assert_string_equal(choices[0].label.bytes, "This one");
    assert_string_equal(choices[0].reply.bytes, "No, the other.");
    assert_string_equal(choices[1].label.bytes, "That one: it has a colon.");

    assert_int_equal((++page)->exercise, 2);
    assert_string_equal(page->recap.bytes, "Signs decide.\nSo do heights.\n");
    scene_free(&scene);
}

TEST(a_page_changes_the_scene_for_itself_alone) {
    Scene scene = loaded(FIXTURE);
    Scene second = page_scene(&scene, 1), third = page_scene(&scene, 2);
    assert_true(second.shape_count == 3 && second.shapes[0]->nearest[1].x == 4);
    assert_true(second.probe->nearest->x == -7 && scene_line_count(&second) == 2 &&
                second.setup.view == 0);
    assert_true(third.shapes[0]->nearest[1].x == -5 && third.probe->nearest->z == 1 &&
                third.setup.view == 1);
    assert_true(scene_has_plane(&third) && third.half_space_count == 1);
    scene_free(&second);
    scene_free(&third);
    scene_free(&scene);
}

TEST(the_course_saves_and_opens_again) {
    glob_t found;
    assert_int_equal(glob("assets/lessons/*.scene", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        Scene scene = loaded(found.gl_pathv[i]);
        Buffer text = {0};
        scene_write(VOCABULARY, &scene, &text);
        Scene again = parsed(text.bytes);
        assert_saves_as(&again, text.bytes);
        assert_int_equal(scene_lesson(&again)->page_count, scene_lesson(&scene)->page_count);
        for (size_t page = 0; page < scene_lesson(&scene)->page_count; page++) {
            Scene before = page_scene(&scene, page), after = page_scene(&again, page);
            assert_true(scene_same_geometry(&before, &after));
            scene_free(&before);
            scene_free(&after);
        }
        scene_free(&scene);
        scene_free(&again);
        buffer_free(&text);
    }
    globfree(&found);
}

TEST(a_page_takes_any_notation_and_keeps_it) {
    const char *text = "halfplane 3\npage\ntriangle [[0, 0], # A\n  [4, 0],\n  [0, 4]]\n"
                       "solution probe P(1,5|1)\n";
    Scene scene = parsed(text);
    const Page *page = scene_lesson(&scene)->pages;
    assert_true(page->change->shapes[0]->nearest[2].y == 4 &&
                page->moves[0]->probe->nearest->x == 1.5);
    assert_saves_as(&scene, text);
    scene_free(&scene);
}

TEST(a_lessons_word_may_name_a_point) {
    Scene expected = parsed("triangle (0, 0) (4, 0) (1, 3)");
    static const char *const FORMS[] = {"left = (0, 0)\nright = (4, 0)\ntop = (1, 3)",
                                        "{\nleft: [0, 0],\nright: [4, 0],\ntop: [1, 3]\n}",
                                        "name,x,y\ngoal,0,0\nright,4,0\ntext,1,3"};
    for (size_t i = 0; i < COUNT_OF(FORMS); i++) {
        Scene scene = parsed(FORMS[i]);
        forget_names(&scene);
        assert_true(scene_same_geometry(&scene, &expected));
        scene_free(&scene);
    }
    scene_free(&expected);
}

TEST(faults_are_refused_with_their_line) {
    static const char *const CASES[][2] = {
        {"chapter A\nchapter B", ":2: a second chapter"},
        {"chapter", "the chapter's name"},
        {"page 2", "found \"2\""},
        {"page\nquestion Why?", ":2: unknown word \"question\""},
        {"page\nhalfplane 2", ":2: the version follows another statement"},
        {"page\nclaimed inside", ":2: a claim on a page"},
        {"page\nprobe (1, 1)\nprobe (2, 2)", ":3: a second probe; expected only the one on line 2"},
        {"page\n\noption focus 1\npage", ":3: the focus is on shape 1"},
        {"page\nsolution option focus 1", ":2: the focus is on shape 1"},
        {"page\nsolution", ":2: the statement is missing"},
        {"page\nsolution text A", ":2: unknown statement \"text\""},
        {"page\nsolution probe (1, 1)\nprobe (2, 2)", ":3: the page's scene changes after"},
        {"predict luck: Why?", "unknown quantity \"luck\""},
        {"predict place Where?", "a colon and the question"},
        {"predict place:", "the question"},
        {"page\npredict place: Where?\npage", ":2: \"place\" means nothing in this page's scene"},
        {"polygon 0 0, 4 0, 0 4\nline x = 1\npredict height 3: What?", ":3: \"height\" means"},
        {SCENE "predict place: A?\nchoose B?", ":4: a second question after the one on line 3"},
        {SCENE "predict place: A?\ndrag P", ":3: a question on a page with a goal"},
        {SCENE "goal shared: A\npredict place: B?", ":4: a question on a page with a goal"},
        {SCENE "predict place: A?\nright B", ":4: a choice with no question"},
        {"ask Why?", "an answer that is a number or a point"},
        {"ask 3 Why?", "a colon after the answer"},
        {"ask 3:", "the question"},
        {"ask (1): Why?", "a point such as"},
        {"ask (1, 2, 3, 4): Why?", "a point such as"},
        {"ask 3: A?\nright B", ":2: a choice with no question"},
        {"ask 3: A?\nwrong 2:", ":2: the line ends too soon; expected the reply"},
        {"ask 3: A?\nwrong (1, 2): B", ":2: a wrong answer of another form"},
        {"ask 0.5: A?\nwrong 1: B\nwrong 1/2: C", ":3: this is the right answer"},
        {SCENE "predict arrow AB: A?\nwrong 1: B",
         ":4: a wrong answer of another form than the right one; expected (x, y)"},
        {SCENE "predict place: A?\nwrong 1: B",
         ":4: a wrong answer to a question that has buttons"},
        {"exercise split\npredict height 0: A?\nwrong 1: B", ":3: a wrong answer to a question"},
        {"wrong A", ":1: a choice with no question"},
        {"choose A?\nwrong", ":2: the line ends too soon; expected the choice's words"},
        {"choose A?\nright B", ":1: a question with 1 right and 0 wrong choices"},
        {"choose A?\nright B\nright C\nwrong D", ":1: a question with 2 right and 1 wrong"},
        {"draw unicorn", "unknown sketch \"unicorn\""},
        {"draw edges and", "the sketch is missing"},
        {SCENE "\nreveal normal", ":4: \"normal\" means nothing"},
        {"drag V8", "unknown thing to drag \"V8\""},
        {"show all", "unknown thing to show \"all\""},
        {"exercise square", "unknown exercise \"square\"; expected triangle or split"},
        {"exercise split\nexercise triangle", ":2: a second exercise"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_text_refused(CASES[i][0], CASES[i][1]);
}

TEST(the_limits_are_exact) {
    static const struct {
        const char *start, *each;
        int most;
        const char *message;
    } LIMITS[] = {{"", "page\n", LESSON_PAGE_LIMIT, "too many pages"},
                  {"choose A?\nright B\n", "wrong C\n", CHOICE_LIMIT - 1, "too many choices"},
                  {"choose A?\nwrong B\nright ", "C", CHOICE_BYTE_LIMIT, "a long choice"},
                  {"choose A?\nright B\nwrong C: ", "D", CHOICE_BYTE_LIMIT, "or reply"},
                  {"ask 1: A?\n", "wrong 2: B\n", CHOICE_LIMIT, "too many wrong answers"},
                  {"ask 1: A?\nwrong 2: ", "B", CHOICE_BYTE_LIMIT, "a long reply"},
                  {SCENE, "draw edges\n", LAYER_LIMIT, "too many sketches"},
                  {"", "solution probe (1, 1)\n", MOVE_LIMIT, "too many moves"},
                  {SCENE "page\npolygon", " (1, 2)", LESSON_POINT_LIMIT - 3, "too many points"}};
    for (size_t i = 0; i < COUNT_OF(LIMITS); i++) {
        Buffer text = {0};
        buffer_add(&text, LIMITS[i].start);
        for (int count = 0; count < LIMITS[i].most; count++)
            buffer_add(&text, LIMITS[i].each);
        Scene scene = parsed(text.bytes);
        buffer_add(&text, LIMITS[i].each);
        assert_text_refused(text.bytes, LIMITS[i].message);
        scene_free(&scene);
        buffer_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fixture_has_every_statement),
        cmocka_unit_test(pages_hold_what_they_say),
        cmocka_unit_test(a_page_changes_the_scene_for_itself_alone),
        cmocka_unit_test(the_course_saves_and_opens_again),
        cmocka_unit_test(a_page_takes_any_notation_and_keeps_it),
        cmocka_unit_test(a_lessons_word_may_name_a_point),
        cmocka_unit_test(faults_are_refused_with_their_line),
        cmocka_unit_test(the_limits_are_exact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
