/* Where a plane is, near enough to draw it or drag it. */
#ifndef VIEWS_PLANES_H
#define VIEWS_PLANES_H

#include "views/state.h"

/* In points, when the arrow that turns a plane lies across the screen. */
enum { NORMAL_HANDLE_LENGTH = 110 };

/* Positive on the positive side. */
double plane_distance(const hp_plane *plane, hp_vec3 p);
/* The point of the plane nearest to p. */
hp_vec3 plane_foot(const hp_plane *plane, hp_vec3 p);

/* The part of the endless plane that is drawn. */
typedef struct {
    hp_plane plane;
    hp_vec3 normal, centre;
    hp_vec3 along, rising; /* half of each side */
} Sheet;

/* `cutter` is the scene's own, or that tilted. */
Sheet sheet_place(const ViewState *state, Cutter cutter);
/* Each coordinate runs from -1 to 1. */
hp_vec3 sheet_point(const Sheet *sheet, double along, double rising);

#endif
