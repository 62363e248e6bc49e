/* Runs the built program as a user's shell would, with no display. */
#ifndef TESTS_APP_PROGRAM_H
#define TESTS_APP_PROGRAM_H

#include "base/memory.h"
#include "base/text.h"
#include "support/check.h"
#include "support/scratch.h"

typedef struct {
    int status;
    char output[4096]; /* standard output and error together */
} Run;

/* In `folder`, where the command can say `halfplane`. */
PRINTF_LIKE(2) Run run(const Path *folder, const char *format, ...);

#endif
