/* A window is a box or a convex polygon to clip to. A scene holds it as one line for each edge,
 * with the inside positive, so the algorithms and the reports see only lines.
 *
 * Its first line remembers that it began a window. The lines are one for as long as they still fit
 * together: flip, reorder or remove one, and the rest are ordinary lines. Each corner is the Q of
 * exactly one of them. */
#ifndef SCENE_WINDOW_H
#define SCENE_WINDOW_H

#include "scene/edit.h"

/* The tab that a scene with a window or several planes opens on, unless it names another. */
#define WINDOW_TOPIC "clip"

typedef struct {
    size_t first, count;              /* of its lines. A box's are left, right, bottom and top */
    Vector corners[HALF_SPACE_LIMIT]; /* as written; of a box, only the least and the greatest */
    size_t corner_count;
    bool is_clockwise;
} ClipWindow;

/* Whether that half-space is an edge of a window. `window` may be NULL. */
bool scene_find_window(const Scene *scene, size_t line, ClipWindow *window);
bool scene_has_window(const Scene *scene);
/* The user's name for a half-space, or "left" and so on if the scene's lines start with a box. It
 * is "L2" if it has neither, shares its name, or is in a lesson. */
Phrase line_name(const Scene *scene, size_t index);
/* The same within a sentence, and at its start. "left" alone would be misread there, so a side of a
 * box or a frustum is "the left line" or "the left plane". */
Phrase line_object(const Scene *scene, size_t index);
Phrase line_subject(const Scene *scene, size_t index);
/* What the user calls a window's corner at that place, or "". */
const char *window_corner_name(const Scene *scene, Vector at);

/* Appends the window that the shape's points give: two are a box's opposite corners. If it cannot,
 * it adds the reason to `cause`. */
bool scene_add_window(Scene *scene, const Shape *outline, Buffer *cause);
/* These take any of its lines. The first moves that line's Q, but never so far that the window
 * would have a dent or turn inside out. */
EditResult scene_set_window_corner(Scene *scene, size_t line, Vector to);
EditResult scene_move_window(Scene *scene, size_t line, Vector by);
void scene_delete_window(Scene *scene, size_t line);

/* Whoever writes a window, or a plane among others, means to clip. */
static inline bool scene_opens_on_clip(const Scene *scene) {
    return scene_has_window(scene) || (scene_has_plane(scene) && scene->half_space_count > 1);
}

/* Two shapes that may overlap, and no line: one is probably meant as the other's window. */
bool scene_suggests_window(const Scene *scene);

#endif
