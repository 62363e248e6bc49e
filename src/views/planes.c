#include "views/planes.h"

#include "geometry/explain.h"

double plane_distance(const hp_plane *plane, hp_vec3 p) {
    hp_value normal[3], constant;
    hp_plane_values(plane, normal, &constant);
    /* Measured by N's largest component, since the length of N itself may overflow. */
    hp_value largest = normal[0];
    for (int i = 1; i < 3; i++)
        if (largest.fraction == 0 || fabs(hp_value_ratio(normal[i], largest)) > 1)
            largest = normal[i];
    largest.fraction = fabs(largest.fraction);
    const double length =
        hypot(hypot(hp_value_ratio(normal[0], largest), hp_value_ratio(normal[1], largest)),
              hp_value_ratio(normal[2], largest));
    return clamp_finite(hp_value_ratio(hp_height_value(plane, p), largest) / length);
}

hp_vec3 plane_foot(const hp_plane *plane, hp_vec3 p) {
    const Cutter cutter = {.kind = CUTTER_PLANE, .plane = *plane};
    return space_step(p, cutter_unit_normal(&cutter), -plane_distance(plane, p));
}

Sheet sheet_place(const ViewState *state, const Cutter *cutter) {
    const Cutter *upright = &state->scene->cutter;
    const double radius = state->stage.radius;
    Sheet sheet = {.plane = cutter_plane(cutter), .normal = cutter_unit_normal(cutter)};
    /* A line's plane leans about the line, so its sheet is centred on the line. */
    const hp_plane pivot = cutter_plane(upright);
    sheet.centre = plane_foot(&pivot, state->stage.centre);
    const hp_vec3 along =
        space_direction(space_cross(cutter_unit_normal(upright), (hp_vec3){0, 0, 1}));
    sheet.along = space_step((hp_vec3){0}, along, radius * 0.95);
    sheet.rising = space_step((hp_vec3){0}, space_cross(along, sheet.normal),
                              radius * (upright->kind == CUTTER_LINE ? 0.62 : 0.8));
    return sheet;
}

hp_vec3 sheet_point(const Sheet *sheet, double along, double rising) {
    return space_step(space_step(sheet->centre, sheet->along, along), sheet->rising, rising);
}
