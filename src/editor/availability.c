#include "editor/availability.h"

#include "base/memory.h"
#include "course/study.h"
#include "editor/selection.h"
#include "editor/studying.h"

#include <string.h>

static void limit_to_scene(Editor *editor) {
    const Document *document = editor->document;
    const Display *display = editor->display;
    const View *view = display_view(display);
    const Exhibit *exhibit = display_exhibit(display);
    const Shape *shape = focused_shape(display);
    const bool is_polygon = shape && shape->written.keyword == KEYWORD_POLYGON;
    const bool has_cutter = scene_cutter(&display->scene) != NULL;
    bool *off = editor->shell.unavailable;
    off[COMMAND_UNDO] = document->history.cursor == 0 && !document->before;
    off[COMMAND_REDO] = document->history.cursor + 1 == document->history.count && !document->after;
    off[COMMAND_RELOAD] = !document->path;
    off[COMMAND_RESTORE] = off[COMMAND_DISCARD_RECOVERED] = !editor->recoverable;
    off[COMMAND_ADD_VERTEX] = !is_polygon;
    off[COMMAND_REVERSE] = !shape;
    off[COMMAND_DELETE] = off[COMMAND_TYPE] = selection_target(editor).kind == HANDLE_NONE;
    off[COMMAND_KEEP_CUT] = off[COMMAND_FLIP] = !has_cutter || !view_has_lines(view);
    off[COMMAND_STEP_ON] = off[COMMAND_COPY_CODE] =
        !shape || !exhibit->narrate || (exhibit->uses_lines && !has_cutter);
    off[COMMAND_STEP_BACK] = off[COMMAND_STEP_ON] || !display->step;
    off[COMMAND_PLAY] = off[COMMAND_STEP_ON];
    off[COMMAND_STAGE_ON] = off[COMMAND_STEP_ON] || !exhibit->stage;
    off[COMMAND_STAGE_BACK] = off[COMMAND_STEP_BACK] || !exhibit->stage;
    off[COMMAND_LINE_EARLIER] = off[COMMAND_LINE_LATER] =
        off[COMMAND_FLIP] || scene_line_count(&display->scene) < 2;
    off[COMMAND_PIN] = !view_has_free_probe(view) && !exhibit->uses_probe;
    off[COMMAND_FLIP_Y] = view->is_spatial;
    off[COMMAND_NEXT_TOPIC] = !shape || !exhibit->topics;
}

static void limit_to_course(Editor *editor) {
    const Display *display = editor->display;
    const Course *course = &editor->shell.course;
    const bool is_guided = scene_is_guided(&display->scene),
               is_at_work = is_guided && !page_is_done(display);
    bool *off = editor->shell.unavailable;
    off[COMMAND_OWN_SCENE] = !document_is_built_in(editor->document);
    off[COMMAND_BUILT_IN_COURSE] = !course->folder;
    off[COMMAND_CLEAR_PROGRESS] = !course->current;
    off[COMMAND_NEXT_LESSON] = off[COMMAND_PREVIOUS_LESSON] = !display->lesson;
    off[COMMAND_NEXT_PAGE] = is_guided && !study_has_next_page(display);
    off[COMMAND_PREVIOUS_PAGE] = !display->lesson && display->study.page == 0;
    off[COMMAND_CHECK] = !is_guided;
    off[COMMAND_PICK] = !question_is_open(display);
    off[COMMAND_SHOW_ME] =
        !is_at_work || !(question_is_open(display) || display_page(display)->move_count);
    off[COMMAND_HINT] = !is_at_work || display->study.shows_hint || !study_has_hint(editor);
    off[COMMAND_FULL_WORKING] = !is_guided || is_at_work ||
                                page_shows(display_page(display), SHOW_PANEL) ||
                                page_shows(display_page(display), SHOW_CODE);
}

/* A page's figure is its author's, and an open question must not be given away. */
static void limit_to_page(Editor *editor) {
    static const Command never[] = {
        COMMAND_ADD_TRIANGLE, COMMAND_ADD_POLYGON,      COMMAND_ADD_VERTEX,
        COMMAND_ADD_LINE,     COMMAND_ADD_ANOTHER_LINE, COMMAND_ADD_WINDOW,
        COMMAND_KEEP_CUT,     COMMAND_LINE_EARLIER,     COMMAND_LINE_LATER,
        COMMAND_DELETE,       COMMAND_DELETE_LINE,      COMMAND_PIN,
        COMMAND_HIDE,         COMMAND_NEXT_TOPIC};
    static const Command once_answered[] = {COMMAND_VIEW,  COMMAND_STEP_ON,   COMMAND_STAGE_ON,
                                            COMMAND_PLAY,  COMMAND_COPY_CODE, COMMAND_EXHIBIT,
                                            COMMAND_FLIP_Y};
    const Display *display = editor->display;
    bool *off = editor->shell.unavailable;
    for (size_t i = 0; i < COUNT_OF(never); i++)
        off[never[i]] = true;
    for (size_t i = 0; i < COUNT_OF(once_answered); i++)
        off[once_answered[i]] |= question_is_open(display);
    off[COMMAND_FLIP] |= !study_may_drag(display, (Handle){HANDLE_LINE, 0, 0});
    off[COMMAND_REVERSE] |= !(display_page(display)->drags >> DRAG_CORNERS & 1);
    off[COMMAND_TYPE] |= selection_target(editor).kind == HANDLE_GRIP;
    off[COMMAND_SELECT_NEXT] = off[COMMAND_SELECT_PREVIOUS] =
        !display_page(display)->drags && !display_page(display)->goal_count;
}

void commands_update_availability(Editor *editor) {
    Shell *shell = &editor->shell;
    memset(shell->unavailable, 0, sizeof shell->unavailable);
    limit_to_scene(editor);
    limit_to_course(editor);
    if (scene_is_guided(&editor->display->scene))
        limit_to_page(editor);
    shell->offers_recovery =
        editor->recoverable && shell->unavailable[COMMAND_UNDO] && !editor->display->lesson;
    shell->invites = !shell->course.current && !shell->course.folder && !editor->document->source &&
                     !editor->document->before && !editor->display->lesson;
}
