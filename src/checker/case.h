/* A case is one line of input for the user's program, and an answer is one line of its output. */
#ifndef CHECKER_CASE_H
#define CHECKER_CASE_H

#include "base/text.h"
#include "number/vector.h"

/* ---- Cases ---- */

typedef enum { PROBLEM_TRIANGLE, PROBLEM_SPLIT } Problem;

enum { CASE_CORNER_LIMIT = 7 };

typedef struct {
    Problem problem;
    size_t count;
    hp_vec2 corners[CASE_CORNER_LIMIT];
    hp_vec2 probe; /* of a triangle */
    hp_line line;  /* of a split */
} Case;

/* Start from {0}, and free `at`. */
typedef struct {
    Case *at;
    size_t count, capacity;
} Cases;

/* A case's points are its corners, followed by P, or by Q and R. */
size_t case_point_count(const Case *test);
hp_vec2 *case_point(Case *test, size_t index);

/* The cross product of p with the edge or line from a to b, in plain doubles. */
double plain_cross(hp_vec2 a, hp_vec2 b, hp_vec2 p);
/* The index wraps round. */
hp_vec2 case_corner(const Case *test, size_t index);
/* A point of a case means exactly its doubles, and not the decimals that name them. */
Vector case_exact(Arena *arena, hp_vec2 point);
/* These two are exact for whole coordinates. The winding is +1 if counter-clockwise. */
double case_height(const Case *test, size_t index);
int case_winding(const Case *test);
hp_location case_locate(const Case *test);
bool case_is_whole(Case test);

/* How much work it is for a person: corners count most, then fractions, then large numbers. */
double case_size(Case test);

/* As the program reads it, without the end of the line. */
void case_write(const Case *test, Buffer *text);

void cases_add(Cases *cases, const Case *test);
/* Sorts them by case_size, smallest first, and drops repeats. */
void cases_sort(Cases *cases);

/* ---- Pieces ---- */

enum { PIECE_POINT_LIMIT = 32 };

/* A piece of a split polygon, as a program prints it: rounded, and in its own order. */
typedef struct {
    size_t count;
    hp_vec2 points[PIECE_POINT_LIMIT];
} Piece;

bool piece_is_finite(const Piece *piece);
bool piece_has_point(const Piece *piece, hp_vec2 p);
/* Without the points that repeat or lie along an edge. One with no area has none left. */
Piece piece_corners(const Piece *piece);
/* Whether they have the same corners, from any start and either way round. */
bool pieces_match(const Piece *a, const Piece *b);
/* Whether every corner is so sharp that rounding cannot make it look like a point along an edge. */
bool piece_is_clear(const Piece *piece);

/* ---- Answers ---- */

enum { POSITIVE_PIECE, NEGATIVE_PIECE };

/* The program's answer, or the library's. The fields for the other problem are 0. */
typedef struct {
    bool is_inside;
    Piece pieces[2];
} CaseAnswer;

CaseAnswer right_answer(const Case *test);
bool answers_match(const CaseAnswer *a, const CaseAnswer *b);
bool answer_is_right(const Case *test, const CaseAnswer *answer);

/* Reads one line of output, which must be followed by a line end or a NUL. If it is not an answer,
 * `cause` says why. */
bool answer_read(Problem problem, const char *line, size_t length, CaseAnswer *answer,
                 Buffer *cause);

#endif
