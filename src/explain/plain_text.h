/* The renderer that makes plain text of blocks. */
#ifndef EXPLAIN_PLAIN_TEXT_H
#define EXPLAIN_PLAIN_TEXT_H

#include "explain/blocks.h"

/* Adds whole lines. How a block is written does not depend on its neighbours, so a long list can be
 * written a few blocks at a time. */
void blocks_write_text(const Blocks *blocks, Buffer *out);

#endif
