/* Hot worms wander among the tours of 8×8 with a half turn, and every start of each is tested
 * until all rows and columns add up to 260. */
#include "core/design/magic.h"

#include "core/design/worm.h"

enum {
    SIDE = 8,
    N_SQUARES = SIDE * SIDE,
    MAGIC_SUM = SIDE * (N_SQUARES + 1) / 2,
    WORMS_PER_REPORT = 1024,
    HEAT = 100 * KT_COST_UNIT, /* So hot that costs hardly count. */
};

/* The index in @squares of a start that makes the tour semi-magic, or -1. */
static int find_magic_start(const KtSquare squares[N_SQUARES])
{
    int sums[2 * SIDE] = {0};

    for (int i = 0; i < N_SQUARES; i++) {
        sums[squares[i] / SIDE] += i + 1;
        sums[SIDE + squares[i] % SIDE] += i + 1;
    }
    /* The second half only repeats the first, upside down. */
    for (int start = 0; start < N_SQUARES / 2; start++) {
        int line = 0;

        /* Each step of the start lowers every number by one, but for the old start's. */
        while (line < 2 * SIDE && sums[line] - SIDE * start == MAGIC_SUM)
            line++;
        if (line == 2 * SIDE)
            return start;
        sums[squares[start] / SIDE] += N_SQUARES;
        sums[SIDE + squares[start] % SIDE] += N_SQUARES;
    }
    return -1;
}

static KtTour *to_magic_tour(const KtCover *cover)
{
    g_autoptr(KtTour) tour = kt_cover_to_tour(cover);
    KtSquare two_laps[2 * N_SQUARES];
    int start;

    kt_tour_read(tour, 1, N_SQUARES, two_laps);
    start = find_magic_start(two_laps);
    if (start < 0)
        return NULL;
    kt_tour_read(tour, 1, N_SQUARES, two_laps + N_SQUARES);
    return kt_tour_new(tour->board, two_laps + start, N_SQUARES);
}

KtTour *kt_find_magic_tour(const KtCover *first, guint64 seed, const KtMonitor *monitor)
{
    g_autoptr(KtCosts) costs = kt_costs_new(first->graph, KT_WEAVE_FEW_TURNS, NULL);
    g_autoptr(KtWorm) worm = kt_worm_new(costs, first, seed);
    KtTour *tour = NULL;
    int labels[N_SQUARES];

    g_return_val_if_fail(first->graph->n_vertices == N_SQUARES / 2, NULL);
    kt_worm_heat(worm, HEAT);
    while (!tour && kt_monitor_report(monitor, (KtProgress){.fraction = -1}))
        for (int i = 0; i < WORMS_PER_REPORT && !tour; i++)
            if (kt_worm_crawl(worm, kt_worm_random(worm, N_SQUARES / 2), KT_MAX_WORM_TRIES) &&
                kt_cover_count_cycles(worm->cover, labels) == 1)
                tour = to_magic_tour(worm->cover);
    return tour;
}
