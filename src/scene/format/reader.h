/* What the files of the reader share. The rest of the program needs only read.h and write.h.
 *
 * Text becomes a scene in three stages, each of which calls only those before it:
 *
 *   1. scanner.c                            words, numbers and names
 *   2. points.c, equation.c                 a list of points, or an equation
 *   3. statements.c, options.c, lesson.c    one statement
 *
 * read.c takes a whole text through them. A function that fails has said why in the scanner's
 * error, and the digits of long numbers are in the scanner's arena. */
#ifndef SCENE_FORMAT_READER_H
#define SCENE_FORMAT_READER_H

#include "scene/format/scanner.h"
#include "scene/scene.h"

enum { FORMAT_VERSION = 3, FIRST_EXACT_VERSION = 3 };

/* ---- points.c ---- */

/* A point as it was written, before any check that it suits its statement. */
typedef struct {
    Vector point;
    size_t count;            /* of coordinates; those after the third are dropped */
    const char *start, *end; /* its text */
} Tuple;

/* Start from {0}, and free `items`. */
typedef struct {
    Tuple *items;
    size_t count, capacity;
} Tuples;

/* Whether a list of points could start here. */
bool sees_list(Scanner scanner);
/* Whether this line names the columns x, y and perhaps z of a table. */
bool sees_header(Scanner scanner);
/* Reads to the end of the statement. `is_one_point` says that no more are expected. */
bool read_list(Scanner *scanner, bool is_one_point, Tuples *tuples);
bool fail_too_many_points(Scanner *scanner);

/* ---- equation.c ---- */

/* normal · X = constant, with everything but the constant moved to the left. The normal is not
 * zero. */
typedef struct {
    Vector normal;
    Number constant;
    bool names_z;
} Equation;

/* Whether the statement is meant as an equation, and not as named points or numbers. */
bool sees_equation(Scanner scanner);
bool read_equation(Scanner *scanner, Equation *equation);

/* A line with Q and R exactly on it, and the same N. The equation must have no z. A file may not be
 * able to hold the points. */
HalfSpace equation_line(Arena *arena, const Equation *equation);

/* ---- statements.c ---- */

/* The words that start statements. The order matters: those before TITLE can be edited, and those
 * after LESSON_CHAPTER make a lesson guided. */
typedef enum {
    TRIANGLE,
    POLYGON,
    LINE,
    WINDOW,
    PLANE,
    PROBE,
    VALUES,
    VIEW,
    OPTION,
    CLAIMED,
    VERSION,
    TITLE,
    LESSON_TEXT,
    LESSON_TASK,
    LESSON_EXPLAIN,
    LESSON_GOAL,
    LESSON_CHAPTER,
    LESSON_PAGE,
    LESSON_FORMULA,
    LESSON_HINT,
    LESSON_RECAP,
    LESSON_PREDICT,
    LESSON_CHOOSE,
    LESSON_RIGHT,
    LESSON_WRONG,
    LESSON_DRAW,
    LESSON_REVEAL,
    LESSON_DRAG,
    LESSON_SHOW,
    LESSON_EXERCISE,
    LESSON_SOLUTION,
    KEYWORD_COUNT,
    FIRST_LESSON_WORD = LESSON_TEXT
} Keyword;

/* It ends with NULL. */
extern const char *const KEYWORDS[];

/* Takes one of the keywords before `end`, or fails with a list of them. */
bool scan_keyword(Scanner *scanner, const char *what, Keyword end, Keyword *keyword);
/* Takes the keyword of a shape, line, plane or probe, or WKT's word for it, and any = or colon. */
bool take_geometry_keyword(Scanner *scanner, Keyword *keyword);
/* Whether the text is points or an equation, and no line of it starts with a keyword. */
bool is_bare_geometry(Scanner text);
/* Finds the keyword that such text stands for. Takes nothing unless it fails. */
bool guess_keyword(Scanner *scanner, Keyword *keyword);

/* `text` is all that follows a keyword. The statement goes on past its line while a bracket is
 * open, or if the keyword stands alone, but never into the next statement. */
const char *find_end_of_statement(Scanner text);
/* The end of the last line that is neither blank nor a comment. */
const char *find_end_of_text(Scanner text);
/* Refuses by name the WKT that a scene cannot hold, and takes nothing. */
bool check_wkt(Scanner *scanner);
/* Refuses a spreadsheet's #N/A or #DIV/0!, which would look like a comment and lose a point. */
bool check_no_error_cell(Scanner *scanner, Scanner text);
/* Refuses points that start a line among other statements. */
bool check_not_stray(Scanner *scanner);

/* Returns NULL on failure. `room` is how many more points the scene may have. */
Shape *read_shape(Scanner *scanner, ShapeKeyword keyword, size_t line, size_t room);
/* Returns a shape of one point, or NULL on failure. `what` names it in messages. */
Shape *read_point(Scanner *scanner, const char *what);
bool read_line(Scanner *scanner, HalfSpace *line);
bool read_plane(Scanner *scanner, HalfSpace *plane);
bool read_two_2d_points(Scanner *scanner, const char *what, Vector points[2]);

/* ---- values.c ---- */

bool scan_value_name(Scanner *scanner, Name *name);
/* Replaces the shape by one that has the values too. NULL stands for no shape, and is refused. */
bool read_values(Scanner *scanner, Shape **shape);

/* ---- options.c ---- */

/* The word of the option number `index`, or NULL after the last. */
const char *option_word(const Vocabulary *vocabulary, size_t index);
extern const char FOCUS_WORD[];

/* Sets the option, and puts its word in `word`. */
bool read_option(Scanner *scanner, const Vocabulary *vocabulary, Setup *setup, const char **word);
/* A goal's arguments are exact. All others only name things or set up the picture, and are read as
 * doubles. */
bool read_exact_arguments(Scanner *scanner, const Term *term, Number *values);
bool read_arguments(Scanner *scanner, const Term *term, double *values);
/* The term's word, and then its arguments. */
void write_exact_term(const Term *term, const Number *values, Buffer *text);
/* Writes nothing for an option that is not set. */
void write_option(const Vocabulary *vocabulary, const Scene *scene, const char *word, Buffer *text);

/* ---- lesson.c ---- */

typedef struct {
    const Vocabulary *vocabulary;
    Scanner *scanner;
    Lesson *lesson;
    bool is_on_page;   /* a `page` has been read, so geometry and options belong to a page */
    Keyword last_said; /* text, explain or recap: the one that a formula is added to */
} LessonReader;

/* Reads what follows the word, except for a solution's statement, which is the caller's. */
bool read_lesson_statement(LessonReader *reader, Keyword word, size_t line);
/* Checks that the scene has what the page asks about and draws. A fault sets `line`. */
bool check_page(const Page *page, const Scene *scene, Scanner *scanner, size_t *line);

static inline Page *last_page(const Lesson *lesson) {
    return &lesson->pages[lesson->page_count - 1];
}

#endif
