/* Gathers what the panel and its footer say into the frame's blocks, and then has them painted. The
 * panel scrolls. The footer stays put, so that its buttons can be clicked again and again. */
#include "shell/panel.h"

#include "course/study.h"
#include "exhibits/table.h"
#include "ui/render.h"

#include <string.h>

enum { FOOTER_HEIGHT = 52, LEAST_HEIGHT_FOR_TABS_OVER_CODE = 300 };

OpenPage panel_page(const Shell *shell, const Drawing *drawing) {
    return (OpenPage){.drawing = drawing,
                      .course = &shell->course,
                      .key = &shell->key,
                      .answer = &shell->answer,
                      .is_typing = shell->is_answering,
                      .is_presented = shell->is_presenting,
                      .can_hint = shell_allows(shell, "hint"),
                      .can_show_me = shell_allows(shell, "show-me"),
                      .can_step = shell_allows(shell, "step-on"),
                      .can_show_panel = shell_allows(shell, "full-working"),
                      .can_go_back = shell_allows(shell, "previous-page")};
}

/* ---- A step ---- */

static void add_running_code(const Drawing *drawing, const Narration *narration, Blocks *out) {
    static const Button copy = {"Copy",
                                {.command = "copy-code"},
                                .hint = "Copy this function as C, with helpers in plain doubles, "
                                        "ready to compile.\tC does the same."};
    const Listing *listing = drawing->steps.listing;
    const size_t current = listing_row(listing, drawing->steps.trace->step.kind);
    CodeLine *lines = arena_new(out->arena, listing->count, sizeof *lines);
    for (size_t i = 0; i < listing->count; i++)
        lines[i] = (CodeLine){listing->rows[i].text, narration->values[i].phrase.text,
                              narration->values[i].sign, i == current};
    blocks_add(out, (Block){BLOCK_CODE, "code", .buttons = &copy, .button_count = 1, .lines = lines,
                            .line_count = listing->count, .is_running = true,
                            .scroll = drawing->list_scroll});
}

static void add_step_working(const Narration *narration, Blocks *out) {
    if (narration->table.count) {
        add_table(out, "step-table", narration->table);
    } else {
        out = add_card_as(out, "step-working", CARD_STEADY);
        for (size_t i = 0; i < WORKING_LIMIT && *narration->workings[i].name.text; i++)
            add_working(out, narration->workings[i])->id = "working";
    }
    if (narration->remark.length)
        add_sentence(out, "%s", narration->remark.bytes)->id = "remark";
}

Phrase panel_explain_step(const Drawing *drawing, Blocks *out) {
    Narration narration = {.after.arena = drawing->arena};
    drawing->exhibit->narrate(drawing, &narration);
    blocks_add(out, (Block){BLOCK_TITLE, "step", narration.title.text, .least_lines = 2});
    add_running_code(drawing, &narration, out);
    add_step_working(&narration, out);
    for (const Block *block = narration.after.first; block; block = block->next)
        blocks_add(out, *block);
    const Phrase progress =
        *narration.progress.text
            ? narration.progress
            : phrase_of("Step %zu of %zu", drawing->steps.shown, drawing->steps.count);
    narration_free(&narration);
    return progress;
}

/* ---- The footer ---- */

static void add_invitation(const Drawing *drawing, Blocks *out) {
    Button buttons[3] = {
        {"Step through →",
         {.command = "step-on"},
         BUTTON_PRIMARY,
         .hint = "Follow the code that gives this answer, line by line.\t→ does the same."}};
    const size_t own =
        drawing->exhibit->buttons ? drawing->exhibit->buttons(drawing, buttons + 1) : 0;
    add_buttons(add_card_as(out, "invitation", CARD_BAR), buttons, 1 + own);
}

static void add_step_buttons(const Shell *shell, const Drawing *drawing, Phrase progress,
                             Blocks *out) {
    const Steps steps = drawing->steps;
    const char *stage = drawing->exhibit->stage;
    const Phrase next_stage = phrase_of("Next %s", stage ? stage : "");
    const Button buttons[] = {
        {"← Back", {.command = "step-back"}, BUTTON_RAISED, .disabled = steps.shown == 1},
        {steps.is_complete ? "Again →" : "Next →", {.command = "step-on"}, .look = BUTTON_PRIMARY},
        {next_stage.text,
         {.command = "stage-on"},
         BUTTON_RAISED,
         .disabled = steps.is_complete,
         .hint = "Shift+→ does the same, and Shift+← goes back."},
        {shell->is_playing ? "Pause" : "Play",
         {.command = "play"},
         BUTTON_RAISED,
         .hint = "The key P does the same."}};
    const Button done = {"Done",
                         {.command = "stop-stepping"},
                         .hint = "Stop stepping and show the answer.\tEsc does the same."};
    Blocks *bar = add_card_as(out, "stepping", CARD_BAR);
    add_buttons(bar, buttons, stage ? 4 : 2);
    add_sentence(bar, "%s", progress.text)->id = "progress";
    add_buttons(bar, &done, 1);
}

/* ---- The whole panel ---- */

static void add_topic_tabs(const Display *display, Blocks *out) {
    const Tabs tabs = table_tabs(display);
    const char *labels[TAB_LIMIT];
    int count = 0;
    for (; tabs.topics[count].word; count++)
        labels[count] = tabs.topics[count].label;
    add_tabs(out, (Action){.command = "topic"}, labels, count, tabs.shown)->id = "tabs";
}

static void offer_window(const Shell *shell, const Drawing *drawing, Blocks *out) {
    static const Button clip = {
        "Clip to the other",
        {.command = "clip-to-other"},
        BUTTON_RAISED,
        .hint = "Make the other shape a window, and see what of this one is inside it."};
    if (drawing->setup->view == HOME_VIEW && shell_allows(shell, "clip-to-other"))
        add_buttons(out, &clip, 1);
}

/* The footer of a lesson with exercises leads only to another round. So every page has a way on. */
static void offer_next_lesson(const Shell *shell, const Display *display, Blocks *out) {
    const Course *course = &shell->course;
    const int next = display->lesson ? course_neighbour(course, display->lesson, 1) : 0;
    if (!next || !scene_is_guided(&display->scene) ||
        !lesson_has_exercises(scene_lesson(&display->scene)))
        return;
    const char *chapter = course->lessons[next - 1].chapter;
    const bool is_new =
        *chapter && strcmp(chapter, course->lessons[display->lesson - 1].chapter) != 0;
    const Phrase label = is_new && strlen(chapter) < 24 ? phrase_of("Next chapter: %s →", chapter)
                                                        : (Phrase){"Go on to the next lesson"};
    add_buttons(out,
                &(Button){label.text,
                          {.command = "next-lesson"},
                          BUTTON_RAISED,
                          .hint = "Shift+Page Down does the same."},
                1);
}

static void explain(const Shell *shell, const Drawing *drawing, Blocks *out, Blocks *footer) {
    const OpenPage page = panel_page(shell, drawing);
    const bool is_stepping = drawing->steps.is_stepping;
    const bool is_guided = scene_is_guided(drawing->scene);
    /* A guided lesson's pages are turned from the footer. Other scenes need that for stepping. */
    if (page_is_shown(drawing->display) && !is_stepping) {
        page_explain(&page, out);
        offer_next_lesson(shell, drawing->display, out);
        page_add_turning(&page, is_guided ? footer : out);
        out->last->ends_page = true;
    }
    const bool is_low =
        shell->layout.panel.height - FOOTER_HEIGHT <= LEAST_HEIGHT_FOR_TABS_OVER_CODE;
    if (drawing->exhibit->topics && drawing->shape && !is_guided && !(is_stepping && is_low))
        add_topic_tabs(drawing->display, out);
    if (drawing->exhibit->narrate && drawing->shape && !shape_can_be_stepped(drawing->shape))
        add_sentence(out,
                     "This polygon has too many vertices to step through. The limit is %d,%03d.",
                     MOST_VERTICES_TO_STEP / 1000, MOST_VERTICES_TO_STEP % 1000)
            ->id = "too-many-vertices";

    if (is_stepping && drawing->exhibit->narrate) {
        add_step_buttons(shell, drawing, panel_explain_step(drawing, out), footer);
        return;
    }
    if (study_shows_panel(drawing->display))
        drawing->exhibit->explain(drawing, out);
    offer_window(shell, drawing, out);
    if (!is_guided && drawing->steps.count && page.can_step)
        add_invitation(drawing, footer);
}

static void draw_body(Column *column, const Blocks *body) {
    column->y += 18;
    render_blocks(column, body);
    column->y += body->last && body->last->look != CARD_BOX ? 22 : 12;
}

/* The height that is left over, if a list has rows out of view. It is found by drawing unseen. */
static double room_for_list(Frame *frame, const Blocks *body, double width, double height) {
    const Block *list = body->first;
    while (list && list->table.total <= list->table.count)
        list = list->next;
    if (!list)
        return 0;
    const size_t area_count = frame->area_count;
    Column unseen = {frame, NOWHERE.x, 0, width};
    draw_body(&unseen, body);
    frame->area_count = area_count;
    memset(frame->anchors, 0, sizeof frame->anchors);
    memset(frame->scrolls, 0, sizeof frame->scrolls);
    return fmax(0, height - unseen.y);
}

void panel_draw(const Shell *shell, const Drawing *drawing) {
    Frame *frame = drawing->frame;
    Blocks *body = &frame->blocks[REGION_PANEL], *footer = &frame->blocks[REGION_FOOTER];
    explain(shell, drawing, body, footer);

    Box box = shell->layout.panel;
    const bool is_at_side = box.x > 0;
    const double margin = box.width > 400 || (box.width > 340 && is_at_side) ? 24 : 14;
    const Box border = {box.x, box.y, is_at_side ? 1 : box.width, is_at_side ? box.height : 1};
    canvas_clip(drawing->canvas, box);
    canvas_box(drawing->canvas, box, 0, drawing->theme->panel);
    canvas_box(drawing->canvas, border, 0, drawing->theme->axis);
    const Box row = box_take_bottom(&box, footer->first ? FOOTER_HEIGHT : 0);
    render_blocks(&(Column){frame, row.x + margin, row.y + 6, row.width - 2 * margin}, footer);

    frame->extra_type = drawing->steps.is_stepping ? 0 : shell->layout.extra_type;
    Drawing roomy = *drawing;
    roomy.spare_height = room_for_list(frame, body, box.width - 2 * margin, box.height);
    if (roomy.spare_height > 0) {
        *body = *footer = (Blocks){.arena = drawing->arena};
        explain(shell, &roomy, body, footer);
    }
    Column column = scroll_begin(frame, SCROLL_PANEL, box, margin, shell->scrolls[SCROLL_PANEL]);
    draw_body(&column, body);
    scroll_end(&column, SCROLL_PANEL);
    frame->extra_type = 0;
}
