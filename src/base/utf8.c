#include "base/utf8.h"

#include <stdbool.h>
#include <string.h>

static bool is_continuation(char byte) {
    return ((unsigned char)byte & 0xc0) == 0x80;
}

size_t utf8_length(const char *text, size_t available) {
    if (available == 0)
        return 0;
    const unsigned char lead = (unsigned char)text[0];
    if (lead < 0x80)
        return 1;
    const size_t length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
    if (lead < 0xc2 || lead > 0xf4 || available < length)
        return 0;
    for (size_t i = 1; i < length; i++)
        if (!is_continuation(text[i]))
            return 0;
    const unsigned char second = (unsigned char)text[1];
    const bool overlong = (lead == 0xe0 && second < 0xa0) || (lead == 0xf0 && second < 0x90);
    const bool surrogate = lead == 0xed && second >= 0xa0;
    const bool past_unicode = lead == 0xf4 && second >= 0x90;
    return overlong || surrogate || past_unicode ? 0 : length;
}

size_t utf8_floor(const char *text, size_t offset) {
    while (offset > 0 && is_continuation(text[offset]))
        offset--;
    return offset;
}

void utf8_add_printable(Buffer *out, const char *text, size_t length, size_t limit) {
    size_t at = 0;
    for (size_t shown = 0; at < length && shown < limit; shown++) {
        const size_t size = utf8_length(text + at, length - at);
        if (text[at] == '\t')
            buffer_add(out, " ");
        else if (size == 0 || (unsigned char)text[at] < ' ' || text[at] == '\x7f')
            buffer_add(out, "\uFFFD");
        else
            buffer_append(out, text + at, size);
        at += size ? size : 1;
    }
    if (at < length)
        buffer_add(out, "…");
}

void utf8_add_path(Buffer *out, const char *path) {
    utf8_add_printable(out, path, strlen(path), 400);
}
