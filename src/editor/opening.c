/* Showing a document. Each keeps its own scene, cameras and history. What the editor has only one
 * of, such as the exhibits' states and the answer's field, starts afresh with each change. */
#include "editor/opening.h"

#include "base/memory.h"
#include "course/marking.h"
#include "course/study.h"
#include "editor/files.h"
#include "editor/view.h"
#include "scene/contents.h"
#include "scene/frustum.h"

#include <string.h>

void show_document(Editor *editor, Document *document) {
    Display *display = &document->display;
    Shell *shell = &editor->shell;
    display->pointer = editor->display ? editor->display->pointer : NOWHERE;
    display->step = 0;
    selection_forget(display);
    editor->display = display;
    editor->documents.shown = document;
    if (!document_is_built_in(document))
        editor->documents.own = document;

    shell->scrolls[SCROLL_PANEL] = 0;
    shell->scrolls[SCROLL_LIST] = -1;
    shell->answer = (Field){0};
    arena_free(&editor->key_memory);
    shell->key = (AnswerKey){.arena = &editor->key_memory, .form = FORM_CHOICE};
    if (scene_is_guided(&document->opened))
        key_find(&editor->key_memory, display_page(display), &document->opened, &shell->key);
    shell->is_answering = shell->key.form != FORM_CHOICE;
    for (size_t i = 0; EXHIBITS[i]; i++)
        memset(editor->exhibits.states[i], 0, EXHIBITS[i]->state_size);
    editor->pointer.hover.pause_due = NEVER;
    hover_keep(&editor->pointer.hover, display);
}

/* With the view, the focus and P as its file has them. */
static void show_as_opened(Editor *editor, Document *document) {
    Display *display = &document->display;
    display->setup = document->opened.setup;
    display->is_probe_placed = document->opened.probe != NULL;
    probe_show(display, document->opened.probe);
    display->is_pinned_for_steps = false;
    display->goals_met = 0;
    if (display_is_overhead(display) &&
        (scene_is_spatial(&display->scene) || scene_has_triangle_in_space(&display->scene)))
        display->setup.view = scene_has_frustum(&display->scene) ? FRUSTUM_VIEW : spatial_view();
    show_document(editor, document);
    /* The order matters. Mending the focus places P on the overhead camera's grid, and the other
     * cameras are aimed at the focus. */
    view_reset(display);
    editor_arrange(editor);
    focus_mend(display);
    view_catch_up(display);
    editor_arrange(editor);
    hover_keep(&editor->pointer.hover, display);
}

static void begin_page(Document *document, size_t page) {
    Study *study = &document->display.study;
    *study = (Study){.page = page, .pages_done = study->pages_done, .round = study->round};
    document_restart(document, study_scene(&document->saved, study));
}

void open_page(Editor *editor, size_t page) {
    begin_page(editor->documents.shown, page);
    show_as_opened(editor, editor->documents.shown);
}

Document *open_scene(Editor *editor, Scene scene, int lesson, int example) {
    Document *document = documents_add(&editor->documents, scene);
    document->display.lesson = lesson;
    document->display.example = example;
    Document *left = editor->documents.shown;
    /* Examples that were only looked at are not steps for Undo to go back through. */
    if (example && left->display.example && left->history.count == 1)
        left = left->before;
    document->before = lesson ? NULL : left;
    /* Practice differs from run to run, but not where nothing is stored, as in an export. */
    const char *run = editor->host.run_name;
    if (editor->host.private_folder && run)
        document->display.study.round = bytes_hash(run, strlen(run));
    size_t first = 0;
    if (!study_pass_to_page(&document->saved, &document->display.study, 1, &first))
        first = 0;
    if (scene_is_guided(&document->saved))
        begin_page(document, first);
    show_as_opened(editor, document);
    return document;
}

bool open_file(Editor *editor, const Host *host, const char *path, int lesson, Buffer *error) {
    Scene scene;
    uint64_t hash = 0;
    if (!scene_load(host, path, &scene, &hash, error))
        return false;
    scene_open_rings(&scene);
    Document *document = open_scene(editor, scene, lesson, 0);
    document->source = host->identify_file(host->context, path);
    /* Standard input is nowhere to save to. */
    document->path = strcmp(path, "-") != 0 ? memory_copy_text(path) : NULL;
    document->file_hash = hash;
    const Scene *opened = &document->display.scene;
    const Phrase remark = scene_names_remark(opened);
    if (opened->notes->is_guessed || *remark.text)
        editor_say(editor, "Read as %s.%s", scene_contents(opened, true).text, remark.text);
    return true;
}

void open_sample(Editor *editor, Buffer *error) {
    open_scene(editor, asset_scene("scenes/opening", 0, error), 0, 0)->is_sample = true;
}

void reset_document(Editor *editor) {
    Document *document = editor->documents.shown;
    scene_free(&document->display.scene);
    document->display.scene = scene_copy(&document->opened);
    editor_commit(editor, EDIT_DONE);
    show_as_opened(editor, document);
}

void undo_or_redo(Editor *editor, int by) {
    Document *document = editor->documents.shown;
    const Revision *left = document_revision(document);
    if (document_travel(document, by)) {
        view_follow_flip(&document->display, &left->scene);
        view_fit_after_undo(&document->display);
    } else if (by < 0) {
        document->before->after = document;
        show_document(editor, document->before);
    } else {
        show_document(editor, document->after);
    }
}
