/* Each starter is filled in as a student would do it, rightly and wrongly, and then checked. */
#include "program.h"

#include <stdbool.h>
#include <string.h>

typedef struct {
    const char *problem, *language, *gap, *code;
} Solution;

static const Solution TRIANGLE_C = {
    "triangle", "c", "    return false; /* Your code goes here. */\n",
    "    double ab = (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);\n"
    "    double bc = (c.x - b.x) * (p.y - b.y) - (c.y - b.y) * (p.x - b.x);\n"
    "    double ca = (a.x - c.x) * (p.y - c.y) - (a.y - c.y) * (p.x - c.x);\n"
    "    return (ab >= 0 && bc >= 0 && ca >= 0) || (ab <= 0 && bc <= 0 && ca <= 0);\n"};

static const Solution TRIANGLE_PY = {
    "triangle", "py", "    return False  # Your code goes here.\n",
    "    px, py = p\n"
    "    crosses = [(vx - ux) * (py - uy) - (vy - uy) * (px - ux)\n"
    "               for (ux, uy), (vx, vy) in [(a, b), (b, c), (c, a)]]\n"
    "    return min(crosses) >= 0 or max(crosses) <= 0\n"};

static const Solution SPLIT_C = {
    "split", "c", "    /* Your code goes here. */\n",
    "    for (int i = 0; i < polygon->count; i++) {\n"
    "        Point a = polygon->points[i], b = polygon->points[(i + 1) % polygon->count];\n"
    "        double ha = (r.x - q.x) * (a.y - q.y) - (r.y - q.y) * (a.x - q.x);\n"
    "        double hb = (r.x - q.x) * (b.y - q.y) - (r.y - q.y) * (b.x - q.x);\n"
    "        if (ha >= 0) add(positive, a);\n"
    "        if (ha <= 0) add(negative, a);\n"
    "        if (ha * hb < 0) {\n"
    "            double t = ha / (ha - hb);\n"
    "            Point cut = {a.x + t * (b.x - a.x), a.y + t * (b.y - a.y)};\n"
    "            add(positive, cut);\n"
    "            add(negative, cut);\n"
    "        }\n"
    "    }\n"};

static const Solution SPLIT_PY = {
    "split", "py", "    # Your code goes here.\n",
    "    for a, b in zip(polygon, polygon[1:] + polygon[:1]):\n"
    "        ha, hb = [(r[0] - q[0]) * (y - q[1]) - (r[1] - q[1]) * (x - q[0]) for x, y in (a, "
    "b)]\n"
    "        if ha >= 0: positive.append(a)\n"
    "        if ha <= 0: negative.append(a)\n"
    "        if ha * hb < 0:\n"
    "            t = ha / (ha - hb)\n"
    "            cut = Point(a.x + t * (b.x - a.x), a.y + t * (b.y - a.y))\n"
    "            positive.append(cut)\n"
    "            negative.append(cut)\n"};

static void replace_all(Buffer *text, const char *old, const char *new) {
    assert_contains(text->bytes, old);
    Buffer changed = {0};
    const char *rest = text->bytes;
    for (const char *found; (found = strstr(rest, old)); rest = found + strlen(old))
        buffer_format(&changed, "%.*s%s", (int)(found - rest), rest, new);
    buffer_add(&changed, rest);
    buffer_free(text);
    *text = changed;
}

enum { MOST_EDITS = 3 };

/* Each old text is followed by its new one. */
typedef const char *Edits[2 * MOST_EDITS + 1];

static void write_program(const Path *folder, const Solution *solution, const Edits edits) {
    Buffer text = {0};
    buffer_add(
        &text,
        run(folder, "halfplane --starter %s.%s", solution->problem, solution->language).output);
    replace_all(&text, solution->gap, solution->code);
    for (; edits[0]; edits += 2)
        replace_all(&text, edits[0], edits[1]);
    const bool is_c = *solution->language == 'c';
    folder_put(folder, is_c ? "mine.c" : "mine.py", text.bytes);
    if (is_c)
        assert_string_equal(run(folder, "cc -Wall mine.c -o mine").output, "");
    buffer_free(&text);
}

static Run check(const Path *folder, const Solution *solution, const char *flags) {
    return run(folder, "halfplane --check %s %s -- %s", solution->problem, flags,
               *solution->language == 'c' ? "./mine" : "python3 mine.py");
}

static void assert_run(const Run *result, int status, const char *part) {
    if (result->status != status)
        fail_msg("status %d: %s", result->status, result->output);
    assert_contains(result->output, part);
}

TEST(each_starter_runs_as_it_is_and_passes_when_filled_in) {
    const Solution solutions[] = {TRIANGLE_C, TRIANGLE_PY, SPLIT_C, SPLIT_PY};
    const Path folder = folder_new();
    for (size_t i = 0; i < COUNT_OF(solutions); i++) {
        const Solution *solution = &solutions[i];
        write_program(&folder, solution, (Edits){solution->code, solution->gap});
        Run result = check(&folder, solution, "");
        assert_run(&result, 1, "Is the function still to be written");

        write_program(&folder, solution, (Edits){0});
        result = check(&folder, solution, "--failure case.scene");
        assert_run(&result, 0, "Passed.");
        assert_null(strstr(result.output, "FAIL"));
        assert_int_not_equal(run(&folder, "test -e case.scene").status, 0);
        result = check(&folder, solution, "--seed 18446744073709551615");
        assert_run(&result, 0, "Passed.");
    }
    folder_remove(&folder);
}

/* Each with a full stop after it. */
static Buffer mistakes_named(const char *output) {
    static const char LABEL[] = "Likely mistake: ";
    Buffer names = {0};
    while ((output = strstr(output, LABEL))) {
        output += strlen(LABEL);
        buffer_append(&names, output, strcspn(output, "\n"));
    }
    return names;
}

TEST(each_mistake_gets_its_own_name_and_no_other) {
    static const struct {
        const Solution *solution;
        Edits edits;
        const char *names;
    } programs[] = {
        {&TRIANGLE_C, {" || (ab <= 0 && bc <= 0 && ca <= 0)", ""}, "one winding assumed."},
        {&TRIANGLE_PY, {"min(crosses) >= 0 or ", ""}, "one winding assumed."},
        {&TRIANGLE_C, {">= 0", "> 0", "<= 0", "< 0"}, "the boundary left out."},
        {&TRIANGLE_PY, {"<= 0", "< 0"}, "the boundary left out."},
        {&TRIANGLE_PY,
         {">= 0 or max(crosses) <= 0", "> 0"},
         "one winding assumed.the boundary left out."},
        {&TRIANGLE_PY, {"return min", "return 0 in crosses or min"}, "a zero taken for a hit."},
        {&TRIANGLE_PY, {"(b, c), ", ""}, ""},
        {&SPLIT_C, {"i < polygon->count", "i + 1 < polygon->count"}, "the closing edge forgotten."},
        {&SPLIT_PY, {" + polygon[:1]", " + polygon[-1:]"}, "the closing edge forgotten."},
        {&SPLIT_C, {">= 0", "> 0", "<= 0", "< 0"}, "a vertex on the line dropped."},
        {&SPLIT_PY, {"if ha <= 0:", "else:"}, "a vertex on the line dropped."},
        {&SPLIT_C, {"ha / (ha - hb)", "hb / (hb - ha)"}, "t taken from the wrong end."},
        {&SPLIT_PY, {"(ha - hb)", "(hb - ha)"}, "t taken from the wrong end."},
        {&SPLIT_C, {"&positive, &negative", "&negative, &positive"}, "the pieces swapped."},
        {&SPLIT_PY,
         {"return positive, negative", "return negative, positive"},
         "the pieces swapped."},
        {&SPLIT_PY,
         {" + polygon[:1]", "", "(ha - hb)", "(hb - ha)", "return positive, negative",
          "return negative, positive"},
         "the closing edge forgotten.t taken from the wrong end.the pieces swapped."},
        {&SPLIT_PY, {"(ha - hb)", "(ha + hb or 1)"}, "the heights added in t."},
        {&SPLIT_PY, {"ha / (ha - hb)", "0.5"}, ""},
        {&SPLIT_PY, {"negative.append(cut)", "pass"}, ""},
    };
    const Path folder = folder_new();
    for (size_t i = 0; i < COUNT_OF(programs); i++) {
        write_program(&folder, programs[i].solution, programs[i].edits);
        const Run result = check(&folder, programs[i].solution, "");
        assert_run(&result, 1, "The smallest failure found");
        Buffer names = mistakes_named(result.output);
        if (strcmp(buffer_text(&names), programs[i].names) != 0)
            fail_msg("expected \"%s\": %s", programs[i].names, result.output);
        buffer_free(&names);
    }
    folder_remove(&folder);
}

TEST(a_failure_is_small_and_explained_and_opens_with_the_claim) {
    const Path folder = folder_new();
    write_program(&folder, &SPLIT_C, (Edits){"ha / (ha - hb)", "ha / (hb - ha)"});
    Run result = check(&folder, &SPLIT_C, "--failure \"it's \\$x.scene\"");
    assert_run(&result, 1, "wrong  halfplane --lesson crossing\n");
    assert_contains(result.output, "ok    a miss ");
    assert_contains(result.output, "  As input    1 0 1 1 3 0 0 2 0 0 2\n"
                                   "  It said     + (0, 0) (-1, 0) (3, -1) (0, 2)\n"
                                   "              - (-1, 0) (2, 0) (3, -1)\n"
                                   "  Right is    + (1, 1) (0, 2) (0, 0) (1, 0)\n"
                                   "              - (1, 0) (2, 0) (1, 1)\n"
                                   "  Why         The edge from (0, 0) to (2, 0) ");
    assert_contains(result.output, "To see it: halfplane 'it'\\''s $x.scene'\n");
    result = run(&folder, "cat it*.scene && halfplane it*.scene --export a.svg && grep -q 'your "
                          "negative piece' a.svg");
    assert_run(&result, 0, "claimed negative (-1, 0) (2, 0) (3, -1)\n");
    assert_contains(result.output, "option frame (-2, -2) (4, 3)\n");

    result = check(&folder, &SPLIT_C, "--failure missing/case.scene");
    assert_run(&result, 1, "missing/case.scene: No such file");
    assert_contains(result.output, "Likely mistake");
    folder_remove(&folder);
}

TEST(no_area_and_rounding_count_only_under_strict) {
    const Path folder = folder_new();
    write_program(&folder, &TRIANGLE_PY, (Edits){0});
    Run result = check(&folder, &TRIANGLE_PY, "");
    assert_run(&result, 0, "note  no area");
    assert_contains(result.output, "note  within rounding");
    assert_string_not_equal(check(&folder, &TRIANGLE_PY, "--strict --seed 1").output,
                            check(&folder, &TRIANGLE_PY, "--strict --seed 2").output);
    result = check(&folder, &TRIANGLE_PY, "--strict");
    assert_run(&result, 1, "found (no area)");

    static const char IN_BOX[] =
        "    if any(not min(v) <= w <= max(v) for *v, w in zip(a, b, c, p)):\n"
        "        return False\n"
        "    px, py";
    write_program(&folder, &TRIANGLE_PY, (Edits){"    px, py", IN_BOX});
    result = check(&folder, &TRIANGLE_PY, "--strict");
    assert_run(&result, 1, "found (within rounding of an edge)");

    write_program(&folder, &TRIANGLE_PY,
                  (Edits){"    px, py", IN_BOX, "import sys",
                          "import sys\nfrom fractions import Fraction", "map(float, ",
                          "map(lambda word: Fraction(float(word)), "});
    result = check(&folder, &TRIANGLE_PY, "--strict");
    assert_run(&result, 0, "Passed.\n");

    write_program(&folder, &TRIANGLE_PY,
                  (Edits){"    return min", "    1 / sum(map(abs, crosses))\n    return min"});
    result = check(&folder, &TRIANGLE_PY, "");
    assert_run(&result, 0, "the run failed");
    result = check(&folder, &TRIANGLE_PY, "--strict");
    assert_run(&result, 1, "ZeroDivisionError");
    folder_remove(&folder);
}

TEST(a_crash_or_a_hang_is_traced_to_its_case_though_nothing_was_flushed) {
    const Path folder = folder_new();
    write_program(&folder, &SPLIT_C, (Edits){"if (ha >= 0)", "assert(ha || hb); if (ha >= 0)"});
    Run result = check(&folder, &SPLIT_C, "--failure case.scene");
    assert_run(&result, 1, "Your program crashed: Abort");
    assert_contains(result.output, "This case does it alone (along an edge)");
    assert_contains(result.output, "ha || hb");
    result = run(&folder, "halfplane --report case.scene");
    assert_run(&result, 0, "Your program gave no answer: along an edge");

    write_program(
        &folder, &SPLIT_PY,
        (Edits){"        if ha >= 0", "        while ha == hb == 0: pass\n        if ha >= 0"});
    result = check(&folder, &SPLIT_PY, "");
    assert_run(&result, 1, "had not finished");
    assert_contains(result.output, "This case does it alone (along an edge)");
    folder_remove(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_starter_runs_as_it_is_and_passes_when_filled_in),
        cmocka_unit_test(each_mistake_gets_its_own_name_and_no_other),
        cmocka_unit_test(a_failure_is_small_and_explained_and_opens_with_the_claim),
        cmocka_unit_test(no_area_and_rounding_count_only_under_strict),
        cmocka_unit_test(a_crash_or_a_hang_is_traced_to_its_case_though_nothing_was_flushed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
