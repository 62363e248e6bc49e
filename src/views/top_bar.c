#include "base/memory.h"
#include "ui/widgets.h"
#include "views/chrome.h"

static double total_width(const Frame *frame, const Button *buttons, size_t count) {
    double width = 0;
    for (size_t i = 0; i < count; i++)
        width += button_width(frame, buttons[i].label);
    return width;
}

static Button menu_button(const ViewState *state, Menu menu) {
    const bool open = state->overlay == OVERLAY_MENU && state->menu == menu;
    return (Button){.label = menu_name(menu),
                    .action = {COMMAND_MENU, (int)menu},
                    .look = open ? BUTTON_CHOSEN : BUTTON_PLAIN};
}

static Button command_button(const ViewState *state, Command command, const char *hint) {
    const bool chosen = command == COMMAND_BOARD + state->setup.view;
    return (Button){COMMANDS[command].label,
                    {command, 0},
                    chosen ? BUTTON_CHOSEN : BUTTON_PLAIN,
                    state->unavailable[command],
                    hint};
}

/* Returns the left edge of the chosen button, or of the last if none is chosen. */
static double draw_row(const View *view, double x, const Button *buttons, size_t count) {
    const double y = box_centre(view->state->layout.top).y - BUTTON_HEIGHT / 2.0;
    double chosen = -1;
    for (size_t i = 0; i < count; i++) {
        const double width = button_width(view->frame, buttons[i].label);
        widget_button(view->frame, (Box){x, y, width, BUTTON_HEIGHT}, buttons[i]);
        if (chosen < 0 && (buttons[i].look == BUTTON_CHOSEN || i + 1 == count))
            chosen = x;
        x += width;
    }
    return chosen;
}

double top_bar_draw(const View *view) {
    const ViewState *state = view->state;
    const Box bar = state->layout.top;
    const Button views[] = {
        command_button(state, COMMAND_BOARD,
                       "Points in triangles, and lines through polygons.\tKey 1."),
        command_button(state, COMMAND_3D, "The line as a slice of a plane.\tKey 2."),
        command_button(state, COMMAND_MAGNIFIER, "What floating point does to an edge.\tKey 3.")};
    const Button wide[] = {menu_button(state, MENU_LESSONS),
                           menu_button(state, MENU_FILE),
                           menu_button(state, MENU_ADD),
                           menu_button(state, MENU_EDIT),
                           menu_button(state, MENU_EXPLAIN),
                           menu_button(state, MENU_VIEW),
                           command_button(state, COMMAND_UNDO, NULL),
                           command_button(state, COMMAND_REDO, NULL),
                           command_button(state, COMMAND_HELP, NULL)};
    const Button narrow[] = {menu_button(state, MENU_LESSONS), menu_button(state, MENU_ALL),
                             command_button(state, COMMAND_HELP, NULL)};
    canvas_clip(view->canvas, bar);
    canvas_box(view->canvas, bar, 0, view->theme->panel);
    canvas_box(view->canvas, (Box){bar.x, box_bottom(bar) - 1, bar.width, 1}, 0, view->theme->axis);

    /* As the window narrows the name goes first, then the menus fold into one. */
    const double name_width = 124;
    const double room = bar.width - 16 - total_width(view->frame, views, COUNT_OF(views));
    const bool is_wide = total_width(view->frame, wide, COUNT_OF(wide)) <= room;
    const Button *menus = is_wide ? wide : narrow;
    const size_t count = is_wide ? COUNT_OF(wide) : COUNT_OF(narrow);
    const double width = total_width(view->frame, menus, count);
    const bool has_name = width + name_width <= room;
    if (has_name)
        canvas_text(view->canvas, (Point){20, box_centre(bar).y}, ALIGN_LEFT,
                    (TextStyle){FONT_BOLD, 18, view->theme->ink}, "halfplane");
    if (width <= room)
        draw_row(view, has_name ? 8 + name_width : 8, views, COUNT_OF(views));
    return draw_row(view, bar.width - 8 - width, menus, count);
}
