/* The Pixels view, as a user reads it from the picture and the panel. */
#include "base/text.h"
#include "canvas/canvas.h"
#include "driver.h"
#include "explain/facts.h"
#include "support/random.h"

#include <stdlib.h>
#include <string.h>

#define VIEW "view pixels\n"
#define WIDE VIEW "triangle (2.5, 2.5) (19.5, 5.5) (7.5, 14.5)\n"
#define RIGHT_ANGLED VIEW "triangle (0.5, 0.5) (8.5, 0.5) (0.5, 6.5)\n"
#define SQUARE                                                                                     \
    VIEW "option topic owners\ntriangle (0.5, 0.5) (8.5, 0.5) (8.5, 8.5)\n"                        \
         "triangle (0.5, 0.5) (8.5, 8.5) (0.5, 8.5)\n"

static const Item *cells_of(const Canvas *canvas) {
    const Item *item = canvas->items;
    while (item < canvas->items + canvas->item_count && item->kind != ITEM_CELLS)
        item++;
    assert_true(item < canvas->items + canvas->item_count);
    return item;
}

static double side_on_screen(User *user) {
    const Item *cells = cells_of(&look(user)->canvas);
    return cells->box.width / cells->columns;
}

static Color color_at(const Frame *frame, double x, double y) {
    const Item *cells = cells_of(&frame->canvas);
    const Point at = camera_project(&frame->camera, (hp_vec3){x, y, 0});
    assert_true(box_contains(cells->box, at));
    const size_t column = (size_t)((at.x - cells->box.x) / cells->box.width * cells->columns);
    const size_t row = (size_t)((at.y - cells->box.y) / cells->box.height * cells->rows);
    return frame->canvas.cells[cells->first + row * cells->columns + column];
}

/* An empty pixel is as dark as the window, or nearly. */
static bool is_paint(Color color) {
    return color.red + color.green + color.blue > 125;
}

static size_t count_painted(User *user) {
    const Canvas *canvas = &look(user)->canvas;
    const Item *cells = cells_of(canvas);
    size_t count = 0;
    for (size_t i = 0; i < (size_t)cells->columns * cells->rows; i++)
        count += is_paint(canvas->cells[cells->first + i]);
    return count;
}

static long count_of(User *user, const char *row) {
    const char *cell = row_of(user, "owners", row)->cells[2];
    char *end;
    const long count = strtol(cell, &end, 10);
    assert_true(end > cell && !*end);
    return count;
}

static void assert_counts(User *user, int once, int gaps, int double_hits) {
    assert_int_equal(count_of(user, "Filled once"), once);
    assert_int_equal(count_of(user, "Gaps on shared edges"), gaps);
    assert_int_equal(count_of(user, "Double hits"), double_hits);
}

/* The three cross products at the pixel's centre, which are the table's last column. */
static void assert_crosses(User *user, const char *table, int sign, const char *expected) {
    static const char *const edges[] = {"AB", "BC", "CA"};
    Phrase crosses[3];
    for (size_t i = 0; i < COUNT_OF(edges); i++) {
        const Row *row = row_of(user, table, edges[i]);
        assert_int_equal(row->sign, sign);
        crosses[i] = phrase_of("%s", row->cells[2]);
    }
    const Phrase found = phrase_tuple(crosses, 3);
    assert_string_equal(found.text, expected);
}

USER_TEST(pointing_at_a_pixel_tests_its_centre) {
    restart(user, WIDE);
    hover(user, 10.3, 6.8);
    assert_words(user, "answer",
                 "Pixel (10, 6) is covered\nIts centre, (10.5, 6.5), is left of every edge.");
    assert_words(user, "edges", "BEFORE STEP → HERE\nAB +47 -3 +44\nBC +78 -9 +69\nCA +64 +12 +76");
    click_on(user, "Colours");
    assert_says(user, "colour", "A 69/189\nB 76/189\nC 44/189");
    const Color blend = color_at(look(user), 10.5, 6.5);
    assert_int_equal(blend.red, 154); /* 255 times the root of 69/189 */
    assert_int_equal(blend.green, 162);
    assert_int_equal(blend.blue, 123);
    hover(user, 16.5, 12.5);
    assert_words(user, "answer",
                 "ABC misses pixel (16, 12)\nIts centre, (16.5, 12.5), is on the far side of BC.");
}

USER_TEST(until_there_is_a_p_the_middle_pixel_is_explained) {
    restart(user, VIEW "triangle (100, 100) (109, 101) (104, 109)\n");
    assert_headline(user, "Pixel (104, 103) is covered");
}

USER_TEST(values_in_tenths_are_exact_and_rounded_ones_say_so) {
    restart(user, VIEW "triangle (0.1, 0.1) (9.3, 0.7) (4.1, 8.9)\n");
    hover(user, 4.5, 2.5);
    assert_crosses(user, "edges", 1, "(+19.44, +30, +29.12)");
    restart(user, VIEW "triangle (0.1, 0.1) (9.3000000000000007, 0.7) (4.1, 8.9)\n");
    hover(user, 4.5, 2.5);
    assert_crosses(user, "edges", 1, "(≈+19.44, ≈+30, +29.12)");
}

USER_TEST(top_and_left_mean_on_the_screen) {
    restart(user, RIGHT_ANGLED);
    hover(user, 3.5, 0.5);
    assert_says(user, "answer", "is on AB, which is neither a top nor a left edge");
    assert_false(is_paint(color_at(look(user), 3.5, 0.5)));
    assert_false(picture_has(user, "top edge"));
    assert_true(labelled(user, "left edge")->box.x < screen_of(user, (hp_vec3){1.5, 0, 0}).x);
    press(user, 'y', 0);
    hover(user, 3.5, 0.5);
    assert_says(user, "answer", "is on AB, which is a top edge");
    assert_true(is_paint(color_at(look(user), 3.5, 0.5)));
    assert_true(picture_has(user, "top edge"));
    assert_true(labelled(user, "top edge")->box.y < screen_of(user, (hp_vec3){0, 0.5, 0}).y);
}

/* The diagonal has 9 centres, of which 2 are on the outside of the mesh. */
USER_TEST(each_rule_has_its_own_faults) {
    restart(user, SQUARE);
    assert_counts(user, 64, 0, 0);
    click_on(user, "Strict");
    assert_counts(user, 42, 7, 0);
    hover(user, 3.5, 3.5);
    assert_headline(user, "Pixel (3, 3) has no owner");
    click_on(user, "Inclusive");
    assert_counts(user, 72, 0, 9);
    hover(user, 3.5, 3.5);
    assert_headline(user, "Pixel (3, 3) has 2 owners");
    click_on(user, "Classic");
    assert_non_null(strstr(saved_text(user), "option rule classic"));
    restart(user, VIEW "option topic owners\noption rule classic\n"
                       "triangle (0.5, 0.5) (8.5, 8.5) (0.5, 8.5)\n"
                       "triangle (8.5, 8.5) (0.5, 0.5) (8.5, 0.5)\n");
    assert_int_equal(count_of(user, "Gaps on shared edges"), 7);
    assert_int_equal(count_of(user, "Double hits"), 0);
}

enum { QUADS = 4, QUAD_SIDE = 6, MESH_SIDE = QUADS * QUAD_SIDE };

/* A square of quadrilaterals with corners on centres, cut and wound at random. */
static void write_mesh(Random *random, Buffer *text) {
    hp_vec2 corners[QUADS + 1][QUADS + 1];
    for (int i = 0; i <= QUADS; i++)
        for (int j = 0; j <= QUADS; j++) {
            corners[i][j].x = 0.5 + i * QUAD_SIDE + (i % QUADS ? random_int(random, -1, 1) : 0);
            corners[i][j].y = 0.5 + j * QUAD_SIDE + (j % QUADS ? random_int(random, -1, 1) : 0);
        }
    for (int quad = 0; quad < QUADS * QUADS; quad++) {
        const int i = quad / QUADS, j = quad % QUADS, cut = random_int(random, 0, 1);
        const hp_vec2 ring[] = {corners[i][j], corners[i + 1][j], corners[i + 1][j + 1],
                                corners[i][j + 1]};
        for (int half = 0; half < 2; half++) {
            const int start = random_int(random, 0, 2), stride = random_int(random, 1, 2);
            buffer_add(text, "triangle");
            for (int k = 0; k < 3; k++) {
                const hp_vec2 p = ring[(cut + 2 * half + (start + k * stride) % 3) % 4];
                buffer_format(text, " (%g, %g)", p.x, p.y);
            }
            buffer_add(text, "\n");
        }
    }
}

USER_TEST(top_left_fills_each_pixel_of_a_mesh_once) {
    Random random = {4};
    for (int round = 0; round < 20; round++) {
        Buffer text = {0};
        buffer_add(&text, round % 2 ? VIEW "option y-down\n" : VIEW);
        buffer_add(&text, "option topic owners\n");
        write_mesh(&random, &text);
        restart(user, buffer_text(&text));
        buffer_free(&text);
        assert_counts(user, MESH_SIDE * MESH_SIDE, 0, 0);
        assert_int_equal(count_painted(user), MESH_SIDE * MESH_SIDE);
        assert_true(is_paint(color_at(look(user), 3.5, 0.5)) == round % 2);
        click_on(user, "Strict");
        assert_true(count_of(user, "Gaps on shared edges") > 0);
        click_on(user, "Inclusive");
        assert_true(count_of(user, "Double hits") > 0);
    }
}

/* Six triangles fill a box round 8 by 6 centres. They meet on y = 3x - 7, at a point that is no
 * double, and two of their edges run along that line through the centres (2.5, 0.5) and (3.5, 3.5).
 */
USER_TEST(a_mesh_in_tenths_or_thirds_has_centres_exactly_on_its_edges) {
    static const char *const meshes[][3] = {{"(2.3, -0.1)", "(3.1, 2.3)", "(4.4, 6.2)"},
                                            {"(7/3, 0)", "(10/3, 3)", "(13/3, 6)"}};
    for (size_t i = 0; i < 2 * COUNT_OF(meshes); i++) {
        const char *low = meshes[i / 2][0], *middle = meshes[i / 2][1], *high = meshes[i / 2][2];
        Buffer text = {0};
        buffer_format(&text, VIEW "option topic owners\n%s", i % 2 ? "option y-down\n" : "");
        buffer_format(&text, "triangle %s %s (0, 0)\ntriangle %s %s (0, 6)\n", low, middle, middle,
                      high);
        buffer_format(&text, "triangle %s %s (8, 0)\ntriangle %s %s (8, 6)\n", low, middle, middle,
                      high);
        buffer_format(&text, "triangle (0, 0) (0, 6) %s\ntriangle (8, 0) (8, 6) %s\n", middle,
                      middle);
        restart(user, buffer_text(&text));
        buffer_free(&text);
        assert_counts(user, 48, 0, 0);
        click_on(user, "Strict");
        assert_counts(user, 46, 2, 0);
        click_on(user, "Inclusive");
        assert_counts(user, 46, 0, 2);
        hover(user, 2.5, 0.5);
        assert_says(user, "answer", "Pixel (2, 0) has 2 owners\nIts centre, (2.5, 0.5), is on AB");
    }
}

/* The shortcut's products underflow, so it turns down every centre. */
USER_TEST(a_centre_that_only_rounding_misses_is_a_gap) {
    restart(user, VIEW "option topic owners\ntriangle (0, 0) (9e-200, 0) (0, 7e-200)\n");
    const size_t inside = count_painted(user);
    assert_true(inside > 10);
    click_on(user, "Classic");
    assert_counts(user, 0, (int)inside, 0);
}

USER_TEST(a_sliver_has_its_true_colours) {
    restart(user, VIEW "option topic colours\noption rule inclusive\n"
                       "triangle (0.5, 0.5) (9.5, 9.5) (9.5, 9.500000000000001)\n");
    const Color blend = color_at(look(user), 3.5, 3.5);
    assert_int_equal(blend.red, 208); /* 255 times the root of 2/3 */
    assert_int_equal(blend.green, 147);
    assert_int_equal(blend.blue, 0);
}

USER_TEST(a_polygon_of_three_vertices_is_filled) {
    restart(user, VIEW "polygon (2.5, 2.5) (19.5, 5.5) (7.5, 14.5)\n");
    assert_int_equal(count_painted(user), 93);
}

USER_TEST(the_picture_has_the_exact_answer_at_any_scale) {
    static const struct {
        double origin, unit;
    } places[] = {{0, 1}, {5e6, 1}, {0x1p52, 1}, {0, 1e300}, {0, 1e-300}};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        const double o = places[i].origin, u = places[i].unit;
        const Phrase text =
            phrase_of(VIEW "triangle (%.17g, %.17g) (%.17g, %.17g) (%.17g, %.17g)\n", o, o,
                      o + 90 * u, o + 17 * u, o + 31 * u, o + 77 * u);
        Scene scene = scene_from(text.text);
        restart(user, text.text);
        const Frame *frame = look(user);
        const double side = exp2(round(log2(side_on_screen(user) * frame->camera.unit)));
        const double first = floor(o / side);
        size_t covered = 0;
        for (int row = 0; row < 80 * u / side; row++)
            for (int column = 0; column < 92 * u / side; column++) {
                const hp_vec2 centre = {(first + column + 0.5) * side, (first + row + 0.5) * side};
                Arena arena = {0};
                const Vector p = vector_of_doubles(&arena, point_on_floor(centre));
                const bool owns = triangle_covers(scene.shapes[0]->points, p, RULE_TOP_LEFT);
                arena_free(&arena);
                assert_true(is_paint(color_at(frame, centre.x, centre.y)) == owns);
                covered += owns;
            }
        assert_true(covered > 10);
        assert_int_equal(count_painted(user), covered);
        scene_free(&scene);
    }
}

USER_TEST(the_ends_of_the_range_have_pixels_too) {
    restart(user, VIEW "triangle (-1.7e308, 0) (1.7e308, 0) (0, 1e308)\n");
    assert_true(is_paint(color_at(look(user), 1e308, 2e307)));
    assert_false(is_paint(color_at(look(user), 1e308, 6e307)));
    restart(user, RIGHT_ANGLED "probe (1e300, 0)\noption pinned\n");
    assert_says(user, "answer", "ABC misses pixel");
}

USER_TEST(what_cannot_be_shown_is_explained) {
    restart(user, VIEW "triangle (0, 0, 1) (8, 0, 2) (0, 6, 3)\n");
    assert_true(picture_has(user, "1 triangle is tested in space, and left out"));
    assert_int_equal(count_painted(user), 0);
    restart(user, VIEW "polygon (0, 0) (4, 0) (4, 4) (0, 4)\n");
    press(user, KEY_RIGHT, SHIFT);
    assert_headline(user, "No triangle to draw");
}

USER_TEST(steps_scan_the_box_by_pixels_and_rows) {
    restart(user, WIDE);
    press(user, KEY_RIGHT, 0);
    assert_headline(user, "ABC misses pixel (2, 14)");
    for (int row = 0; row < 8; row++)
        press(user, KEY_RIGHT, SHIFT);
    assert_headline(user, "ABC misses pixel (19, 7)");
    for (int column = 0; column < 9; column++)
        press(user, KEY_RIGHT, 0);
    assert_headline(user, "Pixel (10, 6) is covered");
    assert_string_equal(code_value(user, "y++"), "y = 8");
    assert_string_equal(code_value(user, "ab.right);"), "+44");
    assert_crosses(user, "step-table", 1, "(+44, +69, +76)");
    assert_says(user, "progress", "55 filled");
    assert_int_equal(count_painted(user), 55);
    press(user, KEY_LEFT, SHIFT);
    assert_headline(user, "ABC misses pixel (19, 7)");
    click_on(user, "Play");
    for (int beat = 0; beat < 200; beat++)
        wait_for(user, 100);
    assert_headline(user, "ABC misses pixel (19, 2)");
    assert_says(user, "progress", "93 filled");
    assert_false(is_pinned(user));
}

USER_TEST(the_wheel_sizes_the_pixels_and_not_the_triangles) {
    restart(user, WIDE);
    const Point corner = handle_point(user, HANDLE_CORNER), middle = {400, 400};
    const double first = side_on_screen(user);
    click_on(user, "Smaller");
    assert_true(fabs(side_on_screen(user) - first / 2) < 1e-9);
    assert_non_null(strstr(saved_text(user), "option pixel-side 0.5"));
    turn_wheel(user, middle, -15);
    assert_true(side_on_screen(user) > 1 && side_on_screen(user) < 2.5);
    assert_false(is_enabled(user, "Smaller"));
    turn_wheel(user, middle, 1);
    assert_true(is_enabled(user, "Smaller"));
    turn_wheel(user, middle, 15);
    assert_in_range(cells_of(&look(user)->canvas)->columns, 9, 19);
    assert_true(point_equal(handle_point(user, HANDLE_CORNER), corner));
    restart(user, WIDE "option pixel-side 0.3\n");
    assert_says(user, "pixel-side", "Pixel side 1/4");
}

USER_TEST(a_side_that_the_file_asks_for_is_kept) {
    for (int side = 1; side <= 4; side *= 2) {
        restart(
            user,
            phrase_of("triangle (1,2) (8,4) (3,2)\nview pixels\noption pixel-side %d", side).text);
        assert_string_equal(block_of(user, "pixel-side")->text,
                            phrase_of("Pixel side %d", side).text);
    }
    turn_wheel(user, (Point){400, 400}, 1);
    assert_says(user, "pixel-side", "Pixel side 4");
    click_on(user, "Smaller");
    assert_says(user, "pixel-side", "Pixel side 2");
}

USER_TEST(a_dragged_corner_lands_on_a_centre) {
    restart(user, RIGHT_ANGLED);
    const size_t before = count_painted(user);
    drag(user, 8.5, 0.5, 6.3, 2.2);
    assert_true(count_painted(user) < before);
    assert_point(vertex_of(user, 0, 1), 6.5, 2.5);
}

USER_TEST(hidden_answers_hide_the_coverage) {
    restart(user, SQUARE "option hide-answers\n");
    hover(user, 5.5, 2.5);
    assert_int_equal(count_painted(user), 0);
    assert_crosses(user, "edges", SIGN_UNKNOWN, "(?, ?, ?)");
    assert_says(user, "owners", "Filled once ?\nGaps on shared edges ?\nDouble hits ?");
    press(user, 'h', 0);
    assert_int_equal(count_painted(user), 64);
}

USER_TEST(a_crowd_is_drawn_in_part_and_counted_whole) {
    Buffer text = {0};
    buffer_add(&text, VIEW "option topic owners\n");
    for (int i = 0; i < 5000; i++)
        buffer_add(&text, "triangle (0, 0) (16, 0) (0, 12)\n");
    restart(user, buffer_text(&text));
    buffer_free(&text);
    hover(user, 2.5, 2.5);
    assert_true(is_painted(user, "of 5,000 shapes; the answers use them all"));
    assert_headline(user, "Pixel (2, 2) has 5000 owners");
    assert_false(has_block(user, "owners"));
}

USER_TEST(both_exports_have_the_pixels) {
    restart(user, WIDE "option topic colours\n");
    const Frame *frame = look(user);
    Buffer svg = {0};
    svg_write(&frame->canvas, &svg);
    assert_non_null(strstr(buffer_text(&svg), "z\" fill=\"#9aa27b\"/>"));
    buffer_free(&svg);
    const Image image = image_for(&frame->canvas);
    rasteriser_draw(user->host->desktop->rasteriser, &frame->canvas, &image);
    for (int corner = 0; corner < 4; corner++) {
        const Point at = camera_project(
            &frame->camera, (hp_vec3){corner % 2 ? 10.1 : 10.9, corner < 2 ? 6.1 : 6.9, 0});
        assert_int_equal(image.pixels[(int)at.y * image.stride + (int)at.x] & 0xffffff, 0x9aa27b);
    }
    free(image.pixels);
}

USER_TEST(a_shared_corner_moves_in_every_triangle) {
    restart(user, SQUARE);
    drag(user, 8.5, 8.5, 7.5, 7.5);
    assert_point(vertex_of(user, 0, 2), 7.5, 7.5);
    assert_point(vertex_of(user, 1, 1), 7.5, 7.5);
}

USER_TEST(the_box_stops_at_a_corner_on_a_pixels_border) {
    restart(user, VIEW "triangle (0, 0) (8, 0) (0, 6)\nprobe (1.5, 1.5)\n");
    assert_says(user, "filled", "of its 48 pixels");
}

USER_TEST(classic_chosen_on_the_board_holds_in_pixels) {
    restart(user, SQUARE "probe (4.5, 4.5)\n");
    assert_says(user, "answer", "has 1 owner");
    press(user, '1', 0);
    click_on(user, "Classic");
    press(user, '4', 0);
    assert_non_null(strstr(saved_text(user), "option rule classic"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_USER(pointing_at_a_pixel_tests_its_centre),
        WITH_USER(until_there_is_a_p_the_middle_pixel_is_explained),
        WITH_USER(values_in_tenths_are_exact_and_rounded_ones_say_so),
        WITH_USER(top_and_left_mean_on_the_screen),
        WITH_USER(each_rule_has_its_own_faults),
        WITH_USER(top_left_fills_each_pixel_of_a_mesh_once),
        WITH_USER(the_picture_has_the_exact_answer_at_any_scale),
        WITH_USER(a_mesh_in_tenths_or_thirds_has_centres_exactly_on_its_edges),
        WITH_USER(a_centre_that_only_rounding_misses_is_a_gap),
        WITH_USER(a_sliver_has_its_true_colours),
        WITH_USER(a_polygon_of_three_vertices_is_filled),
        WITH_USER(the_ends_of_the_range_have_pixels_too),
        WITH_USER(what_cannot_be_shown_is_explained),
        WITH_USER(steps_scan_the_box_by_pixels_and_rows),
        WITH_USER(the_wheel_sizes_the_pixels_and_not_the_triangles),
        WITH_USER(a_side_that_the_file_asks_for_is_kept),
        WITH_USER(a_dragged_corner_lands_on_a_centre),
        WITH_USER(hidden_answers_hide_the_coverage),
        WITH_USER(a_crowd_is_drawn_in_part_and_counted_whole),
        WITH_USER(both_exports_have_the_pixels),
        WITH_USER(a_shared_corner_moves_in_every_triangle),
        WITH_USER(the_box_stops_at_a_corner_on_a_pixels_border),
        WITH_USER(classic_chosen_on_the_board_holds_in_pixels),
    };
    return RUN_USER_TESTS(tests);
}
