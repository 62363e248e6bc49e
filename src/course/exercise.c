/* Makes an exercise from a seed. The seed first chooses a situation, such as P on an edge. Then
 * scenes are made at random until one shows that well. All the arithmetic is in integers. */
#include "course/exercise.h"

#include "base/dice.h"
#include "base/memory.h"
#include "exhibits/table.h"
#include "scene/format/read.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    REACH = 5, /* of a corner's coordinates; P, Q and R may lie one further out */
    MOST_CORNERS = 6,
    LARGEST_DENOMINATOR = 4,
    TRIES_PER_SHAPE = 300
};

const ExerciseText EXERCISE_TEXTS[] = {
    {"triangle", "Triangle", "Work out the cross products for AB, BC and CA, and say where P is."},
    {"split", "Split",
     "Work out the height of each vertex, any cut points, and the piece on each side of the line."},
    {"weights", "Weights", "Work out P's weights for A, B and C, and the value of u at P."},
    {"clip", "Clipping",
     "Clip the triangle to the window. Give each corner that is left, in order, and the area."},
    {"near", "Near plane",
     "Clip the triangle to the near plane. Give each corner that is left, in order."}};

typedef struct {
    int x, y;
} Spot;

typedef struct {
    int count;
    Spot corners[MOST_CORNERS];
} Loop;

typedef enum {
    UNFIT,
    INSIDE,
    OUTSIDE,
    ON_EDGE,
    ON_VERTEX,
    ON_EXTENSION,
    PLAIN_CUT,
    CLOSING_EDGE,
    THROUGH_VERTEX,
    TOUCHES_VERTEX,
    ALONG_EDGE,
    MISS
} Situation;

/* A situation is listed as many times as it should come up in twelve exercises. */
static const Situation TRIANGLE_SITUATIONS[] = {INSIDE,  INSIDE,       INSIDE,       INSIDE,
                                                OUTSIDE, OUTSIDE,      OUTSIDE,      ON_EDGE,
                                                ON_EDGE, ON_EXTENSION, ON_EXTENSION, ON_VERTEX};
static const Situation SPLIT_SITUATIONS[] = {
    PLAIN_CUT,    PLAIN_CUT,      PLAIN_CUT,      PLAIN_CUT,      CLOSING_EDGE, CLOSING_EDGE,
    CLOSING_EDGE, THROUGH_VERTEX, THROUGH_VERTEX, TOUCHES_VERTEX, ALONG_EDGE,   MISS};

static int cross(Spot a, Spot b, Spot p) {
    return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
}

static int distance_squared(Spot a, Spot b) {
    return (b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y);
}

static Spot corner(const Loop *loop, int i) {
    return loop->corners[i % loop->count];
}

static Spot random_spot(Dice *dice, int reach) {
    const int x = dice_roll(dice, -reach, reach);
    return (Spot){x, dice_roll(dice, -reach, reach)};
}

/* Convex, with no short edge, no corner that is nearly straight, and no thin waist. */
static bool is_well_shaped(const Loop *loop, int winding) {
    for (int i = 0; i < loop->count; i++) {
        const Spot a = corner(loop, i), b = corner(loop, i + 1);
        const int length_squared = distance_squared(a, b);
        int deepest = 0;
        for (int k = 2; k < loop->count; k++) {
            const int height = winding * cross(a, b, corner(loop, i + k));
            if (height <= 0 || height * height < 2 * length_squared)
                return false;
            deepest = height > deepest ? height : deepest;
        }
        if (length_squared < 8 || deepest * deepest < 30 * length_squared)
            return false;
    }
    return true;
}

/* Points seldom come in a convex order, so they are sorted by their direction from the first. */
static Loop random_loop(Dice *dice, int count) {
    Loop loop = {.count = count};
    Spot *spots = loop.corners;
    const int winding = dice_roll(dice, 0, 1) ? 1 : -1;
    do
        for (int i = 0; i < count; i++) {
            const Spot spot = random_spot(dice, REACH);
            int place = i;
            for (; place > 1 && winding * cross(spots[0], spots[place - 1], spot) < 0; place--)
                spots[place] = spots[place - 1];
            spots[place] = spot;
        }
    while (!is_well_shaped(&loop, winding));
    return loop;
}

/* A point far outside is unfit, since the student would need no arithmetic to place it. */
static Situation situation_of_point(const Loop *triangle, Spot p) {
    const int whole = cross(corner(triangle, 0), corner(triangle, 1), corner(triangle, 2));
    int zeros = 0, against = 0;
    for (int i = 0; i < 3; i++) {
        const int part = cross(corner(triangle, i), corner(triangle, i + 1), p);
        if (part * whole < 0 && 2 * abs(part) > abs(whole))
            return UNFIT;
        zeros += part == 0;
        against += part * whole < 0;
    }
    if (against)
        return zeros ? ON_EXTENSION : OUTSIDE;
    return zeros == 0 ? INSIDE : zeros == 1 ? ON_EDGE : ON_VERTEX;
}

/* Whether t = ha / (ha - hb) is in halves, thirds or quarters. The cut point then is too. */
static bool is_tidy(int ha, int hb) {
    for (int denominator = 2; denominator <= LARGEST_DENOMINATOR; denominator++)
        if (ha != hb && denominator * ha % (ha - hb) == 0)
            return true;
    return false;
}

/* Q and R need room for their labels, and must not give a cut point away. */
static bool is_clear_of(const Loop *polygon, Spot p) {
    for (int i = 0; i < polygon->count; i++) {
        const Spot a = corner(polygon, i), b = corner(polygon, i + 1);
        const bool is_between =
            distance_squared(a, p) + distance_squared(p, b) < distance_squared(a, b);
        if (distance_squared(a, p) < 2 || (is_between && cross(a, b, p) == 0))
            return false;
    }
    return true;
}

static Situation situation_of_line(const Loop *polygon, Spot q, Spot r) {
    const int length_squared = distance_squared(q, r);
    if (length_squared < 8 || abs(r.x - q.x) > 6 || abs(r.y - q.y) > 6 ||
        !is_clear_of(polygon, q) || !is_clear_of(polygon, r))
        return UNFIT;
    int lowest = cross(q, r, corner(polygon, 0)), highest = lowest, zeros = 0;
    bool closing_edge_is_cut = false;
    for (int i = 0; i < polygon->count; i++) {
        const int ha = cross(q, r, corner(polygon, i)), hb = cross(q, r, corner(polygon, i + 1));
        if (ha * hb < 0 && !is_tidy(ha, hb))
            return UNFIT;
        closing_edge_is_cut = ha * hb < 0;
        zeros += ha == 0;
        lowest = ha < lowest ? ha : lowest;
        highest = ha > highest ? ha : highest;
    }
    /* The smaller piece reaches at least 2 from the line, and a miss is nearer than that. */
    const int nearer = abs(lowest) < abs(highest) ? lowest : highest;
    const bool is_near = nearer * nearer < 4 * length_squared;
    if (lowest * highest < 0)
        return is_near               ? UNFIT
               : zeros               ? THROUGH_VERTEX
               : closing_edge_is_cut ? CLOSING_EDGE
                                     : PLAIN_CUT;
    return !is_near ? UNFIT : zeros == 0 ? MISS : zeros == 1 ? TOUCHES_VERTEX : ALONG_EDGE;
}

static void write_statement(const char *word, const Spot *spots, int count, Buffer *text) {
    buffer_add(text, word);
    for (int i = 0; i < count; i++)
        buffer_format(text, " (%d, %d)", spots[i].x, spots[i].y);
    buffer_add(text, "\n");
}

static void write_triangle(Dice *dice, bool is_homework, Buffer *text) {
    Situation wanted = TRIANGLE_SITUATIONS[dice_roll(dice, 0, COUNT_OF(TRIANGLE_SITUATIONS) - 1)];
    if (is_homework && wanted == ON_VERTEX)
        wanted = OUTSIDE;
    Loop triangle;
    Spot p;
    do {
        triangle = random_loop(dice, 3);
        p = random_spot(dice, REACH + 1);
    } while (situation_of_point(&triangle, p) != wanted);
    buffer_add(text, "option pinned\n");
    write_statement("triangle", triangle.corners, 3, text);
    write_statement("probe", &p, 1, text);
}

static void write_split(Dice *dice, bool is_homework, Buffer *text) {
    Situation wanted = SPLIT_SITUATIONS[dice_roll(dice, 0, COUNT_OF(SPLIT_SITUATIONS) - 1)];
    if (is_homework && wanted != CLOSING_EDGE)
        wanted = PLAIN_CUT;
    static const int CORNER_COUNTS[] = {4, 4, 4, 5, 5, 5, 5, MOST_CORNERS};
    const int count =
        is_homework ? 5 : CORNER_COUNTS[dice_roll(dice, 0, COUNT_OF(CORNER_COUNTS) - 1)];
    /* Level and upright lines are tidy so often that they would crowd out the rest. */
    const bool must_slant = is_homework || dice_roll(dice, 0, 3) > 0;
    Loop polygon;
    Spot line[2];
    int tries = 0;
    do {
        if (tries++ % TRIES_PER_SHAPE == 0)
            polygon = random_loop(dice, count);
        line[0] = random_spot(dice, REACH + 1);
        line[1] = random_spot(dice, REACH + 1);
    } while (situation_of_line(&polygon, line[0], line[1]) != wanted ||
             (must_slant && (line[0].x == line[1].x || line[0].y == line[1].y)));
    write_statement("polygon", polygon.corners, count, text);
    write_statement("line", line, 2, text);
}

/* The weights are small fractions, and the value at P is whole. */
static bool blends_tidily(const Loop *triangle, Spot p, const int values[3]) {
    const int whole = cross(corner(triangle, 0), corner(triangle, 1), corner(triangle, 2));
    int parts[3], sum = 0;
    for (int i = 0; i < 3; i++) {
        parts[i] = cross(corner(triangle, i + 1), corner(triangle, i + 2), p);
        sum += parts[i] * values[i];
        if (values[i] == values[(i + 1) % 3] || 6 * abs(parts[i]) < abs(whole))
            return false;
    }
    for (int denominator = 3; denominator <= 12; denominator++)
        if (denominator * parts[0] % whole == 0 && denominator * parts[1] % whole == 0)
            return denominator > 3 && sum % whole == 0; /* thirds could be guessed */
    return false;
}

static void write_weights(Dice *dice, Buffer *text) {
    Loop triangle;
    Spot p;
    int values[3], tries = 0;
    do {
        if (tries++ % TRIES_PER_SHAPE == 0)
            triangle = random_loop(dice, 3);
        p = random_spot(dice, REACH);
        for (int i = 0; i < 3; i++)
            values[i] = dice_roll(dice, 0, 12);
    } while (situation_of_point(&triangle, p) != INSIDE || !blends_tidily(&triangle, p, values));
    buffer_add(text, "option topic weights\noption pinned\n");
    write_statement("triangle", triangle.corners, 3, text);
    buffer_format(text, "values u %d %d %d\n", values[0], values[1], values[2]);
    write_statement("probe", &p, 1, text);
}

/* Over the box's left, right, bottom or top, with its inside positive. */
static int height_in_box(const int box[4], int side, Spot p) {
    return (side % 2 ? -1 : 1) * ((side < 2 ? p.x : p.y) - box[side]);
}

/* A thin box has no room for labels, and a long one makes the figure small. */
static bool is_box_fit(const int box[4]) {
    const int width = box[1] - box[0], height = box[3] - box[2];
    return width >= 4 && height >= 4 && width <= 12 && height <= 12;
}

/* Whether just two sides cut, each taking off a corner of its own. Then there are four crossings
 * in whatever order the sides are taken. They must be tidy, and on slanted edges. */
static bool loses_two_corners(const Loop *triangle, const int box[4]) {
    int cuts[3] = {0}, percent_lost[3] = {0}; /* of each corner, and the edge that faces it */
    for (int side = 0; side < 4; side++)
        for (int i = 0; i < 3; i++) {
            const Spot a = corner(triangle, i);
            const int ha = height_in_box(box, side, a);
            cuts[i] += ha <= 0;
            for (int k = 1; k < 3 && ha <= 0; k++) {
                const Spot b = corner(triangle, i + k);
                const int hb = height_in_box(box, side, b), dx = b.x - a.x, dy = b.y - a.y;
                const int along = ha * (side < 2 ? dy : dx);
                if (ha == 0 || hb <= 0 || cuts[i] > 1 || dx * dy == 0 ||
                    (3 * along % (ha - hb) != 0 && 4 * along % (ha - hb) != 0))
                    return false;
                percent_lost[(i + 3 - k) % 3] += 100 * ha / (ha - hb);
                if (percent_lost[(i + 3 - k) % 3] > 80)
                    return false;
            }
        }
    return cuts[0] + cuts[1] + cuts[2] == 2;
}

/* Each side of the box starts at the triangle's extreme, and moves a little in or out. */
static void write_clip(Dice *dice, Buffer *text) {
    static const int MOVES[] = {-3, -2, -1, 2, 3, 4};
    Loop triangle;
    int box[4], tries = 0;
    do {
        if (tries++ % 20 == 0)
            triangle = random_loop(dice, 3);
        for (int side = 0; side < 4; side++) {
            int lowest = REACH;
            box[side] = 0;
            for (int i = 0; i < 3; i++) {
                const int height = height_in_box(box, side, corner(&triangle, i));
                lowest = height < lowest ? height : lowest;
            }
            lowest += MOVES[dice_roll(dice, 0, COUNT_OF(MOVES) - 1)];
            box[side] = side % 2 ? -lowest : lowest;
        }
    } while (!is_box_fit(box) || !loses_two_corners(&triangle, box));
    /* Few shapes pass, so they are also moved about, to keep repeats rare. */
    const Spot by = random_spot(dice, 4);
    for (int i = 0; i < 3; i++)
        triangle.corners[i] = (Spot){corner(&triangle, i).x + by.x, corner(&triangle, i).y + by.y};
    write_statement("triangle", triangle.corners, 3, text);
    buffer_format(text, "window (%d, %d) (%d, %d)\n", box[0] + by.x, box[2] + by.y, box[1] + by.x,
                  box[3] + by.y);
}

/* The eye is at the origin and looks down -z. The triangle is made as it is seen from the side. */
static void write_near(Dice *dice, Buffer *text) {
    const int near = dice_roll(dice, 1, 3);
    Loop side; /* with the plane at its y = 1, and one corner above that */
    for (int fit = 0; fit != 2;) {
        side = random_loop(dice, 3);
        fit = 0;
        for (int i = 0; i < 3; i++)
            for (int k = 1; k < 3; k++) {
                const int ha = 1 - corner(&side, i).y, hb = 1 - corner(&side, i + k).y;
                fit += ha < -1 && hb > 1 && is_tidy(ha, hb) && corner(&side, i + 3 - k).y < 1;
            }
    }
    buffer_add(text, "option topic clip\noption viewpoint 12 8\ntriangle");
    for (int i = 0; i < 3; i++)
        buffer_format(text, " (%d, %d, %d)", side.corners[i].x, dice_roll(dice, -2, 2),
                      side.corners[i].y - 1 - near);
    buffer_format(text, "\nplane near: z <= %d\n", -near);
}

/* `text` has the scene's words, if any, and is freed. */
static Scene make_scene(ExerciseKind kind, uint64_t seed, bool is_homework, Buffer text) {
    Dice dice = {seed};
    switch (kind) {
    case EXERCISE_TRIANGLE: write_triangle(&dice, is_homework, &text); break;
    case EXERCISE_SPLIT: write_split(&dice, is_homework, &text); break;
    case EXERCISE_WEIGHTS: write_weights(&dice, &text); break;
    case EXERCISE_CLIP: write_clip(&dice, &text); break;
    default: write_near(&dice, &text);
    }
    const Vocabulary vocabulary = table_vocabulary();
    Buffer error = {0};
    Scene scene = {0};
    scene_parse(&vocabulary, "exercise", text.bytes, text.length, &scene, &error);
    buffer_free(&text);
    buffer_free(&error);
    return scene;
}

Scene exercise_scene(ExerciseKind kind, uint64_t seed) {
    Buffer words = {0};
    buffer_format(&words, "title %s exercise %" PRIu64 "\ntask %s\n", EXERCISE_TEXTS[kind].title,
                  seed, EXERCISE_TEXTS[kind].task);
    return make_scene(kind, seed, false, words);
}

Scene exercise_for_homework(ExerciseKind kind, uint64_t seed) {
    return make_scene(kind, seed, true, (Buffer){0});
}
