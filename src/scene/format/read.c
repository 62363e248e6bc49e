/* From a whole text to a scene. This file drives the stages that reader.h describes.
 *
 * It goes line by line, and reads each statement in one of two ways. What the user can edit
 * (shapes, lines, the probe, options) goes into the scene, and leaves a slot in the notes for
 * write.c to fill. What is never edited (comments, the title, a lesson's pages) is also kept as
 * text. Last come the checks that need the whole file. The first fault ends the reading, and
 * nothing is loaded. */
#include "scene/format/read.h"

#include "base/memory.h"
#include "base/text.h"
#include "scene/format/reader.h"
#include "scene/format/write.h"
#include "scene/frustum.h"
#include "scene/window.h"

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
    bool reads_old_versions_as_doubles;
    bool has_keywords; /* so a line without one must start like geometry */
    bool has_inequality;
    Opening opening; /* of the statement being read */
    Keyword last_keyword;
    size_t line, title_line;
    size_t point_count, statement_count;
} Reader;

/* ---- Statements that can be edited ---- */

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

/* Refuses a second statement of its kind. An `earlier_line` of 0 means that there was none. */
static bool is_first(Reader *reader, const char *what, size_t earlier_line) {
    return earlier_line == 0 ||
           scanner_fail(&reader->scanner, "a second %s; expected only the one on line %zu", what,
                        earlier_line);
}

/* For a statement that a file may have only once. */
static bool take_only_slot(Reader *reader, SlotKind kind, const char *what) {
    reader->slot.kind = kind;
    return is_first(reader, what, notes_line_of(reader->scene.notes, reader->slot));
}

/* Saving writes only the names that are used, so a comment keeps those that are not, or not whole.
 * `shape` is what the thing became, or NULL for a line or plane, whose points are P, Q and R. */
static void keep_names(Notes *notes, const Thing *thing, const Shape *shape) {
    const size_t before = notes->kept.length;
    for (size_t i = thing->cutter ? 0 : 1; i <= thing->points.count; i++) {
        const Span name = i ? thing->points.items[i - 1].name : thing->name;
        const Name used = !i                      ? thing->cutter->name
                          : shape && shape->names ? shape->names[i - 1]
                                                  : (Name){""};
        if (!name.start || is_digit(*name.start) || strlen(used.text) == span_length(name) ||
            (i && !shape && (name.start == thing->name.start || span_is(name, "p|q|r"))))
            continue;
        *(*used.text ? &notes->has_shortened_name : &notes->has_unused_name) = true;
        buffer_add(&notes->kept, notes->kept.length == before ? "# Names as written: " : ", ");
        utf8_add_printable(&notes->kept, name.start, span_length(name), SIZE_MAX);
    }
    buffer_add(&notes->kept, notes->kept.length == before ? "" : "\n");
}

static bool add_cutter(Reader *reader, const Thing *thing) {
    Scene *scene = &reader->scene;
    reader->slot.kind = SLOT_CUTTER;
    if (scene_has_frustum(scene))
        return scanner_fail(&reader->scanner,
                            "a line or plane after a frustum; expected the frustum alone");
    if (thing->keyword == WINDOW) {
        Shape *outline = shape_of_thing(reader->scanner.numerals->arena, thing, 0);
        const bool is_added = scene_add_window(scene, outline, reader->scanner.error);
        keep_names(scene->notes, thing, outline);
        shape_release(outline);
        return is_added;
    }
    if (scene->half_space_count == HALF_SPACE_LIMIT)
        return scanner_fail(&reader->scanner,
                            "too many lines and planes; expected at most the limit of %d",
                            HALF_SPACE_LIMIT);
    scene_set_half_space(scene, scene->half_space_count, thing->cutter);
    keep_names(scene->notes, thing, NULL);
    return true;
}

static bool add_thing(Reader *reader, const Thing *thing) {
    Arena *arena = reader->scanner.numerals->arena;
    if (thing->cutter || thing->keyword == WINDOW)
        return add_cutter(reader, thing);
    if (thing->keyword == PROBE)
        return take_only_slot(reader, SLOT_PROBE, "probe") &&
               (reader->scene.probe = shape_of_thing(arena, thing, 0)) != NULL;
    reader->slot.kind = SLOT_SHAPE;
    reader->point_count += thing->points.count;
    if (reader->point_count > SCENE_POINT_LIMIT)
        return fail_too_many_points(&reader->scanner);
    scene_append(&reader->scene, shape_of_thing(arena, thing, reader->line));
    keep_names(reader->scene.notes, thing, reader->scene.shapes[reader->scene.shape_count - 1]);
    return true;
}

static void add_slot(Reader *reader) {
    Notes *notes = reader->scene.notes;
    notes->slots =
        memory_reserve(notes->slots, &notes->slot_capacity, notes->slot_count + 1, sizeof(Slot));
    reader->slot.offset = notes->kept.length;
    notes->slots[notes->slot_count++] = reader->slot;
}

/* A spreadsheet's #N/A or #DIV/0! would look like a comment, and lose a point. */
static bool check_no_error_cell(Scanner *scanner, Scanner text) {
    for (const char *mark; (mark = memchr(text.at, '#', (size_t)(text.end - text.at)));) {
        text.at = mark + 1;
        take_all(&text, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0");
        if (text.at - mark >= 4 && (take(&text, "!|?") || !memcmp(mark, "#N/A", 4))) {
            buffer_clear(scanner->error);
            return scanner_fail_at(scanner, (Span){mark, text.at},
                                   "is a spreadsheet's error; expected a number");
        }
    }
    return true;
}

/* Geometry may take several lines, so this also finds the statement's end. Each thing but the last
 * gets its slot here. */
static bool read_geometry(Reader *reader, Keyword keyword) {
    Scanner *scanner = &reader->scanner;
    const char *start = keyword == NO_KEYWORD ? reader->read : scanner->at;
    Things things = {0};
    reader->opening.keyword = keyword;
    bool read = read_things(scanner, reader->opening, &things);
    Scanner after = *scanner;
    scanner->end = scanner_line_end(scanner);
    if (reader->opening.has_rows || memchr(start, '\n', (size_t)(scanner->end - start))) {
        after.at = scanner->end;
        scanner_skip_lines(&after);
        const char *end = scanner_peek(&after) ? after.at : after.end;
        read &= check_no_error_cell(
            scanner,
            scanner_between(scanner, start, reader->opening.has_rows ? end : scanner->end));
    }
    /* A page's statement is saved as it was typed, or else from one half-space. */
    const bool is_change = reader->lesson.lesson != &reader->scene.notes->lesson;
    if (read && is_change && things.count > 1 && scanner->numerals->as_doubles)
        read =
            scanner_fail(scanner, "a page's chain in doubles; expected a statement for each line");
    for (size_t i = 0; read && i < things.count; i++) {
        if (i > 0 && !is_change)
            add_slot(reader);
        read = add_thing(reader, &things.items[i]);
        scanner->at = read ? scanner->at : things.items[i].start;
    }
    reader->has_inequality |= things.has_inequality;
    reader->opening.follows_equation = read && keyword == NO_KEYWORD && things.all.count == 0;
    things_free(&things);
    return read;
}

static bool read_frustum(Reader *reader) {
    Scanner *scanner = &reader->scanner;
    Number numbers[FRUSTUM_SIDES];
    const bool has_brackets = scanner_accept(scanner, "(");
    for (int i = 0; i < FRUSTUM_SIDES; i++) {
        if (!scanner_peek(scanner) || scanner_peek(scanner) == ')')
            return scanner_expected(scanner, "six numbers: left, right, bottom, top, near and far");
        if (!scan_lone_number(scanner, &numbers[i]))
            return false;
        scanner_accept(scanner, ",");
    }
    reader->slot.kind = SLOT_CUTTER;
    return (!has_brackets || scanner_accept(scanner, ")") || scanner_expected(scanner, "\")\"")) &&
           scene_add_frustum(&reader->scene, numbers, scanner->error);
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
    Things things = {0};
    Shape *piece = read_things(scanner, (Opening){.keyword = POLYGON}, &things)
                       ? shape_of_thing(scanner->numerals->arena, things.items, 0)
                       : NULL;
    things_free(&things);
    *(kind == CLAIM_POSITIVE ? &claim->positive : &claim->negative) = piece;
    return piece && (!piece->written.has_z ||
                     scanner_fail(scanner, "a claimed piece in 3D; expected (x, y)"));
}

static bool read_editable(Reader *reader, Keyword keyword) {
    Scanner *scanner = &reader->scanner;
    Scene *scene = &reader->scene;
    switch (keyword) {
    case FRUSTUM: return read_frustum(reader);
    case VALUES:
        reader->slot.kind = SLOT_VALUES;
        return read_values(scanner,
                           scene->shape_count ? &scene->shapes[scene->shape_count - 1] : NULL);
    case CLAIMED: return read_claim(reader);
    case VIEW:
        return scan_choice(scanner, "view", reader->vocabulary->views, &scene->setup.view) &&
               take_only_slot(reader, SLOT_VIEW, "view");
    case OPTION:
        return read_option(scanner, reader->vocabulary, &scene->setup, &reader->slot.option) &&
               take_only_slot(reader, SLOT_OPTION, "setting of this option");
    case VERSION: reader->slot.kind = SLOT_VERSION; return read_version(reader);
    default: return read_geometry(reader, keyword);
    }
}

static void keep_rest_of_line(Notes *notes, const Scanner *scanner) {
    buffer_append(&notes->kept, scanner->at, (size_t)(scanner->end - scanner->at));
    buffer_add(&notes->kept, "\n");
}

/* Reads what follows the keyword into the scene, and leaves a slot for it in the notes. */
static bool read_into_slot(Reader *reader, Keyword keyword) {
    Scanner *scanner = &reader->scanner;
    Notes *notes = reader->scene.notes;
    reader->slot = (Slot){.line = reader->line};
    if (!read_editable(reader, keyword) || !scan_end(scanner))
        return false;
    reader->slot.has_comment = scanner->at < scanner->end;
    add_slot(reader);
    if (reader->slot.has_comment)
        keep_rest_of_line(notes, scanner);
    return true;
}

/* ---- Statements that are kept as text ---- */

/* Adds each comment of a statement but the one on its last line, as a line of its own. */
static void keep_inner_comments(Scanner statement, Buffer *kept) {
    for (const char *end; (end = scanner_line_end(&statement)) < statement.end;
         statement.at = end + 1) {
        const char *comment = memchr(statement.at, '#', (size_t)(end - statement.at));
        if (comment)
            buffer_format(kept, "%.*s\n", (int)(end - comment), comment);
    }
}

/* Reads a page's own statement, or a solution's, into a change: see scene_apply_change. A new
 * change starts with the setup of `before`, or with the lesson's if that is NULL. */
static bool read_change(Reader *reader, Keyword keyword, Scene **change, const Scene *before) {
    if (keyword == CLAIMED)
        return scanner_fail(&reader->scanner, "a claim on a page; expected it before the first");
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
    Keyword keyword = TRIANGLE;
    reader->opening = (Opening){0};
    const Scene *before = page->move_count ? page->moves[page->move_count - 1] : page->change;
    return scan_keyword(&reader->scanner, "statement", CLAIMED, &keyword) &&
           read_change(reader, keyword, &page->moves[page->move_count++], before);
}

static bool read_words_or_change(Reader *reader, Keyword keyword) {
    Notes *notes = reader->scene.notes;
    if (keyword >= FIRST_LESSON_WORD) {
        return read_lesson_statement(&reader->lesson, keyword, reader->line) &&
               (keyword != LESSON_SOLUTION || read_move(reader, last_page(&notes->lesson)));
    }
    if (keyword == TITLE) {
        const size_t earlier = reader->title_line;
        reader->title_line = reader->line;
        scan_words(&reader->scanner, &notes->title);
        return is_first(reader, "title", earlier);
    }
    return read_change(reader, keyword, &last_page(&notes->lesson)->change, NULL);
}

/* Adds a page's statement to the kept text, written from the numbers that were read. Returns false,
 * and adds nothing, for a statement such as an option, whose numbers are always doubles. */
static bool keep_as_read(Reader *reader, Keyword keyword, Scanner typed) {
    Notes *notes = reader->scene.notes;
    const Page *page = last_page(&notes->lesson);
    if (keyword == LESSON_GOAL) {
        write_conditions(&page->goals[page->goal_count - 1], &notes->kept);
        typed.at = memchr(typed.at, ':', (size_t)(typed.end - typed.at));
        keep_rest_of_line(notes, &typed);
        return true;
    }
    const bool is_move = keyword == LESSON_SOLUTION;
    Buffer statement = {0};
    if (is_move || keyword < TITLE)
        write_last_statement(is_move ? page->moves[page->move_count - 1] : page->change,
                             &statement);
    if (!statement.length)
        return false;
    keep_inner_comments(typed, &notes->kept);
    const bool has_comment = reader->scanner.at < reader->scanner.end;
    buffer_format(&notes->kept, "%s%s%s", is_move ? "solution " : "", statement.bytes,
                  has_comment ? " " : "");
    keep_rest_of_line(notes, &reader->scanner);
    buffer_free(&statement);
    return true;
}

/* Words and pages are never edited, so they are saved as they were typed. The exception is a
 * statement in which 0.1 was read as a double, since that text would come back as a tenth. */
static bool read_unedited(Reader *reader, Keyword keyword) {
    Notes *notes = reader->scene.notes;
    scanner_peek(&reader->scanner);
    Scanner typed = reader->scanner;
    const size_t rounded = typed.numerals->rounded, from = notes->kept.length;
    if (!read_words_or_change(reader, keyword))
        return false;
    typed.end = reader->scanner.end;
    if (typed.numerals->rounded == rounded || !keep_as_read(reader, keyword, typed)) {
        buffer_format(&notes->kept, "%s%s", KEYWORDS[keyword], typed.at < typed.end ? " " : "");
        keep_rest_of_line(notes, &typed);
    }
    /* Saving a page's figure needs to know where the page begins, and which text it replaces. */
    if (keyword == LESSON_PAGE)
        last_page(&notes->lesson)->kept_from = notes->kept.length;
    if (keyword < TITLE) {
        const Notes *own = last_page(&notes->lesson)->change->notes;
        own->slots[own->slot_count - 1].offset = from;
        own->slots[own->slot_count - 1].length = notes->kept.length - from;
    }
    return true;
}

/* ---- Lines and keywords ---- */

/* Whether a line starts with a keyword, other than as a variable's name: `point = (1, 1)`. */
static bool has_keywords(Scanner text) {
    for (scanner_skip_lines(&text); scanner_peek(&text); scanner_skip_lines(&text)) {
        Scanner line = scanner_between(&text, text.at, scanner_line_end(&text));
        if (keyword_of_line(line, true) != NO_KEYWORD && take_token(&line).kind != TOKEN_END &&
            !scanner_sees(line, "="))
            return true;
        text.at = line.end;
    }
    return false;
}

static bool read_plain_keyword(Reader *reader, Keyword *keyword) {
    for (*keyword = TRIANGLE; *keyword < KEYWORD_COUNT; ++*keyword)
        if (scanner_accept(&reader->scanner, KEYWORDS[*keyword]))
            return true;
    /* The message lists as many keywords as the text seems to need. */
    const bool is_lesson = reader->lesson.lesson->page_count > 0;
    const Keyword end = is_lesson              ? KEYWORD_COUNT
                        : reader->has_keywords ? FIRST_LESSON_WORD
                                               : WINDOW;
    scan_keyword(&reader->scanner, "word", end, keyword);
    return scanner_fail(&reader->scanner, "%s",
                        is_lesson ? ". Words that go on to a new line need their keyword again"
                        : reader->has_keywords
                            ? "; or a lesson's statement. Beside other statements, put a keyword "
                              "before a list of points"
                            : ", or another keyword; or nothing but points, equations, or a table "
                              "under a header with x and y");
}

/* After a polygon or a window, more points may be meant as its own, unless they are P. */
static bool check_not_stray(Reader *reader, Scanner line) {
    return (reader->last_keyword != POLYGON && reader->last_keyword != WINDOW) ||
           reader->opening.header || sees_equation(line) || span_is(take_token(&line).text, "p") ||
           scanner_fail(&reader->scanner,
                        "a point starts the line; expected a word such as "
                        "polygon, with all of its points beside it or all below it");
}

/* Gives NO_KEYWORD for geometry that has none. Geometry may go on past its line, so for that the
 * scanner is given all the rest of the text. */
static bool read_keyword(Reader *reader, Keyword *keyword) {
    Scanner *scanner = &reader->scanner;
    Scanner rest = scanner_between(scanner, scanner->at, reader->text.end);
    Opening *opening = &reader->opening;
    const bool is_first = reader->statement_count == 0;
    *opening = (Opening){.has_types = !reader->has_keywords,
                         .follows_equation =
                             opening->follows_equation && reader->last_keyword == NO_KEYWORD};
    *keyword = keyword_of_line(rest, opening->has_types);
    /* In a lesson, a line with no keyword is more likely words that have lost theirs. */
    const bool may_be_bare = !reader->lesson.lesson->page_count;
    /* This looks back, since a header that starts with # has been passed as a comment. */
    if (may_be_bare && (is_first || *keyword == NO_KEYWORD))
        opening->header = find_header(scanner_between(scanner, reader->read, rest.end), is_first);
    if (opening->header || (may_be_bare && *keyword == NO_KEYWORD &&
                            (opening->has_types || starts_like_geometry(rest)))) {
        *keyword = NO_KEYWORD;
        opening->has_rows = true;
    } else if ((*keyword = take_keyword(&rest)) <= PROBE) {
        Scanner below = rest;
        opening->has_rows = scanner_at_line_end(&below);
        below.at = scanner_line_end(&below);
        opening->header = opening->has_rows ? find_header(below, false) : NULL;
    } else {
        return read_plain_keyword(reader, keyword);
    }
    *scanner = rest;
    /* A page keeps its comments with the rest of its text. */
    scanner->comments = reader->lesson.is_on_page ? NULL : &reader->scene.notes->kept;
    return *keyword != NO_KEYWORD || check_not_stray(reader, rest);
}

/* A solution's moves build on the page's scene, which must therefore be complete by then. */
static bool check_before_solution(Reader *reader) {
    const Lesson *lesson = reader->lesson.lesson;
    return !lesson->page_count || !last_page(lesson)->move_count ||
           scanner_fail(&reader->scanner,
                        "the page's scene changes after its solution; expected it before");
}

/* A line whose very first word is unknown may have a keyword after all: misspelt, or touching its
 * number. */
static bool read_bare(Reader *reader) {
    Scanner *scanner = &reader->scanner;
    const Scanner line = scanner_between(scanner, scanner->at, scanner_line_end(scanner));
    if (read_into_slot(reader, NO_KEYWORD))
        return reader->scene.notes->is_guessed = true;
    if (scanner->at != line.at || strncmp(buffer_text(scanner->error), "unknown word", 12) != 0)
        return false;
    buffer_clear(scanner->error);
    *scanner = line;
    reader->opening = (Opening){0};
    return read_plain_keyword(reader, &reader->last_keyword) &&
           (reader->last_keyword <= PROBE ? read_into_slot(reader, reader->last_keyword)
                                          : fail_unknown(scanner, "a space after the keyword"));
}

static bool read_statement(Reader *reader) {
    Keyword keyword = TRIANGLE;
    if (!read_keyword(reader, &keyword) || (keyword < TITLE && !check_before_solution(reader)))
        return false;
    reader->last_keyword = keyword;
    if (keyword == NO_KEYWORD)
        return read_bare(reader);
    return keyword >= TITLE || reader->lesson.is_on_page ? read_unedited(reader, keyword)
                                                         : read_into_slot(reader, keyword);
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
    return check_characters(scanner);
}

/* A fault is blamed on the line where the scanner stopped. */
static bool blame_line(Reader *reader) {
    Scanner text = scanner_on((Span){reader->text.at, reader->scanner.at});
    for (reader->line = 1; (text.at = scanner_line_end(&text)) < text.end; reader->line++)
        take(&text, LINE_BREAKS);
    return false;
}

static bool read_lines(Reader *reader) {
    Scanner *scanner = &reader->scanner;
    reader->has_keywords = has_keywords(reader->text);
    for (Scanner text = reader->text; text.at < text.end; reader->line++) {
        scanner->at = text.at;
        scanner->end = text.at = scanner_line_end(&text);
        take(&text, LINE_BREAKS);
        if (scanner->at < reader->read)
            continue;
        if (!scanner_peek(scanner)) {
            keep_rest_of_line(reader->scene.notes, scanner);
            continue;
        }
        const bool is_read = read_statement(reader);
        arena_free(scanner->numerals->arena);
        if (!is_read)
            return blame_line(reader);
        reader->read = scanner->end;
        reader->statement_count++;
    }
    return true;
}

/* ---- Checks of the whole scene ---- */

/* `notes` say on which line the focus was set. */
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
    scene_record_claim_input(scene);
    /* P is pinned, or the first move of the pointer would drop the claim. A page pins P anyway. */
    scene->setup.pinned |= scene->claim.triangle && !scene_is_guided(scene);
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

/* Checks a page's scene as it begins, and after each move of its solution. */
static bool check_page_scenes(Reader *reader, size_t index) {
    const Page *page = &scene_lesson(&reader->scene)->pages[index];
    Scene scene = page_scene(&reader->scene, index);
    bool holds = (!page->change || check_focus(reader, &scene, page->change->notes)) &&
                 check_page(reader->vocabulary, page, &scene, &reader->scanner, &reader->line);
    for (size_t i = 0; holds && i < page->move_count; i++) {
        scene_apply_change(&scene, page->moves[i]);
        holds = check_focus(reader, &scene, page->moves[i]->notes);
    }
    scene_free(&scene);
    return holds;
}

static bool finish_lesson(Reader *reader) {
    Scene *scene = &reader->scene;
    scene->notes->lesson.joins_conditions = reader->version > 1;
    const Lesson *lesson = &scene->notes->lesson;
    reader->line--;
    bool holds =
        !lesson->is_guided || reader->point_count <= LESSON_POINT_LIMIT ||
        scanner_fail(&reader->scanner,
                     "too many points for a lesson with pages; expected at most the limit of %d",
                     LESSON_POINT_LIMIT);
    for (size_t i = 0; holds && lesson->is_guided && i < lesson->page_count; i++)
        holds = check_page_scenes(reader, i);
    return holds;
}

/* On failure, the reader is left at the line of the fault. */
static bool finish_scene(Reader *reader) {
    if ((reader->has_inequality || scene_opens_on_clip(&reader->scene)) &&
        !reader->scene.setup.topics[0])
        reader->scene.setup.topics[0] = WINDOW_TOPIC;
    return check_focus(reader, &reader->scene, reader->scene.notes) && check_claims(reader) &&
           finish_lesson(reader);
}

/* ---- Versions ---- */

/* One pass over a text, and what came of it. */
typedef struct {
    Numerals numerals;
    bool reads_old_versions_as_doubles;
    bool is_read;
    Scene scene;
    size_t line; /* of the fault, if there is one */
    Buffer cause;
} Pass;

static void run_pass(const Vocabulary *vocabulary, const char *text, size_t length, Pass *pass) {
    Notes *notes = notes_new();
    Arena arena = {0};
    pass->numerals.arena = &arena;
    const Scanner whole = {text, text + length, &pass->cause, &pass->numerals, NULL};
    Reader reader = {.vocabulary = vocabulary,
                     .scene.notes = notes,
                     .scanner = whole,
                     .text = whole,
                     .read = text,
                     .version = FORMAT_VERSION,
                     .reads_old_versions_as_doubles = pass->reads_old_versions_as_doubles,
                     .last_keyword = VERSION,
                     .line = 1};
    reader.lesson = (LessonReader){vocabulary, &reader.scanner, &notes->lesson, false, LESSON_TEXT};
    pass->is_read = (check_file(&reader.scanner, text, length) || blame_line(&reader)) &&
                    read_lines(&reader) && finish_scene(&reader);
    pass->numerals.arena = NULL;
    pass->scene = reader.scene;
    pass->line = reader.line;
}

static void free_pass(Pass *pass) {
    scene_free(&pass->scene);
    buffer_free(&pass->cause);
}

/* Versions 1 and 2 were read as doubles, so such a file is read that way first. If none of its
 * numbers then looks like a program's, a person typed it, and it is read again as typed. Should
 * that fail, as when a plane's points are collinear only on paper, the first reading stands. */
bool scene_parse_as(const Vocabulary *vocabulary, const char *name, const char *text, size_t length,
                    bool as_doubles, Scene *scene, Buffer *error) {
    Pass first = {.numerals.as_doubles = as_doubles, .reads_old_versions_as_doubles = true};
    Pass as_typed = {0};
    run_pass(vocabulary, text, length, &first);
    if (!as_doubles && first.numerals.rounded > 0 && !first.numerals.has_double)
        run_pass(vocabulary, text, length, &as_typed);
    Pass *chosen = as_typed.is_read ? &as_typed : &first;
    if (chosen->is_read) {
        *scene = chosen->scene;
        chosen->scene = (Scene){0};
    } else {
        utf8_add_path(error, name);
        buffer_format(error, ":%zu: %s", chosen->line, buffer_text(&chosen->cause));
    }
    free_pass(&first);
    free_pass(&as_typed);
    return chosen->is_read;
}

bool scene_parse(const Vocabulary *vocabulary, const char *name, const char *text, size_t length,
                 Scene *scene, Buffer *error) {
    return scene_parse_as(vocabulary, name, text, length, false, scene, error);
}

/* ---- Prompts ---- */

/* Reads one thing, with or without the keyword that the prompt asks for, as in POINT (1 2). A
 * prompt has no comments, so a # in one is refused like any other text left over. */
static bool read_prompt(Arena *arena, const char *text, Keyword wanted, Things *things,
                        Buffer *error) {
    Numerals numerals = {.arena = arena};
    Scanner scanner = {text, text + strlen(text), error, &numerals, NULL}, rest = scanner;
    const Opening opening = {wanted, true, true, .header = find_header(scanner, false)};
    if (take_keyword(&rest) == wanted)
        scanner = rest;
    return check_characters(&scanner) && read_things(&scanner, opening, things) &&
           scan_end(&scanner) &&
           (scanner.at == scanner.end ||
            scanner_fail(&scanner, "found \"#\"; expected nothing more")) &&
           (things->count == 1 || scanner_fail(&scanner, "several things; expected one"));
}

int scene_parse_point(Arena *arena, const char *text, Vector *point, Buffer *error) {
    Things things = {0};
    const Tuple *read = read_prompt(arena, text, PROBE, &things, error) ? things.all.items : NULL;
    const int coordinates = read ? (int)read->count : 0;
    if (read)
        *point = read->point;
    things_free(&things);
    return coordinates;
}

bool scene_text_is_line(const char *text) {
    Arena arena = {0};
    Things things = {0};
    Buffer ignored = {0};
    const Scanner scanner = {.at = text, .end = text + strlen(text)};
    /* At a prompt, 1,5 2,5 is more likely one point with decimal commas. */
    const bool is_line =
        keyword_of_line(scanner, true) == LINE ||
        (sees_equation(scanner) && !sees_coordinates(scanner)) ||
        (strpbrk(text, "([{") && read_prompt(&arena, text, NO_KEYWORD, &things, &ignored) &&
         things.items->keyword == LINE);
    things_free(&things);
    buffer_free(&ignored);
    arena_free(&arena);
    return is_line;
}

static bool parse_half_space(Arena *arena, const char *text, Keyword keyword, HalfSpace *half_space,
                             Buffer *error) {
    Things things = {0};
    const bool read = read_prompt(arena, text, keyword, &things, error);
    if (read)
        *half_space = *things.items->cutter;
    things_free(&things);
    return read;
}

bool scene_parse_line(Arena *arena, const char *text, HalfSpace *line, Buffer *error) {
    return parse_half_space(arena, text, LINE, line, error);
}

bool scene_parse_plane(Arena *arena, const char *text, HalfSpace *plane, Buffer *error) {
    return parse_half_space(arena, text, PLANE, plane, error);
}
