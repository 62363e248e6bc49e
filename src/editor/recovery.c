/* Unsaved scenes outlive the program as files in the user's private folder. Each has a name of its
 * own, so that one never replaces another. */
#include "base/files.h"
#include "base/memory.h"
#include "editor/parts.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static bool is_restored(const History *history, const char *path) {
    for (size_t i = 0; i < history->document_count; i++)
        if (history->documents[i].recovered_from &&
            !strcmp(history->documents[i].recovered_from, path))
            return true;
    return false;
}

void recovery_find(Editor *editor) {
    const char *folder = editor->host.recovery_folder;
    free(editor->recoverable);
    editor->recoverable = NULL;
    DIR *listing = folder ? opendir(folder) : NULL;
    if (!listing)
        return;
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        Buffer path = {0};
        buffer_format(&path, "%s%s", folder, entry->d_name);
        /* The names sort by time. */
        if (fnmatch("recovered-*.scene", entry->d_name, 0) == 0 &&
            !is_restored(&editor->history, path.bytes) &&
            (!editor->recoverable || strcmp(path.bytes, editor->recoverable) > 0)) {
            free(editor->recoverable);
            editor->recoverable = memory_copy_text(path.bytes);
        }
        buffer_free(&path);
    }
    closedir(listing);
}

void recovery_restore(Editor *editor) {
    Buffer error = {0};
    if (document_open_file(editor, editor->recoverable, &error)) {
        /* It is as unsaved as it was, and its file stays until the program ends. */
        Document *document = history_document(&editor->history);
        document->recovered_from = document->path;
        document->path = NULL;
        scene_free(&document->saved);
        document->saved = (Scene){0};
        recovery_find(editor);
        if (editor->recoverable)
            editor_say(editor, "Restored. An older unsaved scene is in the File menu too.");
    } else {
        editor_complain(editor, buffer_text(&error));
    }
    buffer_free(&error);
}

void recovery_discard(Editor *editor) {
    if (remove(editor->recoverable) != 0)
        editor_say(editor, "%s: %s", editor->recoverable, strerror(errno));
    recovery_find(editor);
    if (editor->recoverable && !editor->view.notice.length)
        editor_say(editor, "Discarded. There is an older unsaved scene too.");
}

static bool write_one(const Editor *editor, const Revision *revision, Buffer *error) {
    const time_t now = time(NULL);
    struct tm calendar;
    char stamp[32];
    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", gmtime_r(&now, &calendar));
    Buffer path = {0};
    for (int serial = 0; serial == 0 || file_exists(path.bytes); serial++) {
        buffer_clear(&path);
        buffer_format(&path, "%srecovered-%s-%ld-%03d.scene", editor->host.recovery_folder, stamp,
                      (long)getpid(), serial);
    }
    const bool done = document_write(&editor->history.documents[revision->document],
                                     &revision->scene, path.bytes, error);
    buffer_free(&path);
    return done;
}

bool recovery_write(Editor *editor, bool keeps_current, Buffer *error) {
    const History *history = &editor->history;
    document_note_view(editor);
    for (size_t i = 0; i < history->document_count; i++) {
        const Document *document = &history->documents[i];
        const Revision *latest = history_latest_of(history, i);
        if (!latest)
            continue;
        if (history_holds_work(history, latest) &&
            (keeps_current || latest != history_current(history))) {
            if (!editor->host.recovery_folder) {
                buffer_add(error, "there is no folder to keep an unsaved scene in");
                return false;
            }
            if (!write_one(editor, latest, error))
                return false;
        }
        if (document->recovered_from)
            remove(document->recovered_from);
    }
    return true;
}
