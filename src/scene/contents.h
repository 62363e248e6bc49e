/* What a scene holds, in a few words. */
#ifndef SCENE_CONTENTS_H
#define SCENE_CONTENTS_H

#include "scene/scene.h"

/* What it holds: "a 2D triangle, 2 lines and a probe". */
Phrase scene_contents(const Scene *scene, bool with_probe);
/* What became of names that are not shown as written: sentences with a space before each, or "". */
Phrase scene_names_remark(const Scene *scene);

#endif
