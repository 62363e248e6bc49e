/* The rasteriser against areas worked out by hand. */
#include "base/memory.h"
#include "platform/sdl/raster.h"
#include "support/check.h"
#include "support/random.h"

#include <stdlib.h>

static const Color BLACK = {0, 0, 0, 255}, WHITE = {255, 255, 255, 255};

static void begin(Canvas *canvas, Rasteriser *rasteriser, double scale) {
    canvas_begin(canvas, 200, 200, scale, rasteriser_measurer(rasteriser));
    canvas_box(canvas, canvas->clip, 0, BLACK);
}

static Image drawn(Rasteriser *rasteriser, const Canvas *canvas) {
    const Image image = image_for(canvas);
    rasteriser_draw(rasteriser, canvas, &image);
    return image;
}

/* Checks the white area in square points, to within 1.5%, and starts again. */
static void assert_covers(Rasteriser *rasteriser, Canvas *canvas, double expected) {
    const Image image = drawn(rasteriser, canvas);
    double area = 0;
    for (int i = 0; i < image.width * image.height; i++)
        area += (image.pixels[i] & 0xff) / 255.0 / (canvas->scale * canvas->scale);
    free(image.pixels);
    if (fabs(area - expected) > 0.015 * expected)
        fail_msg("covered %g, not %g", area, expected);
    begin(canvas, rasteriser, canvas->scale);
}

TEST(each_primitive_covers_its_true_area_at_any_scale) {
    static const Point triangle[] = {{10.3, 10.1}, {110.3, 20.1}, {10.3, 90.1}};
    Rasteriser *rasteriser = rasteriser_new(&(Buffer){0});
    Canvas canvas = {0};
    for (int halves = 2; halves <= 5; halves++) {
        begin(&canvas, rasteriser, halves / 2.0);
        canvas_fill(&canvas, triangle, 3, WHITE);
        assert_covers(rasteriser, &canvas, 4000);
        canvas_fill(&canvas, triangle, 3, color_faded(WHITE, 0.25));
        assert_covers(rasteriser, &canvas, 1000);
        canvas_disc(&canvas, (Point){100.5, 0}, 40, WHITE);
        assert_covers(rasteriser, &canvas, M_PI * 800);
        canvas_line(&canvas, (Point){20, 20}, (Point){80, 100}, 6, WHITE);
        assert_covers(rasteriser, &canvas, 600 + M_PI * 9);
        canvas_stroke(&canvas, (Point[]){{20, 20}, {128, 164}}, 2, PATH_DASHED, 1, WHITE);
        assert_covers(rasteriser, &canvas, 100);
        canvas_clip(&canvas, (Box){20, 20, 30, 40});
        canvas_disc(&canvas, (Point){30, 30}, 90, WHITE);
        assert_covers(rasteriser, &canvas, 1200);
    }
    canvas_free(&canvas);
    rasteriser_free(rasteriser);
}

TEST(a_polygon_of_the_largest_size_is_drawn_whole) {
    enum { COUNT = 100000 };
    Rasteriser *rasteriser = rasteriser_new(&(Buffer){0});
    Point *points = memory_new(COUNT, sizeof *points);
    for (int i = 0; i < COUNT; i++)
        points[i] =
            (Point){100 + 90 * cos(2 * M_PI * i / COUNT), 100 + 90 * sin(2 * M_PI * i / COUNT)};
    Canvas canvas = {0};
    begin(&canvas, rasteriser, 2);
    canvas_fill(&canvas, points, COUNT, WHITE);
    assert_covers(rasteriser, &canvas, M_PI * 8100);
    canvas_stroke(&canvas, points, COUNT, PATH_CLOSED, 3, WHITE);
    assert_covers(rasteriser, &canvas, 2 * M_PI * 90 * 3);
    free(points);
    canvas_free(&canvas);
    rasteriser_free(rasteriser);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_primitive_covers_its_true_area_at_any_scale),
        cmocka_unit_test(a_polygon_of_the_largest_size_is_drawn_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
