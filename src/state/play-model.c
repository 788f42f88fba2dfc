#include "state/play-model.h"

#include <glib/gi18n.h>

#include "core/base/error.h"
#include "core/check/verify.h"
#include "core/words/words.h"

typedef struct {
    KtGame game;
    guint game_number;
} Snapshot;

static void give_help(KtPlayModel *self);

static GArray *history_new(void)
{
    GArray *history = g_array_new(FALSE, FALSE, sizeof(Snapshot));

    G_STATIC_ASSERT(G_STRUCT_OFFSET(Snapshot, game.position) == 0);
    g_array_set_clear_func(history, (GDestroyNotify)kt_problem_clear);
    return history;
}

gboolean kt_play_model_is_won(const KtPlayModel *self)
{
    return self->path && kt_verify(&self->game.position, self->path) == KT_VERIFY_OK;
}

const KtAdvice *kt_play_model_advice(const KtPlayModel *self)
{
    return self->coach_on || self->help != KT_HELP_NONE ? self->advice : NULL;
}

gboolean kt_play_model_wants_other_start(const KtPlayModel *self)
{
    const KtAdvice *advice = kt_play_model_advice(self);

    return advice && kt_problem_moves_made(&self->game.position) == 1 &&
           kt_reason_blames_start(&advice->reason);
}

static void show(KtPlayModel *self)
{
    g_clear_pointer(&self->marks, g_array_unref);
    self->marks = kt_play_model_mark(self);
    kt_notify(self->notify);
}

static void set_remark(KtPlayModel *self, const char *remark)
{
    g_free(self->remark);
    self->remark = g_strdup(remark);
    self->refusal = KT_ACCEPTED;
}

static gpointer judge_in_worker(KtJob *job, gpointer position, GError **error)
{
    KtMonitor monitor = kt_job_quiet_monitor(job);

    return kt_coach_judge(position, &monitor);
}

static void on_judged(gpointer advice, const GError *error, gpointer owner)
{
    KtPlayModel *self = owner;

    self->advice = advice;
    give_help(self);
}

static void consult_coach(KtPlayModel *self)
{
    static const KtJobClass job = {.work = judge_in_worker,
                                   .on_done = on_judged,
                                   .free_input = kt_problem_free,
                                   .free_result = (GDestroyNotify)kt_advice_free};

    if (!self->advice && !self->job && (self->coach_on || self->help != KT_HELP_NONE))
        kt_job_start(&self->job, &job, kt_problem_dup(&self->game.position), self);
}

static void read_clock(KtPlayModel *self)
{
    gint64 now = g_get_monotonic_time();

    if (self->clock_started && self->path && !kt_play_model_is_won(self))
        self->game.microseconds += now - self->clock_started;
    if (self->clock_started)
        self->clock_started = now;
}

/* Every change of position passes through here, so no advice outlives its position. The one
 * exception is a tour that the verifier accepts for the new position too. */
static void arrive(KtPlayModel *self)
{
    const KtProblem *position = &self->game.position;
    const KtTour *proof = self->advice ? self->advice->tour : NULL;

    kt_job_abandon(&self->job);
    if (!proof || !kt_board_equal(proof->board, position->board) ||
        kt_verify(position, proof) != KT_VERIFY_OK)
        g_clear_pointer(&self->advice, kt_advice_free);
    kt_tour_unref(self->path);
    self->path = kt_problem_opening(position);
    self->help = KT_HELP_NONE;
    self->hint_shown = FALSE;
    set_remark(self, NULL);
    consult_coach(self);
}

static void remember(KtPlayModel *self, GArray *history)
{
    read_clock(self);

    Snapshot snapshot = {self->game, self->game_number};
    snapshot.game.position = kt_problem_copy(&self->game.position);
    g_array_append_val(history, snapshot);
}

static void settle(KtPlayModel *self)
{
    arrive(self);
    kt_game_store_save(&self->store, &self->game);
    show(self);
}

static void change(KtPlayModel *self, const KtProblem *position, gboolean is_new_game)
{
    static guint games;

    remember(self, self->past);
    g_array_set_size(self->future, 0);
    kt_problem_assign(&self->game.position, position);
    if (is_new_game) {
        self->game.microseconds = self->game.hints = 0;
        self->game_number = ++games;
    }
    settle(self);
}

/* Within one game, taking a move back returns neither time nor hints. */
static void recall(KtPlayModel *self, GArray *history)
{
    Snapshot snapshot = g_array_index(history, Snapshot, history->len - 1);

    kt_problem_assign(&self->game.position, &snapshot.game.position);
    if (snapshot.game_number != self->game_number) {
        self->game.microseconds = snapshot.game.microseconds;
        self->game.hints = snapshot.game.hints;
    }
    self->game_number = snapshot.game_number;
    g_array_set_size(history, history->len - 1);
}

gboolean kt_play_model_can_undo(const KtPlayModel *self)
{
    return self->past->len > 0 || self->path;
}

void kt_play_model_undo(KtPlayModel *self)
{
    if (!kt_play_model_can_undo(self))
        return;
    remember(self, self->future);
    /* A game that was loaded has moves but no history. */
    if (self->past->len > 0)
        recall(self, self->past);
    else
        kt_problem_cut(&self->game.position, self->path->length - 1);
    settle(self);
}

void kt_play_model_redo(KtPlayModel *self)
{
    if (self->future->len == 0)
        return;
    remember(self, self->past);
    recall(self, self->future);
    settle(self);
}

void kt_play_model_move(KtPlayModel *self, KtSquare square)
{
    KtProblem position = self->game.position;

    if (self->store.loading || square == kt_problem_head(&position) || kt_play_model_is_won(self))
        return;
    if (kt_play_model_wants_other_start(self))
        kt_problem_cut(&position, 0);
    KtRefusal refusal = kt_problem_move(&position, square);
    if (!refusal.kind) {
        change(self, &position, FALSE);
    } else {
        set_remark(self, NULL);
        self->refusal = refusal;
        show(self);
    }
}

gboolean kt_play_model_set_position(KtPlayModel *self, const KtProblem *position, GError **error)
{
    const KtProblem *old = &self->game.position;

    if (self->store.loading)
        return kt_fail(error, KT_ERROR_FAILED, _("The saved game is still loading"));
    if (!kt_accepted(kt_problem_check_puzzle_size(position->board), error) ||
        !kt_accepted(kt_problem_check(position), error))
        return FALSE;
    if (kt_problem_equal(position, old))
        return TRUE;

    gboolean is_new_game = position->start != old->start || position->n_via != old->n_via ||
                           memcmp(position->via, old->via, old->n_via * sizeof old->via[0]) != 0;
    gboolean loses_moves = is_new_game && old->n_via > 0 && position->start == KT_NO_SQUARE;
    change(self, position, is_new_game);
    if (loses_moves) {
        set_remark(self, _("Pick a start for a new game, or undo to return to the last one."));
        show(self);
    }
    return TRUE;
}

static gpointer look_back_in_worker(KtJob *job, gpointer position, GError **error)
{
    KtMonitor monitor = kt_job_quiet_monitor(job);

    kt_problem_cut(position, kt_coach_last_good(position, &monitor));
    return position;
}

static void on_looked_back(gpointer result, const GError *error, gpointer owner)
{
    g_autoptr(KtProblem) position = result;
    KtPlayModel *self = owner;

    self->game.hints++;
    change(self, position, FALSE);
}

static void finish_the_tour(KtPlayModel *self)
{
    KtProblem position = self->game.position;

    for (KtMove move = kt_problem_moves_made(&position) + 1; move <= self->advice->tour->length;
         move++) {
        kt_problem_move(&position, kt_tour_square(self->advice->tour, move));
        self->game.hints++;
    }
    change(self, &position, FALSE);
}

static void give_help(KtPlayModel *self)
{
    static const KtJobClass look_back = {
        .work = look_back_in_worker, .on_done = on_looked_back, .free_result = kt_problem_free};
    KtVerdict verdict = self->advice ? self->advice->verdict : KT_VERDICT_UNDECIDED;

    if (verdict == KT_VERDICT_POSSIBLE && self->help == KT_HELP_FINISH) {
        finish_the_tour(self);
        return;
    }
    if (verdict == KT_VERDICT_POSSIBLE && self->help == KT_HELP_HINT && !self->hint_shown) {
        self->hint_shown = TRUE;
        self->game.hints++;
        kt_game_store_save(&self->store, &self->game);
    }
    if (verdict == KT_VERDICT_IMPOSSIBLE && self->help == KT_HELP_GO_BACK && self->path)
        kt_job_start(&self->job, &look_back, kt_problem_dup(&self->game.position), self);
    show(self);
}

void kt_play_model_ask(KtPlayModel *self, KtHelp help)
{
    if (self->store.loading || kt_play_model_is_won(self))
        return;
    self->help = help;
    set_remark(self, NULL);
    consult_coach(self);
    give_help(self);
}

void kt_play_model_set_options(KtPlayModel *self, gboolean coach_on, gboolean show_exits)
{
    if (coach_on == self->coach_on && show_exits == self->show_exits)
        return;
    self->coach_on = coach_on;
    self->show_exits = show_exits;
    consult_coach(self);
    show(self);
}

void kt_play_model_set_in_sight(KtPlayModel *self, gboolean in_sight)
{
    read_clock(self);
    self->clock_started = in_sight ? g_get_monotonic_time() : 0;
    if (!in_sight && self->path)
        kt_game_store_save(&self->store, &self->game);
}

static void on_store_report(const KtGame *game, const char *message, gpointer owner)
{
    KtPlayModel *self = owner;

    if (game) {
        kt_problem_clear(&self->game.position);
        self->game = *game;
        self->game.position = kt_problem_copy(&game->position);
        arrive(self);
    }
    set_remark(self, message);
    show(self);
}

void kt_play_model_init(KtPlayModel *self, const char *path, KtNotify notify)
{
    *self = (KtPlayModel){
        .game.position = kt_problem((KtBoard){8, 8}, KT_NO_SQUARE),
        .past = history_new(),
        .future = history_new(),
        .store = {g_strdup(path), on_store_report, self},
        .notify = notify,
    };
    kt_game_store_load(&self->store);
}

void kt_play_model_clear(KtPlayModel *self)
{
    kt_job_abandon(&self->job);
    kt_game_store_clear(&self->store);
    kt_problem_clear(&self->game.position);
    g_clear_pointer(&self->advice, kt_advice_free);
    g_clear_pointer(&self->path, kt_tour_unref);
    g_clear_pointer(&self->marks, g_array_unref);
    g_clear_pointer(&self->past, g_array_unref);
    g_clear_pointer(&self->future, g_array_unref);
    g_clear_pointer(&self->remark, g_free);
}
