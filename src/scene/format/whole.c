#include "scene/format/whole.h"

#include "scene/scene.h"

/* `notes` are of the statements that set the scene's options. */
static bool check_focus(Reader *reader, const Scene *scene, const Notes *notes) {
    if (scene->setup.focus <= scene->shape_count)
        return true;
    reader->line = notes_line_of(notes, (Slot){.kind = SLOT_OPTION, .option = FOCUS_WORD});
    return scanner_fail(&reader->scanner,
                        "the focus is on shape %zu; expected at most %zu, the number of shapes",
                        scene->setup.focus, scene->shape_count);
}

static bool check_claims(Reader *reader) {
    Scene *scene = &reader->scene;
    scene_note_claims_question(scene);
    /* A P that followed the pointer would leave the claim at once. On a page it never follows. */
    scene->setup.pinned |= scene->claim.triangle && !scene_is_guided(scene);
    for (int kind = 0; kind < CLAIM_KINDS; kind++) {
        if (!scene->claim.is_made[kind] || scene_has_claim(scene, (ClaimKind)kind))
            continue;
        reader->line =
            notes_line_of(scene->notes, (Slot){.kind = SLOT_CLAIM, .option = CLAIM_WORDS[kind]});
        return scanner_fail(&reader->scanner, "a claim about nothing; expected a 2D %s as well",
                            kind < CLAIM_POSITIVE ? "triangle and probe" : "polygon and a line");
    }
    return true;
}

/* As the page begins, and after each move of its solution. */
static bool check_figures(Reader *reader, size_t index) {
    const Page *page = &scene_lesson(&reader->scene)->pages[index];
    Scene figure = page_scene(&reader->scene, index);
    bool holds = (!page->change || check_focus(reader, &figure, page->change->notes)) &&
                 check_page(page, &figure, &reader->scanner, &reader->line);
    for (size_t i = 0; holds && i < page->move_count; i++) {
        scene_apply_change(&figure, page->moves[i]);
        holds = check_focus(reader, &figure, page->moves[i]->notes);
    }
    scene_free(&figure);
    return holds;
}

static bool finish_lesson(Reader *reader) {
    Scene *scene = &reader->scene;
    scene->notes->lesson.joins_conditions = reader->version > 1;
    const Lesson *lesson = &scene->notes->lesson;
    reader->line--;
    bool holds =
        !lesson->is_guided || reader->point_count <= LESSON_POINT_LIMIT ||
        scanner_fail(&reader->scanner,
                     "too many points for a lesson with pages; expected at most the limit of %d",
                     LESSON_POINT_LIMIT);
    for (size_t i = 0; holds && lesson->is_guided && i < lesson->page_count; i++)
        holds = check_figures(reader, i);
    return holds;
}

bool finish_scene(Reader *reader) {
    return check_focus(reader, &reader->scene, reader->scene.notes) && check_claims(reader) &&
           finish_lesson(reader);
}
