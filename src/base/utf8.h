#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include <stddef.h>

/* The length of the character that starts `text`, or 0 if its bytes are not UTF-8. */
size_t utf8_length(const char *text, size_t available);

/* The start of the character that holds the byte at `offset`. */
size_t utf8_floor(const char *text, size_t offset);

#endif
