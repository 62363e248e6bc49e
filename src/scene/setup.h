/* How a scene is shown: a file's `view` and `option` statements. {0} is the default. */
#ifndef SCENE_SETUP_H
#define SCENE_SETUP_H

#include "geometry/halfplane.h"

typedef enum { VIEW_BOARD, VIEW_3D, VIEW_MAGNIFIER } ViewKind;

/* What the panel explains about a triangle. */
typedef enum { TOPIC_SIGNS, TOPIC_SHORTCUT, TOPIC_WEIGHTS, TOPIC_OWNERS, TOPIC_COUNT } Topic;

/* Who owns a point on a boundary. */
typedef enum { RULE_CLASSIC, RULE_STRICT, RULE_INCLUSIVE, RULE_TOP_LEFT, RULE_COUNT } Rule;

/* The eye stays above the floor, so that the pointer always meets it. */
enum { LEAST_PITCH = 6 };

typedef struct {
    ViewKind view;  /* view board | 3d | magnifier */
    Topic topic;    /* option topic signs | shortcut | weights | owners */
    Rule rule;      /* option rule classic | strict | inclusive | top-left */
    bool pinned;    /* option pinned: P stays at the probe */
    bool y_down;    /* option y-down */
    bool hidden;    /* option hide-answers */
    bool in_floats; /* option float: the magnifier's precision */
    double epsilon; /* option epsilon NUMBER, above 0; 0 leaves the choice to the program */
    int tilt;       /* option tilt DEGREES, 0 to 90 */
    size_t focus;   /* option focus N: the shape explained, from 1; 0 leaves the choice */
    bool has_frame; /* option frame (x, y) (x, y): opposite corners of what the Board shows */
    hp_vec2 frame[2];
    bool has_viewpoint; /* option viewpoint YAW PITCH: the 3D view's, in whole degrees */
    int yaw, pitch;
} Setup;

/* Only the 3D view leans the plane. */
static inline int setup_tilt(const Setup *setup) {
    return setup->view == VIEW_3D ? setup->tilt : 0;
}

#endif
