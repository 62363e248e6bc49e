/* Text: a Buffer for text that grows, a Phrase for short text, UTF-8, and paths as text. Nothing
 * here asks the file system. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

/* ---- Buffers ---- */

/* Has the compiler check a format, so that nobody's text is ever used as one. */
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

/* A growing run of bytes that is also a C string. Start from {0}. */
typedef struct {
    char *bytes;
    size_t length, capacity;
} Buffer;

void buffer_append(Buffer *buffer, const void *bytes, size_t length);
void buffer_add(Buffer *buffer, const char *text);
PRINTF_LIKE(2) void buffer_format(Buffer *buffer, const char *format, ...);
__attribute__((format(printf, 2, 0))) void buffer_format_list(Buffer *buffer, const char *format,
                                                              va_list arguments);
/* Never NULL. */
const char *buffer_text(const Buffer *buffer);
void buffer_clear(Buffer *buffer);
/* Writes its bytes to the file, and empties it. With a NULL file it does nothing. */
void buffer_drain(Buffer *buffer, FILE *file);
void buffer_free(Buffer *buffer);

/* Appends one cell of a CSV file, and then `ending`: a comma or a line break. A spreadsheet reads
 * it as text, since a cell that would be a formula gets an apostrophe in front. */
void buffer_add_csv_cell(Buffer *buffer, const char *text, const char *ending);

/* A quick hash, for noticing that text has changed. It is not cryptographic. */
uint64_t bytes_hash(const char *bytes, size_t length);

/* ---- Phrases ---- */

/* Returned by value, so that `phrase_of(...).text` can be an argument of printf. What does not fit
 * is cut off. */
typedef struct {
    char text[256];
} Phrase;

PRINTF_LIKE(1) Phrase phrase_of(const char *format, ...);
void phrase_add(Phrase *phrase, const char *text);
/* "(a, b)" */
Phrase phrase_tuple(const Phrase *items, int count);

/* ---- UTF-8 ---- */

/* The length of the character that starts `text`, or 0 if its bytes are not UTF-8. */
size_t utf8_length(const char *text, size_t available);

/* The start of the character that holds the byte at `offset`. */
size_t utf8_floor(const char *text, size_t offset);

/* Appends any bytes as one short line of UTF-8, fit for a message: control characters and bytes
 * that are not UTF-8 become U+FFFD, and whatever follows the first `limit` characters becomes "…".
 */
void utf8_add_printable(Buffer *out, const char *text, size_t length, size_t limit);
/* The same for a path, as messages show it. */
void utf8_add_path(Buffer *out, const char *path);

/* ---- Paths ---- */

/* Whether it ends in a slash. */
bool path_is_folder(const char *path);
/* Its last part, with the slash after it if it has one. */
const char *path_name(const char *path);
/* As strcmp, but as people sort: letter case counts last, and 2 comes before 10. */
int names_compare(const char *first, const char *second);

#endif
