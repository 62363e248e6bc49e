/* Long seeded runs of random events, called storms here. Afterwards the scene must still save as it
 * is drawn and read back the same. Under the sanitizers they also find misuse of memory. */
#include "driver.h"
#include "editor/state.h"
#include "support/random.h"

#include <string.h>

/* Places worth pointing at. They outlast their frame, so that events also reach an editor that has
 * not drawn since the one before. */
typedef struct {
    Point handles[32], areas[32];
    double width, height;
} Targets;

static Targets choose_targets(User *user, Random *random) {
    const Frame *frame = look(user);
    Targets targets = {.width = frame->canvas.width, .height = frame->canvas.height};
    for (size_t i = 0; i < COUNT_OF(targets.handles) && frame->handle_count; i++)
        targets.handles[i] = frame->handles[random_bits(random) % frame->handle_count].a;
    for (size_t i = 0; i < COUNT_OF(targets.areas) && frame->area_count; i++)
        targets.areas[i] =
            box_centre(frame->areas[random_bits(random) % frame->area_count].visible);
    return targets;
}

static Point random_place(const Targets *targets, Random *random) {
    const int kind = random_int(random, 0, 9);
    if (kind < 4)
        return targets->handles[random_bits(random) % COUNT_OF(targets->handles)];
    if (kind < 6)
        return targets->areas[random_bits(random) % COUNT_OF(targets->areas)];
    const double x = random_real(random, -50, targets->width + 50);
    return (Point){x, random_real(random, -50, targets->height + 50)};
}

/* Any key in the menus. */
static Event random_shortcut(Random *random) {
    static const int keys[] = {KEY_PAGE_DOWN, KEY_PAGE_UP, KEY_HOME, KEY_ENTER, KEY_DELETE,
                               KEY_TAB,       KEY_RIGHT,   KEY_LEFT, KEY_F10,   KEY_F11};
    static const char plain[] = "tgvlaafwer hmmo][px12340+-yd?<>", control[] = "norseqzy+-",
                      both[] = "seo";
    const size_t i = (size_t)random_int(random, 0, 9999);
    const int roll = random_int(random, 0, 48);
    return roll < 10   ? (Event){.key = keys[i % COUNT_OF(keys)]}
           : roll < 12 ? (Event){.key = "alv"[i % 3], .modifiers = SHIFT}
           : roll < 35 ? (Event){.key = plain[i % strlen(plain)]}
           : roll < 45 ? (Event){.key = control[i % strlen(control)], .modifiers = CTRL}
           : roll < 48 ? (Event){.key = both[i % strlen(both)], .modifiers = CTRL | SHIFT}
                       : (Event){.key = KEY_TAB, .modifiers = SHIFT};
}

static Event random_event(User *user, Targets *targets, Random *random) {
    static const char *const texts[] = {"1",
                                        "2",
                                        "3",
                                        "0",
                                        "?",
                                        "+",
                                        "-",
                                        "[",
                                        "]",
                                        "é",
                                        "a.svg",
                                        "3, 4",
                                        "1,2,3",
                                        "1e300, 0",
                                        "0, 1e-300",
                                        "(0,0,1) 0",
                                        "%s%n",
                                        "u 1 2 1/3",
                                        "1/3, 0.1",
                                        "3x + 7y = 1/11",
                                        "0x1.8p-70, 12345678901/98765432101, 1/7"};
    static const EventKind pointer[] = {EVENT_MOVE,  EVENT_MOVE,    EVENT_MOVE,
                                        EVENT_PRESS, EVENT_RELEASE, EVENT_RELEASE};
    const int roll = random_int(random, 0, 999);
    /* Before half of the presses, for which the editor would have to draw anyway. */
    if (roll < 300 && pointer[roll % 6] == EVENT_PRESS)
        *targets = choose_targets(user, random);
    const Point at = random_place(targets, random);
    const Event shortcut = random_shortcut(random);
    Event event = {.at = {at.x * user->scale, at.y * user->scale},
                   .secondary = random_int(random, 0, 15) == 0,
                   .twice = random_int(random, 0, 7) == 0,
                   .amount = random_real(random, -6, 6),
                   .key = roll % 3 ? shortcut.key : random_int(random, KEY_LEFT, KEY_END),
                   .modifiers = roll % 3 ? shortcut.modifiers
                                         : (unsigned)random_int(random, 0, 7 * (roll % 2)),
                   .text = texts[random_bits(random) % COUNT_OF(texts)]};
    event.kind = roll < 600   ? pointer[roll % 6]
                 : roll < 870 ? EVENT_KEY
                 : roll < 940 ? EVENT_TEXT
                 : roll < 970 ? EVENT_WHEEL
                 : roll < 985 ? EVENT_TIME
                 : roll < 992 ? EVENT_LEAVE
                 : roll < 995 ? EVENT_DROP
                 : roll < 997 ? EVENT_CLOSE
                              : EVENT_RESIZE;
    if (event.kind == EVENT_DROP)
        event.text = "space.scene";
    if (event.kind == EVENT_RESIZE)
        event = (Event){.kind = EVENT_RESIZE,
                        .at = {random_int(random, 1, 1400), random_int(random, 1, 900)},
                        .amount = 1};
    return event;
}

static void assert_drawn_at(const Frame *frame, Point at, hp_vec3 p) {
    assert_true(point_equal(at, camera_project(&frame->camera, p)));
}

/* What is saved is what is drawn, and another editor that opens it saves the same again. */
static void assert_reads_back(User *user, User *other) {
    const Scene *scene = scene_of(user);
    const Frame *frame = look(user);
    /* A lesson with pages saves them as they begin, whichever is drawn. */
    for (size_t i = 0; i < frame->handle_count && !scene_is_guided(scene); i++) {
        const Handle handle = frame->handles[i].handle;
        if (handle.kind == HANDLE_CORNER) {
            assert_true(handle.index < scene->shape_count &&
                        handle.vertex < scene->shapes[handle.index]->count);
            assert_drawn_at(frame, frame->handles[i].a,
                            scene->shapes[handle.index]->nearest[handle.vertex]);
        } else if (handle.kind == HANDLE_Q || handle.kind == HANDLE_R) {
            const hp_line line = half_space_nearest_line(&scene->half_spaces[handle.index]);
            assert_drawn_at(frame, frame->handles[i].a,
                            point_on_floor(handle.kind == HANDLE_Q ? line.q : line.r));
        }
    }
    restart(other, saved_text(user));
    assert_true(scene_same_geometry(scene, scene_of(other)));
}

/* Ends a drag where it is, and closes any overlay. */
static void calm_down(User *user, Point pointer) {
    send_event(user, (Event){.kind = EVENT_RELEASE, .at = pointer});
    send_event(user, (Event){.kind = EVENT_RELEASE, .at = pointer, .secondary = true});
    press(user, KEY_ESCAPE, 0);
}

/* On `text`, or on the opening scene for NULL. With a text it starts again now and then, before the
 * storm has left that scene behind. Without one it goes on, for up to three times as long, until
 * the history has got long. Returns whether it ever did. */
static bool storm(User *user, const char *text, int events, Random random) {
    restart(user, text);
    Targets targets = choose_targets(user, &random);
    bool went_deep = false;
    void *other;
    user_arrives(&other);
    for (int i = 0; i < events || (!text && !went_deep && i < 3 * events); i++) {
        const Event event = random_event(user, &targets, &random);
        const bool checks = i % 250 == 0;
        user->time += (uint64_t)random_int(&random, 0, 40);
        send_event(user, event);
        if (checks) {
            rasterise(user);
            calm_down(user, event.at);
        }
        if (checks && !is_closed(user))
            assert_reads_back(user, other);
        if (is_closed(user) || (checks && text))
            restart(user, text);
        went_deep |= user->editor->documents.shown->history.cursor >= 30;
    }
    user_leaves(&other);
    return went_deep;
}

USER_TEST(a_hundred_thousand_events_leave_a_scene_that_reads_back) {
    memory_host_put(user->host, "space.scene",
                    "polygon (-4,-3,0) (4,-3,1) (5,2,3) (-5,2,1.75)\nplane (2,1,-1) 0");
    assert_true(storm(user, NULL, 100000, (Random){2026}));
}

/* Their digits are in arenas, so the sanitizers notice one that is kept for too long. */
USER_TEST(so_do_events_on_scenes_with_long_numbers) {
    static const char *const scenes[] = {
        "triangle (-11.000000000001, 1/3) (-3, 3.00000000001) (-8.00000000007, 9)\n"
        "polygon (4.00000000003, -4) (100000000001/9999999999, -5) (12, 1.1000000000000001) "
        "(8, 6.00000000001) (2.00000000009, 3)\n"
        "line (4.00000000001, -8) (10, 80000000001/9999999997)\n"
        "line (0, 0.00000000001) (13, 1/7)\nprobe (-7.00000000001, 4)\noption pinned",
        "polygon (0, 0, 0) (6.00000000006, 0, 2.00000000002) (6, 7, 3) (0, 7, 1)\n"
        "triangle (-9, 0, 0.00000000001) (-1.00000000001, 0, 0) (-9, 8, 8)\n"
        "plane (1, 0.1000000000000001, 1/3) 3.00000000001\nprobe (-7, 2.00000000001, 5)",
        "triangle (-6.00000000001, -4, -8) (0, 6, -80000000001/9999999997) (3, -1/3, 1)\n"
        "values u 0 1/7 1.00000000001\npolygon (0, 0, -3) (6, 0, -4) (6, 6, -4) (0, 6, -3)\n"
        "frustum -2 2.00000000003 -2 2 2 10.00000000001",
        "triangle (-9e300, 0) (-1e300, 1e300) (-5e300, 7e300)\n"
        "polygon (0, 0) (7e300, 1e-300) (6e300, 5e300) (1e300, 6e300)\n"
        "line (2e300, -1e300) (5e300, 8e300)\nprobe (-5e300, 3e300)",
        "triangle (-9e-300, 0) (-1e-300, 1e-300) (-5e-300, 7e-300)\n"
        "polygon (0, 0) (7e-300, 0) (6e-300, 5e-300) (1e-300, 6e-300)\n"
        "line (2e-300, -1e-300) (5e-300, 8e-300)\nprobe (-5e-300, 3e-300)",
        "polygon (0, 0, 0) (6.00000000006, 0, 2) (6, 7, 3) (0, 7, 1)\nvalues u 1/7 1e-30 2 3\n"
        "line (1, 6) (1.00000000001, 0)\n"
        "plane (0, 1, 1/3) 1.00000000001\nplane z <= 2.5"};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        memory_host_put(user->host, "space.scene", scenes[(i + 1) % COUNT_OF(scenes)]);
        storm(user, scenes[i], 8000, (Random){i});
    }
}

/* P is saved where it is shown, and the pointer moves it outside the history. */
static Scene scene_without_p(User *user) {
    press(user, '1', 0);
    Scene scene = scene_from(saved_text(user));
    shape_replace(&scene.probe, NULL);
    return scene;
}

USER_TEST(undoing_a_history_of_edits_gives_back_the_first_scene_and_redoing_the_last) {
    static const int keys[] = {'t', 'g',       'v',        'l',     'f',    'w',
                               'r', KEY_ENTER, KEY_DELETE, KEY_TAB, KEY_UP, ' '};
    Random random = {7};
    for (int round = 0; round < 5; round++) {
        restart(user, NULL);
        Scene first = scene_without_p(user);
        for (int i = 0; i < 400; i++) {
            const Targets targets = choose_targets(user, &random);
            const Point from = random_place(&targets, &random),
                        to = random_place(&targets, &random);
            if (random_int(&random, 0, 1) && frame_area_at(look(user), from).kind == AREA_PICTURE)
                drag_on_screen(user, from, to);
            else
                press(user, keys[random_bits(&random) % COUNT_OF(keys)], 0);
        }
        wait_for(user, 1000);
        Scene last = scene_without_p(user);
        const int edits = undo_all(user);
        assert_in_range(edits, 200, 400);
        Scene undone = scene_without_p(user);
        for (int i = 0; i < edits; i++)
            press(user, 'y', CTRL);
        Scene redone = scene_without_p(user);
        assert_true(scene_same_geometry(&undone, &first));
        assert_true(scene_same_geometry(&redone, &last));
        scene_free(&undone);
        scene_free(&redone);
        scene_free(&first);
        scene_free(&last);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_USER(a_hundred_thousand_events_leave_a_scene_that_reads_back),
        WITH_USER(so_do_events_on_scenes_with_long_numbers),
        WITH_USER(undoing_a_history_of_edits_gives_back_the_first_scene_and_redoing_the_last),
    };
    return RUN_USER_TESTS(tests);
}
