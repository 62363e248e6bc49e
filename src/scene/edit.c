/* Shapes never change, since other scenes may share them. So each edit works out new points in an
 * arena, checks that a file could hold them, and only then puts a new shape in place. */
#include "scene/edit.h"

#include "algorithms/polygon.h"
#include "number/text.h"

#include <math.h>
#include <string.h>

static EditResult check_number(Number number) {
    if (!isfinite(number.nearest) || (number.nearest == 0 && number_sign(number) != 0))
        return EDIT_OUT_OF_RANGE;
    return number_can_be_saved(number) ? EDIT_DONE : EDIT_TOO_LONG;
}

EditResult points_check(const Vector *points, size_t count) {
    EditResult result = EDIT_DONE;
    for (size_t i = 0; i < count; i++)
        for (int axis = 0; axis < 3 && result == EDIT_DONE; axis++)
            result = check_number(vector_at(points[i], axis));
    return result;
}

static EditResult check_corner(Corner corner) {
    EditResult result = points_check(&corner.at, 1);
    for (int k = 0; corner.values && k < VALUE_LIMIT && result == EDIT_DONE; k++)
        result = check_number(corner.values->of[k]);
    return result;
}

/* ---- Shapes and vertices ---- */

/* The copy has room for one more. */
static Outline copy_corners(Arena *arena, const Shape *shape) {
    Outline corners = outline_empty(arena, shape->count + 1);
    for (; corners.count < shape->count; corners.count++)
        corners.points[corners.count] = shape_corner(shape, corners.count);
    return corners;
}

static void set_corners(Scene *scene, size_t shape, Outline corners) {
    Written written = scene->shapes[shape]->written;
    if (corners.count != 3)
        written.keyword = KEYWORD_POLYGON;
    shape_replace(&scene->shapes[shape], shape_from(scene->shapes[shape], written, corners, 'V'));
}

EditResult scene_add_shape(Scene *scene, ShapeKeyword keyword, const Vector *points, size_t count) {
    if (scene_point_count(scene) + count > SCENE_POINT_LIMIT)
        return EDIT_TOO_MANY_POINTS;
    const EditResult result = points_check(points, count);
    if (result == EDIT_DONE)
        scene_append(scene, shape_new((Written){.keyword = keyword}, points, count));
    return result;
}

void scene_delete_shape(Scene *scene, size_t shape) {
    shape_release(scene->shapes[shape]);
    scene->shape_count--;
    memmove(scene->shapes + shape, scene->shapes + shape + 1,
            (scene->shape_count - shape) * sizeof(Shape *));
}

void scene_reverse_shape(Scene *scene, size_t shape) {
    const Shape *old = scene->shapes[shape];
    const size_t count = shape_is_triangle(old) ? 3 : old->count;
    Arena arena = {0};
    const Outline corners = copy_corners(&arena, old);
    for (size_t i = 1; i < count; i++)
        corners.points[i] = shape_corner(old, count - i);
    set_corners(scene, shape, corners);
    arena_free(&arena);
}

EditResult scene_move_shape(Scene *scene, size_t shape, Vector by) {
    Arena arena = {0};
    const Outline corners = copy_corners(&arena, scene->shapes[shape]);
    EditResult result = EDIT_DONE;
    for (size_t i = 0; i < corners.count && result == EDIT_DONE; i++) {
        corners.points[i].at = vector_add(&arena, corners.points[i].at, by);
        result = points_check(&corners.points[i].at, 1);
    }
    if (result == EDIT_DONE)
        set_corners(scene, shape, corners);
    arena_free(&arena);
    return result;
}

EditResult scene_set_vertex(Scene *scene, size_t shape, size_t vertex, Vector point) {
    const EditResult result = points_check(&point, 1);
    if (result != EDIT_DONE)
        return result;
    Arena arena = {0};
    const Outline corners = copy_corners(&arena, scene->shapes[shape]);
    corners.points[vertex].at = point;
    /* A triangle that is written as a closed ring stays one. */
    if (corners.count == 4 && shape_is_triangle(scene->shapes[shape]) && vertex % 3 == 0)
        corners.points[3 - vertex].at = point;
    set_corners(scene, shape, corners);
    arena_free(&arena);
    return EDIT_DONE;
}

static bool is_flat_polygon(Arena *arena, const Shape *shape) {
    const Vector *v = shape->points;
    const Plane plane =
        plane_through(arena, v[0], polygon_area_vector(arena, v, shape->count, &(bool){true}));
    return shape_is_convex(shape) && !shape_is_triangle(shape) && shape_lies_in(shape, &plane);
}

/* Each vertex rises in proportion to how far it is along the way from that one, seen from above. */
EditResult scene_raise_vertex(Scene *scene, size_t shape, size_t vertex, Number by) {
    const Shape *old = scene->shapes[shape];
    Arena arena = {0};
    const Outline corners = copy_corners(&arena, old);
    const bool tilts = is_flat_polygon(&arena, old);
    Vector way = {0};
    Number whole = {0};
    for (size_t i = 0; tilts && i < old->count; i++) {
        const Vector other =
            vector_shadow(vector_subtract(&arena, old->points[vertex], old->points[i]), 2);
        if (number_compare(vector_dot(&arena, other, other), whole) > 0) {
            way = other;
            whole = vector_dot(&arena, way, way);
        }
    }
    EditResult result = EDIT_DONE;
    for (size_t i = 0; i < old->count && result == EDIT_DONE; i++) {
        Vector *at = &corners.points[i].at;
        const Vector behind = vector_subtract(&arena, old->points[vertex], *at);
        const Number share =
            tilts ? number_subtract(&arena, number_whole(1),
                                    number_divide(&arena, vector_dot(&arena, behind, way), whole))
                  : number_whole(vector_is_zero(behind));
        at->z = number_add(&arena, at->z, number_multiply(&arena, by, share));
        result = points_check(at, 1);
    }
    if (result == EDIT_DONE)
        set_corners(scene, shape, corners);
    arena_free(&arena);
    return result;
}

void scene_drop_z(Scene *scene, size_t shape) {
    const Shape *old = scene->shapes[shape];
    Written written = old->written;
    written.has_z = false;
    Arena arena = {0};
    shape_replace(&scene->shapes[shape], shape_from(old, written, copy_corners(&arena, old), 'V'));
    arena_free(&arena);
}

EditResult scene_split_edge(Scene *scene, size_t shape, size_t after) {
    if (scene_point_count(scene) >= SCENE_POINT_LIMIT)
        return EDIT_TOO_MANY_POINTS;
    const Shape *old = scene->shapes[shape];
    Arena arena = {0};
    Outline corners = copy_corners(&arena, old);
    const Corner middle =
        corner_between(&arena, corners.points[after], corners.points[(after + 1) % old->count],
                       number_fraction(1, 2));
    for (size_t i = corners.count++; i > after + 1; i--)
        corners.points[i] = corners.points[i - 1];
    corners.points[after + 1] = middle;
    const EditResult result = check_corner(middle);
    if (result == EDIT_DONE)
        set_corners(scene, shape, corners);
    arena_free(&arena);
    return result;
}

void scene_delete_vertex(Scene *scene, size_t shape, size_t vertex) {
    const Shape *old = scene->shapes[shape];
    if (old->written.keyword == KEYWORD_TRIANGLE || old->count == 1)
        return;
    Arena arena = {0};
    Outline corners = copy_corners(&arena, old);
    corners.count--;
    for (size_t i = vertex; i < corners.count; i++)
        corners.points[i] = corners.points[i + 1];
    set_corners(scene, shape, corners);
    arena_free(&arena);
}

/* ---- The probe and the half-spaces ---- */

void scene_open_rings(Scene *scene) {
    if (scene_lesson(scene) || notes_line_of(scene->notes, (Slot){.kind = SLOT_VERSION}))
        return;
    for (size_t i = 0; i < scene->shape_count; i++) {
        const Shape *shape = scene->shapes[i];
        if (shape->count > 3 && vector_equal(shape->points[0], shape->points[shape->count - 1]))
            scene_delete_vertex(scene, i, shape->count - 1);
    }
}

EditResult scene_set_probe(Scene *scene, Vector point, bool has_z) {
    const EditResult result = points_check(&point, 1);
    if (result == EDIT_DONE)
        shape_replace(&scene->probe, shape_of_point(point, has_z));
    return result;
}

static EditResult check_half_space(const HalfSpace *half_space) {
    const Plane *plane = &half_space->plane;
    if (vector_is_zero(plane->normal))
        return EDIT_NO_DIRECTION;
    if (half_space->given == GIVEN_BY_NORMAL)
        return points_check((Vector[]){plane->normal, {.x = plane->constant}}, 2);
    return points_check((Vector[]){half_space->p, half_space->q, half_space->r}, 3);
}

EditResult scene_put_half_space(Scene *scene, size_t index, const HalfSpace *half_space) {
    const size_t place = index < scene->half_space_count ? index : scene->half_space_count;
    const EditResult result =
        place == HALF_SPACE_LIMIT ? EDIT_TOO_MANY_LINES : check_half_space(half_space);
    if (result == EDIT_DONE)
        scene_set_half_space(scene, place, half_space);
    return result;
}

void scene_delete_half_space(Scene *scene, size_t index) {
    if (index < scene->half_space_count)
        memmove(scene->half_spaces + index, scene->half_spaces + index + 1,
                (--scene->half_space_count - index) * sizeof(HalfSpace));
}

/* ---- Keeping pieces ---- */

/* Appends a piece of `whole` to `list`, a scene that only gathers shapes. */
static EditResult add_piece(Scene *list, const Shape *whole, Outline piece) {
    Written written = whole->written;
    written.keyword = KEYWORD_POLYGON;
    EditResult result = EDIT_DONE;
    for (size_t i = 0; i < piece.count && result == EDIT_DONE; i++)
        result = check_corner(piece.points[i]);
    if (result == EDIT_DONE)
        scene_append(list, shape_from(whole, written, piece, 'X'));
    return result;
}

/* Gives the scene the list's shapes in place of its own, if all has gone well. Frees the list. */
static EditResult take_shapes(Scene *scene, Scene *list, EditResult result) {
    if (result == EDIT_DONE && scene_point_count(list) > SCENE_POINT_LIMIT)
        result = EDIT_TOO_MANY_POINTS;
    if (result == EDIT_DONE) {
        const Scene old = {.shapes = scene->shapes, .shape_count = scene->shape_count};
        scene->shapes = list->shapes;
        scene->shape_count = list->shape_count;
        scene->shape_capacity = list->shape_capacity;
        *list = old;
    }
    scene_free(list);
    return result;
}

static bool has_vertex_on_side(const Shape *shape, const Plane *plane, int side) {
    for (size_t i = 0; i < shape->count; i++)
        if (plane_side(plane, shape->points[i]) == side)
            return true;
    return false;
}

bool shape_is_split(const Shape *shape, const Plane *plane) {
    return shape_is_convex(shape) && has_vertex_on_side(shape, plane, +1) &&
           has_vertex_on_side(shape, plane, -1);
}

static EditResult add_both_pieces(Scene *list, const Shape *whole, const Plane *plane) {
    Arena arena = {0};
    const Pieces pieces = polygon_walk(&arena, shape_outline(&arena, whole), plane, NULL);
    EditResult result = add_piece(list, whole, pieces.positive);
    if (result == EDIT_DONE)
        result = add_piece(list, whole, pieces.negative);
    arena_free(&arena);
    return result;
}

EditResult scene_keep_cut(Scene *scene, const HalfSpace *cutter, const Shape *triangle) {
    Scene list = {0};
    EditResult result = EDIT_DONE;
    for (size_t i = 0; i < scene->shape_count && result == EDIT_DONE; i++) {
        Shape *shape = scene->shapes[i];
        const bool may_be_cut = shape->written.keyword == KEYWORD_POLYGON || shape == triangle;
        if (cutter && may_be_cut && shape_is_split(shape, &cutter->plane))
            result = add_both_pieces(&list, shape, &cutter->plane);
        else
            scene_append(&list, shape_share(shape));
    }
    if (result == EDIT_DONE && list.shape_count == scene->shape_count)
        result = EDIT_NOTHING_TO_CUT;
    result = take_shapes(scene, &list, result);
    if (result == EDIT_DONE)
        scene_delete_half_space(scene, 0);
    return result;
}

/* The pieces take the shape's place, and the lines that made them are removed. */
static EditResult replace_by_pieces(Scene *scene, size_t shape, const Outline *pieces,
                                    size_t count) {
    Scene list = {0};
    EditResult result = EDIT_DONE;
    for (size_t i = 0; i < scene->shape_count; i++) {
        if (i != shape)
            scene_append(&list, shape_share(scene->shapes[i]));
        for (size_t j = 0; i == shape && j < count && result == EDIT_DONE; j++)
            result = add_piece(&list, scene->shapes[i], pieces[j]);
    }
    result = take_shapes(scene, &list, result);
    if (result == EDIT_DONE)
        scene->half_space_count = 0;
    return result;
}

static bool lines_cut_away(const Scene *scene, const Shape *shape) {
    for (size_t i = 0; i < scene->half_space_count; i++)
        if (has_vertex_on_side(shape, &scene->half_spaces[i].plane, -1))
            return true;
    return false;
}

EditResult scene_keep_clipped(Scene *scene, size_t shape) {
    const Shape *whole = scene->shapes[shape];
    if (!shape_is_convex(whole) || !lines_cut_away(scene, whole))
        return EDIT_NOTHING_TO_CUT;
    Arena arena = {0};
    const size_t count = scene->half_space_count;
    Outline clipped = polygon_clip(&arena, shape_outline(&arena, whole),
                                   scene_planes(&arena, scene, count), count, NULL);
    outline_drop_repeats(&clipped);
    EditResult result = EDIT_NOTHING_TO_CUT;
    if (clipped.count > 0) {
        clipped = outline_from_least(&arena, clipped);
        result = replace_by_pieces(scene, shape, &clipped, 1);
    }
    arena_free(&arena);
    return result;
}

EditResult scene_keep_cells(Scene *scene, size_t shape) {
    const Shape *whole = scene->shapes[shape];
    if (!shape_is_convex(whole) || !whole->is_2d)
        return EDIT_NOTHING_TO_CUT;
    Arena arena = {0};
    const size_t count = scene_line_count(scene);
    const Tree *tree =
        tree_build(&arena, shape_outline(&arena, whole), scene_planes(&arena, scene, count), count);
    Outline cells[TREE_CELL_LIMIT];
    for (size_t i = 0; i < tree->cell_count; i++)
        cells[i] = tree->cells[i].outline;
    const EditResult result = tree->cell_count > 1
                                  ? replace_by_pieces(scene, shape, cells, tree->cell_count)
                                  : EDIT_NOTHING_TO_CUT;
    arena_free(&arena);
    return result;
}
