/* Every command with its label and keys: the general ones, the views' and the exhibits'. Keys,
 * menus and the help all come from this one list. */
#ifndef SHELL_ENTRIES_H
#define SHELL_ENTRIES_H

#include "shell/state.h"

enum { ENTRY_LIMIT = 100 + LESSON_LIMIT };

typedef struct {
    CommandInfo info;
    Action action;
    const View *view; /* the only one in which it works, or NULL */
    bool is_available;
} Entry;

/* Menu by menu. Returns how many. */
int entries_list(const Shell *shell, const Display *display, Entry entries[ENTRY_LIMIT]);
bool entry_has_key(const Entry *entry, int key, unsigned modifiers);
Action action_for_key(const Shell *shell, const Display *display, int key, unsigned modifiers);

#endif
