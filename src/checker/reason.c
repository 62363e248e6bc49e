/* Puts the facts of a case into a sentence about the first thing that the program got wrong. */
#include "checker/reason.h"

#include "explain/facts.h"
#include "number/print.h"

static const char *const SIDES[] = {"positive", "negative"};

/* Adding 0 turns -0 into 0. */
Phrase reason_point(hp_vec2 p) {
    return phrase_of("(%g, %g)", p.x + 0.0, p.y + 0.0);
}

static Phrase signed_text(Number number) {
    return number_text(number, PRINT_SIGNED, NULL);
}

static const char *conclusion(hp_location at) {
    const int *signs = at.signs;
    if (!signs[0] && !signs[1] && !signs[2])
        return at.place == HP_OUTSIDE
                   ? "The triangle has no area, so signs cannot decide: P is beyond its corners."
                   : "The triangle has no area, and P is on the segment or point that is left.";
    switch (at.place) {
    case HP_INSIDE: return "They have one sign, so P is inside.";
    case HP_ON_EDGE: return "One is 0 and the others agree, so P is on an edge, which counts.";
    case HP_ON_VERTEX: return "Two are 0, so P is on a vertex, which counts.";
    default:
        return signs[0] && signs[1] && signs[2]
                   ? "Their signs differ, so P is outside."
                   : "One is 0, but the others differ in sign, so P is outside.";
    }
}

static void explain_triangle(const Case *question, const TriangleFacts *facts, Buffer *text) {
    buffer_format(text, "%s cross products for AB, BC and CA are %s, %s and %s. %s",
                  case_is_whole(*question)
                      ? "The"
                      : "These decimals are read as the nearest doubles, whose exact",
                  signed_text(facts->crosses[0]).text, signed_text(facts->crosses[1]).text,
                  signed_text(facts->crosses[2]).text, conclusion(facts->location));
}

/* Each of these returns whether it found something to say about the piece on that side. */
static bool explain_vertices(Arena *arena, const SplitFacts *facts, const Piece *said,
                             const Piece *right, int side, Buffer *text) {
    for (size_t i = 0; i < facts->shape->count; i++) {
        const hp_vec2 vertex = vector_nearest_xy(facts->shape->points[i]);
        const int sign = (int)facts->signs[i];
        const bool is_stray =
            sign == (side == POSITIVE_PIECE ? -1 : 1) && piece_has_point(said, vertex);
        const bool is_missing = piece_has_point(right, vertex) && !piece_has_point(said, vertex);
        if (!is_missing && (!is_stray || piece_has_point(right, vertex)))
            continue;
        buffer_format(text, "The vertex %s has height %s, so it %s the %s piece%s.",
                      reason_point(vertex).text, signed_text(split_height(arena, facts, i)).text,
                      is_missing ? "belongs to" : "is no part of", SIDES[side],
                      sign ? "" : ": a vertex on the line goes to both");
        return true;
    }
    return false;
}

static bool explain_cuts(const Case *question, const SplitFacts *facts, const Piece *said,
                         const Piece *right, int side, Buffer *text) {
    for (size_t i = 0; i < facts->crossing_count; i++) {
        const Crossing *crossing = &facts->crossings[i];
        const hp_vec2 a = case_corner(question, crossing->edge);
        const hp_vec2 b = case_corner(question, crossing->edge + 1);
        const hp_vec2 cut = vector_nearest_xy(crossing->at);
        if (!piece_has_point(right, cut) || piece_has_point(said, cut))
            continue;
        buffer_format(text,
                      "The edge from %s to %s goes from height %s to %s, so the line cuts it at "
                      "%s. The %s piece lacks that point.",
                      reason_point(a).text, reason_point(b).text,
                      signed_text(crossing->heights[0]).text,
                      signed_text(crossing->heights[1]).text, reason_point(cut).text, SIDES[side]);
        return true;
    }
    return false;
}

static bool explain_extras(const Piece *said, const Piece *right, int side, Buffer *text) {
    const Piece corners = piece_corners(said);
    for (size_t i = 0; i < corners.count; i++)
        if (!piece_has_point(right, corners.points[i])) {
            buffer_format(text,
                          "The %s piece has %s, which is neither a vertex on that side nor a point "
                          "where the line cuts an edge.",
                          SIDES[side], reason_point(corners.points[i]).text);
            return true;
        }
    return false;
}

static void explain_split(Arena *arena, const Case *question, const SplitFacts *facts,
                          const CaseAnswer *answer, Buffer *text) {
    const CaseAnswer truth = answer_right(question);
    const int side = pieces_match(&answer->pieces[POSITIVE_PIECE], &truth.pieces[POSITIVE_PIECE])
                         ? NEGATIVE_PIECE
                         : POSITIVE_PIECE;
    const Piece *said = &answer->pieces[side], right = piece_corners(&truth.pieces[side]);
    if (!piece_is_finite(said))
        buffer_format(text,
                      "The %s piece has a number that is not finite, as from dividing by 0. Only "
                      "an edge whose ends have heights of opposite signs is cut.",
                      SIDES[side]);
    else if (!explain_vertices(arena, facts, said, &right, side, text) &&
             !explain_cuts(question, facts, said, &right, side, text) &&
             !explain_extras(said, &right, side, text))
        buffer_format(text, "The %s piece has the right points, but not in order round its edge.",
                      SIDES[side]);
}

void reason_write(const Case *question, const CaseAnswer *said, Buffer *text) {
    Arena arena = {0};
    Vector corners[CASE_CORNER_LIMIT];
    for (size_t i = 0; i < question->count; i++)
        corners[i] = case_exact(&arena, question->corners[i]);
    if (question->problem == PROBLEM_TRIANGLE) {
        const TriangleFacts facts =
            triangle_facts(&arena, corners, case_exact(&arena, question->probe), false);
        explain_triangle(question, &facts, text);
    } else {
        Shape *polygon = shape_new((Written){.keyword = KEYWORD_POLYGON}, corners, question->count);
        const HalfSpace line = half_space_of_line(&arena, case_exact(&arena, question->line.q),
                                                  case_exact(&arena, question->line.r));
        const SplitFacts facts = split_facts(&arena, polygon, &line);
        explain_split(&arena, question, &facts, said, text);
        shape_release(polygon);
    }
    arena_free(&arena);
}
