/* First each triangle claims the samples that it owns. A sample that is left over is a gap only if
 * triangles surround it: each triangle with the sample on its boundary covers a wedge of the
 * directions around it, and a sweep round the sample looks for a direction that none covers. */
#include "exhibits/triangle/lattice.h"

#include "base/memory.h"
#include "canvas/vector.h"

#include <stdlib.h>

enum { SIDE_LIMIT = 4096, TEST_LIMIT = 200000 };

/* Half-open. */
typedef struct {
    size_t first, end;
} Span;

typedef struct {
    Span columns, rows;
} Block;

/* One side of a wedge, which opens and then, counter-clockwise from there, closes. */
typedef struct {
    size_t sample;
    hp_vec2 from, towards;
    bool closes;
    bool wraps; /* it closes a wedge that is already open when the sweep begins */
} Ray;

typedef struct {
    Ray *items;
    size_t count, capacity;
} Rays;

static size_t clamped(double index, size_t limit) {
    return index > 0 ? (size_t)lesser(index, (double)limit) : 0;
}

static Span span_around(double low, double high, double origin, double spacing, size_t count) {
    return (Span){clamped(floor((low - origin) / spacing), count),
                  clamped(ceil((high - origin) / spacing) + 1, count)};
}

/* The samples that the rule might give to the triangle: those of its bounding box, except that
 * rounding lets the classic test accept points far along the line of a sliver. */
static Block block_in_reach(const Lattice *lattice, const Shape *triangle, Rule rule) {
    const hp_triangle corners = shape_triangle(triangle);
    const hp_vec2 a = corners.corners[0], b = corners.corners[1], c = corners.corners[2];
    const hp_vec2 low = {lesser(a.x, lesser(b.x, c.x)), lesser(a.y, lesser(b.y, c.y))};
    const hp_vec2 high = {greater(a.x, greater(b.x, c.x)), greater(a.y, greater(b.y, c.y))};
    const double box_area = (high.x - low.x) * (high.y - low.y);
    if (rule == RULE_CLASSIC && !(fabs(hp_cross_in_doubles(a, b, c).value) >= 1e-9 * box_area))
        return (Block){{0, lattice->columns}, {0, lattice->rows}};
    return (Block){
        span_around(low.x, high.x, lattice->origin.x, lattice->spacing, lattice->columns),
        span_around(low.y, high.y, lattice->origin.y, lattice->spacing, lattice->rows)};
}

static bool is_owned(unsigned char sample) {
    return sample == SAMPLE_ONE_OWNER || sample == SAMPLE_MANY_OWNERS;
}

static void claim_samples(Lattice *lattice, const Shape *triangle, Rule rule) {
    const Block block = block_in_reach(lattice, triangle, rule);
    for (size_t row = block.rows.first; row < block.rows.end; row++) {
        for (size_t column = block.columns.first; column < block.columns.end; column++) {
            unsigned char *sample = &lattice->samples[row * lattice->columns + column];
            if (triangle_owns(triangle, lattice_point(lattice, column, row), rule))
                *sample = is_owned(*sample) ? SAMPLE_MANY_OWNERS : SAMPLE_ONE_OWNER;
        }
    }
}

static bool in_second_half_turn(const Ray *ray) {
    return ray->towards.y != ray->from.y ? ray->towards.y < ray->from.y
                                         : ray->towards.x < ray->from.x;
}

/* By sample, then counter-clockwise from the x axis. Where two wedges meet, the second opens before
 * the first closes. */
static int compare_rays(const void *first, const void *second) {
    const Ray *a = first, *b = second;
    if (a->sample != b->sample)
        return a->sample < b->sample ? -1 : 1;
    if (in_second_half_turn(a) != in_second_half_turn(b))
        return in_second_half_turn(a) ? 1 : -1;
    const int side = side_of(a->from, a->towards, b->towards);
    return side != 0 ? -side : a->closes - b->closes;
}

static void add_wedge(Rays *rays, size_t sample, hp_vec2 p, const Shape *triangle,
                      hp_location location) {
    const hp_triangle corners = shape_triangle(triangle);
    const hp_vec2 *corner = corners.corners;
    const int i = location.index;
    const hp_vec2 ahead = corner[(i + 1) % 3];
    const hp_vec2 behind = corner[location.place == HP_ON_EDGE ? i : (i + 2) % 3];
    const bool clockwise = side_of(corner[0], corner[1], corner[2]) < 0;
    const Ray opening = {sample, p, clockwise ? behind : ahead, false, false};
    Ray closing = {sample, p, clockwise ? ahead : behind, true, false};
    closing.wraps = compare_rays(&closing, &opening) < 0;

    rays->items = memory_reserve(rays->items, &rays->capacity, rays->count + 2, sizeof(Ray));
    rays->items[rays->count++] = opening;
    rays->items[rays->count++] = closing;
}

static void touch_unowned_samples(Lattice *lattice, const Shape *triangle, Rays *rays) {
    const Block block = block_in_reach(lattice, triangle, RULE_INCLUSIVE);
    for (size_t row = block.rows.first; row < block.rows.end; row++) {
        for (size_t column = block.columns.first; column < block.columns.end; column++) {
            const size_t index = row * lattice->columns + column;
            if (is_owned(lattice->samples[index]) || lattice->samples[index] == SAMPLE_NO_OWNER)
                continue;
            const hp_vec2 p = lattice_point(lattice, column, row);
            const hp_location location = triangle_locate(triangle, p);
            if (location.place == HP_OUTSIDE)
                continue;
            lattice->samples[index] = location.place == HP_INSIDE ? SAMPLE_NO_OWNER : SAMPLE_RIM;
            if (location.place != HP_INSIDE && !location.degenerate)
                add_wedge(rays, index, p, triangle, location);
        }
    }
}

/* Takes the sorted rays of one sample. */
static bool cover_every_direction(const Ray *rays, size_t count) {
    size_t open = 0;
    for (size_t i = 0; i < count; i++)
        open += rays[i].wraps;
    for (size_t i = 0; i < count && open > 0; i++)
        open = rays[i].closes ? open - 1 : open + 1;
    return open > 0;
}

static void mark_surrounded_samples(Lattice *lattice, Rays *rays) {
    if (rays->count == 0)
        return;
    qsort(rays->items, rays->count, sizeof(Ray), compare_rays);
    for (size_t first = 0, end = 0; first < rays->count; first = end) {
        const size_t sample = rays->items[first].sample;
        while (end < rays->count && rays->items[end].sample == sample)
            end++;
        if (cover_every_direction(rays->items + first, end - first))
            lattice->samples[sample] = SAMPLE_NO_OWNER;
    }
}

static bool is_affordable(const Lattice *lattice, const Scene *scene, Rule rule) {
    size_t tests = 0;
    for (size_t i = 0; i < scene->shape_count && tests <= TEST_LIMIT; i++) {
        const Shape *shape = scene->shapes[i];
        if (shape->kind != SHAPE_TRIANGLE)
            continue;
        const Block block = block_in_reach(lattice, shape, rule);
        tests += (block.columns.end - block.columns.first) * (block.rows.end - block.rows.first) *
                 points_effort(shape->points, 3);
    }
    return tests <= TEST_LIMIT;
}

Lattice lattice_sample(const Scene *scene, Rule rule, hp_vec2 low, hp_vec2 high, double spacing) {
    const hp_vec2 first = {ceil(low.x / spacing), ceil(low.y / spacing)};
    Lattice lattice = {.origin = {first.x * spacing, first.y * spacing},
                       .spacing = spacing,
                       .columns = clamped(floor(high.x / spacing) - first.x + 1, SIDE_LIMIT),
                       .rows = clamped(floor(high.y / spacing) - first.y + 1, SIDE_LIMIT)};
    if (!is_affordable(&lattice, scene, rule))
        return (Lattice){0};
    lattice.samples = memory_new(lattice.columns * lattice.rows, 1);

    for (size_t i = 0; i < scene->shape_count; i++)
        if (scene->shapes[i]->kind == SHAPE_TRIANGLE)
            claim_samples(&lattice, scene->shapes[i], rule);
    Rays rays = {0};
    for (size_t i = 0; i < scene->shape_count; i++)
        if (scene->shapes[i]->kind == SHAPE_TRIANGLE)
            touch_unowned_samples(&lattice, scene->shapes[i], &rays);
    mark_surrounded_samples(&lattice, &rays);
    free(rays.items);

    for (size_t i = 0; i < lattice.columns * lattice.rows; i++)
        lattice.counts[lattice.samples[i]]++;
    return lattice;
}

hp_vec2 lattice_point(const Lattice *lattice, size_t column, size_t row) {
    return (hp_vec2){lattice->origin.x + (double)column * lattice->spacing,
                     lattice->origin.y + (double)row * lattice->spacing};
}

void lattice_free(Lattice *lattice) {
    free(lattice->samples);
    *lattice = (Lattice){0};
}

size_t scene_count_owners(const Scene *scene, Rule rule, hp_vec2 p) {
    const ShapeList owners = scene_find_owners(scene, rule, p);
    free(owners.indices);
    return owners.count;
}
