/* A verdict for the terminal, and its case as a scene. */
#ifndef CHECKER_WRITE_H
#define CHECKER_WRITE_H

#include "checker/check.h"

void verdict_write(const Verdict *verdict, Buffer *text);
/* The verdict must have a case. */
void verdict_write_scene(const Verdict *verdict, Buffer *text);

#endif
