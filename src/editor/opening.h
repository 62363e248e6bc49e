/* Changing which document is shown: opening one, going back to one, and starting one again. */
#ifndef EDITOR_OPENING_H
#define EDITOR_OPENING_H

#include "editor/state.h"

/* Shows a document that is open already, as it was left. */
void show_document(Editor *editor, Document *document);
/* These open a new one, and the first takes over the scene. `lesson` and `example` are as in a
 * Display. Undo leads back to the document before, except in a lesson. */
Document *open_scene(Editor *editor, Scene scene, int lesson, int example);
bool open_file(Editor *editor, const Host *host, const char *path, int lesson, Buffer *error);
/* The scene that the program starts with. */
void open_sample(Editor *editor, Buffer *error);

/* Starts a page of a guided lesson afresh, with a history of its own. */
void open_page(Editor *editor, size_t page);
/* Back to the scene as it was opened, as one undo step. */
void reset_document(Editor *editor);
/* Undo for a `by` of -1, and Redo for 1. Past the ends of a history lie other documents. */
void undo_or_redo(Editor *editor, int by);

#endif
