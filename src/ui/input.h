/* What happens to the window, as plain data that tests can replay. */
#ifndef UI_INPUT_H
#define UI_INPUT_H

#include "canvas/vector.h"

#include <stdint.h>

typedef enum {
    EVENT_TIME, /* nothing but time has passed */
    EVENT_MOVE,
    EVENT_PRESS,
    EVENT_RELEASE,
    EVENT_WHEEL,
    EVENT_LEAVE,
    EVENT_KEY,
    EVENT_TEXT,
    EVENT_PASTE,
    EVENT_DROP,
    EVENT_RESIZE,
    EVENT_TOUCH,    /* a finger has landed, moved or lifted */
    EVENT_LINK,     /* the page's address has a new fragment */
    EVENT_SUSPEND,  /* the program may soon be ended with no warning */
    EVENT_RESUME,   /* the page was reloaded, and this was its WindowState.kept_work */
    EVENT_COURSE,   /* the same, and this was its WindowState.course */
    EVENT_WINDOWED, /* the system has ended full screen */
    EVENT_CLOSE,    /* the user asks to quit, and can be asked back */
    EVENT_TERMINATE /* the program must end now */
} EventKind;

/* Other keys are their ASCII character, with letters in lower case. */
enum {
    KEY_LEFT = 256,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_ENTER,
    KEY_ESCAPE,
    KEY_TAB,
    KEY_BACKSPACE,
    KEY_DELETE,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_F1,
    KEY_F5,
    KEY_F10,
    KEY_F11
};

static inline bool key_is_arrow(int key) {
    return key >= KEY_LEFT && key <= KEY_DOWN;
}

/* y is up. It is (0, 0) for a key that is no arrow. */
static inline Point arrow_direction(int key) {
    return (Point){(key == KEY_RIGHT) - (key == KEY_LEFT), (key == KEY_UP) - (key == KEY_DOWN)};
}

/* Cmd counts as CTRL. */
enum { SHIFT = 1, CTRL = 2, ALT = 4 };

/* The system has taken the touch for a gesture of its own. */
enum { FINGERS_LOST = -1 };

typedef struct {
    EventKind kind;
    uint64_t time; /* milliseconds */
    Point at;      /* in pixels; for EVENT_RESIZE the new size */
    double amount; /* the wheel's notches, away from the user; for EVENT_RESIZE pixels per point */
    double sideways; /* the wheel's notches to the right */
    bool secondary;  /* the right or middle button */
    bool twice;      /* the second click of two */
    int fingers;     /* how many are down now. The first is `at` */
    Point second;
    int key;
    bool repeats; /* the key is being held down */
    unsigned modifiers;
    const char *text; /* typed or pasted, a dropped file's path, or a fragment */
} Event;

#endif
