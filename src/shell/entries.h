/* A command as the shell knows it: a label, keys, and the action of its button. The editor makes
 * the list of these, and menus, the help and the keyboard all use that one list. */
#ifndef SHELL_ENTRIES_H
#define SHELL_ENTRIES_H

#include "course/course.h"
#include "exhibits/exhibit.h"

enum { ENTRY_LIMIT = 100 + LESSON_LIMIT };

typedef enum {
    MENU_NONE, /* for a command that only buttons run */
    MENU_COURSE,
    MENU_FILE,
    MENU_EDIT,
    MENU_EXPLAIN,
    MENU_VIEW,
    MENU_ALL,    /* the others end to end, for the keyboard and for narrow windows */
    MENU_LESSON, /* listed only in MENU_ALL, since a lesson's page has buttons for these */
    MENU_COUNT
} Menu;

typedef struct {
    int key;
    unsigned modifiers;
} Shortcut;

typedef struct {
    Menu menu;
    const char *label;
    Shortcut shortcuts[2]; /* the first is the one shown */
    Action action;
    const View *view; /* the only one in which it works, or NULL */
    bool is_available;
} Entry;

bool entry_has_key(const Entry *entry, int key, unsigned modifiers);
const char *menu_name(Menu menu);

typedef struct {
    char text[32];
} KeyName;

/* "Ctrl+Shift+Z", or "" for no key. */
KeyName shortcut_name(Shortcut shortcut);

#endif
