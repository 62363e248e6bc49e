/* The two problems about a triangle and a point: whether it is inside, and its weights. */
#include "base/memory.h"
#include "checker/mistakes.h"
#include "explain/facts.h"
#include "number/print.h"

#include <math.h>

/* ---- What both need ---- */

static hp_triangle triangle_of(const Case *test) {
    return (hp_triangle){{test->points[0], test->points[1], test->points[2]}};
}

static hp_location locate(const Case *test) {
    const hp_triangle triangle = triangle_of(test);
    hp_location location;
    hp_triangle_locate(&triangle, test->points[3], &location);
    return location;
}

/* These two are exact unless the case is in tenths. */
static double doubled_area(const Case *test) {
    return plain_cross(test->points[0], test->points[1], test->points[2]);
}

static double edge_cross(const Case *test, size_t edge) {
    return plain_cross(case_corner(test, edge), case_corner(test, edge + 1), test->points[3]);
}

static TriangleFacts facts_of(Arena *arena, const Case *test) {
    Vector points[CASE_POINT_LIMIT];
    case_exact(arena, test, points);
    return triangle_facts(arena, points, points[3], false);
}

static Phrase signed_text(Number number) {
    return number_text(number, PRINT_SIGNED, NULL);
}

/* ---- The triangle test: its answer ---- */

static CaseAnswer solve_triangle(const Case *test) {
    if (test->rule != RULE_TOP_LEFT) {
        const hp_place place = locate(test).place;
        return (CaseAnswer){.is_inside = test->rule == RULE_STRICT ? place == HP_INSIDE
                                                                   : place != HP_OUTSIDE};
    }
    Case seen = *test;
    for (size_t i = 0; test->y_down && i < seen.total; i++)
        seen.points[i].y *= -1;
    const hp_triangle triangle = triangle_of(&seen);
    CaseAnswer answer = {0};
    hp_triangle_owns(&triangle, seen.points[3], &answer.is_inside);
    return answer;
}

static const char *conclusion(hp_location at) {
    const int *signs = at.signs;
    if (!signs[0] && !signs[1] && !signs[2])
        return at.place == HP_OUTSIDE
                   ? "The triangle has no area, so signs cannot decide: P is beyond its corners"
                   : "The triangle has no area, and P is on the segment or point that is left";
    switch (at.place) {
    case HP_INSIDE: return "They have one sign, so P is inside";
    case HP_ON_EDGE: return "One is 0 and the others agree, so P is on an edge";
    case HP_ON_VERTEX: return "Two are 0, so P is on a vertex";
    default:
        return signs[0] && signs[1] && signs[2]
                   ? "Their signs differ, so P is outside"
                   : "One is 0, but the others differ in sign, so P is outside";
    }
}

static void explain_triangle(const Case *test, const CaseAnswer *said, Buffer *text) {
    Arena arena = {0};
    const TriangleFacts facts = facts_of(&arena, test);
    buffer_format(text, "%s cross products for AB, BC and CA are %s, %s and %s. %s",
                  case_family(test)->fineness == IN_TENTHS
                      ? "These decimals are read as the nearest doubles, whose exact"
                      : "The",
                  signed_text(facts.crosses[0]).text, signed_text(facts.crosses[1]).text,
                  signed_text(facts.crosses[2]).text, conclusion(facts.location));
    if (facts.place == HP_INSIDE || facts.place == HP_OUTSIDE)
        buffer_add(text, ".");
    else if (test->rule != RULE_TOP_LEFT)
        buffer_add(text,
                   said->is_inside ? ", which the strict rule leaves out." : ", which counts.");
    else
        buffer_format(text,
                      ". By the top-left rule it counts if a tiny move to larger x, then a far "
                      "smaller one to %s y, takes it inside. Here that does%s.",
                      test->y_down ? "larger" : "smaller", said->is_inside ? " not" : "");
    arena_free(&arena);
}

/* ---- The triangle test: its slips ---- */

/* Those for AB, BC and CA stand in that order. */
// clang-format off
enum {
    ONLY_POSITIVE, ONLY_NEGATIVE, MIRRORED_IF_POSITIVE, MIRRORED_IF_NEGATIVE = MIRRORED_IF_POSITIVE + 3,
    INVERTED = MIRRORED_IF_NEGATIVE + 3, ONLY_BOX,
    STRICT, STRICT_IF_POSITIVE, STRICT_IF_NEGATIVE, STRICT_ON_AB, STRICT_ON_BC, STRICT_ON_CA,
    INCLUSIVE, INCLUSIVE_IF_POSITIVE, INCLUSIVE_IF_NEGATIVE,
    TOP_LEFT_Y_UP, TOP_LEFT_Y_DOWN, OPPOSITE_IF_POSITIVE, OPPOSITE_IF_NEGATIVE,
    HIT_ON_ANY, HIT_ON_AB, HIT_ON_BC, HIT_ON_CA,
    UNTESTED_AB, UNTESTED_BC, UNTESTED_CA, EITHER_SIGN, AT_MOST_ONE,
    WHOLE_CROSSES,
    NEAR_BY_CROSS, NEAR_BY_EITHER_SIGN, NEAR_BY_AREAS, NEAR_BY_WEIGHT, NEAR_BY_DISTANCE
};

static const int TRIANGLE_SLIPS[] = {
    [ONLY_POSITIVE] = MISTAKE_ONE_WINDING, MISTAKE_ONE_WINDING,
    [MIRRORED_IF_POSITIVE] = MISTAKE_ONE_WINDING, MISTAKE_ONE_WINDING, MISTAKE_ONE_WINDING,
    [MIRRORED_IF_NEGATIVE] = MISTAKE_ONE_WINDING, MISTAKE_ONE_WINDING, MISTAKE_ONE_WINDING,
    [INVERTED] = MISTAKE_INVERTED,
    [ONLY_BOX] = MISTAKE_BOX,
    [STRICT] = MISTAKE_BOUNDARY_LEFT_OUT, MISTAKE_BOUNDARY_LEFT_OUT, MISTAKE_BOUNDARY_LEFT_OUT,
        MISTAKE_BOUNDARY_LEFT_OUT, MISTAKE_BOUNDARY_LEFT_OUT, MISTAKE_BOUNDARY_LEFT_OUT,
    [INCLUSIVE] = MISTAKE_BOUNDARY_COUNTED, MISTAKE_BOUNDARY_COUNTED, MISTAKE_BOUNDARY_COUNTED,
    [TOP_LEFT_Y_UP] = MISTAKE_OTHER_RULE, MISTAKE_OTHER_RULE, MISTAKE_OTHER_RULE, MISTAKE_OTHER_RULE,
    [HIT_ON_ANY] = MISTAKE_ZERO_IS_ENOUGH, MISTAKE_ZERO_IS_ENOUGH, MISTAKE_ZERO_IS_ENOUGH,
        MISTAKE_ZERO_IS_ENOUGH,
    [UNTESTED_AB] = MISTAKE_EDGE_UNTESTED, MISTAKE_EDGE_UNTESTED, MISTAKE_EDGE_UNTESTED,
    [EITHER_SIGN] = NO_MISTAKE, NO_MISTAKE,
    [WHOLE_CROSSES] = MISTAKE_WHOLE_CROSSES,
    [NEAR_BY_CROSS] = MISTAKE_TOLERANCE, MISTAKE_TOLERANCE, MISTAKE_TOLERANCE, MISTAKE_TOLERANCE,
        MISTAKE_TOLERANCE,
};
// clang-format on

/* Positive on the triangle's side of the edge. */
static double depth(const Case *test, Guess guess, size_t edge) {
    const double area = doubled_area(test);
    double cross = edge_cross(test, edge);
    /* Two weights divided by the area's size change sign, and the third is 1 less their sum. */
    for (size_t third = 0; third < 3; third++)
        if (guess_has(guess, (area < 0 ? MIRRORED_IF_NEGATIVE : MIRRORED_IF_POSITIVE) + third))
            cross = (edge == third ? 2 * area : 0) - cross;
    if (guess_has(guess, NEAR_BY_WEIGHT))
        return cross / area;
    const double inward = area < 0 ? -cross : cross;
    if (guess_has(guess, NEAR_BY_DISTANCE))
        return inward / plain_distance(case_corner(test, edge), case_corner(test, edge + 1));
    return guess_has(guess, WHOLE_CROSSES) ? trunc(inward) : inward;
}

static double nearness_to_boundary(const Case *test, Guess guess) {
    const double a = depth(test, guess, 0), b = depth(test, guess, 1), c = depth(test, guess, 2);
    const double least = fmin(a, fmin(b, c));
    if (least < 0 && guess_has(guess, NEAR_BY_AREAS))
        return -(fmin(a, 0) + fmin(b, 0) + fmin(c, 0));
    return guess_has(guess, NEAR_BY_EITHER_SIGN) ? fmin(fabs(least), fmax(a, fmax(b, c)))
                                                 : fabs(least);
}

static bool keeps_edge(const Case *test, Guess guess, size_t edge) {
    const bool is_negative = doubled_area(test) < 0;
    if (guess_has(guess, STRICT) || guess_has(guess, STRICT_IF_POSITIVE + is_negative) ||
        guess_has(guess, STRICT_ON_AB + edge))
        return false;
    if (guess_has(guess, INCLUSIVE) || guess_has(guess, INCLUSIVE_IF_POSITIVE + is_negative))
        return true;
    const bool has_own_rule = guess_has(guess, TOP_LEFT_Y_UP) || guess_has(guess, TOP_LEFT_Y_DOWN);
    if (!has_own_rule && test->rule != RULE_TOP_LEFT)
        return test->rule == RULE_INCLUSIVE;
    const bool y_down = has_own_rule ? guess_has(guess, TOP_LEFT_Y_DOWN) : test->y_down;
    const hp_vec2 a = case_corner(test, edge), b = case_corner(test, edge + 1);
    const bool is_top_left = (a.y != b.y ? a.y > b.y : (a.x > b.x) != y_down) != is_negative;
    return is_top_left != guess_has(guess, OPPOSITE_IF_POSITIVE + is_negative);
}

static bool imitate_triangle(const Case *test, Guess guess, CaseAnswer *answer) {
    if (guess_has(guess, ONLY_BOX)) {
        const Piece box = piece_box(test->points, 3);
        const hp_vec2 p = test->points[3], low = box.points[0], high = box.points[2];
        answer->is_inside = low.x <= p.x && p.x <= high.x && low.y <= p.y && p.y <= high.y;
        return true;
    }
    const double area = doubled_area(test);
    const bool is_near =
        guess.tolerance > 0 && nearness_to_boundary(test, guess) <= guess.tolerance;
    bool is_within = true, is_behind = true, is_hit = false, tests_all = true;
    for (size_t edge = 0; edge < 3; edge++) {
        if (guess_has(guess, UNTESTED_AB + edge)) {
            tests_all = false;
            continue;
        }
        const double inward = depth(test, guess, edge);
        const bool is_on = inward == 0 || (is_near && inward <= guess.tolerance);
        is_within &= is_on ? keeps_edge(test, guess, edge) : inward > 0;
        is_within &= !guess_has(guess, AT_MOST_ONE) || inward <= fabs(area);
        is_behind &=
            is_on ? keeps_edge(test, guess, edge) != (test->rule == RULE_TOP_LEFT) : inward < 0;
        is_hit |= is_on && (guess_has(guess, HIT_ON_ANY) || guess_has(guess, HIT_ON_AB + edge));
    }
    is_within |= is_behind && guess_has(guess, EITHER_SIGN);
    answer->is_inside =
        is_hit || (is_within && !guess_has(guess, area < 0 ? ONLY_POSITIVE : ONLY_NEGATIVE));
    answer->is_inside ^= guess_has(guess, INVERTED);
    /* Only lost fractions can leave no positive side, and programs differ on what to do then. */
    return area != 0 && !(is_behind && tests_all);
}

/* ---- The triangle test: its cases ---- */

// clang-format off
enum { COUNTER_CLOCKWISE, CLOCKWISE, ON_EDGE, ON_VERTEX, ON_EXTENSION, BETWEEN, JUST_OUTSIDE, NO_AREA, ROUNDED };

static const Family TRIANGLE_FAMILIES[] = {
    [COUNTER_CLOCKWISE] = {"counter-clockwise", .lesson = "three-sides"},
    [CLOCKWISE] = {"clockwise", .lesson = "either-way-round"},
    [ON_EDGE] = {"on an edge", .lesson = "three-sides"},
    [ON_VERTEX] = {"on a vertex", .lesson = "three-sides"},
    [ON_EXTENSION] = {"on an edge's extension", .lesson = "three-sides"},
    [BETWEEN] = {"between whole numbers", "three-sides", .fineness = IN_QUARTERS},
    [JUST_OUTSIDE] = {"just outside", "epsilon", .fineness = NUDGED, .source = ON_EDGE},
    [NO_AREA] = {"no area", "weights", .is_strict = true, .has_no_area = true},
    [ROUNDED] = {"within rounding of an edge", "doubles", true, .fineness = IN_TENTHS, .source = ON_EDGE},
};
// clang-format on

/* As y over x, and as x over y. */
static bool has_exact_slope(hp_vec2 a, hp_vec2 b) {
    const double x = b.x - a.x, y = b.y - a.y;
    return x == 0 || y == 0 || ((float)(y / x) == y / x && (float)(x / y) == x / y);
}

/* On the boundary the doubled area is a power of two, so that dividing by it is exact. So is the
 * slope of each edge that P is on. */
static int family_of_triangle(const Case *test) {
    const double area = doubled_area(test);
    if (area == 0)
        return NO_AREA;
    int zeros = 0, exponent;
    bool is_outside = false, is_exact = frexp(fabs(area), &exponent) == 0.5;
    for (size_t edge = 0; edge < 3; edge++) {
        const double inward = area * edge_cross(test, edge);
        zeros += inward == 0;
        is_outside |= inward < 0;
        is_exact &= inward != 0 || has_exact_slope(test->points[edge], case_corner(test, edge + 1));
    }
    if (!zeros)
        return (area > 0) != test->y_down ? COUNTER_CLOCKWISE : CLOCKWISE;
    if (is_outside)
        return ON_EXTENSION;
    return !is_exact ? NO_FAMILY : zeros == 1 ? ON_EDGE : ON_VERTEX;
}

static double dot(hp_vec2 origin, hp_vec2 a, hp_vec2 b) {
    return (a.x - origin.x) * (b.x - origin.x) + (a.y - origin.y) * (b.y - origin.y);
}

/* Of the usual methods, that by dot products needs the most digits: it multiplies two of them. */
static bool is_exact_in_floats(const Case *test) {
    for (size_t i = 0; i < 3; i++)
        for (size_t k = 1; k < 3; k++) {
            const hp_vec2 a = case_corner(test, i), b = case_corner(test, i + k);
            const hp_vec2 c = case_corner(test, i + 3 - k), p = test->points[3];
            const double left = dot(a, b, b) * dot(a, c, p), right = dot(a, b, c) * dot(a, b, p);
            if ((float)left != left || (float)right != right)
                return false;
        }
    return true;
}

static double nearness_by(const Case *test, size_t slip) {
    return nearness_to_boundary(test, (Guess){.slips = (uint64_t)1 << slip});
}

/* However a program measures it, a tolerance of 0.0001 must pass and one of 0.001 must fail. A
 * third of these points are just inside, for the rules that leave out an edge. */
static bool is_wanted_nudge(const Case *test, int number) {
    return (locate(test).place == HP_INSIDE) == (number % 3 == 0) && is_exact_in_floats(test) &&
           fmin(nearness_by(test, NEAR_BY_WEIGHT), nearness_by(test, NEAR_BY_DISTANCE)) > 0.00011 &&
           (number % 4 || 2 * nearness_by(test, NEAR_BY_CROSS) < 0.001);
}

static bool fools_plain_doubles(const Case *test) {
    CaseAnswer plain = {0};
    imitate_triangle(test, (Guess){0}, &plain);
    return !answer_is_right(test, &plain);
}

static bool is_wanted_triangle(const Case *test, int number) {
    const hp_location at = locate(test);
    const bool is_half_inside = (at.place == HP_OUTSIDE) == (number % 2 == 1);
    switch (test->family) {
    case COUNTER_CLOCKWISE:
    case CLOCKWISE: return is_half_inside;
    case ON_EDGE: /* each edge in turn, and often a level one, for the top-left rule */
        return at.index == number % 3 &&
               (number % 4 || test->points[at.index].y == test->points[3].y);
    case BETWEEN: /* 15/16 tells an int from a tolerance */
        return is_half_inside && (number % 21 || nearness_by(test, NEAR_BY_CROSS) == 15.0 / 16) &&
               (number % 5 == 0 || at.place != HP_ON_VERTEX);
    case JUST_OUTSIDE: return is_wanted_nudge(test, number);
    case NO_AREA:
        return number % 4 == 0 || (!at.signs[0] && !at.signs[1] && !at.signs[2] &&
                                   (at.place == HP_OUTSIDE) == (number % 4 == 1));
    case ROUNDED: return number % 4 || fools_plain_doubles(test);
    default: return true;
    }
}

// clang-format off
const Problem TRIANGLE_PROBLEM = {
    .name = "triangle", .topic = "signs",
    .layout = "co", .most_corners = 3, .fewest_others = 1, .most_others = 1,
    .answer_form = "1 or 0, or true or false, alone on its line",
    .solve = solve_triangle, .explain = explain_triangle,
    .families = TRIANGLE_FAMILIES, .family_count = COUNT_OF(TRIANGLE_FAMILIES),
    .family_of = family_of_triangle, .is_wanted = is_wanted_triangle,
    .slips = TRIANGLE_SLIPS, .slip_count = COUNT_OF(TRIANGLE_SLIPS),
    .imitate = imitate_triangle, .nearness = nearness_to_boundary};
// clang-format on

/* ---- The weights ---- */

static CaseAnswer solve_weights(const Case *test) {
    const hp_triangle triangle = triangle_of(test);
    CaseAnswer answer = {0};
    hp_triangle_weights(&triangle, test->points[3], answer.weights);
    return answer;
}

static void explain_weights(const Case *test, const CaseAnswer *said, Buffer *text) {
    if (!isfinite(said->weights[0] + said->weights[1] + said->weights[2]))
        buffer_add(text, "A weight is not finite, as from dividing by 0. An edge may be level or "
                         "upright, so divide only by the whole area. ");
    Arena arena = {0};
    const TriangleFacts facts = facts_of(&arena, test);
    buffer_format(text,
                  "The cross products for BC, CA and AB are %s, %s and %s. Divided by their sum, "
                  "%s, they are the weights of the opposite corners: A, B and C.",
                  signed_text(facts.crosses[1]).text, signed_text(facts.crosses[2]).text,
                  signed_text(facts.crosses[0]).text, signed_text(facts.whole).text);
    arena_free(&arena);
}

// clang-format off
enum {
    ORDER_ACB, ORDER_BAC, ORDER_BCA, ORDER_CAB, ORDER_CBA,
    UNSIGNED, WHOLE_UNSIGNED, NEGATED, UNDIVIDED, PARTS_HALVED, WHOLE_HALVED, WHOLE_AREAS,
    ONE_DECIMAL, TWO_DECIMALS, TRUNCATED, FLOORED,
    FIRST_IS_THE_REST, LAST_IS_THE_REST
};

static const int WEIGHTS_SLIPS[] = {
    [ORDER_ACB] = MISTAKE_WRONG_ORDER, MISTAKE_WRONG_ORDER, MISTAKE_WRONG_ORDER,
        MISTAKE_WRONG_ORDER, MISTAKE_WRONG_ORDER,
    [UNSIGNED] = MISTAKE_UNSIGNED,
    [WHOLE_UNSIGNED] = MISTAKE_ONE_WINDING,
    [NEGATED] = MISTAKE_NEGATED,
    [UNDIVIDED] = MISTAKE_UNDIVIDED,
    [PARTS_HALVED] = MISTAKE_HALF, MISTAKE_HALF,
    [WHOLE_AREAS] = MISTAKE_WHOLE_CROSSES,
    [ONE_DECIMAL] = MISTAKE_FEW_DIGITS, MISTAKE_FEW_DIGITS, MISTAKE_FEW_DIGITS, MISTAKE_FEW_DIGITS,
    [FIRST_IS_THE_REST] = NO_MISTAKE, NO_MISTAKE,
};
// clang-format on

static double area_as_kept(Guess guess, double cross) {
    cross = guess_has(guess, UNSIGNED) ? fabs(cross) : cross;
    return guess_has(guess, WHOLE_AREAS) ? trunc(cross) : cross;
}

static bool imitate_weights(const Case *test, Guess guess, CaseAnswer *answer) {
    static const char *const ORDERS[] = {"ACB", "BAC", "BCA", "CAB", "CBA"};
    const char *order = "ABC";
    for (size_t slip = ORDER_ACB; slip <= ORDER_CBA; slip++)
        order = guess_has(guess, slip) ? ORDERS[slip] : order;
    double whole = guess_has(guess, UNDIVIDED) ? 1 : area_as_kept(guess, doubled_area(test));
    whole = guess_has(guess, WHOLE_UNSIGNED) ? fabs(whole) : whole;
    whole *= guess_has(guess, PARTS_HALVED) ? 2 : guess_has(guess, WHOLE_HALVED) ? 0.5 : 1;
    whole *= guess_has(guess, NEGATED) ? -1 : 1;
    double *w = answer->weights;
    for (size_t i = 0; i < 3 && whole != 0; i++) {
        w[i] = area_as_kept(guess, edge_cross(test, (size_t)(order[i] - 'A') + 1)) / whole;
        w[i] = guess_has(guess, ONE_DECIMAL) ? rint(w[i] * 10) / 10 : w[i];
        w[i] = guess_has(guess, TWO_DECIMALS) ? rint(w[i] * 100) / 100 : w[i];
        w[i] = guess_has(guess, TRUNCATED) ? trunc(w[i])
               : guess_has(guess, FLOORED) ? floor(w[i])
                                           : w[i];
    }
    w[0] = guess_has(guess, FIRST_IS_THE_REST) ? 1 - w[1] - w[2] : w[0];
    w[2] = guess_has(guess, LAST_IS_THE_REST) ? 1 - w[0] - w[1] : w[2];
    return whole != 0;
}

enum { ON_BOUNDARY = CLOCKWISE + 1, BEYOND };

static const Family WEIGHTS_FAMILIES[] = {
    [COUNTER_CLOCKWISE] = {"counter-clockwise", .lesson = "weights"},
    [CLOCKWISE] = {"clockwise", .lesson = "weights"},
    [ON_BOUNDARY] = {"on the boundary", .lesson = "weights"},
    [BEYOND] = {"outside", .lesson = "weights"},
    {"between whole numbers", "weights", .fineness = IN_QUARTERS},
};

/* Small weights keep the tolerance well within six printed digits. */
static int family_of_weights(const Case *test) {
    const double area = doubled_area(test);
    if (area == 0 || nearness_by(test, NEAR_BY_WEIGHT) > 4)
        return NO_FAMILY;
    const hp_place place = locate(test).place;
    if (place == HP_INSIDE)
        return area > 0 ? COUNTER_CLOCKWISE : CLOCKWISE;
    return place == HP_OUTSIDE ? BEYOND : ON_BOUNDARY;
}

static bool is_wanted_weights(const Case *test, int number) {
    return number % 4 == 0 || locate(test).place != HP_ON_VERTEX;
}

// clang-format off
const Problem WEIGHTS_PROBLEM = {
    .name = "weights", .topic = "weights",
    .layout = "co", .most_corners = 3, .fewest_others = 1, .most_others = 1, .weight_count = 3,
    .answer_form = "one line with the weights of A, B and C, as in \"0.5 0.25 0.25\"",
    .solve = solve_weights, .explain = explain_weights,
    .families = WEIGHTS_FAMILIES, .family_count = COUNT_OF(WEIGHTS_FAMILIES),
    .family_of = family_of_weights, .is_wanted = is_wanted_weights,
    .slips = WEIGHTS_SLIPS, .slip_count = COUNT_OF(WEIGHTS_SLIPS), .imitate = imitate_weights};
// clang-format on
