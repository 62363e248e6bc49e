#include "checker/mistakes.h"

#include "checker/families.h"
#include "checker/imitation.h"

const Mistake MISTAKES[MISTAKE_COUNT] = {
    [MISTAKE_ONE_ANSWER] = {"the same answer every time",
                            "Is the function still to be written, or is an old build running?"},
    [MISTAKE_ONE_WINDING] = {"one winding assumed",
                             "Inside a counter-clockwise triangle the three cross products are "
                             "positive, and inside a clockwise one they are negative. Ask whether "
                             "they agree."},
    [MISTAKE_BOUNDARY_LEFT_OUT] = {"the boundary left out",
                                   "On an edge a cross product is 0, which agrees with either "
                                   "sign. P is outside only if one is positive and another is "
                                   "negative."},
    [MISTAKE_ZERO_IS_ENOUGH] = {"a zero taken for a hit",
                                "A cross product of 0 puts P on the edge's whole line. The other "
                                "two say whether it is between the edge's ends."},
    [MISTAKE_CLOSING_EDGE] = {"the closing edge forgotten",
                              "A polygon of n vertices has n edges. The last runs from the last "
                              "vertex back to the first: take the next index as (i + 1) % n."},
    [MISTAKE_VERTEX_DROPPED] = {"a vertex on the line dropped",
                                "A vertex of height 0 belongs to both pieces."},
    [MISTAKE_WRONG_END] = {"t taken from the wrong end",
                           "With heights ha at A and hb at B, t = ha / (ha - hb) is measured from "
                           "A, so the cut point is A + t (B - A)."},
    [MISTAKE_SWAPPED] = {"the pieces swapped",
                         "The positive piece comes first. It is on the left, looking from Q to R "
                         "with y up, where (R - Q) × (V - Q) is positive."},
};

static bool never_varies(const Cases *cases, const CaseAnswer *said) {
    for (size_t i = 1; i < cases->count; i++)
        if (!answers_match(&said[0], &said[i]))
            return false;
    return true;
}

/* The answers for triangles of one winding, by where P is. */
typedef struct {
    int inside, inside_refused, boundary_refused, extension_accepted, outside_accepted;
} Tally;

static Tally tally(const Cases *cases, const CaseAnswer *said, int winding) {
    Tally sum = {0};
    for (size_t i = 0; i < cases->count; i++) {
        if (case_winding(&cases->at[i]) != winding)
            continue;
        const hp_place place = case_locate(&cases->at[i]).place;
        sum.inside += place == HP_INSIDE;
        if (place != HP_OUTSIDE)
            *(place == HP_INSIDE ? &sum.inside_refused : &sum.boundary_refused) +=
                !said[i].is_inside;
        else if (family_of(&cases->at[i]) == FAMILY_ON_EXTENSION)
            sum.extension_accepted += said[i].is_inside;
        else
            sum.outside_accepted += said[i].is_inside;
    }
    return sum;
}

/* The boundary says nothing unless the plain cases of that winding are right. */
static unsigned find_in_triangles(const Cases *cases, const CaseAnswer *said) {
    const Tally tallies[] = {tally(cases, said, 1), tally(cases, said, -1)};
    unsigned found = 0;
    for (size_t i = 0; i < 2; i++) {
        const Tally own = tallies[i], other = tallies[1 - i];
        if (own.inside_refused || own.outside_accepted)
            continue;
        found |= (unsigned)(other.inside_refused == other.inside) << MISTAKE_ONE_WINDING;
        found |= (unsigned)(own.boundary_refused > 0) << MISTAKE_BOUNDARY_LEFT_OUT;
        found |= (unsigned)(own.extension_accepted > 0) << MISTAKE_ZERO_IS_ENOUGH;
    }
    return found;
}

static unsigned mistakes_of(Habits habits) {
    return (unsigned)(habits.closing != CLOSING_RIGHT) << MISTAKE_CLOSING_EDGE |
           (unsigned)(habits.zero >= ZERO_IN_NEITHER) << MISTAKE_VERTEX_DROPPED |
           (unsigned)(habits.cut != CUT_RIGHT) << MISTAKE_WRONG_END |
           (unsigned)habits.swaps << MISTAKE_SWAPPED;
}

static unsigned find_in_splits(const Cases *cases, const CaseAnswer *said) {
    Habits habits;
    return imitation_find(cases, said, &habits) ? mistakes_of(habits) : 0;
}

unsigned mistakes_find(const Cases *cases, const CaseAnswer *said) {
    if (never_varies(cases, said))
        return 1u << MISTAKE_ONE_ANSWER;
    return (cases->at->problem == PROBLEM_TRIANGLE ? find_in_triangles : find_in_splits)(cases,
                                                                                         said);
}
