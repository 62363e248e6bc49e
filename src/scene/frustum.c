/* Turns a frustum's six numbers into planes, and knows those planes again. */
#include "scene/frustum.h"

#include <string.h>

const char *const FRUSTUM_NAMES[] = {"near", "far", "left", "right", "bottom", "top"};
const char *const FRUSTUM_HEIGHTS[] = {"w + z'", "w - z'", "w + x'", "w - x'", "w + y'", "w - y'"};

const Term SCREEN_OPTION = {
    "screen",
    {{ARGUMENT_WHOLE, "the screen's width", .low = 1, .high = MOST_SCREEN_PIXELS},
     {ARGUMENT_WHOLE, "the screen's height", .low = 1, .high = MOST_SCREEN_PIXELS}}};

Number frustum_number(Frustum frustum, int index) {
    return vector_at(index % 2 ? frustum.high : frustum.low, index / 2);
}

/*   x' = (2n·x + (r + l)·z) / (r - l)      z' = -((f + n)·z + 2fn) / (f - n)
 *   y' = (2n·y + (t + b)·z) / (t - b)      w  = -z */
void frustum_rows(Arena *arena, Frustum frustum, Plane rows[4]) {
    const Vector sum = vector_add(arena, frustum.high, frustum.low),
                 size = vector_subtract(arena, frustum.high, frustum.low);
    Number scale[3], lean[3];
    for (int axis = 0; axis < 3; axis++) {
        scale[axis] = number_divide(arena, number_add(arena, frustum.low.z, frustum.low.z),
                                    vector_at(size, axis));
        lean[axis] = number_divide(arena, vector_at(sum, axis), vector_at(size, axis));
    }
    rows[0] = plane_of((Vector){.x = scale[0], .z = lean[0]}, number_whole(0));
    rows[1] = plane_of((Vector){.y = scale[1], .z = lean[1]}, number_whole(0));
    rows[2] = plane_of((Vector){.z = number_negate(lean[2])},
                       number_multiply(arena, scale[2], frustum.high.z));
    rows[3] = plane_of(vector_whole(0, 0, -1), number_whole(0));
}

static void find_sides(Arena *arena, Frustum frustum, HalfSpace sides[FRUSTUM_SIDES]) {
    Plane rows[4];
    frustum_rows(arena, frustum, rows);
    for (int i = 0; i < FRUSTUM_SIDES; i++) {
        const Plane own = rows[(i / 2 + 2) % 3], row = i % 2 ? plane_flipped(own) : own;
        sides[i] =
            half_space_of_normal(vector_add(arena, rows[3].normal, row.normal), row.constant);
        sides[i].name = name_from(FRUSTUM_NAMES[i], strlen(FRUSTUM_NAMES[i]));
    }
    sides[0].p = frustum.low;
    sides[0].q = frustum.high;
}

bool scene_has_frustum(const Scene *scene) {
    const HalfSpace *first = scene->half_spaces;
    if (scene->half_space_count != FRUSTUM_SIDES || !half_space_began_frustum(first))
        return false;
    Arena arena = {0};
    HalfSpace sides[FRUSTUM_SIDES];
    find_sides(&arena, scene_frustum(scene), sides);
    bool fits = true;
    for (int i = 0; i < FRUSTUM_SIDES; i++)
        fits &= half_spaces_equal(&sides[i], &first[i]);
    arena_free(&arena);
    return fits;
}

bool scene_add_frustum(Scene *scene, const Number numbers[FRUSTUM_SIDES], Buffer *cause) {
    const size_t said = cause->length;
    if (scene->half_space_count)
        buffer_add(cause, "a frustum after another frustum, line or plane; expected it alone");
    else if (number_sign(numbers[4]) <= 0)
        buffer_add(cause, "the frustum's near is not above 0; expected a distance in front of the "
                          "eye, such as 2 for z = -2");
    for (int i = 0; i < FRUSTUM_SIDES && cause->length == said; i += 2)
        if (number_compare(numbers[i], numbers[i + 1]) >= 0)
            buffer_format(cause,
                          "the frustum's %s is not less than its %s; expected left, right, bottom, "
                          "top, near and far, with the lesser of each pair first",
                          FRUSTUM_NAMES[(i + 2) % FRUSTUM_SIDES],
                          FRUSTUM_NAMES[(i + 3) % FRUSTUM_SIDES]);
    if (cause->length > said)
        return false;
    Arena arena = {0};
    HalfSpace sides[FRUSTUM_SIDES];
    const Frustum frustum = {{numbers[0], numbers[2], numbers[4]},
                             {numbers[1], numbers[3], numbers[5]}};
    find_sides(&arena, frustum, sides);
    /* An edit may leave the planes to be saved one by one. */
    bool are_valid = true;
    for (int i = 0; i < FRUSTUM_SIDES; i++)
        are_valid &= half_space_is_valid(&sides[i]);
    for (size_t i = 0; i < FRUSTUM_SIDES && are_valid; i++)
        scene_set_half_space(scene, i, &sides[i]);
    if (!are_valid)
        buffer_add(cause, "the frustum is out of range; expected planes whose numbers doubles can "
                          "hold, of at most 1,000 characters");
    arena_free(&arena);
    return are_valid;
}
