/* The foot and its weights, one axis at a time: a component of a cross product in space is a cross
 * product in the plane. */
#include "library/exact/foot.h"

#include "library/exact/formulas.h"

void hp_exact_foot_weights(hp_big tops[3], hp_big *bottom, const hp_triangle3 *triangle,
                           hp_vec3 p) {
    for (int i = 0; i < 3; i++)
        hp_big_set(&tops[i], 0);
    for (int axis = 0; axis < 3; axis++) {
        hp_vec2 seen[3];
        for (int i = 0; i < 3; i++)
            seen[i] = hp_project(triangle->corners[i], axis);
        hp_big normal, term;
        hp_exact_cross(&normal, seen[0], seen[1], seen[2]);
        for (int i = 0; i < 3 && normal.sign != 0; i++) {
            hp_exact_cross(&term, seen[(i + 1) % 3], seen[(i + 2) % 3], hp_project(p, axis));
            hp_big_multiply(&term, &term, &normal);
            hp_big_add(&tops[i], &tops[i], &term);
        }
    }
    /* The three cross products add up to N. */
    hp_big_add(bottom, &tops[0], &tops[1]);
    hp_big_add(bottom, bottom, &tops[2]);
}

/* The corners, blended by the weights. */
void hp_exact_foot(hp_big tops[3], hp_big *bottom, const hp_triangle3 *triangle, hp_vec3 p) {
    hp_big weights[3], term;
    hp_exact_foot_weights(weights, bottom, triangle, p);
    for (int axis = 0; axis < 3; axis++) {
        hp_big_set(&tops[axis], 0);
        for (int i = 0; i < 3; i++) {
            hp_big_set(&term, hp_coordinate(triangle->corners[i], axis));
            hp_big_multiply(&term, &term, &weights[i]);
            hp_big_add(&tops[axis], &tops[axis], &term);
        }
    }
}
