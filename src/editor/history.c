#include "editor/history.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static void revision_free(Revision *revision) {
    scene_free(&revision->scene);
    shape_release(revision->probe);
}

void history_free(History *history) {
    while (history->count > 0)
        revision_free(&history->revisions[--history->count]);
    free(history->revisions);
    *history = (History){0};
}

/* Copies the new scene, and sees by the counts of references which shapes it took over. */
static Scene follow(Revision *last, const Scene *scene) {
    const Scene *old = &last->scene;
    size_t *references = memory_new(old->shape_count, sizeof *references);
    for (size_t i = 0; i < old->shape_count; i++)
        references[i] = old->shapes[i]->references;
    const Scene copy = scene_copy(scene);
    last->bytes = sizeof *last + old->digits.bytes + old->shape_count * sizeof(Shape *);
    for (size_t i = 0; i < old->shape_count; i++)
        if (old->shapes[i]->references == references[i])
            last->bytes += shape_bytes(old->shapes[i]);
    free(references);
    return copy;
}

void history_push(History *history, const Scene *scene, Shape *probe) {
    while (history->count > history->cursor + 1)
        revision_free(&history->revisions[--history->count]);
    const Scene copy = history->count ? follow(history_current(history), scene) : scene_copy(scene);
    history->revisions = memory_reserve(history->revisions, &history->capacity, history->count + 1,
                                        sizeof(Revision));
    history->cursor = history->count++;
    *history_current(history) = (Revision){.scene = copy, .probe = shape_share(probe)};
}

size_t history_trim(History *history, size_t room) {
    size_t bytes = 0;
    for (size_t i = 0; i + 1 < history->count; i++)
        bytes += history->revisions[i].bytes;
    for (; history->cursor > 0 && (bytes > room || history->count > HISTORY_DEPTH + 1);
         history->cursor--) {
        bytes -= history->revisions[0].bytes;
        revision_free(&history->revisions[0]);
        memmove(history->revisions, history->revisions + 1, --history->count * sizeof(Revision));
    }
    while (bytes > room) {
        revision_free(&history->revisions[--history->count]);
        bytes -= history->revisions[history->count - 1].bytes;
    }
    return bytes;
}
