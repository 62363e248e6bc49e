/* Points with their values, lists of them, and a polygon's area. */
#include "algorithms/outline.h"

#include "number/text.h"

Values values_copy(Arena *arena, const Values *values) {
    Values copy;
    for (int k = 0; k < VALUE_LIMIT; k++)
        copy.of[k] = number_copy(arena, values->of[k]);
    return copy;
}

Values values_blend(Arena *arena, const Values corners[3], const Number weights[3]) {
    Values sum = {0};
    for (int k = 0; k < VALUE_LIMIT; k++)
        for (int i = 0; i < 3; i++)
            sum.of[k] =
                number_add(arena, sum.of[k], number_multiply(arena, weights[i], corners[i].of[k]));
    return sum;
}

Corner corner_copy(Arena *arena, Corner corner) {
    Values *values = corner.values ? arena_new(arena, 1, sizeof *values) : NULL;
    if (values)
        *values = values_copy(arena, corner.values);
    return (Corner){vector_copy(arena, corner.at), corner.vertex, .values = values};
}

Corner corner_between(Arena *arena, Corner a, Corner b, Number t) {
    Arena scratch = {0};
    Corner between = {vector_between(&scratch, a.at, b.at, t), .vertex = NO_VERTEX};
    Values values;
    if (a.values) {
        const Number weights[3] = {number_subtract(&scratch, number_whole(1), t), t};
        values = values_blend(&scratch, (Values[3]){*a.values, *b.values}, weights);
        between.values = &values;
    }
    between = corner_copy(arena, between);
    arena_free(&scratch);
    return between;
}

Corner corner_crossing(Arena *arena, const Plane *plane, Corner a, Corner b) {
    Arena scratch = {0};
    Origin *origin = arena_new(arena, 1, sizeof *origin);
    *origin =
        (Origin){a, b, number_copy(arena, plane_crossing_t(&scratch, plane, a.at, b.at)), plane};
    arena_free(&scratch);
    Corner crossing = corner_between(arena, a, b, origin->t);
    crossing.origin = origin;
    return crossing;
}

Outline outline_empty(Arena *arena, size_t room) {
    return (Outline){arena_new(arena, room, sizeof(Corner)), 0};
}

Outline outline_of(Arena *arena, const Vector *vertices, size_t count) {
    Outline outline = outline_empty(arena, count);
    for (; outline.count < count; outline.count++)
        outline.points[outline.count] = (Corner){vertices[outline.count], .vertex = outline.count};
    return outline;
}

static Outline copy_from(Arena *arena, Outline outline, size_t start) {
    Outline copy = outline_empty(arena, outline.count);
    for (; copy.count < outline.count; copy.count++)
        copy.points[copy.count] = outline.points[(start + copy.count) % outline.count];
    return copy;
}

Outline outline_copy(Arena *arena, Outline outline) {
    return copy_from(arena, outline, 0);
}

Outline outline_from_least(Arena *arena, Outline outline) {
    size_t least = 0;
    for (size_t i = 1; i < outline.count; i++)
        if (vector_order(outline.points[i].at, outline.points[least].at) < 0)
            least = i;
    return copy_from(arena, outline, least);
}

void outline_drop_repeats(Outline *outline) {
    Corner *points = outline->points;
    size_t kept = 0;
    for (size_t i = 0; i < outline->count; i++)
        if (kept == 0 || !vector_equal(points[i].at, points[kept - 1].at))
            points[kept++] = points[i];
    outline->count = kept - (kept > 1 && vector_equal(points[0].at, points[kept - 1].at));
}

Vector *outline_vectors(Arena *arena, Outline outline) {
    Vector *vectors = arena_new(arena, outline.count, sizeof *vectors);
    for (size_t i = 0; i < outline.count; i++)
        vectors[i] = outline.points[i].at;
    return vectors;
}

hp_vec3 *outline_nearest(Arena *arena, Outline outline) {
    hp_vec3 *points = arena_new(arena, outline.count, sizeof *points);
    for (size_t i = 0; i < outline.count; i++)
        points[i] = vector_nearest(outline.points[i].at);
    return points;
}

/* Rounds a sum whose denominator has grown too long. It takes many different denominators to do
 * that: a few of the longest numbers that a file allows never come near. */
static Number shortened(Arena *arena, Number sum, bool *is_exact) {
    enum { MOST_BITS = 30000, KEPT_DIGITS = 1200 };
    if (natural_bit_count(number_denominator(arena, sum)) <= MOST_BITS)
        return sum;
    *is_exact = false;
    return number_rounded(arena, sum, KEPT_DIGITS);
}

/* The shoelace formula. Each partial sum gets a fresh arena and the last is freed, so that memory
 * does not grow with the number of vertices. */
Vector polygon_area_vector(Arena *arena, const Vector *vertices, size_t count, bool *is_exact) {
    Arena held = {0};
    Vector sum = {0};
    for (size_t i = 0; i < count; i++) {
        Arena lap = {0};
        sum = vector_add(&lap, sum, vector_cross(&lap, vertices[i], vertices[(i + 1) % count]));
        sum = vector_copy(&lap, (Vector){shortened(&lap, sum.x, is_exact),
                                         shortened(&lap, sum.y, is_exact),
                                         shortened(&lap, sum.z, is_exact)});
        arena_free(&held);
        held = lap;
    }
    sum = vector_copy(arena, sum);
    arena_free(&held);
    return sum;
}

/* The polygon is convex, so any turn tells. */
int polygon_winding(const Vector *vertices, size_t count) {
    int turn = 0;
    for (size_t i = 2; i < count && turn == 0; i++)
        turn = cross_sign(vertices[0], vertices[i - 1], vertices[i]);
    return turn;
}
