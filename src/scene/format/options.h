/* The `option` statement and the arguments of terms, most of whose words belong to the exhibits. */
#ifndef SCENE_FORMAT_OPTIONS_H
#define SCENE_FORMAT_OPTIONS_H

#include "scene/format/scanner.h"
#include "scene/scene.h"

/* The word of the option number `index`, or NULL after the last. */
const char *option_word(const Vocabulary *vocabulary, size_t index);
extern const char FOCUS_WORD[];

/* Also says which option it was. */
bool read_option(Scanner *scanner, const Vocabulary *vocabulary, Setup *setup, const char **word);
/* A goal's arguments are exact, and their long numbers are in the scanner's arena. All others only
 * name things or set up the picture, and are doubles. */
bool read_exact_arguments(Scanner *scanner, const Term *term, Number *values);
bool read_arguments(Scanner *scanner, const Term *term, double *values);
/* The term's word, and then its arguments. */
void write_exact_term(const Term *term, const Number *values, Buffer *text);
/* Writes nothing for an option that is not set. */
void write_option(const Vocabulary *vocabulary, const Scene *scene, const char *word, Buffer *text);

#endif
