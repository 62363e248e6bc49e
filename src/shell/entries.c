/* The names of menus and of keys. */
#include "shell/entries.h"

#include <ctype.h>
#include <stdio.h>

bool entry_has_key(const Entry *entry, int key, unsigned modifiers) {
    for (int i = 0; i < 2; i++)
        if (entry->shortcuts[i].key == key && entry->shortcuts[i].modifiers == modifiers)
            return true;
    return false;
}

const char *menu_name(Menu menu) {
    static const char *const names[] = {"",        "Course", "File", "Edit",
                                        "Explain", "View",   "Menu", "Lesson"};
    return names[menu];
}

KeyName shortcut_name(Shortcut shortcut) {
    static const char *const named[] = {
        "←",    "→",   "↑",       "↓",         "Enter", "Esc", "Tab", "Backspace", "Delete",
        "Home", "End", "Page Up", "Page Down", "F1",    "F5",  "F10", "F11"};
#ifdef __APPLE__
    const char *const control = "Cmd+";
#else
    const char *const control = "Ctrl+";
#endif
    const int key = shortcut.key;
    const char character[] = {(char)(key < KEY_LEFT ? toupper(key) : 0), '\0'};
    KeyName name;
    snprintf(name.text, sizeof name.text, "%s%s%s", shortcut.modifiers & CTRL ? control : "",
             shortcut.modifiers & SHIFT ? "Shift+" : "",
             key >= KEY_LEFT ? named[key - KEY_LEFT]
             : key == ' '    ? "Space"
                             : character);
    return name;
}
