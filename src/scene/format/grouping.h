/* Which numbers of a run belong to one point. */
#ifndef SCENE_FORMAT_GROUPING_H
#define SCENE_FORMAT_GROUPING_H

#include "scene/format/run.h"
#include "scene/format/tuples.h"

/* Adds the run's points, or says what makes them ambiguous. */
bool group_run(Scanner *scanner, const Run *run, Tuples *tuples);

#endif
