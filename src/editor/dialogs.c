/* The dialogs, and the list of files in the one that opens a scene.
 *
 * A dialog is one row of DIALOGS, near the end: its title and buttons, a function that fills in the
 * rest, and a function for each answer. Opening it copies the row into the shell's Dialog, which is
 * what gets drawn. An answer that fails leaves it open, with the cause under what was typed. */
#include "editor/dialogs.h"

#include "base/memory.h"
#include "editor/files.h"
#include "editor/lessons.h"
#include "editor/opening.h"
#include "editor/progress.h"
#include "editor/saving.h"
#include "editor/stepping.h"
#include "editor/view.h"
#include "number/text.h"
#include "scene/format/read.h"
#include "scene/format/write.h"
#include "scene/window.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* What an answer does. Returns whether the dialog is done with. If it is not, either `error` says
 * why, or another dialog has been opened in its place. */
typedef bool (*Outcome)(Editor *editor, Buffer *error);

typedef struct DialogRow {
    const char *title;
    const char *yes, *discard; /* the buttons besides Cancel; `discard` may be NULL */
    int discard_key;
    bool has_field, has_files, has_looks;
    const char *detail;           /* may be NULL */
    void (*fill)(Editor *editor); /* sets the field and adds to the detail; may be NULL */
    Outcome on_yes, on_discard;
    /* For one that asks for the name of a file to write. */
    const char *extension;
    bool (*write)(Editor *editor, const char *path, Buffer *error);
} DialogRow;

static void show_row(Editor *editor, const DialogRow *row) {
    Dialog *dialog = &editor->shell.dialog;
    editor->dialogs.open = row;
    dialog->title = row->title;
    dialog->yes = row->yes;
    dialog->discard = row->discard;
    dialog->has_field = row->has_field;
    dialog->has_files = row->has_files;
    dialog->has_looks = row->has_looks;
    dialog->failed = false;
    buffer_clear(&dialog->detail);
    buffer_add(&dialog->detail, row->detail ? row->detail : "");
}

static void show_failure(Dialog *dialog, const char *cause) {
    buffer_clear(&dialog->detail);
    buffer_add(&dialog->detail, cause);
    dialog->failed = true;
}

/* ---- Names of files ---- */

/* Where the name's extension starts, or its end if it has none, as "week 3.1" has not. */
static const char *extension_of(const char *path) {
    const char *dot = strrchr(path, '.'), *slash = strrchr(path, '/');
    return dot && dot > (slash ? slash + 1 : path) && isalpha((unsigned char)dot[1])
               ? dot
               : path + strlen(path);
}

/* The path that was typed, without the spaces round it and with ~ for the home folder. For Open,
 * `folder` is the one that it lists and that a relative path starts from. Otherwise it is NULL. */
static void resolve_path(const Host *host, const char *typed, const char *folder,
                         const char *extension, Buffer *path) {
    typed += strspn(typed, " ");
    size_t length = strlen(typed);
    while (length && typed[length - 1] == ' ')
        length--;
    const bool from_home =
        host->home_folder && *typed == '~' && (typed[1] == '/' || (length == 1 && folder));
    if (from_home)
        buffer_add(path, host->home_folder);
    else if (folder && length && *typed != '/')
        buffer_add(path, folder);
    else
        buffer_add(path, *typed == '-' ? "./" : ""); /* to the host, "-" is no file */
    buffer_append(path, typed + from_home, length - from_home);
    if (length && !*extension_of(path->bytes) && typed[length - 1] != '/' &&
        !(folder && host->identify_file(host->context, path->bytes)))
        buffer_add(path, extension);
}

/* ---- Open: filling its list ---- */

/* Telling a folder from a file takes a call to the system, so only so many names are looked at. */
enum { NAME_LIMIT = 10000, RECENT_SHOWN = 5, ROWS_IN_A_PAGE = 10 };

static void add_row(FileList *list, FileRowKind kind, const char *path) {
    list->rows = memory_reserve(list->rows, &list->capacity, list->count + 1, sizeof *list->rows);
    list->rows[list->count++] = (FileRow){kind, memory_copy_text(path)};
}

static void clear_rows(FileList *list) {
    while (list->count)
        free(list->rows[--list->count].path);
    list->recent_count = list->scene_count = 0;
}

void file_list_free(FileList *list) {
    clear_rows(list);
    free(list->rows);
    buffer_free(&list->folder);
}

static void add_recent(const Host *host, FileList *list) {
    Buffer paths = {0};
    recent_read(host, &paths);
    for (size_t at = 0; at < paths.length && list->count < RECENT_SHOWN;
         at += strlen(paths.bytes + at) + 1)
        if (host->identify_file(host->context, paths.bytes + at))
            add_row(list, ROW_RECENT, paths.bytes + at);
    list->recent_count = list->count;
    buffer_free(&paths);
}

static bool may_hold_points(const char *name) {
    static const char *const extensions[] = {".scene", ".txt", ".csv", ".tsv", ".json", ".wkt"};
    for (size_t i = 0; i < COUNT_OF(extensions); i++)
        if (path_ends_in(name, extensions[i]))
            return true;
    return false;
}

static void add_name(const Host *host, FileList *list, const char *name) {
    Buffer path = {0};
    buffer_format(&path, "%s%s/", list->folder.bytes, name);
    if (host->identify_file(host->context, path.bytes)) {
        add_row(list, ROW_FOLDER, path.bytes);
    } else if (may_hold_points(name)) {
        path.bytes[path.length - 1] = '\0';
        add_row(list, ROW_FILE, path.bytes);
        list->scene_count += path_ends_in(name, ".scene");
    }
    buffer_free(&path);
}

/* Scenes are looked at first, so that other files cannot crowd them out. Returns how many names
 * there are that are not hidden. */
static size_t add_names(const Host *host, FileList *list, const Buffer *names) {
    size_t count = 0;
    for (int pass = 0; pass < 2; pass++)
        for (size_t at = 0; at < names->length; at += strlen(names->bytes + at) + 1) {
            const char *name = names->bytes + at;
            if (*name != '.' && path_ends_in(name, ".scene") == (pass == 0) && count++ < NAME_LIMIT)
                add_name(host, list, name);
        }
    return count;
}

static int compare_rows(const void *first, const void *second) {
    const FileRow *a = first, *b = second;
    return a->kind != b->kind ? (int)a->kind - (int)b->kind
                              : names_compare(path_name(a->path), path_name(b->path));
}

/* Adds the rows for the list's folder, which holds `names`. */
static void add_folder(const Host *host, Shell *shell, const Buffer *names) {
    FileList *list = &shell->files;
    Dialog *dialog = &shell->dialog;
    Buffer parent = {0};
    buffer_append(&parent, list->folder.bytes,
                  (size_t)(path_name(list->folder.bytes) - list->folder.bytes));
    if (parent.length)
        add_row(list, ROW_PARENT, parent.bytes);
    buffer_free(&parent);
    const size_t count = add_names(host, list, names);
    if (list->scene_count > 0 && list->scene_count <= LESSON_LIMIT)
        add_row(list, ROW_COURSE, list->folder.bytes);
    if (list->count > list->recent_count)
        qsort(list->rows + list->recent_count, list->count - list->recent_count, sizeof *list->rows,
              compare_rows);

    buffer_clear(&dialog->detail);
    dialog->failed = false;
    if (count > NAME_LIMIT)
        buffer_format(
            &dialog->detail,
            "Only %d of this folder's %zu names were looked at. Type one that is missing.",
            NAME_LIMIT, count);
    else
        buffer_add(&dialog->detail, "Choose one, type a path, or drop a file on the window.");
}

/* A folder that can be listed has at least "." in it. Listing gives no cause for a failure, but
 * trying to read the folder as a file fails in the same way, and does. */
static bool read_names(const Host *host, const char *folder, Buffer *names, Buffer *error) {
    host->list_folder(host->context, folder, names);
    if (!names->length)
        host->read_file(host->context, folder, 1, names, error);
    return names->length > 0;
}

/* With the recent files, and the folder that was last shown or else the current one. */
static void fill_open(Editor *editor) {
    const Host *host = &editor->host;
    Shell *shell = &editor->shell;
    FileList *list = &shell->files;
    if (!list->folder.length || !host->identify_file(host->context, list->folder.bytes)) {
        buffer_clear(&list->folder);
        path_in_full(host, ".", &list->folder);
        buffer_add(&list->folder, "/");
    }
    Buffer names = {0}, error = {0};
    const bool is_read = read_names(host, list->folder.bytes, &names, &error);
    field_set(&shell->dialog.field, "");
    clear_rows(list);
    add_recent(host, list);
    add_folder(host, shell, &names);
    if (!is_read)
        show_failure(&shell->dialog, buffer_text(&error));
    buffer_free(&names);
    buffer_free(&error);
}

/* ---- Open: choosing from it ---- */

static void choose(Shell *shell, int index) {
    shell->menu_row = index;
    shell->scrolls[SCROLL_OVERLAY] = -1;
}

/* The arrows go on from the folder that was left, if it is listed, or else from the first row that
 * does not lead back. */
static void choose_after_leaving(Shell *shell, const char *left) {
    const FileList *list = &shell->files;
    choose(shell, list->count > 1 && list->rows[0].kind == ROW_PARENT ? 1 : list->count ? 0 : -1);
    for (size_t i = 0; i < list->count; i++)
        if (list->rows[i].kind == ROW_FOLDER && !strcmp(list->rows[i].path, left))
            choose(shell, (int)i);
}

/* The list stays as it is if the folder cannot be read. */
static void enter_folder(const Host *host, Shell *shell, const char *path, bool by_key,
                         Buffer *error) {
    Buffer folder = {0}, names = {0};
    path_in_full(host, path, &folder);
    buffer_add(&folder, "/");
    if (read_names(host, folder.bytes, &names, error)) {
        const Buffer left = shell->files.folder;
        shell->files.folder = folder;
        folder = left; /* to be freed */
        clear_rows(&shell->files);
        add_folder(host, shell, &names);
        field_set(&shell->dialog.field, "");
        choose(shell, -1);
        if (by_key)
            choose_after_leaving(shell, left.bytes);
    }
    buffer_free(&folder);
    buffer_free(&names);
}

/* The row that a key moves to, or -1 for a key that belongs to the field. */
static int row_after(int key, int row, int count) {
    switch (count ? key : 0) {
    case KEY_DOWN: return (row + 1) % count;
    case KEY_UP: return (row > 0 ? row : count) - 1;
    case KEY_PAGE_DOWN: return (int)clamp(row + ROWS_IN_A_PAGE, 0, count - 1);
    case KEY_PAGE_UP: return (int)clamp(row - ROWS_IN_A_PAGE, 0, count - 1);
    case KEY_HOME: return row < 0 ? -1 : 0;
    case KEY_END: return row < 0 ? -1 : count - 1;
    default: return -1;
    }
}

/* These two open a file or a course, or else enter a folder, which leaves the dialog open. */
static bool open_listed(Editor *editor, int index, Buffer *error) {
    const FileRow row = editor->shell.files.rows[index];
    if (row.kind != ROW_PARENT && row.kind != ROW_FOLDER)
        return open_path(editor, row.path, error);
    enter_folder(&editor->host, &editor->shell, row.path, index == editor->shell.menu_row, error);
    return false;
}

static bool open_chosen(Editor *editor, Buffer *error) {
    const Host *host = &editor->host;
    Shell *shell = &editor->shell;
    if (shell->menu_row >= 0)
        return open_listed(editor, shell->menu_row, error);
    Buffer path = {0}, as_folder = {0};
    resolve_path(host, shell->dialog.field.text, shell->files.folder.bytes, ".scene", &path);
    buffer_format(&as_folder, "%s/", buffer_text(&path));
    bool is_opened = false;
    if (!path.length)
        buffer_add(error, "Type the name of a file.");
    else if (host->identify_file(host->context, as_folder.bytes))
        enter_folder(host, shell, path.bytes, true, error);
    else
        is_opened = open_path(editor, path.bytes, error);
    buffer_free(&path);
    buffer_free(&as_folder);
    return is_opened;
}

/* ---- Save as, and the exports ---- */

/* The field starts with the document's name, changed so that it would not destroy anything. */
static void fill_name(Editor *editor) {
    const Document *document = editor->documents.shown;
    const DialogRow *row = editor->dialogs.naming = editor->dialogs.open;
    const char *path = row->write == progress_save_record ? "my-record"
                       : document->path                   ? document->path
                                                          : "figure";
    const bool is_risky = document->path && row->write == save_document &&
                          risk_of_saving(&editor->host, document) != RISK_NONE;
    Dialog *dialog = &editor->shell.dialog;
    Buffer name = {0};
    buffer_format(&name, "%.*s%s%s", (int)(extension_of(path) - path), path,
                  is_risky ? "-mine" : "", row->extension);
    field_set(&dialog->field, name.bytes);
    buffer_free(&name);
    if (editor->host.current_folder)
        buffer_format(&dialog->detail, "The current folder is %s", editor->host.current_folder);
}

static bool export_window(Editor *editor, const char *path, Buffer *error) {
    return export_document(editor, path, false, error);
}

static bool export_picture(Editor *editor, const char *path, Buffer *error) {
    return export_document(editor, path, true, error);
}

/* Whether a file is there, other than the document's own when it is safe to save over that. */
static bool would_replace(const Host *host, const Document *document, const DialogRow *row,
                          const char *path) {
    const uint64_t file = host->identify_file(host->context, path);
    const bool is_refused = picture_has_format(row->extension)
                                ? !picture_has_format(path)
                                : !path_ends_in(path, row->extension);
    return file && !is_refused &&
           !(row->write == save_document && document->path &&
             host->identify_file(host->context, document->path) == file &&
             risk_of_saving(host, document) == RISK_NONE);
}

static bool write_named(Editor *editor, Buffer *error) {
    const DialogRow *row = editor->dialogs.naming;
    Dialog *dialog = &editor->shell.dialog;
    Buffer path = {0};
    resolve_path(&editor->host, dialog->field.text, NULL, row->extension, &path);
    bool is_written = false;
    if (!path.length || path_is_folder(path.bytes)) {
        buffer_add(error, "Type the name of a file.");
    } else if (editor->dialogs.open != row) {
        /* The user has agreed to replace the file. If that fails, they need the field again. */
        show_row(editor, row);
        dialog->title = "Try another name";
        is_written = row->write(editor, path.bytes, error);
    } else if (would_replace(&editor->host, editor->documents.shown, row, path.bytes)) {
        dialog_open(editor, DIALOG_REPLACE);
        buffer_format(&dialog->detail, "%s exists already.", path.bytes);
    } else {
        is_written = row->write(editor, path.bytes, error);
    }
    buffer_free(&path);
    return is_written;
}

/* ---- Save, and closing ---- */

static void fill_changed_on_disk(Editor *editor) {
    buffer_format(&editor->shell.dialog.detail,
                  "%s is no longer as it was read. Saving over it would lose those changes.",
                  editor->documents.shown->path);
}

static void fill_overwrite_lesson(Editor *editor) {
    buffer_format(&editor->shell.dialog.detail,
                  "Saving over %s would make it open as it is now, and no longer as it began.",
                  editor->documents.shown->path);
}

static bool save_a_copy(Editor *editor, Buffer *error) {
    (void)error;
    dialog_open(editor, DIALOG_SAVE_AS);
    return false;
}

static bool overwrite(Editor *editor, Buffer *error) {
    return save_document(editor, editor->documents.shown->path, error);
}

static bool save_if_safe(Editor *editor, Buffer *error) {
    const Document *document = editor->documents.shown;
    if (!document->path || !path_is_scene(document->path))
        return save_a_copy(editor, error);
    const Risk risk = risk_of_saving(&editor->host, document);
    if (risk == RISK_NONE)
        return overwrite(editor, error);
    dialog_open(editor, risk == RISK_LESSON          ? DIALOG_OVERWRITE_LESSON
                        : risk == RISK_TYPED_NUMBERS ? DIALOG_OVERWRITE_NUMBERS
                                                     : DIALOG_CHANGED_ON_DISK);
    return false;
}

void save_or_ask(Editor *editor) {
    Buffer error = {0};
    save_if_safe(editor, &error);
    editor_complain(editor, &error);
}

/* The window closes only if the work in the other documents could be autosaved. */
static bool close_window(Editor *editor, const Document *discarded, Buffer *error) {
    editor->window.is_closed =
        autosave_finish(&editor->autosave, &editor->host, &editor->documents, discarded, error);
    return editor->window.is_closed;
}

static bool save_and_close(Editor *editor, Buffer *error) {
    return save_if_safe(editor, error) && close_window(editor, editor->documents.shown, error);
}

static bool discard_and_close(Editor *editor, Buffer *error) {
    close_window(editor, editor->documents.shown, error);
    /* A second Discard, after a failure has been shown, closes whatever happens. */
    editor->window.is_closed |= editor->shell.dialog.failed;
    return editor->window.is_closed;
}

/* A scene with no file is autosaved without asking, and offered again in the next run. */
void close_or_ask(Editor *editor) {
    Document *own = editor->documents.own;
    const bool asks = own->path && document_is_unsaved(own) && !document_is_anothers_lesson(own);
    Buffer error = {0};
    if (asks)
        show_document(editor, own); /* it may be behind a lesson or an example */
    if (asks || !close_window(editor, NULL, &error))
        dialog_open(editor, DIALOG_CLOSE);
    if (error.length)
        show_failure(&editor->shell.dialog, error.bytes);
    buffer_free(&error);
}

static void fill_discard(Editor *editor) {
    buffer_format(&editor->shell.dialog.detail, "This deletes the recovery copy of %s, for good.",
                  editor->shell.recoverable.text);
}

/* ---- Coordinates, values and progress ---- */

/* With nothing chosen, the user most likely means a triangle's P, or a polygon's first corner. */
static Handle handle_to_type(const Display *display) {
    Handle handle = selection_target(display);
    if (handle.kind == HANDLE_GRIP && display->selected.kind != HANDLE_GRIP &&
        display->hot.kind != HANDLE_GRIP) {
        const Shape *shape = focused_shape(display);
        const bool is_tested = shape->written.keyword == KEYWORD_TRIANGLE ||
                               (shape_is_triangle(shape) && display_exhibit(display)->uses_probe);
        handle.kind = is_tested ? HANDLE_PROBE : HANDLE_CORNER;
    }
    if (handle.kind == HANDLE_LINE)
        handle.kind = HANDLE_Q;
    return handle.kind == HANDLE_PROBE ? (Handle){HANDLE_PROBE, 0, 0} : handle;
}

static void write_position(const Display *display, Handle handle, Buffer *text) {
    if (handle_is_on_plane(handle)) {
        write_half_space(&display->scene.half_spaces[handle.index], text);
        return;
    }
    const bool has_z = handle_is_on_shape(handle)
                           ? display->scene.shapes[handle.index]->written.has_z
                           : handle.kind == HANDLE_PROBE &&
                                 (probe_has_z(&display->scene) || display_camera(display)->orbits);
    Arena arena = {0};
    vector_write(handle.kind == HANDLE_GRIP ? (Vector){0}
                                            : handle_position(&arena, display, handle),
                 has_z, text);
    arena_free(&arena);
}

static void fill_coordinates(Editor *editor) {
    static const char *const titles[] = {[HANDLE_PROBE] = "Put P at",
                                         [HANDLE_Q] = "Put Q at",
                                         [HANDLE_R] = "Put R at",
                                         [HANDLE_PLANE] = "The plane",
                                         [HANDLE_NORMAL] = "The plane",
                                         [HANDLE_GRIP] = "Move the shape by",
                                         [HANDLE_CORNER] = "Put the corner at"};
    Display *display = editor->display;
    Dialog *dialog = &editor->shell.dialog;
    const Handle handle = handle_to_type(display);
    Buffer text = {0};
    write_position(display, handle, &text);
    const bool is_corner =
        handle_is_on_line(handle) && scene_find_window(&display->scene, handle.index, NULL);
    dialog->title = titles[is_corner ? HANDLE_CORNER : handle.kind];
    field_set(&dialog->field, buffer_text(&text));
    if (text.length >= FIELD_BYTES)
        buffer_add(&dialog->detail, "Its numbers are too long to show here. ");
    buffer_add(&dialog->detail,
               handle_is_on_plane(handle)
                   ? "(nx, ny, nz) c, three points, or an equation such as x + 2y = z."
               : handle_can_rise(display, handle) ? "x, y or x, y, z"
               : !handle_is_on_line(handle)
                   ? "x, y"
                   : "x, y. For the whole line, two points or an equation such as y = 2x - 1.");
    buffer_free(&text);

    const bool nudging = display->nudging;
    selection_set(display, handle);
    display->nudging = nudging;
    hover_keep(&editor->pointer.hover, display);
}

static bool set_coordinates(Editor *editor, Buffer *error) {
    return selection_place_typed(editor->display, editor->shell.dialog.field.text, error) &&
           editor_commit(editor, EDIT_DONE);
}

/* A shape with no values is offered some, to show how they are written. */
static void fill_values(Editor *editor) {
    const Shape *shape = focused_shape(editor->display);
    Dialog *dialog = &editor->shell.dialog;
    Buffer text = {0};
    for (size_t k = 0; k < shape->value_count; k++) {
        buffer_add(&text, k ? "; " : "");
        write_values(shape, k, &text);
    }
    for (size_t i = 0; !shape->values && i < shape->count; i++)
        buffer_add(&text, i == 0 ? "u 0" : i == 1 ? " 1" : " 0");
    field_set(&dialog->field, text.bytes);
    if (shape->values && text.length >= FIELD_BYTES)
        buffer_add(&dialog->detail, "Its values are too long to show here, and will be replaced. ");
    buffer_format(&dialog->detail,
                  "A name, and a number for each of the %zu vertices. Up to four such, with ; "
                  "between them. Clear it to remove them.",
                  shape->count);
    buffer_free(&text);
    hover_keep(&editor->pointer.hover, editor->display);
}

static bool set_values(Editor *editor, Buffer *error) {
    Display *display = editor->display;
    Shape *shape =
        scene_parse_values(focused_shape(display), editor->shell.dialog.field.text, error);
    if (!shape)
        return false;
    const bool has_values = shape->values;
    shape_replace(&display->scene.shapes[display->setup.focus - 1], shape);
    if (editor_commit(editor, EDIT_DONE) && has_values &&
        exhibit_is_for_triangles(display_exhibit(display)))
        tab_open(editor, "weights", true);
    return true;
}

static bool confirm_clearing(Editor *editor, Buffer *error) {
    (void)error;
    clear_progress(editor);
    return true;
}

/* ---- The table ---- */

static const char EXPORT_DETAIL[] =
    "End the name in " PICTURE_ENDINGS ". ↑ changes the colours, and ↓ the grid. ";

// clang-format off
static const DialogRow DIALOGS[] = {
    [DIALOG_OPEN] =
        {"Open a scene or a course", "Open", .has_field = true, .has_files = true,
         .fill = fill_open, .on_yes = open_chosen},
    [DIALOG_SAVE_AS] =
        {"Save the scene as", "Save", .has_field = true,
         .fill = fill_name, .on_yes = write_named, .extension = ".scene", .write = save_document},
    [DIALOG_EXPORT_WINDOW] =
        {"Export the window", "Export", .has_field = true, .has_looks = true,
         .detail = EXPORT_DETAIL,
         .fill = fill_name, .on_yes = write_named, .extension = ".png", .write = export_window},
    [DIALOG_EXPORT_PICTURE] =
        {"Export the picture", "Export", .has_field = true, .has_looks = true,
         .detail = EXPORT_DETAIL,
         .fill = fill_name, .on_yes = write_named, .extension = ".png", .write = export_picture},
    [DIALOG_SAVE_RECORD] =
        {"Save my record", "Save", .has_field = true,
         .detail = "A table of what you have done in each lesson, to hand in. ",
         .fill = fill_name, .on_yes = write_named, .extension = ".csv", .write = progress_save_record},
    [DIALOG_REPLACE] =
        {"Replace this file?", "Replace", .on_yes = write_named},
    [DIALOG_CHANGED_ON_DISK] =
        {"The file has changed on disk", "Save a copy…", "Overwrite (O)", 'o',
         .fill = fill_changed_on_disk, .on_yes = save_a_copy, .on_discard = overwrite},
    [DIALOG_OVERWRITE_NUMBERS] =
        {"This file was read with --doubles", "Save a copy…", "Overwrite (O)", 'o',
         .detail = "Saving over it would replace its numbers, such as 0.1, by the nearest doubles.",
         .on_yes = save_a_copy, .on_discard = overwrite},
    [DIALOG_OVERWRITE_LESSON] =
        {"This file is a lesson", "Save a copy…", "Overwrite (O)", 'o',
         .fill = fill_overwrite_lesson, .on_yes = save_a_copy, .on_discard = overwrite},
    [DIALOG_CLOSE] =
        {"Save before closing?", "Save", "Discard (D)", 'd',
         .detail = "The scene has changes that are not saved.",
         .on_yes = save_and_close, .on_discard = discard_and_close},
    [DIALOG_DISCARD] =
        {"Discard the unsaved scene?", "Delete", .fill = fill_discard, .on_yes = recovery_discard},
    [DIALOG_COORDINATES] = /* its title depends on the handle */
        {NULL, "Set", .has_field = true, .fill = fill_coordinates, .on_yes = set_coordinates},
    [DIALOG_VALUES] =
        {"Values at the vertices", "Set", .has_field = true,
         .fill = fill_values, .on_yes = set_values},
    [DIALOG_CLEAR_PROGRESS] =
        {"Clear your progress?", "Clear",
         .detail = "Every tick in this course goes, and so does your place in it.",
         .on_yes = confirm_clearing},
};
// clang-format on

/* ---- Using the table ---- */

void dialog_open(Editor *editor, int kind) {
    show_row(editor, &DIALOGS[kind]);
    if (DIALOGS[kind].fill)
        DIALOGS[kind].fill(editor);
    editor_open_overlay(editor, OVERLAY_DIALOG);
}

/* Frees the buffer. */
static void conclude(Shell *shell, bool is_done, Buffer *error) {
    if (is_done)
        shell->overlay = OVERLAY_NONE;
    else if (error->length)
        show_failure(&shell->dialog, error->bytes);
    buffer_free(error);
}

void dialog_answer(Editor *editor, int answer) {
    if (answer == ANSWER_CANCEL || editor->shell.overlay != OVERLAY_DIALOG) {
        editor->shell.overlay = OVERLAY_NONE;
        return;
    }
    const DialogRow *row = editor->dialogs.open;
    const Outcome outcome = answer == ANSWER_YES ? row->on_yes : row->on_discard;
    Buffer error = {0};
    conclude(&editor->shell, outcome && outcome(editor, &error), &error);
}

void dialog_open_row(Editor *editor, int index) {
    Buffer error = {0};
    conclude(&editor->shell, open_listed(editor, index, &error), &error);
}

void dialog_set_prints(Editor *editor, int prints) {
    editor->shell.dialog.prints = prints;
}

void dialog_set_hides_grid(Editor *editor, int hides) {
    editor->shell.dialog.hides_grid = hides;
}

void dialog_press(Editor *editor, int key, unsigned modifiers) {
    Shell *shell = &editor->shell;
    const DialogRow *row = editor->dialogs.open;
    if (key == KEY_ENTER) {
        dialog_answer(editor, ANSWER_YES);
    } else if (row->has_looks && (key == KEY_UP || key == KEY_DOWN)) {
        *(key == KEY_UP ? &shell->dialog.prints : &shell->dialog.hides_grid) ^= true;
    } else if (row->has_field) {
        /* A key that does not move through the list gives the keyboard back to the field. */
        shell->menu_row =
            row->has_files ? row_after(key, shell->menu_row, (int)shell->files.count) : -1;
        if (shell->menu_row >= 0)
            choose(shell, shell->menu_row);
        else
            field_press(&shell->dialog.field, key, modifiers);
    } else if (key == row->discard_key && !modifiers) {
        dialog_answer(editor, ANSWER_DISCARD);
    }
}

void dialog_paste(Shell *shell, const char *text) {
    shell->menu_row = -1;
    if (shell->dialog.has_field && !field_insert(&shell->dialog.field, text))
        show_failure(&shell->dialog,
                     phrase_of("Nothing was pasted: the field takes plain text of up to %d bytes.",
                               FIELD_BYTES - 1)
                         .text);
}
