/* The top bar, with its views and menus; the bottom line, with its hint on what can be done next;
 * and the notice that floats over the picture. Each adds its blocks to the frame, and is painted
 * from them. */
#include "shell/bars.h"

#include "base/memory.h"
#include "exhibits/table.h"
#include "scene/window.h"

#include <string.h>

/* ---- The top bar ---- */

static double total_width(const Frame *frame, const Button *buttons, size_t count) {
    double width = 0;
    for (size_t i = 0; i < count; i++)
        width += button_width(frame, buttons[i].label);
    return width;
}

static Button menu_button(const Shell *shell, Menu menu) {
    const bool open = shell->overlay == OVERLAY_MENU && shell->menu == menu;
    return (Button){.label = menu_name(menu),
                    .action = {"menu", (int)menu, NULL},
                    .look = open ? BUTTON_CHOSEN : BUTTON_PLAIN};
}

static Button command_button(const char *label, const char *command) {
    return (Button){label, .action.command = command};
}

static const Block *add_group(const Drawing *drawing, const char *id, const char *name,
                              const Button *buttons, size_t count) {
    Block *group = add_buttons(&drawing->frame->blocks[REGION_BAR], buttons, count);
    group->id = id;
    group->text = name;
    return group;
}

/* Each button is made narrower by `squeeze`. Returns the left edge of the chosen button, or of the
 * last if none is chosen. */
static double draw_group(const Shell *shell, const Drawing *drawing, double x, const Block *group,
                         double squeeze) {
    const Button *buttons = group->buttons;
    const size_t count = group->button_count;
    const double y = box_centre(shell->layout.top).y - BUTTON_HEIGHT / 2.0;
    double chosen = -1;
    for (size_t i = 0; i < count; i++) {
        const double width = button_width(drawing->frame, buttons[i].label) - squeeze;
        widget_button(drawing->frame, (Box){x, y, width, BUTTON_HEIGHT}, buttons[i]);
        if (chosen < 0 && (buttons[i].look == BUTTON_CHOSEN || i + 1 == count))
            chosen = x;
        x += width;
    }
    return chosen;
}

double top_bar_draw(const Shell *shell, const Drawing *drawing) {
    const Box bar = shell->layout.top;
    Button views[VIEW_LIMIT];
    size_t view_count = 0;
    for (int i = 0; table_view(i); i++)
        views[view_count++] = (Button){table_view(i)->label,
                                       {"view", i, NULL},
                                       i == drawing->setup->view ? BUTTON_CHOSEN : BUTTON_PLAIN,
                                       .hint = table_view(i)->hint};
    const int finished = course_count_finished(&shell->course);
    const Phrase progress = phrase_of("Course  %d of %d%s", finished, shell->course.count,
                                      bar.width > 1000 ? " done" : "");
    Button course = menu_button(shell, MENU_COURSE);
    course.label = finished && bar.width > 560 ? progress.text : course.label;
    /* On a phone its card would run into that of the last view. */
    course.look = course.look == BUTTON_CHOSEN || bar.width < 500 ? course.look : BUTTON_RAISED;
    course.hint = "The lessons, and where you left off.\tK does the same.";
    Button present = command_button("Present", "present");
    present.hint = "Fill the screen, with one large caption at a time.\tEsc ends it.";
    const Button wide[] = {course,
                           menu_button(shell, MENU_FILE),
                           menu_button(shell, MENU_EDIT),
                           menu_button(shell, MENU_EXPLAIN),
                           menu_button(shell, MENU_VIEW),
                           command_button("Help", "help"),
                           present};
    const Button narrow[] = {course, menu_button(shell, MENU_ALL), command_button("Help", "help"),
                             present};
    /* In a browser F5 reloads the page, so only there does Present need a button. */
    const size_t wide_count = COUNT_OF(wide) - !shell->is_in_browser;
    canvas_clip(drawing->canvas, bar);
    canvas_box(drawing->canvas, bar, 0, drawing->theme->panel);
    canvas_box(drawing->canvas, (Box){bar.x, box_bottom(bar) - 1, bar.width, 1}, 0,
               drawing->theme->axis);

    /* As the window narrows, the program's name is dropped first, and then the menus fold into one.
     * Next Present and Help are dropped, since that menu has them, and then the buttons move closer
     * together, in smaller type. The views' buttons are dropped last. */
    drawing->frame->extra_type = bar.width < 380 ? -3 : bar.width < 430 ? -2 : 0;
    const double name_width = 124, most_squeeze = 15;
    const double room = bar.width - 16 - total_width(drawing->frame, views, view_count);
    const bool is_wide = total_width(drawing->frame, wide, wide_count) <= room;
    const Button *menus = is_wide ? wide : narrow;
    size_t count = is_wide ? wide_count : COUNT_OF(narrow) - !shell->is_in_browser;
    while (count > 2 && total_width(drawing->frame, menus, count) > room)
        count--;
    const double width = total_width(drawing->frame, menus, count);
    const double lack = fmax(0, width - room) / (double)(view_count + count);
    const double squeeze = lack <= most_squeeze ? lack : 0;
    const bool has_name = width + name_width <= room;
    if (has_name)
        canvas_text(drawing->canvas, (Point){20, box_centre(bar).y}, ALIGN_LEFT,
                    (TextStyle){FONT_BOLD, 18, drawing->theme->ink}, "halfplane");
    if (lack <= most_squeeze)
        draw_group(shell, drawing, has_name ? 8 + name_width : 8,
                   add_group(drawing, "views", "Views", views, view_count), squeeze);
    const double left = draw_group(shell, drawing, bar.width - 8 - width + squeeze * (double)count,
                                   add_group(drawing, "menus", "Menus", menus, count), squeeze);
    drawing->frame->extra_type = 0;
    return left;
}

/* ---- Hints ----
 * A hint is a few sentences with \t between them, the most useful first. */

static const char *handle_hint(const Drawing *drawing, Handle handle) {
    if (handle_is_on_line(handle) && scene_find_window(drawing->scene, handle.index, NULL))
        return handle.kind == HANDLE_LINE
                   ? "Drag to move the window.\tClick, then Delete, to remove it."
                   : "Drag the window's corner.\tDouble-click to type its place.";
    switch (handle.kind) {
    case HANDLE_PROBE:
        return number_sign(scene_probe(drawing->scene).z)
                   ? "Drag P.\tDouble-click to type its place."
                   : "Drag P.\tDouble-click to type its place.\tSpace frees it.";
    case HANDLE_LINE:
        return "Drag to slide the line.\tF flips it, and Delete removes it.\tEnter keeps the cut.";
    case HANDLE_Q:
    case HANDLE_R: return "Drag to turn the line.\tDouble-click to type the point.";
    case HANDLE_PLANE: return "Drag to slide the plane along N.\tDouble-click to type the plane.";
    case HANDLE_NORMAL: return "Drag to turn the plane.\tDouble-click to type the plane.";
    case HANDLE_GRIP: return "Drag to move the shape.\tClick, then Delete, to remove it.";
    case HANDLE_CORNER:
        return drawing->scene->shapes[handle.index]->written.keyword == KEYWORD_TRIANGLE
                   ? "Drag the corner.\tDouble-click to type its place."
                   : "Drag the vertex.\tDouble-click to type its place.\tClick, then V adds one "
                     "after it and Delete removes it.";
    default: return NULL;
    }
}

static const char *page_hint(const Shell *shell, const Display *display) {
    if (display_page(display)->drags == 1u << DRAG_SLIDER)
        return page_is_done(display) ? "Enter goes on.\tThe slider still works."
                                     : "Drag the slider in the picture.\tOr press [ and ].";
    if (!question_is_open(display) && page_is_done(display))
        return display_page(display)->drags || display_page(display)->goal_count
                   ? "Enter goes on.\tYou can still drag what has a ring round it."
                   : "Enter goes on.\tPage Up goes back.";
    if (!question_is_open(display))
        return "Drag what has a ring round it.\tOr press Tab, and then the arrows.";
    if (shell->key.form == FORM_CHOICE)
        return "Click an answer, or press its number.\tShift+Enter shows you.";
    if (!shell->is_answering)
        return "Click the field, or press Enter, to answer.";
    if (shell->key.label_count)
        return "Click the buttons in order, or type them. Then Enter.\tEsc leaves the question.";
    if (!*shell->key.hint.text && !display_page(display)->hint.length)
        return "Type the answer, then Enter.\tEsc leaves the question.";
    return shell->key.form == FORM_POINT
               ? "Type the coordinates, with commas between, then Enter.\tEnter alone "
                 "gives a hint.\tEsc leaves the question."
               : "Type a number or a fraction, then Enter.\tEnter alone "
                 "gives a hint.\tEsc leaves the question.";
}

static const char *touch_question_hint(const Shell *shell, const Frame *frame) {
    if (shell->is_answering)
        return "Type your answer, then tap Check.";
    /* The question's card may lose its lower margin. */
    if (frame->anchors[ANCHOR_FIELD_END] - frame->scrolls[SCROLL_PANEL].offset >
        frame->scrolls[SCROLL_PANEL].box.height + 20)
        return "Scroll down to answer.";
    return shell->key.form == FORM_CHOICE ? "Tap an answer." : "Tap the field to answer.";
}

static const char *touch_hint(const Shell *shell, const Drawing *drawing) {
    const View *view = drawing->exhibit->view;
    if (shell->overlay != OVERLAY_NONE)
        return "Tap outside to close this.";
    if (question_is_open(drawing->display))
        return touch_question_hint(shell, drawing->frame);
    if (scene_is_guided(drawing->scene) &&
        display_page(drawing->display)->drags == 1u << DRAG_SLIDER)
        return "Drag the slider.";
    if (scene_is_guided(drawing->scene))
        return display_page(drawing->display)->drags ? "Drag what has a ring round it."
                                                     : "Two fingers pan and zoom.";
    if (view->is_spatial)
        return "Drag to look around.\tTwo fingers pan and zoom.";
    if (view_has_lines(view) && drawing->exhibit->uses_lines)
        return "Drag across to cut.\tTwo fingers pan and zoom.";
    return "Drag P or a corner.\tTwo fingers pan and zoom.";
}

static const char *current_hint(const Shell *shell, const Drawing *drawing) {
    if (shell->is_touched)
        return touch_hint(shell, drawing);
    const char *hint = frame_area_at(drawing->frame, drawing->frame->pointer).hint;
    if (shell->overlay == OVERLAY_MENU)
        return "↑ and ↓ choose, and Enter does it.\tEsc closes the menu.";
    if (shell->overlay == OVERLAY_DIALOG && shell->dialog.has_files)
        return "↑ and ↓ choose, and Enter opens.\tEsc closes this.";
    if (shell->overlay != OVERLAY_NONE)
        return "Esc closes this.";
    const bool is_guided = scene_is_guided(drawing->scene);
    if (drawing->display->dragging)
        return is_guided ? "Esc cancels the drag."
                         : "Hold Shift to stop snapping.\tEsc cancels the drag.";
    if (drawing->display->nudging)
        return "The arrows move the selection.\tE types its place.\tTab selects the next.\t"
               "Esc lets go.\tAlt makes the steps fine.";
    if (!hint && is_guided)
        return drawing->steps.is_stepping ? "→ and ← step.\tEsc goes back to the page."
                                          : page_hint(shell, drawing->display);
    if (!hint)
        hint = handle_hint(drawing, drawing->display->hot);
    if (!hint && drawing->steps.is_stepping && drawing->display->hot.kind == HANDLE_NONE)
        return drawing->exhibit->stage ? "→ and ← step, and with Shift go further.\tDragging still "
                                         "works.\tEsc stops stepping."
                                       : "→ and ← step.\tDragging still works, and the step "
                                         "follows.\tEsc stops stepping.";
    if (!hint && drawing->setup->view == HOME_VIEW && scene_is_spatial(drawing->scene))
        return "This is a 3D scene seen from above.\tKey 2 shows it whole.";
    return hint ? hint : drawing->exhibit->hint(drawing);
}

/* ---- The bottom line ---- */

static const Block *add_recovery(const Shell *shell, const Drawing *drawing) {
    const Button buttons[] = {
        {shell->layout.bottom.width > 560 ? "Restore unsaved scene" : "Restore",
         {.command = "restore"},
         BUTTON_PRIMARY,
         false,
         "Open the scene that was not saved."},
        {"Discard",
         {.command = "discard-recovered"},
         BUTTON_PLAIN,
         false,
         "Delete the unsaved scene for good."}};
    return add_group(drawing, "offer", shell->recoverable.text, buttons, COUNT_OF(buttons));
}

/* An offer to recover unsaved work, to leave an example or to take the course, or NULL. */
static const Block *add_offer(const Shell *shell, const Drawing *drawing) {
    const double width = shell->layout.bottom.width;
    if (shell->offers_recovery)
        return add_recovery(shell, drawing);
    if (drawing->display->example)
        return add_group(drawing, "offer", "",
                         &(Button){"Back to my scene",
                                   {.command = "own-scene"},
                                   BUTTON_RAISED,
                                   .hint = "Home does the same."},
                         1);
    /* The hints for a finger are short, so they leave room on a narrower line. */
    if (!shell->invites || width <= (shell->is_touched ? 350 : 560))
        return NULL;
    const Button invitation = {width > 900 ? "New to this? Take the course →" : "Take the course →",
                               {.command = "continue"},
                               BUTTON_RAISED,
                               false,
                               "Short lessons, from one cross product to writing both algorithms."};
    return add_group(drawing, "offer", "", &invitation, 1);
}

/* At the right end of the line. Returns its left edge. */
static double draw_offer(Frame *frame, Box bar, const Block *offer) {
    double x = box_right(bar) - 8;
    for (size_t i = offer->button_count; i-- > 0;) {
        const double width = button_width(frame, offer->buttons[i].label);
        x -= width + 4;
        widget_button(frame, (Box){x, box_centre(bar).y - 13, width, 27}, offer->buttons[i]);
    }
    if (*offer->text)
        x -= 12 + text_fitted(frame, (Point){x - 12, box_centre(bar).y}, ALIGN_RIGHT,
                              (TextStyle){FONT_TEXT, 14, frame->theme->ink}, x - 24, offer->text);
    return x;
}

void bottom_line_draw(const Shell *shell, const Drawing *drawing) {
    Frame *frame = drawing->frame;
    const Box bar = shell->layout.bottom;
    const TextStyle style = style_body(frame);
    canvas_clip(drawing->canvas, bar);
    canvas_box(drawing->canvas, bar, 0, drawing->theme->panel);
    canvas_box(drawing->canvas, (Box){bar.x, bar.y, bar.width, 1}, 0, drawing->theme->axis);
    const Block *offer = add_offer(shell, drawing);
    const double left = 20, right = (offer ? draw_offer(frame, bar, offer) : bar.width) - 12;

    /* The hint's sentences are painted for as long as they fit. */
    double x = left;
    for (const char *hint = current_hint(shell, drawing); *hint; hint += *hint == '\t') {
        const size_t length = strcspn(hint, "\t");
        const Phrase text = phrase_of("%.*s", (int)length, hint);
        if ((x > left || shell->offers_recovery) &&
            x + canvas_text_width(drawing->canvas, style, text.text) > right)
            break;
        const Block *sentence =
            blocks_add(&frame->blocks[REGION_NOTICE],
                       (Block){BLOCK_SENTENCE, "bottom-line", .text = text.text});
        x += 16 + text_fitted(frame, (Point){x, box_centre(bar).y}, ALIGN_LEFT, style, right - x,
                              sentence->text);
        hint += length;
    }
}

/* ---- The notice ---- */

void notice_draw(const Shell *shell, const Drawing *drawing) {
    const Theme *theme = drawing->theme;
    const Box picture = shell->layout.picture;
    const Block said = {BLOCK_SENTENCE, "notice", .text = buffer_text(&shell->notice)};
    const char *text = blocks_add(&drawing->frame->blocks[REGION_NOTICE], said)->text;
    const TextStyle style = {FONT_TEXT, 15,
                             shell->notice_is_error ? theme->background : theme->ink};
    const double room = picture.width > 400 ? picture.width : shell->width;
    const double width =
        fmin(canvas_text_width(drawing->canvas, style, text) + 2, fmin(680, room - 56));
    canvas_clip(drawing->canvas, (Box){0, 0, shell->width, shell->height});
    Column column = {drawing->frame, round((room - width) / 2) - 16, drawing->camera->box.y + 14,
                     width + 32};
    const Card card = card_begin(&column, shell->notice_is_error ? theme->ink : theme->axis);
    Column words = column_indented(&column, 16, 16);
    words.y += 9;
    column_text(&words, style, text);
    card_end(&column, card, words.y + 9);
}
