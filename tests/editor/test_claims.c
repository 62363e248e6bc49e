/* A `claimed` statement holds the answer of a user's program. The window shows it beside the right
 * one, and drops it once the scene is edited. */
#include "driver.h"

#include <string.h>

#define TRIANGLE "triangle (0, 0) (4, 0) (1, 3)\nprobe (2, 0)\n"
#define CUT "polygon (0, 0) (4, 0) (4, 4) (0, 4)\nline (2, -1) (2, 5)\n"

USER_TEST(a_claim_about_p_is_judged_unless_the_answers_are_hidden) {
    restart(user, TRIANGLE "claimed inside");
    assert_says(user, "claim", "It said inside, and");
    restart(user, TRIANGLE "claimed outside");
    assert_true(picture_has(user, "your program: outside"));
    assert_says(user, "claim", "It said outside, but");
    assert_true(is_pinned(user));
    press(user, 'h', 0);
    assert_says(user, "claim", "It said outside.");
    assert_false(mentions(user, "boundary"));
}

USER_TEST(claimed_pieces_are_listed_beside_the_right_ones_and_saved) {
    const char *text =
        "halfplane 3\n" CUT "claimed positive (0, 0) (3, 0) (0, 4)\nclaimed negative\n";
    restart(user, text);
    assert_true(picture_has(user, "your positive piece"));
    assert_says(user, "claim", "It gave (0, 0) (3, 0) (0, 4)");
    assert_says(user, "claim", "It gave nothing\nRight is (2, 0) (4, 0) (4, 4) (2, 4)");
    assert_string_equal(saved_text(user), text);
}

USER_TEST(no_label_covers_a_claimed_point) {
    for (int i = 0; i < 100; i++) {
        const hp_vec3 wrong = {i % 10 - 3, floor(i / 10.0) - 3, 0};
        Buffer text = {0};
        buffer_format(&text,
                      CUT "option frame (-5, -5) (9, 9)\nclaimed positive (2, 4) (0, 4) (0, 0) "
                          "(%g, %g)\nclaimed negative (2, 0) (4, 0) (4, 4) (2, 4)",
                      wrong.x, wrong.y);
        restart(user, text.bytes);
        const Point at = screen_of(user, wrong);
        assert_false(box_contains(box_grown(labelled(user, "your positive piece")->box, 13), at));
        assert_false(box_contains(box_grown(labelled(user, "your negative piece")->box, 13), at));
        buffer_free(&text);
    }
}

USER_TEST(no_stalk_crosses_the_other_label) {
    restart(user,
            "option frame (-1, -3) (4, 2)\npolygon (1, -2) (3, 0) (0, 0)\nline (1, 0) (0, 1)\n"
            "claimed positive (1, -2) (2, -2.5) (1, -2) (0, 0)\n"
            "claimed negative (2, -2.5) (3, 0) (1, -2)");
    const Point root = screen_of(user, (hp_vec3){1.5, -2.25, 0});
    const Box first = labelled(user, "your positive piece")->box;
    const Point way = point_minus(box_centre(labelled(user, "your negative piece")->box), root);
    for (int step = 0; step < 100; step++)
        assert_false(box_contains(first, point_step(root, way, step / 100.0)));
}

USER_TEST(an_edit_drops_the_claim_and_undo_brings_it_back) {
    restart(user, CUT "claimed positive (0, 0) (3, 0) (0, 4)");
    press(user, 'f', 0);
    assert_false(has_block(user, "claim"));
    assert_null(strstr(saved_text(user), "claimed"));
    press(user, 'z', CTRL);
    assert_true(has_block(user, "claim"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_USER(a_claim_about_p_is_judged_unless_the_answers_are_hidden),
        WITH_USER(claimed_pieces_are_listed_beside_the_right_ones_and_saved),
        WITH_USER(no_label_covers_a_claimed_point),
        WITH_USER(no_stalk_crosses_the_other_label),
        WITH_USER(an_edit_drops_the_claim_and_undo_brings_it_back),
    };
    return RUN_USER_TESTS(tests);
}
