/* The words that may stand among points. */
#ifndef SCENE_FORMAT_NAMES_H
#define SCENE_FORMAT_NAMES_H

#include "scene/format/scanner.h"

/* Skips what names a point or a list: `A`, `P1`, `corner =`, `new Vec2`, `const float v[3][2] =`.
 * Fails on a list of one coordinate's values, as in `x = [0, 4, 1]`, which looks like a point. */
bool skip_name(Scanner *scanner);
/* Takes a number's name, such as `x =` or `"y":`, and returns its axis or NO_AXIS. */
int take_axis_name(Scanner *scanner);
bool take_quote_before_number(Scanner *scanner);
/* Says that what comes next is an unknown word, or else just what it is, and returns false. */
bool fail_unknown(Scanner *scanner, const char *expected);

#endif
