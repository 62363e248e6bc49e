#include "editor/lines.h"

#include "editor/cameras.h"
#include "editor/focus.h"
#include "editor/selection.h"
#include "editor/snap.h"
#include "editor/tabs.h"

size_t lines_next_place(const Editor *editor) {
    const size_t count = scene_line_count(&editor->display->scene);
    return count > 1 || display_exhibit(editor->display)->uses_all_lines ? count : 0;
}

/* What new lines are laid across: the shape in focus, or else the middle of the home view. */
static Bounds find_target(Editor *editor) {
    if (!view_has_lines(display_view(editor->display)))
        editor->display->setup.view = HOME_VIEW;
    focus_for_lines(editor);
    const Shape *shape = focused_shape(editor->display);
    Bounds bounds = {0};
    if (!shape || !display_exhibit(editor->display)->uses_lines)
        bounds_add(&bounds, editor->display->viewports[HOME_VIEW].camera.centre);
    else
        for (size_t i = 0; i < shape->count; i++)
            bounds_add(&bounds, shape->nearest[i]);
    return bounds;
}

static Number grid_step(Arena *arena, const Editor *editor) {
    return camera_grid_step(arena, &editor->display->viewports[HOME_VIEW].camera);
}

/* The crossing of the grid nearest to so far across and so far up the bounds. */
static Vector grid_point(Arena *arena, Bounds bounds, double across, double up, Number step) {
    const hp_vec3 at = {bounds.low.x * (1 - across) + bounds.high.x * across,
                        bounds.low.y * (1 - up) + bounds.high.y * up, 0};
    return round_point(arena, at, step);
}

static Vector steps_from(Arena *arena, Vector from, int across, int up, Number step) {
    return vector_add(arena, from, vector_scale(arena, vector_whole(across, up, 0), step));
}

void lines_show_all(Editor *editor) {
    Display *display = editor->display;
    for (size_t i = 0; scene_line_count(&display->scene) > 1 && EXHIBITS[i]; i++)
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
    static const int halves[][2] = {{2, 5},   {-5, 2}, {-3, -4}, {4, -3}, {5, 1},   {-1, 5},
                                    {-5, -3}, {2, -5}, {4, 4},   {-4, 4}, {-1, -5}, {5, -1},
                                    {3, 5},   {-5, 3}, {-5, -2}, {3, -4}};
    const Bounds bounds = find_target(editor);
    const int x = halves[place % HALF_SPACE_LIMIT][0], y = halves[place % HALF_SPACE_LIMIT][1];
    const double offset = place ? 0.025 + 0.002 * (double)place : 0;
    Arena arena = {0};
    const Number step = grid_step(&arena, editor);
    const Vector middle = grid_point(&arena, bounds, 0.5 + offset * y, 0.5 - offset * x, step);
    const HalfSpace line = half_space_of_line(&arena, steps_from(&arena, middle, -x, -y, step),
                                              steps_from(&arena, middle, x, y, step));
    commit_addition(editor, scene_put_half_space(&editor->display->scene, place, &line));
    arena_free(&arena);
}

static Number larger(Number a, Number b) {
    return number_compare(a, b) > 0 ? a : b;
}

/* Anticlockwise, so that the inside is on the positive side of all four. */
void lines_add_window(Editor *editor) {
    static const int ways[][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    const Bounds bounds = find_target(editor);
    Scene *scene = &editor->display->scene;
    Arena arena = {0};
    const Number step = grid_step(&arena, editor);
    const Vector low = grid_point(&arena, bounds, 0.15, 0.15, step),
                 far = grid_point(&arena, bounds, 0.85, 0.85, step),
                 least = steps_from(&arena, low, 3, 3, step);
    const Vector high = {.x = larger(far.x, least.x), .y = larger(far.y, least.y)};
    const Vector corners[] = {low, {.x = high.x, .y = low.y}, high, {.x = low.x, .y = high.y}};
    EditResult result = EDIT_DONE;
    for (size_t i = 0; i < 4 && result == EDIT_DONE; i++) {
        /* The ends stay off the corners, so that each can be told from its neighbour's. */
        const int x = ways[i][0], y = ways[i][1];
        const HalfSpace side =
            half_space_of_line(&arena, steps_from(&arena, corners[i], -x, -y, step),
                               steps_from(&arena, corners[(i + 1) % 4], x, y, step));
        result = scene_put_half_space(scene, scene_line_count(scene), &side);
    }
    commit_addition(editor, result);
    arena_free(&arena);
}

/* With none selected or under the pointer, the newest of those in use. */
static size_t line_meant(const Editor *editor, int number) {
    const Handle target = selection_target(editor);
    if (number)
        return (size_t)number - 1;
    if (handle_is_on_line(target))
        return target.index;
    const size_t count = scene_line_count(&editor->display->scene);
    return count && display_exhibit(editor->display)->uses_all_lines ? count - 1 : 0;
}

void lines_flip(Editor *editor, int number) {
    Scene *scene = &editor->display->scene;
    const size_t index = line_meant(editor, number);
    const HalfSpace flipped = half_space_flipped(&scene->half_spaces[index]);
    editor_commit_edit(editor, scene_put_half_space(scene, index, &flipped));
    focus_for_lines(editor);
}

void lines_reorder(Editor *editor, int number, bool earlier) {
    Display *display = editor->display;
    const size_t from = line_meant(editor, number), to = earlier ? from - 1 : from + 1;
    if (to >= scene_line_count(&display->scene)) {
        editor_say(editor, "L%zu is %s already.", from + 1, earlier ? "first" : "last");
        return;
    }
    const HalfSpace moved = display->scene.half_spaces[from];
    display->scene.half_spaces[from] = display->scene.half_spaces[to];
    display->scene.half_spaces[to] = moved;
    editor_commit(editor);
    display->hot = (Handle){0};
    selection_set(editor, (Handle){HANDLE_LINE, to, 0});
}

void lines_delete(Editor *editor, int number) {
    scene_delete_half_space(&editor->display->scene, line_meant(editor, number));
    editor->display->hot = (Handle){0};
    selection_set(editor, (Handle){0});
    editor_commit(editor);
}
