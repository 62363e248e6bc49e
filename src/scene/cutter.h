/* The line or plane that polygons are cut with. */
#ifndef SCENE_CUTTER_H
#define SCENE_CUTTER_H

#include "library/halfplane.h"

typedef enum { CUTTER_NONE, CUTTER_LINE, CUTTER_PLANE } CutterKind;

/* Its normal is never zero. */
typedef struct Cutter {
    CutterKind kind;
    hp_line line;
    hp_plane plane;
} Cutter;

static inline Cutter cutter_of_line(hp_line line) {
    return (Cutter){.kind = CUTTER_LINE, .line = line};
}

/* Finite, with a normal that is not zero. */
bool cutter_is_valid(Cutter cutter);
bool cutter_equal(Cutter a, Cutter b);
hp_plane cutter_plane(Cutter cutter);
/* The same cut with the sides swapped. */
Cutter cutter_flipped(Cutter cutter);
/* Leans a line's upright plane about the line, turning its normal upwards. The plane goes exactly
 * through Q and R, and at 90 degrees is exactly the floor, z = 0. At 0 degrees, or given anything
 * but a line, returns the cutter as it is. */
Cutter cutter_tilted(Cutter cutter, int degrees);
/* For drawing and moving things, never for signs. */
hp_vec3 plane_unit_normal(const hp_plane *plane);
hp_vec3 cutter_unit_normal(Cutter cutter);

#endif
