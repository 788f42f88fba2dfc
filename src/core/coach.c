#include "core/coach.h"

#include "core/rules/diagnose.h"
#include "core/solve.h"

#define PATIENCE ((gint64)10 * G_USEC_PER_SEC)

/* Takes the time that it spends off @patience. */
static KtAdvice judge_within(const KtProblem *position, gint64 *patience, const KtMonitor *monitor)
{
    g_autoptr(KtAnswer) answer =
        kt_solve(position, &(KtStrategy){.timeout = MAX(*patience, 1)}, monitor);
    KtAdvice advice = {KT_VERDICT_UNDECIDED, g_steal_pointer(&answer->path), answer->reason};

    *patience -= answer->microseconds;
    if (answer->outcome == KT_OUTCOME_TOUR || answer->outcome == KT_OUTCOME_NO_TOUR)
        advice.verdict = advice.tour ? KT_VERDICT_POSSIBLE : KT_VERDICT_IMPOSSIBLE;
    return advice;
}

static KtAdvice judge_any_start(KtProblem position, gint64 *patience, const KtMonitor *monitor)
{
    KtReason foreseen = kt_diagnose(&position);

    if (foreseen.kind != KT_REASON_NONE)
        return (KtAdvice){KT_VERDICT_IMPOSSIBLE, .reason = foreseen};
    for (position.start = 0; position.start < kt_board_size(position.board); position.start++) {
        if (!kt_problem_has(&position, position.start))
            continue;

        KtAdvice advice = judge_within(&position, patience, monitor);
        if (advice.verdict != KT_VERDICT_IMPOSSIBLE ||
            kt_reason_holds_for_every_start(&advice.reason))
            return advice;
    }
    return (KtAdvice){KT_VERDICT_IMPOSSIBLE, .reason.kind = KT_REASON_EVERY_START_EXHAUSTED};
}

KtAdvice *kt_coach_judge(const KtProblem *position, const KtMonitor *monitor)
{
    gint64 patience = PATIENCE;
    KtAdvice advice = position->start == KT_NO_SQUARE
                          ? judge_any_start(*position, &patience, monitor)
                          : judge_within(position, &patience, monitor);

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
