/* Checks on the painting: no text is clipped, cut short, under other text or left out. */
#ifndef TESTS_EDITOR_TIDINESS_H
#define TESTS_EDITOR_TIDINESS_H

#include "driver.h"

/* `state` is for the message. */
void assert_tidy(User *user, const char *state);
/* All the way down the overlay, or else the panel. */
void assert_tidy_when_scrolled(User *user, const char *state);

/* What the blocks say is painted too, so that the tests which read them speak for the window. It
 * must be large enough for nothing to scroll. */
void assert_blocks_painted(User *user, const char *state);

#endif
