#include "shell/panel.h"

#include "shell/lesson_card.h"

static const double FOOTER_HEIGHT = 52;

static void draw_footer(const Drawing *drawing, Box box, double margin) {
    const bool at_end = !drawing->steps.is_stepping || drawing->steps.is_complete;
    Button buttons[4] = {
        {"← Back", {.command = COMMAND_STEP_BACK}, BUTTON_RAISED, drawing->steps.shown == 1, NULL},
        {at_end ? "Start →" : "Next →",
         {.command = COMMAND_STEP_ON},
         BUTTON_RAISED,
         false,
         "Step through the algorithm.\t→ and ← do the same."},
        {"Done",
         {.command = COMMAND_STOP_STEPPING},
         .hint = "Stop stepping and show the answer.\tEsc does the same."}};
    size_t count = drawing->steps.is_stepping ? 3 : 2;
    if (!drawing->steps.is_stepping && drawing->exhibit->buttons)
        count += drawing->exhibit->buttons(drawing, buttons + count);
    canvas_clip(drawing->canvas, box);
    double x = box.x + margin;
    for (size_t i = 0; i < count; i++) {
        const double width = i < 2 ? 84 : button_width(drawing->frame, buttons[i].label);
        if (x + width > box_right(box) - 4)
            break;
        widget_button(drawing->frame, (Box){x, box.y + 8, width, BUTTON_HEIGHT}, buttons[i]);
        x += width + 8;
    }
}

void panel_draw(const Shell *shell, const Drawing *drawing) {
    Box box = shell->layout.panel;
    const double margin = box.width > 340 ? 24 : 14;
    canvas_clip(drawing->canvas, box);
    canvas_box(drawing->canvas, box, 0, drawing->theme->panel);
    canvas_box(drawing->canvas, (Box){box.x, box.y, 1, box.height}, 0, drawing->theme->axis);

    /* The step buttons stay put, so that they can be clicked again and again. */
    if (drawing->steps.count && !shell->unavailable[COMMAND_STEP_ON]) {
        box.height -= FOOTER_HEIGHT;
        draw_footer(drawing, (Box){box.x, box_bottom(box), box.width, FOOTER_HEIGHT}, margin);
    }
    Column column =
        scroll_begin(drawing->frame, SCROLL_PANEL, box, margin, shell->scrolls[SCROLL_PANEL]);
    column.y += 18;
    if (scene_lesson(drawing->scene) && shell->layout.lesson.height == 0 &&
        !drawing->steps.is_stepping) {
        lesson_card_draw(shell, drawing, &column);
        column.y += 22;
    }
    drawing->exhibit->panel(drawing, &column);
    column.y += 8;
    scroll_end(&column, SCROLL_PANEL);
}
