/* A button or a menu row that is lit does something. A seeded wanderer goes through every kind of
 * document, and after each click compares all that a user could notice. */
#include "editor/state.h"
#include "student.h"
#include "support/random.h"

#include <string.h>

enum { ROUNDS = 3 };

/* A hash of the painting, the clipboard, the counts of writes and files, and the window's state.
 * Which way y points counts too, though an empty picture does not show it, and so does the place
 * in the history, since Undo may take back a line in a view that shows none. */
static uint64_t noticeable(User *user) {
    const Canvas *canvas = &look(user)->canvas;
    const WindowState window = editor_window(user->editor);
    Buffer all = {0};
    svg_write(canvas, &all);
    buffer_format(&all, "%s %d %zu %s %d %d %d", buffer_text(&user->host->clipboard),
                  user->host->writes, user->host->file_count, window.title, window.is_full_screen,
                  window.is_closed, user->editor->display->setup.y_down);
    buffer_format(&all, " %zu", user->editor->documents.shown->history.cursor);
    const uint64_t hash = bytes_hash(all.bytes, all.length);
    buffer_free(&all);
    return hash;
}

/* These ask for a state, and may find it there already: the open tab, view or page, a picture that
 * fits, a page as it began, a field with the keyboard, or a choice that was tried before. */
static bool may_be_so_already(Action action) {
    static const char *const commands[] = {"view",
                                           "topic",
                                           "page",
                                           "fit",
                                           "reset",
                                           "pick",
                                           "type-answer",
                                           "lesson",
                                           "continue",
                                           "export-prints",
                                           "export-hides-grid"};
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (action_is(action, commands[i]))
            return true;
    return false;
}

static bool is_open_tab(const Block *block, Action action) {
    return block && block->kind == BLOCK_TABS && action.handler &&
           block->buttons->action.handler == action.handler &&
           block->buttons[action.argument].look == BUTTON_CHOSEN;
}

static bool is_chosen(const Block *block, Action action) {
    for (; block; block = block->next)
        if (is_open_tab(block, action) ||
            is_open_tab(blocks_find_kind(&block->inside, BLOCK_TABS), action))
            return true;
    return false;
}

static void check_all_are_enabled(User *user) {
    const Frame *frame = look(user);
    for (const Area *area = frame->areas; area < frame->areas + frame->area_count; area++)
        if ((area->kind == AREA_BUTTON || area->kind == AREA_SLIDER) &&
            !shell_allows(&user->editor->shell, area->action.command))
            fail_msg("\"%s\" is lit but disabled", area->action.command);
}

/* Returns whether there was one to click. */
static bool click_any_button(User *user, Random *random) {
    const Frame *frame = look(user);
    const Point at = box_centre(frame->areas[random_bits(random) % frame->area_count].visible);
    send_event(user, (Event){.kind = EVENT_LEAVE});
    move_on_screen(user, at);
    const Area area = frame_area_at(look(user), at);
    if (area.kind != AREA_BUTTON)
        return false;
    const bool is_open_example =
        area.action.handler && area.action.argument + 1 == user->editor->display->example;
    const char *answer = user->editor->shell.answer.text;
    const bool is_marked_already =
        action_is(area.action, "check") && !page_is_done(user->editor->display) &&
        bytes_hash(answer, strlen(answer)) == user->editor->display->study.last_try;
    const bool may_rest = may_be_so_already(area.action) || is_marked_already || is_open_example ||
                          is_chosen(look(user)->blocks[REGION_PANEL].first, area.action);
    const Point pixel = {at.x * user->scale, at.y * user->scale};
    send_event(user, (Event){.kind = EVENT_PRESS, .at = pixel});
    /* A menu closes in any case, so a row is compared with no menu at all. */
    Shell *shell = &user->editor->shell;
    const bool is_row = shell->overlay == OVERLAY_MENU && !action_is(area.action, "menu") &&
                        !action_is(area.action, "answer");
    if (is_row)
        editor_act(user->editor, (Action){0});
    const uint64_t before = noticeable(user);
    if (is_row)
        editor_act(user->editor, area.action);
    else
        send_event(user, (Event){.kind = EVENT_RELEASE, .at = pixel});
    if (!may_rest && !is_closed(user) && noticeable(user) == before)
        fail_msg("\"%s\" %d did nothing, beside\n%s", area.action.command, area.action.argument,
                 region_words(user, REGION_PANEL));
    return true;
}

static Point in_picture(User *user, Random *random) {
    const Frame *frame = look(user);
    if (frame->handle_count && random_int(random, 0, 1))
        return frame->handles[random_bits(random) % frame->handle_count].a;
    const Box box = frame->camera.box;
    const double x = random_real(random, box.x, box_right(box));
    return (Point){x, random_real(random, box.y, box_bottom(box))};
}

/* Returns how many buttons it clicked. */
static int wander(User *user, Random *random, int moves) {
    static const int keys[] = {KEY_RIGHT, KEY_TAB, KEY_ENTER, KEY_PAGE_DOWN, KEY_F10, KEY_F10, '1',
                               '2',       '3',     '4',       '5',           'm',     'u'};
    int clicks = 0;
    for (int i = 0; i < moves && !is_closed(user); i++) {
        const int roll = random_int(random, 0, 9);
        check_all_are_enabled(user);
        if (roll < 6 && look(user)->area_count) {
            clicks += click_any_button(user, random);
        } else if (roll < 9) {
            press(user, keys[random_bits(random) % COUNT_OF(keys)], 0);
        } else {
            const Point from = in_picture(user, random);
            drag_on_screen(user, from, in_picture(user, random));
        }
    }
    return clicks;
}

#define FIGURE                                                                                     \
    "triangle (-9,0) (-3,0) (-9,6)\npolygon (0,0) (6,0) (7,5) (1,6)\nline (1,-1) (5,8)\n"          \
    "probe (-8,1)\n"

USER_TEST(in_scenes_examples_and_teachers_lessons) {
    static const char *const scenes[] = {
        NULL,
        "",
        FIGURE "line (-1,2) (8,3)\noption topic clip\noption focus 2",
        FIGURE "view pixels",
        FIGURE "view magnifier",
        "polygon (0,0,0) (6,0,1) (6,6,1) (0,6,0)\nplane (1,0,0) 3",
        "triangle (0,0,1) (6,0,1) (0,6,3)\nprobe (1,1,4)",
        "triangle (-6,-4,-8) (0,6,-8) (3,-1,1)\nfrustum -2 2 -2 2 2 10",
        "polygon (0,0,-3) (6,0,-4) (6,6,-4) (0,6,-3)\nfrustum -2 2 -2 2 2 10\noption topic values",
        FIGURE "task Move P.\ngoal probe outside: Put P outside",
        FIGURE
        "page\ntext One\nshow panel\npage\ntext Two\npredict cross AB: What is it?\nshow panel",
        FIGURE "view 3d\npage\ntext One\npredict crossings: How many?\npage\ntext Two\nshow panel",
        FIGURE "option focus 2\noption topic clip\npage\ntext One\nshow panel"};
    Random random = {20};
    int clicks = 0;
    for (size_t i = 0; i < ROUNDS * COUNT_OF(scenes); i++) {
        restart(user, scenes[i % COUNT_OF(scenes)]);
        if (i % 4 == 3)
            press(user, i % 8 == 3 ? KEY_F5 : 'x', 0);
        clicks += wander(user, &random, 25);
    }
    assert_true(clicks > 250);
}

USER_TEST(on_every_page_of_the_course) {
    Random random = {21};
    int clicks = 0;
    for (int lesson = 1; lesson <= count_lessons(); lesson++)
        for (size_t page = 0; page < count_pages(lesson); page++) {
            restart(user, NULL);
            editor_act(user->editor, (Action){"lesson", lesson, NULL});
            editor_act(user->editor, (Action){"page", (int)page, NULL});
            press(user, KEY_F10, 0);
            check_all_are_enabled(user);
            press(user, KEY_ESCAPE, 0);
            if (random_int(&random, 0, 1)) {
                press(user, KEY_ENTER, SHIFT);
                press(user, 'u', 0);
            }
            clicks += wander(user, &random, 2 * ROUNDS);
        }
    assert_true(clicks > 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_USER(in_scenes_examples_and_teachers_lessons),
        WITH_USER(on_every_page_of_the_course),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
