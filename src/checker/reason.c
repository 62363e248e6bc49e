#include "checker/reason.h"

#include "report/numbers.h"

static const char *const SIDES[] = {"positive", "negative"};

/* Adding 0 turns -0 into 0. */
Phrase reason_point(hp_vec2 p) {
    return phrase_of("(%g, %g)", p.x + 0.0, p.y + 0.0);
}

static Phrase cross_text(hp_vec2 a, hp_vec2 b, hp_vec2 p) {
    return number_signed(hp_cross_value(a, b, p), 6);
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

static void explain_triangle(const Case *question, Buffer *text) {
    const hp_vec2 *at = question->corners, p = question->probe;
    const bool is_whole = case_is_whole(*question);
    buffer_format(text, "%s cross products for AB, BC and CA are %s, %s and %s. %s",
                  is_whole ? "The" : "These decimals are read as the nearest doubles, whose exact",
                  cross_text(at[0], at[1], p).text, cross_text(at[1], at[2], p).text,
                  cross_text(at[2], at[0], p).text, conclusion(case_locate(question)));
}

static Phrase height_text(const Case *question, size_t vertex) {
    return cross_text(question->line.q, question->line.r, case_corner(question, vertex));
}

static int height_sign(const Case *question, size_t vertex) {
    return hp_value_sign(
        hp_cross_value(question->line.q, question->line.r, case_corner(question, vertex)));
}

/* Each of these returns whether it found something to say about the piece on that side. */
static bool explain_vertices(const Case *question, const Piece *said, const Piece *right, int side,
                             Buffer *text) {
    for (size_t i = 0; i < question->count; i++) {
        const hp_vec2 vertex = question->corners[i];
        const int sign = height_sign(question, i);
        const bool is_stray =
            sign == (side == POSITIVE_PIECE ? -1 : 1) && piece_has_point(said, vertex);
        const bool is_missing = piece_has_point(right, vertex) && !piece_has_point(said, vertex);
        if (!is_missing && (!is_stray || piece_has_point(right, vertex)))
            continue;
        buffer_format(text, "The vertex %s has height %s, so it %s the %s piece%s.",
                      reason_point(vertex).text, height_text(question, i).text,
                      is_missing ? "belongs to" : "is no part of", SIDES[side],
                      sign ? "" : ": a vertex on the line goes to both");
        return true;
    }
    return false;
}

static bool explain_cuts(const Case *question, const Piece *said, const Piece *right, int side,
                         Buffer *text) {
    for (size_t i = 0; i < question->count; i++) {
        if (height_sign(question, i) * height_sign(question, i + 1) >= 0)
            continue;
        const hp_vec2 a = case_corner(question, i), b = case_corner(question, i + 1);
        const hp_vec2 cut = hp_edge_crossing(a, b, &question->line);
        if (!piece_has_point(right, cut) || piece_has_point(said, cut))
            continue;
        buffer_format(text,
                      "The edge from %s to %s goes from height %s to %s, so the line cuts it at "
                      "%s. The %s piece lacks that point.",
                      reason_point(a).text, reason_point(b).text, height_text(question, i).text,
                      height_text(question, i + 1).text, reason_point(cut).text, SIDES[side]);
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

static void explain_split(const Case *question, const CaseAnswer *answer, Buffer *text) {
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
    else if (!explain_vertices(question, said, &right, side, text) &&
             !explain_cuts(question, said, &right, side, text) &&
             !explain_extras(said, &right, side, text))
        buffer_format(text, "The %s piece has the right points, but not in order round its edge.",
                      SIDES[side]);
}

void reason_write(const Case *question, const CaseAnswer *said, Buffer *text) {
    if (question->problem == PROBLEM_TRIANGLE)
        explain_triangle(question, text);
    else
        explain_split(question, said, text);
}
