/* No text is clipped, cut short or under other text, judged on the display list. */
#ifndef TESTS_EDITOR_TIDINESS_H
#define TESTS_EDITOR_TIDINESS_H

#include "driver.h"

/* `state` is for the message. */
void assert_tidy(User *user, const char *state);
/* All the way down the overlay, or else the panel. */
void assert_tidy_when_scrolled(User *user, const char *state);

#endif
