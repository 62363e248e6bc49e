/* The scene's lines in the panel, with what can be done to each. */
#ifndef EXHIBITS_COMMON_LINES_H
#define EXHIBITS_COMMON_LINES_H

#include "exhibits/exhibit.h"

extern const Button ADD_LINE_BUTTON;

void lines_list(const Drawing *drawing, Blocks *out);
/* Returns whether there are none, and then the panel has said how to get some. */
bool lines_explain_none(const Drawing *drawing, Blocks *out);

#endif
