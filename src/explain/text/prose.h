/* What the parts of the text report share. */
#ifndef REPORT_TEXT_PROSE_H
#define REPORT_TEXT_PROSE_H

#include "explain/line.h"
#include "scene/shape.h"

/* In full, as the file has it. */
Phrase prose_point(hp_vec3 point, bool spatial);
/* A line of its own, unless it is "". */
void prose_remark(const char *remark, Buffer *out);
void prose_working(const char *before, Working working, bool with_formula, Buffer *out);
/* "  It is not cut, because it has no area." */
void prose_defect(const char *undone, hp_check check, Buffer *out);

#endif
