/* Makes cases by rejection sampling: it draws them at random on a small grid, and keeps those that
 * family_of puts in the wanted family. So a family is defined in one place, which also serves to
 * score a case and to keep it in its family while it shrinks. */
#include "checker/families.h"

#include "base/dice.h"

enum { CASES_PER_FAMILY = 100, LARGEST_REACH = 9, TRIES_PER_SHAPE = 20 };

const Family FAMILIES[FAMILY_COUNT] = {
    [FAMILY_COUNTER_CLOCKWISE] = {PROBLEM_TRIANGLE, "counter-clockwise", "three-sides", false},
    [FAMILY_CLOCKWISE] = {PROBLEM_TRIANGLE, "clockwise", "either-way-round", false},
    [FAMILY_ON_EDGE] = {PROBLEM_TRIANGLE, "on an edge", "three-sides", false},
    [FAMILY_ON_VERTEX] = {PROBLEM_TRIANGLE, "on a vertex", "three-sides", false},
    [FAMILY_ON_EXTENSION] = {PROBLEM_TRIANGLE, "on an edge's extension", "three-sides", false},
    [FAMILY_DEGENERATE_TRIANGLE] = {PROBLEM_TRIANGLE, "no area", "weights", true},
    [FAMILY_ROUNDED_POINT] = {PROBLEM_TRIANGLE, "within rounding of an edge", "doubles", true},
    [FAMILY_MISS] = {PROBLEM_SPLIT, "a miss", "heights", false},
    [FAMILY_PLAIN_CUT] = {PROBLEM_SPLIT, "a plain cut", "crossing", false},
    [FAMILY_CLOSING_EDGE] = {PROBLEM_SPLIT, "the closing edge", "edge-by-edge", false},
    [FAMILY_THROUGH_VERTEX] = {PROBLEM_SPLIT, "through a vertex", "edge-by-edge", false},
    [FAMILY_ALONG_EDGE] = {PROBLEM_SPLIT, "along an edge", "nine-configurations", false},
    [FAMILY_DEGENERATE_POLYGON] = {PROBLEM_SPLIT, "no area", "edge-by-edge", true},
    [FAMILY_ROUNDED_LINE] = {PROBLEM_SPLIT, "within rounding of an edge", "doubles", true},
};

/* ---- Which family a case is in ---- */

static FamilyId family_of_triangle(const Case *test) {
    const hp_location at = case_locate(test);
    if (at.degenerate)
        return FAMILY_DEGENERATE_TRIANGLE;
    if (at.place == HP_ON_EDGE || at.place == HP_ON_VERTEX)
        return at.place == HP_ON_EDGE ? FAMILY_ON_EDGE : FAMILY_ON_VERTEX;
    if (at.signs[0] * at.signs[1] * at.signs[2] == 0)
        return FAMILY_ON_EXTENSION;
    return case_winding(test) > 0 ? FAMILY_COUNTER_CLOCKWISE : FAMILY_CLOCKWISE;
}

/* Whether the polygon is strictly convex with that winding, or for a winding of 0, has no area. */
static bool turns(const Case *test, int winding) {
    for (size_t i = 0; i < test->count; i++)
        for (size_t k = 2; k < test->count; k++) {
            const double cross = plain_cross(case_corner(test, i), case_corner(test, i + 1),
                                             case_corner(test, i + k));
            if ((cross > 0) - (cross < 0) != winding)
                return false;
        }
    return true;
}

static FamilyId family_of_split(const Case *test) {
    const hp_line line = test->line;
    if ((line.q.x == line.r.x && line.q.y == line.r.y) || !turns(test, case_winding(test)))
        return FAMILY_COUNT;
    if (case_winding(test) == 0)
        return FAMILY_DEGENERATE_POLYGON;
    const CaseAnswer right = right_answer(test);
    if (!piece_is_clear(&right.pieces[0]) || !piece_is_clear(&right.pieces[1]))
        return FAMILY_COUNT;
    size_t zeros = 0;
    for (size_t i = 0; i < test->count; i++)
        zeros += case_height(test, i) == 0;
    if (!right.pieces[0].count || !right.pieces[1].count)
        return zeros == 0 ? FAMILY_MISS : zeros == 1 ? FAMILY_THROUGH_VERTEX : FAMILY_ALONG_EDGE;
    if (zeros)
        return FAMILY_THROUGH_VERTEX;
    return case_height(test, test->count - 1) * case_height(test, 0) < 0 ? FAMILY_CLOSING_EDGE
                                                                         : FAMILY_PLAIN_CUT;
}

FamilyId family_of(const Case *test) {
    const bool is_triangle = test->problem == PROBLEM_TRIANGLE;
    if (!case_is_whole(*test))
        return is_triangle ? FAMILY_ROUNDED_POINT : FAMILY_ROUNDED_LINE;
    return is_triangle ? family_of_triangle(test) : family_of_split(test);
}

/* ---- Drawing cases ---- */

static hp_vec2 random_point(Dice *dice, int reach) {
    const int x = dice_roll(dice, -reach, reach);
    return (hp_vec2){x, dice_roll(dice, -reach, reach)};
}

/* Points seldom come in a convex order, so they are sorted by their direction from the first. */
static void draw_corners(Dice *dice, int reach, bool is_degenerate, Case *test) {
    const int winding = is_degenerate ? 0 : dice_roll(dice, 0, 1) * 2 - 1;
    hp_vec2 *at = test->corners;
    do
        for (size_t i = 0; i < test->count; i++) {
            const hp_vec2 p = random_point(dice, reach);
            size_t place = i;
            for (; place > 1 && winding * plain_cross(at[0], at[place - 1], p) < 0; place--)
                at[place] = at[place - 1];
            at[place] = p;
        }
    while (!turns(test, winding));
}

/* Chance alone would give few points inside a triangle, and few in line with a degenerate one but
 * beyond it. */
static bool is_wanted(const Case *test, FamilyId family, int number) {
    if (family == FAMILY_COUNTER_CLOCKWISE || family == FAMILY_CLOCKWISE) {
        if ((case_locate(test).place == HP_INSIDE) != (number % 2 == 0))
            return false;
    } else if (family == FAMILY_DEGENERATE_TRIANGLE && number % 4) {
        const hp_location at = case_locate(test);
        return !at.signs[0] && !at.signs[1] && !at.signs[2] &&
               (at.place == HP_OUTSIDE) == (number % 4 == 1);
    }
    return family_of(test) == family;
}

static Case draw_whole_case(Dice *dice, FamilyId family, int number) {
    const bool is_degenerate =
        family == FAMILY_DEGENERATE_TRIANGLE || family == FAMILY_DEGENERATE_POLYGON;
    Case test = {.problem = FAMILIES[family].problem, .count = 3};
    if (test.problem == PROBLEM_SPLIT && !is_degenerate)
        test.count = (size_t)dice_roll(dice, 3, CASE_CORNER_LIMIT);
    const int reach = dice_roll(dice, (int)test.count - 1, LARGEST_REACH);
    int tries = 0;
    do {
        if (tries++ % TRIES_PER_SHAPE == 0)
            draw_corners(dice, reach, is_degenerate, &test);
        for (size_t i = test.count; i < case_point_count(&test); i++) {
            const bool is_on_corner = dice_roll(dice, 0, 3) == 0;
            *case_point(&test, i) = is_on_corner
                                        ? test.corners[dice_roll(dice, 0, (int)test.count - 1)]
                                        : random_point(dice, reach);
        }
    } while (!is_wanted(&test, family, number));
    return test;
}

/* In tenths, a point that is on an edge on paper is seldom on it in doubles. */
static Case in_tenths(Case test) {
    for (size_t i = 0; i < case_point_count(&test); i++) {
        hp_vec2 *p = case_point(&test, i);
        *p = (hp_vec2){(p->x + LARGEST_REACH) / 10, (p->y + LARGEST_REACH) / 10};
    }
    return test;
}

static bool fools_plain_doubles(const Case *test) {
    bool is_inside = true;
    for (size_t i = 0; i < test->count; i++)
        is_inside &= case_winding(test) *
                         plain_cross(case_corner(test, i), case_corner(test, i + 1), test->probe) >=
                     0;
    return is_inside != right_answer(test).is_inside;
}

static Case draw_case(Dice *dice, FamilyId family, int number) {
    if (family == FAMILY_ROUNDED_LINE)
        return in_tenths(draw_whole_case(dice, FAMILY_ALONG_EDGE, number));
    if (family != FAMILY_ROUNDED_POINT)
        return draw_whole_case(dice, family, number);
    /* Plain doubles are usually lucky, so some cases are chosen because they are not. */
    Case test;
    do
        test = in_tenths(draw_whole_case(dice, FAMILY_ON_EDGE, number));
    while (number % 4 == 0 && !fools_plain_doubles(&test));
    return test;
}

void family_add_cases(FamilyId family, uint64_t seed, Cases *cases) {
    Dice dice = {seed ^ (uint64_t)family << 56};
    for (int number = 0; number < CASES_PER_FAMILY; number++) {
        const Case test = draw_case(&dice, family, number);
        cases_add(cases, &test);
    }
}
