/* Each listing fits a slide, and its copy compiles alone and agrees with the library. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "geometry/listing.h"
#include "outcome.h"
#include "support/check.h"

static const hp_listing *const LISTINGS[] = {&HP_LISTING_LOCATE,  &HP_LISTING_SHORTCUT,
                                             &HP_LISTING_WEIGHTS, &HP_LISTING_OWNS,
                                             &HP_LISTING_CUT,     &HP_LISTING_WALK};
enum { LISTING_COUNT = 6, CASES = 150 };

TEST(every_listing_fits_a_slide_and_hides_the_tracing) {
    for (size_t i = 0; i < LISTING_COUNT; i++) {
        const hp_listing *listing = LISTINGS[i];
        assert_in_range(listing->count, 6, 22);
        assert_null(strstr(listing->program, "STEP"));
        assert_null(strstr(listing->program, "trace"));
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

static void write_triangle_case(FILE *file, const hp_listing *listing, Source *source) {
    hp_vec2 points[4];
    fprintf(file, "assert(%s(", listing->name);
    for (int i = 0; i < 4; i++) {
        points[i] = small_point(source);
        fprintf(file, "%s(Point){%g, %g}", i ? ", " : "", points[i].x, points[i].y);
    }
    const hp_triangle triangle = {{points[0], points[1], points[2]}};
    double w[3];
    if (listing == &HP_LISTING_LOCATE)
        fprintf(file, ") == %d);\n", hp_literal_locate(&triangle, points[3], NULL));
    else if (listing == &HP_LISTING_SHORTCUT)
        fprintf(file, ") == %d);\n", hp_triangle_classic(&triangle, points[3]));
    else if (listing == &HP_LISTING_OWNS)
        fprintf(file, ") == %d);\n", hp_literal_owns(&triangle, points[3], NULL));
    else if (hp_triangle_weights(&triangle, points[3], w) == HP_OK)
        fprintf(file, ", w) && w[0] == %a && w[1] == %a && w[2] == %a);\n", w[0], w[1], w[2]);
    else
        fprintf(file, ", w) == 0);\n");
}

/* Plain doubles round a crossing more than once, so these are compared to the nearest 1/1024. */
static void write_list(FILE *file, const char *name, const hp_point *points, size_t count) {
    fprintf(file, "assert(%s.count == %zu", name, count);
    for (size_t i = 0; i < count; i++)
        fprintf(file, " && at(%s.points[%zu], %g, %g)", name, i, round(1024 * points[i].at.x),
                round(1024 * points[i].at.y));
    fprintf(file, ");\n");
}

static void write_polygon_case(FILE *file, const hp_listing *listing, Source *source) {
    const Polygon polygon = {5, {{0, 0, 0}, {2, 0, 0}, {3, 1, 0}, {2, 3, 0}, {0, 2, 0}}};
    const hp_vec2 q = small_point(source), r = small_point(source);
    const hp_plane plane = hp_plane_from_line((hp_line){q, r});
    const Lists lists =
        split_literally(listing == &HP_LISTING_CUT ? CUT : WALK, &polygon, &plane, NULL);
    if (!lists.ran)
        return;
    fprintf(file, "{ Point room[2][10], v[] = {");
    for (size_t i = 0; i < polygon.count; i++)
        fprintf(file, "{%g, %g}, ", polygon.at[i].x, polygon.at[i].y);
    fprintf(file, "};\nList left = {room[0], 0}, right = {room[1], 0};\n");
    fprintf(file, "%s(v, 5, (Line){{%g, %g}, {%g, %g}}, &left, &right);\n", listing->name, q.x, q.y,
            r.x, r.y);
    write_list(file, "left", lists.positive, lists.positive_count);
    write_list(file, "right", lists.negative, lists.negative_count);
    fprintf(file, "}\n");
}

static void write_main(FILE *file, const hp_listing *listing) {
    const bool splits = listing == &HP_LISTING_CUT || listing == &HP_LISTING_WALK;
    Source source = {.random = {70}};
    fputs("#include <assert.h>\n#include <math.h>\n"
          "int at(Point p, int x, int y) { return round(1024 * p.x) == x && "
          "round(1024 * p.y) == y; }\n"
          "double w[3];\nint main(void) {\n",
          file);
    for (int i = 0; i < CASES; i++)
        (splits ? write_polygon_case : write_triangle_case)(file, listing, &source);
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
