#include "core/solve.h"

#include "core/base/hash.h"
#include "core/construct/construction.h"
#include "core/exact/exact.h"
#include "core/rules/diagnose.h"

/* The caller's monitor with the strategy's timeout added. */
typedef struct {
    const KtMonitor *monitor;
    gint64 began;
    gint64 timeout;
    gboolean expired;
} Deadline;

static gboolean before_deadline(const KtProgress *progress, gpointer data)
{
    Deadline *deadline = data;
    gint64 now = g_get_monotonic_time();

    deadline->expired = deadline->timeout > 0 && now - deadline->began >= deadline->timeout;

    gboolean keep_going = !deadline->expired && kt_monitor_report(deadline->monitor, *progress);
    /* A monitor may pause the work by blocking. The clock stands still meanwhile. */
    deadline->began += g_get_monotonic_time() - now;
    return keep_going;
}

KtRefusal kt_solve_check(const KtProblem *problem, const KtStrategy *strategy)
{
    KtRefusal refusal = KT_ACCEPTED;

    if (strategy->method != KT_METHOD_AUTO)
        refusal =
            kt_refuse_above(problem->board, KT_MAX_SEARCH_SQUARES, KT_REFUSAL_TOO_LARGE_TO_SEARCH);
    if (!refusal.kind && kt_problem_is_puzzle(problem))
        refusal = kt_problem_check_puzzle_size(problem->board);
    return refusal.kind ? refusal : kt_problem_check(problem);
}

static KtAnswer *solve_puzzle(const KtProblem *problem, guint64 seed, const KtMonitor *monitor)
{
    KtAnswer *answer = kt_answer_new(KT_OUTCOME_STOPPED);
    KtVerdict verdict = kt_exact_solve(
        problem, (KtEffort){kt_hash(seed, problem->start), 0, monitor}, &answer->path);

    if (verdict == KT_VERDICT_POSSIBLE)
        answer->outcome = KT_OUTCOME_TOUR;
    if (verdict == KT_VERDICT_IMPOSSIBLE)
        *answer = (KtAnswer){KT_OUTCOME_NO_TOUR, .reason.kind = KT_REASON_EXHAUSTED};
    return answer;
}

/* On a small board the exact solver gives each start and seed a tour of its own. The
 * construction stands behind it, so there is always an answer, and always the same one. */
static KtAnswer *solve_rectangle(const KtProblem *problem, guint64 seed)
{
    const gint64 budget = 1000;
    KtAnswer *answer = kt_answer_new(KT_OUTCOME_TOUR);

    if (kt_board_size(problem->board) <= KT_MAX_PUZZLE_SQUARES) {
        seed = kt_hash(seed, problem->start);
        kt_exact_solve(problem, (KtEffort){seed, budget}, &answer->path);
    }
    if (!answer->path)
        answer->path = kt_construct(problem->board, problem->start, seed);
    return answer;
}

static KtAnswer *search_classically(const KtProblem *problem, const KtStrategy *strategy,
                                    const KtMonitor *monitor)
{
    g_autoptr(KtSearch) search = kt_search_new(problem, strategy);
    gboolean within_limit;

    do
        within_limit = kt_search_advance_within(search, KT_SEARCH_BATCH, strategy->limit);
    while (within_limit && kt_search_state(search) == KT_SEARCH_RUNNING &&
           kt_monitor_report(monitor, (KtProgress){-1, search}));

    KtAnswer *answer = kt_search_answer(search);
    if (answer->outcome == KT_OUTCOME_SEARCHING)
        answer->outcome = within_limit ? KT_OUTCOME_STOPPED : KT_OUTCOME_LIMIT;
    return answer;
}

KtAnswer *kt_solve(const KtProblem *problem, const KtStrategy *strategy, const KtMonitor *monitor)
{
    Deadline deadline = {monitor, g_get_monotonic_time(), strategy->timeout, FALSE};
    KtMonitor timed = {before_deadline, &deadline};
    KtReason foreseen = kt_diagnose(problem);
    KtAnswer *answer;

    if (foreseen.kind != KT_REASON_NONE &&
        (strategy->method == KT_METHOD_AUTO ||
         (!strategy->anyway && kt_position_is_plainly_lost(problem))))
        answer = kt_answer_new(KT_OUTCOME_NO_TOUR);
    else if (strategy->method == KT_METHOD_AUTO)
        answer = kt_problem_is_puzzle(problem) ? solve_puzzle(problem, strategy->seed, &timed)
                                               : solve_rectangle(problem, strategy->seed);
    else
        answer = search_classically(problem, strategy, &timed);

    if (foreseen.kind != KT_REASON_NONE)
        answer->reason = foreseen;
    /* A closed tour passes through every square, so one start answers for all. */
    if (answer->reason.kind == KT_REASON_EXHAUSTED && problem->closed && problem->n_via == 0 &&
        problem->end == KT_NO_SQUARE)
        answer->reason.kind = KT_REASON_EVERY_START_EXHAUSTED;
    if (answer->outcome == KT_OUTCOME_STOPPED && deadline.expired)
        answer->outcome = KT_OUTCOME_TIMEOUT;
    answer->microseconds = g_get_monotonic_time() - deadline.began;
    return answer;
}
