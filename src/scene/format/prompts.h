/* What is typed at a prompt: one statement, with or without its keyword. A failure's cause is
 * appended to `error`. */
#ifndef SCENE_FORMAT_PROMPTS_H
#define SCENE_FORMAT_PROMPTS_H

#include "scene/scene.h"

/* Returns how many coordinates it has, or 0. */
int scene_parse_point(const char *text, hp_vec3 *point, Buffer *error);
/* Whether it is a line's statement, an equation or two points. */
bool scene_text_is_line(const char *text);
bool scene_parse_line(const char *text, hp_line *line, const char **remark, Buffer *error);
bool scene_parse_plane(const char *text, hp_plane *plane, Buffer *error);

#endif
