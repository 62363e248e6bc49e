/* A list of points in any notation. ../README.md has the rules. */
#ifndef SCENE_FORMAT_LIST_H
#define SCENE_FORMAT_LIST_H

#include "scene/format/tuples.h"

/* Whether what comes next could begin one. */
bool sees_list(Scanner scanner);
/* Reads to the end of the statement. `is_one_point` says that no more are expected. */
bool read_list(Scanner *scanner, bool is_one_point, Tuples *tuples);

#endif
