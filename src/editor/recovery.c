/* Writes the recovery files a second after an edit, and finds those that earlier runs left. */
#include "editor/recovery.h"

#include "base/memory.h"
#include "editor/files.h"
#include "editor/opening.h"
#include "editor/saving.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A burst of edits is written once, and writing has a second to spare. */
enum { DELAY_MILLISECONDS = 1000 };

static const char PREFIX[] = "recovered-", SCENE[] = ".scene", ORIGIN[] = ".origin";

typedef struct {
    char text[4352];
} Path;

static Path path_of(const char *stem, const char *extension) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s%s", stem, extension);
    return path;
}

static bool remove_files(const Host *host, const char *stem, Buffer *error) {
    Buffer ignored = {0};
    host->remove_file(host->context, path_of(stem, ORIGIN).text, &ignored);
    const bool done =
        host->remove_file(host->context, path_of(stem, SCENE).text, error ? error : &ignored);
    buffer_free(&ignored);
    return done;
}

static void forget(const Host *host, Document *document) {
    if (document->recovery)
        remove_files(host, document->recovery, NULL);
    free(document->recovery);
    document->recovery = NULL;
}

/* The next run may start in another folder. */
static Buffer origin_of(const Host *host, const Document *document) {
    Buffer text = {0};
    if (!document->path)
        return text;
    const char *folder =
        document->path[0] != '/' && host->current_folder ? host->current_folder : NULL;
    buffer_format(&text, "%" PRIx64 " %s%s%s", document->file_hash, folder ? folder : "",
                  folder ? "/" : "", document->path);
    return text;
}

static void read_origin(const Host *host, const char *stem, Document *document) {
    Buffer text = {0}, ignored = {0};
    free(document->path);
    document->path = NULL;
    char *path = NULL;
    if (host->read_file(host->context, path_of(stem, ORIGIN).text, sizeof(Path), &text, &ignored) &&
        text.length)
        document->file_hash = strtoull(text.bytes, &path, 16);
    if (path && *path++ == ' ') {
        const size_t length = host->current_folder ? strlen(host->current_folder) : 0;
        const bool is_here = length && !strncmp(path, host->current_folder, length) &&
                             path[length] == '/' && path[length + 1] != '-';
        document->path = memory_copy_text(is_here ? path + length + 1 : path);
    }
    buffer_free(&text);
    buffer_free(&ignored);
}

/* Brings the recovery files up to date, which removes them if there is nothing to lose. */
static bool keep_now(Editor *editor, Document *document, Buffer *error) {
    const Host *host = &editor->host;
    document->needs_keeping = false;
    if (!document_holds_work(document)) {
        forget(host, document);
        return true;
    }
    if (!host->private_folder) {
        buffer_add(error, "there is no folder to keep an unsaved scene in");
        return false;
    }
    if (!document->recovery) {
        Buffer stem = {0};
        buffer_format(&stem, "%s%s%s-%06u", host->private_folder, PREFIX, host->run_name,
                      editor->recoveries_made++);
        document->recovery = stem.bytes;
    }
    const Scene scene = document_scene(document);
    Buffer origin = origin_of(host, document);
    const bool is_kept =
        (!origin.length || host->write_file(host->context, path_of(document->recovery, ORIGIN).text,
                                            &origin, error)) &&
        scene_save(host, &scene, path_of(document->recovery, SCENE).text, NULL, error);
    buffer_free(&origin);
    return is_kept;
}

static void keep_all_that_changed(Editor *editor) {
    for (Document *document = editor->newest; document; document = document->older) {
        Buffer error = {0};
        if (document->needs_keeping && !keep_now(editor, document, &error)) {
            editor_say(editor, "No recovery file, so save your work. %s", buffer_text(&error));
            editor->freshness = FRAME_STALE;
            editor->needs_showing = true;
        }
        buffer_free(&error);
    }
}

void recovery_follow(Editor *editor) {
    Document *shown = editor->document;
    if (shown->needs_keeping && !document_holds_work(shown)) {
        shown->needs_keeping = false;
        forget(&editor->host, shown);
    }
    if (shown->needs_keeping && editor->recovery_due == NEVER)
        editor->recovery_due = editor->now + DELAY_MILLISECONDS;
    if (editor->now < editor->recovery_due)
        return;
    editor->recovery_due = NEVER;
    keep_all_that_changed(editor);
}

bool recovery_finish(Editor *editor, bool keeps_current, Buffer *error) {
    for (Document *document = editor->newest; document; document = document->older)
        if (document == editor->document && !keeps_current)
            forget(&editor->host, document);
        else if (!keep_now(editor, document, error))
            return false;
    return true;
}

/* A name is PREFIX, the run's name, a dash and a number, and SCENE. */
static bool is_left_behind(const Host *host, const char *name) {
    const char *dash = strrchr(name, '-'), *dot = strrchr(name, '.');
    if (strncmp(name, PREFIX, strlen(PREFIX)) != 0 || !dot || strcmp(dot, SCENE) != 0 ||
        dash < name + strlen(PREFIX))
        return false;
    Path run = path_of(name + strlen(PREFIX), "");
    *strrchr(run.text, '-') = '\0';
    return strcmp(run.text, host->run_name) != 0 && !host->is_running(host->context, run.text);
}

void recovery_find(Editor *editor) {
    const Host *host = &editor->host;
    Buffer names = {0}, stem = {0};
    if (host->private_folder)
        host->list_folder(host->context, host->private_folder, &names);
    const char *newest = NULL;
    for (size_t at = 0; at < names.length; at += strlen(names.bytes + at) + 1)
        if (is_left_behind(host, names.bytes + at) &&
            (!newest || strcmp(names.bytes + at, newest) > 0))
            newest = names.bytes + at;
    if (newest)
        buffer_format(&stem, "%s%.*s", host->private_folder, (int)(strlen(newest) - strlen(SCENE)),
                      newest);
    free(editor->recoverable);
    editor->recoverable = stem.bytes;
    buffer_free(&names);
}

void recovery_restore(Editor *editor) {
    Buffer error = {0};
    if (document_open_recovered(editor, path_of(editor->recoverable, SCENE).text, &error)) {
        /* It is as unsaved as it was, and this run's to keep from now on. */
        Document *document = editor->document;
        read_origin(&editor->host, editor->recoverable, document);
        document->source = 0;
        scene_free(&document->saved);
        document->saved = (Scene){0};
        document->is_restored = true;
        if (keep_now(editor, document, &error))
            remove_files(&editor->host, editor->recoverable, NULL);
    }
    recovery_find(editor);
    if (editor->recoverable)
        editor_say(editor, "Restored. An older unsaved scene is in the File menu too.");
    editor_complain(editor, &error);
}

void recovery_resume(Editor *editor, const char *stem) {
    const Host *host = &editor->host;
    const Path path = path_of(stem, SCENE);
    const char *slash = strrchr(path.text, '/');
    Buffer ignored = {0};
    if (slash && is_left_behind(host, slash + 1) &&
        host->read_file(host->context, path.text, 1, &ignored, &ignored)) {
        free(editor->recoverable);
        editor->recoverable = memory_copy_text(stem);
        recovery_restore(editor);
    }
    buffer_free(&ignored);
}

void recovery_discard(Editor *editor) {
    Buffer error = {0};
    remove_files(&editor->host, editor->recoverable, &error);
    recovery_find(editor);
    if (editor->recoverable)
        editor_say(editor, "Discarded. There is an older unsaved scene too.");
    editor_complain(editor, &error);
}
