#include "exhibits/common/rule.h"

const char *const RULE_WORDS[] = {[RULE_CLASSIC] = "classic",
                                  [RULE_STRICT] = "strict",
                                  [RULE_INCLUSIVE] = "inclusive",
                                  [RULE_TOP_LEFT] = "top-left",
                                  NULL};
const Term RULE_OPTION = {"rule", {{.kind = ARGUMENT_CHOICE, .name = "rule", .words = RULE_WORDS}}};

Rule rule_in_force(const Setup *setup) {
    const Rule rule = (Rule)setup_value(setup, &RULE_OPTION);
    return rule == RULE_TOP_LEFT && setup->y_down ? RULE_TOP_LEFT_Y_DOWN : rule;
}
