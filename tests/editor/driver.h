/* A user at an editor that has no window. Each works in a scratch folder of their own. */
#ifndef TESTS_EDITOR_DRIVER_H
#define TESTS_EDITOR_DRIVER_H

#include "base/memory.h"
#include "editor/editor.h"
#include "platform/sdl/raster.h"
#include "scene/answer.h"
#include "support/check.h"
#include "support/scratch.h"

typedef struct {
    Editor *editor;
    ViewState *view;
    Rasteriser *rasteriser;
    Path folder, recovery, former_folder;
    uint64_t time;
    unsigned held; /* modifiers, for the pointer */
} User;

/* A test that is given a user at the opening scene. */
#define USER_TEST(name)                                                                            \
    static void name##_body(User *user);                                                           \
    static void name(void **state) {                                                               \
        name##_body(*state);                                                                       \
    }                                                                                              \
    static void name##_body(User *user)
#define WITH_USER(name) cmocka_unit_test_setup_teardown(name, user_arrives, user_leaves)

int user_arrives(void **state);
int user_leaves(void **state);

/* Starts the program again, on "typed.scene" with this text, or on the opening scene for NULL. */
void restart(User *user, const char *text);
void send_event(User *user, Event event);
void wait_for(User *user, uint64_t milliseconds);
void resize(User *user, double width, double height);

/* Screen positions are in points. */
Point screen_of(User *user, hp_vec3 p);
Point handle_point(User *user, HandleKind kind);
void move_on_screen(User *user, Point at);
/* Leaves the button down. */
void hold_on_screen(User *user, Point from, Point to);
void let_go(User *user);
void drag_on_screen(User *user, Point from, Point to);

/* These take places on the floor, and miss them by a little, as a hand does. */
void hover(User *user, double x, double y);
void drag(User *user, double x0, double y0, double x1, double y1);
void click(User *user, double x, double y);

/* On the last text drawn that is exactly `label`. */
void click_on(User *user, const char *label);
void slide(User *user, Command slider, double from, double to);
/* A printable key arrives as the window would send it. */
void press(User *user, int key, unsigned modifiers);
void type_and_enter(User *user, const char *text);

/* All the text in view, joined with spaces. Whether it holds `part`. */
bool shows(User *user, const char *part);
/* How many shapes are filled with a tint of `color`. */
int count_fills(User *user, Color color);
hp_configuration configuration_of(User *user, size_t shape);
void assert_point(hp_vec2 p, double x, double y);

#endif
