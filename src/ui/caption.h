/* The renderer that sets blocks large, for a room to read under a presentation's picture. */
#ifndef UI_CAPTION_H
#define UI_CAPTION_H

#include "ui/column.h"

/* A caption is a few blocks: words, workings, a task, a question, a headline or a step. */
typedef struct {
    Frame *frame;
    const Blocks *blocks;
    double size; /* of its words; the rest is in proportion */
    double height;
} Caption;

/* In the largest type that fits. If even the smallest does not, it is higher than `room`. */
Caption caption_fit(Frame *frame, const Blocks *blocks, double width, double room);
void caption_draw(const Caption *caption, Column *column);

/* The thin row under a caption. The last block is its buttons, and the others share the rest. */
void caption_draw_footer(Frame *frame, Box row, const Blocks *blocks);

#endif
