#include "scene/scene.h"

#include "base/memory.h"
#include "scene/format/notes.h"
#include "scene/shape.h"

#include <stdlib.h>

void scene_append(Scene *scene, Shape *shape) {
    scene->shapes = memory_reserve(scene->shapes, &scene->shape_capacity, scene->shape_count + 1,
                                   sizeof(Shape *));
    scene->shapes[scene->shape_count++] = shape;
}

Scene scene_copy(const Scene *scene) {
    Scene copy = *scene;
    copy.shapes = memory_new(scene->shape_count, sizeof(Shape *));
    copy.shape_capacity = scene->shape_count;
    for (size_t i = 0; i < scene->shape_count; i++)
        copy.shapes[i] = shape_share(scene->shapes[i]);
    if (copy.notes)
        copy.notes->references++;
    return copy;
}

static void notes_release(Notes *notes) {
    if (!notes || --notes->references > 0)
        return;
    buffer_free(&notes->title);
    buffer_free(&notes->text);
    buffer_free(&notes->task);
    buffer_free(&notes->explanation);
    for (size_t i = 0; i < LESSON_GOAL_LIMIT; i++)
        buffer_free(&notes->labels[i]);
    buffer_free(&notes->frame);
    free(notes->slots);
    free(notes);
}

void scene_free(Scene *scene) {
    for (size_t i = 0; i < scene->shape_count; i++)
        shape_release(scene->shapes[i]);
    free(scene->shapes);
    notes_release(scene->notes);
    *scene = (Scene){0};
}

static bool same_flat_point(hp_vec2 a, hp_vec2 b) {
    return a.x == b.x && a.y == b.y;
}

static bool same_points(const hp_vec3 *a, const hp_vec3 *b, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (a[i].x != b[i].x || a[i].y != b[i].y || a[i].z != b[i].z)
            return false;
    return true;
}

static bool same_shape(const Shape *a, const Shape *b) {
    return a == b || (a->kind == b->kind && a->spatial == b->spatial && a->count == b->count &&
                      same_points(a->points, b->points, a->count));
}

static bool same_plane(const hp_plane *a, const hp_plane *b) {
    if (a->form != b->form)
        return false;
    if (a->form == HP_PLANE_POINTS)
        return same_points(a->points, b->points, 3);
    return same_points(&a->normal, &b->normal, 1) && a->constant == b->constant;
}

static bool same_cutters(const Scene *a, const Scene *b) {
    if (a->line_count != b->line_count || a->has_plane != b->has_plane)
        return false;
    for (size_t i = 0; i < a->line_count; i++)
        if (!same_flat_point(a->lines[i].q, b->lines[i].q) ||
            !same_flat_point(a->lines[i].r, b->lines[i].r))
            return false;
    return !a->has_plane || same_plane(&a->plane, &b->plane);
}

bool scene_same_geometry(const Scene *a, const Scene *b) {
    if (a->shape_count != b->shape_count || !same_cutters(a, b))
        return false;
    if (a->has_probe != b->has_probe || (a->has_probe && !same_flat_point(a->probe, b->probe)))
        return false;
    for (size_t i = 0; i < a->shape_count; i++)
        if (!same_shape(a->shapes[i], b->shapes[i]))
            return false;
    return true;
}

const char *scene_title(const Scene *scene) {
    return scene->notes ? buffer_text(&scene->notes->title) : "";
}

const Lesson *scene_lesson(const Scene *scene) {
    if (!scene->notes)
        return NULL;
    const Lesson *lesson = &scene->notes->lesson;
    const bool has_words = *lesson->text || *lesson->task || *lesson->explanation;
    return has_words || lesson->goal_count > 0 ? lesson : NULL;
}

size_t scene_point_count(const Scene *scene) {
    size_t count = 0;
    for (size_t i = 0; i < scene->shape_count; i++)
        count += scene->shapes[i]->count;
    return count;
}

bool scene_is_spatial(const Scene *scene) {
    for (size_t i = 0; i < scene->shape_count; i++)
        if (scene->shapes[i]->spatial && !shape_is_on_floor(scene->shapes[i]))
            return true;
    return scene->has_plane;
}

size_t scene_first_of_kind(const Scene *scene, ShapeKind kind) {
    for (size_t i = 0; i < scene->shape_count; i++)
        if (scene->shapes[i]->kind == kind)
            return i + 1;
    return 0;
}
