#include "editor/files.h"

#include "base/utf8.h"
#include "canvas/svg.h"
#include "exhibits/table.h"
#include "scene/format/read.h"
#include "scene/format/write.h"

#include <string.h>
#include <strings.h>

bool scene_load(const Host *host, const char *path, Scene *scene, Buffer *error) {
    const Vocabulary vocabulary = table_vocabulary();
    Buffer text = {0};
    const bool loaded =
        host->read_file(host->context, path, (size_t)SCENE_BYTE_LIMIT + 1, &text, error) &&
        scene_parse(&vocabulary, path, buffer_text(&text), text.length, scene, error);
    buffer_free(&text);
    return loaded;
}

bool scene_save(const Host *host, const Scene *scene, const char *path, Buffer *error) {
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
    buffer_free(&text);
    return saved;
}

static bool ends_in(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && !strcasecmp(dot, extension);
}

bool picture_has_format(const char *path) {
    return ends_in(path, ".png") || ends_in(path, ".svg");
}

bool picture_write(const Host *host, const Canvas *canvas, const char *path, Buffer *error) {
    Buffer bytes = {0};
    bool done = picture_has_format(path);
    if (!done)
        buffer_format(error, "%s: the name must end in .png or .svg", path);
    else if (ends_in(path, ".svg"))
        svg_write(canvas, &bytes);
    else
        done = host->encode_png(host->context, canvas, &bytes, error);
    done = done && host->write_file(host->context, path, &bytes, error);
    buffer_free(&bytes);
    return done;
}
