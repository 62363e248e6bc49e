/* Points as rows under a header that names the columns x, y and perhaps z. Other columns may hold
 * anything. */
#ifndef SCENE_FORMAT_TABLE_H
#define SCENE_FORMAT_TABLE_H

#include "scene/format/tuples.h"

bool sees_header(Scanner scanner);
bool read_table(Scanner *scanner, Tuples *tuples);

#endif
