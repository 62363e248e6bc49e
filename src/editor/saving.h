/* Every way in which work leaves the program or comes back: saving, exporting, links, autosave and
 * recovery. What is written is always document_contents, and whether there is anything to lose is
 * always document_holds_work or document_is_unsaved. */
#ifndef EDITOR_SAVING_H
#define EDITOR_SAVING_H

#include "editor/state.h"

/* The file will open as the document is shown. Refuses a name that is not a scene's. */
bool save_document(Editor *editor, const char *path, Buffer *error);
/* What writing over the document's own file would destroy. */
typedef enum { RISK_NONE, RISK_CHANGED_ON_DISK, RISK_TYPED_NUMBERS, RISK_LESSON } Risk;
Risk risk_of_saving(const Host *host, const Document *document);

/* These refuse to write over a scene that is open. The second leaves out the pointer, the selection
 * and whatever lies over the window. */
bool export_canvas(const Host *host, const Documents *documents, const Canvas *canvas,
                   const char *path, Buffer *error);
bool export_document(Editor *editor, const char *path, bool picture_only, Buffer *error);

/* In a browser. A link to a built-in lesson has its name, and any other link the whole scene. */
void link_copy(Editor *editor);
void link_open(Editor *editor, const char *fragment);

/* After every event, and again when the autosave is `due`. */
void autosave_follow(Editor *editor);
/* For the end of the run. The work in `discarded`, which may be NULL, is not kept. */
bool autosave_finish(Autosave *autosave, const Host *host, const Documents *documents,
                     const Document *discarded, Buffer *error);

/* Sets `recoverable` to the newest scene that a run which has ended left behind. */
void recovery_find(Editor *editor);
/* These two act on that scene. */
void recovery_restore(Editor *editor);
bool recovery_discard(Editor *editor, Buffer *error);

/* A reload of the page brings back the document that is shown, or the one behind a course's lesson,
 * from its recovery files. If it holds no work it has none, and so gets a copy that is not offered.
 */
const Document *document_in_front(const Documents *documents);
void copy_for_reload(Editor *editor);
/* Opens either kind, unless it has gone or another tab is still working on it. */
void recovery_resume(Editor *editor, const char *stem);

#endif
