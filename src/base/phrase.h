/* Short texts, returned by value so that `phrase(...).text` can be an argument of printf. */
#ifndef BASE_PHRASE_H
#define BASE_PHRASE_H

#include "base/buffer.h"

typedef struct {
    char text[256];
} Phrase;

PRINTF_LIKE(1) Phrase phrase_of(const char *format, ...);
void phrase_add(Phrase *phrase, const char *text);
/* "(a, b)" */
Phrase phrase_tuple(const Phrase *items, int count);

#endif
