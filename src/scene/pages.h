/* The figure that each page of a lesson shows. */
#ifndef SCENE_PAGES_H
#define SCENE_PAGES_H

#include "scene/scene.h"

/* The change's first triangle takes the place of the figure's first, and so on for every kind. What
 * is left over is added. The setup becomes the change's. */
void figure_change(Scene *figure, const Scene *change);
/* A copy of the lesson's scene, as that page begins. */
Scene page_figure(const Scene *scene, size_t page);
/* The shape that a page is about: the one in focus, or else the first of its kind. May be NULL. */
const Shape *figure_subject(const Scene *figure, ShapeKeyword keyword);
/* Whether every x and y is a whole number. */
bool figure_is_whole(const Scene *figure);

#endif
