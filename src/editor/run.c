/* What each command of the table does, and when it can. */
#include "base/memory.h"
#include "editor/parts.h"
#include "views/epsilon.h"
#include "views/gallery.h"

#include <string.h>

void commands_update_availability(Editor *editor) {
    const History *history = &editor->history;
    const Document *document = history_document(history);
    const Setup *setup = &editor->view.setup;
    const Shape *shape = focused_shape(&editor->view);
    const CutterKind cutter = scene_cutter(&editor->scene).kind;
    const bool magnifies = setup->view == VIEW_MAGNIFIER, in_3d = setup->view == VIEW_3D;
    const bool is_polygon = shape && shape->kind == SHAPE_POLYGON;
    bool *off = editor->view.unavailable;
    off[COMMAND_UNDO] = history->cursor == 0;
    off[COMMAND_REDO] = history->cursor + 1 == history->count;
    off[COMMAND_OWN_SCENE] = !document->is_borrowed;
    off[COMMAND_PREVIOUS_LESSON] = !document->lesson;
    off[COMMAND_RELOAD] = !document->path;
    off[COMMAND_RESTORE] = off[COMMAND_DISCARD_RECOVERED] = !editor->recoverable;
    off[COMMAND_ADD_VERTEX] = !is_polygon;
    off[COMMAND_REVERSE] = !shape;
    off[COMMAND_DELETE] = off[COMMAND_TYPE] = selection_target(editor).kind == HANDLE_NONE;
    off[COMMAND_KEEP_CUT] = off[COMMAND_FLIP] = cutter == CUTTER_NONE || magnifies;
    off[COMMAND_STEP_ON] = off[COMMAND_STEP_BACK] =
        !shape || magnifies || (is_polygon && cutter == CUTTER_NONE);
    off[COMMAND_PIN] = off[COMMAND_FLIP_Y] = in_3d;
    off[COMMAND_NEXT_TOPIC] = off[COMMAND_NEXT_RULE] = setup->view != VIEW_BOARD;
    off[COMMAND_MORE] = off[COMMAND_LESS] = !magnifies && !(in_3d && cutter == CUTTER_LINE);
    off[COMMAND_SWITCH_PRECISION] = !magnifies;
    off[COMMAND_NEXT_EXAMPLE] = setup->view == VIEW_BOARD || scene_lesson(&editor->scene);
    editor->view.offers_recovery = editor->recoverable && history->cursor == 0;
}

void overlay_open(Editor *editor, Overlay overlay) {
    hover_leave(editor);
    editor->view.overlay = overlay;
    editor->view.menu_row = -1;
    editor->view.scrolls[SCROLL_OVERLAY] = 0;
}

static void toggle_menu(Editor *editor, Menu menu) {
    const bool is_open = editor->view.overlay == OVERLAY_MENU && editor->view.menu == menu;
    overlay_open(editor, is_open ? OVERLAY_NONE : OVERLAY_MENU);
    editor->view.menu = menu;
}

size_t step_count(Editor *editor) {
    Study study = study_make(&editor->view, &editor->memo);
    const size_t count = study.trace.count;
    study_free(&study);
    return count;
}

static void step(Editor *editor, bool forwards) {
    ViewState *view = &editor->view;
    if (focused_shape(view)->kind == SHAPE_TRIANGLE) {
        view->has_probe = view->setup.pinned = true;
        if (view->setup.topic == TOPIC_OWNERS)
            view->setup.topic = TOPIC_SIGNS;
    }
    const size_t count = step_count(editor);
    const size_t current = view->step && view->step < count ? view->step : count;
    /* A hidden answer is revealed from its first step. */
    if (count == 0)
        view->step = 0;
    else if (view->setup.hidden || (forwards && current == count))
        view->step = 1;
    else
        view->step = forwards ? current + 1 : current - (current > 1);
    view->setup.hidden = false;
    view->scrolls[SCROLL_HEIGHTS] = -1;
    if (view->step == 1)
        view->scrolls[SCROLL_PANEL] = 0;
}

static void toggle_pin(Editor *editor) {
    ViewState *view = &editor->view;
    view->setup.pinned = !view->setup.pinned;
    view->has_probe = true;
    if (view->setup.pinned)
        return;
    view->step = 0;
    selection_set(editor, (Handle){0});
    if (editor->pause.is_in_picture)
        hover_move(editor, view->pointer, true);
}

static void show_view(Editor *editor, ViewKind kind) {
    editor->view.setup.view = kind;
    editor->view.scrolls[SCROLL_PANEL] = 0;
    selection_set(editor, (Handle){0});
    editor->view.hot = (Handle){0};
    if (kind == VIEW_MAGNIFIER)
        editor->view.step = 0;
    focus_mend(editor);
    /* The Board stays as it was left. The others catch up with the scene. */
    if (kind != VIEW_BOARD && editor->fits[kind].holds)
        framing_fit(editor, kind);
}

static void choose_topic(Editor *editor, int topic) {
    focus_on_kind(editor, SHAPE_TRIANGLE);
    editor->view.setup.topic = (Topic)(topic % TOPIC_COUNT);
    editor->view.step = 0;
}

static void set_tilt(Setup *setup, int step) {
    setup->tilt = (int)clamp(step, 0, TILT_STEPS) * TILT_STEP;
}

static void set_epsilon(Setup *setup, int step) {
    setup->epsilon = epsilon_at_step((int)clamp(step, 0, EPSILON_STEPS), setup->in_floats);
}

static void adjust(Setup *setup, int by) {
    if (setup->view == VIEW_3D)
        set_tilt(setup, setup->tilt / TILT_STEP + by);
    else
        set_epsilon(setup, epsilon_step(setup) + by);
}

static void set_precision(Setup *setup, bool in_floats) {
    const int step = epsilon_step(setup);
    setup->in_floats = in_floats;
    set_epsilon(setup, step);
}

static void resize_text(Editor *editor, bool larger) {
    static const double sizes[] = {0.75, 1, 1.25, 1.5, 1.75, 2, 2.5, 3, 4};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        const double size = sizes[larger ? i : COUNT_OF(sizes) - 1 - i];
        if (larger ? size > editor->text_scale : size < editor->text_scale) {
            editor->text_scale = size;
            return;
        }
    }
}

static void open_configuration_example(Editor *editor, int configuration) {
    Scene scene = gallery_example((hp_configuration)(configuration % CONFIGURATION_COUNT));
    document_open(editor, &scene, true);
}

static void open_float_example(Editor *editor, int which) {
    document_open_asset(editor, which ? "scenes/rough-edge" : "scenes/kettner", 0, true);
}

static void open_next_example(Editor *editor) {
    const bool in_example = history_document(&editor->history)->is_borrowed;
    if (editor->view.setup.view == VIEW_MAGNIFIER) {
        open_float_example(editor, in_example && strstr(scene_title(&editor->scene), "Kettner"));
        return;
    }
    const bool goes_on = in_example && focused_shape(&editor->view);
    open_configuration_example(
        editor,
        goes_on ? (int)memo_polygon(&editor->memo, &editor->view)->answer.split.configuration + 1
                : 0);
}

static void save_or_reload(Editor *editor, bool saves) {
    const char *path = history_document(&editor->history)->path;
    Buffer error = {0};
    if (!path)
        question_ask(editor, QUESTION_SAVE_AS);
    else if (!(saves ? document_save(editor, path, &error)
                     : document_open_file(editor, path, &error)))
        editor_complain(editor, buffer_text(&error));
    buffer_free(&error);
}

static void run(Editor *editor, Command command, int argument) {
    ViewState *view = &editor->view;
    Setup *setup = &view->setup;
    switch (command) {
    case COMMAND_NEXT_LESSON: lesson_open(editor, view->lesson + 1); break;
    case COMMAND_PREVIOUS_LESSON: lesson_open(editor, view->lesson - 1); break;
    case COMMAND_LESSON: lesson_open(editor, argument); break;
    case COMMAND_OWN_SCENE: document_resume(editor, history_latest_own(&editor->history)); break;

    case COMMAND_NEW: document_open(editor, &(Scene){0}, false); break;
    case COMMAND_OPEN: question_ask(editor, QUESTION_OPEN); break;
    case COMMAND_RELOAD:
    case COMMAND_SAVE: save_or_reload(editor, command == COMMAND_SAVE); break;
    case COMMAND_SAVE_AS: question_ask(editor, QUESTION_SAVE_AS); break;
    case COMMAND_EXPORT: question_ask(editor, QUESTION_EXPORT); break;
    case COMMAND_EXPORT_PICTURE: question_ask(editor, QUESTION_EXPORT_PICTURE); break;
    case COMMAND_RESTORE: recovery_restore(editor); break;
    case COMMAND_DISCARD_RECOVERED: recovery_discard(editor); break;
    case COMMAND_QUIT: question_close_window(editor); break;

    case COMMAND_ADD_TRIANGLE: edit_add_shape(editor, SHAPE_TRIANGLE); break;
    case COMMAND_ADD_POLYGON: edit_add_shape(editor, SHAPE_POLYGON); break;
    case COMMAND_ADD_VERTEX: edit_add_vertex(editor); break;
    case COMMAND_ADD_LINE: edit_add_line(editor); break;

    case COMMAND_UNDO:
    case COMMAND_REDO: document_undo(editor, command == COMMAND_UNDO); break;
    case COMMAND_KEEP_CUT: edit_keep_cut(editor); break;
    case COMMAND_FLIP:
        scene_set_cutter(&editor->scene, cutter_flipped(scene_cutter(&editor->scene)));
        focus_on_kind(editor, SHAPE_POLYGON);
        editor_commit(editor);
        break;
    case COMMAND_REVERSE:
        scene_reverse_shape(&editor->scene, setup->focus - 1);
        editor_commit(editor);
        break;
    case COMMAND_TYPE: question_ask(editor, QUESTION_COORDINATES); break;
    case COMMAND_DELETE: edit_delete(editor); break;
    case COMMAND_SELECT_NEXT:
    case COMMAND_SELECT_PREVIOUS: selection_cycle(editor, command == COMMAND_SELECT_NEXT); break;
    case COMMAND_RESET: document_reset(editor); break;

    case COMMAND_STEP_ON:
    case COMMAND_STEP_BACK: step(editor, command == COMMAND_STEP_ON); break;
    case COMMAND_STOP_STEPPING: view->step = 0; break;
    case COMMAND_PIN: toggle_pin(editor); break;
    case COMMAND_HIDE: setup->hidden = !setup->hidden; break;
    case COMMAND_NEXT_TOPIC: choose_topic(editor, (int)setup->topic + 1); break;
    case COMMAND_TOPIC: choose_topic(editor, argument); break;
    case COMMAND_NEXT_RULE:
        if (setup->topic == TOPIC_OWNERS)
            setup->rule = (Rule)((setup->rule + 1) % RULE_COUNT);
        choose_topic(editor, TOPIC_OWNERS);
        break;
    case COMMAND_RULE: setup->rule = (Rule)argument; break;
    case COMMAND_MORE:
    case COMMAND_LESS: adjust(setup, command == COMMAND_MORE ? 1 : -1); break;
    case COMMAND_TILT: set_tilt(setup, argument); break;
    case COMMAND_EPSILON: set_epsilon(setup, argument); break;
    case COMMAND_SWITCH_PRECISION: set_precision(setup, !setup->in_floats); break;
    case COMMAND_PRECISION: set_precision(setup, argument); break;
    case COMMAND_NEXT_EXAMPLE: open_next_example(editor); break;
    case COMMAND_CONFIGURATION_EXAMPLE: open_configuration_example(editor, argument); break;
    case COMMAND_FLOAT_EXAMPLE: open_float_example(editor, argument); break;

    case COMMAND_BOARD:
    case COMMAND_3D:
    case COMMAND_MAGNIFIER: show_view(editor, (ViewKind)(command - COMMAND_BOARD)); break;
    case COMMAND_FIT: framing_fit(editor, setup->view); break;
    case COMMAND_ZOOM_IN:
    case COMMAND_ZOOM_OUT:
        framing_zoom(editor, box_centre(editor_camera(editor)->box),
                     command == COMMAND_ZOOM_IN ? 1.25 : 0.8);
        break;
    case COMMAND_FLIP_Y: setup->y_down = !setup->y_down; break;
    case COMMAND_THEME: view->light = !view->light; break;
    case COMMAND_LARGER_TEXT:
    case COMMAND_SMALLER_TEXT: resize_text(editor, command == COMMAND_LARGER_TEXT); break;
    case COMMAND_FULL_SCREEN: editor->full_screen = !editor->full_screen; break;
    case COMMAND_ALL_MENUS: toggle_menu(editor, MENU_ALL); break;
    case COMMAND_MENU: toggle_menu(editor, (Menu)argument); break;
    case COMMAND_HELP:
        overlay_open(editor, view->overlay == OVERLAY_HELP ? OVERLAY_NONE : OVERLAY_HELP);
        break;
    case COMMAND_ANSWER: question_answer(editor, (Answer)argument); break;
    case COMMAND_NONE:
    case COMMAND_SCROLL:
    case COMMAND_COUNT: break;
    }
}

void command_run(Editor *editor, Action action) {
    const Command command = action.command;
    if (editor->view.unavailable[command])
        return;
    /* Commands that pan, zoom or add rely on the cameras being in step with the window. */
    framing_arrange(editor);
    if (editor->view.overlay == OVERLAY_MENU && command != COMMAND_MENU &&
        command != COMMAND_ALL_MENUS)
        editor->view.overlay = OVERLAY_NONE;
    run(editor, command, action.argument);
    hover_keep(editor);
}
