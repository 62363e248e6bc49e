/* Lists of points, and a polygon's area. */
#include "algorithms/outline.h"

#include "number/text.h"

Outline outline_empty(Arena *arena, size_t room) {
    return (Outline){arena_new(arena, room, sizeof(Corner)), 0};
}

Outline outline_of(Arena *arena, const Vector *vertices, size_t count) {
    Outline outline = outline_empty(arena, count);
    for (; outline.count < count; outline.count++)
        outline.points[outline.count] = (Corner){vertices[outline.count], outline.count};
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
