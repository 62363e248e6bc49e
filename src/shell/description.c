/* Describes the picture by its points, lines and signs, and says how to move things in it by keys.
 *
 * It tells what a sighted student could read from the picture, and no more. What the scene gives,
 * such as a vertex or a line, always comes with its coordinates. What is worked out, such as a
 * sign, comes only while the picture shows it: when the answers are in view, or when a lesson's
 * page has a sketch of it. A crossing is told by its edge alone, since where it lies may be the
 * question. */
#include "shell/description.h"

#include "course/study.h"
#include "exhibits/table.h"
#include "explain/screen.h"
#include "number/print.h"
#include "scene/window.h"

#include <string.h>

/* Nobody would listen to more. */
enum { MOST_SHAPES = 8, MOST_POINTS = MOST_BADGES };

typedef struct {
    const Display *display;
    const Scene *scene;
    Arena *arena;
    Blocks *out;
} Description;

/* ---- Words for points and signs ---- */

static const char *sign_word(int sign) {
    return sign > 0 ? "positive" : sign < 0 ? "negative" : "zero";
}

static Phrase signed_text(Number number) {
    return number_text(number, PRINT_SIGNED, NULL);
}

static Phrase place_text(Vector point, bool has_z) {
    return vector_text(point, has_z, PRINT_GIVEN, NULL);
}

static Phrase point_name(const Shape *shape, size_t vertex) {
    return (shape->written.keyword == KEYWORD_TRIANGLE ? corner_name : vertex_name)(shape, vertex);
}

/* Starts the next item of a list that follows a colon. */
static void add_comma(Buffer *list) {
    buffer_add(list, list->length ? ", " : "");
}

/* "Opening: the list." It frees the list, and says nothing if that is empty. */
static void say_list(const Description *to, const char *opening, Buffer *list) {
    if (list->length)
        add_sentence(to->out, "%s: %s.", opening, buffer_text(list));
    buffer_free(list);
}

/* ---- What the scene gives ---- */

static void describe_shape(const Description *to, size_t index) {
    const Shape *shape = to->scene->shapes[index];
    Buffer points = {0};
    for (size_t i = 0; i < shape->count && i < MOST_POINTS; i++) {
        add_comma(&points);
        buffer_format(&points, "%s %s", point_name(shape, i).text,
                      place_text(shape->points[i], !shape->is_2d).text);
    }
    if (shape->count > MOST_POINTS)
        buffer_format(&points, ", and %zu more", shape->count - MOST_POINTS);
    const bool is_in_focus = to->scene->shape_count > 1 && to->display->setup.focus == index + 1;
    const Phrase opening =
        phrase_of("Shape %zu%s is a %s", index + 1, is_in_focus ? ", in focus," : "",
                  shape->written.keyword == KEYWORD_TRIANGLE ? "triangle" : "polygon");
    say_list(to, opening.text, &points);
}

/* The one in focus comes first, so that it is never left out. */
static void describe_shapes(const Description *to) {
    const View *view = display_view(to->display);
    const size_t focus = to->display->setup.focus;
    size_t count = 0;
    if (focus) {
        describe_shape(to, focus - 1);
        count++;
    }
    for (size_t i = 0; i < to->scene->shape_count; i++)
        if (i + 1 != focus && view_shows(view, to->scene, to->scene->shapes[i]) &&
            ++count <= MOST_SHAPES)
            describe_shape(to, i);
    if (count > MOST_SHAPES)
        add_sentence(to->out, "Only %d of the %zu shapes are described.", MOST_SHAPES, count);
}

/* A plane that is given by points has an N to be worked out, so only the points are told. */
static void describe_plane(const Description *to, size_t index) {
    const HalfSpace *plane = &to->scene->half_spaces[index];
    const Phrase name = to->scene->half_space_count > 1
                            ? phrase_of(" %s", line_name(to->scene, index).text)
                            : (Phrase){""};
    if (plane->given == GIVEN_BY_POINTS)
        add_sentence(to->out, "The plane%s goes through %s, %s and %s.", name.text,
                     place_text(plane->p, true).text, place_text(plane->q, true).text,
                     place_text(plane->r, true).text);
    else
        add_sentence(to->out, "The plane%s has N = %s and c = %s.", name.text,
                     place_text(plane->plane.normal, true).text,
                     number_text(plane->plane.constant, PRINT_GIVEN, NULL).text);
}

static void describe_frustum(const Description *to) {
    if (!scene_has_frustum(to->scene))
        return;
    Buffer numbers = {0};
    for (int i = 0; i < FRUSTUM_SIDES; i++) {
        add_comma(&numbers);
        buffer_format(
            &numbers, "%s %s", FRUSTUM_NAMES[(i + 2) % FRUSTUM_SIDES],
            number_text(frustum_number(scene_frustum(to->scene), i), PRINT_GIVEN, NULL).text);
    }
    say_list(to, "The eye is at the origin and looks down −z, through a frustum", &numbers);
    const hp_vec3 size = vector_nearest(screen_size(&to->display->setup));
    add_sentence(to->out, "Its screen has %.0f by %.0f pixels.", size.x, size.y);
}

static void describe_lines(const Description *to) {
    const size_t count = to->scene->half_space_count;
    const View *view = display_view(to->display);
    if (view->open_frustum)
        describe_frustum(to);
    if (!view_has_lines(view))
        return;
    for (size_t i = 0; i < count; i++) {
        const HalfSpace *line = &to->scene->half_spaces[i];
        if (!half_space_is_line(line))
            describe_plane(to, i);
        else
            add_sentence(to->out, "%s runs from Q %s through R %s.",
                         count > 1 || *line->name.text
                             ? phrase_of("The line %s", line_name(to->scene, i).text).text
                             : "The line",
                         place_text(line->q, false).text, place_text(line->r, false).text);
    }
    if (scene_is_line(to->scene, 0) && view->is_spatial)
        add_sentence(to->out, half_space_is_line(
                                  view_cutter(to->arena, view, to->scene, &to->display->setup))
                                  ? "The plane stands upright on the first line."
                                  : "The plane is tilted about the first line.");
}

static bool has_probe(const Display *display) {
    return scene_is_guided(&display->scene)
               ? display->scene.probe && !display_view(display)->open_frustum
               : display->probe && view_shows_probe(display_view(display), &display->scene);
}

static void describe_probe(const Description *to) {
    const Vector p = probe_in_space(to->display);
    if (has_probe(to->display))
        add_sentence(to->out, "P is at %s.", place_text(p, number_sign(p.z) != 0).text);
}

/* ---- What is worked out ---- */

static void say_edge_signs(const Description *to, const Shape *triangle) {
    const hp_location location =
        triangle_locate(triangle->points, probe_on_floor(to->display), NULL);
    add_sentence(to->out, "%s",
                 with_corner_names(
                     triangle, phrase_of("The edges' signs for P: AB %s, BC %s, CA %s.",
                                         sign_word(location.signs[0]), sign_word(location.signs[1]),
                                         sign_word(location.signs[2]))
                                   .text)
                     .text);
}

static void say_vertex_signs(const Description *to, const SplitFacts *facts) {
    Buffer signs = {0};
    for (size_t i = 0; i < facts->shape->count; i++) {
        add_comma(&signs);
        buffer_format(&signs, "%s %s", vertex_name(facts->shape, i).text,
                      sign_word(facts->signs[i]));
    }
    say_list(to, "The vertices' signs", &signs);
}

static void say_crossing(const Description *to, const SplitFacts *facts, const Crossing *crossing) {
    add_sentence(to->out, "The crossing %s is on the edge from %s to %s.",
                 crossing_name(crossing).text, vertex_name(facts->shape, crossing->edge).text,
                 vertex_name(facts->shape, crossing->edge + 1).text);
}

static void say_crossings(const Description *to, const SplitFacts *facts) {
    for (size_t i = 0; i < facts->crossing_count; i++)
        say_crossing(to, facts, &facts->crossings[i]);
}

static void say_height(const Description *to, const SplitFacts *facts, size_t vertex) {
    vertex %= facts->shape->count;
    add_sentence(to->out, "The height of %s is h%zu = %s.", vertex_name(facts->shape, vertex).text,
                 vertex, signed_text(split_height(to->arena, facts, vertex)).text);
}

/* The signs of the shape in focus, as an exhibit's own picture shows them when it is finished. */
static void describe_answers(const Description *to) {
    const Display *display = to->display;
    const Exhibit *exhibit = display_exhibit(display);
    const Shape *shape = focused_shape(display);
    if (!shape || shape->count > MOST_POINTS || display->setup.hidden || display->step ||
        question_is_open(display))
        return;
    const HalfSpace *cutter = view_cutter(to->arena, exhibit->view, to->scene, &display->setup);
    if (exhibit_is_for_triangles(exhibit)) {
        if (has_probe(display) && scene_tests_on_floor(to->scene, shape))
            say_edge_signs(to, shape);
    } else if (cutter && exhibit->uses_lines && !exhibit->uses_all_lines) {
        const SplitFacts facts = split_facts(to->arena, shape, cutter);
        say_vertex_signs(to, &facts);
        say_crossings(to, &facts);
    }
}

/* ---- A page's sketches ----
 * Each function says what the sketch of that word shows. The sketch's `lacks` has been asked, so
 * the scene has whatever the sketch is about. */

static const Shape *triangle_of(const Description *to) {
    return scene_subject(to->scene, KEYWORD_TRIANGLE);
}

static SplitFacts split_of(const Description *to) {
    return split_facts(to->arena, scene_subject(to->scene, KEYWORD_POLYGON),
                       scene_cutter(to->scene));
}

/* Of a sketch whose first argument is an arrow or an edge, such as "QR". */
static const char *arrow_of(const Layer *layer) {
    return layer->sketch->term.arguments[0].words[(size_t)layer->values[0]];
}

/* The cross product of that edge with the arrow from its start to a point. */
static Number cross_with(const Description *to, const Layer *layer, Vector point) {
    const char *edge = arrow_of(layer);
    if (edge[0] == 'Q')
        return cross_product(to->arena, scene_cutter(to->scene)->q, scene_cutter(to->scene)->r,
                             point);
    const Vector *corners = triangle_of(to)->points;
    return cross_product(to->arena, corners[edge[0] - 'A'], corners[edge[1] - 'A'], point);
}

static void sketch_arrow(const Description *to, const Layer *layer) {
    add_sentence(to->out, "An arrow goes from %c to %c.", arrow_of(layer)[0], arrow_of(layer)[1]);
}

static void sketch_area(const Description *to, const Layer *layer) {
    add_sentence(to->out, "The parallelogram of the arrows %s and %cP has the area %s.",
                 arrow_of(layer), arrow_of(layer)[0],
                 signed_text(cross_with(to, layer, probe_on_floor(to->display))).text)
        ->id = "area";
}

static void sketch_sides(const Description *to, const Layer *layer) {
    add_sentence(to->out, "The left of %s is positive, and its right is negative.",
                 arrow_of(layer));
}

static void sketch_sign(const Description *to, const Layer *layer) {
    add_sentence(to->out, "The sign of the edge %s for P is %s.", arrow_of(layer),
                 sign_word(number_sign(cross_with(to, layer, probe_on_floor(to->display)))));
}

static void sketch_signs(const Description *to, const Layer *layer) {
    (void)layer;
    say_edge_signs(to, triangle_of(to));
}

static void sketch_parts(const Description *to, const Layer *layer) {
    (void)layer;
    const TriangleFacts facts =
        triangle_facts(to->arena, triangle_of(to)->points, scene_probe(to->scene), false);
    add_sentence(
        to->out,
        "P makes a part with each edge, marked with its cross product: AB %s, BC %s, CA %s.",
        signed_text(facts.crosses[0]).text, signed_text(facts.crosses[1]).text,
        signed_text(facts.crosses[2]).text);
}

static void sketch_row(const Description *to, const Layer *layer) {
    Buffer values = {0};
    for (int i = (int)layer->values[1]; i <= (int)layer->values[2]; i++) {
        const Vector pixel =
            vector_add(to->arena, probe_on_floor(to->display), vector_whole(i, 0, 0));
        add_comma(&values);
        buffer_add(&values, signed_text(cross_with(to, layer, pixel)).text);
    }
    say_list(to, "The values of the pixels in P's row, from the left", &values);
}

static void sketch_badges(const Description *to, const Layer *layer) {
    (void)layer;
    const SplitFacts facts = split_of(to);
    say_vertex_signs(to, &facts);
}

static void sketch_crossings(const Description *to, const Layer *layer) {
    (void)layer;
    const SplitFacts facts = split_of(to);
    say_crossings(to, &facts);
}

static void sketch_height(const Description *to, const Layer *layer) {
    const SplitFacts facts = split_of(to);
    say_height(to, &facts, (size_t)layer->values[0]);
}

/* Its argument is an edge's first vertex, or -1 and -2 for the edges of X0 and X1. */
static void sketch_similar(const Description *to, const Layer *layer) {
    const SplitFacts facts = split_of(to);
    for (const Crossing *x = facts.crossings; x < facts.crossings + facts.crossing_count; x++)
        if (layer->values[0] == (double)x->edge || layer->values[0] == -1 - (double)x->number) {
            say_crossing(to, &facts, x);
            say_height(to, &facts, x->edge);
            say_height(to, &facts, x->edge + 1);
            add_sentence(to->out,
                         "Each end of that edge makes a shaded right triangle with the line and "
                         "the crossing. The edge's first part is marked t, and its second 1 − t.");
        }
}

static void sketch_piece(const Description *to, const Layer *layer) {
    const SplitFacts facts = split_of(to);
    if ((layer->values[0] < 0 ? facts.pieces.negative : facts.pieces.positive).count)
        add_sentence(to->out, "The %s piece is shaded.",
                     layer->values[0] < 0 ? "negative" : "positive");
}

static void say_corners(const Description *to, const char *opening, Outline outline) {
    Buffer corners = {0};
    for (size_t i = 0; i < outline.count && i < MOST_POINTS; i++) {
        add_comma(&corners);
        buffer_add(&corners, vector_text(outline.points[i].at, false, PRINT_PLAIN, NULL).text);
    }
    buffer_add(&corners, outline.count > MOST_POINTS ? ", and more" : "");
    say_list(to, opening, &corners);
}

static ClipFacts clip_of(const Description *to, size_t line_count, bool with_cells) {
    return clip_facts(to->arena, scene_subject(to->scene, KEYWORD_POLYGON), to->scene, line_count,
                      with_cells);
}

static void sketch_kept(const Description *to, const Layer *layer) {
    const size_t line = (size_t)layer->values[0];
    say_corners(to, phrase_of("The corners that are left after L%zu", line).text,
                clip_of(to, line, false).clipped);
}

static void sketch_cells(const Description *to, const Layer *layer) {
    (void)layer;
    const Tree *tree = clip_of(to, scene_line_count(to->scene), true).tree;
    for (size_t i = 0; i < tree->cell_count; i++)
        say_corners(to, phrase_of("The corners of cell %c", (char)('a' + i)).text,
                    tree->cells[i].outline);
}

/* The other sketches only stress or label what is described anyway. */
static const struct {
    const char *word;
    void (*describe)(const Description *to, const Layer *layer);
} SKETCHES[] = {
    {"arrow", sketch_arrow},   {"area", sketch_area},       {"sides", sketch_sides},
    {"sign", sketch_sign},     {"signs", sketch_signs},     {"parts", sketch_parts},
    {"row", sketch_row},       {"badges", sketch_badges},   {"crossings", sketch_crossings},
    {"height", sketch_height}, {"similar", sketch_similar}, {"piece", sketch_piece},
    {"kept", sketch_kept},     {"cells", sketch_cells}};

static void describe_sketches(const Description *to) {
    const Page *page = display_page(to->display);
    for (const Layer *layer = page->layers; layer < page->layers + page->layer_count; layer++) {
        if (!layer_is_shown(to->display, layer))
            continue;
        for (size_t i = 0; i < COUNT_OF(SKETCHES); i++)
            if (!strcmp(SKETCHES[i].word, layer->sketch->term.word))
                SKETCHES[i].describe(to, layer);
    }
}

/* ---- Moving things without a pointer ---- */

/* "" for one that keys cannot select. */
static Phrase handle_name(const Scene *scene, Handle handle) {
    const Phrase of_line = scene->half_space_count > 1
                               ? phrase_of(" of %s", line_object(scene, handle.index).text)
                               : (Phrase){""};
    const Phrase of_shape =
        scene->shape_count > 1 ? phrase_of(" of shape %zu", handle.index + 1) : (Phrase){""};
    switch (handle.kind) {
    case HANDLE_PROBE: return (Phrase){"P"};
    case HANDLE_LINE:
        return *of_line.text ? phrase_of("the line %s", line_name(scene, handle.index).text)
                             : (Phrase){"the line"};
    case HANDLE_Q: return phrase_of("Q%s", of_line.text);
    case HANDLE_R: return phrase_of("R%s", of_line.text);
    case HANDLE_PLANE:
        return *of_line.text ? phrase_of("the plane %s", line_name(scene, handle.index).text)
                             : (Phrase){"the plane"};
    case HANDLE_NORMAL:
        return *of_line.text ? phrase_of("N%s", of_line.text) : (Phrase){"the plane's N"};
    case HANDLE_GRIP: return phrase_of("shape %zu", handle.index + 1);
    case HANDLE_CORNER:
        return phrase_of("%s%s", point_name(scene->shapes[handle.index], handle.vertex).text,
                         of_shape.text);
    default: return (Phrase){""};
    }
}

/* A point's place is told too, so that it is heard after each move. */
static void describe_selection(const Description *to, const char *name) {
    const Handle handle = to->display->selected;
    const Vector p = probe_in_space(to->display);
    const Vector *at = handle.kind == HANDLE_PROBE ? &p
                       : handle.kind == HANDLE_CORNER
                           ? &to->scene->shapes[handle.index]->points[handle.vertex]
                       : handle.kind == HANDLE_R   ? &to->scene->half_spaces[handle.index].r
                       : handle_is_on_line(handle) ? &to->scene->half_spaces[handle.index].q
                                                   : NULL;
    Block *sentence = at ? add_sentence(to->out, "Selected: %s, at %s.", name,
                                        place_text(*at, number_sign(at->z) != 0).text)
                         : add_sentence(to->out, "Selected: %s.", name);
    sentence->id = "selection";
}

/* On a lesson's page, the frame has handles only for what may be dragged. */
static void describe_moving(const Description *to, const Shell *shell, const Frame *frame) {
    Buffer names = {0};
    for (size_t i = 0; scene_is_guided(to->scene) && i < frame->handle_count && i < MOST_POINTS;
         i++) {
        const Phrase name = handle_name(to->scene, frame->handles[i].handle);
        if (*name.text) {
            add_comma(&names);
            buffer_add(&names, name.text);
        }
    }
    if (!shell_allows(shell, "select-next") || (scene_is_guided(to->scene) && !names.length)) {
        buffer_free(&names);
        return;
    }
    say_list(to, "You can move", &names);
    add_sentence(to->out,
                 "To move something, press Select next until it is selected, and then type "
                 "its place. With the focus on the picture, Tab selects and the arrows move.");
    const Phrase name = handle_name(to->scene, to->display->selected);
    if (*name.text)
        describe_selection(to, name.text);
    const Phrase typing = phrase_of("Type the place of %s", name.text);
    const Button buttons[] = {{"Select next", .action = {.command = "select-next"}},
                              {typing.text, .action = {.command = "type"}}};
    add_buttons(to->out, buttons, *name.text && shell_allows(shell, "type") ? 2 : 1);
}

void picture_describe(const Shell *shell, const Display *display, Frame *frame) {
    Blocks *region = &frame->blocks[REGION_PICTURE];
    if (blocks_find(region, "description"))
        return;
    const Description to = {display, &display->scene, &frame->arena,
                            add_card(region, "description")};
    add_sentence(to.out, "The %s view, with y pointing %s.", display_view(display)->label,
                 display_view(display)->open_frustum ? "up"
                 : display_view(display)->is_spatial ? "along the floor"
                 : display->setup.y_down             ? "down"
                                                     : "up");
    describe_shapes(&to);
    describe_lines(&to);
    describe_probe(&to);
    if (display_exhibit(display)->describe)
        display_exhibit(display)->describe(display, to.arena, to.out);
    if (study_shows_sketch(display))
        describe_sketches(&to);
    else
        describe_answers(&to);
    describe_moving(&to, shell, frame);
}
