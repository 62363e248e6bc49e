/* What a user calls a vertex or a line. Whatever has no name goes by its position: A, V0 or L1. */
#ifndef SCENE_NAME_H
#define SCENE_NAME_H

#include "base/text.h"

enum { LONGEST_NAME = 12 }; /* characters, of up to four bytes each */

typedef struct {
    char text[4 * LONGEST_NAME + 1]; /* "" for none */
} Name;

/* Those bytes, which must read back from a file as a name. A long one loses its end. */
Name name_from(const char *text, size_t length);
/* Whether none is missing and none is repeated. */
bool names_are_usable(const Name *names, size_t count);
/* A name that none of these has: the letter and the least number that will do. */
Name name_unused(const Name *names, size_t count, char letter);
/* One letter, and then only digits or primes. */
bool name_is_symbol(const char *name);
/* What stands between an arrow's two ends: nothing in "AB" or "v0v1", but "→" in "left→top". */
const char *arrow_joint(const char *from, const char *to);

#endif
