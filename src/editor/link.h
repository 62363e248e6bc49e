/* A scene or a lesson in the fragment of a page's address:
 *
 *     #lesson=NAME
 *     #scene=DATA.CHECK
 *
 * DATA is the scene's file in base64url. CHECK is its 32-bit FNV-1a in hex, since a link that was
 * cut short could otherwise open as a smaller scene. Links that have been sent must open for good.
 */
#ifndef EDITOR_LINK_H
#define EDITOR_LINK_H

#include "base/text.h"

#include <stdbool.h>

/* Of a scene's file. Its link then stays under 64 KiB, which every browser takes. */
enum { LINK_BYTE_LIMIT = 45000 };

typedef enum { LINK_NONE, LINK_LESSON, LINK_SCENE } LinkKind;

/* A fragment has no "#" here. `contents` are a lesson's name or a scene's file. */
bool link_write(LinkKind kind, const Buffer *contents, Buffer *fragment, Buffer *error);
/* LINK_NONE for an empty fragment, and for a faulty one, whose fault goes to `error`. */
LinkKind link_read(const char *fragment, Buffer *contents, Buffer *error);

#endif
