#include "shell/prose.h"

#include "base/text.h"
#include "exhibits/exhibit.h"
#include "ui/render.h"

#include <string.h>

/* A file's words can be megabytes long, and no panel shows more than this of them. */
enum { MOST_PARAGRAPHS = 40, PARAGRAPH_BYTES = 8000 };

void prose_draw(Column *column, Color color, const char *text) {
    Buffer paragraph = {0};
    for (int count = 0; *text && count < MOST_PARAGRAPHS; count++) {
        const size_t limit = utf8_floor(text, strnlen(text, PARAGRAPH_BYTES));
        const char *end = memchr(text, '\n', limit);
        const bool is_formula = *text == '\t';
        buffer_clear(&paragraph);
        buffer_append(&paragraph, text + is_formula,
                      (end ? (size_t)(end - text) : limit) - is_formula);
        if (is_formula)
            formula_draw(column, column->frame->theme->ink, paragraph.bytes);
        else
            column_text(column, (TextStyle){FONT_TEXT, 15, color}, paragraph.bytes);
        text = end ? end + 1 : "";
        column->y += !*text ? 0 : is_formula && *text == '\t' ? 1 : 7;
    }
    buffer_free(&paragraph);
}
