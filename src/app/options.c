#include "app/options.h"

#include "base/memory.h"
#include "editor/files.h"
#include "exhibits/table.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LARGEST_SIDE = 16384, LARGEST_COUNT = 1000000 };

/* "a|b|c" or "a, b or c" */
static void add_words(Buffer *text, const char *const *words, const char *between,
                      const char *last) {
    for (size_t i = 0; words[i]; i++)
        buffer_format(text, "%s%s", i == 0 ? "" : words[i + 1] ? between : last, words[i]);
}

void options_print_usage(void) {
    const Vocabulary vocabulary = table_vocabulary();
    Buffer views = {0}, topics = {0};
    add_words(&topics, vocabulary.topics, "|", "|");
    add_words(&views, vocabulary.views, "|", "|");
    printf("Points in triangles, and planes through convex polygons, explained.\n"
           "\n"
           "  halfplane [SCENE]                          open the window; ? there lists the keys\n"
           "  halfplane [SCENE] --export FILE.png|.svg   write the picture; needs no display\n"
           "  halfplane --report [--json] SCENE...       print the answers; - is standard input\n"
           "\n"
           "  --view %s\n"
           "  --topic %s\n"
           "                       the panel's tab\n"
           "  --focus N            explain the scene's Nth shape\n"
           "  --step N             show step N of the tab's algorithm\n"
           "  --lesson N           open lesson N\n"
           "  --list-lessons\n"
           "  --size WxH           1280x800 times the scale unless given\n"
           "  --scale FACTOR       of text and lines, from 0.5 to 8\n"
           "  --theme dark|light\n"
           "  --no-panel           export the picture alone\n"
           "  --help\n"
           "  --version\n"
           "\n"
           "Exit status: 0 done, 1 a file or the display failed, 2 a wrong call.\n",
           views.bytes, topics.bytes);
    buffer_free(&views);
    buffer_free(&topics);
}

/* Returns what follows the number, or NULL if there is none from 1 to `most`. */
static const char *read_count(const char *text, long most, int *count) {
    char *end;
    const long value = strtol(text, &end, 10);
    *count = (int)value;
    return isdigit((unsigned char)*text) && value >= 1 && value <= most ? end : NULL;
}

/* Each of these readers returns NULL, or else what was expected. */
static const char *read_number(const char *text, int *count) {
    const char *rest = read_count(text, LARGEST_COUNT, count);
    return rest && !*rest ? NULL : "a whole number from 1";
}

static const char *read_size(const char *text, Options *options) {
    const char *rest = read_count(text, LARGEST_SIDE, &options->start.width);
    rest = rest && tolower((unsigned char)*rest) == 'x'
               ? read_count(rest + 1, LARGEST_SIDE, &options->start.height)
               : NULL;
    return rest && !*rest ? NULL : "WIDTHxHEIGHT, such as 1920x1080, each from 1 to 16384";
}

static const char *read_scale(const char *text, Options *options) {
    char *end;
    options->start.text_scale = strtod(text, &end);
    return !*end && options->start.text_scale >= 0.5 && options->start.text_scale <= 8
               ? NULL
               : "a number from 0.5 to 8";
}

static const char *read_word(const char *text, const char *const *words, const char **word,
                             Buffer *expected) {
    add_words(expected, words, ", ", " or ");
    while (*words && strcasecmp(text, *words) != 0)
        words++;
    *word = *words;
    return *word ? NULL : expected->bytes;
}

static const char *read_value(const char *name, const char *text, Options *options, Buffer *words) {
    const Vocabulary vocabulary = table_vocabulary();
    if (!strcmp(name, "--export")) {
        options->export_path = text;
        return picture_has_format(text) ? NULL : "a file name that ends in .png or .svg";
    }
    if (!strcmp(name, "--topic"))
        return read_word(text, vocabulary.topics, &options->start.topic, words);
    if (!strcmp(name, "--theme"))
        return read_word(text, (const char *[]){"dark", "light", NULL}, &options->start.theme,
                         words);
    return !strcmp(name, "--view") ? read_word(text, vocabulary.views, &options->start.view, words)
           : !strcmp(name, "--size")   ? read_size(text, options)
           : !strcmp(name, "--scale")  ? read_scale(text, options)
           : !strcmp(name, "--step")   ? read_number(text, &options->start.step)
           : !strcmp(name, "--lesson") ? read_number(text, &options->start.lesson)
                                       : read_number(text, &options->start.focus);
}

static bool read_flag(const char *word, Options *options) {
    if (!strcmp(word, "--json"))
        options->json = true;
    else if (!strcmp(word, "--no-panel"))
        options->start.picture_only = true;
    else if (!strcmp(word, "--help") || !strcmp(word, "-h"))
        options->task = TASK_HELP;
    else if (!strcmp(word, "--version"))
        options->task = TASK_VERSION;
    else if (!strcmp(word, "--list-lessons"))
        options->task = TASK_LIST_LESSONS;
    else if (!strcmp(word, "--report"))
        options->task = options->task > TASK_REPORT ? options->task : TASK_REPORT;
    else
        return false;
    return true;
}

/* The option that `word` names, with its value either after "=" or in the next word. */
static const char *valued_option(const char *word) {
    static const char *const names[] = {"--export", "--theme",  "--view",  "--size", "--scale",
                                        "--step",   "--lesson", "--focus", "--topic"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (strcspn(word, "=") == strlen(names[i]) && !strncmp(word, names[i], strlen(names[i])))
            return names[i];
    return NULL;
}

static const char *find_conflict(const Options *options) {
    if (options->task > TASK_REPORT)
        return NULL;
    if (options->task == TASK_REPORT)
        return options->export_path    ? "--report and --export cannot be used together"
               : !options->scene_count ? "--report needs a scene file, or - for standard input"
                                       : NULL;
    return options->json                                          ? "--json goes with --report"
           : options->start.picture_only && !options->export_path ? "--no-panel goes with --export"
           : options->scene_count > 1 ? "only --report takes more than one scene"
                                      : NULL;
}

bool options_parse(int count, char *const *words, Options *options, Buffer *error) {
    *options = (Options){.scenes = memory_new((size_t)count, sizeof(char *))};
    bool only_files = false;
    for (int i = 1; i < count && !error->length; i++) {
        const char *word = words[i], *name = valued_option(word);
        if (!only_files && (name || !strcmp(word, "--no-panel")))
            buffer_format(&options->picture_flags, " %s", name ? name : word);
        if (only_files || word[0] != '-' || !word[1]) {
            options->scenes[options->scene_count++] = word;
        } else if (!strcmp(word, "--")) {
            only_files = true;
        } else if (name) {
            const char *value = word[strlen(name)] ? word + strlen(name) + 1
                                : i + 1 < count    ? words[++i]
                                                   : "";
            Buffer choices = {0};
            const char *expected = read_value(name, value, options, &choices);
            if (expected)
                buffer_format(error, "%s needs %s, not \"%s\"", name, expected, value);
            buffer_free(&choices);
        } else if (!read_flag(word, options)) {
            buffer_format(error, "unknown option %s", word);
        }
    }
    if (!error->length && find_conflict(options))
        buffer_add(error, find_conflict(options));
    if (options->task == TASK_WINDOW && options->export_path)
        options->task = TASK_EXPORT;
    if (!options->start.width) {
        const double scale = options->start.text_scale > 0 ? options->start.text_scale : 1;
        options->start.width = (int)lround(1280 * scale);
        options->start.height = (int)lround(800 * scale);
    }
    return !error->length;
}
