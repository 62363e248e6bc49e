/* The examples in tests/scene/, such as typed.jsonl. */
#ifndef SUPPORT_TYPED_H
#define SUPPORT_TYPED_H

#include <stddef.h>

/* It has either a tidy text that means the same, or words that its refusal must hold. */
typedef struct {
    char typed[256], same_as[256], refused[64];
} Typed;

enum { MOST_TYPED = 64 };

size_t typed_examples(const char *path, Typed examples[MOST_TYPED]);

#endif
