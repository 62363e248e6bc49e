/* The painting, judged on the display list: no text is clipped, overlapped or left out at any size,
 * and huge and tiny scenes are drawn like ordinary ones. */
#include "shell/entries.h"
#include "student.h"
#include "tidiness.h"

#include <stdlib.h>
#include <string.h>

typedef void (*Check)(User *user, const char *state);

static void press_each(User *user, const char *keys, Check check) {
    for (const char *key = keys; *key; key++) {
        press(user, *key == '>' ? KEY_RIGHT : *key == '<' ? KEY_ESCAPE : *key, 0);
        check(user, key);
    }
}

static void tour(User *user, Check check) {
    check(user, "opening");
    hover(user, -7.3, 5.6);
    press_each(user, ">>>>m>>>>>>m>>>>mooohhm>>m>>m>>m>>m<", check);
    drag(user, 0.4, -6.6, 11.6, 7.4);
    press_each(user, ">>>>>>>>>>>>>><2]]]>>>>>>><xxxxxxxxx3xpx?<e<", check);
    press_each(user, "1lmm>>>>>>>>>m>>>>>>>>>>m>>>>>>aa<aaaaaaaaaaaaahhmmmm<", check);
    press_each(user, "5]xx>>>>>><m>>>>>><xxm>>><hh", check);
    press(user, KEY_HOME, 0);
    /* Each menu, and then all of them in one. */
    press(user, KEY_F10, 0);
    for (int menu = 0; menu < MENU_ALL; menu++) {
        press(user, KEY_RIGHT, 0);
        assert_true(has_overlay(user));
        check(user, "menu");
    }
    press(user, KEY_ESCAPE, 0);
}

static const Point SIZES[] = {{1024, 600}, {1024, 768},  {1280, 800},
                              {1366, 768}, {1920, 1080}, {3840, 2160}};

static void enlarge_text(User *user, int presses, double scale) {
    for (int i = 0; i < presses; i++)
        press(user, '+', CTRL);
    assert_true(look(user)->canvas.scale == scale);
}

USER_TEST(nothing_clips_or_overlaps_at_any_size_or_twice_the_text) {
    for (size_t i = 0; i < COUNT_OF(SIZES); i++)
        for (int presses = 0; presses <= 4; presses += 2) {
            memory_host_put(user->host, "private/text-size", "1");
            restart(user, NULL);
            resize(user, SIZES[i].x, SIZES[i].y);
            enlarge_text(user, presses, 1 + presses / 4.0);
            tour(user, assert_tidy_when_scrolled);
        }
}

static void page_through_course(User *user, Check check) {
    for (int lesson = 1; lesson <= count_lessons(); lesson++)
        for (size_t page = 0; page < count_pages(lesson); page++) {
            skip_page(user, lesson);
            check(user, "unsolved");
            press(user, KEY_ENTER, SHIFT);
            for (int move = 0; move < MOVE_LIMIT; move++)
                wait_for(user, 2000);
            check(user, "solved");
        }
    assert_int_equal(lesson_shown(user), count_lessons());
}

/* test_small_screens.c does more at the smallest sizes. */
USER_TEST(nor_does_anything_in_a_lesson) {
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        const int presses = (int)(i % 3) * 2;
        memory_host_put(user->host, "private/text-size", "1");
        memory_host_put(user->host, "private/progress", "");
        restart(user, NULL);
        resize(user, SIZES[i].x, SIZES[i].y);
        enlarge_text(user, presses, 1 + presses / 4.0);
        page_through_course(user, assert_tidy_when_scrolled);
    }
}

USER_TEST(whatever_the_blocks_say_is_painted) {
    resize(user, 1920, 2000);
    tour(user, assert_blocks_painted);
    for (const char *key = "4mmk"; *key; key++) {
        press(user, *key, 0);
        assert_blocks_painted(user, key);
    }
    restart(user, NULL);
    resize(user, 1920, 2000);
    page_through_course(user, assert_blocks_painted);
}

static void assert_drawn_near_the_window(User *user) {
    const Canvas *canvas = &look(user)->canvas;
    const Box near = box_grown((Box){0, 0, canvas->width, canvas->height}, 2000);
    for (size_t i = 0; i < canvas->point_count; i++)
        assert_true(box_contains(near, canvas->points[i]));
    rasterise(user);
}

USER_TEST(huge_and_tiny_scenes_look_like_the_ordinary_one) {
    static const char *const scales[] = {"e300", "e-300", "e307", "e-310"};
    for (size_t i = 0; i < COUNT_OF(scales); i++) {
        Buffer text = {0};
        for (const char *c =
                 "triangle (-11#,1#) (-3#,3#) (-8#,9#)\nline (4#,-8#) (10#,8#)\nprobe (-7#,4#)\n"
                 "polygon (4#,-4#) (10#,-5#) (12#,1#) (8#,6#) (2#,3#)";
             *c; c++)
            buffer_add(&text, *c == '#' ? scales[i] : (char[]){*c, '\0'});
        restart(user, buffer_text(&text));
        buffer_free(&text);
        assert_headline(user, "P is inside");
        assert_int_equal(count_fills(user, THEME_DARK.positive), 2);
        if (i < 2)
            assert_value(user, "AB × AP", 1, i ? "= +1.6e-599" : "= +1.6e601");
        for (const char *key = "mmmmmmmmf2]3p1"; *key; key++) {
            press(user, *key, 0);
            assert_tidy_when_scrolled(user, scales[i]);
            assert_drawn_near_the_window(user);
        }
    }
}

USER_TEST(a_corner_keeps_its_shape_at_any_zoom) {
    restart(user, "triangle (0, 0) (8, 2) (2, 8)\nprobe (1, 1)\noption pinned");
    for (int i = 0; i < 300; i++) {
        const Point corner = screen_of(user, (hp_vec3){0, 0, 0});
        turn_wheel(user, corner, i < 100 ? 3 : i < 110 ? -3 : 20);
        const Canvas *canvas = &look(user)->canvas;
        const Item *fill = canvas->items;
        while (fill->kind != ITEM_FILL)
            fill++;
        const Point *points = canvas->points + fill->first;
        if (i < 110 && box_contains(look(user)->camera.box, screen_of(user, (hp_vec3){0, 0, 0})))
            assert_true(fabs(line_distance(points[0], point_step(points[0], (Point){4, -1}, 1),
                                           points[1])) < 0.01);
        if (i % 20 == 0)
            assert_drawn_near_the_window(user);
    }
}

USER_TEST(a_tiny_window_draws_every_view_and_overlay) {
    static const Point sizes[] = {{1, 1}, {40, 300}, {300, 40}, {200, 150}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        for (const char *key = "1o23?e5mm"; *key; key++) {
            press(user, KEY_ESCAPE, 0);
            resize(user, sizes[i].x, sizes[i].y);
            press(user, *key, 0);
            assert_drawn_near_the_window(user);
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_USER(nothing_clips_or_overlaps_at_any_size_or_twice_the_text),
        WITH_USER(nor_does_anything_in_a_lesson),
        WITH_USER(whatever_the_blocks_say_is_painted),
        WITH_USER(huge_and_tiny_scenes_look_like_the_ordinary_one),
        WITH_USER(a_corner_keeps_its_shape_at_any_zoom),
        WITH_USER(a_tiny_window_draws_every_view_and_overlay),
    };
    return RUN_USER_TESTS(tests);
}
