/* The strip of nine examples under the 3D view. Each is a small scene, drawn by really cutting it.
 */
#include "exhibits/space/gallery.h"

#include "exhibits/common/picture.h"
#include "exhibits/space/space.h"
#include "exhibits/split/results.h"
#include "number/text.h"

typedef struct {
    const char *label, *hint;
    int32_t ends[2][2]; /* Q and R */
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
    const Vector points[] = {vector_whole(-3, -3, 0), vector_whole(3, -3, 0), vector_whole(4, 1, 0),
                             vector_whole(0, example->dented ? -1 : 4, 0), vector_whole(-4, 1, 0)};
    return shape_new((Written){.keyword = KEYWORD_POLYGON}, points, 5);
}

static Vector line_end(const Example *example, int end) {
    return vector_whole(example->ends[end][0], example->ends[end][1], 0);
}

void gallery_open(Change *change, int configuration) {
    const Example *example = &EXAMPLES[configuration];
    Buffer *text = &change->example_text;
    Shape *polygon = polygon_of(example);
    change->example = configuration + 1;
    buffer_add(text, "polygon");
    for (size_t i = 0; i < polygon->count; i++) {
        buffer_add(text, " ");
        vector_write(polygon->points[i], false, text);
    }
    buffer_format(text, "\nline (%d, %d) (%d, %d)\nview 3d\noption tilt %d", example->ends[0][0],
                  example->ends[0][1], example->ends[1][0], example->ends[1][1], example->tilt);
    shape_release(polygon);
}

/* Each picture is the real answer for the example. */
static void draw_thumbnail(const Drawing *drawing, Box box, hp_configuration configuration) {
    const Theme *theme = drawing->theme;
    const Camera camera = {.box = box, .unit = 12 / fmin(box.width, box.height)};
    const Example *example = &EXAMPLES[configuration];
    Shape *polygon = polygon_of(example);
    const HalfSpace line =
        half_space_of_line(drawing->arena, line_end(example, 0), line_end(example, 1));
    const HalfSpace cutter = half_space_tilted(drawing->arena, &line, example->tilt);
    const SplitFacts facts = split_facts(drawing->arena, polygon, &cutter);
    for (int side = 1; side >= -1; side -= 2) {
        const Outline piece = side > 0 ? facts.pieces.positive : facts.pieces.negative;
        plot_polygon(drawing->canvas, &camera, outline_nearest(drawing->arena, piece), piece.count,
                     (Paint){piece_fill(theme, side), theme_sign(theme, side), 1.25});
    }
    if (facts.pieces.positive.count + facts.pieces.negative.count == 0) {
        const Color color = facts.intersects ? theme->ink : theme->shape;
        plot_polygon(drawing->canvas, &camera, polygon->nearest, polygon->count,
                     (Paint){color_faded(color, 0.25), color, 1.25});
    }
    if (example->tilt)
        canvas_box(drawing->canvas, box_around(box_centre(box), 5.5 / camera.unit), 2,
                   color_faded(theme->dim, 0.2));
    else
        plot_segment(drawing->canvas, &camera, vector_nearest(line.q), vector_nearest(line.r),
                     PATH_OPEN, 1.5, theme->ink);
    shape_release(polygon);
}

void gallery_draw(const Drawing *drawing, Box strip) {
    const SplitResults *results = split_results(drawing);
    const bool is_known =
        space_is_splitting(drawing) && drawing->steps.is_complete && drawing->cutter;
    const bool has_labels = strip.height > 70;
    const double pitch = fmin(96, (strip.width - 12) / CONFIGURATION_COUNT);
    frame_add_area(drawing->frame, (Area){.kind = AREA_INERT, .box = strip});
    for (int i = 0; i < CONFIGURATION_COUNT; i++) {
        const Box cell = {box_centre(strip).x + pitch * (i - 4.5) + 2, strip.y + 4, pitch - 4,
                          strip.height - 12};
        const bool current = is_known && (int)results->facts.configuration == i;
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
