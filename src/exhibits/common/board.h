/* The Board: the scene from above. An exhibit calls these in order, and draws its own part between
 * them. */
#ifndef EXHIBITS_COMMON_BOARD_H
#define EXHIBITS_COMMON_BOARD_H

#include "exhibits/common/picture.h"

extern const View BOARD;

void board_draw_ground(const Drawing *drawing);
void board_draw_lines(const Drawing *drawing);
/* The one that the current step is about. */
void board_stress_line(const Drawing *drawing, size_t index);
void board_draw_handles(const Drawing *drawing, bool shows_probe);
void board_finish(const Drawing *drawing);

#endif
