/* Small things drawn at a point of the picture: signs, rings, arrows and labels. */
#ifndef UI_MARKS_H
#define UI_MARKS_H

#include "ui/frame.h"

/* As theme_sign, but grey for SIGN_UNKNOWN. */
Color sign_color(const Frame *frame, int sign);

/* A bare +, - or 0. */
void mark_sign(Frame *frame, Point at, double radius, int sign, Color color);
/* The same on a disc of the sign's colour. */
void mark_badge(Frame *frame, Point at, double radius, int sign);
void mark_ring(Frame *frame, Point at, double radius, double width, Color color);
/* A point that can be dragged: a ring that hides what is under it. A figure has a plain dot. */
void mark_knob(Frame *frame, Point at, double radius, Color color);
void mark_symbol(Frame *frame, Point at, double radius, Symbol symbol);
void mark_tick(Frame *frame, Point at, double radius, Color color);
void mark_arrow_head(Frame *frame, Point tip, Point direction, Color color);
void mark_arrow(Frame *frame, Point from, Point tip, Color color);

/* ---- Labels ---- */

/* Keeps later labels out of a box. */
void mark_take(Frame *frame, Box box);
/* Keeps them off a line, if there is room elsewhere. */
void mark_avoid(Frame *frame, Point a, Point b);
bool mark_is_free(const Frame *frame, Box box);
/* Puts a label beside `at`, as near the direction `towards` as there is room, or leaves it out. */
void mark_label(Frame *frame, Point at, Point towards, Color color, const char *text);
/* The same for numbers, in their own smaller type, on a card that dims the lines under them. */
void mark_note(Frame *frame, Point at, Point towards, Color color, const char *text);

/* A callout is a label that gives a point's coordinates. They are long, and a figure for print
 * needs every one, so they wait until all else is drawn and then take the best room that is left.
 */

/* More than this would hide the picture, so the rest are only counted. */
enum { CALLOUT_LIMIT = 60 };

static inline bool callouts_are_full(const Frame *frame) {
    return frame->callout_count == CALLOUT_LIMIT;
}

/* One with an empty name is left out if the same coordinates are already at that point. */
void callout_add(Frame *frame, Point at, Point towards, const char *name, const char *coordinates);
/* Those that find no room are counted among the frame's omissions. */
void callouts_draw(Frame *frame);

#endif
