#include "shell/top_bar.h"

#include "base/memory.h"
#include "exhibits/table.h"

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

static Button command_button(const Shell *shell, const char *label, const char *command) {
    return (Button){label, {.command = command}, .disabled = !shell_allows(shell, command)};
}

/* Returns the left edge of the chosen button, or of the last if none is chosen. */
static double draw_row(const Shell *shell, const Drawing *drawing, double x, const Button *buttons,
                       size_t count, double squeeze) {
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
                                       !shell_allows(shell, "view") && i != drawing->setup->view,
                                       table_view(i)->hint};
    const int finished = course_count_finished(&shell->course);
    const Phrase progress = phrase_of("Course  %d of %d%s", finished, shell->course.count,
                                      bar.width > 1000 ? " done" : "");
    Button course = menu_button(shell, MENU_COURSE);
    course.label = finished && bar.width > 560 ? progress.text : course.label;
    course.look = course.look == BUTTON_CHOSEN ? BUTTON_CHOSEN : BUTTON_RAISED;
    course.hint = "The lessons, and where you left off.\tK does the same.";
    Button present = command_button(shell, "Present", "present");
    present.hint = "Fill the screen, with one large caption at a time.\tEsc ends it.";
    const Button wide[] = {course,
                           menu_button(shell, MENU_FILE),
                           menu_button(shell, MENU_EDIT),
                           menu_button(shell, MENU_EXPLAIN),
                           menu_button(shell, MENU_VIEW),
                           command_button(shell, "Help", "help"),
                           present};
    const Button narrow[] = {course, menu_button(shell, MENU_ALL),
                             command_button(shell, "Help", "help"), present};
    /* A browser keeps F5, so only there does Present need a button. */
    const size_t wide_count = COUNT_OF(wide) - !shell->is_in_browser;
    canvas_clip(drawing->canvas, bar);
    canvas_box(drawing->canvas, bar, 0, drawing->theme->panel);
    canvas_box(drawing->canvas, (Box){bar.x, box_bottom(bar) - 1, bar.width, 1}, 0,
               drawing->theme->axis);

    /* As the window narrows the name goes first, and then the menus fold into one. Then Present and
     * Help, which are in that one, make way, and the buttons move closer. The views go last. */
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
        draw_row(shell, drawing, has_name ? 8 + name_width : 8, views, view_count, squeeze);
    return draw_row(shell, drawing, bar.width - 8 - width + squeeze * (double)count, menus, count,
                    squeeze);
}
