/* The boundary rule, which the Board and the Pixels view share. */
#ifndef EXHIBITS_COMMON_RULE_H
#define EXHIBITS_COMMON_RULE_H

#include "explain/facts.h"

extern const Term RULE_OPTION;
extern const char *const RULE_WORDS[];

enum { RULE_WORD_COUNT = 4 };

/* "Top" means on the screen, so it depends on which way y points. */
Rule rule_in_force(const Setup *setup);

/* Even Classic is noted, since Pixels has another default. */
static inline void rule_choose(Setup *setup, int rule) {
    *setup_add(setup, &RULE_OPTION) = rule % RULE_WORD_COUNT;
}

#endif
