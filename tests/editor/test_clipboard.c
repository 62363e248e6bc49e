/* Pasting points, lines and planes in many notations, into the scene and into a dialog, and
 * copying. */
#include "driver.h"
#include "scene/edit.h"

#include "base/text.h"
#include "support/scenes.h"
#include "support/typed.h"

#include <string.h>
#include <strings.h>

#define TRIANGLE "triangle (0, 0) (4, 0) (1, 3)\n"
#define POLYGON "polygon (0, 0) (4, 0) (5, 3) (1, 4)\n"

static const char CUT[] = POLYGON "line (2, -1) (3, 5)\n";

static void paste(User *user, const char *text) {
    send_event(user, (Event){.kind = EVENT_PASTE, .text = text});
}

static void assert_scene_is(User *user, const char *text) {
    Scene expected = scene_from(text), found = scene_from(saved_text(user));
    scene_open_rings(&expected);
    forget_names(&found);
    forget_names(&expected);
    if (!scene_same_geometry(&found, &expected))
        fail_msg("expected\n%s\nbut found\n%s", text, saved_text(user));
    scene_free(&expected);
    scene_free(&found);
}

static void assert_in_view(User *user, hp_vec3 p) {
    assert_true(box_contains(area_of(user, AREA_PICTURE, 0)->box, screen_of(user, p)));
}

USER_TEST(every_example_is_one_step_or_a_message) {
    Typed examples[MOST_TYPED];
    for (size_t i = 0, count = typed_examples("tests/scene/typed.jsonl", examples); i < count;
         i++) {
        const bool is_refused = *examples[i].refused;
        restart(user, "");
        paste(user, examples[i].typed);
        assert_says(user, "notice", is_refused ? examples[i].refused : "Added a");
        assert_scene_is(user, examples[i].same_as);
        assert_int_equal(undo_all(user), !is_refused);
        assert_scene_is(user, "");
    }
}

/* Opens the dialog for the statement's line or plane, or else for P, and types it. */
static void type_statement(User *user, const char *statement, bool is_cutter, bool has_keyword) {
    restart(user, !is_cutter                        ? TRIANGLE "probe (9, 9)"
                  : !strncmp(statement, "plane", 5) ? POLYGON "plane (0, 0, 1) 9"
                                                    : POLYGON "line (9, 9) (8, 9)");
    if (is_cutter)
        press(user, KEY_TAB, 0);
    press(user, 'e', 0);
    assert_true(has_overlay(user));
    type_and_enter(user, has_keyword ? statement : strchr(statement, ' ') + 1);
}

static const char *last_line(const char *text) {
    return strrchr(text, '\n') ? strrchr(text, '\n') + 1 : text;
}

/* A dialog asks for one point, line or plane, which is how most examples end. */
USER_TEST(every_example_that_a_dialog_can_take_holds_there) {
    Typed examples[MOST_TYPED];
    int taken = 0;
    for (size_t i = 0, count = typed_examples("tests/scene/typed.jsonl", examples); i < count;
         i++) {
        const char *typed = last_line(examples[i].typed), *tidy = last_line(examples[i].same_as);
        const bool is_cutter = !strncasecmp(typed, "line", 4) || !strncmp(typed, "plane", 5);
        if (!is_cutter && strncmp(typed, "probe", 5) != 0 && strncmp(typed, "point", 5) != 0)
            continue;
        for (int has_keyword = 0; has_keyword < 2; has_keyword++, taken++) {
            type_statement(user, typed, is_cutter, has_keyword);
            if (has_overlay(user) != !*tidy)
                fail_msg("%s was %s", typed, *tidy ? "refused" : "accepted");
            if (*tidy)
                assert_scene_is(user, phrase_of("%s%s", is_cutter ? POLYGON : TRIANGLE, tidy).text);
            else if (!says(user, "dialog-detail", examples[i].refused))
                fail_msg("%s was not refused as %s", typed, examples[i].refused);
        }
    }
    assert_int_equal(taken, 2 * 26);
}

USER_TEST(a_paste_says_what_it_read) {
    static const char *const CASES[][2] = {
        {"0 0, 4 0, 5 3, 1 4", "Added a 2D polygon of 4 points."},
        {"(0,0,1) (4,0,1) (1,3,2)", "Added a 3D triangle."},
        {"1,5\t2", "Put P at (1.5, 2)."},
        {"3x = 1", "Added a line."},
        {"z = x", "Added a plane."},
        {"triangle 0 0, 1 0, 0 1\ntriangle 2 0, 3 0, 2 1\npolygon 5 5\nline y = x",
         "Added 2 triangles, a 2D polygon of 1 point and a line."},
        {" \n", "the clipboard has no points"},
        {"0,0\n1,x", "Nothing was pasted. Line 2: unknown word"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        restart(user, CUT);
        paste(user, CASES[i][0]);
        assert_says(user, "notice", CASES[i][1]);
    }
}

USER_TEST(a_paste_adds_at_the_end_and_comes_into_view) {
    for (int view = '1'; view <= '4'; view++) {
        restart(user, "triangle (0, 0) (1, 0) (0, 1) # mine\n");
        press(user, view, 0);
        paste(user, "500000 100, 500040 100, 500010 130");
        assert_in_view(user, (hp_vec3){500000, 100, 0});
        assert_in_view(user, (hp_vec3){500010, 130, 0});
        assert_non_null(strstr(saved_text(user), "# mine\n"));
        assert_scene_is(user,
                        "triangle 0 0, 1 0, 0 1\ntriangle 500000 100, 500040 100, 500010 130");
    }
    press(user, '1', 0);
    paste(user, "0 0, 1/1000 0, 0 1/1000");
    assert_true(point_distance(screen_of(user, (hp_vec3){0}),
                               screen_of(user, (hp_vec3){0.001, 0, 0})) > 100);

    restart(user, CUT);
    paste(user, "(-70, 90)");
    assert_in_view(user, (hp_vec3){-70, 90, 0});
    assert_true(is_pinned(user));
}

USER_TEST(every_corner_of_a_shape_in_space_comes_into_view) {
    restart(user, "");
    paste(user, "polygon (0, 0, 0) (4, 0, 1) (0, 4, 3)\nplane x + 2y - z = 3");
    const Shape *shape = scene_of(user)->shapes[0];
    const Box inside = box_grown(area_of(user, AREA_PICTURE, 0)->box, -20);
    for (size_t i = 0; i < shape->count; i++)
        assert_true(box_contains(inside, screen_of(user, shape->nearest[i])));
}

USER_TEST(a_paste_past_a_limit_adds_nothing) {
    Buffer text = {0};
    buffer_add(&text, "triangle 0 0, 1 0, 0 1\n");
    for (int i = 0; i < HALF_SPACE_LIMIT; i++)
        buffer_format(&text, "line x = %d\n", i);
    restart(user, CUT);
    paste(user, buffer_text(&text));
    assert_says(user, "notice", "at most 16 lines");
    assert_scene_is(user, CUT);
    buffer_free(&text);
}

USER_TEST(copying_takes_the_selected_shape_or_the_scene) {
    restart(user, CUT);
    press(user, 'c', CTRL);
    assert_string_equal(buffer_text(&user->host->clipboard), saved_text(user));
    paste(user, "A(0|0) B(1/3|0) C(0|1)");
    click_on(user, "Edit");
    click_on(user, "Copy the shape or scene");
    const char *triangle = "triangle A(0, 0) B(1/3, 0) C(0, 1)\n";
    assert_string_equal(buffer_text(&user->host->clipboard), triangle);
    press(user, 'n', CTRL);
    click_on(user, "Edit");
    click_on(user, "Paste points or a line");
    assert_scene_is(user, triangle);
}

USER_TEST(a_host_that_cannot_be_asked_points_to_the_key) {
    user->host->host.read_clipboard = NULL;
    restart(user, CUT);
    click_on(user, "Edit");
    click_on(user, "Paste points or a line");
    assert_says(user, "notice", "+V to paste.");
}

USER_TEST(a_dialog_takes_the_same_notations) {
    restart(user, TRIANGLE "probe (1, 1)");
    press(user, 'e', 0);
    paste(user, "{\n\"y\": 1/2,\n\"x\": 2f\n}\n");
    press(user, KEY_ENTER, 0);
    assert_probe(user, 2, 0.5);

    static const char *const NOTATIONS[] = {"[4, 1]",      "{4.f, 1.f};", "Vector2(4f, 1f)",
                                            "B(4|1)",      "(4;1)",       "4\t1\r\n",
                                            "POINT (4 1)", "Point(4, 1)"};
    for (size_t i = 0; i < COUNT_OF(NOTATIONS); i++) {
        press(user, 'e', 0);
        paste(user, NOTATIONS[i]);
        press(user, KEY_ENTER, 0);
        assert_probe(user, 4, 1);
        press(user, 'z', CTRL);
        assert_probe(user, 2, 0.5);
    }

    press(user, 'e', 0);
    paste(user, "1,2\n3,4");
    press(user, KEY_ENTER, 0);
    assert_says(user, "dialog-detail", "has 2 points; expected 1");
    paste(user, "\xff");
    assert_says(user, "dialog-detail", "Nothing was pasted");

    restart(user, CUT);
    press(user, KEY_TAB, 0);
    press(user, 'e', 0);
    type_and_enter(user, "y = 2x - 1");
    assert_scene_is(user, "polygon (0, 0) (4, 0) (5, 3) (1, 4)\nline (0, -1) (1, 1)");
}

USER_TEST(undo_and_redo_of_a_far_paste_take_the_view_along) {
    const Point before = screen_of(user, (hp_vec3){-11, 1, 0});
    send_event(user, (Event){.kind = EVENT_PASTE, .text = "(500, 500) (504, 500) (500, 504)"});
    press(user, 'z', CTRL);
    assert_true(point_distance(screen_of(user, (hp_vec3){-11, 1, 0}), before) < 40);
    press(user, 'z', CTRL | SHIFT);
    assert_true(
        box_contains(area_of(user, AREA_PICTURE, 0)->box, screen_of(user, (hp_vec3){500, 500, 0})));
}

USER_TEST(a_closed_ring_is_a_polygon_of_its_corners) {
    static const char RING[] = "POLYGON ((12 0, 20 0, 22 6, 16 9, 11 5, 12 0))";
    send_event(user, (Event){.kind = EVENT_PASTE, .text = RING});
    assert_says(user, "notice", "polygon of 5 points");
    drag(user, 12, 0, 11, 1);
    assert_contains(saved_text(user), "polygon (11, 1) (20, 0) (22, 6) (16, 9) (11, 5)\n");
    restart(user, RING);
    assert_int_equal(scene_of(user)->shapes[0]->count, 5);
    restart(user, "halfplane 3\npolygon (0, 0) (4, 0) (4, 4) (0, 4) (0, 0)\n");
    assert_int_equal(scene_of(user)->shapes[0]->count, 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_USER(every_example_is_one_step_or_a_message),
        WITH_USER(every_example_that_a_dialog_can_take_holds_there),
        WITH_USER(a_paste_says_what_it_read),
        WITH_USER(a_paste_adds_at_the_end_and_comes_into_view),
        WITH_USER(every_corner_of_a_shape_in_space_comes_into_view),
        WITH_USER(a_paste_past_a_limit_adds_nothing),
        WITH_USER(copying_takes_the_selected_shape_or_the_scene),
        WITH_USER(a_host_that_cannot_be_asked_points_to_the_key),
        WITH_USER(a_dialog_takes_the_same_notations),
        WITH_USER(undo_and_redo_of_a_far_paste_take_the_view_along),
        WITH_USER(a_closed_ring_is_a_polygon_of_its_corners),
    };
    return RUN_USER_TESTS(tests);
}
