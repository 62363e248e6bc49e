/* The largest scenes, which the tour and the reports are timed on. */
#ifndef BENCH_WORST_H
#define BENCH_WORST_H

#include "base/text.h"

#include <stdbool.h>

/* How a scene's numbers are written. A decimal near 1e-300 is a much longer fraction than a double
 * is, since its denominator is no power of two. */
typedef enum { AS_DOUBLES, IN_TENTHS, AS_DECIMALS } Writing;

typedef struct {
    const char *name;
    void (*write)(Buffer *text, int count, double scale);
    int count;
    double scale;
    Writing writing;
    bool has_goals;
} WorstScene;

/* It ends with a row that has no name. */
extern const WorstScene WORST_SCENES[];

void worst_scene_write(const WorstScene *scene, Buffer *text);

#endif
