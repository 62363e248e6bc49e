#include "views/planes.h"

#include "geometry/explain.h"

double plane_distance(const hp_plane *plane, hp_vec3 p) {
    const hp_vec3 n = plane_unit_normal(plane);
    const double unit[] = {n.x, n.y, n.z};
    hp_value normal[3], constant;
    hp_plane_values(plane, normal, &constant);
    /* The length of N may overflow, but it is any large component over that of the unit normal. */
    const int axis = fabs(n.x) > 0.5 ? 0 : fabs(n.y) > 0.5 ? 1 : 2;
    return clamp_finite(hp_value_ratio(hp_height_value(plane, p), normal[axis]) * unit[axis]);
}

hp_vec3 plane_foot(const hp_plane *plane, hp_vec3 p) {
    return space_step(p, plane_unit_normal(plane), -plane_distance(plane, p));
}

Sheet sheet_place(const ViewState *state, Cutter cutter) {
    Cutter upright = scene_cutter(state->scene);
    const double radius = state->stage.radius;
    Sheet sheet = {.plane = cutter_plane(cutter), .normal = cutter_unit_normal(cutter)};
    /* A line's plane leans about the line, so its sheet is centred on the line. */
    const bool is_line = upright.kind == CUTTER_LINE;
    const hp_vec3 middle = state->stage.centre;
    const hp_plane pivot = cutter_plane(upright);
    sheet.centre = plane_foot(&pivot, is_line ? point_on_floor(point_flat(middle)) : middle);
    const hp_vec3 along =
        space_direction(space_cross(cutter_unit_normal(upright), (hp_vec3){0, 0, 1}));
    sheet.along = space_scaled(along, radius * 0.95);
    sheet.rising =
        space_scaled(space_cross(along, sheet.normal),
                     is_line ? clamp_finite(0.62 * radius + fabs(middle.z)) : 0.8 * radius);
    return sheet;
}

hp_vec3 sheet_point(const Sheet *sheet, double along, double rising) {
    return space_step(space_step(sheet->centre, sheet->along, along), sheet->rising, rising);
}
