/* An unbiased estimate of what kt_tally() counts: the mean of independent runs, whose spread gives
 * the standard error. */
#pragma once

#include "core/base/monitor.h"
#include "core/model/estimate.h"
#include "core/model/problem.h"

#define KT_FEWEST_ESTIMATE_RUNS 8 /* Fewer say too little about their spread. */

typedef struct {
    guint64 seed;
    /* Runs are begun until both are reached. With no seconds, the result depends only on the
     * problem, the seed and the runs. */
    gint64 runs;
    double seconds;
} KtEstimateEffort;

KtRefusal kt_estimate_check(const KtProblem *problem);

/* For a problem that kt_estimate_check() accepts. Works on all cores, and fails only if the monitor
 * stops it. The monitor is called on this thread, and the other threads wait while it blocks. */
gboolean kt_estimate(const KtProblem *problem, KtEstimateEffort effort, KtEstimate *estimate,
                     const KtMonitor *monitor, GError **error);
