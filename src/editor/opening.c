#include "editor/opening.h"

#include "base/memory.h"
#include "course/marking.h"
#include "course/study.h"
#include "editor/cameras.h"
#include "editor/files.h"
#include "editor/focus.h"
#include "editor/selection.h"

#include <stdlib.h>
#include <string.h>

/* A little under 128 MiB, since one more revision is made before the oldest goes. */
enum { DOCUMENT_LIMIT = 100, UNDO_BYTES = 120 << 20 };

static void reset_exhibits(Editor *editor) {
    for (size_t i = 0; EXHIBITS[i]; i++)
        memset(editor->exhibit_states[i], 0, EXHIBITS[i]->state_size);
}

void document_show(Editor *editor, Document *document) {
    document->display.pointer = editor->display ? editor->display->pointer : NOWHERE;
    document->display.step = 0;
    document->display.hot = (Handle){0};
    editor->document = document;
    editor->display = &document->display;
    editor->own = document_is_built_in(document) ? editor->own : document;
    editor->shell.scrolls[SCROLL_PANEL] = 0;
    editor->shell.scrolls[SCROLL_LIST] = -1;
    editor->pause.due = NEVER;
    editor->shell.answer = (Field){0};
    arena_free(&editor->key_memory);
    editor->shell.key = (AnswerKey){.arena = &editor->key_memory, .form = FORM_CHOICE};
    if (scene_is_guided(&document->opened))
        key_find(&editor->key_memory, display_page(editor->display), &document->opened,
                 &editor->shell.key);
    editor->shell.is_answering = editor->shell.key.form != FORM_CHOICE;
    reset_exhibits(editor);
    selection_set(editor, (Handle){0});
    hover_keep(editor);
}

/* As its file says. */
static void show_afresh(Editor *editor, Document *document) {
    Display *display = &document->display;
    display->setup = document->opened.setup;
    display->is_probe_placed = document->opened.probe != NULL;
    probe_show(display, document->opened.probe);
    display->goals_met = 0;
    if (display->setup.view == HOME_VIEW &&
        (scene_is_spatial(&display->scene) || scene_has_triangle_in_space(&display->scene)))
        display->setup.view = ORBITING_VIEW;
    document_show(editor, document);
    /* The focus needs the home view's camera to place P by, and another's camera needs the focus.
     */
    cameras_reset(editor);
    focus_mend(editor);
    if (display->setup.view != HOME_VIEW)
        cameras_fit(editor);
    editor_arrange(editor);
    hover_keep(editor);
}

static void begin_page(Editor *editor, Document *document, size_t page) {
    Display *display = &document->display;
    display->study = (Study){
        .page = page, .pages_done = display->study.pages_done, .round = display->study.round};
    scene_free(&document->opened);
    scene_free(&display->scene);
    history_free(&document->history);
    document->opened = study_figure(&document->saved, &display->study);
    display->scene = scene_copy(&document->opened);
    history_push(&document->history, &display->scene, display->scene.probe);
    show_afresh(editor, document);
}

void document_begin_page(Editor *editor, size_t page) {
    begin_page(editor, editor->document, page);
}

/* So that practice is not the same in every run. */
static uint64_t round_seed(const Editor *editor) {
    const char *run = editor->host.run_name;
    return editor->host.private_folder && run ? bytes_hash(run, strlen(run)) : 0;
}

static void close_document(Editor *editor, Document **link) {
    Document *closed = *link;
    *link = closed->older;
    for (Document *document = editor->newest; document; document = document->older) {
        document->before = document->before == closed ? NULL : document->before;
        document->after = document->after == closed ? NULL : document->after;
    }
    document_free(closed);
}

void documents_close(Editor *editor) {
    reset_exhibits(editor);
    while (editor->newest)
        close_document(editor, &editor->newest);
}

void documents_trim(Editor *editor) {
    size_t room = UNDO_BYTES - history_trim(&editor->document->history, UNDO_BYTES), age = 0;
    for (Document **link = &editor->newest; *link; age++) {
        Document *document = *link;
        const bool is_shown = document == editor->document;
        if (!is_shown && age < DOCUMENT_LIMIT && document->bytes <= room) {
            room -= document->bytes;
        } else if (!is_shown && document != editor->own && !document->display.lesson &&
                   !document->recovery && !document_holds_work(document)) {
            close_document(editor, link);
            continue;
        }
        room -= is_shown ? 0 : history_trim(&document->history, room);
        link = &document->older;
    }
}

static Document *open_document(Editor *editor, Scene scene, int lesson, int example) {
    Document *document = document_new(scene);
    document->display.lesson = lesson;
    document->display.example = example;
    document->before = lesson ? NULL : editor->document;
    document->older = editor->newest;
    editor->newest = document;
    document->display.study.round = round_seed(editor);
    if (scene_is_guided(&scene))
        begin_page(editor, document, 0);
    else
        show_afresh(editor, document);
    return document;
}

Document *open_scene(Editor *editor, Scene scene, int example) {
    return open_document(editor, scene, 0, example);
}

static bool open_file(Editor *editor, const Host *host, const char *path, int lesson,
                      Buffer *error) {
    Scene scene;
    uint64_t hash = 0;
    if (!scene_load(host, path, &scene, &hash, error))
        return false;
    /* Standard input is nowhere to save to. */
    char *own_path = strcmp(path, "-") != 0 ? memory_copy_text(path) : NULL;
    Document *document = open_document(editor, scene, lesson, 0);
    document->source = editor->host.identify_file(editor->host.context, path);
    document->path = own_path;
    document->file_hash = hash;
    return true;
}

bool document_open_file(Editor *editor, const char *path, Buffer *error) {
    return open_file(editor, &editor->host, path, 0, error);
}

bool document_open_recovered(Editor *editor, const char *path, Buffer *error) {
    Host exact = editor->host;
    exact.reads_doubles = false;
    return open_file(editor, &exact, path, 0, error);
}

bool document_open_lesson(Editor *editor, int number, Buffer *error) {
    const Course *course = &editor->shell.course;
    if (!course->folder)
        return open_document(editor, built_in_lesson(number, error), number, 0) != NULL;
    Buffer path = {0};
    buffer_format(&path, "%s%s", course->folder, course->lessons[number - 1].file);
    const bool opens = open_file(editor, &editor->host, path.bytes, number, error);
    buffer_free(&path);
    return opens;
}

void document_reset(Editor *editor) {
    scene_free(&editor->display->scene);
    editor->display->scene = scene_copy(&editor->document->opened);
    editor_commit(editor);
    show_afresh(editor, editor->document);
}

void document_undo(Editor *editor, bool backwards) {
    Document *document = editor->document;
    History *history = &document->history;
    if (history->cursor == (backwards ? 0 : history->count - 1)) {
        if (backwards)
            document->before->after = document;
        document_show(editor, backwards ? document->before : document->after);
        return;
    }
    const Scene *from = &history_current(history)->scene;
    history->cursor = backwards ? history->cursor - 1 : history->cursor + 1;
    const Revision *to = history_current(history);
    document->needs_keeping = true;
    editor_revert(editor);
    if (!shapes_equal(to->scene.probe, from->probe)) {
        const bool is_pinned = backwards ? to->is_pinned : to->scene.probe != NULL;
        const bool is_remembered = backwards && to->probe && (is_pinned || to->scene.probe);
        probe_show(editor->display, is_remembered ? to->probe : to->scene.probe);
        editor->display->setup.pinned = is_pinned;
    }
    cameras_follow_history(editor);
}
