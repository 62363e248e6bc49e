/* Seeded storms of events. The sanitizers judge these too. */
#include "driver.h"
#include "scene/format/format.h"
#include "support/random.h"

#include <stdlib.h>

static Point random_place(User *user, Random *random) {
    const Frame *frame = &user->editor->frame;
    const int kind = random_int(random, 0, 9);
    if (kind < 4 && frame->handle_count)
        return frame->handles[random_bits(random) % frame->handle_count].a;
    if (kind < 6 && frame->area_count)
        return box_centre(frame->areas[random_bits(random) % frame->area_count].visible);
    return (Point){random_real(random, -50, user->view->width + 50),
                   random_real(random, -50, user->view->height + 50)};
}

/* No text has a slash, so no file is written outside the scratch folder. */
static Event random_event(User *user, Random *random) {
    static const char *const texts[] = {
        "1", "2",     "3",    "0",     "?",        "+",         "-",         "[",   "]",
        "é", "a.svg", "3, 4", "1,2,3", "1e300, 0", "0, 1e-300", "(0,0,1) 0", "%s%n"};
    static const EventKind pointer[] = {EVENT_MOVE,  EVENT_MOVE,    EVENT_MOVE,
                                        EVENT_PRESS, EVENT_RELEASE, EVENT_RELEASE};
    const Point at = random_place(user, random);
    const Shortcut shortcut = COMMANDS[random_int(random, 1, COMMAND_HELP)].shortcuts[0];
    const int roll = random_int(random, 0, 999);
    Event event = {.at = {at.x * user->view->scale, at.y * user->view->scale},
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

static void assert_reads_back(const Scene *scene) {
    Buffer text = {0}, error = {0};
    Scene again = {0};
    scene_write(scene, &text);
    scene_parse("written", text.bytes, text.length, &again, &error);
    assert_string_equal(buffer_text(&error), "");
    assert_true(scene_same_geometry(scene, &again));
    scene_free(&again);
    buffer_free(&text);
}

USER_TEST(a_hundred_thousand_events_leave_a_scene_that_reads_back) {
    Random random = {2026};
    size_t most_revisions = 0;
    file_put("space.scene", "polygon (-4,-3,0) (4,-3,1) (5,2,3) (-5,2,1.75)\nplane (2,1,-1) 0");
    for (int i = 0; i < 100000; i++) {
        user->time += (uint64_t)random_int(&random, 0, 40);
        send_event(user, random_event(user, &random));
        if (i % 250 == 0) {
            const Canvas *canvas = &editor_frame(user->editor)->canvas;
            const Image image = image_for(canvas);
            rasteriser_draw(user->rasteriser, canvas, &image);
            free(image.pixels);
            assert_reads_back(&user->editor->scene);
        }
        if (user->editor->history.count > most_revisions)
            most_revisions = user->editor->history.count;
        if (user->editor->is_done)
            restart(user, NULL);
    }
    assert_true(most_revisions > 30);
}

USER_TEST(undoing_a_history_of_edits_gives_back_the_first_scene_and_redoing_the_last) {
    static const int keys[] = {'t',       'g',        'v',     'l',    'f', 'w',          'r',
                               KEY_ENTER, KEY_DELETE, KEY_TAB, KEY_UP, ' ', KEY_PAGE_DOWN};
    Random random = {7};
    for (int round = 0; round < 5; round++) {
        restart(user, NULL);
        Scene first = scene_copy(&user->editor->scene);
        while (user->editor->history.cursor < 200) {
            const Point from = random_place(user, &random), to = random_place(user, &random);
            if (random_int(&random, 0, 1) &&
                frame_area_at(editor_frame(user->editor), from).kind == AREA_PICTURE)
                drag_on_screen(user, from, to);
            else
                press(user, keys[random_bits(&random) % COUNT_OF(keys)], 0);
        }
        wait_for(user, 1000);
        Scene last = scene_copy(&user->editor->scene);
        for (int i = 0; i < 200; i++)
            press(user, 'z', CTRL);
        assert_true(scene_same_geometry(&user->editor->scene, &first));
        for (int i = 0; i < 200; i++)
            press(user, 'y', CTRL);
        assert_true(scene_same_geometry(&user->editor->scene, &last));
        scene_free(&first);
        scene_free(&last);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_USER(a_hundred_thousand_events_leave_a_scene_that_reads_back),
        WITH_USER(undoing_a_history_of_edits_gives_back_the_first_scene_and_redoing_the_last),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
