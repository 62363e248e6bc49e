#include "editor/history.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

void history_free(History *history) {
    for (size_t i = 0; i < history->count; i++)
        scene_free(&history->revisions[i].scene);
    for (Document *document = history->documents; history->document_count--; document++) {
        free(document->path);
        free(document->recovered_from);
        scene_free(&document->opened);
        scene_free(&document->saved);
    }
    free(history->revisions);
    free(history->documents);
    *history = (History){0};
}

/* The first revision stays, so that however far the user undoes, a scene of their own comes before.
 */
static void forget_oldest(History *history) {
    for (size_t i = 1; i + HISTORY_DEPTH < history->count; i++) {
        Revision *revision = &history->revisions[i];
        const bool is_needed = !history->documents[revision->document].is_borrowed ||
                               history_holds_work(history, revision);
        if (!is_needed || revision != history_latest_of(history, revision->document)) {
            scene_free(&revision->scene);
            memmove(revision, revision + 1, (--history->count - i) * sizeof *revision);
            history->cursor--;
            return;
        }
    }
}

void history_push(History *history, const Scene *scene, size_t document, hp_vec2 probe_before) {
    const Revision revision = {scene_copy(scene), document, probe_before};
    while (history->count > history->cursor + 1)
        scene_free(&history->revisions[--history->count].scene);
    history->revisions =
        memory_reserve(history->revisions, &history->capacity, history->count + 1, sizeof revision);
    history->cursor = history->count++;
    history->revisions[history->cursor] = revision;
    forget_oldest(history);
}

Document *history_open(History *history, const Scene *scene) {
    history->documents = memory_reserve(history->documents, &history->document_capacity,
                                        history->document_count + 1, sizeof(Document));
    history->documents[history->document_count] = (Document){.opened = scene_copy(scene),
                                                             .saved = scene_copy(scene),
                                                             .setup = scene->setup,
                                                             .has_probe = scene->has_probe,
                                                             .probe = scene->probe};
    history_push(history, scene, history->document_count++, scene->probe);
    return history_document(history);
}

const Revision *history_current(const History *history) {
    return &history->revisions[history->cursor];
}

Document *history_document(const History *history) {
    return &history->documents[history_current(history)->document];
}

const Revision *history_latest_of(const History *history, size_t document) {
    for (size_t i = history->cursor + 1; i-- > 0;)
        if (history->revisions[i].document == document)
            return &history->revisions[i];
    return NULL;
}

const Revision *history_latest_own(const History *history) {
    for (size_t i = history->cursor + 1; i-- > 0;)
        if (!history->documents[history->revisions[i].document].is_borrowed)
            return &history->revisions[i];
    return NULL;
}

bool history_is_unsaved(const History *history, const Revision *revision) {
    return !scene_same_geometry(&revision->scene, &history->documents[revision->document].saved);
}

bool history_holds_work(const History *history, const Revision *revision) {
    const Document *document = &history->documents[revision->document];
    return history_is_unsaved(history, revision) &&
           (!document->lesson || revision->scene.shape_count > document->opened.shape_count);
}
