#include "base/buffer.h"

#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

uint64_t bytes_hash(const char *bytes, size_t length) {
    uint64_t hash = length;
    for (size_t i = 0; i < length; i++)
        hash = ((hash ^ hash >> 32) + (unsigned char)bytes[i]) * 0x9e3779b97f4a7c15u;
    return hash;
}
