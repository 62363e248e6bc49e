/* From a file's bytes to lines, and from each line to its statement. */
#include "scene/format/read.h"

#include "base/memory.h"
#include "base/text.h"
#include "scene/format/editable.h"
#include "scene/format/equation.h"
#include "scene/format/extent.h"
#include "scene/format/whole.h"
#include "scene/format/write.h"

#include <string.h>

/* A page's own statement, or a solution's, goes into a scene of its own, whose setup starts as that
 * of the last one `before` it. */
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
    const Scene *before = page->move_count ? page->moves[page->move_count - 1] : page->change;
    return scan_keyword(&reader->scanner, "statement", CLAIMED, &keyword) &&
           read_change(reader, keyword, &page->moves[page->move_count++], before);
}

static bool read_words_or_change(Reader *reader, Keyword keyword) {
    Notes *notes = reader->scene.notes;
    if (keyword >= FIRST_LESSON_WORD) {
        const LessonWord word = (LessonWord)(keyword - FIRST_LESSON_WORD);
        return read_lesson_statement(&reader->lesson, word, reader->line) &&
               (word != LESSON_SOLUTION || read_move(reader, last_page(&notes->lesson)));
    }
    if (keyword == TITLE) {
        const size_t earlier = reader->title_line;
        reader->title_line = reader->line;
        scan_words(&reader->scanner, &notes->title);
        return is_first(reader, "title", earlier);
    }
    return read_change(reader, keyword, &last_page(&notes->lesson)->change, NULL);
}

/* Keeps a page's statement as it was understood. Returns false, and keeps nothing, if its numbers
 * are held as doubles in any case. */
static bool keep_as_read(Reader *reader, Keyword keyword, Scanner typed) {
    Notes *notes = reader->scene.notes;
    const Page *page = last_page(&notes->lesson);
    if (keyword == FIRST_LESSON_WORD + LESSON_GOAL) {
        write_conditions(&page->goals[page->goal_count - 1], &notes->kept);
        typed.at = memchr(typed.at, ':', (size_t)(typed.end - typed.at));
        keep_rest_of_line(notes, &typed);
        return true;
    }
    const bool is_move = keyword == FIRST_LESSON_WORD + LESSON_SOLUTION;
    Buffer statement = {0};
    if (is_move || keyword < TITLE)
        write_last_of_figure(is_move ? page->moves[page->move_count - 1] : page->change,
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
static bool read_wording(Reader *reader, Keyword keyword) {
    Notes *notes = reader->scene.notes;
    scanner_peek(&reader->scanner);
    const Scanner typed = reader->scanner;
    const size_t rounded = typed.numerals->rounded;
    if (!read_words_or_change(reader, keyword))
        return false;
    if (typed.numerals->rounded == rounded || !keep_as_read(reader, keyword, typed)) {
        buffer_format(&notes->kept, "%s%s", KEYWORDS[keyword], typed.at < typed.end ? " " : "");
        keep_rest_of_line(notes, &typed);
    }
    return true;
}

/* Only a lesson's author wants to hear of all its words. */
static bool read_plain_keyword(Reader *reader, Keyword *keyword) {
    Scanner *scanner = &reader->scanner;
    for (*keyword = FIRST_LESSON_WORD; *keyword < KEYWORD_COUNT; ++*keyword)
        if (scanner_accept(scanner, KEYWORDS[*keyword]))
            return true;
    if (reader->lesson.lesson->page_count)
        return scan_keyword(scanner, "word", KEYWORD_COUNT, keyword) ||
               scanner_fail(scanner, ". Words that go on to a new line need their keyword again");
    return scan_keyword(scanner, "word", FIRST_LESSON_WORD, keyword) ||
           scanner_fail(scanner, "; or %s",
                        reader->statement_count
                            ? "a lesson's statement"
                            : "only points, under a header with x and y or none");
}

/* Geometry may go on for several lines, and may have another keyword or none. */
static bool read_keyword(Reader *reader, Keyword *keyword) {
    static const Keyword FOR_THING[] = {[THING_PROBE] = PROBE,
                                        [THING_LINE] = LINE,
                                        [THING_TRIANGLE] = TRIANGLE,
                                        [THING_POLYGON] = POLYGON,
                                        [THING_PLANE] = PLANE};
    Scanner *scanner = &reader->scanner;
    Scanner rest = scanner_between(scanner, scanner->at, reader->text.end);
    const bool is_bare = reader->statement_count == 0 && is_bare_thing(rest);
    Thing thing = THING_PROBE;
    if (!check_wkt(scanner))
        return false;
    if (!is_bare && !take_thing_word(&rest, &thing))
        return check_not_stray(scanner) && read_plain_keyword(reader, keyword);
    /* A table's first heading may be empty. */
    while (is_bare && rest.at > reader->text.at && rest.at[-1] == '\t')
        rest.at--;
    scanner->at = rest.at;
    scanner->end = is_bare ? find_end_of_text(rest) : find_end_of_statement(rest);
    const bool has_rows = is_bare || scanner_line_end(scanner) < scanner->end;
    if (!check_characters(scanner) ||
        (has_rows && !check_no_error_cell(scanner, is_bare ? reader->text : *scanner)) ||
        (is_bare && !identify_thing(scanner, &thing)))
        return false;
    if (!reader->lesson.has_turned) /* a page keeps them with the rest of its text */
        keep_inner_comments(*scanner, &reader->scene.notes->kept);
    *keyword = FOR_THING[thing];
    return true;
}

/* A solution's moves start from the figure as it was when they were read. */
static bool check_before_solution(Reader *reader) {
    const Lesson *lesson = reader->lesson.lesson;
    return !lesson->page_count || !last_page(lesson)->move_count ||
           scanner_fail(&reader->scanner,
                        "the page's figure changes after its solution; expected it before");
}

static bool read_statement(Reader *reader) {
    Keyword keyword = TRIANGLE;
    if (!read_keyword(reader, &keyword) || (keyword < TITLE && !check_before_solution(reader)))
        return false;
    return keyword >= TITLE || reader->lesson.has_turned ? read_wording(reader, keyword)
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
    return true;
}

/* A fault is blamed on the line where the scanner stopped. */
static bool read_lines_of_statement(Reader *reader) {
    const bool read = read_statement(reader);
    arena_free(reader->scanner.numerals->arena);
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
    const Scanner whole = {text, text + length, &pass->cause, &pass->numerals};
    Reader reader = {.vocabulary = vocabulary,
                     .scene.notes = notes,
                     .scanner = whole,
                     .text = whole,
                     .read = text,
                     .version = FORMAT_VERSION,
                     .reads_old_versions_as_doubles = pass->reads_old_versions_as_doubles,
                     .line = 1};
    reader.lesson = (LessonReader){vocabulary, &reader.scanner, &notes->lesson, false, LESSON_TEXT};
    pass->is_read = check_file(&reader.scanner, text, length) &&
                    read_lines(&reader, text, length) && finish_scene(&reader);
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
 * that fail, as when a plane's points are collinear only on paper, it opens as it always did. */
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

/* Past the word for the thing that the prompt asks for, as in POINT (1 2). */
static Scanner start_of_prompt(const char *text, Thing wanted, Numerals *numerals, Buffer *error) {
    const Scanner whole = {text, text + strlen(text), error, numerals};
    Scanner rest = whole;
    Thing thing = wanted;
    return !is_bare_thing(whole) && take_thing_word(&rest, &thing) && thing == wanted ? rest
                                                                                      : whole;
}

/* A prompt has no comments, so there a # is one more thing left over. */
static bool scan_end_of_prompt(Scanner *scanner) {
    return scan_end(scanner) && (scanner->at == scanner->end ||
                                 scanner_fail(scanner, "found \"#\"; expected nothing more"));
}

int scene_parse_point(Arena *arena, const char *text, Vector *point, Buffer *error) {
    Numerals numerals = {.arena = arena};
    Scanner scanner = start_of_prompt(text, THING_PROBE, &numerals, error);
    Shape *shape = read_point(&scanner, "text");
    int coordinates = 0;
    if (shape && scan_end_of_prompt(&scanner)) {
        *point = vector_copy(arena, shape->points[0]);
        coordinates = shape->written.has_z ? 3 : 2;
    }
    shape_release(shape);
    return coordinates;
}

bool scene_text_is_line(const char *text) {
    Arena arena = {0};
    Numerals numerals = {.arena = &arena};
    Buffer ignored = {0};
    Scanner scanner = start_of_prompt(text, THING_LINE, &numerals, &ignored);
    Thing thing = THING_PROBE;
    /* At a prompt, 1,5 2,5 is more likely one point with decimal commas. */
    const bool is_line =
        scanner.at > text || sees_equation(scanner) ||
        (strpbrk(text, "([{") && identify_thing(&scanner, &thing) && thing == THING_LINE);
    buffer_free(&ignored);
    arena_free(&arena);
    return is_line;
}

static bool parse_half_space(Arena *arena, const char *text, Thing thing, HalfSpace *half_space,
                             Buffer *error) {
    Numerals numerals = {.arena = arena};
    Scanner scanner = start_of_prompt(text, thing, &numerals, error);
    HalfSpace read;
    if (!(thing == THING_LINE ? read_line(&scanner, &read) : read_plane(&scanner, &read)) ||
        !scan_end_of_prompt(&scanner))
        return false;
    *half_space = read;
    return true;
}

bool scene_parse_line(Arena *arena, const char *text, HalfSpace *line, Buffer *error) {
    return parse_half_space(arena, text, THING_LINE, line, error);
}

bool scene_parse_plane(Arena *arena, const char *text, HalfSpace *plane, Buffer *error) {
    return parse_half_space(arena, text, THING_PLANE, plane, error);
}
