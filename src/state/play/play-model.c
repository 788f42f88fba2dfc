#include "state/play/play-model.h"

#include <glib/gi18n.h>

#include "core/check/verify.h"
#include "core/model/notation.h"
#include "core/model/tip.h"

typedef struct {
    KtProblem position;
    KtTour *proof;
} Weighing;

static void consult_coach(KtPlayModel *self);
static void give_help(KtPlayModel *self);

gboolean kt_play_model_is_won(const KtPlayModel *self)
{
    return self->path && kt_verify(&self->position, self->path) == KT_VERIFY_OK;
}

const KtAdvice *kt_play_model_advice(const KtPlayModel *self)
{
    return self->aids.coach || self->help != KT_HELP_NONE ? self->advice : NULL;
}

gboolean kt_play_model_wants_other_start(const KtPlayModel *self)
{
    const KtAdvice *advice = kt_play_model_advice(self);

    return advice && kt_problem_moves_made(&self->position) == 1 &&
           kt_reason_blames_start(&advice->reason);
}

static gboolean is_in_sight(const KtPlayModel *self)
{
    return kt_stopwatch_is_running(&self->watch);
}

static void show(KtPlayModel *self)
{
    g_clear_pointer(&self->marks, g_array_unref);
    self->marks = kt_play_model_mark(self);
    kt_notify(self->notify);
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
    if (self->help != KT_HELP_FINISH)
        consult_coach(self);
    give_help(self);
}

static gpointer count_in_worker(KtJob *job, gpointer position, GError **error)
{
    KtMonitor monitor = kt_job_quiet_monitor(job);
    KtWays ways;

    return kt_ways_count(position, &ways, &monitor) ? g_memdup2(&ways, sizeof ways) : NULL;
}

static void on_counted(gpointer ways, const GError *error, gpointer owner)
{
    KtPlayModel *self = owner;

    self->ways = ways;
    show(self);
}

static void count_ways(KtPlayModel *self)
{
    static const KtJobClass job = {.work = count_in_worker,
                                   .on_done = on_counted,
                                   .free_input = kt_problem_free,
                                   .free_result = g_free};

    if (!self->ways && !self->count_job && is_in_sight(self) && self->path &&
        (self->aids.coach || self->aids.ways))
        kt_job_start(&self->count_job, &job, kt_problem_dup(&self->position), self);
}

static gpointer weigh_in_worker(KtJob *job, gpointer input, GError **error)
{
    const Weighing *weighing = input;
    KtMonitor monitor = kt_job_quiet_monitor(job);
    KtOutlook outlook = kt_coach_weigh(&weighing->position, weighing->proof, &monitor);

    return g_memdup2(&outlook, sizeof outlook);
}

static void on_weighed(gpointer outlook, const GError *error, gpointer owner)
{
    KtPlayModel *self = owner;

    self->outlook = outlook;
    give_help(self);
}

static void free_weighing(gpointer input)
{
    Weighing *weighing = input;

    kt_problem_clear(&weighing->position);
    kt_tour_unref(weighing->proof);
    g_free(weighing);
}

static void weigh_moves(KtPlayModel *self)
{
    static const KtJobClass job = {.work = weigh_in_worker,
                                   .on_done = on_weighed,
                                   .free_input = free_weighing,
                                   .free_result = g_free};
    Weighing weighing = {kt_problem_copy(&self->position), kt_tour_ref(self->advice->tour)};

    kt_job_start(&self->job, &job, g_memdup2(&weighing, sizeof weighing), self);
}

/* The verdict comes first, since weighing every move takes longer. */
static void consult_coach(KtPlayModel *self)
{
    static const KtJobClass job = {.work = judge_in_worker,
                                   .on_done = on_judged,
                                   .free_input = kt_problem_free,
                                   .free_result = (GDestroyNotify)kt_advice_free};

    count_ways(self);
    if (self->job || !is_in_sight(self) || self->too_large.kind ||
        (!self->aids.coach && self->help == KT_HELP_NONE))
        return;
    if (!self->advice)
        kt_job_start(&self->job, &job, kt_problem_dup(&self->position), self);
    else if (self->advice->verdict == KT_VERDICT_POSSIBLE && !self->outlook && self->path &&
             !kt_play_model_is_won(self))
        weigh_moves(self);
}

gboolean kt_play_model_read_clock(KtPlayModel *self)
{
    gboolean is_playing = self->path && !kt_play_model_is_won(self);

    kt_stopwatch_read(&self->watch, is_playing ? self->score : NULL, is_in_sight(self));
    return is_playing && is_in_sight(self);
}

/* Every change of position passes through here, so no advice outlives its position. The one
 * exception is a tour that the verifier accepts for the new position too. */
void kt_play_model_follow(KtPlayModel *self)
{
    const KtWork *work = &self->workspace->now;
    const KtProblem *position = &self->position;
    const KtTour *proof = self->advice ? self->advice->tour : NULL;

    kt_play_model_read_clock(self);
    if (work->score == self->score && kt_problem_equal(&work->game, position))
        return;
    kt_problem_assign(&self->position, &work->game);
    g_clear_pointer(&self->score, g_rc_box_release);
    self->score = g_rc_box_acquire(work->score);
    self->too_large = kt_problem_check_exact_size(position->board);

    kt_job_abandon(&self->job);
    kt_job_abandon(&self->count_job);
    g_clear_pointer(&self->ways, g_free);
    g_clear_pointer(&self->outlook, g_free);
    g_clear_pointer(&self->typo, g_free);
    if (!proof || !kt_board_equal(proof->board, position->board) ||
        kt_verify(position, proof) != KT_VERIFY_OK)
        g_clear_pointer(&self->advice, kt_advice_free);
    kt_tour_unref(self->path);
    self->path = self->too_large.kind ? NULL : kt_problem_opening(position);
    self->help = KT_HELP_NONE;
    self->hint_shown = FALSE;
    self->refusal = KT_ACCEPTED;
    consult_coach(self);
    show(self);
}

/* A start that came with the shared board is only a suggestion, so a click out of the knight's
 * reach moves it. One that the player chose stays, and the click is explained instead. So does that
 * of a challenge. */
static gboolean click_picks_start(const KtPlayModel *self, KtSquare square)
{
    const KtProblem *position = &self->position;

    if (self->score->challenge.kind)
        return FALSE;
    return position->start == KT_NO_SQUARE || kt_play_model_wants_other_start(self) ||
           (position->n_via == 0 && position->start != self->picked_start &&
            !kt_board_is_leap(position->board, position->start, square));
}

void kt_play_model_move(KtPlayModel *self, KtSquare square)
{
    KtProblem position = self->position;

    if (self->too_large.kind || kt_play_model_is_won(self))
        return;
    if (square == kt_problem_head(&position)) {
        self->picked_start = position.start;
        return;
    }
    if (click_picks_start(self, square))
        kt_problem_cut(&position, 0);

    g_clear_pointer(&self->typo, g_free);
    self->refusal = kt_problem_move(&position, square);
    if (self->refusal.kind) {
        show(self);
    } else if (position.n_via == 0) {
        self->picked_start = square;
        kt_workspace_start_game(self->workspace, square);
    } else {
        self->score->was_coached |= self->aids.coach || self->aids.ways;
        kt_workspace_move_game(self->workspace, &position);
        if (kt_play_model_is_won(self)) {
            kt_workspace_record_win(self->workspace, &self->position, self->score);
            show(self);
        }
    }
}

static gboolean names_several_squares(const char *text)
{
    return g_regex_match_simple("^[a-z]+[0-9]+[ ,;-]+[a-z]+[0-9]|^[0-9]+( +[0-9]+){2}", text,
                                G_REGEX_CASELESS, 0);
}

/* Chess players write a knight's move as Nc3, or with the square that it leaves as Nb1-c3. */
static const char *skip_to_target(const KtProblem *position, const char *text)
{
    KtSquare head = kt_problem_head(position);

    text += text[0] == 'N' && g_ascii_islower(text[1]);
    if (head == KT_NO_SQUARE)
        return text;

    KtText from = kt_square_name(position->board, head);
    if (!g_str_has_prefix(text, from.str))
        return text;

    const char *target = text + strlen(from.str);
    target += strspn(target, " -–→>");
    return g_ascii_islower(*target) ? target : text;
}

void kt_play_model_type(KtPlayModel *self, const char *text, KtNotation notation)
{
    g_autoptr(GError) error = NULL;
    KtSquare square;

    g_clear_pointer(&self->typo, g_free);
    self->refusal = KT_ACCEPTED;
    if (kt_square_parse_in(self->position.board, skip_to_target(&self->position, text), notation,
                           &square, &error))
        kt_play_model_move(self, square);
    else
        self->typo =
            g_strdup(names_several_squares(text) ? _("Type one move at a time.") : error->message);
    show(self);
}

void kt_play_model_take_back(KtPlayModel *self)
{
    KtProblem position = self->position;

    kt_problem_cut(&position, MAX(kt_problem_moves_made(&position) - 1, 0));
    kt_workspace_move_game(self->workspace, &position);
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

    self->score->hints++;
    kt_workspace_move_game(self->workspace, position);
}

static void finish_the_tour(KtPlayModel *self)
{
    KtProblem position = self->position;

    for (KtMove move = kt_problem_moves_made(&position) + 1; move <= self->advice->tour->length;
         move++) {
        kt_problem_move(&position, kt_tour_square(self->advice->tour, move));
        self->score->hints++;
    }
    kt_workspace_move_game(self->workspace, &position);
}

/* Then a hint can only repeat it. With the squares and diamonds on show, the coach speaks of those.
 */
static gboolean coach_names_forced_move(const KtPlayModel *self)
{
    if (!self->aids.coach || self->aids.systems || !self->path)
        return FALSE;

    KtTipKind tip = kt_tip_for_position(&self->position).kind;

    return tip == KT_TIP_ONLY_MOVE || tip == KT_TIP_NOW_OR_NEVER;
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
    if (verdict == KT_VERDICT_POSSIBLE && self->help == KT_HELP_HINT && !self->hint_shown &&
        (self->outlook || !self->path)) {
        self->hint_shown = TRUE;
        if (!coach_names_forced_move(self))
            self->score->hints++;
        kt_notify(self->workspace->notify);
    }
    if (verdict == KT_VERDICT_IMPOSSIBLE && self->help == KT_HELP_GO_BACK && self->path)
        kt_job_start(&self->job, &look_back, kt_problem_dup(&self->position), self);
    show(self);
}

void kt_play_model_ask(KtPlayModel *self, KtHelp help)
{
    if (self->too_large.kind || kt_play_model_is_won(self))
        return;
    self->help = help;
    g_clear_pointer(&self->typo, g_free);
    self->refusal = KT_ACCEPTED;
    consult_coach(self);
    give_help(self);
}

void kt_play_model_set_aids(KtPlayModel *self, KtAids aids)
{
    if (memcmp(&aids, &self->aids, sizeof aids) == 0)
        return;
    self->aids = aids;
    consult_coach(self);
    show(self);
}

void kt_play_model_set_in_sight(KtPlayModel *self, gboolean in_sight)
{
    kt_play_model_read_clock(self);
    kt_stopwatch_read(&self->watch, NULL, in_sight);
    kt_job_set_paused(self->job, !in_sight);
    kt_job_set_paused(self->count_job, !in_sight);
    consult_coach(self);
}

void kt_play_model_init(KtPlayModel *self, KtWorkspace *workspace, KtNotify notify)
{
    *self = (KtPlayModel){.workspace = workspace, .picked_start = KT_NO_SQUARE};
    kt_play_model_follow(self);
    self->notify = notify;
}

void kt_play_model_clear(KtPlayModel *self)
{
    kt_job_abandon(&self->job);
    kt_job_abandon(&self->count_job);
    g_clear_pointer(&self->ways, g_free);
    g_clear_pointer(&self->outlook, g_free);
    g_clear_pointer(&self->typo, g_free);
    kt_problem_clear(&self->position);
    g_clear_pointer(&self->score, g_rc_box_release);
    g_clear_pointer(&self->advice, kt_advice_free);
    g_clear_pointer(&self->path, kt_tour_unref);
    g_clear_pointer(&self->marks, g_array_unref);
}
