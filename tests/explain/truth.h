/* The true numbers in GMP's rationals, and checks of the facts and both reports against them. */
#ifndef TESTS_EXPLAIN_TRUTH_H
#define TESTS_EXPLAIN_TRUTH_H

#include "explain/working.h"
#include "reading.h"
#include "support/scenes.h"

/* Rationals by value. They last until end_round. */
typedef mpq_srcptr Q;

typedef struct {
    Q at[3];
} Triple;

#define ADD(a, b) apply(mpq_add, a, b)
#define SUB(a, b) apply(mpq_sub, a, b)
#define MUL(a, b) apply(mpq_mul, a, b)
#define DIV(a, b) apply(mpq_div, a, b)

void end_round(void);
Q q(double number);
Q q_of(Number number);
Q apply(void (*operation)(mpq_ptr, Q, Q), Q a, Q b);
Q size_of(Q a);
/* A tie goes to the even one, and past the last double is infinity. */
double nearest(Q a);

Triple point_of(Vector vector);
bool same_point(Triple a, Triple b);
Triple difference(Triple a, Triple b);
/* from + times * by */
Triple moved(Triple from, Q times, Triple by);
/* (b - a) x (p - a) */
Triple cross(Triple a, Triple b, Triple p);
Q dot(Triple a, Triple b);

/* ---- Scenes as people and programs write them ---- */

/* Kinds of coordinate. Those from CROWDED on are doubles. */
enum { WHOLE, TENTHS, THIRDS, MAP, CROWDED, DRAGGED, WILD, KINDS };

/* Most rounds get a kind that people type. */
int kind_of_round(int round);
Triple random_point(Random *random, int kind, bool spatial);
/* Exactly on the line through a and b, and usually between them. */
Triple random_point_along(Random *random, Triple a, Triple b);
/* With a space before it: a short decimal, a hex float or a fraction. */
void type_number(Q number, Buffer *text);
void type_statement(const char *keyword, const Triple *points, size_t count, bool spatial,
                    Buffer *text);

/* A scene, with both of its reports. */
typedef struct {
    Scene scene;
    Buffer text, json;
    const char *at; /* how far the text has been read */
    Arena arena;
} Answered;

/* It frees the scene's text. */
Answered answered(Buffer *typed);
void answered_free(Answered *answer);

/* ---- Checks ---- */

void assert_number(Number number, Q truth);
/* A JSON number is the nearest double, or null if that is infinite. */
void assert_nearest(const char *value, Q truth);
/* The text is the number or tuple, or has ≈ and is it rounded. `strict` forbids a needless ≈. */
void assert_shows(const char *text, const Q *truth, bool strict);
void assert_adds_up(Working working);
void assert_working(Working working, const Q *truth);
/* Texts that are alike, marks aside, must stand for equal numbers. */
void assert_apart(const Phrase *texts, const Q *truths, size_t count);

/* Moves on to just after the next place where the text report has these words. */
void read_past(Answered *answer, const char *words);
/* The same, and then returns what comes before the next `end`. */
Phrase read_between(Answered *answer, const char *words, const char *end);
/* The same, and then checks the working on the rest of the line. */
Working read_working(Answered *answer, const char *words, const Q *truth);

#endif
