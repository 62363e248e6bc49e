/* The split's specification, written out in GMP's rationals for the library to be held to. */
#include "reference.h"

#include <stdlib.h>
#include <string.h>

#include "oracle.h"

static void measure(Reference *reference, const Polygon *polygon, const OraclePlane *plane) {
    mpq_t height, peak;
    mpq_inits(height, peak, NULL);
    for (size_t i = 0; i < polygon->count; i++) {
        oracle_height(height, plane, polygon->at[i]);
        reference->signs[i] = mpq_sgn(height);
        int order = i == 0 ? 1 : mpq_cmp(height, peak) * reference->up;
        if (order == 0)
            order = compare_points(&polygon->at[i], &polygon->at[reference->highest]);
        if (order > 0) {
            reference->highest = i;
            mpq_set(peak, height);
        }
    }
    mpq_clears(height, peak, NULL);
}

/* Spells the signs with one letter for each run off the plane and for each point on it. */
static void spell(char *word, const Polygon *polygon, const int *signs) {
    for (size_t i = 0; i < polygon->count; i++) {
        const size_t next = (i + 1) % polygon->count;
        if (signs[i] != signs[next] ||
            (signs[i] == 0 && !same_point(polygon->at[i], polygon->at[next])))
            *word++ = "-0+"[signs[i] + 1];
    }
    *word = '\0';
}

static bool is_irregular(const Polygon *polygon, const int *signs) {
    /* The words that a split convex polygon can spell, from any start. */
    static const char splits[] = " +- -+ +0- 0-+ -+0 +-0 -0+ 0+- +0-0 0-0+ -0+0 0+0- ";
    char word[POLYGON_ROOM + 1];
    spell(word, polygon, signs);
    if (!strchr(word, '+') || !strchr(word, '-'))
        return strpbrk(word, "+-") && strpbrk(strpbrk(word, "+-") + 1, "+-");
    const size_t length = strlen(word);
    for (const char *found = strstr(splits, word); found; found = strstr(found + 1, word))
        if (found[-1] == ' ' && found[length] == ' ')
            return false;
    return true;
}

static void add(Polygon *polygon, hp_vec3 p) {
    polygon->at[polygon->count++] = p;
}

/* Marks the run, then deals out the vertices in one lap, as a textbook clipper does. */
static void divide(Reference *reference, const Polygon *polygon, const OraclePlane *plane) {
    const size_t count = polygon->count;
    const int *signs = reference->signs;
    bool in_run[POLYGON_ROOM] = {false};
    for (size_t i = reference->highest; signs[i] != -reference->up; i = (i + 1) % count)
        in_run[i] = true;
    for (size_t i = reference->highest; signs[i] != -reference->up; i = (i + count - 1) % count)
        in_run[i] = true;

    Polygon run = {0}, rest = {0};
    mpq_t t;
    mpq_init(t);
    for (size_t i = 0; i < count; i++) {
        const size_t next = (i + 1) % count;
        add(in_run[i] ? &run : &rest, polygon->at[i]);
        if (in_run[i] != in_run[next]) {
            const hp_vec3 cut = oracle_cut(t, plane, polygon->at[i], polygon->at[next]);
            add(&run, cut);
            add(&rest, cut);
            add(&reference->outcome.intersection, cut);
        }
    }
    mpq_clear(t);
    reference->outcome.positive = without_repeats(reference->up > 0 ? &run : &rest);
    reference->outcome.negative = without_repeats(reference->up > 0 ? &rest : &run);
}

static void touch(Reference *reference, const Polygon *polygon, bool above) {
    const size_t count = polygon->count;
    const int *signs = reference->signs;
    Polygon zeros = {0}, ends = {0};
    for (size_t i = 0; i < count; i++) {
        if (signs[i] == 0)
            add(&zeros, polygon->at[i]);
        if (signs[i] == 0 && (signs[(i + 1) % count] || signs[(i + count - 1) % count]))
            add(&ends, polygon->at[i]);
    }
    const size_t points = without_repeats(&zeros).count;
    qsort(ends.at, ends.count, sizeof *ends.at, compare_points);

    Outcome *outcome = &reference->outcome;
    if (points > 0)
        add(&outcome->intersection, ends.at[0]);
    if (points > 1)
        add(&outcome->intersection, ends.at[ends.count - 1]);
    const hp_configuration strict = above ? HP_POSITIVE_SIDE_STRICT : HP_NEGATIVE_SIDE_STRICT;
    outcome->configuration = (hp_configuration)(strict + outcome->intersection.count);
    outcome->intersects = points > 0;
    *(above ? &outcome->positive : &outcome->negative) = without_repeats(polygon);
}

static void decide(Reference *reference, const Polygon *polygon, const OraclePlane *plane) {
    bool above = false, below = false;
    for (size_t i = 0; i < polygon->count; i++) {
        above |= reference->signs[i] > 0;
        below |= reference->signs[i] < 0;
    }
    reference->outcome =
        (Outcome){.configuration = above ? HP_SPLIT_BY_PLANE : HP_COINCIDENT_WITH_PLANE,
                  .intersects = true,
                  .irregular = is_irregular(polygon, reference->signs)};
    if (above && below)
        divide(reference, polygon, plane);
    else if (above || below)
        touch(reference, polygon, above);
}

Reference reference_split(const Polygon *polygon, const hp_plane *plane) {
    Reference reference = {.outcome = {.status = HP_ERROR_ZERO_NORMAL}};
    OraclePlane exact;
    oracle_plane_init(&exact, plane);
    reference.axis = oracle_largest(exact.normal[0], exact.normal[1], exact.normal[2]);
    reference.up = mpq_sgn(exact.normal[reference.axis]);
    if (reference.up != 0) {
        measure(&reference, polygon, &exact);
        decide(&reference, polygon, &exact);
    }
    oracle_plane_clear(&exact);
    return reference;
}
