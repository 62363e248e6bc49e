/* The X server that a test runs on, a scratch folder, and one program at a time. Whatever is
 * asserted here is waited for, so that a busy machine makes a test slower and no more. */
#ifndef TESTS_WINDOW_DESK_H
#define TESTS_WINDOW_DESK_H

#include "base/text.h"
#include "support/check.h"
#include "support/scratch.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <stdbool.h>
#include <sys/types.h>
#include <time.h>

typedef struct {
    Display *display;
    Window window; /* the program's, or on Wayland the compositor's */
    int width, height;
    pid_t program, compositor;
    Path folder;
    Buffer events; /* those expected of the reporter so far */
} Desk;

int desk_set_up(void **state);
int desk_tear_down(void **state);
#define DESK_TEST(name) cmocka_unit_test_setup_teardown(name, desk_set_up, desk_tear_down)

/* Pauses, and says whether it is still worth waiting. */
bool is_patient(time_t since);
#define WAIT_UNTIL(condition)                                                                      \
    for (const time_t since = time(NULL); !(condition);)                                           \
        if (!is_patient(since))                                                                    \
    fail_msg("this never came true: %s", #condition)

/* Each runs in the folder. */
PRINTF_LIKE(2) bool desk_try(const Desk *desk, const char *format, ...);
#define desk_do(...) assert_true(desk_try(__VA_ARGS__))
pid_t desk_spawn(const Desk *desk, const char *command);
void desk_start_program(Desk *desk, const char *words);
void desk_start_reporter(Desk *desk, int width, int height);

/* Waits for the only window on the X server, and gives it the keyboard. */
void desk_find_window(Desk *desk);
void desk_move(const Desk *desk, int x, int y);
void desk_ask_to_close(const Desk *desk);
XImage *desk_capture(const Desk *desk);

void assert_file_is(const Desk *desk, const char *name, const char *text);
/* The reporter tells of these next, and of nothing else. */
PRINTF_LIKE(2) void assert_events(Desk *desk, const char *format, ...);
void assert_ends_well(Desk *desk);

#endif
