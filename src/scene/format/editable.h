/* The statements that the program may change: the figure, its setup and the version. */
#ifndef SCENE_FORMAT_EDITABLE_H
#define SCENE_FORMAT_EDITABLE_H

#include "scene/format/keywords.h"
#include "scene/format/reader.h"

/* Reads what follows the keyword into the reader's scene, and notes its slot. */
bool read_into_slot(Reader *reader, Keyword keyword);

/* Fails with a message about `what`, unless `earlier_line` is 0, which means that there was none.
 */
bool is_first(Reader *reader, const char *what, size_t earlier_line);
void keep_rest_of_line(Notes *notes, const Scanner *scanner);

#endif
