/* Whole files in and out, as platform/host.h describes them. The context is not used. */
#ifndef PLATFORM_SDL_FILES_H
#define PLATFORM_SDL_FILES_H

#include "base/text.h"

#include <stdbool.h>
#include <stdint.h>

/* Appends at most `limit` bytes, so that an endless or enormous file costs no more than that. The
 * path "-" is standard input. */
bool file_read(void *host, const char *path, size_t limit, Buffer *contents, Buffer *error);

/* Atomic: whatever fails, an old file at `path` stays as it was. A device, a pipe or standard
 * output is simply written to. */
bool file_write(void *host, const char *path, const Buffer *contents, Buffer *error);
/* Writes files in one folder, which it makes if it must. None takes its place until all are on the
 * disk, so a failure leaves things as they were. */
bool folder_write(const char *folder, const Buffer *paths, const Buffer *contents, size_t count,
                  Buffer *error);

/* A number that only paths to the same file share, or 0 if there is no such file. */
uint64_t file_identity(void *host, const char *path);
bool file_remove(void *host, const char *path, Buffer *error);
/* Appends the names in a folder, each with a NUL after it. */
void file_list(void *host, const char *folder, Buffer *names);

#endif
