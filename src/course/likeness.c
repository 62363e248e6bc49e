/* Sorts a lesson's contents into what is to be solved and how that is worded, and hashes each. */
#include "course/likeness.h"

#include "scene/format/write.h"

#include <string.h>

/* The scene may be NULL. */
static void add_figure(const Scene *scene, Buffer *puzzle) {
    for (size_t i = 0; scene && i < scene->shape_count; i++)
        write_points(scene->shapes[i]->points, scene->shapes[i]->count, true, puzzle);
    for (size_t i = 0; scene && i < scene->half_space_count; i++)
        write_half_space(&scene->half_spaces[i], puzzle);
    if (scene && scene->probe)
        write_points(scene->probe->points, 1, true, puzzle);
}

static void add_page(const Page *page, Buffer *puzzle, Buffer *words) {
    const LessonQuestion *question = &page->question;
    buffer_format(puzzle, "\n%d %s", page->exercise,
                  question->quantity ? question->quantity->term.word : "");
    for (size_t i = 0; question->quantity && i < ARGUMENT_LIMIT; i++)
        buffer_format(puzzle, " %g", question->values[i]);
    for (size_t i = 0; i < question->answer.count; i++)
        buffer_format(puzzle, " %g", question->answer.items[i].nearest);
    add_figure(page->change, puzzle);
    for (size_t i = 0; i < page->goal_count; i++)
        write_conditions(&page->goals[i], puzzle);
    for (size_t i = 0; i < question->choice_count; i++) {
        buffer_add(puzzle, question->choices[i].is_right ? "+" : "-");
        buffer_add(words, buffer_text(&question->choices[i].label));
    }
    buffer_format(words, "%s%s%s", buffer_text(&page->text), buffer_text(&page->task),
                  buffer_text(&question->words));
}

Likeness likeness_of(const Scene *scene, const char *file) {
    const Lesson *lesson = scene_lesson(scene);
    const char *title = *scene_title(scene) ? scene_title(scene) : file;
    Buffer puzzle = {0}, words = {0};
    add_figure(scene, &puzzle);
    for (size_t i = 0; lesson && i < lesson->page_count; i++)
        add_page(&lesson->pages[i], &puzzle, &words);
    /* Having no words does not make two scenes alike. */
    buffer_add(&words, words.length ? "" : title);
    const Likeness likeness = {bytes_hash(puzzle.bytes, puzzle.length),
                               bytes_hash(title, strlen(title)),
                               bytes_hash(words.bytes, words.length)};
    buffer_free(&puzzle);
    buffer_free(&words);
    return likeness;
}
