/* Opening, saving and exporting, and going back and forth through the history. */
#include "base/assets.h"
#include "base/memory.h"
#include "editor/parts.h"
#include "scene/format/format.h"
#include "scene/magnifier.h"
#include "views/view.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void document_note_view(Editor *editor) {
    if (editor->history.count == 0)
        return;
    Document *document = history_document(&editor->history);
    document->setup = editor->view.setup;
    document->has_probe = editor->view.has_probe;
    document->probe = editor->view.probe;
    document->goals_met = editor->view.goals_met;
}

static void enter(Editor *editor) {
    const Document *document = history_document(&editor->history);
    ViewState *view = &editor->view;
    editor_revert(editor);
    view->setup = document->setup;
    view->has_probe = document->has_probe;
    view->probe = document->probe;
    view->goals_met = document->goals_met;
    view->lesson = document->lesson;
    view->step = 0;
    view->hot = (Handle){0};
    view->cell_x = view->cell_y = MAGNIFIER_SIZE / 2;
    view->scrolls[SCROLL_PANEL] = 0;
    view->scrolls[SCROLL_HEIGHTS] = -1;
    selection_set(editor, (Handle){0});
    /* The focus needs a camera to place P by, and the other cameras need the focus. */
    const size_t focus = view->setup.focus;
    view->setup.focus = 0;
    framing_reset(editor);
    view->setup.focus = focus;
    focus_mend(editor);
    framing_reset(editor);
    editor->pause.due = NEVER;
    hover_keep(editor);
}

Document *document_open(Editor *editor, Scene *scene, bool is_borrowed) {
    if (scene->setup.view == VIEW_BOARD && scene_is_spatial(scene))
        scene->setup.view = VIEW_3D;
    document_note_view(editor);
    Document *document = history_open(&editor->history, scene);
    scene_free(scene);
    document->is_borrowed = is_borrowed;
    enter(editor);
    return document;
}

bool document_open_file(Editor *editor, const char *path, Buffer *error) {
    Scene scene;
    if (!scene_load(&editor->host, path, &scene, error))
        return false;
    Document *document = document_open(editor, &scene, false);
    /* Standard input is nowhere to save to. */
    document->path = strcmp(path, "-") != 0 ? memory_copy_text(path) : NULL;
    return true;
}

Scene document_read_asset(const char *prefix, size_t index, Buffer *error) {
    const Asset *asset = asset_find(prefix, index);
    Scene scene = {0};
    scene_parse(asset->name, (const char *)asset->bytes, asset->size, &scene, error);
    return scene;
}

Document *document_open_asset(Editor *editor, const char *prefix, size_t index, bool is_borrowed) {
    Buffer error = {0};
    Scene scene = document_read_asset(prefix, index, &error);
    if (error.length)
        editor_complain(editor, buffer_text(&error));
    buffer_free(&error);
    return document_open(editor, &scene, is_borrowed);
}

void document_resume(Editor *editor, const Revision *latest) {
    const Revision revision = *latest;
    if (revision.document == history_current(&editor->history)->document)
        return;
    document_note_view(editor);
    history_push(&editor->history, &revision.scene, revision.document, revision.probe_before);
    enter(editor);
}

void document_reset(Editor *editor) {
    Document *document = history_document(&editor->history);
    scene_free(&editor->scene);
    editor->scene = scene_copy(&document->opened);
    editor_commit(editor);
    document->setup = document->opened.setup;
    document->has_probe = document->opened.has_probe;
    document->probe = document->opened.probe;
    document->goals_met = 0;
    enter(editor);
}

void document_undo(Editor *editor, bool backwards) {
    History *history = &editor->history;
    const Revision *from = history_current(history), *to = backwards ? from - 1 : from + 1;
    document_note_view(editor);
    history->cursor = (size_t)(to - history->revisions);
    if (to->document != from->document) {
        enter(editor);
        return;
    }
    editor_revert(editor);
    if (to->scene.has_probe != from->scene.has_probe ||
        !point_equal(to->scene.probe, from->scene.probe)) {
        editor->view.probe = backwards ? from->probe_before : to->scene.probe;
        editor->view.has_probe = editor->view.setup.pinned = backwards || to->scene.has_probe;
    }
}

bool document_write(const Host *host, const Document *document, const Scene *scene,
                    const char *path, Buffer *error) {
    Scene shown = *scene;
    shown.setup = document->setup;
    if (shown.setup.pinned) {
        shown.has_probe = true;
        shown.probe = document->probe;
    }
    const ViewState reopened = {
        .scene = &shown, .setup = shown.setup, .has_probe = shown.has_probe, .probe = shown.probe};
    if (shown.setup.focus == focus_default(&reopened))
        shown.setup.focus = 0;
    return scene_save(host, &shown, path, error);
}

bool document_save(Editor *editor, const char *path, Buffer *error) {
    Document *document = history_document(&editor->history);
    document_note_view(editor);
    if (!document_write(&editor->host, document, &editor->scene, path, error))
        return false;
    char *saved_path = memory_copy_text(path);
    free(document->path);
    document->path = saved_path;
    document->is_borrowed = false;
    document->lesson = editor->view.lesson = 0;
    scene_free(&document->saved);
    document->saved = scene_copy(&editor->scene);
    editor_say(editor, "Saved %s", saved_path);
    return true;
}

bool document_export(Editor *editor, const char *path, bool bare, Buffer *error) {
    ViewState figure = editor->view;
    figure.overlay = OVERLAY_NONE;
    figure.notice = (Buffer){0};
    figure.pointer = NOWHERE;
    figure.hot = figure.selected = (Handle){0};
    figure.nudging = figure.offers_recovery = false;
    if (bare) {
        const Box box =
            figure.setup.view == VIEW_3D ? figure.cameras[VIEW_3D].box : figure.layout.picture;
        figure.bare = true;
        figure.width = fmax(1, round(box.width * figure.scale)) / figure.scale;
        figure.height = fmax(1, round(box.height * figure.scale)) / figure.scale;
        view_arrange(&figure, editor->host.measurer);
    }
    Frame frame = {0};
    view_draw(&figure, &editor->memo, editor->host.measurer, &frame);
    const bool done = picture_write(&editor->host, &frame.canvas, path, error);
    frame_free(&frame);
    if (done)
        editor_say(editor, "Exported %s", path);
    return done;
}
