/* The scan and the spans against the oracle, pixel by pixel. */
#include "algorithms/fill.h"
#include "exact.h"
#include "support/check.h"

#include <float.h>
#include <math.h>

enum { SIZE = 24 };

/* The sign of (b - a) x (p - a), and the value too. */
static int oracle_edge(mpq_t cross, Vector a, Vector b, Vector p) {
    const Vector corners[] = {a, b, p, a};
    mpq_t x, y;
    mpq_inits(x, y, NULL);
    mpq_set_ui(cross, 0, 1);
    for (int i = 0; i < 6; i++) {
        set_rational(x, corners[i / 2 + i % 2].x);
        set_rational(y, corners[i / 2 + 1 - i % 2].y);
        mpq_mul(x, x, y);
        (i % 2 ? mpq_sub : mpq_add)(cross, cross, x);
    }
    mpq_clears(x, y, NULL);
    return mpq_sgn(cross);
}

static int oracle_turn(Vector a, Vector b, Vector p) {
    mpq_t cross;
    mpq_init(cross);
    const int sign = oracle_edge(cross, a, b, p);
    mpq_clear(cross);
    return sign;
}

static bool oracle_covers(const Vector v[3], const Grid *grid, Vector p) {
    const hp_triangle nearest = {
        {vector_nearest_xy(v[0]), vector_nearest_xy(v[1]), vector_nearest_xy(v[2])}};
    if (grid->rule == RULE_CLASSIC)
        return hp_triangle_classic(&nearest, vector_nearest_xy(p));
    const int winding = oracle_turn(v[0], v[1], v[2]);
    bool covered = winding != 0;
    for (int i = 0; i < 3; i++) {
        const Vector a = v[winding < 0 ? (i + 1) % 3 : i], b = v[winding < 0 ? i : (i + 1) % 3];
        const int side = oracle_turn(a, b, p), rise = number_compare(b.y, a.y);
        if (grid->rule == RULE_INCLUSIVE && side == 0 &&
            vector_order(a, p) * vector_order(b, p) <= 0)
            return true;
        /* With y up, a -> b now goes counter-clockwise. */
        const bool top_or_left =
            rise == 0 ? (number_compare(b.x, a.x) > 0) == grid->y_down : rise < 0;
        covered &= side > 0 || (side == 0 && grid->rule == RULE_TOP_LEFT && top_or_left);
    }
    return covered;
}

/* Adds the triangle to the pixels, and holds the spans to the same ones. */
static size_t draw(const Vector corners[3], const Grid *grid, unsigned char *pixels) {
    Arena arena = {0};
    unsigned char own[SIZE * SIZE] = {0};
    size_t left = triangle_fill(&arena, corners, grid, own, NULL);
    const size_t filled = left;
    const Spans spans = triangle_spans(&arena, corners, grid);
    for (size_t i = 0; i < spans.count; i++) {
        const Span span = spans.items[i];
        assert_true(i == 0 || span.row > spans.items[i - 1].row || grid->rule == RULE_CLASSIC);
        for (size_t column = span.first; column < span.end; column++, left--) {
            assert_int_equal(own[span.row * grid->columns + column]--, 1);
            pixels[span.row * grid->columns + column]++;
        }
    }
    assert_int_equal(left, 0);
    arena_free(&arena);
    return filled;
}

/* A hard triangle, or a tenth of one. Its pixels are about its size, or so small that their centres
 * are no doubles. */
static Grid hard_grid(Arena *arena, Source *source, Vector corners[3]) {
    hp_vec2 p;
    const hp_triangle triangle = hard_triangle(source, &p);
    const Number share = number_fraction(1, one_in(source, 3) ? 10 : 1);
    for (int i = 0; i < 3; i++)
        corners[i] = vector_scale(arena, exact_point(arena, triangle.corners[i]), share);
    const int exponent = ilogb(fmax(fmax(fabs(triangle.corners[0].x), fabs(p.y)), DBL_TRUE_MIN));
    const int finer =
        one_in(source, 4) ? random_int(&source->random, 48, 56) : random_int(&source->random, 1, 4);
    Grid grid = {.side = number_power(arena, 2, exponent - finer), .columns = 9, .rows = 5};
    grid.y_down = one_in(source, 2);
    grid.rule = (Rule)random_int(&source->random, RULE_CLASSIC, RULE_TOP_LEFT);
    grid.first =
        vector_add(arena, vector_scale(arena, exact_point(arena, p), share),
                   vector_scale(arena, vector_whole(-4, grid.y_down ? -2 : 2, 0), grid.side));
    return grid;
}

static Vector centre_of(Arena *arena, const Grid *grid, int column, int row) {
    const Vector steps = vector_whole(column, grid->y_down ? row : -row, 0);
    return vector_add(arena, grid->first, vector_scale(arena, steps, grid->side));
}

TEST(every_rule_covers_what_the_oracle_says) {
    Source source = {.random = {110}};
    int partly = 0;
    for (int trial = 0; trial < 1200; trial++) {
        Arena arena = {0};
        Vector corners[3];
        const Grid grid = hard_grid(&arena, &source, corners);
        unsigned char pixels[SIZE * SIZE] = {0};
        const size_t filled = draw(corners, &grid, pixels), all = grid.rows * grid.columns;
        for (size_t i = 0; i < all; i++) {
            const size_t column = i % grid.columns, row = i / grid.columns;
            const Vector centre = centre_of(&arena, &grid, (int)column, (int)row);
            assert_true(vector_equal(grid_centre(&arena, &grid, column, row), centre));
            assert_int_equal(pixels[i], oracle_covers(corners, &grid, centre));
            assert_int_equal(pixels[i], grid_covers(&grid, corners, centre));
        }
        partly += filled > 0 && filled < all;
        arena_free(&arena);
    }
    assert_in_range(partly, 300, 1200);
}

/* Splits a triangle at a point of an edge or of its inside, on a lattice of half pixels. */
static size_t refine(Source *source, hp_triangle *mesh, size_t count) {
    const int x = random_int(&source->random, 0, 2 * SIZE);
    const hp_vec2 p = {x - 1, random_int(&source->random, 0, 2 * SIZE) - 1};
    hp_triangle *triangle = &mesh[random_bits(&source->random) % count];
    const hp_triangle old = *triangle;
    bool contains = false;
    if (hp_triangle_contains(&old, p, &contains) != HP_OK || !contains)
        return count;
    for (int i = 0; i < 3; i++) {
        const int way = one_in(source, 2);
        *(i == 0 ? triangle : &mesh[count++]) =
            (hp_triangle){{old.corners[(i + way) % 3], p, old.corners[(i + !way) % 3]}};
    }
    return count;
}

static void assert_filled_once(const hp_triangle *mesh, size_t count, int scale, bool y_down) {
    Arena arena = {0};
    const Number unit = number_power(&arena, 2, scale);
    const Grid grid = {vector_scale(&arena, vector_whole(0, y_down ? 0 : 2 * SIZE - 2, 0), unit),
                       number_add(&arena, unit, unit),
                       SIZE,
                       SIZE,
                       y_down,
                       RULE_TOP_LEFT};
    unsigned char pixels[SIZE * SIZE] = {0};
    for (size_t i = 0; i < count; i++) {
        Vector corners[3];
        for (int k = 0; k < 3; k++)
            corners[k] = vector_scale(&arena, exact_point(&arena, mesh[i].corners[k]), unit);
        draw(corners, &grid, pixels);
    }
    for (size_t i = 0; i < sizeof pixels; i++)
        assert_int_equal(pixels[i], 1);
    arena_free(&arena);
}

TEST(the_top_left_rule_fills_each_pixel_of_a_mesh_once) {
    Source source = {.random = {111}};
    for (int trial = 0; trial < 30; trial++) {
        const double low = -1, high = 2 * SIZE - 1;
        hp_triangle mesh[64] = {{{{low, low}, {high, low}, {high, high}}},
                                {{{low, low}, {low, high}, {high, high}}}};
        size_t count = 2;
        for (int attempt = 0; attempt < 400 && count < 62; attempt++)
            count = refine(&source, mesh, count);
        const int scale = trial % 5 ? 0 : random_int(&source.random, -1074, 1015);
        assert_filled_once(mesh, count, scale, false);
        assert_filled_once(mesh, count, scale, true);
    }
}

TEST(the_top_is_the_screens) {
    const Vector corners[] = {vector_whole(0, 0, 0), vector_whole(8, 0, 0), vector_whole(0, 6, 0)};
    Arena arena = {0};
    for (int y_down = 0; y_down < 2; y_down++) {
        const Grid grid = {vector_whole(3, 0, 0), number_whole(1), 1, 1, y_down, RULE_TOP_LEFT};
        assert_int_equal(triangle_fill(&arena, corners, &grid, NULL, NULL), y_down);
    }
    arena_free(&arena);
}

TEST(a_step_is_a_pixel) {
    Source source = {.random = {112}};
    for (int trial = 0; trial < 300; trial++) {
        Arena arena = {0};
        Vector corners[3];
        const Grid grid = hard_grid(&arena, &source, corners);
        const size_t all = grid.rows * grid.columns, wanted = 1 + random_bits(&source.random) % all;
        unsigned char pixels[SIZE * SIZE] = {0};
        Trace trace = {.wanted = wanted < all ? wanted : SIZE_MAX};
        triangle_fill(&arena, corners, &grid, pixels, &trace);
        int filled = 0;
        for (size_t i = 0; i < wanted; i++)
            filled += pixels[i];
        assert_int_equal(trace.count, all);
        assert_true(trace.step.kind == FILL_PIXEL && trace.step.value == filled);
        for (int kind = FILL_AB; kind <= FILL_PIXEL; kind++)
            assert_non_null(trace_find(&trace, (StepKind)kind));
        assert_int_equal(trace_find(&trace, FILL_ROW)->value, (wanted - 1) / grid.columns);
        assert_int_equal(trace_find(&trace, FILL_COLUMN)->value, (wanted - 1) % grid.columns);
        arena_free(&arena);
    }
}

TEST(the_sums_start_up_and_left_of_the_grid) {
    Source source = {.random = {113}};
    mpq_t cross;
    mpq_init(cross);
    for (int trial = 0; trial < 300; trial++) {
        Arena arena = {0};
        Vector v[3];
        const Grid grid = hard_grid(&arena, &source, v);
        const Edge edge = grid_edge(&arena, &grid, v[0], v[1]);
        oracle_edge(cross, v[0], v[1], centre_of(&arena, &grid, -1, -1));
        assert_number(edge.start, cross);
        oracle_edge(cross, v[0], v[1], centre_of(&arena, &grid, -1, 0));
        const Number row = number_add(&arena, edge.start, edge.down);
        assert_number(row, cross);
        oracle_edge(cross, v[0], v[1], grid.first);
        assert_number(number_add(&arena, row, edge.right), cross);
        arena_free(&arena);
    }
    mpq_clear(cross);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_rule_covers_what_the_oracle_says),
        cmocka_unit_test(the_top_left_rule_fills_each_pixel_of_a_mesh_once),
        cmocka_unit_test(the_top_is_the_screens),
        cmocka_unit_test(a_step_is_a_pixel),
        cmocka_unit_test(the_sums_start_up_and_left_of_the_grid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
