/* Whole files in and out. On failure these append "PATH: cause" to `error`. */
#ifndef BASE_FILES_H
#define BASE_FILES_H

#include "base/buffer.h"

#include <stdbool.h>

/* Appends at most `limit` bytes, so that an endless or enormous file costs no more than that. The
 * path "-" is standard input. */
bool file_read(const char *path, size_t limit, Buffer *contents, Buffer *error);

/* Atomic: whatever fails, an old file at `path` stays as it was. A device, a pipe or standard
 * output is simply written to. */
bool file_write(const char *path, const Buffer *contents, Buffer *error);

/* Appends a path as messages show it: in UTF-8 and of bounded length, whatever its bytes. */
void file_add_name(Buffer *text, const char *path);

bool file_exists(const char *path);
/* Whether the two paths name one existing file. */
bool file_is_same(const char *a, const char *b);

#endif
