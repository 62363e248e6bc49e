#include "editor/keeping.h"

#include "base/memory.h"
#include "editor/files.h"

#include <stdlib.h>

typedef struct Keeping {
    const Host *host;
    Scene scene;
    Buffer origin, error;
    char *path, *origin_path;
    struct Keeping *next;
} Keeping;

void keeping_add(Editor *editor, const Scene *scene, const char *path, Buffer origin,
                 const char *origin_path) {
    Keeping *keeping = memory_new(1, sizeof *keeping);
    *keeping = (Keeping){.host = &editor->host,
                         .scene = scene_copy(scene),
                         .origin = origin,
                         .path = memory_copy_text(path),
                         .origin_path = memory_copy_text(origin_path),
                         .next = editor->keeping};
    editor->keeping = keeping;
}

/* This may run on another thread, so it must not copy or free a scene: they count references. */
static void write_all(void *first) {
    for (Keeping *each = first; each; each = each->next) {
        const Host *host = each->host;
        if (!each->origin.length ||
            host->write_file(host->context, each->origin_path, &each->origin, &each->error))
            scene_save(host, &each->scene, each->path, NULL, &each->error);
    }
}

/* Returns whether all were written. One cause is enough, as they share a folder. */
static bool clear_away(Editor *editor, Buffer *error) {
    bool is_written = true;
    while (editor->keeping) {
        Keeping *keeping = editor->keeping;
        editor->keeping = keeping->next;
        if (is_written && keeping->error.length) {
            buffer_add(error, keeping->error.bytes);
            is_written = false;
        }
        scene_free(&keeping->scene);
        buffer_free(&keeping->origin);
        buffer_free(&keeping->error);
        free(keeping->path);
        free(keeping->origin_path);
        free(keeping);
    }
    return is_written;
}

bool keeping_write_now(Editor *editor, Buffer *error) {
    write_all(editor->keeping);
    return clear_away(editor, error);
}

void keeping_complain(Editor *editor, Buffer *error) {
    if (error->length) {
        editor_say(editor, "No recovery file, so save your work. %s", error->bytes);
        editor->freshness = FRAME_STALE;
        editor->needs_showing = true;
    }
    buffer_free(error);
}

void keeping_start(Editor *editor) {
    const Host *host = &editor->host;
    if (!editor->keeping ||
        (host->start_job && host->start_job(host->context, write_all, editor->keeping)))
        return;
    Buffer error = {0};
    keeping_write_now(editor, &error);
    keeping_complain(editor, &error);
}

static void end(Editor *editor, bool waits) {
    if (!editor->keeping || !editor->host.end_job(editor->host.context, waits))
        return;
    Buffer error = {0};
    clear_away(editor, &error);
    keeping_complain(editor, &error);
}

bool keeping_is_busy(Editor *editor) {
    end(editor, false);
    return editor->keeping != NULL;
}

void keeping_wait(Editor *editor) {
    end(editor, true);
}
