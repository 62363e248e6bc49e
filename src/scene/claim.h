/* What a user's program answered for this scene, as `--check` writes it down.
 *
 * A claim remembers its question, and holds only while the scene still asks that question. So an
 * edit drops it and Undo brings it back, though neither knows of claims. */
#ifndef SCENE_CLAIM_H
#define SCENE_CLAIM_H

#include "scene/shape.h"

typedef enum { CLAIM_INSIDE, CLAIM_OUTSIDE, CLAIM_POSITIVE, CLAIM_NEGATIVE, CLAIM_KINDS } ClaimKind;

/* What files call each, and then NULL. */
extern const char *const CLAIM_WORDS[];

/* Start from {0}. */
typedef struct {
    bool is_made[CLAIM_KINDS];
    Shape *triangle; /* the question, of a claim that P is inside or outside */
    Shape *probe;
    Shape *polygon; /* and of a claim about pieces */
    Shape *line;    /* Q and R */
    Shape *positive, *negative; /* any points at all, or NULL for none */
} Claim;

static inline const Shape *claim_piece(const Claim *claim, ClaimKind kind) {
    return kind == CLAIM_POSITIVE ? claim->positive : claim->negative;
}

Claim claim_copy(const Claim *claim);
void claim_free(Claim *claim);

#endif
