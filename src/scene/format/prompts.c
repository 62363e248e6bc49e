#include "scene/format/prompts.h"

#include "scene/format/equation.h"
#include "scene/format/extent.h"

#include <string.h>

/* Past the word for the thing that the prompt asks for, as in POINT (1 2). */
static Scanner start_of_prompt(const char *text, Thing wanted, Buffer *error) {
    const Scanner whole = {text, text + strlen(text), error};
    Scanner rest = whole;
    Thing thing = wanted;
    return !is_bare_thing(whole) && take_thing_word(&rest, &thing) && thing == wanted ? rest
                                                                                      : whole;
}

/* A prompt has no comments, so there a # is one more thing left over. */
static bool scan_end_of_prompt(Scanner *scanner) {
    return scan_end(scanner) && (scanner->at == scanner->end ||
                                 scanner_fail(scanner, "found \"#\"; expected nothing more"));
}

int scene_parse_point(const char *text, hp_vec3 *point, Buffer *error) {
    Scanner scanner = start_of_prompt(text, THING_PROBE, error);
    Shape *shape = read_points(&scanner, "text", 1);
    const int coordinates = !shape || !scan_end_of_prompt(&scanner) ? 0 : shape->spatial ? 3 : 2;
    if (coordinates)
        *point = shape->points[0];
    shape_release(shape);
    return coordinates;
}

bool scene_text_is_line(const char *text) {
    Buffer ignored = {0};
    Scanner scanner = start_of_prompt(text, THING_LINE, &ignored);
    Thing thing = THING_PROBE;
    /* At a prompt, 1,5 2,5 is more likely one point with decimal commas. */
    const bool is_line =
        scanner.at > text || sees_equation(scanner) ||
        (strpbrk(text, "([{") && identify_thing(&scanner, &thing) && thing == THING_LINE);
    buffer_free(&ignored);
    return is_line;
}

bool scene_parse_line(const char *text, hp_line *line, const char **remark, Buffer *error) {
    Scanner scanner = start_of_prompt(text, THING_LINE, error);
    Cutter cutter = {0};
    if (!read_line(&scanner, &cutter, remark) || !scan_end_of_prompt(&scanner))
        return false;
    *line = cutter.line;
    return true;
}

bool scene_parse_plane(const char *text, hp_plane *plane, Buffer *error) {
    Scanner scanner = start_of_prompt(text, THING_PLANE, error);
    Cutter cutter;
    if (!read_plane(&scanner, &cutter) || !scan_end_of_prompt(&scanner))
        return false;
    *plane = cutter.plane;
    return true;
}
