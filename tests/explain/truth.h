/* The true numbers in GMP's rationals, and checks of printed ones against them. */
#ifndef TESTS_REPORT_TRUTH_H
#define TESTS_REPORT_TRUTH_H

#include "reading.h"
#include "explain/line.h"
#include "support/scenes.h"

/* Rationals by value. They last until end_round. */
typedef mpq_srcptr Q;

typedef struct {
    Q at[3];
} Vector;

#define ADD(a, b) apply(mpq_add, a, b)
#define SUB(a, b) apply(mpq_sub, a, b)
#define MUL(a, b) apply(mpq_mul, a, b)
#define DIV(a, b) apply(mpq_div, a, b)

/* Of random point. */
enum { WHOLE, TENTHS, MAP, CROWDED, DRAGGED, WILD, KINDS };

void end_round(void);
Q q(double number);
Q apply(void (*operation)(mpq_ptr, Q, Q), Q a, Q b);
Q size_of(Q a);
Vector vector(hp_vec3 p);
/* (b - a) x (p - a) */
Vector cross(Vector a, Vector b, Vector p);
Q dot(Vector a, Vector b);
/* `strict` also forbids a mark on what is exact. */
void assert_shows(const char *text, const Q *truth, bool strict);
void assert_adds_up(Working working);
void assert_working(Working working, const Q *truth);
/* Texts that are alike, marks aside, must stand for equal numbers. */
void assert_apart(const Phrase *texts, const Q *truths, int count);
hp_vec3 point(Random *random, int kind, bool spatial);

#endif
