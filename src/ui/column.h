/* Text laid out down a column of any width. Each call draws at `y` and moves it on. */
#ifndef UI_COLUMN_H
#define UI_COLUMN_H

#include "ui/frame.h"

typedef struct Column {
    Frame *frame;
    double x, y, width;
} Column;

TextStyle style_body(const Frame *frame);
double style_line_height(TextStyle style);

/* One line, cut short with an ellipsis if it is wider than `room`. Returns its width. */
double text_fitted(Frame *frame, Point at, Align align, TextStyle style, double room,
                   const char *text);

/* Wraps at spaces, but inside a formula or a word only if that is longer than a line. */
void column_text(Column *column, TextStyle style, const char *text);
/* The height that column_text would take in a column of that width. */
double text_height(Frame *frame, TextStyle style, double width, const char *text);
void column_heading(Column *column, const char *text);
/* Large, but shrunk to stay on one line if it can. */
void column_title(Column *column, Color color, const char *text);
/* Takes the next `height` points of the column. */
Box column_row(Column *column, double height);
Column column_indented(const Column *column, double left, double right);

/* A rounded box behind content whose height is not known until it has been drawn. */
typedef struct {
    size_t item;
    double top;
} Card;

Card card_begin(const Column *column, Color color);
Box card_end(Column *column, Card card, double bottom);

/* Content drawn between these two scrolls within `box`. */
Column scroll_begin(Frame *frame, Scroller scroller, Box box, double margin, double offset);
void scroll_end(const Column *column, Scroller scroller);
/* The bar alone, for a list that draws only the rows in view. */
void scroll_bar(Frame *frame, Scroller scroller, Box box, double offset, double content_height);
enum { SCROLLBAR_STEPS = 100000 };

#endif
