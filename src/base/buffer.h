/* A growing run of bytes that is also a C string. Start from {0}. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

/* Has the compiler check a format, so that nobody's text is ever used as one. */
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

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
/* Moves its bytes on to the file. With a NULL file they stay where they are. */
void buffer_drain(Buffer *buffer, FILE *file);
void buffer_free(Buffer *buffer);

/* For telling whether two runs of bytes differ, against accident and not against malice. */
uint64_t bytes_hash(const char *bytes, size_t length);

#endif
