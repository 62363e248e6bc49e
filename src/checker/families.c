/* Cases are drawn at random on small grids, and kept if they belong to the family. */
#include "checker/families.h"

#include "base/dice.h"
#include "checker/answer.h"

enum { CASES_PER_FAMILY = 100, LARGEST_REACH = 9, TRIES_PER_SHAPE = 20 };

const Family FAMILIES[FAMILY_COUNT] = {
    [FAMILY_COUNTER_CLOCKWISE] = {PROBLEM_TRIANGLE, "counter-clockwise", "three-sides", false},
    [FAMILY_CLOCKWISE] = {PROBLEM_TRIANGLE, "clockwise", "either-way-round", false},
    [FAMILY_ON_EDGE] = {PROBLEM_TRIANGLE, "on an edge", "three-sides", false},
    [FAMILY_ON_VERTEX] = {PROBLEM_TRIANGLE, "on a vertex", "three-sides", false},
    [FAMILY_ON_EXTENSION] = {PROBLEM_TRIANGLE, "on an edge's extension", "three-sides", false},
    [FAMILY_FLAT_TRIANGLE] = {PROBLEM_TRIANGLE, "no area", "weights", true},
    [FAMILY_ROUNDED_POINT] = {PROBLEM_TRIANGLE, "within rounding of an edge", "doubles", true},
    [FAMILY_MISS] = {PROBLEM_SPLIT, "a miss", "heights", false},
    [FAMILY_PLAIN_CUT] = {PROBLEM_SPLIT, "a plain cut", "crossing", false},
    [FAMILY_CLOSING_EDGE] = {PROBLEM_SPLIT, "the closing edge", "edge-by-edge", false},
    [FAMILY_THROUGH_VERTEX] = {PROBLEM_SPLIT, "through a vertex", "edge-by-edge", false},
    [FAMILY_ALONG_EDGE] = {PROBLEM_SPLIT, "along an edge", "nine-configurations", false},
    [FAMILY_FLAT_POLYGON] = {PROBLEM_SPLIT, "no area", "edge-by-edge", true},
    [FAMILY_ROUNDED_LINE] = {PROBLEM_SPLIT, "within rounding of an edge", "doubles", true},
};

static FamilyId family_of_triangle(const Case *question) {
    const hp_location at = case_locate(question);
    if (at.degenerate)
        return FAMILY_FLAT_TRIANGLE;
    if (at.place == HP_ON_EDGE || at.place == HP_ON_VERTEX)
        return at.place == HP_ON_EDGE ? FAMILY_ON_EDGE : FAMILY_ON_VERTEX;
    if (at.signs[0] * at.signs[1] * at.signs[2] == 0)
        return FAMILY_ON_EXTENSION;
    return case_winding(question) > 0 ? FAMILY_COUNTER_CLOCKWISE : FAMILY_CLOCKWISE;
}

/* Whether every corner is on that side of every edge that it does not end. 0 asks for no area. */
static bool turns(const Case *question, int winding) {
    for (size_t i = 0; i < question->count; i++)
        for (size_t k = 2; k < question->count; k++) {
            const double cross = plain_cross(case_corner(question, i), case_corner(question, i + 1),
                                             case_corner(question, i + k));
            if ((cross > 0) - (cross < 0) != winding)
                return false;
        }
    return true;
}

static FamilyId family_of_split(const Case *question) {
    const hp_line line = question->line;
    if ((line.q.x == line.r.x && line.q.y == line.r.y) || !turns(question, case_winding(question)))
        return FAMILY_COUNT;
    if (case_winding(question) == 0)
        return FAMILY_FLAT_POLYGON;
    const CaseAnswer right = answer_right(question);
    if (!piece_is_clear(&right.pieces[0]) || !piece_is_clear(&right.pieces[1]))
        return FAMILY_COUNT;
    size_t zeros = 0;
    for (size_t i = 0; i < question->count; i++)
        zeros += case_height(question, i) == 0;
    if (!right.pieces[0].count || !right.pieces[1].count)
        return zeros == 0 ? FAMILY_MISS : zeros == 1 ? FAMILY_THROUGH_VERTEX : FAMILY_ALONG_EDGE;
    if (zeros)
        return FAMILY_THROUGH_VERTEX;
    return case_height(question, question->count - 1) * case_height(question, 0) < 0
               ? FAMILY_CLOSING_EDGE
               : FAMILY_PLAIN_CUT;
}

FamilyId family_of(const Case *question) {
    const bool is_triangle = question->problem == PROBLEM_TRIANGLE;
    if (!case_is_whole(*question))
        return is_triangle ? FAMILY_ROUNDED_POINT : FAMILY_ROUNDED_LINE;
    return is_triangle ? family_of_triangle(question) : family_of_split(question);
}

static hp_vec2 random_point(Dice *dice, int reach) {
    const int x = dice_roll(dice, -reach, reach);
    return (hp_vec2){x, dice_roll(dice, -reach, reach)};
}

/* Points seldom come in a convex order, so they are sorted by their direction from the first. */
static void draw_corners(Dice *dice, int reach, bool is_flat, Case *question) {
    const int winding = is_flat ? 0 : dice_roll(dice, 0, 1) * 2 - 1;
    hp_vec2 *at = question->corners;
    do
        for (size_t i = 0; i < question->count; i++) {
            const hp_vec2 p = random_point(dice, reach);
            size_t place = i;
            for (; place > 1 && winding * plain_cross(at[0], at[place - 1], p) < 0; place--)
                at[place] = at[place - 1];
            at[place] = p;
        }
    while (!turns(question, winding));
}

/* Chance alone would give few points inside a triangle, and few in line with a flat one but
 * beyond it. */
static bool is_wanted(const Case *question, FamilyId family, int number) {
    if (family == FAMILY_COUNTER_CLOCKWISE || family == FAMILY_CLOCKWISE) {
        if ((case_locate(question).place == HP_INSIDE) != (number % 2 == 0))
            return false;
    } else if (family == FAMILY_FLAT_TRIANGLE && number % 4) {
        const hp_location at = case_locate(question);
        return !at.signs[0] && !at.signs[1] && !at.signs[2] &&
               (at.place == HP_OUTSIDE) == (number % 4 == 1);
    }
    return family_of(question) == family;
}

static Case draw_whole_case(Dice *dice, FamilyId family, int number) {
    const bool is_flat = family == FAMILY_FLAT_TRIANGLE || family == FAMILY_FLAT_POLYGON;
    Case question = {.problem = FAMILIES[family].problem, .count = 3};
    if (question.problem == PROBLEM_SPLIT && !is_flat)
        question.count = (size_t)dice_roll(dice, 3, CASE_CORNER_LIMIT);
    const int reach = dice_roll(dice, (int)question.count - 1, LARGEST_REACH);
    int tries = 0;
    do {
        if (tries++ % TRIES_PER_SHAPE == 0)
            draw_corners(dice, reach, is_flat, &question);
        for (size_t i = question.count; i < case_point_count(&question); i++) {
            const bool is_on_corner = dice_roll(dice, 0, 3) == 0;
            *case_point(&question, i) =
                is_on_corner ? question.corners[dice_roll(dice, 0, (int)question.count - 1)]
                             : random_point(dice, reach);
        }
    } while (!is_wanted(&question, family, number));
    return question;
}

/* In tenths, a point that is on an edge on paper is seldom on it in doubles. */
static Case in_tenths(Case question) {
    for (size_t i = 0; i < case_point_count(&question); i++) {
        hp_vec2 *p = case_point(&question, i);
        *p = (hp_vec2){(p->x + LARGEST_REACH) / 10, (p->y + LARGEST_REACH) / 10};
    }
    return question;
}

static bool fools_plain_doubles(const Case *question) {
    bool is_inside = true;
    for (size_t i = 0; i < question->count; i++)
        is_inside &=
            case_winding(question) * plain_cross(case_corner(question, i),
                                                 case_corner(question, i + 1), question->probe) >=
            0;
    return is_inside != answer_right(question).is_inside;
}

static Case draw_case(Dice *dice, FamilyId family, int number) {
    if (family == FAMILY_ROUNDED_LINE)
        return in_tenths(draw_whole_case(dice, FAMILY_ALONG_EDGE, number));
    if (family != FAMILY_ROUNDED_POINT)
        return draw_whole_case(dice, family, number);
    /* Plain doubles are usually lucky, so some cases are chosen because they are not. */
    Case question;
    do
        question = in_tenths(draw_whole_case(dice, FAMILY_ON_EDGE, number));
    while (number % 4 == 0 && !fools_plain_doubles(&question));
    return question;
}

void family_add_cases(FamilyId family, uint64_t seed, Cases *cases) {
    Dice dice = {seed ^ (uint64_t)family << 56};
    for (int number = 0; number < CASES_PER_FAMILY; number++) {
        const Case question = draw_case(&dice, family, number);
        cases_add(cases, &question);
    }
}
