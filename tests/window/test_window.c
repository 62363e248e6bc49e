/* The real program on an X server, judged by its pixels, its title and its files. */
#include "base/memory.h"
#include "picture.h"

#include <X11/Xatom.h>
#include <png.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

static void launch(Desk *desk, const char *words) {
    picture_put_scenes(desk);
    /* Under the window's picture, as it often is: that must not count as a move. */
    desk_do(desk, "xdotool mousemove 900 600");
    desk_start_program(desk, words);
    desk_find_window(desk);
}

/* As 0xAARRGGBB. */
static uint32_t *read_png(const Desk *desk, const char *name, int width, int height) {
    png_image png = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&png, folder_path(&desk->folder, name).text));
    assert_true(png.width == (unsigned)width && png.height == (unsigned)height);
    png.format = PNG_FORMAT_RGBA;
    uint32_t *pixels = memory_new((size_t)width * (size_t)height, 4);
    assert_true(png_image_finish_read(&png, NULL, pixels, 0, NULL));
    for (int i = 0; i < width * height; i++) {
        const uint8_t *rgba = (uint8_t *)&pixels[i];
        pixels[i] = (uint32_t)rgba[3] << 24 | (uint32_t)(rgba[0] << 16 | rgba[1] << 8 | rgba[2]);
    }
    return pixels;
}

static bool shows(const Desk *desk, const uint32_t *pixels) {
    XImage *image = desk_capture(desk);
    bool same = true;
    for (int i = 0; i < desk->width * desk->height && same; i++)
        same = ((XGetPixel(image, i % desk->width, i / desk->width) ^ pixels[i]) & 0xffffff) == 0;
    XDestroyImage(image);
    return same;
}

static void assert_shows_the_export(Desk *desk, const char *words) {
    desk_do(desk, "\"$HALFPLANE\" --export a.png %s", words);
    launch(desk, "");
    uint32_t *pixels = read_png(desk, "a.png", desk->width, desk->height);
    WAIT_UNTIL(shows(desk, pixels));
    free(pixels);
    desk_do(desk, "xdotool key ctrl+q");
    assert_ends_well(desk);
}

static void set_resources(const Desk *desk, const char *text) {
    XChangeProperty(desk->display, DefaultRootWindow(desk->display), XA_RESOURCE_MANAGER, XA_STRING,
                    8, PropModeReplace, (const unsigned char *)text, (int)strlen(text));
    XSync(desk->display, False);
}

static void the_window_shows_the_pixels_of_the_export(void **state) {
    assert_shows_the_export(*state, "");
}

static void xft_dpi_scales_the_window_and_all_in_it(void **state) {
    Desk *desk = *state;
    set_resources(desk, "Xft.antialias:\t1\nMyXft.dpi:\t300\nXft.dpi:\t120\nXft.hinting:\t1\n");
    assert_shows_the_export(desk, "--scale 1.25");
    launch(desk, "square.scene");
    assert_dragging_cuts_the_square_under_the_pointer(desk);
}

static void a_hangup_keeps_what_was_dragged(void **state) {
    Desk *desk = *state;
    launch(desk, "square.scene");
    assert_dragging_cuts_the_square_under_the_pointer(desk);
    WAIT_UNTIL(desk_try(desk, "xdotool search --name '^\\* square.scene' >/dev/null"));
    kill(desk->program, SIGHUP);
    assert_ends_well(desk);
    desk_do(desk, "grep -rh ^line halfplane | grep -qvF '(0, 1) (8, 1)'");
}

static void a_typed_scene_is_edited_and_closing_asks_to_save_it(void **state) {
    Desk *desk = *state;
    launch(desk, "triangle.scene");
    assert_hovering_lights_the_triangle(desk);
    desk_do(desk, "xdotool key e && xdotool type '2.5, 1' && xdotool key Return");
    WAIT_UNTIL(desk_try(desk, "xdotool search --name '^\\* triangle.scene' >/dev/null"));
    desk_ask_to_close(desk);
    desk_do(desk, "xdotool key Return");
    assert_ends_well(desk);
    desk_do(desk, "grep -qF 'probe (2.5, 1)' triangle.scene");
}

/* Keys 12 and 10 are " and & there, and 3 and 1 with Shift. */
static void on_azerty_the_digit_keys_are_commands_but_type_their_signs(void **state) {
    Desk *desk = *state;
    desk_do(desk, "setxkbmap fr");
    launch(desk, "square.scene");
    desk_do(desk, "xdotool key 11 ctrl+shift+s ctrl+a 10 11 shift+12 15 && xdotool type .scene && "
                  "xdotool key Return");
    WAIT_UNTIL(desk_try(desk, "grep -qs 'view 3d' '&é3-.scene'"));
}

static void the_icon_is_the_one_that_is_installed(void **state) {
    enum { SIDE = 128, AREA = SIDE * SIDE };
    Desk *desk = *state;
    desk_do(desk, "rsvg-convert \"$OLDPWD/assets/desktop/halfplane.svg\" -o icon.png");
    launch(desk, "");
    Atom type;
    int bits;
    unsigned long count, rest, *icon, difference = 0;
    XGetWindowProperty(desk->display, desk->window,
                       XInternAtom(desk->display, "_NET_WM_ICON", False), 0, 2 + AREA, False,
                       XA_CARDINAL, &type, &bits, &count, &rest, (unsigned char **)&icon);
    assert_int_equal(count, 2 + AREA);
    uint32_t *drawn = read_png(desk, "icon.png", SIDE, SIDE);
    for (int i = 0; i < AREA; i++)
        for (int shift = drawn[i] >> 24 ? 0 : 24; shift < 32; shift += 8)
            difference +=
                (unsigned)abs((uint8_t)(icon[2 + i] >> shift) - (uint8_t)(drawn[i] >> shift));
    free(drawn);
    XFree(icon);
    assert_in_range(difference, 0, AREA);
}

static void a_killed_window_and_a_lost_display_keep_the_last_edit(void **state) {
    Desk *desk = *state;
    for (int round = 1; round <= 2; round++) {
        launch(desk, round == 1 ? "triangle.scene" : "");
        desk_move(desk, desk->width / 2, desk->height / 2);
        if (round == 2)
            desk_do(desk, "xdotool key ctrl+shift+o");
        desk_do(desk, "xdotool key e && xdotool type '%d.5, 1' && xdotool key Return", round);
        WAIT_UNTIL(
            desk_try(desk, "grep -qsF 'probe (%d.5, 1)' halfplane/recovered-*.scene", round));
        if (round == 1)
            kill(desk->program, SIGKILL);
        else
            XKillClient(desk->display, desk->window);
        XSync(desk->display, False);
        waitpid(desk->program, NULL, 0);
    }
    launch(desk, "");
    desk_move(desk, desk->width / 2, desk->height / 2);
    desk_do(desk, "xdotool key ctrl+shift+o ctrl+s ctrl+q");
    assert_ends_well(desk);
    desk_do(desk, "grep -qF 'probe (2.5, 1)' triangle.scene && ! ls halfplane | grep -q recovered");
}

static void the_clipboard_is_pasted_and_copied(void **state) {
    Desk *desk = *state;
    launch(desk, "triangle.scene");
    desk_do(desk,
            "printf 'x;y\\n0;0\\n4,5;0\\n5;3\\n1;4' | xclip -selection clipboard >/dev/null 2>&1");
    WAIT_UNTIL(desk_try(desk, "xclip -o -selection clipboard 2>&1 | grep -q 'x;y'"));
    desk_do(desk, "xdotool key ctrl+v ctrl+c");
    WAIT_UNTIL(desk_try(desk, "xclip -o -selection clipboard 2>&1 | "
                              "grep -qxF 'polygon (0, 0) (4.5, 0) (5, 3) (1, 4)'"));
    desk_do(desk, "xdotool key ctrl+z ctrl+q");
    assert_ends_well(desk);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(the_window_shows_the_pixels_of_the_export),
        DESK_TEST(xft_dpi_scales_the_window_and_all_in_it),
        DESK_TEST(a_hangup_keeps_what_was_dragged),
        DESK_TEST(a_typed_scene_is_edited_and_closing_asks_to_save_it),
        DESK_TEST(a_killed_window_and_a_lost_display_keep_the_last_edit),
        DESK_TEST(the_clipboard_is_pasted_and_copied),
        DESK_TEST(on_azerty_the_digit_keys_are_commands_but_type_their_signs),
        DESK_TEST(the_icon_is_the_one_that_is_installed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
