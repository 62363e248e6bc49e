/* Undo, in one place: a list of whole scenes, and a cursor.
 *
 * Opening something is a step like any other, so each revision says which document it belongs to.
 * A document's last revision is never forgotten, which is why opening loses no work. */
#ifndef EDITOR_HISTORY_H
#define EDITOR_HISTORY_H

#include "scene/scene.h"

enum { HISTORY_DEPTH = 500 };

typedef struct {
    char *path;           /* NULL until it has a file */
    char *recovered_from; /* the recovery file that it was restored from, or NULL */
    int lesson;           /* its number in the course, or 0 */
    bool is_borrowed;     /* a lesson or an example, and not the user's own */
    Scene opened, saved;
    /* How it was being shown when the user left it. */
    Setup setup;
    bool has_probe;
    hp_vec2 probe;
    unsigned goals_met;
} Document;

typedef struct {
    Scene scene;
    size_t document;
    hp_vec2 probe_before; /* P is outside the scene until it is moved, but undo must put it back */
} Revision;

/* Start from {0}, and open a document before anything else. */
typedef struct {
    Revision *revisions;
    size_t count, capacity, cursor;
    Document *documents;
    size_t document_count, document_capacity;
} History;

void history_free(History *history);

/* These copy the scene, and forget what could have been redone. */
void history_push(History *history, const Scene *scene, size_t document, hp_vec2 probe_before);
Document *history_open(History *history, const Scene *scene);

const Revision *history_current(const History *history);
Document *history_document(const History *history);
/* The document's newest revision that has not been undone, or NULL. */
const Revision *history_latest_of(const History *history, size_t document);
/* Never NULL: the first document is the user's own. */
const Revision *history_latest_own(const History *history);
bool history_is_unsaved(const History *history, const Revision *revision);

/* Unsaved, and more than a lesson that has only been played: one with no shape added. */
bool history_holds_work(const History *history, const Revision *revision);

#endif
