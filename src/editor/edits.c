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
            bounds_add(&bounds, scene->shapes[i]->nearest[j]);
        if (bounds.low.x < centre.x + reach && bounds.high.x > centre.x - reach &&
            bounds.low.y < centre.y + reach && bounds.high.y > centre.y - reach)
            return false;
    }
    return true;
}

/* Roughly, the empty crossing of the grid nearest to the middle of the home view. */
static hp_vec2 find_room(const Editor *editor, hp_vec2 middle, double step) {
    const Camera *camera = &editor->display->viewports[HOME_VIEW].camera;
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

void edit_add_shape(Editor *editor, ShapeKeyword keyword) {
    static const hp_vec3 triangle[] = {{-3, -2, 0}, {3, -1, 0}, {-1, 3, 0}};
    static const hp_vec3 leaning[] = {{-3, -2, 1}, {3, -1, 1}, {-1, 3, 3}};
    static const hp_vec3 pentagon[] = {{-2, -3, 0}, {2, -3, 0}, {3, 1, 0}, {0, 3, 0}, {-3, 1, 0}};
    Arena arena = {0};
    const Camera *camera = &editor->display->viewports[HOME_VIEW].camera;
    const Number step = camera_grid_step(&arena, camera);
    const hp_vec2 middle = vector_nearest_xy(round_point(&arena, camera->centre, step));
    const Vector centre =
        round_point(&arena, point_on_floor(find_room(editor, middle, step.nearest)), step);
    const size_t count = keyword == KEYWORD_TRIANGLE ? 3 : 5;
    const hp_vec3 *model = keyword == KEYWORD_POLYGON      ? pentagon
                           : editor_camera(editor)->orbits ? leaning
                                                           : triangle;
    Vector points[5];
    for (size_t i = 0; i < count; i++)
        points[i] = vector_add(&arena, centre,
                               vector_scale(&arena, vector_of_doubles(&arena, model[i]), step));
    const EditResult result = scene_add_shape(&editor->display->scene, keyword, points, count);
    arena_free(&arena);
    if (!editor_commit_edit(editor, result))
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
        const hp_vec3 edge = space_minus(shape->nearest[(i + 1) % shape->count], shape->nearest[i]);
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
    if (editor_commit_edit(editor, scene_split_edge(&editor->display->scene, shape, after)))
        selection_set(editor, (Handle){HANDLE_CORNER, shape, after + 1});
}

void edit_delete(Editor *editor) {
    const Handle target = selection_target(editor);
    Scene *scene = &editor->display->scene;
    const char *what = scene_line_count(scene) > 0 ? "the line" : "the plane";
    if (target.kind == HANDLE_PROBE) {
        what = "P";
        shape_replace(&scene->probe, NULL);
        probe_show(editor->display, NULL);
        editor->display->setup.pinned = false;
    } else if (!handle_is_on_shape(target)) {
        scene_delete_half_space(scene, target.index);
    } else if (target.kind == HANDLE_CORNER &&
               scene->shapes[target.index]->written.keyword == KEYWORD_POLYGON &&
               scene->shapes[target.index]->count > 1) {
        what = "the vertex";
        scene_delete_vertex(scene, target.index, target.vertex);
    } else {
        what = scene->shapes[target.index]->written.keyword == KEYWORD_POLYGON ? "the polygon"
                                                                               : "the triangle";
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
    const size_t shapes = display->scene.shape_count;
    Arena arena = {0};
    const HalfSpace *cutter = view_cutter(&arena, exhibit->view, &display->scene, &display->setup);
    const EditResult result =
        exhibit->keep ? exhibit->keep(&display->scene, display->setup.focus - 1)
                      : scene_keep_cut(&display->scene, cutter,
                                       exhibit->uses_lines ? focused_shape(display) : NULL);
    arena_free(&arena);
    if (!editor_commit_edit(editor, result))
        return;
    display->step = 0;
    display->hot = (Handle){0};
    selection_set(editor, (Handle){0});
    focus_on_keyword(editor, KEYWORD_POLYGON);
    editor_say(editor, "%s Draw another line to cut again.",
               display->scene.shape_count > shapes ? "The pieces are now polygons of their own."
                                                   : "The clipped polygon is kept.");
}
