#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include "base/buffer.h"

#include <stddef.h>

/* The length of the character that starts `text`, or 0 if its bytes are not UTF-8. */
size_t utf8_length(const char *text, size_t available);

/* The start of the character that holds the byte at `offset`. */
size_t utf8_floor(const char *text, size_t offset);

/* Appends any bytes as one short line of UTF-8, fit for a message: control characters and bytes
 * that are not UTF-8 become U+FFFD, and whatever follows the first `limit` characters becomes "…".
 */
void utf8_add_printable(Buffer *out, const char *text, size_t length, size_t limit);
/* The same for a path, as messages show it. */
void utf8_add_path(Buffer *out, const char *path);

#endif
