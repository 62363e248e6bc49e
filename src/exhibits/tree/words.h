/* The panel, and what is said of each step. */
#ifndef EXHIBITS_TREE_WORDS_H
#define EXHIBITS_TREE_WORDS_H

#include "exhibits/exhibit.h"

void tree_panel(const Drawing *drawing, Blocks *out);
void tree_narrate(const Drawing *drawing, Narration *narration);

#endif
