#include "editor/browsing.h"

#include "base/memory.h"
#include "base/text.h"
#include "editor/courses.h"
#include "editor/files.h"
#include "editor/recent.h"

#include <stdlib.h>
#include <string.h>

/* Telling a folder from a file takes a call to the system, so only so many names are looked at. */
enum { NAME_LIMIT = 10000, RECENT_SHOWN = 5, ROWS_IN_A_PAGE = 10 };

/* ---- Filling the list ---- */

static void add_row(FileList *list, FileRowKind kind, const char *path) {
    list->rows = memory_reserve(list->rows, &list->capacity, list->count + 1, sizeof *list->rows);
    list->rows[list->count++] = (FileRow){kind, memory_copy_text(path)};
}

static void clear_rows(FileList *list) {
    while (list->count)
        free(list->rows[--list->count].path);
    list->recent_count = list->scene_count = 0;
}

static void add_recent(Editor *editor) {
    FileList *list = &editor->shell.files;
    Buffer paths = {0};
    recent_read(editor, &paths);
    for (size_t at = 0; at < paths.length && list->count < RECENT_SHOWN;
         at += strlen(paths.bytes + at) + 1)
        if (editor->host.identify_file(editor->host.context, paths.bytes + at))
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

static void add_folder(Editor *editor, const Buffer *names) {
    FileList *list = &editor->shell.files;
    Dialog *dialog = &editor->shell.dialog;
    Buffer parent = {0};
    buffer_append(&parent, list->folder.bytes,
                  (size_t)(path_name(list->folder.bytes) - list->folder.bytes));
    if (parent.length)
        add_row(list, ROW_PARENT, parent.bytes);
    buffer_free(&parent);
    const size_t count = add_names(&editor->host, list, names);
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

/* One that can be listed has at least "." in it. Reading any other fails for the same cause. */
static bool read_names(const Host *host, const char *folder, Buffer *names, Buffer *error) {
    host->list_folder(host->context, folder, names);
    if (!names->length)
        host->read_file(host->context, folder, 1, names, error);
    return names->length > 0;
}

void browsing_begin(Editor *editor) {
    FileList *list = &editor->shell.files;
    const Host *host = &editor->host;
    if (!list->folder.length || !host->identify_file(host->context, list->folder.bytes)) {
        buffer_clear(&list->folder);
        path_in_full(host, ".", &list->folder);
        buffer_add(&list->folder, "/");
    }
    Buffer names = {0}, error = {0};
    const bool is_read = read_names(host, list->folder.bytes, &names, &error);
    clear_rows(list);
    add_recent(editor);
    add_folder(editor, &names);
    if (!is_read) {
        buffer_clear(&editor->shell.dialog.detail);
        buffer_add(&editor->shell.dialog.detail, buffer_text(&error));
        editor->shell.dialog.failed = true;
    }
    buffer_free(&names);
    buffer_free(&error);
}

void browsing_free(Editor *editor) {
    clear_rows(&editor->shell.files);
    free(editor->shell.files.rows);
    buffer_free(&editor->shell.files.folder);
}

/* ---- Moving about ---- */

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
static void enter(Editor *editor, const char *path, bool by_key, Buffer *error) {
    Shell *shell = &editor->shell;
    Buffer folder = {0}, names = {0};
    path_in_full(&editor->host, path, &folder);
    buffer_add(&folder, "/");
    if (read_names(&editor->host, folder.bytes, &names, error)) {
        const Buffer left = shell->files.folder;
        shell->files.folder = folder;
        folder = left;
        clear_rows(&shell->files);
        add_folder(editor, &names);
        field_set(&shell->dialog.field, "");
        choose(shell, -1);
        if (by_key)
            choose_after_leaving(shell, left.bytes);
    }
    buffer_free(&folder);
    buffer_free(&names);
}

bool browsing_take_row(Editor *editor, int index, Buffer *error) {
    const FileRow row = editor->shell.files.rows[index];
    if (row.kind != ROW_PARENT && row.kind != ROW_FOLDER)
        return open_path(editor, row.path, error);
    enter(editor, row.path, index == editor->shell.menu_row, error);
    return false;
}

bool browsing_take_path(Editor *editor, const char *path, Buffer *error) {
    Buffer as_folder = {0};
    buffer_format(&as_folder, "%s/", path);
    const bool is_folder = editor->host.identify_file(editor->host.context, as_folder.bytes) != 0;
    buffer_free(&as_folder);
    if (is_folder)
        enter(editor, path, true, error);
    return !is_folder && open_path(editor, path, error);
}

/* -1 for a key that is the field's. */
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

void browsing_press(Editor *editor, int key, unsigned modifiers) {
    Shell *shell = &editor->shell;
    shell->menu_row = row_after(key, shell->menu_row, (int)shell->files.count);
    if (shell->menu_row >= 0)
        shell->scrolls[SCROLL_OVERLAY] = -1;
    else
        field_press(&shell->dialog.field, key, modifiers);
}
