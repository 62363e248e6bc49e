/* Lays out and draws a presentation. The picture takes most of the screen, and a band under it
 * holds the caption and a thin row of buttons. The caption is a few of the blocks that the panel
 * would show: those of the current cue, or of the current step. */
#include "shell/presenter.h"

#include "exhibits/table.h"
#include "shell/panel.h"
#include "ui/caption.h"
#include "ui/code.h"
#include "ui/render.h"

/* Of the screen's height. */
static const double CAPTION_SHARE = 0.295, CAPTION_SHARE_UNDER_CODE = 0.36;
/* Whatever its pixels, a screen is treated as having this many points. */
static const double SCREEN_AREA = 740 * 555, LEAST_HEIGHT = 510;
enum { FOOTER_HEIGHT = 28 };

/* ---- The layout ---- */

double presenter_scale(Point pixels) {
    return fmax(0.25, fmin(sqrt(pixels.x * pixels.y / SCREEN_AREA), pixels.y / LEAST_HEIGHT));
}

/* Takes a share from the right of the picture, or from its bottom if it is upright. */
static Box take_side(Box *picture, double share) {
    if (picture->height > picture->width)
        return box_take_bottom(picture, round(picture->height * share));
    const double width = round(picture->width * share);
    picture->width -= width;
    return (Box){picture->width, picture->y, width, picture->height};
}

/* A page that shows the code keeps its picture only if there is something to work out in it. With
 * no picture the caption is taller, to have room for a line of code in each choice. */
void presenter_arrange(Layout *layout, const Display *display) {
    const Page *page = display_page(display);
    const bool has_code = page && page_shows(page, SHOW_CODE) && !display->step &&
                          !display->study.shows_panel && display_exhibit(display)->narrate;
    const bool has_picture =
        !has_code || question_is_worked_out(&page->question) || page->task.length;
    Box *rest = &layout->picture;
    layout->bottom = box_take_bottom(
        rest, floor(rest->height * (has_picture ? CAPTION_SHARE : CAPTION_SHARE_UNDER_CODE)));
    if (display->study.shows_panel)
        layout->panel = take_side(rest, 0.46);
    else if (has_code)
        layout->code = has_picture ? take_side(rest, 0.6) : *rest;
}

bool presenter_covers_picture(const Layout *layout) {
    return layout->code.height > 0 && box_encloses(layout->code, layout->picture);
}

/* ---- What is said ---- */

/* Of a step there is room for its title, its last working and its code. The values that it
 * works out take the code's place. */
static void pick_from_step(const Blocks *step, Blocks *out) {
    blocks_add(out, *blocks_find(step, "step"));
    const Block *last = blocks_find(step, "working");
    while (last && last->next && last->next->kind == BLOCK_WORKING)
        last = last->next;
    if (last)
        blocks_add(out, *last);
    const Block *values = blocks_find(step, "values");
    blocks_add(out, values ? *values : *blocks_find(step, "code"))->button_count = 0;
}

static void add_bare_headline(const Block *headline, Blocks *out) {
    blocks_add(out, *headline)->detail = "";
}

/* The footer shows the pieces of a cut that is being stepped through, or the headline of a page
 * that shows the panel, or else where the talk is. */
static void add_footer_words(const Display *display, const Cue *cue, const Blocks *step,
                             const Block *headline, Blocks *out) {
    const Page *page = display_page(display);
    const Block *piece = blocks_find(step, "positive-piece");
    if (piece) {
        blocks_add(out, *piece);
        blocks_add(out, *piece->next);
    } else if (page && page_shows(page, SHOW_PANEL) && !display->setup.hidden && !display->step) {
        add_bare_headline(headline, out);
    } else {
        const bool is_recap = cue->kind == CUE_RECAP && !display->step;
        const Phrase title = is_recap ? (Phrase){"To remember"} : title_to_show(display);
        const Phrase number = display->lesson ? phrase_of("%d", display->lesson) : (Phrase){""};
        blocks_add(out, (Block){BLOCK_SENTENCE, "title", title.text, .detail = number.text});
    }
}

static void add_footer_buttons(const OpenPage *page, Blocks *out) {
    const Button buttons[] = {
        {"Panel",
         {.command = "full-working"},
         page->drawing->display->study.shows_panel ? BUTTON_CHOSEN : BUTTON_PLAIN,
         .disabled = !page->can_show_panel},
        {"←", {.command = "previous-page"}, .hint = "Go back.\tPage Up does the same."},
        {"→", {.command = "next-page"}, .hint = "Go on.\tPage Down does the same."},
        {"×", {.command = "present"}, .hint = "End the presentation.\tEsc does the same."}};
    add_buttons(out, buttons, COUNT_OF(buttons))->id = "presenting";
}

/* Fills the frame's blocks: "code" if the layout has it, "caption", and "panel" if that is open. */
static void explain(const Shell *shell, const Drawing *drawing) {
    Blocks *out = &drawing->frame->blocks[REGION_PANEL];
    Blocks *footer = &drawing->frame->blocks[REGION_FOOTER];
    const OpenPage page = panel_page(shell, drawing);
    const Cue *cue = &shell->script.cues[shell->cue];
    Blocks said = {.arena = drawing->arena}, step = {.arena = drawing->arena};
    drawing->exhibit->explain(drawing, &said);
    const Block *headline = blocks_find_kind(&said, BLOCK_HEADLINE);

    if (shell->layout.code.height > 0)
        page_add_code(&page, out);
    Blocks *caption = add_card_as(out, "caption", CARD_PROSE);
    if (drawing->steps.is_stepping) {
        panel_explain_step(drawing, &step);
        pick_from_step(&step, caption);
    } else if (cue->kind != CUE_HEADLINE) {
        page_explain_cue(&page, cue, caption);
    } else if (drawing->setup->hidden) {
        add_bare_headline(headline, caption);
    } else {
        blocks_add(caption, *headline);
    }
    if (shell->layout.panel.height > 0)
        *add_card(out, "panel") = said;
    add_footer_words(drawing->display, cue, &step, headline, footer);
    add_footer_buttons(&page, footer);
}

/* ---- Painting ---- */

static void draw_code(Frame *frame, Box box, const Block *code) {
    canvas_clip(&frame->canvas, box);
    canvas_box(&frame->canvas, box, 0, frame->theme->panel);
    if (code)
        code_draw_large(frame, box_grown(box, -12), code);
}

static void draw_panel(const Shell *shell, Frame *frame, const Blocks *blocks) {
    const Box box = shell->layout.panel;
    Column column = scroll_begin(frame, SCROLL_PANEL, box, 20, shell->scrolls[SCROLL_PANEL]);
    canvas_box(&frame->canvas, box, 0, frame->theme->panel);
    column.y += 12;
    render_blocks(&column, blocks);
    column.y += 8;
    scroll_end(&column, SCROLL_PANEL);
}

/* The band's top edge has a bar for each page, which fills as its cues or its steps go by. */
static void draw_progress(const Shell *shell, const Drawing *drawing, Box band) {
    const Lesson *lesson = scene_lesson(drawing->scene);
    const Steps steps = drawing->steps;
    const size_t count = lesson ? lesson->page_count : 1, current = drawing->display->study.page;
    const double share = steps.is_stepping ? (double)steps.shown / (double)steps.count
                                           : (double)(shell->cue + 1) / (double)shell->script.count;
    const double gap = 4, pitch = (band.width + gap) / (double)count;
    for (size_t i = 0; i < count; i++) {
        Box bar = {band.x + pitch * (double)i, band.y, pitch - gap, 2};
        canvas_box(drawing->canvas, bar, 0, drawing->theme->axis);
        bar.width *= i < current ? 1 : i == current ? share : 0;
        canvas_box(drawing->canvas, bar, 0, drawing->theme->shape);
    }
}

static void draw_band(const Shell *shell, const Drawing *drawing, const Blocks *blocks) {
    Frame *frame = drawing->frame;
    Box band = shell->layout.bottom;
    const double margin = round(band.width * 0.03), width = band.width - 2 * margin;
    const double room = band.height - FOOTER_HEIGHT - 12;
    const Caption caption = caption_fit(frame, blocks, width, room);
    /* What will not fit even in small type covers the foot of the picture. */
    const double excess = clamp(caption.height - room, 0, band.y);
    band.y -= excess;
    band.height += excess;
    canvas_clip(drawing->canvas, band);
    canvas_box(drawing->canvas, band, 0, drawing->theme->panel);
    frame_add_area(frame, (Area){.kind = AREA_INERT, .box = band});
    draw_progress(shell, drawing, band);

    const Box row = box_take_bottom(&band, FOOTER_HEIGHT);
    caption_draw_footer(frame, (Box){margin, row.y, row.width - margin - 8, row.height},
                        &frame->blocks[REGION_FOOTER]);
    canvas_clip(drawing->canvas, band);
    const double top = band.y + 9 + round(fmax(0, room - caption.height) * 0.6);
    caption_draw(&caption, &(Column){frame, margin, top, width});
}

void presenter_draw(const Shell *shell, const Drawing *drawing) {
    explain(shell, drawing);
    Frame *frame = drawing->frame;
    const Blocks *blocks = &frame->blocks[REGION_PANEL];
    if (shell->layout.code.height > 0)
        draw_code(frame, shell->layout.code, blocks_find(blocks, "code"));
    if (shell->layout.panel.height > 0)
        draw_panel(shell, frame, &blocks->last->inside);
    draw_band(shell, drawing, &blocks_find(blocks, "caption")->inside);
}
