#include "shell/panel.h"

#include "course/study.h"
#include "exhibits/table.h"
#include "shell/listing.h"
#include "shell/page.h"
#include "ui/render.h"

static const double FOOTER_HEIGHT = 52;

static void draw_tabs(const Drawing *drawing, Column *column) {
    const Tabs tabs = table_tabs(drawing->display);
    const Topic *topics = tabs.topics;
    const char *labels[TAB_LIMIT];
    int count = 0;
    for (; topics[count].word; count++)
        labels[count] = topics[count].label;
    Blocks *out = &drawing->frame->blocks[REGION_PANEL];
    const Block *block = add_tabs(out, (Action){.command = "topic"}, labels, count, tabs.shown);
    widget_tabs(column, block->buttons, block->button_count);
    column->y += 10;
}

/* Returns where the last one ends. Those that do not fit are left out. */
static double draw_buttons(const Drawing *drawing, Box row, const Button *buttons, size_t count,
                           double least_width) {
    double x = row.x;
    for (size_t i = 0; i < count; i++) {
        const double width = fmax(buttons[i].look == BUTTON_PRIMARY ? least_width : 0,
                                  button_width(drawing->frame, buttons[i].label));
        if (x + width > box_right(row) + 10)
            break;
        widget_button(drawing->frame, (Box){x, row.y, width, row.height}, buttons[i]);
        x += width + 8;
    }
    return x;
}

static void draw_invitation(const Drawing *drawing, Box row) {
    Button buttons[3] = {
        {"Step through →",
         {.command = "step-on"},
         BUTTON_PRIMARY,
         false,
         "Follow the code that gives this answer, line by line.\t→ does the same."}};
    const size_t own =
        drawing->exhibit->buttons ? drawing->exhibit->buttons(drawing, buttons + 1) : 0;
    draw_buttons(drawing, row, buttons, 1 + own, 0);
}

static void draw_step_buttons(const Shell *shell, const Drawing *drawing, Box row,
                              const Narration *narration) {
    const Steps steps = drawing->steps;
    const char *stage = drawing->exhibit->stage;
    const Phrase next_stage = phrase_of("Next %s", stage ? stage : "");
    const Button buttons[] = {
        {"← Back", {.command = "step-back"}, BUTTON_RAISED, steps.shown == 1, NULL},
        {steps.is_complete ? "Again →" : "Next →",
         {.command = "step-on"},
         BUTTON_PRIMARY,
         false,
         NULL},
        {next_stage.text,
         {.command = "stage-on"},
         BUTTON_RAISED,
         steps.is_complete,
         "Shift+→ does the same, and Shift+← goes back."},
        {shell->is_playing ? "Pause" : "Play",
         {.command = "play"},
         BUTTON_RAISED,
         false,
         "The key P does the same."}};
    const Button done = {"Done",
                         {.command = "stop-stepping"},
                         .hint = "Stop stepping and show the answer.\tEsc does the same."};
    const double right = box_right(row) - button_width(drawing->frame, done.label);
    /* In a wide panel Next lies under the pointer that has just clicked the invitation. */
    double left = draw_buttons(drawing, row, buttons, 2, row.width > 440 && !stage ? 170 : 0);
    if (stage)
        left = draw_buttons(drawing, (Box){left, row.y, right - left - 14, row.height}, buttons + 2,
                            2, 0);
    if (left <= right + 8)
        widget_button(drawing->frame, (Box){right, row.y, box_right(row) - right, row.height},
                      done);
    const TextStyle style = {FONT_TEXT, 14, drawing->theme->dim};
    const Phrase progress = *narration->progress.text
                                ? narration->progress
                                : phrase_of("Step %zu of %zu", steps.shown, steps.count);
    if (canvas_text_width(drawing->canvas, style, progress.text) < right - left - 8)
        canvas_text(drawing->canvas, (Point){right - 8, box_centre(row).y}, ALIGN_RIGHT, style,
                    progress.text);
}

static void note_too_many_vertices(const Drawing *drawing, Column *column) {
    if (!drawing->exhibit->narrate || !drawing->shape || shape_can_be_stepped(drawing->shape))
        return;
    const Phrase note =
        phrase_of("This polygon has too many vertices to step through. The limit is %d,%03d.",
                  MOST_VERTICES_TO_STEP / 1000, MOST_VERTICES_TO_STEP % 1000);
    column_text(column, style_body(drawing->frame), note.text);
    column->y += 12;
}

void panel_draw(const Shell *shell, const Drawing *drawing) {
    Box box = shell->layout.panel;
    const double margin = box.width > 400 || (box.width > 340 && box.x > 0) ? 24 : 14;
    canvas_clip(drawing->canvas, box);
    canvas_box(drawing->canvas, box, 0, drawing->theme->panel);
    const Box border = {box.x, box.y, box.x > 0 ? 1 : box.width, box.x > 0 ? box.height : 1};
    canvas_box(drawing->canvas, border, 0, drawing->theme->axis);

    const bool is_stepping = drawing->steps.is_stepping;
    Narration narration = {.after.arena = drawing->arena};
    if (is_stepping)
        drawing->exhibit->narrate(drawing, &narration);
    /* These buttons stay put, so that they can be clicked again and again. */
    const bool is_guided = scene_is_guided(drawing->scene);
    if (is_guided || (drawing->steps.count && shell_allows(shell, "step-on"))) {
        const Box footer = box_take_bottom(&box, FOOTER_HEIGHT);
        const Box row = {footer.x + margin, footer.y + 6, footer.width - 2 * margin, BUTTON_HEIGHT};
        if (is_stepping)
            draw_step_buttons(shell, drawing, row, &narration);
        else if (is_guided)
            page_draw_turning(shell, drawing, row);
        else
            draw_invitation(drawing, row);
    }
    Column column =
        scroll_begin(drawing->frame, SCROLL_PANEL, box, margin, shell->scrolls[SCROLL_PANEL]);
    column.y += 18;
    if (page_is_shown(drawing->display) && !is_stepping) {
        page_draw(shell, drawing, &column);
        if (!is_guided)
            page_draw_turning(shell, drawing, column_row(&column, BUTTON_HEIGHT));
        column.y += study_shows_panel(drawing->display) ? 22 : 4;
    }
    /* In a low panel the code needs the room more. */
    if (drawing->exhibit->topics && drawing->shape && !is_guided &&
        (!is_stepping || box.height > 300))
        draw_tabs(drawing, &column);
    note_too_many_vertices(drawing, &column);
    if (is_stepping)
        listing_draw(drawing, &column, &narration,
                     box_bottom(box) - round(shell->scrolls[SCROLL_PANEL]));
    else if (study_shows_panel(drawing->display)) {
        Blocks *out = &drawing->frame->blocks[REGION_PANEL];
        const Block *before = out->last;
        drawing->exhibit->explain(drawing, out);
        render_blocks(&column, &(Blocks){.first = before ? before->next : out->first});
        column.y += 8;
    }
    column.y += 4;
    scroll_end(&column, SCROLL_PANEL);
    narration_free(&narration);
}
