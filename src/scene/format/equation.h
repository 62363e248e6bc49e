/* Linear equations in x, y and z, such as y - 1 = 2(x - 3). */
#ifndef SCENE_FORMAT_EQUATION_H
#define SCENE_FORMAT_EQUATION_H

#include "library/halfplane.h"
#include "scene/format/scanner.h"

/* normal · X = constant, which is the equation as written times `scale`. That clears its fractions
 * and decimals, so y = x/3 goes exactly through (3, 1). The normal is not zero. */
typedef struct {
    hp_vec3 normal;
    double constant, scale;
    bool is_rounded; /* its numbers were too long to keep exact */
    bool names_z;
} Equation;

/* Whether the statement is meant as one, and not as named points or numbers. */
bool sees_equation(Scanner scanner);
bool read_equation(Scanner *scanner, Equation *equation);

hp_plane equation_plane(const Equation *equation);
/* Q and R exactly on it, with N equal to the coefficients as written. Where doubles do not allow
 * that, it sets `remark` to a sentence. The points may be infinite. */
hp_line equation_line(const Equation *equation, const char **remark);

#endif
