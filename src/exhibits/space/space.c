/* The 3D view's exhibit: the split again, with the commands that tilt the plane and open examples.
 */
#include "exhibits/space/space.h"

#include "exhibits/space/gallery.h"
#include "exhibits/space/picture.h"
#include "exhibits/space/stage.h"
#include "exhibits/split/narration.h"
#include "exhibits/split/panel.h"
#include "exhibits/split/results.h"

static Steps compute(void *state, const Display *display, Arena *arena) {
    return focused_shape(display) ? split_compute(state, display, &SPACE_VIEW, arena) : (Steps){0};
}

static void panel(const Drawing *drawing, Blocks *out) {
    if (drawing->shape)
        split_panel(drawing, out);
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
    if (scene_has_plane(drawing->scene))
        return "Drag to orbit.\tDrag the foot of N to slide the plane, or its tip to turn it.";
    if (!scene_line_count(drawing->scene))
        return "Drag to orbit.\tL adds a line, and a plane that stands on it.";
    return scene_is_spatial(drawing->scene)
               ? "Drag to orbit.\tDrag the line, Q or R to move the cut.\tTilt the plane about the "
                 "line."
               : "Drag to orbit.\tDrag the line, Q or R to move the cut.\tTilt the plane: the "
                 "heights change and the cut does not.";
}

/* To the tilt whose handle is nearest to the pointer. */
static void drag_tilt(Change *change, int unused) {
    (void)unused;
    const Display *display = change->display;
    Arena arena = {0};
    double nearest = INFINITY;
    for (int step = 0; step <= TILT_STEPS; step++) {
        const HalfSpace tilted =
            half_space_tilted(&arena, scene_cutter(&display->scene), step * TILT_STEP);
        const Patch patch = patch_place(display, &tilted);
        const Point at =
            camera_project(&display_viewport(display)->camera, patch_point(&patch, 0, 1));
        if (point_distance(at, display->pointer) < nearest) {
            nearest = point_distance(at, display->pointer);
            set_tilt(change, step);
        }
    }
    arena_free(&arena);
}

static void tilt_by(Change *change, int steps) {
    set_tilt(change, tilt_of(change->setup) / TILT_STEP + steps);
}

static bool has_line(const Display *display) {
    return scene_line_count(&display->scene) > 0;
}

static void next_example(Change *change, int by) {
    gallery_open(change, (change->display->example - 1 + by) % CONFIGURATION_COUNT);
}

static const ExhibitCommand OWN_COMMANDS[] = {
    {"More tilt", ']', tilt_by, 1, has_line},
    {"Less tilt", '[', tilt_by, -1, has_line},
    {"Show or hide the nine cases", 'n', toggle_gallery, 0, display_is_no_lesson},
    {"Next of the nine cases", 'x', next_example, 1, display_is_no_lesson},
    {0}};

const Exhibit SPACE_EXHIBIT = {.view = &SPACE_VIEW,
                               .can_explain = explains_any_shape_or_none,
                               .uses_lines = true,

                               .topics = SPLIT_TOPICS,
                               .options = (const Term *const[]){&TILT_OPTION, NULL},
                               .commands = OWN_COMMANDS,
                               .state_size = sizeof(SplitResults),
                               .compute = compute,
                               .picture = space_picture,
                               .explain = panel,
                               .narrate = split_narrate,
                               .buttons = split_buttons,
                               .hint = hint,
                               .drag_control = drag_tilt};
