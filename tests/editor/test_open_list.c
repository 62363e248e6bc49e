/* The Open dialog's list of recent files, folders and scenes, tried on real folders in a scratch
 * directory. */
#include "base/text.h"
#include "platform/sdl/files.h"
#include "support/scratch.h"
#include "tidiness.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const char SCENE[] = "triangle (0, 0) (8, 0) (0, 8)\n";

typedef struct {
    User *user;
    Path home, work, private;
} Disk;

static void make_folder(const Path *folder, const char *name) {
    assert_int_equal(mkdir(folder_path(folder, name).text, 0700), 0);
}

/* The program starts in ~/work. */
static int disk_made(void **state) {
    void *user = *state;
    user_arrives(&user);
    Disk *disk = *state = memory_new(1, sizeof *disk);
    *disk = (Disk){.user = user, .home = folder_new()};
    disk->work = folder_path(&disk->home, "work");
    disk->private = folder_path(&disk->home, ".private/");
    static const char *const folders[] = {".private", "work", "work/week", "work/empty"};
    for (size_t i = 0; i < COUNT_OF(folders); i++)
        make_folder(&disk->home, folders[i]);
    static const char *const files[] = {"10.scene",       "2.scene",        "Axes.scene",
                                        "points.csv",     "photo.jpg",      ".hidden.scene",
                                        "week/one.scene", "week/two.scene", "../above.scene"};
    for (size_t i = 0; i < COUNT_OF(files); i++)
        folder_put(&disk->work, files[i], SCENE);
    Host *host = &disk->user->host->host;
    host->read_file = file_read;
    host->write_file = file_write;
    host->remove_file = file_remove;
    host->identify_file = file_identity;
    host->list_folder = file_list;
    host->home_folder = disk->home.text;
    host->current_folder = disk->work.text;
    host->private_folder = disk->private.text;
    restart(user, NULL);
    return 0;
}

static int disk_removed(void **state) {
    Disk *disk = *state;
    user_leaves(&(void *){disk->user});
    folder_remove(&disk->home);
    free(disk);
    return 0;
}

#define DISK_TEST(name)                                                                            \
    static void name##_body(User *user, const Disk *disk);                                         \
    static void name(void **state) {                                                               \
        name##_body(((Disk *)*state)->user, *state);                                               \
    }                                                                                              \
    static void name##_body(User *user, __attribute__((unused)) const Disk *disk)
#define WITH_DISK(name) cmocka_unit_test_setup_teardown(name, disk_made, disk_removed)

static void assert_opened(User *user, const char *name) {
    const WindowState window = editor_window(user->editor);
    const Phrase title = phrase_of("%s - halfplane", name);
    assert_string_equal(window.title, title.text);
    assert_false(has_overlay(user));
}

/* What the list has for the folder, after its heading and any recent files. A folder may be very
 * large, so only the rows in view are blocks. */
static const char *folder_rows(User *user, const char *folder) {
    const char *heading =
        strstr(region_words(user, REGION_OVERLAY), phrase_of("%s\n[", folder).text);
    assert_non_null(heading);
    return heading + strlen(folder) + 1;
}

static void press_keys(User *user, const int *keys) {
    for (; *keys; keys++)
        press(user, *keys, 0);
}

static void drop(User *user, Path path) {
    send_event(user, (Event){.kind = EVENT_DROP, .text = path.text});
}

static void open_by_mouse(User *user) {
    click_on(user, "File");
    click_on(user, "Open…");
}

DISK_TEST(folders_come_first_and_then_what_can_be_opened_in_the_order_of_a_course) {
    press(user, 'o', CTRL);
    const Phrase expected =
        phrase_of("[↑ Up to %s/]\n[Open this folder as a course of 3 "
                  "scenes]\n[empty/]\n[week/]\n[2.scene]\n[10.scene]\n[Axes.scene]\n[points.csv]",
                  path_name(disk->home.text));
    assert_string_equal(folder_rows(user, "/work/"), expected.text);
    assert_false(mentions(user, "Recent"));
    click_on(user, "empty/");
    assert_string_equal(folder_rows(user, "/work/empty/"),
                        "[↑ Up to work/]\nNo scenes or folders to show.");
}

DISK_TEST(the_mouse_alone_enters_and_leaves_folders_and_opens_files_and_courses) {
    open_by_mouse(user);
    click_on(user, "week/");
    click_on(user, "↑ Up to work/");
    click_on(user, "10.scene");
    assert_opened(user, "10.scene");
    open_by_mouse(user);
    click_on(user, "week/");
    click_on(user, "Open this folder as a course of 2 scenes");
    assert_opened(user, "one.scene");
    press(user, KEY_PAGE_DOWN, 0);
    assert_opened(user, "two.scene");
    open_by_mouse(user);
    assert_contains(folder_rows(user, "/week/"), "[one.scene]\n[two.scene]");
    click_on(user, "Cancel");
    assert_opened(user, "two.scene");
}

DISK_TEST(so_does_the_keyboard_alone) {
    press(user, 'o', CTRL);
    press_keys(user, (const int[]){KEY_DOWN, KEY_DOWN, KEY_DOWN, KEY_DOWN, KEY_ENTER, 0});
    assert_contains(folder_rows(user, "/week/"), "[one.scene]\n[two.scene]");
    /* Back up, where the arrows go on from week/. */
    press_keys(user, (const int[]){KEY_HOME, KEY_ENTER, KEY_DOWN, KEY_ENTER, 0});
    assert_opened(user, "2.scene");
    press(user, 'o', CTRL);
    press_keys(user, (const int[]){KEY_UP, KEY_UP, KEY_ENTER, 0});
    assert_opened(user, "Axes.scene");
    press(user, 'o', CTRL);
    type_and_enter(user, "week");
    press(user, KEY_ENTER, 0);
    assert_opened(user, "one.scene");
}

DISK_TEST(a_double_click_takes_one_row) {
    press(user, 'o', CTRL);
    const Point at = box_centre(labelled(user, "week/")->box);
    for (int click = 0; click < 2; click++) {
        send_event(user, (Event){.kind = EVENT_PRESS, .at = at, .twice = click == 1});
        send_event(user, (Event){.kind = EVENT_RELEASE, .at = at, .twice = click == 1});
    }
    assert_contains(folder_rows(user, "/week/"), "[one.scene]\n[two.scene]");
    drag_on_screen(user, at, at);
    assert_opened(user, "two.scene");
}

DISK_TEST(a_typed_path_starts_from_the_folder_shown_and_wins_over_the_arrows) {
    const Path full = folder_path(&disk->work, "Axes.scene");
    const char *const typed[][2] = {{"two", "two.scene"},
                                    {" ../2.scene ", "2.scene"},
                                    {"~/above", "above.scene"},
                                    {full.text, "Axes.scene"}};
    for (size_t i = 0; i < COUNT_OF(typed); i++) {
        press(user, 'o', CTRL);
        type_and_enter(user, "~");
        type_and_enter(user, "work/week/");
        press(user, KEY_DOWN, 0);
        type_and_enter(user, typed[i][0]);
        assert_opened(user, typed[i][1]);
    }
    press(user, 'o', CTRL);
    type_and_enter(user, "/../..");
    assert_false(mentions(user, "Up to"));
    type_and_enter(user, "no such");
    assert_says(user, "dialog-detail", "/no such.scene: No such file");
}

DISK_TEST(what_was_opened_or_saved_is_listed_once_and_newest_first_after_a_restart) {
    drop(user, folder_path(&disk->work, "week/one.scene"));
    drop(user, folder_path(&disk->home, "above.scene"));
    press(user, 's', CTRL | SHIFT);
    type_and_enter(user, "~/saved");
    drop(user, folder_path(&disk->work, "week"));
    drop(user, folder_path(&disk->work, "empty/../week/./one.scene"));
    drop(user, folder_put(&disk->home, "bad.scene", "circle"));
    static const char *const newest_first[][2] = {{"one.scene", "one.scene"},
                                                  {"week/", "two.scene"},
                                                  {"saved.scene", "saved.scene"},
                                                  {"above.scene", "above.scene"}};
    for (size_t i = 0; i < COUNT_OF(newest_first); i++) {
        restart(user, NULL);
        press(user, 'o', CTRL);
        assert_false(mentions(user, "bad.scene"));
        for (size_t row = 0; row <= i; row++)
            press(user, KEY_DOWN, 0);
        press(user, KEY_ENTER, 0);
        assert_opened(user, newest_first[i][1]);
    }
}

DISK_TEST(a_recent_file_is_left_out_while_it_is_gone) {
    const Path path = folder_path(&disk->home, "above.scene");
    drop(user, path);
    restart(user, NULL);
    unlink(path.text);
    press(user, 'o', CTRL);
    assert_false(mentions(user, "Recent"));
    click_on(user, "2.scene");
    file_put(path.text, SCENE);
    press(user, 'o', CTRL);
    assert_true(mentions(user, "Recent"));
    click_on(user, "above.scene");
    assert_opened(user, "above.scene");
}

DISK_TEST(an_odd_name_opens_from_its_folder_and_from_the_recent_files) {
    static const char *const names[][2] = {{"%s%n.scene", "%s%n.scene"},
                                           {"-.scene", "-.scene"},
                                           {" ~ урок.SCENE", " ~ урок.SCENE"},
                                           {"two\nlines.scene", "two\uFFFDlines.scene"},
                                           {"caf\xe9.scene", "caf\uFFFD.scene"}};
    make_folder(&disk->work, "a\xff.scene");
    const Path folder = folder_path(&disk->work, "a\xff.scene");
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        folder_put(&folder, names[i][0], phrase_of("probe (%zu, 7)", i).text);
        for (int is_recent = 0; is_recent < 2; is_recent++) {
            restart(user, NULL);
            press(user, 'o', CTRL);
            if (!is_recent)
                click_on(user, "a\uFFFD.scene/");
            rasterise(user);
            click_on(user, names[i][1]);
            assert_opened(user, names[i][1]);
        }
    }
}

static void list_nothing(void *context, const char *folder, Buffer *names) {
    if (!strstr(folder, "/work/"))
        file_list(context, folder, names);
}

static bool deny(void *context, const char *path, size_t limit, Buffer *bytes, Buffer *error) {
    if (!strstr(path, "/work/"))
        return file_read(context, path, limit, bytes, error);
    buffer_format(error, "%s: Permission denied", path);
    return false;
}

DISK_TEST(what_cannot_be_read_says_why_and_the_list_goes_on_working) {
    folder_put(&disk->work, "bad.scene", "probe (1, 1)\ncircle");
    press(user, 'o', CTRL);
    click_on(user, "bad.scene");
    assert_says(user, "dialog-detail", "bad.scene:2:");
    rmdir(folder_path(&disk->work, "empty").text);
    click_on(user, "empty/");
    assert_says(user, "dialog-detail", "empty/: No such file");
    click_on(user, "week/");
    assert_false(mentions(user, "No such file"));

    /* File modes would not stop a test that runs as root. */
    user->host->host.list_folder = list_nothing;
    user->host->host.read_file = deny;
    restart(user, NULL);
    press(user, 'o', CTRL);
    assert_says(user, "dialog-detail", "Permission denied");
    press_keys(user, (const int[]){KEY_DOWN, KEY_ENTER, KEY_ENTER, 0});
    assert_says(user, "dialog-detail", "Permission denied");
    click_on(user, "above.scene");
    assert_opened(user, "above.scene");
}

static void list_a_multitude(void *context, const char *folder, Buffer *names) {
    const bool is_there = file_identity(context, folder) != 0;
    for (int i = 0; i < 50000 && is_there; i++)
        buffer_format(names, "z%d.txt%c", i, '\0');
    file_list(context, folder, names);
}

DISK_TEST(a_huge_folder_keeps_its_scenes_and_says_what_it_left_out) {
    user->host->host.list_folder = list_a_multitude;
    restart(user, NULL);
    press(user, 'o', CTRL);
    assert_contains(folder_rows(user, "/work/"), "[2.scene]\n[10.scene]\n[Axes.scene]\n[z0.txt]");
    assert_says(user, "dialog-detail", "Only 10000 of this folder's 50007 names");
    press(user, KEY_UP, 0);
    assert_true(is_painted(user, "z9996.txt") && !area_of(user, AREA_BUTTON, 100));
    press(user, KEY_PAGE_UP, 0);
    assert_true(is_painted(user, "z9980.txt"));
    type_and_enter(user, "week/one");
    assert_opened(user, "one.scene");
}

/* It is the row before the second heading, which is the folder's. */
static const char *last_recent_file(User *user) {
    const Block *block = blocks_find_kind(&look(user)->blocks[REGION_OVERLAY], BLOCK_HEADING);
    assert_string_equal(block->text, "Recent");
    while (block->next->kind != BLOCK_HEADING)
        block = block->next;
    return block->buttons->label;
}

DISK_TEST(long_names_and_lists_fit_a_small_window_at_any_text_size) {
    char name[240] = "";
    memset(name, 'W', 200);
    make_folder(&disk->work, name);
    for (int i = 0; i < 40; i++) {
        folder_put(&disk->work, phrase_of("%d %s.scene", i, name + 5 * (size_t)i).text, SCENE);
        drop(user, folder_put(&disk->work, phrase_of("%s/%d.scene", name, i).text, SCENE));
    }
    resize(user, 683, 700);
    for (int size = 0; size < 5; size++) {
        press(user, 'o', CTRL);
        assert_true(is_painted(user, "39.scene") && is_painted(user, "35.scene"));
        assert_string_equal(last_recent_file(user), "35.scene");
        assert_tidy_when_scrolled(user, "Open");
        assert_true(is_painted(user, "points.csv"));
        type_and_enter(user, "missing");
        assert_tidy(user, "Open, after a failure");
        press(user, KEY_ESCAPE, 0);
        press(user, '=', CTRL);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_DISK(folders_come_first_and_then_what_can_be_opened_in_the_order_of_a_course),
        WITH_DISK(the_mouse_alone_enters_and_leaves_folders_and_opens_files_and_courses),
        WITH_DISK(so_does_the_keyboard_alone),
        WITH_DISK(a_double_click_takes_one_row),
        WITH_DISK(a_typed_path_starts_from_the_folder_shown_and_wins_over_the_arrows),
        WITH_DISK(what_was_opened_or_saved_is_listed_once_and_newest_first_after_a_restart),
        WITH_DISK(a_recent_file_is_left_out_while_it_is_gone),
        WITH_DISK(an_odd_name_opens_from_its_folder_and_from_the_recent_files),
        WITH_DISK(what_cannot_be_read_says_why_and_the_list_goes_on_working),
        WITH_DISK(a_huge_folder_keeps_its_scenes_and_says_what_it_left_out),
        WITH_DISK(long_names_and_lists_fit_a_small_window_at_any_text_size),
    };
    return RUN_USER_TESTS(tests);
}
