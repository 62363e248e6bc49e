/* Draws what a user's program answered, in the picture and as a card. */
#include "exhibits/common/claim.h"

#include "exhibits/common/picture.h"
#include "number/print.h"

/* The panel lists this many points of a piece. */
enum { MOST_LISTED = 8 };

static bool is_shown(const Drawing *drawing, ClaimKind kind) {
    const Scene *scene = drawing->scene;
    const bool is_piece = kind >= CLAIM_POSITIVE;
    if (!scene_has_claim(scene, kind) || !drawing->shape || drawing->steps.is_stepping ||
        drawing->index + 1 !=
            scene_first_written(scene, is_piece ? KEYWORD_POLYGON : KEYWORD_TRIANGLE))
        return false;
    if (is_piece)
        return drawing->exhibit->uses_lines && !drawing->exhibit->uses_all_lines &&
               half_space_is_line(drawing->cutter);
    return drawing->exhibit->uses_probe &&
           vector_equal(probe_in_space(drawing->display), scene_probe(scene));
}

static int side_of_piece(ClaimKind kind) {
    return kind == CLAIM_POSITIVE ? 1 : -1;
}

static bool passes_over(Point from, Point to, Box box) {
    for (int step = 0; step < 32; step++)
        if (box_contains(box, point_step(from, point_minus(to, from), step / 32.0)))
            return true;
    return false;
}

/* A label on a plate, with a dashed stalk to what it names. Side 0 has no badge. The stalk keeps
 * off `plate`, which is the last tag's and becomes this one's. */
static void draw_tag(const Drawing *drawing, Point at, Point towards, int side, const char *text,
                     Box *plate) {
    const TextStyle style = {FONT_BOLD, 14, theme_sign(drawing->theme, side)};
    const double badge = side ? 22 : 0, height = 26;
    const double width = canvas_text_width(drawing->canvas, style, text) + badge + 18;
    if (!box_contains(drawing->canvas->clip, at))
        return;
    for (int attempt = 0; attempt < 36; attempt++) {
        const int turns = attempt / 3 % 2 ? (attempt / 3 + 1) / 2 : -(attempt / 6);
        const double angle = atan2(towards.y, towards.x) + turns * M_PI / 6;
        const Point out = {cos(angle), sin(angle)};
        const Point centre = point_step(
            at, out, 36 + 24 * (attempt % 3) + (fabs(out.x) * width + fabs(out.y) * height) / 2);
        const Box box = {centre.x - width / 2, centre.y - height / 2, width, height};
        if (!mark_is_free(drawing->frame, box) ||
            (!box_contains(*plate, at) && passes_over(at, centre, *plate)))
            continue;
        canvas_stroke(drawing->canvas, (Point[]){at, centre}, 2, PATH_DASHED, 1.25, style.color);
        canvas_box(drawing->canvas, box_grown(box, 1), 8, style.color);
        canvas_box(drawing->canvas, box, 7, drawing->theme->panel);
        if (side)
            mark_badge(drawing->frame, (Point){box.x + 15, centre.y}, 8, side);
        canvas_text(drawing->canvas, (Point){box.x + 9 + badge, centre.y}, ALIGN_LEFT, style, text);
        mark_take(drawing->frame, box);
        *plate = box_grown(box, 3);
        return;
    }
}

static void draw_piece(const Drawing *drawing, const Shape *piece, int side) {
    const Color color = theme_sign(drawing->theme, side), ink = drawing->theme->ink;
    const size_t count = piece->count < MOST_DOTS ? piece->count : MOST_DOTS;
    for (size_t i = 0; i < count; i++) {
        const hp_vec3 from = piece->nearest[i], to = piece->nearest[(i + 1) % piece->count];
        plot_segment(drawing->canvas, drawing->camera, from, to, PATH_OPEN, 4,
                     drawing->theme->background);
        plot_segment(drawing->canvas, drawing->camera, from, to, PATH_OPEN, 2.5,
                     color_faded(color, 0.55));
        plot_segment(drawing->canvas, drawing->camera, from, to, PATH_DASHED, 2.5, ink);
    }
    /* The two pieces share vertices, so their rings differ in size. */
    const double radius = side > 0 ? 13 : 16.5;
    for (size_t i = 0; i < count; i++) {
        const Point at = on_screen(drawing, piece->nearest[i]);
        mark_ring(drawing->frame, at, radius, 2, color);
        mark_take(drawing->frame, box_grown((Box){at.x, at.y, 0, 0}, radius));
    }
}

/* On the edge in view whose middle is farthest from the polygon's. */
static void label_piece(const Drawing *drawing, const Shape *piece, ClaimKind kind, Box *plate) {
    const Point centre = on_screen(drawing, shape_centre(drawing->shape));
    Point best = on_screen(drawing, piece->nearest[0]), ends[2];
    double farthest = -1;
    for (size_t i = 0; i < piece->count && i < MOST_DOTS; i++) {
        if (!plot_visible_segment(drawing->camera, piece->nearest[i],
                                  piece->nearest[(i + 1) % piece->count], ends))
            continue;
        const Point middle = {(ends[0].x + ends[1].x) / 2, (ends[0].y + ends[1].y) / 2};
        if (point_distance(middle, centre) > farthest) {
            farthest = point_distance(middle, centre);
            best = middle;
        }
    }
    draw_tag(drawing, best, point_minus(best, centre), side_of_piece(kind),
             phrase_of("your %s piece", CLAIM_WORDS[kind]).text, plate);
}

void claim_draw(const Drawing *drawing) {
    const Claim *claim = &drawing->scene->claim;
    Box plate = {0};
    for (ClaimKind kind = CLAIM_INSIDE; kind <= CLAIM_OUTSIDE; kind++)
        if (is_shown(drawing, kind)) {
            const Point at = on_screen(drawing, claim->probe->nearest[0]);
            draw_tag(drawing, at, point_minus(at, on_screen(drawing, shape_centre(drawing->shape))),
                     0, phrase_of("your program: %s", CLAIM_WORDS[kind]).text, &plate);
        }
    for (ClaimKind kind = CLAIM_POSITIVE; kind <= CLAIM_NEGATIVE; kind++)
        if (is_shown(drawing, kind) && claim_piece(claim, kind))
            draw_piece(drawing, claim_piece(claim, kind), side_of_piece(kind));
    for (ClaimKind kind = CLAIM_POSITIVE; kind <= CLAIM_NEGATIVE; kind++)
        if (is_shown(drawing, kind) && claim_piece(claim, kind))
            label_piece(drawing, claim_piece(claim, kind), kind, &plate);
}

static void describe_place(const Drawing *drawing, Blocks *out, ClaimKind kind) {
    const hp_place place =
        triangle_locate(drawing->shape->points, scene_probe(drawing->scene), NULL).place;
    const bool is_right = (place == HP_OUTSIDE) == (kind == CLAIM_OUTSIDE);
    const char *truth = place == HP_OUTSIDE  ? "P is outside"
                        : place == HP_INSIDE ? "P is inside"
                                             : "P is on the boundary, which counts as inside";
    Block *sentence = drawing->setup->hidden ? add_sentence(out, "It said %s.", CLAIM_WORDS[kind])
                      : is_right
                          ? add_sentence(out, "It said %s, and %s.", CLAIM_WORDS[kind], truth)
                          : add_sentence(out, "It said %s, but %s.", CLAIM_WORDS[kind], truth);
    sentence->tone = TONE_STRONG;
}

static void list_points(Blocks *out, int side, Tone tone, const char *name, Outline outline) {
    const size_t count = outline.count;
    Buffer text = {0};
    buffer_format(&text, "%s%s", name, count ? "" : " nothing");
    for (size_t i = 0; i < count && i < MOST_LISTED; i++)
        buffer_format(&text, " %s",
                      vector_text(outline.points[i].at, false, PRINT_PLAIN, NULL).text);
    if (count > MOST_LISTED)
        buffer_format(&text, " and %zu more", count - MOST_LISTED);
    blocks_add(out, (Block){BLOCK_SENTENCE, .text = buffer_text(&text), .tone = tone,
                            .has_sign = true, .sign = side});
    buffer_free(&text);
}

static void describe_piece(const Drawing *drawing, Blocks *out, ClaimKind kind) {
    const Shape *piece = claim_piece(&drawing->scene->claim, kind);
    const int side = side_of_piece(kind);
    list_points(out, side, TONE_STRONG, "It gave",
                piece ? outline_of(drawing->arena, piece->points, piece->count) : (Outline){0});
    if (!drawing->setup->hidden) {
        const Pieces right = split_facts(drawing->arena, drawing->shape, drawing->cutter).pieces;
        list_points(out, side, TONE_USUAL, "Right is", side > 0 ? right.positive : right.negative);
    }
}

void claim_card(const Drawing *drawing, Blocks *out) {
    Blocks *card = NULL;
    for (ClaimKind kind = CLAIM_INSIDE; kind < CLAIM_KINDS; kind++) {
        if (!is_shown(drawing, kind))
            continue;
        if (!card) {
            card = add_card(out, "claim");
            add_heading(card, "YOUR PROGRAM");
        }
        (kind < CLAIM_POSITIVE ? describe_place : describe_piece)(drawing, card, kind);
    }
}
