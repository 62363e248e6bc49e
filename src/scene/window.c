/* Turns a window's corners into lines, and lines back into a window. */
#include "scene/window.h"

#include "scene/frustum.h"

#include <string.h>

static bool is_box(const ClipWindow *window) {
    return window->corner_count == 2;
}

/* +1 if the corners run anticlockwise round a convex area, -1 if clockwise, and otherwise 0. */
static int winding_of(const ClipWindow *window) {
    const Vector *v = window->corners;
    if (is_box(window))
        return number_compare(v[0].x, v[1].x) < 0 && number_compare(v[0].y, v[1].y) < 0;
    for (size_t i = 0; i < window->count; i++)
        if (vector_equal(v[i], v[(i + 1) % window->count]))
            return 0;
    return polygon_check(v, window->count).defect == HP_DEFECT_NONE
               ? polygon_winding(v, window->count)
               : 0;
}

/* The Q, or the R, of an edge's line, which runs with the inside on its left. */
static Vector edge_end(const ClipWindow *window, size_t edge, bool is_r) {
    /* For Q and for R, which of a box's two corners gives x, and which y. */
    static const int BOX[4][2][2] = {
        {{0, 1}, {0, 0}}, {{1, 0}, {1, 1}}, {{0, 0}, {1, 0}}, {{1, 1}, {0, 1}}};
    const Vector *v = window->corners;
    if (is_box(window))
        return (Vector){.x = v[BOX[edge][is_r][0]].x, .y = v[BOX[edge][is_r][1]].y};
    return v[(edge + (is_r != window->is_clockwise)) % window->count];
}

/* ---- Finding ---- */

/* Takes the corners from the lines, and then checks that those corners give just these lines. */
static bool starts_window(const Scene *scene, size_t first, ClipWindow *window) {
    const HalfSpace *lines = &scene->half_spaces[first];
    const size_t corners = lines->window_corners, count = corners == 2 ? 4 : corners;
    if (count == 0 || first + count > scene->half_space_count)
        return false;
    *window = (ClipWindow){first, count, {lines[0].r, lines[1].r}, .corner_count = corners};
    window->is_clockwise = !is_box(window) && !vector_equal(lines[0].r, lines[1].q);
    for (size_t i = 0; i < count && !is_box(window); i++)
        window->corners[i] = window->is_clockwise ? lines[i].r : lines[i].q;
    for (size_t i = 0; i < count; i++)
        if (!half_space_is_line(&lines[i]) ||
            !vector_equal(lines[i].q, edge_end(window, i, false)) ||
            !vector_equal(lines[i].r, edge_end(window, i, true)))
            return false;
    return winding_of(window) == (window->is_clockwise ? -1 : 1);
}

bool scene_find_window(const Scene *scene, size_t line, ClipWindow *window) {
    ClipWindow found;
    for (size_t first = 0; first <= line && line < scene->half_space_count; first++) {
        if (!starts_window(scene, first, &found))
            continue;
        if (line < first + found.count) {
            if (window)
                *window = found;
            return true;
        }
        first += found.count - 1;
    }
    return false;
}

bool scene_has_window(const Scene *scene) {
    ClipWindow found;
    for (size_t first = 0; first < scene->half_space_count; first++)
        if (starts_window(scene, first, &found))
            return true;
    return false;
}

/* ---- Naming ---- */

static const char *wanted_name(const Scene *scene, size_t index, bool starts_with_box) {
    static const char *const SIDES[] = {"left", "right", "bottom", "top"};
    const char *name = scene->half_spaces[index].name.text;
    return !*name && starts_with_box && index < COUNT_OF(SIDES) ? SIDES[index] : name;
}

Phrase line_name(const Scene *scene, size_t index) {
    ClipWindow window;
    const bool has_box = starts_window(scene, 0, &window) && is_box(&window);
    const char *name = wanted_name(scene, index, has_box);
    bool is_usable =
        *name && (!scene_is_guided(scene) || half_space_began_frustum(scene_cutter(scene)));
    for (size_t i = 0; i < scene->half_space_count && is_usable; i++) {
        const char *other = wanted_name(scene, i, has_box);
        is_usable = i == index ||
                    (strcmp(name, other) != 0 && strcmp(name, phrase_of("L%zu", i + 1).text) != 0);
    }
    return is_usable ? phrase_of("%s", name) : phrase_of("L%zu", index + 1);
}

static Phrase with_article(const Scene *scene, size_t index, const char *article) {
    const Phrase name = line_name(scene, index);
    for (size_t side = 0; side < FRUSTUM_SIDES; side++)
        if (!strcmp(name.text, FRUSTUM_NAMES[side]))
            return phrase_of("%s %s %s", article, name.text,
                             half_space_is_line(&scene->half_spaces[index]) ? "line" : "plane");
    return name;
}

Phrase line_object(const Scene *scene, size_t index) {
    return with_article(scene, index, "the");
}

Phrase line_subject(const Scene *scene, size_t index) {
    return with_article(scene, index, "The");
}

const char *window_corner_name(const Scene *scene, Vector at) {
    for (size_t i = 0; i < scene->half_space_count && !scene_is_guided(scene); i++) {
        const HalfSpace *line = &scene->half_spaces[i];
        if (*line->corner.text && vector_equal(line->q, at) && scene_find_window(scene, i, NULL))
            return line->corner.text;
    }
    return "";
}

/* ---- Making and changing ---- */

static EditResult put_window(Scene *scene, const ClipWindow *window) {
    const EditResult result = winding_of(window) == (window->is_clockwise ? -1 : 1)
                                  ? points_check(window->corners, window->corner_count)
                                  : EDIT_SPOILS_WINDOW;
    Arena arena = {0};
    for (size_t i = 0; i < window->count && result == EDIT_DONE; i++) {
        HalfSpace line =
            half_space_of_line(&arena, edge_end(window, i, false), edge_end(window, i, true));
        line.window_corners = i == 0 ? window->corner_count : 0;
        if (window->first + i < scene->half_space_count)
            line.corner = scene->half_spaces[window->first + i].corner;
        scene_set_half_space(scene, window->first + i, &line);
    }
    arena_free(&arena);
    return result;
}

static void sort_two(Number *low, Number *high) {
    const Number first = *low;
    if (number_compare(*low, *high) > 0) {
        *low = *high;
        *high = first;
    }
}

bool scene_add_window(Scene *scene, const Shape *outline, Buffer *cause) {
    Arena arena = {0};
    Outline ring = outline_of(&arena, outline->points, outline->count);
    if (outline->count > 2)
        outline_drop_repeats(&ring);
    ClipWindow window = {scene->half_space_count, outline->count == 2 ? 4 : ring.count,
                         .corner_count = ring.count};
    const size_t said = cause->length;
    if (!outline->is_2d) {
        buffer_add(cause, "the window is in space; expected points (x, y)");
    } else if (outline->count != 2 && !shape_is_convex(outline)) {
        buffer_format(cause,
                      "the window is not convex, because %s; expected a convex polygon, or "
                      "two opposite corners of a box",
                      defect_text(outline).text);
    } else if (window.first + window.count > HALF_SPACE_LIMIT) {
        buffer_format(cause,
                      "the window's %zu edges make %zu lines in all; expected at most %d lines",
                      window.count, window.first + window.count, HALF_SPACE_LIMIT);
    } else {
        memcpy(window.corners, outline_vectors(&arena, ring), ring.count * sizeof(Vector));
        if (is_box(&window)) {
            sort_two(&window.corners[0].x, &window.corners[1].x);
            sort_two(&window.corners[0].y, &window.corners[1].y);
        }
        window.is_clockwise = winding_of(&window) < 0;
        if (put_window(scene, &window) != EDIT_DONE)
            buffer_add(cause, "the window has no area; expected corners that differ in x and in y");
    }
    for (size_t k = window.first; outline->names && k < scene->half_space_count; k++)
        for (size_t i = 0; i < outline->count; i++)
            if (vector_equal(outline->points[i], scene->half_spaces[k].q))
                scene->half_spaces[k].corner = outline->names[i];
    arena_free(&arena);
    return cause->length == said;
}

EditResult scene_set_window_corner(Scene *scene, size_t line, Vector to) {
    const Vector from = scene->half_spaces[line].q;
    ClipWindow window = {0};
    scene_find_window(scene, line, &window);
    for (Vector *v = window.corners; v < window.corners + window.corner_count; v++)
        if (is_box(&window))
            *v = (Vector){.x = number_equal(v->x, from.x) ? to.x : v->x,
                          .y = number_equal(v->y, from.y) ? to.y : v->y};
        else if (vector_equal(*v, from))
            *v = vector_shadow(to, 2);
    return put_window(scene, &window);
}

EditResult scene_move_window(Scene *scene, size_t line, Vector by) {
    ClipWindow window = {0};
    scene_find_window(scene, line, &window);
    Arena arena = {0};
    for (size_t i = 0; i < window.corner_count; i++)
        window.corners[i] = vector_add(&arena, window.corners[i], vector_shadow(by, 2));
    const EditResult result = put_window(scene, &window);
    arena_free(&arena);
    return result;
}

void scene_delete_window(Scene *scene, size_t line) {
    ClipWindow window = {0};
    scene_find_window(scene, line, &window);
    for (size_t i = 0; i < window.count; i++)
        scene_delete_half_space(scene, window.first);
}

/* ---- Suggesting ---- */

/* Whether the shape is convex, and has an edge with none of the other shape on its inner side. Two
 * convex shapes with no area in common always have such an edge between them. */
static bool shuts_out(const Shape *shape, const Shape *other) {
    const int inside = shape_is_convex(shape) ? polygon_winding(shape->points, shape->count) : 0;
    for (size_t i = 0; inside && i < shape->count; i++) {
        const Vector a = shape->points[i], b = shape->points[(i + 1) % shape->count];
        size_t j = 0;
        while (j < other->count && cross_sign(a, b, other->points[j]) != inside)
            j++;
        if (j == other->count && !vector_equal(a, b))
            return true;
    }
    return false;
}

bool scene_suggests_window(const Scene *scene) {
    enum { MOST_PAIRS = 20000 }; /* of an edge and a vertex, since this is asked after each event */
    if (scene->shape_count != 2 || scene_cutter(scene) || scene_is_spatial(scene))
        return false;
    const Shape *a = scene->shapes[0], *b = scene->shapes[1];
    return a->count > MOST_PAIRS / b->count || !(shuts_out(a, b) || shuts_out(b, a));
}
