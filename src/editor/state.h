/* The program without its window: events go in, and frames come out. */
#ifndef EDITOR_STATE_H
#define EDITOR_STATE_H

#include "editor/editor.h"
#include "editor/history.h"
#include "views/memo.h"

typedef enum {
    GESTURE_NONE,
    GESTURE_BUTTON,
    GESTURE_SLIDER,
    GESTURE_HANDLE,
    GESTURE_NEW_LINE,
    GESTURE_PAN,
    GESTURE_ORBIT
} GestureKind;

typedef struct {
    GestureKind kind;
    bool secondary;
    Point start;
    Area area;
    Handle handle;
    hp_vec3 grabbed; /* the place in the world that was pressed */
    /* For Esc to go back to. */
    Camera camera;
    Setup setup;
} Gesture;

/* Where the pointer last paused, which is what the panel shows once it has left the picture. */
typedef struct {
    Point near;
    uint64_t due; /* when staying near there becomes a pause */
    bool is_in_picture;
    size_t focus;
    bool has_probe;
    hp_vec2 probe;
} Pause;

/* Until the user pans or zooms, a camera keeps this in view at any size of window. */
typedef struct {
    bool holds;
    hp_vec3 centre;
    hp_vec2 reach;
} Fit;

typedef enum {
    QUESTION_OPEN,
    QUESTION_SAVE_AS,
    QUESTION_EXPORT,
    QUESTION_EXPORT_PICTURE,
    QUESTION_COORDINATES,
    QUESTION_CLOSE
} Question;

typedef enum { FRAME_STALE, FRAME_ONLY_HOVERED, FRAME_FRESH } Freshness;

struct Editor {
    Host host;
    History history;
    Scene scene; /* as shown: during a drag it runs ahead of the history */
    ViewState view;
    Memo memo;
    Frame frame;
    Freshness freshness;
    bool needs_showing; /* for the caller to clear */

    uint64_t now;
    Point pixels;
    double density, text_scale;
    bool full_screen, is_done;

    Gesture gesture;
    Pause pause;
    Fit fits[VIEW_COUNT];
    hp_vec2 probe_before;
    Question question;
    bool ignores_text; /* the letter whose key opened a prompt is about to arrive as text */
    uint64_t notice_ends;
    struct {
        uint64_t started; /* NEVER unless kept pieces are moving apart */
        double gap;
    } easing;
    char *recoverable; /* the newest recovery file, or NULL */
};

void editor_run(Editor *editor, Action action);

#endif
