#include "report/neighbours.h"

#include "base/memory.h"

#include <stdlib.h>

/* The number rounded, and what that left over: two cut points can round to one double. */
typedef struct Neighbour {
    hp_value high, low;
} Neighbour;

static Neighbour neighbour_of(Ratio number) {
    const hp_value high = ratio_value(number);
    return (Neighbour){high, high.exact
                                 ? hp_value_of(0)
                                 : ratio_value(ratio_subtract(number, ratio_of_value(high)))};
}

static void add(Neighbours *set, Neighbour number) {
    set->items = memory_reserve(set->items, &set->capacity, set->count + 1, sizeof number);
    set->items[set->count++] = number;
}

void neighbours_add(Neighbours *set, Ratio number) {
    add(set, neighbour_of(number));
}

void neighbours_add_point(Neighbours *set, hp_vec3 point) {
    for (int axis = 0; axis < 3; axis++)
        if (hp_coordinate(point, axis) != 0) /* nothing else prints like 0 */
            add(set, (Neighbour){.high = hp_value_of(hp_coordinate(point, axis))});
}

static int compare_values(hp_value a, hp_value b) {
    if (a.exponent == b.exponent || a.fraction * b.fraction <= 0)
        return hp_compare(a.fraction, b.fraction);
    return (a.exponent > b.exponent) == (a.fraction > 0) ? 1 : -1;
}

static int compare(const void *first, const void *second) {
    const Neighbour *a = first, *b = second;
    const int order = compare_values(a->high, b->high);
    return order ? order : compare_values(a->low, b->low);
}

void neighbours_sort(Neighbours *set) {
    if (set->count > 1)
        qsort(set->items, set->count, sizeof *set->items, compare);
}

void neighbours_free(Neighbours *set) {
    free(set->items);
    *set = (Neighbours){0};
}

/* How many compare with the number as less than `order`. */
static size_t count_before(const Neighbours *set, Neighbour number, int order) {
    size_t first = 0;
    for (size_t end = set->count; first < end;) {
        const size_t middle = first + (end - first) / 2;
        if (compare(&set->items[middle], &number) < order)
            first = middle + 1;
        else
            end = middle;
    }
    return first;
}

static Ratio difference(hp_value a, hp_value b) {
    return ratio_subtract(ratio_of_value(a), ratio_of_value(b));
}

int neighbours_digits(const Neighbours *set, Ratio number) {
    if (!set || number.top.sign == 0)
        return 1;
    const Neighbour own = neighbour_of(number);
    const size_t nearest[] = {count_before(set, own, 0) - 1, count_before(set, own, 1)};
    int digits = 1;
    for (int side = 0; side < 2; side++) {
        if (nearest[side] >= set->count) /* past either end */
            continue;
        const Neighbour other = set->items[nearest[side]];
        const Ratio gap =
            ratio_add(difference(own.high, other.high), difference(own.low, other.low));
        const int needed = ratio_decimal(number, 1).exponent + 1 - ratio_magnitude(gap);
        digits = needed > digits ? needed : digits;
    }
    return digits;
}
