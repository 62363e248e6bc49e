/* Whole numbers from 0 up, of any length, for the numerators and denominators of long fractions.
 * They never change. A result's digits go into the arena, unless it can share those of an operand.
 */
#ifndef NUMBER_NATURAL_H
#define NUMBER_NATURAL_H

#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>

/* The limbs are its digits in base 2^32, lowest first. The last is not 0, so 0 has none. */
typedef struct {
    const uint32_t *limbs;
    size_t count;
} Natural;

Natural natural_of(Arena *arena, uint64_t value);
Natural natural_copy(Arena *arena, Natural a);
/* Its lowest 64 bits. */
uint64_t natural_value(Natural a);
size_t natural_bit_count(Natural a);
/* How many times 2 divides it. It must not be 0. */
size_t natural_twos(Natural a);
/* The sign of a - b. */
int natural_compare(Natural a, Natural b);

static inline bool natural_is_one(Natural a) {
    return a.count == 1 && a.limbs[0] == 1;
}

Natural natural_add(Arena *arena, Natural a, Natural b);
/* b must not be greater than a. */
Natural natural_subtract(Arena *arena, Natural a, Natural b);
Natural natural_multiply(Arena *arena, Natural a, Natural b);
/* Rounds down. b must not be 0, and `remainder` may be NULL. */
Natural natural_divide(Arena *arena, Natural a, Natural b, Natural *remainder);
Natural natural_shift_left(Arena *arena, Natural a, size_t bits);
Natural natural_shift_right(Arena *arena, Natural a, size_t bits);
Natural natural_power(Arena *arena, uint32_t base, unsigned exponent);
/* The square root, rounded down. */
Natural natural_root(Arena *arena, Natural a);

/* Greatest common divisors. */
uint64_t word_gcd(uint64_t a, uint64_t b);
Natural natural_gcd(Arena *arena, Natural a, Natural b);

/* In decimal. */
const char *natural_text(Arena *arena, Natural a);

#endif
