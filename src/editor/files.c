/* Reading and writing through the host: scenes, pictures, and the small files that the program
 * keeps for itself from one run to the next. Nothing here knows of documents or of the editor. */
#include "editor/files.h"

#include "base/text.h"
#include "canvas/canvas.h"
#include "exhibits/table.h"
#include "scene/format/read.h"
#include "scene/format/write.h"

#include <string.h>
#include <strings.h>

/* ---- Scenes ---- */

bool scene_load(const Host *host, const char *path, Scene *scene, uint64_t *hash, Buffer *error) {
    const Vocabulary vocabulary = table_vocabulary();
    Buffer text = {0};
    const bool loaded =
        host->read_file(host->context, path, (size_t)SCENE_BYTE_LIMIT + 1, &text, error) &&
        scene_parse_as(&vocabulary, path, buffer_text(&text), text.length, host->reads_doubles,
                       scene, error);
    if (loaded && hash)
        *hash = bytes_hash(text.bytes, text.length);
    buffer_free(&text);
    return loaded;
}

bool scene_save(const Host *host, const Scene *scene, const char *path, uint64_t *hash,
                Buffer *error) {
    Buffer text = {0};
    const Vocabulary vocabulary = table_vocabulary();
    scene_write(&vocabulary, scene, &text);
    const bool fits = text.length <= SCENE_BYTE_LIMIT;
    if (!fits) {
        utf8_add_path(error, path);
        buffer_format(error, ": the file would be larger than the limit of %d MiB",
                      SCENE_BYTE_LIMIT >> 20);
    }
    const bool saved = fits && host->write_file(host->context, path, &text, error);
    if (saved && hash)
        *hash = bytes_hash(text.bytes, text.length);
    buffer_free(&text);
    return saved;
}

bool scene_can_be_saved(const Scene *scene) {
    enum { SETUP_BYTES = 4096 }; /* the most that options and a pinned P can add */
    const Vocabulary vocabulary = table_vocabulary();
    return scene_fits_file(&vocabulary, scene, SETUP_BYTES);
}

bool file_has_changed(const Host *host, const char *path, uint64_t hash) {
    Buffer bytes = {0}, error = {0};
    const bool is_read =
        host->read_file(host->context, path, (size_t)SCENE_BYTE_LIMIT + 1, &bytes, &error);
    const bool has_changed = is_read ? bytes_hash(bytes.bytes, bytes.length) != hash
                                     : host->identify_file(host->context, path) != 0;
    buffer_free(&bytes);
    buffer_free(&error);
    return has_changed;
}

/* ---- Paths and pictures ---- */

static void add_parts(const char *path, Buffer *full) {
    for (size_t length = 0; *path; path += length + (path[length] == '/')) {
        length = strcspn(path, "/");
        if (length == 2 && !strncmp(path, "..", 2) && full->length) {
            full->length = (size_t)(strrchr(full->bytes, '/') - full->bytes);
            full->bytes[full->length] = '\0';
        } else if (length > 1 || (length == 1 && *path != '.')) {
            buffer_format(full, "/%.*s", (int)length, path);
        }
    }
}

void path_in_full(const Host *host, const char *path, Buffer *full) {
    if (*path != '/' && host->current_folder)
        add_parts(host->current_folder, full);
    add_parts(path, full);
}

bool path_ends_in(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && !strcasecmp(dot, extension);
}

bool picture_has_format(const char *path) {
    return path_ends_in(path, ".png") || path_ends_in(path, ".svg") || path_ends_in(path, ".tex");
}

bool picture_write(const Host *host, const Canvas *canvas, const char *path, Buffer *error) {
    Buffer bytes = {0};
    bool done = picture_has_format(path);
    if (!done) {
        buffer_format(error, "%s: the name must end in " PICTURE_ENDINGS "%s", path,
                      path_ends_in(path, ".pdf") ? ". " PDF_ADVICE : "");
    } else if (path_ends_in(path, ".svg")) {
        svg_write(canvas, &bytes);
    } else if (path_ends_in(path, ".png")) {
        done = host->encode_png(host->context, canvas, &bytes, error);
    } else if (!tikz_write(canvas, &bytes)) {
        buffer_format(error, "%s: the picture is more than TeX can hold; export a .png", path);
        done = false;
    }
    done = done && host->write_file(host->context, path, &bytes, error);
    buffer_free(&bytes);
    return done;
}

/* ---- The private folder ---- */

bool private_read(const Host *host, const char *name, Buffer *text) {
    enum { BYTE_LIMIT = 1 << 22 };
    if (!host->private_folder)
        return false;
    Buffer path = {0}, ignored = {0};
    buffer_format(&path, "%s%s", host->private_folder, name);
    const bool is_read = host->read_file(host->context, path.bytes, BYTE_LIMIT, text, &ignored);
    buffer_free(&path);
    buffer_free(&ignored);
    return is_read;
}

static bool private_write_bytes(const Host *host, const char *name, const Buffer *bytes) {
    if (!host->private_folder)
        return false;
    Buffer path = {0}, ignored = {0};
    buffer_format(&path, "%s%s", host->private_folder, name);
    const bool is_written = host->write_file(host->context, path.bytes, bytes, &ignored);
    buffer_free(&path);
    buffer_free(&ignored);
    return is_written;
}

bool private_write(const Host *host, const char *name, const char *text) {
    Buffer bytes = {0};
    buffer_add(&bytes, text);
    const bool is_written = private_write_bytes(host, name, &bytes);
    buffer_free(&bytes);
    return is_written;
}

/* More than Open shows, since some may be on a memory stick that is not plugged in. */
enum { RECENT_LIMIT = 20 };

void recent_read(const Host *host, Buffer *paths) {
    Buffer kept = {0};
    private_read(host, "recent", &kept);
    for (size_t at = 0; at < kept.length; at += strlen(kept.bytes + at) + 1)
        if (kept.bytes[at] == '/')
            buffer_append(paths, kept.bytes + at, strlen(kept.bytes + at) + 1);
    buffer_free(&kept);
}

/* Standard input and a shell's pipes cannot be read a second time. */
static bool is_stream(const char *path) {
    return !strcmp(path, "-") || !strncmp(path, "/dev/std", strlen("/dev/std")) ||
           !strncmp(path, "/dev/fd/", strlen("/dev/fd/"));
}

void recent_note(const Host *host, const char *path) {
    /* A browser has its own chooser, and cannot open a file again by its name. */
    if (is_stream(path) || host->browser)
        return;
    Buffer before = {0}, after = {0};
    recent_read(host, &before);
    path_in_full(host, path, &after);
    buffer_add(&after, path_is_folder(path) ? "/" : "");
    buffer_append(&after, "", 1);
    for (size_t at = 0, count = 1; at < before.length && count < RECENT_LIMIT;
         at += strlen(before.bytes + at) + 1)
        if (strcmp(before.bytes + at, after.bytes) != 0) {
            buffer_append(&after, before.bytes + at, strlen(before.bytes + at) + 1);
            count++;
        }
    if (strcmp(buffer_text(&before), after.bytes) != 0)
        private_write_bytes(host, "recent", &after);
    buffer_free(&before);
    buffer_free(&after);
}
