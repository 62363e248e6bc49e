/* The picture in words, for someone who cannot see it. */
#ifndef SHELL_DESCRIPTION_H
#define SHELL_DESCRIPTION_H

#include "shell/state.h"

/* Adds to REGION_PICTURE of the frame that was drawn of this display, unless that is done already.
 * It is no part of drawing, so that a drag does not pay for it. */
void picture_describe(const Shell *shell, const Display *display, Frame *frame);

#endif
