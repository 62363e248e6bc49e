#include "editor/recent.h"

#include "base/text.h"
#include "editor/files.h"
#include "editor/preferences.h"

#include <string.h>

/* More than Open shows, since some may be on a memory stick that is not plugged in. */
enum { RECENT_LIMIT = 20 };

void recent_read(const Editor *editor, Buffer *paths) {
    Buffer kept = {0};
    private_read(editor, "recent", &kept);
    for (size_t at = 0; at < kept.length; at += strlen(kept.bytes + at) + 1)
        if (kept.bytes[at] == '/')
            buffer_append(paths, kept.bytes + at, strlen(kept.bytes + at) + 1);
    buffer_free(&kept);
}

/* Standard input and a shell's pipes cannot be read a second time. */
static bool is_stream(const char *path) {
    return !strcmp(path, "-") || !strncmp(path, "/dev/std", strlen("/dev/std")) ||
           !strncmp(path, "/dev/fd/", strlen("/dev/fd/"));
}

void recent_note(const Editor *editor, const char *path) {
    /* A browser has its own chooser, and cannot open a file again by its name. */
    if (is_stream(path) || editor->host.browser)
        return;
    Buffer before = {0}, after = {0};
    recent_read(editor, &before);
    path_in_full(&editor->host, path, &after);
    buffer_add(&after, path_is_folder(path) ? "/" : "");
    buffer_append(&after, "", 1);
    for (size_t at = 0, count = 1; at < before.length && count < RECENT_LIMIT;
         at += strlen(before.bytes + at) + 1)
        if (strcmp(before.bytes + at, after.bytes) != 0) {
            buffer_append(&after, before.bytes + at, strlen(before.bytes + at) + 1);
            count++;
        }
    if (strcmp(buffer_text(&before), after.bytes) != 0)
        private_write(editor, "recent", &after);
    buffer_free(&before);
    buffer_free(&after);
}
