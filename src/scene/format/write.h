/* Scene to text, with decimals that read back exactly. */
#ifndef SCENE_FORMAT_WRITE_H
#define SCENE_FORMAT_WRITE_H

#include "scene/format/options.h"

void scene_write(const Vocabulary *vocabulary, const Scene *scene, Buffer *text);

#endif
