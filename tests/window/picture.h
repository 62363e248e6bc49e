/* Checks of the program's picture that hold at any scale and on any desktop. Their shapes fill the
 * picture, so they need to know only roughly where it is. */
#ifndef TESTS_WINDOW_PICTURE_H
#define TESTS_WINDOW_PICTURE_H

#include "desk.h"

typedef enum { ORANGE = -1, GREY, BLUE } Hue;

/* Writes triangle.scene, whose triangle is clockwise, and square.scene. */
void picture_put_scenes(const Desk *desk);
void assert_hue_in_middle(const Desk *desk, Hue hue);
/* Each is for its own scene. */
void assert_hovering_lights_the_triangle(const Desk *desk);
void assert_dragging_cuts_the_square_under_the_pointer(const Desk *desk);

#endif
