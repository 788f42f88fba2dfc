#include "state/base/searches.h"

KtAnimation kt_stepper_searches(const KtStrategy *strategies, const KtStepper *stepper)
{
    KtAnimation animation = {
        .n_searches = stepper->n_lanes,
        .last_step = kt_playback_at_end(stepper->playback) ? 0 : stepper->playback->position};

    for (int i = 0; i < stepper->n_lanes; i++) {
        animation.strategies[i] = strategies[i];
        /* An animation must end, but not before the search that the user has watched. */
        if (strategies[i].limit == 0)
            animation.strategies[i].limit =
                MAX(KT_ANIMATED_SEARCH_LIMIT, stepper->frames[i]->answer->counters.placed);
    }
    return animation;
}

void kt_stepper_work_out(KtStepper *self, const KtProblem *problem, const KtStrategy *strategies,
                         int n_lanes, KtPlayback *playback, gint64 position,
                         const KtMonitor *monitor)
{
    gboolean is_at_end = TRUE;
    gint64 step = 1;

    self->n_lanes = n_lanes;
    self->playback = playback;
    for (int i = 0; i < n_lanes; i++) {
        KtStrategy strategy = strategies[i];

        if (strategy.limit == 0 && position == KT_FURTHEST_POSITION)
            strategy.limit = KT_ANIMATED_SEARCH_LIMIT;

        g_autoptr(KtTimeline) timeline = kt_timeline_new(problem, &strategy);
        kt_timeline_seek(timeline, MAX(position, 1), monitor);
        self->frames[i] = kt_timeline_frame(timeline);
        step = MAX(step, kt_timeline_step(timeline));
        is_at_end &= kt_timeline_is_at_end(timeline);
    }
    kt_playback_reset(playback, step, TRUE);
    kt_playback_follow(playback, step, step, !is_at_end);
}
