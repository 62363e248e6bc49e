#include "editor/saving.h"

#include "base/memory.h"
#include "editor/files.h"
#include "editor/focus.h"
#include "editor/recent.h"
#include "shell/shell.h"

#include <stdlib.h>
#include <string.h>

Scene document_scene(const Document *document) {
    if (scene_is_guided(&document->saved))
        return document->saved;
    Display reopened = document->display;
    Scene scene = history_current(&document->history)->scene;
    scene.setup = reopened.setup;
    reopened.probe = scene.probe = scene.setup.pinned ? reopened.probe : scene.probe;
    /* In space P is always pinned, so the file need not say so. */
    scene.setup.pinned &= !probe_has_z(&scene) || document->opened.setup.pinned;
    if (scene.setup.focus == focus_default(&reopened))
        scene.setup.focus = 0;
    return scene;
}

bool document_save(Editor *editor, const char *path, Buffer *error) {
    Document *document = editor->document;
    const Scene scene = document_scene(document);
    if (!scene_save(&editor->host, &scene, path, &document->file_hash, error))
        return false;
    char *saved_path = memory_copy_text(path);
    /* A scene of a teacher's course keeps its place while it keeps its file. */
    if (!document->path || strcmp(document->path, saved_path) != 0)
        document->display.lesson = document->display.example = 0;
    free(document->path);
    document->path = saved_path;
    document->is_authored = document->needs_keeping = true;
    document->is_restored = false;
    editor->own = document_is_built_in(document) ? editor->own : document;
    if (!scene_is_guided(&document->saved)) {
        scene_free(&document->saved);
        document->saved = scene_copy(&document->display.scene);
    }
    recent_note(editor, saved_path);
    editor_say(editor, "Saved %s", saved_path);
    return true;
}

bool document_is_anothers_lesson(const Document *document) {
    return scene_lesson(&document->opened) && !document->is_authored;
}

Risk document_risk(const Editor *editor) {
    const Document *document = editor->document;
    /* A download replaces nothing. */
    if (editor->host.browser)
        return RISK_NONE;
    if (file_has_changed(&editor->host, document->path, document->file_hash))
        return RISK_CHANGED_ON_DISK;
    return document_is_anothers_lesson(document) ? RISK_LESSON : RISK_NONE;
}

bool document_export_canvas(const Editor *editor, const Canvas *canvas, const char *path,
                            Buffer *error) {
    const Host *host = &editor->host;
    const uint64_t file = host->identify_file(host->context, path);
    for (const Document *document = editor->newest; file && document; document = document->older)
        if (file == (document->path ? host->identify_file(host->context, document->path)
                                    : document->source)) {
            buffer_format(error, "%s: the scene was read from this file; export to another", path);
            return false;
        }
    return picture_write(host, canvas, path, error);
}

bool document_export(Editor *editor, const char *path, bool picture_only, Buffer *error) {
    Shell shell = editor->shell;
    Display figure = *editor->display;
    shell.overlay = OVERLAY_NONE;
    shell.notice = (Buffer){0};
    figure.pointer = NOWHERE;
    figure.hot = figure.selected = (Handle){0};
    figure.nudging = shell.offers_recovery = shell.invites = false;
    figure.picture_only = picture_only;
    if (picture_only) {
        const Box box =
            editor_camera(editor)->orbits ? editor_camera(editor)->box : shell.layout.picture;
        shell.width = fmax(1, round(box.width * shell.scale)) / shell.scale;
        shell.height = fmax(1, round(box.height * shell.scale)) / shell.scale;
        shell_arrange(&shell, &figure);
    }
    Frame frame = {0};
    shell_draw(&shell, &figure, editor->exhibit_states[table_row(&figure)], editor->host.measurer,
               &frame);
    const bool done = document_export_canvas(editor, &frame.canvas, path, error);
    frame_free(&frame);
    if (done)
        editor_say(editor, "Exported %s", path);
    return done;
}
