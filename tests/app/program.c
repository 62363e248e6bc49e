/* Runs a shell command in a scratch folder, with `halfplane` standing for the built program. */
#include "program.h"

#include <stdio.h>
#include <sys/wait.h>

/* macOS always has a display, so SDL is told to use none. */
#ifdef __APPLE__
#define NO_DISPLAY "export SDL_VIDEODRIVER=dummy; "
#else
#define NO_DISPLAY "unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER; "
#endif

Run run(const Path *folder, const char *format, ...) {
    Buffer command = {0};
    buffer_format(&command,
                  NO_DISPLAY "export XDG_DATA_HOME=%s XDG_RUNTIME_DIR=%s; cd %s; "
                             "halfplane() { \"$HALFPLANE\" \"$@\"; }; exec 2>&1; ",
                  folder->text, folder->text, folder->text);
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&command, format, arguments);
    va_end(arguments);

    Run result = {.status = -1};
    FILE *pipe = popen(command.bytes, "r");
    if (pipe) {
        result.output[fread(result.output, 1, sizeof result.output - 1, pipe)] = '\0';
        const int status = pclose(pipe);
        result.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    }
    buffer_free(&command);
    return result;
}
