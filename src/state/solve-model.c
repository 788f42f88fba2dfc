#include "state/solve-model.h"

#include <glib/gi18n.h>

#include "core/model/notation.h"
#include "core/solve.h"
#include "core/words/words.h"

typedef struct {
    KtProblem problem;
    KtStrategy strategy;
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
        KtAnswer *frame = kt_search_answer(progress->search);

        frame->microseconds = g_get_monotonic_time() - request->began;
        kt_job_post(request->job, frame);
    }
    return !kt_job_is_stopped(request->job);
}

static gpointer solve_in_worker(KtJob *job, gpointer input, GError **error)
{
    Request *request = input;

    request->job = job;
    request->began = g_get_monotonic_time();
    return kt_solve(&request->problem, &request->strategy, &(KtMonitor){post_path, request});
}

static void on_frame(gpointer frame, gpointer owner)
{
    KtSolveModel *self = owner;

    g_clear_pointer(&self->answer, kt_answer_free);
    self->answer = frame;
    kt_notify(self->notify);
}

static void begin_playback(KtSolveModel *self, gboolean from_start)
{
    kt_playback_reset(&self->playback, self->answer->path ? self->answer->path->length : 0, FALSE);
    if (!self->answer->path)
        kt_notify(self->notify);
    else if (from_start)
        kt_playback_set_playing(&self->playback, TRUE);
    else
        kt_playback_seek_end(&self->playback);
}

static void on_reported(gpointer report, const GError *error, gpointer owner)
{
    KtSolveModel *self = owner;

    self->report = report;
    if (self->title) {
        self->marks = g_array_ref(self->report->faults->marks);
        begin_playback(self, self->autoplay && kt_faults_none(self->report->faults));
    } else {
        kt_notify(self->notify);
    }
}

static void start_report(KtSolveModel *self)
{
    static const KtJobClass job = {
        .work = kt_tour_report_work, .on_done = on_reported, .free_result = kt_tour_report_free};

    kt_job_start(&self->report_job, &job, kt_tour_report_new(&self->problem, self->answer->path),
                 self);
}

static void on_done(gpointer result, const GError *error, gpointer owner)
{
    KtSolveModel *self = owner;

    g_clear_pointer(&self->answer, kt_answer_free);
    self->answer = result;
    self->marks = kt_marks_new();
    kt_reason_mark(&self->answer->reason, self->marks);
    if (self->answer->outcome == KT_OUTCOME_TOUR &&
        kt_board_size(self->problem.board) <= KT_MAX_FACT_SQUARES)
        start_report(self);
    begin_playback(self, self->autoplay && (self->answer->outcome == KT_OUTCOME_TOUR ||
                                            self->answer->outcome == KT_OUTCOME_STUCK));
}

static const KtJobClass solve_job = {
    .work = solve_in_worker,
    .on_frame = on_frame,
    .on_done = on_done,
    .free_input = request_free,
    .free_frame = (GDestroyNotify)kt_answer_free,
    .free_result = (GDestroyNotify)kt_answer_free,
};

static void on_playback_changed(gpointer data)
{
    KtSolveModel *self = data;

    kt_stepper_catch_up(&self->stepper);
    kt_notify(self->notify);
}

void kt_solve_model_init(KtSolveModel *self, KtBoard board, KtNotify notify)
{
    *self = (KtSolveModel){.problem = kt_problem(board, KT_NO_SQUARE), .notify = notify};
    self->playback.notify = (KtNotify){on_playback_changed, self};
}

void kt_solve_model_clear(KtSolveModel *self)
{
    kt_job_abandon(&self->job);
    kt_job_abandon(&self->report_job);
    kt_stepper_clear(&self->stepper);
    g_clear_pointer(&self->report, kt_tour_report_free);
    g_clear_pointer(&self->title, g_free);
    g_clear_pointer(&self->note, g_free);
    g_clear_pointer(&self->answer, kt_answer_free);
    g_clear_pointer(&self->marks, g_array_unref);
    kt_problem_clear(&self->problem);
    self->refusal = KT_ACCEPTED;
    kt_playback_reset(&self->playback, 0, FALSE);
}

void kt_solve_model_request(KtSolveModel *self, const KtProblem *problem,
                            const KtStrategy *strategy, gboolean show_search)
{
    Request request = {kt_problem_copy(problem), *strategy};

    kt_solve_model_clear(self);
    self->problem = request.problem;
    self->strategy = request.strategy;
    self->show_search = show_search;
    self->refusal = kt_solve_check(&self->problem, &self->strategy);
    if (self->refusal.kind || self->problem.start == KT_NO_SQUARE) {
        kt_notify(self->notify);
    } else if (show_search && self->strategy.method != KT_METHOD_AUTO) {
        kt_stepper_start(&self->stepper, &self->problem, &self->strategy, 1, &self->playback,
                         self->notify);
        kt_playback_set_playing(&self->playback, self->autoplay);
    } else {
        request.problem = kt_problem_copy(&self->problem);
        kt_job_start(&self->job, &solve_job, g_memdup2(&request, sizeof request), self);
        kt_notify(self->notify);
    }
}

void kt_solve_model_present(KtSolveModel *self, const KtProblem *problem, KtTour *tour,
                            const char *title, const char *note)
{
    KtProblem kept = kt_problem_copy(problem);

    kt_solve_model_clear(self);
    self->problem = kept;
    self->title = g_strdup(title);
    self->note = g_strdup(note);
    self->answer = kt_answer_new(KT_OUTCOME_TOUR);
    self->answer->path = kt_tour_ref(tour);
    start_report(self);
    kt_notify(self->notify);
}

gboolean kt_solve_model_unfinished(const KtSolveModel *self, KtProblem *position)
{
    const KtTour *path = self->answer && !self->job ? self->answer->path : NULL;
    gboolean is_legal = !self->title || (self->report && self->report->faults->count == 0);

    if (!path || !is_legal || path->length >= kt_problem_length(&self->problem) ||
        kt_board_size(path->board) > KT_MAX_PUZZLE_SQUARES)
        return FALSE;
    *position = self->problem;
    position->n_via = (int)path->length - 1;
    for (int i = 0; i < position->n_via; i++)
        position->via[i] = (guint16)kt_tour_square(path, i + 2);
    return TRUE;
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

const KtAnswer *kt_solve_model_answer(const KtSolveModel *self)
{
    return self->stepper.frames[0] ? self->stepper.frames[0]->answer : self->answer;
}

GArray *kt_solve_model_marks(const KtSolveModel *self)
{
    return self->stepper.frames[0] ? self->stepper.frames[0]->marks : self->marks;
}

KtTour *kt_solve_model_path(const KtSolveModel *self, KtMove *shown)
{
    const KtAnswer *answer = kt_solve_model_answer(self);
    KtTour *path = answer ? answer->path : NULL;

    *shown = path ? path->length : 0;
    if (self->playback.length > 0 && !self->playback.is_search)
        *shown = self->playback.position;
    return path;
}

static char *describe_opened(const KtSolveModel *self, KtNotation notation)
{
    const KtFaults *faults = self->report->faults;

    return kt_join_sentences(
        kt_describe_verdict(faults, &self->problem, self->answer->path, notation),
        faults->count > 0 ? kt_describe_fault(&g_array_index(faults->list, KtFault, 0),
                                              self->problem.board, notation)
                          : g_strdup(self->note));
}

char *kt_solve_model_describe(const KtSolveModel *self, KtNotation notation)
{
    if (self->refusal.kind)
        return kt_describe_refusal(self->refusal, notation);
    if (self->problem.start == KT_NO_SQUARE)
        return g_strdup(
            _("Pick a square, and the knight will visit every other square exactly once."));
    if (self->title)
        return self->report ? describe_opened(self, notation) : g_strdup(_("Checking…"));
    if (self->stepper.frames[0])
        return kt_describe_frame(self->stepper.frames[0], &self->problem, notation);
    if (!self->answer)
        return kt_describe_answer(&(KtAnswer){KT_OUTCOME_SEARCHING}, &self->problem, notation);

    char *sentence = kt_describe_answer(self->answer, &self->problem, notation);
    if (self->answer->outcome == KT_OUTCOME_NO_TOUR &&
        kt_reason_blames_start(&self->answer->reason))
        return kt_join_sentences(sentence, g_strdup(_("Tours start on the ticked squares.")));
    return sentence;
}
