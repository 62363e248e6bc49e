/* Deciding who gets a key: a field, a dialog, a menu, the help, the selection or a command.
 *
 * A key that types something arrives twice, as an EVENT_KEY and then as an EVENT_TEXT. Letters are
 * taken as keys. Digits and punctuation are taken as text, since which key makes them, and whether
 * it needs Shift, depends on the keyboard. */
#include "editor/keys.h"

#include "editor/commands.h"
#include "editor/dialogs.h"
#include "editor/pointer.h"
#include "editor/view.h"
#include "shell/menu.h"

#include <ctype.h>
#include <string.h>

static const double PAN_DISTANCE = 48, ORBIT_RADIANS = M_PI / 24;

/* Its command is NULL if the key does nothing now. Two commands may have the same key, but are
 * never enabled together. */
static Action action_for_key(const Shell *shell, int key, unsigned modifiers) {
    if (key < KEY_LEFT && ispunct(key))
        modifiers &= ~(unsigned)SHIFT;
    for (int i = shell->entry_count; key && i-- > 0;)
        if (shell->entries[i].is_available && entry_has_key(&shell->entries[i], key, modifiers))
            return shell->entries[i].action;
    return (Action){0};
}

static void press_in_menu(Editor *editor, int key, unsigned modifiers) {
    Shell *shell = &editor->shell;
    Entry rows[ENTRY_LIMIT];
    const int count = menu_rows(shell, editor->display, rows);
    const Action action = action_for_key(shell, key, modifiers);
    if (key == KEY_UP || key == KEY_DOWN) {
        shell->menu_row = key == KEY_DOWN ? (shell->menu_row + 1) % count
                                          : (shell->menu_row > 0 ? shell->menu_row : count) - 1;
        shell->scrolls[SCROLL_OVERLAY] = -1;
    } else if (key_is_arrow(key)) {
        /* The menus from 1 to MENU_ALL make a ring. */
        const int next = (int)shell->menu + (key == KEY_RIGHT ? 0 : MENU_ALL - 2);
        command_run(editor, (Action){"menu", next % MENU_ALL + 1, NULL});
    } else if (key == KEY_ENTER) {
        if (shell->menu_row >= 0 && rows[shell->menu_row].is_available)
            command_run(editor, rows[shell->menu_row].action);
        else if (shell->menu_row < 0 && shell->menu == MENU_COURSE)
            command_run(editor, (Action){.command = "continue"});
    } else {
        command_run(editor, action);
    }
}

static void press_in_help(Editor *editor, int key, unsigned modifiers) {
    const Action action = action_for_key(&editor->shell, key, modifiers);
    if (key == KEY_UP || key == KEY_DOWN || key == KEY_PAGE_UP || key == KEY_PAGE_DOWN) {
        const double distance = SCROLL_DISTANCE * (key_is_arrow(key) ? 1 : 4);
        scroll_by(editor, SCROLL_OVERLAY,
                  key == KEY_UP || key == KEY_PAGE_UP ? -distance : distance);
    } else if (action.command) {
        /* A key read in the help can be tried at once. */
        editor->shell.overlay = OVERLAY_NONE;
        if (!action_is(action, "help") && key != KEY_ENTER)
            command_run(editor, action);
    }
}

static bool is_answering(const Shell *shell) {
    return shell->is_answering && shell->overlay == OVERLAY_NONE;
}

/* Returns false for a key that the field has no use for. */
static bool press_in_answer(Field *answer, int key, unsigned modifiers) {
    const bool edits = key == KEY_LEFT || key == KEY_RIGHT || key == KEY_END ||
                       (key == KEY_HOME && *answer->text) || key == KEY_BACKSPACE ||
                       key == KEY_DELETE || (key < KEY_LEFT && (!(modifiers & CTRL) || key == 'a'));
    if (edits)
        field_press(answer, key, modifiers);
    return edits;
}

/* An arrow moves the selection, or the camera, or scrolls, or else is a command's key. */
static void press_arrow(Editor *editor, int key, unsigned modifiers) {
    Display *display = editor->display;
    const Camera *camera = display_camera(display);
    const Point by = arrow_direction(key);
    const Action action = action_for_key(&editor->shell, key, modifiers);
    const Handler own = exhibit_handler(display_exhibit(display), ON_SHIFT_ARROW);
    if (display->selected.kind != HANDLE_NONE && (display->nudging || modifiers & (CTRL | ALT))) {
        const hp_vec3 direction = modifiers & CTRL
                                      ? (hp_vec3){0, 0, by.y}
                                      : (hp_vec3){by.x, camera->y_down ? -by.y : by.y, 0};
        editor_commit(editor, selection_nudge(editor->documents.shown, direction, modifiers & ALT));
        hover_keep(&editor->pointer.hover, display);
    } else if (action.command || (!modifiers && by.y == 0)) {
        command_run(editor, action);
    } else if (modifiers && own) {
        command_run(editor, exhibit_action(own, key));
    } else if (modifiers && camera->orbits) {
        view_orbit(display, camera->yaw + by.x * ORBIT_RADIANS,
                   camera->pitch + by.y * ORBIT_RADIANS);
    } else if (modifiers) {
        view_pan(display, (Point){-by.x * PAN_DISTANCE, by.y * PAN_DISTANCE});
    } else {
        const bool panel_scrolls = editor_draw(editor)->scrolls[SCROLL_PANEL].limit > 0;
        scroll_by(editor, panel_scrolls ? SCROLL_PANEL : SCROLL_LIST, -by.y * SCROLL_DISTANCE);
    }
}

/* Esc ends one thing at a time, the innermost first. */
static void escape(Editor *editor) {
    Display *display = editor->display;
    if (gesture_is_under_way(&editor->pointer))
        gesture_cancel(&editor->pointer.gesture, editor->documents.shown);
    else if (editor->shell.overlay != OVERLAY_NONE)
        dialog_answer(editor, ANSWER_CANCEL);
    else if (editor->shell.is_presenting)
        command_run(editor, (Action){.command = "present"});
    else if (editor->shell.is_answering)
        editor->shell.is_answering = false;
    else if (display->selected.kind != HANDLE_NONE)
        selection_set(display, (Handle){0});
    else if (display->step)
        command_run(editor, (Action){.command = "stop-stepping"});
    else
        editor->window.is_full_screen = false;
}

static void press(Editor *editor, int key, unsigned modifiers) {
    Shell *shell = &editor->shell;
    if (key == KEY_ESCAPE)
        escape(editor);
    else if (gesture_is_under_way(&editor->pointer) ||
             (is_answering(shell) && press_in_answer(&shell->answer, key, modifiers)))
        return;
    else if (shell->overlay == OVERLAY_DIALOG)
        dialog_press(editor, key, modifiers);
    else if (shell->overlay == OVERLAY_MENU)
        press_in_menu(editor, key, modifiers);
    else if (shell->overlay == OVERLAY_HELP)
        press_in_help(editor, key, modifiers);
    else if (key_is_arrow(key))
        press_arrow(editor, key, modifiers);
    else
        command_run(editor, action_for_key(shell, key, modifiers));
}

/* A held key must not answer the dialog that it opened, or delete one shape after another. */
static bool may_repeat(const Shell *shell, int key, unsigned modifiers) {
    if (shell->overlay == OVERLAY_DIALOG)
        return shell->dialog.has_field && key != KEY_ENTER;
    return (is_answering(shell) && (key == KEY_BACKSPACE || key == KEY_DELETE)) ||
           key_is_arrow(key) || command_repeats(action_for_key(shell, key, modifiers));
}

/* Text while no field has the keyboard. If a question is open, a digit picks a choice, and the
 * start of a number takes the keyboard back to the answer's field. */
static void type_outside_field(Editor *editor, const char *text) {
    Shell *shell = &editor->shell;
    const unsigned char character = (unsigned char)*text;
    const bool has_field = shell->key.form != FORM_CHOICE;
    const bool is_answer = question_is_open(editor->display) && shell->overlay == OVERLAY_NONE &&
                           (isdigit(character) || (has_field && !shell->is_presenting &&
                                                   character && strchr("+-(.", character)));
    if (is_answer && has_field) {
        shell->is_answering = true;
        field_insert(&shell->answer, text);
    } else if (is_answer) {
        if (character != '0')
            command_run(editor, (Action){"pick", character - '1', NULL});
    } else if (ispunct(character) || isdigit(character)) {
        press(editor, character, 0);
    }
}

void keys_handle(Editor *editor, const Event *event) {
    Shell *shell = &editor->shell;
    const bool was_typing = shell->overlay == OVERLAY_DIALOG || is_answering(shell);
    const bool ignores_text = editor->dialogs.ignores_text;
    editor->dialogs.ignores_text = false;
    if (event->kind == EVENT_KEY) {
        if (!event->repeats || may_repeat(shell, event->key, event->modifiers))
            press(editor, event->key, event->modifiers);
        editor->dialogs.ignores_text =
            !was_typing && event->key < KEY_LEFT && !(event->modifiers & ~(unsigned)SHIFT);
    } else if (is_answering(shell) && !strcmp(event->text, "i")) {
        command_run(editor, (Action){.command = "hint"}); /* no answer has that letter */
    } else if (was_typing) {
        shell->menu_row = -1;
        if (!ignores_text && (is_answering(shell) || shell->dialog.has_field))
            field_insert(is_answering(shell) ? &shell->answer : &shell->dialog.field, event->text);
    } else {
        type_outside_field(editor, event->text);
    }
}
