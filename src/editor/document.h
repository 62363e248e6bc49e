/* A document is a file, a lesson or an example that is open, with its own undo history. One that is
 * left stays open behind the next, which is why opening something loses no work. */
#ifndef EDITOR_DOCUMENT_H
#define EDITOR_DOCUMENT_H

#include "course/course.h"
#include "exhibits/display.h"
#include "scene/edit.h"

/* The parts of a Display that say which tabs are open. */
typedef struct {
    const char *topics[TOPIC_LIMIT], *borrowed_topics[2];
} OpenTabs;

typedef struct {
    Scene scene;
    Shape *probe; /* a P that only follows the pointer is in no scene, but Undo must put it back */
    bool is_pinned;
    OpenTabs tabs;
    bool is_noted, opened_tab; /* the edit that made it led to another tab, so Undo leads back */
    size_t bytes;              /* what forgetting it would free, once it is the oldest */
} Revision;

/* Whole scenes, which share the shapes that did not change, and a cursor among them. */
typedef struct {
    Revision *revisions;
    size_t count, capacity, cursor;
} History;

typedef struct Document {
    Display display;
    History history;
    Scene opened;       /* what Reset goes back to. In a guided lesson, how the page began */
    Scene saved;        /* what its file holds */
    char *path;         /* NULL until it has a file */
    uint64_t file_hash; /* of that file, as it was read or written */
    uint64_t source;    /* the identity of what it was read from, which may be standard input */
    bool is_sample;     /* the scene that the program opens with */
    bool is_authored;   /* the user has saved it, so its lesson is theirs to overwrite */
    bool is_restored;   /* from a recovery file, so it is unsaved until it is saved */
    bool is_downloaded; /* and a browser may refuse a download without telling the page */
    char *recovery;     /* the path of its recovery files without extension, while it has any */
    bool needs_autosave;
    size_t bytes; /* of memory, when it was opened */
    Place place;  /* in its pages, as a browser last stored it */
    bool has_place;
    struct Document *before, *after; /* where Undo and Redo lead from the ends of its history */
    struct Document *older;          /* the next in the list of all that are open */
} Document;

typedef struct {
    Document *newest, *shown;
    Document *own; /* the last one shown that is not built in */
} Documents;

/* Takes over the scene. */
Document *documents_add(Documents *documents, Scene scene);
/* Keeps all the histories together within a bound. A document that holds work is never closed. */
void documents_trim(Documents *documents);
void documents_free(Documents *documents);

/* ---- Editing ---- */

/* The scene after the last edit that was committed. The display's runs ahead during a drag. */
static inline Revision *document_revision(const Document *document) {
    return &document->history.revisions[document->history.cursor];
}

/* Makes one undo step, if the scene has changed. If it could not be saved, reverts and fails. */
bool document_commit(Document *document);
/* Drops what has not been committed. */
void document_revert(Document *document);
/* Between gestures. Undo, and Esc during a drag, will put P and the tab back as they are now. */
void document_note_probe(Document *document);
/* Undoes or redoes one step, for a `by` of -1 or 1. Fails at the ends of the history. */
bool document_travel(Document *document, int by);
/* Takes over the scene, as what was opened, and forgets the history. */
void document_restart(Document *document, Scene scene);
/* Why an edit was declined, as a sentence. */
const char *edit_result_text(EditResult result);

/* ---- What is saved ---- */

/* What Save, Copy, a link and autosave write. It shares the history's shapes, so do not free it. */
Scene document_contents(const Document *document);
/* Whether a page's figure has been moved, in a guided lesson whose progress is not stored. */
bool document_has_unkept_figure(const Document *document);
bool document_is_unsaved(const Document *document);
/* Whether it is worth recovering: no file is known to have it. */
bool document_holds_work(const Document *document);
/* A lesson or an example, and not the user's own. */
bool document_is_built_in(const Document *document);
/* A lesson from a file that its user has never saved, and so is probably solving. */
bool document_is_anothers_lesson(const Document *document);

#endif
