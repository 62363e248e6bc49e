/* Copying and freeing scenes, what can be looked up in one, and the two things that are laid over
 * one: a program's claim, and the changes that a lesson's page makes. */
#include "scene/scene.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* ---- Notes ---- */

Notes *notes_new(void) {
    Notes *notes = memory_new(1, sizeof *notes);
    notes->references = 1;
    return notes;
}

size_t notes_line_of(const Notes *notes, Slot slot) {
    for (size_t i = 0; notes && i < notes->slot_count; i++)
        if (notes->slots[i].kind == slot.kind && notes->slots[i].option == slot.option)
            return notes->slots[i].line;
    return 0;
}

static void free_page(Page *page) {
    Buffer *const words[] = {&page->text,        &page->task,  &page->hint,
                             &page->explanation, &page->recap, &page->question.words};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        buffer_free(words[i]);
    for (size_t i = 0; i < page->goal_count; i++)
        buffer_free(&page->goals[i].label);
    for (size_t i = 0; i < page->question.choice_count; i++) {
        buffer_free(&page->question.choices[i].label);
        buffer_free(&page->question.choices[i].reply);
    }
}

/* The scenes that its pages hold are left to scene_free. */
static void notes_free(Notes *notes) {
    buffer_free(&notes->title);
    buffer_free(&notes->lesson.chapter);
    for (size_t i = 0; i < notes->lesson.page_count; i++)
        free_page(&notes->lesson.pages[i]);
    free(notes->lesson.pages);
    arena_free(&notes->lesson.digits);
    buffer_free(&notes->kept);
    free(notes->slots);
    free(notes);
}

/* ---- Building, copying and freeing ---- */

static Claim claim_copy(const Claim *claim) {
    shape_share(claim->triangle);
    shape_share(claim->probe);
    shape_share(claim->polygon);
    shape_share(claim->line);
    shape_share(claim->positive);
    shape_share(claim->negative);
    return *claim;
}

static void claim_free(Claim *claim) {
    shape_release(claim->triangle);
    shape_release(claim->probe);
    shape_release(claim->polygon);
    shape_release(claim->line);
    shape_release(claim->positive);
    shape_release(claim->negative);
    *claim = (Claim){0};
}

void scene_append(Scene *scene, Shape *shape) {
    scene->shapes = memory_reserve(scene->shapes, &scene->shape_capacity, scene->shape_count + 1,
                                   sizeof(Shape *));
    scene->shapes[scene->shape_count++] = shape;
}

void scene_set_half_space(Scene *scene, size_t index, const HalfSpace *half_space) {
    scene->half_spaces[index] = half_space_copy(&scene->digits, half_space);
    scene->half_space_count += index == scene->half_space_count;
}

Scene scene_copy(const Scene *scene) {
    Scene copy = *scene;
    copy.shapes = memory_new(scene->shape_count, sizeof(Shape *));
    copy.shape_capacity = scene->shape_count;
    for (size_t i = 0; i < scene->shape_count; i++)
        copy.shapes[i] = shape_share(scene->shapes[i]);
    copy.digits = (Arena){0};
    for (size_t i = 0; i < scene->half_space_count; i++)
        scene_set_half_space(&copy, i, &scene->half_spaces[i]);
    copy.probe = shape_share(scene->probe);
    copy.claim = claim_copy(&scene->claim);
    if (copy.notes)
        copy.notes->references++;
    return copy;
}

static void free_geometry(Scene *scene) {
    for (size_t i = 0; i < scene->shape_count; i++)
        shape_release(scene->shapes[i]);
    free(scene->shapes);
    arena_free(&scene->digits);
    shape_release(scene->probe);
    claim_free(&scene->claim);
}

/* A page's change has notes of its own, but no lesson in them. */
static void free_change(Scene *change) {
    if (!change)
        return;
    free_geometry(change);
    notes_free(change->notes);
    free(change);
}

void scene_free(Scene *scene) {
    free_geometry(scene);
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

/* ---- What a scene holds ---- */

bool scene_same_geometry(const Scene *a, const Scene *b) {
    if (a->shape_count != b->shape_count || a->half_space_count != b->half_space_count ||
        !shapes_equal(a->probe, b->probe))
        return false;
    for (size_t i = 0; i < a->half_space_count; i++)
        if (!half_spaces_equal(&a->half_spaces[i], &b->half_spaces[i]))
            return false;
    for (size_t i = 0; i < a->shape_count; i++)
        if (!shapes_equal(a->shapes[i], b->shapes[i]))
            return false;
    return true;
}

const char *scene_title(const Scene *scene) {
    return scene->notes ? buffer_text(&scene->notes->title) : "";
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

size_t scene_first_written(const Scene *scene, ShapeKeyword keyword) {
    for (size_t i = 0; i < scene->shape_count; i++)
        if (scene->shapes[i]->written.keyword == keyword)
            return i + 1;
    return 0;
}

bool scene_has_plane(const Scene *scene) {
    for (size_t i = 0; i < scene->half_space_count; i++)
        if (!scene_is_line(scene, i))
            return true;
    return false;
}

const Plane *scene_planes(Arena *arena, const Scene *scene, size_t count) {
    Plane *planes = arena_new(arena, count, sizeof *planes);
    for (size_t i = 0; i < count; i++)
        planes[i] = scene->half_spaces[i].plane;
    return planes;
}

static bool probe_is_off_floor(const Scene *scene) {
    return scene->probe && !scene->probe->is_2d;
}

bool scene_is_spatial(const Scene *scene) {
    for (size_t i = 0; i < scene->shape_count; i++)
        if (!scene->shapes[i]->is_2d)
            return true;
    return scene_has_plane(scene) || probe_is_off_floor(scene);
}

bool scene_tests_in_space(const Scene *scene, const Shape *shape) {
    return shape_is_triangle(shape) && (!shape->is_2d || probe_is_off_floor(scene));
}

bool scene_tests_on_floor(const Scene *scene, const Shape *shape) {
    return shape_is_triangle(shape) && !scene_tests_in_space(scene, shape);
}

bool scene_has_triangle_in_space(const Scene *scene) {
    for (size_t i = 0; i < scene->shape_count; i++)
        if (scene_tests_in_space(scene, scene->shapes[i]))
            return true;
    return false;
}

/* ---- Claims ---- */

const char *const CLAIM_WORDS[] = {"inside", "outside", "positive", "negative", NULL};

/* The first shape that is written with the keyword, if that is in 2D. */
static Shape *first_if_2d(const Scene *scene, ShapeKeyword keyword) {
    const size_t number = scene_first_written(scene, keyword);
    return number && scene->shapes[number - 1]->is_2d ? scene->shapes[number - 1] : NULL;
}

void scene_record_claim_input(Scene *scene) {
    Claim *claim = &scene->claim;
    const HalfSpace *line = scene_cutter(scene);
    if (claim->is_made[CLAIM_INSIDE] || claim->is_made[CLAIM_OUTSIDE]) {
        shape_replace(&claim->triangle, shape_share(first_if_2d(scene, KEYWORD_TRIANGLE)));
        shape_replace(&claim->probe, shape_share(scene->probe));
    }
    if ((claim->is_made[CLAIM_POSITIVE] || claim->is_made[CLAIM_NEGATIVE]) &&
        half_space_is_line(line)) {
        const Written written = {.keyword = KEYWORD_POLYGON};
        shape_replace(&claim->polygon, shape_share(first_if_2d(scene, KEYWORD_POLYGON)));
        shape_replace(&claim->line, shape_new(written, (Vector[]){line->q, line->r}, 2));
    }
}

static bool still_has(const Scene *scene, const Shape *input) {
    return input && shapes_equal(first_if_2d(scene, input->written.keyword), input);
}

bool scene_has_claim(const Scene *scene, ClaimKind kind) {
    const Claim *claim = &scene->claim;
    const HalfSpace *line = scene_cutter(scene);
    if (!claim->is_made[kind])
        return false;
    if (kind == CLAIM_POSITIVE || kind == CLAIM_NEGATIVE)
        return still_has(scene, claim->polygon) && half_space_is_line(line) &&
               vector_equal(line->q, claim->line->points[0]) &&
               vector_equal(line->r, claim->line->points[1]);
    return still_has(scene, claim->triangle) && claim->probe && claim->probe->is_2d &&
           shapes_equal(scene->probe, claim->probe);
}

/* ---- The scenes of a lesson's pages ---- */

static void change_shapes(Scene *scene, const Scene *change, ShapeKeyword keyword) {
    size_t place = 0;
    for (size_t i = 0; i < change->shape_count; i++) {
        if (change->shapes[i]->written.keyword != keyword)
            continue;
        while (place < scene->shape_count && scene->shapes[place]->written.keyword != keyword)
            place++;
        if (place == scene->shape_count)
            scene_append(scene, NULL);
        shape_replace(&scene->shapes[place++], shape_share(change->shapes[i]));
    }
}

/* Only pages of this same lesson share the shapes. */
static void hide_names(Scene *scene) {
    for (size_t i = 0; i < scene->shape_count; i++)
        scene->shapes[i]->written.hides_names = scene_is_guided(scene);
}

void scene_apply_change(Scene *scene, const Scene *change) {
    change_shapes(scene, change, KEYWORD_TRIANGLE);
    change_shapes(scene, change, KEYWORD_POLYGON);
    /* Where there is a plane, the change gives the whole list. */
    if (scene_has_plane(change) || (change->half_space_count && scene_has_plane(scene)))
        scene->half_space_count = 0;
    for (size_t i = 0; i < change->half_space_count; i++)
        scene_set_half_space(scene, i, &change->half_spaces[i]);
    if (change->probe)
        shape_replace(&scene->probe, shape_share(change->probe));
    scene->setup = change->setup;
    hide_names(scene);
}

Scene page_scene(const Scene *scene, size_t page) {
    Scene copy = scene_copy(scene);
    const Scene *change = scene_lesson(scene)->pages[page].change;
    if (change)
        scene_apply_change(&copy, change);
    hide_names(&copy);
    return copy;
}

const Shape *scene_subject(const Scene *scene, ShapeKeyword keyword) {
    size_t number = scene->setup.focus;
    if (!number || number > scene->shape_count ||
        scene->shapes[number - 1]->written.keyword != keyword)
        number = scene_first_written(scene, keyword);
    return number ? scene->shapes[number - 1] : NULL;
}

static bool is_whole(Vector p) {
    return number_is_whole(p.x) && number_is_whole(p.y);
}

bool scene_is_whole(const Scene *scene) {
    for (size_t i = 0; i < scene->shape_count; i++)
        for (size_t j = 0; j < scene->shapes[i]->count; j++)
            if (!is_whole(scene->shapes[i]->points[j]))
                return false;
    for (size_t i = 0; i < scene_line_count(scene); i++)
        if (!is_whole(scene->half_spaces[i].q) || !is_whole(scene->half_spaces[i].r))
            return false;
    return is_whole(scene_probe(scene));
}
