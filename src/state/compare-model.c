#include "state/compare-model.h"

#include <glib/gi18n.h>

#include "core/model/notation.h"
#include "core/solve.h"

static gboolean post_map(const KtProgress *progress, gpointer job)
{
    if (kt_job_wants_frame(job))
        kt_job_post(job, kt_map_copy(progress->map));
    return !kt_job_is_stopped(job);
}

static gpointer map_in_worker(KtJob *job, gpointer request, GError **error)
{
    return kt_every_start_run(request, &(KtMonitor){post_map, job});
}

static void on_map(gpointer map, gpointer owner)
{
    KtCompareModel *self = owner;

    g_clear_pointer(&self->map, kt_map_unref);
    self->map = map;
    kt_notify(self->notify);
}

static void on_last_map(gpointer map, const GError *error, gpointer owner)
{
    on_map(map, owner);
}

static void on_playback_changed(gpointer data)
{
    KtCompareModel *self = data;

    kt_stepper_catch_up(&self->race);
    kt_notify(self->notify);
}

void kt_compare_model_init(KtCompareModel *self, KtBoard board, KtNotify notify)
{
    *self =
        (KtCompareModel){.comparison.problem = kt_problem(board, KT_NO_SQUARE), .notify = notify};
    self->playback.notify = (KtNotify){on_playback_changed, self};
}

void kt_compare_model_clear(KtCompareModel *self)
{
    kt_job_abandon(&self->job);
    kt_stepper_clear(&self->race);
    kt_playback_reset(&self->playback, 0, FALSE);
    g_clear_pointer(&self->map, kt_map_unref);
    g_clear_error(&self->refusal);
    self->stopped = FALSE;
}

gboolean kt_comparison_equal(const KtComparison *a, const KtComparison *b)
{
    gboolean equal = a->mode == b->mode && a->n_strategies == b->n_strategies &&
                     kt_problem_equal(&a->problem, &b->problem);

    for (int i = 0; equal && i < a->n_strategies; i++)
        equal = kt_strategy_equal(&a->strategies[i], &b->strategies[i]);
    return equal;
}

static void start_race(KtCompareModel *self)
{
    const KtComparison *race = &self->comparison;

    if (kt_solve_check(&race->problem, &race->strategies[0], &self->refusal) &&
        race->problem.start != KT_NO_SQUARE) {
        kt_stepper_start(&self->race, &race->problem, race->strategies, race->n_strategies,
                         &self->playback, self->notify);
        kt_playback_set_playing(&self->playback, self->autoplay);
    }
}

static void start_map(KtCompareModel *self)
{
    static const KtJobClass job = {map_in_worker,
                                   on_map,
                                   on_last_map,
                                   g_free,
                                   (GDestroyNotify)kt_map_unref,
                                   (GDestroyNotify)kt_map_unref};
    const KtComparison *comparison = &self->comparison;
    KtMapRequest request = {comparison->mode == KT_COMPARE_COUNT ? KT_MAP_COUNT : KT_MAP_SURVEY,
                            comparison->problem, comparison->strategies[0]};

    if (kt_every_start_check(&request, &self->refusal)) {
        self->map = kt_map_new(request.kind, request.problem.board);
        kt_job_start(&self->job, &job, g_memdup2(&request, sizeof request), self);
    }
}

void kt_compare_model_request(KtCompareModel *self, const KtComparison *comparison)
{
    kt_compare_model_clear(self);
    self->comparison = *comparison;
    if (comparison->mode == KT_COMPARE_RACE)
        start_race(self);
    else
        start_map(self);
    kt_notify(self->notify);
}

void kt_compare_model_stop(KtCompareModel *self)
{
    self->stopped = self->job != NULL;
    kt_job_stop(self->job);
    kt_stepper_stop(&self->race);
}

static char *describe_race(const KtCompareModel *self)
{
    const KtProblem *problem = &self->comparison.problem;
    const KtAnswer *best = NULL;
    KtMethod winner = KT_METHOD_AUTO;
    gboolean tied = FALSE;

    for (int i = 0; i < self->race.n_lanes && self->race.frames[i]; i++) {
        const KtAnswer *answer = self->race.frames[i]->answer;

        if (answer->reason.kind != KT_REASON_NONE)
            return kt_reason_describe(&answer->reason, problem);
        if (answer->outcome != KT_OUTCOME_TOUR ||
            (best && answer->counters.placed > best->counters.placed))
            continue;
        tied = best && answer->counters.placed == best->counters.placed;
        best = answer;
        winner = self->comparison.strategies[i].method;
    }
    if (tied)
        return g_strdup_printf(_("A tie for first place, at %s placements."),
                               kt_text_count(best->counters.placed).str);
    if (best)
        /* Translators: the first is a method's name. */
        return g_strdup_printf(_("%s finishes first, with %s placements."),
                               _(kt_methods[winner].title),
                               kt_text_count(best->counters.placed).str);
    if (kt_playback_at_end(&self->playback))
        return g_strdup(_("None of these methods found a tour, though one exists."));
    return g_strdup_printf(_("Racing from %s, a step each at a time."),
                           kt_square_name(problem->board, problem->start).str);
}

char *kt_compare_model_describe(const KtCompareModel *self)
{
    if (self->refusal)
        return g_strdup(self->refusal->message);
    if (self->race.n_lanes > 0)
        return describe_race(self);
    if (!self->map)
        return g_strdup(_("Pick a square, and the methods will race from there."));
    if (self->stopped)
        return kt_join_sentences(g_strdup(_("Stopped.")), kt_map_describe(self->map));
    if (self->job || self->map->kind == KT_MAP_COUNT)
        return kt_map_describe(self->map);
    return kt_join_sentences(kt_map_describe(self->map),
                             g_strdup(_("Pick a square to watch its search.")));
}
