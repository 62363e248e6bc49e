/* A window with no editor behind it, for tests of the events alone. */
#ifndef TESTS_WINDOW_REPORTER_H
#define TESTS_WINDOW_REPORTER_H

enum { REPORTER_COLOR = 0xff00ff };

/* Until EVENT_TERMINATE, writes the events to the file `events`, each as a few words and a comma.
 * Sizes go to the file `size`. F10 stands in for the Cmd+Q of macOS. Returns an exit status. */
int reporter_run(int width, int height);

#endif
