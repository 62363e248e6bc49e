/* Documents, their undo histories, and the rule for what of a document is saved.
 *
 * An edit changes the display's scene and is then committed, which copies that scene into the
 * history. A copy is cheap, since shapes are shared by counting references. Undo moves a cursor and
 * copies the scene there back to the display. */
#include "editor/document.h"

#include "base/memory.h"
#include "editor/files.h"
#include "editor/focus.h"
#include "exhibits/table.h"
#include "scene/window.h"

#include <stdlib.h>
#include <string.h>

/* UNDO_BYTES is a little under 128 MiB, since one more revision is made before the oldest goes. */
enum { HISTORY_DEPTH = 500, DOCUMENT_LIMIT = 100, UNDO_BYTES = 120 << 20 };

/* ---- The history ---- */

static void revision_free(Revision *revision) {
    scene_free(&revision->scene);
    shape_release(revision->probe);
}

static void history_free(History *history) {
    while (history->count > 0)
        revision_free(&history->revisions[--history->count]);
    free(history->revisions);
    *history = (History){0};
}

/* Copies the scene that follows `last`, and works out the memory that only `last` holds. That is
 * the shapes whose counts of references the copy did not raise. */
static Scene copy_successor(Revision *last, const Scene *scene) {
    const Scene *old = &last->scene;
    size_t *references = memory_new(old->shape_count, sizeof *references);
    for (size_t i = 0; i < old->shape_count; i++)
        references[i] = old->shapes[i]->references;
    const Scene copy = scene_copy(scene);
    last->bytes = sizeof *last + old->digits.bytes + old->shape_count * sizeof(Shape *);
    for (size_t i = 0; i < old->shape_count; i++)
        if (old->shapes[i]->references == references[i])
            last->bytes += shape_bytes(old->shapes[i]);
    free(references);
    return copy;
}

/* Forgets what could have been redone. */
static void history_push(History *history, const Scene *scene, Shape *probe) {
    while (history->count > history->cursor + 1)
        revision_free(&history->revisions[--history->count]);
    const Scene copy = history->count ? copy_successor(&history->revisions[history->cursor], scene)
                                      : scene_copy(scene);
    history->revisions = memory_reserve(history->revisions, &history->capacity, history->count + 1,
                                        sizeof(Revision));
    history->cursor = history->count++;
    history->revisions[history->cursor] = (Revision){.scene = copy, .probe = shape_share(probe)};
}

/* Forgets the oldest steps, and then the newest undone ones, until they take at most `room` bytes.
 * Returns what they take. */
static size_t history_trim(History *history, size_t room) {
    size_t bytes = 0;
    for (size_t i = 0; i + 1 < history->count; i++)
        bytes += history->revisions[i].bytes;
    for (; history->cursor > 0 && (bytes > room || history->count > HISTORY_DEPTH + 1);
         history->cursor--) {
        bytes -= history->revisions[0].bytes;
        revision_free(&history->revisions[0]);
        memmove(history->revisions, history->revisions + 1, --history->count * sizeof(Revision));
    }
    while (bytes > room) {
        revision_free(&history->revisions[--history->count]);
        bytes -= history->revisions[history->count - 1].bytes;
    }
    return bytes;
}

/* ---- Editing ---- */

void document_revert(Document *document) {
    scene_free(&document->display.scene);
    document->display.scene = scene_copy(&document_revision(document)->scene);
}

bool document_commit(Document *document) {
    Display *display = &document->display;
    if (scene_same_geometry(&display->scene, &document_revision(document)->scene))
        return true;
    if (!scene_can_be_saved(&display->scene)) {
        document_revert(document);
        probe_show(display, document_revision(document)->probe);
        return false;
    }
    history_push(&document->history, &display->scene, display->probe);
    document->after = NULL;
    document->needs_autosave = true;
    return true;
}

void document_note_probe(Document *document) {
    const Display *display = &document->display;
    Revision *revision = document_revision(document);
    document->needs_autosave |=
        revision->is_pinned != display->setup.pinned ||
        (revision->is_pinned && !shapes_equal(revision->probe, display->probe));
    shape_replace(&revision->probe, shape_share(display->probe));
    revision->is_pinned = display->setup.pinned;
    OpenTabs *tabs = &revision->tabs;
    memcpy(tabs->topics, display->setup.topics, sizeof tabs->topics);
    memcpy(tabs->borrowed_topics, display->borrowed_topics, sizeof tabs->borrowed_topics);
    if (!revision->is_noted && document->history.cursor > 0)
        revision->opened_tab = memcmp(tabs, &revision[-1].tabs, sizeof *tabs) != 0;
    revision->is_noted = true;
}

bool document_travel(Document *document, int by) {
    History *history = &document->history;
    if (history->cursor == (by < 0 ? 0 : history->count - 1))
        return false;
    const Revision *from = document_revision(document);
    history->cursor += (size_t)by;
    const Revision *to = document_revision(document);
    document->needs_autosave = true;
    document_revert(document);
    if ((by < 0 ? from : to)->opened_tab) {
        memcpy(document->display.setup.topics, to->tabs.topics, sizeof to->tabs.topics);
        memcpy(document->display.borrowed_topics, to->tabs.borrowed_topics,
               sizeof to->tabs.borrowed_topics);
    }
    /* If the edit moved P, Undo shows P as it was just before, and Redo pins it again. */
    if (!shapes_equal(to->scene.probe, from->scene.probe)) {
        const bool is_pinned = by < 0 ? to->is_pinned : to->scene.probe != NULL;
        const bool is_remembered = by < 0 && to->probe && (is_pinned || to->scene.probe);
        probe_show(&document->display, is_remembered ? to->probe : to->scene.probe);
        document->display.setup.pinned = is_pinned;
    }
    return true;
}

void document_restart(Document *document, Scene scene) {
    scene_free(&document->opened);
    document->opened = scene;
    history_free(&document->history);
    history_push(&document->history, &scene, scene.probe);
    document_revert(document);
}

const char *edit_result_text(EditResult result) {
    switch (result) {
    case EDIT_DONE: break;
    case EDIT_NOTHING_TO_CUT: return "Nothing is cut in two, so there is no cut to keep.";
    case EDIT_TOO_MANY_POINTS: return "Declined: a scene holds at most 100,000 points.";
    case EDIT_TOO_MANY_LINES: return "Declined: a scene holds at most 16 lines and planes.";
    case EDIT_NO_DIRECTION: return "Declined: Q and R must be different points.";
    case EDIT_SPOILS_WINDOW: return "A window stays convex, and cannot turn inside out.";
    case EDIT_OUT_OF_RANGE: return "Declined: a number would be too large or too small to save.";
    case EDIT_TOO_LONG: return "Declined: a number would be longer than 1,000 characters.";
    }
    return "";
}

/* ---- What is saved ---- */

/* P as it is on the screen, pinned or not. A drag counts only once it has ended. */
static Shape *probe_at_rest(const Document *document) {
    return document->display.dragging ? document_revision(document)->probe
                                      : document->display.probe;
}

Scene document_contents(const Document *document) {
    /* A guided lesson shows one page at a time, so only its file has the whole of it. */
    if (scene_is_guided(&document->saved))
        return document->saved;
    Display reopened = document->display;
    Scene scene = document_revision(document)->scene;
    scene.setup = reopened.setup;
    /* A pointer that passes over a scene with no P, and no use for one, does not give it one. */
    if (scene.setup.pinned || scene.probe || document->saved.probe ||
        display_exhibit(&reopened)->uses_probe)
        scene.probe = probe_at_rest(document);
    reopened.probe = scene.probe;
    /* The file need not say what would be so anyway: that a P in space is pinned, or which shape
     * is in focus. */
    scene.setup.pinned &= !probe_has_z(&scene) || document->opened.setup.pinned;
    if (scene.setup.focus == focus_default(&reopened))
        scene.setup.focus = 0;
    /* A first tab needs no naming, unless a window would open the scene on another. */
    if (!scene.setup.topics[0] && scene_opens_on_clip(&scene)) {
        const Tabs tabs = table_tabs(&reopened);
        scene.setup.topics[0] = tabs.topics[tabs.shown].word;
    }
    return scene;
}

bool document_has_unkept_figure(const Document *document) {
    const Display *display = &document->display;
    if (!scene_is_guided(&document->saved) || display->lesson || document->has_place ||
        display_page(display)->exercise)
        return false;
    Scene begun = page_scene(&document->saved, display->study.page);
    const bool is_moved = !scene_same_geometry(&begun, &document_revision(document)->scene);
    scene_free(&begun);
    return is_moved;
}

bool document_is_unsaved(const Document *document) {
    if (document->is_restored || scene_is_guided(&document->saved))
        return document->is_restored || document_has_unkept_figure(document);
    const Display *display = &document->display;
    Scene scene = document_revision(document)->scene;
    scene.probe = probe_at_rest(document);
    /* The place of a P is work only if the user has chosen it. */
    if (scene.probe && !(display->setup.pinned && display->is_probe_placed))
        scene.probe = document->saved.probe;
    return !scene_same_geometry(&scene, &document->saved);
}

bool document_holds_work(const Document *document) {
    return document->is_downloaded || document_is_unsaved(document);
}

bool document_is_built_in(const Document *document) {
    return document->display.lesson || document->display.example;
}

bool document_is_anothers_lesson(const Document *document) {
    return scene_lesson(&document->opened) && !document->is_authored;
}

/* ---- The list of open documents ---- */

Document *documents_add(Documents *documents, Scene scene) {
    Document *document = memory_new(1, sizeof *document);
    document->saved = scene_copy(&scene);
    document_restart(document, scene);
    document->bytes = sizeof *document;
    if (scene.notes)
        document->bytes += 2 * scene.notes->kept.length + scene.notes->slot_capacity * sizeof(Slot);
    for (size_t i = 0; i < scene.shape_count; i++)
        document->bytes += shape_bytes(scene.shapes[i]) + 4 * sizeof(Shape *);
    document->older = documents->newest;
    documents->newest = document;
    return document;
}

/* `link` is the pointer to it in the list. */
static void close_document(Documents *documents, Document **link) {
    Document *closed = *link;
    *link = closed->older;
    for (Document *other = documents->newest; other; other = other->older) {
        other->before = other->before == closed ? NULL : other->before;
        other->after = other->after == closed ? NULL : other->after;
    }
    history_free(&closed->history);
    scene_free(&closed->display.scene);
    shape_release(closed->display.probe);
    shape_release(closed->display.stand_in);
    scene_free(&closed->opened);
    scene_free(&closed->saved);
    free(closed->path);
    free(closed->recovery);
    free(closed);
}

void documents_free(Documents *documents) {
    while (documents->newest)
        close_document(documents, &documents->newest);
}

/* The shown document is served first, and then the others from the newest. */
void documents_trim(Documents *documents) {
    size_t room = UNDO_BYTES - history_trim(&documents->shown->history, UNDO_BYTES), age = 0;
    for (Document **link = &documents->newest; *link; age++) {
        Document *document = *link;
        const bool is_shown = document == documents->shown;
        if (!is_shown && age < DOCUMENT_LIMIT && document->bytes <= room) {
            room -= document->bytes;
        } else if (!is_shown && document != documents->own && !document->display.lesson &&
                   !document->recovery && !document_holds_work(document)) {
            close_document(documents, link);
            continue;
        }
        room -= is_shown ? 0 : history_trim(&document->history, room);
        link = &document->older;
    }
}
