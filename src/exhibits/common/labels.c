/* Writes a name beside a point, or a callout if the figure has coordinates. */
#include "exhibits/common/labels.h"

#include "number/print.h"
#include "ui/marks.h"

void label_point(const Drawing *drawing, Vector point, Point towards, const char *name) {
    Frame *frame = drawing->frame;
    const Point at = camera_project(drawing->camera, vector_nearest(point));
    if (!drawing->display->shows_coordinates)
        mark_label(frame, at, towards, drawing->theme->ink, name);
    else
        callout_add(
            frame, at, towards, name,
            callouts_are_full(frame)
                ? ""
                : vector_text(point, scene_is_spatial(drawing->scene), PRINT_GIVEN, NULL).text);
}

static void label_corners(const Drawing *drawing, const Shape *shape) {
    const Point centre = camera_project(drawing->camera, shape_centre(shape));
    if (shape->count > CALLOUT_LIMIT) {
        drawing->frame->omissions.labels.total += shape->count;
        return;
    }
    for (size_t i = 0; i < shape->count; i++)
        label_point(drawing, shape->points[i],
                    point_minus(camera_project(drawing->camera, shape->nearest[i]), centre), "");
}

void labels_finish(const Drawing *drawing) {
    if (!drawing->display->shows_coordinates)
        return;
    const ShapeList shown = drawing->crowd->shown;
    for (size_t i = 0; i < shown.count; i++)
        label_corners(drawing, drawing->scene->shapes[shown.indices[i]]);
    callouts_draw(drawing->frame);
}
