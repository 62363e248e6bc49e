/* Draws one frame from the editor's state, and changes none of that. The exhibit works out its
 * results and draws the picture. Then come the panel and the bars, or the presenter's caption, and
 * last any menu or dialog. What is drawn later covers what was drawn before, for the pointer too.
 */
#include "shell/shell.h"

#include "course/page.h"
#include "course/study.h"
#include "exhibits/table.h"
#include "shell/bars.h"
#include "shell/dialog.h"
#include "shell/menu.h"
#include "shell/panel.h"
#include "shell/presenter.h"
#include "ui/finish.h"
#include "ui/marks.h"

/* ---- The layout ---- */

static bool is_upright(const Shell *shell) {
    return shell->height > shell->width * (shell->width < 600 ? 1 : 1.2);
}

static void arrange_window(Shell *shell, const Display *display) {
    const bool is_guided = scene_is_guided(&display->scene);
    Layout *layout = &shell->layout;
    Box *rest = &layout->picture;
    const bool low = shell->height < 500 || shell->width < 500;
    layout->top = box_take_top(rest, low ? 42 : 52);
    layout->bottom = box_take_bottom(rest, low ? 32 : 40);
    if (is_upright(shell)) {
        /* A picture gains little from being taller than it is wide, and a question needs room. */
        const bool is_wordy =
            shell->shows_code || (is_guided && display_page(display)->question.line);
        const double height = fmin(rest->height * (is_wordy ? 0.4 : 0.45), shell->width);
        layout->panel = box_take_bottom(rest, rest->height - round(height));
        return;
    }

    /* A lesson has few words, and they are read closely. The panel widens as its type grows. */
    if (is_guided)
        layout->extra_type =
            clamp(floor(fmin(shell->width - 960, shell->height * 1.6 - 860) / 100), 0, 3);
    const double wanted =
        shell->shows_code ? clamp(round(shell->width * 0.53), 268, 544)
                          : clamp(round(shell->width * 0.36), shell->width < 640 ? 268 : 300, 408);
    const double width =
        fmin(wanted + (shell->shows_code ? 0 : 24 * layout->extra_type), shell->width * 0.6);
    rest->width -= width;
    layout->panel = (Box){rest->width, rest->y, width, rest->height};
}

void shell_arrange(Shell *shell, Display *display) {
    shell->layout = (Layout){.picture = {0, 0, shell->width, shell->height}};
    if (shell->is_presenting && !display->picture_only)
        presenter_arrange(&shell->layout, display);
    else if (!display->picture_only)
        arrange_window(shell, display);
    else if ((shell->prints || shell->background != BACKGROUND_OF_THEME) &&
             *title_to_show(display).text)
        shell->layout.title = box_take_top(&shell->layout.picture, fmin(36, shell->height / 4));
    const Box before = display->picture;
    display->picture = shell->layout.picture;
    /* How much of a frustum is worth showing depends on the room that there is. */
    Viewport *shown = &display->viewports[display->setup.view];
    if (display_view(display)->open_frustum && !shown->is_moved &&
        !(box_encloses(before, display->picture) && box_encloses(display->picture, before)))
        display_view(display)->aim(display, shown);
    for (int i = 0; table_view(i); i++) {
        const View *view = table_view(i);
        Viewport *viewport = &display->viewports[i];
        viewport->camera.box =
            view->arrange ? view->arrange(display, shell->layout.picture) : shell->layout.picture;
        viewport->camera.y_down = display->setup.y_down && !view->is_spatial;
        /* A presentation is seen from afar, so its scene fills more of the picture. */
        const double share = shell->is_presenting ? 0.9 : 1;
        if (!viewport->is_moved)
            camera_fit(&viewport->camera, viewport->centre,
                       (hp_vec2){viewport->reach.x * share, viewport->reach.y * share});
    }
}

/* ---- The picture ---- */

/* No count in a scene reaches a million. */
static Phrase with_comma(size_t count) {
    return count < 1000 ? phrase_of("%zu", count)
                        : phrase_of("%zu,%03zu", count / 1000, count % 1000);
}

/* Adds "3 of 10 shapes" to the list, unless all of them are shown. */
static void list_share(Phrase *list, Share share, const char *things) {
    if (share.shown < share.total)
        phrase_add(list,
                   phrase_of("%s%s of %s %s", *list->text ? ", " : "", with_comma(share.shown).text,
                             with_comma(share.total).text, things)
                       .text);
}

/* Says what the picture left out. There is room for only the gravest omission, and the labels. */
static void draw_omissions(const Drawing *drawing) {
    const Omissions *omissions = &drawing->frame->omissions;
    Phrase list = {""};
    list_share(&list, omissions->shapes, "shapes");
    if (!*list.text)
        list_share(&list, omissions->edges, "edges");
    if (!*list.text)
        list_share(&list, omissions->lit, "lit triangles");
    if (!*list.text && omissions->fills)
        phrase_add(&list, "some shapes unfilled");
    list_share(&list, omissions->labels, "points' coordinates");
    if (!*list.text)
        return;
    const Phrase line = phrase_of("Showing %s; the answers use them all", list.text);
    const TextStyle style = {FONT_TEXT, 13, drawing->theme->ink};
    const Box picture = drawing->camera->box;
    const double width =
        fmin(canvas_text_width(drawing->canvas, style, line.text) + 20, picture.width - 16);
    const Box box = {box_right(picture) - 8 - width, box_bottom(picture) - 32, width, 24};
    canvas_box(drawing->canvas, box, 6, drawing->theme->card);
    text_fitted(drawing->frame, box_centre(box), ALIGN_CENTRE, style, width - 8, line.text);
}

/* In the picture's corner, unless the panel has it. Returns the room that it takes. */
static Box draw_corner_title(const Drawing *drawing, double x) {
    const Box box = drawing->camera->box;
    const Phrase title = title_to_show(drawing->display);
    if (!*title.text || (page_is_shown(drawing->display) && !drawing->display->picture_only))
        return (Box){0};
    Column column = {drawing->frame, x, box.y + 12, box.width - 40};
    const TextStyle style = {FONT_BOLD, box.width > 500 ? 16 : 13, drawing->theme->dim};
    column_text(&column, style, title.text);
    return (Box){box.x, box.y,
                 text_fitted(drawing->frame, NOWHERE, ALIGN_LEFT, style, box.width, title.text) +
                     24,
                 column.y - box.y};
}

/* A lesson's page lets only some handles be dragged. This drops the rest, and rings those. */
static void limit_handles(const Drawing *drawing) {
    Frame *frame = drawing->frame;
    size_t kept = 0;
    for (size_t i = 0; i < frame->handle_count; i++) {
        const PlacedHandle placed = frame->handles[i];
        if (!study_may_drag(drawing->display, placed.handle))
            continue;
        frame->handles[kept++] = placed;
        if (point_equal(placed.a, placed.b) && !drawing->display->picture_only)
            mark_ring(frame, placed.a, 13, 1.5, color_faded(drawing->theme->ink, 0.75));
    }
    frame->handle_count = kept;
}

/* A figure for print has its title above it. */
static void draw_title_above(const Drawing *drawing, Box box) {
    canvas_clip(drawing->canvas, box);
    text_fitted(drawing->frame, (Point){box.x + 8, box_centre(box).y}, ALIGN_LEFT,
                (TextStyle){FONT_BOLD, 16, drawing->theme->ink}, box.width - 16,
                title_to_show(drawing->display).text);
}

static void draw_picture(const Shell *shell, const Drawing *drawing) {
    const Box box = drawing->camera->box;
    const bool has_title_above = shell->layout.title.height > 0;
    const bool has_corner_title =
        !has_title_above && (!shell->is_presenting || drawing->display->picture_only);
    Box ground = shell->layout.picture;
    ground.y -= shell->layout.title.height;
    ground.height += shell->layout.title.height;
    canvas_clip(drawing->canvas, ground);
    if (!drawing->canvas->is_transparent)
        canvas_box(drawing->canvas, ground, 0, drawing->theme->background);
    canvas_clip(drawing->canvas, box);
    frame_add_area(drawing->frame, (Area){.kind = AREA_PICTURE, .box = box});

    /* The title is drawn over the shapes, but its room is taken first, so that labels keep clear.
     */
    if (has_corner_title)
        mark_take(drawing->frame, draw_corner_title(drawing, NOWHERE.x));
    (study_shows_sketch(drawing->display) ? drawing->exhibit->view->sketch
                                          : drawing->exhibit->picture)(drawing);
    canvas_clip(drawing->canvas, box);
    const Sketch *names = study_missing_names(drawing->display);
    if (names && names->paint)
        names->paint(drawing, NULL);
    if (names)
        names->label(drawing, NULL);
    if (scene_is_guided(drawing->scene))
        limit_handles(drawing);
    if (has_corner_title)
        draw_corner_title(drawing, box.x + 20);
    draw_omissions(drawing);
    if (has_title_above)
        draw_title_above(drawing, shell->layout.title);
    frame_finish_picture(drawing->frame);
}

static void draw_surroundings(const Shell *shell, const Drawing *drawing) {
    double menu_left = 0;
    if (shell->is_presenting) {
        presenter_draw(shell, drawing);
    } else {
        panel_draw(shell, drawing);
        menu_left = top_bar_draw(shell, drawing);
        bottom_line_draw(shell, drawing);
    }
    if (shell->notice.length)
        notice_draw(shell, drawing);
    drawing->frame->pointer = drawing->display->pointer;
    if (shell->overlay == OVERLAY_MENU && shell->menu == MENU_COURSE)
        course_map_draw(shell, drawing);
    else if (shell->overlay == OVERLAY_MENU)
        menu_draw(shell, drawing, menu_left);
    else if (shell->overlay == OVERLAY_HELP)
        help_draw(shell, drawing);
    else if (shell->overlay == OVERLAY_DIALOG)
        dialog_draw(shell, drawing);
}

/* ---- The frame ---- */

static const Theme *theme_of(const Shell *shell) {
    return shell->prints                              ? &THEME_PRINT
           : !shell->light                            ? &THEME_DARK
           : shell->background == BACKGROUND_OF_THEME ? &THEME_LIGHT
                                                      : &THEME_PAPER;
}

/* The commands that would do nothing now. No button for one is lit, whoever draws it. */
static const char *const *refused_commands(Arena *arena, const Shell *shell) {
    const char **names = arena_new(arena, ENTRY_LIMIT + 1, sizeof *names);
    size_t count = 0;
    for (const Entry *entry = shell->entries; entry < shell->entries + shell->entry_count; entry++)
        if (!entry->is_available && !shell_allows(shell, entry->action.command))
            names[count++] = entry->action.command;
    names[count] = NULL;
    return names;
}

static Drawing begin_drawing(const Shell *shell, const Display *display, TextMeasurer measurer,
                             Frame *frame) {
    const bool reachable = !display->dragging && shell->overlay == OVERLAY_NONE;
    frame_begin(frame, theme_of(shell), reachable ? display->pointer : NOWHERE);
    frame_refuse(frame, refused_commands(&frame->arena, shell));
    canvas_begin(&frame->canvas, shell->width, shell->height, shell->scale, measurer);
    frame->canvas.is_transparent = shell->background == BACKGROUND_TRANSPARENT;
    frame->is_touched = shell->is_touched;
    frame->is_figure = display->picture_only;
    frame->is_beside_text = display->is_beside_text;
    frame->camera = display_viewport(display)->camera;
    return (Drawing){.frame = frame,
                     .arena = &frame->arena,
                     .canvas = &frame->canvas,
                     .theme = frame->theme,
                     .display = display,
                     .scene = &display->scene,
                     .setup = &display->setup,
                     .camera = &frame->camera,
                     .exhibit = display_exhibit(display),
                     .shape = focused_shape(display),
                     .index = display->setup.focus - 1,
                     .cutter = view_cutter(&frame->arena, display_view(display), &display->scene,
                                           &display->setup),
                     .picture = shell->layout.picture,
                     .list_scroll = shell->scrolls[SCROLL_LIST]};
}

/* Chooses which shapes to draw, if there are too many. */
static Crowd gather_crowd(const Drawing *drawing) {
    const Scene *scene = drawing->scene;
    ShapeList shapes = shape_list_new(drawing->arena, scene);
    for (size_t i = 0; i < scene->shape_count; i++)
        if (view_shows(drawing->exhibit->view, scene, scene->shapes[i]))
            shapes.indices[shapes.count++] = i;
    const size_t focus = drawing->setup->focus;
    Crowd crowd = crowd_choose(scene, drawing->camera, shapes, MOST_SHAPES_DRAWN, focus);
    if (view_has_lines(drawing->exhibit->view))
        crowd_split(drawing->arena, &crowd, scene, drawing->cutter, focus);
    drawing->frame->omissions.shapes = (Share){crowd.shown.count, crowd.in_view};
    return crowd;
}

void shell_draw(const Shell *shell, const Display *display, void *state, TextMeasurer measurer,
                Frame *frame) {
    Drawing drawing = begin_drawing(shell, display, measurer, frame);
    const Crowd crowd = gather_crowd(&drawing);
    drawing.crowd = &crowd;
    drawing.state = state;
    if (drawing.exhibit->compute)
        drawing.steps = drawing.exhibit->compute(state, display, drawing.arena);
    if (!presenter_covers_picture(&shell->layout))
        draw_picture(shell, &drawing);
    if (!display->picture_only)
        draw_surroundings(shell, &drawing);
}
