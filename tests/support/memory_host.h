/* A host that keeps its files and clipboard in memory. Text and PNG are the desktop's. */
#ifndef SUPPORT_MEMORY_HOST_H
#define SUPPORT_MEMORY_HOST_H

#include "platform/sdl/host.h"

typedef struct {
    char *path;
    Buffer bytes;
} MemoryFile;

typedef struct {
    Host host;
    Desktop *desktop;
    MemoryFile *files;
    size_t file_count, file_capacity;
    const char *folder;        /* the only one below the current: the private one, or NULL */
    const char *write_failure; /* unless NULL, every write fails with this cause */
    int writes;                /* by the program, not counting those that failed */
    Buffer refused;            /* the bytes of the last write that failed */
    Buffer clipboard;
    const char *other_run; /* the name of a run that is still going on, or NULL */
    int runs;
    char run_name[16];
} MemoryHost;

/* NULL, with the cause in `error`, on failure. */
MemoryHost *memory_host_new(Buffer *error);
void memory_host_free(MemoryHost *memory);
/* The host for one more run of the program. */
const Host *memory_host_next_run(MemoryHost *memory);

/* These go behind the program's back. The text is NULL if there is no such file. */
void memory_host_put(MemoryHost *memory, const char *path, const char *text);
const char *memory_host_text(const MemoryHost *memory, const char *path);

#endif
