#include "state/compare/compare-model.h"

#include "core/random-walks.h"
#include "core/rules/diagnose.h"
#include "core/solve.h"
#include "state/base/searches.h"

static gboolean post_map(const KtProgress *progress, gpointer job)
{
    if (kt_job_wants_frame(job))
        kt_job_post(job, kt_map_copy(progress->map));
    return !kt_job_is_stopped(job);
}

static KtMap *run_survey(const KtMapRequest *request, const KtMonitor *monitor)
{
    if (request->kind == KT_MAP_WALKS)
        return kt_random_walks_run(&request->problem, request->strategy.seed, KT_DEFAULT_TRIALS,
                                   monitor);
    return kt_every_start_run(request, monitor);
}

static gpointer map_in_worker(KtJob *job, gpointer request, GError **error)
{
    return run_survey(request, &(KtMonitor){post_map, job});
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

void kt_compare_model_init(KtCompareModel *self, KtNotify notify)
{
    *self = (KtCompareModel){.comparison.problem = kt_problem((KtBoard){1, 1}, KT_NO_SQUARE),
                             .notify = notify};
    self->playback.notify = (KtNotify){on_playback_changed, self};
}

void kt_compare_model_clear(KtCompareModel *self)
{
    kt_job_abandon(&self->job);
    kt_counting_clear(&self->counting);
    kt_stepper_clear(&self->race);
    kt_playback_reset(&self->playback, 0, FALSE);
    g_clear_pointer(&self->map, kt_map_unref);
    kt_problem_clear(&self->comparison.problem);
    self->refusal = KT_ACCEPTED;
    self->stopped = FALSE;
}

KtComparison kt_comparison_of(KtCompareMode mode, const KtWork *work)
{
    const KtCompareChoices *choices = &work->compare;
    KtComparison comparison = {mode, work->problem};

    /* Leave out what the mode ignores, so that changing it elsewhere costs no finished map. */
    kt_problem_cut(&comparison.problem, mode == KT_COMPARE_RACE ? 1 : 0);

    if (mode == KT_COMPARE_RACE)
        comparison.n_strategies = choices->has_third_lane ? 3 : 2;
    else
        comparison.n_strategies = mode == KT_COMPARE_SURVEY;
    for (int i = 0; i < comparison.n_strategies; i++)
        comparison.strategies[i] = (KtStrategy){
            .method = mode == KT_COMPARE_RACE ? choices->lanes[i] : choices->survey_method,
            .order = work->strategy.order,
            .ties = work->strategy.ties,
            .limit = g_ascii_strtoll(kt_compare_limits[choices->limit].name, NULL, 10),
        };
    return comparison;
}

gboolean kt_comparison_equal(const KtComparison *a, const KtComparison *b)
{
    gboolean equal = a->mode == b->mode && a->n_strategies == b->n_strategies &&
                     kt_problem_equal(&a->problem, &b->problem);

    for (int i = 0; equal && i < a->n_strategies; i++)
        equal = kt_strategy_equal(&a->strategies[i], &b->strategies[i]);
    return equal;
}

/* Notes any refusal. */
static gboolean can_race(KtCompareModel *self)
{
    const KtComparison *race = &self->comparison;

    for (int i = 0; i < race->n_strategies && !self->refusal.kind; i++)
        self->refusal = kt_solve_check(&race->problem, &race->strategies[i]);
    return !self->refusal.kind && race->problem.start != KT_NO_SQUARE;
}

static void start_race(KtCompareModel *self)
{
    const KtComparison *race = &self->comparison;

    if (can_race(self)) {
        kt_stepper_start(&self->race, &race->problem, race->strategies, race->n_strategies,
                         &self->playback, self->notify);
        kt_playback_set_playing(&self->playback,
                                self->autoplay && !kt_diagnose(&race->problem).kind);
    }
}

static void request_free(gpointer request)
{
    kt_problem_clear(&((KtMapRequest *)request)->problem);
    g_free(request);
}

/* It borrows from @comparison. */
static KtMapRequest survey_of(const KtComparison *comparison)
{
    KtMapKind kind =
        comparison->strategies[0].method == KT_METHOD_RANDOM ? KT_MAP_WALKS : KT_MAP_SURVEY;

    return (KtMapRequest){kind, comparison->problem, comparison->strategies[0]};
}

static void start_survey(KtCompareModel *self)
{
    static const KtJobClass job = {
        .work = map_in_worker,
        .on_frame = on_map,
        .on_done = on_last_map,
        .free_input = request_free,
        .free_frame = (GDestroyNotify)kt_map_unref,
        .free_result = (GDestroyNotify)kt_map_unref,
    };
    KtMapRequest request = survey_of(&self->comparison);

    self->refusal = kt_every_start_check(&request);
    if (!self->refusal.kind) {
        request.problem = kt_problem_copy(&request.problem);
        self->map = kt_map_for(request.kind, &request.problem);
        if (self->map->walks)
            self->map->walks->wanted = KT_DEFAULT_TRIALS;
        kt_job_start(&self->job, &job, g_memdup2(&request, sizeof request), self);
    }
}

static void start_count(KtCompareModel *self)
{
    self->refusal = kt_every_count_check(&self->comparison.problem);
    if (!self->refusal.kind)
        kt_counting_start(&self->counting, &self->comparison.problem, &self->map, self->notify);
}

void kt_compare_model_request(KtCompareModel *self, const KtComparison *comparison)
{
    KtProblem kept = kt_problem_copy(&comparison->problem);

    kt_compare_model_clear(self);
    self->comparison = *comparison;
    self->comparison.problem = kept;
    if (comparison->mode == KT_COMPARE_RACE)
        start_race(self);
    else if (comparison->mode == KT_COMPARE_COUNT)
        start_count(self);
    else
        start_survey(self);
    kt_notify(self->notify);
}

/* The figures that a count finds unasked. Transfer full. */
static KtMap *run_count(const KtProblem *problem, const KtMonitor *monitor)
{
    KtMap *map = kt_map_for(KT_MAP_COUNT, problem);

    for (KtCountStep step = {KT_COUNT_STEP_PLAN}; step.kind; step = kt_every_count_next(map)) {
        g_autoptr(KtMap) known = map;

        map = kt_every_count_take(problem, known, step, monitor);
        if (!kt_monitor_report(monitor, (KtProgress){-1}))
            break;
    }
    return map;
}

void kt_compare_model_work_out(KtCompareModel *self, const KtComparison *comparison,
                               gint64 position, const KtMonitor *monitor)
{
    const KtProblem *problem = &comparison->problem;
    KtMapRequest survey = survey_of(comparison);

    self->comparison = *comparison;
    self->comparison.problem = kt_problem_copy(problem);
    if (comparison->mode == KT_COMPARE_RACE) {
        if (can_race(self))
            kt_stepper_work_out(&self->race, problem, comparison->strategies,
                                comparison->n_strategies, &self->playback, position, monitor);
    } else if (comparison->mode == KT_COMPARE_COUNT) {
        self->refusal = kt_every_count_check(problem);
        self->map = self->refusal.kind ? NULL : run_count(problem, monitor);
    } else {
        self->refusal = kt_every_start_check(&survey);
        self->map = self->refusal.kind ? NULL : run_survey(&survey, monitor);
    }
}

KtFigure kt_compare_model_figure(const KtCompareModel *self, KtLook look)
{
    static const KtResult not_begun = {KT_OUTCOME_SEARCHING};
    KtFigure figure = kt_figure_of((KtScene){self->comparison.problem, look, .map = self->map});

    if (self->comparison.mode != KT_COMPARE_RACE) {
        figure.scene.look.knight = FALSE;
        return figure;
    }
    figure.n_lanes = self->comparison.n_strategies;
    for (int i = 0; i < figure.n_lanes; i++) {
        const KtSearchFrame *frame = self->race.frames[i];
        const KtResult *answer = frame ? frame->answer : &not_begun;

        figure.lanes[i] = figure.scene;
        figure.lanes[i].tour = answer->path;
        figure.lanes[i].marks = frame ? frame->marks : NULL;
        figure.lanes[i].shown = answer->path ? answer->path->length : 0;
        figure.bars[i] = (KtBar){self->comparison.strategies[i].method, answer->outcome,
                                 answer->counters.placed};
    }
    return figure;
}

void kt_compare_model_stop(KtCompareModel *self)
{
    self->stopped = self->job != NULL;
    kt_job_stop(self->job);
    kt_counting_stop(&self->counting);
    kt_stepper_stop(&self->race);
}

void kt_compare_model_run_again(KtCompareModel *self)
{
    if (self->counting.map)
        kt_counting_resume(&self->counting);
    else
        kt_compare_model_request(self, &self->comparison);
}

void kt_compare_model_set_in_sight(KtCompareModel *self, gboolean in_sight)
{
    kt_job_set_paused(self->job, !in_sight);
    kt_counting_set_paused(&self->counting, !in_sight);
    kt_stepper_set_paused(&self->race, !in_sight);
}
