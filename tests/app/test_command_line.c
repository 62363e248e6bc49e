/* The real program, called with each flag and each wrong use of one. */
#include "program.h"

TEST(each_call_has_its_status_and_says_why) {
    static const struct {
        const char *words;
        int status;
        const char *says;
    } calls[] = {
        {"--help", 0, "--list-lessons"},
        {"--help | grep -c '.\\{81\\}'", 1, "0\n"},
        {"--help", 0, "fill, colours, project or values"},
        {"--help", 0, "--doubles"},
        {"--version", 0, "halfplane 1."},
        {"--list-lessons | sed -n '1p;$='", 0, "1. Which side?\n24\n"},
        {"--report good.scene", 0, "inside"},
        {"--report --json - <good.scene", 0,
         "{\"file\": \"-\", \"triangles\": [{\"location\": \"inside\""},
        {"--json --report bad.scene good.scene", 1, "{\"file\": \"good.scene\""},
        {"--report tenths.scene", 0, "P is on edge AB."},
        {"--report --doubles tenths.scene", 0, "P is inside: "},
        {"--report --json --doubles - <tenths.scene", 0, "\"location\": \"inside\""},
        {"--report good.scene 1<good.scene", 1, "standard output: Bad file descriptor"},
        {"", 1, "there is no display"},
        {"bad.scene", 1, "bad.scene:2: a decimal comma"},
        {"missing.scene --export a.png", 1, "missing.scene: No such file"},
        {"--report .", 1, "folder"},
        {". --export course.svg && grep -o 'P is inside' course.svg", 0, "P is inside"},
        {"--export missing/a.png", 1, "missing/a.png: No such file"},
        {"--frobnicate", 2, "unknown option --frobnicate"},
        {"--export", 2, "--export needs a file name"},
        {"--export a.pdf", 2, "\\input a .tex in LaTeX, or print an .svg from a browser"},
        {"--size 16384x800 --export a.tex", 1, "more than TeX can hold"},
        {"--export a.jpg", 2, ".png or .svg"},
        {"--report", 2, "needs a scene file"},
        {"--json good.scene", 2, "--json goes with --report"},
        {"good.scene good.scene", 2, "more than one scene"},
        {"--report good.scene --export a.png", 2, "together"},
        {"--view side", 2, "board, 3d, magnifier, pixels or camera"},
        {"--theme=%s", 2, "not \"%s\""},
        {"--size 100", 2, "WIDTHxHEIGHT"},
        {"--size 16384x16384 --export a.png", 2, "8192x8192 pixels"},
        {"--size 8193x8192", 2, "8192x8192 pixels"},
        {"--size 16384x16384 --export a.svg && grep -o 'Inter, Arial, sans' a.svg", 0, "Arial"},
        {"--size 0x10", 2, "WIDTHxHEIGHT"},
        {"--size 99999999999x10", 2, "16384"},
        {"--scale 1,5", 2, "0.5 to 8"},
        {"--scale nan", 2, "0.5 to 8"},
        {"--lesson 25", 2, "the last is 24"},
        {"--step -1", 2, "a whole number"},
        {"--step 7 --export a.png", 2, "no step 7: the shape in focus has 6"},
        {"--topic walk --step 20 --export a.svg && cat a.svg | grep -c flips", 0, "1"},
        {"--topic=OWNERS --export a.svg && grep -c BOUNDARY a.svg", 0, "1"},
        {"--report good.scene --lesson 2 --step 1 2>&1 >/dev/null", 0, "ignores --lesson --step\n"},
        {"scene.svg --export ./scene.svg", 1, "read from this file"},
        {"- --export scene.svg <scene.svg", 1, "read from this file"},
        {"--report scene.svg", 0, "Probe P = (1, 1)"},
        {"--topic run", 2, "signs, shortcut, weights, owners, cut"},
        {"--topic signs --focus 4", 2, "that shape has no signs tab"},
        {"square.scene --topic signs", 2, "the scene has no signs tab"},
        {"square.scene --topic walk --step 9 --export a.svg && echo stepped", 0, "stepped"},
        {"triangle.scene --topic walk --step 9 --export a.svg && echo stepped", 0, "stepped"},
        {"--help", 0, "board, 3d, magnifier, pixels or camera"},
        {"--json --export a.png -h", 0, "Exit status"},
        {"--json=yes", 2, "unknown option --json=yes"},
        {"--coordinates", 2, "--coordinates goes with --export"},
        {"--export a.png --background red", 2, "needs white or transparent"},
        {"--export a.png --background white --theme dark", 2, "cannot be read on a white"},
        {"--export a.png --hide-answers --step 2", 2, "cannot be used together"},
        {"--no-panel", 2, "--no-panel goes with --export"},
        {"--exercise split --seed 0 | halfplane --report -", 0, "Split exercise 0"},
        {"--exercise=triangle --seed=18446744073709551615", 0, "exercise 18446744073709551615\n"},
        {"--exercise split --seed 18446744073709551616", 2, "from 0 to 18446744073709551615"},
        {"--exercise split --seed -1", 2, "a whole number from 0"},
        {"--exercise split", 2, "--exercise needs --seed N"},
        {"--exercise square --seed 1", 2, "triangle, split, weights, clip or near"},
        {"--exercise near --seed 1 | halfplane --report -", 0, "SPLIT_BY_PLANE"},
        {"--homework clip,square", 2, "clip or near, not \"clip,square\""},
        {"--homework near,near,near,near,near,near,near,near,near,near,near", 2, "at most 10"},
        {"--homework clip --out a", 2, "needs --students FILE"},
        {"--homework clip --students a", 2, "needs --out FOLDER"},
        {"--homework clip --students none --out a", 1, "none: No such file"},
        {"--exercise split --seed 1 a.scene", 2, "save it with > FILE"},
        {"--exercise split --seed 1 --export a.png", 2, "--exercise and --export cannot"},
        {"--exercise split --seed 1 --theme light", 2, "--exercise and --theme cannot"},
        {"--seed 1", 2, "--seed goes with --exercise"},
        {"--focus 5", 2, "no shape 5"},
        {"--focus 1 --view 3d", 2, "does not show shape 1"},
    };
    const Path folder = folder_new();
    folder_put(&folder, "good.scene", "triangle (0, 0) (4, 0) (0, 4)\nprobe (1, 1)\n");
    folder_put(&folder, "tenths.scene",
               "triangle (0.1,0.1) (0.9,0.3) (0.3,0.7)\nprobe (0.5, 0.2)\n");
    folder_put(&folder, "square.scene", "polygon (0, 0) (4, 0) (4, 4) (0, 4)\nline x = 1\n");
    folder_put(&folder, "triangle.scene", "triangle (0, 0) (4, 0) (0, 4)\nline x = 1\n");
    folder_put(&folder, "scene.svg", "probe (1, 1)\n");
    folder_put(&folder, "bad.scene", "\nprobe (1,5, 2,5)\n");
    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        const Run result = run(&folder, "halfplane %s", calls[i].words);
        if (result.status != calls[i].status)
            fail_msg("halfplane %s gave %d: %s", calls[i].words, result.status, result.output);
        assert_contains(result.output, calls[i].says);
    }
    assert_int_not_equal(run(&folder, "test -e a.png").status, 0);
    folder_remove(&folder);
}

TEST(progress_prints_the_record_with_an_earlier_releases_ticks_as_done) {
    const Path folder = folder_new();
    run(&folder, "mkdir halfplane week && echo '1 0 0 which-side' >halfplane/progress && "
                 "echo 'title -1' >week/1.scene");
    Run result = run(&folder, "halfplane --progress");
    assert_int_equal(result.status, 0);
    assert_contains(result.output,
                    "lesson,title,pages,first_try,later,shown,done\n1,Which side?,4,0,0,0,4\n2,");
    assert_contains(run(&folder, "halfplane --progress week").output, "done\n1,'-1,1,0,0,0,0\n");
    result = run(&folder, "echo nonsense >week/2.scene && halfplane --progress week");
    assert_int_equal(result.status, 1);
    assert_contains(result.output, "2,2.scene,,0,0,0,0\n");
    assert_contains(result.output, "week/2.scene:1: ");
    assert_contains(run(&folder, "halfplane --progress week/1.scene").output,
                    "1.scene: not a folder");
    assert_int_equal(run(&folder, "halfplane --progress week week").status, 2);
    folder_remove(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(progress_prints_the_record_with_an_earlier_releases_ticks_as_done),
        cmocka_unit_test(each_call_has_its_status_and_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
