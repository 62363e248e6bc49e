/* Does all that a user might to each of the worst scenes, and prints the slowest event. */
#ifndef BENCH_TOUR_H
#define BENCH_TOUR_H

#include "support/memory_host.h"

/* Those with `wanted` in their names. Unless that is "", it prints every stage. */
void tour_worst_scenes(MemoryHost *host, const char *wanted);

#endif
