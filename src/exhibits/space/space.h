/* The 3D view: the line as a slice of a plane. */
#ifndef EXHIBITS_SPACE_SPACE_H
#define EXHIBITS_SPACE_SPACE_H

#include "exhibits/space/heights.h"
#include "exhibits/space/picture.h"
#include "exhibits/space/stage.h"

extern const Exhibit SPACE_EXHIBIT;

/* Whether the drawing has a split's results. Another exhibit draws the same scene round its own. */
static inline bool space_is_splitting(const Drawing *drawing) {
    return drawing->shape && drawing->exhibit == &SPACE_EXHIBIT;
}

#endif
