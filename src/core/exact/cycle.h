/* The search for a cycle through every vertex of a graph. It decides edges, in or out, wherever
 * the graph is tightest, instead of growing a path from one end. */
#pragma once

#include "core/base/monitor.h"
#include "core/exact/graph.h"

typedef enum {
    KT_VERDICT_UNDECIDED,
    KT_VERDICT_POSSIBLE,
    KT_VERDICT_IMPOSSIBLE,
} KtVerdict;

typedef struct {
    guint64 seed;
    gint64 budget; /* In branches, so that giving up is repeatable too; 0 for none. */
    const KtMonitor *monitor;
} KtEffort;

/* Where one is possible, fills @order with the cycle from vertex 0. */
KtVerdict kt_cycle_find(const KtGraph *graph, KtEffort effort, int *order);
