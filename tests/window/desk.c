/* Starts programs on the test's X server, drives them with xdotool, and reads back their pixels. */
#include "desk.h"

#include "base/memory.h"
#include "reporter.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 60 };

/* A window may go between being listed and being asked about. */
static int ignore_error(Display *display, XErrorEvent *error) {
    (void)display, (void)error;
    return 0;
}

int desk_set_up(void **state) {
    Desk *desk = *state = memory_new(1, sizeof *desk);
    desk->folder = folder_new();
    desk->display = XOpenDisplay(NULL);
    XSetErrorHandler(ignore_error);
    /* Nothing may reach the desktop of whoever runs the tests. */
    static const char *const folders[] = {"HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME",
                                          "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"};
    for (size_t i = 0; i < COUNT_OF(folders); i++)
        setenv(folders[i], desk->folder.text, 1);
    unsetenv("WAYLAND_DISPLAY");
    setenv("SDL_VIDEODRIVER", "x11", 1);
    setenv("XMODIFIERS", "@im=none", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    /* Otherwise libdbus tries to start a bus of its own, and leaks when it cannot. */
    setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
    if (!desk->display)
        return 1;
    XAutoRepeatOff(desk->display); /* a busy machine may hold a key for long */
    XSync(desk->display, False);
    return !desk_try(desk, "setxkbmap us");
}

static void end(pid_t process) {
    if (process > 0 && kill(process, SIGKILL) == 0)
        waitpid(process, NULL, 0);
}

int desk_tear_down(void **state) {
    Desk *desk = *state;
    end(desk->program);
    end(desk->compositor);
    desk_try(desk, "xdotool mouseup 1 mouseup 3");
    const Window root = DefaultRootWindow(desk->display);
    XDeleteProperty(desk->display, root, XInternAtom(desk->display, "RESOURCE_MANAGER", False));
    XDeleteProperty(desk->display, root, XInternAtom(desk->display, "_NET_WORKAREA", False));
    XCloseDisplay(desk->display);
    folder_remove(&desk->folder);
    buffer_free(&desk->events);
    free(desk);
    return 0;
}

bool is_patient(time_t since) {
    nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
    return time(NULL) - since < PATIENCE_SECONDS;
}

bool desk_try(const Desk *desk, const char *format, ...) {
    Buffer command = {0};
    buffer_format(&command, "cd %s && ", desk->folder.text);
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&command, format, arguments);
    va_end(arguments);
    const bool done = system(command.bytes) == 0;
    buffer_free(&command);
    return done;
}

static pid_t fork_in_folder(const Desk *desk) {
    fflush(NULL);
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        /* The tests themselves may be a background job, or under nohup. */
        signal(SIGINT, SIG_DFL);
        signal(SIGHUP, SIG_DFL);
        signal(SIGSEGV, SIG_DFL); /* cmocka's handler would go on with the tests */
        if (chdir(desk->folder.text) != 0)
            _exit(127);
    }
    return child;
}

pid_t desk_spawn(const Desk *desk, const char *command) {
    const pid_t child = fork_in_folder(desk);
    if (child == 0) {
        execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    return child;
}

void desk_start_program(Desk *desk, const char *words) {
    char command[256];
    snprintf(command, sizeof command, "exec \"$HALFPLANE\" %s", words);
    desk->program = desk_spawn(desk, command);
}

void desk_start_reporter(Desk *desk, int width, int height) {
    folder_put(&desk->folder, "events", "");
    folder_put(&desk->folder, "size", "");
    buffer_clear(&desk->events);
    desk->program = fork_in_folder(desk);
    if (desk->program == 0)
        _exit(reporter_run(width, height));
}

/* One that has been drawn in, since SDL may replace its first window as it starts. */
static bool has_found_window(Desk *desk) {
    Window root, parent, *children;
    unsigned count;
    bool found = false;
    XQueryTree(desk->display, DefaultRootWindow(desk->display), &root, &parent, &children, &count);
    for (unsigned i = 0; i < count && !found; i++) {
        XWindowAttributes about;
        if (!XGetWindowAttributes(desk->display, children[i], &about))
            continue;
        XImage *image = XGetImage(desk->display, children[i], about.width / 2, about.height / 2, 1,
                                  1, AllPlanes, ZPixmap);
        if (!image)
            continue;
        found = XGetPixel(image, 0, 0) & 0xffffff;
        XDestroyImage(image);
        desk->window = children[i];
        desk->width = about.width;
        desk->height = about.height;
    }
    XFree(children);
    return found;
}

void desk_find_window(Desk *desk) {
    WAIT_UNTIL(has_found_window(desk));
    XSetInputFocus(desk->display, desk->window, RevertToNone, CurrentTime);
    XSync(desk->display, False);
}

void desk_move(const Desk *desk, int x, int y) {
    XWarpPointer(desk->display, None, desk->window, 0, 0, 0, 0, x, y);
    XSync(desk->display, False);
}

void desk_ask_to_close(const Desk *desk) {
    XEvent event = {
        .xclient = {.type = ClientMessage,
                    .window = desk->window,
                    .message_type = XInternAtom(desk->display, "WM_PROTOCOLS", False),
                    .format = 32,
                    .data.l = {(long)XInternAtom(desk->display, "WM_DELETE_WINDOW", False)}}};
    XSendEvent(desk->display, desk->window, False, 0, &event);
    XSync(desk->display, False);
}

XImage *desk_capture(const Desk *desk) {
    XImage *image = XGetImage(desk->display, desk->window, 0, 0, (unsigned)desk->width,
                              (unsigned)desk->height, AllPlanes, ZPixmap);
    assert_non_null(image);
    return image;
}

void assert_file_is(const Desk *desk, const char *name, const char *text) {
    char found[4096];
    const time_t since = time(NULL);
    do {
        FILE *file = fopen(folder_path(&desk->folder, name).text, "r");
        assert_non_null(file);
        found[fread(found, 1, sizeof found - 1, file)] = '\0';
        fclose(file);
    } while (strcmp(found, text) != 0 && is_patient(since));
    assert_string_equal(found, text);
}

void assert_events(Desk *desk, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&desk->events, format, arguments);
    va_end(arguments);
    buffer_add(&desk->events, ", ");
    assert_file_is(desk, "events", buffer_text(&desk->events));
}

void assert_ends_well(Desk *desk) {
    int status = -1;
    WAIT_UNTIL(waitpid(desk->program, &status, WNOHANG) != 0);
    desk->program = 0;
    assert_int_equal(status, 0);
}
