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
    return reader->statement_count == 0 ||
           scanner_fail(scanner, "the version follows another statement; expected it first");
}

bool needs_version_2(Reader *reader, const char *what) {
    return reader->version >= 2 ||
           scanner_fail(&reader->scanner,
                        "%s in a file of version 1; expected \"halfplane 2\" at its top", what);
}

/* Version 1 has no third coordinate there, so (1,5,2) may be meant as (1.5, 2). */
static bool may_be_spatial(Reader *reader, const char *what) {
    return needs_version_2(reader, what) ||
           scanner_fail(&reader->scanner, ", or two coordinates and no decimal comma");
}

static bool read_and_add_shape(Reader *reader, ShapeKind kind) {
    Shape *shape = read_shape(&reader->scanner, kind, SCENE_POINT_LIMIT - reader->point_count);
    if (!shape)
        return false;
    shape->line = reader->line;
    reader->point_count += shape->count;
    scene_append(&reader->scene, shape);
    return kind == SHAPE_POLYGON || !shape->spatial || may_be_spatial(reader, "a 3D triangle");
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
    Cutter cutter;
    if (!take_only_slot(reader, SLOT_CUTTER, "line or plane, and a plane stands alone") ||
        !read_plane(&reader->scanner, &cutter))
        return false;
    scene_set_cutter(&reader->scene, cutter);
    return true;
}

static void add_remark(Reader *reader, const char *start, const char *remark) {
    Scanner quoter = {.error = reader->remarks};
    buffer_add(quoter.error, quoter.error->length ? " " : "");
    scanner_quote(&quoter, start, reader->scanner.at);
    buffer_format(quoter.error, ": %s", remark);
}

static bool read_and_add_line(Reader *reader) {
    Scene *scene = &reader->scene;
    Cutter cutter;
    if (scene->has_plane)
        return read_only_plane(reader);
    if (scene->line_count == SCENE_LINE_LIMIT)
        return scanner_fail(&reader->scanner, "too many lines; expected at most the limit of %d",
                            SCENE_LINE_LIMIT);
    scanner_skip_lines(&reader->scanner);
    const char *start = reader->scanner.at, *remark = NULL;
    if ((scene->line_count > 0 && !needs_version_2(reader, "a second line")) ||
        !read_line(&reader->scanner, &cutter, &remark))
        return false;
    if (remark)
        add_remark(reader, start, remark);
    reader->slot.kind = SLOT_CUTTER;
    scene->lines[scene->line_count++] = cutter.line;
    return true;
}

static bool read_claim(Reader *reader) {
    Scanner *scanner = &reader->scanner;
    Claim *claim = &reader->scene.claim;
    int kind = 0;
    if (!needs_version_2(reader, "a claim") || !scan_choice(scanner, "claim", CLAIM_WORDS, &kind))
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
    Shape *piece = read_shape(scanner, SHAPE_POLYGON, SCENE_POINT_LIMIT);
    *(kind == CLAIM_POSITIVE ? &claim->positive : &claim->negative) = piece;
    return piece &&
           (!piece->spatial || scanner_fail(scanner, "a claimed piece in 3D; expected (x, y)"));
}

static bool read_editable(Reader *reader, Keyword keyword) {
    Scanner *scanner = &reader->scanner;
    Scene *scene = &reader->scene;
    switch (keyword) {
    case TRIANGLE: return read_and_add_shape(reader, SHAPE_TRIANGLE);
    case POLYGON: return read_and_add_shape(reader, SHAPE_POLYGON);
    case LINE: return read_and_add_line(reader);
    case PLANE: return read_only_plane(reader);
    case PROBE:
        return take_only_slot(reader, SLOT_PROBE, "probe") && read_probe(scanner, scene) &&
               (!scene->probe_is_spatial || may_be_spatial(reader, "a 3D probe"));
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
