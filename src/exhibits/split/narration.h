/* The split's results, put into words. */
#ifndef EXHIBITS_SPLIT_NARRATION_H
#define EXHIBITS_SPLIT_NARRATION_H

#include "exhibits/common/cards.h"

Listing split_listing(const Drawing *drawing);
void split_narrate(const Drawing *drawing, Buffer *text);
const char *narrate_configuration(hp_configuration configuration);

#endif
