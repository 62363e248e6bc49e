/* Building text, checking and cutting UTF-8, and taking paths apart. */
#include "base/text.h"

#include "base/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* ---- Buffers ---- */

/* Lengthens the buffer, and returns the new part for the caller to fill. */
static char *extend(Buffer *buffer, size_t length) {
    const size_t start = buffer->length;
    buffer->bytes = memory_reserve(buffer->bytes, &buffer->capacity, start + length + 1, 1);
    buffer->length += length;
    buffer->bytes[buffer->length] = '\0';
    return buffer->bytes + start;
}

void buffer_append(Buffer *buffer, const void *bytes, size_t length) {
    if (length)
        memcpy(extend(buffer, length), bytes, length);
}

void buffer_add(Buffer *buffer, const char *text) {
    buffer_append(buffer, text, strlen(text));
}

void buffer_format_list(Buffer *buffer, const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    const int length = vsnprintf(NULL, 0, format, again);
    va_end(again);
    if (length > 0)
        vsnprintf(extend(buffer, (size_t)length), (size_t)length + 1, format, arguments);
}

void buffer_format(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(buffer, format, arguments);
    va_end(arguments);
}

const char *buffer_text(const Buffer *buffer) {
    return buffer->bytes ? buffer->bytes : "";
}

void buffer_clear(Buffer *buffer) {
    buffer->length = 0;
    if (buffer->bytes)
        buffer->bytes[0] = '\0';
}

void buffer_drain(Buffer *buffer, FILE *file) {
    if (!file)
        return;
    fwrite(buffer_text(buffer), 1, buffer->length, file);
    buffer_clear(buffer);
}

void buffer_free(Buffer *buffer) {
    free(buffer->bytes);
    *buffer = (Buffer){0};
}

void buffer_add_csv_cell(Buffer *buffer, const char *text, const char *ending) {
    const char first = text[strspn(text, " \t\r\n")];
    /* In some countries a spreadsheet parts cells at semicolons. */
    const char *quote = strpbrk(text, ",;\"\t\r\n") ? "\"" : "";
    buffer_format(buffer, "%s%s", quote, first && strchr("=+-@", first) ? "'" : "");
    for (; *text; text++)
        buffer_append(buffer, *text == '"' ? "\"\"" : text, *text == '"' ? 2 : 1);
    buffer_format(buffer, "%s%s", quote, ending);
}

uint64_t bytes_hash(const char *bytes, size_t length) {
    uint64_t hash = length;
    for (size_t i = 0; i < length; i++)
        hash = ((hash ^ hash >> 32) + (unsigned char)bytes[i]) * 0x9e3779b97f4a7c15u;
    return hash;
}

/* ---- Phrases ---- */

/* The end of a phrase that is too long is marked, and never falls within a character. */
static void cut_short(Phrase *phrase) {
    memcpy(phrase->text + utf8_floor(phrase->text, sizeof phrase->text - sizeof "…"), "…",
           sizeof "…");
}

Phrase phrase_of(const char *format, ...) {
    Phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    if (vsnprintf(phrase.text, sizeof phrase.text, format, arguments) >= (int)sizeof phrase.text)
        cut_short(&phrase);
    va_end(arguments);
    return phrase;
}

void phrase_add(Phrase *phrase, const char *text) {
    const size_t room = sizeof phrase->text - 1 - strlen(phrase->text);
    strncat(phrase->text, text, room);
    if (strlen(text) > room)
        cut_short(phrase);
}

Phrase phrase_tuple(const Phrase *items, int count) {
    Phrase phrase = {"("};
    for (int i = 0; i < count; i++) {
        phrase_add(&phrase, items[i].text);
        phrase_add(&phrase, i + 1 < count ? ", " : ")");
    }
    return phrase;
}

/* ---- UTF-8 ---- */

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

/* ---- Paths ---- */

bool path_is_folder(const char *path) {
    return *path && path[strlen(path) - 1] == '/';
}

const char *path_name(const char *path) {
    const char *name = path + strlen(path) - path_is_folder(path);
    while (name > path && name[-1] != '/')
        name--;
    return name;
}

int names_compare(const char *first, const char *second) {
    const char *a = first, *b = second;
    while (*a && *b) {
        char *after_a = NULL, *after_b = NULL;
        const bool are_numbers = isdigit((unsigned char)*a) && isdigit((unsigned char)*b);
        const unsigned long x =
            are_numbers ? strtoul(a, &after_a, 10) : (unsigned long)tolower((unsigned char)*a);
        const unsigned long y =
            are_numbers ? strtoul(b, &after_b, 10) : (unsigned long)tolower((unsigned char)*b);
        if (x != y)
            return x < y ? -1 : 1;
        a = are_numbers ? after_a : a + 1;
        b = are_numbers ? after_b : b + 1;
    }
    return *a || *b ? (unsigned char)*a - (unsigned char)*b : strcmp(first, second);
}
