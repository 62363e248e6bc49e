/* The 3D view: the tilt of the plane, the gallery of the nine configurations, and where the camera
 * starts. Its exhibit is exhibits/split/ again, under another picture.
 *
 * Tilting changes no scene. The view hands out the line's plane leant about the line, so every
 * height changes while the cut on the floor stays where it is. */
#include "exhibits/space/space.h"

#include "exhibits/common/lessons.h"
#include "exhibits/common/panel.h"
#include "exhibits/planes.h"
#include "exhibits/split/split.h"
#include "number/text.h"

/* ---- The tilt ---- */

enum { TILT_STEP = 5, TILT_STEPS = 90 / TILT_STEP };

/* A negative tilt turns N down, not up. */
const Term TILT_OPTION = {"tilt",
                          {{.kind = ARGUMENT_WHOLE, .name = "the tilt", .low = -90, .high = 90}}};

int tilt_of(const Setup *setup) {
    return (int)fabs(setup_value(setup, &TILT_OPTION));
}

/* The plane goes on leaning the same way. */
static void set_tilt(Change *change, int step) {
    const double way = setup_value(change->setup, &TILT_OPTION) < 0 ? -1 : 1;
    setup_set(change->setup, &TILT_OPTION, way * clamp(step, 0, TILT_STEPS) * TILT_STEP);
}

static void flip_tilt(Setup *setup) {
    setup_set(setup, &TILT_OPTION, -setup_value(setup, &TILT_OPTION));
}

static const HalfSpace *tilted_cutter(Arena *arena, const Scene *scene, const Setup *setup) {
    if (!scene_cutter(scene))
        return NULL;
    HalfSpace *tilted = arena_new(arena, 1, sizeof *tilted);
    *tilted = half_space_tilted(arena, scene_cutter(scene), (int)setup_value(setup, &TILT_OPTION));
    return tilted;
}

static void tilt_by(Change *change, int steps) {
    set_tilt(change, tilt_of(change->setup) / TILT_STEP + steps);
}

/* Tries every tilt, and takes the one that puts the handle nearest to the pointer. */
static void drag_tilt(Change *change, int unused) {
    (void)unused;
    const Display *display = change->display;
    Arena arena = {0};
    double nearest = INFINITY;
    for (int tilt = -90; tilt <= 90; tilt += TILT_STEP) {
        const HalfSpace tilted = half_space_tilted(&arena, scene_cutter(&display->scene), tilt);
        const Point at =
            camera_project(&display_viewport(display)->camera, space_tilt_handle(display, &tilted));
        if (point_distance(at, display->pointer) < nearest) {
            nearest = point_distance(at, display->pointer);
            setup_set(change->setup, &TILT_OPTION, tilt);
        }
    }
    arena_free(&arena);
}

static void draw_tilt_slider(const Drawing *drawing, Box strip) {
    const int tilt = tilt_of(drawing->setup);
    const double y = box_centre(strip).y;
    frame_add_area(drawing->frame, (Area){.kind = AREA_INERT, .box = strip});
    text_fitted(drawing->frame, (Point){strip.x + 20, y}, ALIGN_LEFT,
                (TextStyle){FONT_BOLD, 15, drawing->theme->ink}, strip.width - 20,
                phrase_of("Tilt %d°", tilt).text);
    const Box slider = {strip.x + 92, y - 14, fmin(240, strip.width - 112), 28};
    widget_slider(drawing->frame, slider, exhibit_action(set_tilt, 0), TILT_STEPS,
                  (double)tilt / TILT_STEP,
                  "Lean the plane about the line, from upright to flat.\t[ and ] do the same.");
    if (strip.width > 720)
        canvas_text(drawing->canvas, (Point){box_right(slider) + 20, y}, ALIGN_LEFT,
                    style_body(drawing->frame),
                    tilt == 90 ? "Flat: the plane is the floor itself."
                               : "The plane leans, and the line stays in it.");
}

/* ---- The gallery: an example of each configuration ---- */

enum { CONFIGURATION_COUNT = 9 };

typedef struct {
    const char *label, *hint;
    int32_t q[2], r[2];
    int tilt;
    bool is_dented;
} Example;

#define HINT(name) name "\tClick to open an example; Undo brings your scene back."

/* In hp_configuration's order. */
static const Example EXAMPLES[CONFIGURATION_COUNT] = {
    {"split", HINT("Split in two."), {-6, -2}, {6, 1}, 0, false},
    {"+ strict", HINT("All positive."), {-6, -5}, {6, -5}, 0, false},
    {"+ vertex", HINT("Positive, touching at a vertex."), {6, 4}, {-6, 4}, 0, false},
    {"+ edge", HINT("Positive, touching along an edge."), {-6, -3}, {6, -3}, 0, false},
    {"− strict", HINT("All negative."), {6, -5}, {-6, -5}, 0, false},
    {"− vertex", HINT("Negative, touching at a vertex."), {-6, 4}, {6, 4}, 0, false},
    {"− edge", HINT("Negative, touching along an edge."), {6, -3}, {-6, -3}, 0, false},
    {"coincident", HINT("It lies in the plane."), {-6, 0}, {6, 0}, 90, false},
    {"invalid", HINT("Not convex, so it cannot be cut."), {-6, 0}, {6, 0}, 0, true},
};

/* The caller releases it. */
static Shape *polygon_of(const Example *example) {
    const Vector points[] = {vector_whole(-3, -3, 0), vector_whole(3, -3, 0), vector_whole(4, 1, 0),
                             vector_whole(0, example->is_dented ? -1 : 4, 0),
                             vector_whole(-4, 1, 0)};
    return shape_new((Written){.keyword = KEYWORD_POLYGON}, points, 5);
}

static void open_example(Change *change, int configuration) {
    const Example *example = &EXAMPLES[configuration];
    Buffer *text = &change->example_text;
    Shape *polygon = polygon_of(example);
    change->example = configuration + 1;
    buffer_add(text, "polygon");
    for (size_t i = 0; i < polygon->count; i++) {
        buffer_add(text, " ");
        vector_write(polygon->points[i], false, text);
    }
    buffer_format(text, "\nline (%d, %d) (%d, %d)\nview 3d\noption tilt %d", example->q[0],
                  example->q[1], example->r[0], example->r[1], example->tilt);
    shape_release(polygon);
}

static void next_example(Change *change, int unused) {
    (void)unused;
    /* The display counts its examples from 1, so its number is the index of the next. */
    open_example(change, change->display->example % CONFIGURATION_COUNT);
}

/* Seen from above, and drawn by really splitting it. */
static void draw_thumbnail(const Drawing *drawing, Box box, const Example *example) {
    const Theme *theme = drawing->theme;
    const Camera camera = {.box = box, .unit = 12 / fmin(box.width, box.height)};
    Shape *polygon = polygon_of(example);
    const HalfSpace line =
        half_space_of_line(drawing->arena, vector_whole(example->q[0], example->q[1], 0),
                           vector_whole(example->r[0], example->r[1], 0));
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
    if (example->tilt) /* the plane lies flat, so it shows as a square */
        canvas_box(drawing->canvas, box_around(box_centre(box), 5.5 / camera.unit), 2,
                   color_faded(theme->dim, 0.2));
    else
        plot_segment(drawing->canvas, &camera, vector_nearest(line.q), vector_nearest(line.r),
                     PATH_OPEN, 1.5, theme->ink);
    shape_release(polygon);
}

static void draw_gallery(const Drawing *drawing, Box strip) {
    const Split *split = drawing->state;
    const bool is_known =
        space_is_splitting(drawing) && drawing->steps.is_complete && drawing->cutter;
    const bool has_labels = strip.height > 70;
    const double pitch = fmin(96, (strip.width - 12) / CONFIGURATION_COUNT);
    frame_add_area(drawing->frame, (Area){.kind = AREA_INERT, .box = strip});
    for (int i = 0; i < CONFIGURATION_COUNT; i++) {
        const Box cell = {box_centre(strip).x + pitch * (i - 4.5) + 2, strip.y + 4, pitch - 4,
                          strip.height - 12};
        const bool is_current = is_known && (int)split->facts.configuration == i;
        const bool is_hot =
            frame_add_area(drawing->frame, (Area){.kind = AREA_BUTTON,
                                                  .box = cell,
                                                  .action = exhibit_action(open_example, i),
                                                  .hint = EXAMPLES[i].hint});
        if (is_current)
            canvas_box(drawing->canvas, box_grown(cell, 1.5), 8.5, drawing->theme->ink);
        canvas_box(drawing->canvas, cell, 7, is_hot ? drawing->theme->axis : drawing->theme->card);
        Box picture = box_grown(cell, -3);
        picture.height -= has_labels ? 18 : 0;
        draw_thumbnail(drawing, picture, &EXAMPLES[i]);
        if (has_labels)
            text_fitted(
                drawing->frame, (Point){box_centre(cell).x, box_bottom(cell) - 12}, ALIGN_CENTRE,
                (TextStyle){FONT_TEXT, 12, is_current ? drawing->theme->ink : drawing->theme->dim},
                cell.width, EXAMPLES[i].label);
    }
}

/* The gallery is shown while an example is open, and otherwise hidden. This option reverses that.
 * It is not among the exhibit's options, so it is never saved. */
static const Term GALLERY_SWITCH = {.word = "gallery"};

static void toggle_gallery(Change *change, int unused) {
    (void)unused;
    setup_set(change->setup, &GALLERY_SWITCH, !setup_find(change->setup, &GALLERY_SWITCH));
}

/* In a lesson the examples would give the answers away. */
static bool may_show_gallery(const Display *display) {
    return !display->picture_only && !scene_lesson(&display->scene);
}

/* The configurations are a polygon's, so a scene of triangles alone has no use for them. */
bool space_offers_gallery(const Drawing *drawing) {
    return may_show_gallery(drawing->display) && !drawing->exhibit->uses_all_lines &&
           (!drawing->shape || scene_first_written(drawing->scene, KEYWORD_POLYGON));
}

/* ---- The controls round the picture ---- */

/* A part that is not shown has no height. */
typedef struct {
    Box slider, camera, gallery;
} Layout;

static Layout lay_out(const Display *display, Box picture) {
    Layout layout = {.camera = picture};
    if (!display->picture_only && scene_is_line(&display->scene, 0))
        layout.slider = box_take_top(&layout.camera, 44);
    const bool is_switched = setup_find(&display->setup, &GALLERY_SWITCH);
    if (may_show_gallery(display) && is_switched != (display->example > 0))
        layout.gallery =
            box_take_bottom(&layout.camera, picture.width > 640 && picture.height > 420 ? 92 : 44);
    return layout;
}

static Box arrange(const Display *display, Box picture) {
    return lay_out(display, picture).camera;
}

void space_draw_controls(const Drawing *drawing) {
    const Layout layout = lay_out(drawing->display, drawing->picture);
    canvas_clip(drawing->canvas, drawing->picture);
    if (layout.slider.height > 0 && !drawing->exhibit->uses_all_lines)
        draw_tilt_slider(drawing, layout.slider);
    if (layout.gallery.height > 0)
        draw_gallery(drawing, layout.gallery);
    if (!space_offers_gallery(drawing))
        return;
    const Button toggle = {layout.gallery.height > 0 ? "Hide the cases" : "Show the nine cases",
                           exhibit_action(toggle_gallery, 0), BUTTON_RAISED, false,
                           "Every way in which a plane can meet a polygon.\tN does the same."};
    const Box box = {layout.camera.x + 12, box_bottom(layout.camera) - 40,
                     button_width(drawing->frame, toggle.label), BUTTON_HEIGHT};
    if (layout.camera.width > 420 && layout.camera.height > 200)
        widget_button(drawing->frame, box, toggle);
}

/* ---- Where the camera starts ---- */

/* The direction that a polygon faces, near enough to choose a viewpoint by. */
static hp_vec3 polygon_facing(const Shape *polygon) {
    const hp_vec3 *points = polygon->nearest;
    return space_direction(
        space_cross(space_direction(space_minus(points[polygon->count / 3], points[0])),
                    space_direction(space_minus(points[2 * polygon->count / 3], points[0]))));
}

/* A good viewpoint sees the plane neither face on nor edge on, sees the polygon's face, and is not
 * turned far from the Board's. It is better on a line's positive side, where a tilt leans the plane
 * away from the eye. */
static double merit_of_viewpoint(const Display *display, const Camera *camera, hp_vec3 normal) {
    const Shape *polygon = focused_shape(display);
    const hp_vec3 eye = camera_towards_eye(camera);
    const double facing = space_dot(eye, normal);
    const double openness =
        polygon && polygon->written.has_z ? fabs(space_dot(eye, polygon_facing(polygon))) : 1;
    /* No other plane should be edge on, and along a diagonal a box's edges hide one another. */
    double faults = 0;
    for (size_t i = 1; i < display->scene.half_space_count && scene_has_plane(&display->scene); i++)
        faults =
            fmax(faults,
                 fmax(0.3 * pow(sin(2 * camera->yaw), 16),
                      0.8 - 2 * fabs(space_dot(eye, plane_unit_normal(
                                                        &display->scene.half_spaces[i].plane)))));
    return -faults - fabs(fabs(facing) - 0.58) + 2 * fmin(openness, 0.5) - 0.1 * fabs(camera->yaw) +
           (scene_is_line(&display->scene, 0) && facing > 0 ? 0.14 : 0);
}

/* Unless the scene names a viewpoint, tries them all round and takes the best. */
static void choose_viewpoint(const Display *display, Camera *camera) {
    const Setup *setup = &display->setup;
    if (setup->has_viewpoint) {
        camera_orbit(camera, setup->yaw, setup->pitch);
        return;
    }
    /* The first pitch suits any scene that lies on the floor. */
    static const int pitches[] = {32, 20, 50};
    const int pitch_count = scene_is_spatial(&display->scene) ? 3 : 1;
    const HalfSpace *cutter = scene_cutter(&display->scene);
    const Shape *shape = focused_shape(display);
    hp_vec3 normal = cutter ? plane_unit_normal(&cutter->plane) : (hp_vec3){1, 0, 0};
    if (setup_value(setup, &TILT_OPTION) < 0)
        normal = space_scaled(normal, -1); /* it leans the other way */
    if (shape && shape->written.keyword == KEYWORD_TRIANGLE && display->scene.half_space_count < 2)
        normal = polygon_facing(shape); /* P is tested against the triangle's own plane */
    Camera candidate = *camera;
    double best = -INFINITY;
    for (int i = 0; i < pitch_count; i++)
        for (int yaw = -175; yaw <= 180; yaw += 5) {
            camera_orbit(&candidate, yaw, pitches[i]);
            const double merit = merit_of_viewpoint(display, &candidate, normal) - (i ? 0.1 : 0);
            if (merit > best || isnan(merit)) {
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

/* The radius sets the size of the floor and of the plane, and the reach how much is in view. */
static void aim(const Display *display, Viewport *viewport) {
    Bounds bounds = view_bounds(&SPACE_VIEW, display, NULL);
    const hp_vec3 middle = bounds_centre(&bounds);
    for (size_t i = 0; i < display->scene.half_space_count; i++)
        if (!scene_is_line(&display->scene, i))
            bounds_add(&bounds, plane_foot(&display->scene.half_spaces[i].plane, middle));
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
                         .cutter = tilted_cutter,
                         .flip = flip_tilt};

/* ---- The exhibit ---- */

static Steps compute(void *state, const Display *display, Arena *arena) {
    return focused_shape(display) ? split_compute(state, display, &SPACE_VIEW, arena) : (Steps){0};
}

static void explain(const Drawing *drawing, Blocks *out) {
    if (drawing->shape)
        split_explain(drawing, out);
    else
        explain_no_shape(
            drawing, out, "No polygon",
            "This view shows a plane cutting a polygon, or a point against a triangle in space.");
}

static const char *hint(const Drawing *drawing) {
    if (drawing->display->hot.kind == HANDLE_CONTROL)
        return "Drag to lean the plane about the line.";
    if (handle_is_height(drawing->display->hot))
        return "Drag to raise or lower P.";
    if (drawing->cutter && !scene_is_line(drawing->scene, 0))
        return "Drag to orbit.\tDrag the foot of N to slide the plane, or its tip to turn it.";
    if (!scene_is_line(drawing->scene, 0))
        return "Drag to orbit.\tL adds a line, and a plane that stands on it.";
    return scene_is_spatial(drawing->scene)
               ? "Drag to orbit.\tDrag the line, Q or R to move the cut.\tTilt the plane about the "
                 "line."
               : "Drag to orbit.\tDrag the line, Q or R to move the cut.\tTilt the plane: the "
                 "heights change and the cut does not.";
}

static bool can_tilt_more(const Display *display) {
    return scene_is_line(&display->scene, 0) && tilt_of(&display->setup) < 90;
}

static bool can_tilt_less(const Display *display) {
    return scene_is_line(&display->scene, 0) && tilt_of(&display->setup) > 0;
}

static const ExhibitCommand OWN_COMMANDS[] = {
    {"More tilt", ']', tilt_by, 1, can_tilt_more},
    {"Less tilt", '[', tilt_by, -1, can_tilt_less},
    {"Show or hide the nine cases", 'n', toggle_gallery, 0, display_is_no_lesson},
    {"Next of the nine cases", 'x', next_example, 0, display_is_no_lesson},
    {.key = ON_CONTROL_DRAG, .run = drag_tilt},
    {0}};

const Exhibit SPACE_EXHIBIT = {.view = &SPACE_VIEW,
                               .can_explain = explains_any_shape_or_none,
                               .uses_lines = true,
                               .topics = SPLIT_TOPICS,
                               .options = (const Term *const[]){&TILT_OPTION, NULL},
                               .commands = OWN_COMMANDS,
                               .state_size = sizeof(Split),
                               .compute = compute,
                               .picture = space_picture,
                               .explain = explain,
                               .narrate = split_narrate,
                               .step_after_stage = split_step_after_lap,
                               .buttons = split_buttons,
                               .hint = hint};
