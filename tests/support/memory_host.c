/* A file system in an array, so that tests can see each write, and can make writes fail. */
#include "support/memory_host.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char MISSING[] = "No such file or directory";

#define CURRENT_FOLDER "/home/student/geometry"

/* Files in and below the current folder are kept under their short names. */
static const char *plain(const char *path) {
    if (!strncmp(path, CURRENT_FOLDER "/", sizeof CURRENT_FOLDER))
        return path + sizeof CURRENT_FOLDER;
    return strncmp(path, "./", 2) == 0 ? path + 2 : path;
}

static bool is_in_folder(const char *path, const char *folder) {
    return strncmp(path, folder, strlen(folder)) == 0 && !strchr(path + strlen(folder), '/');
}

static MemoryFile *find(const MemoryHost *memory, const char *path) {
    for (size_t i = 0; i < memory->file_count; i++)
        if (memory->files[i].path && !strcmp(memory->files[i].path, plain(path)))
            return &memory->files[i];
    return NULL;
}

static void store(MemoryHost *memory, const char *path, const char *bytes, size_t length) {
    MemoryFile *file = find(memory, path);
    if (!file) {
        memory->files = memory_reserve(memory->files, &memory->file_capacity,
                                       memory->file_count + 1, sizeof *file);
        file = &memory->files[memory->file_count++];
        *file = (MemoryFile){.path = memory_copy_text(plain(path))};
    }
    buffer_clear(&file->bytes);
    buffer_append(&file->bytes, bytes, length);
}

/* Its place in the table stays empty, since the places tell the files apart. */
static void erase(MemoryFile *file) {
    free(file->path);
    file->path = NULL;
    buffer_free(&file->bytes);
}

static bool refuse(const char *path, const char *cause, Buffer *error) {
    buffer_format(error, "%s: %s", path, cause);
    return false;
}

static bool read_file(void *context, const char *path, size_t limit, Buffer *bytes, Buffer *error) {
    const MemoryFile *file = find(context, path);
    if (!file)
        return refuse(path, MISSING, error);
    buffer_append(bytes, buffer_text(&file->bytes),
                  file->bytes.length < limit ? file->bytes.length : limit);
    return true;
}

static bool write_file(void *context, const char *path, const Buffer *bytes, Buffer *error) {
    MemoryHost *memory = context;
    const bool has_folder = is_in_folder(plain(path), "") ||
                            (memory->folder && is_in_folder(plain(path), memory->folder));
    const char *cause = has_folder ? memory->write_failure : MISSING;
    if (cause) {
        buffer_clear(&memory->refused);
        buffer_append(&memory->refused, buffer_text(bytes), bytes->length);
        return refuse(path, cause, error);
    }
    store(memory, path, buffer_text(bytes), bytes->length);
    memory->writes++;
    return true;
}

static bool remove_file(void *context, const char *path, Buffer *error) {
    MemoryFile *file = find(context, path);
    if (!file)
        return refuse(path, MISSING, error);
    erase(file);
    return true;
}

/* What follows the folder in the file's path, or NULL if it is not in or below it. */
static const char *below(const MemoryFile *file, const char *folder) {
    const size_t length = strlen(plain(folder));
    return file->path && !strncmp(file->path, plain(folder), length) ? file->path + length : NULL;
}

static uint64_t identify_file(void *context, const char *path) {
    const MemoryHost *memory = context;
    for (size_t i = 0; path_is_folder(path) && i < memory->file_count; i++)
        if (below(&memory->files[i], path))
            return bytes_hash(plain(path), strlen(plain(path)));
    const MemoryFile *file = find(memory, path);
    return file ? (uint64_t)(file - memory->files) + 1 : 0;
}

/* Only files are listed, and "." for the current folder, which is there even when it is empty. */
static void list_folder(void *context, const char *folder, Buffer *names) {
    const MemoryHost *memory = context;
    if (!*plain(folder))
        buffer_append(names, ".", 2);
    for (size_t i = 0; i < memory->file_count; i++) {
        const char *name = below(&memory->files[i], folder);
        if (name && !strchr(name, '/'))
            buffer_append(names, name, strlen(name) + 1);
    }
}

static bool encode_png(void *context, const Canvas *canvas, Buffer *bytes, Buffer *error) {
    const Host *real = &((MemoryHost *)context)->desktop->host;
    return real->encode_png(real->context, canvas, bytes, error);
}

static void copy_text(void *context, const char *text) {
    MemoryHost *memory = context;
    buffer_clear(&memory->clipboard);
    buffer_add(&memory->clipboard, text);
}

static void read_clipboard(void *context, Buffer *text) {
    buffer_add(text, buffer_text(&((MemoryHost *)context)->clipboard));
}

/* Each run is on a day of its own. */
static void write_date(void *context, Buffer *text) {
    buffer_format(text, "day %d", ((MemoryHost *)context)->runs);
}

static bool is_running(void *context, const char *run_name) {
    const MemoryHost *memory = context;
    return memory->other_run && !strcmp(memory->other_run, run_name);
}

MemoryHost *memory_host_new(Buffer *error) {
    Desktop *desktop = desktop_new(false, error);
    if (!desktop)
        return NULL;
    MemoryHost *memory = memory_new(1, sizeof *memory);
    memory->desktop = desktop;
    memory->folder = "private/";
    memory->host = (Host){.context = memory,
                          .measurer = desktop->host.measurer,
                          .encode_png = encode_png,
                          .copy_text = copy_text,
                          .read_clipboard = read_clipboard,
                          .read_file = read_file,
                          .write_file = write_file,
                          .remove_file = remove_file,
                          .identify_file = identify_file,
                          .list_folder = list_folder,
                          .write_date = write_date,
                          .is_running = is_running,
                          .current_folder = CURRENT_FOLDER,
                          .private_folder = memory->folder,
                          .run_name = memory->run_name};
    return memory;
}

void memory_host_free(MemoryHost *memory) {
    for (size_t i = 0; i < memory->file_count; i++)
        erase(&memory->files[i]);
    free(memory->files);
    buffer_free(&memory->refused);
    buffer_free(&memory->clipboard);
    desktop_free(memory->desktop);
    free(memory);
}

const Host *memory_host_next_run(MemoryHost *memory) {
    snprintf(memory->run_name, sizeof memory->run_name, "%06d", ++memory->runs);
    return &memory->host;
}

void memory_host_put(MemoryHost *memory, const char *path, const char *text) {
    store(memory, path, text, strlen(text));
}

const char *memory_host_text(const MemoryHost *memory, const char *path) {
    const MemoryFile *file = find(memory, path);
    return file ? buffer_text(&file->bytes) : NULL;
}
