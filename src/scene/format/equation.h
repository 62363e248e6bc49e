/* Linear equations in x, y and z, such as y - 1 = 2(x - 3). */
#ifndef SCENE_FORMAT_EQUATION_H
#define SCENE_FORMAT_EQUATION_H

#include "scene/format/scanner.h"
#include "scene/half_space.h"

/* normal · X = constant, with everything but the constant moved to the left. The normal is not
 * zero. */
typedef struct {
    Vector normal;
    Number constant;
    bool names_z;
} Equation;

/* Whether the statement is meant as one, and not as named points or numbers. */
bool sees_equation(Scanner scanner);
bool read_equation(Scanner *scanner, Equation *equation);

/* A line with Q and R exactly on it, and the same N. The equation must have no z. A file may not be
 * able to hold the points. */
HalfSpace equation_line(Arena *arena, const Equation *equation);

#endif
