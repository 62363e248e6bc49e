/* A browser's names for keys, as ui/input.h has them. */
#ifndef PLATFORM_WEB_KEYS_H
#define PLATFORM_WEB_KEYS_H

#include "ui/input.h"

typedef struct {
    int key;          /* 0 if it comes as text alone, or means nothing */
    const char *text; /* what it types, or NULL */
} Keystroke;

/* `name` and `place` are a KeyboardEvent's key and code, such as "q" and "KeyA". */
Keystroke keystroke_of(const char *name, const char *place, unsigned modifiers);

#endif
