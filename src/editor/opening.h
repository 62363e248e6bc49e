/* Opening, saving and exporting, and going back and forth through the history. */
#ifndef EDITOR_OPENING_H
#define EDITOR_OPENING_H

#include "editor/state.h"

/* Shows a document that is open already. */
void document_show(Editor *editor, Document *document);
/* These open a new one, from which Undo leads back. The first takes over the scene. */
Document *open_scene(Editor *editor, Scene scene, int example);
bool document_open_file(Editor *editor, const char *path, Buffer *error);
/* Any number that is not a lesson's leads to the user's own scene. */
void open_lesson(Editor *editor, int number);
/* Keeps all that Undo can reach within its bound. A scene that holds work is never dropped. */
void documents_trim(Editor *editor);
void documents_close(Editor *editor);

void document_reset(Editor *editor);
void document_undo(Editor *editor, bool backwards);

#endif
