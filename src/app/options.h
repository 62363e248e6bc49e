/* The command line, read into one struct.
 *
 * To add a flag, give it a field in Options and a row in the table in options.c. */
#ifndef APP_OPTIONS_H
#define APP_OPTIONS_H

#include "app/homework.h"
#include "checker/check.h"
#include "editor/editor.h"

/* Those from TASK_LIST_LESSONS on are done whatever else the command line says. */
typedef enum {
    TASK_WINDOW,
    TASK_EXPORT,
    TASK_REPORT,
    TASK_EXERCISE,
    TASK_HOMEWORK,
    TASK_STARTER,
    TASK_CHECK,
    TASK_PROGRESS,
    TASK_LIST_LESSONS,
    TASK_HELP,
    TASK_VERSION
} Task;

typedef struct {
    bool is_given;
    uint64_t value;
} Seed;

/* What was not given is 0 or NULL. */
typedef struct {
    Task task;
    const char **operands; /* the scenes, or the command to check; NULL follows the last */
    size_t operand_count;
    const char *export_path, *failure_path;
    const char *subject; /* the word after --starter */
    ExerciseKind exercise;
    Homework homework;
    Check check;
    Seed seed;
    bool json, pixels;
    bool doubles; /* read every number of a scene as its nearest double */
    Start start;
    Buffer picture_flags; /* those given that mean nothing to a report */
} Options;

void options_print_usage(void);

/* Call options_free whatever the result. */
bool options_parse(int count, char *const *words, Options *options, Buffer *error);
void options_free(Options *options);

#endif
