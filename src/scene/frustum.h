/* A frustum is what an eye at the origin sees as it looks down -z, as in OpenGL. A scene holds it
 * as six planes with the inside positive, so the algorithms see only planes.
 *
 * The first plane remembers the frustum's numbers. The planes are one for as long as they are just
 * what those give: change one, or add another, and they are ordinary planes. */
#ifndef SCENE_FRUSTUM_H
#define SCENE_FRUSTUM_H

#include "scene/scene.h"

enum { FRUSTUM_SIDES = 6, MOST_SCREEN_PIXELS = 256 };

typedef struct {
    Vector low, high; /* (left, bottom, near) and (right, top, far) */
} Frustum;

/* In the planes' order: near, far, left, right, bottom and top. The first are their names, and the
 * second their heights in clip coordinates, such as "w + z'". */
extern const char *const FRUSTUM_NAMES[FRUSTUM_SIDES], *const FRUSTUM_HEIGHTS[FRUSTUM_SIDES];
/* `option screen W H` */
extern const Term SCREEN_OPTION;

bool scene_has_frustum(const Scene *scene);
/* The scene must have one. */
static inline Frustum scene_frustum(const Scene *scene) {
    return (Frustum){scene->half_spaces[0].p, scene->half_spaces[0].q};
}

/* Takes left, right, bottom, top, near and far. If it cannot, it adds the reason to `cause`. */
bool scene_add_frustum(Scene *scene, const Number numbers[FRUSTUM_SIDES], Buffer *cause);
/* The same six, in that order. */
Number frustum_number(Frustum frustum, int index);
/* The rows of its matrix. A point's heights over these are its clip coordinates x', y', z' and w.
 */
void frustum_rows(Arena *arena, Frustum frustum, Plane rows[4]);

#endif
