#include "editor/files.h"

#include "base/text.h"
#include "canvas/canvas.h"
#include "exhibits/table.h"
#include "scene/format/read.h"
#include "scene/format/write.h"

#include <string.h>
#include <strings.h>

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
    return path_ends_in(path, ".png") || path_ends_in(path, ".svg");
}

bool picture_write(const Host *host, const Canvas *canvas, const char *path, Buffer *error) {
    Buffer bytes = {0};
    bool done = picture_has_format(path);
    if (!done)
        buffer_format(error, "%s: the name must end in .png or .svg", path);
    else if (path_ends_in(path, ".svg"))
        svg_write(canvas, &bytes);
    else
        done = host->encode_png(host->context, canvas, &bytes, error);
    done = done && host->write_file(host->context, path, &bytes, error);
    buffer_free(&bytes);
    return done;
}
