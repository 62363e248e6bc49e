/* Scenes and pictures to and from the host's files. On failure these append the cause to `error`.
 */
#ifndef EDITOR_FILES_H
#define EDITOR_FILES_H

#include "platform/host.h"
#include "scene/scene.h"

bool scene_load(const Host *host, const char *path, Scene *scene, Buffer *error);
/* Refuses to write a file that would be too large to open again. */
bool scene_save(const Host *host, const Scene *scene, const char *path, Buffer *error);

/* Whether the name ends in .png or .svg, in any letter case. */
bool picture_has_format(const char *path);
bool picture_write(const Host *host, const Canvas *canvas, const char *path, Buffer *error);

#endif
