/* People mean the decimals and fractions that they type. Where those give another answer than the
 * doubles, these say so in a sentence or two, to go before the answer. Otherwise the text is "". */
#ifndef REPORT_TYPED_H
#define REPORT_TYPED_H

#include "base/phrase.h"
#include "scene/scene.h"

/* "As typed, P is on AB. 2.6 is not a double, and with the nearest doubles P is just inside." */
Phrase typed_triangle(const hp_triangle *triangle, hp_vec2 p);
Phrase typed_triangle3(const hp_triangle3 *triangle, hp_vec3 p);
/* The polygon must be convex and on the floor. */
Phrase typed_inside(const Shape *polygon, hp_vec2 p);
Phrase typed_line(hp_line line, hp_vec2 p);
/* About the first vertex that differs, with a count of the rest. The cutter may be CUTTER_NONE. */
Phrase typed_polygon(const Shape *polygon, Cutter cutter);

#endif
