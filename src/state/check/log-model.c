#include "state/check/log-model.h"

#include <glib/gi18n.h>

typedef struct {
    KtOpenedTour *opened;
    KtLogTask task;
} Request;

typedef struct {
    KtSearchLog *log;
    KtLogDiagnosis diagnosis;
    char *objection;
} DiagnosedLog;

typedef struct {
    KtSearchLog *log;
    KtStrategy strategy;
} Comparison;

KtNotation kt_log_model_notation(const KtLogModel *self)
{
    const KtLogForm *form = kt_search_log_form(self->log);

    return form->notation == KT_NOTATION_COORDINATES && form->origin == 1
               ? KT_NOTATION_COORDINATES_FROM_1
               : form->notation;
}

gint64 kt_log_model_telling_step(const KtLogModel *self)
{
    if (!self->log)
        return 0;
    switch (self->diagnosis.kind) {
    case KT_LOG_PROVES_NO_TOUR:
    case KT_LOG_HOPELESS_START:
        return 0;
    case KT_LOG_OFF_BOARD:
        return kt_search_log_length(self->log);
    case KT_LOG_NEVER_FREED:
    case KT_LOG_MOVE_NEVER_TRIED:
    case KT_LOG_SQUARE_NEVER_TRIED:
    case KT_LOG_GIVES_UP_EARLY:
        /* The knight still stands on the square that the diagnosed step takes back. */
        return self->diagnosis.step - 1;
    case KT_LOG_SLOW:
    case KT_LOG_UNFINISHED:
        return self->diagnosis.square == KT_NO_SQUARE ? 0 : self->diagnosis.step;
    default:
        return self->diagnosis.step;
    }
}

/* The other marks go, so that the square in the headline stands out. */
static void mark_diagnosis(const KtLogDiagnosis *diagnosis, GArray *marks)
{
    KtMark mark = {KT_MARK_FAULT, diagnosis->square};

    switch (diagnosis->kind) {
    case KT_LOG_FINDS_TOUR:
    case KT_LOG_PASSES_TOUR:
    case KT_LOG_BAD_JUMP:
    case KT_LOG_ENTERED_TWICE:
        return; /* The frame shows these by itself. */
    case KT_LOG_OFF_BOARD:
        mark.square = diagnosis->from;
        break;
    case KT_LOG_SLOW:
    case KT_LOG_UNFINISHED:
        mark.kind = KT_MARK_CUT_OFF;
        break;
    default:
        break;
    }
    g_array_set_size(marks, 0);
    kt_marks_add(marks, mark);
}

static void mark_choice(GArray *marks, KtMarkKind kind, KtSquare square, int number)
{
    if (square != KT_NO_SQUARE)
        kt_marks_add(
            marks,
            (KtMark){.kind = kind, .square = square, .exits = KT_NO_EXIT_COUNT, .turn = number});
}

static void make_frame(KtLogModel *self)
{
    gint64 step = self->playback.position;

    g_clear_pointer(&self->frame, kt_search_frame_free);
    self->frame = kt_search_log_frame(self->log, step);
    if (self->parting.differs && step == self->parting.shared) {
        g_array_set_size(self->frame->marks, 0);
        mark_choice(self->frame->marks, KT_MARK_CHOSEN, self->parting.own, 1);
        mark_choice(self->frame->marks, KT_MARK_CANDIDATE, self->parting.searched, 2);
    } else if (step == kt_log_model_telling_step(self)) {
        mark_diagnosis(&self->diagnosis, self->frame->marks);
    }
}

static void on_playback_changed(gpointer model)
{
    KtLogModel *self = model;

    /* Every step is known already, so a race is over at once. */
    if (self->playback.racing)
        kt_playback_follow(&self->playback, self->playback.length, self->playback.length, FALSE);
    if (self->log)
        make_frame(self);
    kt_notify(self->notify);
}

void kt_log_model_init(KtLogModel *self, KtNotify notify)
{
    *self = (KtLogModel){.playback.notify = {on_playback_changed, self}, .notify = notify};
}

void kt_log_model_clear(KtLogModel *self)
{
    kt_job_abandon(&self->job);
    kt_job_abandon(&self->parting_job);
    g_clear_pointer(&self->frame, kt_search_frame_free);
    g_clear_pointer(&self->objection, g_free);
    g_clear_pointer(&self->log, kt_search_log_unref);
    g_clear_pointer(&self->opened, kt_opened_tour_unref);
    kt_playback_reset(&self->playback, 0, FALSE);
    self->parting = (KtLogParting){KT_METHOD_AUTO};
}

static void diagnosed_log_free(gpointer diagnosed)
{
    kt_search_log_unref(((DiagnosedLog *)diagnosed)->log);
    g_free(((DiagnosedLog *)diagnosed)->objection);
    g_free(diagnosed);
}

static void request_free(gpointer request)
{
    kt_opened_tour_unref(((Request *)request)->opened);
    g_free(request);
}

/* Both keep to what the log says by itself where the task does not fit it, and then set @objection.
 * Transfer full. */
static KtSearchLog *read_on_board(const KtTourText *text, const Request *request, char **objection,
                                  const KtMonitor *monitor)
{
    KtBoard board;
    g_autoptr(GError) error = NULL;

    if (request->task.board && kt_board_parse(request->task.board, &board, &error)) {
        KtSearchLog *log = kt_tour_text_read_log(text, (KtLogOptions){board}, monitor);

        if (log)
            return log;
        *objection = g_strdup_printf(_("This log does not fit %s."), kt_board_name(board).str);
    } else if (error) {
        *objection = g_strdup(error->message);
    }
    return kt_tour_text_read_log(text, (KtLogOptions){request->opened->source.options.board},
                                 monitor);
}

static KtSearchLog *read_from_start(const KtTourText *text, KtSearchLog *own, const char *typed,
                                    char **objection, const KtMonitor *monitor)
{
    const KtLogForm *form = kt_search_log_form(own);
    KtLogOptions asked = {
        .board = form->board, .has_start = TRUE, .board_is_inferred = form->board_is_inferred};
    g_autoptr(GError) error = NULL;

    if (!kt_square_parse(form->board, typed, &asked.start, &error)) {
        *objection = g_strdup(error->message);
        return kt_search_log_ref(own);
    }

    KtSearchLog *log =
        form->start != KT_LOG_START_PRINTED ? kt_tour_text_read_log(text, asked, monitor) : NULL;
    if (!log)
        log = kt_search_log_ref(own);

    g_auto(KtProblem) problem = kt_search_log_problem(log);
    if (problem.start != asked.start)
        *objection = g_strdup_printf(_("This search starts on %s, but was to start on %s."),
                                     kt_search_log_square_text(log, problem.start).str,
                                     kt_search_log_square_text(log, asked.start).str);
    return log;
}

/* The work keeps only the text, so that undo and the store need not hold millions of steps. */
static DiagnosedLog *diagnose(const Request *request, const KtMonitor *monitor)
{
    g_autoptr(KtTourText) text = kt_tour_text_new(request->opened->source.text, monitor, NULL);
    DiagnosedLog *diagnosed = g_new0(DiagnosedLog, 1);
    g_autoptr(KtSearchLog) log =
        text ? read_on_board(text, request, &diagnosed->objection, monitor) : NULL;

    if (log && request->task.start && !diagnosed->objection) {
        g_autoptr(KtSearchLog) own = g_steal_pointer(&log);

        log = read_from_start(text, own, request->task.start, &diagnosed->objection, monitor);
    }
    if (log && kt_log_diagnose(log, FALSE, &diagnosed->diagnosis, monitor))
        diagnosed->log = g_steal_pointer(&log);
    return diagnosed;
}

static gpointer diagnose_in_worker(KtJob *job, gpointer request, GError **error)
{
    KtMonitor monitor = kt_job_quiet_monitor(job);

    return diagnose(request, &monitor);
}

static gboolean proves_fault(KtLogVerdict kind)
{
    return kt_log_bug_name(kind) && kind != KT_LOG_HOPELESS_START && kind != KT_LOG_SLOW &&
           kind != KT_LOG_UNFINISHED;
}

static void on_diagnosed(gpointer result, const GError *error, gpointer owner)
{
    KtLogModel *self = owner;
    g_autofree DiagnosedLog *diagnosed = result;

    self->objection = diagnosed ? diagnosed->objection : NULL;
    /* A stored text may be no log to today's reader. Its stored path is then shown instead. */
    if (!diagnosed || !diagnosed->log) {
        kt_notify(self->notify);
        return;
    }

    gint64 length = kt_search_log_length(diagnosed->log);
    self->log = diagnosed->log;
    self->diagnosis = diagnosed->diagnosis;
    if (self->first_position == 0 && proves_fault(self->diagnosis.kind))
        self->first_position = kt_log_model_telling_step(self);
    kt_playback_reset(&self->playback, length, TRUE);
    kt_playback_follow(&self->playback, self->first_position, length, FALSE);
    kt_playback_set_playing(&self->playback, self->autoplay && self->first_position == 0);
}

void kt_log_model_follow(KtLogModel *self, KtOpenedTour *opened, KtLogTask task, gint64 position)
{
    static const KtJobClass job = {.work = diagnose_in_worker,
                                   .on_done = on_diagnosed,
                                   .free_input = request_free,
                                   .free_result = diagnosed_log_free};
    KtOpenedTour *wanted = opened && kt_opened_tour_is_log(opened) ? opened : NULL;

    if (wanted == self->opened && task.board == self->task.board && task.start == self->task.start)
        return;
    kt_log_model_clear(self);
    self->opened = kt_opened_tour_ref(wanted);
    self->first_position = position;
    self->task = task;
    if (!wanted)
        return;

    Request request = {kt_opened_tour_ref(wanted), task};
    kt_job_start(&self->job, &job, g_memdup2(&request, sizeof request), self);
}

void kt_log_model_work_out(KtLogModel *self, KtOpenedTour *opened, gint64 position,
                           const KtMonitor *monitor)
{
    self->opened = kt_opened_tour_ref(opened);
    self->first_position = position;
    on_diagnosed(diagnose(&(Request){opened}, monitor), NULL, self);
}

KtScene kt_log_model_scene(const KtLogModel *self, KtLook look)
{
    KtScene scene = {self->opened->problem, look};

    if (self->log) {
        scene.problem = kt_search_log_problem(self->log);
        scene.tour = self->frame->answer->path;
        scene.shown = scene.tour ? scene.tour->length : 0;
        scene.marks = self->frame->marks;
        kt_look_use_notation(&scene.look, kt_log_model_notation(self));
    }
    return scene;
}

gboolean kt_log_model_is_shown(const KtLogModel *self)
{
    return self->job || self->log;
}

void kt_log_model_set_in_sight(KtLogModel *self, gboolean in_sight)
{
    kt_job_set_paused(self->job, !in_sight);
    kt_job_set_paused(self->parting_job, !in_sight);
}

void kt_log_model_go_to(KtLogModel *self, gint64 position)
{
    self->first_position = position;
    if (self->log)
        kt_playback_seek(&self->playback, position);
}

gint64 kt_log_model_bookmark(const KtLogModel *self)
{
    return self->log ? self->playback.position : self->first_position;
}

void kt_log_model_seek_dead_end(KtLogModel *self, gboolean forwards)
{
    int direction = forwards ? 1 : -1;
    gint64 step = self->playback.position + direction;

    while (step > 1 && step < self->playback.length &&
           !(kt_search_log_step(self->log, step).kind == KT_LOG_PLACE &&
             kt_search_log_step(self->log, step + 1).kind == KT_LOG_TAKE_BACK))
        step += direction;
    kt_playback_seek(&self->playback, step);
}

void kt_log_model_seek_placement(KtLogModel *self, KtSquare square, KtMove move)
{
    gint64 length = self->playback.length;

    for (gint64 i = 0; i < length; i++) {
        gint64 number = (self->playback.position + i) % length + 1;
        KtLogStep step = kt_search_log_step(self->log, number);

        if (move > 0 && (number == 1 || step.depth < move - 1))
            return;
        if (step.kind == KT_LOG_PLACE && step.square == square &&
            (move == 0 || step.depth == move)) {
            kt_playback_seek(&self->playback, number);
            return;
        }
    }
}

static void comparison_free(gpointer comparison)
{
    kt_search_log_unref(((Comparison *)comparison)->log);
    g_free(comparison);
}

static gpointer compare_in_worker(KtJob *job, gpointer input, GError **error)
{
    const Comparison *comparison = input;
    KtMonitor monitor = kt_job_quiet_monitor(job);
    KtLogParting parting =
        kt_log_find_parting(comparison->log, FALSE, &comparison->strategy, &monitor);

    return g_memdup2(&parting, sizeof parting);
}

static void on_compared(gpointer result, const GError *error, gpointer owner)
{
    KtLogModel *self = owner;
    g_autofree KtLogParting *parting = result;

    if (parting)
        self->parting = *parting;
    if (self->parting.differs)
        kt_playback_seek(&self->playback, self->parting.shared);
    else
        kt_notify(self->notify);
}

void kt_log_model_compare(KtLogModel *self, KtMethod method)
{
    static const KtJobClass job = {.work = compare_in_worker,
                                   .on_done = on_compared,
                                   .free_input = comparison_free,
                                   .free_result = g_free};

    if (!self->log || method == self->parting.method)
        return;
    kt_job_abandon(&self->parting_job);
    self->parting = (KtLogParting){method};
    if (method != KT_METHOD_AUTO) {
        Comparison comparison = {kt_search_log_ref(self->log), self->diagnosis.strategy};

        comparison.strategy.method = method;
        kt_job_start(&self->parting_job, &job, g_memdup2(&comparison, sizeof comparison), self);
    }
    on_playback_changed(self);
}
