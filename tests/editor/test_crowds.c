/* Very large scenes. The picture draws only part of them and says so, and the answers stay exact.
 * */
#include "driver.h"
#include "exhibits/crowd.h"
#include "support/crowds.h"
#include "support/scenes.h"

#include <stdlib.h>
#include <string.h>

static const char NOTE[] = "the answers use them all";

static void open_crowd(User *user, const char *start, void (*write)(Buffer *, int, double),
                       int count) {
    Buffer text = {0};
    buffer_add(&text, start);
    write(&text, count, 1);
    restart(user, buffer_text(&text));
    buffer_free(&text);
}

static void assert_little_is_drawn(User *user) {
    const Canvas *canvas = &look(user)->canvas;
    double length = 0;
    for (const Item *item = canvas->items; item < canvas->items + canvas->item_count; item++)
        for (size_t i = 1; i < item->count && item->kind != ITEM_TEXT; i++)
            length += point_distance(canvas->points[item->first + i - 1],
                                     canvas->points[item->first + i]);
    assert_true(length < 1.5e6);
    assert_true(canvas->item_count < 30000);
    assert_true(canvas->text.length < 20000);
}

USER_TEST(a_crowd_is_thinned_and_says_so) {
    static const struct {
        void (*write)(Buffer *, int, double);
        int count;
        const char *note;
    } CROWDS[] = {{crowd_large_triangles, MOST_SHAPES_FILLED + 1, "some shapes unfilled"},
                  {crowd_large_triangles, 33333, "of 33,333 shapes"},
                  {crowd_slivers, 5000, "of 5,000 shapes"},
                  {crowd_large_polygons, 2500, "of 2,500 shapes"},
                  {crowd_small_polygons, 33333, "of 33,333 shapes"},
                  {crowd_scribble, 100000, "of 100,000 edges"},
                  {crowd_crown, 100000, " edges"}};
    for (size_t i = 0; i < COUNT_OF(CROWDS); i++) {
        open_crowd(user, "", CROWDS[i].write, CROWDS[i].count);
        assert_true(is_painted(user, CROWDS[i].note) && is_painted(user, NOTE));
        assert_little_is_drawn(user);
        turn_wheel(user, screen_of(user, (hp_vec3){0, 0, 0}), 10);
        hover(user, 0.1, 0.1);
        assert_little_is_drawn(user);
        rasterise(user);
    }
}

USER_TEST(what_is_quick_to_draw_is_drawn_whole) {
    assert_false(is_painted(user, NOTE));
    open_crowd(user, "", crowd_circle, 100000);
    assert_false(is_painted(user, NOTE));
    open_crowd(user, "", crowd_large_triangles, MOST_SHAPES_FILLED);
    assert_false(look(user)->omissions.fills);
    open_crowd(user, "", crowd_large_triangles, MOST_SHAPES_DRAWN);
    assert_int_equal(look(user)->omissions.shapes.shown, MOST_SHAPES_DRAWN);
    open_crowd(user, "", crowd_small_polygons, 33333);
    turn_wheel(user, screen_of(user, (hp_vec3){0, 0, 0}), 20);
    turn_wheel(user, screen_of(user, (hp_vec3){0, 0, 0}), 5);
    assert_in_range(look(user)->omissions.shapes.total, 2, MOST_SHAPES_FILLED);
    assert_false(is_painted(user, NOTE));
}

USER_TEST(the_sample_is_within_the_limit_and_has_the_shape_in_focus) {
    open_crowd(user, "", crowd_large_triangles, 3000);
    const Camera camera = look(user)->camera;
    Scene scene = parsed(saved_text(user));
    for (size_t focus = 1; focus <= scene.shape_count; focus += 333) {
        Arena arena = {0};
        ShapeList all = shape_list_new(&arena, &scene);
        for (; all.count < scene.shape_count; all.count++)
            all.indices[all.count] = all.count;
        const Crowd crowd = crowd_choose(&scene, &camera, all, MOST_SHAPES_DRAWN, focus);
        assert_in_range(crowd.shown.count, MOST_SHAPES_DRAWN - 10, MOST_SHAPES_DRAWN);
        bool has_focus = false;
        for (size_t i = 0; i < crowd.shown.count; i++)
            has_focus |= crowd.shown.indices[i] + 1 == focus;
        assert_true(has_focus);
        arena_free(&arena);
    }
    scene_free(&scene);
}

USER_TEST(every_tab_steps_up_to_the_limit_and_beyond_it_says_so) {
    static const char *const STARTS[] = {"option topic cut\n",    "option topic walk\n",
                                         "option topic inside\n", "option topic clip\n",
                                         "option topic tree\n",   "view 3d\n"};
    for (size_t i = 0; i < COUNT_OF(STARTS); i++)
        for (int extra = 0; extra < 2; extra++) {
            open_crowd(user, STARTS[i], crowd_circle, MOST_VERTICES_TO_STEP + extra);
            press(user, KEY_RIGHT, 0);
            assert_int_equal(is_stepping(user), !extra);
            assert_int_equal(has_block(user, "too-many-vertices"), extra);
        }
}

USER_TEST(a_polygon_too_large_to_step_through_is_still_split) {
    open_crowd(user, "", crowd_circle, MOST_VERTICES_TO_STEP + 1);
    assert_true(says(user, "crossing", "X0 = ") && says(user, "crossing", "X1 = "));
    assert_int_equal(configuration_shown(user), HP_SPLIT_BY_PLANE);
}

USER_TEST(in_space_its_clipped_area_is_left_to_the_report) {
    static const char START[] = "view 3d\noption topic clip\n";
    open_crowd(user, START, crowd_leaning_circle, 2000);
    assert_contains(region_words(user, REGION_PANEL), "area ");
    open_crowd(user, START, crowd_leaning_circle, 2001);
    assert_says(user, "answer", "The report gives the area.");
    assert_null(strstr(region_words(user, REGION_PANEL), "area "));
}

USER_TEST(owners_are_counted_whether_drawn_or_not) {
    open_crowd(user, "option topic owners\noption rule inclusive\n", crowd_identical_triangles,
               33333);
    assert_headline(user, "P has 33333 owners");
    click_on(user, "Strict");
    assert_headline(user, "P has no owner");
}

USER_TEST(vast_and_tiny_triangles_keep_their_owners) {
    restart(user, "option topic owners\noption rule strict\noption pinned\n"
                  "triangle (1e300, 1e300) (-1e300, 1e300) (-1e300, -1e300)\n"
                  "triangle (1e-300, 0) (-1e-300, 0) (0, 1e-300)\nprobe (0, 5e-324)");
    assert_headline(user, "P has 2 owners");
}

/* A tick is the only open stroke with two segments. */
static int count_ticks(User *user) {
    const Canvas *canvas = &look(user)->canvas;
    int count = 0;
    for (const Item *item = canvas->items; item < canvas->items + canvas->item_count; item++)
        count += item->kind == ITEM_STROKE && item->path == PATH_OPEN && item->count == 3;
    return count;
}

USER_TEST(a_goal_met_far_down_a_crowd_is_found_at_once) {
    open_crowd(user,
               "goal degenerate : flat\ngoal owners 99999 : never\noption focus 2\n"
               "triangle (0, 0) (1, 1) (2, 2)\n",
               crowd_large_triangles, 33000);
    assert_int_equal(count_ticks(user), 1);
}

USER_TEST(long_text_is_shortened_on_screen_and_saved_whole) {
    static const char *const STARTS[] = {"title ", "text ", "task ", "goal flipped : ", "# "};
    for (size_t i = 0; i < 2 * COUNT_OF(STARTS); i++) {
        Buffer text = {0};
        buffer_add(&text, STARTS[i / 2]);
        crowd_words(&text, 1000000, i % 2 ? 6 : 100000000);
        restart(user, buffer_text(&text));
        assert_little_is_drawn(user);
        const char *saved = strstr(saved_text(user), STARTS[i / 2]);
        assert_non_null(saved);
        assert_memory_equal(saved, text.bytes, text.length);
        buffer_free(&text);
    }
}

USER_TEST(a_large_scene_is_recovered_exactly_and_saved_as_decimals) {
    open_crowd(user, "", crowd_large_triangles, 1000);
    press(user, 'w', 0);
    char *before = memory_copy_text(saved_text(user));
    wait_for(user, 1000);
    restart(user, NULL);
    press(user, 'o', CTRL | SHIFT);
    assert_string_equal(saved_text(user), before);
    assert_null(strstr(before, "0x"));
    free(before);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_USER(a_crowd_is_thinned_and_says_so),
        WITH_USER(what_is_quick_to_draw_is_drawn_whole),
        WITH_USER(the_sample_is_within_the_limit_and_has_the_shape_in_focus),
        WITH_USER(every_tab_steps_up_to_the_limit_and_beyond_it_says_so),
        WITH_USER(a_polygon_too_large_to_step_through_is_still_split),
        WITH_USER(in_space_its_clipped_area_is_left_to_the_report),
        WITH_USER(owners_are_counted_whether_drawn_or_not),
        WITH_USER(vast_and_tiny_triangles_keep_their_owners),
        WITH_USER(a_goal_met_far_down_a_crowd_is_found_at_once),
        WITH_USER(long_text_is_shortened_on_screen_and_saved_whole),
        WITH_USER(a_large_scene_is_recovered_exactly_and_saved_as_decimals),
    };
    return RUN_USER_TESTS(tests);
}
