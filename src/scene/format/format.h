/* Scenes as text. assets/lessons/README.md describes the format. */
#ifndef SCENE_FORMAT_FORMAT_H
#define SCENE_FORMAT_FORMAT_H

#include "base/buffer.h"
#include "scene/scene.h"

/* On failure this leaves `scene` alone and appends "NAME:LINE: what is wrong" to `error`. On
 * success it overwrites it without freeing it. */
bool scene_parse(const char *name, const char *text, size_t length, Scene *scene, Buffer *error);

void scene_write(const Scene *scene, Buffer *text);

/* Coordinates typed at a prompt: "(x, y)" or "(x, y, z)", here with the brackets optional. Returns
 * how many there were, or 0 with the cause in `error`. */
int scene_parse_point(const char *text, hp_vec3 *point, Buffer *error);
/* A typed plane, as it stands after the keyword in a file. */
bool scene_parse_plane(const char *text, hp_plane *plane, Buffer *error);
/* The inverses, with decimals that read back exactly. */
void scene_write_point(hp_vec3 point, bool spatial, Buffer *text);
void scene_write_plane(const hp_plane *plane, Buffer *text);

#endif
