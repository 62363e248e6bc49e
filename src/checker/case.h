/* A case is one line of input for the user's program, and an answer is one line of its output. A
 * problem is a row that says what they mean. */
#ifndef CHECKER_CASE_H
#define CHECKER_CASE_H

#include "algorithms/triangle.h"
#include "checker/piece.h"

typedef struct Problem Problem;

/* ---- Families ---- */

/* Every case is drawn in whole numbers, and may then be changed. */
typedef enum {
    IN_WHOLES,
    IN_QUARTERS, /* divided by 2 or 4 */
    NUDGED,      /* P is moved by 2^-10 to 2^-12 */
    IN_TENTHS    /* so that a point that is on an edge on paper is seldom on it in doubles */
} Fineness;

typedef struct {
    const char *name;
    const char *lesson; /* as --lesson takes it */
    bool is_strict;     /* it counts only under --strict */
    bool has_no_area;
    Fineness fineness;
    int source; /* if NUDGED or IN_TENTHS, the family whose cases are changed */
} Family;

enum { FAMILY_LIMIT = 10, NO_FAMILY = -1 };

/* ---- Cases ---- */

enum { CASE_POINT_LIMIT = 11 };

typedef struct {
    const Problem *problem;
    Rule rule; /* of a triangle test: inclusive, strict or top-left */
    bool y_down;
    int family;
    /* The first `count` points are the shape's corners. The others are P, Q and R, or the window.
     */
    size_t count, total;
    hp_vec2 points[CASE_POINT_LIMIT];
    double size; /* its case_size, once it is in a list */
} Case;

/* Start from {0}, and free `at`. */
typedef struct {
    Case *at;
    size_t count, capacity;
} Cases;

const Family *case_family(const Case *test);
/* These indices wrap round. */
hp_vec2 case_corner(const Case *test, size_t index);
hp_vec2 case_other(const Case *test, size_t index);
/* The points of a case mean exactly their doubles, and not the decimals that name them. */
void case_exact(Arena *arena, const Case *test, Vector points[CASE_POINT_LIMIT]);
bool case_is_whole(const Case *test);

/* How much work it is for a person: points count most, then fractions, then large numbers. */
double case_size(const Case *test);

/* As the program reads it, without the end of the line. */
void case_write(const Case *test, Buffer *text);

void cases_add(Cases *cases, const Case *test);
/* Sorts them by size, smallest first, and drops repeats. */
void cases_sort(Cases *cases);

/* ---- Answers ---- */

enum { POSITIVE_PIECE, NEGATIVE_PIECE };

/* The program's answer, or the library's. The fields for other problems are 0. */
typedef struct {
    bool is_inside;
    double weights[3];
    Piece pieces[2];
} CaseAnswer;

bool answers_match(const CaseAnswer *a, const CaseAnswer *b);
bool answer_is_right(const Case *test, const CaseAnswer *answer);

/* Reads one line of output, which must be followed by a line end or a NUL. If it is not an answer,
 * `cause` says why. */
bool answer_read(const Problem *problem, const char *line, size_t length, CaseAnswer *answer,
                 Buffer *cause);

/* ---- Problems ---- */

/* A guess at how a wrong program is written. */
typedef struct {
    uint64_t slips; /* a bit for each of the problem's slips that it makes */
    double tolerance;
} Guess;

static inline bool guess_has(Guess guess, size_t slip) {
    return guess.slips >> slip & 1;
}

struct Problem {
    const char *name;
    const char *topic; /* the tab that shows a failure */

    /* A case's line: c for the corners, o for the others, and a capital if their count is first. */
    const char *layout;
    int most_corners, fewest_others, most_others;
    size_t weight_count, piece_count; /* in an answer */
    const char *answer_form;          /* follows "An answer is " */
    CaseAnswer (*solve)(const Case *test);
    /* A sentence or two on why `said`, a wrong answer, is wrong. */
    void (*explain)(const Case *test, const CaseAnswer *said, Buffer *text);

    /* From the basic to the special. Those that always count come first. */
    const Family *families;
    int family_count;
    /* Of a case in whole numbers. NO_FAMILY if a right program might fail on it, and perhaps also
     * if it is not of the family that it names. */
    int (*family_of)(const Case *test);
    /* Steers the case of that number in its family to what chance would seldom give. */
    bool (*is_wanted)(const Case *test, int number);

    /* The MistakeId of each slip that `imitate` can make. It returns false if the answer would be
     * anyone's guess, as after a division by 0. */
    const int *slips;
    size_t slip_count;
    bool (*imitate)(const Case *test, Guess guess, CaseAnswer *answer);
    /* The least tolerance that changes the answer, measured as the guess would. May be NULL. */
    double (*nearness)(const Case *test, Guess guess);
};

static inline bool problem_is_yes_or_no(const Problem *problem) {
    return !problem->weight_count && !problem->piece_count;
}

extern const Problem TRIANGLE_PROBLEM, WEIGHTS_PROBLEM, SPLIT_PROBLEM, CLIP_PROBLEM;

#endif
