#include "exhibits/common/flat.h"

#include "exhibits/common/labels.h"
#include "exhibits/common/shapes.h"

#include <stdlib.h>
#include <string.h>

bool flat_follow(FlatPolygon *flat, const Display *display) {
    const Scene *scene = &display->scene;
    const size_t line_bytes = scene->line_count * sizeof(hp_line);
    bool has_changed = flat->line_count != scene->line_count;
    for (size_t i = 0; i < scene->line_count; i++)
        has_changed |=
            !cutter_equal(cutter_of_line(flat->lines[i]), cutter_of_line(scene->lines[i]));
    flat->line_count = scene->line_count;
    memcpy(flat->lines, scene->lines, line_bytes);
    if (flat->shape == focused_shape(display))
        return has_changed;
    flat_release(flat);
    const Shape *shape = flat->shape = shape_share(scene->shapes[display->setup.focus - 1]);
    flat->vertices = shape_flat_points(shape);
    flat->check = polygon_check(shape);
    flat->is_on_floor = shape_is_on_floor(shape);
    flat->is_usable = flat->is_on_floor && flat->check.defect == HP_DEFECT_NONE;
    flat->can_step = flat->is_usable && shape_can_be_stepped(shape);
    return true;
}

void flat_release(FlatPolygon *flat) {
    if (flat->shape)
        shape_release(flat->shape);
    free(flat->vertices);
}

bool flat_explain_unusable(const Drawing *drawing, Column *column, const FlatPolygon *flat) {
    if (flat->is_usable)
        return false;
    Buffer reason = {0};
    const bool is_in_space = !flat->is_on_floor;
    if (is_in_space) {
        buffer_add(&reason, "This tab works in 2D. Cut and Walk work in space too.");
    } else {
        buffer_add(&reason, "The method works only on those, and here ");
        polygon_describe_defect(flat->check, &reason);
        buffer_add(&reason, ".");
    }
    column_headline(column, drawing->theme->ink,
                    is_in_space ? "A polygon in space" : "Needs a convex polygon", reason.bytes);
    buffer_free(&reason);
    return true;
}

void flat_label_vertices(const Drawing *drawing) {
    const Shape *shape = drawing->shape;
    if (shape->count > MOST_BADGES)
        return;
    const Point centre = on_screen(drawing, shape_centre(shape));
    for (size_t i = 0; i < shape->count; i++) {
        const Point at = on_screen(drawing, shape->points[i]);
        canvas_disc(drawing->canvas, at, 3.5, drawing->theme->dim);
        label_point(drawing, shape->points[i], point_minus(at, centre), phrase_of("V%zu", i).text);
    }
}
