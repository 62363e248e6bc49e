/* The JSON report of every scene in tests/cases, against expected.jsonl and doubles.jsonl. */
#include "support/scenes.h"

#include "explain/report.h"
#include "json_reading.h"
#include "platform/sdl/files.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static void assert_same_shapes(const char *actual, const char *expected, const char *path) {
    assert_int_equal(length_of(actual), length_of(expected));
    for (size_t shape = 0; shape < length_of(expected); shape++) {
        const char *object = item(expected, shape);
        for (size_t i = 0; i < length_of(object); i += 2) {
            const char *key = item(object, i), *wanted = item(object, i + 1);
            const char *found = member(item(actual, shape), key);
            if (!(starts_with(wanted, "[[") && !starts_with(key, "\"clipped")
                      ? same_ring(found, wanted)
                      : same_value(found, wanted)))
                fail_msg("%s: expected %.200s\nfound %.200s", path, key, found);
        }
    }
}

TEST(every_case_gives_the_expected_report) {
    Buffer answers = {0}, error = {0}, report = {0}, start = {0};
    assert_true(file_read(NULL, "tests/cases/expected.jsonl", SCENE_BYTE_LIMIT, &answers, &error));
    glob_t paths;
    assert_int_equal(glob("tests/cases/*.scene", 0, NULL, &paths), 0);
    size_t lines = 0;
    for (size_t i = 0; i < answers.length; i++)
        lines += answers.bytes[i] == '\n';
    assert_int_equal(paths.gl_pathc, lines);

    for (size_t i = 0; i < paths.gl_pathc; i++) {
        const char *path = paths.gl_pathv[i], *name = path + strlen("tests/cases/");
        buffer_clear(&start);
        buffer_format(&start, "{\"file\": \"%s\"", name);
        assert_contains(buffer_text(&answers), buffer_text(&start));
        const char *expected = strstr(buffer_text(&answers), buffer_text(&start));

        Scene scene = loaded(path);
        buffer_clear(&report);
        report_write_json(&scene, name, &report);
        const char *actual = buffer_text(&report);
        assert_true(starts_with(actual, buffer_text(&start)));
        assert_same_shapes(member(actual, "\"triangles\":"), member(expected, "\"triangles\":"),
                           path);
        assert_same_shapes(member(actual, "\"polygons\":"), member(expected, "\"polygons\":"),
                           path);
        if (length_of(expected) > 6)
            assert_true(same_value(member(actual, item(expected, 6)), item(expected, 7)));
        scene_free(&scene);
    }
    globfree(&paths);
    buffer_free(&answers);
    buffer_free(&report);
    buffer_free(&start);
}

/* A report may gain keys, but each that it had keeps its value. */
/* NOLINTNEXTLINE(misc-no-recursion): values nest */
static bool keeps_values(const char *now, const char *before) {
    if (*now != *before || (*before != '{' && *before != '['))
        return same_value(now, before);
    bool keeps = *before == '{' || length_of(now) == length_of(before);
    for (size_t i = 0; keeps && i < length_of(before); i += *before == '{' ? 2 : 1)
        keeps = *before == '{' ? keeps_values(member(now, item(before, i)), item(before, i + 1))
                               : keeps_values(item(now, i), item(before, i));
    return keeps;
}

TEST(with_doubles_every_case_keeps_its_report) {
    Buffer answers = {0}, error = {0};
    assert_true(file_read(NULL, "tests/cases/doubles.jsonl", SCENE_BYTE_LIMIT, &answers, &error));
    int count = 0;
    for (const char *line = answers.bytes; *line; line = strchr(line, '\n') + 1, count++) {
        const char *quoted = member(line, "\"file\":") + 1;
        const Phrase name = phrase_of("%.*s", (int)strcspn(quoted, "\""), quoted);
        Buffer text = {0}, report = {0};
        assert_true(file_read(NULL, phrase_of("tests/cases/%s", name.text).text, SCENE_BYTE_LIMIT,
                              &text, &error));
        Scene scene;
        assert_true(
            scene_parse_as(VOCABULARY, name.text, text.bytes, text.length, true, &scene, &error));
        report_write_json(&scene, name.text, &report);
        if (!keeps_values(report.bytes, line))
            fail_msg("expected %.*s\nfound %s", (int)strcspn(line, "\n"), line, report.bytes);
        scene_free(&scene);
        buffer_free(&text);
        buffer_free(&report);
    }
    assert_int_equal(count, 27);
    buffer_free(&answers);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_case_gives_the_expected_report),
        cmocka_unit_test(with_doubles_every_case_keeps_its_report),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
