/* What the Camera view's three tabs say: their answers, and each step of their code. */
#include "exhibits/common/panel.h"

#include "exhibits/camera/camera.h"
#include "exhibits/triangle/triangle.h"

#include <string.h>

static Phrase plain(Number number) {
    return number_text(number, PRINT_PLAIN, NULL);
}

static Phrase share(Number number) {
    return number_text(number, PRINT_SHARE, NULL);
}

static Phrase name_of(const Sight *sight, Corner corner) {
    return clip_name(&sight->clip.facts, corner);
}

static Table new_table(const Drawing *drawing, TableLook look, size_t count) {
    return (Table){look, .rows = arena_new(drawing->arena, count, sizeof(Row)), .count = count};
}

/* ---- Clip ---- */

/* The first vertex whose w is 0, or else the first whose w is negative, or NO_VERTEX. */
static size_t vertex_at_fault(const Shape *shape) {
    for (int sign = 0; sign <= 1; sign++)
        for (size_t i = 0; i < shape->count; i++)
            if (number_sign(shape->points[i].z) == sign)
                return i;
    return NO_VERTEX;
}

static void explain_skipping(const Drawing *drawing, const Sight *sight, Blocks *out) {
    const size_t vertex = vertex_at_fault(sight->shape);
    if (vertex == NO_VERTEX) {
        add_answer(drawing, out, 0, "Nothing is behind the eye",
                   "So every corner lands where it should. Drag one behind the eye.", 2);
        return;
    }
    const Phrase name = vertex_name(sight->shape, vertex);
    const Vector at = sight->shape->points[vertex];
    const ClipPoint point = clip_point(drawing->arena, drawing->scene, at);
    const bool lands = number_sign(point.w);
    add_answer(
        drawing, out, 0,
        phrase_of(!lands                                         ? "%s lands nowhere"
                  : number_sign(point.x) || number_sign(point.y) ? "%s lands on the wrong side"
                                                                 : "%s lands in view",
                  name.text)
            .text,
        lands ? "It is behind the eye, so its w is negative. Dividing by that swaps left "
                "with right, and up with down."
              : "It is level with the eye, so its w is 0, and nothing can be divided by that.",
        2);
    if (drawing->setup->hidden)
        return;
    add_formula(out, "(x', y', z', w) = %s", clip_point_text(point).text);
    const Vector size = screen_size(drawing->setup);
    if (lands)
        add_working(out, working_place(name.text, point, size,
                                       screen_place(drawing->arena, drawing->scene, size, at)))
            ->id = "landing";
    add_sentence(out, sight->clip.facts.clipped.count
                          ? "The blue outline is what the eye really sees."
                          : "The eye really sees none of the shape.");
}

static void add_crossing(const Sight *sight, Corner corner, Blocks *out) {
    const Crossing crossing = crossing_of(out->arena, sight->shape, corner);
    const Phrase name = name_of(sight, corner), a = name_of(sight, corner.origin->a);
    const Working t = working_t(&crossing, NULL);
    Blocks *lines = add_card_as(out, "crossing", CARD_PROSE);
    if (*name.text == 'Y')
        add_sentence(lines, "A later plane cuts %s away.", name.text);
    add_formula(lines, "t  %s %s", t.numbers.text, t.result.text);
    add_formula(lines, "%-2s = %s + t·(%s - %s)", name.text, a.text,
                name_of(sight, corner.origin->b).text, a.text)
        ->tone = TONE_QUIET;
    add_formula(lines, "   = %s",
                clip_point_text(clip_point(out->arena, sight->clip.facts.scene, corner.at)).text);
    for (size_t k = 0; k < sight->shape->value_count; k++) {
        const Working value = working_carried(sight->shape, corner, name.text, k);
        add_formula(lines, "%-2s %s %s", sight->shape->value_names[k].text, value.numbers.text,
                    value.result.text);
    }
}

/* What goes in to a plane, with its heights there, and then the crossings that come out. */
static void add_cut(const Drawing *drawing, const Sight *sight, size_t side, Outline in,
                    Outline left, Blocks *out) {
    const Plane *plane = &sight->clip.facts.planes[side];
    Table table = new_table(drawing, TABLE_HEADED, in.count);
    table.headings[0] = "(x', y', z', w)";
    table.headings[2] = blocks_keep(out, phrase_of("Height over %s", FRUSTUM_NAMES[side]).text);
    for (size_t i = 0; i < in.count; i++) {
        const Number height = plane_height(drawing->arena, plane, in.points[i].at);
        const ClipPoint point = clip_point(drawing->arena, drawing->scene, in.points[i].at);
        table.rows[i] = (Row){blocks_keep(out, name_of(sight, in.points[i]).text),
                              {blocks_keep(out, clip_point_text(point).text), NULL,
                               blocks_keep(out, number_text(height, PRINT_SIGNED, NULL).text)},
                              .has_sign = true,
                              .sign = number_sign(height)};
    }
    add_table(out, FRUSTUM_NAMES[side], table);
    for (size_t i = 0; i < left.count; i++)
        if (left.points[i].origin && left.points[i].origin->plane == plane)
            add_crossing(sight, left.points[i], out);
}

static bool cuts(const Plane *plane, Outline outline) {
    for (size_t i = 0; i < outline.count; i++)
        if (plane_side(plane, outline.points[i].at) < 0)
            return true;
    return false;
}

static void explain_clip(const Drawing *drawing, const Sight *sight, Blocks *out) {
    const ClipFacts *facts = &sight->clip.facts;
    const size_t vertex = vertex_at_fault(sight->shape), count = facts->clipped.count;
    Phrase reason = {""};
    if (vertex != NO_VERTEX)
        reason = phrase_of("%s is %s the eye, so it cannot be projected. ",
                           vertex_name(sight->shape, vertex).text,
                           number_sign(sight->shape->points[vertex].z) ? "behind" : "level with");
    phrase_add(&reason, facts->is_cut ? "Each plane keeps its positive side."
                                      : "No corner is on the negative side of any plane.");
    add_answer(drawing, out, 0,
               !count          ? "Nothing is left"
               : facts->is_cut ? phrase_of("%zu corners are left", count).text
                               : "Nothing is cut away",
               reason.text, 2);

    Outline stages[FRUSTUM_SIDES + 1] = {shape_outline(drawing->arena, sight->shape)};
    Table table = new_table(drawing, TABLE_HEADED, FRUSTUM_SIDES);
    table.headings[0] = "Height";
    table.headings[2] = "Corners";
    for (size_t k = 0; k < FRUSTUM_SIDES; k++) {
        stages[k + 1] = polygon_clip(drawing->arena, stages[k], &facts->planes[k], 1, NULL);
        const bool is_cut = cuts(&facts->planes[k], stages[k]), hidden = drawing->setup->hidden;
        const Phrase change = phrase_of("%zu → %zu", stages[k].count, stages[k + 1].count);
        table.rows[k] = (Row){FRUSTUM_NAMES[k],
                              {FRUSTUM_HEIGHTS[k], NULL,
                               hidden   ? "?"
                               : is_cut ? blocks_keep(out, change.text)
                                        : "no cut"},
                              .is_marked = is_cut && !hidden};
    }
    add_table(out, "planes", table);
    for (size_t k = 0; k < FRUSTUM_SIDES && !drawing->setup->hidden; k++)
        if ((table.rows[k].is_marked || (k == 0 && !facts->is_cut)) &&
            stages[k].count <= MOST_BADGES)
            add_cut(drawing, sight, k, stages[k], stages[k + 1], out);
}

/* The Clip exhibit tells the step, but a height here comes from the clip coordinates. */
static void narrate_clip(const Drawing *drawing, const Sight *sight, Narration *out) {
    const Clip *clip = &sight->clip;
    const StepKind kind = clip->trace.step.kind;
    clip_narrate(drawing, out);
    if (kind != CLIP_DONE)
        out->progress = phrase_of("%zu of %d", clip->line + 1, FRUSTUM_SIDES);
    if (kind != CLIP_SIDE_A && kind != CLIP_SIDE_B)
        return;
    const Vector at = (kind == CLIP_SIDE_A ? clip->a : clip->b).at;
    const Number height = plane_height(drawing->arena, &clip->facts.planes[clip->line], at);
    const Printed printed = number_printed(drawing->arena, height, PRINT_SIGNED, USUAL_DIGITS);
    out->workings[0] =
        (Working){{"h"},
                  phrase_of("%s", FRUSTUM_HEIGHTS[clip->line]),
                  .result = phrase_of("%s %s", printed.is_exact ? "=" : "≈", printed.phrase.text)};
    buffer_clear(&out->remark);
    buffer_format(&out->remark, "Its (x', y', z', w) is %s.",
                  clip_point_text(clip_point(drawing->arena, drawing->scene, at)).text);
}

/* ---- Project ---- */

static Phrase pixels_text(size_t count) {
    return phrase_of(count == 1 ? "%zu pixel is" : "%zu pixels are", count);
}

static void explain_project(const Drawing *drawing, const Sight *sight, Blocks *out) {
    const ScreenFacts *screen = &sight->screen;
    if (screen->doubled || screen->gaps)
        add_answer(drawing, out, 0,
                   phrase_of(screen->doubled ? "%s filled twice" : "%s missed",
                             pixels_text(screen->doubled ? screen->doubled : screen->gaps).text)
                       .text,
                   pixel_rule(drawing->setup) == RULE_TOP_LEFT
                       ? "The polygon is not flat, so the triangles of its fan overlap."
                       : "A centre on a seam is on two triangles at once. The top-left rule gives "
                         "it to just one.",
                   2);
    else
        add_answer(drawing, out, 0, phrase_of("%s filled", pixels_text(screen->covered).text).text,
                   "Dividing by w makes far things small. A fan from the first corner then gives "
                   "triangles to fill.",
                   2);
    if (!drawing->setup->hidden) {
        Table table = list_in_view(drawing, screen->outline.count, 0);
        table.look = TABLE_HEADED;
        table.headings[0] = "(x', y', z', w)";
        table.headings[2] = "On the screen";
        for (size_t i = table.first; i < table.first + table.count; i++)
            table.rows[i - table.first] = (Row){
                blocks_keep(out, name_of(sight, screen->outline.points[i]).text),
                .cells = {blocks_keep(out, clip_point_text(screen->points[i]).text), NULL,
                          blocks_keep(
                              out, vector_text(screen->places[i], false, PRINT_PLAIN, NULL).text)}};
        add_table(out, "places", table);
        add_working(out, working_place(name_of(sight, screen->outline.points[0]).text,
                                       screen->points[0], screen->size, screen->places[0]));
    }
    triangle_add_rules(out, pixel_rule(drawing->setup));
}

static Phrase fan_name(const Sight *sight, size_t i) {
    const Corner *v = sight->screen.outline.points;
    return phrase_of("%s %s %s", name_of(sight, v[0]).text, name_of(sight, v[i]).text,
                     name_of(sight, v[i + 1]).text);
}

static LineValue project_value(const Drawing *drawing, const Step *step) {
    const Sight *sight = drawing->state;
    const size_t i = (size_t)step->value;
    const ClipPoint point = sight->screen.points[i];
    if (step->kind < PROJECT_FAN_LAP && sight->triangles_due)
        return (LineValue){0};
    switch (step->kind) {
    case PROJECT_X: return (LineValue){share(number_divide(drawing->arena, point.x, point.w)), 0};
    case PROJECT_Y: return (LineValue){share(number_divide(drawing->arena, point.y, point.w)), 0};
    case PROJECT_ACROSS: return (LineValue){plain(sight->screen.places[i].x), 0};
    case PROJECT_UP: return (LineValue){plain(sight->screen.places[i].y), 0};
    case PROJECT_TRIANGLE: return (LineValue){fan_name(sight, i), 0};
    default: return (LineValue){phrase_of("i = %zu", i), 0};
    }
}

static void narrate_project(const Drawing *drawing, const Sight *sight, Narration *out) {
    const ScreenFacts *screen = &sight->screen;
    const StepKind kind = sight->trace.step.kind;
    const size_t i = (size_t)sight->trace.step.value;
    const Phrase name = name_of(sight, screen->outline.points[i]);
    const ClipPoint point = screen->points[i];
    values_fill(drawing, out, project_value);
    if (kind == PROJECT_TRIANGLE) {
        out->title = phrase_of("The fan gets the triangle %s", fan_name(sight, i).text);
        buffer_format(&out->remark, "The Pixels view's code fills it. So far %s filled.",
                      pixels_text(screen->covered).text);
    } else if (kind <= PROJECT_Y) {
        const bool is_x = kind == PROJECT_X;
        out->title = phrase_of("Divide the %s' of %s by its w", is_x ? "x" : "y", name.text);
        out->workings[0] = working_quotient(is_x ? "x" : "y", is_x ? "x' / w" : "y' / w",
                                            is_x ? point.x : point.y, point.w);
        buffer_format(&out->remark,
                      "Its (x', y', z', w) is %s. After the clip, this is from -1 to 1.",
                      clip_point_text(point).text);
    } else {
        out->title = kind == PROJECT_ACROSS
                         ? phrase_of("%s is %s across", name.text, plain(screen->places[i].x).text)
                         : phrase_of("%s is %s up", name.text, plain(screen->places[i].y).text);
        out->workings[0] = working_place(name.text, point, screen->size, screen->places[i]);
    }
}

/* ---- Values ---- */

/* Short enough for a headline, unless it would then look like the other. */
static Phrase brief(Number number, Number other) {
    const Phrase rounded = phrase_of("≈%#.3g", number.nearest);
    Neighbours pair = {(Number[]){number, other}, 2, 2};
    neighbours_sort(&pair);
    const Phrase full = number_text(number, PRINT_SHARE, &pair);
    const bool is_unclear = !number_equal(number, other) &&
                            !strcmp(rounded.text, phrase_of("≈%#.3g", other.nearest).text);
    return strlen(full.text) <= 5 || is_unclear ? full : rounded;
}

static Phrase value_title(const Sight *sight) {
    const Blend *blend = &sight->blend;
    const Phrase right = brief(blend->right, blend->flat);
    return number_equal(blend->right, blend->flat)
               ? phrase_of("%s is %s both ways", sight->value_name.text, right.text)
               : phrase_of("%s is %s, not %s", sight->value_name.text, right.text,
                           brief(blend->flat, blend->right).text);
}

static void explain_values(const Drawing *drawing, const Sight *sight, Blocks *out) {
    const Sample *sample = &sight->sample;
    const char *name = sight->value_name.text;
    add_answer(drawing, out, 0, value_title(sight).text,
               "Equal steps on the screen are not equal steps on the shape. Divide each weight by "
               "its corner's w.",
               2);
    if (drawing->setup->hidden)
        return;
    Table table = new_table(drawing, TABLE_NUMBERS, 3);
    memcpy(table.headings, (const char *[]){"Weight", "w", "Weight / w"}, sizeof table.headings);
    Phrase values[3];
    for (int i = 0; i < 3; i++) {
        values[i] = share(sight->blend.values[i]);
        table.rows[i] = (Row){blocks_keep(out, name_of(sight, sample->corners[i]).text),
                              .cells = {blocks_keep(out, share(sample->weights[i]).text),
                                        blocks_keep(out, plain(sample->w[i]).text),
                                        blocks_keep(out, share(sight->blend.shares[i]).text)}};
    }
    add_table(out, "shares", table);
    add_sentence(out, "At these corners %s%s is %s, %s and %s. P is the centre of pixel (%d, %d).",
                 name, sight->shape->values ? "" : ", the first weight in space,", values[0].text,
                 values[1].text, values[2].text, sight->x, sight->y)
        ->id = "pixel";
    add_heading(out, "FROM THE SCREEN");
    add_working(out, working_flat_blend(name, sample, &sight->blend))->id = "flat";
    add_heading(out, "DIVIDED BY W");
    add_working(out, working_perspective(name, &sight->blend))->id = "right";
    for (size_t k = 0; k < sight->shape->value_count; k++)
        if (strcmp(sight->shape->value_names[k].text, name) != 0)
            add_sentence(out, "In the same way, %s is %s.", sight->shape->value_names[k].text,
                         share(sample_value(drawing->arena, sample, k)).text)
                ->id = "other-value";
}

static LineValue blend_value(const Drawing *drawing, const Step *step) {
    const Blend *blend = &((const Sight *)drawing->state)->blend;
    switch (step->kind) {
    case BLEND_LAP: return (LineValue){phrase_of("i = %d", step->value), 0};
    case BLEND_SHARE: return (LineValue){share(blend->shares[step->value]), 0};
    case BLEND_TOP: return (LineValue){share(blend->tops[step->value]), 0};
    case BLEND_BOTTOM: return (LineValue){share(blend->bottoms[step->value]), 0};
    case BLEND_DONE: return (LineValue){share(blend->right), 0};
    default: return (LineValue){0};
    }
}

static void narrate_values(const Drawing *drawing, const Sight *sight, Narration *out) {
    const int i = sight->trace.step.value;
    const Phrase corner = name_of(sight, sight->sample.corners[i]);
    const char *name = sight->value_name.text;
    values_fill(drawing, out, blend_value);
    if (sight->trace.step.kind == BLEND_DONE) {
        out->title = value_title(sight);
        out->workings[0] = working_perspective(name, &sight->blend);
        buffer_add(&out->remark, "The shares do not add up to 1, so their sum is divided out.");
        return;
    }
    out->workings[0] =
        working_quotient("share", "weight / w", sight->sample.weights[i], sight->sample.w[i]);
    if (sight->trace.step.kind == BLEND_SHARE) {
        out->title = phrase_of("Divide the weight of %s by its w", corner.text);
        buffer_add(&out->remark, "The farther a corner is, the less it counts.");
    } else if (sight->trace.step.kind == BLEND_TOP) {
        out->title = phrase_of("Add its share of the %s at %s, which is %s", name, corner.text,
                               share(sight->blend.values[i]).text);
        buffer_format(&out->remark, "This sum is %s/w, which changes evenly across the screen.",
                      name);
    } else {
        out->title = phrase_of("Add the share of %s alone", corner.text);
        buffer_add(&out->remark, "This sum is 1/w, which also changes evenly across the screen.");
    }
}

/* ---- All three ---- */

/* Returns whether the tab has nothing to explain, and then the panel has said why. */
static bool explain_lack(const Drawing *drawing, const Sight *sight, Blocks *out) {
    const Button example = {"Open the example", exhibit_action(camera_open_example, 1),
                            .look = BUTTON_PRIMARY};
    if (!scene_has_frustum(drawing->scene)) {
        add_headline(out, "No frustum",
                     "This view shows what an eye sees. It needs a scene with a line such as "
                     "\"frustum -2 2 -2 2 2 10\", and no other plane.");
        if (display_is_no_lesson(drawing->display))
            add_buttons(out, &example, 1);
    } else if (!drawing->shape) {
        add_headline(out, "Nothing to see", "The eye needs a shape to look at.");
        add_buttons(out,
                    &(Button){"Add a triangle", {.command = "add-triangle"}, .look = BUTTON_RAISED},
                    1);
    } else if (!sight->shape) {
        add_headline(
            out, "It is not convex",
            phrase_of("It is not clipped, because %s.", defect_text(drawing->shape).text).text);
    } else if (sight->tab != CAMERA_CLIP &&
               sight->clip.facts.clipped.count > MOST_CORNERS_PROJECTED) {
        add_headline(out, "Too many corners",
                     phrase_of("This tab shows up to %d. The report has the places of any number.",
                               MOST_CORNERS_PROJECTED)
                         .text);
    } else if (sight->tab != CAMERA_CLIP && !sight->screen.fan_count) {
        add_answer(drawing, out, 0, "Nothing is left",
                   "The clip has removed all of it. The Clip tab shows how.", 2);
    } else if (sight->tab == CAMERA_VALUES && !sight->has_pixel) {
        add_answer(drawing, out, 0, "No pixel is filled",
                   "What the eye sees of it misses every pixel's centre.", 2);
    } else {
        return false;
    }
    return true;
}

void camera_explain(const Drawing *drawing, Blocks *out) {
    const Sight *sight = drawing->state;
    if (explain_lack(drawing, sight, out))
        return;
    (sight->skips_clip              ? explain_skipping
     : sight->tab == CAMERA_CLIP    ? explain_clip
     : sight->tab == CAMERA_PROJECT ? explain_project
                                    : explain_values)(drawing, sight, out);
}

void camera_narrate(const Drawing *drawing, Narration *out) {
    const Sight *sight = drawing->state;
    (sight->tab == CAMERA_CLIP      ? narrate_clip
     : sight->tab == CAMERA_PROJECT ? narrate_project
                                    : narrate_values)(drawing, sight, out);
}

size_t camera_buttons(const Drawing *drawing, Button *out) {
    const Sight *sight = drawing->state;
    const bool is_clip = sight->tab == CAMERA_CLIP;
    out[0] = (Button){!is_clip            ? "See it go wrong"
                      : sight->skips_clip ? "Clip again"
                                          : "Skip clipping",
                      exhibit_action(camera_go_wrong, 0), BUTTON_RAISED,
                      .hint = is_clip ? "See it go wrong without the clip.\tX does the same."
                                      : "A seam through pixels' centres, under another rule.\tX "
                                        "does the same."};
    return sight->tab != CAMERA_VALUES && display_is_no_lesson(drawing->display);
}
