/* All that the program needs from the machine that it runs on. Time comes with the events.
 * On failure these append "PATH: cause" to `error`. */
#ifndef PLATFORM_HOST_H
#define PLATFORM_HOST_H

#include "canvas/canvas.h"

#define NEVER UINT64_MAX

/* What a page in a browser has, and a desktop has not. There, to write a file is to download it. */
typedef struct {
    const char *address; /* without its fragment */
    bool can_fill_screen;
    void (*choose_files)(void *context);  /* the choice comes later, as EVENT_DROP */
    void (*request_paste)(void *context); /* if the user allows it, EVENT_PASTE follows */
    void (*show_fragment)(void *context, const char *fragment);
} Browser;

typedef struct {
    void *context;
    const Browser *browser; /* or NULL */
    TextMeasurer measurer;
    bool (*encode_png)(void *context, const Canvas *canvas, Buffer *bytes, Buffer *error);
    void (*copy_text)(void *context, const char *text); /* to the clipboard */
    /* For the menu's Paste; Ctrl+V comes as an event. NULL if the clipboard cannot be asked. */
    void (*read_clipboard)(void *context, Buffer *text);

    /* Appends at most `limit` bytes. The path "-" is standard input. */
    bool (*read_file)(void *context, const char *path, size_t limit, Buffer *bytes, Buffer *error);
    /* Whatever fails, an old file at `path` stays as it was. */
    bool (*write_file)(void *context, const char *path, const Buffer *bytes, Buffer *error);
    bool (*remove_file)(void *context, const char *path, Buffer *error);
    /* A number that only paths to the same file share, or 0 if there is no such file. With a
     * final slash, only a folder has one. */
    uint64_t (*identify_file)(void *context, const char *path);
    /* Appends the names in a folder, each with a NUL after it. */
    void (*list_folder)(void *context, const char *folder, Buffer *names);
    /* The run was started with --doubles: a scene file's numbers mean their nearest doubles. */
    bool reads_doubles;

    /* Appends the local date and time, for a user to read. */
    void (*write_date)(void *context, Buffer *text);
    /* Whether the run of that name is still going on, in another window. */
    bool (*is_running)(void *context, const char *run_name);

    /* Each may be NULL. The private one, for autosaves and progress, has its final slash. */
    const char *current_folder, *home_folder, *private_folder;
    const char *run_name; /* unique to this run of the program; a later run's sorts after it */
} Host;

#endif
