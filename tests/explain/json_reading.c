/* Just enough of a JSON reader to find and compare the values in a report. */
#include "json_reading.h"

#include "support/check.h"

#include <stdlib.h>
#include <string.h>

/* No string in these reports holds a bracket, a comma or an escape. */
static const char *end_of(const char *value) {
    for (int depth = 0; depth > 0 || !strchr(",:]}", *value); value++)
        depth += (*value == '[' || *value == '{') - (*value == ']' || *value == '}');
    return value;
}

const char *item(const char *container, size_t index) {
    const char *at = container + 1;
    for (; index > 0; index--) {
        at = end_of(at);
        if (*at != ',' && *at != ':')
            return NULL;
        at += 2;
    }
    return *at == ']' ? NULL : at;
}

size_t length_of(const char *container) {
    size_t length = 0;
    while (item(container, length))
        length++;
    return length;
}

static bool same_text(const char *a, const char *b) {
    return end_of(a) - a == end_of(b) - b && memcmp(a, b, (size_t)(end_of(a) - a)) == 0;
}

const char *member(const char *object, const char *key) {
    for (size_t i = 0; item(object, i); i += 2)
        if (same_text(item(object, i), key))
            return item(object, i + 1);
    fail_msg("no %.20s in %s", key, object);
    return "";
}

/* NOLINTNEXTLINE(misc-no-recursion): values nest */
bool same_value(const char *a, const char *b) {
    if (*a != '[' && *a != '{')
        return same_text(a, b) || (strchr("-0123456789", *a) && strchr("-0123456789", *b) &&
                                   strtod(a, NULL) == strtod(b, NULL));
    bool same = *a == *b && length_of(a) == length_of(b);
    for (size_t i = 0; same && i < length_of(a); i++)
        same = same_value(item(a, i), item(b, i));
    return same;
}

bool same_ring(const char *a, const char *b) {
    const size_t count = length_of(a);
    if (count != length_of(b))
        return false;
    for (size_t shift = 0; shift < count; shift++) {
        size_t matched = 0;
        while (matched < count && same_value(item(a, matched), item(b, (matched + shift) % count)))
            matched++;
        if (matched == count)
            return true;
    }
    return count == 0;
}
