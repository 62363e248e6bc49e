#include "exhibits/space/space.h"

#include "exhibits/space/gallery.h"
#include "exhibits/space/picture.h"
#include "exhibits/space/stage.h"
#include "exhibits/split/narration.h"
#include "exhibits/split/panel.h"
#include "exhibits/split/results.h"

static Steps compute(void *state, const Display *display) {
    const Cutter cutter = view_cutter(&SPACE_VIEW, &display->scene, &display->setup);
    return focused_shape(display) ? split_compute(state, display, cutter) : (Steps){0};
}

static void panel(const Drawing *drawing, Column *column) {
    if (drawing->shape)
        split_panel(drawing, column);
    else
        card_empty(
            drawing, column, "No polygon",
            "This view shows a plane cutting a polygon, or a point against a triangle in space.");
}

static const char *hint(const Drawing *drawing) {
    if (drawing->display->hot.kind == HANDLE_CONTROL)
        return "Drag to lean the plane about the line.";
    if (handle_is_height(drawing->display->hot))
        return "Drag to raise or lower P.";
    if (drawing->scene->has_plane)
        return "Drag to orbit.\tDrag the foot of N to slide the plane, or its tip to turn it.";
    if (!drawing->scene->line_count)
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
    double nearest = INFINITY;
    for (int step = 0; step <= TILT_STEPS; step++) {
        const Patch patch =
            patch_place(display, cutter_tilted(scene_cutter(&display->scene), step * TILT_STEP));
        const Point at =
            camera_project(&display_viewport(display)->camera, patch_point(&patch, 0, 1));
        if (point_distance(at, display->pointer) < nearest) {
            nearest = point_distance(at, display->pointer);
            set_tilt(change, step);
        }
    }
}

static void tilt_by(Change *change, int steps) {
    set_tilt(change, tilt_of(change->setup) / TILT_STEP + steps);
}

static bool has_line(const Display *display) {
    return display->scene.line_count > 0;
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
                               .takes_polygon = true,
                               .uses_lines = true,
                               .takes_no_shape = true,
                               .topics = SPLIT_TOPICS,
                               .options = (const Term *const[]){&TILT_OPTION, NULL},
                               .commands = OWN_COMMANDS,
                               .state_size = sizeof(SplitResults),
                               .release = split_release,
                               .compute = compute,
                               .picture = space_picture,
                               .panel = panel,
                               .narrate = split_narrate,
                               .buttons = split_buttons,
                               .hint = hint,
                               .drag_control = drag_tilt};
