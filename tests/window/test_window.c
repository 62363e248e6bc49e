/* The real window on an X server, driven by xdotool and judged by its pixels. */
#include "base/buffer.h"
#include "base/memory.h"
#include "support/check.h"
#include "support/scratch.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <png.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { WIDTH = 1280, HEIGHT = 800, PATIENCE = 400 };

typedef struct {
    Display *display;
    Window window;
    pid_t program;
    Path folder;
} Desk;

static void pause_briefly(void) {
    nanosleep(&(struct timespec){.tv_nsec = 50000000}, NULL);
}

PRINTF_LIKE(1) static bool shell(const char *format, ...) {
    Buffer command = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(&command, format, arguments);
    va_end(arguments);
    const bool done = system(command.bytes) == 0;
    buffer_free(&command);
    return done;
}

static Window find_window(Display *display) {
    Window root, parent, *children, found = 0;
    unsigned count;
    XQueryTree(display, DefaultRootWindow(display), &root, &parent, &children, &count);
    for (unsigned i = 0; i < count; i++) {
        XWindowAttributes attributes;
        if (XGetWindowAttributes(display, children[i], &attributes) &&
            attributes.map_state == IsViewable && attributes.width == WIDTH)
            found = children[i];
    }
    XFree(children);
    return found;
}

/* A window may go between being listed and being asked about. */
static int ignore_error(Display *display, XErrorEvent *error) {
    (void)display, (void)error;
    return 0;
}

static void launch(Desk *desk, const char *scene) {
    /* Under the window, as it usually is: that must not count as a move. */
    assert_true(shell("xdotool mousemove 800 500"));
    const char *program = getenv("HALFPLANE");
    desk->program = fork();
    if (desk->program == 0) {
        setenv("XDG_DATA_HOME", desk->folder.text, 1);
        setenv("SDL_VIDEODRIVER", "x11", 1);
        /* Otherwise libdbus tries to start a bus of its own, and leaks when it cannot. */
        setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
        if (program && chdir(desk->folder.text) == 0)
            execl(program, "halfplane", scene, (char *)NULL);
        _exit(127);
    }
    desk->window = 0;
    for (int i = 0; i < PATIENCE && !desk->window; i++) {
        pause_briefly();
        desk->window = find_window(desk->display);
    }
    assert_true(desk->window != 0);
}

static void assert_ends_well(Desk *desk) {
    int status = -1;
    for (int i = 0; i < PATIENCE && waitpid(desk->program, &status, WNOHANG) == 0; i++)
        pause_briefly();
    assert_int_equal(status, 0);
    desk->program = 0;
}

static int sit_down(void **state) {
    Desk *desk = *state = memory_new(1, sizeof *desk);
    desk->folder = folder_new();
    desk->display = XOpenDisplay(NULL);
    XSetErrorHandler(ignore_error);
    return desk->display == NULL;
}

static int get_up(void **state) {
    Desk *desk = *state;
    if (desk->program > 0 && kill(desk->program, SIGKILL) == 0)
        waitpid(desk->program, NULL, 0);
    XCloseDisplay(desk->display);
    folder_remove(&desk->folder);
    free(desk);
    return 0;
}

static void move_to(const Desk *desk, int x, int y) {
    assert_true(shell("xdotool mousemove --window %lu %d %d sleep 0.05", desk->window, x, y));
}

static void drag(const Desk *desk, int x0, int y0, int x1, int y1) {
    move_to(desk, x0, y0);
    assert_true(shell("xdotool mousedown 1 sleep 0.05"));
    move_to(desk, (x0 + x1) / 2, (y0 + y1) / 2);
    move_to(desk, x1, y1);
    assert_true(shell("xdotool mouseup 1"));
}

static XImage *capture(const Desk *desk) {
    return XGetImage(desk->display, desk->window, 0, 0, WIDTH, HEIGHT, AllPlanes, ZPixmap);
}

/* Waits for a pixel to be blue (1), orange (-1) or grey (0). */
static void assert_sign_at(const Desk *desk, int x, int y, int expected) {
    unsigned long pixel = 0;
    for (int i = 0; i < PATIENCE; i++, pause_briefly()) {
        XImage *image = capture(desk);
        pixel = XGetPixel(image, x, y) & 0xffffff;
        XDestroyImage(image);
        const int blueness = (int)(pixel & 0xff) - (int)(pixel >> 16);
        if (pixel && (blueness > 40) - (blueness < -20) == expected)
            return;
    }
    fail_msg("the pixel at %d, %d is %06lx, not of sign %d", x, y, pixel, expected);
}

static void assert_soon(const Desk *desk, const char *command) {
    for (int i = 0; i < PATIENCE; i++, pause_briefly())
        if (shell("cd %s && { %s; } >/dev/null 2>&1", desk->folder.text, command))
            return;
    fail_msg("this never came true: %s", command);
}

static void the_window_shows_the_pixels_of_the_export(void **state) {
    Desk *desk = *state;
    const Path path = folder_path(&desk->folder, "a.png");
    assert_true(shell("\"$HALFPLANE\" --export %s", path.text));
    png_image png = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&png, path.text));
    uint8_t *bytes = memory_new((size_t)WIDTH * HEIGHT, 3);
    assert_true(png_image_finish_read(&png, NULL, bytes, 0, NULL));

    launch(desk, NULL);
    assert_sign_at(desk, 250, 270, 1);
    assert_sign_at(desk, WIDTH - 2, HEIGHT - 2, 0);
    XImage *image = capture(desk);
    size_t different = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const uint8_t *rgb = bytes + 3 * (size_t)i;
        different += (XGetPixel(image, i % WIDTH, i / WIDTH) & 0xffffff) !=
                     (unsigned)(rgb[0] << 16 | rgb[1] << 8 | rgb[2]);
    }
    XDestroyImage(image);
    free(bytes);
    assert_int_equal(different, 0);
    /* The keys for text size do not zoom, though X11 sends these keys as text too. */
    move_to(desk, 1000, 30);
    assert_true(shell("xdotool key ctrl+plus ctrl+plus ctrl+minus ctrl+s Return"));
    assert_soon(desk, "grep polygon figure.scene && ! grep frame figure.scene");
    assert_true(shell("xdotool key ctrl+q"));
    assert_ends_well(desk);
}

static void hovering_lights_and_dragging_splits(void **state) {
    Desk *desk = *state;
    launch(desk, NULL);
    assert_sign_at(desk, 120, 630, 0);
    move_to(desk, 150, 600);
    assert_sign_at(desk, 120, 630, 1);
    assert_sign_at(desk, 250, 270, 0);

    assert_sign_at(desk, 605, 500, 1);
    assert_sign_at(desk, 770, 370, -1);
    drag(desk, 440, 450, 850, 440);
    assert_sign_at(desk, 605, 500, -1);
    assert_sign_at(desk, 770, 370, 1);
    assert_true(shell("xdotool key f"));
    assert_sign_at(desk, 605, 500, 1);

    kill(desk->program, SIGHUP);
    assert_ends_well(desk);
    assert_soon(desk, "grep '^line (1[23]' halfplane/recovered-*.scene");
}

static void close_by_the_window_manager(const Desk *desk) {
    XEvent event = {
        .xclient = {.type = ClientMessage,
                    .window = desk->window,
                    .message_type = XInternAtom(desk->display, "WM_PROTOCOLS", False),
                    .format = 32,
                    .data.l = {(long)XInternAtom(desk->display, "WM_DELETE_WINDOW", False)}}};
    XSendEvent(desk->display, desk->window, False, 0, &event);
    XSync(desk->display, False);
}

static void a_typed_scene_is_edited_and_closing_asks_to_save_it(void **state) {
    Desk *desk = *state;
    folder_put(&desk->folder, "mine.scene", "triangle (0, 0) (0, 8) (8, 0)\r\n");
    launch(desk, "mine.scene");
    assert_sign_at(desk, 200, 650, 0);
    move_to(desk, 300, 560);
    assert_sign_at(desk, 200, 650, -1);
    assert_true(shell("xdotool key e && xdotool type '2.5, 1' && xdotool key Return"));
    assert_soon(desk, "xdotool search --name '^\\* mine.scene'");
    close_by_the_window_manager(desk);
    assert_sign_at(desk, 200, 650, 0);
    assert_true(shell("xdotool key Return"));
    assert_ends_well(desk);
    assert_soon(desk, "grep -F 'probe (2.5, 1)' mine.scene");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_window_shows_the_pixels_of_the_export, sit_down,
                                        get_up),
        cmocka_unit_test_setup_teardown(hovering_lights_and_dragging_splits, sit_down, get_up),
        cmocka_unit_test_setup_teardown(a_typed_scene_is_edited_and_closing_asks_to_save_it,
                                        sit_down, get_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
