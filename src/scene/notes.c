#include "scene/notes.h"

#include "base/memory.h"

#include <stdlib.h>

Notes *notes_new(void) {
    Notes *notes = memory_new(1, sizeof *notes);
    notes->references = 1;
    return notes;
}

size_t notes_line_of(const Notes *notes, Slot slot) {
    for (size_t i = 0; notes && i < notes->slot_count; i++)
        if (notes->slots[i].kind == slot.kind && notes->slots[i].option == slot.option)
            return notes->slots[i].line;
    return 0;
}

static void free_page(Page *page) {
    Buffer *const words[] = {&page->text,        &page->task,  &page->hint,
                             &page->explanation, &page->recap, &page->question.words};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        buffer_free(words[i]);
    for (size_t i = 0; i < page->goal_count; i++)
        buffer_free(&page->goals[i].label);
    for (size_t i = 0; i < page->question.choice_count; i++) {
        buffer_free(&page->question.choices[i].label);
        buffer_free(&page->question.choices[i].reply);
    }
}

void notes_free(Notes *notes) {
    buffer_free(&notes->title);
    buffer_free(&notes->lesson.chapter);
    for (size_t i = 0; i < notes->lesson.page_count; i++)
        free_page(&notes->lesson.pages[i]);
    free(notes->lesson.pages);
    arena_free(&notes->lesson.digits);
    buffer_free(&notes->kept);
    free(notes->slots);
    free(notes);
}
