/* Exercises are tidy, varied, and the same for a seed. Their numbers are whole, so doubles and the
 * library can judge them. */
#include "course/exercise.h"
#include "explain/facts.h"
#include "support/scenes.h"

#include <math.h>

enum { SEEDS = 2000, ALL_DISTINCT = 500, MOST_CORNERS = 6 };

static double cross(hp_vec2 a, hp_vec2 b, hp_vec2 p) {
    return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
}

static void assert_small_and_whole(hp_vec2 p) {
    assert_true(fabs(p.x) <= 6 && fabs(p.y) <= 6 && p.x == floor(p.x) && p.y == floor(p.y));
}

static void flatten(const Shape *shape, hp_vec2 *points) {
    assert_true(shape->count <= MOST_CORNERS);
    for (size_t i = 0; i < shape->count; i++)
        points[i] = vector_nearest_xy(shape->points[i]);
}

/* Returns whether it runs counter-clockwise. */
static bool assert_well_shaped(const hp_vec2 *points, size_t count) {
    hp_check check;
    assert_int_equal(hp_polygon2_check(points, count, &check), HP_OK);
    assert_int_equal(check.defect, HP_DEFECT_NONE);
    double area = 0, perimeter = 0;
    for (size_t i = 0; i < count; i++) {
        const hp_vec2 a = points[i], b = points[(i + 1) % count];
        assert_small_and_whole(a);
        area += cross(points[0], a, b) / 2;
        perimeter += hypot(b.x - a.x, b.y - a.y);
    }
    assert_true(fabs(area) > perimeter * perimeter / 30);
    return area > 0;
}

/* Adds the scene's geometry to those seen, and returns whether it was there already. */
static bool is_repeat(const Scene *scene, uint64_t *seen, size_t count) {
    Scene bare = *scene;
    bare.notes = NULL;
    Buffer text = {0};
    scene_write(VOCABULARY, &bare, &text);
    seen[count] = bytes_hash(text.bytes, text.length);
    buffer_free(&text);
    size_t first = 0;
    while (seen[first] != seen[count])
        first++;
    assert_true(first == count || count >= ALL_DISTINCT);
    return first < count;
}

TEST(triangles_differ_and_cover_every_place) {
    uint64_t seen[SEEDS];
    int repeats = 0, counter_clockwise = 0, places[4] = {0}, extensions = 0;
    for (size_t seed = 0; seed < SEEDS; seed++) {
        Scene scene = exercise_scene(EXERCISE_TRIANGLE, seed);
        assert_true(scene.shape_count == 1 && scene.probe && scene.setup.pinned);
        assert_true(shape_is_triangle(scene.shapes[0]));
        const hp_vec2 p = vector_nearest_xy(scene_probe(&scene));
        hp_triangle triangle;
        flatten(scene.shapes[0], triangle.corners);
        hp_location at;
        hp_triangle_locate(&triangle, p, &at);
        places[at.place]++;
        extensions += at.place == HP_OUTSIDE && at.signs[0] * at.signs[1] * at.signs[2] == 0;
        counter_clockwise += assert_well_shaped(triangle.corners, 3);
        assert_small_and_whole(p);
        repeats += is_repeat(&scene, seen, seed);
        scene_free(&scene);
    }
    assert_in_range(repeats, 0, SEEDS / 200);
    assert_in_range(counter_clockwise, SEEDS * 4 / 10, SEEDS * 6 / 10);
    assert_in_range(extensions, SEEDS / 10, SEEDS / 4);
    for (size_t i = 0; i < COUNT_OF(places); i++)
        assert_in_range(places[i], SEEDS / 20, SEEDS / 2);
}

TEST(splits_differ_are_tidy_and_cover_every_configuration) {
    uint64_t seen[SEEDS];
    int repeats = 0, counter_clockwise = 0, closing = 0, through = 0;
    int configurations[HP_INVALID_POLYGON + 1] = {0};
    for (size_t seed = 0; seed < SEEDS; seed++) {
        Scene scene = exercise_scene(EXERCISE_SPLIT, seed);
        assert_true(scene.shape_count == 1 && scene_line_count(&scene) == 1);
        const hp_line line = half_space_nearest_line(scene_cutter(&scene));
        const size_t count = scene.shapes[0]->count;
        hp_vec2 points[MOST_CORNERS];
        flatten(scene.shapes[0], points);
        hp_configuration configuration;
        hp_polygon2_classify(points, count, &line, &configuration);
        configurations[configuration]++;
        for (size_t i = 0; i < count; i++) {
            const double ha = cross(line.q, line.r, points[i]);
            const double hb = cross(line.q, line.r, points[(i + 1) % count]);
            assert_true(ha * hb >= 0 || fmod(3 * ha, ha - hb) == 0 || fmod(4 * ha, ha - hb) == 0);
            closing += ha * hb < 0 && i == count - 1;
            through += ha == 0 && configuration == HP_SPLIT_BY_PLANE;
        }
        counter_clockwise += assert_well_shaped(points, count);
        assert_small_and_whole(line.q);
        assert_small_and_whole(line.r);
        repeats += is_repeat(&scene, seen, seed);
        scene_free(&scene);
    }
    assert_in_range(repeats, 0, SEEDS / 200);
    assert_in_range(counter_clockwise, SEEDS * 4 / 10, SEEDS * 6 / 10);
    assert_in_range(closing, SEEDS / 5, SEEDS / 2);
    assert_in_range(through, SEEDS / 10, SEEDS / 3);
    assert_in_range(configurations[HP_SPLIT_BY_PLANE], SEEDS * 2 / 3, SEEDS * 5 / 6);
    for (int i = HP_POSITIVE_SIDE_STRICT; i <= HP_NEGATIVE_SIDE_EDGE; i++)
        assert_in_range(configurations[i], SEEDS / 50, SEEDS / 10);
}

static void assert_tidy(Number number, int largest_denominator) {
    assert_true(!number.digits && number.denominator <= largest_denominator);
}

/* Each line is taken in turn, as a student would. */
static int count_crossings(Arena *arena, const Scene *scene) {
    int count = 0;
    for (size_t k = 0; k < scene->half_space_count; k++) {
        const ClipFacts facts = clip_facts(arena, scene->shapes[0], scene, k + 1, false);
        for (size_t i = 0; i < facts.clipped.count; i++) {
            const Corner x = facts.clipped.points[i];
            count += x.origin && x.origin->plane == &facts.planes[k];
            for (int axis = 0; axis < 3; axis++)
                assert_tidy(vector_at(x.at, axis), 4);
        }
    }
    return count;
}

static void assert_usual_work(ExerciseKind kind, const Scene *scene) {
    Arena arena = {0};
    const Shape *shape = scene->shapes[0];
    assert_int_equal(shape->count, kind == EXERCISE_SPLIT ? 5 : 3);
    if (scene->probe) {
        TriangleFacts facts = triangle_facts(&arena, shape->points, scene_probe(scene), false);
        facts.shape = shape;
        Values values;
        assert_int_not_equal(facts.place, HP_ON_VERTEX);
        assert_int_equal(triangle_values(&arena, &facts, &values), kind == EXERCISE_WEIGHTS);
        for (int i = 0; i < 3 && kind == EXERCISE_WEIGHTS; i++) {
            assert_true(number_sign(facts.weights[i]) > 0 && number_is_whole(values.of[0]));
            assert_tidy(facts.weights[i], 12);
        }
    } else {
        const bool is_box = kind == EXERCISE_CLIP;
        assert_int_equal(count_crossings(&arena, scene), is_box ? 4 : 2);
        const ClipFacts facts = clip_facts(&arena, shape, scene, scene->half_space_count, false);
        assert_true(kind == EXERCISE_SPLIT || facts.clipped.count == (is_box ? 5u : 4u));
    }
    arena_free(&arena);
}

TEST(homework_is_the_same_work_on_other_numbers) {
    enum { STUDENTS = 300 };
    for (ExerciseKind kind = 0; kind < EXERCISE_KINDS; kind++) {
        uint64_t seen[STUDENTS];
        for (size_t seed = 0; seed < STUDENTS; seed++) {
            Scene scene = exercise_for_homework(kind, seed);
            assert_usual_work(kind, &scene);
            assert_false(is_repeat(&scene, seen, seed));
            scene_free(&scene);
        }
    }
}

/* A teacher makes the key from the seed, perhaps on another machine and a term later. */
TEST(a_seed_keeps_its_exercise) {
    static const struct {
        ExerciseKind kind;
        uint64_t seed;
        const char *title, *geometry;
    } pinned[] = {
        {EXERCISE_TRIANGLE, 0, "Triangle exercise 0",
         "triangle (-2, 2) (-3, -5) (3, -2)\nprobe (-5, -6)"},
        {EXERCISE_TRIANGLE, 7, "Triangle exercise 7",
         "triangle (5, 5) (3, -5) (-4, -2)\nprobe (6, 3)"},
        {EXERCISE_TRIANGLE, UINT64_MAX, "Triangle exercise 18446744073709551615",
         "triangle (-2, -5) (-2, 3) (4, 1)\nprobe (-2, 4)"},
        {EXERCISE_SPLIT, 0, "Split exercise 0",
         "polygon (3, -3) (-2, -4) (-5, -3) (0, 3) (5, -1)\nline (6, 0) (1, -5)"},
        {EXERCISE_SPLIT, 7, "Split exercise 7",
         "polygon (3, -5) (5, 2) (2, 4) (-4, -2)\nline (-2, -1) (-6, 3)"},
        {EXERCISE_SPLIT, UINT64_MAX, "Split exercise 18446744073709551615",
         "polygon (-5, -4) (-1, -5) (2, 1) (2, 5) (-1, 5) (-5, 1)\nline (2, -1) (2, -5)"},
    };
    for (size_t i = 0; i < COUNT_OF(pinned); i++) {
        Scene scene = exercise_scene(pinned[i].kind, pinned[i].seed);
        Scene expected = parsed(pinned[i].geometry);
        assert_true(scene_same_geometry(&scene, &expected));
        assert_string_equal(scene_title(&scene), pinned[i].title);
        assert_contains(scene_lesson(&scene)->pages[0].task.bytes, "Work out");
        assert_int_equal(scene_lesson(&scene)->pages[0].goal_count, 0);
        scene_free(&scene);
        scene_free(&expected);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(triangles_differ_and_cover_every_place),
        cmocka_unit_test(splits_differ_are_tidy_and_cover_every_configuration),
        cmocka_unit_test(homework_is_the_same_work_on_other_numbers),
        cmocka_unit_test(a_seed_keeps_its_exercise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
