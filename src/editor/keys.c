/* Where a key goes: to a drag, an overlay, the selection or the command table. */
#include "editor/parts.h"
#include "scene/magnifier.h"
#include "views/chrome.h"

#include <ctype.h>

static const double SCROLL_DISTANCE = 56, PAN_DISTANCE = 48, ORBIT_RADIANS = M_PI / 24;

static bool is_arrow(int key) {
    return key >= KEY_LEFT && key <= KEY_DOWN;
}

static void press_in_dialog(Editor *editor, int key, unsigned modifiers) {
    Dialog *dialog = &editor->view.dialog;
    if (key == KEY_ENTER)
        question_answer(editor, ANSWER_YES);
    else if (dialog->has_field)
        field_press(&dialog->field, key, modifiers);
    else if (key == 'd' && dialog->discard)
        question_answer(editor, ANSWER_DISCARD);
}

static void press_in_menu(Editor *editor, int key, unsigned modifiers) {
    ViewState *view = &editor->view;
    Action rows[MENU_ROW_LIMIT];
    const int count = menu_rows(view, rows);
    if (key == KEY_UP || key == KEY_DOWN) {
        view->menu_row = key == KEY_DOWN ? (view->menu_row + 1) % count
                                         : (view->menu_row > 0 ? view->menu_row : count) - 1;
        view->scrolls[SCROLL_OVERLAY] = -1;
    } else if (is_arrow(key)) {
        const int menus = MENU_ALL, next = (int)view->menu + (key == KEY_RIGHT ? 0 : menus - 2);
        command_run(editor, (Action){COMMAND_MENU, next % menus + 1});
    } else if (key == KEY_ENTER && view->menu_row >= 0) {
        command_run(editor, rows[view->menu_row]);
    } else if (key != KEY_ENTER) {
        command_run(editor, (Action){command_for_key(key, modifiers), 0});
    }
}

static void press_in_help(Editor *editor, int key, unsigned modifiers) {
    const Command command = command_for_key(key, modifiers);
    if (key == KEY_UP || key == KEY_DOWN || key == KEY_PAGE_UP || key == KEY_PAGE_DOWN) {
        const double distance = SCROLL_DISTANCE * (is_arrow(key) ? 1 : 4);
        scroll_by(editor, SCROLL_OVERLAY,
                  key == KEY_UP || key == KEY_PAGE_UP ? -distance : distance);
    } else if (command != COMMAND_NONE) {
        /* A key read in the help can be tried at once. */
        editor->view.overlay = OVERLAY_NONE;
        if (command != COMMAND_HELP && key != KEY_ENTER)
            command_run(editor, (Action){command, 0});
    }
}

static void look_around(Editor *editor, Point direction) {
    ViewState *view = &editor->view;
    const Camera *camera = editor_camera(editor);
    if (view->setup.view == VIEW_BOARD) {
        framing_pan(editor, (Point){-direction.x * PAN_DISTANCE, direction.y * PAN_DISTANCE});
    } else if (view->setup.view == VIEW_3D) {
        framing_orbit(editor, camera->yaw + direction.x * ORBIT_RADIANS,
                      camera->pitch + direction.y * ORBIT_RADIANS);
    } else {
        view->cell_x = (int)clamp(view->cell_x + direction.x, 0, MAGNIFIER_SIZE - 1);
        view->cell_y = (int)clamp(view->cell_y + (view->setup.y_down ? -direction.y : direction.y),
                                  0, MAGNIFIER_SIZE - 1);
    }
}

/* Returns false for a plain left or right, which the command table has. */
static bool press_arrow(Editor *editor, int key, unsigned modifiers) {
    const ViewState *view = &editor->view;
    const Point direction = {(key == KEY_RIGHT) - (key == KEY_LEFT),
                             (key == KEY_UP) - (key == KEY_DOWN)};
    const bool mirrored = editor_camera(editor)->y_down;
    if (view->selected.kind != HANDLE_NONE && (view->nudging || modifiers))
        selection_nudge(editor,
                        modifiers & CTRL
                            ? (hp_vec3){0, 0, direction.y}
                            : (hp_vec3){direction.x, mirrored ? -direction.y : direction.y, 0},
                        modifiers & ALT);
    else if (modifiers)
        look_around(editor, direction);
    else if (direction.y != 0)
        scroll_by(editor,
                  editor_frame(editor)->scrolls[SCROLL_PANEL].limit > 0 ? SCROLL_PANEL
                                                                        : SCROLL_HEIGHTS,
                  -direction.y * SCROLL_DISTANCE);
    else
        return false;
    return true;
}

static void escape(Editor *editor) {
    ViewState *view = &editor->view;
    if (editor->gesture.kind != GESTURE_NONE)
        gesture_cancel(editor);
    else if (view->overlay != OVERLAY_NONE)
        question_answer(editor, ANSWER_CANCEL);
    else if (view->selected.kind != HANDLE_NONE)
        selection_set(editor, (Handle){0});
    else if (view->step)
        view->step = 0;
    else
        editor->full_screen = false;
}

static void press(Editor *editor, int key, unsigned modifiers) {
    const Overlay overlay = editor->view.overlay;
    if (key == KEY_ESCAPE)
        escape(editor);
    else if (editor->gesture.kind != GESTURE_NONE)
        return;
    else if (overlay == OVERLAY_DIALOG)
        press_in_dialog(editor, key, modifiers);
    else if (overlay == OVERLAY_MENU)
        press_in_menu(editor, key, modifiers);
    else if (overlay == OVERLAY_HELP)
        press_in_help(editor, key, modifiers);
    else if (!is_arrow(key) || !press_arrow(editor, key, modifiers))
        command_run(editor, (Action){command_for_key(key, modifiers), 0});
}

/* A held key must not answer the question that it raised, or delete one shape after another. */
static bool may_repeat(const ViewState *view, int key, unsigned modifiers) {
    const Command command = command_for_key(key, modifiers);
    if (view->overlay == OVERLAY_DIALOG)
        return view->dialog.has_field && key != KEY_ENTER;
    return is_arrow(key) || key == KEY_TAB || command == COMMAND_UNDO || command == COMMAND_REDO;
}

void keys_handle(Editor *editor, const Event *event) {
    ViewState *view = &editor->view;
    const bool was_typing = view->overlay == OVERLAY_DIALOG;
    const bool ignores_text = editor->ignores_text;
    editor->ignores_text = false;
    if (event->kind == EVENT_KEY) {
        if (!event->repeats || may_repeat(view, event->key, event->modifiers))
            press(editor, event->key, event->modifiers);
        editor->ignores_text = !was_typing && event->key < KEY_LEFT && !event->modifiers;
    } else if (was_typing) {
        if (view->dialog.has_field && !ignores_text)
            field_insert(&view->dialog.field, event->text);
    } else if (event->kind == EVENT_TEXT) {
        /* Letters and Space have come as keys already. */
        const unsigned char character = (unsigned char)event->text[0];
        if (ispunct(character) || isdigit(character))
            press(editor, character, 0);
    }
}
