#include "editor/recovery.h"

#include "base/memory.h"
#include "editor/opening.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>

static bool is_restored(const Editor *editor, const char *path) {
    for (const Document *document = editor->newest; document; document = document->older)
        if (document->recovered_from && !strcmp(document->recovered_from, path))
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
            !is_restored(editor, path.bytes) &&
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
        Document *document = editor->document;
        document->recovered_from = document->path;
        document->path = NULL;
        scene_free(&document->saved);
        document->saved = (Scene){0};
        recovery_find(editor);
        if (editor->recoverable)
            editor_say(editor, "Restored. An older unsaved scene is in the File menu too.");
    }
    editor_complain(editor, &error);
}

void recovery_discard(Editor *editor) {
    Buffer error = {0};
    if (!editor->host.remove_file(editor->host.context, editor->recoverable, &error))
        editor_say(editor, "%s", error.bytes);
    buffer_free(&error);
    recovery_find(editor);
    if (editor->recoverable && !editor->shell.notice.length)
        editor_say(editor, "Discarded. There is an older unsaved scene too.");
}

static bool write_one(const Editor *editor, const Document *document, Buffer *error) {
    Buffer path = {0};
    for (int serial = 0;
         serial == 0 || editor->host.identify_file(editor->host.context, path.bytes); serial++) {
        buffer_clear(&path);
        buffer_format(&path, "%srecovered-%s-%03d.scene", editor->host.private_folder,
                      editor->host.run_name, serial);
    }
    const bool done = document_write(&editor->host, document, path.bytes, error);
    buffer_free(&path);
    return done;
}

bool recovery_write(Editor *editor, bool keeps_current, Buffer *error) {
    for (const Document *document = editor->newest; document; document = document->older) {
        if (document_holds_work(document) && (keeps_current || document != editor->document)) {
            if (!editor->host.private_folder) {
                buffer_add(error, "there is no folder to keep an unsaved scene in");
                return false;
            }
            if (!write_one(editor, document, error))
                return false;
        }
        if (document->recovered_from)
            editor->host.remove_file(editor->host.context, document->recovered_from, error);
    }
    return true;
}
