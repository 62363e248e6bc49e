/* Numbers that never round, overflow or underflow: enough for sums of products of five doubles.
 * They are large, so they go by pointer. A result may be one of the operands. */
#ifndef LIBRARY_EXACT_BIG_H
#define LIBRARY_EXACT_BIG_H

#include <stdint.h>

#include "library/exact/common.h"

/* The bits of all doubles lie within 66 limbs. A foot's five factors need 330, and the rest is for
 * carries. */
enum { HP_BIG_LIMBS = 340 };

/* sign * the sum of limbs[i] * 2^(32 * (shift + i)). The first and last limbs are not 0. */
typedef struct hp_big {
    int sign, shift, count;
    uint32_t limbs[HP_BIG_LIMBS];
} hp_big;

/* The number must be finite. */
void hp_big_set(hp_big *result, double number);
void hp_big_add(hp_big *result, const hp_big *a, const hp_big *b);
void hp_big_subtract(hp_big *result, const hp_big *a, const hp_big *b);
void hp_big_multiply(hp_big *result, const hp_big *a, const hp_big *b);
/* a * 2^exponent */
void hp_big_scale(hp_big *result, const hp_big *a, int exponent);
/* The sign of |a| - |b|. */
int hp_big_compare_sizes(const hp_big *a, const hp_big *b);

/* A long sum of products of two doubles, quicker than big numbers one by one because each bit
 * has a fixed place. Start from {0}. */
enum { HP_TALLY_LIMBS = 136 };
typedef struct hp_tally {
    uint32_t limbs[2][HP_TALLY_LIMBS]; /* what was added, and what was taken away */
} hp_tally;

void hp_tally_add(hp_tally *tally, double a, double b);
void hp_tally_total(hp_big *result, const hp_tally *tally);

/* The way out, in round.c: a / b rounded once, to nearest, ties to even. It is never -0, and
 * dividing by 0 gives 0. */
double hp_big_quotient(const hp_big *a, const hp_big *b);

/* The limb of weight 2^(32 * place). */
static inline uint32_t hp_big_limb(const hp_big *a, int place) {
    const int i = place - a->shift;
    return i >= 0 && i < a->count ? a->limbs[i] : 0;
}

/* The place above the highest limb. */
static inline int hp_big_end(const hp_big *a) {
    return a->shift + a->count;
}

#endif
