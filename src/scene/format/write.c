/* Saving. The scene's notes hold the text of its file, with a slot where each editable statement
 * stood. This copies that text, fills each slot from the scene as it is now, and puts whatever has
 * no slot at the end. So comments stay beside the statements that they are about. */
#include "scene/format/write.h"

#include "number/text.h"
#include "scene/format/reader.h"
#include "scene/frustum.h"
#include "scene/window.h"

#include <string.h>

typedef struct {
    const Vocabulary *vocabulary;
    const Scene *scene;
    Buffer *text;
    size_t next_shape, next_half_space;
    size_t cutter_slots;  /* still to come */
    size_t values_left;   /* of the shape that was written last */
    bool has_values_slot; /* the next slot is for one of them */
} Writer;

void write_points(const Vector *points, size_t count, bool spatial, Buffer *text) {
    for (size_t i = 0; i < count; i++) {
        buffer_add(text, i ? " " : "");
        vector_write(points[i], spatial, text);
    }
}

void write_half_space(const HalfSpace *half_space, Buffer *text) {
    const Vector points[] = {half_space->p, half_space->q, half_space->r};
    switch (half_space->given) {
    case GIVEN_AS_LINE: write_points(points + 1, 2, false, text); break;
    case GIVEN_BY_POINTS: write_points(points, 3, true, text); break;
    case GIVEN_BY_NORMAL:
        vector_write(half_space->plane.normal, true, text);
        buffer_add(text, " ");
        number_write(half_space->plane.constant, text);
        break;
    }
}

void write_values(const Shape *shape, size_t index, Buffer *text) {
    buffer_add(text, shape->value_names[index].text);
    for (size_t i = 0; i < shape->count; i++) {
        buffer_add(text, " ");
        number_write(shape->values[i].of[index], text);
    }
}

static void write_last_values(const Shape *shape, size_t count, Buffer *text) {
    for (size_t k = shape->value_count - count; k < shape->value_count; k++) {
        buffer_add(text, "\nvalues ");
        write_values(shape, k, text);
    }
}

static void write_vertex(const char *name, Vector point, bool spatial, Buffer *text) {
    /* A word directly before a bracket would be read as a function. */
    buffer_format(text, !*name || name_is_symbol(name) ? " %s" : " %s = ", name);
    vector_write(point, spatial, text);
}

static void write_vertices(const Shape *shape, Buffer *text) {
    buffer_add(text, shape->written.keyword == KEYWORD_TRIANGLE ? "triangle" : "polygon");
    for (size_t i = 0; i < shape->count; i++)
        write_vertex(shape->names ? shape->names[i].text : "", shape->points[i],
                     shape->written.has_z, text);
}

void write_shape(const Shape *shape, Buffer *text) {
    write_vertices(shape, text);
    write_last_values(shape, shape->value_count, text);
}

/* Writes the statement that has that half-space, and returns the index of the first after it. */
static size_t write_cutter(const Scene *scene, size_t index, Buffer *text) {
    const HalfSpace *half_space = &scene->half_spaces[index];
    ClipWindow window;
    if (scene_has_frustum(scene)) {
        buffer_add(text, "frustum");
        for (int i = 0; i < FRUSTUM_SIDES; i++) {
            buffer_add(text, " ");
            number_write(frustum_number(scene_frustum(scene), i), text);
        }
        return FRUSTUM_SIDES;
    }
    if (scene_find_window(scene, index, &window)) {
        /* Each corner is a line's Q. Of a box's four, the least and the greatest are the last two,
         * and the others are written if they are the ones with names. */
        const HalfSpace *lines = &scene->half_spaces[window.first];
        const size_t first = window.corner_count == 2 ? (*lines->corner.text ? 0 : 2)
                                                      : window.count - window.is_clockwise;
        buffer_add(text, "window");
        for (size_t i = first; i < first + window.corner_count; i++)
            write_vertex(lines[i % window.count].corner.text, lines[i % window.count].q, false,
                         text);
        return window.first + window.count;
    }
    buffer_add(text, half_space_is_line(half_space) ? "line " : "plane ");
    if (*half_space->name.text)
        buffer_format(text, "%s: ", half_space->name.text);
    write_half_space(half_space, text);
    return index + 1;
}

static void write_probe(const Shape *probe, Buffer *text) {
    buffer_add(text, "probe ");
    vector_write(probe->points[0], probe->written.has_z, text);
}

/* Each slot takes one statement, and the last takes all that are left. */
static void write_cutters(Writer *writer) {
    const Scene *scene = writer->scene;
    const bool is_last = writer->cutter_slots-- <= 1;
    for (size_t count = 0;
         writer->next_half_space < scene->half_space_count && (is_last || count == 0); count++) {
        buffer_add(writer->text, count ? "\n" : "");
        writer->next_half_space = write_cutter(scene, writer->next_half_space, writer->text);
    }
}

/* Writes the shape that was read from that line, or the pieces that it was cut into. A line of 0
 * writes all the shapes that are left. */
static void write_shapes(Writer *writer, size_t line) {
    for (size_t first = writer->next_shape; writer->next_shape < writer->scene->shape_count;
         writer->next_shape++) {
        const Shape *shape = writer->scene->shapes[writer->next_shape];
        if (line && shape->written.line != line)
            break;
        buffer_add(writer->text, writer->next_shape > first ? "\n" : "");
        const size_t next = writer->next_shape + 1;
        const bool values_wait =
            writer->has_values_slot && (next == writer->scene->shape_count ||
                                        writer->scene->shapes[next]->written.line != line);
        (values_wait ? write_vertices : write_shape)(shape, writer->text);
        writer->values_left = values_wait ? shape->value_count : 0;
    }
}

/* Each slot takes one statement, and the last of a run takes all that are left. */
static void write_waiting_values(Writer *writer) {
    if (!writer->values_left)
        return;
    const Shape *shape = writer->scene->shapes[writer->next_shape - 1];
    buffer_add(writer->text, "values ");
    write_values(shape, shape->value_count - writer->values_left--, writer->text);
    if (!writer->has_values_slot) {
        write_last_values(shape, writer->values_left, writer->text);
        writer->values_left = 0;
    }
}

static void write_claim(Writer *writer, const char *word) {
    ClaimKind kind = CLAIM_INSIDE;
    while (CLAIM_WORDS[kind] != word)
        kind++;
    if (!scene_has_claim(writer->scene, kind))
        return;
    const Shape *piece = kind < CLAIM_POSITIVE ? NULL : claim_piece(&writer->scene->claim, kind);
    buffer_format(writer->text, "claimed %s%s", word, piece ? " " : "");
    if (piece)
        write_points(piece->points, piece->count, false, writer->text);
}

/* A statement that would say only what is the default is left out. */
static void fill_slot(Writer *writer, Slot slot) {
    const Scene *scene = writer->scene;
    Buffer *text = writer->text;
    const size_t before = text->length;
    switch (slot.kind) {
    case SLOT_VERSION: buffer_format(text, "halfplane %d", FORMAT_VERSION); break;
    case SLOT_OPTION: write_option(writer->vocabulary, scene, slot.option, text); break;
    case SLOT_SHAPE: write_shapes(writer, slot.line); break;
    case SLOT_VALUES: write_waiting_values(writer); break;
    case SLOT_CUTTER: write_cutters(writer); break;
    case SLOT_CLAIM: write_claim(writer, slot.option); break;
    case SLOT_VIEW:
        if (scene->setup.view)
            buffer_format(text, "view %s", writer->vocabulary->views[scene->setup.view]);
        break;
    case SLOT_PROBE:
        if (scene->probe)
            write_probe(scene->probe, text);
        break;
    }
    if (text->length > before)
        buffer_add(text, slot.has_comment ? " " : "\n");
}

static void add_if_missing(Writer *writer, SlotKind kind, const char *option) {
    const Slot slot = {.kind = kind, .option = option};
    if (kind == SLOT_SHAPE || !notes_line_of(writer->scene->notes, slot))
        fill_slot(writer, slot);
}

void scene_write(const Vocabulary *vocabulary, const Scene *scene, Buffer *text) {
    /* The file need not name the tab that it would open on anyway. */
    Scene plain = *scene;
    if (plain.setup.topics[0] && !strcmp(plain.setup.topics[0], WINDOW_TOPIC) &&
        scene_opens_on_clip(scene))
        plain.setup.topics[0] = NULL;
    Writer writer = {vocabulary, &plain, .text = text};
    const Notes *notes = scene->notes;
    const char *kept = notes ? buffer_text(&notes->kept) : "";
    for (size_t i = 0; notes && i < notes->slot_count; i++)
        writer.cutter_slots += notes->slots[i].kind == SLOT_CUTTER;
    size_t done = 0;
    add_if_missing(&writer, SLOT_VERSION, NULL);
    for (size_t i = 0; notes && i < notes->slot_count; i++) {
        buffer_append(text, kept + done, notes->slots[i].offset - done);
        done = notes->slots[i].offset;
        writer.has_values_slot =
            i + 1 < notes->slot_count && notes->slots[i + 1].kind == SLOT_VALUES;
        fill_slot(&writer, notes->slots[i]);
    }
    buffer_add(text, kept + done);
    add_if_missing(&writer, SLOT_VIEW, NULL);
    for (size_t i = 0; option_word(vocabulary, i); i++)
        add_if_missing(&writer, SLOT_OPTION, option_word(vocabulary, i));
    add_if_missing(&writer, SLOT_SHAPE, NULL);
    add_if_missing(&writer, SLOT_CUTTER, NULL);
    add_if_missing(&writer, SLOT_PROBE, NULL);
    for (size_t i = 0; CLAIM_WORDS[i]; i++)
        add_if_missing(&writer, SLOT_CLAIM, CLAIM_WORDS[i]);
}

/* Writes the figure's statements of that kind, unless they are as in `begun`. */
static bool write_if_moved(const Scene *begun, const Scene *figure, SlotKind kind, Buffer *text) {
    Buffer before = {0}, after = {0};
    fill_slot(&(Writer){.scene = begun, .text = &before}, (Slot){.kind = kind});
    fill_slot(&(Writer){.scene = figure, .text = &after}, (Slot){.kind = kind});
    const bool is_moved = strcmp(buffer_text(&before), buffer_text(&after)) != 0;
    buffer_add(text, is_moved ? buffer_text(&after) : "");
    buffer_free(&before);
    buffer_free(&after);
    return is_moved;
}

/* The lesson's kept text, in which what has been moved is stated at the top of the page. The page's
 * old statements of it go, all but their comments. */
static Buffer kept_with_figure(const Scene *file, size_t index, const Scene *figure) {
    const Page *page = &scene_lesson(file)->pages[index];
    const char *old = file->notes->kept.bytes;
    Scene begun = page_scene(file, index);
    Buffer kept = {0};
    size_t done = page->kept_from;
    buffer_append(&kept, old, done);
    bool is_moved[SLOT_CLAIM] = {false};
    for (SlotKind kind = SLOT_SHAPE; kind <= SLOT_PROBE; kind++)
        is_moved[kind] = write_if_moved(&begun, figure, kind, &kept);
    is_moved[SLOT_VALUES] = is_moved[SLOT_SHAPE];
    for (size_t i = 0; page->change && i < page->change->notes->slot_count; i++) {
        const Slot slot = page->change->notes->slots[i];
        if (!is_moved[slot.kind])
            continue;
        buffer_append(&kept, old + done, slot.offset - done);
        for (done = slot.offset; done < slot.offset + slot.length;) {
            const size_t comment = strcspn(old + done, "#\n"), end = strcspn(old + done, "\n") + 1;
            buffer_append(&kept, old + done + comment,
                          old[done + comment] == '#' ? end - comment : 0);
            done += end;
        }
    }
    buffer_add(&kept, old + done);
    scene_free(&begun);
    return kept;
}

void scene_write_with_figure(const Vocabulary *vocabulary, const Scene *file, size_t page,
                             const Scene *figure, Buffer *text) {
    /* Before the first `page` line, the figure is the lesson's own scene. */
    const bool has_line = scene_lesson(file)->pages[page].kept_from > 0;
    Scene scene = has_line ? *file : *figure;
    Notes notes = *scene.notes;
    Buffer kept = has_line ? kept_with_figure(file, page, figure) : (Buffer){0};
    notes.kept = has_line ? kept : notes.kept;
    scene.notes = &notes;
    scene.setup = file->setup;
    scene_write(vocabulary, &scene, text);
    buffer_free(&kept);
}

void write_last_statement(const Scene *change, Buffer *text) {
    const Shape *shape = change->shape_count ? change->shapes[change->shape_count - 1] : NULL;
    const SlotKind kind = change->notes->slots[change->notes->slot_count - 1].kind;
    if (shape && kind == SLOT_VALUES) {
        buffer_add(text, "values ");
        write_values(shape, shape->value_count - 1, text);
    }
    switch (kind) {
    case SLOT_SHAPE: write_shape(change->shapes[change->shape_count - 1], text); break;
    case SLOT_CUTTER: write_cutter(change, change->half_space_count - 1, text); break;
    case SLOT_PROBE: write_probe(change->probe, text); break;
    default: break;
    }
}

void write_conditions(const Goal *goal, Buffer *text) {
    for (size_t i = 0; i < goal->condition_count; i++) {
        buffer_add(text, i ? " and " : "goal ");
        write_exact_term(&goal->conditions[i]->term, goal->values[i], text);
    }
}

/* ---- How long the text would be ---- */

enum {
    DECIMAL_BYTES = 32, /* more than any number that is written as a decimal */
    /* More than the version, the view, the options, the half-spaces and the probe. */
    OTHER_BYTES = 4096 + (9 * HALF_SPACE_LIMIT + 3) * NUMBER_LENGTH_LIMIT
};

static size_t number_length_bound(Arena *arena, Number number) {
    if (number_is_double(number))
        return DECIMAL_BYTES;
    const size_t bits = natural_bit_count(number_numerator(arena, number)) +
                        natural_bit_count(number_denominator(arena, number));
    /* A decimal digit holds more than 3.3 bits. */
    const size_t as_fraction = bits * 10 / 33 + strlen("-1/1");
    return as_fraction < DECIMAL_BYTES || number_is_simple(number) ? DECIMAL_BYTES : as_fraction;
}

/* The shape may be NULL. */
static size_t shape_length_bound(const Shape *shape) {
    Arena arena = {0};
    size_t bytes = strlen("triangle\n") +
                   (shape && shape->names ? shape->count * (sizeof(Name) + strlen(" = ")) : 0);
    for (size_t i = 0; shape && i < shape->count; i++)
        for (int axis = 0; axis < (shape->written.has_z ? 3 : 2); axis++)
            bytes += strlen(" (,") + number_length_bound(&arena, vector_at(shape->points[i], axis));
    for (size_t k = 0; shape && k < shape->value_count; k++) {
        bytes += strlen("values \n") + sizeof(Name);
        for (size_t i = 0; i < shape->count; i++)
            bytes += 1 + number_length_bound(&arena, shape->values[i].of[k]);
    }
    arena_free(&arena);
    return bytes;
}

bool scene_fits_file(const Vocabulary *vocabulary, const Scene *scene, size_t spare) {
    size_t bound = spare + OTHER_BYTES + (scene->notes ? scene->notes->kept.length : 0) +
                   shape_length_bound(scene->claim.positive) +
                   shape_length_bound(scene->claim.negative);
    for (size_t i = 0; i < scene->shape_count; i++)
        bound += shape_length_bound(scene->shapes[i]);
    if (bound <= SCENE_BYTE_LIMIT)
        return true;
    Buffer text = {0};
    scene_write(vocabulary, scene, &text);
    const bool fits = text.length + spare <= SCENE_BYTE_LIMIT;
    buffer_free(&text);
    return fits;
}
