/* The command line. */
#ifndef APP_OPTIONS_H
#define APP_OPTIONS_H

#include "editor/editor.h"

typedef enum {
    TASK_WINDOW,
    TASK_EXPORT,
    TASK_REPORT,
    TASK_LIST_LESSONS,
    TASK_HELP,
    TASK_VERSION
} Task;

/* A count of 0 was not given. */
typedef struct {
    Task task;
    const char **scenes;
    size_t scene_count;
    const char *export_path;
    bool json;
    Start start;
    Buffer picture_flags; /* those given that mean nothing to a report */
} Options;

void options_print_usage(void);

/* Free `options->scenes` and `picture_flags` whatever the result. */
bool options_parse(int count, char *const *words, Options *options, Buffer *error);

#endif
