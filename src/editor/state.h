/* The inside of the editor, and the small things that all of its files do to it. */
#ifndef EDITOR_STATE_H
#define EDITOR_STATE_H

#include "editor/document.h"
#include "exhibits/table.h"
#include "platform/host.h"
#include "scene/edit.h"
#include "scene/scene.h"
#include "shell/state.h"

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
    bool raises;     /* it began on the handle's height */
    hp_vec3 grabbed; /* the place in the world that was pressed */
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
    TOUCH_SPENT /* the fingers that are left do nothing */
} TouchKind;

typedef struct {
    TouchKind kind;
    Point start, aim; /* where the finger landed, and what it is taken to mean */
    AreaKind area;
    Command command;
    bool is_on_handle;
    Point last; /* of two fingers, their middle */
    double spread;
    Point tapped;
    uint64_t double_tap_ends;
} Touch;

/* Where the pointer last paused, which is what the panel shows once it has left the picture. */
typedef struct {
    Point near;
    uint64_t due; /* when staying near there becomes a pause */
    bool is_in_picture;
    size_t focus;
    Shape *probe; /* or NULL */
} Pause;

typedef enum {
    QUESTION_OPEN,
    QUESTION_SAVE_AS,
    QUESTION_OVERWRITE,
    QUESTION_EXPORT,
    QUESTION_EXPORT_PICTURE,
    QUESTION_COORDINATES,
    QUESTION_CLEAR_PROGRESS,
    QUESTION_CLOSE
} Question;

/* What a presentation remembers. */
typedef struct {
    const Document *document; /* these two are what its script was written for */
    size_t page;
    unsigned rounds;  /* of practice, since the first */
    bool always_asks; /* the answers were hidden when it began, so each scene's are at first */
    bool was_full_screen;
} Talk;

typedef enum { FRAME_STALE, FRAME_ONLY_HOVERED, FRAME_FRESH } Freshness;

typedef struct Editor {
    Host host;
    Document *newest, *document; /* all that are open, and the one shown */
    Document *own;               /* the last one shown that is not built in */
    Display *display;            /* the shown document's */
    Shell shell;
    void *exhibit_states[EXHIBIT_LIMIT];
    Arena key_memory;   /* for the shell's answer key */
    Arena steps_memory; /* for what editor_steps last worked out */
    Frame frame;
    Freshness freshness;
    bool needs_showing;

    uint64_t now;
    Point pixels;
    double density, text_scale;
    bool full_screen, is_done;
    bool has_begun; /* an event has come, so the command line has had its say */

    Gesture gesture;
    Touch touch;
    Pause pause;
    Talk talk;
    uint64_t play_due, move_due; /* of the next step, and of Show me's next move */
    double wheel_turned;         /* short of a whole notch */

    Question question;
    bool ignores_text; /* the letter whose key opened a prompt is about to arrive as text */
    uint64_t notice_ends;
    char *recoverable; /* the newest scene left behind, without its extension, or NULL */
    uint64_t recovery_due;
    bool failed_to_keep; /* when the program was last about to end */
    unsigned recoveries_made;
} Editor;

static inline Camera *editor_camera(const Editor *editor) {
    return &editor->display->viewports[editor->display->setup.view].camera;
}

static inline bool display_shows(const Display *display, const Shape *shape) {
    return display_view(display)->shows(&display->scene, shape);
}

/* Shares the point, which may be NULL, as P. */
static inline void probe_show(Display *display, Shape *probe) {
    shape_replace(&display->probe, shape_share(probe));
}

static inline bool probe_has_z(const Scene *scene) {
    return scene->probe && scene->probe->written.has_z;
}

/* 0 unless the view has cells to snap to. */
static inline double editor_cell_side(const Editor *editor) {
    const View *view = display_view(editor->display);
    return view->cell_side ? view->cell_side(editor->display) : 0;
}

/* A lesson's small whole numbers stay so, whatever is dragged. */
static inline bool editor_keeps_whole(const Editor *editor) {
    return scene_is_guided(&editor->display->scene) && scene_is_whole(&editor->document->opened) &&
           editor_cell_side(editor) == 0;
}

PRINTF_LIKE(2) void editor_say(Editor *editor, const char *format, ...);
/* Stays until the next key or click. Does nothing with an empty buffer, and frees it. */
void editor_complain(Editor *editor, Buffer *error);
void editor_clear_notice(Editor *editor);

/* Drops what has not been committed. */
void editor_revert(Editor *editor);
/* One undo step, if the scene has changed. Declines a scene that could not be saved. */
bool editor_commit(Editor *editor);
/* Commits, or says why the edit was declined. */
bool editor_commit_edit(Editor *editor, EditResult result);
/* Why an edit was declined, as a sentence. */
const char *edit_result_text(EditResult result);

/* Pixels to a point. */
double editor_scale(const Editor *editor);
/* Brings the layout and the cameras in step with the window. */
void editor_arrange(Editor *editor);
const Frame *editor_draw(Editor *editor);

#endif
