/* What a user calls a vertex or a line. Whatever has no name goes by its position: A, V0 or L1. */
#ifndef SCENE_NAME_H
#define SCENE_NAME_H

#include "base/text.h"

enum { LONGEST_NAME = 12 }; /* characters, of up to four bytes each */

typedef struct {
    char text[4 * LONGEST_NAME + 1]; /* "" for none */
} Name;

/* Those bytes, which must read back from a file as a name. None, if they are too many. */
Name name_from(const char *text, size_t length);
/* Whether none is missing and none is repeated. */
bool names_are_usable(const Name *names, size_t count);
/* A name that none of these has: the letter and the least number that will do. */
Name name_unused(const Name *names, size_t count, char letter);
/* The arrow from one point to another: "AB" or "v0v1", but for words "left→top". */
Phrase arrow_name(const char *from, const char *to);

#endif
