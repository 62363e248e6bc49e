/* Names the mistake in a program without seeing its code.
 *
 * Each problem has its algorithm written once more, with the usual slips as choices. Slips hide one
 * another, so they must be found together: every single slip is tried, then every two, then every
 * three, until some give the program's own wrong answers. A false name is worse than none, so if
 * several guesses fit equally well, only what they share is named. */
#include "checker/mistakes.h"

#include "base/memory.h"

#include <math.h>

// clang-format off
const Mistake MISTAKES[MISTAKE_COUNT] = {
    [MISTAKE_ONE_ANSWER] = {"the same answer every time",
        "Is the function still to be written, is an old build running, or is a comparison the "
        "wrong way round?"},
    [MISTAKE_WHOLE_COORDINATES] = {"coordinates cut to whole numbers",
        "A coordinate may be a number such as 2.25. Keep it in a double or a float all the way, "
        "and look for an int among the parameters too."},
    [MISTAKE_WHOLE_CROSSES] = {"cross products cut to whole numbers",
        "A cross product, height or area such as -0.75 becomes 0 in an int, and loses its sign. "
        "Keep it in a double or a float."},
    [MISTAKE_X_AND_Y] = {"x and y swapped",
        "Some points are taken as (y, x). Check the order of the arguments, and of what is "
        "returned."},
    [MISTAKE_FEW_DIGITS] = {"the answer rounded too far",
        "An answer may be only 0.002 off. Divide in doubles or floats, and print at least three "
        "decimals."},
    [MISTAKE_TOLERANCE] = {"a tolerance that is too large",
        "A point that is only near a line is treated as on it. Compare with 0, or with a number "
        "no larger than 1e-6, and do not round first."},
    [MISTAKE_ROUNDING] = {"rounding",
        "The program is right wherever arithmetic is exact. Here a point is so near a line that "
        "rounding, or a tolerance, decides its side."},
    [MISTAKE_REFUSES] = {"rounding, or a condition too many",
        "Every wrong answer refuses a point that counts. Roots and angles round, so a sum of them "
        "needs doubles, and a tolerance of 1e-6. Cross products need neither. If the program has "
        "no such sum, look for a condition that refuses too much."},
    [MISTAKE_INVERTED] = {"inside and outside swapped",
        "The answer is 1 for a point inside, where no two cross products have opposite signs."},
    [MISTAKE_BOX] = {"only the bounding box used",
        "The least and greatest x and y are not enough, since an edge may slant. Take a cross "
        "product with each edge."},
    [MISTAKE_ONE_WINDING] = {"one winding assumed",
        "Reversing the order of the corners changes the sign of every cross product, and of the "
        "whole area. The program must allow for both."},
    [MISTAKE_BOUNDARY_LEFT_OUT] = {"the boundary left out",
        "On an edge a cross product is exactly 0, and the program refuses some such points that "
        "count. Look at each < and >. Counting a ray's crossings needs a separate test for P on "
        "an edge."},
    [MISTAKE_BOUNDARY_COUNTED] = {"the boundary counted in",
        "On an edge a cross product is exactly 0, and the program accepts some such points that "
        "this rule leaves out. Look at each <= and >=. Counting a ray's crossings needs a "
        "separate test for P on an edge."},
    [MISTAKE_OTHER_RULE] = {"another boundary rule",
        "The program keeps or drops an edge by its direction, but not as the rule asks. Check "
        "which rule was set, which way y points, and both windings."},
    [MISTAKE_ZERO_IS_ENOUGH] = {"a zero taken for a hit",
        "A cross product of 0 puts P on the edge's whole line. The other two say whether it is "
        "between the edge's ends."},
    [MISTAKE_EDGE_UNTESTED] = {"one edge never tested",
        "All of AB, BC and CA count. With weights, the third is 1 - u - v, and it must not be "
        "negative either."},
    [MISTAKE_WRONG_ORDER] = {"the weights in the wrong order",
        "A corner's weight comes from the edge opposite it: A's from BC, B's from CA, and C's "
        "from AB. Print them in that order."},
    [MISTAKE_UNSIGNED] = {"areas without their signs",
        "When P is beyond an edge, the opposite corner's weight is negative. Take no absolute "
        "values."},
    [MISTAKE_NEGATED] = {"the signs reversed",
        "The whole area must be taken the same way round as its three parts. It is their sum."},
    [MISTAKE_UNDIVIDED] = {"the areas not divided by the whole",
        "A weight is a share of the whole area, so the three add up to 1."},
    [MISTAKE_HALF] = {"areas mixed with doubled areas",
        "A cross product is twice an area. Halve the parts and the whole, or neither."},
    [MISTAKE_CLOSING_EDGE] = {"the closing edge forgotten",
        "A polygon of n vertices has n edges. The last runs from the last vertex back to the "
        "first: take the next index as (i + 1) % n."},
    [MISTAKE_VERTEX_DROPPED] = {"a vertex on the line dropped",
        "A vertex of height 0 belongs to both sides of the line."},
    [MISTAKE_CUT_DROPPED] = {"a cut point left out",
        "An edge that crosses the line, in either direction, gives a cut point to each side."},
    [MISTAKE_CUT_MISPLACED] = {"a cut point out of order",
        "The cut point of an edge comes after the edge's start, and before its end."},
    [MISTAKE_WRONG_END] = {"t taken from the wrong end",
        "With heights ha at A and hb at B, t = ha / (ha - hb) is measured from A, so the cut "
        "point is A + t (B - A)."},
    [MISTAKE_HEIGHTS_ADDED] = {"the heights added in t",
        "The heights have opposite signs, so the whole change along the edge is their "
        "difference: t = ha / (ha - hb)."},
    [MISTAKE_T_IS_ZERO] = {"t always 0",
        "Each cut point is at the start of its edge. t lies between 0 and 1, so an int, or a "
        "division of ints, makes it 0."},
    [MISTAKE_SWAPPED] = {"the pieces swapped",
        "The positive piece comes first. It is on the left, looking from Q to R with y up, where "
        "(R - Q) × (V - Q) is positive."},
    [MISTAKE_WINDOW_EDGE] = {"the window's closing edge forgotten",
        "A window of m corners has m edges. The last runs from the last corner back to the first."},
    [MISTAKE_NOT_PASSED_ON] = {"only one edge of the window used",
        "Each edge of the window must cut what the edge before it left, and not the first "
        "polygon again."},
};
// clang-format on

/* ---- Slips in reading and writing points, which any problem may have ---- */

static hp_vec2 truncated(hp_vec2 p) {
    return (hp_vec2){trunc(p.x), trunc(p.y)};
}

static hp_vec2 floored(hp_vec2 p) {
    return (hp_vec2){floor(p.x), floor(p.y)};
}

static hp_vec2 rounded(hp_vec2 p) {
    return (hp_vec2){round(p.x), round(p.y)};
}

static hp_vec2 rounded_to_even(hp_vec2 p) {
    return (hp_vec2){rint(p.x), rint(p.y)};
}

static hp_vec2 in_tenths(hp_vec2 p) {
    return (hp_vec2){rint(p.x * 10) / 10, rint(p.y * 10) / 10};
}

static hp_vec2 in_hundredths(hp_vec2 p) {
    return (hp_vec2){rint(p.x * 100) / 100, rint(p.y * 100) / 100};
}

static hp_vec2 swapped(hp_vec2 p) {
    return (hp_vec2){p.y, p.x};
}

enum { CORNERS = 1, OTHERS = 2, ANSWER = 4 };

/* In a guess, their bits follow those of the problem's own slips. */
static const struct {
    hp_vec2 (*change)(hp_vec2 p);
    unsigned where;
    MistakeId mistake;
} POINT_SLIPS[] = {
    {truncated, CORNERS | OTHERS, MISTAKE_WHOLE_COORDINATES},
    {truncated, CORNERS, MISTAKE_WHOLE_COORDINATES},
    {truncated, OTHERS, MISTAKE_WHOLE_COORDINATES},
    {truncated, ANSWER, MISTAKE_WHOLE_COORDINATES},
    {floored, CORNERS | OTHERS, MISTAKE_WHOLE_COORDINATES},
    {rounded, CORNERS | OTHERS, MISTAKE_WHOLE_COORDINATES},
    {rounded_to_even, CORNERS | OTHERS, MISTAKE_WHOLE_COORDINATES},
    {in_tenths, ANSWER, MISTAKE_FEW_DIGITS},
    {in_hundredths, ANSWER, MISTAKE_FEW_DIGITS},
    {rounded_to_even, ANSWER, MISTAKE_FEW_DIGITS},
    {swapped, CORNERS, MISTAKE_X_AND_Y},
    {swapped, OTHERS, MISTAKE_X_AND_Y},
    {swapped, ANSWER, MISTAKE_X_AND_Y},
};

static void change_points(uint64_t slips, unsigned where, hp_vec2 *points, size_t count) {
    for (size_t slip = 0; slips >> slip; slip++)
        if (slips >> slip & 1 && POINT_SLIPS[slip].where & where)
            for (size_t i = 0; i < count; i++)
                points[i] = POINT_SLIPS[slip].change(points[i]);
}

static bool imitate(Case test, Guess guess, CaseAnswer *answer) {
    const uint64_t slips = guess.slips >> test.problem->slip_count;
    change_points(slips, CORNERS, test.points, test.count);
    change_points(slips, OTHERS, test.points + test.count, test.total - test.count);
    *answer = (CaseAnswer){0};
    const bool is_known = test.problem->imitate(&test, guess, answer);
    for (size_t i = 0; i < test.problem->piece_count; i++)
        change_points(slips, ANSWER, answer->pieces[i].points, answer->pieces[i].count);
    return is_known;
}

/* ---- The search ---- */

enum { MOST_SLIPS = 3, NO_FIT = 1 << 30 };

/* A cross product of 15/16 that counts as 0 is taken as the sign of an int, and no tolerance. */
static const double LARGEST_TOLERANCE = 0.93;

typedef struct {
    const Problem *problem;
    const Trial *trials, *end;
    int wrong;
    int best;          /* the least misfit so far */
    unsigned mistakes; /* that every guess with that misfit has */
} Search;

/* The least that would account for every wrong answer, or one that is too large. */
static double tolerance_needed(const Search *search, Guess guess) {
    double most = 0;
    for (const Trial *at = search->trials; at < search->end && most <= LARGEST_TOLERANCE; at++)
        most = at->is_wrong ? fmax(most, search->problem->nearness(&at->test, guess)) : most;
    return most;
}

/* Counts the wrong answers, or the right ones, that the guess does not give. It stops past `most`.
 * A program with a tolerance may still refuse some near points, as by a bounding box. */
static int count_misses(const Search *search, Guess guess, bool of_wrong, int most) {
    int misses = 0, unknown = 0;
    for (const Trial *at = search->trials; at < search->end && misses <= most; at++) {
        if (at->is_wrong != of_wrong ||
            (!of_wrong && guess.tolerance > 0 && case_family(&at->test)->fineness == NUDGED))
            continue;
        CaseAnswer answer;
        if (imitate(at->test, guess, &answer))
            misses += !answers_match(&answer, &at->said);
        else if (of_wrong && ++unknown > search->wrong / 2)
            return NO_FIT;
    }
    return misses;
}

/* A yes or no often agrees by chance, so there the fit must be perfect. Wrong numbers do not, so a
 * guess need give only nearly all of them, and a shortcut may get half of its cases right. */
static int misfit(const Search *search, Guess guess) {
    const int room = problem_is_yes_or_no(search->problem) ? 0 : search->wrong;
    const int most = room / 20 < search->best ? room / 20 : search->best;
    const int unexplained = count_misses(search, guess, true, most);
    if (unexplained > most)
        return NO_FIT;
    const int spared = count_misses(search, guess, false, room);
    return spared > room ? NO_FIT : unexplained + spared;
}

static void try_guess(Search *search, Guess guess, unsigned mistakes) {
    const int misses = misfit(search, guess);
    if (misses < search->best)
        search->mistakes = mistakes;
    else if (misses == search->best)
        search->mistakes &= mistakes;
    search->best = misses < search->best ? misses : search->best;
}

/* In a polygon the nearest vertex need not be the one that went wrong, so if the tolerance is the
 * only mistake, every sixteenth is tried too. */
static void try_tolerances(Search *search, Guess guess, unsigned mistakes) {
    guess.tolerance = tolerance_needed(search, guess);
    if (guess.tolerance <= LARGEST_TOLERANCE)
        try_guess(search, guess, mistakes);
    const bool is_alone = mistakes == 1u << MISTAKE_TOLERANCE;
    for (int step = 1; is_alone && search->problem->piece_count && step < 15; step++)
        try_guess(search, (Guess){guess.slips, step / 16.0}, mistakes);
}

/* The next larger number that has as many bits set. */
static uint64_t next_choice(uint64_t bits) {
    const uint64_t lowest = bits & -bits, carried = bits + lowest;
    return carried | (bits ^ carried) / lowest >> 2;
}

/* Unless the top-left rule was asked for, keeping only some edges is a plainer mistake. */
static unsigned mistakes_of(const Case *test, Guess guess) {
    const Problem *problem = test->problem;
    const size_t own = problem->slip_count;
    unsigned mistakes = 0;
    for (size_t slip = 0; guess.slips >> slip; slip++)
        if (guess_has(guess, slip))
            mistakes |=
                1u << (slip < own ? problem->slips[slip] : (int)POINT_SLIPS[slip - own].mistake);
    if (mistakes & 1u << MISTAKE_OTHER_RULE && test->rule != RULE_TOP_LEFT) {
        mistakes ^= 1u << MISTAKE_OTHER_RULE;
        mistakes |= 1u << (test->rule == RULE_STRICT ? MISTAKE_BOUNDARY_COUNTED
                                                     : MISTAKE_BOUNDARY_LEFT_OUT);
    }
    return mistakes & ~(1u << NO_MISTAKE);
}

static unsigned search_in(const Trial *trials, size_t count) {
    Search search = {trials->test.problem, trials, trials + count, .best = NO_FIT};
    for (size_t i = 0; i < count; i++)
        search.wrong += trials[i].is_wrong;
    const size_t choices = search.problem->slip_count + COUNT_OF(POINT_SLIPS);
    for (int slips = 1; slips <= MOST_SLIPS && search.wrong && search.best == NO_FIT; slips++)
        for (Guess guess = {.slips = (1u << slips) - 1}; !(guess.slips >> choices);
             guess.slips = next_choice(guess.slips)) {
            const unsigned mistakes = mistakes_of(&trials->test, guess);
            (mistakes & 1u << MISTAKE_TOLERANCE ? try_tolerances : try_guess)(&search, guess,
                                                                              mistakes);
        }
    return search.mistakes;
}

/* Rounding cannot be imitated. But where it spoils a sum of areas or angles, it loses points in
 * both windings, and gains none. */
static bool only_refuses(const Trials *trials) {
    bool loses[2] = {false, false};
    for (const Trial *at = trials->at; at < trials->at + trials->count; at++) {
        const hp_vec2 *corners = at->test.points;
        if (at->is_wrong && at->said.is_inside)
            return false;
        loses[plain_cross(corners[0], corners[1], corners[2]) > 0] |= at->is_wrong;
    }
    return problem_is_yes_or_no(trials->at->test.problem) && loses[0] && loses[1];
}

unsigned mistakes_find(const Trials *trials) {
    bool varies = false;
    size_t whole = 0;
    for (size_t i = 0; i < trials->count; i++) {
        varies = varies || !answers_match(&trials->at->said, &trials->at[i].said);
        whole += case_family(&trials->at[i].test)->fineness == IN_WHOLES;
    }
    if (!varies)
        return 1u << MISTAKE_ONE_ANSWER;
    /* An unknown fault with fractions should not hide a known one that whole numbers show. */
    unsigned mistakes = search_in(trials->at, trials->count);
    mistakes = mistakes ? mistakes : search_in(trials->at, whole);
    return !mistakes && only_refuses(trials) ? 1u << MISTAKE_REFUSES : mistakes;
}

const char *rule_that_fits(const Trials *trials) {
    static const struct {
        Rule rule;
        bool y_down;
        const char *flags;
    } rules[] = {{RULE_INCLUSIVE, false, "--rule inclusive"},
                 {RULE_STRICT, false, "--rule strict"},
                 {RULE_TOP_LEFT, false, "--rule top-left, with y up"},
                 {RULE_TOP_LEFT, true, "--rule top-left --y-down"}};
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        bool fits = true;
        for (size_t k = 0; fits && k < trials->count; k++) {
            Case test = trials->at[k].test;
            test.rule = rules[i].rule;
            test.y_down = rules[i].y_down;
            fits = answer_is_right(&test, &trials->at[k].said);
        }
        if (fits)
            return rules[i].flags;
    }
    return NULL;
}
