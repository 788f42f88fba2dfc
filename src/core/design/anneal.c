#include "core/design/anneal.h"

#include "core/design/chain.h"

enum {
    MICROSECONDS_PER_REPORT = 5000,
    MICROSECONDS_PER_TOUR = 60000, /* Between tours shown, and one more for each square. */
};

/* What the chains share. They never read each other's tours, so timing cannot change their way. */
typedef struct {
    KtChain chains[KT_N_CHAINS];
    int stop;
    GMutex mutex; /* Guards the rest. */
    GCond finished;
    int n_running;
    KtCover *best;
    gint64 best_cost;
    int best_chain;
    gboolean is_news;
} Race;

static void keep_if_best(const KtChain *chain, const KtCover *tour, gint64 cost)
{
    Race *race = chain->data;

    g_mutex_lock(&race->mutex);
    if (cost < race->best_cost || (cost == race->best_cost && chain->number < race->best_chain)) {
        race->is_news |= cost < race->best_cost && race->best_cost != G_MAXINT64;
        race->best_cost = cost;
        race->best_chain = chain->number;
        kt_cover_assign(race->best, tour);
    }
    g_mutex_unlock(&race->mutex);
}

static void run_chain(gpointer chain, gpointer data)
{
    Race *race = data;

    kt_chain_run(chain);
    g_mutex_lock(&race->mutex);
    race->n_running--;
    g_cond_signal(&race->finished);
    g_mutex_unlock(&race->mutex);
}

static double fraction_done(Race *race)
{
    int sum = 0;

    for (int i = 0; i < KT_N_CHAINS; i++)
        sum += g_atomic_int_get(&race->chains[i].thousandths);
    return sum / (1000.0 * KT_N_CHAINS);
}

/* Returns when the chains have finished, or should stop. */
static void watch(Race *race, KtAnnealWatcher watcher, gpointer data)
{
    gint64 next_tour = 0;
    gboolean running = TRUE;

    while (running) {
        g_autoptr(KtCover) better = NULL;

        g_mutex_lock(&race->mutex);
        if (race->n_running > 0)
            g_cond_wait_until(&race->finished, &race->mutex,
                              g_get_monotonic_time() + MICROSECONDS_PER_REPORT);
        running = race->n_running > 0;
        if (race->is_news && g_get_monotonic_time() >= next_tour) {
            better = kt_cover_copy(race->best);
            race->is_news = FALSE;
            next_tour = g_get_monotonic_time() + MICROSECONDS_PER_TOUR +
                        kt_board_size(better->graph->board);
        }
        g_mutex_unlock(&race->mutex);
        running = running && watcher(better, fraction_done(race), data);
    }
}

void kt_anneal(KtCover *tour, const KtDesignRequest *request, int n_threads,
               KtAnnealWatcher watcher, gpointer data)
{
    g_autoptr(KtCosts) costs = kt_costs_new(tour->graph, request->weave, request->texture);
    g_autoptr(KtCover) first = kt_cover_copy(tour);
    Race race = {.n_running = KT_N_CHAINS, .best = tour, .best_cost = G_MAXINT64};
    GThreadPool *pool =
        g_thread_pool_new(run_chain, &race, MIN(n_threads, KT_N_CHAINS), FALSE, NULL);

    g_mutex_init(&race.mutex);
    g_cond_init(&race.finished);
    for (int i = 0; i < KT_N_CHAINS; i++) {
        race.chains[i] = (KtChain){request, costs, first, i, &race.stop, 0, keep_if_best, &race};
        g_thread_pool_push(pool, &race.chains[i], NULL);
    }
    watch(&race, watcher, data);
    g_atomic_int_set(&race.stop, TRUE);
    g_thread_pool_free(pool, TRUE, TRUE);
    g_cond_clear(&race.finished);
    g_mutex_clear(&race.mutex);
}
