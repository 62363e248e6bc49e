/* The layout on a laptop, on half of one, and on phones held upright: every view, lesson page and
 * dialog stays tidy and in reach. */
#include "course/course.h"
#include "student.h"
#include "tidiness.h"

static const Point SIZES[] = {{1366, 768}, {683, 700}, {390, 844}, {360, 640}};

static void start_at(User *user, Point size) {
    restart(user, NULL);
    resize(user, size.x, size.y);
}

static void assert_in_reach(User *user, const char *label) {
    const Canvas *canvas = &look(user)->canvas;
    const Box window = {0, 0, canvas->width, canvas->height};
    assert_true(box_encloses(window, labelled(user, label)->box) && is_enabled(user, label));
}

USER_TEST(the_panel_goes_below_in_an_upright_window_and_the_bar_keeps_every_view) {
    static const char *const labels[] = {"Board", "3D", "Magnifier", "Pixels", "Camera", "Course"};
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        start_at(user, SIZES[i]);
        const Box picture = look(user)->camera.box, panel = look(user)->scrolls[SCROLL_PANEL].box;
        if (SIZES[i].x < 400)
            assert_true(panel.y >= box_bottom(picture) && panel.width == SIZES[i].x &&
                        picture.width == SIZES[i].x);
        else
            assert_true(panel.x >= box_right(picture));
        assert_true(fmin(picture.width, picture.height) >= 240 && panel.height >= 240);
        for (size_t j = 0; j < COUNT_OF(labels); j++)
            assert_in_reach(user, labels[j]);
        assert_in_reach(user, SIZES[i].x < 700 ? "Menu" : "View");
    }
}

static void assert_page_tidy(User *user) {
    assert_tidy_when_scrolled(user, "page");
    press(user, KEY_ESCAPE, 0);
    press(user, 'i', 0);
    assert_tidy_when_scrolled(user, "hint");
    press(user, KEY_ENTER, SHIFT);
    for (int move = 0; move < MOVE_LIMIT; move++)
        wait_for(user, 2000);
    assert_tidy_when_scrolled(user, "solved");
    press(user, 'u', 0);
    assert_tidy_when_scrolled(user, "full working");
    for (int step = 0; step < 3; step++)
        press(user, KEY_RIGHT, 0);
    assert_tidy_when_scrolled(user, "stepping");
    press(user, KEY_ESCAPE, 0);
}

USER_TEST(every_page_of_every_lesson_is_tidy) {
    Course course = course_built_in();
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        memory_host_put(user->host, "private/progress", "");
        start_at(user, SIZES[i]);
        press(user, KEY_PAGE_DOWN, 0);
        for (int lesson = 1; lesson <= course.count; lesson++)
            for (size_t page = 0; page < course.lessons[lesson - 1].page_count; page++) {
                assert_int_equal(lesson_shown(user), lesson);
                assert_page_tidy(user);
                skip_page(user, lesson + (page + 1 == count_pages(lesson)));
            }
    }
    course_free(&course);
}

USER_TEST(so_is_every_view_tab_menu_and_dialog) {
    static const int dialogs[][2] = {{'o', CTRL}, {'s', CTRL}, {'e', CTRL}, {'e', 0},
                                     {'?', 0},    {'k', 0},    {KEY_F10, 0}};
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        start_at(user, SIZES[i]);
        for (size_t j = 0; j < COUNT_OF(dialogs); j++) {
            press(user, dialogs[j][0], (unsigned)dialogs[j][1]);
            assert_true(has_overlay(user));
            assert_tidy_when_scrolled(user, "overlay");
            press(user, KEY_ESCAPE, 0);
        }
        for (const char *key = "1m>>m>>mmm34>>mmm1fm>>m>>m>>aam>>m2>>x5x]>m>x>m>"; *key; key++) {
            press(user, KEY_ESCAPE, 0);
            press(user, *key == '>' ? KEY_RIGHT : *key, 0);
            assert_tidy_when_scrolled(user, key);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_USER(the_panel_goes_below_in_an_upright_window_and_the_bar_keeps_every_view),
        WITH_USER(every_page_of_every_lesson_is_tidy),
        WITH_USER(so_is_every_view_tab_menu_and_dialog),
    };
    return RUN_USER_TESTS(tests);
}
