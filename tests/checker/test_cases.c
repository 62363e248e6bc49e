/* The checker's cases, its judging of answers, its reasons, and the scene that it writes. */
#include "base/memory.h"
#include "checker/mistakes.h"
#include "checker/write.h"
#include "course/course.h"
#include "platform/sdl/files.h"
#include "support/scenes.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const Problem *const PROBLEMS[] = {&TRIANGLE_PROBLEM, &WEIGHTS_PROBLEM, &SPLIT_PROBLEM,
                                          &CLIP_PROBLEM};

TEST(each_family_names_a_lesson_of_the_course) {
    Course course = course_built_in();
    for (size_t i = 0; i < COUNT_OF(PROBLEMS); i++)
        for (int family = 0; family < PROBLEMS[i]->family_count; family++)
            if (!course_find(&course, PROBLEMS[i]->families[family].lesson))
                fail_msg("there is no lesson %s", PROBLEMS[i]->families[family].lesson);
    course_free(&course);
}

static CaseAnswer answer_from(const Problem *problem, const char *line) {
    CaseAnswer answer;
    Buffer cause = {0};
    if (!answer_read(problem, line, strlen(line), &answer, &cause))
        fail_msg("%s: %s", line, cause.bytes);
    return answer;
}

static const Case CUT_IN_THIRDS = {.problem = &SPLIT_PROBLEM,
                                   .count = 4,
                                   .total = 6,
                                   .points = {{0, 0}, {3, 0}, {3, 1}, {0, 2}, {1, 0}, {1, 1}}};

static const Case IN_A_BOX = {.problem = &CLIP_PROBLEM,
                              .count = 3,
                              .total = 7,
                              .points = {{1, 1}, {7, 1}, {1, 7}, {0, 0}, {3, 0}, {3, 3}, {0, 3}}};

TEST(the_examples_in_the_manual_are_right) {
    const Case examples[] = {
        {&TRIANGLE_PROBLEM, RULE_INCLUSIVE, .count = 3, .total = 4,
         .points = {{0, 0}, {4, 0}, {0, 4}, {2, 2}}},
        {&WEIGHTS_PROBLEM, .count = 3, .total = 4, .points = {{0, 0}, {4, 0}, {0, 4}, {1, 0.5}}},
        {&SPLIT_PROBLEM, .count = 3, .total = 5,
         .points = {{0, 0}, {2, 0}, {0, 2}, {1, 0}, {1, 1}}},
        IN_A_BOX};
    Buffer manual = {0}, row = {0};
    assert_true(file_read(NULL, "src/checker/README.md", SIZE_MAX, &manual, &row));
    for (const Case *test = examples; test < examples + COUNT_OF(examples); test++) {
        buffer_format(&row, "| `%s` | `", test->problem->name);
        case_write(test, &row);
        buffer_add(&row, "` | `");
        assert_contains(manual.bytes, row.bytes);
        const char *line = strstr(manual.bytes, row.bytes) + row.length;
        const CaseAnswer answer =
            answer_from(test->problem, phrase_of("%.*s", (int)strcspn(line, "`"), line).text);
        assert_true(answer_is_right(test, &answer));
        buffer_clear(&row);
    }
    buffer_free(&manual);
    buffer_free(&row);
}

TEST(a_piece_is_judged_by_its_shape) {
    static const struct {
        const char *positive;
        bool is_right;
    } pieces[] = {
        {"4 0 0 1 0 1 1.66667 0 2", true},
        {"4 1 1.667 0 2 0 0 1 0", true},
        {"4 0 2 1 1.66667 1 0 -0.0 0", true},
        {"7 0 0 1 0 1 0 1 1.66667 0 2 0 1 0 0", true},
        {"4.0\t0e0 0  1 0 1 1.66667 0 2", true},
        {"4 0 0 1 0 1 1.7 0 2", false},
        {"4 0 0 1 1.66667 1 0 0 2", false},
        {"3 0 0 1 0 0 2", false},
        {"6 0 0 1 0 2 0 1 0 1 1.66667 0 2", false},
        {"8 0 0 1 0 1 1.66667 0 2 0 0 1 0 1 1.66667 0 2", false},
        {"5 0 0 1 0 1 1.66667 0 2 nan 0", false},
        {"5 0 0 1 0 1 1.66667 0 2 1e308 1e308", false},
        {"0", false},
    };
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        Buffer line = {0};
        buffer_format(&line, "%s 4 1 0 3 0 3 1 1 1.66667", pieces[i].positive);
        const CaseAnswer answer = answer_from(&SPLIT_PROBLEM, line.bytes);
        if (answer_is_right(&CUT_IN_THIRDS, &answer) != pieces[i].is_right)
            fail_msg("misjudged: %s", pieces[i].positive);
        buffer_free(&line);
    }
}

TEST(a_piece_with_no_area_is_empty_but_a_bow_tie_is_not) {
    const CaseAnswer empty = {0};
    const CaseAnswer flat = answer_from(&SPLIT_PROBLEM, "1 5 5 3 0 0 2 2 1 1");
    const CaseAnswer bow_tie = answer_from(&SPLIT_PROBLEM, "0 4 0 0 1 1 1 0 0 1");
    const CaseAnswer huge = answer_from(&SPLIT_PROBLEM, "0 3 0 0 1e300 0 0 1e300");
    assert_true(answers_match(&flat, &empty));
    assert_false(answers_match(&bow_tie, &empty));
    assert_false(answers_match(&huge, &empty));
}

TEST(a_line_that_is_no_answer_has_its_cause) {
    assert_true(answer_from(&TRIANGLE_PROBLEM, " tRUE\r").is_inside);
    assert_false(answer_from(&TRIANGLE_PROBLEM, "False").is_inside);
    static const struct {
        const Problem *problem;
        const char *line, *cause;
    } lines[] = {
        {&TRIANGLE_PROBLEM, "None", "1 or 0"},
        {&TRIANGLE_PROBLEM, "10", "1 or 0"},
        {&TRIANGLE_PROBLEM, "1 0", "alone on its line"},
        {&WEIGHTS_PROBLEM, "0.5 0.5", "ends too soon"},
        {&CLIP_PROBLEM, "0 0", "goes on after"},
        {&SPLIT_PROBLEM, "3 0 0 4 0 0 4", "ends too soon"},
        {&SPLIT_PROBLEM, "0 0 0", "goes on after"},
        {&SPLIT_PROBLEM, "1 0,5 1 0", "other than numbers"},
        {&SPLIT_PROBLEM, "[] []", "other than numbers"},
        {&SPLIT_PROBLEM, "-1 0", "not a whole number"},
        {&SPLIT_PROBLEM, "nan 0", "not a whole number"},
        {&SPLIT_PROBLEM, "1e99 0", "ends too soon"},
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        CaseAnswer answer;
        Buffer cause = {0};
        assert_false(
            answer_read(lines[i].problem, lines[i].line, strlen(lines[i].line), &answer, &cause));
        assert_contains(cause.bytes, lines[i].cause);
        buffer_free(&cause);
    }
}

static void assert_reason(const Case *test, const char *line, const char *reason) {
    const CaseAnswer said = answer_from(test->problem, line);
    assert_false(answer_is_right(test, &said));
    Buffer text = {0};
    test->problem->explain(test, &said, &text);
    assert_contains(text.bytes, reason);
    buffer_free(&text);
}

TEST(each_kind_of_wrong_piece_has_its_reason) {
    static const char *const reasons[][2] = {
        {"3 1 0 1 1.66667 0 2 0", "(0, 0) has height +1, so it belongs to the positive"},
        {"5 0 0 1 0 3 1 1 1.66667 0 2 0", "(3, 1) has height -2, so it is no part"},
        {"3 0 0 1 1.66667 0 2 0", "so the line cuts it at (1, 0)"},
        {"5 0 0 1 0 1 1.66667 0 2 -1 1 0", "has (-1, 1), which is neither"},
        {"4 0 0 1 1.66667 1 0 0 2 0", "not in order"},
        {"4 0 0 1 0 1 1.66667 0 2 1 inf 0", "negative piece has a number that is not finite"},
    };
    for (size_t i = 0; i < COUNT_OF(reasons); i++)
        assert_reason(&CUT_IN_THIRDS, reasons[i][0], reasons[i][1]);
}

TEST(so_has_each_kind_of_wrong_clip) {
    const Case test = IN_A_BOX;
    assert_reason(&test, "3 3 1 3 3 1 3", "lacks (1, 1), a vertex that is in the window");
    assert_reason(&test, "3 1 1 3 1 1 3", "lacks (3, 3), a corner of the window");
    assert_reason(&test, "3 1 1 3 3 1 3", "lacks (3, 1), where an edge crosses");
    assert_reason(&test, "5 1 1 3 1 4 2 3 3 1 3", "on the right of its edge from (3, 0) to (3, 3)");
    assert_reason(&test, "4 1 1 3 3 3 1 1 3", "not in order");
}

TEST(a_weight_that_is_not_finite_is_put_down_to_dividing_by_0) {
    const Case test = {&WEIGHTS_PROBLEM, .count = 3, .total = 4,
                       .points = {{0, 1}, {1, -1}, {2, 1}, {1, 0}}};
    assert_reason(&test, "-nan 0.5 -nan", "dividing by 0");
    assert_reason(&test, "0.25 0.5 inf", "dividing by 0");
}

TEST(a_reason_gives_no_sign_that_the_verdict_cannot_see) {
    const Case test = {.problem = &SPLIT_PROBLEM,
                       .count = 3,
                       .total = 5,
                       .points = {{0.1, 0.2}, {0.3, 0.4}, {0.9, 0.1}, {0, 0.1}, {0.3, 0.4}}};
    assert_reason(&test, "0 2 0.3 0.4 0.9 0.1", "(0.1, 0.2) is within rounding of the line");
}

static void assert_is_the_double(Vector point, hp_vec2 read) {
    assert_true(number_is_double(point.x) && point.x.nearest == read.x);
    assert_true(number_is_double(point.y) && point.y.nearest == read.y);
}

static void assert_is_a_scene(const Check *check, const Case *test) {
    const Problem *problem = check->problem;
    const bool is_split = problem == &SPLIT_PROBLEM;
    Verdict verdict = {.check = *check, .failed = test->family, .mistakes = 1u << MISTAKE_X_AND_Y};
    verdict.results[test->family] =
        (Result){.wrong = 1,
                 .failure = *test,
                 .said = answer_from(problem, is_split                ? "2 0.1 1e300 0 0 1 nan 0"
                                              : problem->piece_count  ? "1 inf 0"
                                              : problem->weight_count ? "1 nan 0"
                                                                      : "1")};
    Buffer text = {0};
    verdict_write_scene(&verdict, &text);
    assert_true(is_written_failure(&text));
    Scene scene = parsed(text.bytes);
    assert_contains(scene_title(&scene), "failed: x and y swapped");
    if (problem == &CLIP_PROBLEM)
        assert_contains(scene_title(&scene), ". It said (inf, 0)");
    assert_int_equal(scene_has_claim(&scene, CLAIM_POSITIVE), is_split);
    assert_int_equal(scene_has_claim(&scene, CLAIM_INSIDE), problem == &TRIANGLE_PROBLEM);
    assert_false(scene.claim.is_made[CLAIM_NEGATIVE]);
    for (size_t k = 0; k < test->count; k++)
        assert_is_the_double(scene.shapes[0]->points[k], test->points[k]);
    if (!problem->piece_count)
        assert_is_the_double(scene_probe(&scene), case_other(test, 0));
    const size_t lines = is_split ? 1 : problem->piece_count * (test->total - test->count);
    assert_int_equal(scene.half_space_count, lines);
    for (size_t k = 0; k < lines; k++) {
        assert_is_the_double(scene.half_spaces[k].q, case_other(test, k));
        assert_is_the_double(scene.half_spaces[k].r, case_other(test, k + 1));
    }
    scene_free(&scene);
    buffer_free(&text);
}

TEST(cases_are_small_and_those_that_count_are_floats_and_each_makes_a_scene) {
    for (size_t i = 0; i < COUNT_OF(PROBLEMS); i++) {
        Check check = {.problem = PROBLEMS[i], .rule = RULE_INCLUSIVE};
        check_draw_cases(&check, 0);
        for (int family = 0; family < check.problem->family_count; family++) {
            const Cases *cases = &check.cases[family];
            assert_in_range(cases->count, 90, 100);
            for (const Case *test = cases->at; test < cases->at + cases->count; test++) {
                for (const hp_vec2 *p = test->points; p < test->points + test->total; p++) {
                    assert_true(fabs(p->x) <= 9 && fabs(p->y) <= 9);
                    assert_true(!check_counts(&check, family) ||
                                ((float)p->x == p->x && (float)p->y == p->y));
                }
                assert_is_a_scene(&check, test);
            }
        }
        check_free_cases(&check);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_family_names_a_lesson_of_the_course),
        cmocka_unit_test(the_examples_in_the_manual_are_right),
        cmocka_unit_test(a_piece_is_judged_by_its_shape),
        cmocka_unit_test(a_piece_with_no_area_is_empty_but_a_bow_tie_is_not),
        cmocka_unit_test(a_line_that_is_no_answer_has_its_cause),
        cmocka_unit_test(each_kind_of_wrong_piece_has_its_reason),
        cmocka_unit_test(so_has_each_kind_of_wrong_clip),
        cmocka_unit_test(a_weight_that_is_not_finite_is_put_down_to_dividing_by_0),
        cmocka_unit_test(a_reason_gives_no_sign_that_the_verdict_cannot_see),
        cmocka_unit_test(cases_are_small_and_those_that_count_are_floats_and_each_makes_a_scene),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
