/* A polygon clipped by one line after another. */
#ifndef EXHIBITS_CLIP_CLIP_H
#define EXHIBITS_CLIP_CLIP_H

#include "exhibits/exhibit.h"

extern const Exhibit CLIP_EXHIBIT;

#endif
