/* What the desktop's host knows of other windows. */
#include "platform/sdl/host.h"
#include "support/check.h"
#include "support/scratch.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

TEST(a_run_counts_as_running_until_it_is_killed) {
    const Path folder = folder_new();
    setenv("XDG_DATA_HOME", folder.text, 1);
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    const pid_t other = fork();
    if (other == 0) {
        const Desktop *desktop = desktop_new(true, &(Buffer){0});
        if (write(ends[1], desktop->run_name, sizeof desktop->run_name) > 0)
            pause();
        _exit(1);
    }
    close(ends[1]);
    Desktop *desktop = desktop_new(true, &(Buffer){0});
    char name[sizeof desktop->run_name];
    assert_int_equal(read(ends[0], name, sizeof name), sizeof name);
    const bool was_running = desktop->host.is_running(desktop, name);
    kill(other, SIGKILL);
    waitpid(other, NULL, 0);
    assert_true(was_running);
    assert_false(desktop->host.is_running(desktop, name));
    close(ends[0]);
    desktop_free(desktop);
    folder_remove(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_counts_as_running_until_it_is_killed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
