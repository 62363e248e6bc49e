/* What is said about the pixel that is explained. */
#ifndef EXHIBITS_PIXELS_NARRATION_H
#define EXHIBITS_PIXELS_NARRATION_H

#include "exhibits/pixels/results.h"

/* "(9, 6)" */
Phrase pixel_name(const PixelResults *results);
Phrase pixel_verdict(const PixelResults *results);
Phrase pixel_reason(const Drawing *drawing);
/* Each edge's value one pixel to the left, what a step adds, and the value here. */
Table pixel_table(const Drawing *drawing);
/* For a corner of a triangle that has an area. */
Phrase pixel_weight_text(const PixelResults *results, int corner);

void pixels_narrate(const Drawing *drawing, Narration *narration);

#endif
