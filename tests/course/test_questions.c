/* Answer keys against values worked out on paper, and what a typed answer is told. */
#include "support/scenes.h"

#include "course/course.h"
#include "course/marking.h"
#include "course/study.h"
#include "scene/scene.h"

#include <string.h>

#define TRIANGLE "triangle (-4, -3) (4, -1) (0, 3)\nprobe (3, 2)\n"
#define POLYGON "polygon (-5, -4) (3, -3) (6, 1) (3, 4) (-4, 3)\nline (-1, -2) (0, 0)\n"
#define THIRDS "polygon (0, 0) (3, 0) (3, 3)\nline (1, 0) (1, 1)\n"

static Marking marked_in(const char *lesson, const char *answer) {
    Scene file = parsed(lesson);
    Scene shown = page_scene(&file, 0);
    Arena arena = {0};
    AnswerKey key;
    key_find(&arena, scene_lesson(&file)->pages, &shown, &key);
    const Marking marking = mark_text(&key, answer);
    arena_free(&arena);
    scene_free(&shown);
    scene_free(&file);
    return marking;
}

static Marking marked(const char *figure, const char *quantity, const char *answer) {
    return marked_in(phrase_of("%spage\npredict %s: ?", figure, quantity).text, answer);
}

TEST(an_author_gives_the_answer_and_replies_to_wrong_ones) {
    static const char NUMBER[] = "ask 1/8: ?\nwrong 0.13: Do not round.\nwrong 2/3: Too much.",
                      POINT[] = "ask (1/3, -2): ?\nwrong (-2, 1/3): x first.",
                      PREDICTED[] = POLYGON "predict t 0: ?\nwrong 3/5: Mine.\nwrong 7: Seven.";
    static const struct {
        const char *lesson, *answer;
        Mark mark;
        const char *reply;
    } cases[] = {{NUMBER, "0,125", MARK_RIGHT, ""},
                 {NUMBER, "0.13", MARK_SLIP, "Do not round."},
                 {NUMBER, "0.67", MARK_SLIP, "Too much."},
                 {NUMBER, "8", MARK_WRONG, ""},
                 {POINT, "0.33, -2", MARK_RIGHT, ""},
                 {POINT, "(-2, 1/3)", MARK_SLIP, "x first."},
                 {POINT, "2", MARK_UNREADABLE, "Type two numbers, such as (3, -1/2)."},
                 {"ask (1, 2, 3): ?", "1 2 3", MARK_RIGHT, ""},
                 {"ask 0: ?", "0", MARK_RIGHT, ""},
                 {"ask 2073600: ?", "2,073,600", MARK_RIGHT, ""},
                 {"ask 2073600: ?", "2,073,601", MARK_WRONG, ""},
                 {"ask -1500: ?", "-1,500", MARK_RIGHT, ""},
                 {"ask 1.5: ?", "1,500", MARK_RIGHT, ""},
                 {"ask 1: ?\nwrong 3000: Multiply.", "3,000", MARK_SLIP, "Multiply."},
                 {"ask 125: ?", "0,125", MARK_WRONG, ""},
                 {"ask 15: ?", "1,5", MARK_WRONG, ""},
                 {PREDICTED, "0.4", MARK_RIGHT, ""},
                 {PREDICTED, "0.6", MARK_SLIP, "Mine."},
                 {PREDICTED, "7", MARK_SLIP, "Seven."},
                 {PREDICTED, "2/3", MARK_SLIP, "t compares the first part with the whole edge."}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Marking marking = marked_in(cases[i].lesson, cases[i].answer);
        assert_string_equal(marking.reply.text, cases[i].reply);
        assert_int_equal(marking.mark, cases[i].mark);
    }
}

static Phrase right_answer(const Scene *file, size_t page) {
    Scene figure = page_scene(file, page);
    Arena arena = {0};
    AnswerKey key;
    key_find(&arena, &scene_lesson(file)->pages[page], &figure, &key);
    const Phrase answer = value_text(&key, &key.right);
    arena_free(&arena);
    scene_free(&figure);
    return answer;
}

TEST(an_authors_decimal_is_shown_as_a_decimal) {
    Scene file = parsed("ask 3.14: ?");
    assert_string_equal(right_answer(&file, 0).text, "3.14");
    scene_free(&file);
}

TEST(an_answer_may_be_written_in_any_ordinary_way) {
    static const struct {
        const char *figure, *quantity, *answer;
        Mark mark;
    } cases[] = {
        {POLYGON, "t 0", "2/5", MARK_RIGHT},
        {POLYGON, "t 0", "0.4", MARK_RIGHT},
        {POLYGON, "t 0", "0,4", MARK_RIGHT},
        {POLYGON, "t 0", "4e-1", MARK_RIGHT},
        {POLYGON, "t 0", "4e99999999999999999999", MARK_UNREADABLE},
        {POLYGON, "t 0", "4e", MARK_UNREADABLE},
        {THIRDS, "t 0", "3.33E-1", MARK_RIGHT},
        {POLYGON, "t 0", " .40 ", MARK_RIGHT},
        {POLYGON, "t 0", "t = 6 / 15", MARK_RIGHT},
        {POLYGON, "t 0", "−6/−15", MARK_RIGHT},
        {POLYGON, "t 0", "40%", MARK_RIGHT},
        {POLYGON, "t 0", "t = 40,0 %", MARK_RIGHT},
        {POLYGON, "t 0", "25%", MARK_WRONG},
        {POLYGON, "t 0", "0.4%", MARK_WRONG},
        {POLYGON, "t 0", "40%%", MARK_UNREADABLE},
        {THIRDS, "t 0", "33%", MARK_RIGHT},
        {TRIANGLE, "arrow AB", "x=8, y=2", MARK_RIGHT},
        {TRIANGLE, "arrow AB", "(Y = 2,0; X = 8)", MARK_RIGHT},
        {TRIANGLE, "arrow AB", "X = (8,2)", MARK_RIGHT},
        {TRIANGLE, "arrow AB", "x=8,2", MARK_RIGHT},
        {TRIANGLE, "arrow AB", "y=8, x=2", MARK_SLIP},
        {TRIANGLE, "arrow AB", "x=8, x=2", MARK_UNREADABLE},
        {TRIANGLE, "arrow AB", "x=8, y=2, z=0", MARK_UNREADABLE},
        {TRIANGLE, "arrow AB", "x=8, y", MARK_UNREADABLE},
        {POLYGON, "t 0", "0.41", MARK_WRONG},
        {POLYGON, "t 0", "2/0", MARK_UNREADABLE},
        {POLYGON, "t 0", "0.4 0.5", MARK_UNREADABLE},
        {POLYGON, "t 0", "nan", MARK_UNREADABLE},
        {POLYGON, "t 0", "%s%n", MARK_UNREADABLE},
        {POLYGON, "t 0", "0.40000000000000002", MARK_RIGHT},
        {POLYGON, "t 0", "0.40000000000001", MARK_WRONG},
        {POLYGON, "t 0", "0.2/0.5", MARK_RIGHT},
        {POLYGON, "t 0", ".", MARK_UNREADABLE},
        {POLYGON, "t 0", "2/", MARK_UNREADABLE},
        {THIRDS, "t 0", "0.333333333333333333333333", MARK_RIGHT},
        {THIRDS, "t 0", "0.33333333333333331", MARK_RIGHT},
        {THIRDS, "t 0", "333333333333333/1000000000000000", MARK_WRONG},
        {THIRDS, "t 0", "0.33", MARK_RIGHT},
        {THIRDS, "t 0", "0,3333", MARK_RIGHT},
        {THIRDS, "t 0", "0.3", MARK_UNREADABLE},
        {THIRDS, "t 0", "0.34", MARK_WRONG},
        {THIRDS, "t 0", "33/100", MARK_WRONG},
        {POLYGON, "crossing 0", "(-9/5, -18/5)", MARK_RIGHT},
        {POLYGON, "crossing 0", "-1.8 -3.6", MARK_RIGHT},
        {POLYGON, "crossing 0", "(-1,8; -3,6)", MARK_RIGHT},
        {POLYGON, "crossing 0", "(-1,8 | -3,6)", MARK_RIGHT},
        {POLYGON, "crossing 0", "-1.8", MARK_UNREADABLE},
        {POLYGON, "crossing 0", "-3.6, -1.8", MARK_WRONG},
        {TRIANGLE, "signs", "+-+", MARK_RIGHT},
        {TRIANGLE, "signs", "+, −, +", MARK_RIGHT},
        {TRIANGLE, "signs", "+ -", MARK_WRONG},
        {TRIANGLE, "signs", "- + +", MARK_WRONG},
        {POLYGON, "piece +", "V0 X0 X1 V4", MARK_RIGHT},
        {POLYGON, "piece +", "x1, v4, v0, x0", MARK_RIGHT},
        {POLYGON, "piece +", "V4 X1 X0 V0", MARK_RIGHT},
        {POLYGON, "piece +", "V0 X1 X0 V4", MARK_WRONG},
        {POLYGON, "piece +", "V0 V9", MARK_UNREADABLE},
        {POLYGON, "piece +", "v0 -> x0 -> x1 -> v4 -> v0", MARK_RIGHT},
        {POLYGON, "piece +", "[V0, X0, X1 and V4].", MARK_RIGHT},
        {POLYGON, "piece +", "V0-X0-X1 → V4", MARK_RIGHT},
        {POLYGON, "piece +", "V0 X0 X1 V0", MARK_WRONG},
        {TRIANGLE, "signs", "+ -> - then +", MARK_RIGHT},
        {POLYGON, "normal", "<-2, 1>", MARK_RIGHT},
        {POLYGON, "normal", "2 to the left and 1 up", MARK_RIGHT},
        {POLYGON, "normal", "up 1, across -2", MARK_RIGHT},
        {POLYGON, "normal", "2 left, 1 down", MARK_WRONG},
        {POLYGON "option y-down\n", "normal", "2 left, 1 down", MARK_RIGHT},
        {POLYGON "option y-down\n", "normal", "x = -2, y = 1", MARK_RIGHT},
        {POLYGON, "normal", "2 left, 1 right", MARK_UNREADABLE},
        {TRIANGLE, "arrow AB", "8 across, 2 up", MARK_RIGHT},
        {TRIANGLE, "arrow AB", "8 4/2", MARK_RIGHT},
        {TRIANGLE, "arrow AB", "(8 , 2 )", MARK_RIGHT},
        {POLYGON, "crossing 0", "(-1 4/5, -3 3/5)", MARK_RIGHT},
        {POLYGON, "crossing 0", "x = -1 4/5, y = -3 3/5", MARK_RIGHT},
        {POLYGON, "t 0", "0 2/5", MARK_RIGHT},
        {POLYGON, "t 0", "-0 2/5", MARK_SLIP},
        {POLYGON, "t 0", "0.2 1/5", MARK_UNREADABLE},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        if (marked(cases[i].figure, cases[i].quantity, cases[i].answer).mark != cases[i].mark)
            fail_msg("\"%s\" is marked wrongly", cases[i].answer);
    assert_contains(marked(POLYGON, "t 0", "6/(6+9)").reply.text, "Work it out to one number");
    assert_contains(marked(POLYGON, "normal", "(-2, 3*1)").reply.text, "Work each coordinate out");
}

TEST(a_figure_in_tenths_has_the_answers_that_paper_gives) {
    static const char ON_AB[] = "triangle (0, 0) (0.3, 0.9) (1, 0)\nprobe (0.1, 0.3)\n";
    assert_int_equal(marked(ON_AB, "cross AB", "0").mark, MARK_RIGHT);
    assert_int_equal(marked(ON_AB, "cross BC", "-0.6").mark, MARK_RIGHT);
    assert_int_equal(marked(ON_AB, "signs", "0 - -").mark, MARK_RIGHT);
    assert_int_equal(marked(ON_AB, "weight B", "1/3").mark, MARK_RIGHT);
    assert_int_equal(marked(ON_AB, "next AB", "-0,9").mark, MARK_RIGHT);
}

TEST(a_value_is_asked_at_p_and_at_a_crossing) {
    static const char SCENE[] = "triangle (0, 0) (8, 0) (0, 8)\nvalues u 0 1 0\n"
                                "values depth 2 6 8\nprobe (2, 4)\nline (2, 0) (2, 1)\n";
    assert_int_equal(marked(SCENE, "value depth", "6").mark, MARK_RIGHT);
    assert_int_equal(marked(SCENE, "value u", "1/4").mark, MARK_RIGHT);
    assert_int_equal(marked(SCENE, "value depth X0", "3").mark, MARK_RIGHT);
    assert_int_equal(marked(SCENE, "value depth V1", "7.5").mark, MARK_RIGHT);
    assert_int_not_equal(marked(SCENE, "value depth", "16/3").mark, MARK_RIGHT);
    assert_int_not_equal(marked(SCENE, "value depth X0", "5").mark, MARK_RIGHT);
    assert_text_refused(phrase_of("%spage\npredict value w: What?", SCENE).text,
                        "values of that name");
    assert_text_refused(phrase_of("%spage\npredict value u V2: What?", SCENE).text,
                        "opposite signs");
}

TEST(a_whole_number_is_not_right_for_being_near) {
    static const char LARGE[] = "triangle (0, 0) (100000001, 0) (0, 1)\nprobe (0, 100000001)\n";
    assert_int_equal(marked(LARGE, "cross AB", "10000000200000001").mark, MARK_RIGHT);
    assert_int_equal(marked(LARGE, "cross AB", "10000000200000000").mark, MARK_WRONG);
}

TEST(a_rounded_answer_must_be_fine_enough_for_its_scene) {
    /* The crossing is (13.408638..., 52.521316...), and the height 0.00000572. */
    static const char MAP[] =
        "polygon (13.4050, 52.5200) (13.4083, 52.5203) (13.4091, 52.5227) (13.4055, 52.5241)\n"
        "line (13.4050, 52.5200) (13.4097, 52.5217)\n";
    /* The cross product is 0.005. */
    static const char SMALL[] = "triangle (0.1, 0.1) (0.4, 0.2) (0.2, 0.5)\nprobe (0.2, 0.15)\n";
    static const struct {
        const char *figure, *quantity, *answer;
        Mark mark;
    } cases[] = {
        {MAP, "crossing 1", "(13.41, 52.52)", MARK_UNREADABLE},
        {MAP, "crossing 1", "(13.4086, 52.5213)", MARK_UNREADABLE},
        {MAP, "crossing 1", "(13.40864, 52.52)", MARK_UNREADABLE},
        {MAP, "crossing 1", "(13.40864, 52.52132)", MARK_RIGHT},
        {MAP, "crossing 1", "(13.40865, 52.52132)", MARK_WRONG},
        {MAP, "crossing 1", "(13.42, 52.52)", MARK_WRONG},
        {MAP, "height 2", "0.00", MARK_UNREADABLE},
        {MAP, "height 2", "0.000006", MARK_UNREADABLE},
        {MAP, "height 2", "0.0000057", MARK_RIGHT},
        {MAP, "height 2", "0.00000572", MARK_RIGHT},
        {MAP, "height 2", "0.0000058", MARK_WRONG},
        {MAP, "height 0", "0.00", MARK_RIGHT},
        {SMALL, "cross AB", "0.01", MARK_UNREADABLE},
        {SMALL, "cross AB", "0.00", MARK_UNREADABLE},
        {SMALL, "cross AB", "0.005", MARK_RIGHT},
        {SMALL, "cross AB", "0.07", MARK_WRONG},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Marking marking = marked(cases[i].figure, cases[i].quantity, cases[i].answer);
        if (marking.mark != cases[i].mark)
            fail_msg("\"%s\" is told \"%s\"", cases[i].answer, marking.verdict.text);
        if (marking.mark == MARK_UNREADABLE) {
            assert_string_equal(marking.verdict.text, "Close.");
            assert_non_null(strstr(marking.reply.text, "more digits"));
        }
    }
    assert_non_null(strstr(marked(THIRDS, "t 0", "0.3").reply.text, "two decimal places"));
}

/* Returns whether the page asks for numbers. */
static bool check_two_places_are_right(const Scene *file, const Study *study) {
    const Page *page = &scene_lesson(file)->pages[study->page];
    Scene figure = study_scene(file, study);
    Arena arena = {0};
    AnswerKey key;
    key_find(&arena, page, &figure, &key);
    const bool is_numeric = key.right.count && (key.form == FORM_NUMBER || key.form == FORM_POINT);
    Phrase answer = {""};
    for (size_t i = 0; i < key.right.count; i++)
        phrase_add(&answer, phrase_of("%.2f ", key.right.items[i].nearest).text);
    if (is_numeric && mark_text(&key, answer.text).mark != MARK_RIGHT)
        fail_msg("%s is refused in \"%s\"", answer.text, scene_title(file));
    arena_free(&arena);
    scene_free(&figure);
    return is_numeric;
}

TEST(the_answer_that_is_shown_is_fine_enough_for_a_map) {
    static const char *const cases[][2] = {
        {"polygon (13.405, 52.52) (13.4083, 52.5203) (13.4091, 52.5227) (13.4055, 52.5241)\n"
         "line (13.405, 52.52) (13.4097, 52.5217)\n",
         "(≈13.408639, ≈52.52132)"},
        {"polygon (465123.1, 5412345.2) (465183.7, 5412340.5) (465199.9, 5412390.3)\n"
         "line (465113, 5412340.1) (465133.2, 5412350.3)\n",
         "(≈465197.44, ≈5412382.74)"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Scene file = parsed(phrase_of("%spage\npredict crossing 1: ?", cases[i][0]).text);
        assert_string_equal(right_answer(&file, 0).text, cases[i][1]);
        scene_free(&file);
    }
}

TEST(two_decimal_places_are_enough_all_through_the_course) {
    Course course = course_built_in();
    int checked = 0;
    for (int number = 1; number <= course.count; number++) {
        Scene file = built_in_lesson(number, &(Buffer){0});
        const Lesson *lesson = scene_lesson(&file);
        for (uint64_t round = 0; round < (lesson_has_exercises(lesson) ? 40 : 1); round++)
            for (size_t page = 0; page < lesson->page_count; page++)
                checked += check_two_places_are_right(&file, &(Study){page, .round = round});
        scene_free(&file);
    }
    assert_true(checked > 40);
    course_free(&course);
}

#define CUT_BY_NEAR                                                                                \
    "triangle (-6, -4, -8) (0, 6, -8) (3, 0, 1)\nvalues u 0 2 8\nfrustum -2 2 -2 2 2 10\n"
#define LEANING                                                                                    \
    "triangle (-3, -3, -4) (3, -3, -4) (2, 4, -8)\nvalues u 0 0 1\nfrustum -2 2 -2 2 2 "           \
    "10\noption pixel 13 10\n"

TEST(the_cameras_answers_are_those_on_paper) {
    static const char *const cases[][3] = {{CUT_BY_NEAR, "near-t BC", "2/3"},
                                           {CUT_BY_NEAR, "near-t CA", "1/3"},
                                           {CUT_BY_NEAR, "near-crossing BC", "2, 2, -2"},
                                           {CUT_BY_NEAR, "near-value BC", "6"},
                                           {CUT_BY_NEAR, "screen C", "-24, 12"},
                                           {LEANING, "screen C", "15, 18"},
                                           {LEANING, "middle BC", "1/3"},
                                           {LEANING, "middle AB", "1/2"},
                                           {LEANING, "pixel-value", "1/3"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(marked(cases[i][0], cases[i][1], cases[i][2]).mark, MARK_RIGHT);
}

TEST(each_common_slip_is_named) {
    static const char *const cases[][4] = {
        {CUT_BY_NEAR, "near-t BC", "8/9", "level with the eye"},
        {LEANING, "screen C", "9, 6", "divides by z"},
        {LEANING, "pixel-value", "1/2", "the screen's weights"},
        {TRIANGLE, "cross BC", "8", "swapped"},
        {TRIANGLE, "cross BC", "-20", "uses P in place of BP"},
        {TRIANGLE, "cross BC", "-16", "adds the two products"},
        {TRIANGLE, "cross BC", "-4", "triangle's area"},
        {TRIANGLE, "arrow AB", "-8, -2", "points backwards"},
        {TRIANGLE, "signs", "+ - -", "last sign reversed"},
        {THIRDS, "height 1", "-3", "leaves out c"},
        {THIRDS, "height 1", "-4", "adds c"},
        {POLYGON, "t 0", "0.6", "3/5 is measured from V1"},
        {POLYGON, "t 0", "0.67", "compares the two parts"},
        {POLYGON, "crossing 0", "3.2, 0.4", "only the step"},
        {POLYGON, "piece +", "V0 V4", "has no crossings"},
        {THIRDS, "piece -", "X0 V1 V2", "forgets the closing edge"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Marking marking = marked(cases[i][0], cases[i][1], cases[i][2]);
        if (marking.mark != MARK_SLIP || !strstr(marking.verdict.text, cases[i][3]) ||
            !*marking.reply.text)
            fail_msg("%s for %s is told \"%s\"", cases[i][2], cases[i][1], marking.verdict.text);
    }
}

TEST(a_wrong_number_is_repeated_unrounded) {
    assert_string_equal(marked(POLYGON, "t 0", "-0.2").verdict.text, "Not yet: it is not -0.2.");
    assert_string_equal(marked(POLYGON, "t 0", "0.40000000000001").verdict.text,
                        "Not yet: it is not 0.40000000000001.");
}

TEST(only_crossings_that_there_are_can_be_left_out) {
    static const char *const cases[][3] = {
        /* the line, the corners that it keeps, and another count */
        {"(2, 0) (2, 1)", "2", "3"},
        {"(4, 0) (0, 2)", "2", "1"},
        {"(9, 0) (9, 1)", NULL, "2"},
        {"(0, 0) (4, 4)", NULL, "1"},
        {"(0, 0) (-1, 1)", NULL, "1"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Phrase figure =
            phrase_of("polygon (0, 0) (4, 0) (4, 4) (0, 4)\nline %s\n", cases[i][0]);
        if (cases[i][1])
            assert_contains(marked(figure.text, "corners 1", cases[i][1]).verdict.text,
                            "leaves out the crossings");
        assert_int_equal(marked(figure.text, "corners 1", cases[i][2]).mark, MARK_WRONG);
    }
}

static bool speaks_of_q_and_r(const char *words) {
    return strstr(words, "QR") || strstr(words, "Q to R") || strstr(words, "Q and R");
}

TEST(a_page_that_speaks_of_q_and_r_draws_them) {
    Course course = course_built_in();
    int speaking = 0;
    for (int number = 1; number <= course.count; number++) {
        Scene file = built_in_lesson(number, &(Buffer){0});
        for (size_t i = 0; i < scene_lesson(&file)->page_count; i++) {
            const Page *page = &scene_lesson(&file)->pages[i];
            Scene figure = study_scene(&file, &(Study){.page = i});
            Arena arena = {0};
            AnswerKey key;
            key_find(&arena, page, &figure, &key);
            bool speaks = speaks_of_q_and_r(buffer_text(&page->text)) ||
                          speaks_of_q_and_r(buffer_text(&page->task)) ||
                          speaks_of_q_and_r(key.hint.text);
            for (size_t j = 0; j < key.slip_count; j++)
                speaks |= speaks_of_q_and_r(key.slips[j].reply.text);
            bool draws = page->layer_count == 0;
            for (size_t j = 0; j < page->layer_count; j++)
                draws |= !strcmp(page->layers[j].sketch->term.word, "line");
            if (speaks && !draws)
                fail_msg("lesson %d, page %zu", number, i + 1);
            speaking += speaks;
            arena_free(&arena);
            scene_free(&figure);
        }
        scene_free(&file);
    }
    assert_true(speaking >= 5);
    course_free(&course);
}

TEST(practice_asks_for_a_lone_crossing_as_x0) {
    Scene file = built_in_lesson(20, &(Buffer){0});
    int lone = 0;
    for (uint64_t round = 0; round < 60; round++) {
        Scene figure = study_scene(&file, &(Study){.page = 3, .round = round});
        Arena arena = {0};
        const SplitFacts facts = split_facts(&arena, figure.shapes[0], scene_cutter(&figure));
        assert_int_equal(page_applies(&scene_lesson(&file)->pages[3], &figure),
                         facts.crossing_count > 0);
        lone += facts.crossing_count == 1;
        arena_free(&arena);
        scene_free(&figure);
    }
    assert_true(lone >= 5);
    scene_free(&file);
}

TEST(a_list_that_is_no_known_slip_is_told_where_to_look) {
    assert_string_equal(marked(TRIANGLE, "signs", "+ + +").verdict.text,
                        "Not yet: look again at number 2.");
    assert_string_equal(marked(POLYGON, "piece +", "V0 X1 X0 V4").verdict.text,
                        "Not yet: the right points, in the wrong order.");
    assert_string_equal(marked(POLYGON, "piece +", "V0 X0 X1").verdict.text,
                        "Not yet: that is too few.");
    assert_string_equal(marked(POLYGON, "piece +", "V0 X0 X1 V3").verdict.text, "Not yet.");
}

/* The lessons' explanations take these for granted, so a changed figure needs new words. */
TEST(the_courses_predictions_have_the_answers_that_its_words_expect) {
    static const char *const expected[] = {
        "(5, 1); 18; -14",
        "-8; + + -",
        "- - -; positive",
        "negative; false, at the first test; false, at the first test",
        "3/8",
        "25; 1/4",
        "2; 0; triangle 2; triangle 3",
        "(-2, 1); -3; -6; - - - + +",
        "2/5; (-9/5, -18/5); 1/4",
        "V0 X0 X1 V4; X0 V3 V4 X1; V0 V1 X0 V4",
        "4",
        "12; (-2, 2, 4)",
        "positive, touching along an edge; split in two; lying in the plane",
        "4; V0 V1",
        "6; 7; 8",
        "L1- L3+; d c a b",
        "false, at the first test",
        [20] = "(18, 9)",
        "2/3; (2, 2, -2)",
        "5; 6",
        "1/3; 1/3"};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        if (!expected[i])
            continue;
        Buffer answers = {0};
        Scene file = built_in_lesson((int)i + 1, &answers);
        for (size_t page = 0; page < scene_lesson(&file)->page_count; page++) {
            if (scene_lesson(&file)->pages[page].question.quantity)
                buffer_format(&answers, "%s%s", answers.length ? "; " : "",
                              right_answer(&file, page).text);
        }
        assert_string_equal(buffer_text(&answers), expected[i]);
        buffer_free(&answers);
        scene_free(&file);
    }
}

static size_t count_words(const Buffer *text) {
    size_t count = text->length > 0;
    for (const char *at = buffer_text(text); *at; at++) {
        if (*at == '\t')
            at += strcspn(at, "\n") - 1;
        count += *at == ' ' || *at == '\n';
    }
    return count;
}

TEST(every_lesson_is_a_few_short_pages_and_asks_something) {
    Course course = course_built_in();
    for (int i = 0; i < course.count; i++) {
        Scene file = built_in_lesson(i + 1, &(Buffer){0});
        const Lesson *lesson = scene_lesson(&file);
        size_t questions = 0;
        assert_in_range(lesson->page_count, 2, 5);
        for (const Page *page = lesson->pages; page < lesson->pages + lesson->page_count; page++) {
            questions += page->question.line > 0;
            assert_in_range(count_words(&page->text) + count_words(&page->task), 1, 50);
            assert_true(page->move_count > 0 || page->goal_count == 0);
        }
        assert_true(questions > 0);
        if (i + 1 < course.count &&
            strcmp(course.lessons[i].chapter, course.lessons[i + 1].chapter) != 0)
            assert_true(lesson->pages[lesson->page_count - 1].recap.length > 0);
        scene_free(&file);
    }
    course_free(&course);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_answer_may_be_written_in_any_ordinary_way),
        cmocka_unit_test(an_author_gives_the_answer_and_replies_to_wrong_ones),
        cmocka_unit_test(an_authors_decimal_is_shown_as_a_decimal),
        cmocka_unit_test(a_figure_in_tenths_has_the_answers_that_paper_gives),
        cmocka_unit_test(a_value_is_asked_at_p_and_at_a_crossing),
        cmocka_unit_test(a_whole_number_is_not_right_for_being_near),
        cmocka_unit_test(a_rounded_answer_must_be_fine_enough_for_its_scene),
        cmocka_unit_test(the_answer_that_is_shown_is_fine_enough_for_a_map),
        cmocka_unit_test(two_decimal_places_are_enough_all_through_the_course),
        cmocka_unit_test(the_cameras_answers_are_those_on_paper),
        cmocka_unit_test(each_common_slip_is_named),
        cmocka_unit_test(a_wrong_number_is_repeated_unrounded),
        cmocka_unit_test(only_crossings_that_there_are_can_be_left_out),
        cmocka_unit_test(a_page_that_speaks_of_q_and_r_draws_them),
        cmocka_unit_test(practice_asks_for_a_lone_crossing_as_x0),
        cmocka_unit_test(a_list_that_is_no_known_slip_is_told_where_to_look),
        cmocka_unit_test(the_courses_predictions_have_the_answers_that_its_words_expect),
        cmocka_unit_test(every_lesson_is_a_few_short_pages_and_asks_something),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
