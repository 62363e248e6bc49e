/* Points, and the statements that are made of them. A reader that fails says why in the scanner's
 * error. */
#ifndef SCENE_FORMAT_POINTS_H
#define SCENE_FORMAT_POINTS_H

#include "scene/format/scanner.h"
#include "scene/scene.h"

/* `count` points, flat or in space, or any number for 0. Returns NULL on failure. */
Shape *read_points(Scanner *scanner, const char *what, size_t count);
/* So does this. `room` is how many more points the scene may have. */
Shape *read_shape(Scanner *scanner, ShapeKind kind, size_t room);
/* Sets `remark` if doubles cannot hold an equation as it is written. */
bool read_line(Scanner *scanner, Cutter *cutter, const char **remark);
bool read_plane(Scanner *scanner, Cutter *cutter);
bool read_probe(Scanner *scanner, Scene *scene);
/* One or two points on the floor. `what` names them. */
bool read_flat_points(Scanner *scanner, const char *what, size_t count, hp_vec2 *points);

typedef enum { THING_PROBE, THING_LINE, THING_TRIANGLE, THING_POLYGON, THING_PLANE } Thing;
/* What text with no keyword stands for. Takes nothing unless it fails. */
bool identify_thing(Scanner *scanner, Thing *thing);

void write_points(const hp_vec3 *points, size_t count, bool spatial, Buffer *text);
void write_plane(const hp_plane *plane, Buffer *text);

#endif
