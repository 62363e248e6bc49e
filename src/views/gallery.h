/* An example of each of the nine configurations. */
#ifndef VIEWS_GALLERY_H
#define VIEWS_GALLERY_H

#include "views/study.h"

enum { CONFIGURATION_COUNT = HP_INVALID_POLYGON + 1 };

/* The caller frees it. */
Scene gallery_example(hp_configuration configuration);

void gallery_draw(const View *view);

#endif
