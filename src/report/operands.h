/* What several lines of working share: ways to fill their operands, and to evaluate them. */
#ifndef REPORT_OPERANDS_H
#define REPORT_OPERANDS_H

#include "report/ratio.h"

void operands_set_point(Ratio in[3], hp_vec3 point);
void operands_set_span(Ratio in[3], hp_vec3 from, hp_vec3 to);

/* a·b - c·d */
Ratio operands_determinant(const Ratio *in, int axis);
/* a / b */
Ratio operands_quotient(const Ratio *in, int axis);
/* (a, b, c)·(d, e, f) */
Ratio operands_dot(const Ratio *in, int axis);
/* (a, b, c)×(d, e, f) */
Ratio operands_cross(const Ratio *in, int axis);

#endif
