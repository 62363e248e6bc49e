/* The panel, and what is said of each step. */
#ifndef EXHIBITS_CLIP_WORDS_H
#define EXHIBITS_CLIP_WORDS_H

#include "exhibits/exhibit.h"

void clip_panel(const Drawing *drawing, Blocks *out);
void clip_narrate(const Drawing *drawing, Narration *narration);

#endif
