/* Schoolbook arithmetic in base 2^32. Division and the greatest common divisor follow Knuth, The
 * Art of Computer Programming, sections 4.3.1 and 4.5.2. */
#include "number/natural.h"

#include <string.h>

enum { LIMB_BITS = 32 };

static uint32_t *new_limbs(Arena *arena, size_t count) {
    return arena_new(arena, count, sizeof(uint32_t));
}

static Natural trimmed(const uint32_t *limbs, size_t count) {
    while (count > 0 && limbs[count - 1] == 0)
        count--;
    return (Natural){limbs, count};
}

static uint64_t limb_at(Natural a, size_t i) {
    return i < a.count ? a.limbs[i] : 0;
}

/* A copy that may be changed, with zeros up to `count`. */
static uint32_t *copy_limbs(Arena *arena, Natural a, size_t count) {
    uint32_t *limbs = new_limbs(arena, count);
    for (size_t i = 0; i < a.count; i++)
        limbs[i] = a.limbs[i];
    return limbs;
}

Natural natural_of(Arena *arena, uint64_t value) {
    uint32_t *limbs = new_limbs(arena, 2);
    limbs[0] = (uint32_t)value;
    limbs[1] = (uint32_t)(value >> LIMB_BITS);
    return trimmed(limbs, 2);
}

Natural natural_copy(Arena *arena, Natural a) {
    return (Natural){copy_limbs(arena, a, a.count), a.count};
}

/* The 64 bits that start at bit `first`. */
static uint64_t bits_from(Natural a, size_t first) {
    const size_t i = first / LIMB_BITS, shift = first % LIMB_BITS;
    const uint64_t low = limb_at(a, i) | limb_at(a, i + 1) << LIMB_BITS;
    return shift ? low >> shift | limb_at(a, i + 2) << (64 - shift) : low;
}

uint64_t natural_value(Natural a) {
    return bits_from(a, 0);
}

size_t natural_bit_count(Natural a) {
    return a.count ? LIMB_BITS * a.count - (size_t)__builtin_clz(a.limbs[a.count - 1]) : 0;
}

size_t natural_twos(Natural a) {
    size_t i = 0;
    while (a.limbs[i] == 0)
        i++;
    return LIMB_BITS * i + (size_t)__builtin_ctz(a.limbs[i]);
}

int natural_compare(Natural a, Natural b) {
    if (a.count != b.count)
        return a.count > b.count ? 1 : -1;
    for (size_t i = a.count; i-- > 0;)
        if (a.limbs[i] != b.limbs[i])
            return a.limbs[i] > b.limbs[i] ? 1 : -1;
    return 0;
}

Natural natural_add(Arena *arena, Natural a, Natural b) {
    const size_t count = 1 + (a.count > b.count ? a.count : b.count);
    uint32_t *sum = new_limbs(arena, count);
    uint64_t carry = 0;
    for (size_t i = 0; i < count; i++) {
        carry += limb_at(a, i) + limb_at(b, i);
        sum[i] = (uint32_t)carry;
        carry >>= LIMB_BITS;
    }
    return trimmed(sum, count);
}

Natural natural_subtract(Arena *arena, Natural a, Natural b) {
    uint32_t *difference = new_limbs(arena, a.count);
    uint64_t borrow = 0;
    for (size_t i = 0; i < a.count; i++) {
        const uint64_t taken = limb_at(b, i) + borrow;
        difference[i] = (uint32_t)(a.limbs[i] - taken);
        borrow = a.limbs[i] < taken;
    }
    return trimmed(difference, a.count);
}

Natural natural_multiply(Arena *arena, Natural a, Natural b) {
    if (natural_is_one(a) || natural_is_one(b))
        return natural_is_one(a) ? b : a;
    uint32_t *product = new_limbs(arena, a.count + b.count);
    for (size_t i = 0; i < a.count; i++) {
        if (a.limbs[i] == 0) /* as most are in a vast or tiny double */
            continue;
        uint64_t carry = 0;
        for (size_t j = 0; j < b.count; j++) {
            carry += (uint64_t)a.limbs[i] * b.limbs[j] + product[i + j];
            product[i + j] = (uint32_t)carry;
            carry >>= LIMB_BITS;
        }
        product[i + b.count] = (uint32_t)carry;
    }
    return trimmed(product, a.count + b.count);
}

/* The result has a spare limb on top, which may be 0. */
static uint32_t *shifted_limbs(Arena *arena, Natural a, size_t bits) {
    const size_t whole = bits / LIMB_BITS;
    uint32_t *limbs = new_limbs(arena, whole + a.count + 1);
    for (size_t i = 0; i < a.count; i++) {
        const uint64_t wide = (uint64_t)a.limbs[i] << bits % LIMB_BITS;
        limbs[whole + i] |= (uint32_t)wide;
        limbs[whole + i + 1] = (uint32_t)(wide >> LIMB_BITS);
    }
    return limbs;
}

Natural natural_shift_left(Arena *arena, Natural a, size_t bits) {
    return bits ? trimmed(shifted_limbs(arena, a, bits), bits / LIMB_BITS + a.count + 1) : a;
}

Natural natural_shift_right(Arena *arena, Natural a, size_t bits) {
    if (bits == 0)
        return a;
    const size_t count = a.count > bits / LIMB_BITS ? a.count - bits / LIMB_BITS : 0;
    uint32_t *limbs = new_limbs(arena, count);
    for (size_t i = 0; i < count; i++)
        limbs[i] = (uint32_t)bits_from(a, bits + LIMB_BITS * i);
    return trimmed(limbs, count);
}

/* ---- Division ---- */

/* Takes `times` divisors from the divisor.count + 1 limbs at `rest`, and returns whether that went
 * below 0. */
static bool take_multiple(uint32_t *rest, Natural divisor, uint64_t times) {
    uint64_t carry = 0;
    for (size_t i = 0; i <= divisor.count; i++) {
        carry += limb_at(divisor, i) * times;
        const uint32_t taken = (uint32_t)carry;
        carry = (carry >> LIMB_BITS) + (rest[i] < taken);
        rest[i] -= taken;
    }
    return carry != 0;
}

/* Puts one divisor back, and returns whether the rest is still below 0. */
static bool put_back(uint32_t *rest, Natural divisor) {
    uint64_t carry = 0;
    for (size_t i = 0; i <= divisor.count; i++) {
        carry += limb_at(divisor, i) + rest[i];
        rest[i] = (uint32_t)carry;
        carry >>= LIMB_BITS;
    }
    return carry == 0;
}

/* Long division, guessing each limb of the quotient from the leading limbs. Both numbers are first
 * shifted until the divisor's top bit is set, and then a guess is at most 2 too large. */
static Natural divide_long(Arena *arena, Natural a, Natural b, Natural *remainder) {
    const size_t shift = LIMB_BITS * b.count - natural_bit_count(b);
    const Natural divisor = natural_shift_left(arena, b, shift);
    const size_t n = b.count, count = a.count - n + 1;
    uint32_t *rest = shifted_limbs(arena, a, shift), *quotient = new_limbs(arena, count);
    for (size_t i = count; i-- > 0;) {
        const uint64_t leading = (uint64_t)rest[i + n] << LIMB_BITS | rest[i + n - 1];
        uint64_t guess = leading / divisor.limbs[n - 1];
        guess = guess < UINT32_MAX ? guess : UINT32_MAX;
        for (bool is_below = take_multiple(rest + i, divisor, guess); is_below; guess--)
            is_below = put_back(rest + i, divisor);
        quotient[i] = (uint32_t)guess;
    }
    if (remainder)
        *remainder = natural_shift_right(arena, trimmed(rest, n), shift);
    return trimmed(quotient, count);
}

Natural natural_divide(Arena *arena, Natural a, Natural b, Natural *remainder) {
    if (a.count < b.count) {
        if (remainder)
            *remainder = a;
        return (Natural){0};
    }
    /* Dividing by a power of two is common, since that is the denominator of every double. */
    if (!remainder && natural_twos(b) + 1 == natural_bit_count(b))
        return natural_shift_right(arena, a, natural_twos(b));
    return divide_long(arena, a, b, remainder);
}

/* ---- Powers and roots ---- */

Natural natural_power(Arena *arena, uint32_t base, unsigned exponent) {
    Natural power = natural_of(arena, 1), square = natural_of(arena, base);
    for (; exponent > 0; exponent /= 2) {
        if (exponent % 2)
            power = natural_multiply(arena, power, square);
        if (exponent > 1)
            square = natural_multiply(arena, square, square);
    }
    return power;
}

/* Newton's method, which from above falls steadily to the root. */
Natural natural_root(Arena *arena, Natural a) {
    if (a.count == 0)
        return a;
    Natural root = natural_shift_left(arena, natural_of(arena, 1), natural_bit_count(a) / 2 + 1);
    for (;;) {
        const Natural sum = natural_add(arena, root, natural_divide(arena, a, root, NULL));
        const Natural next = natural_shift_right(arena, sum, 1);
        if (natural_compare(next, root) >= 0)
            return root;
        root = next;
    }
}

/* ---- Greatest common divisors ---- */

uint64_t word_gcd(uint64_t a, uint64_t b) {
    while (b != 0) {
        const uint64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* Several of Euclid's steps in one: (u, v) becomes (a·u + b·v, c·u + d·v). */
typedef struct {
    int64_t a, b, c, d;
} EuclidSteps;

/* Lehmer's idea: the first quotients of Euclid's algorithm depend only on the leading bits. This
 * takes steps for as long as it makes no difference what the other bits are. u must be the greater,
 * and have more than 64 bits. */
static EuclidSteps leading_steps(Natural u, Natural v) {
    const int64_t limit = 1 << 30; /* so that a factor times a limb fits 63 bits */
    const size_t first = natural_bit_count(u) - 61;
    int64_t x = (int64_t)bits_from(u, first), y = (int64_t)bits_from(v, first);
    EuclidSteps m = {1, 0, 0, 1};
    while (y + m.c > 0 && y + m.d > 0) {
        const int64_t q = (x + m.a) / (y + m.c);
        if (q != (x + m.b) / (y + m.d) || q >= limit)
            break;
        const EuclidSteps next = {m.c, m.d, m.a - q * m.c, m.b - q * m.d};
        if (next.d <= -limit || next.d >= limit) /* which is the largest of the four */
            break;
        const int64_t rest = x - q * y;
        m = next;
        x = y;
        y = rest;
    }
    return m;
}

/* a·u + b·v, which is known to be between 0 and u. */
static Natural combined(Arena *arena, int64_t a, Natural u, int64_t b, Natural v) {
    uint32_t *limbs = new_limbs(arena, u.count);
    int64_t carry = 0;
    for (size_t i = 0; i < u.count; i++) {
        carry += a * u.limbs[i] + b * (int64_t)limb_at(v, i);
        limbs[i] = (uint32_t)carry;
        carry = (carry - limbs[i]) / (INT64_C(1) << LIMB_BITS);
    }
    return trimmed(limbs, u.count);
}

/* u must be at least v. */
static Natural euclid(Arena *arena, Natural u, Natural v) {
    while (u.count > 2 && v.count > 0) {
        const EuclidSteps m = leading_steps(u, v);
        const Natural old_u = u;
        if (m.b == 0) {
            u = v;
            natural_divide(arena, old_u, u, &v);
        } else {
            u = combined(arena, m.a, old_u, m.b, v);
            v = combined(arena, m.c, old_u, m.d, v);
        }
    }
    return v.count ? natural_of(arena, word_gcd(natural_value(u), natural_value(v))) : u;
}

/* Factors of 2 are taken out first. That is quick, and a double's denominator has no others. */
Natural natural_gcd(Arena *arena, Natural a, Natural b) {
    if (a.count == 0 || natural_is_one(b))
        return b;
    if (b.count == 0 || natural_is_one(a))
        return a;
    const size_t a_twos = natural_twos(a), b_twos = natural_twos(b);
    a = natural_shift_right(arena, a, a_twos);
    b = natural_shift_right(arena, b, b_twos);
    const Natural odd = natural_compare(a, b) > 0 ? euclid(arena, a, b) : euclid(arena, b, a);
    return natural_shift_left(arena, odd, a_twos < b_twos ? a_twos : b_twos);
}

/* Nine digits at a time, from the last. */
const char *natural_text(Arena *arena, Natural a) {
    const size_t room = 10 * a.count + 10;
    char *text = (char *)arena_new(arena, room, 1) + room - 1;
    uint32_t *limbs = copy_limbs(arena, a, a.count);
    for (size_t count = a.count; count > 0; count = trimmed(limbs, count).count) {
        uint64_t rest = 0;
        for (size_t i = count; i-- > 0;) {
            rest = rest << LIMB_BITS | limbs[i];
            limbs[i] = (uint32_t)(rest / 1000000000);
            rest %= 1000000000;
        }
        for (int i = 0; i < 9; i++, rest /= 10)
            *--text = (char)('0' + rest % 10);
    }
    return a.count ? text + strspn(text, "0") : "0";
}
