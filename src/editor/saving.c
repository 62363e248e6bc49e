/* Saving, exporting, links, autosave and recovery.
 *
 * Autosave writes each document that holds unsaved work to the user's private folder, a second
 * after an edit, so that it outlives the program however that ends. Each run names its own files,
 * so two windows never touch each other's. Beside NAME.scene, NAME.origin has the hash and the path
 * of the file that the scene came from, and NAME.label has the name and the date that it is offered
 * by. A "stem" is the path of such a set without extension. */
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

/* What a file will hold, to be freed. A guided lesson may take the figure into the page that is
 * shown. It is read back, since it must still open: a question may need what has been moved away.
 */
static bool scene_for_file(const Document *document, bool takes_figure, Scene *scene,
                           Buffer *error) {
    const Display *display = &document->display;
    if (!takes_figure || !scene_is_guided(&document->saved) || display_page(display)->exercise) {
        const Scene contents = document_contents(document);
        *scene = scene_copy(&contents);
        return true;
    }
    const Vocabulary vocabulary = table_vocabulary();
    Buffer text = {0};
    scene_write_with_figure(&vocabulary, &document->saved, display->study.page, &display->scene,
                            &text);
    const bool opens =
        scene_parse(&vocabulary, "Not saved. With this figure the lesson would not open",
                    text.bytes, text.length, scene, error);
    buffer_free(&text);
    return opens;
}

bool save_document(Editor *editor, const char *path, Buffer *error) {
    Document *document = editor->documents.shown;
    Scene scene = {0};
    if (!path_is_scene(path))
        buffer_format(error, "%s: the name must end in .scene. Export makes a picture.", path);
    if (!path_is_scene(path) || !scene_for_file(document, true, &scene, error) ||
        !scene_save(&editor->host, &scene, path, &document->file_hash, error)) {
        scene_free(&scene);
        return false;
    }
    scene_free(&document->saved);
    document->saved = scene;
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
    recent_note(&editor->host, saved_path);
    /* A page knows a lesson by what it holds, so its place is yet to be stored for the new one. */
    document->is_downloaded = document->has_place = editor->host.browser != NULL;
    document->place = (Place){0};
    editor_say(editor, document->is_downloaded ? "Sent %s to the browser's downloads." : "Saved %s",
               saved_path);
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
    display.hides_grid = shell.dialog.hides_grid;
    shell.prints |= shell.dialog.prints;
    if (picture_only) {
        const Camera *camera = display_camera(editor->display);
        const Box box = camera->orbits ? camera->box : shell.layout.picture;
        const double shrink =
            path_ends_in(path, ".tex") ? fmax(1, box.width / TEX_FIGURE_WIDTH) : 1;
        shell.width = fmax(1, round(box.width / shrink * shell.scale)) / shell.scale;
        shell.height = fmax(1, round(box.height / shrink * shell.scale)) / shell.scale;
        display.viewports[display.setup.view].camera.unit *= shrink;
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

void link_copy(Editor *editor) {
    const Host *host = &editor->host;
    const Document *document = editor->documents.shown;
    const char *lesson = course_built_in_name(&editor->shell.course, document->display.lesson);
    const LinkKind kind = *lesson && !document_holds_work(document) ? LINK_LESSON : LINK_SCENE;
    Buffer contents = {0}, fragment = {0}, link = {0}, error = {0};
    const Vocabulary vocabulary = table_vocabulary();
    const Scene scene = document_contents(document);
    if (kind == LINK_LESSON)
        buffer_add(&contents, lesson);
    else
        scene_write(&vocabulary, &scene, &contents);
    if (link_write(kind, &contents, &fragment, &error)) {
        buffer_format(&link, "%s#%s", host->browser->address, fragment.bytes);
        host->copy_text(host->context, link.bytes);
        host->browser->show_fragment(host->context, fragment.bytes);
        editor_say(editor, "Copied a link to this %s.",
                   scene_is_guided(&scene) ? "lesson, with each page as it begins" : "scene");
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

/* The page keeps a file whose name begins with SHOWN only for as long as its tab lasts. */
static const char PREFIX[] = "recovered-", SHOWN[] = "shown-";
static const char SCENE[] = ".scene", ORIGIN[] = ".origin", LABEL[] = ".label";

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
    host->remove_file(host->context, path_of(stem, LABEL).text, &ignored);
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
    const char *path = document->path ? document->path : "";
    const char *folder = *path && *path != '/' ? host->current_folder : NULL;
    buffer_format(&text, "%" PRIx64 " %s%s%s", document->file_hash, folder ? folder : "",
                  folder ? "/" : "", path);
    return text;
}

static Buffer label_of(const Host *host, const Document *document) {
    const Scene *scene = &document->display.scene;
    const char *name = document->path ? path_name(document->path) : scene_title(scene);
    Buffer text = {0};
    utf8_add_printable(&text, name, strlen(name), 40);
    if (!*name)
        buffer_format(&text, "%zu shape%s", scene->shape_count, scene->shape_count == 1 ? "" : "s");
    buffer_add(&text, ", ");
    host->write_date(host->context, &text);
    return text;
}

static bool write_files(const Host *host, const Document *document, const char *stem,
                        Buffer *error) {
    Scene scene = {0};
    Buffer origin = origin_of(host, document), label = label_of(host, document);
    const bool is_written =
        scene_for_file(document, document_has_unkept_figure(document), &scene, error) &&
        host->write_file(host->context, path_of(stem, ORIGIN).text, &origin, error) &&
        host->write_file(host->context, path_of(stem, LABEL).text, &label, error) &&
        scene_save(host, &scene, path_of(stem, SCENE).text, NULL, error);
    scene_free(&scene);
    buffer_free(&origin);
    buffer_free(&label);
    return is_written;
}

/* Returns the path of the file that the scene came from, to be freed, or NULL. */
static char *read_origin(const Host *host, const char *stem, uint64_t *hash) {
    Buffer text = {0}, ignored = {0};
    char *path = NULL, *copy = NULL;
    if (host->read_file(host->context, path_of(stem, ORIGIN).text, sizeof(Path), &text, &ignored) &&
        text.length)
        *hash = strtoull(text.bytes, &path, 16);
    if (path && *path++ == ' ' && *path) {
        const size_t length = host->current_folder ? strlen(host->current_folder) : 0;
        const bool is_here = length && !strncmp(path, host->current_folder, length) &&
                             path[length] == '/' && path[length + 1] != '-';
        copy = memory_copy_text(is_here ? path + length + 1 : path);
    }
    buffer_free(&text);
    buffer_free(&ignored);
    return copy;
}

/* Brings the document's files up to date, which removes them if there is nothing to lose. */
static bool autosave_now(Autosave *autosave, const Host *host, Document *document, Buffer *error) {
    document->needs_autosave = false;
    /* Where a page can keep nothing, a download is the best that can be done. */
    if (!(host->private_folder ? document_holds_work(document) : document_is_unsaved(document))) {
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
    return write_files(host, document, document->recovery, error);
}

const Document *document_in_front(const Documents *documents) {
    const Document *shown = documents->shown;
    return shown->display.lesson && !shown->recovery ? documents->own : shown;
}

void copy_for_reload(Editor *editor) {
    const Host *host = &editor->host;
    Autosave *autosave = &editor->autosave;
    const Document *front = autosave->copied = document_in_front(&editor->documents);
    if (!host->browser || !host->private_folder || front->recovery)
        return;
    Buffer stem = {0}, ignored = {0};
    buffer_format(&stem, "%s%s%s", host->private_folder, SHOWN, host->run_name);
    free(autosave->shown_stem);
    autosave->shown_stem = stem.bytes;
    if (!write_files(host, front, stem.bytes, &ignored))
        remove_files(host, stem.bytes, NULL);
    buffer_free(&ignored);
}

void autosave_follow(Editor *editor) {
    Autosave *autosave = &editor->autosave;
    Document *shown = editor->documents.shown;
    const bool has_no_work = shown->needs_autosave && !document_holds_work(shown);
    if (has_no_work) {
        shown->needs_autosave = false;
        drop_autosave(&editor->host, shown);
    }
    if (has_no_work || autosave->copied != document_in_front(&editor->documents))
        copy_for_reload(editor);
    /* A page that is being reloaded can still write its copy, but no longer note where that is. */
    if (shown->needs_autosave && !shown->recovery && autosave->shown_stem)
        autosave->due = editor->clock.now;
    else if (shown->needs_autosave && autosave->due == NEVER)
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

static bool is_work_on(const Host *host, const char *stem, const char *path) {
    char *origin = path ? read_origin(host, stem, &(uint64_t){0}) : NULL;
    const uint64_t file = origin ? host->identify_file(host->context, origin) : 0;
    free(origin);
    return file && file == host->identify_file(host->context, path);
}

void recovery_find(Editor *editor) {
    const Host *host = &editor->host;
    const Document *shown = editor->autosave.found_for = editor->documents.shown;
    Buffer names = {0}, stem = {0}, label = {0}, ignored = {0};
    if (host->private_folder)
        host->list_folder(host->context, host->private_folder, &names);
    /* Work on the file that is open comes first, and otherwise the newest. */
    Path best = {""};
    bool best_is_for_shown = false;
    for (const char *name = names.bytes; name && name < names.bytes + names.length;
         name += strlen(name) + 1) {
        if (!is_left_behind(host, name))
            continue;
        Path other = path_of(host->private_folder, name);
        *strrchr(other.text, '.') = '\0';
        const bool is_for_shown = is_work_on(host, other.text, shown->path);
        if (is_for_shown != best_is_for_shown ? is_for_shown : strcmp(other.text, best.text) > 0) {
            best = other;
            best_is_for_shown = is_for_shown;
        }
    }
    if (*best.text) {
        buffer_add(&stem, best.text);
        host->read_file(host->context, path_of(stem.bytes, LABEL).text, sizeof(Phrase), &label,
                        &ignored);
    }
    free(editor->autosave.recoverable);
    editor->autosave.recoverable = stem.bytes;
    editor->shell.recoverable = phrase_of("%s", label.length ? label.bytes : "an earlier scene");
    buffer_free(&names);
    buffer_free(&label);
    buffer_free(&ignored);
}

/* NULL if it cannot be read. */
static Document *open_copy(Editor *editor, const char *stem, Buffer *error) {
    /* The program wrote the file itself, so --doubles must leave its numbers alone. */
    Host exact = editor->host;
    exact.reads_doubles = false;
    if (!open_file(editor, &exact, path_of(stem, SCENE).text, 0, error))
        return NULL;
    Document *document = editor->documents.shown;
    free(document->path);
    document->path = read_origin(&editor->host, stem, &document->file_hash);
    document->source = 0;
    return document;
}

/* It is as unsaved as it was, and from here on this run autosaves it. */
static void restore(Editor *editor, const char *stem) {
    Buffer error = {0};
    Document *document = open_copy(editor, stem, &error);
    if (document) {
        document->is_restored = true;
        if (autosave_now(&editor->autosave, &editor->host, document, &error))
            remove_files(&editor->host, stem, NULL);
    }
    recovery_find(editor);
    editor_complain(editor, &error);
}

void recovery_restore(Editor *editor) {
    restore(editor, editor->autosave.recoverable);
}

/* The opening scene, which each run starts with, is nothing to go back to. The copy may be of it.
 */
static void take_place_of_sample(Document *document) {
    Scene shapes = document->opened;
    shapes.probe = document->before->opened.probe;
    document->is_sample = scene_same_geometry(&shapes, &document->before->opened);
    document->before = NULL;
}

void recovery_resume(Editor *editor, const char *stem) {
    const Host *host = &editor->host;
    const Path path = path_of(stem, SCENE);
    const char *name = path_name(path.text);
    Buffer ignored = {0};
    if (!strncmp(name, SHOWN, strlen(SHOWN))) {
        Document *document = open_copy(editor, stem, &ignored);
        if (document && document->before->is_sample)
            take_place_of_sample(document);
        copy_for_reload(editor);
        remove_files(host, stem, NULL);
    } else if (is_left_behind(host, name) &&
               host->read_file(host->context, path.text, 1, &ignored, &ignored)) {
        restore(editor, stem);
    }
    buffer_free(&ignored);
}

bool recovery_discard(Editor *editor, Buffer *error) {
    const bool is_done = remove_files(&editor->host, editor->autosave.recoverable, error);
    if (is_done)
        recovery_find(editor);
    return is_done;
}
