/* What the Clip tab lends to the Camera view, which steps through the same clip. Where one of these
 * takes a state or a Drawing, the state must start with a Clip. */
#ifndef EXHIBITS_CLIP_CLIP_H
#define EXHIBITS_CLIP_CLIP_H

#include "exhibits/exhibit.h"

typedef struct {
    ClipFacts facts; /* all zeros unless the shape is usable and there is a line */
    Trace trace;

    /* The algorithm's variables at the current step. */
    Outline in, out;
    size_t line, edge; /* k and i */
    Corner a, b;
} Clip;

Steps clip_compute(void *state, const Display *display, Arena *arena);
size_t clip_step_after_line(const void *state, const Display *display, bool forwards);
void clip_draw_step(const Drawing *drawing, const Clip *clip);
void clip_mark_step(const Drawing *drawing, const Clip *clip);
void clip_narrate(const Drawing *drawing, Narration *out);

#endif
