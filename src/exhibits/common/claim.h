/* A user's program's answer, over the right one. Both draw nothing unless the scene has a claim
 * about the shape in focus. */
#ifndef EXHIBITS_COMMON_CLAIM_H
#define EXHIBITS_COMMON_CLAIM_H

#include "exhibits/exhibit.h"

void claim_draw(const Drawing *drawing);
void claim_card(const Drawing *drawing, Blocks *out);

#endif
