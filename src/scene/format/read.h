/* Text to scene. ../README.md describes the format. */
#ifndef SCENE_FORMAT_READ_H
#define SCENE_FORMAT_READ_H

#include "scene/format/options.h"

/* On failure this leaves `scene` alone and appends "NAME:LINE: what is wrong" to `error`. On
 * success it overwrites it without freeing it. */
bool scene_parse(const Vocabulary *vocabulary, const char *name, const char *text, size_t length,
                 Scene *scene, Buffer *error);
/* The same, but with `as_doubles` every number is read as its nearest double, for --doubles. */
bool scene_parse_as(const Vocabulary *vocabulary, const char *name, const char *text, size_t length,
                    bool as_doubles, Scene *scene, Buffer *error);

#endif
