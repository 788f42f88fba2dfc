#include "core/count/estimate.h"

#include <math.h>

#include "core/count/population.h"

enum {
    REPORT_MICROSECONDS = 5000,
    PROGRESS_STEPS = 1000
};

typedef struct {
    const KtProblem *problem;
    KtEstimateEffort effort;

    GMutex gate; /* Guards the rest, and is held while the monitor runs. */
    GCond worker_left;
    int n_workers;
    GArray *tours; /* By run, so that the sum does not depend on which thread was quicker. */
    gint64 runs_done;
    double seconds; /* Spent so far, without the monitor's. */
    gboolean is_exhaustive;
    gboolean stopped;
} Crew;

KtRefusal kt_estimate_check(const KtProblem *problem)
{
    KtRefusal refusal =
        kt_refuse_above(problem->board, KT_MAX_ESTIMATE_SQUARES, KT_REFUSAL_TOO_LARGE_TO_ESTIMATE);

    return refusal.kind ? refusal : kt_problem_check(problem);
}

static gboolean wants_run(const Crew *crew)
{
    return !crew->stopped && !crew->is_exhaustive &&
           (crew->tours->len < crew->effort.runs || crew->seconds < crew->effort.seconds);
}

/* A run that has begun is finished even when time is up: dropping the slow ones would be a bias. */
static gpointer work(gpointer data)
{
    Crew *crew = data;
    g_autoptr(KtPopulation) population = kt_population_new(crew->problem);

    g_mutex_lock(&crew->gate);
    while (wants_run(crew)) {
        guint run = crew->tours->len;

        g_array_set_size(crew->tours, run + 1);
        kt_population_restart(population, crew->effort.seed, run);
        for (gboolean goes_on = TRUE; goes_on && !crew->stopped;) {
            g_mutex_unlock(&crew->gate);
            goes_on = kt_population_advance(population);
            g_mutex_lock(&crew->gate);
        }
        g_array_index(crew->tours, double, run) = kt_population_tours(population);
        crew->is_exhaustive = kt_population_was_exhaustive(population);
        crew->runs_done++;
    }
    crew->n_workers--;
    g_cond_signal(&crew->worker_left);
    g_mutex_unlock(&crew->gate);
    return NULL;
}

static void supervise(Crew *crew, const KtMonitor *monitor, GError **error)
{
    g_mutex_lock(&crew->gate);
    do {
        gint64 began = g_get_monotonic_time();

        if (crew->n_workers > 0)
            g_cond_wait_until(&crew->worker_left, &crew->gate, began + REPORT_MICROSECONDS);
        crew->seconds += (double)(g_get_monotonic_time() - began) / G_USEC_PER_SEC;

        double done = fmin((double)crew->runs_done / (double)crew->effort.runs, 1);
        if (crew->effort.seconds > 0)
            done = fmin(done, crew->seconds / crew->effort.seconds);
        if (!crew->stopped)
            crew->stopped =
                !kt_monitor_check(monitor, (gint64)(done * PROGRESS_STEPS), PROGRESS_STEPS, error);
    } while (crew->n_workers > 0);
    g_mutex_unlock(&crew->gate);
}

static KtEstimate summarise(const double *tours, guint runs)
{
    KtEstimate estimate = {.runs = runs};
    double spread = 0;

    for (guint i = 0; i < runs; i++) {
        estimate.tours += tours[i];
        estimate.runs_with_tours += tours[i] > 0;
    }
    estimate.tours /= runs;
    /* The counts fit a double, but on the largest boards their squares do not. */
    for (guint i = 0; i < runs; i++)
        spread = hypot(spread, tours[i] - estimate.tours);
    estimate.standard_error = runs > 1 ? spread / sqrt(runs * (runs - 1.0)) : 0;
    return estimate;
}

gboolean kt_estimate(const KtProblem *problem, KtEstimateEffort effort, KtEstimate *estimate,
                     const KtMonitor *monitor, GError **error)
{
    g_autoptr(GArray) tours = g_array_new(FALSE, TRUE, sizeof(double));
    g_autoptr(GPtrArray) threads = g_ptr_array_new();
    int n_threads = (int)g_get_num_processors();
    Crew crew = {problem, effort, .n_workers = n_threads, .tours = tours};

    crew.effort.runs = MAX(effort.runs, KT_FEWEST_ESTIMATE_RUNS);
    g_mutex_init(&crew.gate);
    g_cond_init(&crew.worker_left);
    for (int i = 0; i < n_threads; i++)
        g_ptr_array_add(threads, g_thread_new("estimate", work, &crew));
    supervise(&crew, monitor, error);
    for (int i = 0; i < n_threads; i++)
        g_thread_join(threads->pdata[i]);
    g_cond_clear(&crew.worker_left);
    g_mutex_clear(&crew.gate);
    if (crew.stopped)
        return FALSE;

    /* Exhaustive runs are all alike. */
    *estimate = summarise(&g_array_index(tours, double, 0), crew.is_exhaustive ? 1 : tours->len);
    estimate->is_exhaustive = crew.is_exhaustive;
    return TRUE;
}
