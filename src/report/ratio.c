#include "report/ratio.h"

#include <stdlib.h>

/* The limbs that are left over are for carries, and for long division. */
enum { ROOM = HP_BIG_LIMBS - 10 };

Ratio ratio_of(double number) {
    Ratio ratio;
    hp_big_set(&ratio.top, number);
    hp_big_set(&ratio.bottom, 1);
    ratio.exact = true;
    return ratio;
}

Ratio ratio_of_big(const hp_big *number) {
    Ratio ratio = ratio_of(0);
    ratio.top = *number;
    return ratio;
}

Ratio ratio_of_value(hp_value value) {
    Ratio ratio = ratio_of(value.fraction);
    hp_big_scale(&ratio.top, &ratio.top, value.exponent);
    ratio.exact = value.exact;
    return ratio;
}

/* a *= b. This and the next may shorten both operands to make room, and then clear `exact`. */
static void multiply(hp_big *a, hp_big *b, bool *exact) {
    if (a->count + b->count > ROOM) {
        hp_big_drop_below(a, hp_big_end(a) - ROOM / 2);
        hp_big_drop_below(b, hp_big_end(b) - ROOM / 2);
        *exact = false;
    }
    hp_big_multiply(a, a, b);
}

static void add(hp_big *a, hp_big *b, bool *exact) {
    if (a->sign != 0 && b->sign != 0) {
        const int lowest = (hp_big_end(a) > hp_big_end(b) ? hp_big_end(a) : hp_big_end(b)) - ROOM;
        *exact &= !hp_big_drop_below(a, lowest);
        *exact &= !hp_big_drop_below(b, lowest);
    }
    hp_big_add(a, a, b);
}

/* a *= 10^exponent, by the powers that a double holds exactly. */
static void shift_point(Ratio *a, int exponent) {
    for (int left = abs(exponent); left > 0;) {
        double power = 1;
        for (; left > 0 && power < 1e22; left--)
            power *= 10;
        hp_big factor;
        hp_big_set(&factor, power);
        multiply(exponent > 0 ? &a->top : &a->bottom, &factor, &a->exact);
    }
}

Ratio ratio_of_decimal(Decimal decimal) {
    const uint64_t low = decimal.digits % (1u << 16); /* all the digits may not fit one double */
    Ratio ratio = ratio_of((double)(decimal.digits - low));
    hp_big rest;
    hp_big_set(&rest, (double)low);
    hp_big_add(&ratio.top, &ratio.top, &rest);
    ratio.top.sign *= decimal.negative ? -1 : 1;
    shift_point(&ratio, decimal.exponent);
    return ratio;
}

Ratio ratio_add(Ratio a, Ratio b) {
    a.exact &= b.exact;
    if (hp_big_compare_sizes(&a.bottom, &b.bottom) != 0) {
        multiply(&a.top, &b.bottom, &a.exact);
        multiply(&b.top, &a.bottom, &a.exact);
        multiply(&a.bottom, &b.bottom, &a.exact);
    }
    add(&a.top, &b.top, &a.exact);
    return a;
}

Ratio ratio_subtract(Ratio a, Ratio b) {
    b.top.sign = -b.top.sign;
    return ratio_add(a, b);
}

Ratio ratio_difference(double a, double b) {
    return ratio_subtract(ratio_of(a), ratio_of(b));
}

Ratio ratio_multiply(Ratio a, Ratio b) {
    a.exact &= b.exact;
    multiply(&a.top, &b.top, &a.exact);
    multiply(&a.bottom, &b.bottom, &a.exact);
    return a;
}

Ratio ratio_divide(Ratio a, Ratio b) {
    a.exact &= b.exact;
    multiply(&a.top, &b.bottom, &a.exact);
    multiply(&a.bottom, &b.top, &a.exact);
    a.top.sign *= a.bottom.sign;
    a.bottom.sign = 1;
    return a;
}

/* Newton's method, which doubles the good bits with each step. */
Ratio ratio_root(Ratio a) {
    const hp_value square = ratio_value(a);
    const double guess = sqrt(ldexp(square.fraction, square.exponent % 2));
    Ratio root = ratio_of_value((hp_value){guess, square.exponent / 2, false});
    for (int step = 0; step < 2; step++)
        root = ratio_multiply(ratio_add(root, ratio_divide(a, root)), ratio_of(0.5));
    Ratio rounded = ratio_of_value(ratio_value(root));
    rounded.exact = true;
    return ratio_equals(ratio_multiply(rounded, rounded), a) ? rounded : root;
}

bool ratio_equals(Ratio a, Ratio b) {
    const Ratio difference = ratio_subtract(a, b);
    return difference.exact && difference.top.sign == 0;
}

hp_value ratio_value(Ratio a) {
    hp_value value = hp_big_quotient_value(&a.top, &a.bottom);
    value.exact &= a.exact;
    return value;
}

double ratio_double(Ratio a) {
    return hp_big_quotient(&a.top, &a.bottom);
}

int ratio_magnitude(Ratio a) {
    const hp_value top = hp_big_value(&a.top), bottom = hp_big_value(&a.bottom);
    const double twos = top.exponent - bottom.exponent;
    return (int)floor(log10(fabs(top.fraction / bottom.fraction)) + twos * log10(2) - 1e-11);
}

/* To 51 bits, without a long division. */
static double estimate(const Ratio *a) {
    return hp_value_ratio(hp_big_value(&a->top), hp_big_value(&a->bottom));
}

/* The integer nearest to |a| / 10^exponent. What a first guess leaves over mends it. */
static uint64_t units_in(Ratio a, int exponent) {
    a.top.sign = 1;
    shift_point(&a, -exponent);
    const double size = estimate(&a), guess = round(size);
    if (fabs(size - guess) + size * 0x1p-50 < 0.5)
        return (uint64_t)guess;
    const Ratio rest = ratio_subtract(a, ratio_of(guess));
    return (uint64_t)((int64_t)guess + (int64_t)floor(estimate(&rest) + 0.5));
}

Decimal ratio_decimal(Ratio a, int digits) {
    if (a.top.sign == 0)
        return (Decimal){0};
    Decimal decimal = {.negative = a.top.sign < 0, .exponent = ratio_magnitude(a) + 1 - digits};
    decimal.digits = units_in(a, decimal.exponent);
    if (decimal_digit_count(decimal) > digits)
        decimal.digits = units_in(a, ++decimal.exponent);
    for (; decimal.digits % 10 == 0; decimal.digits /= 10)
        decimal.exponent++;
    return decimal;
}
