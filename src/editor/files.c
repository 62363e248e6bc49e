#include "editor/files.h"

#include "base/utf8.h"
#include "canvas/svg.h"
#include "exhibits/table.h"
#include "scene/format/decimal.h"
#include "scene/format/read.h"
#include "scene/format/write.h"

#include <string.h>
#include <strings.h>

bool scene_load(const Host *host, const char *path, Scene *scene, uint64_t *hash, Buffer *error) {
    const Vocabulary vocabulary = table_vocabulary();
    Buffer text = {0};
    const bool loaded =
        host->read_file(host->context, path, (size_t)SCENE_BYTE_LIMIT + 1, &text, error) &&
        scene_parse(&vocabulary, path, buffer_text(&text), text.length, scene, error);
    if (loaded && hash)
        *hash = bytes_hash(text.bytes, text.length);
    buffer_free(&text);
    return loaded;
}

/* The most that a point can take with its share of a keyword, and that lines and options can. */
enum { POINT_BYTES = 96, SETUP_BYTES = 4096 };
/* Past this, finding the shortest decimals would delay the recovery file too long. */
enum { MOST_POINTS_TO_RECOVER_AS_DECIMALS = 2000 };

static bool has_room_for(const Scene *scene, size_t shape_bytes) {
    const size_t words = scene->notes ? scene->notes->kept.length : 0;
    return words + shape_bytes + 2 * (size_t)SETUP_BYTES <= SCENE_BYTE_LIMIT;
}

static bool surely_fits(const Scene *scene) {
    return has_room_for(scene, scene_point_count(scene) * POINT_BYTES);
}

/* No less than the shapes take as decimals, and seldom much more. */
static size_t shape_bytes_bound(const Scene *scene) {
    size_t bytes = scene->shape_count * strlen("triangle\n");
    for (size_t i = 0; i < scene->shape_count; i++) {
        const Shape *shape = scene->shapes[i];
        for (const hp_vec3 *p = shape->points; p < shape->points + shape->count; p++)
            bytes += strlen(" (, )") + decimal_length_bound(p->x) + decimal_length_bound(p->y) +
                     (shape->spatial ? strlen(", ") + decimal_length_bound(p->z) : 0);
    }
    return bytes;
}

bool scene_save(const Host *host, const Scene *scene, const char *path, uint64_t *hash,
                Buffer *error) {
    Buffer text = {0};
    const Vocabulary vocabulary = table_vocabulary();
    const bool hurries = !hash && scene_point_count(scene) > MOST_POINTS_TO_RECOVER_AS_DECIMALS &&
                         surely_fits(scene);
    (hurries ? scene_write_in_hex : scene_write)(&vocabulary, scene, &text);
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
    if (surely_fits(scene) || has_room_for(scene, shape_bytes_bound(scene)))
        return true;
    const Vocabulary vocabulary = table_vocabulary();
    Buffer text = {0};
    scene_write(&vocabulary, scene, &text);
    const bool fits = text.length + SETUP_BYTES <= SCENE_BYTE_LIMIT;
    buffer_free(&text);
    return fits;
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
