/* Chooses how a number is shown: as a decimal, as a fraction, or rounded, and to how many digits.
 */
#include "number/print.h"

#include "number/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    SHORT_DIGITS = 9,       /* a decimal of so many is printed in full */
    STEADY_DIGITS = 12,     /* and so is one that matches the number this far, after ≈ */
    MOST_WHOLE_DIGITS = 16, /* a whole part of so many is never rounded away */
    LONGEST_TEXT = 32       /* in characters */
};

/* ---- Neighbours ---- */

void neighbours_add(Arena *arena, Neighbours *set, Number number) {
    if (set->count == set->capacity) {
        Number *items = arena_new(arena, set->capacity = 2 * set->count + 8, sizeof *items);
        for (size_t i = 0; i < set->count; i++)
            items[i] = set->items[i];
        set->items = items;
    }
    set->items[set->count++] = number;
}

void neighbours_add_vector(Arena *arena, Neighbours *set, Vector point) {
    for (int axis = 0; axis < 3; axis++)
        if (number_sign(vector_at(point, axis))) /* nothing else prints like 0 */
            neighbours_add(arena, set, vector_at(point, axis));
}

static int compare(const void *a, const void *b) {
    return number_compare(*(const Number *)a, *(const Number *)b);
}

void neighbours_sort(Neighbours *set) {
    if (set->count > 1)
        qsort(set->items, set->count, sizeof *set->items, compare);
}

/* How many of the set are below the number, or with an `order` of 1, below or equal to it. */
static size_t count_before(const Neighbours *set, Number number, int order) {
    size_t first = 0;
    for (size_t end = set->count; first < end;) {
        const size_t middle = first + (end - first) / 2;
        if (number_compare(set->items[middle], number) < order)
            first = middle + 1;
        else
            end = middle;
    }
    return first;
}

int neighbours_digits(const Neighbours *set, Number number) {
    if (!set || number_sign(number) == 0)
        return 1;
    const size_t nearest[] = {count_before(set, number, 0) - 1, count_before(set, number, 1)};
    Arena scratch = {0};
    const int magnitude = number_rounded_form(&scratch, number, 1).magnitude;
    int digits = 1;
    for (int side = 0; side < 2; side++) {
        if (nearest[side] >= set->count) /* past either end */
            continue;
        const Number gap = number_subtract(&scratch, number, set->items[nearest[side]]);
        const int needed = magnitude + 1 - number_magnitude(gap);
        digits = needed > digits ? needed : digits;
    }
    arena_free(&scratch);
    /* Numbers that start alike, as map coordinates do, say something only where they differ. They
     * get three digits of the difference, and not just one, unless that makes them very long. */
    return digits >= USUAL_DIGITS && digits + 2 <= STEADY_DIGITS ? digits + 2 : digits;
}

/* ---- One number ---- */

static int larger(int a, int b) {
    return a > b ? a : b;
}

/* Shortens a long text by leaving out its middle, since nearly equal numbers differ at their ends.
 * It says how many digits are left out, or 1 + 1e-40 would look like 1 + 1e-50. */
static Phrase shortened(const char *text) {
    if (strlen(text) <= LONGEST_TEXT)
        return phrase_of("%s", text);
    const size_t tail = strcspn(text, "e") - 4;
    const size_t point = strcspn(text, "."); /* it must stay, or the number's size is lost */
    const size_t head = point > 7 && point + 2 < tail ? point + 2 : 9;
    return phrase_of("%.*s…(%zu)…%s", (int)head, text, tail - head, text + tail);
}

static Printed as_decimal(Arena *arena, Number number, int digits) {
    /* 12.3450000000000006 is shown as 12.345, and not rounded any further. */
    const DecimalForm steady = number_rounded_form(arena, number, STEADY_DIGITS);
    const int whole_digits = steady.magnitude + 1;
    if (whole_digits <= MOST_WHOLE_DIGITS)
        digits = larger(digits, whole_digits);
    /* A large number keeps its hundredths, as an answer worked out by hand would. */
    if (whole_digits + 2 <= STEADY_DIGITS)
        digits = larger(digits, whole_digits + 2);
    if (steady.digit_count <= SHORT_DIGITS)
        digits = larger(digits, steady.digit_count);
    const Number shown = number_rounded(arena, number, digits);
    return (Printed){shortened(number_rounded_text(arena, number, digits)),
                     number_equal(shown, number), digits, shown};
}

static bool print_as_given(Number number, Printed *printed) {
    Buffer text = {0};
    number_write(number, &text);
    const bool fits = text.length <= LONGEST_TEXT;
    if (fits)
        *printed = (Printed){phrase_of("%s", text.bytes), true, MOST_TYPED_DIGITS, number};
    buffer_free(&text);
    return fits;
}

Printed number_printed(Arena *arena, Number number, PrintStyle style, int digits) {
    Printed printed;
    if (style == PRINT_GIVEN && print_as_given(number, &printed))
        return printed;
    digits = larger(digits, style == PRINT_GIVEN ? MOST_TYPED_DIGITS : USUAL_DIGITS);
    printed = as_decimal(arena, number, digits);
    if ((!printed.is_exact || style == PRINT_SHARE) && number_is_small_fraction(number) &&
        !number_is_whole(number))
        printed = (Printed){phrase_of("%d/%d", number.numerator, number.denominator), true, digits,
                            number};
    if (style == PRINT_SIGNED && number_sign(number) > 0)
        printed.phrase = phrase_of("+%s", printed.phrase.text);
    return printed;
}

Phrase number_text(Number number, PrintStyle style, const Neighbours *set) {
    Arena scratch = {0};
    const Printed printed = number_printed(&scratch, number, style, neighbours_digits(set, number));
    arena_free(&scratch);
    return printed.is_exact ? printed.phrase : phrase_of("≈%s", printed.phrase.text);
}

Phrase decimal_aside(Number number) {
    const Phrase text = number_text(number, PRINT_PLAIN, NULL);
    if (!strchr(text.text, '/') || strlen(text.text) <= strlen("25/3"))
        return (Phrase){""};
    Arena scratch = {0};
    const Phrase decimal = as_decimal(&scratch, number, USUAL_DIGITS).phrase;
    arena_free(&scratch);
    return phrase_of(" ≈ %s", decimal.text);
}

Phrase vector_text(Vector point, bool spatial, PrintStyle style, const Neighbours *set) {
    Phrase items[3];
    for (int axis = 0; axis < 2 + spatial; axis++)
        items[axis] = number_text(vector_at(point, axis), style, set);
    return phrase_tuple(items, 2 + spatial);
}
