/* Lays out each student's exercises as printed pages. The figures are those of --export, and a
 * key's working is that of --report. All three files are made in memory before any is written. */
#include "app/homework.h"

#include "app/class_list.h"
#include "editor/editor.h"
#include "exhibits/table.h"
#include "explain/facts.h"
#include "explain/html.h"
#include "explain/report.h"
#include "number/print.h"
#include "platform/sdl/files.h"
#include "scene/format/write.h"
#include "scene/window.h"

#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

enum { SHEETS, KEYS, ANSWERS, FILE_COUNT };

/* ---- What is given, and the answer ---- */

static Phrase text_of(Number number) {
    return number_text(number, PRINT_PLAIN, NULL);
}

static void add_point(Buffer *out, const char *name, Vector at, bool spatial) {
    buffer_format(out, "%s = %s", name, vector_text(at, spatial, PRINT_PLAIN, NULL).text);
}

static void write_given(const Scene *scene, Buffer *out) {
    const Shape *shape = scene->shapes[0];
    const HalfSpace *line = scene_cutter(scene);
    for (size_t i = 0; i < shape->count; i++) {
        buffer_add(out, i ? ", " : "");
        add_point(out, (line ? vertex_name : corner_name)(shape, i).text, shape->points[i],
                  shape->written.has_z);
        if (shape->values)
            buffer_format(out, " with u = %s", text_of(shape->values[i].of[0]).text);
    }
    ClipWindow box;
    if (!line) {
        add_point(out, ", P", scene_probe(scene), false);
    } else if (scene_find_window(scene, 0, &box)) {
        buffer_format(out, "\nWindow: %s ≤ x ≤ %s, %s ≤ y ≤ %s", text_of(box.corners[0].x).text,
                      text_of(box.corners[1].x).text, text_of(box.corners[0].y).text,
                      text_of(box.corners[1].y).text);
    } else if (scene_has_plane(scene)) {
        buffer_format(out, "\nThe eye is at the origin, and looks down -z. Keep z ≤ -%s.",
                      text_of(line->plane.constant).text);
    } else {
        add_point(out, "\nThe line runs from Q", line->q, false);
        add_point(out, " to R", line->r, false);
        buffer_add(out, ". The height of V is QR×QV, which is positive on its left.");
    }
}

static void write_place(Arena *arena, const Scene *scene, Buffer *out) {
    TriangleFacts facts =
        triangle_facts(arena, scene->shapes[0]->points, scene_probe(scene), false);
    facts.shape = scene->shapes[0];
    Values values;
    const bool blends = triangle_values(arena, &facts, &values);
    for (int i = 0; i < 3; i++)
        if (blends)
            buffer_format(out, "weight of %c = %s; ", "ABC"[i],
                          number_text(facts.weights[i], PRINT_SHARE, NULL).text);
        else
            buffer_format(out, "%s×%cP = %s; ", triangle_edge_name(&facts, i).text, "ABC"[i],
                          text_of(facts.crosses[i]).text);
    if (blends)
        buffer_format(out, "u = %s", text_of(values.of[0]).text);
    else if (facts.place == HP_ON_EDGE)
        buffer_format(out, "P is on edge %s",
                      triangle_edge_name(&facts, facts.location.index).text);
    else
        buffer_format(out, "P is %s", PLACE_WORDS[facts.place]);
}

static void write_pieces(Arena *arena, const Scene *scene, Buffer *out) {
    const SplitFacts facts = split_facts(arena, scene->shapes[0], scene_cutter(scene));
    for (size_t i = 0; i < facts.shape->count; i++)
        buffer_format(out, "%s%s", i ? ", " : "heights ",
                      text_of(split_height(arena, &facts, i)).text);
    for (int end = 0; end < 2; end++)
        add_point(out, end ? "; X1" : "; X0", split_end(&facts, end).at, false);
    for (int side = 0; side < 2; side++) {
        const Outline piece = side ? facts.pieces.negative : facts.pieces.positive;
        buffer_add(out, side ? "; negative piece" : "; positive piece");
        for (size_t i = 0; i < piece.count; i++)
            buffer_format(out, " %s", split_name(&facts, piece.points[i]).text);
    }
}

static void write_corners(Arena *arena, const Scene *scene, Buffer *out) {
    const ClipFacts facts =
        clip_facts(arena, scene->shapes[0], scene, scene->half_space_count, false);
    for (size_t i = 0; i < facts.clipped.count; i++) {
        const Corner corner = facts.clipped.points[i];
        buffer_add(out, i ? "; " : "");
        add_point(out, clip_name(&facts, corner).text, corner.at, facts.shape->written.has_z);
    }
    if (facts.shape->is_2d)
        buffer_format(out, "; area = %s", text_of(clip_areas(arena, &facts).whole).text);
}

/* ---- Pages ---- */

/* A student's pages are one table, because a browser prints its heading again on each page. Two
 * questions fit a page of Letter, which is shorter than A4. Lines to write on are borders, since
 * backgrounds are not printed. */
static const char STYLE[] =
    "@page { margin: 12mm 15mm }\n"
    "@media screen { table { margin: 12mm auto } }\n"
    "body { margin: 0; font: 10pt/1.35 Inter, Arial, sans-serif; color: #000; background: #fff }\n"
    "table { width: 178mm; margin: 0 auto; border-spacing: 0; table-layout: fixed }\n"
    "table + table { break-before: page }\n"
    "tr { break-inside: avoid }\n"
    "header { display: flex; justify-content: space-between; align-items: baseline; gap: 8mm;\n"
    "  padding-bottom: 1mm; border-bottom: 1px solid; overflow-wrap: anywhere }\n"
    "h1 { margin: 0; font-size: 15pt; flex: none }\n"
    "p { margin: 0; white-space: pre-wrap }\n"
    ".task { margin: 4mm 0 1mm }\n"
    "svg { float: left; width: 88mm; height: 88mm; margin: 2mm 4mm 4mm 0 }\n"
    ".key svg { width: 72mm; height: 72mm; margin-bottom: 0 }\n"
    "hr { margin: 0; height: 7.5mm; border: 0; border-bottom: 1px solid #aaa; overflow: hidden }\n"
    ".answer { margin: 3mm 0 2mm; font-weight: bold }\n"
    ".working { font-size: 8pt; line-height: 1.2; display: flow-root }\n"
    ".working p { padding-left: 8mm; text-indent: -8mm; break-inside: avoid }\n"
    ".key.clip { columns: 2; column-gap: 2mm }\n"
    ".key.clip svg { float: none; display: block }\n";

/* A drawing to scale shows where P is, so a sheet asks for the proof. */
#define TRIANGLE_TASK                                                                              \
    "Work out AB×AP, BC×BP and CA×CP. Say what their signs prove about P, and why."

enum { SHEET_FIGURE = 420, KEY_FIGURE = 380, LINES_IN_HALF_A_PAGE = 13, LINES_IN_A_PAGE = 28 };

typedef struct {
    const Homework *homework;
    uint64_t seed;
    TextMeasurer measurer;
    Buffer *files, *error;
} Job;

/* Cuts the text at each `end`, and adds the parts with `joint` between them. */
static void add_parts(Buffer *out, const Buffer *text, const char *end, const char *joint,
                      void (*add)(Buffer *, const char *)) {
    const size_t start = out->length;
    for (const char *at = buffer_text(text); *at;) {
        const char *next = strstr(at, end);
        Buffer part = {0};
        buffer_append(&part, at, next ? (size_t)(next - at) : strlen(at));
        buffer_add(out, part.length && out->length > start ? joint : "");
        add(out, buffer_text(&part));
        at += part.length + (next ? strlen(end) : 0);
        buffer_free(&part);
    }
}

/* Nothing here depends on the other students, or on the questions of other kinds. */
static Scene question_scene(const Job *job, const char *name, int index) {
    const ExerciseKind *kinds = job->homework->kinds;
    int earlier = 0;
    for (int i = 0; i < index; i++)
        earlier += kinds[i] == kinds[index];
    Buffer text = {0};
    buffer_format(&text, "%s\n%" PRIu64 " %d %s", name, job->seed, earlier,
                  EXERCISE_TEXTS[kinds[index]].word);
    const uint64_t seed = bytes_hash(text.bytes, text.length);
    buffer_free(&text);
    return exercise_for_homework(kinds[index], seed);
}

static void write_row(const char *name, ExerciseKind kind, const Scene *scene, const char *answer,
                      Buffer *out) {
    const Vocabulary vocabulary = table_vocabulary();
    Buffer text = {0}, statements = {0};
    scene_write(&vocabulary, scene, &text);
    add_parts(&statements, &text, "\n", " / ", buffer_add);
    const char *const cells[] = {name, EXERCISE_TEXTS[kind].word, statements.bytes, answer};
    for (size_t i = 0; i < COUNT_OF(cells); i++)
        buffer_add_csv_cell(out, cells[i], i + 1 < COUNT_OF(cells) ? "," : "\r\n");
    buffer_free(&text);
    buffer_free(&statements);
}

static void write_question(const Job *job, const char *name, int index) {
    const ExerciseKind kind = job->homework->kinds[index];
    const bool clips = kind == EXERCISE_CLIP || kind == EXERCISE_NEAR;
    Scene scene = question_scene(job, name, index);
    Arena arena = {0};
    Buffer given = {0}, answer = {0}, working = {0};
    write_given(&scene, &given);
    (clips ? write_corners : scene.probe ? write_place : write_pieces)(&arena, &scene, &answer);
    report_write_working(&scene, clips, &working);
    for (int file = SHEETS; file <= KEYS; file++) {
        Buffer *out = &job->files[file];
        buffer_format(out, "<tr><td><p class=\"task\"><b>%d. %s.</b> %s</p>\n<p>%s</p>\n",
                      index + 1, EXERCISE_TEXTS[kind].title,
                      kind == EXERCISE_TRIANGLE ? TRIANGLE_TASK : EXERCISE_TEXTS[kind].task,
                      given.bytes);
        if (file == KEYS)
            buffer_format(out, "<div class=\"key %s\">", EXERCISE_TEXTS[kind].word);
        const int side = file == KEYS ? KEY_FIGURE : SHEET_FIGURE;
        const Start figure = {side,
                              side,
                              .is_beside_text = true,
                              .theme = "print",
                              .shows_coordinates = true,
                              .hides_answers = file == SHEETS,
                              .hides_grid = kind == EXERCISE_NEAR};
        figure_svg(job->measurer, &scene, figure, out, job->error);
    }
    const bool is_alone = index % 2 == 0 && index + 1 == job->homework->count;
    for (int i = 0; i < (is_alone ? LINES_IN_A_PAGE : LINES_IN_HALF_A_PAGE); i++)
        buffer_add(&job->files[SHEETS], "<hr>");
    buffer_add(&job->files[SHEETS], "</td></tr>\n");
    Buffer *key = &job->files[KEYS];
    buffer_add(key, "<p class=\"answer\">");
    add_parts(key, &answer, "; ", "\n", html_write_text);
    buffer_add(key, "</p>\n<div class=\"working\"><p>");
    add_parts(key, &working, "\n", "</p>\n<p>", html_write_text);
    buffer_add(key, "</p></div></div></td></tr>\n");
    write_row(name, kind, &scene, answer.bytes, &job->files[ANSWERS]);
    buffer_free(&given);
    buffer_free(&answer);
    buffer_free(&working);
    arena_free(&arena);
    scene_free(&scene);
}

static void write_class(const Job *job, const ClassList *list) {
    const Phrase titles[] = {{"Homework"}, phrase_of("Key, seed %" PRIu64, job->seed)};
    for (int file = SHEETS; file <= KEYS; file++)
        buffer_format(&job->files[file],
                      "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
                      "<title>%s</title>\n<style>\n%s</style>\n",
                      titles[file].text, STYLE);
    buffer_add(&job->files[ANSWERS], "student,kind,scene,answer\r\n");
    for (int student = 0; student < list->count; student++) {
        for (int file = SHEETS; file <= KEYS; file++) {
            Buffer *out = &job->files[file];
            buffer_format(out, "<table><thead><tr><td><header><h1>%s</h1><p>Name: <bdi>",
                          titles[file].text);
            html_write_text(out, list->names[student]);
            buffer_add(out, "</bdi></p></header></td></tr></thead>\n");
        }
        for (int i = 0; i < job->homework->count; i++)
            write_question(job, list->names[student], i);
        for (int file = SHEETS; file <= KEYS; file++)
            buffer_add(&job->files[file], "</table>\n");
    }
}

/* ---- The folder ---- */

/* A seal shows that a file is still as it was written, with no marks added to it. Each page ends
 * with its own. A CSV file has no room for one, so the keys hold that too. */
static Phrase seal_of(const char *bytes, size_t length) {
    return phrase_of("<!-- halfplane %016" PRIx64 " -->\n", bytes_hash(bytes, length));
}

static bool is_sealed(const Buffer *old, int file) {
    const size_t length = old[file].length, seal = strlen(seal_of("", 0).text);
    if (file == ANSWERS)
        return strstr(buffer_text(&old[KEYS]), seal_of(old[file].bytes, length).text);
    return length >= seal && strcmp(old[file].bytes + length - seal,
                                    seal_of(old[file].bytes, length - seal).text) == 0;
}

static bool may_replace(const Buffer *paths, Buffer *error) {
    Buffer old[FILE_COUNT] = {0};
    for (int file = 0; file < FILE_COUNT && !error->length; file++) {
        struct stat status;
        if (lstat(paths[file].bytes, &status) != 0)
            continue;
        const bool is_plain = S_ISREG(status.st_mode) && status.st_mode & S_IWUSR;
        if (is_plain && (!file_read(NULL, paths[file].bytes, 1 << 28, &old[file], error) ||
                         is_sealed(old, file)))
            continue;
        utf8_add_path(error, paths[file].bytes);
        buffer_add(error, ": not replaced, since it is not as --homework left it.\n"
                          "Give --out another folder, or move that file away.");
    }
    for (int file = 0; file < FILE_COUNT; file++)
        buffer_free(&old[file]);
    return !error->length;
}

bool homework_write(const Homework *homework, uint64_t seed, TextMeasurer measurer, Buffer *error) {
    static const char *const names[] = {"sheets.html", "keys.html", "answers.csv"};
    Buffer paths[FILE_COUNT] = {0}, files[FILE_COUNT] = {0};
    for (int file = 0; file < FILE_COUNT; file++)
        buffer_format(&paths[file], "%s%s%s", homework->folder,
                      path_is_folder(homework->folder) ? "" : "/", names[file]);
    Arena arena = {0};
    ClassList list;
    if (class_list_read(&arena, homework->students, &list, error) && may_replace(paths, error)) {
        write_class(&(Job){homework, seed, measurer, files, error}, &list);
        buffer_add(&files[KEYS], seal_of(files[ANSWERS].bytes, files[ANSWERS].length).text);
        for (int file = SHEETS; file <= KEYS; file++)
            buffer_add(&files[file], seal_of(files[file].bytes, files[file].length).text);
        if (!error->length && folder_write(homework->folder, paths, files, FILE_COUNT, error))
            printf("Wrote %s, keys.html and answers.csv for %d student%s, starting with %s.\n",
                   paths[SHEETS].bytes, list.count, list.count == 1 ? "" : "s", list.names[0]);
        if (!error->length && list.heading)
            printf("\"%s\" was taken for a heading, and has no sheet.\n", list.heading);
    }
    for (int file = 0; file < FILE_COUNT; file++) {
        buffer_free(&paths[file]);
        buffer_free(&files[file]);
    }
    arena_free(&arena);
    return !error->length;
}
