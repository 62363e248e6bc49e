/* The document: shapes, half-spaces, and at most one probe, all in exact numbers.
 *
 * Undo keeps whole scenes, so a copy must be cheap. Shapes and notes never change once they are
 * made, and copies share them by counting references. {0} is the empty scene. Every number in a
 * scene can be written to a file: see number_can_be_saved. */
#ifndef SCENE_SCENE_H
#define SCENE_SCENE_H

#include "base/text.h"
#include "scene/half_space.h"
#include "scene/lesson.h"
#include "scene/shape.h"

enum { SCENE_POINT_LIMIT = 100000, HALF_SPACE_LIMIT = 16, SCENE_BYTE_LIMIT = 16 << 20 };

/* ---- Claims ---- */

typedef enum { CLAIM_INSIDE, CLAIM_OUTSIDE, CLAIM_POSITIVE, CLAIM_NEGATIVE, CLAIM_KINDS } ClaimKind;

/* The word for each kind in a file. The list ends with NULL. */
extern const char *const CLAIM_WORDS[];

/* What a user's program answered for this scene, as `--check` writes it down.
 *
 * A claim remembers the shapes that the program was given, and counts only while the scene still
 * has them. So an edit hides it and Undo brings it back, though neither knows about claims. */
typedef struct {
    bool is_made[CLAIM_KINDS];
    Shape *triangle; /* the input of a claim that P is inside or outside */
    Shape *probe;
    Shape *polygon;             /* the input of a claim about pieces */
    Shape *line;                /* Q and R */
    Shape *positive, *negative; /* the claimed pieces, convex or not, or NULL if empty */
} Claim;

static inline const Shape *claim_piece(const Claim *claim, ClaimKind kind) {
    return kind == CLAIM_POSITIVE ? claim->positive : claim->negative;
}

/* ---- Notes ---- */

typedef enum {
    SLOT_VERSION,
    SLOT_VIEW,
    SLOT_OPTION,
    SLOT_SHAPE,
    SLOT_CUTTER,
    SLOT_PROBE,
    SLOT_VALUES,
    SLOT_CLAIM
} SlotKind;

typedef struct {
    SlotKind kind;
    const char *option; /* its word, for SLOT_OPTION and SLOT_CLAIM */
    size_t line;        /* in the file; a shape remembers it too */
    size_t offset;      /* in the kept text */
    size_t length;      /* of a page's own statement, which is kept as text and is no gap */
    bool has_comment;   /* the kept text goes on with the statement's trailing comment */
} Slot;

/* The parts of a file that are never edited: its title, lesson and comments.
 *
 * To keep comments in their places, the notes hold the file's text with a gap, called a slot, where
 * each editable statement stood. Saving fills the slots from the scene as it is then. */
typedef struct {
    size_t references;
    Buffer title;
    Lesson lesson;
    bool is_guessed; /* some of its geometry had no keyword, so the user is told what was read */
    bool has_shortened_name, has_unused_name; /* which the user is told too */
    Buffer kept;                              /* the text around the slots */
    Slot *slots;
    size_t slot_count, slot_capacity;
} Notes;

/* With one reference. */
Notes *notes_new(void);
/* The line of the first slot with the same kind and option, or 0. The notes may be NULL. */
size_t notes_line_of(const Notes *notes, Slot slot);

/* ---- The scene ---- */

typedef struct Scene {
    Shape **shapes; /* in file order; change one only through scene/edit.h */
    size_t shape_count, shape_capacity;
    /* Lines and planes, in the order in which they clip. Each is valid. */
    HalfSpace half_spaces[HALF_SPACE_LIMIT];
    size_t half_space_count;
    Arena digits; /* of the half-spaces' long numbers, which last until the scene is freed */
    Shape *probe; /* one point, or NULL */
    Claim claim;
    Setup setup;
    Notes *notes;
} Scene;

/* The scene takes over the reference. */
void scene_append(Scene *scene, Shape *shape);
/* Stores a copy. An index of half_space_count appends it. */
void scene_set_half_space(Scene *scene, size_t index, const HalfSpace *half_space);
Scene scene_copy(const Scene *scene);
void scene_free(Scene *scene);

/* Compares the shapes, the half-spaces and the probe. */
bool scene_same_geometry(const Scene *a, const Scene *b);

/* "" when there is none. */
const char *scene_title(const Scene *scene);
/* NULL when the scene has no page, text, task, explanation or goal. */
const Lesson *scene_lesson(const Scene *scene);
bool scene_is_guided(const Scene *scene);

/* The number, from 1, of the first shape that is written with the keyword, or 0. */
size_t scene_first_written(const Scene *scene, ShapeKeyword keyword);
/* The points of all its shapes, which SCENE_POINT_LIMIT limits. */
size_t scene_point_count(const Scene *scene);

/* The half-space that shapes are split by, which is the first, or NULL if there is none. */
static inline const HalfSpace *scene_cutter(const Scene *scene) {
    return scene->half_space_count ? scene->half_spaces : NULL;
}

static inline bool scene_is_line(const Scene *scene, size_t index) {
    return index < scene->half_space_count && half_space_is_line(&scene->half_spaces[index]);
}

bool scene_has_plane(const Scene *scene);

/* For what works only in 2D, so it is 0 if there is a plane among them. */
static inline size_t scene_line_count(const Scene *scene) {
    return scene_has_plane(scene) ? 0 : scene->half_space_count;
}

/* "line", or "plane" if there is any. */
static inline const char *scene_cutter_word(const Scene *scene) {
    return scene_has_plane(scene) ? "plane" : "line";
}

/* The planes of the first `count` half-spaces, as an array for the algorithms. */
const Plane *scene_planes(Arena *arena, const Scene *scene, size_t count);

/* The origin, if there is no probe. */
static inline Vector scene_probe(const Scene *scene) {
    return scene->probe ? scene->probe->points[0] : (Vector){0};
}

/* Whether it has a plane or a point off the floor, which a view from above cannot show. */
bool scene_is_spatial(const Scene *scene);
/* A triangle is tested in space if it or P is off the floor, and otherwise on the floor. Both are
 * false for a shape that is no triangle. */
bool scene_tests_in_space(const Scene *scene, const Shape *shape);
bool scene_tests_on_floor(const Scene *scene, const Shape *shape);
bool scene_has_triangle_in_space(const Scene *scene);

/* Records the first triangle and the probe, or the first polygon and line, as the claim's input. */
void scene_record_claim_input(Scene *scene);
/* Whether that claim was made, and the scene still has its input. */
bool scene_has_claim(const Scene *scene, ClaimKind kind);

/* ---- A lesson's pages ---- */

/* A change is a small scene that holds a page's own statements. Its first triangle replaces the
 * scene's first, its second the second, and likewise for polygons, lines and the probe. Any that
 * are left over are added. The change's setup replaces the scene's. */
void scene_apply_change(Scene *scene, const Scene *change);
/* A copy of the lesson's scene, as that page begins. */
Scene page_scene(const Scene *scene, size_t page);
/* The shape that a page is about: the one in focus, or else the first of its kind. May be NULL. */
const Shape *scene_subject(const Scene *scene, ShapeKeyword keyword);
/* Whether every x and y is a whole number. */
bool scene_is_whole(const Scene *scene);

#endif
