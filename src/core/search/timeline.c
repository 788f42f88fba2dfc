/* To go back inside a failed branch, the timeline searches again from the branch's root or from
 * a checkpoint, whichever is nearer. Checkpoints are evenly spaced, and every other one is
 * dropped when they pass 32 MiB. */
#include "core/search/timeline.h"

#include "core/model/mark.h"
#include "core/rules/diagnose.h"

enum {
    CHECKPOINT_BYTES = 32 << 20,
    MOST_CHECKPOINTS = 4096,
    STEPS_A_SAVED_MOVE = 16,

    /* Each sample lies this fraction further on than the last, so 2^63 steps take under 40,000. */
    SAMPLE_SPACING = 1024,
};

typedef struct {
    gint64 step;
    KtMove depth;
} Sample;

struct KtTimeline {
    KtMove length; /* Of a whole tour. */
    gint64 limit;
    KtReason foreseen;
    KtSearch *search;

    gint64 furthest;
    gint64 microseconds; /* What it took to get that far. */
    gboolean end_is_known;

    /* The i-th is of step 1 + i × interval. When they are too many, every other one goes. */
    GPtrArray *checkpoints;
    gsize checkpoint_bytes;
    gint64 interval;
    GArray *samples;
};

static Sample sample_now(const KtTimeline *self)
{
    KtCounters counters = kt_search_counters(self->search);

    return (Sample){kt_search_step(self->search), counters.placed - counters.undone};
}

static gint64 next_sample(const KtTimeline *self)
{
    gint64 last = self->samples->len > 0
                      ? g_array_index(self->samples, Sample, self->samples->len - 1).step
                      : 0;

    return last + MAX(last / SAMPLE_SPACING, 1);
}

static gint64 next_checkpoint(const KtTimeline *self)
{
    return 1 + self->checkpoints->len * self->interval;
}

static void add_checkpoint(KtTimeline *self)
{
    GPtrArray *kept = self->checkpoints;
    GBytes *saved = kt_search_save(self->search);

    g_ptr_array_add(kept, saved);
    self->checkpoint_bytes += g_bytes_get_size(saved);
    while (kept->len > (self->checkpoint_bytes > CHECKPOINT_BYTES ? 2 : MOST_CHECKPOINTS)) {
        for (guint i = 1; i < kept->len; i++) {
            self->checkpoint_bytes -= g_bytes_get_size(kept->pdata[i]);
            g_ptr_array_remove_index(kept, i);
        }
        self->interval *= 2;
    }
}

static void record(KtTimeline *self)
{
    Sample now = sample_now(self);

    self->furthest = now.step;
    self->end_is_known |= kt_search_state(self->search) != KT_SEARCH_RUNNING;
    if (now.step == next_sample(self))
        g_array_append_val(self->samples, now);
    if (now.step == next_checkpoint(self))
        add_checkpoint(self);
}

static void break_new_ground(KtTimeline *self, gint64 target)
{
    gint64 began = g_get_monotonic_time();

    while (self->furthest < target && !self->end_is_known) {
        gint64 stop = MIN(target, MIN(next_sample(self), next_checkpoint(self)));

        self->end_is_known =
            !kt_search_advance_within(self->search, stop - self->furthest, self->limit);
        record(self);
    }
    self->microseconds += g_get_monotonic_time() - began;
}

/* Goes to the latest step, up to @target, that can be had without searching. */
static void go_near(KtTimeline *self, gint64 target)
{
    gint64 now = kt_search_step(self->search);
    gint64 index = MIN((target - 1) / self->interval, self->checkpoints->len - 1);
    gint64 nearest = target < now ? kt_search_rewind_point(self->search, target) : now;

    if (1 + index * self->interval > nearest)
        kt_search_restore(self->search, self->checkpoints->pdata[index]);
    else if (target < now)
        kt_search_rewind(self->search, target);
}

gboolean kt_timeline_seek(KtTimeline *self, gint64 step, const KtMonitor *monitor)
{
    go_near(self, MAX(step, 1));
    while (kt_timeline_step(self) < step && !kt_timeline_is_at_end(self)) {
        gint64 now = kt_timeline_step(self);
        gint64 stop = MIN(step, now + KT_SEARCH_BATCH);

        if (!kt_monitor_report(monitor, (KtProgress){-1, self->search}))
            return FALSE;
        if (now < self->furthest)
            kt_search_advance(self->search, MIN(stop, self->furthest) - now);
        else
            break_new_ground(self, stop);
    }
    return TRUE;
}

gboolean kt_timeline_seek_dead_end(KtTimeline *self, gboolean forwards, const KtMonitor *monitor)
{
    do {
        if (!kt_timeline_seek(self, kt_timeline_step(self) + (forwards ? 1 : -1), monitor))
            return FALSE;
    } while (!kt_search_is_at_dead_end(self->search) &&
             (forwards ? !kt_timeline_is_at_end(self) : kt_timeline_step(self) > 1));
    return TRUE;
}

gboolean kt_timeline_approach(KtTimeline *self, const KtFutureNode *node, const KtMonitor *monitor)
{
    gint64 began = kt_timeline_step(self);

    if (!kt_timeline_seek(self, began + KT_SEARCH_BATCH, monitor))
        return FALSE;
    if (!kt_search_has_placed(self->search, node))
        return TRUE;

    /* It lies in this batch, so go through that again, a step at a time. */
    if (!kt_timeline_seek(self, began, monitor))
        return FALSE;
    while (!kt_search_has_placed(self->search, node))
        kt_search_advance(self->search, 1);
    return TRUE;
}

gboolean kt_timeline_has_reached(const KtTimeline *self, const KtFutureNode *node)
{
    return kt_search_has_placed(self->search, node) || kt_timeline_is_at_end(self);
}

gint64 kt_timeline_step(const KtTimeline *self)
{
    return kt_search_step(self->search);
}

gboolean kt_timeline_is_at_end(const KtTimeline *self)
{
    return self->end_is_known && kt_timeline_step(self) == self->furthest;
}

static void add_to_plot(KtDepthPlot *plot, Sample sample, gint64 steps)
{
    gint64 column = (sample.step - 1) * plot->n_columns / steps;

    if (plot->high[column] == 0 || sample.depth < plot->low[column])
        plot->low[column] = sample.depth;
    plot->high[column] = MAX(plot->high[column], sample.depth);
}

static void fill_plot(const KtTimeline *self, KtDepthPlot *plot)
{
    Sample now = sample_now(self);

    plot->n_columns = (int)MIN(now.step, KT_PLOT_COLUMNS);
    plot->goal = self->length;
    for (guint i = 0;
         i < self->samples->len && g_array_index(self->samples, Sample, i).step < now.step; i++)
        add_to_plot(plot, g_array_index(self->samples, Sample, i), now.step);
    add_to_plot(plot, now, now.step);
}

KtSearchFrame *kt_timeline_frame(const KtTimeline *self)
{
    KtSearchFrame *frame = g_atomic_rc_box_new0(KtSearchFrame);
    KtResult *answer = kt_search_result(self->search);

    *frame = (KtSearchFrame){.answer = answer,
                             .marks = kt_marks_new(),
                             .step = kt_timeline_step(self),
                             .furthest = self->furthest,
                             .end_is_known = self->end_is_known};
    /* Replays and pauses do not count, so a step gets its share of the time first taken. */
    answer->microseconds =
        (gint64)((double)self->microseconds * (double)frame->step / (double)self->furthest);
    if (self->foreseen.kind != KT_REASON_NONE)
        answer->reason = self->foreseen;
    if (answer->outcome == KT_OUTCOME_SEARCHING && kt_timeline_is_at_end(self))
        answer->outcome = KT_OUTCOME_LIMIT;
    else
        frame->next = kt_search_explain(self->search, frame->marks);
    fill_plot(self, &frame->plot);
    kt_search_fill_tree(self->search, &frame->tree);
    return frame;
}

static void clear_frame(gpointer data)
{
    KtSearchFrame *frame = data;

    kt_result_free(frame->answer);
    g_array_unref(frame->marks);
}

KtSearchFrame *kt_search_frame_ref(KtSearchFrame *frame)
{
    return g_atomic_rc_box_acquire(frame);
}

void kt_search_frame_free(KtSearchFrame *frame)
{
    g_atomic_rc_box_release_full(frame, clear_frame);
}

KtTimeline *kt_timeline_new(const KtProblem *problem, const KtStrategy *strategy)
{
    KtTimeline *self = g_new0(KtTimeline, 1);

    self->length = kt_problem_length(problem);
    self->limit = strategy->limit;
    self->foreseen = kt_diagnose(problem);
    self->search = kt_search_new(problem, strategy);
    self->checkpoints = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    /* A checkpoint copies the whole path, which must stay cheap beside the search itself. */
    self->interval = MAX(KT_SEARCH_BATCH, STEPS_A_SAVED_MOVE * self->length);
    self->samples = g_array_new(FALSE, FALSE, sizeof(Sample));
    record(self);
    return self;
}

void kt_timeline_free(KtTimeline *self)
{
    kt_search_free(self->search);
    g_ptr_array_unref(self->checkpoints);
    g_array_unref(self->samples);
    g_free(self);
}
