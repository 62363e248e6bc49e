#include "ui/commands.h"

#include <ctype.h>
#include <stdio.h>

const CommandInfo COMMANDS[COMMAND_COUNT] = {
    [COMMAND_CONTINUE] = {MENU_COURSE, "Continue the course", {{0, 0}}},
    [COMMAND_OWN_SCENE] = {MENU_COURSE, "Back to my scene", {{KEY_HOME, 0}}},
    [COMMAND_BUILT_IN_COURSE] = {MENU_COURSE, "The built-in course", {{0, 0}}},
    [COMMAND_CLEAR_PROGRESS] = {MENU_COURSE, "Clear progress…", {{0, 0}}},

    [COMMAND_COURSE] = {MENU_LESSON, "All lessons", {{'k', 0}}},
    [COMMAND_NEXT_PAGE] = {MENU_LESSON, "Next page", {{KEY_PAGE_DOWN, 0}}},
    [COMMAND_PREVIOUS_PAGE] = {MENU_LESSON, "Previous page", {{KEY_PAGE_UP, 0}}},
    [COMMAND_NEXT_LESSON] = {MENU_LESSON, "Next lesson", {{KEY_PAGE_DOWN, SHIFT}}},
    [COMMAND_PREVIOUS_LESSON] = {MENU_LESSON, "Previous lesson", {{KEY_PAGE_UP, SHIFT}}},
    [COMMAND_CHECK] = {MENU_LESSON, "Check, or go on", {{KEY_ENTER, 0}}},
    [COMMAND_HINT] = {MENU_LESSON, "Hint", {{'i', 0}}},
    [COMMAND_SHOW_ME] = {MENU_LESSON, "Show me", {{KEY_ENTER, SHIFT}}},
    [COMMAND_FULL_WORKING] = {MENU_LESSON, "Full working", {{'u', 0}}},

    [COMMAND_NEW] = {MENU_FILE, "New empty scene", {{'n', CTRL}}},
    [COMMAND_OPEN] = {MENU_FILE, "Open…", {{'o', CTRL}}},
    [COMMAND_RELOAD] = {MENU_FILE, "Reload the file", {{'r', CTRL}}},
    [COMMAND_SAVE] = {MENU_FILE, "Save", {{'s', CTRL}}},
    [COMMAND_SAVE_AS] = {MENU_FILE, "Save as…", {{'s', CTRL | SHIFT}}},
    [COMMAND_EXPORT] = {MENU_FILE, "Export window…", {{'e', CTRL}}},
    [COMMAND_EXPORT_PICTURE] = {MENU_FILE, "Export picture only…", {{'e', CTRL | SHIFT}}},
    [COMMAND_COPY_LINK] = {MENU_FILE, "Copy link", {{0, 0}}},
    [COMMAND_RESTORE] = {MENU_FILE, "Restore unsaved scene", {{'o', CTRL | SHIFT}}},
    [COMMAND_DISCARD_RECOVERED] = {MENU_FILE, "Discard unsaved scene", {{0, 0}}},
    [COMMAND_QUIT] = {MENU_FILE, "Quit", {{'q', CTRL}}},

    [COMMAND_UNDO] = {MENU_EDIT, "Undo", {{'z', CTRL}}},
    [COMMAND_REDO] = {MENU_EDIT, "Redo", {{'y', CTRL}, {'z', CTRL | SHIFT}}},
    [COMMAND_COPY] = {MENU_EDIT, "Copy the shape or scene", {{'c', CTRL}}},
    [COMMAND_PASTE] = {MENU_EDIT, "Paste points or a line", {{'v', CTRL}}},
    [COMMAND_ADD_TRIANGLE] = {MENU_EDIT, "Add a triangle", {{'t', 0}}},
    [COMMAND_ADD_POLYGON] = {MENU_EDIT, "Add a polygon", {{'g', 0}}},
    [COMMAND_ADD_VERTEX] = {MENU_EDIT, "Add a polygon vertex", {{'v', 0}}},
    [COMMAND_ADD_LINE] = {MENU_EDIT, "New line", {{'l', 0}}},
    [COMMAND_ADD_ANOTHER_LINE] = {MENU_EDIT, "Add another line", {{'a', 0}}},
    [COMMAND_ADD_WINDOW] = {MENU_EDIT, "Add a window of four lines", {{'a', SHIFT}}},
    [COMMAND_KEEP_CUT] = {MENU_EDIT, "Keep the cut", {{KEY_ENTER, 0}}},
    [COMMAND_FLIP] = {MENU_EDIT, "Flip N", {{'f', 0}}},
    [COMMAND_LINE_EARLIER] = {MENU_EDIT, "Move the line earlier", {{'<', 0}}},
    [COMMAND_LINE_LATER] = {MENU_EDIT, "Move the line later", {{'>', 0}}},
    [COMMAND_REVERSE] = {MENU_EDIT, "Reverse the winding", {{'w', 0}}},
    [COMMAND_TYPE] = {MENU_EDIT, "Type coordinates…", {{'e', 0}}},
    [COMMAND_DELETE] = {MENU_EDIT, "Delete", {{KEY_DELETE, 0}, {KEY_BACKSPACE, 0}}},
    [COMMAND_SELECT_NEXT] = {MENU_EDIT, "Select next", {{KEY_TAB, 0}}},
    [COMMAND_SELECT_PREVIOUS] = {MENU_EDIT, "Select previous", {{KEY_TAB, SHIFT}}},
    [COMMAND_RESET] = {MENU_EDIT, "Reset to as opened", {{'r', 0}}},

    [COMMAND_STEP_ON] = {MENU_EXPLAIN, "Next step", {{KEY_RIGHT, 0}}},
    [COMMAND_STEP_BACK] = {MENU_EXPLAIN, "Step back", {{KEY_LEFT, 0}}},
    [COMMAND_STAGE_ON] = {MENU_EXPLAIN, "Next row or line", {{KEY_RIGHT, SHIFT}}},
    [COMMAND_STAGE_BACK] = {MENU_EXPLAIN, "Back a row or line", {{KEY_LEFT, SHIFT}}},
    [COMMAND_PLAY] = {MENU_EXPLAIN, "Play or pause", {{'p', 0}}},
    [COMMAND_COPY_CODE] = {MENU_EXPLAIN, "Copy the code", {{'c', 0}}},
    [COMMAND_PIN] = {MENU_EXPLAIN, "Pin or free P", {{' ', 0}}},
    [COMMAND_HIDE] = {MENU_EXPLAIN, "Hide or reveal answers", {{'h', 0}, {'.', 0}}},
    [COMMAND_NEXT_TOPIC] = {MENU_EXPLAIN, "Next tab", {{'m', 0}}},

    [COMMAND_FIT] = {MENU_VIEW, "Fit to scene", {{'0', 0}}},
    [COMMAND_ZOOM_IN] = {MENU_VIEW, "Zoom in", {{'+', 0}, {'=', 0}}},
    [COMMAND_ZOOM_OUT] = {MENU_VIEW, "Zoom out", {{'-', 0}}},
    [COMMAND_FLIP_Y] = {MENU_VIEW, "Flip the y axis", {{'y', 0}}},
    [COMMAND_THEME] = {MENU_VIEW, "Dark or light", {{'d', 0}}},
    [COMMAND_LARGER_TEXT] = {MENU_VIEW, "Larger text", {{'+', CTRL}, {'=', CTRL}}},
    [COMMAND_SMALLER_TEXT] = {MENU_VIEW, "Smaller text", {{'-', CTRL}}},
    [COMMAND_FULL_SCREEN] = {MENU_VIEW, "Full screen", {{KEY_F11, 0}}},
    [COMMAND_PRESENT] = {MENU_VIEW, "Present", {{KEY_F5, 0}}},
    [COMMAND_ALL_MENUS] = {MENU_VIEW, "All menus", {{KEY_F10, 0}}},
    [COMMAND_HELP] = {MENU_VIEW, "Help", {{'?', 0}, {KEY_F1, 0}}},
};

const char *menu_name(Menu menu) {
    static const char *const names[] = {"",        "Course", "File", "Edit",
                                        "Explain", "View",   "Menu", "Lesson"};
    return names[menu];
}

KeyName shortcut_name(Shortcut shortcut) {
    static const char *const named[] = {
        "←",    "→",   "↑",       "↓",         "Enter", "Esc", "Tab", "Backspace", "Delete",
        "Home", "End", "Page Up", "Page Down", "F1",    "F5",  "F10", "F11"};
#ifdef __APPLE__
    const char *const control = "Cmd+";
#else
    const char *const control = "Ctrl+";
#endif
    const int key = shortcut.key;
    const char character[] = {(char)(key < KEY_LEFT ? toupper(key) : 0), '\0'};
    KeyName name;
    snprintf(name.text, sizeof name.text, "%s%s%s", shortcut.modifiers & CTRL ? control : "",
             shortcut.modifiers & SHIFT ? "Shift+" : "",
             key >= KEY_LEFT ? named[key - KEY_LEFT]
             : key == ' '    ? "Space"
                             : character);
    return name;
}

static const char *const NAMES[] = {NULL,
                                    "continue",
                                    "own-scene",
                                    "built-in-course",
                                    "clear-progress",
                                    "course",
                                    "next-page",
                                    "previous-page",
                                    "next-lesson",
                                    "previous-lesson",
                                    "check",
                                    "hint",
                                    "show-me",
                                    "full-working",
                                    "new",
                                    "open",
                                    "reload",
                                    "save",
                                    "save-as",
                                    "export",
                                    "export-picture",
                                    "copy-link",
                                    "restore",
                                    "discard-recovered",
                                    "quit",
                                    "undo",
                                    "redo",
                                    "copy",
                                    "paste",
                                    "add-triangle",
                                    "add-polygon",
                                    "add-vertex",
                                    "add-line",
                                    "add-another-line",
                                    "add-window",
                                    "keep-cut",
                                    "flip",
                                    "line-earlier",
                                    "line-later",
                                    "reverse",
                                    "type",
                                    "delete",
                                    "select-next",
                                    "select-previous",
                                    "reset",
                                    "step-on",
                                    "step-back",
                                    "stage-on",
                                    "stage-back",
                                    "play",
                                    "copy-code",
                                    "pin",
                                    "hide",
                                    "next-topic",
                                    "fit",
                                    "zoom-in",
                                    "zoom-out",
                                    "flip-y",
                                    "theme",
                                    "larger-text",
                                    "smaller-text",
                                    "full-screen",
                                    "present",
                                    "all-menus",
                                    "help",
                                    "menu",
                                    "lesson",
                                    "page",
                                    "pick",
                                    "type-answer",
                                    "view",
                                    "topic",
                                    "exhibit",
                                    "delete-line",
                                    "stop-stepping",
                                    "scroll",
                                    "open-row",
                                    "answer"};

const char *command_name(Command command) {
    return NAMES[command];
}

Command command_of(Action action) {
    for (Command command = 1; command < COMMAND_COUNT; command++)
        if (action_is(action, NAMES[command]))
            return command;
    return COMMAND_NONE;
}
