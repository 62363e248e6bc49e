#include "shell/offers.h"

CommandInfo command_as_offered(const Shell *shell, Command command) {
    const CommandInfo info = COMMANDS[command], absent = {0},
                      keyless = {info.menu, info.label, {{0}}};
    if (!shell->is_in_browser)
        return command == COMMAND_COPY_LINK ? absent : info;
    switch (command) {
    case COMMAND_QUIT:
    case COMMAND_RELOAD: return absent;
    /* The browser keeps their keys. */
    case COMMAND_FULL_SCREEN: return shell->can_fill_screen ? keyless : absent;
    case COMMAND_PRESENT:
    case COMMAND_NEW:
    case COMMAND_LARGER_TEXT:
    case COMMAND_SMALLER_TEXT: return keyless;
    default: return info;
    }
}
