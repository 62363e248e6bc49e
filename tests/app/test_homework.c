/* --homework, from a class list to its three files. */
#include "explain/report.h"
#include "platform/sdl/files.h"
#include "support/scenes.h"

/* It comes after the exhibits' headers, which have a parameter named like its function. */
#include "program.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define EVERY_KIND "halfplane --homework triangle,split,weights,clip,near --students list "
#define ONE_KIND "halfplane --homework triangle --students list "

static Buffer contents(const Path *folder, const char *name) {
    Buffer text = {0}, error = {0};
    assert_true(file_read(NULL, folder_path(folder, name).text, 1 << 24, &text, &error));
    return text;
}

/* Moves past the next number or fraction that is not part of a name, such as X0. */
static double next_number(const char **at) {
    while (!isdigit((unsigned char)(*at)[**at == '-']) || isalpha((unsigned char)(*at)[-1]))
        assert_true(*++*at);
    char *end;
    const double above = strtod(*at, &end), below = *end == '/' ? strtod(end + 1, &end) : 1;
    *at = end;
    return above / below;
}

static const char *after(const char *text, const char *part) {
    assert_contains(text, part);
    return strstr(text, part) + strlen(part);
}

static void assert_numbers(const char **answer, const char *json, const char *key, int count) {
    for (json = after(json, key); count > 0; count--)
        assert_true(next_number(answer) == next_number(&json));
}

static void assert_piece(const char *answer, const char *side, const Scene *scene,
                         const char *json) {
    json = after(json, phrase_of("\"%s\":", side).text);
    for (const char *at = after(answer, phrase_of("%s piece", side).text); *at == ' '; at += 3) {
        hp_vec3 point = scene->shapes[0]->nearest[at[2] - '0'];
        if (at[1] == 'X') {
            const char *given = after(answer, phrase_of("%.2s =", at + 1).text);
            point.x = next_number(&given);
            point.y = next_number(&given);
        }
        assert_true(point.x == next_number(&json));
        assert_true(point.y == next_number(&json));
    }
    assert_memory_equal(json, "]]", 2);
}

static void assert_answer(const char *kind, const char *answer, const Scene *scene) {
    Buffer report = {0};
    report_write_json(scene, "", &report);
    const char *json = report.bytes, *at = answer;
    if (!strcmp(kind, "triangle")) {
        assert_numbers(&at, json, "\"crosses\":", 3);
        const char *place = strchr(after(json, "\"location\":"), '"') + 1;
        assert_contains(at, phrase_of(" %.4s", place).text);
    } else if (!strcmp(kind, "weights")) {
        assert_numbers(&at, json, "\"weights\":", 3);
        assert_numbers(&at, json, "\"values\":", 1);
    } else if (!strcmp(kind, "split")) {
        assert_numbers(&at, json, "\"heights\":", 5);
        assert_piece(answer, "positive", scene, json);
        assert_piece(answer, "negative", scene, json);
    } else if (!strcmp(kind, "clip")) {
        assert_numbers(&at, json, "\"clipped\":", 5 * 2);
        assert_numbers(&at, json, "\"clipped_area\":", 1);
    } else {
        assert_numbers(&at, json, "\"clipped\":", 4 * 3);
    }
    buffer_free(&report);
}

/* The report works a lone plane as a split, so that key has other lines for it. */
static void assert_working(const char *kind, const char *key, const Scene *scene) {
    Buffer report = {0};
    report_write_text(scene, "", &report);
    const char *end = strstr(key, "</div>");
    key = strstr(key, "<p>");
    assert_true(key < end);
    for (; key && key < end; key = strstr(key + 1, "<p>")) {
        const Phrase line = phrase_of("%.*s\n", (int)strcspn(key + 3, "<"), key + 3);
        if (strcmp(kind, "near") != 0 || strstr(line.text, " t = "))
            assert_contains(report.bytes, line.text);
    }
    buffer_free(&report);
}

TEST(every_key_agrees_with_the_report_and_no_sheet_has_an_answer) {
    const Path folder = folder_new();
    assert_int_equal(run(&folder, "seq 12 > list; " EVERY_KIND "--out a").status, 0);
    Buffer rows = contents(&folder, "a/answers.csv"), keys = contents(&folder, "a/keys.html");
    const char *row = after(rows.bytes, "student,kind,scene,answer\r\n"), *key = keys.bytes;
    for (int i = 0; i < 12 * 5; i++, row = after(row, "\r\n")) {
        char kind[16], text[256], answer[256];
        assert_int_equal(
            sscanf(row, "%*[0-9],%15[^,],\"%255[^\"]\",\"%255[^\"]", kind, text, answer), 3);
        for (char *slash = strchr(text, '/'); slash; slash = strchr(slash, '/'))
            *slash = '\n';
        Scene scene = parsed(text);
        assert_answer(kind, answer, &scene);
        key = after(key, "<p class=\"answer\">");
        for (const char *at = answer; *at; at += *at == ';' ? 2 : 1)
            assert_int_equal(*key++, *at == ';' ? '\n' : *at);
        assert_working(kind, key, &scene);
        scene_free(&scene);
    }
    assert_string_equal(row, "");
    /* What is given is whole, and has no crossing, badge or bold line. */
    static const char *const answers[] = {"X0",        "weight of", ">X1<",
                                          "P is [io]", "area =",    "class=.answer"};
    for (size_t i = 0; i < COUNT_OF(answers); i++)
        assert_string_equal(run(&folder, "grep -l '%s' a/*.html", answers[i]).output,
                            "a/keys.html\n");
    assert_int_equal(run(&folder, "grep '[0-9][./][0-9][^<>]*</text>' a/sheets.html").status, 1);
    assert_string_equal(run(&folder, "grep -c 'Clipped: .*X1 = [ABC][ABC]∩' a/keys.html").output,
                        "24\n");
    assert_int_equal(run(&folder, "grep -E 'SPLIT_BY|\\bL[1-4]' a/keys.html").status, 1);
    assert_int_equal(run(&folder, "grep -E '<script|href|src=|url\\(|@import' a/*").status, 1);
    buffer_free(&rows);
    buffer_free(&keys);
    folder_remove(&folder);
}

TEST(numbers_come_from_the_seed_and_the_name_alone) {
    const Path folder = folder_new();
    const Run result =
        run(&folder,
            "ada() { halfplane --students list --out a --homework \"$@\" > log; "
            "grep ^Ada,clip a/answers.csv; }; echo Ada > list; ada clip > 1; "
            "printf 'Bo\\nAda' > list; ada near,clip --seed 0 | cmp - 1 && "
            "ada clip,clip >> 1 && ada clip --seed 1 >> 1 && sort -u 1 | grep -c . && head -1 1");
    assert_contains(
        result.output,
        "3\nAda,clip,\"halfplane 3 / triangle (0, 6) (-3, -3) (6, 3) / window (-6, -1) (4, 9)");
    folder_remove(&folder);
}

TEST(a_class_list_is_read_as_it_is_saved_or_refused_with_its_cause) {
    static const struct {
        const char *command; /* prints the list */
        int status;
        const char *output; /* the students' cells, or the cause */
    } lists[] = {
        {"printf '\\357\\273\\277Ada L\\r\\n\\r\\n Bo\\302\\240 K \\r\\n'", 0, "Ada L|Bo K|"},
        {"printf 'Name,\\rAda,\\r,\\rBo;;'", 0, "Ada|Bo|"},
        {"printf '\"L, Ada\",\\nK, Bo\\n\"A \"\"B\"\"\"\\n\"C\" D'", 0,
         "\"L, Ada\"|\"K, Bo\"|\"A \"\"B\"\"\"|\"\"\"C\"\" D\"|"},
        {"printf '=SUM(1,2)\\n<b>&%%s\\n'", 0, "\"'=SUM(1,2)\"|<b>&%s|"},
        {"printf 'Ada\\r\\nBo\\r\\n\"Ada\"'", 1,
         "list:3: this name comes twice, also on line 1: Ada"},
        {"printf '\\377\\376A\\000'", 1, "list:1: this is not UTF-8"},
        {"printf 'Ada\\nZo\\353'", 1, "list:2: this is not UTF-8"},
        {"printf 'name,id\\nAda,1'", 1, "list:1: this has several columns"},
        {"printf 'Ada;\\nBo;late\\nCy;'", 1, "list:2: this has several columns"},
        {"printf 'Ada\\nBo\\t2'", 1, "list:2: this has several columns"},
        {"printf 'Ada\\n\"K, Bo\",2'", 1, "list:2: this has several columns"},
        {"printf '\"Ada\\nL\"'", 1, "list:1: a quote is not closed"},
        {"printf 'Student\\n\\n'", 1, "there are no names"},
        {"printf 'Graphics 101\\nName\\nAda'", 1, "list:2: this is a heading"},
        {"printf 'Surname\\nLast\\nNo'", 0, "Last|No|"},
        {"printf 'sep=,\\nStudent ID\\n17'", 0, "17|"},
        {"printf 'Name (Last, First)\\nKaname'", 0, "Kaname|"},
        {"printf 'Student A\\nStudent S'", 0, "Student A|Student S|"},
        {"printf '\\nName as enrolled\\nAda'", 1, "list:2: this may be a heading"},
        {"printf 'Name\\nBo Student\\nAda'", 0, "Bo Student|Ada|"},
        {"printf 'Name\\nStudent\\nAda'", 1, "list:2: this is a heading"},
        {"printf %0201d 1", 1, "up to 200 characters"},
        {"seq 1001", 1, "list:1001: a list may have up to 1000 names"},
    };
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        const Path folder = folder_new();
        const Run result = run(&folder,
                               "%s > list; " ONE_KIND "--out a > log && "
                               "sed '1d; s/,triangle,.*//' a/answers.csv | tr '\\n' '|'",
                               lists[i].command);
        assert_int_equal(result.status, lists[i].status);
        assert_contains(result.output, lists[i].output);
        assert_true(result.status || !strcmp(result.output, lists[i].output));
        assert_int_equal(run(&folder, "test -e a").status, lists[i].status);
        if (strstr(lists[i].command, "Surname"))
            assert_contains(run(&folder, "cat log").output, "\"Surname\" was taken for a heading");
        if (strstr(lists[i].output, "<b>"))
            assert_string_equal(run(&folder, "grep -c '>&lt;b&gt;&amp;%%s<' a/*.html").output,
                                "a/keys.html:1\na/sheets.html:1\n");
        folder_remove(&folder);
    }
}

TEST(a_failure_leaves_the_folder_as_it_was) {
    static const struct {
        const char *before, *output;
    } failures[] = {
        {"echo 7/10 >> a/answers.csv", "a/answers.csv: not replaced"},
        {"echo mine > a/sheets.html", "a/sheets.html: not replaced"},
        {"echo note >> a/keys.html", "a/keys.html: not replaced"},
        {"rm a/sheets.html; mkdir a/sheets.html", "a/sheets.html: not replaced"},
        {"rm -r a; echo mine > a", "a: Not a directory"},
        /* The sheets fit, and the keys do not. */
        {"limit=$(($(wc -c < a/sheets.html) / 512 + 2))", "a: File too large"},
        {"rm -r a; limit=1", "a: File too large"},
    };
    for (size_t i = 0; i < COUNT_OF(failures); i++) {
        const Path folder = folder_new();
        const Run result =
            run(&folder,
                "mkdir now; cd now; seq 3 > list; " ONE_KIND "--out a; %s; cp -R . ../then; "
                "(ulimit -f ${limit:-unlimited}; " ONE_KIND "--out a --seed 1); "
                "[ $? = 1 ] && diff -r . ../then",
                failures[i].before);
        assert_contains(result.output, failures[i].output);
        assert_int_equal(result.status, 0);
        folder_remove(&folder);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_agrees_with_the_report_and_no_sheet_has_an_answer),
        cmocka_unit_test(numbers_come_from_the_seed_and_the_name_alone),
        cmocka_unit_test(a_class_list_is_read_as_it_is_saved_or_refused_with_its_cause),
        cmocka_unit_test(a_failure_leaves_the_folder_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
