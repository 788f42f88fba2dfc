#include "core/coach.h"

#include "core/solve.h"

#define PATIENCE ((gint64)10 * G_USEC_PER_SEC)

static KtAdvice judge_within(const KtProblem *position, gint64 timeout, const KtMonitor *monitor)
{
    g_autoptr(KtAnswer) answer =
        kt_solve(position, &(KtStrategy){.timeout = MAX(timeout, 1)}, monitor);
    KtAdvice advice = {KT_VERDICT_UNDECIDED, g_steal_pointer(&answer->path), answer->reason};

    if (answer->outcome == KT_OUTCOME_TOUR || answer->outcome == KT_OUTCOME_NO_TOUR)
        advice.verdict = advice.tour ? KT_VERDICT_POSSIBLE : KT_VERDICT_IMPOSSIBLE;
    return advice;
}

static KtAdvice judge_any_start(KtProblem position, const KtMonitor *monitor)
{
    gint64 deadline = g_get_monotonic_time() + PATIENCE;

    for (position.start = 0; position.start < kt_board_size(position.board); position.start++) {
        if (!kt_problem_has(&position, position.start))
            continue;

        KtAdvice advice = judge_within(&position, deadline - g_get_monotonic_time(), monitor);
        if (advice.verdict != KT_VERDICT_IMPOSSIBLE)
            return advice;
    }
    return (KtAdvice){KT_VERDICT_IMPOSSIBLE};
}

KtAdvice *kt_coach_judge(const KtProblem *position, const KtMonitor *monitor)
{
    KtAdvice advice = position->start == KT_NO_SQUARE ? judge_any_start(*position, monitor)
                                                      : judge_within(position, PATIENCE, monitor);

    return g_memdup2(&advice, sizeof advice);
}

void kt_advice_free(KtAdvice *advice)
{
    kt_tour_unref(advice->tour);
    g_free(advice);
}

/* A lost position stays lost, so halving finds the move that lost it. */
KtMove kt_coach_last_good(const KtProblem *position, const KtMonitor *monitor)
{
    KtMove good = 0;
    KtMove bad = kt_problem_moves_made(position);

    while (bad - good > 1) {
        KtProblem earlier = *position;
        KtMove middle = (good + bad) / 2;

        kt_problem_cut(&earlier, middle);

        g_autoptr(KtAdvice) advice = kt_coach_judge(&earlier, monitor);
        *(advice->verdict == KT_VERDICT_POSSIBLE ? &good : &bad) = middle;
    }
    return good;
}
