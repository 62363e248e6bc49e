/* Fills in a Host for the desktop: PNG by libpng, the clipboard by SDL, files by files.c, and a
 * lock that tells other windows that this one is still running. */
#include "platform/sdl/host.h"

#include "base/memory.h"
#include "platform/sdl/files.h"

#include <SDL.h>
#include <fcntl.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

/* ---- PNG ---- */

static size_t pixel_count(const Image *image) {
    return (size_t)image->width * (size_t)image->height;
}

static Image painted_on(Rasteriser *rasteriser, const Canvas *canvas, uint8_t grey) {
    const Image image = image_for(canvas);
    memset(image.pixels, grey, pixel_count(&image) * sizeof *image.pixels);
    rasteriser_draw(rasteriser, canvas, &image);
    return image;
}

static int channel_of(uint32_t pixel, int channel) {
    return (int)(pixel >> (16 - 8 * channel) & 0xff);
}

/* Rewrites the pixels in place as bytes of red, green and blue. */
static void pack_opaque(const Image *image) {
    uint8_t *bytes = (uint8_t *)image->pixels;
    for (size_t i = 0; i < pixel_count(image); i++) {
        const uint32_t pixel = image->pixels[i];
        for (int channel = 0; channel < 3; channel++)
            *bytes++ = (uint8_t)channel_of(pixel, channel);
    }
}

/* The rasteriser paints only opaque images, so the picture is painted twice. On black, a pixel is
 * colour * alpha. On white it is brighter by 1 - alpha. That gives the alpha, and then the colour.
 */
static void pack_with_alpha(const Image *on_black, const Image *on_white) {
    uint8_t *bytes = (uint8_t *)on_black->pixels;
    for (size_t i = 0; i < pixel_count(on_black); i++) {
        const uint32_t pixel = on_black->pixels[i];
        const int alpha = 255 - (channel_of(on_white->pixels[i], 1) - channel_of(pixel, 1));
        for (int channel = 0; channel < 3; channel++)
            *bytes++ =
                (uint8_t)(alpha ? lesser(255, 255.0 * channel_of(pixel, channel) / alpha + 0.5)
                                : 0);
        *bytes++ = (uint8_t)alpha;
    }
}

static bool encode_png(void *desktop, const Canvas *canvas, Buffer *out, Buffer *error) {
    Rasteriser *rasteriser = ((Desktop *)desktop)->rasteriser;
    const Image image = painted_on(rasteriser, canvas, 0);
    if (canvas->is_transparent) {
        const Image on_white = painted_on(rasteriser, canvas, 255);
        pack_with_alpha(&image, &on_white);
        free(on_white.pixels);
    } else {
        pack_opaque(&image);
    }
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)image.width,
                     .height = (png_uint_32)image.height,
                     .format = canvas->is_transparent ? PNG_FORMAT_RGBA : PNG_FORMAT_RGB};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    void *encoded = memory_new(size, 1);
    const bool done = png_image_write_to_memory(&png, encoded, &size, 0, image.pixels, 0, NULL);
    if (done)
        buffer_append(out, encoded, size);
    else
        buffer_format(error, "cannot encode the picture: %s", png.message);
    free(encoded);
    free(image.pixels);
    return done;
}

/* ---- The clipboard ---- */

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

/* ---- Which runs are still going on ---- */

/* Recovery must not take the autosave of a window that is still open. So each run locks one byte of
 * a shared file, chosen by the run's name. The system releases the lock even after a crash. */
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

/* ---- The host ---- */

static void write_date(void *desktop, Buffer *text) {
    (void)desktop;
    const time_t now = time(NULL);
    char date[32];
    buffer_append(text, date,
                  strftime(date, sizeof date, "%d %b, %H:%M", localtime_r(&now, &(struct tm){0})));
}

Desktop *desktop_new(bool has_private_folder, Buffer *error) {
    Rasteriser *rasteriser = rasteriser_new(error);
    if (!rasteriser)
        return NULL;
    Desktop *desktop = memory_new(1, sizeof *desktop);
    desktop->rasteriser = rasteriser;
    desktop->current_folder = getcwd(NULL, 0);
    desktop->private_folder = has_private_folder ? SDL_GetPrefPath("", "halfplane") : NULL;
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
                           .write_date = write_date,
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
