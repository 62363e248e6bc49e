/* From a file's bytes to lines, and from each line to its statement. */
#include "scene/format/read.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "scene/format/extent.h"
#include "scene/format/lesson.h"
#include "scene/pages.h"

#include <limits.h>
#include <string.h>

typedef struct {
    const Vocabulary *vocabulary;
    Scene scene;
    Slot slot; /* of the statement being read */
    Scanner scanner;
    LessonReader lesson;
    Scanner text;     /* all of it */
    const char *read; /* up to here, since a statement may have several lines */
    int version;      /* with no version line, the newest */
    size_t line, title_line;
    size_t point_count, statement_count;
} Reader;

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

static bool needs_version_2(Reader *reader, const char *what) {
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

static bool is_first(Reader *reader, const char *what, size_t earlier_line) {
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
    Scanner quoter = {.error = &reader->scene.notes->remarks};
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

typedef enum {
    TRIANGLE,
    POLYGON,
    LINE,
    PLANE,
    PROBE,
    CLAIMED,
    VIEW,
    OPTION,
    VERSION,
    TITLE,
    FIRST_LESSON_WORD
} Keyword;

static const char *const KEYWORDS[] = {
    [TRIANGLE] = "triangle", [POLYGON] = "polygon", [LINE] = "line", [PLANE] = "plane",
    [PROBE] = "probe",       [CLAIMED] = "claimed", [VIEW] = "view", [OPTION] = "option",
    [VERSION] = "halfplane", [TITLE] = "title",     LESSON_WORDS,    NULL};

/* A statement that the program may change. */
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

static void keep_rest_of_line(Notes *notes, const Scanner *scanner) {
    buffer_append(&notes->kept, scanner->at, (size_t)(scanner->end - scanner->at));
    buffer_add(&notes->kept, "\n");
}

static bool read_into_slot(Reader *reader, Keyword keyword) {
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

/* A page's own statement, or a solution's, goes into a scene of its own, whose setup starts as that
 * of the last one `before` it. */
static bool read_change(Reader *reader, Keyword keyword, Scene **change, const Scene *before) {
    if (!*change) {
        *change = memory_new(1, sizeof(Scene));
        **change =
            (Scene){.setup = (before ? before : &reader->scene)->setup, .notes = notes_new()};
    }
    Reader aside = *reader;
    aside.scene = **change;
    const bool is_read = read_into_slot(&aside, keyword);
    **change = aside.scene;
    reader->scanner = aside.scanner;
    reader->point_count = aside.point_count;
    return is_read;
}

static bool read_move(Reader *reader, Page *page) {
    const char *words[VERSION + 1] = {NULL};
    memcpy(words, KEYWORDS, VERSION * sizeof *words);
    int keyword = 0;
    const Scene *before = page->move_count ? page->moves[page->move_count - 1] : page->change;
    return scan_choice(&reader->scanner, "statement", words, &keyword) &&
           read_change(reader, (Keyword)keyword, &page->moves[page->move_count++], before);
}

static bool read_lesson_word(Reader *reader, LessonWord word) {
    Buffer what = {0};
    buffer_format(&what, "the word \"%s\"", KEYWORDS[FIRST_LESSON_WORD + word]);
    const bool is_read = (word < LESSON_CHAPTER || needs_version_2(reader, what.bytes)) &&
                         read_lesson_statement(&reader->lesson, word, reader->line);
    buffer_free(&what);
    return is_read &&
           (word != LESSON_SOLUTION || read_move(reader, last_page(reader->lesson.lesson)));
}

/* Words and pages are never edited, so they are saved as they were typed. */
static bool read_wording(Reader *reader, Keyword keyword) {
    Scanner *scanner = &reader->scanner;
    Notes *notes = reader->scene.notes;
    scanner_peek(scanner);
    buffer_format(&notes->kept, "%s%s", KEYWORDS[keyword], scanner->at < scanner->end ? " " : "");
    keep_rest_of_line(notes, scanner);
    if (keyword >= FIRST_LESSON_WORD)
        return read_lesson_word(reader, (LessonWord)(keyword - FIRST_LESSON_WORD));
    if (keyword == TITLE) {
        const size_t earlier = reader->title_line;
        reader->title_line = reader->line;
        scan_words(scanner, &notes->title);
        return is_first(reader, "title", earlier);
    }
    Page *page = last_page(&notes->lesson);
    return page->move_count == 0
               ? read_change(reader, keyword, &page->change, NULL)
               : scanner_fail(scanner,
                              "the page's figure changes after its solution; expected it before");
}

/* Geometry may go on for several lines, and may have another keyword or none. */
static bool read_keyword(Reader *reader, int *keyword) {
    static const Keyword FOR_THING[] = {[THING_PROBE] = PROBE,
                                        [THING_LINE] = LINE,
                                        [THING_TRIANGLE] = TRIANGLE,
                                        [THING_POLYGON] = POLYGON,
                                        [THING_PLANE] = PLANE};
    Scanner *scanner = &reader->scanner;
    Scanner rest = {scanner->at, reader->text.end, scanner->error};
    const bool is_bare = reader->statement_count == 0 && is_bare_thing(rest, KEYWORDS);
    Thing thing = THING_PROBE;
    if (!check_wkt(scanner))
        return false;
    if (!is_bare && !take_thing_word(&rest, &thing))
        return check_not_stray(scanner) &&
               (scan_choice(scanner, "word", KEYWORDS, keyword) ||
                scanner_fail(scanner, "%s",
                             reader->statement_count
                                 ? ""
                                 : "; or only points, under a header with x and y or none"));
    /* A table's first heading may be empty. */
    while (is_bare && rest.at > reader->text.at && rest.at[-1] == '\t')
        rest.at--;
    scanner->at = rest.at;
    scanner->end = is_bare ? find_end_of_text(rest) : find_end_of_statement(rest, KEYWORDS);
    const bool has_rows = is_bare || scanner_line_end(scanner) < scanner->end;
    if (!check_characters(scanner) ||
        (has_rows && !check_no_error_cell(scanner, is_bare ? reader->text : *scanner)) ||
        (is_bare && !identify_thing(scanner, &thing)))
        return false;
    keep_inner_comments(*scanner, &reader->scene.notes->kept);
    *keyword = (int)FOR_THING[thing];
    return true;
}

static bool read_statement(Reader *reader) {
    int keyword = 0;
    if (!read_keyword(reader, &keyword))
        return false;
    return keyword >= TITLE || reader->lesson.has_turned ? read_wording(reader, (Keyword)keyword)
                                                         : read_into_slot(reader, (Keyword)keyword);
}

/* Faults of the whole file, which would be misleading if they were blamed on one character. */
static bool check_file(Scanner *scanner, const char *text, size_t length) {
    if (length > SCENE_BYTE_LIMIT)
        return scanner_fail(scanner, "the file is too large; expected at most the limit of %d MiB",
                            SCENE_BYTE_LIMIT >> 20);
    const bool marked =
        length >= 2 && (memcmp(text, "\xff\xfe", 2) == 0 || memcmp(text, "\xfe\xff", 2) == 0);
    const bool every_other_byte_is_zero =
        length >= 4 && !text[0] != !text[1] && !text[0] == !text[2] && !text[1] == !text[3];
    if (marked || every_other_byte_is_zero)
        return scanner_fail(scanner, "the file is UTF-16; expected a file saved as UTF-8");
    if (length > 0 && memchr(text, '\0', length))
        return scanner_fail(scanner, "this is a binary file; expected a scene, as UTF-8 text");
    return true;
}

/* A fault is blamed on the line where the scanner stopped. */
static bool read_lines_of_statement(Reader *reader) {
    const bool read = read_statement(reader);
    reader->read = reader->scanner.end;
    if (!read)
        reader->line = 1 + count_line_breaks(reader->text.at, reader->scanner.at);
    return read;
}

/* A line ends with LF, CRLF or CR. */
static bool read_lines(Reader *reader, const char *text, size_t length) {
    Scanner *scanner = &reader->scanner;
    for (size_t at = 0; at < length; reader->line++) {
        scanner->at = text + at;
        while (at < length && text[at] != '\n' && text[at] != '\r')
            at++;
        scanner->end = text + at;
        at += at + 1 < length && text[at] == '\r' && text[at + 1] == '\n' ? 2 : 1;

        if (scanner->at < reader->read)
            continue;
        if (!check_characters(scanner))
            return false;
        if (!scanner_peek(scanner))
            keep_rest_of_line(reader->scene.notes, scanner);
        else if (read_lines_of_statement(reader))
            reader->statement_count++;
        else
            return false;
    }
    return true;
}

/* `notes` are of the statements that set the scene's options. */
static bool check_focus(Reader *reader, const Scene *scene, const Notes *notes) {
    if (scene->setup.focus <= scene->shape_count)
        return true;
    reader->line = notes_line_of(notes, (Slot){.kind = SLOT_OPTION, .option = FOCUS_WORD});
    return scanner_fail(&reader->scanner,
                        "the focus is on shape %zu; expected at most %zu, the number of shapes",
                        scene->setup.focus, scene->shape_count);
}

static bool check_claims(Reader *reader) {
    Scene *scene = &reader->scene;
    scene_note_claims_question(scene);
    /* A P that followed the pointer would leave the claim at once. */
    scene->setup.pinned |= scene->claim.triangle != NULL;
    for (int kind = 0; kind < CLAIM_KINDS; kind++) {
        if (!scene->claim.is_made[kind] || scene_has_claim(scene, (ClaimKind)kind))
            continue;
        reader->line =
            notes_line_of(scene->notes, (Slot){.kind = SLOT_CLAIM, .option = CLAIM_WORDS[kind]});
        return scanner_fail(&reader->scanner, "a claim about nothing; expected a 2D %s as well",
                            kind < CLAIM_POSITIVE ? "triangle and probe" : "polygon and a line");
    }
    return true;
}

static bool finish_lesson(Reader *reader) {
    Scene *scene = &reader->scene;
    const bool is_numbered = notes_line_of(scene->notes, (Slot){.kind = SLOT_VERSION});
    scene->notes->lesson.joins_conditions =
        (is_numbered ? reader->version : scene_version(scene)) >= 2;
    const Lesson *lesson = &scene->notes->lesson;
    reader->line--;
    bool holds =
        !lesson->is_guided || reader->point_count <= LESSON_POINT_LIMIT ||
        scanner_fail(&reader->scanner,
                     "too many points for a lesson with pages; expected at most the limit of %d",
                     LESSON_POINT_LIMIT);
    for (size_t i = 0; holds && lesson->is_guided && i < lesson->page_count; i++) {
        const Page *page = &lesson->pages[i];
        Scene figure = page_figure(scene, i);
        holds = (!page->change || check_focus(reader, &figure, page->change->notes)) &&
                check_page(page, &figure, &reader->scanner, &reader->line);
        scene_free(&figure);
    }
    return holds;
}

bool scene_parse(const Vocabulary *vocabulary, const char *name, const char *text, size_t length,
                 Scene *scene, Buffer *error) {
    Notes *notes = notes_new();
    Buffer cause = {0};
    Reader reader = {.vocabulary = vocabulary,
                     .scene.notes = notes,
                     .scanner.error = &cause,
                     .text = {text, text + length, &cause},
                     .read = text,
                     .version = FORMAT_VERSION,
                     .line = 1};
    reader.lesson = (LessonReader){vocabulary, &reader.scanner, &notes->lesson, false, LESSON_TEXT};
    const bool read = check_file(&reader.scanner, text, length) &&
                      read_lines(&reader, text, length) &&
                      check_focus(&reader, &reader.scene, notes) && check_claims(&reader) &&
                      finish_lesson(&reader);
    if (read) {
        *scene = reader.scene;
    } else {
        utf8_add_path(error, name);
        buffer_format(error, ":%zu: %s", reader.line, buffer_text(&cause));
        scene_free(&reader.scene);
    }
    buffer_free(&cause);
    return read;
}
