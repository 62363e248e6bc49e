/* Stepping through an algorithm: the line of code, its values and the working at each step. Also
 * that the panel shows none of this until stepping begins. */
#include "algorithms/trace.h"
#include "base/text.h"
#include "driver.h"

#include <stdlib.h>
#include <string.h>

static const char PENTAGON[] =
    "polygon (-5, -4) (3, -3) (6, 1) (3, 4) (-4, 3)\nline (-1, -2) (0, 0)\n";

/* Until the block with this id says `part`. */
static void step_until(User *user, const char *id, const char *part) {
    for (int i = 0; i < 200; i++) {
        press(user, KEY_RIGHT, 0);
        if (says(user, id, part))
            return;
    }
    fail_msg("no step says \"%s\"", part);
}

static void assert_pieces(User *user, const char *positive, const char *negative) {
    assert_words(user, "positive-piece", positive);
    assert_words(user, "negative-piece", negative);
}

USER_TEST(before_stepping_there_is_one_invitation_and_no_code) {
    assert_string_equal(region_words(user, REGION_FOOTER), "[Step through →]");
    assert_false(has_block(user, "progress") || has_block(user, "code") ||
                 button_for(user, "undo"));
    click_on(user, "Edit");
    assert_non_null(button_for(user, "undo"));
    restart(user, "polygon (0, 0) (4, 0) (0, 4)\nline (1, 0) (1, 1)\ngoal halved 1: half");
    assert_true(has_block(user, "area"));
    restart(user, NULL);
    hover(user, 5, 2);
    assert_false(has_block(user, "area"));
    const Point invitation = box_centre(labelled(user, "Step through →")->box);
    for (int i = 0; i < 2; i++)
        drag_on_screen(user, invitation, invitation);
    assert_headline(user, "V0 is on the positive side");
}

USER_TEST(a_triangle_is_lit_only_at_its_last_step) {
    const int lit = count_fills(user, THEME_DARK.positive);
    step_until(user, "code", "int ab = side(a, b, p); +1");
    assert_string_equal(code_value(user, "int bc"), "");
    assert_headline(user, "P is left of the line from A to B");
    assert_says(user, "working", "8·3 - 2·4 = +16");
    step_until(user, "step", "Count the signs that are 0");
    assert_int_equal(count_fills(user, THEME_DARK.positive), lit - 1);
    step_until(user, "remark", "All three signs agree");
    assert_true(is_pinned(user));
    assert_string_equal(code_value(user, "return INSIDE;"), "true");
    assert_int_equal(count_fills(user, THEME_DARK.positive), lit);
    for (int i = 0; i < 4; i++)
        click_on(user, "← Back");
    assert_words(user, "progress", "Step 2 of 6");
    assert_string_equal(code_value(user, "int ca"), "");
    drag(user, -7, 4, -4, 6);
    assert_headline(user, "P is right of the line from B to C");
    assert_says(user, "working", "= -9");
}

USER_TEST(a_drag_that_ends_the_stepping_keeps_the_picture_still_under_it) {
    press(user, KEY_RIGHT, 0);
    drag(user, 1, 0, 1, 7);
    assert_exactly(scene_of(user)->half_spaces[0].q, "(1, 0)");
    assert_exactly(scene_of(user)->half_spaces[0].r, "(1, 7)");
}

USER_TEST(the_cut_goes_edge_by_edge_with_its_working) {
    restart(user, PENTAGON);
    step_until(user, "step", "Take the edge from V0 to V1");
    assert_says(user, "working", "= (-2, 1)");
    assert_says(user, "working", "= N·Q");
    step_until(user, "step", "The height is 0 at X1");
    assert_string_equal(code_value(user, "i++"), "i = 3");
    assert_string_equal(code_value(user, "Point a ="), "V3, V4");
    assert_words(user, "progress", "Edge 4 of 5");
    assert_says(user, "working", "= -2 / (-2 - 11) = 2/13");
    assert_says(user, "working", "X1 = a + t·(b - a)");
    assert_says(user, "working", "= (3, 4) + 2/13·(-7, -1) = (25/13, 50/13)");
    assert_pieces(user, "V0 X0", "X0 V1 V2 V3");
    step_until(user, "step", "from V4 to V0");
    step_until(user, "step", "Split in two");
    assert_pieces(user, "V0 X0 X1 V4", "X0 V1 V2 V3 X1");
    assert_true(is_stepping(user));
    press(user, KEY_ESCAPE, 0);
    assert_false(is_stepping(user));
}

USER_TEST(the_walk_shows_the_heights_flipping) {
    hover(user, 5, 2);
    click_on(user, "Walk");
    step_until(user, "step", "longest component, x, is negative");
    assert_says(user, "remark", "+24, -78, -74, +20, +98");
    step_until(user, "step", "V1 has the greatest height");
    assert_says(user, "remark", "-24, +78, +74, -20, -98");
    step_until(user, "remark", "a is V1 and b is V0");
    assert_says(user, "working", "= 78 / (78 - (-24)) = 13/17");
    step_until(user, "step", "Split in two");
    assert_pieces(user, "X1 V3 V4 V0 X0", "X0 V1 V2 X1");
}

USER_TEST(a_vertex_on_the_line_joins_both_lists) {
    restart(user, "polygon (0, 0) (4, 0) (4, 4) (0, 4)\nline (0, 0) (4, 4)");
    assert_pieces(user, "V0 V2 V3", "V0 V1 V2");
    press(user, 'm', 0);
    step_until(user, "remark", "joins both pieces and no edge is cut");
}

/* Past 45 degrees the sign rule changes its mind, and with it the order of the walk's two cuts. */
USER_TEST(cut_points_keep_their_names_while_the_line_turns) {
    for (int tab = 0; tab < 2; tab++) {
        restart(user, "polygon (-4, -4) (4, -4) (4, 4) (-4, 4)\nline (0, 0) (6, 1)");
        if (tab)
            press(user, 'm', 0);
        const Point q = handle_point(user, HANDLE_Q), r = handle_point(user, HANDLE_R);
        user->held = SHIFT; /* on the grid, R would take the line through corners */
        hold_on_screen(user, r, r);
        for (int degrees = 10; degrees < 360; degrees += 20) {
            const Point along = {cos(degrees * M_PI / 180), sin(degrees * M_PI / 180)};
            move_on_screen(user, point_step(q, along, 90));
            assert_true(point_dot(point_minus(box_centre(labelled(user, "X1")->box), q), along) >
                        0);
        }
    }
}

/* The lit row is the only text in the listing that is both bright and set from the left. */
static void assert_current_line_is_whole(User *user, const Listing *listing) {
    const Frame *frame = look(user);
    Buffer code = {0};
    for (const Item *item = frame->canvas.items;
         item < frame->canvas.items + frame->canvas.item_count; item++)
        if (item->kind == ITEM_TEXT && item->font == FONT_MONO && item->align == ALIGN_LEFT &&
            pixel_of(item->color) == pixel_of(THEME_DARK.ink) &&
            box_overlaps(item->box, frame->scrolls[SCROLL_LIST].box)) {
            assert_true(box_encloses(frame->scrolls[SCROLL_LIST].box, item->box));
            buffer_format(&code, "%s%s",
                          code.length && code.bytes[code.length - 1] != '(' ? " " : "",
                          text_of(&frame->canvas, item));
        }
    size_t row = 0;
    while (row < listing->count &&
           strcmp(listing->rows[row].text + strspn(listing->rows[row].text, " "),
                  buffer_text(&code)) != 0)
        row++;
    if (row == listing->count)
        fail_msg("\"%s\" is no line of %s", buffer_text(&code), listing->name);
    buffer_free(&code);
}

USER_TEST(the_current_line_is_wholly_visible_at_any_size) {
    static const Point sizes[] = {{512, 300}, {683, 700}, {1024, 600}, {1280, 800}};
    static const struct {
        const char *keys;
        const Listing *listing;
    } tabs[] = {{"", &LISTING_LOCATE},   {"m", &LISTING_SHORTCUT}, {"mm", &LISTING_WEIGHTS},
                {"oooo", &LISTING_OWNS}, {"2", &LISTING_CUT},      {"2m", &LISTING_WALK}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        for (size_t j = 0; j < COUNT_OF(tabs); j++) {
            restart(user, NULL);
            resize(user, sizes[i].x, sizes[i].y);
            for (const char *key = tabs[j].keys; *key; key++)
                press(user, *key, 0);
            for (int step = 0; step < 40; step++) {
                press(user, KEY_RIGHT, 0);
                assert_current_line_is_whole(user, tabs[j].listing);
            }
            press(user, 'c', 0);
            assert_string_equal(buffer_text(&user->host->clipboard), tabs[j].listing->program);
        }
}

USER_TEST(stepping_among_owners_follows_the_rule) {
    static const char *const verdicts[] = {"does not own P", "does not own P", "owns P", "owns P"};
    for (int rule = 0; rule < 4; rule++) {
        restart(user,
                "triangle (0, 0) (4, 0) (0, 4)\nprobe (2, 0)\noption topic owners\noption y-down");
        for (int i = 0; i < rule; i++)
            press(user, 'o', 0);
        step_until(user, "step", "This triangle");
        assert_says(user, "step", verdicts[rule]);
        step_until(user, "step", rule < 2 ? "P has no owner" : "P has 1 owner");
    }
    press(user, 'y', 0);
    assert_headline(user, "P has no owner");
}

static uint32_t pixel_at(User *user, double x, double y) {
    const Canvas *canvas = &look(user)->canvas;
    const Point at = screen_of(user, (hp_vec3){x, y, 0});
    const Image image = image_for(canvas);
    rasteriser_draw(user->host->desktop->rasteriser, canvas, &image);
    const uint32_t pixel = image.pixels[(int)at.y * image.stride + (int)at.x];
    free(image.pixels);
    return pixel;
}

static double grey(uint32_t pixel) {
    return 0.299 * (pixel >> 16 & 255) + 0.587 * (pixel >> 8 & 255) + 0.114 * (pixel & 255);
}

USER_TEST(the_pieces_differ_in_grey_and_no_tint_muddies_them) {
    for (int theme = 0; theme < 2; theme++) {
        hover(user, -7, 4);
        const uint32_t positive = pixel_at(user, 4.5, 2.5), negative = pixel_at(user, 10.5, 1.5);
        const uint32_t floor = pixel_at(user, 0.5, 6.5);
        assert_true(fabs(grey(positive) - grey(negative)) > 25);
        hover(user, -5, 7);
        assert_int_not_equal(pixel_at(user, 0.5, 6.5), floor);
        assert_true(pixel_at(user, 4.5, 2.5) == positive && pixel_at(user, 10.5, 1.5) == negative);
        press(user, 'd', 0);
    }
}

static void assert_letter_is_at(User *user, const char *letter, double x, double y) {
    assert_true(point_distance(box_centre(labelled(user, letter)->box),
                               screen_of(user, (hp_vec3){x, y, 0})) < 50);
}

USER_TEST(the_letters_are_on_the_triangle_that_is_lit) {
    /* Nudging holds the focus, so the triangle under the pointer is only outlined. */
    click(user, -8, 9);
    start_nudging(user);
    hover(user, -9, -6);
    assert_letter_is_at(user, "C", -8, 9);
    assert_int_equal(count_fills(user, THEME_DARK.positive), 1);
    for (int focus = 1; focus <= 2; focus++) {
        restart(user,
                phrase_of("triangle (0, 0) (4, 0) (4, 4)\ntriangle (4, 0) (8, 0) (4, 4)\nprobe (4, "
                          "1)\noption topic owners\noption rule top-left\noption focus %d",
                          focus)
                    .text);
        assert_letter_is_at(user, "B", 8, 0);
    }
}

USER_TEST(a_formula_in_prose_is_never_broken) {
    for (int width = 700; width < 1100; width += 7) {
        restart(user, "text One two three four five six seven eight N·V − c = (1, 2) nine ten "
                      "eleven twelve.");
        resize(user, width, 700);
        const Canvas *canvas = &look(user)->canvas;
        int whole = 0;
        for (size_t i = 0; i < canvas->item_count; i++)
            whole += strstr(text_of(canvas, &canvas->items[i]), "N·V − c = (1, 2)") != NULL;
        assert_int_equal(whole, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_USER(before_stepping_there_is_one_invitation_and_no_code),
        WITH_USER(a_triangle_is_lit_only_at_its_last_step),
        WITH_USER(a_drag_that_ends_the_stepping_keeps_the_picture_still_under_it),
        WITH_USER(the_cut_goes_edge_by_edge_with_its_working),
        WITH_USER(the_walk_shows_the_heights_flipping),
        WITH_USER(a_vertex_on_the_line_joins_both_lists),
        WITH_USER(cut_points_keep_their_names_while_the_line_turns),
        WITH_USER(the_current_line_is_wholly_visible_at_any_size),
        WITH_USER(stepping_among_owners_follows_the_rule),
        WITH_USER(the_pieces_differ_in_grey_and_no_tint_muddies_them),
        WITH_USER(the_letters_are_on_the_triangle_that_is_lit),
        WITH_USER(a_formula_in_prose_is_never_broken),
    };
    return RUN_USER_TESTS(tests);
}
