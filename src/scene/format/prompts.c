#include "scene/format/prompts.h"

#include "scene/format/equation.h"
#include "scene/format/extent.h"

#include <string.h>

/* Past the word for the thing that the prompt asks for, as in POINT (1 2). */
static Scanner start_of_prompt(const char *text, Thing wanted, Numerals *numerals, Buffer *error) {
    const Scanner whole = {text, text + strlen(text), error, numerals};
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

int scene_parse_point(Arena *arena, const char *text, Vector *point, Buffer *error) {
    Numerals numerals = {.arena = arena};
    Scanner scanner = start_of_prompt(text, THING_PROBE, &numerals, error);
    Shape *shape = read_point(&scanner, "text");
    int coordinates = 0;
    if (shape && scan_end_of_prompt(&scanner)) {
        *point = vector_copy(arena, shape->points[0]);
        coordinates = shape->written.has_z ? 3 : 2;
    }
    shape_release(shape);
    return coordinates;
}

bool scene_text_is_line(const char *text) {
    Arena arena = {0};
    Numerals numerals = {.arena = &arena};
    Buffer ignored = {0};
    Scanner scanner = start_of_prompt(text, THING_LINE, &numerals, &ignored);
    Thing thing = THING_PROBE;
    /* At a prompt, 1,5 2,5 is more likely one point with decimal commas. */
    const bool is_line =
        scanner.at > text || sees_equation(scanner) ||
        (strpbrk(text, "([{") && identify_thing(&scanner, &thing) && thing == THING_LINE);
    buffer_free(&ignored);
    arena_free(&arena);
    return is_line;
}

static bool parse_half_space(Arena *arena, const char *text, Thing thing, HalfSpace *half_space,
                             Buffer *error) {
    Numerals numerals = {.arena = arena};
    Scanner scanner = start_of_prompt(text, thing, &numerals, error);
    HalfSpace read;
    if (!(thing == THING_LINE ? read_line(&scanner, &read) : read_plane(&scanner, &read)) ||
        !scan_end_of_prompt(&scanner))
        return false;
    *half_space = read;
    return true;
}

bool scene_parse_line(Arena *arena, const char *text, HalfSpace *line, Buffer *error) {
    return parse_half_space(arena, text, THING_LINE, line, error);
}

bool scene_parse_plane(Arena *arena, const char *text, HalfSpace *plane, Buffer *error) {
    return parse_half_space(arena, text, THING_PLANE, plane, error);
}
