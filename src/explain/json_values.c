/* Writes JSON's strings, numbers and lists. */
#include "explain/json_values.h"

#include "base/utf8.h"
#include "scene/format/decimal.h"

#include <math.h>
#include <string.h>

void json_key(Buffer *out, const char *key, const char *text) {
    buffer_format(out, ", \"%s\": %s", key, text);
}

void json_boolean(Buffer *out, const char *key, bool value) {
    json_key(out, key, value ? "true" : "false");
}

void json_item(Buffer *out, size_t index, const char *text) {
    if (index > 0)
        buffer_append(out, ", ", 2);
    buffer_add(out, text);
}

/* A file's name may be any bytes, but JSON must be UTF-8. */
void json_string(Buffer *out, const char *text) {
    buffer_add(out, "\"");
    for (const char *end = text + strlen(text); text < end;) {
        const size_t length = utf8_length(text, (size_t)(end - text));
        if (length == 0)
            buffer_add(out, "\\ufffd");
        else if (*text == '"' || *text == '\\')
            buffer_format(out, "\\%c", *text);
        else if ((unsigned char)*text < ' ')
            buffer_format(out, "\\u%04x", (unsigned)*text);
        else
            buffer_append(out, text, length);
        text += length ? length : 1;
    }
    buffer_add(out, "\"");
}

void json_number(Buffer *out, double number) {
    buffer_add(out, isfinite(number) ? decimal_text(decimal_shortest(number)).text : "null");
}

void json_numbers(Buffer *out, const double *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        json_item(out, i, i ? "" : "[");
        json_number(out, numbers[i]);
    }
    buffer_add(out, "]");
}

void json_signs(Buffer *out, const int *signs, size_t count) {
    buffer_add(out, "[");
    for (size_t i = 0; i < count; i++)
        json_item(out, i, signs[i] > 0 ? "1" : signs[i] < 0 ? "-1" : "0");
    buffer_add(out, "]");
}

void json_point(Buffer *out, hp_vec3 point, bool spatial) {
    json_numbers(out, (double[]){point.x, point.y, point.z}, spatial ? 3 : 2);
}
