/* Writing the shown document: as a scene, or as a picture. */
#ifndef EDITOR_SAVING_H
#define EDITOR_SAVING_H

#include "editor/state.h"

/* What saving writes. It shares the history's shapes, so do not free it. */
Scene document_scene(const Document *document);
/* The file will open as the document is shown. */
bool document_save(Editor *editor, const char *path, Buffer *error);

/* What writing over the document's own file would destroy. */
typedef enum { RISK_NONE, RISK_CHANGED_ON_DISK, RISK_LESSON } Risk;
Risk document_risk(const Editor *editor);
/* A lesson from a file that its user has never saved, and so is probably solving. */
bool document_is_anothers_lesson(const Document *document);

/* Both refuse to write over a scene that is open. */
bool document_export_canvas(const Editor *editor, const Canvas *canvas, const char *path,
                            Buffer *error);
bool document_export(Editor *editor, const char *path, bool picture_only, Buffer *error);

#endif
