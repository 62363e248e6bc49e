/* Reads numbers from text and writes them back, without ever passing through a rounded double. */
#include "number/text.h"

#include <ctype.h>
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* ---- Reading ---- */

/* A decimal or a hex float, taken apart. Its value is its digits, read as a whole number in the
 * base, times 10^exponent or for a hex float 2^exponent. */
typedef struct {
    int sign, exponent;
    uint32_t base;
    const char *digits, *end; /* from the first that is not 0. There may be a point among them */
    int digit_count;
} Numeral;

static int take_sign(const char **at, const char *end) {
    if (*at == end || (**at != '-' && **at != '+'))
        return 1;
    return *(*at)++ == '-' ? -1 : 1;
}

static bool is_digit_of(uint32_t base, char c) {
    return base == 16 ? isxdigit((unsigned char)c) : isdigit((unsigned char)c);
}

/* A vast exponent stops at a million, which is just as far out of range. */
static bool take_exponent(const char **at, const char *end, int *exponent) {
    const int sign = take_sign(at, end);
    const char *start = *at;
    int size = 0;
    for (; *at < end && is_digit_of(10, **at); ++*at)
        size = size < 1000000 ? 10 * size + (**at - '0') : size;
    *exponent += sign * size;
    return *at > start;
}

static bool take_apart(const char *at, const char *end, Numeral *numeral) {
    *numeral = (Numeral){.sign = take_sign(&at, end), .base = 10};
    if (end - at > 2 && at[0] == '0' && tolower((unsigned char)at[1]) == 'x') {
        numeral->base = 16;
        at += 2;
    }
    bool has_point = false, has_digit = false;
    for (numeral->digits = at; at < end; at++) {
        if (*at == '.' && !has_point) {
            has_point = true;
            continue;
        }
        if (!is_digit_of(numeral->base, *at))
            break;
        has_digit = true;
        numeral->exponent -= has_point * (numeral->base == 16 ? 4 : 1);
        if (numeral->digit_count > 0 || *at != '0')
            numeral->digit_count++;
        else
            numeral->digits = at + 1;
    }
    numeral->end = at;
    if (at < end && tolower((unsigned char)*at++) != (numeral->base == 16 ? 'p' : 'e'))
        return false;
    return has_digit && (at == numeral->end || take_exponent(&at, end, &numeral->exponent)) &&
           at == end;
}

static bool names_double(const Numeral *numeral) {
    return numeral->base == 16 || numeral->digit_count > MOST_TYPED_DIGITS;
}

/* Seven digits at a time, which fit a limb in either base. */
static Natural digits_of(Arena *arena, const Numeral *numeral) {
    Natural whole = {0};
    for (const char *at = numeral->digits; at < numeral->end;) {
        uint32_t group = 0, scale = 1;
        for (int count = 0; count < 7 && at < numeral->end; at++) {
            if (*at == '.')
                continue;
            const int digit = *at <= '9' ? *at - '0' : tolower((unsigned char)*at) - 'a' + 10;
            group = group * numeral->base + (uint32_t)digit;
            scale *= numeral->base;
            count++;
        }
        whole = natural_add(arena, natural_multiply(arena, whole, natural_of(arena, scale)),
                            natural_of(arena, group));
    }
    return whole;
}

/* sign * digits * power, or if the exponent is negative, over the power. */
static Number scaled(Arena *arena, int sign, Natural digits, Natural power, int exponent) {
    return exponent < 0 ? number_of_parts(arena, sign, digits, power)
                        : number_of_parts(arena, sign, natural_multiply(arena, digits, power),
                                          natural_of(arena, 1));
}

/* The numeral's exact value. */
static Reading evaluate(Arena *arena, const Numeral *numeral, Number *number) {
    /* Past this, no number of digits within the limit could bring it back into range. */
    const int far_out = (numeral->base == 16 ? 4 : 1) * (NUMBER_LENGTH_LIMIT + 400);
    *number = (Number){0};
    if (numeral->digit_count == 0)
        return READING_DONE;
    if (abs(numeral->exponent) > far_out)
        return numeral->exponent > 0 ? READING_TOO_LARGE : READING_TOO_SMALL;
    const Natural digits = digits_of(arena, numeral);
    const Natural power =
        natural_power(arena, numeral->base == 16 ? 2 : 10, (unsigned)abs(numeral->exponent));
    *number = scaled(arena, numeral->sign, digits, power, numeral->exponent);
    return READING_DONE;
}

static Reading check_range(Number number) {
    if (isinf(number.nearest))
        return READING_TOO_LARGE;
    return number.nearest == 0 && number_sign(number) ? READING_TOO_SMALL : READING_DONE;
}

static Reading read_decimal(Arena *arena, const char *text, const char *end, Number *number) {
    Numeral numeral;
    if (!take_apart(text, end, &numeral))
        return READING_MALFORMED;
    Reading reading = evaluate(arena, &numeral, number);
    reading = reading == READING_DONE ? check_range(*number) : reading;
    if (reading == READING_DONE && names_double(&numeral))
        *number = number_of_double(arena, number->nearest);
    return reading;
}

static Reading read_fraction(Arena *arena, const char *text, const char *slash, const char *end,
                             Number *number) {
    Numeral above, below;
    if (!take_apart(text, slash, &above) || !take_apart(slash + 1, end, &below))
        return READING_MALFORMED;
    if (below.digit_count == 0)
        return READING_DIVIDES_BY_ZERO;
    Number numerator, denominator;
    Reading reading = evaluate(arena, &above, &numerator);
    reading = reading == READING_DONE ? evaluate(arena, &below, &denominator) : reading;
    if (reading != READING_DONE)
        return reading;
    *number = number_divide(arena, numerator, denominator);
    reading = check_range(*number);
    return reading == READING_DONE && !number_can_be_saved(*number) ? READING_TOO_LONG : reading;
}

Reading number_read(Arena *arena, const char *text, size_t length, Number *number) {
    if (length > NUMBER_LENGTH_LIMIT)
        return READING_TOO_LONG;
    const char *slash = memchr(text, '/', length), *end = text + length;
    Arena scratch = {0};
    Number read = {0};
    const Reading reading = slash ? read_fraction(&scratch, text, slash, end, &read)
                                  : read_decimal(&scratch, text, end, &read);
    if (reading == READING_DONE)
        *number = number_copy(arena, read);
    arena_free(&scratch);
    return reading;
}

bool number_text_is_double(const char *text, size_t length) {
    Numeral numeral;
    return take_apart(text, text + length, &numeral) && names_double(&numeral);
}

/* ---- Decimals ---- */

/* Sets out digits of which `whole` stand before the point. That count may be negative, or more than
 * there are. */
static const char *set_out(Arena *arena, bool is_negative, const char *digits, int whole) {
    static const char ZEROS[] = "000000000";
    const char *sign = is_negative ? "-" : "";
    const int count = (int)strlen(digits);
    const size_t room = (size_t)count + 24;
    char *text = arena_new(arena, room, 1);
    if (whole > 16 || whole < -3 || whole - count > 9)
        snprintf(text, room, "%s%c%s%se%d", sign, digits[0], count > 1 ? "." : "", digits + 1,
                 whole - 1);
    else if (whole <= 0)
        snprintf(text, room, "%s0.%.*s%s", sign, -whole, ZEROS, digits);
    else if (whole < count)
        snprintf(text, room, "%s%.*s.%s", sign, whole, digits, digits + whole);
    else
        snprintf(text, room, "%s%s%.*s", sign, digits, whole - count, ZEROS);
    return text;
}

/* The first so many digits of a number that is not 0. */
typedef struct {
    Natural digits; /* the number's size is about this times 10^exponent */
    int exponent;
    bool is_exact;
    Natural power; /* 10^|exponent| */
} Leading;

/* The bit counts give the power of ten to within one, and a second try mends a wrong guess. */
static Leading leading_digits(Arena *arena, Number number, int count, bool rounds) {
    const Natural numerator = number_numerator(arena, number),
                  denominator = number_denominator(arena, number);
    const double bits =
        (double)natural_bit_count(numerator) - (double)natural_bit_count(denominator) - 1;
    const Natural too_many = natural_power(arena, 10, (unsigned)count);
    for (int exponent = (int)floor(bits * log10(2)) + 1 - count;; exponent++) {
        const Natural power = natural_power(arena, 10, (unsigned)abs(exponent));
        const Natural above = exponent < 0 ? natural_multiply(arena, numerator, power) : numerator;
        const Natural below =
            exponent > 0 ? natural_multiply(arena, denominator, power) : denominator;
        Natural rest, digits = natural_divide(arena, above, below, &rest);
        if (natural_compare(digits, too_many) >= 0)
            continue;
        if (rounds && natural_compare(natural_shift_left(arena, rest, 1), below) >= 0)
            digits = natural_add(arena, digits, natural_of(arena, 1));
        return (Leading){digits, exponent, rest.count == 0, power};
    }
}

static size_t length_without_zeros(const char *digits) {
    size_t length = strlen(digits);
    while (digits[length - 1] == '0')
        length--;
    return length;
}

static const char *leading_text(Arena *arena, int sign, Leading leading, bool keeps_zeros) {
    const char *digits = natural_text(arena, leading.digits);
    const size_t count = strlen(digits), kept = keeps_zeros ? count : length_without_zeros(digits);
    return set_out(arena, sign < 0, memcpy(arena_new(arena, kept + 1, 1), digits, kept),
                   (int)count + leading.exponent);
}

int number_magnitude(Number number) {
    Arena scratch = {0};
    const int magnitude = leading_digits(&scratch, number, 1, false).exponent;
    arena_free(&scratch);
    return magnitude;
}

Number number_rounded(Arena *arena, Number number, int digits) {
    if (number_sign(number) == 0)
        return number;
    const Leading leading = leading_digits(arena, number, digits, true);
    return scaled(arena, number_sign(number), leading.digits, leading.power, leading.exponent);
}

DecimalForm number_rounded_form(Arena *arena, Number number, int digits) {
    if (number_sign(number) == 0)
        return (DecimalForm){0, 1};
    const Leading leading = leading_digits(arena, number, digits, true);
    const char *text = natural_text(arena, leading.digits);
    return (DecimalForm){(int)strlen(text) - 1 + leading.exponent, (int)length_without_zeros(text)};
}

const char *number_rounded_text(Arena *arena, Number number, int digits) {
    if (number_sign(number) == 0)
        return "0";
    return leading_text(arena, number_sign(number), leading_digits(arena, number, digits, true),
                        false);
}

/* ---- Writing ---- */

bool number_is_small_fraction(Number number) {
    return !number.digits && abs(number.numerator) <= 99999 && number.denominator <= 9999;
}

bool number_is_simple(Number number) {
    if (number_is_small_fraction(number))
        return true;
    Arena scratch = {0};
    const bool is_short = leading_digits(&scratch, number, MOST_TYPED_DIGITS, false).is_exact;
    arena_free(&scratch);
    return is_short;
}

static void write_in(Arena *arena, Number number, Buffer *text) {
    const int sign = number_sign(number);
    const Leading typed = leading_digits(arena, number, MOST_TYPED_DIGITS, false);
    if (typed.is_exact) {
        buffer_add(text, leading_text(arena, sign, typed, false));
    } else if (number_is_double(number)) {
        const Leading printed = leading_digits(arena, number, DBL_DECIMAL_DIG, true);
        buffer_add(text, leading_text(arena, sign, printed, true));
    } else { /* even a whole number, which without its "/1" would be taken for a double */
        buffer_format(text, "%s%s/%s", sign < 0 ? "-" : "",
                      natural_text(arena, number_numerator(arena, number)),
                      natural_text(arena, number_denominator(arena, number)));
    }
}

void number_write(Number number, Buffer *text) {
    Arena scratch = {0};
    if (number_sign(number) == 0)
        buffer_add(text, "0");
    else
        write_in(&scratch, number, text);
    arena_free(&scratch);
}

void vector_write(Vector point, bool spatial, Buffer *text) {
    for (int axis = 0; axis < 2 + spatial; axis++) {
        buffer_add(text, axis ? ", " : "(");
        number_write(vector_at(point, axis), text);
    }
    buffer_add(text, ")");
}

bool number_can_be_saved(Number number) {
    if (check_range(number) != READING_DONE)
        return false;
    /* A limb has under ten digits, so most numbers need not be written out to be sure. */
    if (!number.digits || 10 * (number.digits->numerator.count + number.digits->denominator.count) <
                              NUMBER_LENGTH_LIMIT)
        return true;
    Buffer text = {0};
    number_write(number, &text);
    const bool fits = text.length <= NUMBER_LENGTH_LIMIT;
    buffer_free(&text);
    return fits;
}

bool vector_can_be_saved(Vector point) {
    return number_can_be_saved(point.x) && number_can_be_saved(point.y) &&
           number_can_be_saved(point.z);
}

/* A double that needs fewer than DBL_DIG digits shows them and then zeros, unless it is subnormal
 * and has lost some. */
Phrase double_text(double value) {
    char printed[32];
    for (int count = isnormal(value) ? DBL_DIG : 1; count <= DBL_DECIMAL_DIG; count++) {
        snprintf(printed, sizeof printed, "%.*e", count - 1, fabs(value));
        if (strtod(printed, NULL) == fabs(value))
            break;
    }
    Numeral numeral;
    take_apart(printed, printed + strlen(printed), &numeral);
    Arena scratch = {0};
    const Leading leading = {digits_of(&scratch, &numeral), .exponent = numeral.exponent};
    const Phrase text = phrase_of(
        "%s", value == 0 ? "0" : leading_text(&scratch, value < 0 ? -1 : 1, leading, false));
    arena_free(&scratch);
    return text;
}
