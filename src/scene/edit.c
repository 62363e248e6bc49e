/* Other scenes may share a shape, so each edit works on a copy and then puts it in place. */
#include "scene/edit.h"

#include "explain/facts.h"

#include <math.h>
#include <string.h>

static Shape *copy_of(const Shape *shape) {
    return shape_like(shape, shape->points, shape->count);
}

static void replace(Scene *scene, size_t index, Shape *shape) {
    shape_release(scene->shapes[index]);
    scene->shapes[index] = shape;
}

static EditResult replace_if_done(EditResult result, Scene *scene, size_t index, Shape *shape) {
    if (result == EDIT_DONE)
        replace(scene, index, shape);
    else
        shape_release(shape);
    return result;
}

static bool is_valid(const Shape *shape) {
    return polygon_check(shape).defect == HP_DEFECT_NONE;
}

/* Adding 0 turns -0, which a file would show, into 0. */
static bool put_point(Shape *shape, size_t vertex, hp_vec3 p) {
    p = (hp_vec3){p.x + 0.0, p.y + 0.0, p.z + 0.0};
    shape->points[vertex] = p;
    shape->spatial = shape->spatial || p.z != 0;
    return point_is_finite(p);
}

EditResult scene_add_shape(Scene *scene, ShapeKind kind, const hp_vec3 *points, size_t count) {
    if (count == 0)
        return EDIT_WOULD_COLLAPSE;
    if (scene_point_count(scene) + count > SCENE_POINT_LIMIT)
        return EDIT_TOO_MANY_POINTS;
    Shape *shape = shape_new(kind, count);
    for (size_t i = 0; i < count; i++) {
        if (!put_point(shape, i, points[i])) {
            shape_release(shape);
            return EDIT_OUT_OF_RANGE;
        }
    }
    scene_append(scene, shape);
    return EDIT_DONE;
}

void scene_delete_shape(Scene *scene, size_t shape) {
    shape_release(scene->shapes[shape]);
    scene->shape_count--;
    memmove(scene->shapes + shape, scene->shapes + shape + 1,
            (scene->shape_count - shape) * sizeof(Shape *));
}

void scene_reverse_shape(Scene *scene, size_t shape) {
    const Shape *old = scene->shapes[shape];
    Shape *reversed = copy_of(old);
    for (size_t i = 1; i < old->count; i++)
        reversed->points[i] = old->points[old->count - i];
    replace(scene, shape, reversed);
}

static EditResult translate(Shape *shape, hp_vec3 by) {
    for (size_t i = 0; i < shape->count; i++) {
        const hp_vec3 p = shape->points[i];
        if (!put_point(shape, i, (hp_vec3){p.x + by.x, p.y + by.y, p.z + by.z}))
            return EDIT_OUT_OF_RANGE;
    }
    return EDIT_DONE;
}

static EditResult tidy(Shape *shape) {
    return hp_polygon3_tidy(shape->points, &shape->count) == HP_OK ? EDIT_DONE
                                                                   : EDIT_WOULD_COLLAPSE;
}

EditResult scene_move_shape(Scene *scene, size_t shape, hp_vec3 by) {
    const Shape *old = scene->shapes[shape];
    Shape *moved = copy_of(old);
    EditResult result = translate(moved, by);
    if (result == EDIT_DONE && !is_valid(moved) && is_valid(old))
        result = tidy(moved);
    return replace_if_done(result, scene, shape, moved);
}

EditResult scene_set_vertex(Scene *scene, size_t shape, size_t vertex, hp_vec3 point) {
    Shape *changed = copy_of(scene->shapes[shape]);
    const bool finite = put_point(changed, vertex, point);
    return replace_if_done(finite ? EDIT_DONE : EDIT_OUT_OF_RANGE, scene, shape, changed);
}

static hp_vec3 middle_of(hp_vec3 a, hp_vec3 b) {
    return (hp_vec3){a.x / 2 + b.x / 2, a.y / 2 + b.y / 2, a.z / 2 + b.z / 2};
}

/* Few enough bits that it can be halved many times with no rounding. */
static bool is_short(double x) {
    int exponent;
    const double bits = frexp(x, &exponent) * 0x1p32;
    return bits == floor(bits);
}

/* Whether the edge's midpoint is on it, and so will the midpoints of its halves be. */
static bool halves_cleanly(hp_vec3 a, hp_vec3 b) {
    const bool along_an_axis = (a.x != b.x) + (a.y != b.y) + (a.z != b.z) <= 1;
    return along_an_axis || (is_short(a.x) && is_short(a.y) && is_short(a.z) && is_short(b.x) &&
                             is_short(b.y) && is_short(b.z));
}

/* A rounded midpoint may lie inside its edge, which dents the polygon. So it is pushed away from
 * the centre, too little to see but enough to leave room for more vertices beside it. Where that
 * would dent a neighbour, it is pushed less. */
static bool push_outwards(Shape *polygon, size_t vertex) {
    const hp_vec3 p = polygon->points[vertex], centre = shape_centre(polygon);
    for (int exponent = -30; exponent >= -57; exponent -= 3) {
        const hp_vec3 pushed = {p.x + ldexp(p.x - centre.x, exponent),
                                p.y + ldexp(p.y - centre.y, exponent),
                                p.z + ldexp(p.z - centre.z, exponent)};
        if (put_point(polygon, vertex, pushed) && is_valid(polygon))
            return true;
    }
    return put_point(polygon, vertex, p) && is_valid(polygon);
}

EditResult scene_split_edge(Scene *scene, size_t shape, size_t after) {
    if (scene_point_count(scene) >= SCENE_POINT_LIMIT)
        return EDIT_TOO_MANY_POINTS;
    const Shape *old = scene->shapes[shape];
    Shape *grown = shape_new(SHAPE_POLYGON, old->count + 1);
    grown->spatial = old->spatial;
    grown->line = old->line;
    for (size_t i = 0; i < old->count; i++)
        grown->points[i > after ? i + 1 : i] = old->points[i];

    const hp_vec3 a = old->points[after], b = old->points[after + 1 < old->count ? after + 1 : 0];
    put_point(grown, after + 1, middle_of(a, b));
    const bool placed = !is_valid(old) || (halves_cleanly(a, b) && is_valid(grown)) ||
                        push_outwards(grown, after + 1);
    return replace_if_done(placed ? EDIT_DONE : EDIT_WOULD_COLLAPSE, scene, shape, grown);
}

void scene_delete_vertex(Scene *scene, size_t shape, size_t vertex) {
    const Shape *old = scene->shapes[shape];
    if (old->kind == SHAPE_TRIANGLE || old->count == 1)
        return;
    Shape *shrunk = shape_like(old, old->points, old->count - 1);
    for (size_t i = vertex; i < shrunk->count; i++)
        shrunk->points[i] = old->points[i + 1];
    replace(scene, shape, shrunk);
}

EditResult scene_put_line(Scene *scene, size_t index, hp_line line) {
    if (!cutter_is_valid(cutter_of_line(line)))
        return EDIT_OUT_OF_RANGE;
    if (index >= SCENE_LINE_LIMIT)
        return EDIT_TOO_MANY_LINES;
    scene->has_plane = false;
    scene->line_count += index == scene->line_count;
    scene->lines[index] = line;
    return EDIT_DONE;
}

void scene_delete_cutter(Scene *scene, size_t index) {
    scene->has_plane = false;
    if (index < scene->line_count)
        memmove(scene->lines + index, scene->lines + index + 1,
                (--scene->line_count - index) * sizeof(hp_line));
}

EditResult scene_add_piece(Scene *pieces, const Shape *whole, const hp_vec3 *points, size_t count) {
    Shape *piece = shape_like(whole, points, count);
    piece->kind = SHAPE_POLYGON;
    scene_append(pieces, piece);
    return tidy(piece);
}

EditResult scene_take_shapes(Scene *scene, Scene *pieces, EditResult result) {
    if (result == EDIT_DONE && scene_point_count(pieces) > SCENE_POINT_LIMIT)
        result = EDIT_TOO_MANY_POINTS;
    if (result == EDIT_DONE) {
        const Scene old = {.shapes = scene->shapes, .shape_count = scene->shape_count};
        scene->shapes = pieces->shapes;
        scene->shape_count = pieces->shape_count;
        scene->shape_capacity = pieces->shape_capacity;
        *pieces = old;
    }
    scene_free(pieces);
    return result;
}

EditResult scene_keep_cut(Scene *scene, Cutter cutter, const Shape *triangle) {
    Scene pieces = {0};
    PolygonAnswer answer = {0};
    EditResult result = EDIT_DONE;
    for (size_t i = 0; i < scene->shape_count && result == EDIT_DONE; i++) {
        Shape *shape = scene->shapes[i];
        const bool is_cut = shape->kind == SHAPE_POLYGON || shape == triangle;
        if (is_cut)
            polygon_answer(&answer, shape, cutter);
        if (!is_cut || answer.split.configuration != HP_SPLIT_BY_PLANE) {
            scene_append(&pieces, shape_share(shape));
            continue;
        }
        result = scene_add_piece(&pieces, shape, answer.positive, answer.split.positive_count);
        if (result == EDIT_DONE)
            result = scene_add_piece(&pieces, shape, answer.negative, answer.split.negative_count);
    }
    polygon_answer_free(&answer);
    if (result == EDIT_DONE && pieces.shape_count == scene->shape_count)
        result = EDIT_NOTHING_TO_CUT;
    result = scene_take_shapes(scene, &pieces, result);
    if (result == EDIT_DONE)
        scene_delete_cutter(scene, 0);
    return result;
}
