#include "views/view.h"

#include "views/chrome.h"
#include "views/lesson_card.h"
#include "views/panel.h"
#include "views/picture.h"

static const double LESSON_MARGIN = 20, LESSON_PADDING = 14;

static void begin(const ViewState *state, TextMeasurer measurer, Frame *frame) {
    const bool reachable = !state->dragging && state->overlay == OVERLAY_NONE;
    frame_begin(frame, state->light ? &THEME_LIGHT : &THEME_DARK,
                reachable ? state->pointer : NOWHERE);
    canvas_begin(&frame->canvas, state->width, state->height, state->scale, measurer);
}

static Box take_top(Box *rest, double height) {
    height = fmin(height, rest->height);
    rest->y += height;
    rest->height -= height;
    return (Box){rest->x, rest->y - height, rest->width, height};
}

static Box take_bottom(Box *rest, double height) {
    height = fmin(height, rest->height);
    rest->height -= height;
    return (Box){rest->x, box_bottom(*rest), rest->width, height};
}

static void arrange_window(ViewState *state, TextMeasurer measurer) {
    Layout *layout = &state->layout;
    Box *rest = &layout->picture;
    const bool low = state->height < 500;
    layout->top = take_top(rest, low ? 42 : 52);
    layout->bottom = take_bottom(rest, low ? 32 : 40);
    const double width = fmin(clamp(round(state->width * 0.36), 268, 408), state->width * 0.6);
    rest->width -= width;
    layout->panel = (Box){rest->width, rest->y, width, rest->height};
    if (scene_lesson(state->scene) && rest->width >= 520 + 2 * LESSON_MARGIN) {
        Frame scratch = {0};
        begin(state, measurer, &scratch);
        Column column = {&scratch, 0, 2 * LESSON_PADDING, rest->width - 2 * LESSON_MARGIN};
        lesson_card_draw(state, &column);
        frame_free(&scratch);
        if (column.y < rest->height * 0.45)
            layout->lesson = take_top(rest, ceil(column.y));
    }
}

void view_arrange(ViewState *state, TextMeasurer measurer) {
    Layout *layout = &state->layout;
    *layout = (Layout){.picture = {0, 0, state->width, state->height}};
    if (!state->bare)
        arrange_window(state, measurer);
    const Box picture = layout->picture;
    state->cameras[VIEW_BOARD].box = picture;

    Box *space = &state->cameras[VIEW_3D].box;
    *space = picture;
    if (!state->bare && state->scene->line_count > 0)
        layout->tilt = take_top(space, 44);
    /* In a lesson the examples would give the answers away. */
    if (!state->bare && !scene_lesson(state->scene))
        layout->gallery = take_bottom(space, picture.width > 640 && picture.height > 420 ? 92 : 44);

    Box *overview = &state->cameras[VIEW_MAGNIFIER].box;
    *overview = picture;
    layout->maps =
        take_bottom(overview, round(fmin(picture.width / 3 + 56, picture.height * 0.66)));
}

/* Returns the room that it takes. A lesson's title is with the lesson. */
static Box draw_caption(const View *view, double x) {
    const Box box = view->camera->box;
    const char *title = scene_title(view->scene);
    if (!*title || (scene_lesson(view->scene) && !view->state->bare))
        return (Box){0};
    Column column = {view->frame, x, box.y + 12, box.width - 40};
    const TextStyle style = {FONT_BOLD, box.width > 500 ? 16 : 13, view->theme->dim};
    column_text(&column, style, title);
    return (Box){box.x, box.y,
                 text_fitted(view->frame, NOWHERE, ALIGN_LEFT, style, box.width, title) + 24,
                 column.y - box.y};
}

static void draw_picture(const View *view) {
    const ViewState *state = view->state;
    const Box box = view->camera->box;
    canvas_clip(view->canvas, state->layout.picture);
    canvas_box(view->canvas, state->layout.picture, 0, view->theme->background);
    canvas_clip(view->canvas, box);
    frame_add_area(view->frame, (Area){.kind = AREA_PICTURE, .box = box});

    /* Its place is taken before the labels choose theirs, and it is drawn after the shapes. */
    mark_take(view->frame, draw_caption(view, NOWHERE.x));
    if (state->setup.view == VIEW_BOARD)
        board_draw(view);
    else if (state->setup.view == VIEW_3D)
        space_draw(view);
    else
        maps_draw(view);
    canvas_clip(view->canvas, box);
    draw_caption(view, box.x + 20);
}

static void draw_lesson(const View *view) {
    const Box box = view->state->layout.lesson;
    canvas_clip(view->canvas, box);
    canvas_box(view->canvas, box, 0, view->theme->panel);
    canvas_box(view->canvas, (Box){box.x, box_bottom(box) - 1, box.width, 1}, 0, view->theme->axis);
    Column column = {view->frame, box.x + LESSON_MARGIN, box.y + LESSON_PADDING,
                     box.width - 2 * LESSON_MARGIN};
    lesson_card_draw(view->state, &column);
}

static void draw_surroundings(const View *view) {
    const ViewState *state = view->state;
    if (state->layout.lesson.height > 0)
        draw_lesson(view);
    panel_draw(view);
    const double menu_left = top_bar_draw(view);
    bottom_line_draw(view);
    if (state->notice.length)
        notice_draw(view);
    view->frame->pointer = state->pointer;
    if (state->overlay == OVERLAY_MENU)
        menu_draw(view, menu_left);
    else if (state->overlay == OVERLAY_HELP)
        help_draw(view);
    else if (state->overlay == OVERLAY_DIALOG)
        dialog_draw(view);
}

void view_draw(const ViewState *state, Memo *memo, TextMeasurer measurer, Frame *frame) {
    begin(state, measurer, frame);
    Study study = study_make(state, memo);
    const View view = {frame, &frame->canvas, frame->theme,
                       state, state->scene,   &state->cameras[state->setup.view],
                       &study};
    draw_picture(&view);
    if (!state->bare)
        draw_surroundings(&view);
    study_free(&study);
}
