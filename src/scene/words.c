#include "scene/words.h"

#include <stddef.h>

const char *const VIEW_WORDS[] = {"board", "3d", "magnifier", NULL};
const char *const TOPIC_WORDS[] = {"signs", "shortcut", "weights", "owners", NULL};
const char *const RULE_WORDS[] = {"classic", "strict", "inclusive", "top-left", NULL};
const char *const PLACE_WORDS[] = {"outside", "inside", "edge", "vertex", NULL};
const char *const OPTION_WORDS[] = {"topic",   "rule", "pinned", "y-down", "hide-answers", "float",
                                    "epsilon", "tilt", "focus",  "frame",  "viewpoint",    NULL};
