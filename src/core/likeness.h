/* Where someone's path parts from the one that a classic search ends with. */
#pragma once

#include "core/solve.h"

typedef enum {
    KT_LIKENESS_SAME,
    KT_LIKENESS_DIFFERS,
    KT_LIKENESS_STOPS_SHORT, /* They agree until the path ends, and the search goes on. */
    KT_LIKENESS_GOES_ON,     /* They agree until the search ends, and the path goes on. */
    KT_LIKENESS_NO_TOUR,     /* The search ends with no path. */
    KT_LIKENESS_GAVE_UP,
    KT_LIKENESS_REFUSED,
} KtLikenessKind;

typedef struct {
    KtLikenessKind kind;
    KtMethod method;
    KtBoard board;
    KtMove shared;     /* How many moves agree. */
    KtSquare own;      /* The path's next square, or KT_NO_SQUARE. */
    KtSquare searched; /* The search's next square, or KT_NO_SQUARE. */
    gint64 placed;     /* By the search. */
    KtRefusal refusal;
} KtLikeness;

/* Searches @problem from the first square of @path, within the limit and timeout of @strategy. */
KtLikeness kt_likeness_find(const KtProblem *problem, const KtTour *path,
                            const KtStrategy *strategy, const KtMonitor *monitor);

/* The step at which the search is about to part from @path for good, or at which it ends. It
 * repeats the search that gave @likeness. Returns 0 if the two never part, or the monitor stops it.
 */
gint64 kt_likeness_find_step(const KtLikeness *likeness, const KtProblem *problem,
                             const KtTour *path, const KtStrategy *strategy,
                             const KtMonitor *monitor);
