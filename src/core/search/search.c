#include "core/search/search-private.h"

#include "core/base/hash.h"
#include "core/search/squirrel-cull.h"

/* Written out and free of branches: this is where plain backtracking spends its time. */
static inline KtLeapSet free_leaps(const guint8 *at, const KtCell leap[KT_N_LEAPS])
{
    return at[leap[0]] | at[leap[1]] << 1 | at[leap[2]] << 2 | at[leap[3]] << 3 | at[leap[4]] << 4 |
           at[leap[5]] << 5 | at[leap[6]] << 6 | at[leap[7]] << 7;
}

int kt_search_exits(const KtSearch *self, KtCell cell)
{
    int exits = 0;

    for (int i = 0; i < KT_N_LEAPS; i++)
        exits += self->is_free[cell + self->leap[i]];
    return exits;
}

/* The leap from the knight to @square, if there is one. */
static KtLeapSet leap_to(const KtSearch *self, KtSquare square)
{
    KtCell distance = kt_search_cell(self, square) - self->levels[self->depth].cell;

    for (int i = 0; i < KT_N_LEAPS; i++)
        if (self->leap[i] == distance)
            return 1U << i;
    return 0;
}

KtLeapSet kt_search_candidates(const KtSearch *self)
{
    KtLeapSet leaps = free_leaps(self->is_free + self->levels[self->depth].cell, self->leap);

    if (self->depth <= self->problem.n_via)
        leaps &= leap_to(self, self->problem.via[self->depth - 1]);
    if (self->problem.end != KT_NO_SQUARE && self->depth + 1 < self->goal)
        leaps &= ~leap_to(self, self->problem.end);
    return leaps;
}

static gint64 squared_distance_from_centre(const KtSearch *self, KtCell cell)
{
    KtBoard board = self->problem.board;
    KtSquare square = kt_search_square(self, cell);
    /* In half squares, since the centre may lie between them. */
    gint64 down = 2 * kt_board_row(board, square) - (board.rows - 1);
    gint64 across = 2 * kt_board_col(board, square) - (board.cols - 1);

    return down * down + across * across;
}

static int fewest_onward_exits(const KtSearch *self, KtCell cell)
{
    int fewest = KT_N_LEAPS;

    for (int i = 0; i < KT_N_LEAPS; i++) {
        if (self->is_free[cell + self->leap[i]]) {
            int exits = kt_search_exits(self, cell + self->leap[i]);
            fewest = MIN(fewest, exits);
        }
    }
    return fewest;
}

static gint64 random_rank(const KtSearch *self, KtCell cell)
{
    return (gint64)(kt_hash(self->strategy.seed, (guint64)self->depth << 32 | (guint64)cell) >> 1);
}

/* The lower rank wins. It depends only on the path and the seed, which is what lets the search
 * run backwards. */
static gint64 tie_rank(const KtSearch *self, KtCell cell)
{
    switch (self->strategy.ties) {
    case KT_TIES_FAR:
        return -squared_distance_from_centre(self, cell);
    case KT_TIES_POHL:
        return fewest_onward_exits(self, cell);
    case KT_TIES_RANDOM:
        return random_rank(self, cell);
    case KT_TIES_SQUIRREL_CULL:
        return kt_squirrel_cull_rank(self, cell);
    case KT_TIES_FIRST:
        break;
    }
    return 0;
}

/* Warnsdorff's rule: go where the fewest exits are left, before that square is cut off. */
static int warnsdorff_choice(const KtSearch *self, KtLeapSet leaps)
{
    KtCell here = self->levels[self->depth].cell;
    int fewest_exits = G_MAXINT;
    int best = 0;

    for (; leaps; leaps &= leaps - 1) {
        int i = __builtin_ctz(leaps);
        KtCell next = here + self->leap[i];
        int exits = kt_search_exits(self, next);

        if (exits < fewest_exits ||
            (exits == fewest_exits &&
             tie_rank(self, next) < tie_rank(self, here + self->leap[best]))) {
            fewest_exits = exits;
            best = i;
        }
    }
    return best;
}

/* Each square draws a rank and the lowest wins, so all are equally likely, whatever the order. */
static int random_choice(const KtSearch *self, KtLeapSet leaps)
{
    KtCell here = self->levels[self->depth].cell;
    gint64 lowest = G_MAXINT64;
    int best = 0;

    for (; leaps; leaps &= leaps - 1) {
        int i = __builtin_ctz(leaps);
        gint64 rank = random_rank(self, here + self->leap[i]);

        if (rank <= lowest) {
            lowest = rank;
            best = i;
        }
    }
    return best;
}

int kt_search_prefer(const KtSearch *self, KtLeapSet leaps)
{
    if (self->strategy.method == KT_METHOD_BACKTRACK)
        return __builtin_ctz(leaps);
    if (self->strategy.method == KT_METHOD_RANDOM)
        return random_choice(self, leaps);
    return warnsdorff_choice(self, leaps);
}

static void place(KtSearch *self, KtCell cell)
{
    self->steps++;
    self->is_free[cell] = FALSE;
    self->levels[++self->depth] = (KtLevel){cell, .entry = self->n_logged};
    self->log[self->n_logged++] = self->steps;
    self->levels[self->depth].untried = kt_search_candidates(self);
    if (self->depth > self->deepest)
        self->first_reached[++self->deepest] = self->steps;
}

void kt_search_take_step(KtSearch *self)
{
    KtLevel *knight = &self->levels[self->depth];

    if (knight->untried) {
        int choice = kt_search_prefer(self, knight->untried);
        knight->untried &= ~(1U << choice);
        place(self, knight->cell + self->leap[choice]);
    } else {
        self->steps++;
        self->n_logged = knight->entry + 1;
        kt_search_lift(self);
    }
}

static gboolean ends_well(const KtSearch *self)
{
    KtSquare last = kt_search_square(self, self->levels[self->depth].cell);

    if (self->problem.end != KT_NO_SQUARE && last != self->problem.end)
        return FALSE;
    return !self->problem.closed || (self->depth > 2 && leap_to(self, self->problem.start));
}

KtSearchState kt_search_state(const KtSearch *self)
{
    if (self->depth == 0)
        return KT_SEARCH_EXHAUSTED;
    if (self->depth == self->goal && ends_well(self))
        return KT_SEARCH_FOUND;
    if (!kt_method_goes_back(self->strategy.method) && !self->levels[self->depth].untried)
        return KT_SEARCH_STUCK;
    return KT_SEARCH_RUNNING;
}

/* A step of plain backtracking, with everything in registers. It leaves the rare steps to
 * the caller: taking back the start, setting a record for depth, and reaching the last square. */
static void backtrack_quickly(KtSearch *self, gint64 target)
{
    guint8 *restrict is_free = self->is_free;
    KtLevel *restrict level = self->levels + self->depth;
    const KtLevel *floor = self->levels + 1;
    const KtLevel *ceiling = self->levels + MIN(self->deepest, self->goal - 1);
    KtLevel knight = *level;
    gint64 *restrict log = self->log;
    guint32 n_logged = self->n_logged;
    gint64 steps = self->steps;
    KtCell leap[KT_N_LEAPS];

    memcpy(leap, self->leap, sizeof leap);
    while (steps < target && (knight.untried ? level < ceiling : level > floor)) {
        steps++;
        if (knight.untried) {
            KtCell next = knight.cell + leap[__builtin_ctz(knight.untried)];

            *level++ = (KtLevel){knight.cell, knight.untried & (knight.untried - 1), knight.entry};
            knight = (KtLevel){next, free_leaps(is_free + next, leap), n_logged};
            log[n_logged++] = steps;
            is_free[next] = FALSE;
        } else {
            is_free[knight.cell] = TRUE;
            n_logged = knight.entry + 1;
            knight = *--level;
        }
    }
    *level = knight;
    self->depth = level - self->levels;
    self->steps = steps;
    self->n_logged = n_logged;
}

void kt_search_advance(KtSearch *self, gint64 steps)
{
    gint64 target = self->steps + MIN(steps, G_MAXINT64 - self->steps);
    gboolean is_plain =
        self->strategy.method == KT_METHOD_BACKTRACK && self->problem.end == KT_NO_SQUARE;

    while (self->steps < target && kt_search_state(self) == KT_SEARCH_RUNNING) {
        if (is_plain && kt_board_size(self->problem.board) <= KT_MAX_BITBOARD_SQUARES)
            kt_search_count_branch(self, target - 1);
        else if (is_plain)
            backtrack_quickly(self, target - 1);
        kt_search_take_step(self);
    }
}

gint64 kt_search_step(const KtSearch *self)
{
    return self->steps;
}

gboolean kt_search_is_at_dead_end(const KtSearch *self)
{
    return self->depth > 0 && kt_search_state(self) != KT_SEARCH_FOUND &&
           !kt_search_candidates(self);
}

gboolean kt_search_advance_within(KtSearch *self, gint64 steps, gint64 limit)
{
    while (steps > 0 && kt_search_state(self) == KT_SEARCH_RUNNING) {
        gint64 spare = limit > 0 ? limit - kt_search_counters(self).placed : steps;
        gint64 safe_steps = CLAMP(spare, 1, steps);

        /* Retreats cost no placement, and may yet complete the search. */
        if (spare <= 0 && self->levels[self->depth].untried)
            return FALSE;
        kt_search_advance(self, safe_steps);
        steps -= safe_steps;
    }
    return TRUE;
}

KtSearch *kt_search_new(const KtProblem *problem, const KtStrategy *strategy)
{
    KtBoard board = problem->board;

    g_assert(kt_board_size(board) <= KT_MAX_SEARCH_SQUARES);

    KtSearch *self = g_new0(KtSearch, 1);
    self->problem = kt_problem_copy(problem);
    self->strategy = *strategy;
    self->goal = kt_problem_length(problem);
    self->stride = (KtCell)board.cols + KT_FRAME;
    self->levels = g_new0(KtLevel, self->goal + 1);
    self->log = g_new(gint64, KT_N_LEAPS * self->goal);
    self->first_reached = g_new0(gint64, self->goal + 1);
    self->is_free = g_malloc0(kt_search_count_cells(self));

    for (int i = 0; i < KT_N_LEAPS; i++) {
        KtLeap leap = kt_order_leap(strategy->order, i);

        self->leap[i] = leap.rows * self->stride + leap.cols;
    }
    for (KtSquare square = 0; square < kt_board_size(board); square++)
        self->is_free[kt_search_cell(self, square)] = kt_problem_has(problem, square);
    if (kt_board_size(board) <= KT_MAX_BITBOARD_SQUARES)
        kt_search_prepare_branch_counts(self);
    if (kt_strategy_uses_ties(strategy, KT_TIES_SQUIRREL_CULL))
        self->tie_schedule = kt_squirrel_cull_new(self);
    place(self, kt_search_cell(self, problem->start));
    return self;
}

void kt_search_restart(KtSearch *self, KtSquare start, guint64 seed)
{
    g_assert(self->problem.n_via == 0);

    while (self->depth > 0)
        kt_search_lift(self);
    self->steps = 0;
    self->n_logged = 0;
    self->deepest = 0;
    self->problem.start = start;
    self->strategy.seed = seed;
    place(self, kt_search_cell(self, start));
}

void kt_search_free(KtSearch *self)
{
    kt_problem_clear(&self->problem);
    g_free(self->is_free);
    g_free(self->tie_schedule);
    g_free(self->levels);
    g_free(self->log);
    g_free(self->first_reached);
    g_free(self);
}

KtCounters kt_search_counters(const KtSearch *self)
{
    /* Steps are placements plus retreats, and depth is their difference. */
    return (KtCounters){(self->steps + self->depth) / 2, (self->steps - self->depth) / 2,
                        self->deepest};
}

KtTour *kt_search_path(const KtSearch *self)
{
    g_autofree KtSquare *squares = g_new(KtSquare, self->depth);

    for (KtMove move = 1; move <= self->depth; move++)
        squares[move - 1] = kt_search_square(self, self->levels[move].cell);
    return kt_tour_new(self->problem.board, squares, self->depth);
}

KtResult *kt_search_result(const KtSearch *search)
{
    static const KtOutcome outcomes[] = {
        [KT_SEARCH_RUNNING] = KT_OUTCOME_SEARCHING,
        [KT_SEARCH_FOUND] = KT_OUTCOME_TOUR,
        [KT_SEARCH_STUCK] = KT_OUTCOME_STUCK,
        [KT_SEARCH_EXHAUSTED] = KT_OUTCOME_NO_TOUR,
    };
    KtResult *answer = kt_result_new(outcomes[kt_search_state(search)]);

    answer->counters = kt_search_counters(search);
    if (answer->outcome == KT_OUTCOME_NO_TOUR)
        answer->reason.kind = KT_REASON_EXHAUSTED;
    else
        answer->path = kt_search_path(search);
    return answer;
}
