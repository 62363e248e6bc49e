/* How the editor's files call one another. */
#ifndef EDITOR_PARTS_H
#define EDITOR_PARTS_H

#include "editor/files.h"
#include "editor/state.h"
#include "scene/edit.h"

/* editor.c */
PRINTF_LIKE(2) void editor_say(Editor *editor, const char *format, ...);
/* Stays until the next key or click. */
void editor_complain(Editor *editor, const char *text);
/* Drops what has not been committed. */
void editor_revert(Editor *editor);
/* One undo step, if the scene has changed. */
void editor_commit(Editor *editor);
/* Commits, or says why the edit was declined. */
bool editor_commit_edit(Editor *editor, EditResult result);

/* Declines one that is not finite or has no normal. */
EditResult editor_set_cutter(Editor *editor, Cutter cutter);

static inline Camera *editor_camera(Editor *editor) {
    return &editor->view.cameras[editor->view.setup.view];
}

/* run.c */
void commands_update_availability(Editor *editor);
void command_run(Editor *editor, Action action);
void overlay_open(Editor *editor, Overlay overlay);
size_t step_count(Editor *editor);

/* pointer.c */
void pointer_handle(Editor *editor, const Event *event);
void gesture_cancel(Editor *editor);
void scroll_by(Editor *editor, Scroller scroller, double distance);

/* drag.c */
void drag_handle(Editor *editor, bool snaps);
void drag_new_line(Editor *editor, bool snaps);

/* keys.c */
void keys_handle(Editor *editor, const Event *event);

/* focus.c */
/* The shape that a scene opens on, from 1, or 0. */
size_t focus_default(const ViewState *view);
/* Makes the focus one that exists and that the view shows. */
void focus_mend(Editor *editor);
void focus_set(Editor *editor, size_t shape);
void focus_on_kind(Editor *editor, ShapeKind kind);
/* Takes the shape under the pointer, if there is one. */
void focus_on_pointer(Editor *editor);
void hover_move(Editor *editor, Point from, bool snaps);
void hover_pause(Editor *editor);
void hover_leave(Editor *editor);
/* Makes the present focus and P the ones to go back to. */
void hover_keep(Editor *editor);

/* framing.c */
void framing_fit(Editor *editor, ViewKind kind);
void framing_reset(Editor *editor);
void framing_arrange(Editor *editor);
void framing_zoom(Editor *editor, Point about, double factor);
void framing_pan(Editor *editor, Point by);
void framing_orbit(Editor *editor, double yaw, double pitch);

/* selection.c */
bool handle_exists(const Editor *editor, Handle handle);
hp_vec3 handle_position(const Editor *editor, Handle handle);
/* For P, Q, R and corners. */
EditResult handle_place(Editor *editor, Handle handle, hp_vec3 at);
EditResult handle_shift(Editor *editor, Handle handle, hp_vec3 by);
void selection_set(Editor *editor, Handle handle);
void selection_cycle(Editor *editor, bool forwards);
void selection_nudge(Editor *editor, hp_vec3 direction, bool fine);
/* What a command acts on: the selection, the handle under the pointer, or else the focus. */
Handle selection_target(const Editor *editor);

/* edits.c */
void edit_add_shape(Editor *editor, ShapeKind kind);
void edit_add_vertex(Editor *editor);
void edit_add_line(Editor *editor);
void edit_delete(Editor *editor);
void edit_keep_cut(Editor *editor);
void edit_ease(Editor *editor, bool finish);

/* documents.c */
/* Opens a scene as an undoable step, and frees it. */
Document *document_open(Editor *editor, Scene *scene, bool is_borrowed);
bool document_open_file(Editor *editor, const char *path, Buffer *error);
/* An empty scene, and the cause in `error`, if the compiled-in file has a fault. */
Scene document_read_asset(const char *prefix, size_t index, Buffer *error);
Document *document_open_asset(Editor *editor, const char *prefix, size_t index, bool is_borrowed);
/* Goes back, as an undoable step, to a document that was left. */
void document_resume(Editor *editor, const Revision *latest);
/* Notes in the current document how it is being shown. */
void document_note_view(Editor *editor);
/* The file will open as the document was last shown. */
bool document_write(const Host *host, const Document *document, const Scene *scene,
                    const char *path, Buffer *error);
void document_reset(Editor *editor);
void document_undo(Editor *editor, bool backwards);
bool document_save(Editor *editor, const char *path, Buffer *error);
bool document_export(Editor *editor, const char *path, bool bare, Buffer *error);

/* recovery.c */
void recovery_find(Editor *editor);
void recovery_restore(Editor *editor);
void recovery_discard(Editor *editor);
/* Keeps every unsaved scene, the current one only if `keeps_current`. */
bool recovery_write(Editor *editor, bool keeps_current, Buffer *error);

/* questions.c */
void question_ask(Editor *editor, Question question);
void question_answer(Editor *editor, Answer answer);
void question_close_window(Editor *editor);

/* lessons.c */
void lessons_list(ViewState *view);
void lesson_open(Editor *editor, int number);
void lesson_check_goals(Editor *editor);

#endif
