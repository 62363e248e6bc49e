/* A verdict for the terminal or an autograder, and its case as a scene. */
#ifndef CHECKER_WRITE_H
#define CHECKER_WRITE_H

#include "checker/check.h"

void verdict_write(const Verdict *verdict, Buffer *text);
/* As Gradescope reads results.json. `output` is all that the terminal would have shown. */
void verdict_write_json(const Verdict *verdict, const char *output, Buffer *json);
/* The family that failed must have a case. */
void verdict_write_scene(const Verdict *verdict, Buffer *text);
/* Whether a file is just as verdict_write_scene wrote it. */
bool is_written_failure(const Buffer *text);

#endif
