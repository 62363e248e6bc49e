/* The answer key of a scene, for people and for programs. README.md describes both. */
#ifndef EXPLAIN_REPORT_H
#define EXPLAIN_REPORT_H

#include "base/text.h"
#include "explain/pixels.h"

#include <stdio.h>

/* These write each part as soon as it is worked out, so a long report needs little memory.
 * `pixels` is NULL unless they are to be listed. */
void report_print_text(const Scene *scene, const char *name, const PixelFacts *pixels, FILE *file);
/* One line, with its newline. */
void report_print_json(const Scene *scene, const char *name, const PixelFacts *pixels, FILE *file);

/* The same without pixels, added to a buffer. */
void report_write_text(const Scene *scene, const char *name, Buffer *out);
void report_write_json(const Scene *scene, const char *name, Buffer *out);
/* The part of the text that answers one question about the first shape, which must be convex: its
 * clip, or else its split, or with no line its test against P. */
void report_write_working(const Scene *scene, bool clips, Buffer *out);

/* Any bytes, as a JSON string with its quotes. */
void json_write_string(const char *text, Buffer *out);

#endif
