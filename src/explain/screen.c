/* Takes a clipped shape through the taught projection, fill, weights and blend. */
#include "explain/screen.h"

#include "algorithms/polygon.h"

#include <math.h>

/* ---- Places ---- */

Vector screen_size(const Setup *setup) {
    const double *size = setup_find(setup, &SCREEN_OPTION);
    return size ? vector_whole((int32_t)size[0], (int32_t)size[1], 0) : vector_whole(24, 24, 0);
}

static ClipPoint multiplied(Arena *arena, const Plane rows[4], Vector p) {
    return (ClipPoint){plane_height(arena, &rows[0], p), plane_height(arena, &rows[1], p),
                       plane_height(arena, &rows[2], p), plane_height(arena, &rows[3], p)};
}

ClipPoint clip_point(Arena *arena, const Scene *scene, Vector p) {
    Plane rows[4];
    frustum_rows(arena, scene_frustum(scene), rows);
    return multiplied(arena, rows, p);
}

Vector screen_place(Arena *arena, const Scene *scene, Vector size, Vector p) {
    const ClipPoint point = clip_point(arena, scene, p);
    Vector place;
    polygon_project(arena, &point, 1, size, &place, NULL, NULL);
    return place;
}

ScreenFacts screen_facts(Arena *arena, const Scene *scene, const Setup *setup, Outline outline,
                         Trace *trace) {
    ScreenFacts facts = {outline, screen_size(setup),
                         .points = arena_new(arena, outline.count, sizeof(ClipPoint))};
    Plane rows[4];
    frustum_rows(arena, scene_frustum(scene), rows);
    bool can_divide = true;
    for (size_t i = 0; i < outline.count; i++) {
        facts.points[i] = multiplied(arena, rows, outline.points[i].at);
        can_divide &= number_sign(facts.points[i].w) != 0;
    }
    if (!can_divide)
        return facts;
    facts.places = arena_new(arena, outline.count, sizeof(Vector));
    facts.fan_count = outline.count > 2 ? outline.count - 2 : 0;
    facts.fan = arena_new(arena, facts.fan_count, sizeof(Triangle));
    polygon_project(arena, facts.points, outline.count, facts.size, facts.places, facts.fan, trace);
    return facts;
}

/* ---- Pixels ---- */

static Vector centre_of(int x, int y) {
    return (Vector){.x = number_fraction(2 * x + 1, 2), .y = number_fraction(2 * y + 1, 2)};
}

static bool has_area(const Triangle *triangle) {
    return cross_sign(triangle->corners[0], triangle->corners[1], triangle->corners[2]) != 0;
}

/* The least or the greatest pixel of the screen that the places reach along an axis. Rounding them
 * cannot lose one, since its centre is half a pixel from its border. */
static int reach(const ScreenFacts *facts, int axis, double (*pick)(double, double)) {
    double end = vector_at(facts->places[0], axis).nearest;
    for (size_t i = 1; i < facts->outline.count; i++)
        end = pick(end, vector_at(facts->places[i], axis).nearest);
    return (int)fmax(0, fmin(end, vector_at(facts->size, axis).nearest - 1));
}

void screen_fill(Arena *arena, ScreenFacts *facts, Rule rule, size_t count) {
    if (facts->fan_count == 0)
        return;
    facts->left = reach(facts, 0, fmin);
    facts->top = reach(facts, 1, fmax);
    const int columns = reach(facts, 0, fmax) - facts->left + 1,
              rows = facts->top - reach(facts, 1, fmin) + 1;
    const Grid *grid = &facts->grid;
    facts->grid = (Grid){centre_of(facts->left, facts->top), number_whole(1), (size_t)columns,
                         (size_t)rows, .rule = rule};
    facts->hits = arena_new(arena, grid->columns, grid->rows);
    for (const Triangle *triangle = facts->fan; triangle < facts->fan + count; triangle++) {
        if (!has_area(triangle))
            continue;
        const Spans spans = triangle_spans(arena, triangle->corners, grid);
        for (size_t i = 0; i < spans.count; i++)
            for (Span span = spans.items[i]; span.first < span.end; span.first++) {
                const signed char before = facts->hits[span.row * grid->columns + span.first]++;
                facts->covered += before == 0;
                facts->doubled += before == 1;
            }
    }
}

/* A seam is a triangle with no area, and the inclusive rule gives the centres that are on it. */
void screen_find_gaps(Arena *arena, ScreenFacts *facts) {
    Grid grid = facts->grid;
    grid.rule = RULE_INCLUSIVE;
    for (size_t k = 1; k < facts->fan_count; k++) {
        const Vector *ends = facts->fan[k].corners;
        const Spans spans = triangle_spans(arena, (Vector[]){ends[0], ends[1], ends[1]}, &grid);
        for (size_t i = 0; i < spans.count; i++)
            for (Span span = spans.items[i]; span.first < span.end; span.first++) {
                signed char *hits = &facts->hits[span.row * grid.columns + span.first];
                const Vector centre = grid_centre(arena, &grid, span.first, span.row);
                if (*hits == 0 &&
                    polygon_inside(facts->places, facts->outline.count, centre, NULL).place ==
                        HP_INSIDE) {
                    *hits = PIXEL_GAP;
                    facts->gaps++;
                }
            }
    }
}

int screen_hits(const ScreenFacts *facts, int x, int y) {
    /* One that is left of the grid or above it wraps round to a huge number. */
    const size_t column = (size_t)(x - facts->left), row = (size_t)(facts->top - y);
    return column < facts->grid.columns && row < facts->grid.rows
               ? facts->hits[row * facts->grid.columns + column]
               : 0;
}

/* ---- One pixel ---- */

Sample screen_sample(Arena *arena, const ScreenFacts *facts, int x, int y) {
    const Vector centre = centre_of(x, y);
    size_t k = 0;
    while (k + 1 < facts->fan_count &&
           !(has_area(&facts->fan[k]) && grid_covers(&facts->grid, facts->fan[k].corners, centre)))
        k++;
    Sample sample = {0};
    triangle_weights(arena, facts->fan[k].corners, centre, sample.weights, NULL);
    for (size_t i = 0; i < 3; i++) {
        sample.corners[i] = facts->outline.points[i ? k + i : 0];
        sample.w[i] = facts->points[i ? k + i : 0].w;
    }
    return sample;
}

Number sample_value(Arena *arena, const Sample *sample, size_t index) {
    Number values[3];
    for (int i = 0; i < 3; i++)
        values[i] = sample->corners[i].values->of[index];
    return perspective_blend(arena, sample->weights, sample->w, values, NULL);
}

/* A coordinate is a value like any other. */
Vector sample_source(Arena *arena, const Sample *sample) {
    Number source[3], values[3];
    for (int axis = 0; axis < 3; axis++) {
        for (int i = 0; i < 3; i++)
            values[i] = vector_at(sample->corners[i].at, axis);
        source[axis] = perspective_blend(arena, sample->weights, sample->w, values, NULL);
    }
    return (Vector){source[0], source[1], source[2]};
}

Blend sample_blend(Arena *arena, const Sample *sample, const Number values[3], Trace *trace) {
    Blend blend = {.right = perspective_blend(arena, sample->weights, sample->w, values, trace)};
    Number top = {0}, bottom = {0};
    for (int i = 0; i < 3; i++) {
        const Number weight = sample->weights[i], value = blend.values[i] = values[i];
        const Number share = blend.shares[i] = number_divide(arena, weight, sample->w[i]);
        blend.tops[i] = top = number_add(arena, top, number_multiply(arena, share, value));
        blend.bottoms[i] = bottom = number_add(arena, bottom, share);
        blend.flat = number_add(arena, blend.flat, number_multiply(arena, weight, value));
    }
    return blend;
}
