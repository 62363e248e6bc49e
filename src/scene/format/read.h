/* What follows each keyword, for read.c. Each says why in the scanner's error when it fails. */
#ifndef SCENE_FORMAT_READ_H
#define SCENE_FORMAT_READ_H

#include "scene/format/notes.h"
#include "scene/format/scanner.h"

/* Returns NULL on failure. `room` is how many more points the scene may have. */
Shape *read_shape(Scanner *scanner, ShapeKind kind, size_t room);
bool read_line(Scanner *scanner, Cutter *cutter);
bool read_plane(Scanner *scanner, Cutter *cutter);
bool read_probe(Scanner *scanner, hp_vec2 *probe);
bool read_frame(Scanner *scanner, hp_vec2 corners[2]);

/* Also says which option it was. */
bool read_option(Scanner *scanner, Setup *setup, SlotKind *option);
bool read_goal(Scanner *scanner, Notes *notes);

#endif
