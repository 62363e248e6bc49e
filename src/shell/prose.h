/* A page's paragraphs and formulas. */
#ifndef SHELL_PROSE_H
#define SHELL_PROSE_H

#include "ui/column.h"

/* `text` is marked up as scene/lesson.h says. Formulas are always in ink. */
void prose_draw(Column *column, Color color, const char *text);

#endif
