/* Paints a table block. */
#ifndef UI_TABLE_H
#define UI_TABLE_H

#include "ui/column.h"

/* Of a list, in points. Its scroll bar counts in these. */
enum { LIST_ROW_HEIGHT = 28 };

void table_draw(Column *column, const Table *table);

#endif
