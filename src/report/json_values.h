/* JSON's values, for json.c. */
#ifndef REPORT_JSON_VALUES_H
#define REPORT_JSON_VALUES_H

#include "geometry/halfplane.h"
#include "scene/format/decimal.h"

enum { JSON_MEMO_BITS = 11 };

/* Cells share their corners, so the texts of recent numbers are kept. Start from {.out = ...}. */
typedef struct {
    Buffer *out;
    struct JsonMemo {
        uint64_t bits;
        DecimalText text;
    } memo[1 << JSON_MEMO_BITS];
} Json;

/* After another key: `, "key": ` and then the text. */
void json_key(Json *json, const char *key, const char *text);
void json_boolean(Json *json, const char *key, bool value);
/* The comma, if this is not a list's first item, and then the text. */
void json_item(Json *json, size_t index, const char *text);
void json_string(Json *json, const char *text);
/* The shortest text that reads back, or null if it overflowed. */
void json_number(Json *json, double number);
void json_numbers(Json *json, const double *numbers, size_t count);
void json_signs(Json *json, const int *signs, size_t count);
void json_point(Json *json, hp_vec3 point, bool spatial);

#endif
