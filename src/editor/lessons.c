/* The course. Lessons are scene files, and nothing here knows one from another. */
#include "base/assets.h"
#include "base/memory.h"
#include "editor/parts.h"
#include "scene/goals.h"
#include "views/lesson_card.h"

static const char *const FOLDER = "lessons/";

void lessons_list(ViewState *view) {
    for (size_t i = 0; i < LESSON_LIMIT && asset_find(FOLDER, i); i++) {
        Buffer error = {0};
        Scene scene = document_read_asset(FOLDER, i, &error);
        view->lesson_titles[view->lesson_count++] =
            memory_copy_text(error.length ? buffer_text(&error) : scene_title(&scene));
        scene_free(&scene);
        buffer_free(&error);
    }
}

void lesson_open(Editor *editor, int number) {
    if (number < 1 || number > editor->view.lesson_count) {
        document_return_to_own(editor);
        return;
    }
    Document *document = document_open_asset(editor, FOLDER, (size_t)number - 1, true);
    document->lesson = editor->view.lesson = number;
}

void lesson_check_goals(Editor *editor) {
    ViewState *view = &editor->view;
    const Lesson *lesson = scene_lesson(&editor->scene);
    const Scene *opened = &history_document(&editor->history)->opened;
    const bool was_solved = lesson_is_solved(view);
    /* A tick would give a hidden answer away. */
    for (size_t i = 0; lesson && !view->setup.hidden && i < lesson->goal_count; i++)
        if (!(view->goals_met >> i & 1) &&
            goal_is_met(&lesson->goals[i], &editor->scene, opened, &view->setup, view->probe))
            view->goals_met |= 1u << i;
    /* In the panel, the lesson may have been scrolled out of sight. */
    if (!was_solved && lesson_is_solved(view) && view->layout.lesson.height == 0)
        editor_say(editor, "Solved. The panel says why.");
}
