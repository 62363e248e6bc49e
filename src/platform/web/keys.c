#include "platform/web/keys.h"

#include "base/memory.h"
#include "base/text.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    const char *name;
    int key;
} Named;

static int find(const Named *table, size_t count, const char *name) {
    for (size_t i = 0; i < count; i++)
        if (!strcmp(table[i].name, name))
            return table[i].key;
    return 0;
}

static int named_key(const char *name) {
    static const Named keys[] = {{"ArrowLeft", KEY_LEFT},
                                 {"ArrowRight", KEY_RIGHT},
                                 {"ArrowUp", KEY_UP},
                                 {"ArrowDown", KEY_DOWN},
                                 {"Enter", KEY_ENTER},
                                 {"Escape", KEY_ESCAPE},
                                 {"Tab", KEY_TAB},
                                 {"Backspace", KEY_BACKSPACE},
                                 {"Delete", KEY_DELETE},
                                 {"Home", KEY_HOME},
                                 {"End", KEY_END},
                                 {"PageUp", KEY_PAGE_UP},
                                 {"PageDown", KEY_PAGE_DOWN},
                                 {"F1", KEY_F1},
                                 {"F10", KEY_F10}};
    return find(keys, COUNT_OF(keys), name);
}

/* What a US keyboard has in that place, or 0. */
static int key_at(const char *place) {
    static const Named signs[] = {{"BracketLeft", '['}, {"BracketRight", ']'}, {"Period", '.'}};
    if (!strncmp(place, "Key", strlen("Key")))
        return tolower((unsigned char)place[strlen("Key")]);
    if (!strncmp(place, "Digit", strlen("Digit")))
        return place[strlen("Digit")];
    return find(signs, COUNT_OF(signs), place);
}

Keystroke keystroke_of(const char *name, const char *place, unsigned modifiers) {
    const size_t length = strlen(name);
    if (!length || utf8_length(name, length) != length)
        return (Keystroke){named_key(name), NULL};
    /* Alt with a letter or a digit is the browser's. With a sign it is how a Mac types one. */
    if (modifiers & ALT && isalnum((unsigned char)*name))
        return (Keystroke){0};
    const int first = (unsigned char)*name, behind = key_at(place);
    const char *text = modifiers & CTRL ? NULL : name;
    if (isalpha(first) || first == ' ' || (!text && length == 1))
        return (Keystroke){tolower(first), text};
    /* AZERTY's digits need Shift. In UTF-8 the alphabets after Latin start at 0xce, with Greek. */
    const bool hides_digit = isdigit(behind) && !modifiers && !strchr("0123456789+-=[]", first);
    return (Keystroke){hides_digit || first >= 0xce ? behind : 0, text};
}
