#ifndef CHECKER_SHRINK_H
#define CHECKER_SHRINK_H

#include "checker/answer.h"
#include "checker/runner.h"

/* Replaces a case and its wrong answer by the smallest of the same family that it can find in about
 * a second. */
void shrink(const Runner *runner, Case *question, CaseAnswer *said);

#endif
