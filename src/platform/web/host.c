#include "platform/web/host.h"

#include "base/text.h"
#include "platform/web/browser.h"
#include "platform/web/paint.h"

static bool encode_png(void *context, const Canvas *canvas, Buffer *bytes, Buffer *error) {
    (void)context;
    const bool done = paint_png(canvas, bytes);
    if (!done)
        buffer_add(error, "the browser cannot encode a picture of this size");
    return done;
}

static void copy_text(void *context, const char *text) {
    (void)context;
    keyboard_copy(text);
}

/* Frees the cause. */
static bool explain(bool done, const char *path, Buffer *cause, Buffer *error) {
    if (!done) {
        utf8_add_path(error, path);
        buffer_format(error, ": %s", buffer_text(cause));
    }
    buffer_free(cause);
    return done;
}

static bool read_file(void *context, const char *path, size_t limit, Buffer *bytes, Buffer *error) {
    (void)context;
    Buffer cause = {0};
    return explain(files_read(path, limit, bytes, &cause), path, &cause, error);
}

static bool write_file(void *context, const char *path, const Buffer *bytes, Buffer *error) {
    (void)context;
    Buffer cause = {0};
    return explain(files_write(path, bytes->bytes, bytes->length, &cause), path, &cause, error);
}

static bool remove_file(void *context, const char *path, Buffer *error) {
    (void)context, (void)error;
    files_remove(path);
    return true;
}

/* A download replaces nothing, so no path names a file that is at risk. */
static uint64_t identify_file(void *context, const char *path) {
    (void)context, (void)path;
    return 0;
}

static void list_folder(void *context, const char *folder, Buffer *names) {
    (void)context;
    files_list(folder, names);
}

static void write_date(void *context, Buffer *text) {
    (void)context;
    tab_write_date(text);
}

static bool is_running(void *context, const char *run_name) {
    (void)context;
    return storage_is_running(run_name);
}

static void choose_files(void *context) {
    (void)context;
    files_choose();
}

static void request_paste(void *context) {
    (void)context;
    keyboard_request_paste();
}

static void show_fragment(void *context, const char *fragment) {
    (void)context;
    address_set_fragment(fragment);
}

Browser web_browser(const char *address, bool can_fill_screen) {
    return (Browser){address, can_fill_screen, choose_files, request_paste, show_fragment};
}

Host web_host(const Browser *browser, const char *private_folder, const char *run_name) {
    return (Host){.browser = browser,
                  .measurer = paint_measurer(),
                  .encode_png = encode_png,
                  .copy_text = copy_text,
                  .read_file = read_file,
                  .write_file = write_file,
                  .remove_file = remove_file,
                  .identify_file = identify_file,
                  .list_folder = list_folder,
                  .write_date = write_date,
                  .is_running = is_running,
                  .private_folder = private_folder,
                  .run_name = run_name};
}
