/* Writes the statements of very large scenes, for tests and benchmarks. */
#include "support/crowds.h"

#include "support/random.h"

#include <math.h>
#include <stdbool.h>

/* Always with 17 digits, so that each number reads back as its double. */
static void add_point(Buffer *text, double x, double y) {
    buffer_format(text, " (%.16e, %.16e)", x, y);
}

static void add_line(Buffer *text, double scale) {
    buffer_add(text, "line");
    add_point(text, -7 * scale, -11 * scale);
    add_point(text, 6 * scale, 11 * scale);
    buffer_add(text, "\n");
}

static void add_round(Buffer *text, const char *kind, int corners, double x, double y,
                      double radius, double turn) {
    buffer_add(text, kind);
    for (int i = 0; i < corners; i++) {
        const double angle = turn + 2 * M_PI * i / corners;
        add_point(text, x + radius * cos(angle), y + radius * sin(angle));
    }
    buffer_add(text, "\n");
}

void crowd_large_triangles(Buffer *text, int count, double scale) {
    for (int i = 0; i < count; i++)
        add_round(text, "triangle", 3, 0, 0, (10 + sin(i)) * scale, i * 0.61);
}

void crowd_slivers(Buffer *text, int count, double scale) {
    for (int i = 0; i < count; i++) {
        const double x = 10 * cos(i) * scale, y = 10 * sin(i) * scale;
        buffer_add(text, "triangle");
        add_point(text, x, y);
        add_point(text, -x - y / 1000, -y + x / 1000);
        add_point(text, -x + y / 1000, -y - x / 1000);
        buffer_add(text, "\n");
    }
}

void crowd_large_polygons(Buffer *text, int count, double scale) {
    for (int i = 0; i < count; i++)
        add_round(text, "polygon", count > 25000 ? 3 : 40, 0, 0, (10 + sin(i)) * scale, i * 0.61);
    add_line(text, scale);
}

static void add_on_diagonal(Buffer *text, int count, double scale, double last_y) {
    for (int i = 0; i < count; i++) {
        buffer_add(text, "triangle");
        add_point(text, -9.1 * scale, -9.1 * scale);
        add_point(text, 8.3 * scale, 8.3 * scale);
        add_point(text, -7.7 * scale, last_y * scale);
        buffer_add(text, "\n");
    }
    buffer_add(text, "option pinned\nprobe (0.001, 0.001)\n");
}

void crowd_identical_triangles(Buffer *text, int count, double scale) {
    add_on_diagonal(text, count, scale, 9);
}

void crowd_flat_triangles(Buffer *text, int count, double scale) {
    add_on_diagonal(text, count, scale, -7.7);
}

void crowd_small_polygons(Buffer *text, int count, double scale) {
    const int side = (int)ceil(sqrt(count));
    const double pitch = 20 * scale / side;
    for (int i = 0; i < count; i++)
        add_round(text, "polygon", count > 25000 ? 3 : 4, i % side * pitch - 10 * scale,
                  floor((double)i / side) * pitch - 10 * scale, pitch / 2, i * 0.61);
    add_line(text, scale);
}

void crowd_circle(Buffer *text, int count, double scale) {
    add_round(text, "polygon", count, 0, 0, 10 * scale, 0);
    add_line(text, scale);
}

void crowd_crown(Buffer *text, int count, double scale) {
    buffer_add(text, "polygon");
    for (int i = 0; i < count; i++)
        buffer_format(text, " (%.16e, %.16e, %.16e)", 10 * scale * cos(2 * M_PI * i / count),
                      10 * scale * sin(2 * M_PI * i / count), i % 2 * 4 * scale);
    buffer_add(text, "\n");
    add_line(text, scale);
}

void crowd_leaning_circle(Buffer *text, int count, double scale) {
    buffer_add(text, "polygon");
    for (int i = 0; i < count; i++) {
        const double x = 10 * scale * cos(2 * M_PI * i / count);
        buffer_format(text, " (%.16e, %.16e, %.16e)", x, 10 * scale * sin(2 * M_PI * i / count),
                      x / 2);
    }
    buffer_add(text, "\n");
    add_line(text, scale);
}

void crowd_awkward_circle(Buffer *text, int count, double scale) {
    const double step = ldexp(1, ilogb(scale) - 49);
    buffer_add(text, "polygon");
    for (int i = 0; i < count; i++) {
        const double a = round(scale / 7 * cos(2 * M_PI * i / count) / step) * step;
        const double b = round(scale / 7 * sin(2 * M_PI * i / count) / step) * step;
        buffer_format(text, " (%.16e, %.16e, %.16e)", 101 * a, 101 * b, 37 * a + 59 * b);
    }
    buffer_add(text, "\n");
    add_line(text, scale);
}

void crowd_scribble(Buffer *text, int count, double scale) {
    Random random = {1};
    buffer_add(text, "polygon");
    for (int i = 0; i < count; i++) {
        const double x = random_real(&random, -10, 10), y = random_real(&random, -10, 10);
        add_point(text, x * scale, y * scale);
    }
    buffer_add(text, "\n");
    add_line(text, scale);
}

void crowd_goals(Buffer *text) {
    buffer_add(text, "task Wait.\noption epsilon 1e-300\n");
    for (int i = 0; i < 4; i++)
        buffer_add(text, "goal halved 0.0000001 and flipped : halved\ngoal none-reversed : cured\n"
                         "goal owners 99999 : crowded\n");
}

void crowd_words(Buffer *text, size_t length, int word_length) {
    Random random = {length};
    for (size_t i = 0; i < length; i++) {
        const bool parts = i > 0 && i + 1 < length && random_real(&random, 0, word_length) < 1;
        buffer_append(text, &(char){(char)(parts ? ' ' : random_real(&random, 'a', 'z'))}, 1);
    }
}
