/* Where things stand in the 3D view: the tilt, the drawn part of the plane, the camera and the
 * controls. */
#ifndef EXHIBITS_SPACE_STAGE_H
#define EXHIBITS_SPACE_STAGE_H

#include "exhibits/exhibit.h"

enum { TILT_STEP = 5, TILT_STEPS = 90 / TILT_STEP };
extern const Term TILT_OPTION;
extern const View SPACE_VIEW;

int tilt_of(const Setup *setup);
void set_tilt(Change *change, int step);
void toggle_gallery(Change *change, int unused);

/* The part of the endless plane that is drawn. */
typedef struct {
    hp_vec3 normal, centre;
    hp_vec3 along, rising; /* half of each side */
} Patch;

/* `cutter` is the scene's own, or that tilted. */
Patch patch_place(const Display *display, const HalfSpace *cutter);
/* Each coordinate runs from -1 to 1. */
hp_vec3 patch_point(const Patch *patch, double along, double rising);

/* The part of the floor that is drawn: `half` squares each way from a crossing of its grid. */
typedef struct {
    Number step;
    double middle[3]; /* of the scene, in steps along x, y and z */
    int half;
} Floor;

Floor floor_place(Arena *arena, const Display *display);
/* The coordinate along an axis, so many steps from the middle. */
double floor_line(const Floor *floor, int axis, int steps);

/* A part that is not shown has no height. */
typedef struct {
    Box slider, camera, gallery;
} SpaceLayout;

SpaceLayout space_layout(const Display *display, Box picture);

#endif
