/* The panel on the right, which explains the shape in focus, and the parts it is made of. */
#ifndef VIEWS_PANEL_H
#define VIEWS_PANEL_H

#include "ui/marks.h"
#include "ui/widgets.h"
#include "views/narration.h"

void panel_draw(const View *view);

void triangle_panel_draw(const View *view, Column *column);
void line_panel_draw(const View *view, Column *column);
void polygon_panel_draw(const View *view, Column *column);
void magnifier_panel_draw(const View *view, Column *column);

/* The title and its sentence. While stepping or hiding, that takes their place. They always take
 * `lines` lines, so that what follows stands still. */
void panel_headline(const View *view, Column *column, Color color, const char *title,
                    const char *sentence, int lines);
/* The algorithm in a few lines, with the current one lit. */
void panel_listing(const View *view, Column *column);

#endif
