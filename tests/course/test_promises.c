/* Each goal of the course, and that of the teachers' example, against what its words promise.
 *
 * Whatever a page lets the student move is put on every grid point in and round its frame. The
 * promises are worked out here in whole numbers, and not by the program's own geometry. */
#include "support/scenes.h"

#include "course/course.h"
#include "course/goals.h"
#include "course/study.h"
#include "exhibits/magnifier/maps.h"
#include "platform/sdl/files.h"

#include <math.h>
#include <string.h>

/* The frames reach 7 across and 6 up, and a window shows a little more. */
enum { ACROSS = 9, UP = 8, COLUMNS = 2 * ACROSS + 1, SPOTS = COLUMNS * (2 * UP + 1) };

typedef struct {
    int x, y;
} Spot;

typedef struct {
    Spot v[5], p, q, r;
    int count;
} Figure;

static Spot spot_number(int number) {
    return (Spot){number % COLUMNS - ACROSS, number / COLUMNS - UP};
}

static int cross(Spot a, Spot b, Spot p) {
    return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
}

static bool is_same(Spot a, Spot b) {
    return a.x == b.x && a.y == b.y;
}

static bool is_on_segment(Spot a, Spot b, Spot p) {
    return cross(a, b, p) == 0 && (a.x - p.x) * (b.x - p.x) + (a.y - p.y) * (b.y - p.y) <= 0;
}

static bool segments_meet(Spot a, Spot b, Spot c, Spot d) {
    return (cross(a, b, c) * cross(a, b, d) < 0 && cross(c, d, a) * cross(c, d, b) < 0) ||
           is_on_segment(a, b, c) || is_on_segment(a, b, d) || is_on_segment(c, d, a) ||
           is_on_segment(c, d, b);
}

/* ---- The promises. Each has a bit for each goal of its page ---- */

static unsigned bits(bool first, bool second, bool third) {
    return (unsigned)(first + 2 * second + 4 * third);
}

static unsigned area_is_negative_or_0(const Figure *f) {
    return bits(cross(f->q, f->r, f->p) < 0, cross(f->q, f->r, f->p) == 0, false);
}

static unsigned inside_edge_or_corner(const Figure *f) {
    bool is_inside = true, is_on_boundary = false, is_corner = false;
    for (int i = 0; i < 3; i++) {
        const Spot a = f->v[i], b = f->v[(i + 1) % 3];
        is_inside &= cross(a, b, f->p) * cross(a, b, f->v[(i + 2) % 3]) > 0;
        is_on_boundary |= is_on_segment(a, b, f->p);
        is_corner |= is_same(a, f->p);
    }
    return bits(is_inside, is_on_boundary && !is_corner, is_corner);
}

static unsigned c_is_across_and_p_inside(const Figure *f) {
    return f->v[2].y < 0 && inside_edge_or_corner(f) == 1;
}

static unsigned only_the_second_test_refuses(const Figure *f) {
    const bool ab = cross(f->v[0], f->v[1], f->p) > 0, ac = cross(f->v[0], f->v[2], f->p) > 0;
    return ab != ac && (cross(f->v[1], f->v[2], f->p) > 0) != ab;
}

/* AB is level, so C's weight depends only on P's height. */
static unsigned weight_is_0_1_or_negative(const Figure *f) {
    return bits(f->p.y == f->v[0].y, f->p.y == f->v[2].y, f->p.y < f->v[0].y);
}

/* Only V4 moves. On V0 or V3 it leaves a convex polygon of four corners. */
static unsigned has_dent(const Figure *f) {
    const Spot *v = f->v;
    bool turns_left = false, turns_right = false;
    for (int i = 0; i < 5; i++) {
        turns_left |= cross(v[i], v[(i + 1) % 5], v[(i + 2) % 5]) > 0;
        turns_right |= cross(v[i], v[(i + 1) % 5], v[(i + 2) % 5]) < 0;
    }
    return turns_left && turns_right && !segments_meet(v[3], v[4], v[0], v[1]) &&
           !segments_meet(v[3], v[4], v[1], v[2]) && !segments_meet(v[4], v[0], v[1], v[2]) &&
           !segments_meet(v[4], v[0], v[2], v[3]);
}

static int count_on_side(const Figure *f, int sign) {
    int count = 0;
    for (int i = 0; i < f->count; i++) {
        const int height = cross(f->q, f->r, f->v[i]);
        count += (height > 0) - (height < 0) == sign;
    }
    return count;
}

static unsigned negative_in_three_ways(const Figure *f) {
    return count_on_side(f, 1) ? 0 : 1u << count_on_side(f, 0);
}

static unsigned only_touches_a_vertex(const Figure *f) {
    return count_on_side(f, 0) == 1 && (!count_on_side(f, 1) || !count_on_side(f, -1));
}

/* ---- Trying them ---- */

typedef unsigned Promise(const Figure *figure);

static Spot spot_of(Vector v) {
    return (Spot){(int)v.x.nearest, (int)v.y.nearest};
}

static Vector vector_at_spot(Spot spot) {
    return vector_whole(spot.x, spot.y, 0);
}

static Figure figure_of(const Scene *scene) {
    Figure f = {.p = spot_of(scene_probe(scene))};
    for (; scene->shape_count && f.count < (int)scene->shapes[0]->count; f.count++)
        f.v[f.count] = spot_of(scene->shapes[0]->points[f.count]);
    if (scene_cutter(scene)) {
        f.q = spot_of(scene_cutter(scene)->q);
        f.r = spot_of(scene_cutter(scene)->r);
    }
    return f;
}

static unsigned goals_met(Display *display) {
    display->probe = display->scene.probe;
    display->is_probe_placed = display->probe != NULL;
    display->goals_met = 0;
    goals_check(display, &display->scene);
    return display->goals_met;
}

static Display display_of(const Scene *file, size_t page) {
    Display display = {.study.page = page};
    display.scene = study_scene(file, &display.study);
    display.setup = display.scene.setup;
    return display;
}

static void move_vertex(Scene *scene, size_t vertex, Spot to) {
    const Shape *shape = scene->shapes[0];
    Vector points[5];
    memcpy(points, shape->points, shape->count * sizeof *points);
    points[vertex] = vector_at_spot(to);
    shape_replace(&scene->shapes[0], shape_new(shape->written, points, shape->count));
}

/* Returns false if the page does not allow those places. */
static bool move_to(Scene *scene, unsigned drags, Spot first, Spot second) {
    if (drags == 1u << (DRAG_V0 + 4)) {
        move_vertex(scene, 4, first);
    } else if (drags == 1u << DRAG_LINE) {
        if (is_same(first, second))
            return false;
        Arena arena = {0};
        const HalfSpace line =
            half_space_of_line(&arena, vector_at_spot(first), vector_at_spot(second));
        scene_set_half_space(scene, 0, &line);
        arena_free(&arena);
    } else {
        assert_int_equal(drags & ~(1u << (DRAG_A + 2)), 1u << DRAG_P);
        shape_replace(&scene->probe, shape_of_point(vector_at_spot(first), false));
        if (drags != 1u << DRAG_P)
            move_vertex(scene, 2, second);
    }
    return true;
}

static void try_everywhere(const Scene *file, size_t page, Promise *promise) {
    Display display = display_of(file, page);
    const unsigned drags = display_page(&display)->drags;
    const bool moves_two = drags == 1u << DRAG_LINE || (drags & (drags - 1));
    unsigned ever_met = 0;
    for (int i = 0; i < SPOTS * (moves_two ? SPOTS : 1); i++) {
        const Spot first = spot_number(i % SPOTS), second = spot_number(i / SPOTS);
        if (!move_to(&display.scene, drags, first, second))
            continue;
        const Figure figure = figure_of(&display.scene);
        const unsigned met = goals_met(&display);
        if (met != promise(&figure))
            fail_msg("\"%s\" meets goals %u, and not %u, at (%d, %d) and (%d, %d)",
                     scene_title(file), met, promise(&figure), first.x, first.y, second.x,
                     second.y);
        ever_met |= met;
    }
    assert_int_equal(ever_met, all_goals(&display));
    scene_free(&display.scene);
}

static void try_every_tilt(const Scene *file, size_t page) {
    Display display = display_of(file, page);
    for (int tilt = 0; tilt <= 90; tilt++) {
        Scene tilted = parsed(phrase_of("view 3d\noption tilt %d", tilt).text);
        display.setup = tilted.setup;
        assert_int_equal(goals_met(&display), tilt == 90);
        scene_free(&tilted);
    }
    scene_free(&display.scene);
}

static void try_every_depth(const Scene *file, size_t page) {
    Display display = display_of(file, page);
    for (int z = -12; z <= 6; z++) {
        assert_int_equal(scene_set_vertex(&display.scene, 0, 2, vector_whole(3, z % 3, z)),
                         EDIT_DONE);
        assert_int_equal(goals_met(&display), z > 0);
    }
    scene_free(&display.scene);
}

/* The page also says that far more cells then say 0. The exact map has a test of its own. */
static void try_every_epsilon(const Scene *file, size_t page) {
    Display display = display_of(file, page);
    Magnifier maps;
    assert_true(magnifier_compute(&maps, display.scene.shapes[0], scene_probe(&display.scene),
                                  &display.setup));
    const hp_vec2 a = maps.a, b = maps.b;
    for (int step = 0; step <= 24; step++) {
        const int decade = step / 3 - 17;
        const double epsilon = (double[]){1, 2, 5}[step % 3] * pow(10, decade);
        int reversed = 0, zeros = 0, plain_zeros = 0;
        for (int y = 0; y < MAGNIFIER_SIZE; y++)
            for (int x = 0; x < MAGNIFIER_SIZE; x++) {
                const double value =
                    (b.x - a.x) * (maps.ys[y] - a.y) - (b.y - a.y) * (maps.xs[x] - a.x);
                reversed += value * maps.signs[MAP_EXACT][y][x] < -epsilon;
                zeros += fabs(value) <= epsilon;
                plain_zeros += value == 0;
            }
        setup_set(&display.setup, &EPSILON_OPTION, epsilon);
        assert_int_equal(goals_met(&display), reversed == 0);
        assert_true(reversed || 2 * zeros > 3 * plain_zeros);
    }
    scene_free(&display.scene);
}

TEST(each_goal_of_the_course_accepts_just_what_its_words_describe) {
    static Promise *const PROMISES[] = {
        [1] = area_is_negative_or_0,     [2] = inside_edge_or_corner,
        [3] = c_is_across_and_p_inside,  [4] = only_the_second_test_refuses,
        [5] = weight_is_0_1_or_negative, [11] = has_dent,
        [13] = negative_in_three_ways};
    Course course = course_built_in();
    for (int number = 1; number <= course.count; number++) {
        Scene file = built_in_lesson(number, &(Buffer){0});
        for (size_t page = 0; page < scene_lesson(&file)->page_count; page++) {
            if (!scene_lesson(&file)->pages[page].goal_count)
                continue;
            if (number == 12)
                try_every_tilt(&file, page);
            else if (number == 22)
                try_every_depth(&file, page);
            else if (number == 18)
                try_every_epsilon(&file, page);
            else if (number < (int)COUNT_OF(PROMISES) && PROMISES[number])
                try_everywhere(&file, page, PROMISES[number]);
            else
                fail_msg("lesson %d has a goal, and needs a promise here", number);
        }
        scene_free(&file);
    }
    course_free(&course);
}

TEST(and_so_does_the_teachers_example) {
    Buffer manual = {0}, error = {0};
    assert_true(file_read(NULL, "assets/lessons/README.md", SCENE_BYTE_LIMIT, &manual, &error));
    char *example = strstr(manual.bytes, "title Where does the line cross?");
    assert_non_null(example);
    example[strcspn(example, "`")] = '\0';
    Scene file = parsed(example);
    try_everywhere(&file, 2, only_touches_a_vertex);
    scene_free(&file);
    buffer_free(&manual);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_goal_of_the_course_accepts_just_what_its_words_describe),
        cmocka_unit_test(and_so_does_the_teachers_example),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
