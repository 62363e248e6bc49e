/* Times the program from its start to its first pixels on the X server, in turns with a bare SDL
 * window, and reads its memory and idle time from Linux's /proc. */
#include "timing.h"

#include <SDL.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ROUNDS = 21, IDLE_SECONDS = 3, PATIENCE_SECONDS = 20 };

/* The quickest that SDL can be: no OpenGL, and nothing but one colour. */
static int show_bare_window(void) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1"); /* SDL's own can lose SIGTERM */
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_Init(SDL_INIT_VIDEO);
    SDL_Window *window =
        SDL_CreateWindow("bare", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1280, 800, 0);
    SDL_Renderer *renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_SOFTWARE);
    SDL_SetRenderDrawColor(renderer, 40, 40, 40, 255);
    SDL_RenderClear(renderer);
    SDL_RenderPresent(renderer);
    pause();
    return 0;
}

static bool is_painted(Display *display) {
    XImage *image =
        XGetImage(display, DefaultRootWindow(display), 800, 500, 1, 1, AllPlanes, ZPixmap);
    const bool painted = (XGetPixel(image, 0, 0) & 0xffffff) != 0;
    XDestroyImage(image);
    return painted;
}

static pid_t start(Display *display, const char *program, const char *argument,
                   double *milliseconds) {
    while (is_painted(display))
        SDL_Delay(1);
    const double began = milliseconds_now();
    const pid_t child = fork();
    if (child == 0) {
        execl(program, program, argument, (char *)NULL);
        _exit(127);
    }
    while (!is_painted(display)) {
        if (waitpid(child, NULL, WNOHANG) != 0)
            exit(EXIT_FAILURE);
        nanosleep(&(struct timespec){.tv_nsec = 200000}, NULL);
    }
    *milliseconds = milliseconds_now() - began;
    return child;
}

static void stop(pid_t child) {
    kill(child, SIGTERM);
    const double began = milliseconds_now();
    while (waitpid(child, NULL, WNOHANG) == 0) {
        if (milliseconds_now() - began > PATIENCE_SECONDS * 1000) {
            kill(child, SIGKILL);
            fputs("The program did not end on SIGTERM.\n", stderr);
            exit(EXIT_FAILURE);
        }
        SDL_Delay(1);
    }
}

/* The number after `label` in one of a process's files. */
static double read_figure(pid_t child, const char *name, const char *label) {
    char path[64], line[256];
    snprintf(path, sizeof path, "/proc/%ld/%s", (long)child, name);
    FILE *file = fopen(path, "r");
    double figure = NAN;
    while (file && fgets(line, sizeof line, file))
        if (!strncmp(line, label, strlen(label)))
            figure = strtod(line + strlen(label), NULL);
    if (file)
        fclose(file);
    return figure;
}

static double cpu_milliseconds(pid_t child) {
    clockid_t clock;
    struct timespec used;
    if (clock_getcpuclockid(child, &clock) != 0 || clock_gettime(clock, &used) != 0)
        return NAN;
    return (double)used.tv_sec * 1e3 + (double)used.tv_nsec / 1e6;
}

/* Visits every view and lesson first, so that the caches are full. */
static void measure_use(Display *display, const char *program) {
    double unused;
    const pid_t child = start(display, program, NULL, &unused);
    if (system("for x in $(seq 200 4 1000); do echo mousemove $x $((x / 2 + 150)) sleep 0.005; "
               "done | xdotool - && "
               "xdotool key --delay 50 2 3 1 F1 Escape Next $(yes shift+Next | head -n 19)") != 0)
        exit(EXIT_FAILURE);
    sleep(1);
    const double before = cpu_milliseconds(child);
    sleep(IDLE_SECONDS);
    const double idle = cpu_milliseconds(child) - before,
                 peak = read_figure(child, "status", "VmHWM:") / 1024;
    printf("peak resident memory: %.1f MiB (target 35)%s\n", peak, peak <= 35 ? "" : "  MISSED");
    printf("CPU in %d idle seconds: %.2f ms (target 0)%s\n", IDLE_SECONDS, idle,
           idle < 1 ? "" : "  MISSED");
    stop(child);
}

int main(int count, char **words) {
    if (count == 2 && !strcmp(words[1], "bare"))
        return show_bare_window();
    Display *display = count == 2 ? XOpenDisplay(NULL) : NULL;
    if (!display)
        return EXIT_FAILURE;
    double ours[ROUNDS], bare[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
        stop(start(display, words[1], NULL, &ours[i]));
        stop(start(display, words[0], "bare", &bare[i]));
    }
    const double ratio = percentile(ours, ROUNDS, 50) / percentile(bare, ROUNDS, 50);
    printf("first frame: %.1f ms, a bare SDL window %.1f ms, ratio %.2f (target 2)%s\n",
           percentile(ours, ROUNDS, 50), percentile(bare, ROUNDS, 50), ratio,
           ratio <= 2 ? "" : "  MISSED");
    measure_use(display, words[1]);
    XCloseDisplay(display);
    return 0;
}
