/* A case is in doubles, because those are what the program reads. */
#include "checker/case.h"

#include "base/memory.h"
#include "number/text.h"

#include <math.h>
#include <stdlib.h>

size_t case_point_count(const Case *question) {
    return question->count + (question->problem == PROBLEM_TRIANGLE ? 1 : 2);
}

hp_vec2 *case_point(Case *question, size_t index) {
    if (index < question->count)
        return &question->corners[index];
    if (question->problem == PROBLEM_TRIANGLE)
        return &question->probe;
    return index == question->count ? &question->line.q : &question->line.r;
}

double plain_cross(hp_vec2 a, hp_vec2 b, hp_vec2 p) {
    return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
}

hp_vec2 case_corner(const Case *question, size_t index) {
    return question->corners[index % question->count];
}

double case_height(const Case *question, size_t index) {
    return plain_cross(question->line.q, question->line.r, case_corner(question, index));
}

Vector case_exact(Arena *arena, hp_vec2 point) {
    return vector_of_doubles(arena, (hp_vec3){point.x, point.y, 0});
}

int case_winding(const Case *question) {
    int sign = 0;
    hp_side(question->corners[0], question->corners[1], question->corners[2], &sign);
    return sign;
}

hp_location case_locate(const Case *question) {
    const hp_vec2 *at = question->corners;
    hp_location location;
    hp_triangle_locate(&(hp_triangle){{at[0], at[1], at[2]}}, question->probe, &location);
    return location;
}

static bool is_whole(hp_vec2 p) {
    return p.x == floor(p.x) && p.y == floor(p.y);
}

bool case_is_whole(Case question) {
    for (size_t i = 0; i < case_point_count(&question); i++)
        if (!is_whole(*case_point(&question, i)))
            return false;
    return true;
}

static double coordinate_size(double value) {
    return value < 0 ? 1 - 2 * value : value;
}

/* The coordinates must be whole. Dividing last then gives a whole number whenever it should. */
static bool is_cut_at_fraction(const Case *question, size_t edge) {
    const hp_vec2 a = case_corner(question, edge), b = case_corner(question, edge + 1);
    const double ha = case_height(question, edge), hb = case_height(question, edge + 1);
    return ha * hb < 0 &&
           !is_whole((hp_vec2){ha * (b.x - a.x) / (ha - hb), ha * (b.y - a.y) / (ha - hb)});
}

double case_size(Case question) {
    double size = 1000 * (double)question.count;
    for (size_t i = 0; i < case_point_count(&question); i++) {
        const hp_vec2 p = *case_point(&question, i);
        size += coordinate_size(p.x) + coordinate_size(p.y);
    }
    if (question.problem == PROBLEM_SPLIT && case_is_whole(question))
        for (size_t i = 0; i < question.count; i++)
            size += is_cut_at_fraction(&question, i) ? 6 : 0;
    return size;
}

static void write_point(hp_vec2 p, const char *before, Buffer *text) {
    buffer_format(text, "%s%s %s", before, double_text(p.x).text, double_text(p.y).text);
}

void case_write(const Case *question, Buffer *text) {
    const bool is_split = question->problem == PROBLEM_SPLIT;
    if (is_split) {
        write_point(question->line.q, "", text);
        write_point(question->line.r, " ", text);
        buffer_format(text, " %zu", question->count);
    }
    for (size_t i = 0; i < question->count; i++)
        write_point(question->corners[i], is_split || i ? " " : "", text);
    if (!is_split)
        write_point(question->probe, " ", text);
}

void cases_add(Cases *cases, const Case *question) {
    cases->at = memory_reserve(cases->at, &cases->capacity, cases->count + 1, sizeof(Case));
    cases->at[cases->count++] = *question;
}

/* Only equal cases tie, so every qsort gives the same order. */
static int compare(const void *first, const void *second) {
    Case a = *(const Case *)first, b = *(const Case *)second;
    double difference = case_size(a) - case_size(b);
    for (size_t i = 0; difference == 0 && i < case_point_count(&a); i++) {
        const hp_vec2 p = *case_point(&a, i), q = *case_point(&b, i);
        difference = p.y != q.y ? p.y - q.y : p.x - q.x;
    }
    return (difference > 0) - (difference < 0);
}

void cases_sort(Cases *cases) {
    if (!cases->count)
        return;
    qsort(cases->at, cases->count, sizeof(Case), compare);
    size_t kept = 1;
    for (size_t i = 1; i < cases->count; i++)
        if (compare(&cases->at[kept - 1], &cases->at[i]) != 0)
            cases->at[kept++] = cases->at[i];
    cases->count = kept;
}
