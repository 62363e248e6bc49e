/* A shape's values are read, saved, and stay with their vertices through every edit. */
#include "support/scenes.h"

#include "scene/edit.h"

static void assert_shape_is(const Scene *scene, size_t index, const char *expected) {
    Buffer text = {0};
    write_shape(scene->shapes[index], &text);
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
}

TEST(values_are_saved_beside_their_comments) {
    static const char TEXT[] = "halfplane 3\n"
                               "triangle (0, 0) (4, 0) (0, 4) # the shape\n"
                               "# texture\n"
                               "values u 0 1 -1/3 # across\n"
                               "values v 0 0 0.5\n"
                               "line (2, 0) (2, 1)\n";
    Scene scene = parsed(TEXT);
    assert_saves_as(&scene, TEXT);
    assert_int_equal(scene_keep_cut(&scene, scene_cutter(&scene), scene.shapes[0]), EDIT_DONE);
    assert_saves_as(&scene, "halfplane 3\n"
                            "polygon (2, 2) (0, 4) (0, 0) (2, 0)\n"
                            "values u 1/3 -1/3 0 0.5\n"
                            "values v 0.25 0.5 0 0\n"
                            "polygon (2, 0) (4, 0) (2, 2) # the shape\n"
                            "# texture\n"
                            "values u 0.5 1 1/3 # across\n"
                            "values v 0 0 0.25\n");
    scene_free(&scene);
}

TEST(values_follow_their_vertices) {
    Scene scene = parsed("polygon (0,0,0) (4,0,0) (4,4,0) (0,4,0)\nvalues h: 1, 2, 3, 4");
    Scene before = scene_copy(&scene);
    scene_drop_z(&scene, 0);
    scene_reverse_shape(&scene, 0);
    scene_split_edge(&scene, 0, 0);
    scene_delete_vertex(&scene, 0, 3);
    scene_set_vertex(&scene, 0, 3, vector_whole(6, 0, 0));
    scene_move_shape(&scene, 0, vector_whole(1, 0, 0));
    assert_shape_is(&scene, 0, "polygon (1, 0) (1, 2) (1, 4) (7, 0)\nvalues h 1 2.5 4 2");
    scene_free(&scene);
    scene = parsed("polygon (0,0,0) (4,0,0) (4,4,0) (0,4,0)\nvalues h 1 2 3 5");
    assert_false(scene_same_geometry(&scene, &before));
    scene_free(&scene);
    scene_free(&before);
}

TEST(kept_cells_and_clipped_parts_keep_their_values) {
    Scene scene = parsed("polygon (0,0) (4,0) (4,4) (0,4) (0,0)\nvalues xy 0 0 16 0\n"
                         "line (1,1) (1,0)\nline (0,2) (1,2)");
    Scene cells = scene_copy(&scene);
    assert_int_equal(scene_keep_clipped(&scene, 0), EDIT_DONE);
    assert_int_equal(scene_keep_cells(&cells, 0), EDIT_DONE);
    assert_shape_is(&scene, 0, "polygon (1, 2) (4, 2) (4, 4) (1, 4)\nvalues xy 2 8 16 4");
    assert_true(shapes_equal(scene.shapes[0], cells.shapes[0]));
    scene_free(&scene);
    scene_free(&cells);
}

#define SHAPE "triangle (0,0) (1,0) (0,1)\n"
#define VALUES(name) "values " name " 1 2 3\n"

TEST(faulty_values_are_refused) {
    assert_text_refused(VALUES("u"), "values with no shape");
    assert_text_refused(SHAPE "values 1 2 3", "the values' name");
    assert_text_refused(SHAPE "values u 1 2", "too few numbers; expected 3");
    assert_text_refused(SHAPE "values u 1 2 3 4", "too many numbers; expected 3");
    assert_text_refused(SHAPE "values u 1,5 2 3", "a decimal comma");
    assert_text_refused(SHAPE VALUES("abcdefghijklm"), "too long a name");
    assert_text_refused(SHAPE VALUES("u") VALUES("u"), "has u already");
    assert_text_refused(SHAPE VALUES("a") VALUES("b") VALUES("c") VALUES("d") VALUES("e"),
                        "at most 4 names");
}

TEST(a_list_of_points_may_be_called_values) {
    Scene scene = parsed("values = [(0, 0), (4, 0), (0, 4)]");
    assert_shape_is(&scene, 0, "triangle (0, 0) (4, 0) (0, 4)");
    scene_free(&scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_are_saved_beside_their_comments),
        cmocka_unit_test(values_follow_their_vertices),
        cmocka_unit_test(kept_cells_and_clipped_parts_keep_their_values),
        cmocka_unit_test(faulty_values_are_refused),
        cmocka_unit_test(a_list_of_points_may_be_called_values),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
