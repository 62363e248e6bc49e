/* Makes cases by rejection sampling: it draws them at random on a small grid, and keeps those that
 * the problem puts in the wanted family. So a family is defined in one place, which also serves to
 * keep a case in its family while it shrinks. */
#include "checker/families.h"

#include "base/dice.h"

#include <math.h>

enum { TRIES_PER_SHAPE = 20, LARGEST_REACH = 9, NUDGED_REACH = 4 };

/* ---- Whether a case belongs ---- */

/* Whether the polygon is strictly convex with that winding, or for a winding of 0, has no area. */
static bool turns(const hp_vec2 *at, size_t count, int winding) {
    for (size_t i = 0; i < count; i++)
        for (size_t k = 2; k < count; k++) {
            const double cross = plain_cross(at[i], at[(i + 1) % count], at[(i + k) % count]);
            if ((cross > 0) - (cross < 0) != winding)
                return false;
        }
    return true;
}

static Case divided(Case test, double shift, double divisor) {
    for (hp_vec2 *p = test.points; p < test.points + test.total; p++)
        *p = (hp_vec2){(p->x + shift) / divisor, (p->y + shift) / divisor};
    return test;
}

/* A program that cuts coordinates to whole numbers should get a wrong answer, by which its mistake
 * can be named, and not a division by 0. */
static bool survives_truncation(const Case *test) {
    hp_vec2 at[3];
    for (size_t i = 0; i < 3; i++)
        at[i] = (hp_vec2){trunc(test->points[i].x), trunc(test->points[i].y)};
    return plain_cross(at[0], at[1], at[2]) != 0;
}

/* The same as family_holds, for shapes that are known to be convex. */
static bool belongs(const Case *test) {
    const Family *family = case_family(test);
    if (family->fineness != IN_QUARTERS)
        return test->problem->family_of(test) ==
               (family->fineness == IN_WHOLES ? test->family : family->source);
    if (case_is_whole(test) || !survives_truncation(test))
        return false;
    const Case whole = divided(*test, 0, 0.25);
    const int source = test->problem->family_of(&whole);
    return source != NO_FAMILY && !test->problem->families[source].is_strict;
}

bool family_holds(const Case *test) {
    const hp_vec2 *at = test->points;
    const double cross = plain_cross(at[0], at[1], at[2]);
    return turns(at, test->count, (cross > 0) - (cross < 0)) &&
           turns(at + test->count, test->total - test->count, 1) && belongs(test);
}

/* ---- Drawing cases ---- */

static hp_vec2 random_point(Dice *dice, int reach) {
    const int x = dice_roll(dice, -reach, reach);
    return (hp_vec2){x, dice_roll(dice, -reach, reach)};
}

/* Points seldom come in a convex order, so they are sorted by their direction from the first. */
static void draw_polygon(Dice *dice, int reach, int winding, hp_vec2 *at, size_t count) {
    do
        for (size_t i = 0; i < count; i++) {
            const hp_vec2 p = random_point(dice, reach);
            size_t place = i;
            for (; place > 1 && winding * plain_cross(at[0], at[place - 1], p) < 0; place--)
                at[place] = at[place - 1];
            at[place] = p;
        }
    while (!turns(at, count, winding));
}

/* Half of the windows with four corners are upright rectangles, as on a screen. */
static void draw_window(Dice *dice, hp_vec2 *at, size_t count) {
    const int reach = dice_roll(dice, 2, LARGEST_REACH);
    if (count != 4 || dice_roll(dice, 0, 1)) {
        draw_polygon(dice, reach, 1, at, count);
        return;
    }
    do {
        at[0] = random_point(dice, reach);
        at[2] = random_point(dice, reach);
        at[1] = (hp_vec2){at[2].x, at[0].y};
        at[3] = (hp_vec2){at[0].x, at[2].y};
    } while (!turns(at, count, 1));
}

static void draw_others(Dice *dice, int reach, Case *test) {
    if (test->total - test->count > 2) {
        draw_window(dice, test->points + test->count, test->total - test->count);
        return;
    }
    for (size_t i = test->count; i < test->total; i++) {
        const bool is_on_corner = dice_roll(dice, 0, 3) == 0;
        test->points[i] = is_on_corner ? test->points[dice_roll(dice, 0, (int)test->count - 1)]
                                       : random_point(dice, reach);
    }
}

static void nudge(Dice *dice, hp_vec2 *p) {
    const int direction = dice_roll(dice, 0, 3);
    *(direction / 2 ? &p->x : &p->y) += ldexp(direction % 2 ? 1 : -1, -dice_roll(dice, 10, 12));
}

/* Makes `test` from a case in whole numbers, and returns whether to keep it. */
static bool finish(Dice *dice, const Case *whole, int number, Case *test) {
    const Fineness fineness = case_family(whole)->fineness;
    *test = fineness == IN_QUARTERS ? divided(*whole, 0, number % 3 == 2 ? 2 : 4) : *whole;
    if (!belongs(test))
        return false;
    if (fineness == NUDGED)
        nudge(dice, &test->points[test->count]);
    else if (fineness == IN_TENTHS)
        *test = divided(*test, LARGEST_REACH, 10);
    return test->problem->is_wanted(test, number);
}

static Case draw_case(Dice *dice, Case whole, int number) {
    const Problem *problem = whole.problem;
    const Family *family = case_family(&whole);
    whole.count = family->has_no_area ? 3 : (size_t)dice_roll(dice, 3, problem->most_corners);
    whole.total =
        whole.count + (size_t)dice_roll(dice, problem->fewest_others, problem->most_others);
    for (Case test;;) {
        const int reach = dice_roll(dice, (int)whole.count - 1,
                                    family->fineness == NUDGED ? NUDGED_REACH : LARGEST_REACH);
        const int winding = family->has_no_area ? 0 : dice_roll(dice, 0, 1) * 2 - 1;
        draw_polygon(dice, reach, winding, whole.points, whole.count);
        for (int tries = 0; tries < TRIES_PER_SHAPE; tries++) {
            draw_others(dice, reach, &whole);
            if (finish(dice, &whole, number, &test))
                return test;
        }
    }
}

Cases family_cases(Case blank, uint64_t seed) {
    Dice dice = {seed ^ (uint64_t)blank.family << 56};
    Cases cases = {0};
    for (int number = 0; number < CASES_PER_FAMILY; number++) {
        const Case test = draw_case(&dice, blank, number);
        cases_add(&cases, &test);
    }
    cases_sort(&cases);
    return cases;
}
