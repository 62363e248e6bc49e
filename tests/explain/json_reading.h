/* Reads a JSON report. A value is handled as a pointer to its first character. */
#ifndef TESTS_EXPLAIN_JSON_READING_H
#define TESTS_EXPLAIN_JSON_READING_H

#include <stdbool.h>
#include <stddef.h>

/* An object's items are its keys and values in turn. NULL past the last. */
const char *item(const char *container, size_t index);
size_t length_of(const char *container);
/* The key comes with its quotes and colon. Fails the test if there is none. */
const char *member(const char *object, const char *key);
/* Numbers are compared as doubles. */
bool same_value(const char *a, const char *b);
/* Two lists, from any starting point. */
bool same_ring(const char *a, const char *b);

#endif
