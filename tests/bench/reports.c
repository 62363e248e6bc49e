/* Runs the program's two reports on large scenes, at a quarter of their size and whole. A report is
 * to stay under 200 MB, and to take about as long for each byte at either size. */
#include "base/memory.h"
#include "base/text.h"
#include "support/crowds.h"
#include "timing.h"
#include "worst.h"

#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MEGABYTE_LIMIT = 200 };
/* Time that grew with the square of the length would make this 4. */
static const double GROWTH_LIMIT = 1.5;

static void write_triangles(Buffer *text, int count, double scale) {
    crowd_large_triangles(text, count, scale);
    buffer_format(text, "probe (%g, %g)\n", 4.1 * scale, 3.3 * scale);
}

/* The scene's own line, and 15 more, give each polygon a clip and a tree. */
static void write_sixteen_lines(Buffer *text, int count, double scale) {
    crowd_large_polygons(text, count, scale);
    for (int i = 1; i < 16; i++)
        buffer_format(text, "line (%d, %d) (%d, %d)\n", -900, 100 * i - 800, 900, 750 - 6 * i * i);
}

static const WorstScene SCENES[] = {
    {"33,330 triangles, tenths", write_triangles, 33330, 100, IN_TENTHS, false},
    {"33,330 triangles, 1e-300", write_triangles, 33330, 1e-300, AS_DECIMALS, false},
    {"24,990 small polygons", crowd_small_polygons, 24990, 1, AS_DOUBLES, false},
    {"200 polygons, 16 lines", write_sixteen_lines, 200, 100, IN_TENTHS, false},
    {"99,990-gon", crowd_circle, 99990, 1, AS_DOUBLES, false},
    {"99,990-gon, 1e300", crowd_circle, 99990, 1e300, AS_DOUBLES, false},
};

typedef struct {
    double bytes, seconds, megabytes;
    double silence; /* the share of the time that passed before the first byte */
} Run;

static double seconds_in(const struct rusage *usage) {
    return (double)(usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) +
           (double)(usage->ru_utime.tv_usec + usage->ru_stime.tv_usec) / 1e6;
}

static void write_file(const char *path, const WorstScene *scene) {
    Buffer text = {0};
    worst_scene_write(scene, &text);
    FILE *file = fopen(path, "w");
    if (!file || fwrite(text.bytes, 1, text.length, file) != text.length || fclose(file) != 0)
        exit(EXIT_FAILURE);
    buffer_free(&text);
}

static Run run(const char *program, const char *flags, const WorstScene *scene) {
    const Phrase path = phrase_of("%s-bench.scene", program);
    write_file(path.text, scene);
    struct rusage before, after;
    getrusage(RUSAGE_CHILDREN, &before);
    const double began = milliseconds_now();
    Buffer command = {0};
    buffer_format(&command, "'%s' %s '%s'", program, flags, path.text);
    FILE *report = popen(buffer_text(&command), "r");
    buffer_free(&command);
    if (!report || getc(report) == EOF)
        exit(EXIT_FAILURE);
    const double first = milliseconds_now() - began;
    Run result = {.bytes = 1};
    for (char block[1 << 16]; !feof(report) && !ferror(report);)
        result.bytes += (double)fread(block, 1, sizeof block, report);
    if (pclose(report) != 0 || remove(path.text) != 0)
        exit(EXIT_FAILURE);
    getrusage(RUSAGE_CHILDREN, &after);
    result.silence = first / (milliseconds_now() - began);
    result.seconds = seconds_in(&after) - seconds_in(&before);
    result.megabytes = (double)after.ru_maxrss * 1024 / 1e6; /* Linux counts in KiB */
    return result;
}

static void print_row(const char *program, bool json, const WorstScene *scene) {
    const char *flags = json ? "--report --json" : "--report";
    WorstScene quarter = *scene;
    quarter.count /= 4;
    const Run part = run(program, flags, &quarter), whole = run(program, flags, scene);
    const double growth = (whole.seconds / whole.bytes) / (part.seconds / part.bytes);
    printf("  %-26s %-4s %9.1f %7.2f %9.0f%% %9.0f %7.2f%s\n", scene->name, json ? "JSON" : "text",
           whole.bytes / 1e6, whole.seconds, 100 * whole.silence, whole.megabytes, growth,
           whole.megabytes < MEGABYTE_LIMIT && growth <= GROWTH_LIMIT ? "" : "  MISSED");
}

int main(int count, char **words) {
    if (count != 2)
        return EXIT_FAILURE;
    printf("%-33s %9s %7s %10s %9s %7s\n", "Reports", "MB out", "s", "first byte", "MB held",
           "growth");
    printf("  %-60s %9d %7.2f\n", "target", MEGABYTE_LIMIT, GROWTH_LIMIT);
    /* The peak is that of all a process's children so far, so each row has a process. */
    for (size_t row = 0; row < 2 * COUNT_OF(SCENES); row++) {
        fflush(stdout);
        const pid_t child = fork();
        if (child == 0) {
            print_row(words[1], row % 2, &SCENES[row / 2]);
            return 0;
        }
        int status = 0;
        if (child < 0 || waitpid(child, &status, 0) != child || status != 0)
            return EXIT_FAILURE;
    }
    return 0;
}
