/* Opening, saving and exporting, and going back and forth through the history. */
#ifndef EDITOR_OPENING_H
#define EDITOR_OPENING_H

#include "editor/state.h"

/* Shows a document that is open already. */
void document_show(Editor *editor, Document *document);
/* These open a new one, from which Undo leads back. The first takes over the scene. */
Document *open_scene(Editor *editor, Scene scene, int example);
bool document_open_file(Editor *editor, const char *path, Buffer *error);
/* The program wrote that file itself, so --doubles leaves its numbers alone. */
bool document_open_recovered(Editor *editor, const char *path, Buffer *error);
/* A lesson of the course, from which Undo leads nowhere. */
bool document_open_lesson(Editor *editor, int number, Buffer *error);
/* Starts a page of a guided lesson afresh, with a history of its own. */
void document_begin_page(Editor *editor, size_t page);
/* Keeps all that Undo can reach within its bound. A scene that holds work is never dropped. */
void documents_trim(Editor *editor);
void documents_close(Editor *editor);

void document_reset(Editor *editor);
void document_undo(Editor *editor, bool backwards);

#endif
