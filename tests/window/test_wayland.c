/* Wayland at scale 2: Weston in a window of the X server, where xdotool can drive it. */
#include "picture.h"
#include "reporter.h"

#include <signal.h>
#include <stdlib.h>

static int start_weston(void **state) {
    if (desk_set_up(state) != 0)
        return 1;
    Desk *desk = *state;
    /* Nothing else on the screen, and nothing that depends on time. */
    folder_put(&desk->folder, "weston.ini",
               "[shell]\npanel-position=none\nbackground-color=0xff008000\n"
               "startup-animation=none\nclose-animation=none\n[input-method]\npath=\n[keyboard]"
               "\nrepeat-rate=0\n");
    desk->compositor = desk_spawn(
        desk,
        "exec weston --backend=x11-backend.so --use-pixman --scale=2 --width=1024 --height=640 "
        "--idle-time=0 --socket=wayland-test --config=\"$PWD/weston.ini\" >weston.log 2>&1");
    desk_find_window(desk);
    /* Weston adds up motions from where the pointer entered, and may miss an entry as it starts. */
    desk_move(desk, desk->width + 20, desk->height + 20);
    desk_move(desk, desk->width / 2, desk->height / 2);
    setenv("WAYLAND_DISPLAY", "wayland-test", 1);
    setenv("SDL_VIDEODRIVER", "wayland", 1);
    /* SDL, Mesa and libdecor leak here. The tests on X11 look for our own leaks. */
    setenv("ASAN_OPTIONS", "detect_leaks=0", 1);
    return 0;
}

/* Weston puts a window anywhere. This one is large enough to cover the middle. */
static bool has_found_reporter(const Desk *desk, int width, int height, XPoint *corner) {
    XImage *image = desk_capture(desk);
    int count = 0;
    for (int y = 0; y < desk->height; y++)
        for (int x = 0; x < desk->width; x++)
            if ((XGetPixel(image, x, y) & 0xffffff) == REPORTER_COLOR && count++ == 0)
                *corner = (XPoint){(short)x, (short)y};
    XDestroyImage(image);
    return count > width * height - 64 * 64; /* the pointer hides some */
}

static void the_window_has_its_size_and_the_pointer_its_place(void **state) {
    Desk *desk = *state;
    desk_start_reporter(desk, 640, 400);
    XPoint corner = {0};
    WAIT_UNTIL(has_found_reporter(desk, 1280, 800, &corner));
    assert_file_is(desk, "size", "1280x800 at 2");
    /* The resting pointer has not moved. */
    desk_do(desk, "xdotool key End");
    assert_events(desk, "key End");
    desk_move(desk, corner.x + 1000, corner.y + 600);
    assert_events(desk, "move 1000 600");
    desk_do(desk, "xdotool mousedown 3 mouseup 3");
    assert_events(desk, "right press 1000 600, right release 1000 600");
    /* Nobody is left to be asked about saving. */
    kill(desk->compositor, SIGKILL);
    WAIT_UNTIL(desk_try(desk, "grep -q terminate events"));
}

static void a_drag_lands_under_the_pointer(void **state) {
    Desk *desk = *state;
    picture_put_scenes(desk);
    desk_start_program(desk, "square.scene");
    assert_dragging_cuts_the_square_under_the_pointer(desk);
    desk_do(desk, "xdotool key ctrl+s");
    WAIT_UNTIL(desk_try(desk, "grep ^line square.scene | grep -qvF '(0, 1) (8, 1)'"));
    kill(desk->program, SIGTERM);
    assert_ends_well(desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(the_window_has_its_size_and_the_pointer_its_place,
                                        start_weston, desk_tear_down),
        cmocka_unit_test_setup_teardown(a_drag_lands_under_the_pointer, start_weston,
                                        desk_tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
