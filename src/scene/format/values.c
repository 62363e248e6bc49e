/* The statement `values u 0 1 0`, which gives a shape a number for each vertex. */
#include "scene/format/read.h"
#include "scene/format/reader.h"

#include <string.h>

bool scan_value_name(Scanner *scanner, Name *name) {
    if (!is_letter(scanner_peek(scanner)))
        return scanner_expected(scanner, "the values' name, such as u");
    const char *start = scanner->at;
    while (scanner->at < scanner->end &&
           (is_letter(*scanner->at) || is_digit(*scanner->at) || *scanner->at == '_'))
        scanner->at++;
    *name = name_from(start, (size_t)(scanner->at - start));
    return scanner->at - start <= LONGEST_NAME ||
           scanner_fail_at(scanner, (Span){start, scanner->at},
                           "is too long a name; expected at most 12 characters");
}

/* A ring's last point may go without a number, since it is the first again. */
static bool read_numbers(Scanner *scanner, const Shape *shape, Number *numbers) {
    size_t count = 0;
    for (; count <= shape->count && scanner_peek(scanner); count++) {
        if (!scan_lone_number(scanner, &numbers[count]))
            return false;
        scanner_accept(scanner, ",");
    }
    if (count && count + 1 == shape->count && vector_equal(shape->points[0], shape->points[count]))
        numbers[count++] = numbers[0];
    return count == shape->count ||
           scanner_fail(scanner, "too %s numbers; expected %zu, one for each vertex",
                        count < shape->count ? "few" : "many", shape->count);
}

bool read_values(Scanner *scanner, Shape **shape) {
    Name name;
    if (!shape)
        return scanner_fail(scanner, "values with no shape; expected a triangle or polygon above "
                                     "them, on the same page if there are pages");
    if (!scan_value_name(scanner, &name))
        return false;
    if (shape_find_value(*shape, name.text) < (*shape)->value_count)
        return scanner_fail(scanner, "the shape has %s already; expected another name", name.text);
    if ((*shape)->value_count == VALUE_LIMIT)
        return scanner_fail(scanner, "too many values for one shape; expected at most %d names",
                            VALUE_LIMIT);
    scanner_accept(scanner, "=|:");
    Number *numbers = arena_new(scanner->numerals->arena, (*shape)->count + 1, sizeof *numbers);
    if (!read_numbers(scanner, *shape, numbers))
        return false;
    shape_replace(shape, shape_with_value(*shape, name, numbers));
    return true;
}

Shape *scene_parse_values(const Shape *shape, const char *text, Buffer *error) {
    Shape *copy = shape_new(shape->written, shape->points, shape->count);
    shape_set_names(copy, shape->names);
    Arena arena = {0};
    Numerals numerals = {.arena = &arena};
    for (size_t length; copy && *text; text += length + (text[length] == ';')) {
        length = strcspn(text, ";");
        Scanner scanner = {text, text + length, error, &numerals, NULL};
        if (scanner_peek(&scanner) && !read_values(&scanner, &copy))
            shape_replace(&copy, NULL);
    }
    arena_free(&arena);
    return copy;
}
