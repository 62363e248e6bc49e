/* Where a statement of geometry begins and ends. Pasted text does not keep to one line, and may
 * have no keyword. */
#ifndef SCENE_FORMAT_EXTENT_H
#define SCENE_FORMAT_EXTENT_H

#include "scene/format/points.h"

/* Takes a word for a thing, with the = that a program may put after it. */
bool take_thing_word(Scanner *scanner, Thing *thing);
/* Whether the text is points or an equation, and no line of it starts with a keyword. */
bool is_bare_thing(Scanner text);
/* `text` is all that follows a keyword. The statement goes on past its line while a bracket is
 * open, or if the keyword stands alone, but never into the next statement. */
const char *find_end_of_statement(Scanner text);
/* The end of the last line that is neither blank nor a comment. */
const char *find_end_of_text(Scanner text);
/* Refuses by name the WKT that a scene cannot hold, and takes nothing. */
bool check_wkt(Scanner *scanner);
/* Refuses a spreadsheet's #N/A or #DIV/0!, which would pass for a comment and lose a point. */
bool check_no_error_cell(Scanner *scanner, Scanner text);
/* Refuses points that start a line among other statements. */
bool check_not_stray(Scanner *scanner);

size_t count_line_breaks(const char *start, const char *end);
/* Adds each comment of a statement but the one on its last line, as a line of its own. */
void keep_inner_comments(Scanner statement, Buffer *kept);

#endif
