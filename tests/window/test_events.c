/* What the window tells the editor on an X server. */
#include "base/memory.h"
#include "desk.h"

#include <X11/Xatom.h>
#include <signal.h>
#include <stdlib.h>

/* The pointer rests under the window. */
static void open_window(Desk *desk) {
    desk_do(desk, "xdotool mousemove %d %d", DisplayWidth(desk->display, 0) / 2,
            DisplayHeight(desk->display, 0) / 2);
    desk_start_reporter(desk, 400, 300);
    desk_find_window(desk);
}

static void close_window(Desk *desk, int signal_number) {
    kill(desk->program, signal_number);
    assert_events(desk, "terminate");
    assert_ends_well(desk);
}

/* Just after the first frame is when SDL goes to sleep, and would lose one. */
static void no_signal_is_lost(void **state) {
    static const int signals[] = {SIGTERM, SIGINT, SIGHUP};
    for (size_t i = 0; i < 4 * COUNT_OF(signals); i++) {
        open_window(*state);
        close_window(*state, signals[i % COUNT_OF(signals)]);
    }
}

static void closing_is_told_once_though_sdl_may_quit_too(void **state) {
    Desk *desk = *state;
    setenv("SDL_QUIT_ON_LAST_WINDOW_CLOSE", "1", 1); /* as before SDL 2.0.22 */
    open_window(desk);
    unsetenv("SDL_QUIT_ON_LAST_WINDOW_CLOSE");
    desk_ask_to_close(desk);
    desk_do(desk, "xdotool key End");
    assert_events(desk, "close, key End");
    desk_do(desk, "xdotool key F10");
    assert_events(desk, "key other, close");
}

static void the_wheel_turns_both_ways(void **state) {
    Desk *desk = *state;
    open_window(desk);
    desk_do(desk, "xdotool mousedown 4 mouseup 4 mousedown 6 mouseup 6 mousedown 7 mouseup 7");
    assert_events(desk, "wheel 0 1, wheel -1 0, wheel 1 0");
}

static void start_drag(Desk *desk) {
    open_window(desk);
    desk_move(desk, 50, 60);
    assert_events(desk, "move 50 60");
    desk_do(desk, "xdotool mousedown 1");
    assert_events(desk, "press 50 60");
}

static void assert_drags_again(Desk *desk) {
    desk_find_window(desk);
    desk_move(desk, 70, 80);
    assert_events(desk, "move 70 80");
    desk_do(desk, "xdotool mousedown 1");
    desk_move(desk, 90, 80);
    assert_events(desk, "press 70 80, move 90 80");
    desk_do(desk, "xdotool mouseup 1 key End");
    assert_events(desk, "release 90 80, key End");
}

static void minimise_in_a_drag(Desk *desk) {
    start_drag(desk);
    desk_do(desk, "xdotool windowunmap --sync %lu", desk->window);
    assert_events(desk, "release 50 60");
    desk_do(desk, "xdotool mouseup 1 mousemove 0 0 windowmap --sync %lu", desk->window);
}

static void a_drag_ends_when_the_window_is_minimised(void **state) {
    minimise_in_a_drag(*state);
    assert_drags_again(*state);
}

static void the_click_after_such_a_drag_is_whole(void **state) {
    Desk *desk = *state;
    minimise_in_a_drag(desk);
    desk_move(desk, 70, 80);
    assert_events(desk, "move 70 80");
    desk_do(desk, "xdotool mousedown 1 mouseup 1");
    assert_events(desk, "press 70 80, release 70 80");
}

static void a_drag_ends_once_when_the_focus_goes(void **state) {
    Desk *desk = *state;
    start_drag(desk);
    XSetInputFocus(desk->display, None, RevertToNone, CurrentTime);
    XSync(desk->display, False);
    assert_events(desk, "release 50 60");
    desk_do(desk, "xdotool mouseup 1");
    assert_drags_again(desk);
}

/* A number is a key's place: 10 to 19 are the row of digits, and 24 is the Q of a US keyboard. */
static void shortcuts_work_and_text_stays_right_on_each_layout(void **state) {
    static const struct {
        const char *layout, *keys, *events;
    } cases[] = {
        {"us", "10 34 ctrl+20 ctrl+21 ctrl+15 ctrl+shift+10",
         "text 1, text [, key ctrl -, key ctrl =, key ctrl 6, key ctrl shift 1"},
        {"us", "super+39 ctrl+86", "key ctrl s, key ctrl +"},
        {"us dvorak", "24 ctrl+53", "text ', key ctrl q"},
        {"fr", "10 11 19 shift+10 15",
         "key 1, text &, key 2, text é, key 0, text à, text 1, text -"},
        {"fr", "ctrl+15 ctrl+21 ctrl+24 ctrl+19", "key ctrl -, key ctrl =, key ctrl a, key ctrl 0"},
        {"fr", "ctrl+39 34 34", "key ctrl s, text ^"}, /* a dead key, twice */
        {"ch", "ctrl+shift+10 ctrl+61 shift+10 34", "key ctrl shift +, key ctrl -, text +, text ü"},
        {"de", "ctrl+35 ctrl+29 20", "key ctrl +, key ctrl z, text ß"},
        {"ru", "34 35 41 ctrl+39", "key [, text х, key ], text ъ, key f, text а, key ctrl s"},
        {"gr", "ctrl+24 25", "key ctrl q, key w, text ς"},
    };
    Desk *desk = *state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        desk_do(desk, "setxkbmap %s", cases[i].layout);
        open_window(desk);
        desk_do(desk, "xdotool key %s End", cases[i].keys);
        assert_events(desk, "%s, key End", cases[i].events);
        close_window(desk, SIGTERM);
    }
}

/* As an input method's is. SDL knows no key with this number. */
static void text_with_no_key_follows_a_shortcut(void **state) {
    Desk *desk = *state;
    desk_do(desk, "xdotool key End"); /* its first key brings xdotool's own keymap */
    XChangeKeyboardMapping(desk->display, 248, 1, (KeySym[]){XK_eacute}, 1);
    XSync(desk->display, False);
    open_window(desk);
    desk_do(desk, "xdotool key ctrl+s 248 End");
    assert_events(desk, "key ctrl s, text é, key End");
}

static void the_window_and_its_title_bar_fit_a_small_screen(void **state) {
    enum { TOP_PANEL = 32, TITLE_BAR = 30 };
    Desk *desk = *state;
    const long room[] = {0, TOP_PANEL, 1366, 768 - TOP_PANEL};
    XChangeProperty(desk->display, DefaultRootWindow(desk->display),
                    XInternAtom(desk->display, "_NET_WORKAREA", False), XA_CARDINAL, 32,
                    PropModeReplace, (const unsigned char *)room, 4);
    XSync(desk->display, False);
    desk_start_reporter(desk, 1280, 800);
    desk_find_window(desk);
    XWindowAttributes place;
    XGetWindowAttributes(desk->display, desk->window, &place);
    assert_in_range(place.x, 0, 1366 - 1280);
    assert_in_range(place.height, 600, 768);
    /* A window manager either puts its bar above the window, or moves the window down. */
    assert_in_range(place.y, TOP_PANEL + TITLE_BAR, 768 - TITLE_BAR - place.height);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DESK_TEST(no_signal_is_lost),
        DESK_TEST(closing_is_told_once_though_sdl_may_quit_too),
        DESK_TEST(the_wheel_turns_both_ways),
        DESK_TEST(a_drag_ends_when_the_window_is_minimised),
        DESK_TEST(the_click_after_such_a_drag_is_whole),
        DESK_TEST(a_drag_ends_once_when_the_focus_goes),
        DESK_TEST(shortcuts_work_and_text_stays_right_on_each_layout),
        DESK_TEST(text_with_no_key_follows_a_shortcut),
        DESK_TEST(the_window_and_its_title_bar_fit_a_small_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
