#include "editor/lines.h"

#include "editor/cameras.h"
#include "editor/focus.h"
#include "editor/selection.h"
#include "editor/snap.h"
#include "editor/tabs.h"

size_t lines_next_place(const Editor *editor) {
    const size_t count = editor->display->scene.line_count;
    return count > 1 || display_exhibit(editor->display)->uses_all_lines ? count : 0;
}

/* What new lines are laid across: the shape in focus, or else the middle of the home view. */
static Bounds find_target(Editor *editor) {
    if (!display_view(editor->display)->shows_polygons)
        editor->display->setup.view = HOME_VIEW;
    focus_for_lines(editor);
    const Shape *shape = focused_shape(editor->display);
    Bounds bounds = {0};
    if (!shape || !display_exhibit(editor->display)->uses_lines)
        bounds_add(&bounds, editor->display->viewports[HOME_VIEW].camera.centre);
    else
        for (size_t i = 0; i < shape->count; i++)
            bounds_add(&bounds, shape->points[i]);
    return bounds;
}

static double grid_step(const Editor *editor) {
    return camera_grid_step(&editor->display->viewports[HOME_VIEW].camera);
}

/* The crossing of the grid nearest to so far across and so far up the bounds. */
static hp_vec2 grid_point(Bounds bounds, double across, double up, double step) {
    return (hp_vec2){round_to_step(bounds.low.x * (1 - across) + bounds.high.x * across, step),
                     round_to_step(bounds.low.y * (1 - up) + bounds.high.y * up, step)};
}

void lines_show_all(Editor *editor) {
    Display *display = editor->display;
    for (size_t i = 0; display->scene.line_count > 1 && EXHIBITS[i]; i++)
        if (EXHIBITS[i]->uses_all_lines && !display_exhibit(display)->uses_all_lines) {
            display->setup.view = HOME_VIEW;
            topic_open(editor, EXHIBITS[i]->topics[0].word, true);
        }
}

static void commit_addition(Editor *editor, EditResult result) {
    if (!editor_commit_edit(editor, result)) {
        editor_revert(editor);
        return;
    }
    lines_show_all(editor);
    if (editor->display->setup.view != HOME_VIEW)
        cameras_fit(editor);
}

/* Each line lies another way and a little off the middle, so that it makes new cells. */
void lines_add(Editor *editor, size_t place) {
    static const hp_vec2 halves[] = {{2, 5},   {-5, 2}, {-3, -4}, {4, -3}, {5, 1},   {-1, 5},
                                     {-5, -3}, {2, -5}, {4, 4},   {-4, 4}, {-1, -5}, {5, -1},
                                     {3, 5},   {-5, 3}, {-5, -2}, {3, -4}};
    const Bounds bounds = find_target(editor);
    const hp_vec2 half = halves[place % SCENE_LINE_LIMIT];
    const double step = grid_step(editor), offset = place ? 0.025 + 0.002 * (double)place : 0;
    const hp_vec2 middle = grid_point(bounds, 0.5 + offset * half.y, 0.5 - offset * half.x, step);
    const hp_line line = {point_step(middle, half, -step), point_step(middle, half, step)};
    commit_addition(editor, editor_set_cutter(editor, place, cutter_of_line(line)));
}

/* Anticlockwise, so that the inside is on the positive side of all four. */
void lines_add_window(Editor *editor) {
    const Bounds bounds = find_target(editor);
    const double step = grid_step(editor);
    const hp_vec2 low = grid_point(bounds, 0.15, 0.15, step);
    hp_vec2 high = grid_point(bounds, 0.85, 0.85, step);
    high = (hp_vec2){fmax(high.x, low.x + 3 * step), fmax(high.y, low.y + 3 * step)};
    /* The ends stay off the corners, so that each can be told from its neighbour's. */
    const hp_line sides[] = {{{low.x - step, low.y}, {high.x + step, low.y}},
                             {{high.x, low.y - step}, {high.x, high.y + step}},
                             {{high.x + step, high.y}, {low.x - step, high.y}},
                             {{low.x, high.y + step}, {low.x, low.y - step}}};
    EditResult result = EDIT_DONE;
    for (size_t i = 0; i < 4 && result == EDIT_DONE; i++)
        result =
            editor_set_cutter(editor, editor->display->scene.line_count, cutter_of_line(sides[i]));
    commit_addition(editor, result);
}

/* With none selected or under the pointer, the newest of those in use. */
static size_t line_meant(const Editor *editor, int number) {
    const Handle target = selection_target(editor);
    if (number)
        return (size_t)number - 1;
    if (handle_is_on_line(target))
        return target.index;
    const size_t count = editor->display->scene.line_count;
    return count && display_exhibit(editor->display)->uses_all_lines ? count - 1 : 0;
}

void lines_flip(Editor *editor, int number) {
    const Scene *scene = &editor->display->scene;
    const size_t index = line_meant(editor, number);
    const Cutter cutter =
        scene->has_plane ? scene_cutter(scene) : cutter_of_line(scene->lines[index]);
    editor_commit_edit(editor, editor_set_cutter(editor, index, cutter_flipped(cutter)));
    focus_for_lines(editor);
}

void lines_reorder(Editor *editor, int number, bool earlier) {
    Display *display = editor->display;
    const size_t from = line_meant(editor, number), to = earlier ? from - 1 : from + 1;
    if (to >= display->scene.line_count) {
        editor_say(editor, "L%zu is %s already.", from + 1, earlier ? "first" : "last");
        return;
    }
    const hp_line moved = display->scene.lines[from];
    display->scene.lines[from] = display->scene.lines[to];
    display->scene.lines[to] = moved;
    editor_commit(editor);
    display->hot = (Handle){0};
    selection_set(editor, (Handle){HANDLE_LINE, to, 0});
}

void lines_delete(Editor *editor, int number) {
    scene_delete_cutter(&editor->display->scene, line_meant(editor, number));
    editor->display->hot = (Handle){0};
    selection_set(editor, (Handle){0});
    editor_commit(editor);
}
