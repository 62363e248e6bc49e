/* The two problems about a convex polygon: splitting it by a line, and clipping it to a window. */
#include "base/memory.h"
#include "checker/mistakes.h"
#include "explain/facts.h"
#include "number/print.h"

#include <math.h>
#include <string.h>

/* ---- One cut, with its slips ---- */

/* From the split's line, or from an edge of the window. It is exact unless in tenths. */
static double height(const Case *test, size_t line, size_t vertex) {
    return plain_cross(case_other(test, line), case_other(test, line + 1),
                       case_corner(test, vertex));
}

static Piece piece_of(const hp_vec2 *points, size_t count) {
    Piece piece = {.count = count};
    memcpy(piece.points, points, count * sizeof *points);
    return piece;
}

// clang-format off
enum {
    CLOSING_UNCUT, CLOSING_LOSES_LAST, CLOSING_LOSES_FIRST,
    ZERO_IS_POSITIVE, ZERO_IS_NEGATIVE, /* both right: the vertex comes back as a cut point */
    ZERO_NOT_IN_EITHER, ZERO_NOT_IN_POSITIVE, ZERO_NOT_IN_NEGATIVE,
    NO_CUT_IN_POSITIVE, NO_CUT_IN_NEGATIVE, NO_CUT_UPWARDS, NO_CUT_DOWNWARDS,
    CUT_BEFORE_START, CUT_AFTER_END,
    T_FROM_FAR_END, T_BACKWARDS, T_BY_SUM, T_TRUNCATED, CUT_TRUNCATED,
    WHOLE_HEIGHTS, NEAR_BY_HEIGHT, NEAR_BY_DISTANCE,
    PIECES_SWAPPED, /* a split has the slips up to here */
    WINDOW_UNCLOSED, ONLY_LAST_EDGE, ONLY_EDGE_BEFORE_LAST, WINDOW_BOXED
};

static const int SLIPS[] = {
    [CLOSING_UNCUT] = MISTAKE_CLOSING_EDGE, MISTAKE_CLOSING_EDGE, MISTAKE_CLOSING_EDGE,
    [ZERO_IS_POSITIVE] = NO_MISTAKE, NO_MISTAKE,
    [ZERO_NOT_IN_EITHER] = MISTAKE_VERTEX_DROPPED, MISTAKE_VERTEX_DROPPED, MISTAKE_VERTEX_DROPPED,
    [NO_CUT_IN_POSITIVE] = MISTAKE_CUT_DROPPED, MISTAKE_CUT_DROPPED, MISTAKE_CUT_DROPPED,
        MISTAKE_CUT_DROPPED,
    [CUT_BEFORE_START] = MISTAKE_CUT_MISPLACED, MISTAKE_CUT_MISPLACED,
    [T_FROM_FAR_END] = MISTAKE_WRONG_END, MISTAKE_WRONG_END,
    [T_BY_SUM] = MISTAKE_HEIGHTS_ADDED,
    [T_TRUNCATED] = MISTAKE_T_IS_ZERO,
    [CUT_TRUNCATED] = MISTAKE_WHOLE_COORDINATES,
    [WHOLE_HEIGHTS] = MISTAKE_WHOLE_CROSSES,
    [NEAR_BY_HEIGHT] = MISTAKE_TOLERANCE, MISTAKE_TOLERANCE,
    [PIECES_SWAPPED] = MISTAKE_SWAPPED,
    [WINDOW_UNCLOSED] = MISTAKE_WINDOW_EDGE,
    [ONLY_LAST_EDGE] = MISTAKE_NOT_PASSED_ON, MISTAKE_NOT_PASSED_ON,
    [WINDOW_BOXED] = MISTAKE_BOX,
};
// clang-format on

static double measure(const Case *test, Guess guess, size_t line, hp_vec2 p) {
    const hp_vec2 q = case_other(test, line), r = case_other(test, line + 1);
    const double cross = plain_cross(q, r, p);
    if (guess_has(guess, NEAR_BY_DISTANCE) && cross != 0)
        return cross / plain_distance(q, r);
    return guess_has(guess, WHOLE_HEIGHTS) ? trunc(cross) : cross;
}

static int side_of(Guess guess, double measured) {
    if (fabs(measured) > guess.tolerance)
        return measured > 0 ? 1 : -1;
    return guess_has(guess, ZERO_IS_POSITIVE) - guess_has(guess, ZERO_IS_NEGATIVE);
}

static void add(Piece *piece, hp_vec2 p) {
    if (piece->count < PIECE_POINT_LIMIT)
        piece->points[piece->count++] = p;
}

static void add_vertex(Guess guess, int side, hp_vec2 p, Piece pieces[2]) {
    for (size_t i = POSITIVE_PIECE; i <= NEGATIVE_PIECE; i++)
        if (side ? (side > 0) == (i == POSITIVE_PIECE)
                 : !guess_has(guess, ZERO_NOT_IN_EITHER) &&
                       !guess_has(guess, ZERO_NOT_IN_POSITIVE + i))
            add(&pieces[i], p);
}

static void add_cut(Guess guess, hp_vec2 p, Piece pieces[2]) {
    for (size_t i = POSITIVE_PIECE; i <= NEGATIVE_PIECE; i++)
        if (!guess_has(guess, NO_CUT_IN_POSITIVE + i))
            add(&pieces[i], p);
}

static hp_vec2 cut_point(Guess guess, hp_vec2 a, hp_vec2 b, double ha, double hb) {
    const double change = guess_has(guess, T_BY_SUM) ? ha + hb : ha - hb;
    double t = change != 0 ? ha / change : NAN;
    t = guess_has(guess, T_FROM_FAR_END) ? 1 - t : t;
    t = guess_has(guess, T_BACKWARDS) ? -t : t;
    t = guess_has(guess, T_TRUNCATED) ? trunc(t) : t;
    const hp_vec2 cut = {a.x + t * (b.x - a.x), a.y + t * (b.y - a.y)};
    return guess_has(guess, CUT_TRUNCATED) ? (hp_vec2){trunc(cut.x), trunc(cut.y)} : cut;
}

/* Returns whether every number stayed finite. */
static bool imitate_cut(const Case *test, Guess guess, size_t line, Piece polygon,
                        Piece pieces[2]) {
    const bool loses_last = guess_has(guess, CLOSING_LOSES_LAST);
    const bool loses_first = guess_has(guess, CLOSING_LOSES_FIRST);
    const bool closes = !loses_last && !loses_first && !guess_has(guess, CLOSING_UNCUT);
    pieces[POSITIVE_PIECE].count = pieces[NEGATIVE_PIECE].count = 0;
    for (size_t i = 0; i < polygon.count; i++) {
        const hp_vec2 a = polygon.points[i], b = piece_point(&polygon, i + 1);
        const double ha = measure(test, guess, line, a), hb = measure(test, guess, line, b);
        const bool is_last = i + 1 == polygon.count;
        const bool is_cut = side_of(guess, ha) * side_of(guess, hb) < 0 && (closes || !is_last) &&
                            !guess_has(guess, ha < hb ? NO_CUT_UPWARDS : NO_CUT_DOWNWARDS);
        if (is_cut && guess_has(guess, CUT_BEFORE_START))
            add_cut(guess, cut_point(guess, a, b, ha, hb), pieces);
        if (guess_has(guess, CUT_AFTER_END))
            add_vertex(guess, side_of(guess, hb), b, pieces);
        else if (!(is_last && loses_last) && !(i == 0 && loses_first))
            add_vertex(guess, side_of(guess, ha), a, pieces);
        if (is_cut && !guess_has(guess, CUT_BEFORE_START))
            add_cut(guess, cut_point(guess, a, b, ha, hb), pieces);
    }
    return piece_is_finite(&pieces[POSITIVE_PIECE]);
}

/* Of the nearest vertex that is off a line. */
static double nearness_to_lines(const Case *test, Guess guess) {
    double least = INFINITY;
    for (size_t line = 0; line < test->total - test->count; line++)
        for (size_t i = 0; i < test->count; i++) {
            const double size = fabs(measure(test, guess, line, test->points[i]));
            least = size > 0 ? fmin(least, size) : least;
        }
    return least;
}

/* Most cases between whole numbers should have something cut off. In a split, a height of 15/16
 * tells an int from a tolerance, and is asked only of cases in quarters, since halves cannot give
 * it. */
static bool is_wanted_polygon(const Case *test, int number) {
    if (case_family(test)->fineness != IN_QUARTERS || number % 5 == 0)
        return true;
    if (test->problem->piece_count == 2 && number % 9 == 1 &&
        nearness_to_lines(test, (Guess){0}) != 15.0 / 16)
        return false;
    const Piece kept = test->problem->solve(test).pieces[POSITIVE_PIECE];
    const Piece whole = piece_of(test->points, test->count);
    return kept.count && !pieces_match(&kept, &whole);
}

/* The first corner of one piece that is no point of the other, if there is one. */
static bool find_stranger(const Piece *piece, const Piece *other, hp_vec2 *stranger) {
    const Piece corners = piece_corners(piece);
    for (size_t i = 0; i < corners.count; i++) {
        *stranger = corners.points[i];
        if (!piece_has_point(other, *stranger))
            return true;
    }
    return false;
}

static const char NOT_FINITE[] = "has a number that is not finite, as from dividing by 0. Only an "
                                 "edge whose ends have heights of opposite signs is cut.";
static const char NOT_IN_ORDER[] = "has the right points, but not in order round its edge.";

/* ---- The split ---- */

static CaseAnswer solve_split(const Case *test) {
    CaseAnswer answer = {0};
    Piece *positive = &answer.pieces[POSITIVE_PIECE], *negative = &answer.pieces[NEGATIVE_PIECE];
    const hp_line line = {case_other(test, 0), case_other(test, 1)};
    hp_split split;
    if (hp_polygon2_split(test->points, test->count, &line, positive->points, negative->points,
                          PIECE_POINT_LIMIT, &split) == HP_OK) {
        positive->count = split.positive_count;
        negative->count = split.negative_count;
    }
    return answer;
}

static const char *const SIDES[] = {"positive", "negative"};

static Phrase signed_text(Number number) {
    return number_text(number, PRINT_SIGNED, NULL);
}

/* These two return whether they found something to say about the piece on that side. The verdict
 * cannot tell a vertex that is within rounding of the line from one on it, so nor does the reason.
 */
static bool explain_vertices(Arena *arena, const SplitFacts *facts, const Piece *said,
                             const Piece *right, int side, Buffer *text) {
    for (size_t i = 0; i < facts->shape->count; i++) {
        const hp_vec2 vertex = vector_nearest_xy(facts->shape->points[i]);
        const Number exact = split_height(arena, facts, i);
        const bool is_on = fabs(exact.nearest) < 1e-9, belongs = piece_has_point(right, vertex);
        const bool is_far_side = !is_on && (facts->signs[i] < 0) == (side == POSITIVE_PIECE);
        if (piece_has_point(said, vertex) ? !is_far_side : !belongs)
            continue;
        const Phrase place = is_on && facts->signs[i]
                                 ? phrase_of("is within rounding of the line")
                                 : phrase_of("has height %s", signed_text(exact).text);
        buffer_format(text, "The vertex %s %s, so it %s the %s piece%s.",
                      plain_point_text(vertex).text, place.text,
                      belongs ? "belongs to" : "is no part of", SIDES[side],
                      is_on ? ": a vertex on the line goes to both" : "");
        return true;
    }
    return false;
}

static bool explain_cuts(const Case *test, const SplitFacts *facts, const Piece *said,
                         const Piece *right, int side, Buffer *text) {
    for (size_t i = 0; i < facts->crossing_count; i++) {
        const Crossing *crossing = &facts->crossings[i];
        const hp_vec2 cut = vector_nearest_xy(crossing->at);
        if (!piece_has_point(right, cut) || piece_has_point(said, cut))
            continue;
        buffer_format(text,
                      "The edge from %s to %s goes from height %s to %s, so the line cuts it at "
                      "%s. The %s piece lacks that point.",
                      plain_point_text(case_corner(test, crossing->edge)).text,
                      plain_point_text(case_corner(test, crossing->edge + 1)).text,
                      signed_text(crossing->heights[0]).text,
                      signed_text(crossing->heights[1]).text, plain_point_text(cut).text,
                      SIDES[side]);
        return true;
    }
    return false;
}

static void explain_split(const Case *test, const CaseAnswer *answer, Buffer *text) {
    Arena arena = {0};
    Vector points[CASE_POINT_LIMIT];
    case_exact(&arena, test, points);
    Shape *polygon = shape_new((Written){.keyword = KEYWORD_POLYGON}, points, test->count);
    const HalfSpace line = half_space_of_line(&arena, points[test->count], points[test->count + 1]);
    const SplitFacts facts = split_facts(&arena, polygon, &line);
    const CaseAnswer truth = solve_split(test);
    const int side = pieces_match(&answer->pieces[POSITIVE_PIECE], &truth.pieces[POSITIVE_PIECE])
                         ? NEGATIVE_PIECE
                         : POSITIVE_PIECE;
    const Piece *said = &answer->pieces[side], right = piece_corners(&truth.pieces[side]);
    hp_vec2 extra;
    if (!piece_is_finite(said)) {
        buffer_format(text, "The %s piece %s", SIDES[side], NOT_FINITE);
    } else if (!explain_vertices(&arena, &facts, said, &right, side, text) &&
               !explain_cuts(test, &facts, said, &right, side, text)) {
        buffer_format(text, "The %s piece ", SIDES[side]);
        if (!right.count)
            buffer_add(text, "should be empty: no area lies on that side.");
        else if (find_stranger(said, &right, &extra))
            buffer_format(text,
                          "has %s, which is neither a vertex on that side nor a point where the "
                          "line cuts an edge.",
                          plain_point_text(extra).text);
        else
            buffer_add(text, NOT_IN_ORDER);
    }
    shape_release(polygon);
    arena_free(&arena);
}

static bool imitate_split(const Case *test, Guess guess, CaseAnswer *answer) {
    Piece pieces[2];
    const bool is_finite = imitate_cut(test, guess, 0, piece_of(test->points, test->count), pieces);
    for (size_t i = 0; i < 2; i++)
        answer->pieces[i] = pieces[guess_has(guess, PIECES_SWAPPED) ? 1 - i : i];
    return is_finite;
}

// clang-format off
enum { MISS, PLAIN_CUT, CLOSING_EDGE, THROUGH_VERTEX, ALONG_EDGE, BETWEEN, NO_AREA };

static const Family SPLIT_FAMILIES[] = {
    [MISS] = {"a miss", .lesson = "heights"},
    [PLAIN_CUT] = {"a plain cut", .lesson = "crossing"},
    [CLOSING_EDGE] = {"the closing edge", .lesson = "edge-by-edge"},
    [THROUGH_VERTEX] = {"through a vertex", .lesson = "edge-by-edge"},
    [ALONG_EDGE] = {"along an edge", .lesson = "nine-configurations"},
    [BETWEEN] = {"between whole numbers", "heights", .fineness = IN_QUARTERS},
    [NO_AREA] = {"no area", "edge-by-edge", .is_strict = true, .has_no_area = true},
    {"within rounding of an edge", "doubles", true, .fineness = IN_TENTHS, .source = ALONG_EDGE},
};
// clang-format on

static int family_of_split(const Case *test) {
    if (plain_distance(case_other(test, 0), case_other(test, 1)) == 0)
        return NO_FAMILY;
    if (plain_cross(test->points[0], test->points[1], test->points[2]) == 0)
        return NO_AREA;
    const CaseAnswer right = solve_split(test);
    if (!piece_is_clear(&right.pieces[0]) || !piece_is_clear(&right.pieces[1]))
        return NO_FAMILY;
    size_t zeros = 0;
    for (size_t i = 0; i < test->count; i++)
        zeros += height(test, 0, i) == 0;
    if (!right.pieces[0].count || !right.pieces[1].count)
        return zeros == 0 ? MISS : zeros == 1 ? THROUGH_VERTEX : ALONG_EDGE;
    if (zeros)
        return THROUGH_VERTEX;
    return height(test, 0, test->count - 1) * height(test, 0, 0) < 0 ? CLOSING_EDGE : PLAIN_CUT;
}

// clang-format off
const Problem SPLIT_PROBLEM = {
    .name = "split", .topic = "cut",
    .layout = "oC", .most_corners = 7, .fewest_others = 2, .most_others = 2, .piece_count = 2,
    .answer_form = "one line: the positive piece's count and each x and y, then the same for the "
                   "negative piece, as in \"3 0 0 4 0 0 4 0\"",
    .solve = solve_split, .explain = explain_split,
    .families = SPLIT_FAMILIES, .family_count = COUNT_OF(SPLIT_FAMILIES),
    .family_of = family_of_split, .is_wanted = is_wanted_polygon,
    .slips = SLIPS, .slip_count = PIECES_SWAPPED + 1,
    .imitate = imitate_split, .nearness = nearness_to_lines};
// clang-format on

/* ---- The clip ---- */

static CaseAnswer solve_clip(const Case *test) {
    hp_line lines[CASE_POINT_LIMIT];
    const size_t count = test->total - test->count;
    for (size_t i = 0; i < count; i++)
        lines[i] = (hp_line){case_other(test, i), case_other(test, i + 1)};
    CaseAnswer answer = {0};
    hp_polygon2_clip(test->points, test->count, lines, count, answer.pieces[0].points, NULL,
                     PIECE_POINT_LIMIT, &answer.pieces[0].count);
    return answer;
}

static void explain_extra(const Case *test, hp_vec2 extra, Buffer *text) {
    buffer_format(text, "The answer has %s, which is ", plain_point_text(extra).text);
    for (size_t line = 0; line < test->total - test->count; line++)
        if (measure(test, (Guess){.slips = 1u << NEAR_BY_DISTANCE}, line, extra) < -TOLERANCE) {
            buffer_format(text, "outside the window: on the right of its edge from %s to %s.",
                          plain_point_text(case_other(test, line)).text,
                          plain_point_text(case_other(test, line + 1)).text);
            return;
        }
    buffer_add(text, "no corner of the area that the polygon and the window share.");
}

static void explain_clip(const Case *test, const CaseAnswer *answer, Buffer *text) {
    const CaseAnswer truth = solve_clip(test);
    const Piece *said = &answer->pieces[0], right = piece_corners(&truth.pieces[0]);
    const Piece polygon = piece_of(test->points, test->count);
    const Piece window = piece_of(test->points + test->count, test->total - test->count);
    hp_vec2 p;
    if (!piece_is_finite(said))
        buffer_format(text, "The answer %s", NOT_FINITE);
    else if (find_stranger(&right, said, &p))
        buffer_format(text, "The answer lacks %s, %s.", plain_point_text(p).text,
                      piece_has_point(&polygon, p) ? "a vertex that is in the window or on its edge"
                      : piece_has_point(&window, p)
                          ? "a corner of the window that the polygon covers"
                          : "where an edge crosses an edge of the window");
    else if (find_stranger(said, &right, &p))
        explain_extra(test, p, text);
    else
        buffer_format(text, "The answer %s", NOT_IN_ORDER);
}

static bool imitate_clip(const Case *test, Guess guess, CaseAnswer *answer) {
    Case boxed = *test;
    if (guess_has(guess, WINDOW_BOXED)) {
        const Piece box = piece_box(test->points + test->count, test->total - test->count);
        memcpy(boxed.points + test->count, box.points, box.count * sizeof(hp_vec2));
        boxed.total = test->count + box.count;
        test = &boxed;
    }
    size_t end = test->total - test->count;
    end -= guess_has(guess, WINDOW_UNCLOSED) || guess_has(guess, ONLY_EDGE_BEFORE_LAST);
    const bool uses_one =
        guess_has(guess, ONLY_LAST_EDGE) || guess_has(guess, ONLY_EDGE_BEFORE_LAST);
    Piece pieces[2] = {piece_of(test->points, test->count)};
    for (size_t line = uses_one ? end - 1 : 0; line < end; line++)
        if (!imitate_cut(test, guess, line, pieces[POSITIVE_PIECE], pieces))
            return false;
    answer->pieces[0] = pieces[POSITIVE_PIECE];
    return true;
}

// clang-format off
enum { WITHIN, APART, ONE_CUT, MANY_CUTS, AROUND, TOUCHING, CLIP_BETWEEN, THROUGH_CORNER };

static const Family CLIP_FAMILIES[] = {
    [WITHIN] = {"inside the window", .lesson = "clipping"},
    [APART] = {"outside the window", .lesson = "clipping"},
    [ONE_CUT] = {"across one edge", .lesson = "crossing"},
    [MANY_CUTS] = {"across several edges", .lesson = "clipping"},
    [AROUND] = {"round the window", .lesson = "clipping"},
    [TOUCHING] = {"a vertex on an edge", .lesson = "edge-by-edge"},
    [CLIP_BETWEEN] = {"between whole numbers", "heights", .fineness = IN_QUARTERS},
    [THROUGH_CORNER] = {"through a corner", "doubles", .is_strict = true},
    {"within rounding of an edge", "doubles", true, .fineness = IN_TENTHS, .source = TOUCHING},
};
// clang-format on

/* Whether an edge passes through a point where two of the window's lines meet. A program then has
 * to find the side of a cut point that it has rounded, and some right formulas go astray. */
static bool meets_two_lines(const Case *test) {
    const size_t lines = test->total - test->count;
    for (size_t edge = 0; edge < test->count; edge++)
        for (size_t line = 0; line < lines; line++) {
            const double ha = height(test, line, edge), hb = height(test, line, edge + 1);
            for (size_t other = 0; ha * hb <= 0 && ha != hb && other < lines; other++)
                if (other != line &&
                    ha * height(test, other, edge + 1) == hb * height(test, other, edge))
                    return true;
        }
    return false;
}

static bool holds_all(const Piece *outer, const Piece *inner) {
    const double area = plain_cross(outer->points[0], outer->points[1], outer->points[2]);
    for (size_t i = 0; i < outer->count; i++)
        for (size_t k = 0; k < inner->count; k++)
            if (area * plain_cross(outer->points[i], piece_point(outer, i + 1), inner->points[k]) <
                0)
                return false;
    return true;
}

static int family_of_clip(const Case *test) {
    const Piece polygon = piece_of(test->points, test->count);
    const Piece window = piece_of(test->points + test->count, test->total - test->count);
    /* Chance seldom gives these two, so most tries are refused before the work of clipping. */
    if ((test->family == WITHIN && !holds_all(&window, &polygon)) ||
        (test->family == AROUND && !holds_all(&polygon, &window)))
        return NO_FAMILY;
    const Piece right = solve_clip(test).pieces[0];
    if (!piece_is_clear(&right))
        return NO_FAMILY;
    if (meets_two_lines(test))
        return THROUGH_CORNER;
    size_t cutting = 0;
    for (size_t line = 0; line < window.count; line++) {
        bool cuts = false;
        for (size_t i = 0; i < test->count; i++) {
            if (height(test, line, i) == 0)
                return TOUCHING;
            cuts |= height(test, line, i) < 0;
        }
        cutting += cuts;
    }
    if (!right.count || cutting < 2)
        return !right.count ? APART : cutting ? ONE_CUT : WITHIN;
    return holds_all(&polygon, &window) ? AROUND : MANY_CUTS;
}

/* The vertex must be on an edge itself and not only on its line, and often the next one is too. */
static bool is_wanted_clip(const Case *test, int number) {
    if (test->family != TOUCHING && case_family(test)->fineness != IN_TENTHS)
        return is_wanted_polygon(test, number);
    for (size_t line = 0; line < test->total - test->count; line++)
        for (size_t i = 0; i < test->count; i++) {
            const hp_vec2 q = case_other(test, line), r = case_other(test, line + 1);
            const hp_vec2 p = test->points[i];
            if (fabs(height(test, line, i)) < 1e-9 &&
                fmax(plain_distance(p, q), plain_distance(p, r)) < plain_distance(q, r) &&
                (number % 4 || fabs(height(test, line, i + 1)) < 1e-9))
                return true;
        }
    return false;
}

// clang-format off
const Problem CLIP_PROBLEM = {
    .name = "clip", .topic = "clip",
    .layout = "CO", .most_corners = 6, .fewest_others = 3, .most_others = 5, .piece_count = 1,
    .answer_form = "one line: the count, then each x and y, as in \"3 0 0 4 0 0 4\", or \"0\" if "
                   "nothing is left",
    .solve = solve_clip, .explain = explain_clip,
    .families = CLIP_FAMILIES, .family_count = COUNT_OF(CLIP_FAMILIES),
    .family_of = family_of_clip, .is_wanted = is_wanted_clip,
    .slips = SLIPS, .slip_count = COUNT_OF(SLIPS),
    .imitate = imitate_clip, .nearness = nearness_to_lines};
// clang-format on
