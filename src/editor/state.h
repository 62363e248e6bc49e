/* The inside of the editor: its parts, and the few things that most of its files do to it.
 *
 * Each part is changed by the file that is named beside it. A function that needs only one part,
 * or only the Display, takes that and not the whole Editor. */
#ifndef EDITOR_STATE_H
#define EDITOR_STATE_H

#include "editor/document.h"
#include "editor/focus.h"
#include "editor/handles.h"
#include "exhibits/table.h"
#include "platform/host.h"
#include "shell/state.h"

/* Whether the frame still shows the editor's state. After a mere hover it does not, but its buttons
 * and handles are still in the right places, so the next move can be tested against it. */
typedef enum { FRAME_STALE, FRAME_ONLY_HOVERED, FRAME_FRESH } Freshness;

typedef struct {
    Point pixels;
    double density, text_scale;
    bool is_full_screen, is_closed;
    Frame frame; /* the last one drawn */
    Freshness freshness;
    bool needs_showing; /* something has changed since the host last asked for a frame */
} Window;

/* In milliseconds, as the events tell them. */
typedef struct {
    bool is_running; /* an event has come, so the command line has been carried out */
    uint64_t now, notice_ends;
    uint64_t step_due, move_due; /* Play's next step, and Show me's next move */
} Clock;

typedef struct {
    void *states[EXHIBIT_LIMIT]; /* one for each row of the table */
    Arena memory;                /* for what stepping_run last worked out */
    size_t listed_focus;         /* the shape that the panel's list was scrolled for */
} Exhibits;

typedef enum {
    GESTURE_NONE,
    GESTURE_BUTTON,
    GESTURE_SLIDER,
    GESTURE_HANDLE,
    GESTURE_NEW_LINE,
    GESTURE_PAN,
    GESTURE_ORBIT
} GestureKind;

/* What the pointer is doing, from a press to its release. */
typedef struct {
    GestureKind kind;
    bool secondary; /* with the right or middle button */
    Area area;      /* that was pressed */
    Grab grab;
    /* For Esc to go back to. */
    Viewport viewport;
    Setup setup;
} Gesture;

typedef enum {
    TOUCH_NONE,
    TOUCH_UNDECIDED,
    TOUCH_HOVERS,
    TOUCH_DRAGS,
    TOUCH_SCROLLS,
    TOUCH_PINCHES,
    TOUCH_SPENT /* the fingers that are still down do nothing */
} TouchKind;

typedef struct {
    TouchKind kind;
    Point start, aim; /* where the finger landed, and the handle or button that it was meant for */
    Area area;        /* at the aim */
    bool is_on_handle;
    Point last; /* of two fingers, their middle */
    double spread;
    Point tapped;
    uint64_t double_tap_ends;
} Touch;

typedef struct {
    Gesture gesture;
    Touch touch;
    Hover hover;
    double wheel_turned; /* the part of a notch that has not been used yet */
} Pointer;

typedef struct {
    const struct DialogRow *open;
    const struct DialogRow *naming; /* the last one that asked for a file's name */
    bool ignores_text; /* the letter whose key opened a dialog is about to arrive as text too */
} Dialogs;

typedef struct {
    uint64_t due; /* or NEVER */
    unsigned files_made;
    bool has_failed;        /* when the program was last about to end */
    bool is_passed_over;    /* a command has been run since the offer of recovery was first made */
    const Document *copied; /* in a browser, the one that is kept for a reload, and where */
    char *shown_stem;
    char *recoverable;         /* a scene that an earlier run left, without extension, or NULL */
    const Document *found_for; /* what was shown when that one was chosen */
} Autosave;

typedef struct {
    const Document *document; /* these two are what the shell's script was written for */
    size_t page;
    unsigned rounds;  /* of practice, since the first */
    bool always_asks; /* the answers were hidden when it began, so each scene's are at first */
    bool was_full_screen;
} Presentation;

typedef struct Editor {
    Host host;
    Documents documents;       /* opening.c */
    Display *display;          /* the shown document's */
    Shell shell;               /* what surrounds the picture, as shell/ will draw it */
    Arena key_memory;          /* for the shell's answer key */
    Window window;             /* state.c */
    Clock clock;               /* editor.c */
    Exhibits exhibits;         /* stepping.c */
    Pointer pointer;           /* pointer.c */
    Dialogs dialogs;           /* dialogs.c */
    Autosave autosave;         /* saving.c */
    Presentation presentation; /* presenting.c */
} Editor;

static inline bool gesture_is_under_way(const Pointer *pointer) {
    return pointer->gesture.kind != GESTURE_NONE;
}

/* The state of the exhibit that explains the shape in focus. */
static inline void *exhibit_state(const Exhibits *exhibits, const Display *display) {
    return exhibits->states[table_row(display)];
}

/* Shows a notice for a few seconds. */
PRINTF_LIKE(2) void editor_say(Editor *editor, const char *format, ...);
/* Shows the error, if there is one, until the next key or click. Frees the buffer. */
void editor_complain(Editor *editor, Buffer *error);
void editor_clear_notice(Editor *editor);
/* Opens a menu, a dialog or the help. OVERLAY_NONE closes the one that is open. */
void editor_open_overlay(Editor *editor, Overlay overlay);

/* Ends an edit. If `result` is EDIT_DONE and the scene can still be saved, that is one undo step.
 * Otherwise it tells the user why the edit was declined, and returns false. */
bool editor_commit(Editor *editor, EditResult result);

/* Pixels to a point. */
double window_scale(const Window *window, const Shell *shell);
/* Brings the layout and the cameras in step with the window. */
void editor_arrange(Editor *editor);
/* Draws a new frame, unless the last one is still fresh. */
const Frame *editor_draw(Editor *editor);

#endif
