/* What a file says in words: its title, lesson and comments. Never edited.
 *
 * To keep comments in their places, the notes hold the file's text with a gap, a slot, where each
 * statement that can be edited stood. Saving fills the slots from the scene as it is then. */
#ifndef SCENE_NOTES_H
#define SCENE_NOTES_H

#include "base/text.h"
#include "scene/lesson.h"

typedef enum {
    SLOT_VERSION,
    SLOT_VIEW,
    SLOT_OPTION,
    SLOT_SHAPE,
    SLOT_CUTTER,
    SLOT_PROBE,
    SLOT_CLAIM
} SlotKind;

typedef struct {
    SlotKind kind;
    const char *option; /* its word, for SLOT_OPTION and SLOT_CLAIM */
    size_t line;        /* in the file; a shape remembers it too */
    size_t offset;      /* in the kept text */
    bool has_comment;   /* the kept text goes on with the statement's trailing comment */
} Slot;

typedef struct {
    size_t references;
    Buffer title;
    Lesson lesson;
    Buffer kept; /* the text around the slots */
    Slot *slots;
    size_t slot_count, slot_capacity;
} Notes;

/* With one reference. */
Notes *notes_new(void);
/* The line of the first slot like `slot`, or 0. The notes may be NULL. */
size_t notes_line_of(const Notes *notes, Slot slot);
/* All but the scenes that its pages hold. */
void notes_free(Notes *notes);

#endif
