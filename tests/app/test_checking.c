/* --check with wrong calls, and with programs that do not keep to the protocol. */
#include "program.h"

#include <string.h>

TEST(each_fault_has_its_status_and_its_message) {
    static const struct {
        const char *words;
        int status;
        const char *says[2];
    } calls[] = {
        {"--check triangle", 2, {"needs the command", "python3 mine.py"}},
        {"--check square -- true", 2, {"--check needs", "triangle, split, weights or clip"}},
        {"--check split --rule strict -- true", 2, {"--rule", "only with --check triangle"}},
        {"--check clip --y-down -- true", 2, {"--y-down", "only with --check triangle"}},
        {"--check triangle --rule classic -- true", 2, {"--rule needs", "top-left"}},
        {"--check triangle --timeout nan -- true", 2, {"--timeout needs", "seconds"}},
        {"--check split --failure mine.py -- true", 2, {"--failure needs", ".scene"}},
        {"--check split --report -- true", 2, {"--report", "together"}},
        {"--strict", 2, {"--strict goes with", "--check"}},
        {"--starter split.rs", 2, {"clip.cpp or clip.py", "split.rs"}},
        {"--starter split.c mine.c", 2, {"save it with", "> FILE"}},
        {"--check split -- ./missing", 1, {"cannot run \"./missing\"", "No such file"}},
        {"--check split -- 'sh mine.sh'", 1, {"cannot run", "without quotes"}},
        {"--check split -- mine.sh", 1, {"cannot run", "with its folder"}},
        {"--check split -- ./mine.sh", 1, {"Permission denied", "with its interpreter"}},
        {"--check split -- sh -c 'echo oh %s >&2; exit 3'",
         1,
         {"status 3.\n\nIt does this even with no cases", "| oh %s\n"}},
        {"--check split -- sh -c 'kill -TERM $$'", 1, {"crashed: Terminated", "no cases"}},
        {"--check split -- yes", 1, {"more than 4 MiB", "when its input ends"}},
        {"--check split -- sh -c 'seq 200000 >&2; exit 1'", 1, {"  …\n", "| 200000\n"}},
        {"--check split --timeout 60 -- python3 -c 'a = []\nwhile 1: a += [b\"x\" * (2**24 + "
         "len(a))]'",
         1,
         {"more than 1 GiB of memory", "even with no cases"}},
        {"--check split --json -- ./missing",
         1,
         {"\"score\": 0, \"output_", "cannot run \\\"./missing"}},
        {"--check clip -- sed \"s/.*/33 $(seq -s ' ' 66)/\"",
         1,
         {"with an empty list?\n\nThe very first", "\n  Right is    ("}},
        {"--check split -- true", 1, {"0 answers for 1 case", "The very first case"}},
        {"--check split -- sed 's/.*/0 0/;p'", 1, {"2 answers for 1 case", "As input"}},
        {"--check split -- sh mine.sh", 1, {"1 answer for ", "Does the program stop early"}},
        {"--check triangle -- echo '$HOME' --help", 1, {"not an answer", "    $HOME --help\n"}},
        {"--check triangle -- printf '\\033[2J\\0\\377'", 1, {"not an answer", "    �[2J��\n"}},
        {"--check triangle -- sed 's/.*9.*/nine/;s/.* .*/1/'",
         1,
         {"    nine\n", "This case does it alone"}},
        {"--check triangle -- awk '{print NR \" seen\" >\"/dev/stderr\"; print 1}'",
         1,
         {"Why", "Its error output:\n  | 1 seen\n\n"}},
        {"--check triangle -- awk '{printf \"TRUE\\r\\n\\r\\n\"}'",
         1,
         {"ok    on an edge ", "FAIL  on an edge's"}},
    };
    const Path folder = folder_new();
    folder_put(&folder, "mine.sh", "read -r line && echo 0 0; exit 0\n");
    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        const Run result = run(&folder, "halfplane %s", calls[i].words);
        if (result.status != calls[i].status)
            fail_msg("halfplane %s gave %d: %s", calls[i].words, result.status, result.output);
        assert_contains(result.output, calls[i].says[0]);
        assert_contains(result.output, calls[i].says[1]);
    }
    folder_remove(&folder);
}

/* Every process inherits descriptor 3, so reading the output lasts until they have all ended. One
 * that is left behind then has time to say so. */
#define STRAGGLER "(sleep 20; echo left behind >&3) &"

static void assert_none_left(const Run *result, const char *part) {
    assert_contains(result->output, part);
    assert_null(strstr(result->output, "left behind"));
}

TEST(no_process_outlives_the_check) {
    static const char *const endings[][2] = {
        {"sed 's/.*/1/'", "the same answer every time"},
        {"exit 1", "exit status 1"},
        {"yes", "more than 4 MiB"},
        {"trap '' TERM; wait", "had not finished after 1 second,"},
    };
    const Path folder = folder_new();
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        const Run result =
            run(&folder, "halfplane --check triangle --timeout 1 -- sh -c \"" STRAGGLER "%s\" 3>&1",
                endings[i][0]);
        assert_none_left(&result, endings[i][1]);
    }
    folder_remove(&folder);
}

TEST(nor_when_it_has_its_own_group_or_halfplane_is_killed) {
    const Path folder = folder_new();
    folder_put(&folder, "regroup.py",
               "import os, sys\nos.setpgid(0, 0)\nos.execvp('sh', sys.argv)\n");
    Run result = run(&folder, "halfplane --check triangle -- python3 regroup.py -c '" STRAGGLER
                              "exit 1' 3>&1");
    assert_none_left(&result, "exit status 1");

    static const char *const shells[] = {"sh", "python3 regroup.py"};
    for (size_t i = 0; i < COUNT_OF(shells); i++) {
        result = run(&folder,
                     "mkfifo started; \"$HALFPLANE\" --check triangle -- %s -c '" STRAGGLER
                     "read -r line; echo running >started; wait' 3>&1 & cat started; kill -KILL "
                     "$!; rm started",
                     shells[i]);
        assert_none_left(&result, "running");
    }
    folder_remove(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fault_has_its_status_and_its_message),
        cmocka_unit_test(no_process_outlives_the_check),
        cmocka_unit_test(nor_when_it_has_its_own_group_or_halfplane_is_killed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
