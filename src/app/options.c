#include "app/options.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

/* A blank line stands before each task's flags. */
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
         "  halfplane --exercise PROBLEM --seed N\n"
         "  halfplane --starter NAME > FILE\n"
         "  halfplane --check PROBLEM -- COMMAND [ARG...]\n");
    for (size_t i = 0; i < FLAG_COUNT; i++)
        print_flag(&FLAGS[i]);
    puts("\nExit status: 0 done, 1 a file, the display or the check failed, 2 a wrong call.");
}

/* A value stands either after "=" or in the next word. */
static const Flag *find_flag(const char *word) {
    word = strcmp(word, "-h") == 0 ? "--help" : word;
    for (size_t i = 0; i < FLAG_COUNT; i++) {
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

/* Returns the flag that asks for it, or NULL for the window. */
static const Flag *choose_task(const Flag *const *given, Options *options) {
    const Flag *chosen = NULL;
    for (; *given; given++)
        if ((*given)->starts > options->task || (*given)->starts >= TASK_LIST_LESSONS) {
            chosen = *given;
            options->task = chosen->starts;
        }
    return chosen;
}

static void check_flag(const Flag *flag, const Flag *task_flag, Options *options, Buffer *error) {
    if (flag == task_flag || flag->goes_with & 1u << options->task)
        return;
    if (options->task == TASK_REPORT && flag->goes_with & 1u << TASK_EXPORT) {
        buffer_format(&options->picture_flags, " %s", flag->name);
    } else if (task_flag && (flag->starts || flag->goes_with & 1u << TASK_WINDOW)) {
        buffer_format(error, "%s and %s cannot be used together", task_flag->name, flag->name);
    } else {
        for (size_t i = 0; i < FLAG_COUNT; i++)
            if (FLAGS[i].starts && flag->goes_with & 1u << FLAGS[i].starts) {
                const bool is_first = !error->length;
                buffer_format(error, "%s %s %s", is_first ? flag->name : "",
                              is_first ? "goes with" : "or", FLAGS[i].name);
            }
    }
}

static const char *find_lack(const Options *options) {
    const size_t count = options->operand_count;
    switch (options->task) {
    case TASK_REPORT: return count ? "" : "--report needs a scene file, or - for standard input";
    case TASK_CHECK:
        return count ? ""
                     : "--check needs the command that runs your program, as in -- python3 mine.py";
    case TASK_STARTER: return count ? "--starter prints its program: save it with > FILE" : "";
    case TASK_EXERCISE:
        return !options->seed.is_given
                   ? "--exercise needs --seed N: each whole number gives another exercise"
               : count ? "--exercise prints its scene: save it with > FILE"
                       : "";
    default: return count > 1 ? "only --report takes more than one scene" : "";
    }
}

bool options_parse(int count, char *const *words, Options *options, Buffer *error) {
    *options = (Options){.operands = memory_new((size_t)count + 1, sizeof(char *))};
    const Flag **given = memory_new((size_t)count + 1, sizeof(Flag *));
    read_words(count, words, options, given, error);
    const Flag *task_flag = choose_task(given, options);
    if (options->task < TASK_LIST_LESSONS) {
        for (size_t i = 0; given[i] && !error->length; i++)
            check_flag(given[i], task_flag, options, error);
        if (!error->length)
            buffer_add(error, find_lack(options));
    }
    free(given);
    if (!options->start.width) {
        const double scale = options->start.text_scale > 0 ? options->start.text_scale : 1;
        options->start.width = (int)lround(1280 * scale);
        options->start.height = (int)lround(800 * scale);
    }
    return !error->length;
}

void options_free(Options *options) {
    free(options->operands);
    buffer_free(&options->picture_flags);
}
