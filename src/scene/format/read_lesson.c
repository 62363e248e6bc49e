/* The `option` and `goal` statements. */
#include "scene/format/read.h"

#include "scene/words.h"

/* In the order of ConditionKind. */
static const char *const CONDITION_WORDS[] = {
    "side",    "probe",         "signs",  "y-down",        "early-exit", "weight",
    "shared",  "owners",        "rule",   "degenerate",    "halved",     "longer-normal",
    "flipped", "configuration", "dented", "none-reversed", NULL};

static bool read_positive(Scanner *scanner, const char *what, double *number) {
    return scan_lone_number(scanner, number) &&
           (*number > 0 || scanner_fail(scanner, "%s is too low; expected a number above 0", what));
}

bool read_option(Scanner *scanner, Setup *setup, SlotKind *option) {
    int choice = 0;
    if (!scan_choice(scanner, "option", OPTION_WORDS, &choice))
        return false;
    *option = (SlotKind)(SLOT_TOPIC + choice);
    bool read = true;
    switch (*option) {
    case SLOT_TOPIC:
        read = scan_choice(scanner, "topic", TOPIC_WORDS, &choice);
        setup->topic = (Topic)choice;
        break;
    case SLOT_RULE:
        read = scan_choice(scanner, "rule", RULE_WORDS, &choice);
        setup->rule = (Rule)choice;
        break;
    case SLOT_PINNED: setup->pinned = true; break;
    case SLOT_Y_DOWN: setup->y_down = true; break;
    case SLOT_HIDDEN: setup->hidden = true; break;
    case SLOT_FLOAT: setup->in_floats = true; break;
    case SLOT_EPSILON: read = read_positive(scanner, "epsilon", &setup->epsilon); break;
    case SLOT_FRAME: read = setup->has_frame = read_frame(scanner, setup->frame); break;
    case SLOT_VIEWPOINT:
        read = setup->has_viewpoint =
            scan_whole_number(scanner, "the yaw", 0, 359, &setup->yaw) &&
            scan_whole_number(scanner, "the pitch", LEAST_PITCH, 90, &setup->pitch);
        break;
    case SLOT_TILT: read = scan_whole_number(scanner, "the tilt", 0, 90, &setup->tilt); break;
    default:
        read = scan_whole_number(scanner, "the focus", 1, SCENE_POINT_LIMIT, &choice);
        setup->focus = (size_t)choice;
    }
    return read;
}

static bool read_sign(Scanner *scanner, int *sign) {
    if (scanner_accept(scanner, "+"))
        *sign = 1;
    else if (scanner_accept(scanner, "-") || scanner_accept(scanner, "\u2212"))
        *sign = -1;
    else if (scanner_accept(scanner, "0"))
        *sign = 0;
    else
        return scanner_expected(scanner, "a sign: +, - or 0");
    return true;
}

static bool read_configuration(Scanner *scanner, int *configuration) {
    const char *names[HP_INVALID_POLYGON + 2] = {NULL};
    for (int i = 0; i <= HP_INVALID_POLYGON; i++)
        names[i] = hp_configuration_name((hp_configuration)i);
    return scan_choice(scanner, "configuration", names, configuration);
}

static bool read_condition(Scanner *scanner, Condition *condition) {
    static const char *const CORNERS[] = {"A", "B", "C", NULL};
    int kind = 0, *choice = &condition->choice, *signs = condition->signs;
    if (!scan_choice(scanner, "condition", CONDITION_WORDS, &kind))
        return false;
    condition->kind = (ConditionKind)kind;
    switch (condition->kind) {
    case CONDITION_SIDE: return read_sign(scanner, choice);
    case CONDITION_PLACE: return scan_choice(scanner, "place", PLACE_WORDS, choice);
    case CONDITION_SIGNS:
        return read_sign(scanner, &signs[0]) && read_sign(scanner, &signs[1]) &&
               read_sign(scanner, &signs[2]);
    case CONDITION_WEIGHT:
        return scan_choice(scanner, "corner", CORNERS, choice) &&
               scan_lone_number(scanner, &condition->amount);
    case CONDITION_OWNERS:
        return scan_whole_number(scanner, "the count of owners", 0, SCENE_POINT_LIMIT, choice);
    case CONDITION_RULE: return scan_choice(scanner, "rule", RULE_WORDS, choice);
    case CONDITION_HALVED:
        if (!read_positive(scanner, "the percentage", &condition->amount))
            return false;
        scanner_accept(scanner, "%");
        return true;
    case CONDITION_LONGER_NORMAL: return read_positive(scanner, "the factor", &condition->amount);
    case CONDITION_CONFIGURATION: return read_configuration(scanner, choice);
    default: return true;
    }
}

bool read_goal(Scanner *scanner, Notes *notes) {
    Lesson *lesson = &notes->lesson;
    if (lesson->goal_count == LESSON_GOAL_LIMIT)
        return scanner_fail(scanner, "too many goals; expected at most the limit of %d",
                            LESSON_GOAL_LIMIT);
    Goal *goal = &lesson->goals[lesson->goal_count];
    Buffer *label = &notes->labels[lesson->goal_count++];
    do {
        if (goal->condition_count == GOAL_CONDITION_LIMIT)
            return scanner_fail(scanner, "too many conditions; expected at most the limit of %d",
                                GOAL_CONDITION_LIMIT);
        if (!read_condition(scanner, &goal->conditions[goal->condition_count++]))
            return false;
    } while (scanner_accept(scanner, "and"));
    if (!scanner_accept(scanner, ":"))
        return scanner_expected(scanner, "\"and\", or a colon and the goal's label");
    scan_words(scanner, label);
    goal->label = buffer_text(label);
    return label->length > 0 || scanner_expected(scanner, "the goal's label");
}
