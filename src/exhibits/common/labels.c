#include "exhibits/common/labels.h"

#include "report/figure.h"
#include "ui/marks.h"

void label_point(const Drawing *drawing, hp_vec3 point, Point towards, const char *name) {
    Frame *frame = drawing->frame;
    const Point at = camera_project(drawing->camera, point);
    if (!drawing->display->shows_coordinates)
        mark_label(frame, at, towards, drawing->theme->ink, name);
    else
        callout_add(frame, at, towards, name,
                    callouts_are_full(frame)
                        ? ""
                        : figure_point(point, scene_is_spatial(drawing->scene), NULL).text);
}

static void label_corners(const Drawing *drawing, const Shape *shape) {
    const Point centre = camera_project(drawing->camera, shape_centre(shape));
    if (shape->count > CALLOUT_LIMIT) {
        drawing->frame->omissions.labels.total += shape->count;
        return;
    }
    for (const hp_vec3 *p = shape->points; p < shape->points + shape->count; p++)
        label_point(drawing, *p, point_minus(camera_project(drawing->camera, *p), centre), "");
}

void labels_finish(const Drawing *drawing) {
    if (!drawing->display->shows_coordinates)
        return;
    const ShapeList shown = drawing->crowd->shown;
    for (size_t i = 0; i < shown.count; i++)
        label_corners(drawing, drawing->scene->shapes[shown.indices[i]]);
    callouts_draw(drawing->frame);
}
