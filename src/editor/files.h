/* Scenes, pictures and settings, to and from the host's files. On failure these append the cause to
 * `error`. */
#ifndef EDITOR_FILES_H
#define EDITOR_FILES_H

#include "platform/host.h"
#include "scene/scene.h"

/* These two also give the hash of the file's bytes, unless `hash` is NULL. */
bool scene_load(const Host *host, const char *path, Scene *scene, uint64_t *hash, Buffer *error);
/* Refuses to write a file that would be too large to open again. */
bool scene_save(const Host *host, const Scene *scene, const char *path, uint64_t *hash,
                Buffer *error);
/* Whether its file will stay within the limit, whatever options are saved with it. */
bool scene_can_be_saved(const Scene *scene);
/* False if it is gone, since then there is nothing to lose. */
bool file_has_changed(const Host *host, const char *path, uint64_t hash);

/* From the root, with no "." or ".." in it, so that one file has one name. */
void path_in_full(const Host *host, const char *path, Buffer *full);
bool path_ends_in(const char *path, const char *extension);
/* Scene text is written under no other name, so it never replaces a table or a picture. */
static inline bool path_is_scene(const char *path) {
    return path_ends_in(path, ".scene");
}
#define PICTURE_ENDINGS ".png or .svg, or .tex for TikZ"
#define PDF_ADVICE "For a PDF, \\input a .tex in LaTeX, or print an .svg from a browser."
/* The width in points at which a figure's labels come out about as large as a document's words. */
enum { TEX_FIGURE_WIDTH = 560 };

/* Whether the name has one of those endings, in any letter case. */
bool picture_has_format(const char *path);
bool picture_write(const Host *host, const Canvas *canvas, const char *path, Buffer *error);

/* Small files in the host's private folder, which fail in silence. Each setting has its own, so
 * that changing one never stores another that a flag set for this run. */
bool private_read(const Host *host, const char *name, Buffer *text);
bool private_write(const Host *host, const char *name, const char *text);

/* The files and courses that were last opened or saved: full paths, the newest first, each with a
 * NUL after it. A course's ends in a slash. */
void recent_read(const Host *host, Buffer *paths);
void recent_note(const Host *host, const char *path);

#endif
