/* Figures for print: every point has its coordinates, labels keep apart, nothing is there to be
 * dragged, and a hidden answer leaves no trace. */
#include "base/dice.h"
#include "base/text.h"
#include "course/exercise.h"
#include "driver.h"
#include "exhibits/table.h"
#include "scene/format/write.h"
#include "support/crowds.h"

#include <stdlib.h>
#include <string.h>

static const Start FIGURE = {.width = 640,
                             .height = 480,
                             .background = "white",
                             .picture_only = true,
                             .shows_coordinates = true};

static void print(User *user, const char *text, Start start) {
    restart(user, text);
    assert_true(editor_start(user->editor, &start, &(Buffer){0}));
}

static Scene print_exercise(User *user, uint64_t seed, Start start) {
    const Scene scene = exercise_scene(seed % 2 ? EXERCISE_TRIANGLE : EXERCISE_SPLIT, seed / 2);
    const Vocabulary vocabulary = table_vocabulary();
    Buffer text = {0};
    scene_write(&vocabulary, &scene, &text);
    print(user, text.bytes, start);
    buffer_free(&text);
    return scene;
}

/* The coordinates are the text that follows the name. */
static void assert_labelled(User *user, const char *name, hp_vec3 point, const char *coordinates) {
    const Item *label = labelled(user, name);
    assert_string_equal(text_of(&look(user)->canvas, label + 1), coordinates);
    const Box box = {label->box.x, label->box.y, box_right(label[1].box) - label->box.x,
                     label->box.height};
    assert_true(box_contains(box_grown(box, 80), screen_of(user, point)));
}

static void assert_given(User *user, const char *name, hp_vec3 point) {
    assert_labelled(user, name, point, phrase_of("(%g, %g)", point.x, point.y).text);
}

static void assert_texts_are_apart(const Canvas *canvas) {
    const Item *end = canvas->items + canvas->item_count;
    for (const Item *a = canvas->items; a < end; a++) {
        if (a->kind != ITEM_TEXT)
            continue;
        assert_true(box_encloses((Box){0, 0, canvas->width, canvas->height}, a->box));
        for (const Item *b = a + 1; b < end; b++)
            if (b->kind == ITEM_TEXT && box_overlaps(a->box, b->box))
                fail_msg("\"%s\" overlaps \"%s\"", text_of(canvas, a), text_of(canvas, b));
    }
}

USER_TEST(every_point_of_an_exercise_is_labelled_and_no_labels_collide) {
    for (uint64_t seed = 0; seed < 400; seed++) {
        Start start = FIGURE;
        start.hides_answers = seed % 3 == 0;
        start.width = seed % 5 ? 640 : 400;
        Scene scene = print_exercise(user, seed, start);
        const Shape *shape = scene.shapes[0];
        for (size_t i = 0; i < shape->count; i++)
            assert_given(
                user, (scene.probe ? phrase_of("%c", (int)('A' + i)) : phrase_of("V%zu", i)).text,
                shape->nearest[i]);
        if (scene.probe) {
            assert_given(user, "P", scene.probe->nearest[0]);
        } else {
            assert_given(user, "Q", vector_nearest(scene_cutter(&scene)->q));
            assert_given(user, "R", vector_nearest(scene_cutter(&scene)->r));
        }
        assert_false(is_painted(user, "Showing"));
        assert_texts_are_apart(&look(user)->canvas);
        scene_free(&scene);
    }
}

USER_TEST(points_that_are_worked_out_have_exact_coordinates) {
    const char *const square =
        "polygon (0, 0) (4, 0) (4, 4) (0, 4)\nline (1, -1) (3, 5)\nprobe (1, 2)\n";
    Start start = FIGURE;
    print(user, square, start);
    assert_labelled(user, "X0", (hp_vec3){4.0 / 3, 0, 0}, "(4/3, 0)");
    assert_labelled(user, "X1", (hp_vec3){8.0 / 3, 4, 0}, "(8/3, 4)");
    start.topic = "clip";
    print(user, square, start);
    assert_true(picture_has(user, "(4/3, 0)"));
    assert_true(picture_has(user, "(8/3, 4)"));
    assert_true(picture_has(user, "(1, -1)"));
    start.topic = "tree";
    print(user, square, start);
    assert_given(user, "P", (hp_vec3){1, 2, 0});
    start = FIGURE;
    start.view = "3d";
    print(user, "triangle (3, 0, 0) (0, 3, 0) (0, 0, 3)\nprobe (2, 2, 3)\n", start);
    assert_labelled(user, "A", (hp_vec3){3, 0, 0}, "(3, 0, 0)");
    assert_labelled(user, "F", (hp_vec3){2.0 / 3, 2.0 / 3, 5.0 / 3}, "= (2/3, 2/3, 5/3)");
}

USER_TEST(a_shared_corner_is_labelled_once_and_a_crowd_says_what_it_leaves_out) {
    print(user, "triangle (0, 0) (4, 0) (0, 4)\ntriangle (4, 0) (4, 4) (0, 4)\n", FIGURE);
    assert_int_equal(look(user)->omissions.labels.shown, 4);
    assert_true(picture_has(user, "(4, 4)"));
    assert_true(picture_has(user, "(0, 0)"));
    Buffer text = {0};
    crowd_circle(&text, 100, 1);
    print(user, text.bytes, FIGURE);
    assert_true(is_painted(user, "Showing 4 of 104 points' coordinates"));
    assert_texts_are_apart(&look(user)->canvas);
    buffer_free(&text);
}

static bool has_sign_colour(const Canvas *canvas) {
    for (const Item *item = canvas->items; item < canvas->items + canvas->item_count; item++)
        if (!memcmp(&item->color, &THEME_PAPER.positive, 3) ||
            !memcmp(&item->color, &THEME_PAPER.negative, 3))
            return true;
    return false;
}

USER_TEST(hidden_answers_leave_no_colour_and_no_cut_point) {
    for (uint64_t seed = 0; seed < 120; seed++)
        for (int hides = 0; hides < 2; hides++) {
            Start start = FIGURE;
            start.hides_answers = hides;
            start.picture_only = seed % 3;
            start.view = seed % 4 ? NULL : "3d";
            Scene scene = print_exercise(user, seed, start);
            assert_int_equal(has_sign_colour(&look(user)->canvas), !hides);
            const bool names_x0 = mentions(user, "X0"), names_x1 = mentions(user, "X1");
            assert_false(hides && (names_x0 || names_x1));
            scene_free(&scene);
        }
}

/* A sign of 0 has no colour, so this compares the marks themselves. */
USER_TEST(a_hidden_figure_has_the_same_marks_whatever_the_answer) {
    static const char *const scenes[][3] = {
        {"probe (2, 3)", "probe (4, 4)", "probe (6, 7)"},
        {"line (1, 1) (3, 2)", "line (1, 1) (3, 3)", "line (7, 5) (5, 7)"}};
    static const char *const shapes[] = {"option pinned\ntriangle", "polygon"};
    Start start = FIGURE;
    start.hides_answers = true;
    start.shows_coordinates = false;
    for (size_t shape = 0; shape < 2; shape++) {
        size_t counts[3] = {0};
        for (size_t i = 0; i < 3; i++) {
            print(user,
                  phrase_of("%s (0, 0) (8, 0) (0, 8)\n%s\n", shapes[shape], scenes[shape][i]).text,
                  start);
            const Canvas *canvas = &look(user)->canvas;
            for (size_t item = 0; item < canvas->item_count; item++)
                counts[i] += canvas->items[item].kind != ITEM_TEXT &&
                             !frame_is_axis(look(user), &canvas->items[item]);
            assert_int_equal(counts[i], counts[0]);
        }
    }
}

/* An exercise, with up to three more lines or a window, in one of the tabs. */
static void write_busy_scene(Dice *dice, Buffer *text) {
    const Vocabulary vocabulary = table_vocabulary();
    Scene scene = exercise_scene(dice_roll(dice, 0, 1) ? EXERCISE_TRIANGLE : EXERCISE_SPLIT,
                                 (uint64_t)dice_roll(dice, 0, 9999));
    scene_write(&vocabulary, &scene, text);
    scene_free(&scene);
    for (int lines = dice_roll(dice, -2, 3); lines > 0; lines--) {
        const int left = dice_roll(dice, -6, 6), right = dice_roll(dice, -6, 6);
        buffer_format(text, "line (-3, %d) (4, %d)\n", left, right);
    }
    if (!dice_roll(dice, 0, 2))
        buffer_format(text, "window (-2, -3) (%d, 2.5)\n", dice_roll(dice, 0, 5));
    int topics = 0;
    while (vocabulary.topics[topics])
        topics++;
    buffer_format(text, "option topic %s\n", vocabulary.topics[dice_roll(dice, 0, topics - 1)]);
}

/* The Camera view would open its own example for a scene with no frustum. */
static void write_seen_scene(Dice *dice, Buffer *text) {
    buffer_add(text, "frustum -2 2 -2 2 2 10\ntriangle");
    for (int i = 0; i < 3; i++) {
        const int x = dice_roll(dice, -6, 6), y = dice_roll(dice, -6, 6);
        buffer_format(text, " (%d, %d, %d)", x, y, dice_roll(dice, -9, i ? -3 : 2));
    }
}

/* Returns how many there are. */
static int assert_crossings_have_no_gap(const Canvas *canvas, bool has_two_pictures) {
    unsigned seen = 0;
    int count = 0;
    for (const Item *item = canvas->items; item < canvas->items + canvas->item_count; item++)
        if (item->kind == ITEM_TEXT && *text_of(canvas, item) == 'X') {
            const unsigned bit = 1u << strtol(text_of(canvas, item) + 1, NULL, 10);
            /* The Camera view names each in both of its pictures. */
            count += !(has_two_pictures && seen & bit);
            seen |= bit;
        }
    assert_int_equal(seen, (1u << count) - 1);
    return count;
}

static void assert_grey(Color color) {
    assert_true(color.red == color.green && color.green == color.blue);
}

USER_TEST(in_every_view_labels_keep_apart_crossings_have_no_gap_and_print_has_no_colour) {
    int most_crossings = 0;
    for (uint64_t seed = 0; seed < 150; seed++) {
        Buffer text = {0};
        for (int view = 0; table_view(view); view++) {
            buffer_clear(&text);
            (view == FRUSTUM_VIEW ? write_seen_scene : write_busy_scene)(&(Dice){seed}, &text);
            const bool prints = seed % 2, is_small = seed % 5 == 0;
            print(user, text.bytes,
                  (Start){is_small ? 360 : 640, is_small ? 300 : 480, .picture_only = true,
                          .theme = prints ? "print" : "light", .view = table_view(view)->word,
                          .shows_coordinates = seed % 3 == 0});
            const Canvas *canvas = &look(user)->canvas;
            assert_texts_are_apart(canvas);
            const int crossings =
                is_small ? 0 : assert_crossings_have_no_gap(canvas, view == FRUSTUM_VIEW);
            most_crossings = crossings > most_crossings ? crossings : most_crossings;
            for (size_t i = 0; prints && i < canvas->item_count; i++)
                assert_grey(canvas->items[i].color);
            for (size_t i = 0; prints && i < canvas->cell_count; i++)
                assert_grey(canvas->cells[i]);
        }
        buffer_free(&text);
    }
    assert_true(most_crossings >= 5);
}

/* Counts the labels that have an axis, or a line other than hatching, through their letters. */
static int count_struck_labels(const Canvas *canvas) {
    const Item *end = canvas->items + canvas->item_count;
    int count = 0;
    for (const Item *label = canvas->items; label < end; label++) {
        if (label->kind != ITEM_TEXT || label->size < 14)
            continue;
        const Box letters = {label->box.x, item_baseline(label) - 12, label->box.width, 12};
        bool is_struck = false;
        for (const Item *item = canvas->items; item < end; item++) {
            is_struck |= item->kind == ITEM_BOX && item->color.red == THEME_PRINT.axis.red &&
                         box_overlaps(item->box, letters);
            for (size_t i = item->path != PATH_CLOSED;
                 item->kind == ITEM_STROKE && item->size >= 1 && i < item->count; i++) {
                const Point *points = canvas->points + item->first;
                for (int k = 0; k <= 100; k++)
                    is_struck |=
                        box_contains(letters, point_between(points[(i ? i : item->count) - 1],
                                                            points[i], k / 100.0));
            }
        }
        count += is_struck;
    }
    return count;
}

USER_TEST(no_label_of_a_sheet_or_a_key_is_struck_through) {
    const Vocabulary vocabulary = table_vocabulary();
    Buffer text = {0};
    for (uint64_t seed = 0; seed < 160; seed++) {
        Scene scene = exercise_for_homework((ExerciseKind)(seed % EXERCISE_NEAR), seed);
        buffer_clear(&text);
        scene_write(&vocabulary, &scene, &text);
        print(user, text.bytes,
              (Start){380, 380, .theme = "print", .picture_only = true, .shows_coordinates = true,
                      .is_beside_text = true, .hides_answers = seed >= 120});
        assert_int_equal(count_struck_labels(&look(user)->canvas), 0);
        assert_int_equal(look(user)->omissions.labels.shown, look(user)->omissions.labels.total);
        scene_free(&scene);
    }
    buffer_free(&text);
    print(user, "polygon (0,0) (5,-1) (8,2) (7,6) (2,7) (-1,3)\nline y = 2x - 4\n",
          (Start){400, 300, .theme = "print", .picture_only = true, .shows_coordinates = true});
    assert_int_equal(count_struck_labels(&look(user)->canvas), 0);
}

static int count_discs(User *user, double least_radius) {
    const Canvas *canvas = &look(user)->canvas;
    int count = 0;
    for (const Item *item = canvas->items; item < canvas->items + canvas->item_count; item++)
        count += (item->kind == ITEM_BOX && item->size >= least_radius) ||
                 (item->kind == ITEM_STROKE && item->count == 32); /* a ring */
    return count;
}

USER_TEST(a_figure_has_a_dot_for_each_named_point_and_no_handle) {
    Start start = {640, 480, .picture_only = true, .hides_answers = true};
    print(user, "triangle (0, 0) (8, 0) (0, 8)\nprobe (2, 3)\nline (1, -1) (3, 9)\n", start);
    assert_int_equal(count_discs(user, 1), 4);
    assert_int_equal(count_discs(user, 5), 0);
    assert_false(picture_has(user, "Q"));
    start.shows_coordinates = true;
    print(user, "polygon (0, 0) (8, 0) (0, 8)\nline (1, -1) (3, 9)\n", start);
    assert_int_equal(count_discs(user, 1), 5);
    assert_true(picture_has(user, "Q"));
    start.topic = "clip";
    print(user, "polygon (1, 1) (9, 2) (4, 8)\nwindow (3, 0.5) (7, 5)\n", start);
    assert_int_equal(count_discs(user, 1), 3);
}

USER_TEST(a_cut_from_a_vertex_has_both_its_names) {
    for (int way = -1; way <= 1; way += 2) {
        print(user,
              phrase_of("polygon (0, 0) (4, 0) (0, 4)\nline (0, 0) (%d, %d)\n", way, way).text,
              FIGURE);
        assert_true(assert_crossings_have_no_gap(&look(user)->canvas, false) > 0);
    }
}

USER_TEST(hatching_leans_by_sign_and_keeps_inside_its_piece_and_off_labels) {
    Start start = FIGURE;
    start.theme = "print";
    print(user, "polygon (-4, 0) (4, 0) (4, 4) (-4, 4)\nline (0, 1) (0, 3)\n", start);
    const Canvas *canvas = &look(user)->canvas;
    const Item *end = canvas->items + canvas->item_count;
    int counts[2] = {0, 0};
    for (const Item *line = canvas->items; line < end; line++) {
        if (line->kind != ITEM_STROKE || line->size >= 1)
            continue;
        const Point *ends = canvas->points + line->first;
        const bool rises = (ends[1].x - ends[0].x) * (ends[1].y - ends[0].y) < 0;
        counts[rises]++;
        for (int i = 0; i <= 20; i++) {
            const Point at = point_between(ends[0], ends[1], i / 20.0);
            const hp_vec2 p = camera_unproject(&look(user)->camera, at, 0);
            assert_true(fabs(p.x - (rises ? -2 : 2)) < 2.001 && fabs(p.y - 2) < 2.001);
            for (const Item *label = canvas->items; label < end; label++)
                assert_false(label->kind == ITEM_TEXT && box_contains(label->box, at));
        }
    }
    assert_true(counts[0] > 20 && counts[1] > 20);
}

USER_TEST(the_window_and_a_homework_sheet_get_the_figure_of_the_command_line) {
    const char *const text = "polygon (0, 0) (4, 0) (4, 4) (0, 4)\nline (1, -1) (3, 5)\n";
    restart(user, text);
    hover(user, 4, 4);
    press(user, 'e', CTRL | SHIFT);
    click_on(user, "Black on white");
    press(user, KEY_DOWN, 0);
    type_and_enter(user, "window.svg");
    Start start = {872, 708, .theme = "print", .picture_only = true, .hides_grid = true};
    print(user, text, start);
    Buffer expected = {0}, svg = {0}, error = {0};
    svg_write(&look(user)->canvas, &expected);
    assert_string_equal(memory_host_text(user->host, "window.svg"), expected.bytes);
    Scene scene = scene_from(text);
    const TextMeasurer measurer = look(user)->canvas.measurer;
    assert_true(figure_svg(measurer, &scene, start, &svg, &error));
    assert_string_equal(svg.bytes, expected.bytes);
    assert_non_null(strstr(svg.bytes, ">X0<"));
    assert_null(strstr(svg.bytes, " id="));
    buffer_clear(&svg);
    start.hides_answers = true;
    assert_true(figure_svg(measurer, &scene, start, &svg, &error));
    assert_null(strstr(svg.bytes, ">X0<"));
    scene_free(&scene);
    buffer_free(&expected);
    buffer_free(&svg);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_USER(every_point_of_an_exercise_is_labelled_and_no_labels_collide),
        WITH_USER(points_that_are_worked_out_have_exact_coordinates),
        WITH_USER(a_shared_corner_is_labelled_once_and_a_crowd_says_what_it_leaves_out),
        WITH_USER(hidden_answers_leave_no_colour_and_no_cut_point),
        WITH_USER(a_hidden_figure_has_the_same_marks_whatever_the_answer),
        WITH_USER(in_every_view_labels_keep_apart_crossings_have_no_gap_and_print_has_no_colour),
        WITH_USER(no_label_of_a_sheet_or_a_key_is_struck_through),
        WITH_USER(a_figure_has_a_dot_for_each_named_point_and_no_handle),
        WITH_USER(a_cut_from_a_vertex_has_both_its_names),
        WITH_USER(hatching_leans_by_sign_and_keeps_inside_its_piece_and_off_labels),
        WITH_USER(the_window_and_a_homework_sheet_get_the_figure_of_the_command_line),
    };
    return RUN_USER_TESTS(tests);
}
