/* Reads a file, a paste, or what is typed at a prompt. ../README.md describes the format. */
#ifndef SCENE_FORMAT_READ_H
#define SCENE_FORMAT_READ_H

#include "scene/scene.h"

/* On failure this leaves `scene` alone and appends "NAME:LINE: what is wrong" to `error`. On
 * success it overwrites it without freeing it. */
bool scene_parse(const Vocabulary *vocabulary, const char *name, const char *text, size_t length,
                 Scene *scene, Buffer *error);
/* The same, but with `as_doubles` every number is read as its nearest double, for --doubles. */
bool scene_parse_as(const Vocabulary *vocabulary, const char *name, const char *text, size_t length,
                    bool as_doubles, Scene *scene, Buffer *error);

/* These read what is typed at a prompt: one statement, with or without its keyword. A failure's
 * cause is appended to `error`, and the digits of long numbers go into the arena. */

/* Returns how many coordinates the point has, or 0 on failure. */
int scene_parse_point(Arena *arena, const char *text, Vector *point, Buffer *error);
/* Whether it is a line's statement, an equation or two points. */
bool scene_text_is_line(const char *text);
bool scene_parse_line(Arena *arena, const char *text, HalfSpace *line, Buffer *error);
bool scene_parse_plane(Arena *arena, const char *text, HalfSpace *plane, Buffer *error);
/* Statements of values without their keyword, between semicolons. Returns a copy of the shape that
 * has just those, or NULL on failure. */
Shape *scene_parse_values(const Shape *shape, const char *text, Buffer *error);

#endif
