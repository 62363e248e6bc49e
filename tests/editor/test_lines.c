/* Several lines, and the tabs that use them: Clip and Tree. Also Inside, and cutting a triangle. */
#include "base/text.h"
#include "driver.h"
#include "support/scratch.h"
#include "ui/frame.h"

#include <string.h>

#define SQUARE "polygon (0, 0) (8, 0) (8, 8) (0, 8)\n"
#define MEDIANS                                                                                    \
    "polygon (0, 0) (7, 0) (0, 5)\nline (0, 0) (7, 5)\nline (7, 0) (0, 2.5)\nline (0, 5) (3.5, "   \
    "0)\n"
#define ROOM                                                                                       \
    "polygon (-7, -5) (7, -5) (7, 5) (-7, 5)\nline (-2, -6) (1, 6)\nline (-6, 3) (5, -3)\nline "   \
    "(2, 4) (6, -4)\n"

static hp_line line_at(User *user, size_t index) {
    return half_space_nearest_line(&scene_of(user)->half_spaces[index]);
}

static void assert_line(User *user, size_t index, hp_line expected) {
    const hp_line line = line_at(user, index);
    assert_point(line.q, expected.q.x, expected.q.y);
    assert_point(line.r, expected.r.x, expected.r.y);
}

USER_TEST(a_drag_replaces_the_line_in_cut_and_adds_one_in_clip) {
    restart(user, SQUARE "line (1, -1) (1, 9)\n");
    drag(user, 3, -1, 3, 9);
    assert_int_equal(scene_line_count(scene_of(user)), 1);
    click_on(user, "Clip");
    drag(user, 9, 2, -1, 2);
    click_on(user, "Cut");
    drag(user, 6, -1, 6, 9);
    assert_int_equal(scene_line_count(scene_of(user)), 2);
    assert_line(user, 0, (hp_line){{6, -1}, {6, 9}});
    assert_line(user, 1, (hp_line){{9, 2}, {-1, 2}});
    assert_says(user, "answer", "This tab uses L1 alone.");
    assert_non_null(strstr(saved_text(user), "halfplane 3"));
}

USER_TEST(a_line_is_dragged_flipped_reordered_and_deleted_alone) {
    restart(user, SQUARE "option topic clip\nline (1, 9) (1, -1)\nline (6, -1) (6, 9)\n");
    drag(user, 6, 2, 7, 2);
    assert_line(user, 1, (hp_line){{7, -1}, {7, 9}});
    click_on(user, "Flip");
    assert_line(user, 1, (hp_line){{7, 9}, {7, -1}});
    assert_line(user, 0, (hp_line){{1, 9}, {1, -1}});
    click_on(user, "↑");
    assert_line(user, 0, (hp_line){{7, 9}, {7, -1}});
    press(user, '>', 0);
    assert_line(user, 1, (hp_line){{7, 9}, {7, -1}});
    press(user, KEY_ESCAPE, 0);
    hover(user, 1, 2);
    press(user, KEY_DELETE, 0);
    assert_int_equal(scene_line_count(scene_of(user)), 1);
    assert_line(user, 0, (hp_line){{7, 9}, {7, -1}});
    click_on(user, "×");
    assert_headline(user, "No line yet");
    assert_int_equal(undo_all(user), 6);
}

USER_TEST(the_seventeenth_line_is_declined) {
    restart(user, SQUARE);
    for (int i = 0; i < 14; i++)
        press(user, 'a', 0);
    press(user, 'a', SHIFT);
    assert_says(user, "notice", "at most 16 lines");
    assert_int_equal(scene_line_count(scene_of(user)), 14);
    for (int i = 0; i < 3; i++)
        press(user, 'a', 0);
    assert_says(user, "notice", "at most 16 lines");
    assert_int_equal(scene_line_count(scene_of(user)), 16);
    assert_int_equal(count_undos(user), 16);
}

USER_TEST(a_window_clips_and_enter_keeps_what_is_left) {
    restart(user, SQUARE);
    press(user, 'a', SHIFT);
    assert_headline(user, "4 corners are left");
    assert_says(user, "corners", "left∩bottom");
    const hp_line left = line_at(user, 0), bottom = line_at(user, 2);
    press(user, KEY_ENTER, 0);
    assert_int_equal(scene_line_count(scene_of(user)), 0);
    assert_int_equal(scene_of(user)->shape_count, 1);
    assert_point(vertex_of(user, 0, 0), left.q.x, bottom.q.y);
    assert_int_equal(count_undos(user), 2);
}

USER_TEST(a_clip_that_leaves_all_or_nothing_is_not_kept) {
    static const char *const cases[][2] = {
        {SQUARE "option topic clip\nline (0, 0) (8, 0)\n", "Nothing is cut away"},
        {SQUARE "option topic clip\nline (8, 0) (0, 0)\n", "Nothing is left"},
        {"polygon (0,0) (8,0) (2,2) (0,8)\noption topic clip\nline (1,0) (1,1)\n", "V2 is reflex"},
        {"polygon (0,0,0) (8,0,1) (0,8,0)\noption topic tree\nline (1,0) (1,1)\n", "in space"},
        {"polygon (0, 0) (4, 0) (8, 0)\noption topic tree\nline (1, 0) (1, 1)\n", "has no area"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        restart(user, cases[i][0]);
        press(user, '1', 0);
        const Block *headline = headline_of(user);
        assert_contains(phrase_of("%s. %s", headline->text, headline->detail).text, cases[i][1]);
        press(user, KEY_ENTER, 0);
        assert_says(user, "notice", "no cut to keep");
        assert_false(can_undo(user));
    }
}

USER_TEST(a_clip_steps_by_edges_and_by_lines) {
    restart(user, SQUARE "option topic clip\nline (6, -1) (6, 9)\nline (9, 4) (0, 7)\n");
    press(user, KEY_RIGHT, 0);
    assert_headline(user, "Clip by L1");
    for (int i = 0; i < 5; i++)
        press(user, KEY_RIGHT, 0);
    assert_headline(user, "The edge crosses L1 at X0");
    assert_says(user, "working", "(6, 0)");
    press(user, KEY_RIGHT, SHIFT);
    assert_headline(user, "What L1 keeps goes in next");
    assert_says(user, "working", "V0 X0 Y1 V3");
    click_on(user, "Next line");
    assert_says(user, "working", "V0 X0 X1 X2");
    press(user, KEY_LEFT, SHIFT);
    assert_headline(user, "What L1 keeps goes in next");
    press(user, KEY_LEFT, SHIFT);
    assert_headline(user, "Clip by L1");
}

USER_TEST(play_goes_to_the_end_and_then_rests) {
    restart(user, SQUARE "option topic clip\nline (6, -1) (6, 9)\n");
    press(user, 'p', 0);
    wait_for(user, user->deadline - user->time);
    assert_headline(user, "Take the edge from V0 to V1");
    click_on(user, "Pause");
    wait_for(user, 5000);
    assert_headline(user, "Take the edge from V0 to V1");
    click_on(user, "Play");
    for (int i = 0; i < 40 && user->deadline != NEVER; i++)
        wait_for(user, user->deadline - user->time);
    assert_headline(user, "4 corners are left");
    assert_true(user->deadline == NEVER);
}

static void assert_number_near(User *user, const char *number, double x, double y) {
    const Canvas *canvas = &look(user)->canvas;
    const Point expected = screen_of(user, (hp_vec3){x, y, 0});
    bool is_there = false;
    for (const Item *item = canvas->items; item < canvas->items + canvas->item_count; item++)
        is_there |= item->kind == ITEM_TEXT && !strcmp(text_of(canvas, item), number) &&
                    point_distance(box_centre(item->box), expected) < 90;
    assert_true(is_there);
}

USER_TEST(the_cells_are_numbered_back_to_front_from_the_pointer) {
    restart(user, ROOM "option topic tree\n");
    hover(user, -5, -4);
    assert_words(user, "answer", "P is in cell 6\n2 questions find it among 6 cells.");
    assert_number_near(user, "6", -4, -2);
    assert_number_near(user, "5", -3, 3);
    assert_number_near(user, "1", 5, 1);
    hover(user, 6, 4);
    assert_says(user, "answer", "3 questions");
    assert_number_near(user, "6", 5, 1);
    assert_number_near(user, "1", -4, -2);
    hover(user, 8, 0);
    assert_headline(user, "P is outside the polygon");
}

USER_TEST(stepping_visits_the_far_side_first) {
    restart(user, ROOM "option topic tree\nprobe (-5, -4)\n");
    static const char *const titles[] = {"L1 splits these 6 cells",
                                         "P is on the positive side of L1",
                                         "First the far side of L1", "L2 splits these 4 cells"};
    for (size_t i = 0; i < COUNT_OF(titles); i++) {
        press(user, KEY_RIGHT, 0);
        assert_headline(user, titles[i]);
        assert_words(user, "progress", "0 of 6 numbered");
        labelled(user, "?");
    }
    for (int i = 0; i < 7; i++)
        press(user, KEY_RIGHT, 0);
    assert_headline(user, "It gets the number 1");
    assert_number_near(user, "1", 5, 1);
}

USER_TEST(a_wide_tree_folds_to_counts_that_add_up) {
    Buffer text = {0};
    buffer_add(&text, "polygon (-99, -999) (99, -999) (99, 999) (-99, 999)\noption topic "
                      "tree\nprobe (0.25, 900)\n");
    /* Tangents to a parabola: no two are parallel, and no three meet. */
    for (int i = -8; i < 8; i++)
        buffer_format(&text, "line (0, %d) (1, %d)\n", -i * i, 2 * i - i * i);
    restart(user, text.bytes);
    buffer_free(&text);
    assert_says(user, "answer", "16 questions find it among 137 cells");
    /* Under line k are the cells that the later lines make of one side: one fewer each time. */
    for (int count = 2; count <= 16; count++)
        labelled(user, phrase_of("%d cells", count).text);
}

USER_TEST(three_medians_are_kept_as_six_triangles) {
    restart(user, MEDIANS "option topic tree\n");
    click_on(user, "Keep cells");
    const Scene *scene = scene_of(user);
    assert_int_equal(scene->shape_count, 6);
    assert_int_equal(scene_line_count(scene), 0);
    for (size_t i = 0; i < 6; i++)
        assert_int_equal(scene->shapes[i]->count, 3);
}

USER_TEST(neighbours_that_were_kept_differ_in_tint) {
    restart(user, SQUARE "line (2, -1) (2, 9)\n");
    press(user, KEY_ENTER, 0);
    const Canvas *canvas = &look(user)->canvas;
    double least = INFINITY, most = 0;
    for (const Item *item = canvas->items; item < canvas->items + canvas->item_count; item++)
        if (item->kind == ITEM_FILL && item->color.red == THEME_DARK.shape.red) {
            least = fmin(least, item->color.alpha);
            most = fmax(most, item->color.alpha);
        }
    assert_true(most > 2 * least);
}

USER_TEST(inside_tells_the_four_places) {
    restart(user, SQUARE "triangle (9, 0) (12, 0) (9, 3)\n");
    hover(user, 3, 3);
    wait_for(user, 500);
    click_on(user, "Inside");
    hover(user, 3, 2);
    assert_headline(user, "P is inside");
    assert_row(user, "edges", "V0V1", 1, "= +16");
    hover(user, 8, 5);
    assert_headline(user, "P is on V1V2");
    hover(user, 8, 8);
    assert_headline(user, "P is at V2");
    /* The triangle close by does not take the panel. */
    hover(user, 8.5, 1);
    assert_headline(user, "P is outside");
    assert_row(user, "edges", "V1V2", -1, "= -4");
    press(user, KEY_RIGHT, 0);
    assert_true(is_pinned(user));
    for (int i = 0; i < 8; i++)
        press(user, KEY_RIGHT, 0);
    assert_headline(user, "P is right of the line V1V2");
}

USER_TEST(hidden_answers_stay_hidden_in_every_tab) {
    restart(user, ROOM "probe (-5, -4)\n");
    press(user, 'h', 0);
    static const char *const tabs[] = {"Inside", "Clip", "Tree"};
    for (size_t i = 0; i < COUNT_OF(tabs); i++) {
        click_on(user, tabs[i]);
        assert_true(has_block(user, "hidden-answer") && !has_block(user, "answer"));
        assert_false(mentions(user, "= +") || mentions(user, "Nothing") || mentions(user, "among"));
        assert_int_equal(count_fills(user, THEME_DARK.positive), 0);
    }
}

USER_TEST(a_triangle_is_cut_only_while_its_cut_tab_is_open) {
    restart(user, "triangle (0, 0) (8, 0) (0, 8)\npolygon (10, 0) (14, 0) (14, 4)\nline (2, -1) "
                  "(2, 9)\nprobe (1, 1)\n");
    press(user, KEY_ENTER, 0);
    assert_false(can_undo(user));
    click_on(user, "Cut");
    drag(user, 2, 3, 4, 3);
    assert_true(picture_has(user, "A = V0"));
    assert_says(user, "crossing", "X0 = (4, 0)");
    press(user, KEY_ENTER, 0);
    const Scene *scene = scene_of(user);
    assert_int_equal(scene->shape_count, 3);
    assert_int_equal(scene->shapes[0]->count, 4);
    assert_int_equal(scene_first_written(scene, KEYWORD_TRIANGLE), 0);
}

USER_TEST(a_triangle_is_walked_clipped_and_made_a_tree) {
    restart(
        user,
        "triangle (0, 0) (6, 0) (0, 6)\nline (2, 9) (2, -1)\nline (7, 1) (-1, 1)\nprobe (3, 2)\n");
    click_on(user, "Cut");
    click_on(user, "Walk");
    assert_says(user, "answer", "The walk spreads from the highest.");
    assert_says(user, "crossing", "X1 = (2, 0)");
    assert_says(user, "crossing", "X0 = (2, 4)");
    click_on(user, "Tree");
    assert_says(user, "answer", "2 questions find it among 4 cells");
    press(user, KEY_ENTER, 0);
    assert_int_equal(scene_of(user)->shape_count, 4);
    press(user, 'z', CTRL);
    click_on(user, "Clip");
    assert_headline(user, "4 corners are left");
    assert_says(user, "corners", "BC∩L2 (5, 1)");
    press(user, KEY_ENTER, 0);
    const Shape *left = scene_of(user)->shapes[0];
    static const char *const corners[] = {"(2, 0)", "(6, 0)", "(5, 1)", "(2, 1)"};
    assert_int_equal(left->count, COUNT_OF(corners));
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        assert_exactly(left->points[i], corners[i]);
}

USER_TEST(a_straight_corner_in_tenths_is_no_dent_and_thirds_are_kept_exactly) {
    restart(user, "polygon (0,0) (0.3,0.9) (1,0)\nline 3000001x = 1000000\n");
    assert_says(user, "crossing", "≈");
    restart(user, "polygon (0,0) (0.1,0.3) (0.3,0.9) (1,0)\nline 3x = 1\n");
    assert_words(user, "answer",
                 "Split in two\nThere are heights of both signs. Edges between + and − are cut.");
    assert_words(user, "crossing", "X0 = (1/3, 0)\nX1 = (1/3, 6/7)");
    /* Nothing is rounded, and there is no remark on rounding. */
    assert_false(mentions(user, "≈"));
    assert_null(blocks_find_kind(&look(user)->blocks[REGION_PANEL], BLOCK_SENTENCE));
    press(user, KEY_ENTER, 0);
    assert_int_equal(scene_of(user)->shape_count, 2);
    assert_non_null(strstr(saved_text(user), "polygon (1/3, 6/7) (1, 0) (1/3, 0)\n"));
}

USER_TEST(a_point_on_an_edge_in_tenths_is_on_it) {
    restart(user,
            "polygon (0.1,0.1) (0.9,0.3) (0.8,0.8) (0.3,0.7)\nline (0.1,0.1) (0.9,0.3)\n"
            "line (0.2,-0.1) (0.8,0.5)\nprobe (0.5, 0.2)\noption pinned\noption topic inside\n");
    assert_headline(user, "P is on V0V1");
    assert_row(user, "edges", "V0V1", 0, "= 0");
    click_on(user, "Tree");
    assert_says(user, "answer", "P is on L2, which counts as +.");
}

/* Only the walk's two are shown, and each has the name that it has edge by edge. */
USER_TEST(a_crossing_has_one_name_in_both_tabs) {
    restart(user, "polygon (0,0,1) (8,0,-1) (8,8,1) (0,8,-1)\nplane (0,0,0) (1,0,0) (0,1,0)\n");
    assert_words(user, "crossing",
                 "X0 = (4, 0, 0)\nX1 = (8, 4, 0)\nX2 = (4, 8, 0)\nX3 = (0, 4, 0)");
    click_on(user, "Walk");
    assert_words(user, "crossing", "X1 = (8, 4, 0)\nX2 = (4, 8, 0)");
    assert_false(mentions(user, "X0") || mentions(user, "X3"));
}

/* A pentagon, three lines and P, with every number followed by `tail`. */
static void open_scaled(User *user, const char *tail, const char *view, const char *topic) {
    static const char scene[] = "polygon (-3#, -3#) (3#, -3#) (4#, 1#) (0, 4#) (-4#, 1#)\n"
                                "line (-6#, -2#) (6#, 1#)\nline (1#, 5#) (3#, -3#)\n"
                                "line (-5#, 3#) (1#, -6#)\nprobe (1#, 1#)\noption pinned\n";
    Buffer text = {0};
    for (const char *c = scene; *c; c++)
        buffer_format(&text, "%s", *c == '#' ? tail : (char[]){*c, '\0'});
    buffer_format(&text, "view %s\noption topic %s\n", view, topic);
    restart(user, text.bytes);
    buffer_free(&text);
}

/* Steps until the outcome is told, and returns how many steps that took. */
static int step_to(User *user, const char *outcome) {
    for (int step = 1; step < 200; step++) {
        press(user, KEY_RIGHT, 0);
        assert_true(is_stepping(user));
        const char *words = all_words(user);
        assert_false(strstr(words, "nan") || strstr(words, "inf") || strstr(words, "∞"));
        if (says(user, "step", outcome))
            return step;
    }
    fail_msg("no step says \"%s\"", outcome);
    return 0;
}

/* Scaling a scene changes no sign, and so no step. */
USER_TEST(every_tab_takes_the_same_steps_at_any_scale) {
    static const char *const tails[] = {"e-1", "/7", "/12345678901234567890123456789012345678901",
                                        "e300", "e-300"};
    static const struct {
        const char *view, *topic, *outcome;
    } tabs[] = {{"board", "cut", "Split in two"},   {"board", "walk", "Split in two"},
                {"board", "inside", "P is inside"}, {"board", "clip", "corners are left"},
                {"board", "tree", "P is in cell"},  {"3d", "cut", "Split in two"},
                {"3d", "walk", "Split in two"}};
    for (size_t tab = 0; tab < COUNT_OF(tabs); tab++) {
        open_scaled(user, "", tabs[tab].view, tabs[tab].topic);
        const int steps = step_to(user, tabs[tab].outcome);
        assert_true(steps > 20);
        for (size_t i = 0; i < COUNT_OF(tails); i++) {
            open_scaled(user, tails[i], tabs[tab].view, tabs[tab].topic);
            assert_contains(headline_of(user)->text, tabs[tab].outcome);
            assert_int_equal(step_to(user, tabs[tab].outcome), steps);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_USER(a_drag_replaces_the_line_in_cut_and_adds_one_in_clip),
        WITH_USER(a_line_is_dragged_flipped_reordered_and_deleted_alone),
        WITH_USER(the_seventeenth_line_is_declined),
        WITH_USER(a_window_clips_and_enter_keeps_what_is_left),
        WITH_USER(a_clip_that_leaves_all_or_nothing_is_not_kept),
        WITH_USER(a_clip_steps_by_edges_and_by_lines),
        WITH_USER(play_goes_to_the_end_and_then_rests),
        WITH_USER(the_cells_are_numbered_back_to_front_from_the_pointer),
        WITH_USER(stepping_visits_the_far_side_first),
        WITH_USER(a_wide_tree_folds_to_counts_that_add_up),
        WITH_USER(three_medians_are_kept_as_six_triangles),
        WITH_USER(neighbours_that_were_kept_differ_in_tint),
        WITH_USER(inside_tells_the_four_places),
        WITH_USER(hidden_answers_stay_hidden_in_every_tab),
        WITH_USER(a_triangle_is_cut_only_while_its_cut_tab_is_open),
        WITH_USER(a_triangle_is_walked_clipped_and_made_a_tree),
        WITH_USER(a_straight_corner_in_tenths_is_no_dent_and_thirds_are_kept_exactly),
        WITH_USER(a_point_on_an_edge_in_tenths_is_on_it),
        WITH_USER(a_crossing_has_one_name_in_both_tabs),
        WITH_USER(every_tab_takes_the_same_steps_at_any_scale),
    };
    return RUN_USER_TESTS(tests);
}
