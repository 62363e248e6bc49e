/* Points, and the statements that are made of them. A reader that fails says why in the scanner's
 * error. */
#ifndef SCENE_FORMAT_POINTS_H
#define SCENE_FORMAT_POINTS_H

#include "scene/format/scanner.h"
#include "scene/scene.h"

/* Returns NULL on failure. `room` is how many more points the scene may have. */
Shape *read_shape(Scanner *scanner, ShapeKeyword keyword, size_t line, size_t room);
/* A shape of one point, flat or in space, or NULL. `what` names it. */
Shape *read_point(Scanner *scanner, const char *what);
/* The long numbers of these three are in the scanner's arena. */
bool read_line(Scanner *scanner, HalfSpace *line);
bool read_plane(Scanner *scanner, HalfSpace *plane);
bool read_two_flat_points(Scanner *scanner, const char *what, Vector points[2]);

typedef enum { THING_PROBE, THING_LINE, THING_TRIANGLE, THING_POLYGON, THING_PLANE } Thing;
/* What text with no keyword stands for. Takes nothing unless it fails. */
bool identify_thing(Scanner *scanner, Thing *thing);

#endif
