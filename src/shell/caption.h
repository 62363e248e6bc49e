/* What a presentation says under its picture, in type as large as fits. */
#ifndef SHELL_CAPTION_H
#define SHELL_CAPTION_H

#include "shell/state.h"

/* All that a caption is set from. */
typedef struct {
    const Shell *shell;
    const Drawing *drawing;
    const Narration *narration; /* while stepping */
    const Block *headline;
    double size; /* of its words; the rest is in proportion */
} Caption;

void caption_draw(const Caption *caption, Column *column);
/* Makes the type smaller until it fits, but never too small. Returns the height that it takes. */
double caption_fit(Caption *caption, double width, double height);

#endif
