/* Names the mistake in a program without seeing its code.
 *
 * For a triangle test it is enough to count which kinds of point get wrong answers, for each
 * winding. Mistakes in a split hide one another, so they must be found together: a split is written
 * here with each usual mistake as a choice, every combination is run, and the one whose answers
 * best match the program's is taken to be what the program does. */
#include "checker/mistakes.h"

#include "checker/families.h"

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
    [MISTAKE_HEIGHTS_ADDED] = {"the heights added in t",
                               "The heights have opposite signs, so the whole change along the "
                               "edge is their difference: t = ha / (ha - hb)."},
    [MISTAKE_SWAPPED] = {"the pieces swapped",
                         "The positive piece comes first. It is on the left, looking from Q to R "
                         "with y up, where (R - Q) × (V - Q) is positive."},
};

/* ---- Triangles ---- */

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

/* A winding's answers on the boundary are evidence only if its other answers are right. */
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

/* ---- Splits ---- */

/* One way to write the edge-by-edge split. The first choice of each kind is the right one. */
typedef struct {
    enum { CLOSING_RIGHT, CLOSING_UNCUT, CLOSING_LOSES_LAST, CLOSING_LOSES_FIRST } closing;
    enum {
        ZERO_IN_BOTH,
        ZERO_IS_POSITIVE, /* these two are right too: the vertex comes back as a cut point */
        ZERO_IS_NEGATIVE,
        ZERO_IN_NEITHER,
        ZERO_IN_POSITIVE_ONLY,
        ZERO_IN_NEGATIVE_ONLY
    } zero;
    enum { CUT_RIGHT, CUT_FROM_FAR_END, CUT_BACKWARDS, CUT_BACKWARDS_FROM_FAR_END, CUT_BY_SUM } cut;
    bool swaps;
} Variant;

/* A departure from the usual split must explain this many more answers, or it fitted by chance. */
enum { COST_OF_CHOICE = 5 };

static void add(CaseAnswer *answer, Variant variant, int piece, hp_vec2 p) {
    Piece *to = &answer->pieces[variant.swaps ? 1 - piece : piece];
    to->points[to->count++] = p;
}

static int side_of(Variant variant, double height) {
    if (height != 0)
        return height > 0 ? 1 : -1;
    return (variant.zero == ZERO_IS_POSITIVE) - (variant.zero == ZERO_IS_NEGATIVE);
}

static void add_vertex(CaseAnswer *answer, Variant variant, int side, hp_vec2 p) {
    const bool in_both = variant.zero == ZERO_IN_BOTH;
    if (side ? side > 0 : in_both || variant.zero == ZERO_IN_POSITIVE_ONLY)
        add(answer, variant, POSITIVE_PIECE, p);
    if (side ? side < 0 : in_both || variant.zero == ZERO_IN_NEGATIVE_ONLY)
        add(answer, variant, NEGATIVE_PIECE, p);
}

static void add_cut(CaseAnswer *answer, Variant variant, hp_vec2 a, hp_vec2 b, double ha,
                    double hb) {
    const double true_t = ha / (ha - hb);
    const double choices[] = {[CUT_RIGHT] = true_t,
                              [CUT_FROM_FAR_END] = 1 - true_t,
                              [CUT_BACKWARDS] = -true_t,
                              [CUT_BACKWARDS_FROM_FAR_END] = true_t - 1,
                              [CUT_BY_SUM] = ha == -hb ? 0 : ha / (ha + hb)};
    const double t = choices[variant.cut];
    const hp_vec2 cut = {a.x + t * (b.x - a.x), a.y + t * (b.y - a.y)};
    add(answer, variant, POSITIVE_PIECE, cut);
    add(answer, variant, NEGATIVE_PIECE, cut);
}

static CaseAnswer imitate(const Case *test, Variant variant) {
    CaseAnswer answer = {0};
    for (size_t i = 0; i < test->count; i++) {
        const hp_vec2 a = case_corner(test, i), b = case_corner(test, i + 1);
        const double ha = case_height(test, i), hb = case_height(test, i + 1);
        const bool is_last = i + 1 == test->count;
        if (!(is_last && variant.closing == CLOSING_LOSES_LAST) &&
            !(i == 0 && variant.closing == CLOSING_LOSES_FIRST))
            add_vertex(&answer, variant, side_of(variant, ha), a);
        if (side_of(variant, ha) * side_of(variant, hb) < 0 &&
            (!is_last || variant.closing == CLOSING_RIGHT))
            add_cut(&answer, variant, a, b, ha, hb);
    }
    return answer;
}

/* How many of the answers the variant gives too, less the cost of its choices. */
static int score(const Cases *cases, const CaseAnswer *said, Variant variant) {
    int sum =
        -COST_OF_CHOICE * (!!variant.closing + !!variant.zero + !!variant.cut + variant.swaps);
    for (size_t i = 0; i < cases->count; i++) {
        const CaseAnswer imitated = imitate(&cases->at[i], variant);
        sum += answers_match(&imitated, &said[i]);
    }
    return sum;
}

/* The fit need not be perfect, since a program may have another fault too, or a shortcut that gets
 * some cases right. The variant must give most of the program's wrong answers, and the program most
 * of the variant's. */
static bool is_convincing(const Cases *cases, const CaseAnswer *said, Variant variant) {
    int wrong = 0, foretold = 0, explained = 0;
    for (size_t i = 0; i < cases->count; i++) {
        const CaseAnswer imitated = imitate(&cases->at[i], variant);
        const bool is_wrong = !answer_is_right(&cases->at[i], &said[i]);
        wrong += is_wrong;
        foretold += !answer_is_right(&cases->at[i], &imitated);
        explained += is_wrong && answers_match(&imitated, &said[i]);
    }
    return 2 * explained > wrong && 2 * explained > foretold;
}

/* Finds the best fit, and returns false if even that does not explain most of the wrong answers. */
static bool find_variant(const Cases *cases, const CaseAnswer *said, Variant *variant) {
    *variant = (Variant){0};
    int best = score(cases, said, *variant);
    Variant tried;
    for (tried.closing = 0; tried.closing <= CLOSING_LOSES_FIRST; tried.closing++)
        for (tried.zero = 0; tried.zero <= ZERO_IN_NEGATIVE_ONLY; tried.zero++)
            for (tried.cut = 0; tried.cut <= CUT_BY_SUM; tried.cut++)
                for (int swaps = 0; swaps < 2; swaps++) {
                    tried.swaps = swaps;
                    const int points = score(cases, said, tried);
                    *variant = points > best ? tried : *variant;
                    best = points > best ? points : best;
                }
    return is_convincing(cases, said, *variant);
}

static unsigned mistakes_of(Variant variant) {
    return (unsigned)(variant.closing != CLOSING_RIGHT) << MISTAKE_CLOSING_EDGE |
           (unsigned)(variant.zero >= ZERO_IN_NEITHER) << MISTAKE_VERTEX_DROPPED |
           (unsigned)(variant.cut != CUT_RIGHT)
               << (variant.cut == CUT_BY_SUM ? MISTAKE_HEIGHTS_ADDED : MISTAKE_WRONG_END) |
           (unsigned)variant.swaps << MISTAKE_SWAPPED;
}

static unsigned find_in_splits(const Cases *cases, const CaseAnswer *said) {
    Variant variant;
    return find_variant(cases, said, &variant) ? mistakes_of(variant) : 0;
}

/* ---- Either problem ---- */

static bool never_varies(const Cases *cases, const CaseAnswer *said) {
    for (size_t i = 1; i < cases->count; i++)
        if (!answers_match(&said[0], &said[i]))
            return false;
    return true;
}

unsigned mistakes_find(const Cases *cases, const CaseAnswer *said) {
    if (never_varies(cases, said))
        return 1u << MISTAKE_ONE_ANSWER;
    return (cases->at->problem == PROBLEM_TRIANGLE ? find_in_triangles : find_in_splits)(cases,
                                                                                         said);
}
