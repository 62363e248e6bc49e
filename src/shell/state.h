/* What surrounds every exhibit. The editor changes this, and drawing only reads it. */
#ifndef SHELL_STATE_H
#define SHELL_STATE_H

#include "course/course.h"
#include "course/script.h"
#include "exhibits/exhibit.h"
#include "exhibits/key.h"
#include "shell/entries.h"
#include "ui/field.h"

/* Where the parts of the window are. One that is not shown has no height. */
typedef struct {
    Box top, bottom, panel;
    Box title; /* above a figure for print, so that no line runs through it */
    Box code;  /* in a presentation: beside the picture, or over all of it */
    Box picture;
    double extra_type; /* points by which the panel's words are larger than usual */
} Layout;

typedef enum { OVERLAY_NONE, OVERLAY_MENU, OVERLAY_HELP, OVERLAY_DIALOG } Overlay;

/* What is drawn of a row of editor/dialogs.c. */
typedef struct {
    const char *title;
    Buffer detail;
    bool failed; /* the detail says what was wrong */
    bool has_field, has_files;
    Field field;
    bool has_looks, prints, hides_grid; /* an export offers these two, and remembers them */
    const char *yes, *discard;          /* the buttons besides Cancel; `discard` may be NULL */
} Dialog;

/* The argument of the command "answer", which a dialog's buttons run. */
typedef enum { ANSWER_CANCEL, ANSWER_YES, ANSWER_DISCARD } Answer;

/* In the order that they are listed. */
typedef enum { ROW_RECENT, ROW_PARENT, ROW_COURSE, ROW_FOLDER, ROW_FILE } FileRowKind;

typedef struct {
    FileRowKind kind;
    char *path;
} FileRow;

/* What Open lists. Its paths are full, and a folder's ends in a slash. */
typedef struct {
    Buffer folder;
    FileRow *rows;
    size_t count, capacity;
    size_t recent_count, scene_count;
} FileList;

typedef enum { BACKGROUND_OF_THEME, BACKGROUND_WHITE, BACKGROUND_TRANSPARENT } Background;

typedef struct {
    double width, height, scale;
    bool is_in_browser;
    bool is_touched;    /* a finger was used last, not a mouse */
    bool light, prints; /* the second is black on white, whatever the first says */
    Background background;
    bool shows_code; /* the panel is wider then */
    bool is_playing; /* the steps go on by themselves */
    Layout layout;
    double scrolls[SCROLL_COUNT]; /* a negative one follows the step or the chosen row */

    Overlay overlay;
    Menu menu;
    int menu_row; /* of a menu or of the files: chosen with the arrows, or -1 */
    Dialog dialog;
    FileList files;
    Buffer notice;
    bool notice_is_error;

    bool is_presenting;
    Script script; /* of the page being presented */
    size_t cue;

    Course course;
    AnswerKey key; /* to the page's question */
    Field answer;
    bool is_answering; /* the answer's field has the keyboard */
    bool invites;      /* the bottom line offers the course to a newcomer */
    bool offers_recovery;
    Phrase recoverable; /* the name and the date of the scene that Restore would open */

    Entry entries[ENTRY_LIMIT]; /* every command, menu by menu */
    int entry_count;
} Shell;

/* Whether the command of that name can be used now. */
static inline bool shell_allows(const Shell *shell, const char *command) {
    for (int i = 0; i < shell->entry_count; i++)
        if (action_is(shell->entries[i].action, command))
            return shell->entries[i].is_available;
    return false;
}

#endif
