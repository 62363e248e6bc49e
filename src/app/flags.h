/* The table of flags, from which the command line is read and --help is written.
 * To add a flag, give it a field in Options and a row in flags.c. */
#ifndef APP_FLAGS_H
#define APP_FLAGS_H

#include "editor/editor.h"

/* Those from TASK_LIST_LESSONS on are done whatever else the command line says. */
typedef enum {
    TASK_WINDOW,
    TASK_EXPORT,
    TASK_REPORT,
    TASK_EXERCISE,
    TASK_STARTER,
    TASK_CHECK,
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
    const char *subject; /* the word after --exercise, --starter or --check */
    Seed seed;
    bool json, strict;
    bool doubles; /* read every number of a scene as its nearest double */
    Start start;
    Buffer picture_flags; /* those given that mean nothing to a report */
} Options;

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

extern const Flag FLAGS[];
extern const size_t FLAG_COUNT;

#endif
