/* One question for the user's program. */
#ifndef CHECKER_CASE_H
#define CHECKER_CASE_H

#include "base/text.h"
#include "number/vector.h"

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

/* The corners, and then P, or Q and R. */
size_t case_point_count(const Case *question);
hp_vec2 *case_point(Case *question, size_t index);

/* The cross product of p with the edge or line from a to b, in plain doubles. */
double plain_cross(hp_vec2 a, hp_vec2 b, hp_vec2 p);
/* The index wraps round. */
hp_vec2 case_corner(const Case *question, size_t index);
/* A point of a case means exactly its doubles, and not the decimals that name them. */
Vector case_exact(Arena *arena, hp_vec2 point);
/* These two are exact for whole coordinates. The winding is +1 if counter-clockwise. */
double case_height(const Case *question, size_t index);
int case_winding(const Case *question);
hp_location case_locate(const Case *question);
bool case_is_whole(Case question);

/* How much work it is for a person: corners count most, then fractions, then large numbers. */
double case_size(Case question);

/* As the program reads it, without the end of the line. */
void case_write(const Case *question, Buffer *text);

void cases_add(Cases *cases, const Case *question);
/* The smallest first, and each only once. */
void cases_sort(Cases *cases);

#endif
