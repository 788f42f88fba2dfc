/* How many ways remain to finish a game, where that can be counted in a moment. */
#pragma once

#include "core/base/monitor.h"
#include "core/model/problem.h"

/* Each is exact below KT_EXACT_WAYS, and rounded beyond. */
typedef struct {
    double total;
    int n_moves;
    KtSquare moves[KT_N_LEAPS];
    double after[KT_N_LEAPS];
} KtWays;

#define KT_EXACT_WAYS 1e15

/* For a position with a start. FALSE if it would take longer, or was stopped. */
gboolean kt_ways_count(const KtProblem *position, KtWays *ways, const KtMonitor *monitor);
/* For one of its moves. */
double kt_ways_after(const KtWays *ways, KtSquare move);
