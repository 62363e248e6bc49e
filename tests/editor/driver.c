/* What a user does: each function sends the editor the events that a window would. */
#include "driver.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

void restart(User *user, const char *text) {
    Buffer error = {0};
    if (user->editor)
        editor_free(user->editor);
    if (text)
        memory_host_put(user->host, "typed.scene", text);
    user->editor =
        editor_new(memory_host_next_run(user->host), text ? "typed.scene" : NULL, &error);
    assert_string_equal(buffer_text(&error), "");
    user->scale = 1;
}

/* Returns how many things were missed and never found, and names each. */
static int count_empty_checks(const Record *record) {
    int count = 0;
    Buffer thing = {0};
    for (const char *line = buffer_text(&record->missed); *line; line += thing.length + 1) {
        buffer_clear(&thing);
        buffer_append(&thing, line, strcspn(line, "\n"));
        if (!strstr(buffer_text(&record->found), buffer_text(&thing))) {
            print_error("[  FAILED  ] No test finds \"%s\", so its absence proves nothing.\n",
                        buffer_text(&thing));
            count++;
        }
    }
    buffer_free(&thing);
    return count;
}

int run_user_tests(const struct CMUnitTest *tests, size_t count) {
    Record record = {0};
    struct CMUnitTest *copies = memory_new(count, sizeof *copies);
    for (size_t i = 0; i < count; i++) {
        copies[i] = tests[i];
        copies[i].initial_state = &record;
    }
    /* A test that fails stops early, and so may not get to what it would have found. */
    int failures = _cmocka_run_group_tests("tests", copies, count, NULL, NULL);
    if (failures == 0)
        failures = count_empty_checks(&record);
    free(copies);
    buffer_free(&record.found);
    buffer_free(&record.missed);
    return failures;
}

int user_arrives(void **state) {
    User *user = memory_new(1, sizeof *user);
    user->record = *state;
    *state = user;
    user->host = memory_host_new(&(Buffer){0});
    assert_non_null(user->host);
    restart(user, NULL);
    return 0;
}

int user_leaves(void **state) {
    User *user = *state;
    editor_free(user->editor);
    memory_host_free(user->host);
    scene_free(&user->scene);
    buffer_free(&user->words);
    free(user);
    return 0;
}

void send_event(User *user, Event event) {
    event.time = user->time += 8;
    user->deadline = editor_handle(user->editor, &event);
}

void wait_for(User *user, uint64_t milliseconds) {
    user->time += milliseconds;
    send_event(user, (Event){.kind = EVENT_TIME});
}

void resize(User *user, double width, double height) {
    send_event(user, (Event){.kind = EVENT_RESIZE, .at = {width, height}, .amount = 1});
}

static void point_at(User *user, EventKind kind, Point at) {
    user->pointer = at;
    send_event(user, (Event){.kind = kind,
                             .at = {round(at.x * user->scale), round(at.y * user->scale)},
                             .modifiers = user->held});
}

void move_on_screen(User *user, Point at) {
    point_at(user, EVENT_MOVE, at);
}

void hold_on_screen(User *user, Point from, Point to) {
    move_on_screen(user, from);
    wait_for(user, 200);
    point_at(user, EVENT_PRESS, from);
    for (int i = 1; i <= 4; i++)
        move_on_screen(user, point_between(from, to, i / 4.0));
}

void let_go(User *user) {
    point_at(user, EVENT_RELEASE, user->pointer);
}

void drag_on_screen(User *user, Point from, Point to) {
    hold_on_screen(user, from, to);
    let_go(user);
}

void turn_wheel(User *user, Point at, double notches) {
    user->pointer = at;
    send_event(user, (Event){.kind = EVENT_WHEEL,
                             .at = {at.x * user->scale, at.y * user->scale},
                             .modifiers = user->held,
                             .amount = notches});
}

static Point near(User *user, double x, double y, Point miss) {
    return point_step(screen_of(user, (hp_vec3){x, y, 0}), miss, 1);
}

void hover(User *user, double x, double y) {
    move_on_screen(user, near(user, x, y, (Point){2, -1}));
    wait_for(user, 200);
}

void drag(User *user, double x0, double y0, double x1, double y1) {
    drag_on_screen(user, near(user, x0, y0, (Point){1, 1}), near(user, x1, y1, (Point){-1, 3}));
}

void click(User *user, double x, double y) {
    drag_on_screen(user, near(user, x, y, (Point){1, 1}), near(user, x, y, (Point){2, 1}));
}

void click_on(User *user, const char *label) {
    const Point at = box_centre(labelled(user, label)->box);
    drag_on_screen(user, at, at);
}

void slide(User *user, double from, double to) {
    assert_true(area_of(user, AREA_SLIDER, 0) && !area_of(user, AREA_SLIDER, 1));
    const Box box = area_of(user, AREA_SLIDER, 0)->box;
    drag_on_screen(user, (Point){box.x + box.width * from, box_centre(box).y},
                   (Point){box.x + box.width * to, box_centre(box).y});
}

void press(User *user, int key, unsigned modifiers) {
    const bool types = key < KEY_LEFT && !(modifiers & CTRL);
    if (!types || isalpha(key) || key == ' ')
        send_event(user, (Event){.kind = EVENT_KEY, .key = key, .modifiers = modifiers});
    if (types)
        send_event(user, (Event){.kind = EVENT_TEXT, .text = (char[]){(char)key, '\0'}});
}

void type_and_enter(User *user, const char *text) {
    for (; *text; text++)
        press(user, (unsigned char)*text, 0);
    press(user, KEY_ENTER, 0);
}

void start_nudging(User *user) {
    press(user, KEY_TAB, 0);
    press(user, KEY_TAB, SHIFT);
}

static bool edit_menu_offers(User *user, const char *label) {
    click_on(user, "Edit");
    const bool can = is_enabled(user, label);
    press(user, KEY_ESCAPE, 0);
    return can;
}

bool can_undo(User *user) {
    return edit_menu_offers(user, "Undo");
}

bool can_redo(User *user) {
    return edit_menu_offers(user, "Redo");
}

int undo_all(User *user) {
    int count = 0;
    for (; can_undo(user); count++) {
        assert_true(count < 10000);
        press(user, 'z', CTRL);
    }
    return count;
}
