/* Checks the names that users give, and makes new ones that go with them. */
#include "scene/name.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

Name name_from(const char *text, size_t length) {
    Name name = {""};
    size_t end = 0;
    for (int i = 0; i < LONGEST_NAME && end < length; i++)
        end += utf8_length(text + end, length - end);
    memcpy(name.text, text, end);
    return name;
}

static int compare_names(const void *first, const void *second) {
    return strcmp(((const Name *)first)->text, ((const Name *)second)->text);
}

/* A shape may have 100,000 names, which are too many to compare in pairs. */
static Name *sorted_copy(const Name *names, size_t count) {
    Name *sorted = memcpy(memory_new(count, sizeof *sorted), names, count * sizeof *sorted);
    qsort(sorted, count, sizeof *sorted, compare_names);
    return sorted;
}

bool names_are_usable(const Name *names, size_t count) {
    Name *sorted = sorted_copy(names, count);
    bool are_usable = *sorted[0].text;
    for (size_t i = 1; i < count; i++)
        are_usable &= compare_names(&sorted[i - 1], &sorted[i]) != 0;
    free(sorted);
    return are_usable;
}

Name name_unused(const Name *names, size_t count, char letter) {
    Name *sorted = sorted_copy(names, count), name;
    unsigned number = 0;
    do
        snprintf(name.text, sizeof name.text, "%c%u", letter, number++);
    while (bsearch(&name, sorted, count, sizeof name, compare_names));
    free(sorted);
    return name;
}

bool name_is_symbol(const char *name) {
    name += utf8_length(name, strlen(name));
    return !name[strspn(name, "0123456789_'")];
}

const char *arrow_joint(const char *from, const char *to) {
    return name_is_symbol(from) && name_is_symbol(to) ? "" : "→";
}
