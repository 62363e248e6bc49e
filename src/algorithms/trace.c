/* Keeps the latest report of each line, until the wanted step has come. */
#include "algorithms/trace.h"

const Step *trace_find(const Trace *trace, StepKind kind) {
    return trace->latest[kind].has_run ? &trace->latest[kind] : NULL;
}

size_t listing_row(const Listing *listing, StepKind kind) {
    size_t row = 0;
    while (row + 1 < listing->count && listing->rows[row].kind != kind)
        row++;
    return row;
}

void trace_start(Trace *trace) {
    if (trace)
        *trace = (Trace){.wanted = trace->wanted};
}

void trace_watch(Trace *trace, Arena *arena, const Outline *first, const Outline *second) {
    if (!trace)
        return;
    trace->arena = arena;
    trace->watched[0] = first;
    trace->watched[1] = second;
}

/* Later steps may write over a list, so at the wanted one it is copied. */
static void note_lists(Trace *trace) {
    for (int i = 0; i < 2 && trace->watched[i]; i++)
        trace->lists[i] = trace->count == trace->wanted
                              ? outline_copy(trace->arena, *trace->watched[i])
                              : *trace->watched[i];
}

Trace *trace_report(Trace *trace, StepKind kind, int value, bool is_step) {
    if (!trace)
        return NULL;
    const bool is_due = trace->count < trace->wanted;
    trace->count += is_step;
    trace->last_run = kind;
    if (!is_due)
        return trace;

    /* If the code has jumped back, what the lines below hold is left over from the last iteration.
     */
    for (StepKind later = kind + 1; later <= trace->last_kept; later++)
        trace->latest[later].has_run = false;
    trace->last_kept = kind;
    trace->latest[kind] = (Step){kind, value, true};
    if (is_step) {
        trace->step = trace->latest[kind];
        note_lists(trace);
    }
    return trace;
}

void trace_return(Trace *trace, int value) {
    if (trace)
        trace_report(trace, trace->last_run + 1, value, true);
}
