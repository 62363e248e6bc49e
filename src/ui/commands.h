/* What the user can ask for in any view. */
#ifndef UI_COMMANDS_H
#define UI_COMMANDS_H

#include "explain/blocks.h"
#include "ui/input.h"

typedef enum {
    COMMAND_NONE,

    COMMAND_CONTINUE,
    COMMAND_OWN_SCENE,
    COMMAND_BUILT_IN_COURSE,
    COMMAND_CLEAR_PROGRESS,

    COMMAND_COURSE,
    COMMAND_NEXT_PAGE,
    COMMAND_PREVIOUS_PAGE,
    COMMAND_NEXT_LESSON,
    COMMAND_PREVIOUS_LESSON,
    COMMAND_CHECK,
    COMMAND_HINT,
    COMMAND_SHOW_ME,
    COMMAND_FULL_WORKING,

    COMMAND_NEW,
    COMMAND_OPEN,
    COMMAND_RELOAD,
    COMMAND_SAVE,
    COMMAND_SAVE_AS,
    COMMAND_EXPORT,
    COMMAND_EXPORT_PICTURE,
    COMMAND_COPY_LINK,
    COMMAND_RESTORE,
    COMMAND_DISCARD_RECOVERED,
    COMMAND_QUIT,

    COMMAND_UNDO,
    COMMAND_REDO,
    COMMAND_COPY,
    COMMAND_PASTE,
    COMMAND_ADD_TRIANGLE,
    COMMAND_ADD_POLYGON,
    COMMAND_ADD_VERTEX,
    COMMAND_ADD_LINE,
    COMMAND_ADD_ANOTHER_LINE,
    COMMAND_ADD_WINDOW,
    COMMAND_KEEP_CUT,
    COMMAND_FLIP, /* of a line, these three take its number or 0 for the one at hand */
    COMMAND_LINE_EARLIER,
    COMMAND_LINE_LATER,
    COMMAND_REVERSE,
    COMMAND_TYPE,
    COMMAND_DELETE,
    COMMAND_SELECT_NEXT,
    COMMAND_SELECT_PREVIOUS,
    COMMAND_RESET,

    COMMAND_STEP_ON,
    COMMAND_STEP_BACK,
    COMMAND_STAGE_ON,
    COMMAND_STAGE_BACK,
    COMMAND_PLAY,
    COMMAND_COPY_CODE,
    COMMAND_PIN,
    COMMAND_HIDE,
    COMMAND_NEXT_TOPIC,

    COMMAND_FIT,
    COMMAND_ZOOM_IN,
    COMMAND_ZOOM_OUT,
    COMMAND_FLIP_Y,
    COMMAND_THEME,
    COMMAND_LARGER_TEXT,
    COMMAND_SMALLER_TEXT,
    COMMAND_FULL_SCREEN,
    COMMAND_PRESENT,
    COMMAND_ALL_MENUS,
    COMMAND_HELP,

    /* These belong to controls, which give them an argument. */
    COMMAND_MENU,
    COMMAND_LESSON,
    COMMAND_PAGE,
    COMMAND_PICK, /* one of the question's labels, or -1 to clear the field */
    COMMAND_TYPE_ANSWER,
    COMMAND_VIEW,
    COMMAND_TOPIC,
    COMMAND_EXHIBIT,
    COMMAND_DELETE_LINE,
    COMMAND_STOP_STEPPING,
    COMMAND_SCROLL,
    COMMAND_OPEN_ROW,
    COMMAND_ANSWER,
    COMMAND_COUNT
} Command;

/* The command that an action names. */
Command command_of(Action action);
const char *command_name(Command command);

/* The arguments of COMMAND_ANSWER. */
typedef enum { ANSWER_CANCEL, ANSWER_YES, ANSWER_DISCARD } Answer;

typedef enum {
    MENU_NONE,
    MENU_COURSE,
    MENU_FILE,
    MENU_EDIT,
    MENU_EXPLAIN,
    MENU_VIEW,
    MENU_ALL,    /* the others end to end, for the keyboard and for narrow windows */
    MENU_LESSON, /* only a part of that one: the page has buttons for these */
    MENU_COUNT
} Menu;

typedef struct {
    int key;
    unsigned modifiers;
} Shortcut;

typedef struct {
    Menu menu;
    const char *label;
    Shortcut shortcuts[2]; /* the first is the one shown */
} CommandInfo;

extern const CommandInfo COMMANDS[COMMAND_COUNT];

const char *menu_name(Menu menu);

/* y is up. It is (0, 0) for a key that is no arrow. */
static inline Point arrow_direction(int key) {
    return (Point){(key == KEY_RIGHT) - (key == KEY_LEFT), (key == KEY_UP) - (key == KEY_DOWN)};
}

typedef struct {
    char text[32];
} KeyName;

/* "Ctrl+Shift+Z", or "" for no key. */
KeyName shortcut_name(Shortcut shortcut);

#endif
