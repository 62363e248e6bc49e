/* The checker's cases, its judging of answers, its reasons, and the scene that it writes. */
#include "checker/families.h"
#include "checker/write.h"
#include "course/course.h"
#include "support/scenes.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

TEST(each_family_names_a_lesson_of_the_course) {
    Course course = course_built_in();
    for (FamilyId family = 0; family < FAMILY_COUNT; family++)
        if (!course_find(&course, FAMILIES[family].lesson))
            fail_msg("there is no lesson %s", FAMILIES[family].lesson);
    course_free(&course);
}

TEST(cases_belong_to_their_family_and_those_that_count_are_small_and_whole) {
    for (uint64_t seed = 0; seed < 5; seed++)
        for (FamilyId family = 0; family < FAMILY_COUNT; family++) {
            Cases cases = {0};
            family_add_cases(family, seed, &cases);
            cases_sort(&cases);
            assert_in_range(cases.count, 90, 100);
            for (Case *test = cases.at; test < cases.at + cases.count; test++) {
                assert_int_equal(family_of(test), family);
                assert_true(FAMILIES[family].is_strict || case_is_whole(*test));
                for (size_t i = 0; i < case_point_count(test); i++) {
                    const hp_vec2 p = *case_point(test, i);
                    assert_true(fabs(p.x) <= 9 && fabs(p.y) <= 9);
                }
            }
            free(cases.at);
        }
}

static CaseAnswer answer_from(Problem problem, const char *line) {
    CaseAnswer answer;
    Buffer cause = {0};
    if (!answer_read(problem, line, strlen(line), &answer, &cause))
        fail_msg("%s: %s", line, cause.bytes);
    return answer;
}

static const Case CUT_IN_THIRDS = {.problem = PROBLEM_SPLIT,
                                   .count = 4,
                                   .corners = {{0, 0}, {3, 0}, {3, 1}, {0, 2}},
                                   .line = {{1, 0}, {1, 1}}};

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
        const CaseAnswer answer = answer_from(PROBLEM_SPLIT, line.bytes);
        if (answer_is_right(&CUT_IN_THIRDS, &answer) != pieces[i].is_right)
            fail_msg("misjudged: %s", pieces[i].positive);
        buffer_free(&line);
    }
}

TEST(a_piece_with_no_area_is_empty_but_a_bow_tie_is_not) {
    const CaseAnswer empty = {0};
    const CaseAnswer flat = answer_from(PROBLEM_SPLIT, "1 5 5 3 0 0 2 2 1 1");
    const CaseAnswer bow_tie = answer_from(PROBLEM_SPLIT, "0 4 0 0 1 1 1 0 0 1");
    const CaseAnswer huge = answer_from(PROBLEM_SPLIT, "0 3 0 0 1e300 0 0 1e300");
    assert_true(answers_match(&flat, &empty));
    assert_false(answers_match(&bow_tie, &empty));
    assert_false(answers_match(&huge, &empty));
}

TEST(a_line_that_is_no_answer_has_its_cause) {
    assert_true(answer_from(PROBLEM_TRIANGLE, " tRUE\r").is_inside);
    assert_false(answer_from(PROBLEM_TRIANGLE, "False").is_inside);
    static const struct {
        Problem problem;
        const char *line, *cause;
    } lines[] = {
        {PROBLEM_TRIANGLE, "None", "1 or 0"},
        {PROBLEM_TRIANGLE, "10", "1 or 0"},
        {PROBLEM_TRIANGLE, "1 0", "alone on its line"},
        {PROBLEM_SPLIT, "3 0 0 4 0 0 4", "ends too soon"},
        {PROBLEM_SPLIT, "0 0 0", "goes on after"},
        {PROBLEM_SPLIT, "1 0,5 1 0", "other than numbers"},
        {PROBLEM_SPLIT, "[] []", "other than numbers"},
        {PROBLEM_SPLIT, "-1 0", "not a whole number"},
        {PROBLEM_SPLIT, "nan 0", "not a whole number"},
        {PROBLEM_SPLIT, "1e99 0", "up to 32 points"},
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

TEST(each_kind_of_wrong_piece_has_its_reason) {
    static const char *const reasons[][2] = {
        {"3 1 0 1 1.66667 0 2 0", "(0, 0) has height +1, so it belongs to the positive"},
        {"5 0 0 1 0 3 1 1 1.66667 0 2 0", "(3, 1) has height -2, so it is no part"},
        {"3 0 0 1 1.66667 0 2 0", "so the line cuts it at (1, 0)"},
        {"5 0 0 1 0 1 1.66667 0 2 -1 1 0", "has (-1, 1), which is neither"},
        {"4 0 0 1 1.66667 1 0 0 2 0", "not in order"},
        {"4 0 0 1 0 1 1.66667 0 2 1 inf 0", "negative piece has a number that is not finite"},
    };
    for (size_t i = 0; i < COUNT_OF(reasons); i++) {
        const CaseAnswer said = answer_from(PROBLEM_SPLIT, reasons[i][0]);
        Buffer text = {0};
        write_reason(&CUT_IN_THIRDS, &said, &text);
        assert_contains(text.bytes, reasons[i][1]);
        buffer_free(&text);
    }
}

static void assert_is_the_double(Vector point, hp_vec2 read) {
    assert_true(number_is_double(point.x) && point.x.nearest == read.x);
    assert_true(number_is_double(point.y) && point.y.nearest == read.y);
}

TEST(a_failure_of_any_family_is_a_scene_with_its_claim) {
    for (FamilyId family = 0; family < FAMILY_COUNT; family++) {
        Cases cases = {0};
        family_add_cases(family, 0, &cases);
        const Problem problem = FAMILIES[family].problem;
        const bool is_split = problem == PROBLEM_SPLIT;
        for (size_t i = 0; i < cases.count; i++) {
            const Verdict verdict = {
                .problem = problem,
                .kind = VERDICT_WRONG,
                .failure = cases.at[i],
                .said = answer_from(problem, is_split ? "2 0.1 1e300 0 0 1 nan 0" : "1")};
            Buffer text = {0};
            verdict_write_scene(&verdict, &text);
            assert_contains(text.bytes, "halfplane 3\n");
            Scene scene = parsed(text.bytes);
            assert_true(scene_has_claim(&scene, is_split ? CLAIM_POSITIVE : CLAIM_INSIDE));
            assert_false(scene.claim.is_made[CLAIM_NEGATIVE]);
            const Case test = cases.at[i];
            for (size_t k = 0; k < test.count; k++)
                assert_is_the_double(scene.shapes[0]->points[k], test.corners[k]);
            if (is_split) {
                assert_is_the_double(scene.half_spaces[0].q, test.line.q);
                assert_is_the_double(scene.half_spaces[0].r, test.line.r);
            } else {
                assert_is_the_double(scene_probe(&scene), test.probe);
            }
            scene_free(&scene);
            buffer_free(&text);
        }
        free(cases.at);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_family_names_a_lesson_of_the_course),
        cmocka_unit_test(cases_belong_to_their_family_and_those_that_count_are_small_and_whole),
        cmocka_unit_test(a_piece_is_judged_by_its_shape),
        cmocka_unit_test(a_piece_with_no_area_is_empty_but_a_bow_tie_is_not),
        cmocka_unit_test(a_line_that_is_no_answer_has_its_cause),
        cmocka_unit_test(each_kind_of_wrong_piece_has_its_reason),
        cmocka_unit_test(a_failure_of_any_family_is_a_scene_with_its_claim),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
