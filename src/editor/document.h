/* A file, a lesson or an example, with a history of its own. One that is left stays open behind the
 * next, which is why opening loses no work. */
#ifndef EDITOR_DOCUMENT_H
#define EDITOR_DOCUMENT_H

#include "editor/history.h"
#include "exhibits/display.h"

typedef struct Document {
    Display display;
    History history;
    /* For a guided lesson the first is how its page began, and the second is always its file. */
    Scene opened, saved;
    char *path;         /* NULL until it has a file */
    uint64_t file_hash; /* of that file as it was read or written */
    uint64_t source;    /* the identity of what it was read from, which may be standard input */
    bool is_authored;   /* the user has saved it, so its lesson is theirs to overwrite */
    bool is_restored;   /* from a recovery file, so it is unsaved until it is saved */
    char *recovery;     /* its recovery files' path without the extension, while it has any */
    bool needs_keeping; /* they are out of date */
    size_t bytes;       /* as opened */
    Phrase place;       /* in its pages, as a browser last stored it */
    struct Document *before, *after; /* where Undo and Redo lead from the ends of its history */
    struct Document *older;          /* in the list of all that are open */
} Document;

/* Takes over the scene. */
Document *document_new(Scene scene);
void document_free(Document *document);

/* A lesson or an example, and not the user's own. */
bool document_is_built_in(const Document *document);
bool document_is_unsaved(const Document *document);
/* Unsaved, and more than a lesson that has only been played: one with no shape added. */
bool document_holds_work(const Document *document);

#endif
