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

static const Revision *find_left_lesson(const History *history, int number) {
    for (size_t i = history->cursor + 1; i-- > 0;)
        if (history->documents[history->revisions[i].document].lesson == number)
            return &history->revisions[i];
    return NULL;
}

void lesson_open(Editor *editor, int number) {
    const bool hidden = editor->view.setup.hidden;
    const bool exists = number >= 1 && number <= editor->view.lesson_count;
    const Revision *left =
        exists ? find_left_lesson(&editor->history, number) : history_latest_own(&editor->history);
    if (left) {
        document_resume(editor, left);
    } else {
        Document *document = document_open_asset(editor, FOLDER, (size_t)number - 1, true);
        document->lesson = editor->view.lesson = number;
    }
    /* A class that is predicting must not see the next answer flash by. */
    editor->view.setup.hidden |= hidden;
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
