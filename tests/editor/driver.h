/* A user at an editor that has no window. They send it events, and know only what it says, draws
 * and writes. driver.c is what they do, and reading.c what they can tell.
 *
 * A test reads the block that it is about, and reads the painting only when that is its subject.
 *
 * A check that something is absent would pass for ever once that thing was renamed or reworded. So
 * the readers that return whether they found something keep a record of it, and a test program
 * fails if it missed anything that it never found. */
#ifndef TESTS_EDITOR_DRIVER_H
#define TESTS_EDITOR_DRIVER_H

#include "base/memory.h"
#include "editor/editor.h"
#include "scene/scene.h"
#include "support/check.h"
#include "support/memory_host.h"

/* What the readers found and missed in a whole test program, with a line for each. */
typedef struct {
    Buffer found, missed;
} Record;

typedef struct {
    Editor *editor;
    MemoryHost *host;
    uint64_t time;
    uint64_t deadline; /* the editor's answer to the last event */
    double scale;      /* of the frame last looked at */
    Point pointer;
    unsigned held; /* modifiers, for the pointer */
    Scene scene;   /* what scene_of last read */
    Buffer words;  /* what a reader of words last returned */
    Record *record;
} User;

/* A test that is given a user at the opening scene. */
#define USER_TEST(name)                                                                            \
    static void name##_body(User *user);                                                           \
    static void name(void **state) {                                                               \
        name##_body(*state);                                                                       \
    }                                                                                              \
    static void name##_body(User *user)
#define WITH_USER(name) cmocka_unit_test_setup_teardown(name, user_arrives, user_leaves)

/* What a program's main returns. */
#define RUN_USER_TESTS(tests) run_user_tests(tests, COUNT_OF(tests))

/* Each test's state starts as the record, which user_arrives replaces with a user. */
int run_user_tests(const struct CMUnitTest *tests, size_t count);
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
/* Selects with Tab what is selected already, so that the arrows move it. */
void start_nudging(User *user);
/* These look in the Edit menu. */
bool can_undo(User *user);
bool can_redo(User *user);
/* Undoes until Undo is greyed out, and returns how many edits that took back. */
int undo_all(User *user);

/* ---- Reading the blocks, which sends no event ----
 * An id is looked for in every region. Words are plain text without its indents, and last until
 * words are next read. Whatever returns a block, a row or its words fails if there is none. */

const Block *block_of(User *user, const char *id);
bool has_block(User *user, const char *id);
/* The words of every block with that id. */
const char *words_of(User *user, const char *id);
const char *region_words(User *user, Region region);
/* False too if there is no such block. */
bool says(User *user, const char *id, const char *part);
void assert_says(User *user, const char *id, const char *part);
#define assert_words(user, id, whole) assert_string_equal(words_of(user, id), whole)

/* The panel's large words: the title of the step, or else the headline. */
const Block *headline_of(User *user);
#define assert_headline(user, whole) assert_string_equal(headline_of(user)->text, whole)
const Row *row_of(User *user, const char *table, const char *name);
/* `cells` has a space between one cell and the next. */
void assert_row(User *user, const char *table, const char *name, int sign, const char *cells);
/* The panel's value of that name has this sign, and its arithmetic ends in this way. */
void assert_value(User *user, const char *name, int sign, const char *ending);
/* What the listing shows beside the line that holds `code`. */
const char *code_value(User *user, const char *code);
/* The first button for that command, or NULL. */
const Button *button_for(User *user, const char *command);

/* A menu, a dialog or the help. */
bool has_overlay(User *user);
/* What is typed in a dialog's field, or "" if there is none. */
const char *dialog_text(User *user);
/* The hp_configuration that the headline describes. */
enum { NO_CONFIGURATION = -1 };
int configuration_shown(User *user);
bool is_stepping(User *user);
void assert_probe(User *user, double x, double y);
/* From 1, or 0 outside the course. */
int lesson_shown(const User *user);
bool is_solved(User *user);
bool is_closed(const User *user);

/* ---- Reading the painting, which sends no event either ---- */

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
/* Whether the picture has exactly this label. */
bool picture_has(User *user, const char *label);
/* Whether one line of text that is in view holds `part`. */
bool is_painted(User *user, const char *part);
/* How many shapes are filled with a tint of `color`. */
int count_fills(User *user, Color color);

/* ---- Reading both, for what must be nowhere at all ---- */

bool mentions(User *user, const char *part);
/* For faults that no correct frame has, such as "nan", and that so cannot go in the record. */
const char *all_words(User *user);

/* ---- Finding out by pressing keys, which needs any drag or overlay to have ended ---- */

/* What Save would write. The document keeps its name and stays as unsaved as it was. */
const char *saved_text(User *user);
/* The same, parsed. A pinned P is its probe. It lasts until the next call. */
const Scene *scene_of(User *user);
/* The vertex's nearest doubles. */
hp_vec2 vertex_of(User *user, size_t shape, size_t index);
bool is_pinned(User *user);
/* Counts the edits by undoing them all, and then redoes them. */
int count_undos(User *user);

/* Release it with scene_free. */
Scene scene_from(const char *text);
void assert_point(hp_vec2 p, double x, double y);
/* As a file has it, such as "(1/3, 0.1)". There is a z only if it is not 0. */
void assert_exactly(Vector p, const char *expected);

#endif
