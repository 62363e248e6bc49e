/* The user's names for vertices and lines: in every tab, through edits, and in files. */
#include "explain/report.h"
#include "support/scenes.h"
#include "tidiness.h"

#include <string.h>

#define TRIANGLE "triangle v0(0, 0) v1(8, 0) v2(2, 6)\n"
#define SQUARE "polygon a(0, 0) b(8, 0) c(8, 8) d(0, 8)\n"
#define LONG_NAMES                                                                                 \
    "triangle northwestern = (0, 0) southeastern = (8, 0) mountaintop9 = (2, 6)\n"                 \
    "line downstreamer: (4, 7) (3, -1)\nline upperboundry: (9, 3) (-1, 4)\n"                       \
    "probe (4, 0)\noption pinned\n"

static void assert_reported(const char *text, const char *part) {
    Scene scene = scene_from(text);
    Buffer report = {0};
    report_write_text(&scene, "a", &report);
    assert_contains(report.bytes, part);
    buffer_free(&report);
    scene_free(&scene);
}

TEST(the_report_uses_them) {
    const char *scene = TRIANGLE "line near: y = 1\nprobe (4, 0)";
    assert_reported(scene, "Triangle 1: v0 = (0, 0), v1 = (8, 0), v2 = (2, 6)\n  v0v1×v0P = ");
    assert_reported(scene, "P is on edge v0v1.");
    assert_reported(scene, "weight of v2 = (v0v1×v0P) / (v0v1×v0v2)");
    assert_reported(scene, "v1v2∩near = (7, 1)");
    assert_reported(LONG_NAMES, "P is on edge northwestern→southeastern.");
    assert_reported("triangle P(0, 0) Q(8, 0) R(2, 6)\nprobe (4, 0)", "RP×R→probe = ");
    assert_reported("polygon P(0, 0) Q(8, 0) R(2, 6)\nprobe (4, 0)", "RP×R→probe = ");
    /* Names that are the usual letters in another order are put in only once. */
    assert_reported("triangle B(0, 0) C(8, 0) A(2, 6)\nprobe (4, 0)", "(CA×CP) / (BC×BA)");
}

TEST(missing_or_repeated_names_give_the_usual_ones) {
    static const char *const usual = "A = (0, 0), B = (8, 0), C = (2, 6)";
    assert_reported("triangle u(0, 0) (8, 0) w(2, 6)\nprobe (1, 1)", usual);
    assert_reported("triangle u(0, 0) w(8, 0) u(2, 6)\nprobe (1, 1)", usual);
    assert_reported(SQUARE "line m: x = 1\nline m: y = 1", "Some names are not used");
    assert_reported(SQUARE "line m: x = 1\nline m: y = 1", "L1∩L2");
    assert_reported(SQUARE "line L2: x = 1\nline y = 1", "L1∩L2");
}

USER_TEST(no_name_is_lost_in_silence) {
    static const char *const cases[][3] = {
        {"triangle u(0, 0) v(8, 0) Größenwahnsinn = (2, 6)", "cut to 12 characters",
         "# Names as written: Größenwahnsinn\ntriangle u(0, 0) v(8, 0) Größenwahnsi = (2, 6)\n"},
        {"triangle u(0, 0) Lighthouse_top = (8, 0) Lighthouse_tip = (2, 6)", "are not used",
         "# Names as written: u, Lighthouse_top, Lighthouse_tip\ntriangle (0, 0) (8, 0) (2, 6)\n"},
        {"window K(0, 0) (6, 1)", "are not used", "# Names as written: K\nwindow (0, 0) (6, 1)\n"},
        {"line A(0, 0) B(6, 1)", "are not used", "# Names as written: A, B\nline (0, 0) (6, 1)\n"},
        {"strip: 1 <= x <= 2", "are not used", "# Names as written: strip\nline ("},
        {"minimum_height: y > 1", "cut to 12", "written: minimum_height\nline minimum_heig: ("}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_reported(cases[i][0], cases[i][1]);
        restart(user, cases[i][0]);
        assert_says(user, "notice", cases[i][1]);
        assert_contains(saved_text(user), cases[i][2]);
        const Phrase saved = phrase_of("%s", saved_text(user));
        restart(user, saved.text);
        assert_string_equal(saved_text(user), saved.text);
        restart(user, SQUARE);
        send_event(user, (Event){.kind = EVENT_PASTE, .text = cases[i][0]});
        assert_says(user, "notice", cases[i][1]);
    }
    assert_text_refused("triangle Nordwestecke(-6, -2) (8, 0) (1, 8)", "write Nordwestecke = (…)");
}

TEST(planes_have_names_in_every_form) {
    assert_reported(SQUARE "plane top: (0, 0, 1) 2", "Plane top N·X = c");
    assert_reported(SQUARE "plane top: (0, 0, 1) (1, 0, 1) (0, 1, 1)", "Plane top through");
    assert_reported(SQUARE "line x: (0, 0) (1, 1)", "Line x from");
}

USER_TEST(the_probe_is_not_called_as_a_corner_is) {
    restart(user, "triangle P(0, 0) Q(8, 0) R(2, 6)\nprobe (0, 0)\noption pinned");
    assert_headline(user, "The probe is on corner P");
    restart(user,
            "polygon P(0, 0) Q(8, 0) R(2, 6)\nprobe (4, 0)\noption pinned\noption topic inside");
    assert_headline(user, "The probe is on PQ");
    assert_reported("triangle P(0, 0) Q(8, 0) R(2, 6)\nprobe (0, 0)", "The probe is on vertex P.");
}

USER_TEST(a_windows_corners_keep_theirs) {
    restart(user, SQUARE "triangle K(3, -2) L(13, 4) M(2, 7)");
    click_on(user, "Clip to the other");
    assert_true(picture_has(user, "K") && picture_has(user, "L") && picture_has(user, "M"));
    drag(user, 13, 4, 12, 4);
    assert_contains(saved_text(user), "window K(3, -2) L(12, 4) M(2, 7)\n");
    static const char *const windows[] = {"window K(0, 0) M(4, 5) right = (6, 1)\n",
                                          "window lo = (3, 0) hi = (7, 5)\n",
                                          "window K(3, 5) L(7, 0)\n"};
    for (size_t i = 0; i < COUNT_OF(windows); i++) {
        restart(user, phrase_of(SQUARE "%s", windows[i]).text);
        assert_contains(saved_text(user), windows[i]);
    }
}

USER_TEST(what_meets_at_a_corner_is_painted_however_long) {
    restart(user, "polygon northwestern = (0, 0) southeastern = (8, 0) mountaintop9 = (2, 6)\n"
                  "line downstreamer: x <= 13/3");
    assert_true(is_painted(user, "northwestern→southeastern∩downstreamer"));
}

USER_TEST(they_follow_their_vertices) {
    restart(user, SQUARE "line near: (4, 9) (4, -1)\n");
    assert_true(picture_has(user, "c") && picture_has(user, "near"));
    press(user, 'w', 0);
    click(user, 8, 8);
    press(user, 'v', 0);
    click(user, 0, 8);
    press(user, KEY_DELETE, 0);
    drag(user, 0, 0, 1, 0);
    drag(user, 4, 9, 5, 9);
    press(user, 'f', 0);
    assert_contains(saved_text(user),
                    "polygon a(1, 0) c(8, 8) V0(8, 4) b(8, 0)\nline near: (4, -1) (5, 9)\n");
}

USER_TEST(kept_pieces_keep_them_and_new_crossings_get_others) {
    restart(user, "polygon a(0, 0) b(8, 0) c(8, 8)\nline (4, 9) (4, -1)\n");
    press(user, KEY_ENTER, 0);
    assert_contains(saved_text(user), "polygon X0(4, 0) b(8, 0) c(8, 8) X1(4, 4)\n");
    assert_reported("polygon X0(4, 0) b(8, 0) c(8, 8) X1(4, 4)\nline x = 6", "X0' = a + t");
}

USER_TEST(a_lesson_goes_by_position) {
    restart(user, TRIANGLE "probe (1, 1)\npage\ndraw edges\npredict cross AB: What is it?\n");
    assert_true(picture_has(user, "B"));
    type_and_enter(user, "8");
    assert_contains(region_words(user, REGION_PANEL), "Right");
    assert_contains(saved_text(user), TRIANGLE);
}

static void check_names(User *user, const char *state) {
    static const char *const usual[] = {"V0", "V1", "V2", "L1 ", "L2", "AB", "BC", "CA", "of A"};
    const char *words = region_words(user, REGION_PANEL);
    /* A listing is code, which has names of its own. */
    for (size_t i = 0; i < COUNT_OF(usual) && !is_stepping(user); i++)
        if (strstr(words, usual[i]))
            fail_msg("%s has %s in %s", state, usual[i], words);
    assert_tidy_when_scrolled(user, state);
}

USER_TEST(every_tab_uses_long_names_and_has_room_for_them) {
    static const char *const places[] = {
        "option topic signs",   "option topic shortcut",
        "option topic weights", "option topic cut",
        "option topic walk",    "option topic clip",
        "option topic tree",    "view magnifier",
        "view pixels",          "view pixels\noption topic colours"};
    for (size_t i = 0; i < 2 * COUNT_OF(places); i++) {
        const char *place = places[i / 2];
        restart(user, phrase_of(LONG_NAMES "%s", place).text);
        resize(user, i % 2 ? 1024 : 1280, i % 2 ? 600 : 800);
        for (int step = 0; step < 12; step++) {
            check_names(user, place);
            press(user, KEY_RIGHT, 0);
        }
    }
    restart(user, "polygon northwestern = (0, 0) southeastern = (8, 0) mountaintop9 = (2, 6)\n"
                  "probe (4, 0)\noption pinned\noption topic inside");
    check_names(user, "inside");
    restart(user, "triangle northwestern = (0, 0) southeastern = (8, 0) mountaintop9 = (2, 6)\n"
                  "probe (4, 0, 1)");
    check_names(user, "in space");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_report_uses_them),
        cmocka_unit_test(missing_or_repeated_names_give_the_usual_ones),
        WITH_USER(no_name_is_lost_in_silence),
        cmocka_unit_test(planes_have_names_in_every_form),
        WITH_USER(the_probe_is_not_called_as_a_corner_is),
        WITH_USER(a_windows_corners_keep_theirs),
        WITH_USER(what_meets_at_a_corner_is_painted_however_long),
        WITH_USER(they_follow_their_vertices),
        WITH_USER(kept_pieces_keep_them_and_new_crossings_get_others),
        WITH_USER(a_lesson_goes_by_position),
        WITH_USER(every_tab_uses_long_names_and_has_room_for_them),
    };
    return RUN_USER_TESTS(tests);
}
