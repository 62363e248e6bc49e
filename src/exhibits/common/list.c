#include "exhibits/common/list.h"

List list_begin(const Drawing *drawing, const Column *column, size_t count, size_t wanted) {
    const size_t rows = count < LIST_MOST_ROWS ? count : LIST_MOST_ROWS;
    const double scroll =
        drawing->list_scroll < 0 ? LIST_ROW_HEIGHT * ((double)wanted - 2) : drawing->list_scroll;
    const double offset = clamp(scroll, 0, (double)(count - rows) * LIST_ROW_HEIGHT);
    const size_t first = (size_t)round(offset / LIST_ROW_HEIGHT);
    List list = {first,
                 first + rows,
                 count,
                 offset,
                 card_begin(column, drawing->theme->card),
                 column_indented(column, 12, 14)};
    list.rows.y += 5;
    return list;
}

void list_end(const Drawing *drawing, Column *column, const List *list) {
    const Box box = card_end(column, list->card, list->rows.y + 5);
    scroll_bar(drawing->frame, SCROLL_LIST, box, list->offset,
               box.height + (double)(list->count - (list->end - list->first)) * LIST_ROW_HEIGHT);
    column->y += 12;
}
