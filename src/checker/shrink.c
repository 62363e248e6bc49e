/* Starting a program costs far more than a case, so each run tries every neighbour at once. */
#include "checker/shrink.h"

#include "checker/families.h"
#include "checker/reply.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ROUNDS = 20, TIME_LIMIT = 1200, FARTHEST_MOVE = 3 };

static void offer(const Case *original, const Case *changed, Cases *cases) {
    if (case_size(*changed) < case_size(*original) && family_of(changed) == family_of(original))
        cases_add(cases, changed);
}

/* Moves each run of points, from one alone to all of them. */
static void add_moves(const Case *question, hp_vec2 move, Cases *cases) {
    for (size_t first = 0; first < case_point_count(question); first++) {
        Case moved = *question;
        for (size_t i = first; i < case_point_count(question); i++) {
            hp_vec2 *p = case_point(&moved, i);
            *p = (hp_vec2){p->x + move.x, p->y + move.y};
            offer(question, &moved, cases);
        }
    }
}

static Cases smaller_neighbours(const Case *question) {
    Cases cases = {0};
    for (size_t i = 0; question->count > 3 && i < question->count; i++) {
        Case fewer = *question;
        fewer.count--;
        memmove(&fewer.corners[i], &fewer.corners[i + 1], (fewer.count - i) * sizeof(hp_vec2));
        offer(question, &fewer, &cases);
    }
    for (int x = -FARTHEST_MOVE; x <= FARTHEST_MOVE; x++)
        for (int y = -FARTHEST_MOVE; y <= FARTHEST_MOVE; y++)
            add_moves(question, (hp_vec2){x, y}, &cases);
    cases_sort(&cases);
    return cases;
}

/* Returns whether a neighbour took its place. */
static bool shrink_once(const Runner *runner, Case *question, CaseAnswer *said, int *milliseconds) {
    const Cases cases = smaller_neighbours(question);
    if (!cases.count)
        return false;
    Reply reply = reply_ask(runner, cases.at, cases.count, PATIENCE);
    *milliseconds += reply.outcome.milliseconds;
    size_t wrong = reply.fault.length ? cases.count : 0;
    while (wrong < cases.count && answer_is_right(&cases.at[wrong], &reply.answers[wrong]))
        wrong++;
    if (wrong < cases.count) {
        *question = cases.at[wrong];
        *said = reply.answers[wrong];
    }
    reply_free(&reply);
    free(cases.at);
    return wrong < cases.count;
}

void shrink(const Runner *runner, Case *question, CaseAnswer *said) {
    /* A move would take a point that is within rounding of an edge away from it. */
    bool goes_on = case_is_whole(*question);
    for (int round = 0, time = 0; goes_on && round < MOST_ROUNDS && time < TIME_LIMIT; round++)
        goes_on = shrink_once(runner, question, said, &time);
}
