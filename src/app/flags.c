#include "app/flags.h"

#include "base/memory.h"
#include "editor/files.h"
#include "exhibits/table.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LARGEST_SIDE = 16384, LARGEST_COUNT = 1000000 };

static void read_switch(const char *text, void *place, Buffer *expected) {
    (void)text, (void)expected;
    *(bool *)place = true;
}

/* Returns what follows the number, or NULL if there is none from 1 to `most`. */
static const char *scan_count(const char *text, long most, int *count) {
    char *end;
    const long value = strtol(text, &end, 10);
    *count = (int)value;
    return isdigit((unsigned char)*text) && value >= 1 && value <= most ? end : NULL;
}

static void read_count(const char *text, void *place, Buffer *expected) {
    const char *rest = scan_count(text, LARGEST_COUNT, place);
    if (!rest || *rest)
        buffer_add(expected, "a whole number from 1");
}

/* Which lessons there are is known only once the course is open. */
static void read_lesson(const char *text, void *place, Buffer *expected) {
    *(const char **)place = text;
    if (!*text || (!text[strspn(text, "+-.0123456789")] && strtol(text, NULL, 10) < 1))
        buffer_add(expected, "a whole number from 1, or a lesson's name");
}

static void read_seed(const char *text, void *place, Buffer *expected) {
    char *end;
    errno = 0;
    *(Seed *)place = (Seed){true, strtoull(text, &end, 10)};
    if (!isdigit((unsigned char)*text) || *end || errno)
        buffer_add(expected, "a whole number from 0 to 18446744073709551615");
}

static void read_size(const char *text, void *place, Buffer *expected) {
    Start *start = place;
    const char *rest = scan_count(text, LARGEST_SIDE, &start->width);
    rest = rest && tolower((unsigned char)*rest) == 'x'
               ? scan_count(rest + 1, LARGEST_SIDE, &start->height)
               : NULL;
    if (!rest || *rest)
        buffer_add(expected, "WIDTHxHEIGHT, such as 1920x1080, each from 1 to 16384");
}

static void read_scale(const char *text, void *place, Buffer *expected) {
    char *end;
    const double scale = strtod(text, &end);
    *(double *)place = scale;
    if (*end || !(scale >= 0.5 && scale <= 8))
        buffer_add(expected, "a number from 0.5 to 8");
}

static void read_picture_path(const char *text, void *place, Buffer *expected) {
    *(const char **)place = text;
    if (!picture_has_format(text))
        buffer_add(expected, "a file name that ends in .png or .svg");
}

static void read_word(const char *const *words, const char *text, void *place, Buffer *expected) {
    for (size_t i = 0; words[i]; i++)
        if (strcasecmp(text, words[i]) == 0) {
            *(const char **)place = words[i];
            return;
        }
    for (size_t i = 0; words[i]; i++)
        buffer_format(expected, "%s%s", i == 0 ? "" : words[i + 1] ? ", " : " or ", words[i]);
}

static void read_view(const char *text, void *place, Buffer *expected) {
    const Vocabulary vocabulary = table_vocabulary();
    read_word(vocabulary.views, text, place, expected);
}

static void read_topic(const char *text, void *place, Buffer *expected) {
    const Vocabulary vocabulary = table_vocabulary();
    read_word(vocabulary.topics, text, place, expected);
}

static void read_theme(const char *text, void *place, Buffer *expected) {
    read_word((const char *[]){"dark", "light", NULL}, text, place, expected);
}

static void read_background(const char *text, void *place, Buffer *expected) {
    read_word((const char *[]){"white", "transparent", NULL}, text, place, expected);
}

static void read_problem(const char *text, void *place, Buffer *expected) {
    read_word((const char *[]){"triangle", "split", NULL}, text, place, expected);
}

static void read_starter(const char *text, void *place, Buffer *expected) {
    read_word((const char *[]){"triangle.c", "triangle.py", "split.c", "split.py", NULL}, text,
              place, expected);
}

/* The ending keeps a slip from overwriting the program itself. */
static void read_scene_path(const char *text, void *place, Buffer *expected) {
    *(const char **)place = text;
    const char *ending = strrchr(text, '.');
    if (!ending || strcasecmp(ending, ".scene") != 0)
        buffer_add(expected, "a file name that ends in .scene");
}

#define INTO(field) .place = offsetof(Options, field)
#define WITH(task) (1u << TASK_##task)
#define PICTURES (WITH(WINDOW) | WITH(EXPORT))

/* In the order of --help. A help line of NULL lists the words that the reader takes. */
// clang-format off
const Flag FLAGS[] = {
    {"--view", "NAME", NULL, read_view, INTO(start.view), .goes_with = PICTURES},
    {"--topic", "TAB", NULL, read_topic, INTO(start.topic), .goes_with = PICTURES},
    {"--focus", "N", "explain the scene's Nth shape",
        read_count, INTO(start.focus), .goes_with = PICTURES},
    {"--step", "N", "show step N of the tab's algorithm",
        read_count, INTO(start.step), .goes_with = PICTURES},
    {"--lesson", "N|NAME", "open that lesson of the course",
        read_lesson, INTO(start.lesson), .goes_with = PICTURES},
    {"--present", NULL, "large captions for a room; Page Down goes on, Esc leaves",
        read_switch, INTO(start.presents), .goes_with = PICTURES},
    {"--size", "WxH", "1280x800 times the scale unless given",
        read_size, INTO(start), .goes_with = PICTURES},
    {"--scale", "FACTOR", "of text and lines, from 0.5 to 8",
        read_scale, INTO(start.text_scale), .goes_with = PICTURES},
    {"--theme", "NAME", NULL, read_theme, INTO(start.theme), .goes_with = PICTURES},
    {"--doubles", NULL, "read each number of the scene as its nearest double",
        read_switch, INTO(doubles), .goes_with = PICTURES | WITH(REPORT)},

    {"--export", "FILE", "write the picture as .png or .svg; needs no display",
        read_picture_path, INTO(export_path), .starts = TASK_EXPORT},
    {"--no-panel", NULL, "export the picture alone",
        read_switch, INTO(start.picture_only), .goes_with = WITH(EXPORT)},
    {"--coordinates", NULL, "label the points with their coordinates",
        read_switch, INTO(start.shows_coordinates), .goes_with = WITH(EXPORT)},
    {"--hide-answers", NULL, "show only what is given",
        read_switch, INTO(start.hides_answers), .goes_with = WITH(EXPORT)},
    {"--background", "NAME", "white or transparent, with dark ink for print",
        read_background, INTO(start.background), .goes_with = WITH(EXPORT)},
    {"--no-title", NULL, "leave out the scene's title",
        read_switch, INTO(start.hides_title), .goes_with = WITH(EXPORT)},

    {"--report", NULL, "print the answers; the scene - is standard input", .starts = TASK_REPORT},
    {"--json", NULL, "print them for programs", read_switch, INTO(json), .goes_with = WITH(REPORT)},

    {"--exercise", "PROBLEM", "print a scene for pencil and paper: triangle or split",
        read_problem, INTO(subject), .starts = TASK_EXERCISE},
    {"--seed", "N", "which exercise, or which cases to check",
        read_seed, INTO(seed), .goes_with = WITH(EXERCISE) | WITH(CHECK)},

    {"--starter", "NAME", NULL, read_starter, INTO(subject), .starts = TASK_STARTER},

    {"--check", "PROBLEM", "test your own program: triangle or split",
        read_problem, INTO(subject), .starts = TASK_CHECK},
    {"--strict", NULL, "also count the cases with no area, or within rounding",
        read_switch, INTO(strict), .goes_with = WITH(CHECK)},
    {"--failure", "FILE", "write the failing case as a .scene",
        read_scene_path, INTO(failure_path), .goes_with = WITH(CHECK)},

    {"--list-lessons", NULL, "print the course", .starts = TASK_LIST_LESSONS},
    {"--help", NULL, "print this", .starts = TASK_HELP},
    {"--version", NULL, "print the version", .starts = TASK_VERSION},
};
// clang-format on
const size_t FLAG_COUNT = COUNT_OF(FLAGS);
