/* An explanation as data: a short list of blocks, such as a headline, a sentence or a table.
 *
 * An exhibit or a lesson page says what it has to say by adding blocks, and knows nothing of how
 * they will look. One renderer each makes of them the panel, the presenter's caption, plain text
 * and the web page's HTML, and the tests read them too. Blocks and their texts live in an arena. */
#ifndef EXPLAIN_BLOCKS_H
#define EXPLAIN_BLOCKS_H

#include "base/memory.h"
#include "base/text.h"

#include <stdbool.h>

/* A sign is -1, 0 or 1, or this: one that is hidden, or has not been worked out yet. */
enum { SIGN_UNKNOWN = 2 };

/* One line of arithmetic. */
typedef struct {
    Phrase name;    /* "t" */
    Phrase formula; /* "ha / (ha - hb)", or "" for what was given */
    Phrase numbers; /* "= -2 / (-2 - 11)" or "≈ 0.1 / (0.1 - (-0.7))"; "" if they cannot add up */
    Phrase result;  /* "= 2/13" or "≈ 0.125" */
} Working;

/* ---- Buttons ---- */

struct Change;
typedef void (*Handler)(struct Change *change, int argument);

/* What a control does when it is used. */
typedef struct {
    const char *command; /* the name of a row in editor/commands.c, or NULL for nothing */
    int argument;
    Handler handler; /* for the command "exhibit": the exhibit's own function */
} Action;

bool action_is(Action action, const char *command);
/* The list ends with NULL, and may itself be NULL. */
bool action_is_among(Action action, const char *const *commands);

typedef enum {
    BUTTON_PLAIN,   /* a word, until the pointer is on it */
    BUTTON_CHOSEN,  /* the current one of several plain buttons */
    BUTTON_RAISED,  /* on a card of its own */
    BUTTON_ON_CARD, /* the same, where a card is under it already */
    BUTTON_PRIMARY, /* the obvious thing to do next */
} ButtonLook;

typedef struct {
    const char *label;
    Action action;
    ButtonLook look;
    bool disabled;
    const char *hint; /* for the bottom line; a string literal, or NULL */
} Button;

/* ---- Tables ---- */

enum { TABLE_COLUMNS = 3 };

/* Marks that tell things apart by shape, because colour means sign. */
typedef enum { SYMBOL_NONE, SYMBOL_SQUARE, SYMBOL_RING, SYMBOL_DISC } Symbol;

typedef struct {
    const char *name;                 /* "V2" */
    const char *cells[TABLE_COLUMNS]; /* NULL where there is none. The last column is the result */
    bool has_sign;                    /* of the result, which is shown on a badge */
    int sign;
    Symbol symbol;  /* in place of a badge */
    bool is_marked; /* the row is picked out */
    double bar;     /* in a table with bars, the result as a share of the longest, from 0 to 1 */
    const Button *buttons;
    size_t button_count;
} Row;

typedef enum {
    TABLE_NUMBERS, /* a grid of numbers under its headings */
    TABLE_LIST,    /* each row has a remark beside its name. Its headings are not painted */
    TABLE_HEADED,  /* a list under its headings, whose remarks are numbers or formulas */
    TABLE_HEIGHTS, /* a list with a bar for each result, to the left or right by its sign */
    TABLE_COLOURS, /* three rows, with a red, a green and a blue bar */
    TABLE_PRINTOUT /* small and close, as a program would print its variables */
} TableLook;

/* A long list scrolls, and holds only the rows in view: `count` of `total`, from `first` on. */
typedef struct {
    TableLook look;
    const char *headings[TABLE_COLUMNS];
    Row *rows;
    size_t count, first, total;
    double scroll; /* `first` before it was rounded, so that a slow wheel still gets there */
} Table;

/* ---- Blocks ---- */

typedef enum {
    BLOCK_HEADLINE, /* the answer in a few large words, over the sentence in `detail` */
    BLOCK_TITLE,    /* of a lesson, a step or a dialog */
    BLOCK_PAGES,    /* where a page is in the course, with `detail` as a shorter form. The first
                       `steps` buttons are the pages: the open one chosen, those done raised */
    BLOCK_HEADING,  /* small capitals over a part of the panel */
    BLOCK_SENTENCE, /* this and the next may have a sign before them, and buttons after */
    BLOCK_FORMULA,
    BLOCK_WORKING,
    BLOCK_VALUE, /* a working whose result matters for its sign, on a card of its own */
    BLOCK_TABLE,
    BLOCK_SHARES,  /* under a heading, a bar that is positive for the share in `value` */
    BLOCK_DIAGRAM, /* a small drawing, which `text` describes */
    BLOCK_CODE,
    BLOCK_GOAL,    /* something to do, or an answer, with a tick when `is_done` */
    BLOCK_CHOICES, /* a button each, disabled once tried. When `is_done`, the right one is chosen */
    BLOCK_FIELD,   /* `text` is its name, `detail` what is typed, and `action` focuses it. Its one
                      button hands the answer in */
    BLOCK_BUTTONS,
    BLOCK_TABS,   /* a button each, of which the open one is chosen */
    BLOCK_SLIDER, /* `text` is its label. It stands at `value`, of 0 to `steps` */
    BLOCK_CARD    /* holds the blocks `inside` together, as its `look` says */
} BlockKind;

typedef enum {
    CARD_BOX,
    CARD_ROOMY,  /* a box with wider margins, for a task or a question */
    CARD_STEADY, /* a box with a least height, so that what follows stands still */
    CARD_REPLY,  /* a line down the left side */
    CARD_PROSE,  /* no box: paragraphs and formulas, set close */
    CARD_ROW,    /* no box: short formulas, side by side */
    CARD_BAR     /* one row: buttons at the left, perhaps a sentence, and buttons at the right */
} CardLook;

/* TONE_BOLD is for the sentence that opens a card, such as a question or a verdict. */
typedef enum { TONE_USUAL, TONE_QUIET, TONE_STRONG, TONE_BOLD } Tone;

typedef struct {
    const char *code;
    const char *value; /* what the line holds at this step, or "" */
    int sign;
    bool is_current; /* it is lit, as the line that is running or that a question is about */
} CodeLine;

/* Start from {arena}. */
typedef struct {
    Arena *arena;
    struct Block *first, *last;
    const char *const *refused; /* the commands whose buttons are disabled as they are added */
} Blocks;

struct Column;
struct Field;

typedef struct Block {
    BlockKind kind;
    const char *id; /* a word by which code and tests find it, whatever it says; or NULL */
    const char *text, *detail; /* never NULL, once it has been added */
    Tone tone;
    bool ends_page; /* the last of a lesson's page, so the exhibit's panel is set off from it */
    bool has_sign;  /* a headline takes the sign's colour, and the others show a badge */
    int sign;
    const Button *buttons;
    size_t button_count;

    int least_lines; /* of a title or a headline's sentence, so that what follows stands still */
    const Working *working; /* of a working or a value */
    Table table;
    const CodeLine *lines;
    size_t line_count;
    bool is_running; /* the code is being stepped through, so it may show only some of its lines */
    double scroll;   /* how far down those are, or negative to follow the current line */
    bool is_done;
    bool is_code;        /* a goal's or the choices' words are code or numbers */
    size_t final_length; /* of a goal's text when it is done, in characters, to keep room for it */
    const struct Field *field; /* for its cursor and selection */
    bool has_keyboard;
    Action action;    /* of a field or a slider */
    const char *hint; /* the same, for the bottom line */
    double value;
    int steps;
    /* Draws a diagram in the panel. `context` need last only until the frame is drawn. */
    void (*paint)(const void *context, struct Column *column);
    const void *context;
    Blocks inside;
    CardLook look;

    struct Block *next;
} Block;

/* Copies the block's texts, buttons, working, rows and lines, so they may be temporary. This and
 * the functions below return the copy, whose other fields may then be set. */
Block *blocks_add(Blocks *blocks, Block block);

Block *add_headline(Blocks *blocks, const char *title, const char *sentence);
Block *add_heading(Blocks *blocks, const char *text);
PRINTF_LIKE(2) Block *add_sentence(Blocks *blocks, const char *format, ...);
PRINTF_LIKE(2) Block *add_formula(Blocks *blocks, const char *format, ...);
Block *add_working(Blocks *blocks, Working working);
Block *add_value(Blocks *blocks, Working working, int sign);
Block *add_table(Blocks *blocks, const char *id, Table table);
Block *add_buttons(Blocks *blocks, const Button *buttons, size_t count);
/* One tab for each label, whose place is the action's argument. */
Block *add_tabs(Blocks *blocks, Action action, const char *const *labels, int count, int chosen);
/* Returns the card's own list, to add to. */
Blocks *add_card(Blocks *blocks, const char *id);
Blocks *add_card_as(Blocks *blocks, const char *id, CardLook look);

/* A copy that lasts as long as the blocks, for a row's cell. */
const char *blocks_keep(const Blocks *blocks, const char *text);

bool block_is(const Block *block, const char *id);
/* The first of that id or kind, also inside cards, or NULL. */
const Block *blocks_find(const Blocks *blocks, const char *id);
const Block *blocks_find_kind(const Blocks *blocks, BlockKind kind);

#endif
