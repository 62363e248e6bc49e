/* Aiming the cameras. */
#ifndef EDITOR_CAMERAS_H
#define EDITOR_CAMERAS_H

#include "editor/state.h"

/* Aims the view's camera at the scene. */
void cameras_fit(Editor *editor);
/* The same, if some of the figure is outside the home view. */
void cameras_fit_if_lost(Editor *editor);
/* The same, also if it has become a speck there, unless the user or the file chose the view. */
void cameras_follow_history(Editor *editor);
/* Aims the home view's as the scene's file asks. */
void cameras_reset(Editor *editor);
void cameras_zoom(Editor *editor, Point about, double factor);
void cameras_pan(Editor *editor, Point by);
/* In radians. */
void cameras_orbit(Editor *editor, double yaw, double pitch);

#endif
