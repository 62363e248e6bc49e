/* Why a wrong answer is wrong. */
#ifndef CHECKER_REASON_H
#define CHECKER_REASON_H

#include "base/text.h"
#include "checker/answer.h"

/* "(1.5, 0)", to the six digits of %g. */
Phrase reason_point(hp_vec2 p);
/* A sentence or two on why `said`, a wrong answer, is wrong. */
void reason_write(const Case *question, const CaseAnswer *said, Buffer *text);

#endif
