/* Clocks and percentiles for the benchmarks. */
#ifndef BENCH_TIMING_H
#define BENCH_TIMING_H

#include <stdlib.h>
#include <time.h>

static inline double milliseconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static inline double milliseconds_now(void) {
    return milliseconds_on(CLOCK_MONOTONIC);
}

/* By this thread, so that other programs do not count. */
static inline double milliseconds_worked(void) {
    return milliseconds_on(CLOCK_THREAD_CPUTIME_ID);
}

static inline int compare_doubles(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Sorts the samples. */
static inline double percentile(double *samples, size_t count, size_t percent) {
    qsort(samples, count, sizeof *samples, compare_doubles);
    return samples[count * percent / 100];
}

#endif
