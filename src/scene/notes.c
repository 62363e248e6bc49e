#include "scene/notes.h"

#include <stdlib.h>

size_t notes_line_of(const Notes *notes, Slot slot) {
    for (size_t i = 0; notes && i < notes->slot_count; i++)
        if (notes->slots[i].kind == slot.kind && notes->slots[i].option == slot.option)
            return notes->slots[i].line;
    return 0;
}

void notes_release(Notes *notes) {
    if (!notes || --notes->references > 0)
        return;
    buffer_free(&notes->title);
    buffer_free(&notes->text);
    buffer_free(&notes->task);
    buffer_free(&notes->explanation);
    for (size_t i = 0; i < LESSON_GOAL_LIMIT; i++)
        buffer_free(&notes->labels[i]);
    buffer_free(&notes->remarks);
    buffer_free(&notes->kept);
    free(notes->slots);
    free(notes);
}
