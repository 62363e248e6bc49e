/* The scan and the spans against the oracle, pixel by pixel. */
#include <float.h>
#include <math.h>

#include "library/literal.h"
#include "oracle.h"
#include "shapes.h"
#include "support/check.h"

enum { SIZE = 24 };

static bool oracle_covers(const hp_triangle *triangle, const hp_grid *grid, hp_vec2 p) {
    if (grid->rule == HP_RULE_CLASSIC)
        return hp_triangle_classic(triangle, p);
    const hp_vec2 *v = triangle->corners;
    const int winding = oracle_side(v[0], v[1], v[2]);
    bool covered = winding != 0;
    for (int i = 0; i < 3; i++) {
        const hp_vec2 a = v[winding < 0 ? (i + 1) % 3 : i], b = v[winding < 0 ? i : (i + 1) % 3];
        if (grid->rule == HP_RULE_INCLUSIVE && oracle_on_segment(a, b, p))
            return true;
        /* With y up, a -> b now goes counter-clockwise. */
        const bool top_or_left = a.y == b.y ? (b.x > a.x) == grid->y_down : b.y < a.y;
        const int side = oracle_side(a, b, p);
        covered &= side > 0 || (side == 0 && grid->rule == HP_RULE_TOP_LEFT && top_or_left);
    }
    return covered;
}

/* Adds the triangle to the pixels, and holds the spans to the same ones. */
static size_t draw(const hp_triangle *triangle, const hp_grid *grid, unsigned char *pixels) {
    unsigned char own[SIZE * SIZE] = {0};
    size_t left = hp_literal_fill(triangle, grid, own, NULL);
    const size_t filled = left;
    for (size_t row = 0; row < grid->rows; row++) {
        hp_span spans[2];
        const size_t count = hp_grid_spans(triangle, grid, row, spans);
        assert_true(count <= 1 || grid->rule == HP_RULE_CLASSIC);
        for (size_t i = 0; i < count; i++)
            for (size_t column = spans[i].first; column < spans[i].end; column++, left--) {
                assert_int_equal(own[row * grid->columns + column]--, 1);
                pixels[row * grid->columns + column]++;
            }
    }
    assert_int_equal(left, 0);
    return filled;
}

/* Its pixels are about the triangle's size, or so small that their centres round. */
static hp_grid grid_near(Source *source, const hp_triangle *triangle, hp_vec2 p) {
    const hp_vec2 corner = triangle->corners[0];
    const int exponent = ilogb(fmax(fmax(fabs(corner.x), fabs(p.y)), DBL_TRUE_MIN));
    const int finer =
        one_in(source, 4) ? random_int(&source->random, 48, 56) : random_int(&source->random, 1, 4);
    hp_grid grid = {
        .side = fmax(ldexp(1, exponent - finer), DBL_TRUE_MIN), .columns = 9, .rows = 5};
    grid.y_down = one_in(source, 2);
    grid.rule = (hp_rule)random_int(&source->random, 0, 3);
    grid.first = (hp_vec2){p.x - 4 * grid.side, p.y + (grid.y_down ? -2 : 2) * grid.side};
    return grid;
}

TEST(every_rule_covers_what_the_oracle_says) {
    Source source = {.random = {110}};
    int partly = 0;
    for (int trial = 0; trial < 1200; trial++) {
        hp_vec2 p;
        const hp_triangle triangle = hard_triangle(&source, &p);
        const hp_grid grid = grid_near(&source, &triangle, p);
        unsigned char pixels[SIZE * SIZE] = {0};
        const size_t filled = draw(&triangle, &grid, pixels), all = grid.rows * grid.columns;
        for (size_t i = 0; i < all; i++) {
            const hp_vec2 centre = hp_grid_centre(&grid, i % grid.columns, i / grid.columns);
            assert_int_equal(pixels[i],
                             hp_grid_is_usable(&grid) && oracle_covers(&triangle, &grid, centre));
        }
        partly += filled > 0 && filled < all;
    }
    assert_in_range(partly, 300, 1200);
}

/* Splits a triangle at a point of an edge or of its inside, on a lattice of half pixels. */
static size_t refine(Source *source, hp_triangle *mesh, size_t count) {
    const int x = random_int(&source->random, 0, 2 * SIZE);
    const hp_vec2 p = {ldexp(x - 1, source->scale),
                       ldexp(random_int(&source->random, 0, 2 * SIZE) - 1, source->scale)};
    hp_triangle *triangle = &mesh[random_bits(&source->random) % count];
    const hp_triangle old = *triangle;
    if (!oracle_covers(&old, &(hp_grid){.rule = HP_RULE_INCLUSIVE}, p))
        return count;
    for (int i = 0; i < 3; i++) {
        const int way = one_in(source, 2);
        *(i == 0 ? triangle : &mesh[count++]) =
            (hp_triangle){{old.corners[(i + way) % 3], p, old.corners[(i + !way) % 3]}};
    }
    return count;
}

TEST(the_top_left_rule_fills_each_pixel_of_a_mesh_once) {
    Source source = {.random = {111}};
    for (int trial = 0; trial < 60; trial++) {
        source.scale = trial % 3 ? 0 : random_int(&source.random, -1074, 1015);
        const double unit = ldexp(1, source.scale), low = -unit, high = (2 * SIZE - 1) * unit;
        hp_triangle mesh[64] = {{{{low, low}, {high, low}, {high, high}}},
                                {{{low, low}, {low, high}, {high, high}}}};
        size_t count = 2;
        for (int attempt = 0; attempt < 400 && count < 62; attempt++)
            count = refine(&source, mesh, count);
        for (int y_down = 0; y_down < 2; y_down++) {
            const hp_grid grid = {
                {0, y_down ? 0 : high - unit}, 2 * unit, SIZE, SIZE, y_down, HP_RULE_TOP_LEFT};
            unsigned char pixels[SIZE * SIZE] = {0};
            for (size_t i = 0; i < count; i++)
                draw(&mesh[i], &grid, pixels);
            for (size_t i = 0; i < sizeof pixels; i++)
                assert_int_equal(pixels[i], 1);
        }
    }
}

TEST(the_top_is_the_screens) {
    const hp_triangle triangle = {{{0, 0}, {8, 0}, {0, 6}}};
    for (int y_down = 0; y_down < 2; y_down++) {
        const hp_grid grid = {{3, 0}, 1, 1, 1, y_down, HP_RULE_TOP_LEFT};
        assert_int_equal(hp_literal_fill(&triangle, &grid, NULL, NULL), y_down);
    }
}

TEST(a_step_is_a_pixel_with_true_values) {
    Source source = {.random = {112}};
    mpq_t number;
    mpq_init(number);
    for (int trial = 0; trial < 1000; trial++) {
        hp_vec2 p;
        const hp_triangle triangle = hard_triangle(&source, &p);
        const hp_grid grid = grid_near(&source, &triangle, p);
        const size_t all = grid.rows * grid.columns, wanted = 1 + random_bits(&source.random) % all;
        unsigned char pixels[SIZE * SIZE] = {0};
        hp_tracer trace = {.wanted = wanted < all ? wanted : SIZE_MAX};
        hp_literal_fill(&triangle, &grid, pixels, &trace);
        assert_int_equal(trace.count, hp_grid_is_usable(&grid) ? all : 0);
        if (trace.count == 0)
            continue;

        const hp_pixel *pixel = &trace.step.pixel;
        size_t filled = 0;
        for (size_t i = 0; i < wanted; i++)
            filled += pixels[i];
        assert_int_equal(1 + pixel->row * grid.columns + pixel->column, wanted);
        assert_true(pixel->covered == pixels[wanted - 1] && pixel->filled == filled);
        for (int kind = HP_FILL_AB; kind <= HP_FILL_PIXEL; kind++)
            assert_non_null(hp_tracer_find(&trace, (hp_trace_kind)kind));
        for (int i = 0; i < 3; i++) {
            const hp_vec2 a = triangle.corners[i], b = triangle.corners[(i + 1) % 3];
            oracle_cross(number, a, b, hp_grid_centre(&grid, pixel->column, pixel->row));
            assert_value(pixel->here[i], number);
            assert_value(trace.latest[HP_FILL_RIGHT_AB + i].value, number);
            assert_int_equal(pixel->signs[i], mpq_sgn(number));
            oracle_cross(number, (hp_vec2){0, a.y}, (hp_vec2){0, b.y}, (hp_vec2){grid.side, 0});
            assert_value(pixel->step[i], number);
            if (pixel->column > 0) {
                oracle_cross(number, a, b, hp_grid_centre(&grid, pixel->column - 1, pixel->row));
                assert_value(pixel->before[i], number);
            }
        }
    }
    mpq_clear(number);
}

TEST(the_sums_start_up_and_left_of_the_grid) {
    const hp_triangle triangle = {{{0, 0}, {8, 1}, {3, 6}}};
    for (int y_down = 0; y_down < 2; y_down++) {
        const hp_grid grid = {{0.5, 2.5}, 1, 3, 3, y_down, HP_RULE_STRICT};
        hp_tracer trace = {.wanted = 1};
        hp_literal_fill(&triangle, &grid, NULL, &trace);
        const hp_value one = hp_value_of(1);
        assert_true(hp_value_ratio(trace.latest[HP_FILL_AB].value, one) == (y_down ? 12.5 : 28.5));
        assert_true(hp_value_ratio(trace.latest[HP_FILL_DOWN_AB].value, one) == 20.5);
        assert_true(hp_value_ratio(trace.step.pixel.before[0], one) == 20.5);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_rule_covers_what_the_oracle_says),
        cmocka_unit_test(the_top_left_rule_fills_each_pixel_of_a_mesh_once),
        cmocka_unit_test(the_top_is_the_screens),
        cmocka_unit_test(a_step_is_a_pixel_with_true_values),
        cmocka_unit_test(the_sums_start_up_and_left_of_the_grid),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
