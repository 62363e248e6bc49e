#include "scene/scene.h"

#include "base/memory.h"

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
    copy.claim = claim_copy(&scene->claim);
    if (copy.notes)
        copy.notes->references++;
    return copy;
}

static void free_figure(Scene *scene) {
    for (size_t i = 0; i < scene->shape_count; i++)
        shape_release(scene->shapes[i]);
    free(scene->shapes);
    claim_free(&scene->claim);
}

/* A page's change has notes of its own, but no lesson in them. */
static void free_change(Scene *change) {
    if (!change)
        return;
    free_figure(change);
    notes_free(change->notes);
    free(change);
}

void scene_free(Scene *scene) {
    free_figure(scene);
    if (scene->notes && --scene->notes->references == 0) {
        const Lesson *lesson = &scene->notes->lesson;
        for (size_t i = 0; i < lesson->page_count; i++) {
            free_change(lesson->pages[i].change);
            for (size_t j = 0; j < lesson->pages[i].move_count; j++)
                free_change(lesson->pages[i].moves[j]);
        }
        notes_free(scene->notes);
    }
    *scene = (Scene){0};
}

bool scene_same_geometry(const Scene *a, const Scene *b) {
    if (a->shape_count != b->shape_count || a->line_count != b->line_count ||
        !cutter_equal(scene_cutter(a), scene_cutter(b)))
        return false;
    for (size_t i = 1; i < a->line_count; i++)
        if (!cutter_equal(cutter_of_line(a->lines[i]), cutter_of_line(b->lines[i])))
            return false;
    if (a->has_probe != b->has_probe || a->probe_is_spatial != b->probe_is_spatial ||
        (a->has_probe &&
         (a->probe.x != b->probe.x || a->probe.y != b->probe.y || a->probe_z != b->probe_z)))
        return false;
    for (size_t i = 0; i < a->shape_count; i++)
        if (!shapes_equal(a->shapes[i], b->shapes[i]))
            return false;
    return true;
}

const char *scene_title(const Scene *scene) {
    return scene->notes ? buffer_text(&scene->notes->title) : "";
}

const char *scene_remarks(const Scene *scene) {
    return scene->notes ? buffer_text(&scene->notes->remarks) : "";
}

const Lesson *scene_lesson(const Scene *scene) {
    const Lesson *lesson = scene->notes ? &scene->notes->lesson : NULL;
    if (!lesson || lesson->page_count == 0)
        return NULL;
    const Page *page = lesson->pages;
    const bool has_words = page->text.length || page->task.length || page->explanation.length;
    return lesson->is_guided || has_words || page->goal_count ? lesson : NULL;
}

bool scene_is_guided(const Scene *scene) {
    return scene->notes && scene->notes->lesson.is_guided;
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
    return scene->has_plane || scene->probe_z != 0;
}

size_t scene_first_of_kind(const Scene *scene, ShapeKind kind) {
    for (size_t i = 0; i < scene->shape_count; i++)
        if (scene->shapes[i]->kind == kind)
            return i + 1;
    return 0;
}

Cutter scene_cutter(const Scene *scene) {
    if (scene->has_plane)
        return (Cutter){.kind = CUTTER_PLANE, .plane = scene->plane};
    return (Cutter){.kind = scene->line_count ? CUTTER_LINE : CUTTER_NONE, .line = scene->lines[0]};
}

void scene_set_cutter(Scene *scene, Cutter cutter) {
    scene->line_count = cutter.kind == CUTTER_LINE;
    scene->lines[0] = cutter.line;
    scene->has_plane = cutter.kind == CUTTER_PLANE;
    scene->plane = cutter.plane;
}

bool scene_tests_in_space(const Scene *scene, const Shape *shape) {
    return shape->kind == SHAPE_TRIANGLE && (shape->spatial || scene->probe_is_spatial);
}

bool scene_tests_on_floor(const Scene *scene, const Shape *shape) {
    return shape->kind == SHAPE_TRIANGLE && !scene_tests_in_space(scene, shape);
}

bool scene_has_triangle_in_space(const Scene *scene) {
    for (size_t i = 0; i < scene->shape_count; i++)
        if (scene_tests_in_space(scene, scene->shapes[i]))
            return true;
    return false;
}

/* The first of its kind, if that is flat. */
static Shape *subject(const Scene *scene, ShapeKind kind) {
    const size_t number = scene_first_of_kind(scene, kind);
    return number && !scene->shapes[number - 1]->spatial ? scene->shapes[number - 1] : NULL;
}

void scene_note_claims_question(Scene *scene) {
    Claim *claim = &scene->claim;
    if (claim->is_made[CLAIM_INSIDE] || claim->is_made[CLAIM_OUTSIDE])
        claim->triangle = shape_share(subject(scene, SHAPE_TRIANGLE));
    if (claim->is_made[CLAIM_POSITIVE] || claim->is_made[CLAIM_NEGATIVE])
        claim->polygon = shape_share(subject(scene, SHAPE_POLYGON));
    claim->probe = scene->probe;
    claim->line = scene->lines[0];
}

static bool is_still(const Scene *scene, const Shape *asked) {
    const Shape *now = asked ? subject(scene, asked->kind) : NULL;
    return now && shapes_equal(now, asked);
}

bool scene_has_claim(const Scene *scene, ClaimKind kind) {
    const Claim *claim = &scene->claim;
    if (!claim->is_made[kind])
        return false;
    if (kind == CLAIM_POSITIVE || kind == CLAIM_NEGATIVE)
        return is_still(scene, claim->polygon) &&
               cutter_equal(scene_cutter(scene), cutter_of_line(claim->line));
    return is_still(scene, claim->triangle) && scene->has_probe && !scene->probe_is_spatial &&
           scene->probe.x == claim->probe.x && scene->probe.y == claim->probe.y;
}

bool scene_has_any_claim(const Scene *scene) {
    for (int kind = 0; kind < CLAIM_KINDS; kind++)
        if (scene_has_claim(scene, (ClaimKind)kind))
            return true;
    return false;
}

static bool lesson_needs_version_2(const Lesson *lesson) {
    for (size_t i = 0; lesson->page_count && i < lesson->pages->goal_count; i++)
        if (lesson->joins_conditions && lesson->pages->goals[i].condition_count > 1)
            return true;
    return lesson->is_guided || lesson->chapter.length;
}

int scene_version(const Scene *scene) {
    if (scene_has_any_claim(scene) ||
        (scene->notes && lesson_needs_version_2(&scene->notes->lesson)))
        return 2;
    for (size_t i = 0; i < scene->shape_count; i++)
        if (scene->shapes[i]->kind == SHAPE_TRIANGLE && scene->shapes[i]->spatial)
            return 2;
    return scene->line_count > 1 || (scene->has_probe && scene->probe_is_spatial) ? 2 : 1;
}
