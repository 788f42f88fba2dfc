#include "state/play/puzzle-model.h"

#include "core/play/challenges.h"
#include "core/puzzle/generate.h"

static gboolean is_missing(const KtPuzzleModel *self, int number)
{
    return number >= 1 && number <= kt_clues_length(&self->game.grid) &&
           kt_clues_find(&self->game.grid, number) == KT_NO_SQUARE;
}

/* Takes up the first missing number from @number on, going round if need be. */
static void take_from(KtPuzzleModel *self, int number)
{
    int length = kt_clues_length(&self->game.grid);

    self->in_hand = 0;
    for (int i = 0; i < length && self->in_hand == 0; i++) {
        int tried = 1 + ((number - 1 + i * self->direction) % length + length) % length;

        self->in_hand = is_missing(self, tried) ? tried : 0;
    }
}

KtSquare kt_puzzle_model_anchor(const KtPuzzleModel *self)
{
    const int neighbours[] = {self->in_hand - self->direction, self->in_hand + self->direction};

    for (gsize i = 0; self->in_hand > 0 && i < G_N_ELEMENTS(neighbours); i++)
        if (neighbours[i] > 0 && kt_clues_find(&self->game.grid, neighbours[i]) != KT_NO_SQUARE)
            return kt_clues_find(&self->game.grid, neighbours[i]);
    return KT_NO_SQUARE;
}

void kt_puzzle_model_read_clock(KtPuzzleModel *self)
{
    kt_stopwatch_read(&self->stopwatch, self->tour ? NULL : self->game.score,
                      kt_stopwatch_is_running(&self->stopwatch));
}

void kt_puzzle_model_keep_hand(const KtPuzzleModel *self)
{
    KtPuzzleGame *game = &self->workspace->now.puzzle;

    /* Until the opening is known, the number in hand only stands in for it. */
    if (game->score == self->game.score && (self->answers || self->has_chosen)) {
        game->in_hand = self->in_hand;
        game->direction = self->direction;
    }
}

static gboolean has_answer(const KtPuzzleSolutions *answers)
{
    return answers->count != KT_SOLUTIONS_UNKNOWN && answers->count != KT_SOLUTIONS_NONE;
}

/* Takes up the number of @step, going on from the nearer of the numbers that it rests on. */
static void take_step(KtPuzzleModel *self, const KtDeduction *step)
{
    const KtPlacement *from = step->from;
    gboolean is_second_nearer =
        from[1].number && from[1].number - step->number < step->number - from[0].number;

    self->in_hand = step->number;
    self->direction = from[is_second_nearer].number > step->number ? -1 : 1;
}

static void take_opening(KtPuzzleModel *self)
{
    if (self->opening.number > 0 && self->opening.rule != KT_DEDUCTION_FROM_SOLUTION &&
        kt_clues_equal(&self->game.grid, &self->game.clues))
        take_step(self, &self->opening);
}

typedef struct {
    KtPuzzleSolutions answers;
    KtDeduction opening;
} Solved;

static gpointer solve_in_worker(KtJob *job, gpointer clues, GError **error)
{
    KtMonitor monitor = kt_job_quiet_monitor(job);
    Solved solved = {kt_puzzle_solutions(clues, &monitor)};

    if (has_answer(&solved.answers) && kt_clues_count_empty(clues) > 0)
        solved.opening = kt_puzzle_deduce(clues, &solved.answers.first, &monitor);
    return g_memdup2(&solved, sizeof solved);
}

static void on_solved(gpointer result, const GError *error, gpointer owner)
{
    g_autofree Solved *solved = result;
    KtPuzzleModel *self = owner;

    self->answers = g_memdup2(&solved->answers, sizeof solved->answers);
    self->opening = solved->opening;
    if (!self->has_chosen)
        take_opening(self);
    kt_notify(self->notify);
}

static void forget_hint(KtPuzzleModel *self)
{
    kt_job_abandon(&self->hinting);
    g_clear_pointer(&self->hint, g_free);
}

void kt_puzzle_model_follow(KtPuzzleModel *self)
{
    static const KtJobClass solve = {
        .work = solve_in_worker, .on_done = on_solved, .free_input = g_free, .free_result = g_free};
    const KtPuzzleGame *game = &self->workspace->now.puzzle;
    /* A lesson's step may have the same clues as the player's own puzzle. */
    gboolean is_new =
        game->score != self->game.score || !kt_clues_equal(&game->clues, &self->game.clues);
    int taken_back = 0;

    kt_puzzle_model_read_clock(self);
    if (kt_puzzle_game_equal(game, &self->game))
        return;
    for (KtSquare square = 0; !is_new && square < kt_board_size(game->grid.board); square++)
        if (self->game.grid.numbers[square] > 0 && game->grid.numbers[square] == KT_NO_CLUE &&
            (taken_back == 0 || self->game.grid.numbers[square] < taken_back))
            taken_back = self->game.grid.numbers[square];
    kt_puzzle_game_clear(&self->game);
    self->game = kt_puzzle_game_copy(game);
    kt_tour_unref(self->tour);
    self->tour = game->score ? kt_puzzle_game_tour(game) : NULL;
    forget_hint(self);
    g_clear_pointer(&self->failure, g_free);
    if (is_new) {
        g_clear_pointer(&self->answers, g_free);
        kt_job_abandon(&self->solving);
        self->has_chosen = game->in_hand > 0;
        self->direction = self->has_chosen ? game->direction : 1;
        self->opening = (KtDeduction){0};
        self->hinted = (KtBits){0};
    }
    if (is_new && game->score)
        kt_job_start(&self->solving, &solve, g_memdup2(&game->clues, sizeof game->clues), self);
    take_from(self, is_new ? MAX(game->in_hand, 1) : (taken_back ? taken_back : self->in_hand));
    kt_notify(self->notify);
}

static gpointer make_in_worker(KtJob *job, gpointer input, GError **error)
{
    const KtChallenge *wanted = input;
    KtMonitor monitor = kt_job_quiet_monitor(job);
    KtPuzzle puzzle;

    if (!kt_puzzle_make(kt_puzzle_level_board(wanted->level), wanted->level,
                        (guint64)wanted->number, &puzzle, &monitor, error))
        return NULL;
    return g_memdup2(&puzzle.clues, sizeof puzzle.clues);
}

static void on_made(gpointer result, const GError *error, gpointer owner)
{
    g_autofree KtClues *clues = result;
    KtPuzzleModel *self = owner;

    if (clues) {
        kt_workspace_set_puzzle(self->workspace, kt_puzzle_game_new(clues, self->wanted));
    } else {
        g_free(self->failure);
        self->failure = g_strdup(error->message);
    }
    kt_notify(self->notify);
}

void kt_puzzle_model_open(KtPuzzleModel *self, KtChallenge challenge)
{
    static const KtJobClass make = {
        .work = make_in_worker, .on_done = on_made, .free_input = g_free, .free_result = g_free};
    const KtPuzzleGame *game = &self->workspace->now.puzzle;
    gboolean is_in_front = game->score && kt_challenge_equal(game->score->challenge, challenge) &&
                           kt_clues_count_empty(&game->grid) > 0;

    self->wanted = challenge;
    kt_job_abandon(&self->making);
    if (kt_workspace_resume(self->workspace, challenge))
        return;
    if (!is_in_front)
        kt_job_start(&self->making, &make, g_memdup2(&challenge, sizeof challenge), self);
    kt_workspace_show_play_view(self->workspace, KT_VIEW_PUZZLE);
}

static void go_on_from(KtPuzzleModel *self, int number)
{
    gboolean holds_next = self->in_hand == number + 1 && self->direction > 0;

    self->direction =
        is_missing(self, number - 1) && (holds_next || !is_missing(self, number + 1)) ? -1 : 1;
    take_from(self, number + self->direction);
}

void kt_puzzle_model_take(KtPuzzleModel *self, int number)
{
    if (number < 1 || number > kt_clues_length(&self->game.grid) || self->tour)
        return;
    if (kt_clues_find(&self->game.clues, number) != KT_NO_SQUARE) {
        go_on_from(self, number);
    } else {
        self->in_hand = number;
        self->direction =
            (number == 1 || is_missing(self, number - 1)) && !is_missing(self, number + 1) ? -1 : 1;
    }
    self->has_chosen = TRUE;
    /* A hint that asks for a square's number stays while the player picks one. */
    if (self->hint && self->hint->step.number != self->in_hand &&
        kt_deduction_names_number(&self->hint->step, self->hint->stage))
        self->hint->is_put_aside = TRUE;
    kt_notify(self->notify);
}

void kt_puzzle_model_pick(KtPuzzleModel *self, KtSquare square)
{
    if (!self->game.score || self->tour || self->making ||
        self->game.grid.numbers[square] == KT_CLUE_HOLE)
        return;
    if (self->game.clues.numbers[square] > 0) {
        kt_puzzle_model_take(self, self->game.clues.numbers[square]);
        return;
    }

    KtPuzzleGame game = kt_puzzle_game_copy(&self->game);
    int written = game.grid.numbers[square] == KT_NO_CLUE ? self->in_hand : KT_NO_CLUE;
    KtSquare before = written ? kt_clues_find(&game.grid, written) : KT_NO_SQUARE;

    if (before != KT_NO_SQUARE)
        game.grid.numbers[before] = KT_NO_CLUE;
    game.grid.numbers[square] = (gint16)written;

    g_autoptr(KtTour) tour = kt_puzzle_game_tour(&game);
    kt_puzzle_model_read_clock(self);
    if (tour)
        kt_workspace_record_win(self->workspace, NULL, game.score);
    kt_workspace_set_puzzle(self->workspace, game);
}

void kt_puzzle_model_start_over(KtPuzzleModel *self)
{
    KtPuzzleGame game = kt_puzzle_game_copy(&self->game);

    /* The time and the hints stay spent, since the player keeps what they taught. */
    game.grid = game.clues;
    self->direction = 1;
    kt_workspace_set_puzzle(self->workspace, game);
    forget_hint(self);
    take_opening(self);
    kt_notify(self->notify);
}

void kt_puzzle_model_keep_as_clues(KtPuzzleModel *self)
{
    /* The user's own puzzle keeps its score, and with that the file that it is saved to. */
    KtPuzzleGame game = self->game.score->challenge.kind
                            ? kt_puzzle_game_new(&self->game.grid, (KtChallenge){KT_CHALLENGE_NONE})
                            : kt_puzzle_game_copy(&self->game);

    game.clues = game.grid;
    game.in_hand = 0;
    kt_workspace_set_puzzle(self->workspace, game);
}

static gpointer hint_in_worker(KtJob *job, gpointer input, GError **error)
{
    const KtPuzzle *position = input;
    KtMonitor monitor = kt_job_quiet_monitor(job);
    KtPuzzleHint *hint = g_new0(KtPuzzleHint, 1);
    KtPuzzleSolutions rest = {KT_SOLUTIONS_AT_LEAST_ONE, position->answer};

    /* Pasted clues may have several answers, and the player may be on the way to another. */
    hint->mistake = kt_puzzle_find_mistake(&position->clues, &position->answer);
    if (hint->mistake.square != KT_NO_SQUARE)
        rest = kt_puzzle_solutions(&position->clues, &monitor);
    hint->is_lost = rest.count == KT_SOLUTIONS_NONE;
    if (has_answer(&rest) && kt_clues_count_empty(&position->clues) > 0)
        hint->step = kt_puzzle_deduce(&position->clues, &rest.first, &monitor);
    return hint;
}

const KtPuzzleHint *kt_puzzle_model_shown_hint(const KtPuzzleModel *self)
{
    return self->hint && !self->hint->is_put_aside ? self->hint : NULL;
}

static void show_hint(KtPuzzleModel *self, KtHintStage stage)
{
    const KtDeduction *step = &self->hint->step;

    self->hint->stage = stage;
    self->hint->is_put_aside = FALSE;
    if (step->number > 0 && kt_deduction_names_number(step, stage))
        take_step(self, step);
    kt_notify(self->notify);
}

static void on_hinted(gpointer hint, const GError *error, gpointer owner)
{
    KtPuzzleModel *self = owner;

    self->hint = hint;

    int number = self->hint->step.number;
    self->game.score->hints +=
        self->hint->is_lost || (number > 0 && !kt_bits_has(&self->hinted, number));
    kt_bits_add(&self->hinted, number);
    show_hint(self, KT_HINT_WHERE);
    kt_notify(self->workspace->notify);
}

static void go_on_with_hint(KtPuzzleModel *self)
{
    const KtPuzzleHint *hint = self->hint;

    if (hint->is_lost && !hint->is_put_aside)
        kt_puzzle_model_pick(self, hint->mistake.square);
    else if (hint->is_put_aside || hint->step.number == 0)
        show_hint(self, hint->stage);
    else if (hint->stage == KT_HINT_ANSWER)
        kt_puzzle_model_pick(self, hint->step.square);
    else if (hint->stage == KT_HINT_WHY || hint->step.rule == KT_DEDUCTION_FROM_SOLUTION)
        show_hint(self, KT_HINT_ANSWER);
    else
        show_hint(self, KT_HINT_WHY);
}

void kt_puzzle_model_ask_hint(KtPuzzleModel *self)
{
    static const KtJobClass job = {
        .work = hint_in_worker, .on_done = on_hinted, .free_input = g_free, .free_result = g_free};

    if (self->hint) {
        go_on_with_hint(self);
        return;
    }
    if (self->hinting || self->tour || !self->answers || !has_answer(self->answers))
        return;

    KtPuzzle position = {self->game.grid, self->answers->first};
    kt_job_start(&self->hinting, &job, g_memdup2(&position, sizeof position), self);
    kt_notify(self->notify);
}

void kt_puzzle_model_set_in_sight(KtPuzzleModel *self, gboolean in_sight)
{
    kt_stopwatch_read(&self->stopwatch, self->tour ? NULL : self->game.score, in_sight);
    kt_job_set_paused(self->solving, !in_sight);
    kt_job_set_paused(self->hinting, !in_sight);
    /* Its arrival would pull the player back from wherever they have gone. */
    if (!in_sight)
        kt_job_abandon(&self->making);
}

void kt_puzzle_model_init(KtPuzzleModel *self, KtWorkspace *workspace, KtNotify notify)
{
    *self = (KtPuzzleModel){.workspace = workspace, .direction = 1, .notify = notify};
}

void kt_puzzle_model_clear(KtPuzzleModel *self)
{
    kt_job_abandon(&self->making);
    kt_job_abandon(&self->solving);
    forget_hint(self);
    kt_puzzle_game_clear(&self->game);
    g_clear_pointer(&self->tour, kt_tour_unref);
    g_clear_pointer(&self->answers, g_free);
    g_clear_pointer(&self->failure, g_free);
}
