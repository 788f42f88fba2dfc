#include "state/solve/solve-model.h"

#include "core/count/listing.h"
#include "core/longest/longest.h"
#include "core/rules/diagnose.h"
#include "core/solve.h"
#include "requests/sums.h"
#include "state/base/searches.h"

typedef struct {
    KtProblem problem;
    KtStrategy strategy;
    gboolean longest;
    KtJob *job;
    gint64 began;
} Request;

static void request_free(gpointer request)
{
    kt_problem_clear(&((Request *)request)->problem);
    g_free(request);
}

static gboolean post_path(const KtProgress *progress, gpointer data)
{
    Request *request = data;

    if (progress->search && kt_job_wants_frame(request->job)) {
        KtResult *frame = kt_search_result(progress->search);

        frame->microseconds =
            g_get_monotonic_time() - request->began - kt_job_time_paused(request->job);
        kt_job_post(request->job, frame);
    }
    return !kt_job_is_stopped(request->job);
}

static KtResult *find_answer(KtProblem *problem, const KtStrategy *strategy, gboolean longest,
                             const KtMonitor *monitor)
{
    return longest ? kt_solve_longest(problem, strategy, monitor)
                   : kt_solve(problem, strategy, monitor);
}

static gpointer solve_in_worker(KtJob *job, gpointer input, GError **error)
{
    Request *request = input;

    request->job = job;
    request->began = g_get_monotonic_time();
    return find_answer(&request->problem, &request->strategy, request->longest,
                       &(KtMonitor){post_path, request});
}

static void on_frame(gpointer frame, gpointer owner)
{
    KtSolveModel *self = owner;

    g_clear_pointer(&self->answer, kt_result_free);
    self->answer = frame;
    kt_notify(self->notify);
}

static void begin_playback(KtSolveModel *self, gboolean from_start)
{
    kt_playback_reset(&self->playback, self->answer->path ? self->answer->path->length : 0, FALSE);
    if (!self->answer->path)
        kt_notify(self->notify);
    else if (self->work.position > 0)
        kt_playback_seek(&self->playback, self->work.position);
    else if (from_start)
        kt_playback_set_playing(&self->playback, TRUE);
    else
        kt_playback_seek_end(&self->playback);
}

static void on_reported(gpointer report, const GError *error, gpointer owner)
{
    KtSolveModel *self = owner;

    self->report = report;
    kt_notify(self->notify);
}

/* The problem with the start of the tour shown, which browsing may have left free. It borrows. */
static KtProblem shown_problem(const KtSolveModel *self)
{
    KtProblem problem = self->work.problem;

    if ((self->work.browsed > 0 || self->work.longest) && self->answer && self->answer->path)
        problem.start = kt_tour_square(self->answer->path, 1);
    return problem;
}

static void start_report(KtSolveModel *self)
{
    static const KtJobClass job = {
        .work = kt_tour_report_work, .on_done = on_reported, .free_result = kt_tour_report_free};

    KtProblem problem = shown_problem(self);

    kt_job_start(&self->report_job, &job, kt_tour_report_new(&problem, self->answer->path), self);
    /* The tour may have arrived just after the page went out of sight. */
    kt_job_set_paused(self->report_job, self->stepper.paused);
}

/* Takes @result. Returns whether it is a tour that gets a report. */
static gboolean keep_answer(KtSolveModel *self, KtResult *result)
{
    g_clear_pointer(&self->answer, kt_result_free);
    self->answer = result;
    self->marks = self->answer->reach ? g_array_ref(self->answer->missed) : kt_marks_new();
    if (!self->answer->reach)
        kt_reason_mark(&self->answer->reason, self->marks);
    return self->answer->outcome == KT_OUTCOME_TOUR &&
           kt_board_size(self->work.problem.board) <= KT_MAX_FACT_SQUARES;
}

static void on_done(gpointer result, const GError *error, gpointer owner)
{
    KtSolveModel *self = owner;

    if (keep_answer(self, result))
        start_report(self);
    begin_playback(self, self->autoplay && !self->work.browsed &&
                             (self->answer->outcome == KT_OUTCOME_TOUR ||
                              self->answer->outcome == KT_OUTCOME_STUCK));
}

static const KtJobClass solve_job = {
    .work = solve_in_worker,
    .on_frame = on_frame,
    .on_done = on_done,
    .free_input = request_free,
    .free_frame = (GDestroyNotify)kt_result_free,
    .free_result = (GDestroyNotify)kt_result_free,
};

/* Goes to the worker with a problem, and comes back with an answer. */
typedef struct {
    KtProblem problem;
    gint64 number;
    KtResult *answer;
} Lookup;

static void lookup_free(gpointer data)
{
    Lookup *lookup = data;

    kt_problem_clear(&lookup->problem);
    g_clear_pointer(&lookup->answer, kt_result_free);
    g_free(lookup);
}

static gpointer look_up_in_worker(KtJob *job, gpointer input, GError **error)
{
    Lookup *lookup = input;
    KtMonitor monitor = kt_job_quiet_monitor(job);

    lookup->answer = kt_browse_to(&lookup->problem, &lookup->number, &monitor);
    return lookup;
}

static void on_looked_up(gpointer result, const GError *error, gpointer owner)
{
    Lookup *lookup = result;

    ((KtSolveModel *)owner)->tour_number = lookup->number;
    on_done(g_steal_pointer(&lookup->answer), NULL, owner);
    lookup_free(lookup);
}

static void browse(KtSolveModel *self)
{
    static const KtJobClass job = {
        .work = look_up_in_worker, .on_done = on_looked_up, .free_result = lookup_free};

    self->refusal = kt_listing_check(&self->work.problem);
    if (self->refusal.kind)
        return;

    Lookup lookup = {kt_problem_copy(&self->work.problem), self->work.browsed};

    kt_job_start(&self->job, &job, g_memdup2(&lookup, sizeof lookup), self);
    kt_tour_total_follow(&self->total, &self->work.problem);
}

static void on_playback_changed(gpointer data)
{
    KtSolveModel *self = data;

    kt_stepper_catch_up(&self->stepper);
    kt_notify(self->notify);
}

void kt_solve_model_init(KtSolveModel *self, KtNotify notify)
{
    *self = (KtSolveModel){
        .work = kt_work_new((KtBoard){1, 1}), .total.notify = notify, .notify = notify};
    self->playback.notify = (KtNotify){on_playback_changed, self};
}

static void drop_answer(KtSolveModel *self)
{
    kt_job_abandon(&self->job);
    kt_job_abandon(&self->report_job);
    kt_stepper_clear(&self->stepper);
    g_clear_pointer(&self->report, kt_tour_report_free);
    g_clear_pointer(&self->answer, kt_result_free);
    g_clear_pointer(&self->marks, g_array_unref);
    self->refusal = KT_ACCEPTED;
    self->foreseen = (KtReason){KT_REASON_NONE};
    kt_playback_reset(&self->playback, 0, FALSE);
}

void kt_solve_model_clear(KtSolveModel *self)
{
    drop_answer(self);
    kt_tour_total_clear(&self->total);
    kt_work_clear(&self->work);
}

/* A search that is known to fail is there to be watched, but waits behind the reason. */
static void show_search(KtSolveModel *self)
{
    const KtWork *work = &self->work;

    kt_stepper_start(&self->stepper, &work->problem, &work->strategy, 1, &self->playback,
                     self->notify);
    if (work->position > 0)
        kt_playback_seek(&self->playback, work->position);
    else
        kt_playback_set_playing(&self->playback, self->autoplay && !self->foreseen.kind);
}

/* Notes any refusal, and any reason that is known without a search. */
static gboolean needs_solving(KtSolveModel *self)
{
    const KtWork *work = &self->work;

    self->refusal = kt_solve_check(&work->problem, &work->strategy);
    if (self->refusal.kind)
        return FALSE;
    self->foreseen = kt_diagnose(&work->problem);
    return work->problem.start != KT_NO_SQUARE || (work->longest && self->foreseen.kind);
}

static gboolean wants_search(const KtWork *work)
{
    return !work->longest && work->show_search && work->strategy.method != KT_METHOD_AUTO;
}

static void solve(KtSolveModel *self)
{
    const KtWork *work = &self->work;

    if (!needs_solving(self))
        return;
    if (wants_search(work)) {
        show_search(self);
    } else {
        Request request = {kt_problem_copy(&work->problem), work->strategy, work->longest};

        kt_job_start(&self->job, &solve_job, g_memdup2(&request, sizeof request), self);
    }
}

static void answer_anew(KtSolveModel *self)
{
    if (self->work.browsed > 0)
        browse(self);
    else
        solve(self);
    kt_notify(self->notify);
}

void kt_solve_model_follow(KtSolveModel *self, const KtWork *work)
{
    if (kt_work_same_tour(work, &self->work))
        return;
    drop_answer(self);
    if (!work->browsed)
        kt_tour_total_clear(&self->total);
    kt_work_clear(&self->work);
    self->work = kt_work_copy(work);
    answer_anew(self);
}

void kt_solve_model_work_out(KtSolveModel *self, const KtWork *work, const KtMonitor *monitor)
{
    /* Nobody is there to press Stop, so a method that would search for years must give up. */
    const gint64 most_placements = 1000000000;
    KtStrategy strategy = work->strategy;
    KtProblem problem = work->problem;
    KtResult *answer = NULL;

    kt_work_assign(&self->work, work, KT_ALL_PARTS);
    self->playback.notify = (KtNotify){0};
    self->tour_number = work->browsed;
    if (strategy.method != KT_METHOD_AUTO)
        strategy.limit = most_placements;
    if (work->browsed > 0 && !kt_listing_check(&work->problem).kind)
        answer = kt_browse_to(&work->problem, &self->tour_number, monitor);
    else if (!needs_solving(self))
        return;
    else if (wants_search(work))
        kt_stepper_work_out(&self->stepper, &work->problem, &work->strategy, 1, &self->playback,
                            work->position, monitor);
    else
        answer = find_answer(&problem, &strategy, work->longest, monitor);
    if (!answer)
        return;
    if (keep_answer(self, answer)) {
        problem = shown_problem(self);
        self->report = kt_tour_report_new(&problem, answer->path);
        kt_tour_report_make(self->report, monitor);
    }
    begin_playback(self, FALSE);
}

void kt_solve_model_go_to(KtSolveModel *self, gint64 position)
{
    self->work.position = position;
    if (self->playback.length > 0)
        kt_playback_seek(&self->playback, position);
}

void kt_solve_model_restart(KtSolveModel *self)
{
    drop_answer(self);
    self->work.position = 0;
    answer_anew(self);
}

void kt_solve_model_set_in_sight(KtSolveModel *self, gboolean in_sight)
{
    kt_job_set_paused(self->job, !in_sight);
    kt_job_set_paused(self->report_job, !in_sight);
    kt_job_set_paused(self->total.job, !in_sight);
    kt_stepper_set_paused(&self->stepper, !in_sight);
}

gint64 kt_solve_model_bookmark(const KtSolveModel *self)
{
    const KtPlayback *playback = &self->playback;

    if (playback->length == 0)
        return self->work.position;
    /* A tour that was still being walked comes back whole. */
    return playback->playing && !playback->is_search ? playback->length : playback->position;
}

void kt_solve_model_stop(KtSolveModel *self)
{
    kt_job_stop(self->job);
    kt_stepper_stop(&self->stepper);
}

gboolean kt_solve_model_is_busy(const KtSolveModel *self)
{
    return self->job || self->stepper.job;
}

const KtResult *kt_solve_model_answer(const KtSolveModel *self)
{
    return self->stepper.frames[0] ? self->stepper.frames[0]->answer : self->answer;
}

GArray *kt_solve_model_marks(const KtSolveModel *self)
{
    return self->stepper.frames[0] ? self->stepper.frames[0]->marks : self->marks;
}

KtTour *kt_solve_model_path(const KtSolveModel *self, KtMove *shown)
{
    const KtResult *answer = kt_solve_model_answer(self);
    KtTour *path = answer ? answer->path : NULL;

    *shown = path ? path->length : 0;
    if (self->playback.length > 0 && !self->playback.is_search)
        *shown = self->playback.position;
    return path;
}

KtScene kt_solve_model_scene(const KtSolveModel *self, KtLook look)
{
    KtScene scene = {shown_problem(self), look, .marks = kt_solve_model_marks(self)};
    const KtTourReport *report = self->report;

    scene.tour = kt_solve_model_path(self, &scene.shown);
    scene.show_starts =
        kt_reason_blames_start(&self->foreseen) && scene.shown <= 1 && !self->work.longest;
    if (report && report->has_facts)
        kt_scene_add_sums(&scene, &report->facts);
    return scene;
}
