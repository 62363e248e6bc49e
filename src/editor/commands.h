/* Everything that the user can ask for, by a key, a menu or a button. */
#ifndef EDITOR_COMMANDS_H
#define EDITOR_COMMANDS_H

#include "editor/state.h"

/* Does nothing if the command is not enabled. An action with no command, as of a key that has none,
 * still closes an open menu. */
void command_run(Editor *editor, Action action);
/* Whether holding its key down runs it again and again. */
bool command_repeats(Action action);
/* Whether its button takes both clicks of a double click. */
bool command_clicks_again(const Editor *editor, Action action);
/* After every event: gives the shell its entries, from which come menus, keys and the help. */
void commands_offer(Editor *editor);

/* Takes the theme and the text size that were last chosen with their commands. */
void preferences_read(const Host *host, Shell *shell, Window *window);

#endif
