/* The program without its window: events go in, and frames come out. */
#ifndef EDITOR_EDITOR_H
#define EDITOR_EDITOR_H

#include "platform/host.h"
#include "scene/scene.h"
#include "ui/frame.h"

typedef struct Editor Editor;

/* Opens the scene or the folder at `path`, or the opening scene if that is NULL. NULL, with the
 * cause in `error`, if it cannot be read. */
Editor *editor_new(const Host *host, const char *path, Buffer *error);
void editor_free(Editor *editor);

/* What the command line asks to see. Counts are from 1, and 0 or NULL leaves the choice. */
typedef struct {
    int width, height; /* in pixels */
    double text_scale;
    const char *theme, *view, *topic, *background;
    bool picture_only, shows_coordinates, hides_answers, hides_title, hides_grid, presents;
    bool is_beside_text; /* as in Display */
    const char *lesson;  /* its number or its name */
    int focus, step;
} Start;

bool editor_start(Editor *editor, const Start *start, Buffer *error);

/* Appends the SVG that --export --no-panel would write for a scene with these options. It reads and
 * writes no file. */
bool figure_svg(TextMeasurer measurer, const Scene *scene, Start start, Buffer *svg, Buffer *error);

/* Appends what --progress prints, as course_record in lessons.h does. */
bool editor_record(const Host *host, const char *folder, Buffer *csv, Buffer *error);

/* Returns when it next wants an EVENT_TIME, or NEVER. */
uint64_t editor_handle(Editor *editor, const Event *event);
/* It lasts until the next event. */
const Frame *editor_frame(Editor *editor);
/* As PNG or SVG, by the end of the name. */
bool editor_export(Editor *editor, const char *path, Buffer *error);
/* The frame again, with its picture described in REGION_PICTURE for a screen reader. */
const Frame *editor_described_frame(Editor *editor);
/* Does what a click on a control with that action does, even if it is scrolled out of view. */
void editor_act(Editor *editor, Action action);
/* In a browser: whether a key is the program's, or is left to the browser. */
bool editor_takes_key(const Editor *editor, int key, unsigned modifiers);

/* What the window is to be. */
typedef struct {
    char title[320];
    bool needs_frame; /* something has changed since editor_frame */
    bool is_full_screen, is_closed;
    bool is_typing;        /* a field has the keyboard */
    char lesson[64];       /* the name of the built-in one that is shown, or "" */
    const char *reopens;   /* the folder of the teacher's lesson that is shown, or NULL */
    const void *document;  /* changes when another document is shown */
    const char *course;    /* the folder of the teacher's course that is in use, or NULL */
    const char *kept_work; /* names the copy that a reload is to bring back, or NULL */
    bool risks_work;       /* EVENT_SUSPEND found changes that it could not autosave */
    const char *failure;   /* why work was not autosaved when it closed, or NULL */
} WindowState;

WindowState editor_window(const Editor *editor);

#endif
