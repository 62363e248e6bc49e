/* Doubles for people, each by the decimal that a scene's file has for it, or rounded with ≈. What
 * is worked out from them belongs in working.h, cuts.h or areas.h. */
#ifndef REPORT_NUMBERS_H
#define REPORT_NUMBERS_H

#include "library/explain.h"
#include "base/phrase.h"

/* `digits` is the most significant digits to show, from 3 to 17. A value that is exact and reads
 * back from that many is shown in full, with no trailing zeros: "24", "-7.125", "1e-300". Any other
 * is rounded, to 4 digits unless `digits` is fewer or above 12: "≈37.26", "≈-1.5e600". A
 * rounded one never shows more than the 15 digits that can be trusted. */
Phrase number(hp_value value, int digits);
/* The same with a plus sign: "+24", "≈+37.26", "0". */
Phrase number_signed(hp_value value, int digits);
/* "(4, -4)" or "(4, ≈0.3333, 1)" */
Phrase number_tuple(const hp_value *values, size_t count, int digits);
Phrase number_point(hp_vec3 point, bool spatial, int digits);

#endif
