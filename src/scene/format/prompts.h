/* What is typed at a prompt: one statement, with or without its keyword. A failure's cause is
 * appended to `error`, and the digits of long numbers go into the arena. */
#ifndef SCENE_FORMAT_PROMPTS_H
#define SCENE_FORMAT_PROMPTS_H

#include "scene/scene.h"

/* Returns how many coordinates it has, or 0. */
int scene_parse_point(Arena *arena, const char *text, Vector *point, Buffer *error);
/* Whether it is a line's statement, an equation or two points. */
bool scene_text_is_line(const char *text);
bool scene_parse_line(Arena *arena, const char *text, HalfSpace *line, Buffer *error);
bool scene_parse_plane(Arena *arena, const char *text, HalfSpace *plane, Buffer *error);

#endif
