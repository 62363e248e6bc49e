/* Makes hard sets of lines, and clips by them in GMP's rationals. */
#include "clipping.h"

#include <math.h>
#include <string.h>

#include "support/check.h"

/* On a parabola, with collinear and repeated vertices. */
static void make_long(Source *source, Figure *figure) {
    const int half = random_int(&source->random, 5, 60), way = one_in(source, 2) ? 1 : -1;
    const int scale = source->scale > 1000 ? 1000 : source->scale < -1070 ? -1070 : source->scale;
    hp_vec2 ring[MOST_VERTICES];
    size_t count = 0;
    ring[count++] = (hp_vec2){ldexp(-way * half, scale), ldexp(half * half, scale)};
    for (int x = 1 - half; x <= half; x++) {
        ring[count++] = (hp_vec2){ldexp(way * x, scale), ldexp(x * x, scale)};
        if (one_in(source, 8)) {
            ring[count] = ring[count - 1];
            count++;
        }
    }
    for (int x = half - 1; x > -half; x--)
        ring[count++] = (hp_vec2){ldexp(way * x, scale), ldexp(half * half, scale)};
    const size_t start = (size_t)random_int(&source->random, 0, MOST_VERTICES);
    for (size_t i = 0; i < count; i++)
        figure->vertices[i] = ring[(start + i) % count];
    figure->count = count;
}

static hp_vec2 any_vertex(Source *source, const Figure *figure) {
    return figure->vertices[random_int(&source->random, 0, (int)figure->count - 1)];
}

static hp_vec2 any_point(Source *source, const Figure *figure) {
    const hp_vec2 a = any_vertex(source, figure);
    if (one_in(source, 3))
        return a;
    return one_in(source, 4) ? hard_point(source)
                             : point_near(source, a, any_vertex(source, figure));
}

static hp_line next_line(Source *source, const Figure *figure, hp_vec2 hub) {
    const hp_vec2 p = any_point(source, figure);
    const int earlier = random_int(&source->random, 0, (int)figure->line_count);
    const hp_line old = earlier > 0 ? figure->lines[earlier - 1]
                                    : (hp_line){figure->vertices[0], figure->vertices[1]};
    switch (random_int(&source->random, 0, 11)) {
    case 0: return old;
    case 1: return (hp_line){old.r, old.q};
    case 2: return (hp_line){p, {p.x + (old.r.x - old.q.x), p.y + (old.r.y - old.q.y)}};
    case 3: return (hp_line){old.q, point_near(source, old.q, old.r)};
    case 4: return (hp_line){p, {p.x, hub.y}};
    case 5:
    case 6: return (hp_line){hub, p};
    case 7: return (hp_line){p, hub};
    default: return (hp_line){p, any_point(source, figure)};
    }
}

Figure hard_figure(Source *source, int most_lines) {
    const Polygon polygon = convex_polygon(source);
    Figure figure = {.count = polygon.count};
    flatten(&polygon, figure.vertices);
    if (one_in(source, 12))
        make_long(source, &figure);
    const size_t wanted = (size_t)random_int(&source->random, 0, most_lines);
    const hp_vec2 hub = any_point(source, &figure);
    while (figure.line_count < wanted) {
        const hp_line line = next_line(source, &figure, hub);
        if (isfinite(line.r.x) && isfinite(line.r.y) && !same_point(raised(line.q), raised(line.r)))
            figure.lines[figure.line_count++] = line;
    }
    return figure;
}

hp_line turned(hp_line line) {
    return (hp_line){line.r, line.q};
}

Figure figure_with_a_remainder(Source *source, int most_lines) {
    Figure figure = hard_figure(source, most_lines);
    const hp_vec2 p = point_near(source, figure.vertices[0], figure.vertices[figure.count / 2]);
    for (size_t k = 0; k < figure.line_count; k++)
        if (oracle_side(figure.lines[k].q, figure.lines[k].r, p) < 0 && !one_in(source, 10))
            figure.lines[k] = turned(figure.lines[k]);
    return figure;
}

Clipped clip_of(const Figure *figure) {
    const size_t room = figure->count + figure->line_count;
    hp_vec2 *points = test_malloc(room * sizeof *points);
    hp_corner *corners = test_malloc(room * sizeof *corners);
    Clipped clipped;
    assert_int_equal(hp_polygon2_clip(figure->vertices, figure->count, figure->lines,
                                      figure->line_count, points, corners, room, &clipped.count),
                     HP_OK);
    assert_true(clipped.count <= room);
    memcpy(clipped.points, points, clipped.count * sizeof *points);
    memcpy(clipped.corners, corners, clipped.count * sizeof *corners);
    test_free(points);
    test_free(corners);
    return clipped;
}

typedef struct {
    mpq_t x, y;
} Exact;

static void init_at(Exact *p, hp_vec2 at) {
    mpq_inits(p->x, p->y, NULL);
    mpq_set_d(p->x, at.x);
    mpq_set_d(p->y, at.y);
}

static void clear_all(Exact *points, size_t count) {
    for (size_t i = 0; i < count; i++)
        mpq_clears(points[i].x, points[i].y, NULL);
}

/* sum += a x b */
static void add_cross(mpq_t sum, const Exact *a, const Exact *b) {
    mpq_t term;
    mpq_init(term);
    mpq_mul(term, a->x, b->y);
    mpq_add(sum, sum, term);
    mpq_mul(term, a->y, b->x);
    mpq_sub(sum, sum, term);
    mpq_clear(term);
}

static void height(mpq_t result, hp_line line, const Exact *p) {
    Exact ends[2];
    init_at(&ends[0], line.q);
    init_at(&ends[1], line.r);
    mpq_set_ui(result, 0, 1);
    add_cross(result, &ends[0], &ends[1]);
    add_cross(result, &ends[1], p);
    add_cross(result, p, &ends[0]);
    clear_all(ends, 2);
}

static void blend(mpq_t result, const mpq_t a, const mpq_t b, const mpq_t t) {
    mpq_sub(result, b, a);
    mpq_mul(result, result, t);
    mpq_add(result, result, a);
}

static void crossing(mpq_t x, mpq_t y, hp_line line, const Exact *a, const Exact *b) {
    mpq_t t, drop;
    mpq_inits(t, drop, NULL);
    height(t, line, a);
    height(drop, line, b);
    mpq_sub(drop, t, drop);
    assert_int_not_equal(mpq_sgn(drop), 0);
    mpq_div(t, t, drop);
    blend(x, a->x, b->x, t);
    blend(y, a->y, b->y, t);
    mpq_clears(t, drop, NULL);
}

static size_t clip_once(Exact *points, size_t count, hp_line line) {
    Exact kept[CLIP_ROOM];
    int signs[CLIP_ROOM];
    size_t n = 0;
    mpq_t h;
    mpq_init(h);
    for (size_t i = 0; i < count; i++) {
        height(h, line, &points[i]);
        signs[i] = mpq_sgn(h);
    }
    mpq_clear(h);
    for (size_t i = 0; i < count; i++) {
        if (signs[i] >= 0) {
            init_at(&kept[n], (hp_vec2){0, 0});
            mpq_set(kept[n].x, points[i].x);
            mpq_set(kept[n++].y, points[i].y);
        }
        if (signs[i] * signs[(i + 1) % count] < 0) {
            init_at(&kept[n], (hp_vec2){0, 0});
            crossing(kept[n].x, kept[n].y, line, &points[i], &points[(i + 1) % count]);
            n++;
        }
    }
    clear_all(points, count);
    memcpy(points, kept, n * sizeof *kept);
    return n;
}

Clipped oracle_clip(const Figure *figure, mpq_ptr area) {
    Exact points[CLIP_ROOM];
    size_t count = figure->count;
    for (size_t i = 0; i < count; i++)
        init_at(&points[i], figure->vertices[i]);
    for (size_t k = 0; k < figure->line_count; k++)
        count = clip_once(points, count, figure->lines[k]);

    Clipped clipped = {0};
    mpq_t own;
    mpq_init(own);
    for (size_t i = 0; i < count; i++) {
        add_cross(own, &points[i], &points[(i + 1) % count]);
        clipped.points[i] = (hp_vec2){oracle_nearest(points[i].x), oracle_nearest(points[i].y)};
    }
    clipped.count = mpq_sgn(own) != 0 ? count : 0;
    if (area)
        mpq_add(area, area, own);
    mpq_clear(own);
    clear_all(points, count);
    normalise(&clipped);
    return clipped;
}

static int compare(hp_vec2 a, hp_vec2 b) {
    return compare_points((hp_vec3[]){raised(a)}, (hp_vec3[]){raised(b)});
}

/* The least of all rotations. */
void normalise(Clipped *clipped) {
    const Clipped all = *clipped;
    size_t kept[CLIP_ROOM], count = 0, start = 0;
    for (size_t i = 0; i < all.count; i++)
        if (compare(all.points[i], all.points[(i + all.count - 1) % all.count]) != 0)
            kept[count++] = i;
    if (count == 0 && all.count > 0)
        kept[count++] = 0;
    for (size_t i = 1; i < count; i++) {
        int order = 0;
        for (size_t j = 0; j < count && order == 0; j++)
            order =
                compare(all.points[kept[(i + j) % count]], all.points[kept[(start + j) % count]]);
        start = order < 0 ? i : start;
    }
    clipped->count = count;
    for (size_t i = 0; i < count; i++) {
        clipped->points[i] = all.points[kept[(start + i) % count]];
        clipped->corners[i] = all.corners[kept[(start + i) % count]];
    }
}

void assert_same_points(const Clipped *a, const Clipped *b) {
    assert_int_equal(a->count, b->count);
    for (size_t i = 0; i < a->count; i++)
        assert_true(same_bits(raised(a->points[i]), raised(b->points[i])));
}

hp_line figure_border(const Figure *figure, size_t border) {
    assert_true(border < figure->count + figure->line_count);
    if (border >= figure->count)
        return figure->lines[border - figure->count];
    return (hp_line){figure->vertices[border], figure->vertices[(border + 1) % figure->count]};
}

void oracle_corner(mpq_t x, mpq_t y, const Figure *figure, hp_corner corner) {
    const hp_line a = figure_border(figure, corner.arriving),
                  b = figure_border(figure, corner.leaving);
    assert_true(compare(a.q, a.r) != 0 && compare(b.q, b.r) != 0);
    if (corner.arriving < figure->count && corner.leaving < figure->count) {
        assert_int_equal(compare(a.r, b.q), 0);
        mpq_set_d(x, a.r.x);
        mpq_set_d(y, a.r.y);
        return;
    }
    Exact ends[2];
    init_at(&ends[0], a.q);
    init_at(&ends[1], a.r);
    crossing(x, y, b, &ends[0], &ends[1]);
    clear_all(ends, 2);
}
