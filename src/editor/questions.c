#include "editor/questions.h"

#include "base/text.h"
#include "editor/browsing.h"
#include "editor/cameras.h"
#include "editor/courses.h"
#include "editor/focus.h"
#include "editor/opening.h"
#include "editor/recovery.h"
#include "editor/saving.h"
#include "editor/selection.h"
#include "number/text.h"
#include "scene/format/read.h"
#include "scene/format/write.h"

#include <ctype.h>
#include <string.h>

static Dialog *open_dialog(Editor *editor, const char *title, const char *yes, bool has_field) {
    Dialog *dialog = &editor->shell.dialog;
    overlay_open(editor, OVERLAY_DIALOG);
    buffer_clear(&dialog->detail);
    dialog->title = title;
    dialog->yes = yes;
    dialog->discard = NULL;
    dialog->has_field = has_field;
    dialog->has_files = dialog->failed = false;
    return dialog;
}

/* Where the name's extension starts, or its end if it has none. */
static const char *extension_of(const char *path) {
    const char *dot = strrchr(path, '.'), *slash = strrchr(path, '/');
    /* "week 3.1" has none. */
    return dot && dot > (slash ? slash + 1 : path) && isalpha((unsigned char)dot[1])
               ? dot
               : path + strlen(path);
}

static void ask_for_file(Editor *editor, const char *title, const char *yes,
                         const char *extension) {
    const char *path = editor->document->path;
    Dialog *dialog = open_dialog(editor, title, yes, true);
    Buffer name = {0};
    if (path)
        buffer_format(&name, "%.*s%s%s", (int)(extension_of(path) - path), path,
                      editor->question == QUESTION_SAVE_AS && document_risk(editor) != RISK_NONE
                          ? "-mine"
                          : "",
                      extension);
    else
        buffer_format(&name, "figure%s", extension);
    field_set(&dialog->field, buffer_text(&name));
    buffer_free(&name);

    if (editor->question != QUESTION_SAVE_AS)
        buffer_add(&dialog->detail, "End the name in .png or .svg. ");
    if (editor->host.current_folder)
        buffer_format(&dialog->detail, "The current folder is %s", editor->host.current_folder);
}

static void ask_what_to_open(Editor *editor) {
    Dialog *dialog = open_dialog(editor, "Open a scene or a course", "Open", true);
    dialog->has_files = true;
    field_set(&dialog->field, "");
    browsing_begin(editor);
}

static void ask_for_coordinates(Editor *editor) {
    Handle handle = selection_target(editor);
    const Shape *shape = focused_shape(editor->display);
    /* With nothing chosen, a triangle's most likely number is P. */
    if (handle.kind == HANDLE_GRIP && editor->display->selected.kind != HANDLE_GRIP &&
        editor->display->hot.kind != HANDLE_GRIP)
        handle.kind =
            shape->written.keyword == KEYWORD_TRIANGLE ||
                    (shape_is_triangle(shape) && display_exhibit(editor->display)->uses_probe)
                ? HANDLE_PROBE
                : HANDLE_CORNER;
    if (handle.kind == HANDLE_LINE)
        handle.kind = HANDLE_Q;
    if (handle.kind == HANDLE_PROBE)
        handle = (Handle){HANDLE_PROBE, 0, 0};
    Buffer text = {0};
    const bool is_plane = handle_is_on_plane(handle);
    const bool on_shape = handle_is_on_shape(handle);
    shape = on_shape ? editor->display->scene.shapes[handle.index] : NULL;
    const bool is_spatial =
        shape ? shape->written.has_z
              : handle.kind == HANDLE_PROBE &&
                    (probe_has_z(&editor->display->scene) || editor_camera(editor)->orbits);
    Arena arena = {0};
    if (is_plane)
        write_half_space(scene_cutter(&editor->display->scene), &text);
    else
        vector_write(handle.kind == HANDLE_GRIP ? (Vector){0}
                                                : handle_position(&arena, editor, handle),
                     is_spatial, &text);
    arena_free(&arena);

    static const char *const titles[] = {[HANDLE_PROBE] = "Put P at",
                                         [HANDLE_Q] = "Put Q at",
                                         [HANDLE_R] = "Put R at",
                                         [HANDLE_PLANE] = "The plane",
                                         [HANDLE_NORMAL] = "The plane",
                                         [HANDLE_GRIP] = "Move the shape by",
                                         [HANDLE_CORNER] = "Put the corner at"};
    hover_keep(editor);
    Dialog *dialog = open_dialog(editor, titles[handle.kind], "Set", true);
    const bool nudging = editor->display->nudging;
    selection_set(editor, handle);
    editor->display->nudging = nudging;
    field_set(&dialog->field, buffer_text(&text));
    if (text.length >= FIELD_BYTES)
        buffer_add(&dialog->detail, "Its numbers are too long to show here. ");
    buffer_add(&dialog->detail,
               is_plane ? "(nx, ny, nz) c, three points, or an equation such as x + 2y = z."
               : handle_can_rise(handle)
                   ? "x, y or x, y, z"
                   : "x, y. For the whole line, two points or an equation such as y = 2x - 1.");
    buffer_free(&text);
}

void question_ask(Editor *editor, Question question) {
    editor->question = question;
    if (question == QUESTION_COORDINATES) {
        ask_for_coordinates(editor);
    } else if (question == QUESTION_OPEN && editor->host.browser) {
        editor->host.browser->choose_files(editor->host.context);
    } else if (question == QUESTION_OPEN) {
        ask_what_to_open(editor);
    } else if (question == QUESTION_SAVE_AS) {
        ask_for_file(editor, "Save the scene as", "Save", ".scene");
    } else if (question == QUESTION_OVERWRITE) {
        const bool is_lesson = document_risk(editor) == RISK_LESSON;
        Dialog *dialog = open_dialog(
            editor, is_lesson ? "This file is a lesson" : "The file has changed on disk",
            "Save a copy…", false);
        dialog->discard = "Overwrite (O)";
        dialog->discard_key = 'o';
        buffer_format(
            &dialog->detail,
            is_lesson ? "Saving over %s would make it open as it is now, and no longer as it began."
                      : "%s is no longer as it was read. Saving over it would lose those changes.",
            editor->document->path);
    } else if (question == QUESTION_CLEAR_PROGRESS) {
        buffer_add(&open_dialog(editor, "Clear your progress?", "Clear", false)->detail,
                   "Every tick in this course goes, and so does your place in it.");
    } else if (question != QUESTION_CLOSE) {
        ask_for_file(editor,
                     question == QUESTION_EXPORT ? "Export the window" : "Export the picture",
                     "Export", ".png");
    } else {
        Dialog *dialog = open_dialog(editor, "Save before closing?", "Save", false);
        dialog->discard = "Discard (D)";
        dialog->discard_key = 'd';
        buffer_add(&dialog->detail, "The scene has changes that are not saved.");
    }
}

static void report_failure(Editor *editor, const Buffer *error) {
    Dialog *dialog = &editor->shell.dialog;
    buffer_clear(&dialog->detail);
    buffer_add(&dialog->detail, buffer_text(error));
    dialog->failed = true;
}

void question_paste(Editor *editor, const char *text) {
    Dialog *dialog = &editor->shell.dialog;
    Buffer error = {0};
    editor->shell.menu_row = -1;
    if (!dialog->has_field || field_insert(&dialog->field, text))
        return;
    buffer_format(&error, "Nothing was pasted: the field takes plain text of up to %d bytes.",
                  FIELD_BYTES - 1);
    report_failure(editor, &error);
    buffer_free(&error);
}

bool question_save(Editor *editor) {
    const char *path = editor->document->path;
    Buffer error = {0};
    if (!path || document_risk(editor) != RISK_NONE) {
        question_ask(editor, path ? QUESTION_OVERWRITE : QUESTION_SAVE_AS);
        return false;
    }
    const bool is_saved = document_save(editor, path, &error);
    if (!is_saved && editor->shell.overlay == OVERLAY_DIALOG) {
        report_failure(editor, &error);
        buffer_clear(&error);
    }
    editor_complain(editor, &error);
    return is_saved;
}

void question_close_window(Editor *editor) {
    Buffer error = {0};
    /* The user's own file may be behind a lesson or an example. */
    const bool asks = editor->own->path && document_is_unsaved(editor->own) &&
                      !document_is_anothers_lesson(editor->own);
    if (asks)
        document_show(editor, editor->own);
    editor->is_done = !asks && recovery_finish(editor, true, &error);
    if (!editor->is_done)
        question_ask(editor, QUESTION_CLOSE);
    if (error.length)
        report_failure(editor, &error);
    buffer_free(&error);
}

static bool commit_typed(Editor *editor, EditResult result, Buffer *error) {
    buffer_add(error, edit_result_text(result));
    return result == EDIT_DONE && editor_commit(editor);
}

static bool set_point(Arena *arena, Editor *editor, const char *text, Buffer *error) {
    Display *display = editor->display;
    const Handle handle = display->selected;
    Vector point;
    const int coordinates = scene_parse_point(arena, text, &point, error);
    if (!coordinates)
        return false;
    if (number_sign(point.z) != 0 && !handle_can_rise(handle)) {
        buffer_add(error, "a line cannot leave the floor; expected x, y");
        return false;
    }
    /* For P, two coordinates are the way back from space. */
    const EditResult result = handle.kind == HANDLE_GRIP ? handle_shift(editor, handle, point)
                              : handle.kind == HANDLE_PROBE && coordinates == 2
                                  ? probe_place(display, point, false)
                                  : handle_place(editor, handle, point);
    if (!commit_typed(editor, result, error))
        return false;
    const Camera *camera = editor_camera(editor);
    if (!box_contains(camera->box, camera_project(camera, handle_nearest(editor, handle))))
        cameras_fit(editor);
    return true;
}

static bool set_half_space(Arena *arena, Editor *editor, const char *text, Buffer *error) {
    const Handle handle = editor->display->selected;
    const bool is_line = handle_is_on_line(handle);
    HalfSpace typed;
    if (!(is_line ? scene_parse_line : scene_parse_plane)(arena, text, &typed, error) ||
        !commit_typed(editor, scene_put_half_space(&editor->display->scene, handle.index, &typed),
                      error))
        return false;
    if (is_line)
        cameras_fit(editor);
    return true;
}

static bool set_coordinates(Editor *editor, Buffer *error) {
    const Handle handle = editor->display->selected;
    const char *text = editor->shell.dialog.field.text;
    const bool is_half_space =
        handle_is_on_plane(handle) || (handle_is_on_line(handle) && scene_text_is_line(text));
    Arena arena = {0};
    const bool is_set = (is_half_space ? set_half_space : set_point)(&arena, editor, text, error);
    arena_free(&arena);
    return is_set;
}

/* As a shell would take it, and with the usual extension if it has none. Open starts from the
 * folder that it lists. */
static void resolve_path(const Editor *editor, Buffer *path) {
    const Host *host = &editor->host;
    const Question question = editor->question;
    const char *home = host->home_folder, *typed = editor->shell.dialog.field.text;
    typed += strspn(typed, " ");
    size_t length = strlen(typed);
    while (length && typed[length - 1] == ' ')
        length--;
    const bool from_home =
        home && *typed == '~' && (typed[1] == '/' || (length == 1 && question == QUESTION_OPEN));
    if (from_home)
        buffer_add(path, home);
    else if (question == QUESTION_OPEN && length && *typed != '/')
        buffer_add(path, editor->shell.files.folder.bytes);
    else
        buffer_add(path, *typed == '-' ? "./" : "");
    buffer_append(path, typed + from_home, length - from_home);
    if (length && !*extension_of(path->bytes) && typed[length - 1] != '/' &&
        !(question == QUESTION_OPEN && host->identify_file(host->context, path->bytes)))
        buffer_add(path,
                   question == QUESTION_OPEN || question == QUESTION_SAVE_AS ? ".scene" : ".png");
}

static bool use_file(Editor *editor, const char *path, Buffer *error) {
    const Question question = editor->question;
    const char *own = editor->document->path;
    Dialog *dialog = &editor->shell.dialog;
    if (!*path || (path_is_folder(path) && question != QUESTION_OPEN)) {
        buffer_add(error, "Type the name of a file.");
        return false;
    }
    if (question == QUESTION_OPEN)
        return browsing_take_path(editor, path, error);
    /* The field goes while the user is asked about replacing, and comes back if that fails. */
    const uint64_t file = editor->host.identify_file(editor->host.context, path);
    if (dialog->has_field && file &&
        !(question == QUESTION_SAVE_AS && own &&
          editor->host.identify_file(editor->host.context, own) == file &&
          document_risk(editor) == RISK_NONE)) {
        open_dialog(editor, "Replace this file?", "Replace", false);
        buffer_format(&dialog->detail, "%s exists already.", path);
        return false;
    }
    if (!dialog->has_field)
        open_dialog(editor, "Try another name", question == QUESTION_SAVE_AS ? "Save" : "Export",
                    true);
    return question == QUESTION_SAVE_AS
               ? document_save(editor, path, error)
               : document_export(editor, path, question == QUESTION_EXPORT_PICTURE, error);
}

static bool answer_close(Editor *editor, Answer answer, Buffer *error) {
    if (answer == ANSWER_YES && !question_save(editor))
        return false;
    /* A second Discard, after a failure has been shown, closes whatever happens. */
    const bool insists = answer == ANSWER_DISCARD && editor->shell.dialog.failed;
    editor->is_done = recovery_finish(editor, false, error) || insists;
    return editor->is_done;
}

void question_open_row(Editor *editor, int index) {
    Buffer error = {0};
    if (browsing_take_row(editor, index, &error))
        editor->shell.overlay = OVERLAY_NONE;
    else if (error.length)
        report_failure(editor, &error);
    buffer_free(&error);
}

void question_answer(Editor *editor, Answer answer) {
    Buffer error = {0}, path = {0};
    bool done = answer == ANSWER_CANCEL;
    if (!done && editor->question == QUESTION_CLOSE) {
        done = answer_close(editor, answer, &error);
    } else if (answer == ANSWER_YES && editor->question == QUESTION_OVERWRITE) {
        question_ask(editor, QUESTION_SAVE_AS);
    } else if (!done && editor->question == QUESTION_OVERWRITE) {
        done = document_save(editor, editor->document->path, &error);
    } else if (!done && editor->question == QUESTION_CLEAR_PROGRESS) {
        progress_clear(editor);
        done = true;
    } else if (!done && editor->question == QUESTION_COORDINATES) {
        done = set_coordinates(editor, &error);
    } else if (!done && editor->question == QUESTION_OPEN && editor->shell.menu_row >= 0) {
        question_open_row(editor, editor->shell.menu_row);
    } else if (!done) {
        resolve_path(editor, &path);
        done = use_file(editor, buffer_text(&path), &error);
    }
    if (done)
        editor->shell.overlay = OVERLAY_NONE;
    else if (error.length)
        report_failure(editor, &error);
    buffer_free(&error);
    buffer_free(&path);
}
