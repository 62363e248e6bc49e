/* Makes and removes temporary folders, and the files in them. */
#include "support/scratch.h"

#include "support/check.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part))
        fail_msg("no \"%s\" in:\n%s", part, text);
}

/* Not mkdtemp, which macOS hides under _XOPEN_SOURCE. */
Path folder_new(void) {
    for (unsigned attempt = 0;; attempt++) {
        Path folder;
        snprintf(folder.text, sizeof folder.text, "/tmp/halfplane-test-%ld-%u", (long)getpid(),
                 attempt);
        if (mkdir(folder.text, 0700) == 0)
            return folder;
        assert_int_equal(errno, EEXIST);
    }
}

Path folder_path(const Path *folder, const char *name) {
    Path path;
    const int length = snprintf(path.text, sizeof path.text, "%s/%s", folder->text, name);
    assert_in_range(length, 0, sizeof path.text - 1);
    return path;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

void folder_remove(const Path *folder) {
    assert_int_equal(nftw(folder->text, remove_entry, 8, FTW_DEPTH | FTW_PHYS), 0);
}

Path folder_put(const Path *folder, const char *name, const char *text) {
    const Path path = folder_path(folder, name);
    file_put(path.text, text);
    return path;
}

void file_put(const char *path, const char *text) {
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(text, file);
    fclose(file);
}
