#include "editor/run.h"

#include "editor/browser.h"
#include "editor/cameras.h"
#include "editor/clipboard.h"
#include "editor/courses.h"
#include "editor/edits.h"
#include "editor/focus.h"
#include "editor/lines.h"
#include "editor/opening.h"
#include "editor/preferences.h"
#include "editor/presenting.h"
#include "editor/questions.h"
#include "editor/recovery.h"
#include "editor/selection.h"
#include "editor/stepping.h"
#include "editor/studying.h"
#include "editor/tabs.h"
#include "scene/format/read.h"

static void toggle_menu(Editor *editor, Menu menu) {
    const bool is_open = editor->shell.overlay == OVERLAY_MENU && editor->shell.menu == menu;
    overlay_open(editor, is_open ? OVERLAY_NONE : OVERLAY_MENU);
    editor->shell.menu = menu;
    if (menu == MENU_COURSE && !is_open)
        course_mend(editor);
}

static void toggle_pin(Editor *editor) {
    Display *display = editor->display;
    const bool orbits = display_view(display)->is_spatial;
    if (display->probe && orbits) {
        editor_say(editor, "Here P cannot follow the pointer. Drag it, or free it on the Board.");
        return;
    }
    if (probe_has_z(&display->scene)) {
        probe_place(display, probe_on_floor(display), false);
        editor_commit(editor);
        editor_say(editor, "P is back on the floor.");
    }
    display->setup.pinned = !display->setup.pinned;
    probe_ensure(display);
    if (orbits)
        cameras_fit(editor);
    if (display->setup.pinned)
        return;
    display->step = 0;
    selection_set(editor, (Handle){0});
    if (editor->pause.is_in_picture)
        hover_move(editor, display->pointer, true);
}

static void show_view(Editor *editor, int view) {
    editor->display->setup.view = view;
    editor->shell.scrolls[SCROLL_PANEL] = 0;
    selection_set(editor, (Handle){0});
    editor->display->hot = (Handle){0};
    focus_mend(editor);
    /* The home view stays as it was left. The others catch up with the scene. */
    if (view != HOME_VIEW && !display_viewport(editor->display)->is_moved)
        cameras_fit(editor);
}

static void run_exhibit_command(Editor *editor, Action action) {
    Display *display = editor->display;
    Change change = {.display = display,
                     .setup = &display->setup,
                     .state = editor->exhibit_states[table_row(display)]};
    action.handler(&change, action.argument);
    topic_open(editor, change.topic, true);
    const Vocabulary vocabulary = table_vocabulary();
    Buffer *text = &change.example_text, error = {0};
    Scene scene;
    if (change.example &&
        scene_parse(&vocabulary, "example", text->bytes, text->length, &scene, &error))
        open_scene(editor, scene, change.example);
    editor_complain(editor, &error);
    buffer_free(text);
}

static void run(Editor *editor, Action action) {
    const Command command = command_of(action);
    const int argument = action.argument;
    const Tabs tabs = table_tabs(editor->display);
    Display *display = editor->display;
    Setup *setup = &display->setup;
    switch (command) {
    case COMMAND_CONTINUE:
        course_open_lesson(editor, course_to_continue(&editor->shell.course), AT_LAST_PLACE);
        break;
    case COMMAND_LESSON: course_open_lesson(editor, argument, AT_LAST_PLACE); break;
    case COMMAND_OWN_SCENE: document_show(editor, editor->own); break;
    case COMMAND_BUILT_IN_COURSE:
        course_use_built_in(editor);
        toggle_menu(editor, MENU_COURSE);
        break;
    case COMMAND_CLEAR_PROGRESS: question_ask(editor, QUESTION_CLEAR_PROGRESS); break;
    case COMMAND_COURSE: toggle_menu(editor, MENU_COURSE); break;
    case COMMAND_NEXT_PAGE:
    case COMMAND_PREVIOUS_PAGE:
        course_turn_page(editor, command == COMMAND_NEXT_PAGE ? 1 : -1);
        break;
    case COMMAND_NEXT_LESSON:
    case COMMAND_PREVIOUS_LESSON:
        course_turn_lesson(editor, command == COMMAND_NEXT_LESSON ? 1 : -1);
        break;
    case COMMAND_PAGE: study_turn_to(editor, (size_t)argument, 1); break;
    case COMMAND_CHECK:
        if (!study_check(editor))
            course_turn_page(editor, 1);
        break;
    case COMMAND_PICK: study_pick(editor, argument); break;
    case COMMAND_TYPE_ANSWER: editor->shell.is_answering = true; break;
    case COMMAND_HINT: study_show_hint(editor); break;
    case COMMAND_SHOW_ME: study_show_me(editor); break;
    case COMMAND_FULL_WORKING: study_toggle_panel(editor); break;

    case COMMAND_NEW: open_scene(editor, (Scene){0}, 0); break;
    case COMMAND_OPEN: question_ask(editor, QUESTION_OPEN); break;
    case COMMAND_RELOAD: course_reload(editor); break;
    case COMMAND_SAVE: question_save(editor); break;
    case COMMAND_SAVE_AS: question_ask(editor, QUESTION_SAVE_AS); break;
    case COMMAND_EXPORT: question_ask(editor, QUESTION_EXPORT); break;
    case COMMAND_EXPORT_PICTURE: question_ask(editor, QUESTION_EXPORT_PICTURE); break;
    case COMMAND_COPY_LINK: browser_copy_link(editor); break;
    case COMMAND_RESTORE: recovery_restore(editor); break;
    case COMMAND_DISCARD_RECOVERED: recovery_discard(editor); break;
    case COMMAND_QUIT: question_close_window(editor); break;

    case COMMAND_ADD_TRIANGLE: edit_add_shape(editor, KEYWORD_TRIANGLE); break;
    case COMMAND_ADD_POLYGON: edit_add_shape(editor, KEYWORD_POLYGON); break;
    case COMMAND_ADD_VERTEX: edit_add_vertex(editor); break;
    case COMMAND_ADD_LINE: lines_add(editor, lines_next_place(editor)); break;
    case COMMAND_ADD_ANOTHER_LINE: lines_add(editor, scene_line_count(&display->scene)); break;
    case COMMAND_ADD_WINDOW: lines_add_window(editor); break;

    case COMMAND_UNDO:
    case COMMAND_REDO: document_undo(editor, command == COMMAND_UNDO); break;
    case COMMAND_COPY: clipboard_copy(editor); break;
    case COMMAND_PASTE: clipboard_ask_and_paste(editor); break;
    case COMMAND_KEEP_CUT: edit_keep_cut(editor); break;
    case COMMAND_FLIP: lines_flip(editor, argument); break;
    case COMMAND_LINE_EARLIER:
    case COMMAND_LINE_LATER:
        lines_reorder(editor, argument, command == COMMAND_LINE_EARLIER);
        break;
    case COMMAND_DELETE_LINE: lines_delete(editor, argument); break;
    case COMMAND_REVERSE:
        scene_reverse_shape(&editor->display->scene, setup->focus - 1);
        editor_commit(editor);
        break;
    case COMMAND_TYPE: question_ask(editor, QUESTION_COORDINATES); break;
    case COMMAND_DELETE: edit_delete(editor); break;
    case COMMAND_SELECT_NEXT:
    case COMMAND_SELECT_PREVIOUS: selection_cycle(editor, command == COMMAND_SELECT_NEXT); break;
    case COMMAND_RESET:
        (scene_is_guided(&display->scene) ? study_restart_page : document_reset)(editor);
        break;

    case COMMAND_STEP_ON:
    case COMMAND_STEP_BACK: stepping_step(editor, command == COMMAND_STEP_ON); break;
    case COMMAND_STAGE_ON:
    case COMMAND_STAGE_BACK: stepping_stage(editor, command == COMMAND_STAGE_ON); break;
    case COMMAND_PLAY: stepping_toggle_play(editor); break;
    case COMMAND_STOP_STEPPING: focus_stop_stepping(editor); break;
    case COMMAND_COPY_CODE:
        editor->host.copy_text(editor->host.context, editor_steps(editor).listing->program);
        editor_say(editor, "Copied the code, with helpers in plain doubles.");
        break;
    case COMMAND_PIN: toggle_pin(editor); break;
    case COMMAND_HIDE: setup->hidden = !setup->hidden; break;
    case COMMAND_NEXT_TOPIC: topic_open_index(editor, tabs.shown + 1); break;
    case COMMAND_TOPIC: topic_open_index(editor, argument); break;
    case COMMAND_EXHIBIT: run_exhibit_command(editor, action); break;

    case COMMAND_VIEW: show_view(editor, argument); break;
    case COMMAND_FIT: cameras_fit(editor); break;
    case COMMAND_ZOOM_IN:
    case COMMAND_ZOOM_OUT:
        cameras_zoom(editor, box_centre(editor_camera(editor)->box),
                     command == COMMAND_ZOOM_IN ? 1.25 : 0.8);
        break;
    case COMMAND_FLIP_Y: setup->y_down = !setup->y_down; break;
    case COMMAND_THEME: preferences_switch_theme(editor); break;
    case COMMAND_LARGER_TEXT:
    case COMMAND_SMALLER_TEXT:
        preferences_resize_text(editor, command == COMMAND_LARGER_TEXT);
        break;
    case COMMAND_FULL_SCREEN: editor->full_screen = !editor->full_screen; break;
    case COMMAND_PRESENT: presentation_toggle(editor); break;
    case COMMAND_ALL_MENUS: toggle_menu(editor, MENU_ALL); break;
    case COMMAND_MENU: toggle_menu(editor, (Menu)argument); break;
    case COMMAND_HELP:
        overlay_open(editor, editor->shell.overlay == OVERLAY_HELP ? OVERLAY_NONE : OVERLAY_HELP);
        break;
    case COMMAND_OPEN_ROW: question_open_row(editor, argument); break;
    case COMMAND_ANSWER: question_answer(editor, (Answer)argument); break;
    case COMMAND_NONE:
    case COMMAND_SCROLL:
    case COMMAND_COUNT: break;
    }
}

void command_run(Editor *editor, Action action) {
    const Command command = command_of(action);
    if (editor->shell.unavailable[command])
        return;
    /* Commands that pan, zoom or add rely on the cameras being in step with the window. */
    editor_arrange(editor);
    if (editor->shell.overlay == OVERLAY_MENU && command != COMMAND_MENU &&
        command != COMMAND_ALL_MENUS && command != COMMAND_COURSE)
        editor->shell.overlay = OVERLAY_NONE;
    if (!presentation_run(editor, command))
        run(editor, action);
    hover_keep(editor);
}
