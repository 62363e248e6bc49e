#include "shell/lectern.h"

#include "base/memory.h"
#include "exhibits/table.h"
#include "shell/caption.h"
#include "shell/listing.h"
#include "shell/page.h"
#include "shell/question.h"
#include "ui/marks.h"
#include "ui/render.h"

static const double CAPTION_SHARE = 0.295, CAPTION_SHARE_UNDER_CODE = 0.36;
static const double SCREEN_AREA = 740 * 555, LEAST_HEIGHT = 510;
enum { ROW_HEIGHT = 28, BUTTON_WIDTH = 40 };

double lectern_scale(Point pixels) {
    return fmax(0.25, fmin(sqrt(pixels.x * pixels.y / SCREEN_AREA), pixels.y / LEAST_HEIGHT));
}

/* Below the picture, if that is upright. */
static Box take_side(Box *picture, double share) {
    if (picture->height > picture->width)
        return box_take_bottom(picture, round(picture->height * share));
    const double width = round(picture->width * share);
    picture->width -= width;
    return (Box){picture->width, picture->y, width, picture->height};
}

/* A page that shows the code keeps its figure only if it has something to work out there. Without
 * one, the caption has room for a line of code in each choice. */
void lectern_arrange(Layout *layout, const Display *display) {
    const Page *page = display_page(display);
    const bool has_code = page && page_shows(page, SHOW_CODE) && !display->step &&
                          !display->study.shows_panel && display_exhibit(display)->narrate;
    const bool has_figure = !has_code || page->question.quantity || page->task.length;
    Box *rest = &layout->picture;
    layout->bottom = box_take_bottom(
        rest, floor(rest->height * (has_figure ? CAPTION_SHARE : CAPTION_SHARE_UNDER_CODE)));
    if (display->study.shows_panel)
        layout->panel = take_side(rest, 0.46);
    else if (has_code)
        layout->code = has_figure ? take_side(rest, 0.6) : *rest;
}

bool lectern_covers_picture(const Layout *layout) {
    return layout->code.height > 0 && box_encloses(layout->code, layout->picture);
}

static void draw_code(const Shell *shell, const Drawing *drawing) {
    const Box box = shell->layout.code;
    canvas_clip(drawing->canvas, box);
    canvas_box(drawing->canvas, box, 0, drawing->theme->panel);
    const bool has_gap =
        question_is_open(drawing->display) && display_page(drawing->display)->question.choice_count;
    if (drawing->steps.listing)
        listing_draw_large(drawing->frame, box_grown(box, -12), drawing->steps.listing,
                           has_gap ? question_spoiler(shell) : "");
}

static void draw_panel(const Shell *shell, const Drawing *drawing, const Blocks *said) {
    Column column = scroll_begin(drawing->frame, SCROLL_PANEL, shell->layout.panel, 20,
                                 shell->scrolls[SCROLL_PANEL]);
    canvas_box(drawing->canvas, shell->layout.panel, 0, drawing->theme->panel);
    column.y += 12;
    render_blocks(&column, said);
    column.y += 8;
    scroll_end(&column, SCROLL_PANEL);
}

/* ---- The row ---- */

/* From the right. Returns what is left of the row. */
static Box draw_buttons(const Shell *shell, const Drawing *drawing, Box row) {
    const Button buttons[] = {
        {.label = "×", .action.command = "present"},
        {.label = "→", .action.command = "next-page"},
        {.label = "←", .action.command = "previous-page"},
        {.label = "Panel",
         .action.command = "full-working",
         .look = drawing->display->study.shows_panel ? BUTTON_CHOSEN : BUTTON_PLAIN,
         .disabled = !shell_allows(shell, "full-working")}};
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        const double width = fmax(BUTTON_WIDTH, button_width(drawing->frame, buttons[i].label));
        row.width -= width;
        widget_button(drawing->frame, (Box){box_right(row), row.y + 1, width, row.height - 3},
                      buttons[i]);
    }
    row.width -= 10;
    return row;
}

static void draw_pieces(const Caption *caption, Box row) {
    const Drawing *drawing = caption->drawing;
    const Block *piece = blocks_find(&caption->narration->after, "positive-piece");
    for (int i = 0; i < 2; i++, piece = piece->next) {
        const int sign = i ? -1 : 1;
        const Point at = {row.x + i * row.width / 2, box_centre(row).y};
        TextStyle style = {FONT_MONO, 17, theme_sign(drawing->theme, sign)};
        const double room = row.width / 2 - 34;
        while (style.size > 9 && canvas_text_width(drawing->canvas, style, piece->text) > room)
            style.size--;
        mark_badge(drawing->frame, (Point){at.x + 9, at.y}, 9, sign);
        text_fitted(drawing->frame, (Point){at.x + 26, at.y}, ALIGN_LEFT, style, room, piece->text);
    }
}

/* A page that shows the panel keeps its headline in view, and any other says where the talk is. */
static void draw_whereabouts(const Caption *caption, Box row) {
    const Drawing *drawing = caption->drawing;
    const Display *display = drawing->display;
    const Page *page = display_page(display);
    const Point at = {row.x, box_centre(row).y};
    if (page && page_shows(page, SHOW_PANEL) && !display->setup.hidden && !display->step) {
        text_fitted(drawing->frame, at, ALIGN_LEFT,
                    (TextStyle){FONT_BOLD, 17, theme_sign(drawing->theme, caption->headline->sign)},
                    row.width, caption->headline->text);
        return;
    }
    const bool is_recap = caption->shell->script.cues[caption->shell->cue].kind == CUE_RECAP;
    const Phrase title =
        is_recap && !display->step ? (Phrase){"To remember"} : title_to_show(display);
    const Phrase number = display->lesson ? phrase_of("%d", display->lesson) : (Phrase){""};
    const double indent =
        canvas_text(drawing->canvas, at, ALIGN_LEFT,
                    (TextStyle){FONT_BOLD, 13, drawing->theme->dim}, number.text) +
        (display->lesson ? 10 : 0);
    text_fitted(drawing->frame, (Point){at.x + indent, at.y}, ALIGN_LEFT,
                (TextStyle){FONT_TEXT, 13, drawing->theme->dim}, row.width - indent, title.text);
}

/* The band's upper edge has a length for each page, which fills as its cues or its steps go by. */
static void draw_progress(const Shell *shell, const Drawing *drawing, Box band) {
    const Lesson *lesson = scene_lesson(drawing->scene);
    const Steps steps = drawing->steps;
    const size_t count = lesson ? lesson->page_count : 1, current = drawing->display->study.page;
    const double share = steps.is_stepping ? (double)steps.shown / (double)steps.count
                                           : (double)(shell->cue + 1) / (double)shell->script.count;
    const double gap = 4, pitch = (band.width + gap) / (double)count;
    for (size_t i = 0; i < count; i++) {
        Box length = {band.x + pitch * (double)i, band.y, pitch - gap, 2};
        canvas_box(drawing->canvas, length, 0, drawing->theme->axis);
        length.width *= i < current ? 1 : i == current ? share : 0;
        canvas_box(drawing->canvas, length, 0, drawing->theme->shape);
    }
}

void lectern_draw(const Shell *shell, const Drawing *drawing) {
    if (shell->layout.code.height > 0)
        draw_code(shell, drawing);
    Blocks said = {.arena = drawing->arena};
    drawing->exhibit->explain(drawing, &said);
    if (shell->layout.panel.height > 0)
        draw_panel(shell, drawing, &said);
    Narration narration = {.after.arena = drawing->arena};
    if (drawing->steps.is_stepping)
        drawing->exhibit->narrate(drawing, &narration);
    Caption caption = {shell, drawing, &narration, blocks_find_kind(&said, BLOCK_HEADLINE), 0};

    /* What will not fit even in small type covers the foot of the picture. */
    Box band = shell->layout.bottom;
    const double margin = round(band.width * 0.03), room = band.height - ROW_HEIGHT - 12;
    const double height = caption_fit(&caption, band.width - 2 * margin, room);
    const double excess = clamp(height - room, 0, band.y);
    band.y -= excess;
    band.height += excess;
    canvas_clip(drawing->canvas, band);
    canvas_box(drawing->canvas, band, 0, drawing->theme->panel);
    frame_add_area(drawing->frame, (Area){.kind = AREA_INERT, .box = band});
    draw_progress(shell, drawing, band);

    Box row = box_take_bottom(&band, ROW_HEIGHT);
    row = draw_buttons(shell, drawing, (Box){margin, row.y, row.width - margin - 8, row.height});
    (blocks_find(&narration.after, "positive-piece") ? draw_pieces : draw_whereabouts)(&caption,
                                                                                       row);
    canvas_clip(drawing->canvas, band);
    const double top = band.y + 9 + round(fmax(0, room - height) * 0.6);
    caption_draw(&caption, &(Column){drawing->frame, margin, top, band.width - 2 * margin});
    narration_free(&narration);
}
