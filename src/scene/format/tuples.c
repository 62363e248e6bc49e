#include "scene/format/tuples.h"

#include "base/memory.h"
#include "scene/scene.h"

bool tuples_add(Scanner *scanner, Tuples *tuples, Tuple tuple) {
    if (tuples->count == SCENE_POINT_LIMIT)
        return fail_too_many_points(scanner);
    tuples->items =
        memory_reserve(tuples->items, &tuples->capacity, tuples->count + 1, sizeof(Tuple));
    tuples->items[tuples->count++] = tuple;
    return true;
}

void tuple_set(Tuple *tuple, size_t axis, Number value) {
    Number *const coordinates[] = {&tuple->point.x, &tuple->point.y, &tuple->point.z};
    if (axis < COUNT_OF(coordinates))
        *coordinates[axis] = value;
    tuple->count++;
}

bool fail_too_many_points(Scanner *scanner) {
    _Static_assert(SCENE_POINT_LIMIT == 100000, "the message names the limit");
    return scanner_fail(scanner, "too many points; expected at most the limit of 100,000");
}
