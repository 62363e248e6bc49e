/* What the user is attending to: the shape in focus, which the panel explains, the selected handle,
 * and the point P. A focus counts shapes from 1, and is 0 for none. */
#ifndef EDITOR_FOCUS_H
#define EDITOR_FOCUS_H

#include "exhibits/display.h"
#include "scene/edit.h"

/* ---- P ---- */

/* Shares the point, which may be NULL, as P. The scene does not change. */
static inline void probe_show(Display *display, Shape *probe) {
    shape_replace(&display->probe, shape_share(probe));
}

static inline bool probe_has_z(const Scene *scene) {
    return scene->probe && scene->probe->written.has_z;
}

/* Whether P follows the pointer. */
bool probe_is_free(const Display *display);
/* If there is no P yet, puts it in the middle of the shape in focus. */
void probe_ensure(Display *display);
/* Puts P there in the scene, and pins it. */
EditResult probe_place(Display *display, Vector at, bool has_z);

/* ---- The focus ---- */

/* The one that a scene opens on. */
size_t focus_default(const Display *display);
/* Makes the focus a shape that exists and that the view shows. */
void focus_mend(Display *display);
/* A change of focus ends the stepping. */
void focus_set(Display *display, size_t focus);
/* On the nearest shape with that keyword, unless the one in focus has it. */
void focus_on_keyword(Display *display, ShapeKeyword keyword);
/* On a shape that lines cut, unless the one in focus is being cut. */
void focus_for_lines(Display *display);
/* After that line or the plane was changed: on a shape that it cuts, and a tab that uses it. */
void focus_on_line(Display *display, size_t line);
/* After P was put somewhere: on a shape that holds it, and a tab that tests it. Only the shape in
 * focus is tried, and those whose index is at least `first`. */
void focus_on_probe(Display *display, size_t first);
/* On the shape under the pointer, if there is one. */
void focus_on_pointer(Display *display);
/* In a shape that P is tested against, or anywhere if there is nothing to cut. */
bool pointer_is_where_probe_matters(const Display *display);

/* ---- The selection ---- */

/* The focus follows it. */
void selection_set(Display *display, Handle handle);
/* For when handles may have gone: nothing is selected, and nothing is lit by the pointer. */
void selection_forget(Display *display);
/* What a command acts on: the selection, the handle under the pointer, or else the focus. */
Handle selection_target(const Display *display);

/* ---- Hovering ---- */

/* The focus and a free P follow the pointer at once. But the way to the panel or a menu leads over
 * other shapes, so when the pointer leaves the picture both go back to where it last paused. */
typedef struct {
    Point near;
    Point rest;         /* where it lay during the user's last action, until it moves off */
    uint64_t pause_due; /* when staying near there becomes a pause, or NEVER */
    bool is_in_picture;
    size_t focus; /* these two are as they were at the last pause */
    Shape *probe;
} Hover;

/* The display's pointer has come to its place in the picture from `from`. */
void hover_move(Hover *hover, Display *display, Point from, bool snaps, uint64_t now);
void hover_pause(Hover *hover, Display *display);
void hover_leave(Hover *hover, Display *display);
/* After any action: makes the present focus and P the ones to go back to. That focus stays until
 * the pointer has clearly moved. */
void hover_keep(Hover *hover, const Display *display);

#endif
