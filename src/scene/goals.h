#ifndef SCENE_GOALS_H
#define SCENE_GOALS_H

#include "scene/scene.h"

/* Whether all of a goal's conditions hold at once, for P at `p` and the scene shown as `setup` says
 * (its tilt counts in the 3D view only). A condition on a triangle or a polygon holds when it holds
 * for any of them. `opened` is the scene as the lesson began. */
bool goal_is_met(const Goal *goal, const Scene *scene, const Scene *opened, const Setup *setup,
                 hp_vec2 p);

#endif
