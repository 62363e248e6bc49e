/* The panel, and what is said of each step. */
#ifndef EXHIBITS_INSIDE_WORDS_H
#define EXHIBITS_INSIDE_WORDS_H

#include "exhibits/exhibit.h"

void inside_panel(const Drawing *drawing, Blocks *out);
void inside_narrate(const Drawing *drawing, Narration *narration);

#endif
