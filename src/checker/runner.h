/* All that the checker needs from the machine: a way to run the user's program once. */
#ifndef CHECKER_RUNNER_H
#define CHECKER_RUNNER_H

#include "base/text.h"

enum { OUTPUT_LIMIT = 4 << 20 };

typedef enum {
    ENDED_WELL,
    ENDED_UNSTARTED, /* `code` is an errno */
    ENDED_WITH_STATUS,
    ENDED_BY_SIGNAL,
    ENDED_LATE,    /* `code` is the milliseconds that it was given */
    ENDED_FLOODING /* its output passed OUTPUT_LIMIT */
} Ending;

typedef struct {
    Ending ending;
    int code;
    int milliseconds;
    Buffer output, errors; /* of very long errors, the end */
} Outcome;

typedef struct {
    const void *context;
    /* Stops the program after `patience` milliseconds. The caller frees the buffers. */
    Outcome (*run)(const void *context, const Buffer *input, int patience);
} Runner;

#endif
