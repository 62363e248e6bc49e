/* Lists the scene's lines, each with its buttons. */
#include "exhibits/common/lines.h"

#include "base/memory.h"
#include "number/print.h"

#include <string.h>

const Button ADD_LINE_BUTTON = {"Add a line",
                                {.command = "add-another-line"},
                                BUTTON_RAISED,
                                false,
                                "Or drag across the picture.\tThe key A does the same."};

static const Button ADD_WINDOW_BUTTON = {
    "Add a window",
    {.command = "add-window"},
    BUTTON_RAISED,
    .hint = "Four lines round a rectangle.\tShift+A does the same."};

enum { BUTTONS_IN_ROW = 4 };

static Row row_of_line(const Drawing *drawing, const Blocks *out, size_t index) {
    const int number = (int)index + 1;
    const Button buttons[BUTTONS_IN_ROW] = {
        {"↑",
         {"line-earlier", number, NULL},
         .disabled = index == 0,
         .hint = "Use this line earlier.\t< does the same."},
        {"↓",
         {"line-later", number, NULL},
         .disabled = index + 1 == scene_line_count(drawing->scene),
         .hint = "Use this line later.\t> does the same."},
        {"Flip", {"flip", number, NULL}, .hint = "Swap this line's sides.\tF does the same."},
        {"×", {"delete-line", number, NULL}, .hint = "Delete this line."}};
    const Handle selected = drawing->display->selected, hot = drawing->display->hot;
    const HalfSpace *line = &drawing->scene->half_spaces[index];
    const Phrase ends = phrase_of("%s → %s", vector_text(line->q, false, PRINT_PLAIN, NULL).text,
                                  vector_text(line->r, false, PRINT_PLAIN, NULL).text);
    return (Row){.name = blocks_keep(out, phrase_of("L%d", number).text),
                 .cells = {blocks_keep(out, ends.text)},
                 .is_marked = (handle_is_on_line(selected) && selected.index == index) ||
                              (handle_is_on_line(hot) && hot.index == index),
                 .buttons =
                     memcpy(arena_new(out->arena, 1, sizeof buttons), buttons, sizeof buttons),
                 .button_count = BUTTONS_IN_ROW};
}

void lines_list(const Drawing *drawing, Blocks *out) {
    Row rows[HALF_SPACE_LIMIT];
    const size_t count = scene_line_count(drawing->scene);
    for (size_t i = 0; i < count; i++)
        rows[i] = row_of_line(drawing, out, i);
    add_heading(out, "THE LINES, IN ORDER");
    add_table(out, "lines", (Table){TABLE_LIST, {"From Q to R"}, rows, .count = count});
    /* "Add a line" is in the panel's footer. */
    if (count < HALF_SPACE_LIMIT)
        add_buttons(out, &ADD_WINDOW_BUTTON, 1);
}

bool lines_explain_none(const Drawing *drawing, Blocks *out) {
    if (scene_line_count(drawing->scene))
        return false;
    add_headline(out, "No line yet",
                 scene_has_plane(drawing->scene)
                     ? "This tab uses lines, which would replace the plane."
                     : "Each drag across the picture draws one.");
    add_buttons(out, (Button[]){ADD_LINE_BUTTON, ADD_WINDOW_BUTTON}, 2);
    return true;
}
