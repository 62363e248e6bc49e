/* Undo, in one place: a list of whole scenes, and a cursor. */
#ifndef EDITOR_HISTORY_H
#define EDITOR_HISTORY_H

#include "scene/scene.h"

enum { HISTORY_DEPTH = 500 };

typedef struct {
    Scene scene;
    Shape *probe; /* P is outside the scene until it is moved, but undo must put it back */
    bool is_pinned;
    size_t bytes; /* what forgetting it would free, once it is the oldest */
} Revision;

/* Start from {0}, and push a scene before anything else. */
typedef struct {
    Revision *revisions;
    size_t count, capacity, cursor;
} History;

void history_free(History *history);
/* Copies the scene, shares P if there is one, and forgets what could have been redone. */
void history_push(History *history, const Scene *scene, Shape *probe);

/* Forgets the oldest steps, and then the newest undone ones, until they take at most `room` bytes.
 * Returns what they take. */
size_t history_trim(History *history, size_t room);

static inline Revision *history_current(const History *history) {
    return &history->revisions[history->cursor];
}

#endif
