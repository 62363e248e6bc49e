#include "exhibits/space/gallery.h"

#include "exhibits/common/shapes.h"
#include "exhibits/split/results.h"
#include "scene/format/points.h"

typedef struct {
    const char *label, *hint;
    hp_line line;
    int tilt;
    bool dented;
} Example;

#define HINT(name) name "\tClick to open an example; Undo brings your scene back."

static const Example EXAMPLES[CONFIGURATION_COUNT] = {
    {"split", HINT("SPLIT_BY_PLANE"), {{-6, -2}, {6, 1}}, 0, false},
    {"+ strict", HINT("POSITIVE_SIDE_STRICT"), {{-6, -5}, {6, -5}}, 0, false},
    {"+ vertex", HINT("POSITIVE_SIDE_VERTEX"), {{6, 4}, {-6, 4}}, 0, false},
    {"+ edge", HINT("POSITIVE_SIDE_EDGE"), {{-6, -3}, {6, -3}}, 0, false},
    {"− strict", HINT("NEGATIVE_SIDE_STRICT"), {{6, -5}, {-6, -5}}, 0, false},
    {"− vertex", HINT("NEGATIVE_SIDE_VERTEX"), {{-6, 4}, {6, 4}}, 0, false},
    {"− edge", HINT("NEGATIVE_SIDE_EDGE"), {{6, -3}, {-6, -3}}, 0, false},
    {"coincident", HINT("COINCIDENT_WITH_PLANE"), {{-6, 0}, {6, 0}}, 90, false},
    {"invalid", HINT("INVALID_POLYGON"), {{-6, 0}, {6, 0}}, 0, true},
};

/* The caller releases it. */
static Shape *polygon_of(const Example *example) {
    const hp_vec3 points[] = {
        {-3, -3, 0}, {3, -3, 0}, {4, 1, 0}, {0, example->dented ? -1 : 4, 0}, {-4, 1, 0}};
    return shape_like(&(Shape){.kind = SHAPE_POLYGON}, points, 5);
}

void gallery_open(Change *change, int configuration) {
    const Example *example = &EXAMPLES[configuration];
    const hp_line line = example->line;
    Shape *polygon = polygon_of(example);
    change->example = configuration + 1;
    buffer_add(&change->example_text, "polygon ");
    write_points(polygon->points, polygon->count, false, &change->example_text);
    buffer_format(&change->example_text, "\nline (%g, %g) (%g, %g)\nview 3d\noption tilt %d",
                  line.q.x, line.q.y, line.r.x, line.r.y, example->tilt);
    shape_release(polygon);
}

/* Each picture is the library's real answer for the example. */
static void draw_thumbnail(const Drawing *drawing, Box box, hp_configuration configuration) {
    const Theme *theme = drawing->theme;
    const Camera camera = {.box = box, .unit = 12 / fmin(box.width, box.height)};
    const Example *example = &EXAMPLES[configuration];
    Shape *polygon = polygon_of(example);
    const Cutter cutter = cutter_tilted(cutter_of_line(example->line), example->tilt);
    PolygonAnswer answer = {0};
    polygon_answer(&answer, polygon, cutter);
    plot_polygon(drawing->canvas, &camera, answer.positive, answer.split.positive_count,
                 (Paint){piece_fill(theme, 1), theme->positive, 1.25});
    plot_polygon(drawing->canvas, &camera, answer.negative, answer.split.negative_count,
                 (Paint){piece_fill(theme, -1), theme->negative, 1.25});
    if (answer.split.positive_count + answer.split.negative_count == 0) {
        const Color color = answer.split.intersects ? theme->ink : theme->shape;
        plot_polygon(drawing->canvas, &camera, polygon->points, polygon->count,
                     (Paint){color_faded(color, 0.25), color, 1.25});
    }
    if (example->tilt)
        canvas_box(drawing->canvas, box_around(box_centre(box), 5.5 / camera.unit), 2,
                   color_faded(theme->dim, 0.2));
    else
        plot_segment(drawing->canvas, &camera, point_on_floor(example->line.q),
                     point_on_floor(example->line.r), PATH_OPEN, 1.5, theme->ink);
    polygon_answer_free(&answer);
    shape_release(polygon);
}

void gallery_draw(const Drawing *drawing, Box strip) {
    const SplitResults *results = split_results(drawing);
    const bool is_known = drawing->shape && drawing->shape->kind == SHAPE_POLYGON &&
                          drawing->steps.is_complete && drawing->cutter.kind != CUTTER_NONE;
    const bool has_labels = strip.height > 70;
    const double pitch = fmin(96, (strip.width - 12) / CONFIGURATION_COUNT);
    frame_add_area(drawing->frame, (Area){.kind = AREA_INERT, .box = strip});
    for (int i = 0; i < CONFIGURATION_COUNT; i++) {
        const Box cell = {box_centre(strip).x + pitch * (i - 4.5) + 2, strip.y + 4, pitch - 4,
                          strip.height - 12};
        const bool current = is_known && (int)results->answer.split.configuration == i;
        const bool hot =
            frame_add_area(drawing->frame, (Area){.kind = AREA_BUTTON,
                                                  .box = cell,
                                                  .action = exhibit_action(gallery_open, i),
                                                  .hint = EXAMPLES[i].hint});
        if (current)
            canvas_box(drawing->canvas, box_grown(cell, 1.5), 8.5, drawing->theme->ink);
        canvas_box(drawing->canvas, cell, 7, hot ? drawing->theme->axis : drawing->theme->card);
        Box picture = box_grown(cell, -3);
        picture.height -= has_labels ? 18 : 0;
        draw_thumbnail(drawing, picture, (hp_configuration)i);
        if (has_labels)
            text_fitted(
                drawing->frame, (Point){box_centre(cell).x, box_bottom(cell) - 12}, ALIGN_CENTRE,
                (TextStyle){FONT_TEXT, 12, current ? drawing->theme->ink : drawing->theme->dim},
                cell.width, EXAMPLES[i].label);
    }
}
