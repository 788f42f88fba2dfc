#include "core/count/ways.h"

#include "core/count/tally.h"

#define MOMENT 1.5 /* In seconds, for all moves together. */

static gboolean count_one(const KtProblem *position, double *ways, const KtMonitor *monitor)
{
    mpz_t tours;

    mpz_init(tours);

    gboolean is_counted = kt_tally(position, tours, monitor, NULL);

    *ways = mpz_get_d(tours);
    mpz_clear(tours);
    return is_counted;
}

gboolean kt_ways_count(const KtProblem *position, KtWays *ways, const KtMonitor *monitor)
{
    KtSquare neighbours[KT_N_LEAPS];
    int n_neighbours = kt_board_neighbours(position->board, kt_problem_head(position), neighbours);
    double seconds = 0;

    *ways = (KtWays){0};
    for (int i = 0; i < n_neighbours; i++) {
        KtProblem next = *position;

        if (kt_problem_move(&next, neighbours[i]).kind)
            continue;

        KtTallySize size = kt_tally_size(&next);

        seconds += size.seconds;
        if (size.refusal.kind || seconds > MOMENT)
            return FALSE;
        ways->moves[ways->n_moves++] = neighbours[i];
    }
    for (int i = 0; i < ways->n_moves; i++) {
        KtProblem next = *position;

        kt_problem_move(&next, ways->moves[i]);
        if (!count_one(&next, &ways->after[i], monitor))
            return FALSE;
        ways->total += ways->after[i];
    }
    return ways->n_moves > 0;
}

double kt_ways_after(const KtWays *ways, KtSquare move)
{
    for (int i = 0; i < ways->n_moves; i++)
        if (ways->moves[i] == move)
            return ways->after[i];
    return 0;
}
