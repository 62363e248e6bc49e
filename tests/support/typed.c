/* Reads the examples of typed numbers, one for each line of their file. */
#include "support/typed.h"

#include "support/check.h"

#include <stdio.h>
#include <string.h>

/* "" if the line has no such key. */
static void read_string(const char *line, const char *key, char *text, size_t size) {
    const char *at = strstr(line, key);
    size_t length = 0;
    for (at = at ? strchr(at + strlen(key), '"') + 1 : "\""; *at != '"'; at++) {
        assert_true(length + 1 < size);
        text[length] = *at;
        if (*at == '\\') {
            at++;
            text[length] = (char)(*at == 'n' ? '\n' : *at == 'r' ? '\r' : *at == 't' ? '\t' : *at);
        }
        length++;
    }
    text[length] = '\0';
}

size_t typed_examples(const char *path, Typed examples[MOST_TYPED]) {
    FILE *file = fopen(path, "r");
    assert_non_null(file);
    size_t count = 0;
    for (char line[1024]; fgets(line, sizeof line, file); count++) {
        assert_true(count < MOST_TYPED);
        Typed *example = &examples[count];
        read_string(line, "\"typed\":", example->typed, sizeof example->typed);
        read_string(line, "\"same_as\":", example->same_as, sizeof example->same_as);
        read_string(line, "\"refused\":", example->refused, sizeof example->refused);
        assert_true(*example->typed && !*example->same_as != !*example->refused);
        if (!strncmp(example->refused, "an ", 3))
            memmove(example->refused, example->refused + 3, strlen(example->refused) - 2);
    }
    fclose(file);
    assert_true(count > 0);
    return count;
}
