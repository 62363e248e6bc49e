#include "editor/history.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

void history_free(History *history) {
    while (history->count > 0)
        scene_free(&history->revisions[--history->count].scene);
    free(history->revisions);
}

void history_push(History *history, const Scene *scene, hp_vec2 probe) {
    while (history->count > history->cursor + 1)
        scene_free(&history->revisions[--history->count].scene);
    if (history->count > HISTORY_DEPTH) {
        scene_free(&history->revisions[0].scene);
        memmove(history->revisions, history->revisions + 1, --history->count * sizeof(Revision));
    }
    history->revisions = memory_reserve(history->revisions, &history->capacity, history->count + 1,
                                        sizeof(Revision));
    history->cursor = history->count++;
    *history_current(history) = (Revision){scene_copy(scene), probe};
}
