/* A triangle's answers are those of pencil and paper, and its tabs follow from its points. */
#include "driver.h"

#include "base/text.h"
#include "support/scratch.h"

#include <string.h>

#define TENTHS "triangle (0.1,0.1) (0.9,0.3) (0.3,0.7)\nprobe (0.5, 0.2)\n"
#define THREE_VERTICES "polygon (0,0) (6,0) (0,6)\nline (2,1) (2,0)\nprobe (1, 1)\n"
#define THREE_CORNERS "triangle (0,0) (6,0) (0,6)\nline (2,1) (2,0)\nprobe (1, 1)\n"

static const char TESTS[] = "[Signs] [Shortcut] [Weights] [Owners] [Cut]",
                  CUTS[] = "[Signs] [Cut] [Walk] [Clip] [Tree]",
                  POLYGONS[] = "[Cut] [Walk] [Inside] [Clip] [Tree]";

static void assert_tabs(User *user, const char *row, const char *open) {
    assert_words(user, "tabs", row);
    const Block *tabs = block_of(user, "tabs");
    for (const Button *tab = tabs->buttons; tab < tabs->buttons + tabs->button_count; tab++)
        assert_int_equal(tab->look == BUTTON_CHOSEN, !strcmp(tab->label, open));
    assert_int_equal(labelled(user, open)->font, FONT_BOLD);
}

static void reopen(User *user) {
    const Phrase text = phrase_of("%s", saved_text(user));
    restart(user, text.text);
}

USER_TEST(a_point_typed_on_an_edge_is_on_it) {
    restart(user, TENTHS);
    assert_headline(user, "P is on edge AB");
    assert_probe(user, 0.5, 0.2);
    assert_value(user, "AB × AP", 0, "= 0.8·0.1 - 0.2·0.4 = 0");
    assert_value(user, "BC × BP", 1, "= +0.22");
    assert_value(user, "CA × CP", 1, "= +0.22");
    assert_false(mentions(user, "≈") || mentions(user, "e-1"));
}

USER_TEST(the_weights_of_fractions_are_fractions) {
    restart(user, "triangle (0, 1/10) (3/10, 2/5) (1, 0)\nprobe (1/10, 1/5)\noption topic weights");
    assert_headline(user, "P is on edge AB");
    assert_value(user, "Weight of A", -1, "= 2/3");
    assert_value(user, "Weight of B", -1, "= 1/3");
    assert_value(user, "Weight of C", 0, "= 0");
}

USER_TEST(one_line_says_what_doubles_would_do_and_leads_to_the_magnifier) {
    assert_false(has_block(user, "in-doubles"));
    restart(user, TENTHS);
    assert_says(user, "in-doubles", "In doubles, P would be just inside.");
    press(user, 'h', 0);
    assert_false(has_block(user, "in-doubles"));
    press(user, 'h', 0);
    click_on(user, "Magnify");
    assert_row(user, "cell", "P.x", 0, "0.5");
    assert_row(user, "cell", "P.y", 0, "0.2");
    assert_row(user, "cell", "exact", 1, "≈+1.388e-17");
}

USER_TEST(a_programs_own_doubles_are_taken_as_they_are) {
    restart(user, "triangle (0.10000000000000001, 0.10000000000000001) (0.90000000000000002, "
                  "0.29999999999999999) (0.29999999999999999, 0.69999999999999996)\n"
                  "probe (0.5, 0.20000000000000001)");
    assert_headline(user, "P is inside");
    assert_false(has_block(user, "in-doubles"));
    /* The rounded products would not give this result, so they are not written. */
    assert_value(user, "AB × AP", 1, "AB × AP  ≈ +1.388e-17");
}

USER_TEST(a_lesson_takes_the_answer_that_paper_gives) {
    restart(user, "triangle (0, 0) (0.3, 0.9) (1, 0)\nprobe (0.1, 0.3)\n"
                  "page\npredict cross AB : What is AB × AP?");
    type_and_enter(user, "0.01");
    assert_true(has_block(user, "answer-field"));
    for (int i = 0; i < 4; i++)
        press(user, KEY_BACKSPACE, 0);
    type_and_enter(user, "0");
    assert_words(user, "right-answer", "AB×AP = 0");
    assert_false(has_block(user, "answer-field"));
}

USER_TEST(a_goal_of_a_third_wants_exactly_a_third) {
    static const char *const probes[] = {"(0.1, 0.1)", "(0.1, 0.100000000000001)"};
    for (size_t i = 0; i < COUNT_OF(probes); i++) {
        restart(user, phrase_of("triangle (0, 0) (0.3, 0) (0, 0.3)\nprobe %s\n"
                                "goal weight A 1/3 : a third",
                                probes[i])
                          .text);
        assert_int_equal(is_solved(user), i == 0);
    }
}

USER_TEST(the_grid_is_numbered_in_short_decimals) {
    restart(user, "triangle (0, 0) (1, 0) (0, 1)\noption frame (-0.3, -0.3) (1.3, 1.3)");
    labelled(user, "0.5"); /* every fifth line, in tenths */
    for (int i = 0; i < 30; i++) {
        turn_wheel(user, screen_of(user, (hp_vec3){0.3, 0.7, 0}), 1);
        const Frame *frame = look(user);
        int ticks = 0;
        for (size_t j = 0; j < frame->canvas.item_count; j++) {
            const Item *item = &frame->canvas.items[j];
            if (item->kind != ITEM_TEXT || item->font != FONT_MONO ||
                !box_encloses(frame->camera.box, item->box))
                continue;
            assert_in_range(strlen(text_of(&frame->canvas, item)), 1, strlen("0.29995"));
            ticks++;
        }
        assert_in_range(ticks, 2, 40);
    }
}

USER_TEST(a_shape_of_three_corners_opens_by_its_keyword_and_has_both_rows) {
    restart(user, THREE_VERTICES);
    assert_tabs(user, CUTS, "Cut");
    click_on(user, "Signs");
    assert_tabs(user, TESTS, "Signs");
    assert_headline(user, "P is inside");
    click_on(user, "Weights");
    assert_value(user, "Weight of A", 1, "= 2/3");
    reopen(user);
    assert_tabs(user, TESTS, "Weights");
    click_on(user, "Cut");
    assert_tabs(user, CUTS, "Cut");

    restart(user, THREE_CORNERS);
    assert_tabs(user, TESTS, "Signs");
    click_on(user, "Cut");
    assert_tabs(user, CUTS, "Cut");
    assert_headline(user, "Split in two");
    assert_says(user, "crossing", "(2, 4)");
    click_on(user, "Walk");
    press(user, KEY_RIGHT, 0);
    assert_true(is_stepping(user));
    assert_says(user, "code", "above");
    press(user, KEY_ESCAPE, 0);
    reopen(user);
    assert_tabs(user, CUTS, "Walk");
    click_on(user, "Signs");
    assert_tabs(user, TESTS, "Signs");
}

USER_TEST(the_key_goes_through_every_tab_of_a_triangle) {
    static const char *const order[] = {"Shortcut", "Weights", "Owners", "Cut",
                                        "Walk",     "Clip",    "Tree",   "Signs"};
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        press(user, 'm', 0);
        assert_tabs(user, i < 3 || i == 7 ? TESTS : CUTS, order[i]);
    }
}

USER_TEST(triangles_and_polygons_keep_their_own_tabs) {
    hover(user, 5, 2);
    click_on(user, "Walk");
    hover(user, -7, 4);
    assert_tabs(user, TESTS, "Signs");
    click_on(user, "Cut");
    assert_tabs(user, CUTS, "Cut");
    click_on(user, "Clip");
    assert_tabs(user, CUTS, "Clip");
    click(user, 12, 1);
    assert_tabs(user, POLYGONS, "Walk");
    click_on(user, "Cut");
    click(user, -8, 9);
    assert_tabs(user, CUTS, "Clip");
}

USER_TEST(a_files_topic_is_for_the_shapes_that_open_in_its_row) {
    restart(user, THREE_VERTICES "option topic inside");
    assert_tabs(user, POLYGONS, "Inside");
    assert_headline(user, "P is inside");
    restart(user, THREE_CORNERS "option topic cut");
    assert_tabs(user, CUTS, "Cut");
    restart(user, THREE_CORNERS "option topic inside");
    assert_tabs(user, TESTS, "Signs");
    restart(user,
            THREE_CORNERS "polygon (7,0) (9,0) (9,2) (7,2)\noption topic tree\noption focus 1");
    assert_tabs(user, TESTS, "Signs");
}

USER_TEST(until_there_is_a_p_the_middle_of_the_shape_stands_in) {
    restart(user, "triangle (10,10) (19,10) (10,16)\nview magnifier");
    assert_contains(region_words(user, REGION_PANEL), "BC × BP IN THE RINGED CELL");
    restart(user, "polygon (10,10) (18,10) (18,16) (10,16)\noption topic inside");
    assert_headline(user, "P is inside");
    assert_probe(user, 14, 13);
    assert_null(strstr(saved_text(user), "probe"));
}

USER_TEST(a_triangle_in_space_can_be_cut_too) {
    restart(user, "triangle (0,0,2) (6,0,-4) (0,3,-4)\nplane (0,0,1) -2\nprobe (1, 1, 1)");
    assert_tabs(user, "[Signs] [Weights] [Cut]", "Signs");
    click_on(user, "Cut");
    assert_tabs(user, "[Signs] [Cut] [Walk] [Clip]", "Cut");
    assert_says(user, "crossing", "(4, 0, -2)");
    assert_says(user, "crossing", "(0, 2, -2)");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_USER(a_point_typed_on_an_edge_is_on_it),
        WITH_USER(the_weights_of_fractions_are_fractions),
        WITH_USER(one_line_says_what_doubles_would_do_and_leads_to_the_magnifier),
        WITH_USER(a_programs_own_doubles_are_taken_as_they_are),
        WITH_USER(a_lesson_takes_the_answer_that_paper_gives),
        WITH_USER(a_goal_of_a_third_wants_exactly_a_third),
        WITH_USER(the_grid_is_numbered_in_short_decimals),
        WITH_USER(a_shape_of_three_corners_opens_by_its_keyword_and_has_both_rows),
        WITH_USER(the_key_goes_through_every_tab_of_a_triangle),
        WITH_USER(triangles_and_polygons_keep_their_own_tabs),
        WITH_USER(a_files_topic_is_for_the_shapes_that_open_in_its_row),
        WITH_USER(until_there_is_a_p_the_middle_of_the_shape_stands_in),
        WITH_USER(a_triangle_in_space_can_be_cut_too),
    };
    return RUN_USER_TESTS(tests);
}
