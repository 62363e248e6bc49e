/* Loading and saving on a real file system: modes, links, pipes and a full disk. */
#include "support/scenes.h"

#include "base/text.h"
#include "platform/sdl/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static const char EMPTY_SCENE[] = "halfplane 3\n";

static void assert_holds(const char *path, const char *expected) {
    Buffer text = {0}, error = {0};
    assert_true(file_read(NULL, path, 1000, &text, &error));
    assert_string_equal(buffer_text(&text), expected);
    buffer_free(&text);
}

static void assert_entries(const Path *folder, int expected) {
    DIR *listing = opendir(folder->text);
    int count = -2; /* . and .. */
    while (listing && readdir(listing))
        count++;
    if (listing)
        closedir(listing);
    assert_int_equal(count, expected);
}

static mode_t mode_of(const char *path) {
    struct stat status;
    assert_int_equal(lstat(path, &status), 0);
    return status.st_mode;
}

static void assert_saves(const char *path) {
    Buffer error = {0};
    if (!scene_save(&DISK, &(Scene){0}, path, NULL, &error))
        fail_msg("%s", buffer_text(&error));
}

static void assert_save_fails(const char *path, const char *cause) {
    Buffer error = {0};
    assert_false(scene_save(&DISK, &(Scene){0}, path, NULL, &error));
    assert_contains(buffer_text(&error), path);
    assert_contains(buffer_text(&error), cause);
    buffer_free(&error);
}

static void assert_load_fails(const char *path, const char *cause) {
    Scene scene = {0};
    Buffer error = {0};
    assert_false(scene_load(&DISK, path, &scene, NULL, &error));
    assert_contains(buffer_text(&error), cause);
    assert_utf8(buffer_text(&error));
    buffer_free(&error);
}

TEST(loading_names_what_is_not_a_scene) {
    const Path folder = folder_new(), big = folder_path(&folder, "big");
    assert_load_fails(folder.text, ": this is a folder");
    assert_load_fails(folder_path(&folder, "none").text, strerror(ENOENT));
    assert_load_fails(folder_path(&folder, "caf\xe9\n").text, "caf\uFFFD\uFFFD: ");
    file_put(big.text, "");
    assert_int_equal(truncate(big.text, 100), 0);
    assert_load_fails(big.text, "big:1: this is a binary file");
    assert_int_equal(truncate(big.text, (off_t)SCENE_BYTE_LIMIT * 4), 0);
    assert_load_fails(big.text, "the limit of 16 MiB");
    folder_remove(&folder);
}

TEST(reading_stops_at_the_limit_and_takes_standard_input) {
    const Path folder = folder_new(), path = folder_path(&folder, "a");
    file_put(path.text, "0123456789");
    assert_non_null(freopen(path.text, "r", stdin));
    Buffer text = {0}, error = {0};
    assert_true(file_read(NULL, "-", 4, &text, &error));
    assert_string_equal(buffer_text(&text), "0123");
    buffer_free(&text);
    folder_remove(&folder);
}

TEST(a_new_file_obeys_the_umask_and_an_old_one_keeps_its_mode) {
    const Path folder = folder_new(), path = folder_path(&folder, "a.scene");
    umask(027);
    assert_false(file_identity(NULL, path.text));
    assert_saves(path.text);
    assert_true(file_identity(NULL, path.text));
    assert_int_equal(mode_of(path.text) & 0777, 0640);
    assert_int_equal(chmod(path.text, 0664), 0);
    assert_saves(path.text);
    assert_int_equal(mode_of(path.text) & 0777, 0664);
    assert_holds(path.text, EMPTY_SCENE);
    assert_entries(&folder, 1);
    folder_remove(&folder);
}

TEST(saving_follows_links) {
    const Path folder = folder_new(), target = folder_path(&folder, "target");
    const Path near = folder_path(&folder, "near"), far = folder_path(&folder, "far");
    assert_int_equal(symlink("target", near.text), 0);
    assert_int_equal(symlink(near.text, far.text), 0);
    assert_saves(far.text);
    assert_holds(target.text, EMPTY_SCENE);
    file_put(target.text, "old");
    assert_saves(far.text);
    assert_holds(target.text, EMPTY_SCENE);
    assert_true(S_ISLNK(mode_of(near.text)) && S_ISLNK(mode_of(far.text)));
    assert_true(file_identity(NULL, far.text) == file_identity(NULL, target.text));
    assert_false(file_identity(NULL, far.text) == file_identity(NULL, folder.text));

    const Path loop = folder_path(&folder, "loop");
    assert_int_equal(symlink("loop", loop.text), 0);
    assert_save_fails(loop.text, strerror(ELOOP));
    assert_entries(&folder, 4);
    folder_remove(&folder);
}

TEST(a_full_disk_leaves_the_old_file) {
    const Path folder = folder_new(), path = folder_path(&folder, "a.scene");
    file_put(path.text, "old");
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);
    Buffer error = {0};
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){5, usual.rlim_max}), 0);
    const bool saved = scene_save(&DISK, &(Scene){0}, path.text, NULL, &error);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_false(saved);
    assert_contains(buffer_text(&error), strerror(EFBIG));
    assert_holds(path.text, "old");
    assert_entries(&folder, 1);
    buffer_free(&error);
    folder_remove(&folder);
}

TEST(a_read_only_file_a_folder_and_a_missing_folder_are_declined) {
    const Path folder = folder_new(), path = folder_path(&folder, "a.scene");
    file_put(path.text, "old");
    assert_int_equal(chmod(path.text, 0444), 0);
    assert_save_fails(path.text, "read-only");
    assert_save_fails(folder.text, "this is a folder");
    assert_save_fails(folder_path(&folder, "none/a.scene").text, strerror(ENOENT));
    assert_holds(path.text, "old");
    assert_entries(&folder, 1);
    folder_remove(&folder);
}

TEST(a_pipe_is_written_and_not_replaced) {
    const Path folder = folder_new(), path = folder_path(&folder, "pipe");
    assert_int_equal(mkfifo(path.text, 0600), 0);
    const int reader = open(path.text, O_RDONLY | O_NONBLOCK);
    assert_true(reader >= 0);
    assert_saves(path.text);
    char text[32] = "";
    assert_int_equal(read(reader, text, sizeof text - 1), strlen(EMPTY_SCENE));
    assert_string_equal(text, EMPTY_SCENE);
    assert_true(S_ISFIFO(mode_of(path.text)));
    close(reader);
    folder_remove(&folder);
}

TEST(a_file_that_is_standard_output_is_added_to) {
    const Path folder = folder_new(), path = folder_path(&folder, "log");
    file_put(path.text, "old\n");
    fflush(stdout);
    const int usual = dup(STDOUT_FILENO), file = open(path.text, O_WRONLY | O_APPEND);
    Buffer error = {0};
    dup2(file, STDOUT_FILENO);
    const bool saved = scene_save(&DISK, &(Scene){0}, path.text, NULL, &error);
    dup2(usual, STDOUT_FILENO);
    close(usual);
    close(file);
    assert_true(saved);
    assert_holds(path.text, "old\nhalfplane 3\n");
    folder_remove(&folder);
}

TEST(a_large_recovery_file_has_decimals_and_an_old_one_may_have_hex_floats) {
    const Path folder = folder_new(), path = folder_path(&folder, "a.scene");
    Buffer text = {0}, error = {0};
    buffer_add(&text, "polygon");
    for (int i = 0; i < 3000; i++)
        buffer_add(&text, " (0x1999999999999ap-56, -0x18000000000000p-51)");
    Scene scene = parsed(text.bytes);
    assert_true(scene_save(&DISK, &scene, path.text, NULL, &error));
    buffer_clear(&text);
    assert_true(file_read(NULL, path.text, 100, &text, &error));
    assert_contains(text.bytes, "polygon (0.10000000000000001, -3)");
    scene_free(&scene);
    buffer_free(&text);
    folder_remove(&folder);
}

TEST(characters_are_found_in_utf8) {
    static const char TEXT[] = "aé≈\U0001F600";
    static const size_t STARTS[] = {0, 1, 1, 3, 3, 3, 6, 6, 6, 6, 10};
    static const size_t LENGTHS[] = {1, 2, 0, 3, 0, 0, 4, 0, 0, 0, 0};
    for (size_t i = 0; i < sizeof TEXT; i++) {
        assert_int_equal(utf8_floor(TEXT, i), STARTS[i]);
        assert_int_equal(utf8_length(TEXT + i, strlen(TEXT + i)), LENGTHS[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loading_names_what_is_not_a_scene),
        cmocka_unit_test(reading_stops_at_the_limit_and_takes_standard_input),
        cmocka_unit_test(a_new_file_obeys_the_umask_and_an_old_one_keeps_its_mode),
        cmocka_unit_test(saving_follows_links),
        cmocka_unit_test(a_full_disk_leaves_the_old_file),
        cmocka_unit_test(a_read_only_file_a_folder_and_a_missing_folder_are_declined),
        cmocka_unit_test(a_pipe_is_written_and_not_replaced),
        cmocka_unit_test(a_file_that_is_standard_output_is_added_to),
        cmocka_unit_test(a_large_recovery_file_has_decimals_and_an_old_one_may_have_hex_floats),
        cmocka_unit_test(characters_are_found_in_utf8),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
