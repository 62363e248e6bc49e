/* JSON's values, for json.c. */
#ifndef REPORT_JSON_VALUES_H
#define REPORT_JSON_VALUES_H

#include "base/buffer.h"
#include "library/halfplane.h"

/* After another key: `, "key": ` and then the text. */
void json_key(Buffer *out, const char *key, const char *text);
void json_boolean(Buffer *out, const char *key, bool value);
/* The comma, if this is not a list's first item, and then the text. */
void json_item(Buffer *out, size_t index, const char *text);
void json_string(Buffer *out, const char *text);
/* The shortest text that reads back, or null if it overflowed. */
void json_number(Buffer *out, double number);
void json_numbers(Buffer *out, const double *numbers, size_t count);
void json_signs(Buffer *out, const int *signs, size_t count);
void json_point(Buffer *out, hp_vec3 point, bool spatial);

#endif
