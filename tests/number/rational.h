/* Between the program's numbers and GMP's, and hard numbers of both kinds. */
#ifndef TESTS_NUMBER_RATIONAL_H
#define TESTS_NUMBER_RATIONAL_H

#include "library/oracle.h"
#include "library/shapes.h"
#include "number/vector.h"

void set_whole(mpz_t result, Natural a);
void set_rational(mpq_t result, Number a);
Natural natural_from(Arena *arena, const mpz_t a);
Number number_from(Arena *arena, const mpq_t a);

/* Fails unless it has this value, with no limb of 0 at its top. */
void assert_natural(Natural actual, const mpz_t expected);
/* Fails unless it has this value, in lowest terms and in its short form if it has one, with the
 * nearest double beside it. */
void assert_number(Number actual, const mpq_t expected);

/* Many of its limbs are those at which a carry or a guessed quotient goes wrong. */
void hard_whole(mpz_t result, Source *source, int most_limbs);
/* Small, at the edge of the short form, a decimal, a double of any size, or long. */
void hard_rational(mpq_t result, Source *source);

#endif
