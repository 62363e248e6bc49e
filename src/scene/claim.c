#include "scene/claim.h"

const char *const CLAIM_WORDS[] = {"inside", "outside", "positive", "negative", NULL};

Claim claim_copy(const Claim *claim) {
    shape_share(claim->triangle);
    shape_share(claim->probe);
    shape_share(claim->polygon);
    shape_share(claim->line);
    shape_share(claim->positive);
    shape_share(claim->negative);
    return *claim;
}

void claim_free(Claim *claim) {
    shape_release(claim->triangle);
    shape_release(claim->probe);
    shape_release(claim->polygon);
    shape_release(claim->line);
    shape_release(claim->positive);
    shape_release(claim->negative);
    *claim = (Claim){0};
}
