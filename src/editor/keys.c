#include "editor/keys.h"

#include "editor/browsing.h"
#include "editor/cameras.h"
#include "editor/pointer.h"
#include "editor/questions.h"
#include "editor/run.h"
#include "editor/selection.h"
#include "shell/menu.h"

#include <ctype.h>
#include <string.h>

static const double SCROLL_DISTANCE = 56, PAN_DISTANCE = 48, ORBIT_RADIANS = M_PI / 24;

static bool is_arrow(int key) {
    return !point_equal(arrow_direction(key), (Point){0, 0});
}

static Action action_of(const Editor *editor, int key, unsigned modifiers) {
    return action_for_key(&editor->shell, editor->display, key, modifiers);
}

static void press_in_dialog(Editor *editor, int key, unsigned modifiers) {
    Dialog *dialog = &editor->shell.dialog;
    if (key == KEY_ENTER)
        question_answer(editor, ANSWER_YES);
    else if (dialog->has_files)
        browsing_press(editor, key, modifiers);
    else if (dialog->has_field)
        field_press(&dialog->field, key, modifiers);
    else if (key == dialog->discard_key && !modifiers && dialog->discard)
        question_answer(editor, ANSWER_DISCARD);
}

static void press_in_menu(Editor *editor, int key, unsigned modifiers) {
    Entry rows[ENTRY_LIMIT];
    const int count = menu_rows(&editor->shell, editor->display, rows);
    if (key == KEY_UP || key == KEY_DOWN) {
        editor->shell.menu_row =
            key == KEY_DOWN ? (editor->shell.menu_row + 1) % count
                            : (editor->shell.menu_row > 0 ? editor->shell.menu_row : count) - 1;
        editor->shell.scrolls[SCROLL_OVERLAY] = -1;
    } else if (is_arrow(key)) {
        const int menus = MENU_ALL,
                  next = (int)editor->shell.menu + (key == KEY_RIGHT ? 0 : menus - 2);
        command_run(editor, (Action){"menu", next % menus + 1, NULL});
    } else if (key == KEY_ENTER && editor->shell.menu_row >= 0) {
        if (rows[editor->shell.menu_row].is_available)
            command_run(editor, rows[editor->shell.menu_row].action);
    } else if (key == KEY_ENTER && editor->shell.menu == MENU_COURSE) {
        command_run(editor, (Action){.command = "continue"});
    } else if (key != KEY_ENTER) {
        command_run(editor, action_of(editor, key, modifiers));
    }
}

static void press_in_help(Editor *editor, int key, unsigned modifiers) {
    const Command command = command_of(action_of(editor, key, modifiers));
    if (key == KEY_UP || key == KEY_DOWN || key == KEY_PAGE_UP || key == KEY_PAGE_DOWN) {
        const double distance = SCROLL_DISTANCE * (is_arrow(key) ? 1 : 4);
        scroll_by(editor, SCROLL_OVERLAY,
                  key == KEY_UP || key == KEY_PAGE_UP ? -distance : distance);
    } else if (command != COMMAND_NONE) {
        /* A key read in the help can be tried at once. */
        editor->shell.overlay = OVERLAY_NONE;
        if (command != COMMAND_HELP && key != KEY_ENTER)
            command_run(editor, action_of(editor, key, modifiers));
    }
}

static bool is_answering(const Editor *editor) {
    return editor->shell.is_answering && editor->shell.overlay == OVERLAY_NONE;
}

/* Characters come as text. Returns false for a key that is no business of the field's. */
static bool press_in_answer(Editor *editor, int key, unsigned modifiers) {
    const bool edits = key == KEY_LEFT || key == KEY_RIGHT || key == KEY_END ||
                       (key == KEY_HOME && *editor->shell.answer.text) || key == KEY_BACKSPACE ||
                       key == KEY_DELETE || (key < KEY_LEFT && (!(modifiers & CTRL) || key == 'a'));
    if (edits)
        field_press(&editor->shell.answer, key, modifiers);
    return edits;
}

static void look_around(Editor *editor, int key) {
    const Handler own = display_exhibit(editor->display)->press_arrow;
    const Camera *camera = editor_camera(editor);
    const Point by = arrow_direction(key);
    if (own)
        command_run(editor, exhibit_action(own, key));
    else if (camera->orbits)
        cameras_orbit(editor, camera->yaw + by.x * ORBIT_RADIANS,
                      camera->pitch + by.y * ORBIT_RADIANS);
    else
        cameras_pan(editor, (Point){-by.x * PAN_DISTANCE, by.y * PAN_DISTANCE});
}

/* Returns false for a left or right that the command table has. */
static bool press_arrow(Editor *editor, int key, unsigned modifiers) {
    const Display *display = editor->display;
    const Point direction = arrow_direction(key);
    const bool mirrored = editor_camera(editor)->y_down;
    if (display->selected.kind != HANDLE_NONE && (display->nudging || modifiers))
        selection_nudge(editor,
                        modifiers & CTRL
                            ? (hp_vec3){0, 0, direction.y}
                            : (hp_vec3){direction.x, mirrored ? -direction.y : direction.y, 0},
                        modifiers & ALT);
    else if (modifiers && command_of(action_of(editor, key, modifiers)) == COMMAND_NONE)
        look_around(editor, key);
    else if (direction.y != 0)
        scroll_by(editor,
                  editor_draw(editor)->scrolls[SCROLL_PANEL].limit > 0 ? SCROLL_PANEL : SCROLL_LIST,
                  -direction.y * SCROLL_DISTANCE);
    else
        return false;
    return true;
}

static void escape(Editor *editor) {
    Display *display = editor->display;
    if (editor->gesture.kind != GESTURE_NONE)
        gesture_cancel(editor);
    else if (editor->shell.overlay != OVERLAY_NONE)
        question_answer(editor, ANSWER_CANCEL);
    else if (editor->shell.is_presenting)
        command_run(editor, (Action){.command = "present"});
    else if (editor->shell.is_answering)
        editor->shell.is_answering = false;
    else if (display->selected.kind != HANDLE_NONE)
        selection_set(editor, (Handle){0});
    else if (display->step)
        command_run(editor, (Action){.command = "stop-stepping"});
    else
        editor->full_screen = false;
}

static void press(Editor *editor, int key, unsigned modifiers) {
    const Overlay overlay = editor->shell.overlay;
    if (key == KEY_ESCAPE)
        escape(editor);
    else if (editor->gesture.kind != GESTURE_NONE ||
             (is_answering(editor) && press_in_answer(editor, key, modifiers)))
        return;
    else if (overlay == OVERLAY_DIALOG)
        press_in_dialog(editor, key, modifiers);
    else if (overlay == OVERLAY_MENU)
        press_in_menu(editor, key, modifiers);
    else if (overlay == OVERLAY_HELP)
        press_in_help(editor, key, modifiers);
    else if (!is_arrow(key) || !press_arrow(editor, key, modifiers))
        command_run(editor, action_of(editor, key, modifiers));
}

/* A held key must not answer the question that it raised, or delete one shape after another. */
static bool may_repeat(const Editor *editor, int key, unsigned modifiers) {
    const Command command = command_of(action_of(editor, key, modifiers));
    if (editor->shell.overlay == OVERLAY_DIALOG)
        return editor->shell.dialog.has_field && key != KEY_ENTER;
    return (is_answering(editor) && (key == KEY_BACKSPACE || key == KEY_DELETE)) || is_arrow(key) ||
           key == KEY_TAB || command == COMMAND_UNDO || command == COMMAND_REDO;
}

static bool starts_answer(const Editor *editor, unsigned char character) {
    const bool has_field = editor->shell.key.form != FORM_CHOICE && !editor->shell.is_presenting;
    return question_is_open(editor->display) && editor->shell.overlay == OVERLAY_NONE &&
           (isdigit(character) || (has_field && character && strchr("+-(.", character)));
}

/* It picks a choice, or takes the keyboard back to the field. */
static void start_answer(Editor *editor, const char *text) {
    editor->shell.is_answering = editor->shell.key.form != FORM_CHOICE;
    if (editor->shell.is_answering)
        field_insert(&editor->shell.answer, text);
    else if (*text != '0')
        command_run(editor, (Action){"pick", *text - '1', NULL});
}

void keys_handle(Editor *editor, const Event *event) {
    const bool was_typing = editor->shell.overlay == OVERLAY_DIALOG || is_answering(editor);
    const bool ignores_text = editor->ignores_text;
    editor->ignores_text = false;
    if (event->kind == EVENT_KEY) {
        if (!event->repeats || may_repeat(editor, event->key, event->modifiers))
            press(editor, event->key, event->modifiers);
        editor->ignores_text = !was_typing && event->key < KEY_LEFT && !event->modifiers;
    } else if (was_typing) {
        editor->shell.menu_row = -1;
        if (!ignores_text && (is_answering(editor) || editor->shell.dialog.has_field))
            field_insert(is_answering(editor) ? &editor->shell.answer : &editor->shell.dialog.field,
                         event->text);
    } else {
        /* Letters and Space have come as keys already. */
        const unsigned char character = (unsigned char)event->text[0];
        if (starts_answer(editor, character))
            start_answer(editor, event->text);
        else if (ispunct(character) || isdigit(character))
            press(editor, character, 0);
    }
}
