#include "views/panel.h"

#include "views/lesson_card.h"
#include "views/narration.h"

#include <stdio.h>

static const double FOOTER_HEIGHT = 52;

static size_t step_number(const Study *study) {
    return study->current ? (size_t)(study->current - study->trace.steps) + 1 : study->trace.count;
}

void panel_headline(const View *view, Column *column, Color color, const char *title,
                    const char *sentence, int lines) {
    const Study *study = view->study;
    TextStyle style = style_body(view->frame);
    Buffer narration = {0};
    char step_title[64];
    if (view->state->setup.hidden) {
        color = view->theme->ink;
        title = "What do you predict?";
        sentence = "The answers are hidden. H reveals them.";
    } else if (study->current) {
        narrate_step(view, &narration);
        sentence = buffer_text(&narration);
        style.color = view->theme->ink;
    }
    if (study->current && !study->complete) {
        snprintf(step_title, sizeof step_title, "Step %zu of %zu", step_number(study),
                 study->trace.count);
        color = view->theme->ink;
        title = step_title;
    }
    column_title(column, color, title);
    const double bottom = column->y + lines * style_line_height(style);
    column_text(column, style, sentence);
    column->y = fmax(column->y, bottom) + 6;
    buffer_free(&narration);
}

void panel_listing(const View *view, Column *column) {
    const Study *study = view->study;
    const Listing listing = narrate_listing(view);
    const bool hidden = view->state->setup.hidden;
    char count[48];
    snprintf(count, sizeof count, "%zu of %zu", step_number(study), study->trace.count);
    column->y += 14;
    if (!hidden)
        text_fitted(view->frame, (Point){column->x + column->width, column->y + 8.5}, ALIGN_RIGHT,
                    (TextStyle){FONT_TEXT, 13, view->theme->dim}, column->width - 110, count);
    column_heading(column, "STEP THROUGH");

    const Card card = card_begin(column, view->theme->card);
    Column lines = column_indented(column, 12, 8);
    lines.y += 6;
    for (int i = 0; i < listing.count; i++) {
        const bool lit = i == listing.current && !hidden;
        Column row = column_indented(&lines, -8, -4);
        const Card light = card_begin(&row, lit ? view->theme->axis : view->theme->card);
        lines.y += 1.5;
        column_text(&lines, (TextStyle){FONT_MONO, 13, lit ? view->theme->ink : view->theme->dim},
                    listing.lines[i]);
        lines.y += 1.5;
        card_end(&row, light, lines.y);
    }
    card_end(column, card, lines.y + 6);
}

static void draw_nothing(const View *view, Column *column) {
    const ViewKind kind = view->state->setup.view;
    const Button buttons[] = {
        {.label = "Add a triangle", .action = {COMMAND_ADD_TRIANGLE, 0}, .look = BUTTON_RAISED},
        {.label = "Add a polygon", .action = {COMMAND_ADD_POLYGON, 0}, .look = BUTTON_RAISED}};
    column_title(column, view->theme->ink,
                 kind == VIEW_BOARD ? "An empty scene"
                 : kind == VIEW_3D  ? "No polygon"
                                    : "No triangle");
    column_text(column, style_body(view->frame),
                kind == VIEW_BOARD ? "Add a triangle to test points in, or a polygon to cut."
                : kind == VIEW_3D  ? "This view shows a plane cutting a polygon."
                                   : "This view magnifies the edge of a triangle.");
    column->y += 14;
    widget_buttons(column, buttons + (kind == VIEW_3D), kind == VIEW_BOARD ? 2 : 1);
}

static void draw_footer(const View *view, Box box, double margin) {
    const ViewState *state = view->state;
    const Study *study = view->study;
    const bool at_end = !study->current || study->complete;
    const bool is_polygon = study->subject == SUBJECT_POLYGON;
    const Button buttons[] = {
        {"← Back", {COMMAND_STEP_BACK, 0}, BUTTON_RAISED, step_number(study) == 1, NULL},
        {at_end ? "Start →" : "Next →",
         {COMMAND_STEP_ON, 0},
         BUTTON_RAISED,
         false,
         "Step through the algorithm.\t→ and ← do the same."},
        study->current ? (Button){"Done",
                                  {COMMAND_STOP_STEPPING, 0},
                                  BUTTON_PLAIN,
                                  false,
                                  "Stop stepping and show the answer.\tEsc does the same."}
                       : (Button){"Flip N",
                                  {COMMAND_FLIP, 0},
                                  BUTTON_PLAIN,
                                  false,
                                  "Turn N round, which swaps the sides.\tF does the same."},
        {"Keep cut",
         {COMMAND_KEEP_CUT, 0},
         BUTTON_PLAIN,
         is_polygon && !state->setup.hidden &&
             study->polygon.answer->split.configuration != HP_SPLIT_BY_PLANE,
         "Make the halves polygons of their own.\tEnter does the same."}};
    const int count = study->current ? 3 : is_polygon ? 4 : 2;
    canvas_clip(view->canvas, box);
    double x = box.x + margin;
    for (int i = 0; i < count; i++) {
        const double width = i < 2 ? 84 : button_width(view->frame, buttons[i].label);
        if (x + width > box_right(box) - 4)
            break;
        widget_button(view->frame, (Box){x, box.y + 8, width, BUTTON_HEIGHT}, buttons[i]);
        x += width + 8;
    }
}

void panel_draw(const View *view) {
    const ViewState *state = view->state;
    const Study *study = view->study;
    Box box = state->layout.panel;
    const double margin = box.width > 340 ? 24 : 14;
    canvas_clip(view->canvas, box);
    canvas_box(view->canvas, box, 0, view->theme->panel);
    canvas_box(view->canvas, (Box){box.x, box.y, 1, box.height}, 0, view->theme->axis);

    /* The step buttons stay put, so that they can be clicked again and again. */
    if (study->trace.count && !state->unavailable[COMMAND_STEP_ON]) {
        box.height -= FOOTER_HEIGHT;
        draw_footer(view, (Box){box.x, box_bottom(box), box.width, FOOTER_HEIGHT}, margin);
    }
    Column column =
        scroll_begin(view->frame, SCROLL_PANEL, box, margin, state->scrolls[SCROLL_PANEL]);
    column.y += 18;
    if (scene_lesson(view->scene) && state->layout.lesson.height == 0 && !study->current) {
        lesson_card_draw(state, &column);
        column.y += 22;
    }
    if (state->setup.view == VIEW_MAGNIFIER && study->subject == SUBJECT_TRIANGLE)
        magnifier_panel_draw(view, &column);
    else if (study->subject == SUBJECT_TRIANGLE)
        triangle_panel_draw(view, &column);
    else if (study->subject == SUBJECT_POLYGON)
        polygon_panel_draw(view, &column);
    else if (study->subject == SUBJECT_LINE)
        line_panel_draw(view, &column);
    else
        draw_nothing(view, &column);
    column.y += 8;
    scroll_end(&column, SCROLL_PANEL);
}
