#include "core/log/diagnosis.h"

#include "core/log/cut-off.h"
#include "core/log/replay.h"
#include "core/rules/diagnose.h"
#include "core/rules/rules.h"
#include "core/solve.h"

enum {
    /* A search may prune, so to pass a move over once or twice is no habit. */
    FEWEST_TIMES = 3,

    /* Each takes about a second at most. */
    MOST_PLACEMENTS = 20000000,
    MOST_PLACEMENTS_BY_EXITS = 2000000,
};

const char *kt_log_bug_name(KtLogVerdict kind)
{
    static const char *const names[] = {
        [KT_LOG_BAD_JUMP] = "bad-jump",
        [KT_LOG_ENTERED_TWICE] = "entered-twice",
        [KT_LOG_OFF_BOARD] = "off-board",
        [KT_LOG_NEVER_FREED] = "never-freed",
        [KT_LOG_MOVE_NEVER_TRIED] = "move-never-tried",
        [KT_LOG_SQUARE_NEVER_TRIED] = "edge-never-tried",
        [KT_LOG_GIVES_UP_EARLY] = "gives-up-early",
        [KT_LOG_HOPELESS_START] = "start-has-no-tour",
        [KT_LOG_SLOW] = "slow",
        [KT_LOG_UNFINISHED] = "unfinished",
    };

    return names[kind];
}

/* Where the knight stands before @step. */
static KtSquare knight_before(const KtSearchLog *log, gint64 step)
{
    return kt_search_log_step(log, kt_search_log_knight(log, step - 1)).square;
}

static void point_at(KtLogDiagnosis *self, const KtSearchLog *log, KtLogVerdict kind, gint64 step)
{
    self->kind = kind;
    self->step = step;
    self->square = kt_search_log_step(log, step).square;
    self->from = step > 1 ? knight_before(log, step) : KT_NO_SQUARE;
}

static void blame_step(KtLogDiagnosis *self, const KtSearchLog *log, gint64 step)
{
    point_at(self, log, KT_LOG_BAD_JUMP, step);
    if (!kt_board_is_leap(kt_search_log_form(log)->board, self->from, self->square))
        return;
    self->kind = KT_LOG_ENTERED_TWICE;
    self->earlier_step = step;
    do
        self->earlier_step = kt_search_log_knight(log, self->earlier_step - 1);
    while (kt_search_log_step(log, self->earlier_step).square != self->square);
}

static gboolean blame_passing(KtLogDiagnosis *self, const KtSearchLog *log, KtLogVerdict kind,
                              KtPassedOver passed)
{
    point_at(self, log, kind, passed.step);
    self->square = passed.square;
    self->earlier_step = passed.left_at;
    self->times = passed.times;
    return TRUE;
}

/* A habit counts only if it holds throughout the log, and explains every square passed over. */
static gboolean find_habit(KtLogDiagnosis *self, const KtSearchLog *log, const KtReplay *replay)
{
    gint64 of_leaps = 0;
    gint64 of_edges = 0;
    KtPassedOver leap = {0};
    KtPassedOver edge = {0};

    if (replay->passed.times < FEWEST_TIMES)
        return FALSE;
    if (!replay->enters_again && replay->passed_left.times == replay->passed.times)
        return blame_passing(self, log, KT_LOG_NEVER_FREED, replay->passed_left);
    for (int i = 0; i < KT_N_EDGES; i++) {
        if (replay->edges_reached >> i & 1)
            continue;
        of_edges += replay->passed_edge[i].times;
        edge = replay->passed_edge[i].times > edge.times ? replay->passed_edge[i] : edge;
    }
    if (of_edges >= replay->passed.times)
        return blame_passing(self, log, KT_LOG_SQUARE_NEVER_TRIED, edge);
    for (int i = 0; i < KT_N_LEAPS; i++) {
        if (replay->leaps_made >> i & 1)
            continue;
        of_leaps += replay->passed_leap[i].times;
        leap = replay->passed_leap[i].times > leap.times ? replay->passed_leap[i] : leap;
    }
    return of_leaps == replay->passed.times &&
           blame_passing(self, log, KT_LOG_MOVE_NEVER_TRIED, leap);
}

/* Returns FALSE if the log's choices contradict each other. */
static gboolean find_order(const KtPrecedence *precedence, KtOrder *order, gboolean *is_complete)
{
    KtLeap leaps[KT_N_LEAPS];
    guint8 left = 0xff;
    int last = KT_N_LEAPS - 1;

    *is_complete = TRUE;
    for (int place = 0; place < KT_N_LEAPS; place++) {
        int fitting = 0;
        int from = last;

        /* Of the moves that may come next, the nearest round the circle is the likeliest. */
        for (int turn = KT_N_LEAPS; turn > 0; turn--) {
            int leap = (from + turn) % KT_N_LEAPS;

            if (left >> leap & 1 && !(precedence->earlier[leap] & left)) {
                last = leap;
                fitting++;
            }
        }
        if (fitting == 0)
            return FALSE;
        *is_complete &= fitting == 1;
        leaps[place] = kt_leaps[last];
        left &= (guint8) ~(1U << last);
    }
    kt_order_from_leaps(leaps, order);
    return TRUE;
}

static void find_strategy(KtLogDiagnosis *self, const KtReplay *replay)
{
    if (replay->repeats_a_try)
        return;
    if (find_order(&replay->by_order, &self->strategy.order, &self->order_is_complete)) {
        self->strategy.method = KT_METHOD_BACKTRACK;
    } else if (!replay->ignores_exits &&
               find_order(&replay->by_ties, &self->strategy.order, &self->order_is_complete)) {
        self->strategy.method = KT_METHOD_WARNSDORFF;
    } else {
        /* A bug may hide some choices. The rest still gives an order to compare with. */
        find_order(&replay->by_sure_choices, &self->strategy.order, &self->order_is_complete);
        self->order_is_complete = FALSE;
    }
}

static KtLogCost find_cost(const KtProblem *problem, KtMethod method, KtOrder order,
                           const KtMonitor *monitor)
{
    KtStrategy strategy = {method, order,
                           .limit = method == KT_METHOD_BACKTRACK ? MOST_PLACEMENTS
                                                                  : MOST_PLACEMENTS_BY_EXITS};

    if (kt_solve_check(problem, &strategy).kind)
        return (KtLogCost){0};

    g_autoptr(KtResult) result = kt_solve(problem, &strategy, monitor);
    if (result->outcome != KT_OUTCOME_TOUR && result->outcome != KT_OUTCOME_LIMIT)
        return (KtLogCost){0};
    return (KtLogCost){result->counters.placed, result->outcome == KT_OUTCOME_LIMIT};
}

/* A square that might be a start which the log does not print is not lost. */
static KtSquare find_lost(const KtSearchLog *log, const KtTour *path, KtMove moves)
{
    g_autoptr(GArray) lost = kt_cut_off_squares(path, moves);
    gboolean start_is_unsure = kt_search_log_form(log)->start == KT_LOG_START_MAYBE_PRINTED;

    for (guint i = 0; i < lost->len; i++) {
        KtSquare square = g_array_index(lost, KtSquare, i);

        if (!start_is_unsure || !kt_board_is_leap(path->board, kt_tour_square(path, 1), square))
            return square;
    }
    return KT_NO_SQUARE;
}

/* A square stays cut off while the path grows, so the first move to lose one is found by halving.
 * The last move is left out, since nothing has been wasted after it. */
static void find_cut_off(KtLogDiagnosis *self, const KtSearchLog *log)
{
    gint64 step = kt_search_log_knight(log, kt_search_log_length(log));
    g_autoptr(KtTour) path = kt_search_log_path(log, kt_search_log_length(log));
    KtMove low = 1;
    KtMove high = path->length;

    while (low < high) {
        KtMove middle = (low + high) / 2;

        if (find_lost(log, path, middle) == KT_NO_SQUARE)
            low = middle + 1;
        else
            high = middle;
    }
    if (high >= path->length)
        return;
    for (KtMove move = path->length; move > high; move--)
        step = kt_search_log_knight(log, step - 1);
    self->step = step;
    self->from = kt_tour_square(path, high);
    self->square = find_lost(log, path, high);
}

/* Whether the start is in doubt, and one of those that fit the log has no tour. */
static gboolean may_be_hopeless(const KtLogDiagnosis *self, const KtSearchLog *log)
{
    const KtLogForm *form = kt_search_log_form(log);

    if (!self->start_is_in_doubt)
        return FALSE;

    KtSquare first =
        kt_search_log_step(log, form->start == KT_LOG_START_MAYBE_UNPRINTED ? 2 : 1).square;
    KtSquare starts[KT_N_LEAPS + 1] = {first};
    int count = 1 + kt_board_neighbours(form->board, first, starts + 1);

    for (int i = 0; i < count; i++)
        if (kt_rules_forbid_start(form->board, starts[i]) != KT_REASON_NONE)
            return TRUE;
    return kt_reason_blames_start(&self->reason);
}

static void judge(KtLogDiagnosis *self, const KtSearchLog *log, const KtReplay *replay)
{
    const KtLogForm *form = kt_search_log_form(log);
    gint64 length = kt_search_log_length(log);
    gboolean has_ended = !replay->has_moves_left && !form->is_cut_short;

    self->board_is_in_doubt = form->board_is_inferred && form->board.rows != form->board.cols;

    /* After a start that is not printed, a search would go on to another first square. */
    gboolean is_exhausted = has_ended && replay->passed.times == 0;
    self->start_is_in_doubt = form->start == KT_LOG_START_MAYBE_UNPRINTED ||
                              (form->start == KT_LOG_START_MAYBE_PRINTED && !is_exhausted);
    self->doubted_start_has_no_tour = self->start_is_in_doubt && !self->board_is_in_doubt &&
                                      !form->lacks_beginning &&
                                      kt_reason_blames_start(&self->reason);

    gboolean is_in_doubt = self->board_is_in_doubt || may_be_hopeless(self, log);
    if (is_in_doubt || form->lacks_beginning)
        self->reason = (KtReason){0};

    if (replay->illegal_step > 0) {
        blame_step(self, log, replay->illegal_step);
    } else if (form->off_board_line > 0) {
        self->kind = KT_LOG_OFF_BOARD;
        self->from = knight_before(log, length + 1);
    } else if (replay->first_tour > 0) {
        /* A recursion may print its retreats on the way out of a success too. */
        gboolean goes_on = kt_search_log_counters(log, length).placed >
                           kt_search_log_counters(log, replay->first_tour).placed;

        point_at(self, log, goes_on ? KT_LOG_PASSES_TOUR : KT_LOG_FINDS_TOUR, replay->first_tour);
    } else if (kt_search_log_step(log, length).depth == kt_board_size(form->board) &&
               !form->is_cut_short) {
        /* A closed tour was wanted, and it has stopped at an open one. */
        point_at(self, log, KT_LOG_FINDS_TOUR, length);
    } else if (form->lacks_beginning) {
        self->kind = KT_LOG_UNFINISHED;
    } else if (find_habit(self, log, replay)) {
        return;
    } else if (self->reason.kind != KT_REASON_NONE) {
        point_at(self, log, has_ended ? KT_LOG_PROVES_NO_TOUR : KT_LOG_HOPELESS_START, 1);
    } else if (has_ended && replay->passed.times > 0 && !is_in_doubt) {
        blame_passing(self, log, KT_LOG_GIVES_UP_EARLY, replay->passed);
    } else {
        self->times = replay->passed.times;
        if (self->times > 0 || !replay->enters_again || replay->repeats_a_try || is_in_doubt ||
            self->start_is_in_doubt)
            self->kind = KT_LOG_UNFINISHED;
        /* A larger board might still have a way to the square. */
        if (!self->board_is_in_doubt)
            find_cut_off(self, log);
    }
}

gboolean kt_log_diagnose(const KtSearchLog *log, gboolean closed, KtLogDiagnosis *self,
                         const KtMonitor *monitor)
{
    KtProblem problem = kt_search_log_problem(log);
    KtReplay replay;

    problem.closed = closed;
    *self = (KtLogDiagnosis){.kind = KT_LOG_SLOW,
                             .step = kt_search_log_length(log),
                             .square = KT_NO_SQUARE,
                             .from = KT_NO_SQUARE,
                             .reason = kt_diagnose(&problem)};
    if (!kt_log_replay(log, closed, &replay, monitor))
        return FALSE;
    judge(self, log, &replay);
    find_strategy(self, &replay);

    if (self->kind == KT_LOG_SLOW && self->strategy.method != KT_METHOD_AUTO)
        self->own_cost = find_cost(&problem, self->strategy.method, self->strategy.order, monitor);
    if ((self->kind == KT_LOG_SLOW || self->kind == KT_LOG_FINDS_TOUR) &&
        self->strategy.method != KT_METHOD_WARNSDORFF)
        self->warnsdorff_cost =
            find_cost(&problem, KT_METHOD_WARNSDORFF, self->strategy.order, monitor);
    return kt_monitor_report(monitor, (KtProgress){-1});
}
