/* The markers in the right margin of the algorithms, which report each line to a trace.
 *
 * They change nothing, so a reader can cover them up. The listing on screen is the same text with
 * the margin cut off, by src/build/listings.sh. */
#ifndef ALGORITHMS_MARGIN_H
#define ALGORITHMS_MARGIN_H

#include "algorithms/trace.h"

/* A marker beside a one-line `if` runs either way, as it is meant to. */
#pragma GCC diagnostic ignored "-Wmisleading-indentation"

/* Marks a function whose body is shown on screen. */
#define LISTED static

#define STEP(kind, value) trace_report(trace, kind, (int)(value), true)
/* Gives a line a value, without making it a step of its own. */
#define NOTE(kind, value) trace_report(trace, kind, (int)(value), false)
/* After the closing brace of an `if`, for when its condition did not hold. */
#define ELSE_STEP(kind) else STEP(kind, false)
/* On a line that always returns, which leaves the reporting to trace_return. */
#define LAST_STEP(kind)

#endif
