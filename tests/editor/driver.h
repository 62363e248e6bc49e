/* A user at an editor that has no window. They send it events, and know only what it draws and
 * writes. driver.c is what they do, and reading.c what they can tell. */
#ifndef TESTS_EDITOR_DRIVER_H
#define TESTS_EDITOR_DRIVER_H

#include "base/memory.h"
#include "editor/editor.h"
#include "scene/scene.h"
#include "support/check.h"
#include "support/memory_host.h"

typedef struct {
    Editor *editor;
    MemoryHost *host;
    uint64_t time;
    uint64_t deadline; /* the editor's answer to the last event */
    double scale;      /* of the frame last looked at */
    Point pointer;
    unsigned held; /* modifiers, for the pointer */
    Scene scene;   /* what scene_of last read */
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

/* ---- Doing ---- */

/* Starts the program again, on "typed.scene" with this text, or on the opening scene for NULL. */
void restart(User *user, const char *text);
void send_event(User *user, Event event);
void wait_for(User *user, uint64_t milliseconds);
void resize(User *user, double width, double height);

/* Screen positions are in points. */
void move_on_screen(User *user, Point at);
/* Leaves the button down. */
void hold_on_screen(User *user, Point from, Point to);
void let_go(User *user);
void drag_on_screen(User *user, Point from, Point to);
void turn_wheel(User *user, Point at, double notches);

/* These take places on the floor, and miss them by a little, as a hand does. */
void hover(User *user, double x, double y);
void drag(User *user, double x0, double y0, double x1, double y1);
void click(User *user, double x, double y);

void click_on(User *user, const char *label);
/* Drags the one slider in view between two fractions of its length. */
void slide(User *user, double from, double to);
/* A printable key arrives as the window would send it. */
void press(User *user, int key, unsigned modifiers);
void type_and_enter(User *user, const char *text);
/* These look in the Edit menu. */
bool can_undo(User *user);
bool can_redo(User *user);
/* Until Undo is greyed out. Returns how many times. */
int undo_all(User *user);

/* ---- Reading the screen, which sends no event ---- */

const Frame *look(User *user);
void rasterise(User *user);
Point screen_of(User *user, hp_vec3 p);
/* The first handle of its kind. */
const PlacedHandle *handle_of(User *user, HandleKind kind);
Point handle_point(User *user, HandleKind kind);
/* Counting from 0 among those of its kind; NULL if there are no more. */
const Area *area_of(User *user, AreaKind kind, int index);

const char *text_of(const Canvas *canvas, const Item *item);
/* The last text drawn that is exactly `label`. There must be one. */
const Item *labelled(User *user, const char *label);
bool is_enabled(User *user, const char *label);
/* All the text in view, joined with spaces. Whether it holds `part`. */
bool shows(User *user, const char *part);
/* How many shapes are filled with a tint of `color`. */
int count_fills(User *user, Color color);

/* A menu, a prompt or the help. */
bool has_overlay(User *user);
const char *prompt_text(User *user);
/* The hp_configuration that the panel names. */
enum { NO_CONFIGURATION = -1 };
int configuration_shown(User *user);
bool is_stepping(User *user);
void assert_probe(User *user, double x, double y);
/* From 1, or 0 outside the course. */
int lesson_shown(const User *user);
bool is_solved(User *user);
bool is_closed(const User *user);

/* ---- Finding out with keys, so with no drag under way and no overlay ---- */

/* What Save would write. The document keeps its name and stays as unsaved as it was. */
const char *saved_text(User *user);
/* The same, parsed. A pinned P is its probe. It lasts until the next call. */
const Scene *scene_of(User *user);
/* Its nearest doubles. */
hp_vec2 vertex_of(User *user, size_t shape, size_t index);
bool is_pinned(User *user);
/* Undoes them all and redoes them. */
int count_undos(User *user);

/* Release it with scene_free. */
Scene scene_from(const char *text);
void assert_point(hp_vec2 p, double x, double y);
/* As a file has it, such as "(1/3, 0.1)". There is a z only if it is not 0. */
void assert_exactly(Vector p, const char *expected);

#endif
