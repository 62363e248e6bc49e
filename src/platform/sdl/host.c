#include "platform/sdl/host.h"

#include "base/memory.h"
#include "platform/sdl/files.h"
#include "platform/sdl/picture.h"

#include <SDL.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static bool encode_png(void *desktop, const Canvas *canvas, Buffer *out, Buffer *error) {
    return picture_encode(((Desktop *)desktop)->rasteriser, canvas, out, error);
}

static void copy_text(void *context, const char *text) {
    (void)context;
    SDL_SetClipboardText(text);
}

static void read_clipboard(void *context, Buffer *text) {
    (void)context;
    char *clipboard = SDL_GetClipboardText();
    buffer_add(text, clipboard);
    SDL_free(clipboard);
}

/* Each run locks one byte of an empty file, chosen by its name. The system lets go of it however
 * the run ends, which a file with a process number in it would not do. */
static struct flock lock_of(const char *run_name) {
    const uint64_t hash = bytes_hash(run_name, strlen(run_name));
    return (struct flock){
        .l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = (off_t)(hash >> 34), .l_len = 1};
}

static void announce_run(Desktop *desktop) {
    Buffer path = {0};
    buffer_format(&path, "%srunning", desktop->private_folder ? desktop->private_folder : "");
    desktop->runs =
        desktop->private_folder ? open(path.bytes, O_RDWR | O_CREAT | O_CLOEXEC, 0600) : -1;
    buffer_free(&path);
    struct flock lock = lock_of(desktop->run_name);
    if (desktop->runs >= 0)
        fcntl(desktop->runs, F_SETLK, &lock);
}

static bool is_running(void *desktop, const char *run_name) {
    struct flock lock = lock_of(run_name);
    return fcntl(((Desktop *)desktop)->runs, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

Desktop *desktop_new(bool has_window, Buffer *error) {
    Rasteriser *rasteriser = rasteriser_new(error);
    if (!rasteriser)
        return NULL;
    Desktop *desktop = memory_new(1, sizeof *desktop);
    desktop->rasteriser = rasteriser;
    desktop->current_folder = getcwd(NULL, 0);
    desktop->private_folder = has_window ? SDL_GetPrefPath("", "halfplane") : NULL;
    const time_t now = time(NULL);
    char date[24];
    strftime(date, sizeof date, "%Y%m%d-%H%M%S", gmtime_r(&now, &(struct tm){0}));
    snprintf(desktop->run_name, sizeof desktop->run_name, "%s-%ld", date, (long)getpid());
    announce_run(desktop);
    desktop->host = (Host){.context = desktop,
                           .measurer = rasteriser_measurer(rasteriser),
                           .encode_png = encode_png,
                           .copy_text = copy_text,
                           .read_clipboard = read_clipboard,
                           .read_file = file_read,
                           .write_file = file_write,
                           .remove_file = file_remove,
                           .identify_file = file_identity,
                           .list_folder = file_list,
                           .is_running = is_running,
                           .current_folder = desktop->current_folder,
                           .home_folder = getenv("HOME"),
                           .private_folder = desktop->private_folder,
                           .run_name = desktop->run_name};
    return desktop;
}

void desktop_free(Desktop *desktop) {
    rasteriser_free(desktop->rasteriser);
    if (desktop->runs >= 0)
        close(desktop->runs);
    free(desktop->current_folder);
    SDL_free(desktop->private_folder);
    free(desktop);
}
