#include "editor/browser.h"

#include "base/memory.h"
#include "course/study.h"
#include "editor/courses.h"
#include "editor/link.h"
#include "editor/opening.h"
#include "editor/preferences.h"
#include "editor/saving.h"
#include "editor/studying.h"
#include "scene/format/read.h"
#include "scene/format/write.h"
#include "shell/entries.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

const char *browser_lesson_name(const Editor *editor) {
    const Course *course = &editor->shell.course;
    const int number = editor->display->lesson;
    return number && !course->folder ? course->lessons[number - 1].name : "";
}

static void hand_over(Editor *editor, LinkKind kind, const char *fragment, Buffer *error) {
    const Host *host = &editor->host;
    Buffer link = {0};
    buffer_format(&link, "%s#%s", host->browser->address, fragment);
    host->copy_text(host->context, link.bytes);
    host->browser->show_fragment(host->context, fragment);
    buffer_free(&link);
    if (strncmp(host->browser->address, "http", strlen("http")) == 0)
        editor_say(editor, "Copied a link to this %s.", kind == LINK_LESSON ? "lesson" : "scene");
    else
        buffer_add(error, "Copied, but this page is a local file, so its link is of no use to "
                          "others. Put the page on a web site, and copy the link there.");
}

void browser_copy_link(Editor *editor) {
    const Document *document = editor->document;
    const char *lesson = browser_lesson_name(editor);
    const LinkKind kind = *lesson && !document_holds_work(document) ? LINK_LESSON : LINK_SCENE;
    const Vocabulary vocabulary = table_vocabulary();
    Scene scene = document_scene(document);
    /* The link shows the P that its sender sees, pinned or not. */
    if (scene.probe && editor->display->probe && !scene_is_guided(&scene))
        scene.probe = editor->display->probe;
    Buffer contents = {0}, fragment = {0}, error = {0};
    if (kind == LINK_LESSON)
        buffer_add(&contents, lesson);
    else
        scene_write(&vocabulary, &scene, &contents);
    if (link_write(kind, &contents, &fragment, &error))
        hand_over(editor, kind, fragment.bytes, &error);
    editor_complain(editor, &error);
    buffer_free(&contents);
    buffer_free(&fragment);
}

static void open_linked_scene(Editor *editor, const Buffer *text, Buffer *error) {
    const Vocabulary vocabulary = table_vocabulary();
    const bool leaves_work = document_holds_work(editor->own);
    Scene scene;
    if (!scene_parse(&vocabulary, "The link's scene", buffer_text(text), text->length, &scene,
                     error))
        return;
    /* The link's scene becomes the user's own, so Undo must lead to their work and to no lesson. */
    if (leaves_work)
        document_show(editor, editor->own);
    open_scene(editor, scene, 0)->file_hash = bytes_hash(buffer_text(text), text->length);
    if (leaves_work)
        editor_say(editor, "Opened the link. Undo leads back to your own scene.");
}

/* A teacher's course stays in use until the name is known to be good. */
static int find_built_in(const Course *in_use, const char *name) {
    if (!in_use->folder)
        return course_find(in_use, name);
    Course built_in = course_built_in();
    const int number = course_find(&built_in, name);
    course_free(&built_in);
    return number;
}

static void open_linked_lesson(Editor *editor, const char *name, Buffer *error) {
    const int number = find_built_in(&editor->shell.course, name);
    if (!number) {
        buffer_format(error, "The link asks for the lesson \"%.40s\", and there is none.", name);
        return;
    }
    if (editor->shell.course.folder)
        course_use_built_in(editor);
    course_open_lesson(editor, number, AT_LAST_PLACE);
}

void browser_open_link(Editor *editor, const char *fragment) {
    Buffer contents = {0}, error = {0};
    const LinkKind kind = link_read(fragment, &contents, &error);
    editor_clear_notice(editor);
    editor->shell.overlay = OVERLAY_NONE;
    if (kind == LINK_SCENE)
        open_linked_scene(editor, &contents, &error);
    else if (kind == LINK_LESSON)
        open_linked_lesson(editor, buffer_text(&contents), &error);
    editor_complain(editor, &error);
    buffer_free(&contents);
}

/* "PAGE PAGES-DONE". A finished lesson starts again, as it does in a course. */
static void go_to_place(Editor *editor, const char *text) {
    const size_t count = scene_lesson(&editor->display->scene)->page_count;
    const unsigned all = (1u << count) - 1;
    char *rest;
    const size_t page = strtoul(text, &rest, 10);
    const unsigned done = (unsigned)strtoul(rest, NULL, 10) & all;
    if (page >= count || done == all)
        return;
    editor->display->study.pages_done = done;
    study_turn_to(editor, page, 1);
    study_follow(editor);
}

void browser_follow_place(Editor *editor) {
    Document *document = editor->document;
    const Display *display = editor->display;
    if (!editor->host.browser || !document->file_hash || display->lesson ||
        !scene_is_guided(&display->scene) || lesson_has_exercises(scene_lesson(&display->scene)) ||
        editor->shell.is_presenting)
        return;
    const Phrase name = phrase_of("place-%016" PRIx64, document->file_hash);
    Buffer text = {0};
    if (!*document->place.text && private_read(editor, name.text, &text))
        go_to_place(editor, buffer_text(&text));
    const Phrase place = phrase_of("%zu %u", display->study.page, display->study.pages_done);
    if (*document->place.text && strcmp(place.text, document->place.text) != 0) {
        buffer_clear(&text);
        buffer_add(&text, place.text);
        private_write(editor, name.text, &text);
    }
    document->place = place;
    buffer_free(&text);
}

const char *browser_path_to_reopen(const Editor *editor) {
    if (editor->display->lesson && editor->shell.course.folder)
        return editor->shell.course.folder;
    return editor->own->recovery ? NULL : editor->own->path;
}

static bool is_shortcut(const Editor *editor, int key, unsigned modifiers) {
    Entry entries[ENTRY_LIMIT];
    for (int i = entries_list(&editor->shell, editor->display, entries); i-- > 0;)
        if (entry_has_key(&entries[i], key, modifiers))
            return true;
    return false;
}

bool browser_takes_key(const Editor *editor, int key, unsigned modifiers) {
    if (!(modifiers & (CTRL | ALT)))
        return true;
    /* A browser hands over the clipboard only for a paste of its own. */
    if (key == 'v')
        return false;
    /* Unless they move a selection, Alt+← and Cmd+← are Back. */
    if (!point_equal(arrow_direction(key), (Point){0, 0}))
        return editor->display->selected.kind != HANDLE_NONE;
    return (key == 'a' && modifiers == CTRL) || is_shortcut(editor, key, modifiers);
}
