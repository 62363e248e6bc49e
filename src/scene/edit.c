/* Other scenes may share a shape, so each edit works on a copy and then puts it in place. */
#include "scene/edit.h"

#include "scene/answer.h"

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
    p = (hp_vec3){p.x + 0.0, p.y + 0.0, shape->kind == SHAPE_POLYGON ? p.z + 0.0 : 0};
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

static EditResult add_piece(Scene *scene, const Shape *whole, const hp_vec3 *points, size_t count) {
    scene_append(scene, shape_like(whole, points, count));
    return tidy(scene->shapes[scene->shape_count - 1]);
}

static EditResult add_pieces(Scene *scene, const Shape *whole, const PolygonAnswer *answer) {
    const EditResult result =
        add_piece(scene, whole, answer->positive, answer->split.positive_count);
    return result == EDIT_DONE
               ? add_piece(scene, whole, answer->negative, answer->split.negative_count)
               : result;
}

static bool is_split(PolygonAnswer *answer, const Shape *shape, Cutter cutter) {
    if (shape->kind != SHAPE_POLYGON)
        return false;
    polygon_answer(answer, shape, cutter);
    return answer->split.configuration == HP_SPLIT_BY_PLANE;
}

EditResult scene_keep_cut(Scene *scene, Cutter cutter) {
    if (cutter.kind == CUTTER_NONE)
        return EDIT_NOTHING_TO_CUT;

    Scene cut = {0};
    PolygonAnswer answer = {0};
    EditResult result = EDIT_DONE;
    for (size_t i = 0; i < scene->shape_count && result == EDIT_DONE; i++) {
        Shape *shape = scene->shapes[i];
        if (is_split(&answer, shape, cutter))
            result = add_pieces(&cut, shape, &answer);
        else
            scene_append(&cut, shape_share(shape));
    }
    polygon_answer_free(&answer);

    if (result == EDIT_DONE && cut.shape_count == scene->shape_count)
        result = EDIT_NOTHING_TO_CUT;
    if (result == EDIT_DONE && scene_point_count(&cut) > SCENE_POINT_LIMIT)
        result = EDIT_TOO_MANY_POINTS;
    if (result != EDIT_DONE) {
        scene_free(&cut);
        return result;
    }
    Scene old = {.shapes = scene->shapes, .shape_count = scene->shape_count};
    scene->shapes = cut.shapes;
    scene->shape_count = cut.shape_count;
    scene->shape_capacity = cut.shape_capacity;
    scene_free(&old);
    scene_set_cutter(scene, (Cutter){0});
    return EDIT_DONE;
}
