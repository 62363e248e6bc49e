/* The edits that commands make. scene/edit.c changes the scene itself. This file decides where a
 * new thing goes, and what is selected, shown and said afterwards. */
#include "editor/edits.h"

#include "editor/snap.h"
#include "editor/stepping.h"
#include "editor/view.h"
#include "number/print.h"
#include "scene/contents.h"
#include "scene/format/read.h"
#include "scene/format/write.h"
#include "scene/frustum.h"
#include "scene/window.h"

#include <string.h>

/* ---- Shapes ---- */

static Bounds bounds_of_shape(const Shape *shape) {
    Bounds bounds = {0};
    for (size_t i = 0; i < shape->count; i++)
        bounds_add(&bounds, shape->nearest[i]);
    return bounds;
}

static bool is_clear(const Scene *scene, hp_vec2 centre, double reach) {
    for (size_t i = 0; i < scene->shape_count; i++) {
        const Bounds bounds = bounds_of_shape(scene->shapes[i]);
        if (bounds.low.x < centre.x + reach && bounds.high.x > centre.x - reach &&
            bounds.low.y < centre.y + reach && bounds.high.y > centre.y - reach)
            return false;
    }
    return true;
}

/* The grid point in view that is nearest to `middle` and has room for a new shape round it. If
 * there is none, a place beside all the shapes, on the side that leaves them largest in view. */
static hp_vec2 find_room(const Scene *scene, const Camera *camera, hp_vec2 middle, double step) {
    enum { MOST_POINTS_TO_AVOID = 3000 };
    const int columns = (int)clamp(camera->box.width / 2 * camera->unit / step - 4, 0, 12);
    const int rows = (int)clamp(camera->box.height / 2 * camera->unit / step - 4, 0, 12);
    Bounds all = {0};
    for (size_t i = 0; i < scene->shape_count; i++)
        for (size_t j = 0; j < scene->shapes[i]->count; j++)
            bounds_add(&all, scene->shapes[i]->nearest[j]);
    const hp_vec3 reach = bounds_reach(&all);
    hp_vec2 best = point_flat(bounds_centre(&all));
    if (reach.x / camera->box.width < reach.y / camera->box.height)
        best.x = clamp_finite(all.high.x + 4 * step);
    else
        best.y = clamp_finite(all.low.y - 4 * step);
    double nearest = INFINITY;
    if (scene_point_count(scene) > MOST_POINTS_TO_AVOID)
        return best;
    for (int x = -columns; x <= columns; x++)
        for (int y = -rows; y <= rows; y++) {
            const hp_vec2 centre = point_step(middle, (hp_vec2){x, y}, step);
            if (hypot(x, y) < nearest && is_clear(scene, centre, 3.5 * step)) {
                nearest = hypot(x, y);
                best = centre;
            }
        }
    return best;
}

static bool is_in_view(const Camera *camera, const Shape *shape) {
    for (size_t i = 0; i < shape->count; i++)
        if (!box_contains(camera->box, camera_project(camera, shape->nearest[i])))
            return false;
    return true;
}

static bool looks_through_frustum(const Display *display) {
    return display->setup.view == FRUSTUM_VIEW && scene_has_frustum(&display->scene);
}

static EditResult add_shape(Display *display, ShapeKeyword keyword) {
    /* In steps of the grid. */
    static const hp_vec3 triangle[] = {{-3, -2, 0}, {3, -1, 0}, {-1, 3, 0}};
    static const hp_vec3 leaning[] = {{-3, -2, 1}, {3, -1, 1}, {-1, 3, 3}};
    static const hp_vec3 pentagon[] = {{-2, -3, 0}, {2, -3, 0}, {3, 1, 0}, {0, 3, 0}, {-3, 1, 0}};
    Arena arena = {0};
    const Camera *camera = overhead_camera(display);
    const bool is_seen = looks_through_frustum(display);
    const Viewport *viewport = display_viewport(display);
    const Number step = is_seen ? frustum_step(&arena, viewport) : camera_grid_step(&arena, camera);
    const hp_vec2 middle = vector_nearest_xy(round_point(&arena, camera->centre, step));
    const hp_vec2 room = find_room(&display->scene, camera, middle, step.nearest);
    const Vector centre = round_point(
        &arena, is_seen ? space_scaled(viewport->middle, 1.6) : point_on_floor(room), step);
    const size_t count = keyword == KEYWORD_TRIANGLE ? 3 : 5;
    const hp_vec3 *model = keyword == KEYWORD_POLYGON        ? pentagon
                           : display_camera(display)->orbits ? leaning
                                                             : triangle;
    Vector points[5];
    for (size_t i = 0; i < count; i++)
        points[i] = vector_add(&arena, centre,
                               vector_scale(&arena, vector_of_doubles(&arena, model[i]), step));
    const EditResult result = scene_add_shape(&display->scene, keyword, points, count);
    arena_free(&arena);
    return result;
}

void edit_add_shape(Editor *editor, int keyword) {
    Display *display = editor->display;
    if (!editor_commit(editor, add_shape(display, (ShapeKeyword)keyword)))
        return;
    const size_t added = display->scene.shape_count - 1;
    if (scene_tests_in_space(&display->scene, display->scene.shapes[added]) &&
        !looks_through_frustum(display))
        display->setup.view = spatial_view();
    else if (!display_shows(display, display->scene.shapes[added]))
        display->setup.view = overhead_view();
    selection_set(display, (Handle){HANDLE_GRIP, added, 0});
    if (!display_is_overhead(display) ||
        !is_in_view(display_camera(display), display->scene.shapes[added]))
        view_fit_part(display, &(Scene){.shapes = &display->scene.shapes[added], .shape_count = 1});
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
    Display *display = editor->display;
    const Handle target = selection_target(display);
    const size_t shape = display->setup.focus - 1;
    const size_t after = target.kind == HANDLE_CORNER && target.index == shape
                             ? target.vertex
                             : longest_edge(display->scene.shapes[shape]);
    if (editor_commit(editor, scene_split_edge(&display->scene, shape, after)))
        selection_set(display, (Handle){HANDLE_CORNER, shape, after + 1});
}

/* Returns the name of what has gone. A triangle's corner takes the whole triangle with it. */
static const char *delete_target(Display *display, Handle target) {
    Scene *scene = &display->scene;
    if (target.kind == HANDLE_PROBE) {
        shape_replace(&scene->probe, NULL);
        probe_show(display, NULL);
        display->setup.pinned = false;
        return "P";
    }
    if (handle_is_on_line(target) && scene_find_window(scene, target.index, NULL)) {
        scene_delete_window(scene, target.index);
        return "the window";
    }
    if (!handle_is_on_shape(target)) {
        const bool is_line = scene_is_line(scene, target.index);
        scene_delete_half_space(scene, target.index);
        return is_line ? "the line" : "the plane";
    }
    const Shape *shape = scene->shapes[target.index];
    const bool is_polygon = shape->written.keyword == KEYWORD_POLYGON;
    if (target.kind == HANDLE_CORNER && is_polygon && shape->count > 1) {
        scene_delete_vertex(scene, target.index, target.vertex);
        return "the vertex";
    }
    scene_delete_shape(scene, target.index);
    display->setup.focus = 0;
    return is_polygon ? "the polygon" : "the triangle";
}

void edit_delete(Editor *editor) {
    const char *what = delete_target(editor->display, selection_target(editor->display));
    stepping_stop(editor);
    selection_forget(editor->display);
    if (editor_commit(editor, EDIT_DONE))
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
    if (!editor_commit(editor, result))
        return;
    display->step = 0;
    selection_forget(display);
    focus_on_keyword(display, KEYWORD_POLYGON);
    editor_say(editor, "%s Draw another line to cut again.",
               display->scene.shape_count > shapes ? "The pieces are now polygons of their own."
                                                   : "The clipped polygon is kept.");
}

/* ---- Lines ---- */

static void turn_to_lines(Display *display) {
    if (!view_has_lines(display_view(display)))
        display->setup.view = overhead_view();
    focus_for_lines(display);
}

size_t place_for_new_line(const Display *display) {
    Display then = *display;
    turn_to_lines(&then);
    return display_exhibit(&then)->uses_all_lines ? display->scene.half_space_count : 0;
}

/* Goes to a view with lines and a shape to cut. Returns what new lines are to be laid across, which
 * is that shape or else the middle of the view. */
static Bounds prepare_for_lines(Display *display) {
    turn_to_lines(display);
    if (focused_shape(display) && display_exhibit(display)->uses_lines)
        return bounds_of_shape(focused_shape(display));
    Bounds middle = {0};
    bounds_add(&middle, overhead_camera(display)->centre);
    return middle;
}

/* The grid point nearest to those fractions of the way across and up the bounds. */
static Vector grid_point(Arena *arena, Bounds bounds, double across, double up, Number step) {
    const hp_vec3 at = {bounds.low.x * (1 - across) + bounds.high.x * across,
                        bounds.low.y * (1 - up) + bounds.high.y * up, 0};
    return round_point(arena, at, step);
}

static Vector steps_from(Arena *arena, Vector from, int across, int up, Number step) {
    return vector_add(arena, from, vector_scale(arena, vector_whole(across, up, 0), step));
}

/* In a flat scene, several lines are best seen from above. */
static void show_line(Display *display, size_t line) {
    if (line > 0 && !scene_is_spatial(&display->scene))
        display->setup.view = overhead_view();
    focus_on_line(display, line);
}

static void commit_lines(Editor *editor, size_t last, EditResult result) {
    if (editor_commit(editor, result)) {
        show_line(editor->display, last);
        view_catch_up(editor->display);
    }
}

/* Each line lies another way and a little off the middle, so that it makes new cells. */
void edit_add_line(Editor *editor, size_t place) {
    /* From its middle to R, in steps of the grid. */
    static const int halves[][2] = {{2, 5},   {-5, 2}, {-3, -4}, {4, -3}, {5, 1},   {-1, 5},
                                    {-5, -3}, {2, -5}, {4, 4},   {-4, 4}, {-1, -5}, {5, -1},
                                    {3, 5},   {-5, 3}, {-5, -2}, {3, -4}};
    const Bounds bounds = prepare_for_lines(editor->display);
    const int x = halves[place % HALF_SPACE_LIMIT][0], y = halves[place % HALF_SPACE_LIMIT][1];
    const double offset = place ? 0.025 + 0.002 * (double)place : 0;
    Arena arena = {0};
    const Number step = camera_grid_step(&arena, overhead_camera(editor->display));
    const Vector middle = grid_point(&arena, bounds, 0.5 + offset * y, 0.5 - offset * x, step);
    const HalfSpace line = half_space_of_line(&arena, steps_from(&arena, middle, -x, -y, step),
                                              steps_from(&arena, middle, x, y, step));
    commit_lines(editor, place, scene_put_half_space(&editor->display->scene, place, &line));
    arena_free(&arena);
}

/* Each faces another way, and cuts a part off the shape in focus. */
void edit_add_plane(Editor *editor) {
    static const int32_t normals[][3] = {{-1, 0, 0},  {0, 1, 0},    {0, 0, -1},  {1, 0, 0},
                                         {0, -1, 0},  {0, 0, 1},    {1, 1, 1},   {-1, 1, 1},
                                         {1, -1, 1},  {1, 1, -1},   {-1, -1, 1}, {-1, 1, -1},
                                         {1, -1, -1}, {-1, -1, -1}, {1, 1, 0},   {-1, -1, 0}};
    Display *display = editor->display;
    const size_t place = display->scene.half_space_count;
    const int32_t *n = normals[place % HALF_SPACE_LIMIT];
    const Bounds bounds = prepare_for_lines(display);
    Arena arena = {0};
    const Number step = camera_grid_step(&arena, overhead_camera(display));
    const hp_vec3 reach = bounds_reach(&bounds);
    const hp_vec3 at = space_step(bounds_centre(&bounds),
                                  (hp_vec3){n[0] * reach.x, n[1] * reach.y, n[2] * reach.z}, -0.5);
    Vector through = round_point(&arena, at, step);
    through.z = number_round(&arena, number_of_double(&arena, at.z), step);
    const Plane plane = plane_through(&arena, through, vector_whole(n[0], n[1], n[2]));
    const HalfSpace added = half_space_of_normal(plane.normal, plane.constant);
    if (editor_commit(editor, scene_put_half_space(&display->scene, place, &added))) {
        display->setup.view = spatial_view();
        selection_set(display, (Handle){HANDLE_PLANE, place, 0});
        focus_mend(display);
        focus_on_line(display, place);
        view_catch_up(display);
    }
    arena_free(&arena);
}

static Number larger(Number a, Number b) {
    return number_compare(a, b) > 0 ? a : b;
}

/* Commits the scene with that window added, or else puts it back as it was and says why. */
static void commit_window(Editor *editor, const Shape *outline) {
    Scene *scene = &editor->display->scene;
    Buffer cause = {0};
    if (scene_add_window(scene, outline, &cause)) {
        commit_lines(editor, scene->half_space_count - 1, EDIT_DONE);
    } else {
        document_revert(editor->documents.shown);
        editor_say(editor, "Declined: %s.", cause.bytes);
    }
    buffer_free(&cause);
}

void edit_add_window(Editor *editor) {
    const Bounds bounds = prepare_for_lines(editor->display);
    Arena arena = {0};
    const Number step = camera_grid_step(&arena, overhead_camera(editor->display));
    const Vector low = grid_point(&arena, bounds, 0.15, 0.15, step),
                 far = grid_point(&arena, bounds, 0.85, 0.85, step),
                 least = steps_from(&arena, low, 3, 3, step);
    const Vector high = {.x = larger(far.x, least.x), .y = larger(far.y, least.y)};
    Shape *box = shape_new((Written){0}, (Vector[]){low, high}, 2);
    commit_window(editor, box);
    shape_release(box);
    arena_free(&arena);
}

void edit_clip_to_other(Editor *editor) {
    Display *display = editor->display;
    const size_t focus = display->setup.focus, other = 2 - focus;
    Shape *outline = shape_share(display->scene.shapes[other]);
    if (shape_is_convex(outline)) {
        scene_delete_shape(&display->scene, other);
        selection_forget(display);
        display->setup.focus = 1;
        commit_window(editor, outline);
        display->setup.focus = display->scene.shape_count == 1 ? 1 : focus;
    } else {
        editor_say(editor, "The other shape cannot be a window, because %s.",
                   defect_text(outline).text);
    }
    shape_release(outline);
}

/* The index of the line with that number. For 0 it is the one that is selected or under the
 * pointer, or else the newest of those that the tab uses. */
static size_t line_meant(const Display *display, int number) {
    const Handle target = selection_target(display);
    if (number)
        return (size_t)number - 1;
    if (handle_is_on_line(target) || handle_is_on_plane(target))
        return target.index;
    const size_t count = display->scene.half_space_count;
    return count && display_exhibit(display)->uses_all_lines ? count - 1 : 0;
}

void edit_flip(Editor *editor, int number) {
    Scene *scene = &editor->display->scene;
    const size_t index = line_meant(editor->display, number);
    const HalfSpace flipped = half_space_flipped(&scene->half_spaces[index]);
    const Revision *before = document_revision(editor->documents.shown);
    const EditResult result = scene_put_half_space(scene, index, &flipped);
    view_follow_flip(editor->display, &before->scene);
    editor_commit(editor, result);
    focus_on_line(editor->display, index);
}

void edit_move_line(Editor *editor, int number, int by) {
    Display *display = editor->display;
    const size_t from = line_meant(display, number), to = from + (size_t)by;
    if (to >= display->scene.half_space_count) {
        editor_say(editor, "%s is %s already.", line_subject(&display->scene, from).text,
                   by < 0 ? "first" : "last");
        return;
    }
    const HalfSpace moved = display->scene.half_spaces[from];
    display->scene.half_spaces[from] = display->scene.half_spaces[to];
    display->scene.half_spaces[to] = moved;
    editor_commit(editor, EDIT_DONE);
    selection_forget(display);
    selection_set(display,
                  (Handle){half_space_is_line(&moved) ? HANDLE_LINE : HANDLE_PLANE, to, 0});
}

void edit_delete_line(Editor *editor, int number) {
    scene_delete_half_space(&editor->display->scene, line_meant(editor->display, number));
    selection_forget(editor->display);
    editor_commit(editor, EDIT_DONE);
}

/* ---- The clipboard ---- */

void edit_copy(Editor *editor) {
    const Handle selected = editor->display->selected;
    Buffer text = {0};
    if (handle_is_on_shape(selected)) {
        const Shape *shape = editor->display->scene.shapes[selected.index];
        write_shape(shape, &text);
        buffer_add(&text, "\n");
        editor_say(editor, "Copied the %s.", keyword_name(shape->written.keyword));
    } else {
        const Vocabulary vocabulary = table_vocabulary();
        const Scene scene = document_contents(editor->documents.shown);
        scene_write(&vocabulary, &scene, &text);
        editor_say(editor, "Copied the scene.");
    }
    editor->host.copy_text(editor->host.context, buffer_text(&text));
    buffer_free(&text);
}

/* Says how the text was read, since loose numbers can be read in more than one way. */
static void describe_paste(const Scene *pasted, const Scene *before, Buffer *text) {
    const Phrase contents = scene_contents(pasted, false);
    if (*contents.text)
        buffer_format(text, "Added %s. ", contents.text);
    if (pasted->probe)
        buffer_format(
            text, "Put P at %s. ",
            vector_text(scene_probe(pasted), probe_has_z(pasted), PRINT_GIVEN, NULL).text);
    if (scene_has_frustum(pasted) && scene_cutter(before))
        buffer_add(text, "A frustum stands alone, so what cut before has gone. ");
    if (text->length)
        text->bytes[--text->length] = '\0';
    buffer_add(text, scene_names_remark(pasted).text);
}

static EditResult add_all(Scene *scene, const Scene *pasted) {
    if (scene_point_count(scene) + scene_point_count(pasted) > SCENE_POINT_LIMIT)
        return EDIT_TOO_MANY_POINTS;
    /* A frustum stands alone. */
    if (scene_has_frustum(pasted))
        scene->half_space_count = 0;
    if (scene->half_space_count + pasted->half_space_count > HALF_SPACE_LIMIT)
        return EDIT_TOO_MANY_LINES;
    for (size_t i = 0; i < pasted->shape_count; i++) {
        pasted->shapes[i]->written.line = 0; /* it has no place in this scene's file */
        scene_append(scene, shape_share(pasted->shapes[i]));
    }
    for (size_t i = 0; i < pasted->half_space_count; i++)
        scene_put_half_space(scene, scene->half_space_count, &pasted->half_spaces[i]);
    if (pasted->probe)
        shape_replace(&scene->probe, shape_share(pasted->probe));
    return EDIT_DONE;
}

/* Space is used if what was pasted needs it, or if the user is there and it shows all of that. */
static int view_for_pasted(const Display *display, const Scene *pasted) {
    const View *view = display_view(display);
    if (scene_has_frustum(pasted) || (looks_through_frustum(display) && !pasted->probe))
        return FRUSTUM_VIEW;
    bool needs_space = scene_is_spatial(pasted) || probe_has_z(pasted);
    bool may_stay = view->is_spatial && (!pasted->probe || view_shows_probe(view, &display->scene));
    for (size_t i = 0; i < pasted->shape_count; i++) {
        needs_space |= scene_tests_in_space(&display->scene, pasted->shapes[i]);
        may_stay &= display_shows(display, pasted->shapes[i]);
    }
    return needs_space || may_stay ? spatial_view() : overhead_view();
}

static void show_pasted(Editor *editor, const Scene *pasted) {
    Display *display = editor->display;
    display->step = 0;
    if (pasted->probe) {
        probe_show(display, pasted->probe);
        display->is_probe_placed = display->setup.pinned = true;
        display->is_pinned_for_steps = false;
    }
    display->setup.view = view_for_pasted(display, pasted);
    for (size_t i = 0; i < OPTION_LIMIT; i++) {
        const struct Setting *given = &pasted->setup.settings[i];
        if (given->option)
            memcpy(setup_add(&display->setup, given->option), given->values, sizeof given->values);
    }
    /* A point alone asks about the shape that is selected, as one is that has just been pasted. */
    const bool stays = pasted->shape_count == 0 && handle_is_on_shape(display->selected);
    const size_t first = display->scene.shape_count - pasted->shape_count;
    if (!stays || !pasted->probe)
        selection_forget(display);
    if (pasted->shape_count == 1)
        selection_set(display, (Handle){HANDLE_GRIP, first, 0});
    else if (pasted->shape_count > 1)
        focus_set(display, first + 1);
    focus_mend(display);
    if (pasted->half_space_count)
        focus_on_line(display, display->scene.half_space_count - 1);
    else if (pasted->probe)
        focus_on_probe(display, stays || pasted->shape_count ? first : 0);
    /* An inequality asks for a clip, even if it is the only line. */
    if (pasted->half_space_count && pasted->setup.topics[0])
        table_choose(display, pasted->setup.topics[0]);
    view_fit_part(display, pasted);
    hover_keep(&editor->pointer.hover, display);
}

/* The user's own shapes are not meant to lie among the samples that the program opens with. */
static bool replaces_samples(const Document *document, const Scene *pasted) {
    return pasted->shape_count && document->is_sample && !document->path &&
           scene_same_geometry(&document->display.scene, &document->opened);
}

static void paste_scene(Editor *editor, const Scene *pasted) {
    Display *display = editor->display;
    Scene *scene = &display->scene;
    const bool replaces = replaces_samples(editor->documents.shown, pasted);
    if (replaces) {
        scene_free(scene);
        probe_show(display, NULL);
        display->setup.pinned = false;
    }
    Buffer description = {0};
    describe_paste(pasted, scene, &description);
    if (editor_commit(editor, add_all(scene, pasted))) {
        const bool used_all_lines = display_exhibit(display)->uses_all_lines;
        show_pasted(editor, pasted);
        if (!used_all_lines && display_exhibit(display)->uses_all_lines &&
            pasted->half_space_count < scene->half_space_count)
            buffer_format(&description, " The panel has turned to %s, which uses all the lines.",
                          display_exhibit(display)->topics->label);
        editor_say(editor, "%s%s", buffer_text(&description),
                   replaces ? " Undo brings the samples back." : "");
    }
    buffer_free(&description);
}

void edit_paste(Editor *editor, const char *text) {
    if (editor->shell.is_answering) {
        field_insert(&editor->shell.answer, text);
        return;
    }
    if (scene_is_guided(&editor->display->scene)) {
        editor_say(editor, "A lesson keeps its own figure. Leave the course to paste.");
        return;
    }
    const Vocabulary vocabulary = table_vocabulary();
    Scene pasted = {0};
    Buffer cause = {0}, error = {0};
    /* With no file's name, the cause starts with a colon and the line's number. */
    if (!scene_parse(&vocabulary, "", text, strlen(text), &pasted, &cause)) {
        buffer_format(&error, "Nothing was pasted. Line %s", buffer_text(&cause) + 1);
    } else if (scene_same_geometry(&pasted, &(Scene){0})) {
        editor_say(editor, "Nothing was pasted: the clipboard has no points and no equation.");
    } else {
        scene_open_rings(&pasted);
        paste_scene(editor, &pasted);
    }
    editor_complain(editor, &error);
    buffer_free(&cause);
    scene_free(&pasted);
}
