/* What the program asks the user, from opening a dialog to acting on its answer. */
#ifndef EDITOR_DIALOGS_H
#define EDITOR_DIALOGS_H

#include "editor/state.h"

typedef enum {
    DIALOG_OPEN,
    DIALOG_SAVE_AS,
    DIALOG_EXPORT_WINDOW,
    DIALOG_EXPORT_PICTURE,
    DIALOG_SAVE_RECORD,
    DIALOG_REPLACE,
    DIALOG_CHANGED_ON_DISK,
    DIALOG_OVERWRITE_NUMBERS,
    DIALOG_OVERWRITE_LESSON,
    DIALOG_CLOSE,
    DIALOG_DISCARD,
    DIALOG_COORDINATES,
    DIALOG_VALUES,
    DIALOG_CLEAR_PROGRESS
} DialogKind;

/* These three are commands, so they take a DialogKind, an Answer and a row of Open's list as ints.
 * Cancel also closes a menu or the help. */
void dialog_open(Editor *editor, int kind);
void dialog_answer(Editor *editor, int answer);
void dialog_open_row(Editor *editor, int index);
/* An export's two choices, each 0 or 1. */
void dialog_set_prints(Editor *editor, int prints);
void dialog_set_hides_grid(Editor *editor, int hides);

/* These act at once if that is safe, and otherwise open a dialog. */
void save_or_ask(Editor *editor);
void close_or_ask(Editor *editor);

/* Keys and pasted text, while a dialog is open. */
void dialog_press(Editor *editor, int key, unsigned modifiers);
void dialog_paste(Shell *shell, const char *text);

void file_list_free(FileList *list);

#endif
