/* The program without its window: events go in, and frames come out. */
#ifndef EDITOR_EDITOR_H
#define EDITOR_EDITOR_H

#include "editor/history.h"
#include "views/memo.h"

#define NEVER UINT64_MAX

/* What the editor needs from the platform. */
typedef struct {
    TextMeasurer measurer;
    bool (*export_canvas)(void *context, const Canvas *canvas, const char *path, Buffer *error);
    void *context;
    const char *recovery_folder; /* with its final slash; NULL when nothing is to be recovered */
} Host;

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

typedef struct {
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
} Editor;

/* Opens the scene at `path`, or the opening scene if that is NULL. NULL, with the cause in `error`,
 * if it cannot be read. */
Editor *editor_new(Host host, const char *path, Buffer *error);
void editor_free(Editor *editor);

void editor_handle(Editor *editor, const Event *event);
/* Does what a key or a button would. */
void editor_run(Editor *editor, Action action);
/* When it next needs an EVENT_TIME, or NEVER. */
uint64_t editor_deadline(const Editor *editor);

const Frame *editor_frame(Editor *editor);
void editor_title(const Editor *editor, Buffer *title);

/* For the command line. They count from 1, and explain in `error` why they cannot. */
bool editor_focus_on(Editor *editor, size_t shape, Buffer *error);
bool editor_go_to_step(Editor *editor, size_t step, Buffer *error);

#endif
