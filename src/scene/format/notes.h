/* The inside of Notes, for the files that read and write scenes.
 *
 * To keep comments in their places, the notes hold the file's text with a gap, a slot, where each
 * statement that can be edited stood. Saving fills the slots from the scene as it is then. */
#ifndef SCENE_FORMAT_NOTES_H
#define SCENE_FORMAT_NOTES_H

#include "base/buffer.h"
#include "scene/scene.h"

enum { FORMAT_VERSION = 1 };

/* In the order in which they are written when the file had no slot for them. */
typedef enum {
    SLOT_VERSION,
    SLOT_VIEW,
    SLOT_TOPIC,
    SLOT_RULE,
    SLOT_PINNED,
    SLOT_Y_DOWN,
    SLOT_HIDDEN,
    SLOT_FLOAT,
    SLOT_EPSILON,
    SLOT_TILT,
    SLOT_FOCUS,
    SLOT_FRAME,
    SLOT_VIEWPOINT,
    SLOT_SHAPE,
    SLOT_CUTTER,
    SLOT_PROBE,
    SLOT_KINDS
} SlotKind;

typedef struct {
    SlotKind kind;
    size_t line;      /* in the file; a shape remembers it too */
    size_t offset;    /* in the frame */
    bool has_comment; /* the frame goes on with the statement's trailing comment */
} Slot;

struct Notes {
    size_t references;
    Buffer title, text, task, explanation, labels[LESSON_GOAL_LIMIT];
    Lesson lesson; /* its strings are the buffers above */
    Buffer frame;  /* the text around the slots */
    Slot *slots;
    size_t slot_count, slot_capacity;
    size_t last_line[SLOT_KINDS]; /* of the last slot of each kind, or 0 */
};

#endif
