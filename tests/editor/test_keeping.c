/* What is on the screen is what is saved, linked and recovered, for every kind of document, and
 * nothing is dropped until a copy is known to exist. The browser is a mock. */
#include "driver.h"
#include "support/random.h"
#include "support/scratch.h"

#include <string.h>

#define TRIANGLE "triangle (0, 0) (8, 0) (0, 8)\n"

static const char TABLE[] = "x,y\n0,0\n8,0\n9,5\n0,8\n";
static const char ONE_PAGE[] = TRIANGLE "probe (1, 1)\noption pinned\ngoal degenerate: Flat\n";
static const char PAGES[] = TRIANGLE "probe (1, 1)\npage\ngoal degenerate: Flat\n"
                                     "page\nprobe (2, # across\n 2) # up\ngoal degenerate: Flat\n";

static void ignore_request(void *context) {
    (void)context;
}

static void ignore_fragment(void *context, const char *fragment) {
    (void)context, (void)fragment;
}

static const Browser BROWSER = {.address = "https://school.example/halfplane.html",
                                .choose_files = ignore_request,
                                .request_paste = ignore_request,
                                .show_fragment = ignore_fragment};

static void visit(User *user) {
    user->host->host.browser = &BROWSER;
    restart(user, NULL);
}

static void drop(User *user, const char *path) {
    send_event(user, (Event){.kind = EVENT_DROP, .text = path});
}

static void drop_file(User *user, const char *path, const char *text) {
    memory_host_put(user->host, path, text);
    drop(user, path);
}

static void drop_course(User *user, const char *lesson) {
    memory_host_put(user->host, "week/1.scene", lesson);
    drop(user, "week");
}

static void choose(User *user, const char *label) {
    click_on(user, "File");
    click_on(user, label);
}

/* Opens the copied link in a new tab. */
static void follow_own_link(User *user) {
    choose(user, "Copy link");
    visit(user);
    send_event(user, (Event){.kind = EVENT_LINK,
                             .text = strchr(buffer_text(&user->host->clipboard), '#') + 1});
}

/* With no warning, as on a phone. It sends the new run what app/web/main.c does. */
static void reload(User *user) {
    const WindowState window = editor_window(user->editor);
    const Phrase copy = phrase_of("%s", window.kept_work ? window.kept_work : ""),
                 course = phrase_of("%s", window.reopens ? window.reopens : ""),
                 lesson = phrase_of("lesson=%s", window.lesson);
    visit(user);
    send_event(user, (Event){.kind = EVENT_RESUME, .text = copy.text});
    if (*course.text)
        drop(user, course.text);
    if (*window.lesson)
        send_event(user, (Event){.kind = EVENT_LINK, .text = lesson.text});
}

/* Sends only the timer events that the editor asks for. */
static void wait_two_seconds(User *user) {
    for (const uint64_t limit = user->time + 2000; user->deadline <= limit;)
        wait_for(user, user->deadline > user->time ? user->deadline - user->time : 0);
}

static const char *file_text(const User *user, const char *path) {
    const char *text = memory_host_text(user->host, path);
    assert_non_null(text);
    return text;
}

/* ---- Saving ---- */

USER_TEST(a_lesson_is_saved_with_the_figure_of_the_page_that_is_shown) {
    restart(user, PAGES);
    press(user, KEY_PAGE_DOWN, 0);
    drag(user, 2, 2, 3, 4);
    press(user, 's', CTRL);
    click_on(user, "Overwrite (O)");
    assert_string_equal(file_text(user, "typed.scene"),
                        "halfplane 3\n" TRIANGLE "probe (1, 1)\npage\ngoal degenerate: Flat\n"
                        "page\nprobe (3, 4)\n# across\n# up\ngoal degenerate: Flat\n");
    press(user, KEY_PAGE_UP, 0);
    drag(user, 8, 0, 7, 1);
    press(user, 's', CTRL);
    assert_string_equal(file_text(user, "typed.scene"),
                        "halfplane 3\n" TRIANGLE "probe (1, 1)\n"
                        "page\ntriangle (0, 0) (7, 1) (0, 8)\ngoal degenerate: Flat\n"
                        "page\nprobe (3, 4)\n# across\n# up\ngoal degenerate: Flat\n");
}

USER_TEST(so_is_a_guided_lesson_that_has_no_page_statement) {
    restart(user, TRIANGLE "probe (1, 1)\ndrag P\ngoal degenerate: Flat\n");
    drag(user, 1, 1, 3, 4);
    assert_string_equal(saved_text(user),
                        "halfplane 3\n" TRIANGLE "probe (3, 4)\ndrag P\ngoal degenerate: Flat\n");
}

USER_TEST(a_flat_page_stays_flat_so_that_it_can_be_saved) {
    restart(user, TRIANGLE "probe (1, 1)\npage\ndraw area AB\ndrag P\ngoal degenerate: Flat\n");
    press(user, KEY_TAB, 0);
    press(user, 'e', 0);
    type_and_enter(user, "2, 1, 3");
    assert_contains(region_words(user, REGION_OVERLAY), "this page is in 2D");
    press(user, KEY_ESCAPE, 0);
    press(user, '2', 0);
    press(user, KEY_TAB, 0);
    press(user, KEY_UP, CTRL);
    assert_false(scene_is_spatial(scene_of(user)));
}

USER_TEST(a_p_that_is_not_pinned_is_saved_copied_and_linked) {
    for (int had_one = 0; had_one < 2; had_one++) {
        visit(user);
        drop_file(user, "a.scene", had_one ? TRIANGLE "probe (1, 1)" : TRIANGLE);
        hover(user, 6, 6);
        assert_string_equal(editor_window(user->editor).title, "a.scene - halfplane");
        press(user, 'c', CTRL);
        assert_contains(buffer_text(&user->host->clipboard), "probe (6, 6)");
        press(user, 's', CTRL);
        assert_contains(file_text(user, "a.scene"), "probe (6, 6)");
        drop_file(user, "b.scene", had_one ? TRIANGLE "probe (1, 1)" : TRIANGLE);
        hover(user, 6, 5);
        follow_own_link(user);
        assert_probe(user, 6, 5);
        assert_false(is_pinned(user));
    }
}

USER_TEST(so_is_a_p_that_a_tap_has_placed) {
    visit(user);
    drop_file(user, "a.scene", TRIANGLE "probe (1, 1)");
    const Point at = screen_of(user, (hp_vec3){6, 6, 0});
    send_event(user, (Event){.kind = EVENT_TOUCH, .fingers = 1, .at = at});
    send_event(user, (Event){.kind = EVENT_TOUCH});
    follow_own_link(user);
    assert_says(user, "answer", "P is outside");
    assert_probe(user, 6, 6);
}

USER_TEST(a_p_that_is_not_on_the_screen_is_not_saved) {
    restart(user, "polygon (0, 0) (4, 0) (4, 4) (0, 4)\nline (1, -1) (1, 5)");
    hover(user, 3, 3);
    assert_null(scene_of(user)->probe);
}

USER_TEST(scene_text_never_replaces_a_file_of_another_kind) {
    drop_file(user, "t.csv", TABLE);
    drag(user, 8, 0, 7, 1);
    press(user, 's', CTRL);
    assert_string_equal(dialog_text(user), "t.scene");
    memory_host_put(user->host, "hw.png", "a picture");
    static const char *const names[] = {"t.csv", "hw.png", "new.svg"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        press(user, 'a', CTRL);
        type_and_enter(user, names[i]);
        assert_says(user, "dialog-detail", "must end in .scene");
    }
    press(user, KEY_ESCAPE, 0);
    press(user, 'q', CTRL);
    click_on(user, "Save");
    press(user, KEY_ENTER, 0);
    assert_contains(file_text(user, "t.scene"), "(7, 1)");
    assert_string_equal(file_text(user, "t.csv"), TABLE);
    assert_string_equal(file_text(user, "hw.png"), "a picture");
    assert_null(memory_host_text(user->host, "new.svg"));
}

/* ---- Recovery ---- */

USER_TEST(work_on_a_one_page_lesson_of_a_course_is_offered_in_that_course) {
    drop_course(user, ONE_PAGE);
    drag(user, 8, 0, 7, 1);
    press(user, 'q', CTRL);
    assert_true(is_closed(user));
    restart(user, NULL);
    drop(user, "week");
    click_on(user, "Restore unsaved scene");
    assert_point(vertex_of(user, 0, 1), 7, 1);
}

USER_TEST(the_offer_names_its_scene_and_a_double_click_deletes_nothing) {
    static const char *const labels[] = {"1 shape, day 2", "Homework, day 3", "c.scene, day 4"};
    for (int i = 0; i < 3; i++) {
        restart(user, NULL);
        if (i == 0)
            press(user, 'n', CTRL);
        else
            drop_file(user, i == 1 ? "-" : "c.scene", "title Homework\n" TRIANGLE);
        press(user, 'g', 0);
        wait_two_seconds(user);
    }
    restart(user, NULL);
    const Point at = box_centre(labelled(user, "Discard")->box);
    for (int i = 0; i < 4; i++)
        send_event(user,
                   (Event){.kind = i % 2 ? EVENT_RELEASE : EVENT_PRESS, .at = at, .twice = i > 1});
    restart(user, NULL);
    resize(user, 390, 720);
    for (int i = 3; i-- > 0;) {
        assert_true(is_painted(user, labels[i]));
        click_on(user, "Discard");
        assert_says(user, "dialog-detail", labels[i]);
        click_on(user, "Delete");
    }
    assert_null(button_for(user, "restore"));
}

USER_TEST(a_recovery_file_of_an_earlier_release_is_offered) {
    memory_host_put(user->host, "private/recovered-000000-000000.scene", TRIANGLE);
    restart(user, NULL);
    assert_true(is_painted(user, "an earlier scene"));
    press(user, '2', 0);
    press(user, 'x', 0);
    click_on(user, "Back to my scene");
    click_on(user, "Restore unsaved scene");
    assert_point(vertex_of(user, 0, 1), 8, 0);
}

/* ---- The page ---- */

USER_TEST(a_reload_keeps_a_pinned_p) {
    visit(user);
    hover(user, -8, 6);
    press(user, ' ', 0);
    wait_two_seconds(user);
    reload(user);
    assert_probe(user, -8, 6);
    assert_true(is_pinned(user));
}

USER_TEST(the_page_keeps_its_copy_of_what_it_has_sent_to_be_downloaded) {
    visit(user);
    drop_file(user, "a.scene", TRIANGLE);
    drag(user, 8, 0, 7, 1);
    press(user, 's', CTRL);
    assert_says(user, "notice", "Sent a.scene to the browser's downloads.");
    wait_two_seconds(user);
    visit(user);
    click_on(user, "Restore unsaved scene");
    assert_point(vertex_of(user, 0, 1), 7, 1);
}

USER_TEST(a_lesson_that_the_page_has_saved_stays_at_its_page) {
    visit(user);
    drop_course(user, PAGES);
    press(user, KEY_PAGE_DOWN, 0);
    drag(user, 2, 2, 3, 4);
    press(user, 's', CTRL | SHIFT);
    type_and_enter(user, "mine");
    reload(user);
    assert_true(point_distance(handle_point(user, HANDLE_PROBE),
                               screen_of(user, (hp_vec3){3, 4, 0})) < 0.01);
}

static void show_example(User *user) {
    press(user, '2', 0);
    press(user, 'x', 0);
}

USER_TEST(an_edited_example_is_reloaded_and_is_offered_over_any_link) {
    visit(user);
    show_example(user);
    press(user, 'g', 0);
    wait_two_seconds(user);
    reload(user);
    assert_int_equal(scene_of(user)->shape_count, 2);
    follow_own_link(user);
    assert_non_null(button_for(user, "restore"));
    visit(user);
    send_event(user, (Event){.kind = EVENT_LINK, .text = "lesson=1"});
    assert_non_null(button_for(user, "restore"));
    press(user, KEY_PAGE_DOWN, 0);
    assert_null(button_for(user, "restore"));
}

USER_TEST(a_reload_keeps_a_scene_that_holds_no_work_and_no_other_tab_is_offered_it) {
    visit(user);
    drop_file(user, "good.scene", TRIANGLE);
    drop_file(user, "bad.scene", "circle");
    for (int i = 0; i < 2; i++) {
        reload(user);
        assert_string_equal(editor_window(user->editor).title, "good.scene - halfplane");
        assert_int_equal(scene_of(user)->shape_count, 1);
    }
    choose(user, "New empty scene");
    reload(user);
    assert_int_equal(scene_of(user)->shape_count, 0);
    assert_null(button_for(user, "restore"));
}

USER_TEST(the_samples_are_still_samples_after_a_reload) {
    visit(user);
    hover(user, -8, 6);
    send_event(user, (Event){.kind = EVENT_SUSPEND});
    reload(user);
    assert_probe(user, -8, 6);
    send_event(user, (Event){.kind = EVENT_PASTE, .text = TRIANGLE});
    reload(user);
    assert_int_equal(scene_of(user)->shape_count, 1);
}

/* ---- A crash after random edits ---- */

typedef enum {
    OPENING,
    NEW,
    SCENE_FILE,
    CSV_FILE,
    PASTED,
    EXAMPLE,
    BUILT_IN_LESSON,
    LESSON_OF_ONE_PAGE,
    LESSON_OF_PAGES,
    LESSON_ALONE,
    RECOVERED,
    LINKED, /* only the page has these */
    KIND_COUNT
} Kind;

static void open_kind(User *user, Kind kind) {
    switch (kind) {
    case NEW: choose(user, "New empty scene"); break;
    case SCENE_FILE: drop_file(user, "a.scene", TRIANGLE "line (1, -1) (2, 9)"); break;
    case CSV_FILE: drop_file(user, "t.csv", TABLE); break;
    case PASTED: send_event(user, (Event){.kind = EVENT_PASTE, .text = TABLE}); break;
    case EXAMPLE: show_example(user); break;
    case BUILT_IN_LESSON: /* the first that begins with a task */
        for (press(user, KEY_PAGE_DOWN, 0); !has_block(user, "goal");)
            press(user, KEY_PAGE_DOWN, SHIFT);
        break;
    case LESSON_OF_ONE_PAGE: drop_course(user, ONE_PAGE); break;
    case LESSON_OF_PAGES: drop_course(user, PAGES); break;
    case LESSON_ALONE: drop_file(user, "alone.scene", PAGES); break;
    case LINKED: follow_own_link(user); break;
    case RECOVERED:
        press(user, 't', 0);
        wait_two_seconds(user);
        restart(user, NULL);
        click_on(user, "Restore unsaved scene");
        break;
    default: break;
    }
}

/* Returns whether that was a Save. */
static bool act_at_random(User *user, Random *random) {
    static const int keys[] = {'t', 'g', 'v', 'l',        'f',     'w',
                               ' ', ' ', 'r', KEY_DELETE, KEY_TAB, KEY_UP};
    const Frame *frame = look(user);
    const Point somewhere = {random_int(random, 100, 700), random_int(random, 150, 650)};
    const int roll = random_int(random, 0, 11);
    if (roll < 4 && frame->handle_count) {
        drag_on_screen(user, frame->handles[random_bits(random) % frame->handle_count].a,
                       somewhere);
    } else if (roll < 6) {
        move_on_screen(user, somewhere);
        wait_for(user, (uint64_t)random_int(random, 200, 1500));
    } else if (roll < 10) {
        press(user, keys[random_bits(random) % COUNT_OF(keys)], 0);
    } else if (roll == 10) {
        press(user, random_int(random, 0, 2) ? 'z' : 'y', CTRL);
    } else {
        press(user, 's', CTRL);
        for (int i = 0; i < 3 && has_overlay(user); i++)
            press(user, KEY_ENTER, 0);
    }
    return roll == 11;
}

/* A lesson's is that of its first page, which no random act leaves. A P that follows the pointer is
 * left out. */
static Scene figure_of(const char *text) {
    Scene file = scene_from(text);
    Scene figure = scene_is_guided(&file) ? page_scene(&file, 0) : scene_copy(&file);
    if (!scene_is_guided(&file) && !file.setup.pinned)
        shape_replace(&figure.probe, NULL);
    scene_free(&file);
    return figure;
}

/* To pin P where it already was changes only an option. */
static bool text_has(const char *text, const Scene *figure) {
    Scene file = scene_from(text);
    Scene other = scene_is_guided(&file) ? page_scene(&file, 0) : scene_copy(&file);
    if (!figure->probe)
        shape_replace(&other.probe, NULL);
    const bool has = scene_same_geometry(&other, figure);
    scene_free(&other);
    scene_free(&file);
    return has;
}

/* The rest compares saved texts, so this ties them to the screen. */
static void assert_is_on_screen(User *user, const Scene *figure) {
    const Frame *frame = look(user);
    for (const PlacedHandle *at = frame->handles; at < frame->handles + frame->handle_count; at++) {
        const bool is_corner = at->handle.kind == HANDLE_CORNER;
        if (!is_corner && !(at->handle.kind == HANDLE_PROBE && figure->probe))
            continue;
        assert_true(!is_corner || at->handle.index < figure->shape_count);
        const Shape *shape = is_corner ? figure->shapes[at->handle.index] : figure->probe;
        const Point saved = camera_project(&frame->camera, shape->nearest[at->handle.vertex]);
        assert_true(point_distance(saved, at->a) < 0.01);
    }
}

static bool disk_has(const User *user, const Scene *figure) {
    for (size_t i = 0; i < user->host->file_count; i++) {
        const MemoryFile *file = &user->host->files[i];
        if (file->path && strncmp(file->path, "private/", strlen("private/")) != 0 &&
            text_has(buffer_text(&file->bytes), figure))
            return true;
    }
    return false;
}

static bool can_be_restored(User *user, const Scene *figure) {
    while (button_for(user, "restore")) {
        click_on(user, "Restore unsaved scene");
        if (text_has(saved_text(user), figure))
            return true;
    }
    return false;
}

/* Returns whether the figure had to be brought back. The page's downloads count for nothing. */
static bool crash_after_edits(User *user, Kind kind, Random *random) {
    const bool is_page = user->host->host.browser;
    Buffer first = {0}, opened = {0};
    buffer_add(&first, saved_text(user));
    open_kind(user, kind);
    buffer_add(&opened, kind == PASTED || kind == RECOVERED ? first.bytes : saved_text(user));
    move_on_screen(user, (Point){300, 300});
    bool has_saved = false;
    for (int acts = random_int(random, 1, 10); acts > 0; acts--)
        has_saved |= act_at_random(user, random);
    Scene figure = figure_of(saved_text(user));
    assert_is_on_screen(user, &figure);
    const bool is_as_given = text_has(first.bytes, &figure) ||
                             (text_has(opened.bytes, &figure) &&
                              (is_page || !has_saved || kind == NEW || kind == EXAMPLE));
    const bool is_on_disk = !is_page && disk_has(user, &figure);
    const WindowState window = editor_window(user->editor);
    const bool is_task = scene_is_guided(&figure) && (is_page || *window.lesson || window.reopens);
    const bool was_solved = is_task && block_of(user, "goal")->is_done;
    const bool leaves = random_int(random, 0, 2) == 0;
    if (leaves)
        choose(user, "New empty scene");
    wait_two_seconds(user);

    const bool reloads = is_page && !leaves && random_int(random, 0, 1);
    if (reloads)
        reload(user);
    else
        restart(user, NULL);
    if (is_task && !reloads) {
        if (has_saved && button_for(user, "restore"))
            click_on(user, "Restore unsaved scene");
        else if (kind == BUILT_IN_LESSON)
            press(user, KEY_PAGE_DOWN, 0);
        else
            open_kind(user, kind);
    }
    bool is_kept = is_task || reloads ? text_has(saved_text(user), &figure)
                                      : is_as_given || is_on_disk || can_be_restored(user, &figure);
    if (!is_kept && was_solved) {
        /* Of a finished page it is the tick that is kept, and the lesson goes on after it. */
        press(user, KEY_PAGE_UP, 0);
        is_kept = block_of(user, "goal")->is_done;
    }
    if (!is_kept)
        fail_msg("kind %d lost its figure on the %s", kind, is_page ? "page" : "desktop");
    if (kind == CSV_FILE)
        assert_string_equal(file_text(user, "t.csv"), TABLE);
    scene_free(&figure);
    buffer_free(&first);
    buffer_free(&opened);
    return !is_as_given && !is_on_disk;
}

static void forget_files(User *user) {
    const Host *host = &user->host->host;
    for (size_t i = 0; i < user->host->file_count; i++)
        if (user->host->files[i].path)
            host->remove_file(host->context, user->host->files[i].path, NULL);
}

USER_TEST(a_crash_two_seconds_after_any_edit_loses_nothing) {
    enum { ROUNDS = 12 };
    Random random = {20};
    for (int is_page = 0; is_page < 2; is_page++)
        for (Kind kind = OPENING; kind < (is_page ? KIND_COUNT : LINKED); kind++) {
            int brought_back = 0;
            for (int round = 0; round < ROUNDS; round++) {
                forget_files(user);
                user->host->host.browser = is_page ? &BROWSER : NULL;
                restart(user, NULL);
                brought_back += crash_after_edits(user, kind, &random);
            }
            if (!brought_back)
                fail_msg("kind %d was never edited", kind);
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_USER(a_lesson_is_saved_with_the_figure_of_the_page_that_is_shown),
        WITH_USER(so_is_a_guided_lesson_that_has_no_page_statement),
        WITH_USER(a_p_that_is_not_pinned_is_saved_copied_and_linked),
        WITH_USER(so_is_a_p_that_a_tap_has_placed),
        WITH_USER(a_p_that_is_not_on_the_screen_is_not_saved),
        WITH_USER(scene_text_never_replaces_a_file_of_another_kind),
        WITH_USER(work_on_a_one_page_lesson_of_a_course_is_offered_in_that_course),
        WITH_USER(the_offer_names_its_scene_and_a_double_click_deletes_nothing),
        WITH_USER(a_recovery_file_of_an_earlier_release_is_offered),
        WITH_USER(a_reload_keeps_a_pinned_p),
        WITH_USER(the_page_keeps_its_copy_of_what_it_has_sent_to_be_downloaded),
        WITH_USER(a_lesson_that_the_page_has_saved_stays_at_its_page),
        WITH_USER(an_edited_example_is_reloaded_and_is_offered_over_any_link),
        WITH_USER(a_reload_keeps_a_scene_that_holds_no_work_and_no_other_tab_is_offered_it),
        WITH_USER(the_samples_are_still_samples_after_a_reload),
        WITH_USER(a_flat_page_stays_flat_so_that_it_can_be_saved),
        WITH_USER(a_crash_two_seconds_after_any_edit_loses_nothing),
    };
    return RUN_USER_TESTS(tests);
}
