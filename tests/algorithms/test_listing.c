/* Each listing fits a slide, and its copy compiles alone and agrees with the exact algorithm. */
#include "algorithms/fill.h"
#include "algorithms/perspective.h"
#include "base/text.h"
#include "exact.h"
#include "support/check.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const Listing *const LISTINGS[] = {&LISTING_LOCATE, &LISTING_SHORTCUT, &LISTING_WEIGHTS,
                                          &LISTING_OWNS,   &LISTING_CUT,      &LISTING_WALK,
                                          &LISTING_INSIDE, &LISTING_CLIP,     &LISTING_VISIT,
                                          &LISTING_FILL,   &LISTING_PROJECT,  &LISTING_BLEND};
enum { LISTING_COUNT = 12, CASES = 150 };

TEST(every_listing_fits_a_slide_and_hides_the_tracing) {
    for (size_t i = 0; i < LISTING_COUNT; i++) {
        const Listing *listing = LISTINGS[i];
        assert_in_range(listing->count, 6, 22);
        assert_null(strstr(listing->program, "STEP"));
        assert_null(strstr(listing->program, "trace"));
        assert_null(strstr(listing->program, "arena"));
        for (size_t row = 0; row < listing->count; row++) {
            assert_in_range(strlen(listing->rows[row].text), 1, 52);
            assert_non_null(strstr(listing->program, listing->rows[row].text));
        }
    }
}

static hp_vec2 small_point(Source *source) {
    const int x = random_int(&source->random, 0, 3);
    return (hp_vec2){x, random_int(&source->random, 0, 3)};
}

static void write_triangle_case(FILE *file, Arena *arena, const Listing *listing, Source *source) {
    hp_vec2 points[4];
    fprintf(file, "assert(%s(", listing->name);
    for (int i = 0; i < 4; i++) {
        points[i] = small_point(source);
        fprintf(file, "%s(Point){%g, %g}", i ? ", " : "", points[i].x, points[i].y);
    }
    const Vector *v = exact_points(arena, points, 4);
    Number w[3];
    if (listing == &LISTING_LOCATE)
        fprintf(file, ") == %d);\n", triangle_locate(v, v[3], NULL).place);
    else if (listing == &LISTING_SHORTCUT)
        fprintf(file, ") == %d);\n", triangle_shortcut(v, v[3], NULL));
    else if (listing == &LISTING_OWNS)
        fprintf(file, ") == %d);\n", triangle_owns(v, v[3], false, NULL));
    else if (triangle_weights(arena, v, v[3], w, NULL))
        fprintf(file, ", w) && w[0] == %a && w[1] == %a && w[2] == %a);\n", w[0].nearest,
                w[1].nearest, w[2].nearest);
    else
        fprintf(file, ", w) == 0);\n");
}

/* Plain doubles round a crossing more than once, so these are compared to the nearest 1/1024. */
static void write_list(FILE *file, const char *name, Outline list) {
    fprintf(file, "assert(%s.count == %zu", name, list.count);
    for (size_t i = 0; i < list.count; i++)
        fprintf(file, " && at(%s.points[%zu], %g, %g)", name, i,
                round(1024 * list.points[i].at.x.nearest),
                round(1024 * list.points[i].at.y.nearest));
    fprintf(file, ");\n");
}

static void write_polygon_case(FILE *file, Arena *arena, const Listing *listing, Source *source) {
    const Polygon polygon = {5, {{0, 0, 0}, {2, 0, 0}, {3, 1, 0}, {2, 3, 0}, {0, 2, 0}}};
    const hp_vec2 q = small_point(source), r = small_point(source);
    Plane plane;
    if (!exact_plane(arena, hp_plane_from_line((hp_line){q, r}), &plane))
        return;
    const Pieces pieces = (listing == &LISTING_CUT ? polygon_cut : polygon_walk)(
        arena, exact_outline(arena, &polygon), &plane, NULL);
    fprintf(file, "{ Point room[2][10], v[] = {");
    for (size_t i = 0; i < polygon.count; i++)
        fprintf(file, "{%g, %g}, ", polygon.at[i].x, polygon.at[i].y);
    fprintf(file, "};\nList left = {room[0], 0}, right = {room[1], 0};\n");
    fprintf(file, "%s(v, 5, (Line){{%g, %g}, {%g, %g}}, &left, &right);\n", listing->name, q.x, q.y,
            r.x, r.y);
    write_list(file, "left", pieces.positive);
    write_list(file, "right", pieces.negative);
    fprintf(file, "}\n");
}

static const hp_vec2 PENTAGON[] = {{0, 0}, {2, 0}, {3, 1}, {2, 3}, {0, 2}};
#define PENTAGON_TEXT "{{0, 0}, {2, 0}, {3, 1}, {2, 3}, {0, 2}}"

static void write_inside_case(FILE *file, Arena *arena, Source *source) {
    const hp_vec2 p = small_point(source);
    const size_t count = (size_t)random_int(&source->random, 1, 5);
    fprintf(file, "assert(inside((Point[])%s, %zu, (Point){%g, %g}) == %d);\n", PENTAGON_TEXT,
            count, p.x, p.y,
            polygon_inside(exact_points(arena, PENTAGON, count), count, exact_point(arena, p), NULL)
                .place);
}

/* Opens a block. No line meets a corner that plain doubles have rounded, unless it is a vertex. */
static void write_lines(FILE *file, hp_line lines[2], Source *source) {
    const hp_vec2 p = small_point(source);
    const double way = one_in(source, 2) ? 1 : -1;
    lines[0] = (hp_line){{p.x, 0}, {p.x, one_in(source, 2) ? 1 : -1}};
    lines[1] = (hp_line){{-1, p.y + 0.1}, {-1 + way, p.y + 0.1 - way / 4}};
    fputs("{ Line lines[] = {", file);
    for (int k = 0; k < 2; k++)
        fprintf(file, "{{%a, %a}, {%a, %a}}, ", lines[k].q.x, lines[k].q.y, lines[k].r.x,
                lines[k].r.y);
    fputs("};\n", file);
}

static void write_clip_case(FILE *file, Arena *arena, Source *source) {
    hp_line lines[2];
    write_lines(file, lines, source);
    const Outline whole = outline_of(arena, exact_points(arena, PENTAGON, 5), 5);
    fputs("Point v[7] = " PENTAGON_TEXT ", room[7];\nList in = {v, 5}, out = {room, 0};\n"
          "clip(&in, &out, lines, 2);\n",
          file);
    write_list(file, "in", polygon_clip(arena, whole, exact_lines(arena, lines, 2), 2, NULL));
    fputs("}\n", file);
}

static void write_visit_case(FILE *file, Arena *arena, Source *source) {
    hp_line lines[2];
    write_lines(file, lines, source);
    const hp_vec2 p = small_point(source);
    const Outline whole = outline_of(arena, exact_points(arena, PENTAGON, 5), 5);
    const Tree *tree = tree_build(arena, whole, exact_lines(arena, lines, 2), 2);
    const TreeOrder order = tree_visit(tree, exact_point(arena, p), NULL);
    fputs("Node nodes[] = {", file);
    for (const TreeNode *node = tree->nodes; node < tree->nodes + tree->node_count; node++)
        fprintf(file, "{%d, %zu, %zu, %zu, %zu}, ", node->is_cell, node->cell, node->line,
                node->positive, node->negative);
    fprintf(file,
            "};\nsize_t n[4];\nvisit(&(Tree){lines, nodes}, 0, (Point){%g, %g}, &(Order){n, 0});\n",
            p.x, p.y);
    for (size_t cell = 0; cell < tree->cell_count; cell++)
        fprintf(file, "assert(n[%zu] == %zu);\n", cell, order.numbers[cell]);
    fputs("}\n", file);
}

static void write_fill_case(FILE *file, Arena *arena, Source *source) {
    const bool y_down = one_in(source, 2);
    const Grid grid = {
        vector_whole(0, y_down ? 0 : 3, 0), number_fraction(1, 2), 7, 7, y_down, RULE_TOP_LEFT};
    hp_triangle triangle;
    unsigned char pixels[49] = {0};
    fputs("{ unsigned char pixels[49] = {0};\nfill(", file);
    for (int i = 0; i < 3; i++) {
        triangle.corners[i] = small_point(source);
        fprintf(file, "(Point){%g, %g}, ", triangle.corners[i].x, triangle.corners[i].y);
    }
    fprintf(file, "&(Grid){{0, %g}, 0.5, 7, 7, %d}, &(Image){pixels, 7});\n", grid.first.y.nearest,
            y_down);
    triangle_fill(arena, exact_points(arena, triangle.corners, 3), &grid, pixels, NULL);
    fputs("for (int i = 0; i < 49; i++) assert('0' + pixels[i] == \"", file);
    for (size_t i = 0; i < sizeof pixels; i++)
        fputc('0' + pixels[i], file);
    fputs("\"[i]); }\n", file);
}

/* Each w is a power of two, so that plain doubles round only the blend's last division. */
static void write_camera_case(FILE *file, Arena *arena, const Listing *listing, Source *source) {
    ClipPoint v[3];
    Number weights[3], w[3], u[3];
    Buffer rows[4] = {0};
    for (int i = 0; i < 3; i++) {
        const hp_vec2 p = small_point(source);
        weights[i] = number_whole((int32_t)p.x + 1);
        u[i] = number_whole((int32_t)p.y - 2);
        w[i] = number_whole(1 << random_int(&source->random, 0, 3));
        v[i] = (ClipPoint){weights[i], u[i], .w = w[i]};
        buffer_format(&rows[0], "{%g, %g, 0, %g}, ", weights[i].nearest, u[i].nearest,
                      w[i].nearest);
        for (int k = 1; k < 4; k++)
            buffer_format(&rows[k], "%g, ", (k == 1 ? weights : k == 2 ? w : u)[i].nearest);
    }
    Vector places[3];
    Triangle fan;
    polygon_project(arena, v, 3, vector_whole(24, 9, 0), places, &fan, NULL);
    if (listing == &LISTING_BLEND)
        fprintf(file, "assert(blend((double[]){%s}, (double[]){%s}, (double[]){%s}) == %a);\n",
                rows[1].bytes, rows[2].bytes, rows[3].bytes,
                perspective_blend(arena, weights, w, u, NULL).nearest);
    else
        fprintf(
            file,
            "{ Point s[3]; Triangle fan; project((ClipPoint[]){%s}, 3, (Point){24, 9}, s, &fan);\n"
            "assert(fan.corners[2].x == %a && fan.corners[1].y == %a); }\n",
            rows[0].bytes, fan.corners[2].x.nearest, fan.corners[1].y.nearest);
    for (int k = 0; k < 4; k++)
        buffer_free(&rows[k]);
}

static void write_case(FILE *file, Arena *arena, const Listing *listing, Source *source) {
    if (listing == &LISTING_CUT || listing == &LISTING_WALK)
        write_polygon_case(file, arena, listing, source);
    else if (listing == &LISTING_INSIDE)
        write_inside_case(file, arena, source);
    else if (listing == &LISTING_CLIP)
        write_clip_case(file, arena, source);
    else if (listing == &LISTING_VISIT)
        write_visit_case(file, arena, source);
    else if (listing == &LISTING_FILL)
        write_fill_case(file, arena, source);
    else if (listing == &LISTING_PROJECT || listing == &LISTING_BLEND)
        write_camera_case(file, arena, listing, source);
    else
        write_triangle_case(file, arena, listing, source);
}

static void write_main(FILE *file, const Listing *listing) {
    Source source = {.random = {70}};
    Arena arena = {0};
    fputs("#include <assert.h>\n#include <math.h>\n"
          "#define at(p, X, Y) (round(1024 * p.x) == X && round(1024 * p.y) == Y)\n"
          "double w[3];\nint main(void) {\n",
          file);
    for (int i = 0; i < CASES; i++)
        write_case(file, &arena, listing, &source);
    arena_free(&arena);
    fputs("}\n", file);
}

/* The shell gets the program on its standard input, and a scratch folder as $d. */
static FILE *pipe_to(const char *command) {
    char script[256];
    snprintf(script, sizeof script, "d=$(mktemp -d) && trap 'rm -rf \"$d\"' EXIT && %s", command);
    FILE *file = popen(script, "w");
    assert_non_null(file);
    return file;
}

TEST(every_copy_compiles_alone_and_is_right_on_small_integers) {
    for (size_t i = 0; i < LISTING_COUNT; i++) {
        FILE *file = pipe_to("${CC:-cc} -std=c11 -Wall -Wextra -Werror -c -x c - -o \"$d/a.o\"");
        fputs(LISTINGS[i]->program, file);
        assert_int_equal(pclose(file), 0);

        file = pipe_to("${CC:-cc} -std=c11 -x c - -lm -o \"$d/a\" && \"$d/a\"");
        fputs(LISTINGS[i]->program, file);
        write_main(file, LISTINGS[i]);
        assert_int_equal(pclose(file), 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_listing_fits_a_slide_and_hides_the_tracing),
        cmocka_unit_test(every_copy_compiles_alone_and_is_right_on_small_integers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
