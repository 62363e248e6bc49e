#include "checker/imitation.h"

/* A habit must account for this many more answers, or it fitted by chance. */
enum { COST_OF_HABIT = 5 };

static void add(CaseAnswer *answer, Habits habits, int piece, hp_vec2 p) {
    Piece *to = &answer->pieces[habits.swaps ? 1 - piece : piece];
    to->points[to->count++] = p;
}

static int side_of(Habits habits, double height) {
    if (height != 0)
        return height > 0 ? 1 : -1;
    return (habits.zero == ZERO_IS_POSITIVE) - (habits.zero == ZERO_IS_NEGATIVE);
}

static void add_vertex(CaseAnswer *answer, Habits habits, int side, hp_vec2 p) {
    const bool in_both = habits.zero == ZERO_IN_BOTH;
    if (side ? side > 0 : in_both || habits.zero == ZERO_IN_POSITIVE_ONLY)
        add(answer, habits, POSITIVE_PIECE, p);
    if (side ? side < 0 : in_both || habits.zero == ZERO_IN_NEGATIVE_ONLY)
        add(answer, habits, NEGATIVE_PIECE, p);
}

static void add_cut(CaseAnswer *answer, Habits habits, hp_vec2 a, hp_vec2 b, double true_t) {
    const double choices[] = {[CUT_RIGHT] = true_t,
                              [CUT_FROM_FAR_END] = 1 - true_t,
                              [CUT_BACKWARDS] = -true_t,
                              [CUT_BACKWARDS_FROM_FAR_END] = true_t - 1};
    const double t = choices[habits.cut];
    const hp_vec2 cut = {a.x + t * (b.x - a.x), a.y + t * (b.y - a.y)};
    add(answer, habits, POSITIVE_PIECE, cut);
    add(answer, habits, NEGATIVE_PIECE, cut);
}

static CaseAnswer imitate(const Case *question, Habits habits) {
    CaseAnswer answer = {0};
    for (size_t i = 0; i < question->count; i++) {
        const hp_vec2 a = case_corner(question, i), b = case_corner(question, i + 1);
        const double ha = case_height(question, i), hb = case_height(question, i + 1);
        const bool is_last = i + 1 == question->count;
        if (!(is_last && habits.closing == CLOSING_LOSES_LAST) &&
            !(i == 0 && habits.closing == CLOSING_LOSES_FIRST))
            add_vertex(&answer, habits, side_of(habits, ha), a);
        if (side_of(habits, ha) * side_of(habits, hb) < 0 &&
            (!is_last || habits.closing == CLOSING_RIGHT))
            add_cut(&answer, habits, a, b, ha / (ha - hb));
    }
    return answer;
}

static int score(const Cases *cases, const CaseAnswer *said, Habits habits) {
    int sum = -COST_OF_HABIT * (!!habits.closing + !!habits.zero + !!habits.cut + habits.swaps);
    for (size_t i = 0; i < cases->count; i++) {
        const CaseAnswer imitated = imitate(&cases->at[i], habits);
        sum += answers_match(&imitated, &said[i]);
    }
    return sum;
}

/* A program may have another fault besides, or a shortcut that spares it some cases. */
static bool is_convincing(const Cases *cases, const CaseAnswer *said, Habits habits) {
    int wrong = 0, foretold = 0, explained = 0;
    for (size_t i = 0; i < cases->count; i++) {
        const CaseAnswer imitated = imitate(&cases->at[i], habits);
        const bool is_wrong = !answer_is_right(&cases->at[i], &said[i]);
        wrong += is_wrong;
        foretold += !answer_is_right(&cases->at[i], &imitated);
        explained += is_wrong && answers_match(&imitated, &said[i]);
    }
    return 2 * explained > wrong && 2 * explained > foretold;
}

bool imitation_find(const Cases *cases, const CaseAnswer *said, Habits *habits) {
    *habits = (Habits){0};
    int best = score(cases, said, *habits);
    Habits tried;
    for (tried.closing = 0; tried.closing <= CLOSING_LOSES_FIRST; tried.closing++)
        for (tried.zero = 0; tried.zero <= ZERO_IN_NEGATIVE_ONLY; tried.zero++)
            for (tried.cut = 0; tried.cut <= CUT_BACKWARDS_FROM_FAR_END; tried.cut++)
                for (int swaps = 0; swaps < 2; swaps++) {
                    tried.swaps = swaps;
                    const int points = score(cases, said, tried);
                    *habits = points > best ? tried : *habits;
                    best = points > best ? points : best;
                }
    return is_convincing(cases, said, *habits);
}
