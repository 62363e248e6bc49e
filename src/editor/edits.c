#include "editor/edits.h"

#include "editor/cameras.h"
#include "editor/focus.h"
#include "editor/selection.h"
#include "editor/snap.h"

enum { MOST_POINTS_TO_AVOID = 3000 };

static bool is_clear(const Scene *scene, hp_vec2 centre, double reach) {
    for (size_t i = 0; i < scene->shape_count; i++) {
        Bounds bounds = {0};
        for (size_t j = 0; j < scene->shapes[i]->count; j++)
            bounds_add(&bounds, scene->shapes[i]->points[j]);
        if (bounds.low.x < centre.x + reach && bounds.high.x > centre.x - reach &&
            bounds.low.y < centre.y + reach && bounds.high.y > centre.y - reach)
            return false;
    }
    return true;
}

/* The empty crossing of the grid nearest to the middle of the home view. */
static hp_vec2 find_room(const Editor *editor, double step) {
    const Camera *camera = &editor->display->viewports[HOME_VIEW].camera;
    const hp_vec2 middle = {round_to_step(camera->centre.x, step),
                            round_to_step(camera->centre.y, step)};
    const int columns = (int)clamp(camera->box.width / 2 * camera->unit / step - 4, 0, 12);
    const int rows = (int)clamp(camera->box.height / 2 * camera->unit / step - 4, 0, 12);
    /* With no room anywhere, at least not on top of the one added before. */
    hp_vec2 best = point_step(middle, (hp_vec2){step, -step},
                              (double)(editor->display->scene.shape_count % 4));
    double nearest = INFINITY;
    if (scene_point_count(&editor->display->scene) > MOST_POINTS_TO_AVOID)
        return best;
    for (int x = -columns; x <= columns; x++)
        for (int y = -rows; y <= rows; y++) {
            const hp_vec2 centre = point_step(middle, (hp_vec2){x, y}, step);
            if (hypot(x, y) < nearest && is_clear(&editor->display->scene, centre, 3.5 * step)) {
                nearest = hypot(x, y);
                best = centre;
            }
        }
    return best;
}

static void show_addition(Editor *editor) {
    if (editor->display->setup.view != HOME_VIEW)
        cameras_fit(editor);
}

void edit_add_shape(Editor *editor, ShapeKind kind) {
    static const hp_vec3 triangle[] = {{-3, -2, 0}, {3, -1, 0}, {-1, 3, 0}};
    static const hp_vec3 leaning[] = {{-3, -2, 1}, {3, -1, 1}, {-1, 3, 3}};
    static const hp_vec3 pentagon[] = {{-2, -3, 0}, {2, -3, 0}, {3, 1, 0}, {0, 3, 0}, {-3, 1, 0}};
    const double step = camera_grid_step(&editor->display->viewports[HOME_VIEW].camera);
    const hp_vec3 centre = point_on_floor(find_room(editor, step));
    const size_t count = kind == SHAPE_TRIANGLE ? 3 : 5;
    const hp_vec3 *model = kind == SHAPE_POLYGON           ? pentagon
                           : editor_camera(editor)->orbits ? leaning
                                                           : triangle;
    hp_vec3 points[5];
    for (size_t i = 0; i < count; i++)
        points[i] = space_step(centre, model[i], step);
    if (!editor_commit_edit(editor, scene_add_shape(&editor->display->scene, kind, points, count)))
        return;
    const size_t added = editor->display->scene.shape_count - 1;
    const Shape *shape = editor->display->scene.shapes[added];
    if (scene_tests_in_space(&editor->display->scene, shape))
        editor->display->setup.view = ORBITING_VIEW;
    else if (!display_shows(editor->display, shape))
        editor->display->setup.view = HOME_VIEW;
    selection_set(editor, (Handle){HANDLE_GRIP, added, 0});
    show_addition(editor);
}

static size_t longest_edge(const Shape *shape) {
    size_t longest = 0;
    double most = 0;
    for (size_t i = 0; i < shape->count; i++) {
        const hp_vec3 edge = space_minus(shape->points[(i + 1) % shape->count], shape->points[i]);
        if (space_length(edge) > most) {
            most = space_length(edge);
            longest = i;
        }
    }
    return longest;
}

void edit_add_vertex(Editor *editor) {
    const Handle target = selection_target(editor);
    const size_t shape = editor->display->setup.focus - 1;
    const size_t after = target.kind == HANDLE_CORNER && target.index == shape
                             ? target.vertex
                             : longest_edge(editor->display->scene.shapes[shape]);
    const EditResult result = scene_split_edge(&editor->display->scene, shape, after);
    if (result == EDIT_WOULD_COLLAPSE)
        editor_say(editor, "Declined: no double on that edge keeps the polygon convex.");
    else if (editor_commit_edit(editor, result))
        selection_set(editor, (Handle){HANDLE_CORNER, shape, after + 1});
}

void edit_delete(Editor *editor) {
    const Handle target = selection_target(editor);
    Scene *scene = &editor->display->scene;
    const char *what = scene->line_count > 0 ? "the line" : "the plane";
    if (target.kind == HANDLE_PROBE) {
        what = "P";
        scene->has_probe = editor->display->has_probe = editor->display->setup.pinned = false;
        scene->probe_is_spatial = false;
        scene->probe_z = 0;
    } else if (!handle_is_on_shape(target)) {
        scene_delete_cutter(scene, target.index);
    } else if (target.kind == HANDLE_CORNER && scene->shapes[target.index]->kind == SHAPE_POLYGON &&
               scene->shapes[target.index]->count > 1) {
        what = "the vertex";
        scene_delete_vertex(scene, target.index, target.vertex);
    } else {
        what = scene->shapes[target.index]->kind == SHAPE_POLYGON ? "the polygon" : "the triangle";
        scene_delete_shape(scene, target.index);
        editor->display->setup.focus = 0;
    }
    editor->display->step = 0;
    editor->display->hot = (Handle){0};
    selection_set(editor, (Handle){0});
    if (editor_commit(editor))
        editor_say(editor, "Deleted %s.", what);
}

void edit_keep_cut(Editor *editor) {
    Display *display = editor->display;
    const Exhibit *exhibit = display_exhibit(display);
    const Cutter cutter = view_cutter(exhibit->view, &display->scene, &display->setup);
    const size_t shapes = display->scene.shape_count;
    if (!editor_commit_edit(editor, exhibit->keep
                                        ? exhibit->keep(&display->scene, display->setup.focus - 1)
                                        : scene_keep_cut(&display->scene, cutter, NULL)))
        return;
    display->step = 0;
    display->hot = (Handle){0};
    selection_set(editor, (Handle){0});
    focus_on_kind(editor, SHAPE_POLYGON);
    editor_say(editor, "%s Draw another line to cut again.",
               display->scene.shape_count > shapes ? "The pieces are now polygons of their own."
                                                   : "The clipped polygon is kept.");
}
