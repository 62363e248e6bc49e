#include "editor/preferences.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

static const double SIZES[] = {0.75, 1, 1.25, 1.5, 1.75, 2, 2.5, 3, 4};

/* Each has a file of its own, so that changing one never stores another that a flag set for this
 * run. */
static void transfer(Editor *editor, const char *name, Buffer *text, bool writes) {
    const Host *host = &editor->host;
    Buffer path = {0}, ignored = {0};
    if (!host->private_folder)
        return;
    buffer_format(&path, "%s%s", host->private_folder, name);
    if (writes)
        host->write_file(host->context, path.bytes, text, &ignored);
    else
        host->read_file(host->context, path.bytes, 32, text, &ignored);
    buffer_free(&path);
    buffer_free(&ignored);
}

void preferences_read(Editor *editor) {
    Buffer theme = {0}, size = {0};
    transfer(editor, "theme", &theme, false);
    transfer(editor, "text-size", &size, false);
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
    transfer(editor, "theme", &text, true);
    buffer_free(&text);
}

void preferences_resize_text(Editor *editor, bool larger) {
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        const double size = SIZES[larger ? i : COUNT_OF(SIZES) - 1 - i];
        if (larger ? size > editor->text_scale : size < editor->text_scale) {
            Buffer text = {0};
            buffer_format(&text, "%g\n", editor->text_scale = size);
            transfer(editor, "text-size", &text, true);
            buffer_free(&text);
            return;
        }
    }
}
