/* Fills the slots of the file's text (see notes.h) with the scene as it is now. */
#include "scene/format/write.h"

#include "scene/format/points.h"

typedef struct {
    const Vocabulary *vocabulary;
    const Scene *scene;
    Buffer *text;
    size_t next_shape, next_line;
    size_t line_slots; /* still to come */
} Writer;

/* Each slot takes one line, and the last takes all that are left, or the plane. */
static void write_cutters(Writer *writer) {
    const Scene *scene = writer->scene;
    const bool is_last = writer->line_slots-- <= 1;
    for (size_t count = 0; writer->next_line < scene->line_count && (is_last || count == 0);
         count++) {
        const hp_line line = scene->lines[writer->next_line++];
        buffer_add(writer->text, count ? "\nline " : "line ");
        write_points((hp_vec3[]){point_on_floor(line.q), point_on_floor(line.r)}, 2, false,
                     writer->text);
    }
    if (scene->has_plane && is_last) {
        buffer_add(writer->text, "plane ");
        write_plane(&scene->plane, writer->text);
    }
}

/* Whatever came from the file's line: its shape, or the pieces that it was cut into. Line 0 takes
 * all that is left. */
static void write_shapes(Writer *writer, size_t line) {
    for (size_t first = writer->next_shape; writer->next_shape < writer->scene->shape_count;
         writer->next_shape++) {
        const Shape *shape = writer->scene->shapes[writer->next_shape];
        if (line && shape->line != line)
            break;
        buffer_add(writer->text, writer->next_shape > first ? "\n" : "");
        buffer_add(writer->text, shape->kind == SHAPE_TRIANGLE ? "triangle " : "polygon ");
        write_points(shape->points, shape->count, shape->spatial, writer->text);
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
    case SLOT_VERSION: buffer_format(text, "halfplane %d", scene_version(scene)); break;
    case SLOT_OPTION: write_option(writer->vocabulary, scene, slot.option, text); break;
    case SLOT_SHAPE: write_shapes(writer, slot.line); break;
    case SLOT_CUTTER: write_cutters(writer); break;
    case SLOT_CLAIM: write_claim(writer, slot.option); break;
    case SLOT_VIEW:
        if (scene->setup.view)
            buffer_format(text, "view %s", writer->vocabulary->views[scene->setup.view]);
        break;
    case SLOT_PROBE:
        buffer_add(text, scene->has_probe ? "probe " : "");
        write_points((hp_vec3[]){{scene->probe.x, scene->probe.y, scene->probe_z}},
                     scene->has_probe, scene->probe_is_spatial, text);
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
    Writer writer = {vocabulary, scene, text, 0, 0, 0};
    const Notes *notes = scene->notes;
    const char *kept = notes ? buffer_text(&notes->kept) : "";
    for (size_t i = 0; notes && i < notes->slot_count; i++)
        writer.line_slots += notes->slots[i].kind == SLOT_CUTTER;
    size_t done = 0;
    add_if_missing(&writer, SLOT_VERSION, NULL);
    for (size_t i = 0; notes && i < notes->slot_count; i++) {
        buffer_append(text, kept + done, notes->slots[i].offset - done);
        done = notes->slots[i].offset;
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
