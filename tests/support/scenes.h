/* What the scene tests share. */
#ifndef TESTS_SCENE_SCENES_H
#define TESTS_SCENE_SCENES_H

#include "base/memory.h"
#include "editor/files.h"
#include "exhibits/table.h"
#include "scene/format/read.h"
#include "scene/format/write.h"
#include "support/check.h"
#include "support/random.h"
#include "support/scratch.h"

#define VOCABULARY ((const Vocabulary[]){table_vocabulary()})

/* The real files, and nothing else. */
extern const Host DISK;

/* These fail the test if the scene is refused. */
Scene parsed(const char *text);
Scene loaded(const char *path);
Scene fixture_that_saves_unchanged(const char *path);

/* For comparing what was read with a tidy text that gives none. */
void forget_names(Scene *scene);

void assert_text_refused(const char *text, const char *cause);
void assert_saves_as(const Scene *scene, const char *expected);
void assert_utf8(const char *text);

/* Any finite double, with plenty of short decimals and extremes. */
double random_double(Random *random);

#endif
