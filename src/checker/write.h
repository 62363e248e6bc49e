/* A verdict for the terminal, and its case as a scene. */
#ifndef CHECKER_WRITE_H
#define CHECKER_WRITE_H

#include "checker/check.h"

void verdict_write(const Verdict *verdict, Buffer *text);
/* The verdict must have a case. */
void verdict_write_scene(const Verdict *verdict, Buffer *text);
/* A sentence or two on why `said`, a wrong answer, is wrong. */
void write_reason(const Case *test, const CaseAnswer *said, Buffer *text);

#endif
