/* Unsaved scenes outlive the program as files in the user's private folder. Each has a name of its
 * own, so that one never replaces another. */
#include "base/memory.h"
#include "editor/parts.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

static bool is_restored(const History *history, const char *path) {
    for (size_t i = 0; i < history->document_count; i++)
        if (history->documents[i].recovered_from &&
            !strcmp(history->documents[i].recovered_from, path))
            return true;
    return false;
}

void recovery_find(Editor *editor) {
    const char *folder = editor->host.private_folder;
    free(editor->recoverable);
    editor->recoverable = NULL;
    Buffer names = {0};
    if (folder)
        editor->host.list_folder(editor->host.context, folder, &names);
    for (size_t at = 0; at < names.length; at += strlen(names.bytes + at) + 1) {
        Buffer path = {0};
        buffer_format(&path, "%s%s", folder, names.bytes + at);
        /* The names sort by time. */
        if (fnmatch("recovered-*.scene", names.bytes + at, 0) == 0 &&
            !is_restored(&editor->history, path.bytes) &&
            (!editor->recoverable || strcmp(path.bytes, editor->recoverable) > 0)) {
            free(editor->recoverable);
            editor->recoverable = memory_copy_text(path.bytes);
        }
        buffer_free(&path);
    }
    buffer_free(&names);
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
    Buffer error = {0};
    if (!editor->host.remove_file(editor->host.context, editor->recoverable, &error))
        editor_say(editor, "%s", error.bytes);
    buffer_free(&error);
    recovery_find(editor);
    if (editor->recoverable && !editor->view.notice.length)
        editor_say(editor, "Discarded. There is an older unsaved scene too.");
}

static bool write_one(const Editor *editor, const Revision *revision, Buffer *error) {
    Buffer path = {0};
    for (int serial = 0;
         serial == 0 || editor->host.identify_file(editor->host.context, path.bytes); serial++) {
        buffer_clear(&path);
        buffer_format(&path, "%srecovered-%s-%03d.scene", editor->host.private_folder,
                      editor->host.run_name, serial);
    }
    const bool done = document_write(&editor->host, &editor->history.documents[revision->document],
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
            if (!editor->host.private_folder) {
                buffer_add(error, "there is no folder to keep an unsaved scene in");
                return false;
            }
            if (!write_one(editor, latest, error))
                return false;
        }
        if (document->recovered_from)
            editor->host.remove_file(editor->host.context, document->recovered_from, error);
    }
    return true;
}
