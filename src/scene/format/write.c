/* Fills the slots of the file's frame (see notes.h) with the scene as it is now. */
#include "scene/format/format.h"

#include "scene/format/decimal.h"
#include "scene/format/notes.h"
#include "scene/words.h"

void scene_write_point(hp_vec3 point, bool spatial, Buffer *text) {
    buffer_add(text, "(");
    decimal_write(point.x, text);
    buffer_add(text, ", ");
    decimal_write(point.y, text);
    if (spatial) {
        buffer_add(text, ", ");
        decimal_write(point.z, text);
    }
    buffer_add(text, ")");
}

static void write_points(const hp_vec3 *points, size_t count, bool spatial, Buffer *text) {
    for (size_t i = 0; i < count; i++) {
        buffer_add(text, i ? " " : "");
        scene_write_point(points[i], spatial, text);
    }
}

void scene_write_plane(const hp_plane *plane, Buffer *text) {
    if (plane->form == HP_PLANE_POINTS) {
        write_points(plane->points, 3, true, text);
    } else {
        scene_write_point(plane->normal, true, text);
        buffer_add(text, " ");
        decimal_write(plane->constant, text);
    }
}

static void write_cutter(Cutter cutter, Buffer *text) {
    if (cutter.kind == CUTTER_LINE) {
        const hp_vec3 ends[] = {point_on_floor(cutter.line.q), point_on_floor(cutter.line.r)};
        buffer_add(text, "line ");
        write_points(ends, 2, false, text);
    } else {
        buffer_add(text, "plane ");
        scene_write_plane(&cutter.plane, text);
    }
}

/* Whether the scene differs from what a file without this statement would give. */
static bool is_needed(const Scene *scene, SlotKind kind) {
    const Setup *setup = &scene->setup;
    switch (kind) {
    case SLOT_VIEW: return setup->view != VIEW_BOARD;
    case SLOT_TOPIC: return setup->topic != TOPIC_SIGNS;
    case SLOT_RULE: return setup->rule != RULE_CLASSIC;
    case SLOT_PINNED: return setup->pinned;
    case SLOT_Y_DOWN: return setup->y_down;
    case SLOT_HIDDEN: return setup->hidden;
    case SLOT_FLOAT: return setup->in_floats;
    case SLOT_EPSILON: return setup->epsilon > 0;
    case SLOT_TILT: return setup->tilt > 0;
    case SLOT_FOCUS: return setup->focus > 0 && setup->focus <= scene->shape_count;
    case SLOT_VIEWPOINT: return setup->has_viewpoint;
    case SLOT_FRAME: return setup->has_frame;
    case SLOT_CUTTER: return scene_cutter(scene).kind != CUTTER_NONE;
    case SLOT_PROBE: return scene->has_probe;
    default: return true;
    }
}

static void write_option(const Setup *setup, SlotKind kind, Buffer *text) {
    buffer_format(text, "option %s", OPTION_WORDS[kind - SLOT_TOPIC]);
    switch (kind) {
    case SLOT_TOPIC: buffer_format(text, " %s", TOPIC_WORDS[setup->topic]); break;
    case SLOT_RULE: buffer_format(text, " %s", RULE_WORDS[setup->rule]); break;
    case SLOT_TILT: buffer_format(text, " %d", setup->tilt); break;
    case SLOT_VIEWPOINT: buffer_format(text, " %d %d", setup->yaw, setup->pitch); break;
    case SLOT_FOCUS: buffer_format(text, " %zu", setup->focus); break;
    case SLOT_FRAME:
        buffer_add(text, " ");
        write_points((hp_vec3[]){point_on_floor(setup->frame[0]), point_on_floor(setup->frame[1])},
                     2, false, text);
        break;
    case SLOT_EPSILON:
        buffer_add(text, " ");
        decimal_write(setup->epsilon, text);
        break;
    default: break;
    }
}

static void write_statement(const Scene *scene, SlotKind kind, Buffer *text) {
    switch (kind) {
    case SLOT_VERSION: buffer_format(text, "halfplane %d", FORMAT_VERSION); break;
    case SLOT_VIEW: buffer_format(text, "view %s", VIEW_WORDS[scene->setup.view]); break;
    case SLOT_CUTTER: write_cutter(scene_cutter(scene), text); break;
    case SLOT_PROBE:
        buffer_add(text, "probe ");
        scene_write_point(point_on_floor(scene->probe), false, text);
        break;
    default: write_option(&scene->setup, kind, text);
    }
}

static void write_shape(const Shape *shape, Buffer *text) {
    buffer_add(text, shape->kind == SHAPE_TRIANGLE ? "triangle " : "polygon ");
    write_points(shape->points, shape->count, shape->spatial, text);
}

typedef struct {
    const Scene *scene;
    Buffer *text;
    size_t next_shape;
} Writer;

/* Writes the slot's statements, if it still has any, but does not end the last one's line. A
 * shape's slot takes whatever came from its line: the shape, or the pieces it was cut into. */
static bool fill_slot(Writer *writer, const Slot *slot) {
    const Scene *scene = writer->scene;
    if (slot->kind != SLOT_SHAPE) {
        if (is_needed(scene, slot->kind))
            write_statement(scene, slot->kind, writer->text);
        return is_needed(scene, slot->kind);
    }
    const size_t first = writer->next_shape;
    for (; writer->next_shape < scene->shape_count; writer->next_shape++) {
        const Shape *shape = scene->shapes[writer->next_shape];
        if (shape->line != slot->line)
            break;
        buffer_add(writer->text, writer->next_shape > first ? "\n" : "");
        write_shape(shape, writer->text);
    }
    return writer->next_shape > first;
}

/* For what the file did not have. */
static void write_without_slot(Writer *writer, SlotKind kind) {
    const Scene *scene = writer->scene;
    if (kind == SLOT_SHAPE) {
        for (; writer->next_shape < scene->shape_count; writer->next_shape++) {
            write_shape(scene->shapes[writer->next_shape], writer->text);
            buffer_add(writer->text, "\n");
        }
    } else if (is_needed(scene, kind) && !(scene->notes && scene->notes->last_line[kind])) {
        write_statement(scene, kind, writer->text);
        buffer_add(writer->text, "\n");
    }
}

static void write_frame(Writer *writer, const Notes *notes) {
    const char *frame = buffer_text(&notes->frame);
    size_t done = 0;
    for (size_t i = 0; i < notes->slot_count; i++) {
        const Slot *slot = &notes->slots[i];
        buffer_append(writer->text, frame + done, slot->offset - done);
        done = slot->offset;
        if (fill_slot(writer, slot))
            buffer_add(writer->text, slot->has_comment ? " " : "\n");
    }
    buffer_add(writer->text, frame + done);
}

void scene_write(const Scene *scene, Buffer *text) {
    Writer writer = {scene, text, 0};
    write_without_slot(&writer, SLOT_VERSION);
    if (scene->notes)
        write_frame(&writer, scene->notes);
    for (SlotKind kind = SLOT_VIEW; kind < SLOT_KINDS; kind++)
        write_without_slot(&writer, kind);
}
