/* Each wedge is a pair of rays. Sorting all the rays by pixel and direction makes the sweeps. */
#include "exhibits/pixels/gaps.h"

#include "algorithms/triangle.h"
#include "base/memory.h"

#include <stdlib.h>

/* One side of a wedge, which opens and then, counter-clockwise from there, closes. */
typedef struct Ray {
    size_t pixel;
    const Vector *from, *towards;
    bool closes;
    bool wraps; /* it closes a wedge that is already open when the sweep begins */
} Ray;

static bool in_second_half_turn(const Ray *ray) {
    const int rise = number_compare(ray->towards->y, ray->from->y);
    return (rise != 0 ? rise : number_compare(ray->towards->x, ray->from->x)) < 0;
}

/* By pixel, then counter-clockwise from the x axis. Where two wedges meet, the second opens before
 * the first closes. */
static int compare_rays(const void *first, const void *second) {
    const Ray *a = first, *b = second;
    if (a->pixel != b->pixel)
        return a->pixel < b->pixel ? -1 : 1;
    if (in_second_half_turn(a) != in_second_half_turn(b))
        return in_second_half_turn(a) ? 1 : -1;
    const int side = cross_sign(*a->from, *a->towards, *b->towards);
    return side != 0 ? -side : a->closes - b->closes;
}

void wedges_add(Wedges *wedges, size_t pixel, Vector centre, const Vector corners[3]) {
    const hp_location location = triangle_locate(corners, centre, NULL);
    const int i = location.index;
    const Vector *ahead = &corners[(i + 1) % 3];
    const Vector *behind = &corners[location.place == HP_ON_EDGE ? i : (i + 2) % 3];
    const bool clockwise = cross_sign(corners[0], corners[1], corners[2]) < 0;
    Vector *from = arena_new(&wedges->centres, 1, sizeof *from);
    *from = vector_copy(&wedges->centres, centre);

    const Ray opening = {pixel, from, clockwise ? behind : ahead, false, false};
    Ray closing = {pixel, from, clockwise ? ahead : behind, true, false};
    closing.wraps = compare_rays(&closing, &opening) < 0;
    wedges->rays = memory_reserve(wedges->rays, &wedges->capacity, wedges->count + 2, sizeof(Ray));
    wedges->rays[wedges->count++] = opening;
    wedges->rays[wedges->count++] = closing;
}

/* Takes the sorted rays of one pixel. */
static bool cover_every_direction(const Ray *rays, size_t count) {
    size_t open = 0;
    for (size_t i = 0; i < count; i++)
        open += rays[i].wraps;
    for (size_t i = 0; i < count && open > 0; i++)
        open = rays[i].closes ? open - 1 : open + 1;
    return open > 0;
}

void wedges_find_gaps(Wedges *wedges, const unsigned char *owners, bool *gaps) {
    Ray *rays = wedges->rays;
    size_t count = 0;
    for (size_t i = 0; i < wedges->count; i++)
        if (owners[rays[i].pixel] == 0)
            rays[count++] = rays[i];
    if (count > 0)
        qsort(rays, count, sizeof *rays, compare_rays);
    for (size_t first = 0, end = 0; first < count; first = end) {
        while (end < count && rays[end].pixel == rays[first].pixel)
            end++;
        gaps[rays[first].pixel] |= cover_every_direction(rays + first, end - first);
    }
    free(rays);
    arena_free(&wedges->centres);
    *wedges = (Wedges){0};
}
