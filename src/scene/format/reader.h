/* What the files of the reader share. The rest of the program needs only read.h and write.h.
 *
 * Text becomes points in three stages:
 *
 *   1. scanner.c    tokens
 *   2. tree.c       a tree of brackets, with the words round each value set aside
 *   3. points.c     the rules that find points and lists in the tree
 *
 * A table and an equation have a grammar of their own, in table.c and equation.c. Then
 * statements.c, options.c and lesson.c check that what was found suits its statement.
 *
 * read.c takes a whole text through all this. A function that fails has said why in the scanner's
 * error, and the digits of long numbers are in the scanner's arena. */
#ifndef SCENE_FORMAT_READER_H
#define SCENE_FORMAT_READER_H

#include "scene/format/scanner.h"
#include "scene/scene.h"

enum { FORMAT_VERSION = 3, FIRST_EXACT_VERSION = 3 };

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
    FRUSTUM,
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
    LESSON_ASK,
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
    NO_KEYWORD = KEYWORD_COUNT,
    FIRST_LESSON_WORD = LESSON_TEXT
} Keyword;

/* ---- tree.c ---- */

/* What separates two values. Where there are several things, the later kind in this list wins. */
typedef enum { GAP_SPACE, GAP_TAB, GAP_LINE, GAP_COMMA, GAP_SEMICOLON, GAP_BAR } Gap;

/* Words are a node only if no value follows them. NumPy's .reshape(…) is a bracket of no points. */
typedef enum { NODE_NUMBER, NODE_BRACKET, NODE_WORDS, NODE_RESHAPE } NodeKind;

/* A value, and what its lead says of it. The lead is the words before it: `const Vec2 a = Vec2`. */
typedef struct Node {
    NodeKind kind;
    Gap gap; /* before its lead */
    Span text, name;
    Span word;        /* the last of the lead, unless = or a colon follows that */
    Span type;        /* the same, but for WKT's Z and M */
    const char *lead; /* where it starts, or NULL */
    const char *odd;  /* its first word after any = that is no name, type or declaration, or NULL */
    int axis;         /* from a name such as x =, or NO_AXIS */
    bool starts_row, is_assigned;
    bool has_operator;   /* after any =, as in `-np.array` */
    bool has_measure;    /* WKT's M is in its lead, or in that of a bracket round it */
    bool is_tight;       /* only a comma between two digits separates it from the one before */
    bool is_coordinates; /* it is, or holds, GeoJSON's member of that name */
    /* The rest is about what a bracket holds. */
    char bracket;         /* the opening one, or a quote, or '\0' for the root */
    bool has_axes;        /* a number in it has one */
    bool has_coordinates; /* a value in it is those */
    Span geojson_type;    /* its member named type */
    bool has_tight_comma;
    unsigned gaps;       /* a bit for each kind between its values */
    size_t brackets;     /* directly in it */
    size_t most_numbers; /* that it, or any one bracket in it, holds */
    struct Node *first, *last, *next;
} Node;

/* How a statement begins, which says how far it goes: to the end of its line, or on while a bracket
 * is open, and never into the next statement. */
typedef struct {
    Keyword keyword;
    bool has_rows;  /* it also goes on outside brackets */
    bool has_types; /* a line that starts with "Point" names a type, and starts no statement */
    bool follows_equation; /* so x = 1 and y = 2 are lines too */
    const char *header;    /* if it is a table */
} Opening;

/* Returns the root, which is in the scanner's arena, or NULL. The scanner stops before the last
 * line's comment. */
const Node *read_tree(Scanner *scanner, Opening opening);
/* A letter with optional digits and primes, which needs no = to be a name. */
bool is_letter_name(Span word);

/* ---- points.c ---- */

/* A point as it was written, before any check that it suits its statement. */
typedef struct {
    Vector point;
    size_t count; /* of coordinates; of which only three can be right */
    Span text, name;
    bool starts_row; /* with no comma at the end of the row before */
    /* These are about the list that it starts. */
    bool starts_list, is_enclosed;
    Keyword keyword;
} Tuple;

/* Start from {0}, and free `items`. */
typedef struct {
    Tuple *items;
    size_t count, capacity;
} Tuples;

/* What has been seen of the decimal marks in a table, or in one bracket. Start from {0}. */
typedef struct {
    char mark;
    Span doubtful;   /* the first number whose mark could be for thousands */
    bool is_settled; /* by one whose mark could not */
} Marks;

/* Finds the points of a tree. With no keyword they may be several lists. */
bool find_points(Scanner *scanner, const Node *root, Keyword keyword, Tuples *tuples);
bool tuples_add(Scanner *scanner, Tuples *tuples, Tuple tuple);
/* Counts one more, and returns where it goes. */
Number *add_coordinate(Tuple *tuple, size_t axis);
/* A number with a decimal point or a decimal comma, whichever those before it have. */
bool scan_marked_number(Scanner *scanner, Marks *marks, Number *number);
bool check_marks_settled(Scanner *scanner, const Marks *marks);
/* Whether the last point repeats the first. */
bool is_ring(const Tuple *first, size_t count);
bool fail_too_many_points(Scanner *scanner);
extern const char SECOND_LIST[]; /* a fault */

/* ---- table.c ---- */

/* Where the header starts, if the text starts with a table, or else NULL. */
const char *find_header(Scanner text, bool may_have_titles);
/* From its header to its last row. */
bool read_table(Scanner *scanner, Tuples *tuples);

/* ---- equation.c ---- */

/* normal · X = constant, with everything but the constant moved to the side that is positive. The
 * normal is not zero. */
typedef struct {
    Vector normal;
    Number constant;
} Equation;

/* Those of one row, which may be a chain such as 3 <= x <= 7. */
typedef struct {
    Equation items[HALF_SPACE_LIMIT];
    size_t count;
    Span name;
    bool names_z, are_inequalities;
} Equations;

/* Whether the row is meant as equations, and not as named points. */
bool sees_equation(Scanner row);
/* The axis of a row such as x = 1, which is an equation or else a coordinate. Or NO_AXIS. */
int axis_of_row(Scanner row);
/* Whether the rows from here on, like x = 1 and y = 2, are coordinates after all. */
bool sees_coordinates(Scanner text);
bool read_equations(Scanner *scanner, Equations *equations);

/* A line with Q and R exactly on it, and the same N. The equation must have no z. A file may not be
 * able to hold the points. */
HalfSpace equation_line(Arena *arena, const Equation *equation);

/* ---- statements.c ---- */

/* It ends with NULL. */
extern const char *const KEYWORDS[];

/* Takes one of the keywords before `end`, or fails with a list of them. */
bool scan_keyword(Scanner *scanner, const char *what, Keyword end, Keyword *keyword);
/* Takes a keyword, or WKT's word for one, and after geometry's any = or colon. Or NO_KEYWORD. */
Keyword take_keyword(Scanner *scanner);
/* The shape, line, plane or probe that the whole word stands for, or NO_KEYWORD. */
Keyword geometry_keyword(Span word);
/* The keyword that the line starts with, or NO_KEYWORD. For `has_types`, see Opening. */
Keyword keyword_of_line(Scanner line, bool has_types);
/* Whether it starts with a number, a bracket, a point named by a letter, or an equation. */
bool starts_like_geometry(Scanner line);

/* One shape, line, plane or probe. Its keyword says which member holds it. */
typedef struct {
    Keyword keyword;
    const char *start;
    Tuples points; /* they suit the keyword, and are all 2D or all 3D */
    HalfSpace *cutter;
    Span name; /* of the cutter, as written */
} Thing;

/* Start from {0}. */
typedef struct {
    Thing *items;
    size_t count, capacity;
    Tuples all; /* of which each thing's points are a part */
    bool has_inequality;
} Things;

/* Reads what follows a keyword of geometry. Only text with no keyword, or a row of inequalities,
 * gives more than one thing. */
bool read_things(Scanner *scanner, Opening opening, Things *things);
void things_free(Things *things);
/* For any thing but a line or plane. */
Shape *shape_of_thing(Arena *arena, const Thing *thing, size_t line);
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
bool check_page(const Vocabulary *vocabulary, const Page *page, const Scene *scene,
                Scanner *scanner, size_t *line);

static inline Page *last_page(const Lesson *lesson) {
    return &lesson->pages[lesson->page_count - 1];
}

#endif
