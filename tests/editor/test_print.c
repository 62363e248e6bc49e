/* Figures for print: every point has its coordinates, and a hidden answer leaves no trace. */
#include "base/text.h"
#include "course/exercise.h"
#include "driver.h"
#include "exhibits/table.h"
#include "scene/format/write.h"
#include "support/crowds.h"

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
            assert_false(b->kind == ITEM_TEXT && box_overlaps(a->box, b->box));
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
                counts[i] += canvas->items[item].kind != ITEM_TEXT;
            assert_int_equal(counts[i], counts[0]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_USER(every_point_of_an_exercise_is_labelled_and_no_labels_collide),
        WITH_USER(points_that_are_worked_out_have_exact_coordinates),
        WITH_USER(a_shared_corner_is_labelled_once_and_a_crowd_says_what_it_leaves_out),
        WITH_USER(hidden_answers_leave_no_colour_and_no_cut_point),
        WITH_USER(a_hidden_figure_has_the_same_marks_whatever_the_answer),
    };
    return RUN_USER_TESTS(tests);
}
