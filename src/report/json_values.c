#include "report/json_values.h"

#include "base/utf8.h"

#include <math.h>
#include <string.h>

void json_key(Json *json, const char *key, const char *text) {
    buffer_format(json->out, ", \"%s\": %s", key, text);
}

void json_boolean(Json *json, const char *key, bool value) {
    json_key(json, key, value ? "true" : "false");
}

void json_item(Json *json, size_t index, const char *text) {
    if (index > 0)
        buffer_append(json->out, ", ", 2);
    buffer_add(json->out, text);
}

/* A file's name may be any bytes, but JSON must be UTF-8. */
void json_string(Json *json, const char *text) {
    Buffer *out = json->out;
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

void json_number(Json *json, double number) {
    uint64_t bits;
    memcpy(&bits, &number, sizeof bits);
    struct JsonMemo *memo = &json->memo[bits * 0x9e3779b97f4a7c15u >> (64 - JSON_MEMO_BITS)];
    if (memo->bits != bits || !*memo->text.text)
        *memo = (struct JsonMemo){bits, isfinite(number) ? decimal_text(decimal_shortest(number))
                                                         : (DecimalText){"null"}};
    buffer_add(json->out, memo->text.text);
}

void json_numbers(Json *json, const double *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        json_item(json, i, i ? "" : "[");
        json_number(json, numbers[i]);
    }
    buffer_add(json->out, "]");
}

void json_signs(Json *json, const int *signs, size_t count) {
    buffer_add(json->out, "[");
    for (size_t i = 0; i < count; i++)
        json_item(json, i, signs[i] > 0 ? "1" : signs[i] < 0 ? "-1" : "0");
    buffer_add(json->out, "]");
}

void json_point(Json *json, hp_vec3 point, bool spatial) {
    json_numbers(json, (double[]){point.x, point.y, point.z}, spatial ? 3 : 2);
}
