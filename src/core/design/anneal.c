/* There are always two chains, which share nothing but the record of the best tour, and a tie
 * goes to the first. Effort counts steps, and all arithmetic is in whole numbers, the logarithms
 * too. So a seed and an effort fix the tour on any machine; on one core it takes twice as long. */
#include "core/design/anneal.h"

#include "core/base/workers.h"
#include "core/design/chain.h"

enum {
    MICROSECONDS_PER_TOUR = 60000, /* Between tours shown, and one more for each square. */
};

/* What the chains share. They never read each other's tours, so timing cannot change their way. */
typedef struct {
    KtChain chains[KT_N_CHAINS];
    KtAnnealWatcher watcher;
    gpointer data;
    gint64 next_tour; /* When the watcher may be shown another. */
    KtWorkers *workers;

    /* What follows changes under the workers' lock. */
    KtCover *best;
    gint64 best_cost;
    int best_chain;
    gboolean is_news;
} Annealing;

static void keep_if_best(const KtChain *chain, const KtCover *tour, gint64 cost)
{
    Annealing *annealing = chain->data;

    kt_workers_lock(annealing->workers);
    if (cost < annealing->best_cost ||
        (cost == annealing->best_cost && chain->number < annealing->best_chain)) {
        annealing->is_news |= cost < annealing->best_cost && annealing->best_cost != G_MAXINT64;
        annealing->best_cost = cost;
        annealing->best_chain = chain->number;
        kt_cover_assign(annealing->best, tour);
    }
    kt_workers_unlock(annealing->workers);
}

static void run_chain(gpointer data, int number, int worker)
{
    Annealing *annealing = data;
    KtMonitor monitor = kt_workers_monitor(annealing->workers, worker);

    kt_chain_run(&annealing->chains[number], &monitor);
}

static double fraction_done(Annealing *annealing)
{
    int sum = 0;

    for (int i = 0; i < KT_N_CHAINS; i++)
        sum += g_atomic_int_get(&annealing->chains[i].thousandths);
    return sum / (1000.0 * KT_N_CHAINS);
}

static gboolean report(gpointer data)
{
    Annealing *annealing = data;
    const KtCover *better = NULL;

    if (annealing->is_news && g_get_monotonic_time() >= annealing->next_tour) {
        better = annealing->best;
        annealing->is_news = FALSE;
        annealing->next_tour =
            g_get_monotonic_time() + MICROSECONDS_PER_TOUR + kt_board_size(better->graph->board);
    }
    return annealing->watcher(better, fraction_done(annealing), annealing->data);
}

void kt_anneal(KtCover *tour, const KtDesignRequest *request, int n_threads,
               KtAnnealWatcher watcher, gpointer data)
{
    g_autoptr(KtCosts) costs = kt_costs_new(tour->graph, request->weave, request->texture);
    g_autoptr(KtCover) first = kt_cover_copy(tour);
    Annealing annealing = {.watcher = watcher, .data = data, .best = tour, .best_cost = G_MAXINT64};
    g_autoptr(KtWorkers) workers = kt_workers_new(report, &annealing);

    annealing.workers = workers;
    for (int i = 0; i < KT_N_CHAINS; i++)
        annealing.chains[i] = (KtChain){
            .request = request,
            .costs = costs,
            .first = first,
            .number = i,
            .found = keep_if_best,
            .data = &annealing,
        };
    kt_workers_start_threads(workers, MIN(n_threads, KT_N_CHAINS));
    kt_workers_delegate(workers, KT_N_CHAINS, run_chain, &annealing);
}
