/* The answer key, for people and for programs. */
#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "base/buffer.h"
#include "scene/scene.h"

void report_write_text(const Scene *scene, const char *name, Buffer *out);
/* One line, with its newline. */
void report_write_json(const Scene *scene, const char *name, Buffer *out);

#endif
