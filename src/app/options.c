/* One table of flags, from which the command line is read and --help is written.
 *
 * A flag either starts a task, as --export does, or goes with some tasks, as --no-panel does. So
 * reading has three stages: store each flag's value, choose the task, and check that every other
 * flag goes with that task. */
#include "app/options.h"

#include "base/memory.h"
#include "editor/files.h"
#include "exhibits/table.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Stores what `text` says at `place`. If it cannot, it says in `expected` what it wanted. */
typedef void (*ValueReader)(const char *text, void *place, Buffer *expected);

typedef struct {
    const char *name;
    const char *value; /* as --help shows it; NULL for a flag that takes none */
    const char *help;
    ValueReader read;
    size_t place;       /* an offset in Options */
    Task starts;        /* the task that it asks for, unless TASK_WINDOW */
    unsigned goes_with; /* otherwise the tasks in which it means something, a bit for each */
} Flag;

/* ---- Reading values ---- */

enum { LARGEST_SIDE = 16384, LARGEST_SQUARE = 8192, LARGEST_COUNT = 1000000 };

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
        buffer_add(expected, "a file name that ends in " PICTURE_ENDINGS);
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
    read_word((const char *[]){"dark", "light", "print", NULL}, text, place, expected);
}

static void read_background(const char *text, void *place, Buffer *expected) {
    read_word((const char *[]){"white", "transparent", NULL}, text, place, expected);
}

static void read_kind(const char *text, void *place, Buffer *expected) {
    for (ExerciseKind kind = 0; kind < EXERCISE_KINDS; kind++)
        if (strcasecmp(text, EXERCISE_TEXTS[kind].word) == 0) {
            *(ExerciseKind *)place = kind;
            return;
        }
    buffer_add(expected, "triangle, split, weights, clip or near");
}

static void read_kinds(const char *text, void *place, Buffer *expected) {
    Homework *homework = place;
    homework->count = 0;
    do {
        text += strspn(text, " ");
        const int length = (int)strcspn(text, ",");
        if (homework->count == MOST_QUESTIONS)
            buffer_format(expected, "at most %d kinds", MOST_QUESTIONS);
        else
            read_kind(phrase_of("%.*s", length, text).text, &homework->kinds[homework->count++],
                      expected);
        text += length;
    } while (*text++ && !expected->length);
}

static void read_path(const char *text, void *place, Buffer *expected) {
    *(const char **)place = text;
    buffer_add(expected, *text && strncmp(text, "--", 2) != 0 ? "" : "a path");
}

static void read_checked_problem(const char *text, void *place, Buffer *expected) {
    const Problem *const problems[] = {&TRIANGLE_PROBLEM, &SPLIT_PROBLEM, &WEIGHTS_PROBLEM,
                                       &CLIP_PROBLEM};
    for (size_t i = 0; i < COUNT_OF(problems); i++)
        if (strcasecmp(text, problems[i]->name) == 0) {
            *(const Problem **)place = problems[i];
            return;
        }
    buffer_add(expected, "triangle, split, weights or clip");
}

static void read_rule(const char *text, void *place, Buffer *expected) {
    const char *word = "";
    read_word((const char *[]){"inclusive", "strict", "top-left", NULL}, text, &word, expected);
    *(Rule *)place = *word == 's' ? RULE_STRICT : *word == 't' ? RULE_TOP_LEFT : RULE_INCLUSIVE;
}

static void read_timeout(const char *text, void *place, Buffer *expected) {
    char *end;
    const double seconds = strtod(text, &end);
    if (!*end && seconds >= 0.1 && seconds <= 3600)
        *(int *)place = (int)lround(1000 * seconds);
    else
        buffer_add(expected, "a number of seconds from 0.1 to 3600");
}

static void read_starter(const char *text, void *place, Buffer *expected) {
    // clang-format off
    static const char *const names[] = {
        "triangle.c", "triangle.cpp", "triangle.py", "split.c", "split.cpp", "split.py",
        "weights.c", "weights.cpp", "weights.py", "clip.c", "clip.cpp", "clip.py", NULL};
    // clang-format on
    read_word(names, text, place, expected);
}

/* Insisting on the ending keeps a mistyped command from overwriting the user's program. */
static void read_scene_path(const char *text, void *place, Buffer *expected) {
    *(const char **)place = text;
    const char *ending = strrchr(text, '.');
    if (!ending || strcasecmp(ending, ".scene") != 0)
        buffer_add(expected, "a file name that ends in .scene");
}

/* ---- The flags ---- */

#define INTO(field) .place = offsetof(Options, field)
#define WITH(task) (1u << TASK_##task)
#define PICTURES (WITH(WINDOW) | WITH(EXPORT))

/* In the order of --help. A help line of NULL lists the words that the reader takes. */
// clang-format off
static const Flag FLAGS[] = {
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
    {"--size", "WxH", "1280x800 times the scale; at most 8192x8192 pixels in all",
        read_size, INTO(start), .goes_with = PICTURES},
    {"--scale", "FACTOR", "of text and lines, from 0.5 to 8",
        read_scale, INTO(start.text_scale), .goes_with = PICTURES},
    {"--theme", "NAME", NULL, read_theme, INTO(start.theme), .goes_with = PICTURES},
    {"--doubles", NULL, "read each number of the scene as its nearest double",
        read_switch, INTO(doubles), .goes_with = PICTURES | WITH(REPORT)},

    {"--export", "FILE", "write the picture as .png, .svg or .tex; needs no display",
        read_picture_path, INTO(export_path), .starts = TASK_EXPORT},
    {"--no-panel", NULL, "export the picture alone, as a figure with no handles",
        read_switch, INTO(start.picture_only), .goes_with = WITH(EXPORT)},
    {"--coordinates", NULL, "label the points with their coordinates",
        read_switch, INTO(start.shows_coordinates), .goes_with = WITH(EXPORT)},
    {"--hide-answers", NULL, "show only what is given",
        read_switch, INTO(start.hides_answers), .goes_with = WITH(EXPORT)},
    {"--background", "NAME", "white or transparent, with dark ink for print",
        read_background, INTO(start.background), .goes_with = WITH(EXPORT)},
    {"--no-grid", NULL, "leave out the grid and the axes",
        read_switch, INTO(start.hides_grid), .goes_with = WITH(EXPORT)},
    {"--no-title", NULL, "leave out the scene's title",
        read_switch, INTO(start.hides_title), .goes_with = WITH(EXPORT)},

    {"--report", NULL, "print the answers; the scene - is standard input", .starts = TASK_REPORT},
    {"--json", NULL, "print a report for programs, or a check for Gradescope",
        read_switch, INTO(json), .goes_with = WITH(REPORT) | WITH(CHECK)},
    {"--pixels", NULL, "also list the pixels that each triangle covers",
        read_switch, INTO(pixels), .goes_with = WITH(REPORT)},

    {"--exercise", "KIND", "print a scene for pencil and paper: triangle, split, weights, clip or near",
        read_kind, INTO(exercise), .starts = TASK_EXERCISE},
    {"--seed", "N", "which exercise or homework, or which cases to check",
        read_seed, INTO(seed), .goes_with = WITH(EXERCISE) | WITH(HOMEWORK) | WITH(CHECK)},

    {"--homework", "KINDS", "write sheets and keys, with a question of each kind",
        read_kinds, INTO(homework), .starts = TASK_HOMEWORK},
    {"--students", "FILE", "the class list, with a name on each line",
        read_path, INTO(homework.students), .goes_with = WITH(HOMEWORK)},
    {"--out", "FOLDER", "for sheets.html, keys.html and answers.csv",
        read_path, INTO(homework.folder), .goes_with = WITH(HOMEWORK)},

    {"--starter", "NAME", NULL, read_starter, INTO(subject), .starts = TASK_STARTER},

    {"--check", "PROBLEM", "test your own program: triangle, split, weights or clip",
        read_checked_problem, INTO(check.problem), .starts = TASK_CHECK},
    {"--rule", "NAME", "for a triangle's boundary: inclusive, strict or top-left",
        read_rule, INTO(check.rule), .goes_with = WITH(CHECK)},
    {"--y-down", NULL, "the triangle's top is at the smaller y, as on a screen",
        read_switch, INTO(check.y_down), .goes_with = WITH(CHECK)},
    {"--strict", NULL, "also count the cases with no area, or within rounding",
        read_switch, INTO(check.is_strict), .goes_with = WITH(CHECK)},
    {"--timeout", "SECONDS", "for one run of 100 cases; the default is 4",
        read_timeout, INTO(check.time_limit), .goes_with = WITH(CHECK)},
    {"--failure", "FILE", "write the failing case as a .scene",
        read_scene_path, INTO(failure_path), .goes_with = WITH(CHECK)},

    {"--progress", NULL, "print your record of the course, as CSV", .starts = TASK_PROGRESS},

    {"--list-lessons", NULL, "print the course", .starts = TASK_LIST_LESSONS},
    {"--help", NULL, "print this", .starts = TASK_HELP},
    {"--version", NULL, "print the version", .starts = TASK_VERSION},
};
// clang-format on

/* ---- --help ---- */

enum { HELP_COLUMN = 22, HELP_WIDTH = 80 };

static void print_wrapped(const char *text) {
    while (strlen(text) > HELP_WIDTH - HELP_COLUMN) {
        int length = HELP_WIDTH - HELP_COLUMN;
        while (text[length] != ' ')
            length--;
        printf("%.*s\n%*s", length, text, HELP_COLUMN, "");
        text += length + 1;
    }
    puts(text);
}

/* A blank line stands before each task's flags. To list the words that a flag takes, its reader
 * is given an empty value, and says what it expected. */
static void print_flag(const Flag *flag) {
    Buffer form = {0}, choices = {0};
    buffer_format(&form, "%s %s", flag->name, flag->value ? flag->value : "");
    if (!flag->help)
        flag->read("", (char *)&(Options){0} + flag->place, &choices);
    printf("%s  %-*s", flag->starts && flag->starts <= TASK_LIST_LESSONS ? "\n" : "",
           HELP_COLUMN - 2, form.bytes);
    print_wrapped(flag->help ? flag->help : buffer_text(&choices));
    buffer_free(&form);
    buffer_free(&choices);
}

void options_print_usage(void) {
    puts("Points in triangles, and planes through convex polygons, explained.\n"
         "\n"
         "  halfplane [SCENE]                 open the window; ? there lists the keys\n"
         "  halfplane --present [SCENE|FOLDER]\n"
         "  halfplane [SCENE] --export FILE\n"
         "  halfplane --report SCENE...\n"
         "  halfplane --exercise KIND --seed N\n"
         "  halfplane --homework KIND[,KIND...] --students FILE --out FOLDER\n"
         "  halfplane --starter NAME > FILE\n"
         "  halfplane --check PROBLEM -- COMMAND [ARG...]\n"
         "  halfplane --progress [FOLDER]\n");
    for (size_t i = 0; i < COUNT_OF(FLAGS); i++)
        print_flag(&FLAGS[i]);
    puts("\nExit status: 0 done, 1 a file, the display or the check failed, 2 a wrong call.");
}

/* ---- Reading the command line ---- */

/* A value stands either after "=" or in the next word. */
static const Flag *find_flag(const char *word) {
    word = strcmp(word, "-h") == 0 ? "--help" : word;
    for (size_t i = 0; i < COUNT_OF(FLAGS); i++) {
        const size_t length = FLAGS[i].value ? strcspn(word, "=") : strlen(word);
        if (length == strlen(FLAGS[i].name) && strncmp(word, FLAGS[i].name, length) == 0)
            return &FLAGS[i];
    }
    return NULL;
}

static void read_value(const Flag *flag, const char *value, Options *options, Buffer *error) {
    Buffer expected = {0};
    if (flag->read)
        flag->read(value, (char *)options + flag->place, &expected);
    if (expected.length)
        buffer_format(error, "%s needs %s, not \"%s\"", flag->name, expected.bytes, value);
    if (flag->read == read_picture_path && path_ends_in(value, ".pdf"))
        buffer_add(error, ". " PDF_ADVICE);
    buffer_free(&expected);
}

/* Lists the flags in `given`, which ends with NULL. */
static void read_words(int count, char *const *words, Options *options, const Flag **given,
                       Buffer *error) {
    bool only_operands = false;
    for (int i = 1; i < count && !error->length; i++) {
        const char *word = words[i], *equals = strchr(word, '=');
        const Flag *flag = find_flag(word);
        if (only_operands || word[0] != '-' || !word[1]) {
            options->operands[options->operand_count++] = word;
        } else if (strcmp(word, "--") == 0) {
            only_operands = true;
        } else if (flag) {
            const bool takes_next = flag->value && !equals && i + 1 < count;
            read_value(flag, takes_next ? words[++i] : equals ? equals + 1 : "", options, error);
            *given++ = flag;
        } else {
            buffer_format(error, "unknown option %s", word);
        }
    }
}

/* Sets the task. Returns the flag that asks for it, or NULL for the window. */
static const Flag *choose_task(const Flag *const *given, Options *options) {
    const Flag *chosen = NULL;
    for (; *given; given++)
        if ((*given)->starts > options->task || (*given)->starts >= TASK_LIST_LESSONS) {
            chosen = *given;
            options->task = chosen->starts;
        }
    return chosen;
}

/* Says in `error` if the flag does not go with the task. */
static void check_flag(const Flag *flag, const Flag *task_flag, Options *options, Buffer *error) {
    if (flag == task_flag || flag->goes_with & 1u << options->task)
        return;
    if (options->task == TASK_REPORT && flag->goes_with & 1u << TASK_EXPORT) {
        buffer_format(&options->picture_flags, " %s", flag->name);
    } else if (task_flag && (flag->starts || flag->goes_with & 1u << TASK_WINDOW)) {
        buffer_format(error, "%s and %s cannot be used together", task_flag->name, flag->name);
    } else {
        for (size_t i = 0; i < COUNT_OF(FLAGS); i++)
            if (FLAGS[i].starts && flag->goes_with & 1u << FLAGS[i].starts) {
                const bool is_first = !error->length;
                buffer_format(error, "%s %s %s", is_first ? flag->name : "",
                              is_first ? "goes with" : "or", FLAGS[i].name);
            }
    }
}

/* Returns what is wrong with the words that are not flags, or "". */
static const char *check_operands(const Options *options) {
    const size_t count = options->operand_count;
    switch (options->task) {
    case TASK_REPORT: return count ? "" : "--report needs a scene file, or - for standard input";
    case TASK_CHECK:
        if (options->check.problem != &TRIANGLE_PROBLEM &&
            (options->check.rule != RULE_INCLUSIVE || options->check.y_down))
            return "--rule and --y-down go only with --check triangle";
        return count ? ""
                     : "--check needs the command that runs your program, as in -- python3 mine.py";
    case TASK_PROGRESS: return count > 1 ? "--progress takes one course's folder, or none" : "";
    case TASK_STARTER: return count ? "--starter prints its program: save it with > FILE" : "";
    case TASK_EXERCISE:
        return !options->seed.is_given
                   ? "--exercise needs --seed N: each whole number gives another exercise"
               : count ? "--exercise prints its scene: save it with > FILE"
                       : "";
    case TASK_HOMEWORK:
        return !options->homework.students
                   ? "--homework needs --students FILE, with a name on each line"
               : !options->homework.folder ? "--homework needs --out FOLDER, to write its files in"
               : count ? "--homework takes no scene, and only commas between its kinds"
                       : "";
    default: return count > 1 ? "only --report takes more than one scene" : "";
    }
}

/* A window and a PNG keep every pixel in memory. An SVG has none. */
static void check_size(const Options *options, Buffer *error) {
    const bool is_svg = options->export_path && path_ends_in(options->export_path, ".svg");
    if (options->task <= TASK_EXPORT && !is_svg &&
        options->start.width * options->start.height > LARGEST_SQUARE * LARGEST_SQUARE)
        buffer_add(error, "--size is past the limit of 8192x8192 pixels in all; export an SVG");
}

bool options_parse(int count, char *const *words, Options *options, Buffer *error) {
    *options = (Options){.operands = memory_new((size_t)count + 1, sizeof(char *)),
                         .check = {.rule = RULE_INCLUSIVE, .time_limit = USUAL_TIME_LIMIT}};
    const Flag **given = memory_new((size_t)count + 1, sizeof(Flag *));
    read_words(count, words, options, given, error);
    const Flag *task_flag = choose_task(given, options);
    if (options->task < TASK_LIST_LESSONS) {
        for (size_t i = 0; given[i] && !error->length; i++)
            check_flag(given[i], task_flag, options, error);
        if (!error->length)
            buffer_add(error, check_operands(options));
        if (!error->length)
            check_size(options, error);
    }
    free(given);
    if (!options->start.width) {
        const double scale = options->start.text_scale > 0 ? options->start.text_scale : 1;
        const bool is_for_tex = options->start.picture_only && options->export_path &&
                                path_ends_in(options->export_path, ".tex");
        const double width = scale * (is_for_tex ? TEX_FIGURE_WIDTH : 1280);
        options->start.width = (int)lround(width);
        options->start.height = (int)lround(width * 800 / 1280);
    }
    return !error->length;
}

void options_free(Options *options) {
    free(options->operands);
    buffer_free(&options->picture_flags);
}
