/* The renderer that makes HTML of blocks, for the web page's screen readers. */
#ifndef EXPLAIN_HTML_H
#define EXPLAIN_HTML_H

#include "explain/blocks.h"

/* It is safe both between tags and in an attribute's double quotes. */
void html_write_text(Buffer *out, const char *text);
/* A block's id becomes its element's data-id, and every control names its action in data-action. */
void blocks_write_html(const Blocks *blocks, Buffer *out);
/* The action of the enabled control that has that data-action, or NULL if there is none. */
const Action *html_find_action(const Blocks *blocks, const char *name);

#endif
