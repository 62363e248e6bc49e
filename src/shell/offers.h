/* Which commands there are, and with which keys, depends on where the program runs. */
#ifndef SHELL_OFFERS_H
#define SHELL_OFFERS_H

#include "shell/state.h"

/* One that is not offered is in no menu and has no key. */
CommandInfo command_as_offered(const Shell *shell, Command command);

#endif
