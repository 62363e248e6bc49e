#include "library/trace.h"

const hp_trace_step *hp_tracer_find(const hp_tracer *trace, hp_trace_kind kind) {
    return trace->latest[kind].line != 0 ? &trace->latest[kind] : NULL;
}

void hp_tracer_start(hp_tracer *trace, const hp_list *positive, const hp_list *negative) {
    if (trace)
        *trace = (hp_tracer){.wanted = trace->wanted, .positive = positive, .negative = negative};
}

void hp_tracer_record(hp_tracer *trace, int line, hp_trace_step step) {
    /* A while loop's test is reported again from the end of its body, and keeps its first line. */
    const hp_trace_step *earlier = hp_tracer_find(trace, step.kind);
    step.line = earlier ? earlier->line : line;
    if (trace->positive) {
        step.positive_count = trace->positive->count;
        step.negative_count = trace->negative->count;
    }
    /* Whatever later lines hold is left over from the previous lap. */
    for (size_t kind = 0; step.line < trace->step.line && kind < HP_TRACE_KINDS; kind++)
        if (trace->latest[kind].line > step.line)
            trace->latest[kind].line = 0;
    trace->step = trace->latest[step.kind] = step;
}
