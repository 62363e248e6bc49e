/* Saving, exporting, links, autosave and recovery.
 *
 * Autosave writes each document that holds unsaved work to the user's private folder, a second
 * after an edit, so that it outlives the program however that ends. Each run names its own files,
 * so two windows never touch each other's. Beside NAME.scene, NAME.origin has the hash and the path
 * of the file that the scene came from. A "stem" is the path of such a pair without extension. */
#include "editor/saving.h"

#include "base/memory.h"
#include "editor/files.h"
#include "editor/lessons.h"
#include "editor/link.h"
#include "editor/opening.h"
#include "editor/view.h"
#include "scene/format/read.h"
#include "scene/format/write.h"
#include "shell/shell.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* ---- Saving ---- */

bool save_document(Editor *editor, const char *path, Buffer *error) {
    Document *document = editor->documents.shown;
    const Scene scene = document_contents(document);
    if (!scene_save(&editor->host, &scene, path, &document->file_hash, error))
        return false;
    char *saved_path = memory_copy_text(path); /* first, since `path` may be the old one */
    /* Saved under another name, a lesson or an example becomes the user's own. */
    if (!document->path || strcmp(document->path, saved_path) != 0)
        document->display.lesson = document->display.example = 0;
    free(document->path);
    document->path = saved_path;
    document->is_authored = document->needs_autosave = true;
    document->is_restored = false;
    if (!document_is_built_in(document))
        editor->documents.own = document;
    if (!scene_is_guided(&document->saved)) {
        scene_free(&document->saved);
        document->saved = scene_copy(&document->display.scene);
    }
    recent_note(&editor->host, saved_path);
    editor_say(editor, "Saved %s", saved_path);
    return true;
}

Risk risk_of_saving(const Host *host, const Document *document) {
    /* A download replaces nothing. */
    if (host->browser)
        return RISK_NONE;
    if (file_has_changed(host, document->path, document->file_hash))
        return RISK_CHANGED_ON_DISK;
    if (host->reads_doubles && !document->is_authored)
        return RISK_TYPED_NUMBERS;
    return document_is_anothers_lesson(document) ? RISK_LESSON : RISK_NONE;
}

/* ---- Exporting ---- */

bool export_canvas(const Host *host, const Documents *documents, const Canvas *canvas,
                   const char *path, Buffer *error) {
    const uint64_t file = host->identify_file(host->context, path);
    for (const Document *open = documents->newest; file && open; open = open->older)
        if (file == (open->path ? host->identify_file(host->context, open->path) : open->source)) {
            buffer_format(error, "%s: the scene was read from this file; export to another", path);
            return false;
        }
    return picture_write(host, canvas, path, error);
}

/* It draws a frame of its own, from shallow copies of the shell and the display. */
bool export_document(Editor *editor, const char *path, bool picture_only, Buffer *error) {
    Shell shell = editor->shell;
    Display display = *editor->display;
    shell.overlay = OVERLAY_NONE;
    shell.notice = (Buffer){0};
    display.pointer = NOWHERE;
    display.hot = display.selected = (Handle){0};
    display.nudging = shell.offers_recovery = shell.invites = false;
    display.picture_only = picture_only;
    if (picture_only) {
        const Camera *camera = display_camera(editor->display);
        const Box box = camera->orbits ? camera->box : shell.layout.picture;
        shell.width = fmax(1, round(box.width * shell.scale)) / shell.scale;
        shell.height = fmax(1, round(box.height * shell.scale)) / shell.scale;
        shell_arrange(&shell, &display);
    }
    Frame frame = {0};
    shell_draw(&shell, &display, exhibit_state(&editor->exhibits, &display), editor->host.measurer,
               &frame);
    const bool done = export_canvas(&editor->host, &editor->documents, &frame.canvas, path, error);
    frame_free(&frame);
    if (done)
        editor_say(editor, "Exported %s", path);
    return done;
}

/* ---- Links ---- */

static void write_for_link(const Document *document, Buffer *text) {
    const Vocabulary vocabulary = table_vocabulary();
    Scene scene = document_contents(document);
    /* The link shows the P that its sender sees, pinned or not. */
    if (scene.probe && document->display.probe && !scene_is_guided(&scene))
        scene.probe = document->display.probe;
    scene_write(&vocabulary, &scene, text);
}

void link_copy(Editor *editor) {
    const Host *host = &editor->host;
    const Document *document = editor->documents.shown;
    const char *lesson = course_built_in_name(&editor->shell.course, document->display.lesson);
    const LinkKind kind = *lesson && !document_holds_work(document) ? LINK_LESSON : LINK_SCENE;
    Buffer contents = {0}, fragment = {0}, link = {0}, error = {0};
    if (kind == LINK_LESSON)
        buffer_add(&contents, lesson);
    else
        write_for_link(document, &contents);
    if (link_write(kind, &contents, &fragment, &error)) {
        buffer_format(&link, "%s#%s", host->browser->address, fragment.bytes);
        host->copy_text(host->context, link.bytes);
        host->browser->show_fragment(host->context, fragment.bytes);
        editor_say(editor, "Copied a link to this %s.", kind == LINK_LESSON ? "lesson" : "scene");
        if (strncmp(host->browser->address, "http", strlen("http")) != 0)
            buffer_add(&error, "Copied, but this page is a local file, so its link is of no use to "
                               "others. Put the page on a web site, and copy the link there.");
    }
    editor_complain(editor, &error);
    buffer_free(&contents);
    buffer_free(&fragment);
    buffer_free(&link);
}

static void open_linked_scene(Editor *editor, const Buffer *text, Buffer *error) {
    const Vocabulary vocabulary = table_vocabulary();
    const bool leaves_work = document_holds_work(editor->documents.own);
    Scene scene;
    if (!scene_parse(&vocabulary, "The link's scene", buffer_text(text), text->length, &scene,
                     error))
        return;
    /* Undo leads to what was shown before, and that must be their work, even from a lesson. */
    if (leaves_work)
        show_document(editor, editor->documents.own);
    open_scene(editor, scene, 0, 0)->file_hash = bytes_hash(buffer_text(text), text->length);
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
        use_built_in_course(editor);
    lesson_open(editor, number, AT_LAST_PLACE);
}

void link_open(Editor *editor, const char *fragment) {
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

/* ---- Autosave ---- */

/* So a burst of edits is written once. */
enum { DELAY_MILLISECONDS = 1000 };

static const char PREFIX[] = "recovered-", SCENE[] = ".scene", ORIGIN[] = ".origin";

typedef struct {
    char text[4352];
} Path;

static Path path_of(const char *stem, const char *extension) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s%s", stem, extension);
    return path;
}

static bool remove_files(const Host *host, const char *stem, Buffer *error) {
    Buffer ignored = {0};
    host->remove_file(host->context, path_of(stem, ORIGIN).text, &ignored);
    const bool done =
        host->remove_file(host->context, path_of(stem, SCENE).text, error ? error : &ignored);
    buffer_free(&ignored);
    return done;
}

static void drop_autosave(const Host *host, Document *document) {
    if (document->recovery)
        remove_files(host, document->recovery, NULL);
    free(document->recovery);
    document->recovery = NULL;
}

/* The text of the .origin file. Its path is full, since the next run may start elsewhere. */
static Buffer origin_of(const Host *host, const Document *document) {
    Buffer text = {0};
    if (!document->path)
        return text;
    const char *folder =
        document->path[0] != '/' && host->current_folder ? host->current_folder : NULL;
    buffer_format(&text, "%" PRIx64 " %s%s%s", document->file_hash, folder ? folder : "",
                  folder ? "/" : "", document->path);
    return text;
}

static void read_origin(const Host *host, const char *stem, Document *document) {
    Buffer text = {0}, ignored = {0};
    free(document->path);
    document->path = NULL;
    char *path = NULL;
    if (host->read_file(host->context, path_of(stem, ORIGIN).text, sizeof(Path), &text, &ignored) &&
        text.length)
        document->file_hash = strtoull(text.bytes, &path, 16);
    if (path && *path++ == ' ') {
        const size_t length = host->current_folder ? strlen(host->current_folder) : 0;
        const bool is_here = length && !strncmp(path, host->current_folder, length) &&
                             path[length] == '/' && path[length + 1] != '-';
        document->path = memory_copy_text(is_here ? path + length + 1 : path);
    }
    buffer_free(&text);
    buffer_free(&ignored);
}

/* Brings the document's files up to date, which removes them if there is nothing to lose. */
static bool autosave_now(Autosave *autosave, const Host *host, Document *document, Buffer *error) {
    document->needs_autosave = false;
    if (!document_holds_work(document)) {
        drop_autosave(host, document);
        return true;
    }
    if (!host->private_folder) {
        buffer_add(error, "there is no folder to keep an unsaved scene in");
        return false;
    }
    if (!document->recovery) {
        Buffer stem = {0};
        buffer_format(&stem, "%s%s%s-%06u", host->private_folder, PREFIX, host->run_name,
                      autosave->files_made++);
        document->recovery = stem.bytes;
    }
    const Scene scene = document_contents(document);
    Buffer origin = origin_of(host, document);
    const bool is_written =
        (!origin.length || host->write_file(host->context, path_of(document->recovery, ORIGIN).text,
                                            &origin, error)) &&
        scene_save(host, &scene, path_of(document->recovery, SCENE).text, NULL, error);
    buffer_free(&origin);
    return is_written;
}

void autosave_follow(Editor *editor) {
    Autosave *autosave = &editor->autosave;
    Document *shown = editor->documents.shown;
    if (shown->needs_autosave && !document_holds_work(shown)) {
        shown->needs_autosave = false;
        drop_autosave(&editor->host, shown);
    }
    if (shown->needs_autosave && autosave->due == NEVER)
        autosave->due = editor->clock.now + DELAY_MILLISECONDS;
    if (editor->clock.now < autosave->due)
        return;
    autosave->due = NEVER;
    for (Document *document = editor->documents.newest; document; document = document->older) {
        Buffer error = {0};
        if (document->needs_autosave && !autosave_now(autosave, &editor->host, document, &error)) {
            editor_say(editor, "No recovery file, so save your work. %s", buffer_text(&error));
            editor->window.freshness = FRAME_STALE;
            editor->window.needs_showing = true;
        }
        buffer_free(&error);
    }
}

bool autosave_finish(Autosave *autosave, const Host *host, const Documents *documents,
                     const Document *discarded, Buffer *error) {
    for (Document *document = documents->newest; document; document = document->older)
        if (document == discarded)
            drop_autosave(host, document);
        else if (!autosave_now(autosave, host, document, error))
            return false;
    return true;
}

/* ---- Recovery ---- */

/* A name is PREFIX, the run's name, a dash and a number, and SCENE. */
static bool is_left_behind(const Host *host, const char *name) {
    const char *dash = strrchr(name, '-'), *dot = strrchr(name, '.');
    if (strncmp(name, PREFIX, strlen(PREFIX)) != 0 || !dot || strcmp(dot, SCENE) != 0 ||
        dash < name + strlen(PREFIX))
        return false;
    Path run = path_of(name + strlen(PREFIX), "");
    *strrchr(run.text, '-') = '\0';
    return strcmp(run.text, host->run_name) != 0 && !host->is_running(host->context, run.text);
}

void recovery_find(Autosave *autosave, const Host *host) {
    Buffer names = {0}, stem = {0};
    if (host->private_folder)
        host->list_folder(host->context, host->private_folder, &names);
    const char *newest = NULL;
    for (size_t at = 0; at < names.length; at += strlen(names.bytes + at) + 1)
        if (is_left_behind(host, names.bytes + at) &&
            (!newest || strcmp(names.bytes + at, newest) > 0))
            newest = names.bytes + at;
    if (newest)
        buffer_format(&stem, "%s%.*s", host->private_folder, (int)(strlen(newest) - strlen(SCENE)),
                      newest);
    free(autosave->recoverable);
    autosave->recoverable = stem.bytes;
    buffer_free(&names);
}

void recovery_restore(Editor *editor) {
    Buffer error = {0};
    /* The program wrote the file itself, so --doubles must leave its numbers alone. */
    Host exact = editor->host;
    exact.reads_doubles = false;
    if (open_file(editor, &exact, path_of(editor->autosave.recoverable, SCENE).text, 0, &error)) {
        /* It is as unsaved as it was, and from here on this run autosaves it. */
        Document *document = editor->documents.shown;
        read_origin(&editor->host, editor->autosave.recoverable, document);
        document->source = 0;
        scene_free(&document->saved);
        document->saved = (Scene){0};
        document->is_restored = true;
        if (autosave_now(&editor->autosave, &editor->host, document, &error))
            remove_files(&editor->host, editor->autosave.recoverable, NULL);
    }
    recovery_find(&editor->autosave, &editor->host);
    if (editor->autosave.recoverable)
        editor_say(editor, "Restored. An older unsaved scene is in the File menu too.");
    editor_complain(editor, &error);
}

void recovery_resume(Editor *editor, const char *stem) {
    const Host *host = &editor->host;
    const Path path = path_of(stem, SCENE);
    const char *slash = strrchr(path.text, '/');
    Buffer ignored = {0};
    if (slash && is_left_behind(host, slash + 1) &&
        host->read_file(host->context, path.text, 1, &ignored, &ignored)) {
        free(editor->autosave.recoverable);
        editor->autosave.recoverable = memory_copy_text(stem);
        recovery_restore(editor);
    }
    buffer_free(&ignored);
}

void recovery_discard(Editor *editor) {
    Buffer error = {0};
    remove_files(&editor->host, editor->autosave.recoverable, &error);
    recovery_find(&editor->autosave, &editor->host);
    if (editor->autosave.recoverable)
        editor_say(editor, "Discarded. There is an older unsaved scene too.");
    editor_complain(editor, &error);
}
