/* The last touches to a picture's display list, for which all its labels must have their places. */
#ifndef UI_FINISH_H
#define UI_FINISH_H

#include "ui/frame.h"

/* In print, hatching replaces the tints. In a figure, a label that a note covers is left out. */
void frame_finish_picture(Frame *frame);

#endif
