/* Tells the user the verdict: a line for each family, and for a failure its case, the right answer,
 * the reason and the likely mistake. The reason comes from the same facts as the panel's working,
 * and names only the first thing that is wrong. The case can also be written as a scene, in which
 * the program's answer is a claim that the window draws over the right one. */
#include "checker/write.h"

#include "checker/mistakes.h"
#include "explain/facts.h"
#include "number/print.h"
#include "number/text.h"

#include <math.h>
#include <string.h>

enum { WIDTH = 80, LABEL_WIDTH = 14, FIRST_ERROR_LINES = 6, LAST_ERROR_LINES = 10 };
enum { FARTHEST_FRAMED = 30 };

/* ---- Why an answer is wrong ---- */

static const char *const SIDES[] = {"positive", "negative"};

/* "(1.5, 0)", to the six digits of %g. Adding 0 turns -0 into 0. */
static Phrase point_text(hp_vec2 p) {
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

static void explain_triangle(const Case *test, const TriangleFacts *facts, Buffer *text) {
    buffer_format(text, "%s cross products for AB, BC and CA are %s, %s and %s. %s",
                  case_is_whole(*test)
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
                      point_text(vertex).text, signed_text(split_height(arena, facts, i)).text,
                      is_missing ? "belongs to" : "is no part of", SIDES[side],
                      sign ? "" : ": a vertex on the line goes to both");
        return true;
    }
    return false;
}

static bool explain_cuts(const Case *test, const SplitFacts *facts, const Piece *said,
                         const Piece *right, int side, Buffer *text) {
    for (size_t i = 0; i < facts->crossing_count; i++) {
        const Crossing *crossing = &facts->crossings[i];
        const hp_vec2 a = case_corner(test, crossing->edge);
        const hp_vec2 b = case_corner(test, crossing->edge + 1);
        const hp_vec2 cut = vector_nearest_xy(crossing->at);
        if (!piece_has_point(right, cut) || piece_has_point(said, cut))
            continue;
        buffer_format(text,
                      "The edge from %s to %s goes from height %s to %s, so the line cuts it at "
                      "%s. The %s piece lacks that point.",
                      point_text(a).text, point_text(b).text,
                      signed_text(crossing->heights[0]).text,
                      signed_text(crossing->heights[1]).text, point_text(cut).text, SIDES[side]);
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
                          SIDES[side], point_text(corners.points[i]).text);
            return true;
        }
    return false;
}

static void explain_split(Arena *arena, const Case *test, const SplitFacts *facts,
                          const CaseAnswer *answer, Buffer *text) {
    const CaseAnswer truth = right_answer(test);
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
             !explain_cuts(test, facts, said, &right, side, text) &&
             !explain_extras(said, &right, side, text))
        buffer_format(text, "The %s piece has the right points, but not in order round its edge.",
                      SIDES[side]);
}

void write_reason(const Case *test, const CaseAnswer *said, Buffer *text) {
    Arena arena = {0};
    Vector corners[CASE_CORNER_LIMIT];
    for (size_t i = 0; i < test->count; i++)
        corners[i] = case_exact(&arena, test->corners[i]);
    if (test->problem == PROBLEM_TRIANGLE) {
        const TriangleFacts facts =
            triangle_facts(&arena, corners, case_exact(&arena, test->probe), false);
        explain_triangle(test, &facts, text);
    } else {
        Shape *polygon = shape_new((Written){.keyword = KEYWORD_POLYGON}, corners, test->count);
        const HalfSpace line = half_space_of_line(&arena, case_exact(&arena, test->line.q),
                                                  case_exact(&arena, test->line.r));
        const SplitFacts facts = split_facts(&arena, polygon, &line);
        explain_split(&arena, test, &facts, said, text);
        shape_release(polygon);
    }
    arena_free(&arena);
}

/* ---- Wrapping lines ---- */

/* A point counts as one word. */
static size_t word_length(const char *words) {
    size_t length = strcspn(words, *words == '(' ? ")\n" : " \n");
    return length + strcspn(words + length, " \n");
}

static void write_wrapped(const char *words, int indent, Buffer *text) {
    size_t column = (size_t)indent;
    for (bool is_first = true; *words && *words != '\n'; is_first = false) {
        const size_t length = word_length(words);
        if (!is_first && column + 1 + length > WIDTH) {
            buffer_format(text, "\n%*s", indent, "");
            column = (size_t)indent;
        } else if (!is_first) {
            buffer_add(text, " ");
            column++;
        }
        buffer_append(text, words, length);
        column += length;
        words += length + strspn(words + length, " ");
    }
    buffer_add(text, "\n");
}

/* Each line is a paragraph, unless it is indented. */
static void write_paragraphs(const char *words, Buffer *text) {
    while (*words) {
        const size_t length = strcspn(words, "\n");
        if (*words == ' ')
            buffer_format(text, "%.*s\n", (int)length, words);
        else
            write_wrapped(words, 0, text);
        words += length + (words[length] == '\n');
    }
}

static void write_label(const char *label, Buffer *text) {
    buffer_format(text, "  %-*s", LABEL_WIDTH - 2, label);
}

/* ---- The verdict ---- */

static void write_scores(const Verdict *verdict, Buffer *text) {
    const size_t before = text->length;
    for (FamilyId id = 0; id < FAMILY_COUNT; id++) {
        const Score score = verdict->scores[id];
        if (!score.asked && !score.is_broken)
            continue;
        const Family *family = &FAMILIES[id];
        const bool counts = verdict->is_strict || !family->is_strict;
        if (!score.wrong && !score.is_broken) {
            buffer_format(text, "ok    %-26s  %3zu right\n", family->name, score.asked);
            continue;
        }
        const Phrase result = score.is_broken
                                  ? phrase_of(" the run failed")
                                  : phrase_of("%3zu of %zu wrong", score.wrong, score.asked);
        buffer_format(text, "%s  %-26s  %-16s  halfplane --lesson %s\n", counts ? "FAIL" : "note",
                      family->name, result.text, family->lesson);
    }
    buffer_add(text, text->length > before ? "\n" : "");
}

typedef void PointsWriter(const hp_vec2 *points, size_t count, Buffer *text);

/* As a program reads and prints them: 0.1. */
static void write_decimals(const hp_vec2 *points, size_t count, Buffer *text) {
    for (size_t i = 0; i < count; i++)
        buffer_format(text, " (%s, %s)", double_text(points[i].x).text,
                      double_text(points[i].y).text);
    buffer_add(text, "\n");
}

/* In a scene 0.1 is one tenth, so the double that the program read is 0.10000000000000001. */
static void write_doubles(const hp_vec2 *points, size_t count, Buffer *text) {
    Arena arena = {0};
    for (size_t i = 0; i < count; i++) {
        buffer_add(text, " ");
        vector_write(case_exact(&arena, points[i]), false, text);
    }
    buffer_add(text, "\n");
    arena_free(&arena);
}

/* Writes the case as the statements of a scene. */
static void write_statements(const Case *test, PointsWriter *write_points, int indent,
                             Buffer *text) {
    const bool is_triangle = test->problem == PROBLEM_TRIANGLE;
    buffer_add(text, is_triangle ? "triangle" : "polygon");
    write_points(test->corners, test->count, text);
    buffer_format(text, "%*s%s", indent, "", is_triangle ? "probe" : "line");
    if (is_triangle)
        write_points(&test->probe, 1, text);
    else
        write_points((hp_vec2[]){test->line.q, test->line.r}, 2, text);
}

static void write_case(const char *heading, const Case *test, Buffer *text) {
    buffer_format(text, "%s (%s):\n", heading, FAMILIES[family_of(test)].name);
    write_label("The case", text);
    write_statements(test, write_decimals, LABEL_WIDTH, text);
    write_label("As input", text);
    case_write(test, text);
    buffer_add(text, "\n");
}

static void write_answer(const char *label, Problem problem, const CaseAnswer *answer,
                         Buffer *text) {
    if (problem == PROBLEM_TRIANGLE) {
        write_label(label, text);
        buffer_add(text, answer->is_inside ? "1, inside\n" : "0, outside\n");
        return;
    }
    for (int side = POSITIVE_PIECE; side <= NEGATIVE_PIECE; side++) {
        const Piece *piece = &answer->pieces[side];
        write_label(side == POSITIVE_PIECE ? label : "", text);
        buffer_add(text, side == POSITIVE_PIECE ? "+" : "-");
        for (size_t i = 0; i < piece->count; i++)
            buffer_format(text, " %s", point_text(piece->points[i]).text);
        buffer_add(text, piece->count ? "\n" : " nothing\n");
    }
}

static void write_wrong_answer(const Verdict *verdict, Buffer *text) {
    const CaseAnswer right = right_answer(&verdict->failure);
    write_case("The smallest failure found", &verdict->failure, text);
    write_answer("It said", verdict->problem, &verdict->said, text);
    write_answer("Right is", verdict->problem, &right, text);
    Buffer reason = {0};
    write_reason(&verdict->failure, &verdict->said, &reason);
    write_label("Why", text);
    write_wrapped(buffer_text(&reason), LABEL_WIDTH, text);
    buffer_free(&reason);
    for (MistakeId id = 0; id < MISTAKE_COUNT; id++)
        if (verdict->mistakes & 1u << id) {
            buffer_format(text, "\nLikely mistake: %s.\n  ", MISTAKES[id].name);
            write_wrapped(MISTAKES[id].advice, 2, text);
        }
}

/* Long error output loses its middle, since some languages name the cause first and some last. */
static void write_errors(const Buffer *errors, Buffer *text) {
    size_t count = 0;
    for (size_t i = 0; i < errors->length; i++)
        count += errors->bytes[i] == '\n' || i + 1 == errors->length;
    buffer_add(text, count ? "\nIts error output:\n" : "");
    for (size_t number = 0, at = 0; number < count; number++) {
        const char *line = errors->bytes + at, *end = memchr(line, '\n', errors->length - at);
        const size_t length = end ? (size_t)(end - line) : errors->length - at;
        if (number < FIRST_ERROR_LINES || number + LAST_ERROR_LINES >= count) {
            buffer_add(text, "  | ");
            utf8_add_printable(text, line, length - (length && line[length - 1] == '\r'), 200);
            buffer_add(text, "\n");
        } else if (number == FIRST_ERROR_LINES) {
            buffer_add(text, "  …\n");
        }
        at += length + 1;
    }
}

static void write_fault(const Verdict *verdict, Buffer *text) {
    const Ending ending = verdict->reply.outcome.ending;
    Buffer words = {0};
    buffer_format(&words, "Your program %s\n", buffer_text(&verdict->reply.fault));
    if (verdict->blame == BLAME_MANY_CASES)
        buffer_add(&words, "\nNo case was found that does this alone. Does the program stop early, "
                           "or keep something from one case to the next?\n");
    else if (verdict->blame == BLAME_NO_CASE)
        buffer_format(&words, "\nIt does this even with no cases.%s%s\n",
                      ending == ENDED_LATE || ending == ENDED_FLOODING
                          ? " Does it stop when its input ends?"
                          : "",
                      ending == ENDED_LATE
                          ? " If it is slow to start, build it first and check what was built."
                          : "");
    write_paragraphs(words.bytes, text);
    buffer_free(&words);
    if (verdict_has_case(verdict))
        write_case(verdict->blame == BLAME_ONE_CASE ? "\nThis case does it alone"
                                                    : "\nThe very first case does it alone",
                   &verdict->failure, text);
    /* A fault on the very first case is usually a typing error, which no lesson would help with. */
    if (verdict->blame == BLAME_ONE_CASE) {
        write_label("See", text);
        buffer_format(text, "halfplane --lesson %s\n",
                      FAMILIES[family_of(&verdict->failure)].lesson);
    }
}

static void write_pass(const Verdict *verdict, Buffer *text) {
    bool has_note = false;
    for (FamilyId id = 0; id < FAMILY_COUNT; id++)
        has_note |= verdict->scores[id].wrong || verdict->scores[id].is_broken;
    buffer_add(text, has_note ? "Passed. A note counts only under --strict, which shows its case.\n"
                              : "Passed.\n");
}

void verdict_write(const Verdict *verdict, Buffer *text) {
    write_scores(verdict, text);
    switch (verdict->kind) {
    case VERDICT_PASSED: write_pass(verdict, text); break;
    case VERDICT_WRONG: write_wrong_answer(verdict, text); break;
    case VERDICT_BROKEN: write_fault(verdict, text); break;
    }
    write_errors(&verdict->reply.outcome.errors, text);
}

/* ---- The failing case as a scene ---- */

static void write_claims(const Verdict *verdict, Buffer *text) {
    if (verdict->problem == PROBLEM_TRIANGLE) {
        buffer_format(text, "claimed %s\n",
                      CLAIM_WORDS[verdict->said.is_inside ? CLAIM_INSIDE : CLAIM_OUTSIDE]);
        return;
    }
    for (int side = POSITIVE_PIECE; side <= NEGATIVE_PIECE; side++) {
        const Piece *piece = &verdict->said.pieces[side];
        const char *word = CLAIM_WORDS[side == POSITIVE_PIECE ? CLAIM_POSITIVE : CLAIM_NEGATIVE];
        if (piece_is_finite(piece)) {
            buffer_format(text, "claimed %s", word);
            write_decimals(piece->points, piece->count, text);
        } else {
            buffer_format(text, "# The program's %s piece has a number that is not finite.\n",
                          word);
        }
    }
}

static void extend_frame(hp_vec2 p, hp_vec2 frame[2]) {
    if (!(fabs(p.x) <= FARTHEST_FRAMED && fabs(p.y) <= FARTHEST_FRAMED))
        return;
    frame[0] = (hp_vec2){fmin(frame[0].x, ceil(p.x) - 1), fmin(frame[0].y, ceil(p.y) - 1)};
    frame[1] = (hp_vec2){fmax(frame[1].x, floor(p.x) + 1), fmax(frame[1].y, floor(p.y) + 1)};
}

/* Wrong pieces often reach beyond the polygon. A wild point would shrink the rest to a dot. */
static void write_frame(Case test, const CaseAnswer *said, Buffer *text) {
    hp_vec2 frame[2] = {test.corners[0], test.corners[0]};
    for (size_t i = 0; i < case_point_count(&test); i++)
        extend_frame(*case_point(&test, i), frame);
    for (int side = POSITIVE_PIECE; side <= NEGATIVE_PIECE; side++)
        for (size_t i = 0; i < said->pieces[side].count; i++)
            extend_frame(said->pieces[side].points[i], frame);
    buffer_add(text, "option frame");
    write_decimals(frame, 2, text);
}

void verdict_write_scene(const Verdict *verdict, Buffer *text) {
    buffer_format(text, "halfplane 3\ntitle Your program%s: %s\n%s",
                  verdict->kind == VERDICT_BROKEN ? " gave no answer" : "",
                  FAMILIES[family_of(&verdict->failure)].name,
                  verdict->problem == PROBLEM_TRIANGLE ? "option pinned\n" : "");
    write_frame(verdict->failure, &verdict->said, text);
    write_statements(&verdict->failure, write_doubles, 0, text);
    if (verdict->kind == VERDICT_WRONG)
        write_claims(verdict, text);
}
