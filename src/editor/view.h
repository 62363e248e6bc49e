/* Choosing a view, and aiming its camera. The editor knows a view only by what it can do. */
#ifndef EDITOR_VIEW_H
#define EDITOR_VIEW_H

#include "exhibits/table.h"

/* The first view that looks straight down on shapes and lines. New ones are added there, and a file
 * keeps the place of its camera. */
int overhead_view(void);
/* The first view whose camera orbits. */
int spatial_view(void);

static inline bool display_is_overhead(const Display *display) {
    return display->setup.view == overhead_view();
}

static inline const Camera *display_camera(const Display *display) {
    return &display_viewport(display)->camera;
}

static inline const Camera *overhead_camera(const Display *display) {
    return &display->viewports[overhead_view()].camera;
}

static inline bool display_shows(const Display *display, const Shape *shape) {
    return view_shows(display_view(display), &display->scene, shape);
}

/* Aims the view's camera at the scene. */
void view_fit(Display *display);
/* The same, but the overhead view stays where it is, since the user's work is laid out there. */
void view_catch_up(Display *display);
/* Fits the overhead view if it is shown, and some of the scene is outside it. */
void view_fit_if_lost(Display *display);
/* The same, also if the scene has become a speck, unless the user or the file placed the camera. */
void view_fit_after_undo(Display *display);
/* Fits the view, or only the shapes of `part` if they would otherwise be too small to see. */
void view_fit_part(Display *display, const Scene *part);
/* Aims the overhead camera as the scene's file asks, and forgets that any camera was moved. */
void view_reset(Display *display);

/* If the first line is that of `before` flipped, keeps the plane that is shown for it in place. */
void view_follow_flip(Display *display, const Scene *before);

/* These two take points on the screen, and the last radians. */
void view_zoom(Display *display, Point about, double factor);
void view_pan(Display *display, Point by);
void view_orbit(Display *display, double yaw, double pitch);

#endif
