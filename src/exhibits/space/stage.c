/* The 3D view itself: how it tilts the plane, what part of the plane and floor it draws, and where
 * its camera starts. */
#include "exhibits/space/stage.h"

#include "exhibits/common/lessons.h"
#include "exhibits/planes.h"

const Term TILT_OPTION = {"tilt", {{.kind = ARGUMENT_WHOLE, .name = "the tilt", .high = 90}}};

/* Not in the table, so it is not saved. It turns round the default, which is open for an example.
 */
static const Term GALLERY_SWITCH = {.word = "gallery"};

void toggle_gallery(Change *change, int unused) {
    (void)unused;
    setup_set(change->setup, &GALLERY_SWITCH, !setup_find(change->setup, &GALLERY_SWITCH));
}

int tilt_of(const Setup *setup) {
    return (int)setup_value(setup, &TILT_OPTION);
}

void set_tilt(Change *change, int step) {
    setup_set(change->setup, &TILT_OPTION, clamp(step, 0, TILT_STEPS) * TILT_STEP);
}

static const HalfSpace *tilted_cutter(Arena *arena, const Scene *scene, const Setup *setup) {
    if (!scene_cutter(scene))
        return NULL;
    HalfSpace *tilted = arena_new(arena, 1, sizeof *tilted);
    *tilted = half_space_tilted(arena, scene_cutter(scene), tilt_of(setup));
    return tilted;
}

Patch patch_place(const Display *display, const HalfSpace *cutter) {
    const HalfSpace *upright = scene_cutter(&display->scene);
    const double radius = display_viewport(display)->radius;
    Patch patch = {.normal = plane_unit_normal(&cutter->plane)};
    /* A line's plane leans about the line, so its patch is centred on the line. */
    const bool is_line = half_space_is_line(upright);
    const hp_vec3 middle = display_viewport(display)->middle;
    patch.centre =
        plane_foot(&upright->plane, is_line ? point_on_floor(point_flat(middle)) : middle);
    const hp_vec3 along =
        space_direction(space_cross(plane_unit_normal(&upright->plane), (hp_vec3){0, 0, 1}));
    patch.along = space_scaled(along, radius * 0.95);
    patch.rising =
        space_scaled(space_cross(along, patch.normal),
                     is_line ? clamp_finite(0.62 * radius + fabs(middle.z)) : 0.8 * radius);
    return patch;
}

hp_vec3 patch_point(const Patch *patch, double along, double rising) {
    return space_step(space_step(patch->centre, patch->along, along), patch->rising, rising);
}

Floor floor_place(Arena *arena, const Display *display) {
    const Viewport *viewport = display_viewport(display);
    const hp_vec3 middle = viewport->middle;
    /* A coarser grid than the camera's keeps the floor to 24 squares each way. */
    const Number fine = camera_grid_step(arena, &viewport->camera),
                 coarse = round_step(arena, viewport->radius / 24);
    const Number exact = number_compare(fine, coarse) > 0 ? fine : coarse;
    const double step = exact.nearest;
    return (Floor){exact,
                   {round(middle.x / step), round(middle.y / step), round(middle.z / step)},
                   (int)clamp(ceil(viewport->radius / step), 1, 24)};
}

double floor_line(const Floor *floor, int axis, int steps) {
    return clamp_finite((floor->middle[axis] + steps) * floor->step.nearest);
}

SpaceLayout space_layout(const Display *display, Box picture) {
    SpaceLayout layout = {.camera = picture};
    if (!display->picture_only && scene_line_count(&display->scene))
        layout.slider = box_take_top(&layout.camera, 44);
    /* In a lesson the examples would give the answers away. */
    const bool is_wanted =
        (setup_find(&display->setup, &GALLERY_SWITCH) != NULL) != (display->example > 0);
    if (is_wanted && !display->picture_only && !scene_lesson(&display->scene))
        layout.gallery =
            box_take_bottom(&layout.camera, picture.width > 640 && picture.height > 420 ? 92 : 44);
    return layout;
}

static Box arrange(const Display *display, Box picture) {
    return space_layout(display, picture).camera;
}

/* The direction that a polygon faces, near enough to choose a viewpoint by. */
static hp_vec3 polygon_facing(const Shape *polygon) {
    const hp_vec3 *points = polygon->nearest;
    return space_direction(
        space_cross(space_direction(space_minus(points[polygon->count / 3], points[0])),
                    space_direction(space_minus(points[2 * polygon->count / 3], points[0]))));
}

/* Best is a plane seen neither flat on nor edge on, a polygon seen from its face, and little
 * turning from the Board. From a line's positive side, a tilt leans away and not into the eye. */
static double merit_of_viewpoint(const Display *display, const Camera *camera, hp_vec3 normal) {
    const Shape *polygon = focused_shape(display);
    const hp_vec3 eye = camera_towards_eye(camera);
    const double facing = space_dot(eye, normal);
    const double openness =
        polygon && polygon->written.has_z ? fabs(space_dot(eye, polygon_facing(polygon))) : 1;
    return -fabs(fabs(facing) - 0.58) + 2 * fmin(openness, 0.5) - 0.1 * fabs(camera->yaw) +
           (scene_line_count(&display->scene) && facing > 0 ? 0.14 : 0);
}

static void choose_viewpoint(const Display *display, Camera *camera) {
    const Setup *setup = &display->setup;
    Camera candidate = *camera;
    if (setup->has_viewpoint) {
        camera_orbit(camera, setup->yaw, setup->pitch);
        return;
    }
    /* Only what leaves the floor can need another pitch. */
    static const int pitches[] = {32, 20, 50};
    const int pitch_count = scene_is_spatial(&display->scene) ? 3 : 1;
    const HalfSpace *cutter = scene_cutter(&display->scene);
    const Shape *shape = focused_shape(display);
    const hp_vec3 normal = shape && shape->written.keyword == KEYWORD_TRIANGLE
                               ? polygon_facing(shape)
                           : !cutter ? (hp_vec3){1, 0, 0}
                                     : plane_unit_normal(&cutter->plane);
    double best = -INFINITY;
    for (int i = 0; i < pitch_count; i++)
        for (int yaw = -175; yaw <= 180; yaw += 5) {
            camera_orbit(&candidate, yaw, pitches[i]);
            const double merit = merit_of_viewpoint(display, &candidate, normal) - (i ? 0.1 : 0);
            if (!(merit <= best)) {
                best = merit;
                *camera = candidate;
            }
        }
}

/* Seen from one side, a corner can stand farther out than the scene is wide or tall. */
static void widen_to_corners(const Scene *scene, Viewport *viewport) {
    hp_vec2 reach = viewport->reach;
    for (size_t i = 0; i < scene->shape_count; i++) {
        const Shape *shape = scene->shapes[i];
        for (size_t j = 0; !shape->is_2d && j < shape->count; j++) {
            const Point offset = camera_project_direction(
                &viewport->camera, space_minus(shape->nearest[j], viewport->centre));
            reach = (hp_vec2){fmax(reach.x, fabs(offset.x)), fmax(reach.y, fabs(offset.y))};
        }
    }
    viewport->reach = (hp_vec2){fmin(reach.x, DBL_MAX / 2), fmin(reach.y, DBL_MAX / 2)};
}

static void aim(const Display *display, Viewport *viewport) {
    Bounds bounds = view_bounds(&SPACE_VIEW, display, NULL);
    if (scene_has_plane(&display->scene))
        bounds_add(&bounds,
                   plane_foot(&scene_cutter(&display->scene)->plane, bounds_centre(&bounds)));
    viewport_aim(viewport, &bounds);
    choose_viewpoint(display, &viewport->camera);
    const double reach =
        fmax(fmax(viewport->reach.x, viewport->reach.y), 1.3 * bounds_reach(&bounds).z);
    const double radius = viewport->radius = fmin(DBL_MAX / 4, 1.15 * reach);
    /* A plane that stands on the floor has more above it than below. */
    const bool stands = !scene_is_spatial(&display->scene);
    if (stands)
        viewport->centre.z = 0.12 * radius;
    viewport->reach = (hp_vec2){1.12 * radius, (stands ? 0.78 : 1) * radius};
    widen_to_corners(&display->scene, viewport);
}

const View SPACE_VIEW = {.word = "3d",
                         .label = "3D",
                         .key = '2',
                         .hint = "The line as a slice of a plane.\tKey 2.",
                         .shows = shows_in_space,
                         .sketch = sketch_over_picture,
                         .is_spatial = true,
                         .arrange = arrange,
                         .aim = aim,
                         .cutter = tilted_cutter};
