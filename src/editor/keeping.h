/* Writing recovery files, beside the event loop if the host can. Each is written from a copy of its
 * scene, whose shapes and notes never change, so the editor may go on meanwhile. While they are
 * being written, no recovery file of this run may be added, written or removed. */
#ifndef EDITOR_KEEPING_H
#define EDITOR_KEEPING_H

#include "editor/state.h"

/* Takes over `origin`, which is not written if it is empty. */
void keeping_add(Editor *editor, const Scene *scene, const char *path, Buffer origin,
                 const char *origin_path);

/* Two ways to write what has been added. A failure after keeping_start becomes a notice. */
bool keeping_write_now(Editor *editor, Buffer *error);
void keeping_start(Editor *editor);

/* Call these after keeping_start, to learn that it has ended or to see to it. */
bool keeping_is_busy(Editor *editor);
void keeping_wait(Editor *editor);

/* Says that there is no recovery file, if `error` has a cause, and frees it. */
void keeping_complain(Editor *editor, Buffer *error);

#endif
