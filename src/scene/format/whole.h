/* What can be judged only when every statement has been read. */
#ifndef SCENE_FORMAT_WHOLE_H
#define SCENE_FORMAT_WHOLE_H

#include "scene/format/reader.h"

/* Completes the scene, or fails with the reader at the line of the fault. */
bool finish_scene(Reader *reader);

#endif
