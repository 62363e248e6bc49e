/* Draws the Camera view: the world with its frustum, beside the screen; or on the Values tab the
 * screen twice. The screen is drawn through a camera of its own, whose units are pixels. */
#include "exhibits/common/picture.h"
#include "exhibits/camera/camera.h"

/* ---- The layout ---- */

/* Two parts, side by side unless the picture is tall. The first has that share. */
static Box part_of(Box picture, double share, bool is_first) {
    if (picture.height > 1.25 * picture.width) {
        const Box top = box_take_top(&picture, round(picture.height * share));
        return is_first ? top : picture;
    }
    const double width = round(picture.width * share);
    picture.x += is_first ? 0 : width;
    picture.width = is_first ? width : picture.width - width;
    return picture;
}

static double first_share(const Display *display) {
    return camera_tab(display) == CAMERA_VALUES ? 0.5 : 0.56;
}

Box camera_arrange(const Display *display, Box picture) {
    return camera_tab(display) == CAMERA_VALUES ? picture
                                                : part_of(picture, first_share(display), true);
}

/* The margins are for the corners' names, and for the caption above. */
Camera camera_of_screen(const Display *display, bool is_left) {
    const hp_vec3 size = vector_nearest(screen_size(&display->setup));
    const Box box = part_of(display->picture, first_share(display), is_left);
    const double unit = fmax(size.x / fmax(1, box.width - fmin(84, box.width / 4)),
                             size.y / fmax(1, box.height - 92));
    return (Camera){box, {size.x / 2, size.y / 2 + 6 * unit, 0}, .unit = unit};
}

/* A corner of the frustum's section at that depth. They go round from the bottom left. */
static hp_vec3 section_corner(Frustum frustum, double depth, int corner) {
    const hp_vec3 ray = {(corner == 1 || corner == 2 ? frustum.high : frustum.low).x.nearest,
                         (corner >= 2 ? frustum.high : frustum.low).y.nearest,
                         -frustum.low.z.nearest};
    return space_scaled(ray, clamp_finite(depth / frustum.low.z.nearest));
}

/* A far plane that is a long way behind the shape is left out of view. */
void camera_aim(const Display *display, Viewport *viewport) {
    const Setup *setup = &display->setup;
    const Shape *shape = focused_shape(display);
    Camera *camera = &viewport->camera;
    camera->y_is_up = true;
    camera_orbit(camera, setup->has_viewpoint ? setup->yaw : 66,
                 setup->has_viewpoint ? setup->pitch : 13);
    const Frustum frustum = scene_has_frustum(&display->scene)
                                ? scene_frustum(&display->scene)
                                : (Frustum){vector_whole(-1, -1, 1), vector_whole(1, 1, 1)};
    const size_t count = shape ? shape->count : 0;
    double depth = 5 * frustum.low.z.nearest;
    for (size_t i = 0; i < count; i++)
        depth = fmax(depth, -1.5 * shape->nearest[i].z);
    depth = fmin(depth, frustum.high.z.nearest);
    /* A small picture gives up the far corners. */
    const double share = fmin(display->picture.width, display->picture.height) < 420 ? 0.55 : 1;
    /* As the camera sees them. There is room behind the eye, to drag any corner to. */
    Bounds seen = {0};
    for (size_t i = 0; i < 2 * count + 5; i++) {
        hp_vec3 p =
            i < 4    ? section_corner(frustum, fmax(share * depth, frustum.low.z.nearest), (int)i)
            : i == 4 ? (hp_vec3){0, 0, depth / 5}
                     : shape->nearest[(i - 5) / 2];
        p.z = i > 4 && i % 2 ? depth / 5 : p.z;
        bounds_add(&seen, (hp_vec3){clamp_finite(space_dot(p, camera->right)),
                                    clamp_finite(space_dot(p, camera->up)), 0});
    }
    viewport_aim(viewport, &seen);
    viewport->reach.x *= 0.9;
    viewport->centre =
        space_step(space_scaled(camera->right, viewport->middle.x), camera->up, viewport->middle.y);
    viewport->middle = (hp_vec3){0, 0, -depth / 2};
    /* This does not show, but it puts what the camera turns about inside the frustum. */
    const hp_vec3 out = camera_towards_eye(camera);
    viewport->centre = space_step(viewport->centre, out, space_dot(viewport->middle, out));
    viewport->radius = depth;
}

/* ---- What both pictures have ---- */

/* The first of the two texts that fits. The second may be "". */
static void caption(const Drawing *drawing, Point at, double room, const char *text,
                    const char *shorter) {
    const TextStyle style = {FONT_TEXT, room > 240 ? 15 : 13, drawing->theme->dim};
    text = canvas_text_width(drawing->canvas, style, text) <= room ? text : shorter;
    const Box box = {at.x, at.y - 10, canvas_text_width(drawing->canvas, style, text), 20};
    if (box.width > room || !mark_is_free(drawing->frame, box))
        return;
    canvas_text(drawing->canvas, at, ALIGN_LEFT, style, text);
    mark_take(drawing->frame, box);
}

/* Dark ink on a light ground needs less of it. */
static Color tint(const Theme *theme, Color color, double share) {
    return color_mixed(theme->panel, color, theme == &THEME_DARK ? share : 0.6 * share);
}

static void draw_dot(const Drawing *drawing, Point at) {
    canvas_disc(drawing->canvas, at, 4.5, drawing->theme->ink);
    mark_take(drawing->frame, box_around(at, 5));
}

static void avoid_edges(const Drawing *drawing, const hp_vec3 *points, size_t count) {
    for (size_t i = 0; i < count && count <= 9; i++)
        mark_avoid(drawing->frame, on_screen(drawing, points[i]),
                   on_screen(drawing, points[(i + 1) % count]));
}

static bool shows_answers(const Drawing *drawing) {
    return ((const Sight *)drawing->state)->shape && !drawing->setup->hidden;
}

/* ---- The world ---- */

/* In the planes' order. */
static void draw_face(const Drawing *drawing, size_t side, Paint paint) {
    /* Of the near section's corners, 0 to 3, and the far one's, 4 to 7. */
    static const int FACES[FRUSTUM_SIDES][4] = {{0, 1, 2, 3}, {4, 5, 6, 7}, {0, 3, 7, 4},
                                                {1, 2, 6, 5}, {0, 1, 5, 4}, {3, 2, 6, 7}};
    const Frustum frustum = scene_frustum(drawing->scene);
    hp_vec3 face[4];
    for (int i = 0; i < 4; i++)
        face[i] = section_corner(frustum, frustum_number(frustum, 4 + FACES[side][i] / 4).nearest,
                                 FACES[side][i] % 4);
    plot_polygon(drawing->canvas, drawing->camera, face, 4, paint);
}

static void label_face(const Drawing *drawing, size_t side, Color color) {
    /* The corner of a section that each name stands by. A side's is half way to the far plane. */
    static const int CORNERS[FRUSTUM_SIDES] = {3, 3, 3, 1, 0, 2};
    const Frustum frustum = scene_frustum(drawing->scene);
    const double depth = side < 2 ? frustum_number(frustum, 4 + (int)side).nearest
                                  : frustum.low.z.nearest / 2 + frustum.high.z.nearest / 2;
    const Point at = on_screen(drawing, section_corner(frustum, depth, CORNERS[side]));
    mark_label(drawing->frame, at, point_minus(at, on_screen(drawing, (hp_vec3){0, 0, -depth})),
               color, FRUSTUM_NAMES[side]);
}

static void draw_frustum(const Drawing *drawing) {
    const Theme *theme = drawing->theme;
    const Frustum frustum = scene_frustum(drawing->scene);
    draw_face(drawing, 1, (Paint){color_faded(theme->shape, 0.07), theme->shape, 1});
    for (int i = 0; i < 4; i++) {
        const hp_vec3 near = section_corner(frustum, frustum.low.z.nearest, i);
        plot_segment(drawing->canvas, drawing->camera, (hp_vec3){0}, near, PATH_DASHED, 1,
                     color_faded(theme->shape, 0.5));
        plot_segment(drawing->canvas, drawing->camera, near,
                     section_corner(frustum, frustum.high.z.nearest, i), PATH_OPEN, 1,
                     theme->shape);
    }
}

/* The sheet w = 0, wide enough to stand beside every corner. One that is behind it is joined to it.
 * Returns the place for its name. */
static Point draw_eye_level(const Drawing *drawing) {
    const Color color = drawing->theme->dim;
    const Frustum frustum = scene_frustum(drawing->scene);
    hp_vec3 low = vector_nearest(frustum.low), high = vector_nearest(frustum.high);
    for (size_t i = 0; drawing->shape && i < drawing->shape->count; i++) {
        const hp_vec3 p = drawing->shape->nearest[i];
        low = (hp_vec3){fmin(fmin(low.x, 0), p.x), fmin(fmin(low.y, 0), p.y), 0};
        high = (hp_vec3){fmax(fmax(high.x, 0), p.x), fmax(fmax(high.y, 0), p.y), 0};
        if (p.z > 0 && i < MOST_BADGES)
            plot_segment(drawing->canvas, drawing->camera, p, (hp_vec3){p.x, p.y, 0}, PATH_DASHED,
                         1, color);
    }
    const hp_vec3 sheet[] = {
        {low.x, low.y, 0}, {high.x, low.y, 0}, {high.x, high.y, 0}, {low.x, high.y, 0}};
    plot_polygon(drawing->canvas, drawing->camera, sheet, 4,
                 (Paint){color_faded(color, 0.08), color_faded(color, 0.4), 1});
    return on_screen(drawing, (hp_vec3){low.x / 2 + high.x / 2, high.y, 0});
}

/* The whole shape in the colour of what is cut away, and over it what is kept. */
static void draw_clipped(const Drawing *drawing, const Sight *sight) {
    const Theme *theme = drawing->theme;
    const Outline kept = sight->clip.facts.clipped;
    if (sight->clip.facts.is_cut)
        shape_draw(drawing, drawing->shape,
                   (Paint){color_faded(theme->negative, 0.3), theme->negative, 1.5});
    const hp_vec3 *points = outline_nearest(drawing->arena, kept);
    outline_draw(drawing, points, kept.count, (Paint){.fill = theme->background});
    outline_draw(drawing, points, kept.count,
                 (Paint){color_faded(theme->positive, 0.38), theme->positive, 2.25});
}

/* The least of its signs over the six planes. */
static int sign_in_frustum(const Sight *sight, Vector p) {
    int least = 1;
    for (size_t k = 0; k < FRUSTUM_SIDES; k++) {
        const int sign = plane_side(&sight->clip.facts.planes[k], p);
        least = sign < least ? sign : least;
    }
    return least;
}

/* From the eye to a point, and on to the near plane if the point is short of it or behind. */
static void draw_ray(const Drawing *drawing, hp_vec3 p) {
    const double near = scene_frustum(drawing->scene).low.z.nearest;
    const hp_vec3 landing = space_scaled(p, clamp_finite(near / -p.z));
    plot_segment(drawing->canvas, drawing->camera, p.z > 0 ? p : (hp_vec3){0},
                 p.z < -near ? p : landing, PATH_DASHED, 1.5, drawing->theme->ink);
    mark_knob(drawing->frame, on_screen(drawing, landing), 4, drawing->theme->ink);
}

void camera_mark_point(const Drawing *drawing, Vector point, const char *name) {
    draw_ray(drawing, vector_nearest(point));
    draw_dot(drawing, vector_on_screen(drawing, point));
    label_point(drawing, point, (Point){1, -1}, name);
}

static void draw_rays(const Drawing *drawing, const Sight *sight) {
    const Outline outline = sight->screen.outline;
    for (size_t i = 0; sight->skips_clip && i < outline.count; i++)
        if (number_sign(outline.points[i].at.z) > 0)
            draw_ray(drawing, vector_nearest(outline.points[i].at));
    if (sight->tab == CAMERA_PROJECT && drawing->steps.is_stepping && !sight->triangles_due)
        draw_ray(drawing, vector_nearest(outline.points[sight->trace.step.value].at));
    if (sight->has_pixel)
        camera_mark_point(drawing, sample_source(drawing->arena, &sight->sample), "P");
}

/* All the marks come before the names, so that no name covers one. */
static void mark_corners(const Drawing *drawing, const Sight *sight, bool is_clipped, bool names) {
    const Shape *shape = sight->shape ? sight->shape : drawing->shape;
    const Point middle = on_screen(drawing, shape_centre(shape));
    for (size_t i = 0; i < shape->count; i++) {
        const Point at = on_screen(drawing, shape->nearest[i]);
        if (names) {
            label_point(drawing, shape->points[i], point_minus(at, middle),
                        vertex_name(shape, i).text);
        } else if (mark_is_free(drawing->frame, box_around(at, 1))) {
            if (is_clipped)
                mark_badge(drawing->frame, at, 10, sign_in_frustum(sight, shape->points[i]));
            else
                mark_knob(drawing->frame, at, 6, drawing->theme->ink);
            mark_take(drawing->frame, box_around(at, 10));
        }
    }
    const Outline kept = is_clipped ? sight->clip.facts.clipped : (Outline){0};
    for (const Corner *x = kept.points; kept.count && x < kept.points + kept.count; x++) {
        const Point at = vector_on_screen(drawing, x->at);
        if (x->vertex == NO_VERTEX && names)
            label_point(drawing, x->at, point_minus(at, middle),
                        clip_name(&sight->clip.facts, *x).text);
        else if (x->vertex == NO_VERTEX)
            draw_dot(drawing, at);
    }
}

static void draw_world(const Drawing *drawing, const Sight *sight) {
    const Theme *theme = drawing->theme;
    const Box box = drawing->camera->box;
    const bool is_under_way =
        sight->tab == CAMERA_CLIP && drawing->steps.is_stepping && !drawing->steps.is_complete;
    const bool is_clipped = shows_answers(drawing) && !is_under_way && !sight->skips_clip;
    const bool has_marks = drawing->shape && drawing->shape->count <= MOST_BADGES;
    const size_t side = is_under_way ? sight->clip.line : 0;
    const Point level = draw_eye_level(drawing);
    draw_frustum(drawing);
    triangles_draw_resting(drawing);
    if (is_clipped)
        draw_clipped(drawing, sight);
    else if (drawing->shape && !is_under_way)
        shape_draw(drawing, drawing->shape, (Paint){color_faded(theme->shape, 0.3), theme->dim, 2});
    if (is_under_way)
        clip_draw_step(drawing, &sight->clip);
    draw_face(drawing, side, (Paint){color_faded(theme->ink, 0.07), theme->ink, 1.5});
    if (side != 0)
        draw_face(drawing, 0, (Paint){.edge = theme->shape, 1});

    const Point eye = on_screen(drawing, (hp_vec3){0});
    draw_dot(drawing, eye);
    if (has_marks) {
        avoid_edges(drawing, drawing->shape->nearest, drawing->shape->count);
        if (is_under_way)
            clip_mark_step(drawing, &sight->clip);
        mark_corners(drawing, sight, is_clipped, false);
    }
    if (shows_answers(drawing))
        draw_rays(drawing, sight);
    /* First, or a corner's name could seem to be the eye's. */
    mark_label(drawing->frame, eye, (Point){-1, -0.6}, theme->dim, "eye");
    if (has_marks)
        mark_corners(drawing, sight, is_clipped, true);
    label_face(drawing, side, theme->ink);
    label_face(drawing, side == 1 ? 0 : 1, theme->dim);
    mark_label(drawing->frame, level, (Point){0, -1}, theme->dim, "w = 0");
    caption(drawing, (Point){box.x + 20, box.y + 24}, box.width - 20, "The world", "");
    handles_add_shapes(drawing);
    labels_finish(drawing);
    handles_finish(drawing);
}

/* ---- The screen ---- */

static Box pixel_box(const Drawing *drawing, double x, double y, double width, double height) {
    const Point corner = on_screen(drawing, (hp_vec3){x, y + height, 0});
    return (Box){corner.x, corner.y, width / drawing->camera->unit, height / drawing->camera->unit};
}

/* Each run of pixels that are filled alike is one box. */
static void draw_pixels(const Drawing *drawing, const ScreenFacts *screen, Color color) {
    const Theme *theme = drawing->theme;
    const int right = screen->left + (int)screen->grid.columns;
    for (int y = screen->top; y > screen->top - (int)screen->grid.rows; y--)
        for (int x = screen->left, end = x; x < right; x = end) {
            const int hits = screen_hits(screen, x, y);
            while (end < right && screen_hits(screen, end, y) == hits && (end == x || hits == 1))
                end++;
            const Box box = pixel_box(drawing, x, y, end - x, 1);
            if (hits > 0)
                canvas_box(drawing->canvas, box, 0, tint(theme, color, 0.62));
            if (hits > 1 || hits == PIXEL_GAP)
                mark_symbol(drawing->frame, box_centre(box), fmax(2, box.height * 0.4),
                            hits > 1 ? SYMBOL_DISC : SYMBOL_RING);
        }
}

static void draw_pixel_grid(const Drawing *drawing, Box box, hp_vec3 size) {
    if (drawing->display->hides_grid)
        return;
    const double side = 1 / drawing->camera->unit;
    const Color color = drawing->theme == &THEME_DARK
                            ? color_faded(drawing->theme->background, 0.55)
                            : color_faded(drawing->theme->ink, 0.13);
    for (int x = 1; side >= 5 && x < size.x; x++)
        canvas_box(drawing->canvas, (Box){box.x + x * side - 0.5, box.y, 1, box.height}, 0, color);
    for (int y = 1; side >= 5 && y < size.y; y++)
        canvas_box(drawing->canvas, (Box){box.x, box.y + y * side - 0.5, box.width, 1}, 0, color);
}

enum { SQUARES = 8 };

/* In a triangle, whose points are given by their first two weights, the line that has on its left
 * those where a value is above `level`, or for a `way` of -1 below it. */
static hp_line level_line(const double values[3], double level, double way) {
    const Point slope = {way * (values[0] - values[2]) + 0x1p-30, way * (values[1] - values[2])};
    const Point q =
        point_step((Point){0, 0}, slope, way * (level - values[2]) / point_dot(slope, slope));
    return (hp_line){q, point_minus(q, point_turned(point_direction((Point){0, 0}, slope)))};
}

/* The library clips every other square to the triangle. Its corners are then placed by their
 * weights as they are, which is the mistake, or by their weights times w. */
static void draw_squares(const Drawing *drawing, const ScreenFacts *screen, size_t k,
                         double texture[2][3], bool is_right) {
    static const hp_vec2 WHOLE[] = {{1, 0}, {0, 1}, {0, 0}};
    const size_t corners[] = {0, k + 1, k + 2};
    for (int square = 0; square < SQUARES * SQUARES; square++) {
        const int u = square % SQUARES, v = square / SQUARES;
        const hp_line lines[] = {level_line(texture[0], u, 1), level_line(texture[0], u + 1, -1),
                                 level_line(texture[1], v, 1), level_line(texture[1], v + 1, -1)};
        hp_vec2 piece[7];
        hp_vec3 places[7] = {0};
        size_t count = 0;
        if ((u + v) % 2 || hp_polygon2_clip(WHOLE, 3, lines, 4, piece, NULL, 7, &count) != HP_OK)
            continue;
        for (size_t j = 0; j < count; j++) {
            const double weights[] = {piece[j].x, piece[j].y, 1 - piece[j].x - piece[j].y};
            double sum = 0;
            for (int i = 0; i < 3; i++) {
                const double share =
                    fmax(0, weights[i]) * (is_right ? screen->points[corners[i]].w.nearest : 1);
                sum += share;
                const hp_vec3 to = vector_nearest(screen->places[corners[i]]);
                places[j] =
                    space_step(places[j], space_minus(to, places[j]), sum > 0 ? share / sum : 0);
            }
        }
        const Color ink = tint(drawing->theme, drawing->theme->ink, 0.85);
        plot_polygon(drawing->canvas, drawing->camera, places, count, (Paint){.fill = ink});
    }
}

/* There are eight squares from the shape's least u to its greatest, and likewise for v. */
static void draw_checkerboard(const Drawing *drawing, const Sight *sight, bool is_right) {
    const ScreenFacts *screen = &sight->screen;
    double at[2][MOST_CORNERS_PROJECTED] = {0};
    for (int axis = 0; axis < 2; axis++) {
        double low = INFINITY, high = -INFINITY;
        for (size_t i = 0; i < sight->shape->count; i += 1 + sight->shape->count / MOST_DOTS) {
            const double value =
                sight_texture(drawing->arena, sight, shape_corner(sight->shape, i), axis).nearest;
            low = fmin(low, value / 2);
            high = fmax(high, value / 2);
        }
        for (size_t i = 0; i < screen->outline.count; i++) {
            const double value =
                sight_texture(drawing->arena, sight, screen->outline.points[i], axis).nearest;
            at[axis][i] = high > low ? (value / 2 - low) / (high - low) * SQUARES : 0.5;
        }
    }
    for (size_t k = 0; k < screen->fan_count; k++)
        draw_squares(drawing, screen, k,
                     (double[2][3]){{at[0][0], at[0][k + 1], at[0][k + 2]},
                                    {at[1][0], at[1][k + 1], at[1][k + 2]}},
                     is_right);
}

static hp_vec3 *places_of(Arena *arena, const ScreenFacts *screen) {
    hp_vec3 *places = arena_new(arena, screen->outline.count, sizeof *places);
    for (size_t i = 0; screen->places && i < screen->outline.count; i++)
        places[i] = space_scaled(vector_nearest(screen->places[i]), 1); /* which makes it finite */
    return places;
}

static void outline_on_screen(const Drawing *drawing, Outline clipped, Paint paint) {
    const ScreenFacts screen =
        screen_facts(drawing->arena, drawing->scene, drawing->setup, clipped, NULL);
    plot_polygon(drawing->canvas, drawing->camera, places_of(drawing->arena, &screen),
                 clipped.count, paint);
}

/* Each takes an exact clip, so only the first few are outlined here. */
static void outline_others(const Drawing *drawing) {
    const Scene *scene = drawing->scene;
    size_t points = 0, shown = 0;
    for (; shown < scene->shape_count && (points += scene->shapes[shown]->count) <= MOST_DOTS;
         shown++)
        if (shown != drawing->index && shape_is_convex(scene->shapes[shown]))
            outline_on_screen(
                drawing,
                clip_facts(drawing->arena, scene->shapes[shown], scene, FRUSTUM_SIDES, false)
                    .clipped,
                (Paint){.edge = drawing->theme->shape, THIN_LINE});
    shown += drawing->shape && drawing->index >= shown;
    if (shown < scene->shape_count)
        drawing->frame->omissions.shapes = (Share){shown, scene->shape_count};
}

/* A corner that is out of sight is named at the border, with an arrow towards it. */
static void mark_places(const Drawing *drawing, const Sight *sight, Point middle) {
    const ScreenFacts *screen = &sight->screen;
    const Box sight_box = box_grown(drawing->camera->box, -12);
    for (int names = 0; names < 2; names++)
        for (size_t i = 0; i < sight->corners_due && i < MOST_BADGES; i++) {
            const Corner corner = screen->outline.points[i];
            if (number_sign(screen->points[i].w) == 0)
                continue;
            const Point at = vector_on_screen(
                drawing, screen->places ? screen->places[i]
                                        : screen_place(drawing->arena, drawing->scene, screen->size,
                                                       corner.at));
            const Point out = point_minus(at, middle);
            const double reach =
                fmin(sight_box.width / 2 / fabs(out.x), (sight_box.height / 2 - 12) / fabs(out.y));
            const Point seen = reach < 1 ? point_step(middle, out, reach) : at;
            if (names)
                mark_label(drawing->frame, seen, out, drawing->theme->ink,
                           clip_name(&sight->clip.facts, corner).text);
            else if (reach < 1)
                mark_arrow(drawing->frame, point_step(seen, point_direction(middle, at), -24), seen,
                           drawing->theme->ink);
            else
                draw_dot(drawing, at);
        }
}

static void mark_pixel(const Drawing *drawing, const Sight *sight) {
    const Box box = pixel_box(drawing, sight->x, sight->y, 1, 1);
    const Point centre = box_centre(box), tag = {centre.x + 17, centre.y - 15};
    const TextStyle style = {FONT_BOLD, 14, drawing->theme->ink};
    canvas_disc(drawing->canvas, centre, sight->is_kept ? 10 : 7.5, drawing->theme->background);
    canvas_disc(drawing->canvas, centre, 4.5, style.color);
    if (sight->is_kept)
        mark_ring(drawing->frame, centre, 8, 1.5, style.color);
    if (!mark_is_free(drawing->frame, box_around(tag, 10)))
        return;
    canvas_disc(drawing->canvas, tag, 10, drawing->theme->background);
    canvas_text(drawing->canvas, tag, ALIGN_CENTRE, style, "P");
    mark_take(drawing->frame, box_around(tag, 10));
}

/* What the fan covers, under its outline and its seams. */
static void draw_seen(const Drawing *drawing, const Sight *sight, Box box, bool is_left) {
    const Theme *theme = drawing->theme;
    const ScreenFacts *screen = &sight->screen;
    const hp_vec3 *places = places_of(drawing->arena, screen);
    const size_t count = sight->triangles_due ? sight->triangles_due + 2 : 0;
    const Color edge = sight->tab == CAMERA_VALUES ? theme->positive : theme->ink;
    bool is_behind = false;
    for (size_t i = 0; i < screen->outline.count; i++)
        is_behind |= number_sign(screen->points[i].w) < 0;
    if (sight->tab == CAMERA_VALUES) {
        plot_polygon(drawing->canvas, drawing->camera, places, count,
                     (Paint){.fill = tint(theme, theme->shape, theme == &THEME_DARK ? 0.55 : 0.2)});
        draw_checkerboard(drawing, sight, !is_left);
    } else {
        draw_pixels(drawing, screen, is_behind ? theme->negative : theme->positive);
        draw_pixel_grid(drawing, box, vector_nearest(screen->size));
    }
    if (sight->skips_clip)
        outline_on_screen(drawing, sight->clip.facts.clipped,
                          (Paint){.edge = theme->positive, 1.5});
    plot_polygon(drawing->canvas, drawing->camera, places, count, (Paint){.edge = edge, 1.75});
    avoid_edges(drawing, places, count);
    for (size_t i = 2; i + 1 < count && !screen->doubled && !screen->gaps; i++)
        plot_segment(drawing->canvas, drawing->camera, places[0], places[i], PATH_DASHED, 1.25,
                     edge);
}

static void draw_screen(const Drawing *world, const Sight *sight, bool is_left) {
    const Camera camera = camera_of_screen(world->display, is_left);
    Drawing on = *world;
    on.camera = &camera;
    const hp_vec3 size = vector_nearest(screen_size(on.setup));
    const Box box = pixel_box(&on, 0, 0, size.x, size.y);
    canvas_clip(on.canvas, camera.box);
    on.frame->crossed_count = 0;
    const bool can_keep = sight->is_pointed_at && shows_answers(&on);
    frame_add_area(on.frame,
                   can_keep ? (Area){AREA_BUTTON, camera.box, exhibit_action(camera_keep_pixel, 0),
                                     .hint = "Click to keep this pixel as P, or to let "
                                             "it go.\t[ and ] move it."}
                            : (Area){AREA_INERT, .box = camera.box});
    canvas_box(on.canvas, box, 0, color_mixed(on.theme->panel, on.theme->card, 0.5));

    const Phrase pixels = phrase_of("%.0f × %.0f", size.x, size.y);
    const Point above = {box.x, box.y - 34};
    const double room = box_right(camera.box) - box.x - 4;
    if (sight->skips_clip)
        caption(&on, above, room, "What lands, with no clip", "No clip");
    else if (sight->tab == CAMERA_CLIP && on.steps.is_stepping && !on.steps.is_complete)
        caption(&on, above, room, "If the clip stopped here", "So far");
    else if (sight->tab != CAMERA_VALUES)
        caption(&on, above, room, phrase_of("What the eye sees, %s", pixels.text).text,
                pixels.text);
    else if (is_left)
        caption(&on, above, room, "Weights from the screen: the squares bend", "From the screen");
    else
        caption(&on, above, room, "Weights divided by w: the squares are true", "Divided by w");
    outline_others(&on);
    if (shows_answers(&on))
        draw_seen(&on, sight, box, is_left);
    else
        draw_pixel_grid(&on, box, size);
    if (shows_answers(&on) && !sight->screen.points && !on.steps.is_stepping && !sight->skips_clip)
        outline_on_screen(&on, sight->clip.facts.clipped,
                          (Paint){tint(on.theme, on.theme->positive, 0.62), on.theme->ink, 1.75});
    const hp_vec3 rim[] = {{0, 0, 0}, {size.x, 0, 0}, {size.x, size.y, 0}, {0, size.y, 0}};
    plot_polygon(on.canvas, &camera, rim, 4, (Paint){.edge = on.theme->shape, 1});
    if (shows_answers(&on))
        mark_places(&on, sight, box_centre(box));
    if (!shows_answers(&on) || !sight->has_pixel)
        return;
    mark_pixel(&on, sight);
    const Phrase source =
        vector_text(sample_source(on.arena, &sight->sample), true, PRINT_PLAIN, NULL);
    if (sight->tab != CAMERA_VALUES)
        caption(&on, (Point){box.x, box_bottom(box) + 46}, room,
                phrase_of("Pixel (%d, %d) shows %s", sight->x, sight->y, source.text).text,
                phrase_of("P = %s", source.text).text);
}

void camera_picture(const Drawing *drawing) {
    const Sight *sight = drawing->state;
    const Box box = drawing->camera->box;
    if (!scene_has_frustum(drawing->scene)) {
        caption(drawing, (Point){box.x + 20, box_centre(box).y}, box.width - 20,
                "This scene has no frustum.", "");
        return;
    }
    if (sight->tab == CAMERA_VALUES)
        draw_screen(drawing, sight, true);
    else
        draw_world(drawing, sight);
    draw_screen(drawing, sight, false);
    canvas_clip(drawing->canvas, drawing->picture);
}
