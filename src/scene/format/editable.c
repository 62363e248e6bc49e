/* Reads the statements of a figure into a scene, and notes where each stood, for saving. */
#include "scene/format/editable.h"

#include "base/memory.h"
#include "scene/format/points.h"

#include <limits.h>

static bool read_version(Reader *reader) {
    Scanner *scanner = &reader->scanner;
    if (!scan_whole_number(scanner, "the format version", 1, INT_MAX, &reader->version))
        return false;
    if (reader->version > FORMAT_VERSION)
        return scanner_fail(scanner,
                            "format version %d needs a newer halfplane; expected version %d",
                            reader->version, FORMAT_VERSION);
    scanner->numerals->as_doubles |=
        reader->reads_old_versions_as_doubles && reader->version < FIRST_EXACT_VERSION;
    return reader->statement_count == 0 ||
           scanner_fail(scanner, "the version follows another statement; expected it first");
}

static bool read_and_add_shape(Reader *reader, ShapeKeyword keyword) {
    Shape *shape = read_shape(&reader->scanner, keyword, reader->line,
                              SCENE_POINT_LIMIT - reader->point_count);
    if (!shape)
        return false;
    reader->point_count += shape->count;
    scene_append(&reader->scene, shape);
    return true;
}

bool is_first(Reader *reader, const char *what, size_t earlier_line) {
    return earlier_line == 0 ||
           scanner_fail(&reader->scanner, "a second %s; expected only the one on line %zu", what,
                        earlier_line);
}

/* Notes the statement's slot, which must be the only one like it. */
static bool take_only_slot(Reader *reader, SlotKind kind, const char *what) {
    reader->slot.kind = kind;
    return is_first(reader, what, notes_line_of(reader->scene.notes, reader->slot));
}

static bool read_only_plane(Reader *reader) {
    HalfSpace plane;
    if (!take_only_slot(reader, SLOT_CUTTER, "line or plane, and a plane stands alone") ||
        !read_plane(&reader->scanner, &plane))
        return false;
    scene_set_half_space(&reader->scene, 0, &plane);
    return true;
}

static bool read_and_add_line(Reader *reader) {
    Scene *scene = &reader->scene;
    HalfSpace line;
    if (scene_has_plane(scene))
        return read_only_plane(reader);
    if (scene->half_space_count == HALF_SPACE_LIMIT)
        return scanner_fail(&reader->scanner, "too many lines; expected at most the limit of %d",
                            HALF_SPACE_LIMIT);
    scanner_skip_lines(&reader->scanner);
    if (!read_line(&reader->scanner, &line))
        return false;
    reader->slot.kind = SLOT_CUTTER;
    scene_set_half_space(scene, scene->half_space_count, &line);
    return true;
}

static bool read_probe(Reader *reader) {
    if (!take_only_slot(reader, SLOT_PROBE, "probe"))
        return false;
    reader->scene.probe = read_point(&reader->scanner, "probe");
    return reader->scene.probe != NULL;
}

static bool read_claim(Reader *reader) {
    Scanner *scanner = &reader->scanner;
    Claim *claim = &reader->scene.claim;
    int kind = 0;
    if (!scan_choice(scanner, "claim", CLAIM_WORDS, &kind))
        return false;
    const bool is_piece = kind == CLAIM_POSITIVE || kind == CLAIM_NEGATIVE;
    reader->slot.option = CLAIM_WORDS[kind];
    if (!take_only_slot(reader, SLOT_CLAIM, "claim of this kind"))
        return false;
    claim->is_made[kind] = true;
    if (claim->is_made[CLAIM_INSIDE] && claim->is_made[CLAIM_OUTSIDE])
        return scanner_fail(scanner, "claims of both inside and outside; expected only one");
    if (!is_piece || !scanner_peek(scanner))
        return true;
    Shape *piece = read_shape(scanner, KEYWORD_POLYGON, 0, SCENE_POINT_LIMIT);
    *(kind == CLAIM_POSITIVE ? &claim->positive : &claim->negative) = piece;
    return piece && (!piece->written.has_z ||
                     scanner_fail(scanner, "a claimed piece in 3D; expected (x, y)"));
}

static bool read_editable(Reader *reader, Keyword keyword) {
    Scanner *scanner = &reader->scanner;
    Scene *scene = &reader->scene;
    switch (keyword) {
    case TRIANGLE: return read_and_add_shape(reader, KEYWORD_TRIANGLE);
    case POLYGON: return read_and_add_shape(reader, KEYWORD_POLYGON);
    case LINE: return read_and_add_line(reader);
    case PLANE: return read_only_plane(reader);
    case PROBE: return read_probe(reader);
    case CLAIMED: return read_claim(reader);
    case VIEW:
        return scan_choice(scanner, "view", reader->vocabulary->views, &scene->setup.view) &&
               take_only_slot(reader, SLOT_VIEW, "view");
    case OPTION:
        return read_option(scanner, reader->vocabulary, &scene->setup, &reader->slot.option) &&
               take_only_slot(reader, SLOT_OPTION, "setting of this option");
    default: reader->slot.kind = SLOT_VERSION; return read_version(reader);
    }
}

void keep_rest_of_line(Notes *notes, const Scanner *scanner) {
    buffer_append(&notes->kept, scanner->at, (size_t)(scanner->end - scanner->at));
    buffer_add(&notes->kept, "\n");
}

bool read_into_slot(Reader *reader, Keyword keyword) {
    Scanner *scanner = &reader->scanner;
    Notes *notes = reader->scene.notes;
    reader->slot = (Slot){.kind = SLOT_SHAPE, .line = reader->line, .offset = notes->kept.length};
    if (!read_editable(reader, keyword) || !scan_end(scanner))
        return false;
    reader->slot.has_comment = scanner->at < scanner->end;
    notes->slots =
        memory_reserve(notes->slots, &notes->slot_capacity, notes->slot_count + 1, sizeof(Slot));
    notes->slots[notes->slot_count++] = reader->slot;
    if (reader->slot.has_comment)
        keep_rest_of_line(notes, scanner);
    return true;
}
