/* Saving: what is written, where it goes in the file, and that it reads back the same. */
#include "support/scenes.h"

#include "exhibits/common/panel.h"
#include "exhibits/magnifier/maps.h"
#include "exhibits/space/space.h"
#include "scene/edit.h"

#include <float.h>
#include <string.h>

/* A double of any size, a short decimal, or a fraction. */
static Number random_number(Arena *arena, Random *random) {
    if (random_int(random, 0, 1))
        return number_of_double(arena, random_double(random));
    const int top = random_int(random, -99999, 99999);
    return number_fraction(top, random_int(random, 0, 1) ? 100 : random_int(random, 1, 99999));
}

static Vector random_point(Arena *arena, Random *random, bool spatial) {
    Vector p = {0};
    p.x = random_number(arena, random);
    p.y = random_number(arena, random);
    p.z = spatial ? random_number(arena, random) : p.z;
    return p;
}

static HalfSpace random_half_space(Arena *arena, Random *random) {
    const Given given = (Given)random_int(random, GIVEN_AS_LINE, GIVEN_BY_NORMAL);
    Vector p[3];
    for (int i = 0; i < 3; i++)
        p[i] = random_point(arena, random, given != GIVEN_AS_LINE);
    return given == GIVEN_AS_LINE     ? half_space_of_line(arena, p[0], p[1])
           : given == GIVEN_BY_POINTS ? half_space_of_points(arena, p[0], p[1], p[2])
                                      : half_space_of_normal(p[0], p[1].x);
}

static void add_random_shape(Arena *arena, Scene *scene, Random *random) {
    const ShapeKeyword keyword = random_int(random, 0, 1) ? KEYWORD_TRIANGLE : KEYWORD_POLYGON;
    const bool spatial = random_int(random, 0, 1);
    const size_t count = keyword == KEYWORD_TRIANGLE ? 3 : (size_t)random_int(random, 1, 6);
    Vector points[6];
    for (size_t i = 0; i < count; i++)
        points[i] = random_point(arena, random, spatial);
    assert_int_equal(scene_add_shape(scene, keyword, points, count), EDIT_DONE);
}

static void change_at_random(Scene *scene, Random *random) {
    Arena arena = {0};
    for (int i = random_int(random, 0, 3); i > 0; i--)
        add_random_shape(&arena, scene, random);
    while (scene->shape_count > 0 && random_int(random, 0, (int)scene->shape_count) > 1)
        scene_delete_shape(scene, (size_t)random_int(random, 0, (int)scene->shape_count - 1));
    const HalfSpace half_space = random_half_space(&arena, random);
    scene_put_half_space(scene, (size_t)random_int(random, 0, 2), &half_space);
    scene_keep_cut(scene, scene_cutter(scene), NULL);
    shape_replace(&scene->probe, NULL);
    if (random_int(random, 0, 1))
        scene_set_probe(scene, random_point(&arena, random, false), false);

    Setup *setup = &scene->setup;
    setup->view = random_int(random, 0, 2);
    setup->topics[0] = VOCABULARY->topics[random_int(random, 0, 6)];
    setup_set(setup, &RULE_OPTION, random_int(random, 0, RULE_WORD_COUNT - 1));
    setup->pinned = random_int(random, 0, 1);
    setup->y_down = random_int(random, 0, 1);
    setup->hidden = random_int(random, 0, 1);
    setup_set(setup, &FLOAT_OPTION, random_int(random, 0, 1));
    setup_set(setup, &EPSILON_OPTION, random_int(random, 0, 1) ? random_real(random, 0, 1e-9) : 0);
    setup_set(setup, &TILT_OPTION, random_int(random, 0, 90));
    setup->has_viewpoint = random_int(random, 0, 1);
    setup->yaw = random_int(random, 0, 359);
    setup->pitch = random_int(random, LEAST_PITCH, 90);
    setup->has_extent = random_int(random, 0, 1);
    setup->extent[1] = vector_nearest_xy(random_point(&arena, random, false));
    setup->focus = (size_t)random_int(random, 0, (int)scene->shape_count);
    arena_free(&arena);
}

static void assert_same_setup(const Setup *a, const Setup *b) {
    assert_true(a->view == b->view && !a->topics[0] == !b->topics[0]);
    assert_true(a->pinned == b->pinned && a->y_down == b->y_down && a->hidden == b->hidden);
    if (a->topics[0] && b->topics[0])
        assert_string_equal(a->topics[0], b->topics[0]);
    assert_int_equal(magnifier_in_floats(a), magnifier_in_floats(b));
    assert_true(setup_value(a, &RULE_OPTION) == setup_value(b, &RULE_OPTION));
    assert_true(setup_value(a, &EPSILON_OPTION) == setup_value(b, &EPSILON_OPTION));
    assert_true(tilt_of(a) == tilt_of(b) && a->focus == b->focus && a->has_extent == b->has_extent);
    assert_int_equal(a->has_viewpoint, b->has_viewpoint);
    assert_true(!a->has_viewpoint || (a->yaw == b->yaw && a->pitch == b->pitch));
    if (a->has_extent)
        assert_memory_equal(a->extent, b->extent, sizeof a->extent);
}

TEST(saving_then_loading_is_the_identity) {
    Random random = {1};
    Scene scene = loaded("tests/scene/fixtures/version-1.scene");
    Buffer text = {0};
    for (int round = 0; round < 1000; round++) {
        change_at_random(&scene, &random);
        buffer_clear(&text);
        scene_write(VOCABULARY, &scene, &text);
        Scene again = parsed(buffer_text(&text));
        assert_true(scene_same_geometry(&scene, &again));
        assert_same_setup(&scene.setup, &again.setup);
        assert_string_equal(scene_title(&again), "Exercise #3: every statement");
        assert_int_equal(scene_lesson(&again)->pages->goal_count, 6);
        assert_contains(buffer_text(&text), "# counter-clockwise\n");
        assert_saves_as(&again, buffer_text(&text));
        scene_free(&scene);
        scene = again;
    }
    scene_free(&scene);
    buffer_free(&text);
}

TEST(hex_floats_read_back_bit_for_bit) {
    Random random = {3};
    static const double EDGES[] = {0, DBL_TRUE_MIN, DBL_MIN, -DBL_MAX, 1};
    for (size_t round = 0; round < 2000; round++) {
        const double x = round < COUNT_OF(EDGES) ? EDGES[round] : random_double(&random);
        Buffer text = {0}, error = {0};
        buffer_format(&text, "probe (0X1.8P1, %a)", x);
        Scene scene;
        assert_true(scene_parse(VOCABULARY, "hex", text.bytes, text.length, &scene, &error));
        assert_true(scene.probe->nearest->x == 3 && scene.probe->nearest->y == x);
        assert_true(number_is_double(scene_probe(&scene).y));
        scene_free(&scene);
        buffer_free(&text);
    }
}

static EditResult add_line(Scene *scene, Vector q, Vector r) {
    Arena arena = {0};
    const HalfSpace line = half_space_of_line(&arena, q, r);
    const EditResult result = scene_put_half_space(scene, scene->half_space_count, &line);
    arena_free(&arena);
    return result;
}

TEST(comments_keep_their_places_through_edits) {
    Scene scene = parsed("# top\r\n"
                         "TITLE  Two shapes\r\n"
                         "option pinned # for the lecture\r\n"
                         "\r\n"
                         "# about the triangle\r\n"
                         "triangle(0,0)(1,0)(0,1)   # doomed\r\n"
                         "polygon (0, 0) (2, 0) (2, 2) (0, 2) # the square\r\n"
                         "line (1, 0) (1, 1) # upright\r\n"
                         "# bottom");
    scene_delete_shape(&scene, 0);
    assert_int_equal(scene_keep_cut(&scene, scene_cutter(&scene), NULL), EDIT_DONE);
    assert_int_equal(scene_add_shape(&scene, KEYWORD_POLYGON, (Vector[]){vector_whole(1, 2, 3)}, 1),
                     EDIT_DONE);
    assert_int_equal(add_line(&scene, vector_whole(1, 1, 0), vector_whole(1, 0, 0)), EDIT_DONE);
    scene.setup = (Setup){.view = 1, .focus = 9};
    assert_saves_as(&scene, "halfplane 3\n"
                            "# top\n"
                            "title Two shapes\n"
                            "# for the lecture\n"
                            "\n"
                            "# about the triangle\n"
                            "# doomed\n"
                            "polygon (1, 2) (0, 2) (0, 0) (1, 0)\n"
                            "polygon (1, 0) (2, 0) (2, 2) (1, 2) # the square\n"
                            "line (1, 1) (1, 0) # upright\n"
                            "# bottom\n"
                            "view 3d\n"
                            "polygon (1, 2, 3)\n");
    scene_free(&scene);
}

TEST(an_empty_scene_saves_its_version) {
    assert_saves_as(&(Scene){0}, "halfplane 3\n");
}

static size_t count_lines(const Buffer *text) {
    size_t count = 0;
    for (size_t i = 0; i < text->length; i++)
        count += text->bytes[i] == '\n';
    return count;
}

/* Saving changes its version, and keeps every line and every number. */
static Scene old_fixture(const char *path) {
    const Scene scene = loaded(path);
    Buffer old = {0}, saved = {0}, error = {0};
    assert_true(DISK.read_file(NULL, path, SCENE_BYTE_LIMIT, &old, &error));
    scene_write(VOCABULARY, &scene, &saved);
    assert_contains(saved.bytes, "\nhalfplane 3\n");
    assert_int_equal(count_lines(&saved), count_lines(&old));
    Scene again = parsed(saved.bytes);
    assert_true(scene_same_geometry(&scene, &again));
    assert_same_setup(&scene.setup, &again.setup);
    assert_saves_as(&again, saved.bytes);
    scene_free(&again);
    buffer_free(&old);
    buffer_free(&saved);
    return scene;
}

TEST(version_1_always_opens) {
    Scene scene = old_fixture("tests/scene/fixtures/version-1.scene");
    assert_same_setup(&scene.setup, &(Setup){.view = 2,
                                             .topics = {"weights"},
                                             .pinned = true,
                                             .y_down = true,
                                             .hidden = true,
                                             .focus = 2,
                                             .has_extent = true,
                                             .extent = {{-12, -9}, {12, 9.5}},
                                             .has_viewpoint = true,
                                             .yaw = 300,
                                             .pitch = 35,
                                             .settings = {{&RULE_OPTION, {RULE_TOP_LEFT}},
                                                          {&FLOAT_OPTION, {0}},
                                                          {&EPSILON_OPTION, {1e-7}},
                                                          {&TILT_OPTION, {30}}}});
    assert_int_equal(scene.shape_count, 3);
    assert_true(scene.shapes[0]->written.keyword == KEYWORD_TRIANGLE &&
                scene.shapes[0]->nearest[2].y == 9.5);
    assert_true(scene.shapes[2]->written.has_z && scene.shapes[2]->nearest[2].y == DBL_TRUE_MIN);
    assert_true(scene.half_spaces[0].r.x.nearest == 10 && scene.probe->nearest->y == 0.1 + 0.2);
    assert_true(number_is_double(scene.shapes[2]->points[0].z));
    assert_true(scene_lesson(&scene)->page_count == 1 && !scene_is_guided(&scene));
    const Page *page = scene_lesson(&scene)->pages;
    assert_string_equal(page->text.bytes, "A lesson's text may take several lines.");
    assert_string_equal(page->task.bytes, "Move P.");
    assert_string_equal(page->explanation.bytes, "Signs decide.");
    assert_string_equal(page->goals[4].label.bytes, "Flip it");
    assert_int_equal(page->goals[4].values[1][0].nearest, HP_NEGATIVE_SIDE_EDGE);
    scene_free(&scene);

    scene = old_fixture("tests/scene/fixtures/version-1-normal.scene");
    const Plane *plane = &scene_cutter(&scene)->plane;
    assert_true(plane->normal.z.nearest == 0.5 && plane->constant.nearest == -0.25);
    scene_free(&scene);
    scene = old_fixture("tests/scene/fixtures/version-1-points.scene");
    assert_true(scene_cutter(&scene)->given == GIVEN_BY_POINTS && scene_is_spatial(&scene));
    assert_true(number_equal(scene_cutter(&scene)->r.x, number_fraction(1, 10)));
    scene_free(&scene);
}

TEST(version_2_always_opens) {
    Scene scene = old_fixture("tests/scene/fixtures/version-2.scene");
    assert_true(scene_line_count(&scene) == 2 && scene.half_spaces[1].r.x.nearest == 2);
    assert_true(scene.shapes[1]->written.has_z && scene.shapes[1]->nearest[1].z == 2);
    assert_true(scene_has_claim(&scene, CLAIM_OUTSIDE) && !scene_has_claim(&scene, CLAIM_INSIDE));
    assert_true(scene_has_claim(&scene, CLAIM_NEGATIVE) && !scene.claim.negative);
    assert_true(scene.claim.positive->count == 3 && scene.claim.positive->nearest[1].x == 2.5);
    scene_free(&scene);
}

TEST(lines_are_limited_and_keep_their_comments) {
    Scene scene = parsed("halfplane 2\ntriangle (0, 1, 0) (0, 0, 2) (-2, 2, 2)\n"
                         "line (0, 0) (2, 2) # first\nline (0, 2) (2, 1)\n"
                         "line (4, 2) (0, 1) # last\nprobe (-0.5, 1, 1)\n");
    for (int i = 3; i <= HALF_SPACE_LIMIT; i++)
        assert_int_equal(add_line(&scene, vector_whole(0, 0, 0), vector_whole(1, i, 0)),
                         i < HALF_SPACE_LIMIT ? EDIT_DONE : EDIT_TOO_MANY_LINES);
    Buffer text = {0}, error = {0};
    scene_write(VOCABULARY, &scene, &text);
    Scene again = parsed(text.bytes);
    assert_true(scene_same_geometry(&scene, &again));
    scene_free(&again);
    buffer_add(&text, "line (0, 0) (1, 1)");
    assert_false(scene_parse(VOCABULARY, "a", text.bytes, text.length, &again, &error));
    assert_contains(error.bytes, "too many lines");

    while (scene.half_space_count > 1)
        scene_delete_half_space(&scene, 0);
    buffer_clear(&text);
    scene_write(VOCABULARY, &scene, &text);
    assert_contains(text.bytes, "line (0, 0) (1, 15) # first\n# last\n");
    buffer_free(&text);
    buffer_free(&error);
    scene_free(&scene);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(saving_then_loading_is_the_identity),
        cmocka_unit_test(hex_floats_read_back_bit_for_bit),
        cmocka_unit_test(comments_keep_their_places_through_edits),
        cmocka_unit_test(an_empty_scene_saves_its_version),
        cmocka_unit_test(version_1_always_opens),
        cmocka_unit_test(version_2_always_opens),
        cmocka_unit_test(lines_are_limited_and_keep_their_comments),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
