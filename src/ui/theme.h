#ifndef UI_THEME_H
#define UI_THEME_H

#include "canvas/canvas.h"

typedef struct {
    Color background, panel, card, grid, axis, ink, dim, shape, positive, negative;
} Theme;

extern const Theme THEME_DARK, THEME_LIGHT, THEME_PAPER;

/* Colour means sign everywhere, and nothing else is blue or orange. */
Color theme_sign(const Theme *theme, int sign);

#endif
