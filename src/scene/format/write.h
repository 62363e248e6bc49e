/* Scene to text, with numbers that read back exactly. */
#ifndef SCENE_FORMAT_WRITE_H
#define SCENE_FORMAT_WRITE_H

#include "scene/scene.h"

void scene_write(const Vocabulary *vocabulary, const Scene *scene, Buffer *text);
/* A guided lesson's file, but with that page beginning as `figure`, which was made from it. */
void scene_write_with_figure(const Vocabulary *vocabulary, const Scene *file, size_t page,
                             const Scene *figure, Buffer *text);
/* Whether its text, and `spare` bytes more, is within SCENE_BYTE_LIMIT. This is cheap, since only a
 * scene that might be too long is written out. */
bool scene_fits_file(const Vocabulary *vocabulary, const Scene *scene, size_t spare);

/* "(0, 0) (1/3, 0.5)" */
void write_points(const Vector *points, size_t count, bool spatial, Buffer *text);
/* The whole statement, without its newline. */
void write_shape(const Shape *shape, Buffer *text);
/* "u 0 1 0", for the shape's value with that index. */
void write_values(const Shape *shape, size_t index, Buffer *text);
/* The numbers that it was given by, without its keyword. */
void write_half_space(const HalfSpace *half_space, Buffer *text);

/* These two are for the reader, when it cannot keep a page's statement as it was typed. */

/* The change's latest statement, if that is a shape, a line, a plane or a probe. */
void write_last_statement(const Scene *change, Buffer *text);
/* A goal, up to its colon. */
void write_conditions(const Goal *goal, Buffer *text);

#endif
