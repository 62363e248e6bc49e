#include "editor/document.h"

#include "base/memory.h"

#include <stdlib.h>

Document *document_new(Scene scene) {
    Document *document = memory_new(1, sizeof *document);
    document->display.scene = scene;
    document->opened = scene_copy(&scene);
    document->saved = scene_copy(&scene);
    history_push(&document->history, &scene, scene.probe);
    document->bytes =
        sizeof *document +
        (scene.notes ? 2 * scene.notes->kept.length + scene.notes->slot_capacity * sizeof(Slot)
                     : 0);
    for (size_t i = 0; i < scene.shape_count; i++)
        document->bytes += shape_bytes(scene.shapes[i]) + 4 * sizeof(Shape *);
    return document;
}

void document_free(Document *document) {
    history_free(&document->history);
    scene_free(&document->display.scene);
    shape_release(document->display.probe);
    shape_release(document->display.stand_in);
    scene_free(&document->opened);
    scene_free(&document->saved);
    free(document->path);
    free(document->recovery);
    free(document);
}

bool document_is_built_in(const Document *document) {
    return document->display.lesson || document->display.example;
}

bool document_is_unsaved(const Document *document) {
    return !scene_is_guided(&document->saved) &&
           (document->is_restored ||
            !scene_same_geometry(&history_current(&document->history)->scene, &document->saved));
}

bool document_holds_work(const Document *document) {
    return document_is_unsaved(document) &&
           (!document->display.lesson || !scene_lesson(&document->saved) ||
            document->display.scene.shape_count > document->opened.shape_count);
}
