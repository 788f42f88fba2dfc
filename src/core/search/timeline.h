/* A search that can go to any of its steps, in bounded memory however long it runs. */
#pragma once

#include "core/base/monitor.h"
#include "core/search/search.h"

enum {
    KT_PLOT_COLUMNS = 128
};

/* Depth over the steps so far: the least and the most in each of @n_columns equal stretches. */
typedef struct {
    int n_columns;
    KtMove goal;
    KtMove low[KT_PLOT_COLUMNS];
    KtMove high[KT_PLOT_COLUMNS];
} KtDepthPlot;

/* One step, as it is to be shown. Owns everything in it. */
typedef struct {
    KtResult *answer;
    GArray *marks;
    KtStep next; /* Of no kind where the search has ended or met its limit. */
    KtDepthPlot plot;
    gint64 step;
    gint64 furthest;
    gboolean end_is_known; /* It is then the furthest step. */
    KtSearchTree tree;
} KtSearchFrame;

typedef struct KtTimeline KtTimeline;

/* Searches even where no tour exists, and heeds the strategy's limit. Transfer full. */
KtTimeline *kt_timeline_new(const KtProblem *problem, const KtStrategy *strategy);
void kt_timeline_free(KtTimeline *timeline);

/* Goes to @step, or to the end if that comes first. Returns FALSE if the monitor stopped it. */
gboolean kt_timeline_seek(KtTimeline *timeline, gint64 step, const KtMonitor *monitor);

/* Where there is none, goes to the end or the beginning. Returns FALSE if stopped. */
gboolean kt_timeline_seek_dead_end(KtTimeline *timeline, gboolean forwards,
                                   const KtMonitor *monitor);

/* From the step at which @node was seen, repeat the first until the second holds. Each call goes
 * some way towards the step that places the node, or towards the end if that comes first, and
 * returns FALSE if stopped. */
gboolean kt_timeline_approach(KtTimeline *timeline, const KtFutureNode *node,
                              const KtMonitor *monitor);
gboolean kt_timeline_has_reached(const KtTimeline *timeline, const KtFutureNode *node);

gint64 kt_timeline_step(const KtTimeline *timeline);
gboolean kt_timeline_is_at_end(const KtTimeline *timeline);

/* Transfer full. */
KtSearchFrame *kt_timeline_frame(const KtTimeline *timeline);

/* A frame is a GAtomicRcBox, so that a picture of it can be drawn on another thread. Freeing it
 * gives up one reference. */
KtSearchFrame *kt_search_frame_ref(KtSearchFrame *frame);
void kt_search_frame_free(KtSearchFrame *frame);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(KtTimeline, kt_timeline_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(KtSearchFrame, kt_search_frame_free)
