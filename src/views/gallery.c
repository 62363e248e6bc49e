#include "views/gallery.h"

#include "scene/edit.h"
#include "ui/column.h"
#include "views/picture.h"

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
    {"invalid", HINT("INVALID_POLYGON"), {{-6, -2}, {6, -2}}, 0, true},
};

Scene gallery_example(hp_configuration configuration) {
    const Example *example = &EXAMPLES[configuration];
    const hp_vec3 points[] = {
        {-3, -3, 0}, {3, -3, 0}, {4, 1, 0}, {0, example->dented ? -1 : 4, 0}, {-4, 1, 0}};
    Scene scene = {.lines = {example->line},
                   .line_count = 1,
                   .setup = {.view = VIEW_3D, .tilt = example->tilt}};
    scene_add_shape(&scene, SHAPE_POLYGON, points, 5);
    return scene;
}

/* Each picture is the library's real answer for the example. */
static void draw_thumbnail(const View *view, Box box, hp_configuration configuration) {
    const Theme *theme = view->theme;
    const Camera camera = {.box = box, .unit = 12 / fmin(box.width, box.height)};
    Scene scene = gallery_example(configuration);
    const Cutter cutter = cutter_tilted(scene_cutter(&scene), scene.setup.tilt);
    PolygonAnswer answer = {0};
    polygon_answer(&answer, scene.shapes[0], cutter);
    plot_polygon(view->canvas, &camera, answer.positive, answer.split.positive_count,
                 (Paint){color_faded(theme->positive, 0.35), theme->positive, 1.25});
    plot_polygon(view->canvas, &camera, answer.negative, answer.split.negative_count,
                 (Paint){color_faded(theme->negative, 0.35), theme->negative, 1.25});
    if (answer.split.positive_count + answer.split.negative_count == 0) {
        const Color color = answer.split.intersects ? theme->ink : theme->shape;
        plot_polygon(view->canvas, &camera, scene.shapes[0]->points, scene.shapes[0]->count,
                     (Paint){color_faded(color, 0.25), color, 1.25});
    }
    if (scene.setup.tilt)
        canvas_box(view->canvas, box_around(box_centre(box), 5.5 / camera.unit), 2,
                   color_faded(theme->dim, 0.2));
    else
        plot_segment(view->canvas, &camera, point_on_floor(scene.lines[0].q),
                     point_on_floor(scene.lines[0].r), PATH_OPEN, 1.5, theme->ink);
    polygon_answer_free(&answer);
    scene_free(&scene);
}

void gallery_draw(const View *view) {
    const Study *study = view->study;
    const Box strip = view->state->layout.gallery;
    const bool is_known =
        study->subject == SUBJECT_POLYGON && study->complete && study->cutter.kind != CUTTER_NONE;
    const bool has_labels = strip.height > 70;
    const double pitch = fmin(96, (strip.width - 12) / CONFIGURATION_COUNT);
    frame_add_area(view->frame, (Area){.kind = AREA_INERT, .box = strip});
    for (int i = 0; i < CONFIGURATION_COUNT; i++) {
        const Box cell = {box_centre(strip).x + pitch * (i - 4.5) + 2, strip.y + 4, pitch - 4,
                          strip.height - 12};
        const bool current = is_known && (int)study->polygon.answer->split.configuration == i;
        const bool hot =
            frame_add_area(view->frame, (Area){.kind = AREA_BUTTON,
                                               .box = cell,
                                               .action = {COMMAND_CONFIGURATION_EXAMPLE, i},
                                               .hint = EXAMPLES[i].hint});
        if (current)
            canvas_box(view->canvas, box_grown(cell, 1.5), 8.5, view->theme->ink);
        canvas_box(view->canvas, cell, 7, hot ? view->theme->axis : view->theme->card);
        Box picture = box_grown(cell, -3);
        picture.height -= has_labels ? 18 : 0;
        draw_thumbnail(view, picture, (hp_configuration)i);
        if (has_labels)
            text_fitted(view->frame, (Point){box_centre(cell).x, box_bottom(cell) - 12},
                        ALIGN_CENTRE,
                        (TextStyle){FONT_TEXT, 12, current ? view->theme->ink : view->theme->dim},
                        cell.width, EXAMPLES[i].label);
    }
}
