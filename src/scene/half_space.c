/* Making half-spaces from the numbers that they are given by, and turning them. */
#include "scene/half_space.h"

#include "number/text.h"

#include <math.h>
#include <string.h>

HalfSpace half_space_of_line(Arena *arena, Vector q, Vector r) {
    q.z = r.z = (Number){0};
    const Vector normal = {.x = number_subtract(arena, q.y, r.y),
                           .y = number_subtract(arena, r.x, q.x)};
    return (HalfSpace){GIVEN_AS_LINE, .q = q, .r = r, .plane = plane_through(arena, q, normal)};
}

HalfSpace half_space_of_points(Arena *arena, Vector p, Vector q, Vector r) {
    const Plane plane = plane_through(arena, p, vector_normal(arena, p, q, r));
    return (HalfSpace){GIVEN_BY_POINTS, p, q, r, .plane = plane};
}

HalfSpace half_space_of_normal(Vector normal, Number constant) {
    return (HalfSpace){GIVEN_BY_NORMAL, .plane = plane_of(normal, constant)};
}

HalfSpace half_space_copy(Arena *arena, const HalfSpace *half_space) {
    HalfSpace copy = *half_space;
    copy.p = vector_copy(arena, copy.p);
    copy.q = vector_copy(arena, copy.q);
    copy.r = vector_copy(arena, copy.r);
    copy.plane.normal = vector_copy(arena, copy.plane.normal);
    copy.plane.constant = number_copy(arena, copy.plane.constant);
    return copy;
}

bool half_space_is_valid(const HalfSpace *half_space) {
    const Plane *plane = &half_space->plane;
    if (vector_is_zero(plane->normal))
        return false;
    if (half_space->given == GIVEN_BY_NORMAL)
        return vector_can_be_saved(plane->normal) && number_can_be_saved(plane->constant);
    return vector_can_be_saved(half_space->p) && vector_can_be_saved(half_space->q) &&
           vector_can_be_saved(half_space->r);
}

bool half_spaces_equal(const HalfSpace *a, const HalfSpace *b) {
    if (!a || !b)
        return a == b;
    return a->given == b->given && a->window_corners == b->window_corners &&
           vector_equal(a->p, b->p) && vector_equal(a->q, b->q) && vector_equal(a->r, b->r) &&
           vector_equal(a->plane.normal, b->plane.normal) &&
           number_equal(a->plane.constant, b->plane.constant) &&
           !strcmp(a->name.text, b->name.text) && !strcmp(a->corner.text, b->corner.text);
}

HalfSpace half_space_flipped(const HalfSpace *half_space) {
    HalfSpace flipped = *half_space;
    flipped.q = half_space->r;
    flipped.r = half_space->q;
    flipped.plane = plane_flipped(half_space->plane);
    return flipped;
}

/* A sine or a cosine is seldom a fraction. Four places give an angle that nobody can tell from the
 * true one, and a plane whose numbers are short. */
static Number to_four_places(double value) {
    return number_fraction((int32_t)lround(value * 10000), 10000);
}

HalfSpace half_space_tilted(Arena *arena, const HalfSpace *half_space, int degrees) {
    if (half_space->given != GIVEN_AS_LINE || degrees == 0)
        return *half_space;
    if (degrees == 90 || degrees == -90)
        return half_space_of_normal(vector_whole(0, 0, degrees / 90), (Number){0});
    /* The third point swings from below Q towards the line's left. An arm of 1 keeps N as long as
     * it was. */
    const hp_vec3 left = plane_unit_normal(&half_space->plane);
    const double angle = degrees * M_PI / 180;
    const Vector arm = {to_four_places(sin(angle) * left.x), to_four_places(sin(angle) * left.y),
                        to_four_places(-cos(angle))};
    return half_space_of_points(arena, half_space->q, half_space->r,
                                vector_add(arena, half_space->q, arm));
}

hp_vec3 plane_unit_normal(const Plane *plane) {
    const hp_vec3 n = plane->rough_normal;
    const double length = sqrt(n.x * n.x + n.y * n.y + n.z * n.z);
    return (hp_vec3){n.x / length, n.y / length, n.z / length};
}
