#include "editor/preferences.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static const double SIZES[] = {0.75, 1, 1.25, 1.5, 1.75, 2, 2.5, 3, 4};

enum { PRIVATE_FILE_BYTES = 1 << 16 };

bool private_read(const Editor *editor, const char *name, Buffer *text) {
    const Host *host = &editor->host;
    Buffer path = {0}, ignored = {0};
    buffer_format(&path, "%s%s", host->private_folder ? host->private_folder : "", name);
    const bool is_read =
        host->private_folder &&
        host->read_file(host->context, path.bytes, PRIVATE_FILE_BYTES, text, &ignored);
    buffer_free(&path);
    buffer_free(&ignored);
    return is_read;
}

void private_write(const Editor *editor, const char *name, const Buffer *text) {
    const Host *host = &editor->host;
    Buffer path = {0}, ignored = {0};
    buffer_format(&path, "%s%s", host->private_folder ? host->private_folder : "", name);
    if (host->private_folder)
        host->write_file(host->context, path.bytes, text, &ignored);
    buffer_free(&path);
    buffer_free(&ignored);
}

void preferences_read(Editor *editor) {
    Buffer theme = {0}, size = {0};
    private_read(editor, "theme", &theme);
    private_read(editor, "text-size", &size);
    editor->shell.light = !strncmp(buffer_text(&theme), "light", strlen("light"));
    for (size_t i = 0; i < COUNT_OF(SIZES); i++)
        if (strtod(buffer_text(&size), NULL) == SIZES[i])
            editor->text_scale = SIZES[i];
    buffer_free(&theme);
    buffer_free(&size);
}

void preferences_switch_theme(Editor *editor) {
    Buffer text = {0};
    editor->shell.light = !editor->shell.light;
    buffer_add(&text, editor->shell.light ? "light\n" : "dark\n");
    private_write(editor, "theme", &text);
    buffer_free(&text);
}

void preferences_resize_text(Editor *editor, bool larger) {
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        const double size = SIZES[larger ? i : COUNT_OF(SIZES) - 1 - i];
        if (larger ? size > editor->text_scale : size < editor->text_scale) {
            Buffer text = {0};
            buffer_format(&text, "%g\n", editor->text_scale = size);
            private_write(editor, "text-size", &text);
            buffer_free(&text);
            return;
        }
    }
}
