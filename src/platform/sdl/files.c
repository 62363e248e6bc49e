/* Reads and writes whole files with POSIX calls.
 *
 * A save must never damage the old file. So it writes a temporary file in the same folder, flushes
 * that to the disk, and renames it over the old one, which the system does in one step. */
#include "platform/sdl/files.h"

#include "base/memory.h"
#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LINK_LIMIT = 40, TEMPORARY_NAME_TRIES = 100 };

/* The helpers below return a cause: an errno value, or 0 for success. This makes it a message. */
static bool succeeded(int cause, const char *path, Buffer *error) {
    if (cause) {
        utf8_add_path(error, path);
        buffer_format(error, ": %s",
                      cause == EISDIR ? "this is a folder; expected a file" : strerror(cause));
    }
    return cause == 0;
}

static int read_up_to(int file, size_t limit, Buffer *contents) {
    char block[1 << 16];
    while (limit > 0) {
        const ssize_t count = read(file, block, limit < sizeof block ? limit : sizeof block);
        if (count == 0)
            break;
        if (count > 0) {
            buffer_append(contents, block, (size_t)count);
            limit -= (size_t)count;
        } else if (errno != EINTR) {
            return errno;
        }
    }
    return 0;
}

bool file_read(void *host, const char *path, size_t limit, Buffer *contents, Buffer *error) {
    (void)host;
    const int file = strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY);
    if (file < 0)
        return succeeded(errno, path, error);
    const int cause = read_up_to(file, limit, contents);
    close(file);
    return succeeded(cause, path, error);
}

static int write_all(int file, const Buffer *contents) {
    for (size_t done = 0; done < contents->length;) {
        const ssize_t count = write(file, contents->bytes + done, contents->length - done);
        if (count >= 0)
            done += (size_t)count;
        else if (errno != EINTR)
            return errno;
    }
    return 0;
}

/* Some file systems report a full disk only when the file is closed. */
static int close_after(int cause, int file) {
    return close(file) != 0 && !cause ? errno : cause;
}

static int write_in_place(const char *path, const Buffer *contents) {
    const int file = open(path, O_WRONLY);
    return file < 0 ? errno : close_after(write_all(file, contents), file);
}

/* Up to and including the last slash. */
static size_t folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash + 1 - path) : 0;
}

/* Unlike realpath, this also follows a link to a file that does not exist yet. */
static void follow_links(Buffer *path) {
    char target[PATH_MAX];
    for (int hops = 0; hops < LINK_LIMIT; hops++) {
        const ssize_t length = readlink(buffer_text(path), target, sizeof target);
        if (length <= 0)
            return;
        path->length = target[0] == '/' ? 0 : folder_length(buffer_text(path));
        buffer_append(path, target, (size_t)length);
    }
}

/* Not mkstemp, whose files are private: a new file should get the mode that the umask gives. */
static int create_beside(const char *path, mode_t mode, Buffer *name) {
    for (int attempt = 0;; attempt++) {
        buffer_clear(name);
        buffer_append(name, path, folder_length(path));
        buffer_format(name, ".halfplane-%ld-%d.tmp", (long)getpid(), attempt);
        const int file = open(buffer_text(name), O_WRONLY | O_CREAT | O_EXCL, mode);
        if (file >= 0 || errno != EEXIST || attempt == TEMPORARY_NAME_TRIES)
            return file;
    }
}

/* The first half of a save. `temporary` stays empty if no file was made. */
static int write_beside(const char *path, const Buffer *contents, Buffer *temporary) {
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    const mode_t mode = exists ? old.st_mode & 0777 : 0666;
    const int file = create_beside(path, mode, temporary);
    if (file < 0) {
        buffer_clear(temporary);
        return errno;
    }
    if (exists)
        (void)fchmod(file, mode); /* a memory stick has no modes, and may refuse */
    const int cause = write_all(file, contents);
    return close_after(!cause && fsync(file) != 0 ? errno : cause, file);
}

/* The second half, which after a failure only tidies up. */
static int rename_after(int cause, Buffer *temporary, const char *path) {
    if (!cause && rename(buffer_text(temporary), path) != 0)
        cause = errno;
    if (cause && temporary->length)
        unlink(temporary->bytes);
    buffer_free(temporary);
    return cause;
}

static bool is_one_file(const struct stat *a, const struct stat *b) {
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

bool file_write(void *host, const char *path, const Buffer *contents, Buffer *error) {
    (void)host;
    struct stat old, output;
    const bool exists = stat(path, &old) == 0;
    if (!exists && errno != ENOENT)
        return succeeded(errno, path, error);
    /* /dev/stdout may lead to a plain file, but one that somebody else holds open. */
    if (exists && fstat(STDOUT_FILENO, &output) == 0 && is_one_file(&old, &output))
        return succeeded(write_all(STDOUT_FILENO, contents), path, error);
    /* Renaming over a device or a pipe would destroy it. A folder fails to open. */
    if (exists && !S_ISREG(old.st_mode))
        return succeeded(write_in_place(path, contents), path, error);
    /* Renaming needs only the folder's permission, so the file's own is checked here. */
    if (exists && (!(old.st_mode & 0222) || access(path, W_OK) != 0)) {
        utf8_add_path(error, path);
        buffer_add(error, ": the file is read-only");
        return false;
    }
    Buffer target = {0}, temporary = {0};
    buffer_add(&target, path);
    follow_links(&target);
    int cause = write_beside(buffer_text(&target), contents, &temporary);
    cause = rename_after(cause, &temporary, buffer_text(&target));
    buffer_free(&target);
    return succeeded(cause, path, error);
}

bool folder_write(const char *folder, const Buffer *paths, const Buffer *contents, size_t count,
                  Buffer *error) {
    const bool is_new = mkdir(folder, 0777) == 0;
    int cause = is_new || errno == EEXIST ? 0 : errno;
    Buffer *temporaries = memory_new(count, sizeof *temporaries);
    for (size_t i = 0; i < count && !cause; i++)
        cause = write_beside(paths[i].bytes, &contents[i], &temporaries[i]);
    for (size_t i = 0; i < count; i++)
        cause = rename_after(cause, &temporaries[i], paths[i].bytes);
    if (cause && is_new)
        rmdir(folder);
    free(temporaries);
    return succeeded(cause, folder, error);
}

uint64_t file_identity(void *host, const char *path) {
    (void)host;
    struct stat file;
    const int failed = strcmp(path, "-") == 0 ? fstat(STDIN_FILENO, &file) : stat(path, &file);
    return !failed ? ((uint64_t)file.st_dev + 1) << 40 ^ file.st_ino : 0;
}

bool file_remove(void *host, const char *path, Buffer *error) {
    (void)host;
    return succeeded(unlink(path) == 0 ? 0 : errno, path, error);
}

void file_list(void *host, const char *folder, Buffer *names) {
    (void)host;
    DIR *listing = opendir(folder);
    if (!listing)
        return;
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing))
        buffer_append(names, entry->d_name, strlen(entry->d_name) + 1);
    closedir(listing);
}
