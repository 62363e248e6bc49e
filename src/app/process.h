/* Runs a user's program for the checker, on a POSIX system. */
#ifndef APP_PROCESS_H
#define APP_PROCESS_H

#include "checker/check.h"

/* `command` is an array of words that ends with NULL. It runs with no shell, in a process group of
 * its own, and nothing in that group outlives this call or this process. */
Outcome process_run(const void *command, const Buffer *input, int patience);

#endif
