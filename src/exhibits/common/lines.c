/* Lists the scene's lines, each with its buttons. */
#include "exhibits/common/lines.h"

#include "base/memory.h"
#include "number/print.h"

const Button ADD_LINE_BUTTON = {"Add a line",
                                {.command = "add-another-line"},
                                BUTTON_RAISED,
                                false,
                                "Or drag across the picture.\tThe key A does the same."};

/* With lines, the panel's foot has the first button. */
static void draw_adding(Column *column, bool has_lines) {
    const Button buttons[] = {ADD_LINE_BUTTON,
                              {"Add a window",
                               {.command = "add-window"},
                               BUTTON_RAISED,
                               false,
                               "Four lines round a rectangle.\tShift+A does the same."}};
    widget_buttons(column, buttons + has_lines, COUNT_OF(buttons) - has_lines);
}

static void draw_row(const Drawing *drawing, Box row, size_t index) {
    const int number = (int)index + 1;
    const Button buttons[] = {
        {"×", {"delete-line", number, NULL}, .hint = "Delete this line."},
        {"Flip", {"flip", number, NULL}, .hint = "Swap this line's sides.\tF does the same."},
        {"↓",
         {"line-later", number, NULL},
         .disabled = index + 1 == scene_line_count(drawing->scene),
         .hint = "Use this line later.\t> does the same."},
        {"↑",
         {"line-earlier", number, NULL},
         .disabled = index == 0,
         .hint = "Use this line earlier.\t< does the same."}};
    const Handle selected = drawing->display->selected, hot = drawing->display->hot;
    if ((handle_is_on_line(selected) && selected.index == index) ||
        (handle_is_on_line(hot) && hot.index == index))
        canvas_box(drawing->canvas, (Box){row.x - 8, row.y, row.width + 10, row.height}, 6,
                   color_faded(drawing->theme->axis, 0.6));
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        const double width = i == 1 ? 42 : 26;
        row.width -= width;
        widget_button(drawing->frame, (Box){box_right(row), row.y + 2, width, row.height - 4},
                      buttons[i]);
    }
    const double y = box_centre(row).y;
    canvas_text(drawing->canvas, (Point){row.x, y}, ALIGN_LEFT,
                (TextStyle){FONT_BOLD, 15, drawing->theme->ink}, phrase_of("L%d", number).text);
    const HalfSpace *line = &drawing->scene->half_spaces[index];
    const TextStyle style = {FONT_MONO, 12, drawing->theme->dim};
    const Phrase ends = phrase_of("%s → %s", vector_text(line->q, false, PRINT_PLAIN, NULL).text,
                                  vector_text(line->r, false, PRINT_PLAIN, NULL).text);
    if (canvas_text_width(drawing->canvas, style, ends.text) <= row.width - 36)
        canvas_text(drawing->canvas, (Point){row.x + 34, y}, ALIGN_LEFT, style, ends.text);
}

void lines_list(const Drawing *drawing, Column *column) {
    column_heading(column, "THE LINES, IN ORDER");
    const Card card = card_begin(column, drawing->theme->card);
    Column rows = column_indented(column, 12, 6);
    rows.y += 4;
    for (size_t i = 0; i < scene_line_count(drawing->scene); i++)
        draw_row(drawing, column_row(&rows, 28), i);
    card_end(column, card, rows.y + 4);
    column->y += 10;
    if (scene_line_count(drawing->scene) < HALF_SPACE_LIMIT)
        draw_adding(column, true);
}

bool lines_explain_none(const Drawing *drawing, Column *column) {
    if (scene_line_count(drawing->scene))
        return false;
    column_headline(column, drawing->theme->ink, "No line yet",
                    scene_has_plane(drawing->scene)
                        ? "This tab uses lines, which would replace the plane."
                        : "Each drag across the picture draws one.");
    column->y += 14;
    draw_adding(column, false);
    return true;
}
